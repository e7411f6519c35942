//! Targets, their features and their macros.

#[doc(hidden)]
#[macro_export]
macro_rules! amdgpu_target {
    () => {
        /// Why a feature cannot be overridden.
        pub type FeatureError = logic::FeatureError<'static, Processor, Feature>;
        /// A predefined macro. `Display` gives `#define NAME VALUE`.
        pub type Define = logic::Define<'static, TargetId>;
        /// What a macro expands to. `Display` gives it as C source.
        pub type MacroValue = logic::MacroValue<'static, TargetId>;

        type TargetRow = logic::Target<'static, { index::CONDITION_WORDS }>;
        type RowRefusal =
            logic::FeatureError<'static, logic::Processor<'static>, logic::Feature<'static>>;

        $crate::set! {
            /// A set of features.
            pub struct Features(Feature);
        }

        impl Features {
            /// The features among some conditions that are all features.
            #[inline(always)]
            const fn from_words(words: &[u64]) -> Self {
                Self::from_bits($crate::Bits::from_words(words.split_at(Feature::WORDS).0))
            }

            /// Whether these features alone meet `requirement`, such as a builtin's
            /// [`feature_requirement`](Builtin::feature_requirement).
            #[inline]
            pub const fn meets(self, requirement: Requirement) -> bool {
                requirement.is_met_by(&self.conditions())
            }

            #[inline(always)]
            const fn conditions(self) -> $crate::Bits<{ index::CONDITION_WORDS }> {
                $crate::Bits::from_words(&self.bits().0)
            }
        }

        impl Feature {
            /// The feature of the same name as `mode`.
            #[inline]
            pub const fn of_mode(mode: Mode) -> Self {
                Self::from_row(logic::Index::of(SMALL).feature_of(mode))
            }
        }

        /// A processor with features turned on or off. Only valid targets can be built.
        ///
        /// A target ID's settings are the features `sramecc` and `xnack`, as they are in clang. It
        /// prints as `gfx1100,+wavefrontsize64`, which [`Target::from_description`] reads.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct Target {
            processor: Processor,
            on: Features,
            off: Features,
            has_unsafe_fp_atomics: bool,
            machine: Option<u32>,
        }

        impl Target {
            /// The same target, for code that takes any tables.
            #[inline(always)]
            pub const fn row(self) -> logic::Target<'static, { index::CONDITION_WORDS }> {
                logic::Target { processor: self.processor.row(), ..self.lean() }
            }

            #[inline(always)]
            const fn lean(self) -> TargetRow {
                logic::Target {
                    processor: self.processor.lean(),
                    on: self.on.conditions(),
                    off: self.off.conditions(),
                    has_unsafe_fp_atomics: self.has_unsafe_fp_atomics,
                    machine: self.machine,
                }
            }

            #[inline(always)]
            const fn from_row(row: TargetRow) -> Self {
                Self {
                    processor: Processor::from_row(row.processor),
                    on: Features::from_words(&row.on.0),
                    off: Features::from_words(&row.off.0),
                    has_unsafe_fp_atomics: row.has_unsafe_fp_atomics,
                    machine: row.machine,
                }
            }

            #[inline(always)]
            const fn from_changed(
                changed: Result<TargetRow, RowRefusal>,
            ) -> Result<Self, FeatureError> {
                match changed {
                    Ok(row) => Ok(Self::from_row(row)),
                    Err(error) => Err(error.typed(Processor::ALL, Feature::ALL)),
                }
            }

            /// The processor with its default features.
            #[inline]
            pub const fn new(processor: Processor) -> Self {
                Self::from_row(TargetRow::new(processor.lean()))
            }

            /// The ID's processor, with its settings as features.
            #[inline]
            pub const fn from_id(id: TargetId) -> Self {
                Self::from_row(TargetRow::from_id(id.lean()))
            }

            /// Reads any processor's name, or what [`TargetId::of_device`] reads.
            #[inline]
            pub const fn parse(text: &str) -> Result<Self, TargetIdError> {
                match TargetRow::parse(index::TABLES__WITH__PRODUCTS, text) {
                    Ok(row) => Ok(Self::from_row(row)),
                    Err(error) => Err(error.typed(Processor::ALL, Arch::ALL)),
                }
            }

            /// Reads what `Display` gives: what [`Self::parse`] reads, then any overrides after commas.
            #[inline]
            pub fn from_description(text: &str) -> Result<Self, DescriptionError> {
                let text = text.trim_ascii();
                let plain = text.strip_suffix(logic::UNSAFE_FP_ATOMICS);
                let rest = plain.unwrap_or(text);
                let (name, overrides) = rest.split_once(',').unwrap_or((rest, ""));
                let target = Self::parse(name).map_err(DescriptionError::Processor)?;
                let target = target.with_features(overrides).map_err(DescriptionError::Feature)?;
                Ok(Self { has_unsafe_fp_atomics: plain.is_some(), ..target })
            }

            /// Turns one feature on or off. A later override replaces an earlier one.
            ///
            /// It is an error if the feature is read-only, if it is a wave size that the processor
            /// lacks, or if the other size is overridden too. Like clang, that last check does not
            /// look at the signs.
            #[inline]
            pub const fn with(self, feature: Feature, is_on: bool) -> Result<Self, FeatureError> {
                Self::from_changed(self.lean().with(feature.lean(), is_on))
            }

            /// Applies a list such as `+wavefrontsize64,-dpp`, from left to right.
            #[inline]
            pub const fn with_features(self, list: &str) -> Result<Self, FeatureError> {
                Self::from_changed(self.lean().with_features(list))
            }

            /// As clang's `-munsafe-fp-atomics`, which adds a macro.
            #[inline]
            #[must_use]
            pub const fn with_unsafe_fp_atomics(self) -> Self {
                Self { has_unsafe_fp_atomics: true, ..self }
            }

            /// The processor.
            #[inline]
            pub const fn processor(self) -> Processor {
                self.processor
            }

            /// The target ID. An r600 target has none.
            #[inline]
            pub const fn id(self) -> Option<TargetId> {
                $crate::amdgpu_typed!(TargetId, self.lean().id())
            }

            /// The features that are on. Overriding either wave size takes the default one out.
            #[inline]
            pub const fn features(self) -> Features {
                Features::from_words(&self.lean().features().0)
            }

            /// Whether `feature` is on. A provisional processor may have more than the tables list.
            #[inline]
            pub const fn feature_support(self, feature: Feature) -> Support {
                self.lean().feature_support(feature.lean())
            }

            /// The features that were turned off.
            #[inline]
            pub const fn disabled(self) -> Features {
                self.off
            }

            /// The wave size that clang compiles for. On r600 it assumes 64.
            #[inline]
            pub const fn wave_size(self) -> u32 {
                self.lean().wave_size()
            }

            /// Whether a workgroup runs on one compute unit, and not on a workgroup processor.
            #[inline]
            pub const fn is_cu_mode(self) -> bool {
                self.lean().is_cu_mode()
            }

            /// The limits and defaults of OpenMP offloading.
            #[inline]
            pub const fn grid_values(self) -> GridValues {
                self.lean().grid_values()
            }

            /// The AMD-specific macros of a compilation for the device.
            #[inline]
            pub fn defines(self) -> impl Iterator<Item = Define> + Clone {
                self.lean().defines(TargetId::from_row)
            }
        }

        impl Arch {
            /// The macros of all its targets, which are the only ones when no processor is named.
            #[inline]
            pub fn defines(self) -> impl Iterator<Item = Define> + Clone {
                self.lean().defines()
            }
        }

        impl From<Processor> for Target {
            #[inline]
            fn from(processor: Processor) -> Self {
                Self::new(processor)
            }
        }

        impl From<TargetId> for Target {
            #[inline]
            fn from(id: TargetId) -> Self {
                Self::from_id(id)
            }
        }

        impl FromStr for Target {
            type Err = TargetIdError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, TargetIdError> {
                Self::parse(text)
            }
        }

        impl fmt::Display for Target {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.lean(), f)
            }
        }

        $crate::serde_as_text!(Target, |text| Self::from_description(text));

        /// Why text does not describe a [`Target`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum DescriptionError {
            /// Its start names no processor.
            Processor(TargetIdError),
            /// An override is wrong.
            Feature(FeatureError),
        }

        impl fmt::Display for DescriptionError {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    Self::Processor(error) => fmt::Display::fmt(error, f),
                    Self::Feature(error) => fmt::Display::fmt(error, f),
                }
            }
        }

        impl ::core::error::Error for DescriptionError {}
    };
}
