//! The typed API of what a target may use.

#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_gate_api {
    () => {
        /// What a target lacks for one way to meet a [`Requirement`].
        pub type Missing = $crate::Missing<'static, { index::CONDITION_WORDS }>;
        /// What a target lacks for each way to meet a [`Requirement`].
        pub type Ways = $crate::Ways<'static, { index::CONDITION_WORDS }>;

        $crate::nvptx_gate_api!(Op, supports_op, check_op, missing_op);
        $crate::nvptx_gate_api!(Mma, supports_mma, check_mma, missing_mma);
        $crate::nvptx_gate_api!(Attribute, supports_attribute, check_attribute, missing_attribute);

        impl Feature {
            /// The targets that have the feature.
            #[inline]
            pub const fn targets(self) -> Targets {
                Targets(self.lean().targets())
            }
        }

        impl Sm {
            /// Whether code for this target may use `feature` at some PTX version.
            #[inline]
            pub const fn supports(self, feature: Feature) -> bool {
                self.lean().supports(feature.lean())
            }

            /// The lowest PTX version at which this target has `feature`. It is an error if there
            /// is none, or if `ptx` will not do.
            #[inline]
            pub const fn check(
                self,
                feature: Feature,
                ptx: Option<Ptx>,
            ) -> Result<Ptx, Unsupported> {
                let asked = match Ptx::optional(ptx) {
                    Some(ptx) => Some((ptx, feature.lean().first_ptx(self.lean(), ptx))),
                    None => None,
                };
                let lowest = feature.lean().first_ptx(self.lean(), self.min_ptx().lean());
                Unsupported::typed(self, feature, logic::Shortfall::judge(lowest, asked))
            }

            /// For each way to have `feature`, what this target lacks.
            #[inline]
            pub const fn missing_feature(self, feature: Feature) -> Ways {
                self.lean().missing(feature.requirement())
            }

            /// The lowest PTX version at which this target has all of `features`.
            #[inline]
            pub const fn check_all(self, features: &[Feature]) -> Result<Ptx, Unsupported> {
                let mut ptx = self.min_ptx();
                let mut rest = features;
                while let [feature, ref later @ ..] = *rest {
                    let Some(first) = feature.lean().first_ptx(self.lean(), ptx.lean()) else {
                        return self.check(feature, Some(ptx));
                    };
                    // A later version may be past the end of a feature that came before.
                    rest = if first.index() > ptx.index() { features } else { later };
                    ptx = Ptx::from_row(first);
                }
                Ok(ptx)
            }

            /// Every feature of this target.
            #[inline]
            pub fn features(self) -> impl Iterator<Item = Feature> + Clone {
                Feature::ALL.iter().copied().filter(move |&feature| self.supports(feature))
            }

            /// Whether this target meets `requirement` at some PTX version.
            #[inline]
            pub const fn meets(self, requirement: Requirement) -> bool {
                self.lean().meets(requirement)
            }

            /// Whether this target meets `requirement` at exactly `ptx`.
            #[inline]
            pub const fn meets_at(self, requirement: Requirement, ptx: Ptx) -> bool {
                self.lean().meets_at(requirement, ptx.lean())
            }

            /// The lowest PTX version at which this target meets `requirement`, if it ever does.
            #[inline]
            pub const fn min_ptx_for(self, requirement: Requirement) -> Option<Ptx> {
                Ptx::from_optional(self.lean().min_ptx_for(requirement))
            }

            /// The lowest PTX version at which this target has all of `needs`, if it ever does.
            #[inline]
            pub fn min_ptx_for_all(self, needs: &[impl Gated + Copy]) -> Option<Ptx> {
                let first = |need: &_, from| self.lean().first_ptx(Gated::requirement(need), from);
                Ptx::from_optional(logic::first_of_all(needs, self.min_ptx().lean(), first))
            }

            /// For each way to have `item`, what this target lacks. There is none if it has it at
            /// some PTX version.
            #[inline]
            pub fn missing(self, item: impl Gated) -> Ways {
                self.lean().missing(item.requirement())
            }
        }

        /// Why a feature, or another gated item, cannot be used.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Unsupported<Item = Feature> {
            /// The target lacks it at every PTX version.
            Target {
                /// The target.
                sm: Sm,
                /// What was asked for.
                feature: Item,
            },
            /// The target has it only from a later PTX version.
            Ptx {
                /// The target.
                sm: Sm,
                /// What was asked for.
                feature: Item,
                /// The lowest version that will do.
                needed: Ptx,
            },
            /// The target has it only at earlier PTX versions.
            Removed {
                /// The target.
                sm: Sm,
                /// What was asked for.
                feature: Item,
                /// The version that was asked for.
                ptx: Ptx,
            },
        }

        impl<Item: Copy> Unsupported<Item> {
            #[inline(always)]
            const fn typed(
                sm: Sm,
                feature: Item,
                checked: Result<logic::Ptx<'_>, logic::Shortfall<'_>>,
            ) -> Result<Ptx, Self> {
                use logic::Shortfall;

                Err(match checked {
                    Ok(lowest) => return Ok(Ptx::from_row(lowest)),
                    Err(Shortfall::Target) => Self::Target { sm, feature },
                    Err(Shortfall::Ptx(ptx)) => Self::Ptx { sm, feature, needed: Ptx::from_row(ptx) },
                    Err(Shortfall::Removed(ptx)) => Self::Removed { sm, feature, ptx: Ptx::from_row(ptx) },
                })
            }
        }

        impl<Item: Copy + Gated + fmt::Display> fmt::Display for Unsupported<Item> {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                use logic::{Refusal, Shortfall};

                let (sm, feature, shortfall) = match *self {
                    Self::Target { sm, feature } => (sm, feature, Shortfall::Target),
                    Self::Ptx { sm, feature, needed } => {
                        (sm, feature, Shortfall::Ptx(needed.lean()))
                    }
                    Self::Removed { sm, feature, ptx } => {
                        (sm, feature, Shortfall::Removed(ptx.lean()))
                    }
                };
                Refusal { sm: sm.lean(), name: &feature, needs: &feature.requirement(), shortfall }
                    .fmt(f)
            }
        }

        impl<Item> ::core::error::Error for Unsupported<Item> where Self: fmt::Debug + fmt::Display {}
    };
    // A `const fn` cannot be generic over tables, so each has its own three questions.
    ($item:ident, $supports:ident, $check:ident, $missing:ident) => {
        impl Sm {
            /// Whether code for this target may use `item` at some PTX version.
            #[inline]
            pub const fn $supports(self, item: $item) -> bool {
                self.meets(item.requirement())
            }

            /// The lowest PTX version at which this target has `item`. It is an error if there is
            /// none, or if `ptx` will not do.
            #[inline]
            pub const fn $check(self, item: $item, ptx: Option<Ptx>) -> Result<Ptx, Unsupported<$item>> {
                Unsupported::typed(self, item, self.lean().check(item.requirement(), Ptx::optional(ptx)))
            }

            /// For each way to have `item`, what this target lacks.
            #[inline]
            pub const fn $missing(self, item: $item) -> Ways {
                self.lean().missing(item.requirement())
            }
        }
    };
}
