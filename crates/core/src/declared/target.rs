//! Targets that can exist.

use core::fmt;

use super::{OrderedKind, TargetPart};
use crate::text::joined;
use crate::{Bits, Requirement, Tables, Unknown, Ways};

/// The name of the target that has no part.
const BARE: &str = "-";

/// One value of each ordered kind and any other conditions, with all that those imply.
#[derive(Clone, Copy)]
pub struct Target<'t, const WORDS: usize> {
    tables: Tables<'t>,
    conditions: Bits<WORDS>,
}

/// Why some parts make no target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InvalidTarget<'t> {
    /// The tables do not hold a part.
    Unknown(Unknown<'t>),
    /// No value of this kind was named.
    Lacks(OrderedKind<'t>),
    /// No target has both.
    Conflict(TargetPart<'t>, TargetPart<'t>),
    /// A part needs a later value than the one that was named.
    #[non_exhaustive]
    TooEarly {
        /// The value that was named.
        value: TargetPart<'t>,
        /// What needs a later one.
        part: TargetPart<'t>,
    },
}

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// The target with the parts that have these indices.
    pub const fn new(tables: Tables<'t>, parts: Bits<WORDS>) -> Result<Self, InvalidTarget<'t>> {
        let mut named = parts;
        let mut held = Bits::EMPTY;
        let mut rest = parts;
        while let Some(index) = rest.first() {
            let part = TargetPart::at(tables, index);
            rest = rest.without(index);
            add(&mut held, part);
            let mut position = 0;
            while part.kind().is_none() && position < part.implies().len() {
                named = named.with(part.implies().get(position).index());
                position += 1;
            }
        }
        let mut kind = 0;
        while kind < OrderedKind::count(tables) {
            if let Err(error) = check_value(OrderedKind::at(tables, kind), &named, &held) {
                return Err(error);
            }
            kind += 1;
        }
        Self::settle(tables, held)
    }

    /// The target that `text` names, such as `1.1+simd`.
    pub const fn parse(tables: Tables<'t>, text: &str) -> Result<Self, InvalidTarget<'t>> {
        let mut parts = Bits::EMPTY;
        let mut rest = text.trim_ascii();
        if rest.eq_ignore_ascii_case(BARE) {
            return Self::new(tables, parts);
        }
        loop {
            let mut end = 0;
            while end < rest.len() && rest.as_bytes()[end] != b'+' {
                end += 1;
            }
            match TargetPart::named(tables, rest.split_at(end).0.trim_ascii()) {
                Ok(part) => parts = parts.with(part.index()),
                Err(unknown) => return Err(InvalidTarget::Unknown(unknown)),
            }
            if end == rest.len() {
                return Self::new(tables, parts);
            }
            rest = rest.split_at(end + 1).1;
        }
    }

    /// The target on which just `held` hold, to which nothing that they imply is left to add.
    pub(super) const fn settle(
        tables: Tables<'t>,
        held: Bits<WORDS>,
    ) -> Result<Self, InvalidTarget<'t>> {
        let mut conditions = held;
        let mut index = 0;
        while index < TargetPart::count(tables) {
            let part = TargetPart::at(tables, index);
            if has(&held, index) {
                if let Some(rival) = rival(part, &held) {
                    return Err(InvalidTarget::Conflict(part, rival));
                }
            } else if let Some(before) = part.before() {
                conditions = conditions.with(before.index());
            }
            index += 1;
        }
        Ok(Self { tables, conditions })
    }

    /// The target whose [`Self::conditions`] these are.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn of_conditions(tables: Tables<'t>, conditions: Bits<WORDS>) -> Self {
        Self { tables, conditions }
    }

    /// The indices of the conditions that hold.
    #[inline(always)]
    pub const fn conditions(self) -> Bits<WORDS> {
        self.conditions
    }

    /// Whether the target has `part`, which for a named target means all that it has.
    pub const fn has(self, part: TargetPart<'_>) -> bool {
        let mut needed = Bits::EMPTY;
        add(&mut needed, part);
        needed.is_subset(self.conditions)
    }

    /// Whether the target meets `requirement`.
    #[inline(always)]
    pub const fn meets(&self, requirement: Requirement<'_>) -> bool {
        requirement.is_met_by(&self.conditions)
    }

    /// One more than the index of each requirement of the domain that the target meets, or nothing
    /// if `GATES` is 0.
    pub const fn gates<const GATES: usize>(&self) -> Bits<GATES> {
        let mut gates = Bits::EMPTY;
        let mut gate = 1;
        while GATES > 0 && gate < self.tables.column(Tables::REQUIREMENTS).starts.len() {
            if self.meets(Requirement::at(self.tables, gate - 1)) {
                gates = gates.with(gate);
            }
            gate += 1;
        }
        gates
    }

    /// What the target lacks for each way to meet `requirement`.
    #[inline]
    pub const fn missing(self, requirement: Requirement<'t>) -> Ways<'t, WORDS> {
        requirement.missing(self.conditions)
    }

    /// The fewest parts that name the target: the value of each ordered kind, then the others.
    pub fn parts(self) -> impl Iterator<Item = TargetPart<'t>> + Clone {
        let is_held = move |part: &TargetPart<'_>| has(&self.conditions, part.index());
        let held = TargetPart::all(self.tables).filter(is_held);
        let mut implied = Bits::<WORDS>::EMPTY;
        for other in held.clone().flat_map(|part| part.implies()) {
            implied = implied.with(other.index());
        }
        let values = OrderedKind::all(self.tables);
        let values = values.filter_map(move |kind| kind.values().iter().rfind(is_held));
        values.chain(held.filter(move |part| !part.is_ordered() && !has(&implied, part.index())))
    }
}

