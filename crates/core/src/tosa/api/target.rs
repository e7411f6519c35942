//! Building a target, and reading its parts.

#[doc(hidden)]
#[macro_export]
macro_rules! tosa_target_api {
    () => {
        type TargetRow = $crate::tosa::Target<'static, { index::CONDITION_WORDS }>;

        /// Why something is not a [`Target`].
        pub type TargetError = $crate::tosa::TargetError<'static>;

        /// A version, profiles, extensions, restrictions and a level that can go together.
        ///
        /// Parse one from text such as `TOSA-1.0+pro_int+int16+8k`, or build one with
        /// [`Target::new`]. The order serves maps, and says nothing of what runs where.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct Target($crate::Bits<{ index::CONDITION_WORDS }>, Level);

        impl Target {
            /// A target at the default level, or why there can be none like it.
            #[inline]
            pub const fn new(
                version: Version,
                mut profiles: &[Profile],
                mut extensions: &[Extension],
            ) -> Result<Self, TargetError> {
                let mut row = TargetRow::bare(version.lean());
                while let [profile, rest @ ..] = profiles {
                    row = row.with(profile.lean().condition());
                    profiles = rest;
                }
                while let [extension, rest @ ..] = extensions {
                    row = row.with(extension.lean().condition());
                    extensions = rest;
                }
                Self::validate(row)
            }

            #[inline]
            const fn validate(row: TargetRow) -> Result<Self, TargetError> {
                match row.validate() {
                    Ok(row) => Ok(Self::from_row(row)),
                    Err(error) => Err(error),
                }
            }

            /// The same target, for code that takes any tables.
            #[inline(always)]
            pub const fn row(self) -> $crate::tosa::Target<'static, { index::CONDITION_WORDS }> {
                TargetRow::from_parts(self.0, self.1.row())
            }

            #[inline(always)]
            const fn lean(self) -> TargetRow {
                TargetRow::from_parts(self.0, self.1.lean())
            }

            /// The target that `row` is, which must be from this module's [`TABLES`].
            #[inline]
            pub const fn from_row(
                row: $crate::tosa::Target<'static, { index::CONDITION_WORDS }>,
            ) -> Self {
                Self(row.conditions(), Level::from_row(row.level()))
            }

            /// This target with one more profile.
            #[inline]
            #[must_use]
            pub const fn with_profile(self, profile: Profile) -> Self {
                Self::from_row(self.lean().with(profile.lean().condition()))
            }

            /// This target with one more extension, or why it cannot have it.
            #[inline]
            pub const fn with_extension(self, extension: Extension) -> Result<Self, TargetError> {
                Self::validate(self.lean().with(extension.lean().condition()))
            }

            /// This target under one more restriction.
            #[inline]
            #[must_use]
            pub const fn with_restriction(self, restriction: Restriction) -> Self {
                Self::from_row(self.lean().with_restriction(restriction.lean()))
            }

            /// This target at another level.
            #[inline]
            #[must_use]
            pub const fn with_level(self, level: Level) -> Self {
                Self(self.0, level)
            }

            /// The version.
            #[inline]
            pub const fn version(self) -> Version {
                Version::from_row(self.lean().version())
            }

            /// The level.
            #[inline]
            pub const fn level(self) -> Level {
                self.1
            }

            /// The profiles. There is at least one.
            #[inline]
            pub fn profiles(self) -> impl Iterator<Item = Profile> + Clone {
                self.lean().profiles().map(Profile::from_row)
            }

            /// The extensions.
            #[inline]
            pub fn extensions(self) -> impl Iterator<Item = Extension> + Clone {
                self.lean().extensions().map(Extension::from_row)
            }

            /// The restrictions.
            #[inline]
            pub fn restrictions(self) -> impl Iterator<Item = Restriction> + Clone {
                self.lean().restrictions().map(Restriction::from_row)
            }

            /// Whether it has `profile`.
            #[inline]
            pub const fn has_profile(self, profile: Profile) -> bool {
                self.lean().has(profile.lean().condition())
            }

            /// Whether it has `extension`.
            #[inline]
            pub const fn has_extension(self, extension: Extension) -> bool {
                self.lean().has(extension.lean().condition())
            }

            /// Whether it is under `restriction`.
            #[inline]
            pub const fn has_restriction(self, restriction: Restriction) -> bool {
                !self.lean().has(restriction.lean().condition())
            }
        }

        /// `TOSA-VERSION`, then profiles, extensions, restrictions and at most one level in any
        /// order, each after a `+`. Any spelling and letter case will do.
        impl ::core::str::FromStr for Target {
            type Err = TargetError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, TargetError> {
                TargetRow::parse(SMALL, text).map(Self::from_row)
            }
        }

        impl ::core::fmt::Debug for Target {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(&self.lean(), f)
            }
        }

        $crate::tosa_shown_by_row!(Target);
        $crate::serde_as_text!(Target);
    };
}
