//! Targets, of which only valid ones can be built.

use core::fmt;

use super::{Argument, Extension, Level, Profile, Restriction, Signature, TargetError, Version};
use crate::table::List;
use crate::{Bits, Condition, Requirement, Tables};

/// A version, profiles, extensions, restrictions and a level that can go together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Target<'t, const WORDS: usize> {
    pub(super) conditions: Bits<WORDS>,
    level: Level<'t>,
}

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// The target that gave these [`Self::conditions`], at `level`.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn from_parts(conditions: Bits<WORDS>, level: Level<'t>) -> Self {
        Self { conditions, level }
    }

    /// The start of a target, which is not [valid](Self::validate) until it has a profile.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn bare(version: Version<'t>) -> Self {
        let tables = version.tables();
        let mut conditions = Bits::EMPTY;
        let mut index = 0;
        while index < Restriction::count(tables) {
            conditions = conditions.with(Restriction::at(tables, index).condition().index());
            index += 1;
        }
        Self { conditions, level: Level::default_of(tables) }.with(version.condition())
    }

    /// This target with one more condition, which may leave it not [valid](Self::validate).
    #[doc(hidden)]
    #[inline(always)]
    #[must_use]
    pub const fn with(mut self, condition: Condition<'t>) -> Self {
        // A version brings the earlier ones.
        let earlier = match Version::from_condition(condition) {
            Some(version) => version.index(),
            None => 0,
        };
        let mut index = condition.index() - earlier;
        while index <= condition.index() {
            self.conditions = self.conditions.with(index);
            index += 1;
        }
        self
    }

    /// This target, or why there can be none like it.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn validate(self) -> Result<Self, TargetError<'t>> {
        let tables = self.tables();
        match self.conditions.first() {
            Some(first) if first < Profile::count(tables) => {}
            _ => return Err(TargetError::NoProfile(Profile::at(tables, 0))),
        }
        let mut rest = self.conditions.difference(Bits::below(Profile::count(tables)));
        while let Some(index) = rest.first()
            && let Some(extension) = Extension::from_condition(Condition::at(tables, index))
        {
            if !self.has(extension.since().condition()) {
                return Err(TargetError::TooEarly(extension));
            } else if !self.has_any(extension.profiles()) {
                return Err(TargetError::WrongProfile(extension));
            }
            rest = rest.without(index);
        }
        Ok(self)
    }

    /// A target at the default level, or why there can be none like it.
    #[inline]
    pub fn new(
        version: Version<'t>,
        profiles: impl IntoIterator<Item = Profile<'t>>,
        extensions: impl IntoIterator<Item = Extension<'t>>,
    ) -> Result<Self, TargetError<'t>> {
        let profiles = profiles.into_iter().map(Profile::condition);
        let parts = profiles.chain(extensions.into_iter().map(Extension::condition));
        parts.fold(Self::bare(version), Self::with).validate()
    }

    /// The target with all that counts under `restriction`, and the restriction itself.
    #[inline(always)]
    pub const fn widest(restriction: Restriction<'t>) -> Self {
        let conditions = Bits::from_words(restriction.within_words().as_slice());
        let level = match restriction.level() {
            Some(level) => level,
            None => Level::default_of(restriction.tables()),
        };
        Self { conditions, level }
    }

    /// This target at another level.
    #[inline]
    #[must_use]
    pub const fn with_level(self, level: Level<'t>) -> Self {
        Self { level, ..self }
    }

    /// This target under one more restriction.
    #[inline]
    #[must_use]
    pub const fn with_restriction(self, restriction: Restriction<'t>) -> Self {
        Self { conditions: self.conditions.without(restriction.condition().index()), ..self }
    }

    /// The same target with sets of another width, which must hold all the tables' conditions.
    #[inline]
    pub const fn resized<const OTHER: usize>(&self) -> Target<'t, OTHER> {
        let words = self.conditions.0.split_at(self.tables().condition_words()).0;
        Target { conditions: Bits::from_words(words), level: self.level }
    }

    /// The tables that it is from.
    #[inline(always)]
    pub const fn tables(&self) -> Tables<'t> {
        self.level.tables()
    }

    /// The indices of the conditions that hold on it.
    #[inline(always)]
    pub const fn conditions(&self) -> Bits<WORDS> {
        self.conditions
    }

    /// Whether `condition` holds on it.
    #[inline(always)]
    pub const fn has(&self, condition: Condition<'t>) -> bool {
        self.conditions.0[condition.index() / 64] >> (condition.index() % 64) & 1 == 1
    }

    #[inline]
    pub(super) const fn has_any(&self, profiles: List<'t, Profile<'t>>) -> bool {
        let mut position = 0;
        while position < profiles.len() && !self.has(profiles.get(position).condition()) {
            position += 1;
        }
        position < profiles.len()
    }

    /// The version.
    #[inline]
    pub const fn version(&self) -> Version<'t> {
        let mut index = Version::count(self.tables()) - 1;
        while !self.has(Version::at(self.tables(), index).condition()) {
            index -= 1;
        }
        Version::at(self.tables(), index)
    }

    /// The level.
    #[inline]
    pub const fn level(&self) -> Level<'t> {
        self.level
    }

    /// The profiles. There is at least one.
    #[inline]
    pub fn profiles(self) -> impl Iterator<Item = Profile<'t>> + Clone {
        Profile::all(self.tables()).filter(move |profile| self.has(profile.condition()))
    }

    /// The extensions.
    #[inline]
    pub fn extensions(self) -> impl Iterator<Item = Extension<'t>> + Clone {
        Extension::all(self.tables()).filter(move |extension| self.has(extension.condition()))
    }

    /// The restrictions.
    #[inline]
    pub fn restrictions(self) -> impl Iterator<Item = Restriction<'t>> + Clone {
        Restriction::all(self.tables()).filter(move |part| !self.has(part.condition()))
    }

    /// Whether it meets `requirement` with the parts that its restrictions leave it.
    #[inline(always)]
    pub const fn meets(&self, requirement: Requirement<'t>) -> bool {
        let mut usable = self.conditions;
        let mut index = 0;
        while index < Restriction::count(self.tables()) {
            let restriction = Restriction::at(self.tables(), index);
            if !self.has(restriction.condition()) {
                usable = usable.intersection(Self::widest(restriction).conditions);
            }
            index += 1;
        }
        requirement.is_met_by(&usable)
    }

    /// The first of its restrictions that takes `signature` away.
    #[inline(always)]
    pub const fn remover(&self, signature: Signature<'t>) -> Option<Restriction<'t>> {
        let mut position = 0;
        while position < signature.removed_by().len() {
            let restriction = signature.removed_by().get(position);
            if !self.has(restriction.condition()) {
                return Some(restriction);
            }
            position += 1;
        }
        None
    }

    /// Whether `signature` is legal here.
    #[inline(always)]
    pub const fn allows(&self, signature: Signature<'t>) -> bool {
        signature.gate().is_met_by(&self.conditions)
    }

    /// Whether `argument` must be a compile-time constant here.
    #[inline]
    pub const fn needs_constant(&self, argument: Argument<'t>) -> bool {
        let Some(constant) = argument.constant() else { return false };
        let is_lifted = matches!(constant.unless(), Some(unless) if self.meets(unless));
        self.meets(constant.when()) && !is_lifted
    }
}

/// Such as `TOSA-1.0+pro_int+int16+8k`, which parses to the same target.
impl<const WORDS: usize> fmt::Display for Target<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TOSA-{}", self.version())?;
        let parts =
            self.profiles().map(Profile::name).chain(self.extensions().map(Extension::name));
        for name in parts.chain(self.restrictions().map(Restriction::name)) {
            write!(f, "+{name}")?;
        }
        write!(f, "+{}", self.level)
    }
}

impl<const WORDS: usize> fmt::Debug for Target<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Target({self})")
    }
}
