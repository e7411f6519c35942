//! What is compiled for: a processor with the user's feature overrides.

use core::fmt;

use super::target_id::Error;
use super::{Builtin, GridValues, Index, Mode, Processor, SCHEMA, Setting, TargetId};
use crate::text::Excerpt;
use crate::{Bits, Requirement, Tables, Unknown, Ways};

crate::table! {
    /// A target feature.
    pub struct Feature: Enum("feature") in SCHEMA {
        /// Whether only the processor decides it, so that it cannot be overridden.
        pub is_read_only: One<bool> = Forbids,
    }
}

crate::choice! {
    /// Whether code for a target may use something.
    pub enum Support {
        /// It compiles to an object.
        Yes = "yes",
        /// It does not.
        No = "no",
        /// The tables cannot tell.
        Unknown = "unknown",
    }
}

/// A processor with features turned on or off. `WORDS` must hold all the tables' conditions, of
/// which the features come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target<'t, const WORDS: usize> {
    /// The processor.
    pub processor: Processor<'t>,
    /// The features that were turned on.
    pub on: Bits<WORDS>,
    /// The features that were turned off.
    pub off: Bits<WORDS>,
    /// As clang's `-munsafe-fp-atomics`.
    pub has_unsafe_fp_atomics: bool,
    /// Which of each builtin's bits answers for it, unless an override rules that out.
    pub machine: Option<u32>,
}

