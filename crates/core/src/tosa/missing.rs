//! What a target lacks for a requirement.

use core::fmt;

use super::{Extension, Profile, Restriction, Target, Version};
use crate::text::joined;
use crate::{Alternative, Bits, Condition, Requirement};

/// All that must change on a target for it to meet one alternative, and still be valid.
#[derive(Clone, Copy)]
pub struct Missing<'t, const WORDS: usize> {
    lacking: crate::Missing<'t, WORDS>,
    /// The extensions that leave a choice of profile open.
    undecided: crate::Missing<'t, WORDS>,
}

/// Each least way to make a target meet a requirement. There is none if it does already.
#[derive(Clone)]
pub struct Ways<'t, const WORDS: usize> {
    target: Target<'t, WORDS>,
    requirement: Requirement<'t>,
    /// The next alternative, or `None` if the requirement is met.
    position: Option<usize>,
}

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// Each least way to make it meet `requirement`. There is none if it does already.
    #[inline(always)]
    pub const fn missing(self, requirement: Requirement<'t>) -> Ways<'t, WORDS> {
        let position = if self.meets(requirement) { None } else { Some(0) };
        Ways { target: self, requirement, position }
    }
}

impl<'t, const WORDS: usize> Ways<'t, WORDS> {
    /// The next way, for a `const fn`, which cannot use an iterator.
    #[inline(always)]
    pub const fn next_way(&mut self) -> Option<Missing<'t, WORDS>> {
        while let Some(position) = self.position
            && let Some(alternative) = self.requirement.alternative(position)
        {
            self.position = Some(position + 1);
            let way = Missing::new(self.target, alternative);
            if !self.is_covered(way, position) {
                return Some(way);
            }
        }
        None
    }

    /// Whether another alternative lacks less than the one at `own`, or the same and comes first.
    #[inline(always)]
    const fn is_covered(&self, way: Missing<'t, WORDS>, own: usize) -> bool {
        let mut position = 0;
        while let Some(alternative) = self.requirement.alternative(position) {
            if position != own {
                let other = Missing::new(self.target, alternative);
                let lacks_no_more = other.lacking.bits().is_subset(way.lacking.bits());
                if lacks_no_more && (position < own || !other.is_same(way)) {
                    return true;
                }
            }
            position += 1;
        }
        false
    }
}

impl<'t, const WORDS: usize> Iterator for Ways<'t, WORDS> {
    type Item = Missing<'t, WORDS>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.next_way()
    }
}

impl<'t, const WORDS: usize> Missing<'t, WORDS> {
    #[inline(always)]
    const fn new(target: Target<'t, WORDS>, alternative: Alternative<'t>) -> Self {
        let tables = target.tables();
        let mut after = target;
        let mut next = 0;
        while let Some(condition) = alternative.next_condition(next) {
            after = after.with(condition);
            if let Some(extension) = Extension::from_condition(condition)
                && extension.profiles().len() == 1
            {
                after = after.with(extension.profiles().get(0).condition());
            }
            next = condition.index() + 1;
        }
        let mut index = 0;
        while index < Restriction::count(tables) {
            let restriction = Restriction::at(tables, index);
            if !alternative.is_met_by(&Target::<WORDS>::widest(restriction).conditions) {
                after = after.with(restriction.condition());
            }
            index += 1;
        }
        let mut undecided = Bits::EMPTY;
        let mut next = 0;
        while let Some(condition) = alternative.next_condition(next) {
            if let Some(extension) = Extension::from_condition(condition)
                && !after.has_any(extension.profiles())
            {
                undecided = undecided.with(condition.index());
            }
            next = condition.index() + 1;
        }
        Self {
            lacking: crate::Missing::new(tables, after.conditions.difference(target.conditions)),
            undecided: crate::Missing::new(tables, undecided),
        }
    }

    #[inline]
    const fn is_same(self, other: Self) -> bool {
        self.lacking.bits().is_same(other.lacking.bits())
            && self.undecided.bits().is_same(other.undecided.bits())
    }

    /// The conditions that it lacks.
    pub fn conditions(self) -> impl Iterator<Item = Condition<'t>> + Clone {
        self.lacking.conditions()
    }

    /// The version to move to, if the target's is too early.
    pub fn version(self) -> Option<Version<'t>> {
        self.conditions().filter_map(Version::from_condition).last()
    }

    /// The profiles to add, with those that the missing extensions need.
    pub fn profiles(self) -> impl Iterator<Item = Profile<'t>> + Clone {
        self.conditions().filter_map(Profile::from_condition)
    }

    /// The extensions to add.
    pub fn extensions(self) -> impl Iterator<Item = Extension<'t>> + Clone {
        self.conditions().filter_map(Extension::from_condition)
    }

    /// The restrictions that stand in the way.
    pub fn restrictions(self) -> impl Iterator<Item = Restriction<'t>> + Clone {
        self.conditions().filter_map(Restriction::from_condition)
    }

    /// The extensions that work with several profiles and none of the target's, so that one of
    /// those must be added too. That takes at least three profiles.
    pub fn undecided(self) -> impl Iterator<Item = Extension<'t>> + Clone {
        self.undecided.conditions().filter_map(Extension::from_condition)
    }
}

impl<const WORDS: usize> PartialEq for Missing<'_, WORDS> {
    fn eq(&self, other: &Self) -> bool {
        self.is_same(*other)
    }
}

impl<const WORDS: usize> Eq for Missing<'_, WORDS> {}

/// Such as `version 1.1 and pro_fp and bf16`.
impl<const WORDS: usize> fmt::Display for Missing<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = self.version().map(Version::condition);
        let others = self.conditions().filter(|&part| Version::from_condition(part).is_none());
        joined(version.into_iter().chain(others).map(Condition::name), " and ").fmt(f)?;
        for extension in self.undecided() {
            write!(f, " and one of {}", joined(extension.profiles(), "/"))?;
        }
        Ok(())
    }
}

impl<const WORDS: usize> fmt::Debug for Missing<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Missing({self})")
    }
}
