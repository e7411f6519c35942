//! What a target lacks.

use core::fmt;

use crate::text::joined;
use crate::{Bits, Condition, Requirement, Tables};

/// The conditions that a target lacks for one way to meet a [`Requirement`].
#[derive(Clone, Copy)]
pub struct Missing<'t, const WORDS: usize> {
    tables: Tables<'t>,
    bits: Bits<WORDS>,
}

impl<'t, const WORDS: usize> Missing<'t, WORDS> {
    /// The conditions with these indices.
    #[doc(hidden)]
    #[inline]
    pub const fn new(tables: Tables<'t>, bits: Bits<WORDS>) -> Self {
        Self { tables, bits }
    }

    /// The conditions' indices.
    #[inline]
    pub const fn bits(self) -> Bits<WORDS> {
        self.bits
    }

    /// The conditions, in the order of their table.
    #[inline]
    pub fn conditions(self) -> impl Iterator<Item = Condition<'t>> + Clone {
        self.bits.iter().map(move |index| Condition::at(self.tables, index))
    }
}

/// Such as `mai-insts and wavefrontsize64`.
impl<const WORDS: usize> fmt::Display for Missing<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        joined(self.conditions(), " and ").fmt(f)
    }
}

impl<const WORDS: usize> fmt::Debug for Missing<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Missing({self})")
    }
}

/// What a target lacks for each way to meet a requirement. There is none if it meets one, or if
/// no target does.
#[derive(Clone)]
pub struct Ways<'t, const WORDS: usize> {
    requirement: Requirement<'t>,
    conditions: Bits<WORDS>,
    /// The next alternative, or `None` if the requirement is met.
    position: Option<usize>,
}

impl<'t, const WORDS: usize> Ways<'t, WORDS> {
    #[inline]
    pub(crate) const fn new(requirement: Requirement<'t>, conditions: Bits<WORDS>) -> Self {
        let position = if requirement.is_met_by(&conditions) { None } else { Some(0) };
        Self { requirement, conditions, position }
    }

    /// The next way, for a `const fn`, which cannot use an iterator.
    #[inline]
    pub const fn next_way(&mut self) -> Option<Missing<'t, WORDS>> {
        let Some(position) = self.position else { return None };
        let Some(alternative) = self.requirement.alternative(position) else { return None };
        self.position = Some(position + 1);
        Some(Missing::new(
            self.requirement.tables(),
            alternative.bits().difference(self.conditions),
        ))
    }

    /// Whether there is no further way.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        !matches!(self.position, Some(position) if self.requirement.alternative(position).is_some())
    }
}

impl<'t, const WORDS: usize> Iterator for Ways<'t, WORDS> {
    type Item = Missing<'t, WORDS>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.next_way()
    }
}

/// Such as `fpu, or simd and revision 2.0 or later`.
impl<const WORDS: usize> fmt::Display for Ways<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.requirement.alternative(0) {
            Some(_) => joined(self.clone(), ", or ").fmt(f),
            None => self.requirement.fmt(f),
        }
    }
}

impl<const WORDS: usize> fmt::Debug for Ways<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<const WORDS: usize> core::error::Error for Ways<'_, WORDS> {}