/// A [`FeatureError`] about the rows of any tables.
type Refusal<'t> = FeatureError<'t, Processor<'t>, Feature<'t>>;

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// The processor with its default features.
    #[inline]
    pub const fn new(processor: Processor<'t>) -> Self {
        let machine = Some(Builtin::machine(processor.index(), false));
        Self { processor, on: Bits::EMPTY, off: Bits::EMPTY, has_unsafe_fp_atomics: false, machine }
    }

    /// The ID's processor, with its settings as the features `sramecc` and `xnack`.
    #[inline]
    pub const fn from_id(id: TargetId<'t>) -> Self {
        let index = Index::of(id.processor.tables());
        let mut on = Bits::EMPTY;
        let mut off = Bits::EMPTY;
        let mut modes = Mode::ALL;
        while let [mode, rest @ ..] = modes {
            let bit = index.feature_of(*mode).index();
            on = on.with_if(bit, matches!(id.setting(*mode), Setting::On));
            off = off.with_if(bit, matches!(id.setting(*mode), Setting::Off));
            modes = rest;
        }
        let target = Self { on, off, ..Self::new(id.processor) };
        if on.union(off).is_subset(target.inert()) {
            target
        } else {
            target.with_overrides(on, off)
        }
    }

    /// Reads any processor's name, or what [`TargetId::of_device`] reads.
    #[inline]
    pub const fn parse(tables: Tables<'t>, text: &str) -> Result<Self, Error<'t>> {
        if let Some(processor) = Processor::find(tables, text.trim_ascii()) {
            return Ok(Self::new(processor));
        }
        match TargetId::of_device(tables, text) {
            Ok(id) => Ok(Self::from_id(id)),
            Err(error) => Err(error),
        }
    }

    #[inline(always)]
    const fn index(self) -> Index<'t> {
        Index::of(self.processor.tables())
    }

    /// Turns one feature on or off. A later override replaces an earlier one.
    #[inline(always)]
    pub const fn with(self, feature: Feature<'t>, is_on: bool) -> Result<Self, Refusal<'t>> {
        let target = self.overriding(feature, is_on);
        let wave32 = target.overrides(self.index().wave32());
        let wave64 = target.overrides(self.index().wave64());
        match (self.processor.wave_size(), self.processor.other_wave_size(), wave32, wave64) {
            _ if feature.is_read_only() => Err(Refusal::ReadOnly(feature)),
            (Some(_), _, true, true) => Err(Refusal::BothWaveSizes),
            (Some(64), None, true, _) | (Some(32), None, _, true) => {
                Err(Refusal::WaveSize(self.processor, feature))
            }
            _ => Ok(target),
        }
    }

    /// Applies a list such as `+wavefrontsize64,-dpp`, from left to right.
    #[inline(always)]
    pub const fn with_features(mut self, mut list: &str) -> Result<Self, Refusal<'t>> {
        while !list.is_empty() {
            let (entry, rest) = crate::scan::field(list, b',');
            let entry = entry.trim_ascii();
            list = rest;
            let is_on = match entry.as_bytes() {
                [] => continue,
                [sign @ (b'+' | b'-'), ..] => *sign == b'+',
                _ => return Err(Refusal::NoSign(Excerpt::new(entry))),
            };
            let tables = self.processor.tables();
            let name = entry.split_at(1).1;
            let Some(feature) = Feature::find(tables, name) else {
                return Err(Refusal::Unknown(Unknown::among(Feature::names(tables), name)));
            };
            match self.with(feature, is_on) {
                Ok(target) => self = target,
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(self)
    }

    #[inline(always)]
    const fn overriding(self, feature: Feature<'t>, is_on: bool) -> Self {
        let bit = feature.index();
        if is_on {
            self.with_overrides(self.on.with(bit), self.off.without(bit))
        } else {
            self.with_overrides(self.on.without(bit), self.off.with(bit))
        }
    }

    #[inline(always)]
    const fn with_overrides(self, on: Bits<WORDS>, off: Bits<WORDS>) -> Self {
        let inert = self.inert();
        let target = Self { on, off, ..self };
        let (selectable, is_other) = match self.processor.wave_size() {
            Some(default) => (inert.union(self.wave_bits()), target.wave_size() != default),
            None => (inert, false),
        };
        let is_plain = on.is_subset(selectable) && off.is_subset(inert);
        let machine = Builtin::machine(self.processor.index(), is_other);
        Self { machine: if is_plain { Some(machine) } else { None }, ..target }
    }

    #[inline]
    const fn overrides(self, feature: Feature<'t>) -> bool {
        self.on.union(self.off).contains(feature.index())
    }

    /// The target ID. An r600 target has none.
    #[inline]
    pub const fn id(self) -> Option<TargetId<'t>> {
        let Some(id) = TargetId::new(self.processor) else { return None };
        let id = id.with_if_selectable(Mode::Sramecc, self.setting(Mode::Sramecc));
        Some(id.with_if_selectable(Mode::Xnack, self.setting(Mode::Xnack)))
    }

    #[inline]
    const fn setting(self, mode: Mode) -> Setting {
        match self.index().feature_of(mode).index() {
            bit if self.on.contains(bit) => Setting::On,
            bit if self.off.contains(bit) => Setting::Off,
            _ => Setting::Unspecified,
        }
    }

    /// `set` without the default wave size, if either size is overridden.
    #[inline(always)]
    const fn before_overrides(self, set: &[u64]) -> Bits<WORDS> {
        let overridden = self.on.union(self.off).intersection(self.wave_bits());
        let dropped = if overridden.is_empty() { Bits::EMPTY } else { self.wave_bits() };
        Bits::from_words(set).difference(dropped)
    }

    #[inline(always)]
    const fn inert(self) -> Bits<WORDS> {
        Bits::from_words(self.index().inert().as_slice())
    }

    #[inline(always)]
    const fn wave_bits(self) -> Bits<WORDS> {
        Bits::EMPTY.with(self.index().wave32().index()).with(self.index().wave64().index())
    }

    /// The features that are on.
    #[inline(always)]
    pub const fn features(self) -> Bits<WORDS> {
        let defaults = self.before_overrides(self.processor.feature_words().as_slice());
        defaults.union(self.on).difference(self.off)
    }

    /// Whether `feature` is on. A provisional processor may have more than the tables list.
    #[inline]
    pub const fn feature_support(self, feature: Feature<'t>) -> Support {
        let is_open = !self.overrides(feature)
            && !self.wave_bits().contains(feature.index())
            && !self.inert().contains(feature.index());
        match self.features().contains(feature.index()) {
            true => Support::Yes,
            false if self.processor.is_provisional() && is_open => Support::Unknown,
            false => Support::No,
        }
    }

    /// The conditions that are known to hold.
    ///
    /// The back end was measured with a processor's own features, at each wave size, and with those
    /// that no processor has. Turning on one of another processor proves nothing.
    #[inline(always)]
    pub const fn conditions(self) -> Bits<WORDS> {
        let defaults = self.before_overrides(self.processor.condition_words().as_slice());
        let added = if self.processor.is_provisional() {
            self.on.intersection(self.wave_bits())
        } else {
            self.on.difference(self.borrowed())
        };
        defaults.union(added).difference(self.off)
    }

    /// The features that were turned on, which the back end was never measured with.
    #[inline(always)]
    const fn borrowed(self) -> Bits<WORDS> {
        let measured = Bits::from_words(self.processor.feature_words().as_slice())
            .union(Bits::from_words(self.index().opt_in().as_slice()))
            .union(self.wave_bits());
        if self.processor.is_measured() { self.on.difference(measured) } else { Bits::EMPTY }
    }

    /// Whether a feature that the back end was measured with is turned off.
    #[inline(always)]
    const fn is_stripped(self) -> bool {
        let own = Bits::from_words(self.processor.feature_words().as_slice());
        self.processor.is_measured() && !self.off.intersection(own).is_empty()
    }

    /// Whether the overrides take it away from what the back end was measured with.
    #[inline]
    pub const fn is_altered(self) -> bool {
        self.is_stripped() || !self.borrowed().is_empty()
    }

    /// Whether it is known to meet `requirement`.
    #[inline(always)]
    pub const fn meets(self, requirement: Requirement<'_>) -> bool {
        !self.is_stripped() && requirement.is_met_by(&self.conditions())
    }

    /// For each way to meet `requirement`, what it lacks.
    #[inline]
    pub const fn missing(self, requirement: Requirement<'t>) -> Ways<'t, WORDS> {
        requirement.missing(self.conditions())
    }

    /// The answer for something with this requirement, which is unknown on `unknown_on`.
    #[inline]
    pub const fn support(
        self,
        requirement: Requirement<'_>,
        unknown_on: Option<Requirement<'_>>,
    ) -> Support {
        match unknown_on {
            _ if self.meets(requirement) => Support::Yes,
            _ if self.is_altered() => Support::Unknown,
            Some(unknown_on) if unknown_on.is_met_by(&self.conditions()) => Support::Unknown,
            _ => Support::No,
        }
    }

    /// The wave size that clang compiles for. On r600 it assumes 64.
    #[inline(always)]
    pub const fn wave_size(self) -> u32 {
        match self.processor.wave_size() {
            _ if self.on.contains(self.index().wave64().index()) => 64,
            Some(_) if self.on.contains(self.index().wave32().index()) => 32,
            Some(default) => default,
            None => 64,
        }
    }

    /// The same target at its other wave size, if it has one.
    #[inline]
    pub const fn at_other_wave_size(self) -> Option<Self> {
        let other =
            if self.wave_size() == 32 { self.index().wave64() } else { self.index().wave32() };
        let on = self.on.difference(self.wave_bits()).with(other.index());
        let target = self.with_overrides(on, self.off.difference(self.wave_bits()));
        if self.processor.other_wave_size().is_some() { Some(target) } else { None }
    }

    /// Whether a workgroup runs on one compute unit, and not on a workgroup processor.
    #[inline]
    pub const fn is_cu_mode(self) -> bool {
        let bit = self.index().cu_mode().index();
        self.on.contains(bit) || !(self.off.contains(bit) || self.processor.has_wgp_mode())
    }

    /// The limits and defaults of OpenMP offloading.
    #[inline]
    pub const fn grid_values(self) -> GridValues {
        self.processor.arch().grid_values(self.wave_size())
    }
}

/// Such as `gfx1100,+wavefrontsize64`: the processor, then each override.
impl<const WORDS: usize> fmt::Display for Target<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.processor.name())?;
        for bit in self.on.union(self.off).iter() {
            let sign = if self.on.contains(bit) { '+' } else { '-' };
            write!(f, ",{sign}{}", Feature::at(self.processor.tables(), bit))?;
        }
        f.write_str(if self.has_unsafe_fp_atomics { UNSAFE_FP_ATOMICS } else { "" })
    }
}

