//! Signatures: an operator with element types, and the forms in which it may be used.

use core::fmt;

use super::{Argument, EnumValue, Op, Restriction, SCHEMA, Type};
use crate::Requirement;
use crate::text::joined;

crate::table! {
    /// An operator with types that some target allows.
    pub struct Signature: Keyed("signature").gate("gate") in SCHEMA {
        /// The operator.
        pub op: One<row Op> = Exact + key,
        /// The element types of the operator's signature arguments.
        pub types: List<row Type> = Exact + key,
        /// What a target needs for it.
        pub requirement: One<Requirement> = Allows,
        /// The restrictions under which it is not legal, whatever else the target has.
        pub removed_by: Set<row Restriction> = Implied,
        /// Its requirement, where each alternative also asks to be without the restrictions that
        /// rule it out.
        gate: One<Requirement> = Derived,
        /// Its forms, if it does not hold in every one.
        tie: Option<row Tie> = Derived,
    }
}

crate::table! {
    /// That a signature holds only in certain forms.
    struct Tie: Keyed("tie").presence(Change::Forbids).part("arguments") in SCHEMA {
        /// The signature.
        signature: One<row Signature> = Exact + key,
        /// The forms.
        forms: List<row Form> = Derived,
    }
}

crate::table! {
    /// One way to use a signature, such as `resize i8,i8` with the mode `NEAREST_NEIGHBOR`.
    pub struct Form:
        Keyed("form").presence(Change::Ceiling).separator(" with ").part("arguments") in SCHEMA {
        /// The signature's tie.
        tie: One<row Tie> = Exact + key,
        /// All that it asks, such as `mode BILINEAR`.
        pub name: One<str> = Exact + key,
        /// What a target needs for it.
        pub requirement: One<Requirement> = Allows,
        /// The type of the scales, in the lists that may hold some.
        pub scale: Option<row Type> = Implied,
        /// The attributes that must have one value.
        pub attributes: List<row Argument> = Implied,
        /// The value of each.
        pub values: List<row EnumValue> = Implied,
        /// The arguments that must have one size along an axis.
        pub sized: List<row Argument> = Implied,
        /// The axis of each.
        pub axes: List<usize> = Implied,
        /// The size of each.
        pub sizes: List<u64> = Implied,
    }
}

impl<'t> Signature<'t> {
    /// The only ways to use it. Most signatures hold in every form, and list none.
    #[inline]
    pub fn forms(self) -> impl Iterator<Item = Form<'t>> + Clone {
        self.tie().into_iter().flat_map(Tie::forms)
    }

    /// What a target needs for it when its lists hold scales of this type, or hold none. There is
    /// no answer if no target allows that.
    #[inline]
    pub const fn requirement_with_scale(self, scale: Option<Type<'t>>) -> Option<Requirement<'t>> {
        let Some(tie) = self.tie() else {
            return if scale.is_none() { Some(self.requirement()) } else { None };
        };
        let mut position = 0;
        while position < tie.forms().len() {
            let form = tie.forms().get(position);
            match (form.scale(), scale) {
                (Some(own), Some(asked)) if own.index() == asked.index() => {
                    return Some(form.requirement());
                }
                (None, None) => return Some(form.requirement()),
                _ => position += 1,
            }
        }
        None
    }
}

/// Such as `gather bool,i64,bool`.
impl fmt::Display for Signature<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = if self.types().is_empty() { "" } else { " " };
        write!(f, "{}{space}{}", self.op(), joined(self.types(), ","))
    }
}

impl fmt::Display for Form<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
