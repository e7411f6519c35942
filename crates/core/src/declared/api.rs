//! The typed API, which the generated module of a declared domain expands.

/// Declares the domain's `Target`, which keeps its answer to every requirement in `$gates` words.
/// Where they are too many, that is 0.
#[doc(hidden)]
#[macro_export]
macro_rules! declared_api {
    ($gates:literal) => {
        pub use $crate::declared::{TooManyWays, UnknownRow};

        /// Why some parts make no [`Target`].
        pub type InvalidTarget = $crate::declared::InvalidTarget<'static>;
        /// What a [`Target`] lacks for each way to meet a [`Requirement`].
        pub type Ways = $crate::Ways<'static, { index::CONDITION_WORDS }>;

        type AnyTarget = $crate::declared::Target<'static, { index::CONDITION_WORDS }>;

        /// A target that can exist, with all that its parts imply.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct Target {
            conditions: $crate::Bits<{ index::CONDITION_WORDS }>,
            gates: $crate::Bits<$gates>,
        }

        impl Target {
            /// The target with these parts, which must name one value of each ordered kind.
            #[inline]
            pub const fn new(mut parts: &[TargetPart]) -> Result<Self, InvalidTarget> {
                let mut indices = $crate::Bits::EMPTY;
                while let [part, rest @ ..] = parts {
                    indices = indices.with(part.index());
                    parts = rest;
                }
                Self::typed(AnyTarget::new(index::TABLES__WITH__NO_PART, indices))
            }

            /// The target whose parts `text` joins with `+`.
            #[inline]
            pub const fn parse(text: &str) -> Result<Self, InvalidTarget> {
                Self::typed(AnyTarget::parse(index::TABLES__WITH__NO_PART, text))
            }

            /// The same without the reason for a failure, so that a constant can `unwrap` it.
            #[inline]
            pub const fn from_name(text: &str) -> Option<Self> {
                match Self::parse(text) {
                    Ok(target) => Some(target),
                    Err(_) => None,
                }
            }

            /// Each target that supports all of `items` and would not with less, in a `Vec` or
            /// any other collection.
            pub fn least<Targets: Default + Extend<Self>>(
                items: impl IntoIterator<Item: Gated, IntoIter: Clone>,
            ) -> Result<Targets, TooManyWays> {
                let mut targets = Targets::default();
                let requirements = items.into_iter().map(Gated::requirement);
                AnyTarget::least(index::TABLES__WITH__NO_PART, requirements, |target| {
                    targets.extend([Self::of(target)]);
                })?;
                Ok(targets)
            }

            /// Whether the target has `part`. For a value of an ordered kind, a later one will do.
            #[inline]
            pub const fn has(self, part: TargetPart) -> bool {
                let tables = index::TABLES__WITH__NO_PART;
                self.untyped().has($crate::declared::TargetPart::at(tables, part.index()))
            }

            /// The fewest parts that name the target.
            #[inline]
            pub fn parts(self) -> impl Iterator<Item = TargetPart> + Clone {
                self.untyped().parts().map(|part| TargetPart::at(part.index()))
            }

            /// Whether the target meets `requirement`.
            #[inline]
            pub const fn meets(self, requirement: Requirement) -> bool {
                match self.passes(Some(requirement.index() + 1)) {
                    Some(is_met) => is_met,
                    None => requirement.is_met_by(&self.conditions),
                }
            }

            /// Whether the target supports a row of any table. Each table has a `const` twin of this.
            #[inline]
            pub fn supports(self, item: impl Gated) -> bool {
                self.meets(item.requirement())
            }

            /// The same, with what is missing as the error.
            #[inline]
            pub fn check(self, item: impl Gated) -> Result<(), Ways> {
                self.judge(item.requirement())
            }

            #[inline]
            const fn judge(self, requirement: Requirement) -> Result<(), Ways> {
                if self.meets(requirement) {
                    Ok(())
                } else {
                    Err(self.untyped().missing(requirement))
                }
            }

            /// What the target lacks for a row of any table. Each table has a `const` twin of this.
            #[inline]
            pub fn missing(self, item: impl Gated) -> Ways {
                self.untyped().missing(item.requirement())
            }

            #[inline]
            const fn untyped(self) -> AnyTarget {
                AnyTarget::of_conditions(index::TABLES__WITH__NO_PART, self.conditions)
            }

            #[inline]
            const fn of(target: AnyTarget) -> Self {
                Self { conditions: target.conditions(), gates: target.gates() }
            }

            /// The answer that was kept for `gate`, if any was.
            #[inline(always)]
            const fn passes(&self, gate: Option<usize>) -> Option<bool> {
                match (gate, self.gates.0.as_slice()) {
                    (Some(gate), words @ [_, ..]) => Some(words[gate / 64] >> (gate % 64) & 1 == 1),
                    _ => None,
                }
            }

            #[inline]
            const fn typed(
                target: Result<AnyTarget, InvalidTarget>,
            ) -> Result<Self, InvalidTarget> {
                match target {
                    Ok(target) => Ok(Self::of(target)),
                    Err(error) => Err(error),
                }
            }
        }

        impl ::core::str::FromStr for Target {
            type Err = InvalidTarget;

            #[inline]
            fn from_str(text: &str) -> Result<Self, InvalidTarget> {
                Self::parse(text)
            }
        }

        impl ::core::fmt::Display for Target {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.untyped(), f)
            }
        }

        impl ::core::fmt::Debug for Target {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(&self.untyped(), f)
            }
        }

        $crate::serde_as_text!(Target);
    };
}