/// What ends the text of a target that [has them](Target::has_unsafe_fp_atomics).
#[doc(hidden)]
pub const UNSAFE_FP_ATOMICS: &str = ",unsafe-fp-atomics";

impl<'t> Index<'t> {
    /// The feature of the same name as `mode`.
    #[inline]
    pub const fn feature_of(self, mode: Mode) -> Feature<'t> {
        match mode {
            Mode::Sramecc => self.sramecc(),
            Mode::Xnack => self.xnack(),
        }
    }
}

/// Why a feature cannot be overridden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FeatureError<'t, Processor, Feature> {
    /// This entry does not start with `+` or `-`.
    NoSign(Excerpt),
    /// The tables do not hold the feature. LLVM's back end may still know it.
    Unknown(Unknown<'t>),
    /// Only the processor decides the feature. clang warns, and ignores the override.
    ReadOnly(Feature),
    /// Both wave sizes are overridden.
    BothWaveSizes,
    /// The processor has only the other wave size.
    WaveSize(Processor, Feature),
}

impl<'t> Refusal<'t> {
    /// The same error with a generated crate's values, which the slices list in order.
    #[doc(hidden)]
    #[inline]
    pub const fn typed<P: Copy, F: Copy>(
        self,
        chips: &[P],
        features: &[F],
    ) -> FeatureError<'t, P, F> {
        use FeatureError::*;
        match self {
            NoSign(entry) => NoSign(entry),
            Unknown(name) => Unknown(name),
            ReadOnly(feature) => ReadOnly(features[feature.index()]),
            BothWaveSizes => BothWaveSizes,
            WaveSize(chip, feature) => WaveSize(chips[chip.index()], features[feature.index()]),
        }
    }
}

impl<P: fmt::Display, F: fmt::Display> fmt::Display for FeatureError<'_, P, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSign(entry) => write!(f, "`{entry}` must start with `+` or `-`"),
            Self::Unknown(name) => name.fmt(f),
            Self::ReadOnly(feature) => {
                write!(f, "{feature} is read-only: the processor decides it")
            }
            Self::BothWaveSizes => {
                f.write_str("only one of wavefrontsize32 and wavefrontsize64 may be given")
            }
            Self::WaveSize(processor, feature) => write!(f, "{processor} has no {feature}"),
        }
    }
}

impl<P, F> core::error::Error for FeatureError<'_, P, F> where Self: fmt::Debug + fmt::Display {}