/// Does not copy the set, which may be wide.
const fn has<const WORDS: usize>(set: &Bits<WORDS>, index: usize) -> bool {
    set.0[index / 64] >> (index % 64) & 1 == 1
}

/// Adds `part` and all that it implies.
pub(super) const fn add<const WORDS: usize>(held: &mut Bits<WORDS>, part: TargetPart<'_>) {
    let conditions = part.conditions();
    let mut position = 0;
    while position < conditions.len() {
        let index = conditions.get(position).index();
        held.0[index / 64] |= 1 << (index % 64);
        position += 1;
    }
}

/// Fails unless just one value of `kind` is named, and nothing implies a later one.
const fn check_value<'t, const WORDS: usize>(
    kind: OrderedKind<'t>,
    named: &Bits<WORDS>,
    held: &Bits<WORDS>,
) -> Result<(), InvalidTarget<'t>> {
    let values = kind.values();
    let mut position = 0;
    while position < values.len() && !has(named, values.get(position).index()) {
        position += 1;
    }
    if position == values.len() {
        return Err(InvalidTarget::Lacks(kind));
    }
    let value = values.get(position);
    if position + 1 == values.len() || !has(held, values.get(position + 1).index()) {
        return Ok(());
    }
    let mut rest = *named;
    while let Some(index) = rest.first() {
        let part = TargetPart::at(kind.tables(), index);
        if part.conditions().contains_index(values.get(position + 1).index()) {
            return Err(if part.kind_index() == value.kind_index() {
                InvalidTarget::Conflict(value, part)
            } else {
                InvalidTarget::TooEarly { value, part }
            });
        }
        rest = rest.without(index);
    }
    Ok(())
}

/// One of `held` that no target has beside `part`.
const fn rival<'t, const WORDS: usize>(
    part: TargetPart<'t>,
    held: &Bits<WORDS>,
) -> Option<TargetPart<'t>> {
    let mut position = 0;
    while position < part.excludes().len() {
        if has(held, part.excludes().get(position).index()) {
            return Some(part.excludes().get(position));
        }
        position += 1;
    }
    let mut index = part.index() + 1;
    while part.is_exclusive() && index < TargetPart::count(part.tables()) {
        let other = TargetPart::at(part.tables(), index);
        if has(held, index) && other.kind_index() == part.kind_index() {
            return Some(other);
        }
        index += 1;
    }
    None
}

/// Such as `1.1+simd`, or `-` for a target without any part.
impl<const WORDS: usize> fmt::Display for Target<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts().next() {
            Some(_) => joined(self.parts(), "+").fmt(f),
            None => f.write_str(BARE),
        }
    }
}

impl<const WORDS: usize> fmt::Debug for Target<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Target({self})")
    }
}

impl fmt::Display for InvalidTarget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(unknown) => unknown.fmt(f),
            Self::Lacks(kind) => {
                let latest = kind.values().get(kind.values().len() - 1);
                write!(f, "a target names its {}, such as `{latest}`", kind.name())
            }
            Self::Conflict(one, other) => write!(f, "no target has both `{one}` and `{other}`"),
            Self::TooEarly { value, part } => {
                let kind = value.kind().unwrap_or_default();
                write!(f, "`{part}` needs a later {kind} than `{value}`")
            }
        }
    }
}

impl core::error::Error for InvalidTarget<'_> {}