/// Gives `Target` its `const` questions about one table. A `const fn` cannot be generic over tables.
#[doc(hidden)]
#[macro_export]
macro_rules! declared_gate {
    ($row:ident, $supports:ident, $check:ident, $missing:ident) => {
        impl Target {
            /// Whether the target supports `row`.
            #[inline]
            pub const fn $supports(self, row: $row) -> bool {
                self.meets(row.requirement())
            }

            /// The same, with what is missing as the error.
            #[inline]
            pub const fn $check(self, row: $row) -> Result<(), Ways> {
                self.judge(row.requirement())
            }

            /// What the target lacks for `row`.
            #[inline]
            pub const fn $missing(self, row: $row) -> Ways {
                self.untyped().missing(row.requirement())
            }
        }
    };
}

/// Gives its lookups to a table that is keyed by several names, and whose index is at `$place`.
#[doc(hidden)]
#[macro_export]
macro_rules! declared_matrix {
    ($row:ident, $noun:literal, $place:literal, $($key:ident: $names:ident),+) => {
        impl $row {
            const MATRIX: $crate::declared::Matrix<'static> =
                $crate::declared::Matrix::at(TABLES, $place);

            /// Whether the table has this key, and `target` supports its row.
            #[inline]
            pub const fn supported_by(target: Target, $($key: $names),+) -> bool {
                if let Some(is_met) = target.passes(Self::MATRIX.gate(&[$($key.index()),+])) {
                    return is_met;
                }
                matches!(Self::new($($key),+), Some(row) if target.meets(row.requirement()))
            }

            /// The row with this key, if the table has it.
            #[inline]
            pub const fn new($($key: $names),+) -> Option<Self> {
                match Self::MATRIX.find(&[$($key.index()),+]) {
                    Some(index) => Some(Self::at(index)),
                    None => None,
                }
            }

            /// The row whose key `text` lists, with commas between the names.
            #[inline]
            pub fn from_name(text: &str) -> Option<Self> {
                let mut cells = text.split(',').map(str::trim_ascii);
                let row = Self::new($($names::from_name(cells.next()?)?),+);
                row.filter(|_| cells.next().is_none())
            }
        }

        impl ::core::str::FromStr for $row {
            type Err = UnknownRow;

            #[inline]
            fn from_str(text: &str) -> Result<Self, UnknownRow> {
                Self::from_name(text).ok_or_else(|| UnknownRow::new($noun, text))
            }
        }

        impl ::core::fmt::Display for $row {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&$crate::text::joined([$(self.$key().name()),+], ","), f)
            }
        }

        $crate::serde_as_text!($row);
    };
}
