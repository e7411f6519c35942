//! The typed API for choosing among targets.

#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_choose_api {
    () => {
        /// Why [`best_target`] has no choice.
        pub type NoTarget = logic::NoTarget<'static>;

        /// What to build for a device.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct Choice {
            /// The target.
            pub sm: Sm,
            /// The lowest PTX version at which it has all that was asked for.
            pub ptx: Ptx,
            /// Whether only its PTX will do, which the driver then compiles.
            pub needs_jit: bool,
        }

        /// The target to build so that `device` runs code with all of `needs`, among those that
        /// `toolkit` can build. One whose cubin runs comes first, then the weakest suffix, then the
        /// newest.
        #[inline]
        pub fn best_target<T: Gated + Copy>(
            device: impl Into<SmName>,
            needs: &[T],
            toolkit: Option<Toolkit>,
        ) -> Result<Choice, NoTarget> {
            best_target_where(device, |sm| sm.min_ptx_for_all(needs), toolkit)
        }

        /// The same for needs that have no one requirement, such as instructions. `lowest` gives
        /// the lowest PTX version at which a target has them all.
        #[inline]
        pub fn best_target_where(
            device: impl Into<SmName>,
            lowest: impl Fn(Sm) -> Option<Ptx>,
            toolkit: Option<Toolkit>,
        ) -> Result<Choice, NoTarget> {
            let lowest = |sm| lowest(Sm::from_row(sm)).map(Ptx::lean);
            let toolkit = toolkit.map(|toolkit| toolkit.0);
            let best = logic::best_target::<{ Sm::WORDS }>(SMALL, device.into(), lowest, toolkit)?;
            Ok(Choice { sm: best.sm.into(), ptx: best.ptx.into(), needs_jit: best.needs_jit })
        }

        /// Every least target that has all of `features`, each with the lowest PTX version that does.
        #[inline]
        pub fn least_targets(
            features: &[Feature],
        ) -> Result<impl Iterator<Item = (Sm, Ptx)> + Clone, Conflict> {
            let least = Targets::supporting(features)?.least();
            Ok(least.iter().filter_map(|sm| Some((sm, sm.check_all(features).ok()?))))
        }

        impl Sm {
            /// The best known target for `device`, which may be newer than the tables.
            #[inline]
            pub fn best_for(device: impl Into<SmName>) -> Option<Self> {
                Targets::ALL.best_for(device)
            }
        }

        impl Targets {
            /// The targets that have all of `needs` at some one PTX version.
            #[inline]
            pub fn having(needs: &[impl Gated + Copy]) -> Self {
                Self::ALL.iter().filter(|sm| sm.min_ptx_for_all(needs).is_some()).collect()
            }

            /// The targets that have all of `features`, of which there is at least one.
            #[inline]
            pub fn supporting(features: &[Feature]) -> Result<Self, Conflict> {
                let having = Self::sharing(features.iter().copied());
                if !having.is_empty() {
                    return Ok(having);
                }
                let is_possible = |kept| !Self::sharing(Conflict(kept).features()).is_empty();
                Err(Conflict(logic::least_conflict(
                    features.iter().map(|one| one.index()),
                    is_possible,
                )))
            }

            #[inline]
            fn sharing(features: impl Iterator<Item = Feature> + Clone) -> Self {
                Self(logic::sharing(SMALL, features.map(Feature::lean)))
            }

            /// The members that [imply](Sm::implies) no other member.
            #[inline]
            #[must_use]
            pub const fn least(self) -> Self {
                Self(logic::least_of(SMALL, self.0))
            }

            /// The member to build for `device`, by the preferences of [`best_target`]. A set knows
            /// no PTX versions, so with a toolkit use that function.
            #[inline]
            pub fn best_for(self, device: impl Into<SmName>) -> Option<Sm> {
                self.best_for_name(device.into())
            }

            /// The same, for a `const fn`.
            #[inline]
            pub const fn best_for_name(self, device: SmName) -> Option<Sm> {
                Sm::from_optional(logic::Sm::best_of(SMALL, self.0, device))
            }
        }

        /// Features that no target has together, though one has all but any one of them.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct Conflict($crate::Bits<{ Feature::WORDS }>);

        impl Conflict {
            /// The features.
            #[inline]
            pub fn features(self) -> impl Iterator<Item = Feature> + Clone {
                self.0.iter().map(Feature::at)
            }
        }

        impl fmt::Display for Conflict {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(
                    f,
                    "no target has {} together",
                    $crate::text::joined(self.features(), " and ")
                )
            }
        }

        impl fmt::Debug for Conflict {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.features()).finish()
            }
        }

        impl ::core::error::Error for Conflict {}
    };
}
