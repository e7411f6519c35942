//! Requirements: "any of" some alternatives, each "all of" some conditions.

use core::fmt;

use crate::table::schema::{Domain, Type};
use crate::text::joined;
use crate::{Bits, Tables, Ways};

/// The table of conditions comes first in every domain, so any schema gives its place.
const ANY_DOMAIN: Domain = Domain { name: "", about: "", tables: &[] };

crate::table! {
    /// Something that holds on some targets, such as an extension or "this version or later".
    struct Condition: Keyed("condition").presence(Change::Implied) in ANY_DOMAIN {
        /// Its name in a requirement of the spec.
        name: One<str> = Implied + key,
        /// How a sentence says it.
        phrase: One<str> = Implied,
        /// The word that sets it after an alternative's other conditions, such as "from".
        joiner: Option<str> = Implied,
        /// Whether it holds on every target, so that a spec leaves it out.
        is_given: One<bool> = Implied,
        /// If it is "before X", that X. It then holds exactly where X does not.
        negates: Option<row Condition> = Implied,
    }
}

impl fmt::Display for Condition<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.phrase())
    }
}

/// What a target needs for something: any one of some [`Alternative`]s.
///
/// It is stored in its simplest form, which leaves out what every valid target has anyway.
#[derive(Clone, Copy)]
pub struct Requirement<'t> {
    tables: Tables<'t>,
    index: usize,
}

crate::cell!(impl Type::Requirement, Requirement);
crate::row_traits!(Requirement);

impl<'t> Requirement<'t> {
    /// The requirement at `index` in the domain's pool, which holds each distinct one once.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn at(tables: Tables<'t>, index: usize) -> Self {
        Self { tables, index }
    }

    /// The position in the domain's pool.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.index
    }

    /// The tables that it is from.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn tables(self) -> Tables<'t> {
        self.tables
    }

    #[inline(always)]
    const fn words(self) -> &'t [u64] {
        let pool = self.tables.column(Tables::REQUIREMENTS);
        pool.part_of(pool.wide, self.index)
    }

    /// The alternative at `position`, for a `const fn`, which cannot use an iterator.
    #[inline(always)]
    pub const fn alternative(self, position: usize) -> Option<Alternative<'t>> {
        let width = self.tables.condition_words();
        match self.words().split_at_checked((position + 1) * width) {
            Some((through, _)) => Some(Alternative {
                tables: self.tables,
                words: through.split_at(position * width).1,
            }),
            None => None,
        }
    }

    /// The ways to meet it. There is none if no target does.
    #[inline]
    pub fn alternatives(self) -> impl ExactSizeIterator<Item = Alternative<'t>> + Clone {
        let each = self.words().chunks_exact(self.tables.condition_words());
        each.map(move |words| Alternative { tables: self.tables, words })
    }

    /// Whether it is met where the conditions with these indices hold.
    #[inline(always)]
    pub const fn is_met_by<const WORDS: usize>(self, conditions: &Bits<WORDS>) -> bool {
        // No early exit: the answer is hard to predict, while the count is nearly always one.
        let mut rest = self.words();
        if rest.len() == self.tables.condition_words() {
            return Alternative { tables: self.tables, words: rest }.is_met_by(conditions);
        }
        let mut is_met = false;
        while let Some((words, later)) = rest.split_at_checked(self.tables.condition_words()) {
            is_met |= Alternative { tables: self.tables, words }.is_met_by(conditions);
            rest = later;
        }
        is_met
    }

    /// For each alternative, what `conditions` lack of it. There is none if they meet one.
    #[inline]
    pub const fn missing<const WORDS: usize>(self, conditions: Bits<WORDS>) -> Ways<'t, WORDS> {
        Ways::new(self, conditions)
    }
}

/// Such as `pro_int from 1.0, or any target from 1.1`.
impl fmt::Display for Requirement<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.alternatives().len() {
            0 => f.write_str("what no target has"),
            _ => joined(self.alternatives(), ", or ").fmt(f),
        }
    }
}

impl fmt::Debug for Requirement<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Requirement({self})")
    }
}

/// Something that only some targets allow.
pub trait Gated {
    /// All that a target needs for it.
    fn requirement(self) -> Requirement<'static>;
}

impl Gated for Requirement<'static> {
    #[inline]
    fn requirement(self) -> Self {
        self
    }
}

impl<T: Gated + Copy> Gated for &T {
    #[inline]
    fn requirement(self) -> Requirement<'static> {
        T::requirement(*self)
    }
}

/// One way to meet a [`Requirement`]: conditions that must all hold.
#[derive(Clone, Copy)]
pub struct Alternative<'t> {
    tables: Tables<'t>,
    words: &'t [u64],
}

impl<'t> Alternative<'t> {
    /// The conditions, in the order of their table.
    #[inline]
    pub fn conditions(self) -> impl Iterator<Item = Condition<'t>> + Clone {
        let first = self.next_condition(0);
        core::iter::successors(first, move |last| self.next_condition(last.index() + 1))
    }

    /// The first of the conditions whose index is `from` or more, for a `const fn`.
    #[inline]
    pub const fn next_condition(self, mut from: usize) -> Option<Condition<'t>> {
        while from / 64 < self.words.len() {
            let rest = self.words[from / 64] >> (from % 64);
            if rest != 0 {
                return Some(Condition::at(self.tables, from + rest.trailing_zeros() as usize));
            }
            from = (from / 64 + 1) * 64;
        }
        None
    }

    /// The conditions' indices. `WORDS` must be at least [`Tables::condition_words`].
    #[inline]
    pub const fn bits<const WORDS: usize>(self) -> Bits<WORDS> {
        Bits::from_words(self.words)
    }

    /// Whether it is met where the conditions with these indices hold.
    #[inline(always)]
    pub const fn is_met_by<const WORDS: usize>(self, conditions: &Bits<WORDS>) -> bool {
        let mut lacking = 0;
        let mut word = 0;
        while word < self.words.len() {
            lacking |= self.words[word] & !conditions.0[word];
            word += 1;
        }
        lacking == 0
    }
}

/// Such as `int64 and pro_fp from 1.1`.
impl fmt::Display for Alternative<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = self.conditions().filter(|condition| condition.joiner().is_none());
        match plain.clone().next() {
            Some(_) => joined(plain, " and ").fmt(f)?,
            None => f.write_str("any target")?,
        }
        for condition in self.conditions() {
            if let Some(joiner) = condition.joiner() {
                write!(f, " {joiner} {condition}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Alternative<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Alternative({self})")
    }
}
