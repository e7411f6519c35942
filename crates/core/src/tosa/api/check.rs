//! Asking a target, and why it says no.

#[doc(hidden)]
#[macro_export]
macro_rules! tosa_check_api {
    () => {
        type MissingRow = $crate::tosa::Missing<'static, { index::CONDITION_WORDS }>;
        type UnsupportedRow = $crate::tosa::Unsupported<'static, { index::CONDITION_WORDS }>;

        impl Target {
            /// Whether `op` is legal here with these types. [`Target::check`] also says why not.
            #[inline]
            pub const fn supports(self, op: Op, types: &[Type]) -> bool {
                op.key(types).is_legal_on(&self.lean())
            }

            /// The signature of `op` with these types if it is legal here, and otherwise why not.
            #[inline]
            pub const fn check(self, op: Op, types: &[Type]) -> Result<Signature, Unsupported> {
                let Some(signature) = op.signature(types) else {
                    let nearest = op.nearest(types, Some(self));
                    return Err(Unsupported::NoSuchSignature { nearest });
                };
                self.check_signature(signature)
            }

            /// Whether `signature` is legal here.
            #[inline]
            pub const fn supports_signature(self, signature: Signature) -> bool {
                self.lean().allows(signature.lean())
            }

            /// `signature` if it is legal here, and otherwise why not.
            #[inline]
            pub const fn check_signature(
                self,
                signature: Signature,
            ) -> Result<Signature, Unsupported> {
                match self.lean().check_signature(signature.lean()) {
                    Ok(_) => Ok(signature),
                    Err(UnsupportedRow::Removed { restriction, .. }) => {
                        let restriction = Restriction::from_row(restriction);
                        Err(Unsupported::Removed { signature, restriction })
                    }
                    Err(_) => Err(Unsupported::NotEnabled { signature, target: self }),
                }
            }

            /// Each least way to make `signature` legal here. There is none if it is.
            #[inline]
            pub const fn missing_signature(self, signature: Signature) -> Ways {
                Ways(self.lean().missing(signature.lean().gate()))
            }

            /// Whether an attribute may have `value` here.
            #[inline]
            pub const fn supports_value(self, value: EnumValue) -> bool {
                self.meets(value.requirement())
            }

            /// The same, with what is missing as the error.
            #[inline]
            pub const fn check_value(self, value: EnumValue) -> Result<(), Ways> {
                if self.supports_value(value) { Ok(()) } else { Err(self.missing_value(value)) }
            }

            /// Each least way to let an attribute have `value`. There is none if it may.
            #[inline]
            pub const fn missing_value(self, value: EnumValue) -> Ways {
                Ways(self.lean().missing(value.requirement()))
            }

            /// Whether it meets `requirement`. A restriction may still remove a signature whose
            /// requirement is met.
            #[inline]
            pub const fn meets(self, requirement: Requirement) -> bool {
                self.lean().meets(requirement)
            }

            /// Each least way to make it have `item`. There is none if it does.
            #[inline]
            pub fn missing(self, item: impl Gated) -> Ways {
                Ways(self.lean().missing(item.requirement()))
            }

            /// Every signature that it allows.
            #[inline]
            pub fn signatures(self) -> impl Iterator<Item = Signature> + Clone {
                Signature::all().filter(move |&signature| self.supports_signature(signature))
            }

            /// Whether `argument` must be a compile-time constant here.
            #[inline]
            pub const fn needs_constant(self, argument: Argument) -> bool {
                self.lean().needs_constant(argument.lean())
            }
        }

        impl Op {
            /// The signature most like `types`: the fewest types to change, then the fewest between
            /// integer and float, then one that `target` allows, then the nearest in size.
            #[inline]
            pub const fn nearest(self, types: &[Type], target: Option<Target>) -> Signature {
                let mut rows = [Type::ALL[0].lean(); $crate::tosa::MOST_TYPES];
                let mut count = 0;
                while count < types.len() && count < rows.len() {
                    rows[count] = types[count].lean();
                    count += 1;
                }
                let target = if let Some(target) = target { Some(target.lean()) } else { None };
                Signature::from_row(self.lean().nearest(rows.split_at(count).0, target.as_ref()))
            }
        }

        /// Why [`Target::check`] said no.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Unsupported {
            /// Other targets allow it. [`Target::missing`] lists what this one lacks.
            NotEnabled {
                /// The signature that was asked for.
                signature: Signature,
                /// The target that was asked.
                target: Target,
            },
            /// A restriction of the target takes it away.
            Removed {
                /// The signature that was asked for.
                signature: Signature,
                /// The restriction.
                restriction: Restriction,
            },
            /// No target allows these types.
            NoSuchSignature {
                /// The operator's signature that is most like them.
                nearest: Signature,
            },
        }

        impl Unsupported {
            #[inline]
            const fn lean(self) -> UnsupportedRow {
                match self {
                    Self::NotEnabled { signature, target } => UnsupportedRow::NotEnabled {
                        signature: signature.lean(),
                        target: target.lean(),
                    },
                    Self::Removed { signature, restriction } => UnsupportedRow::Removed {
                        signature: signature.lean(),
                        restriction: restriction.lean(),
                    },
                    Self::NoSuchSignature { nearest } => {
                        UnsupportedRow::NoSuchSignature { nearest: nearest.with_arguments() }
                    }
                }
            }
        }

        impl ::core::error::Error for Unsupported {}

        /// Each least way to make a target meet a requirement.
        #[derive(Clone)]
        pub struct Ways($crate::tosa::Ways<'static, { index::CONDITION_WORDS }>);

        impl Ways {
            /// The next way, for a `const fn`, which cannot use an iterator.
            #[inline]
            pub const fn next_way(&mut self) -> Option<Missing> {
                match self.0.next_way() {
                    Some(way) => Some(Missing(way)),
                    None => None,
                }
            }
        }

        impl Iterator for Ways {
            type Item = Missing;

            #[inline]
            fn next(&mut self) -> Option<Missing> {
                self.next_way()
            }
        }

        /// Such as `pro_int, or version 1.1`.
        impl ::core::fmt::Display for Ways {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&$crate::text::joined(self.clone(), ", or "), f)
            }
        }

        impl ::core::fmt::Debug for Ways {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }

        impl ::core::error::Error for Ways {}

        /// All that must change on a target for it to meet one alternative, and still be valid.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Missing(MissingRow);

        impl Missing {
            #[inline]
            const fn lean(self) -> MissingRow {
                self.0
            }

            /// The version to move to, if the target's is too early.
            #[inline]
            pub fn version(self) -> Option<Version> {
                self.0.version().map(Version::from_row)
            }

            /// The profiles to add, with those that the missing extensions need.
            #[inline]
            pub fn profiles(self) -> impl Iterator<Item = Profile> + Clone {
                self.0.profiles().map(Profile::from_row)
            }

            /// The extensions to add.
            #[inline]
            pub fn extensions(self) -> impl Iterator<Item = Extension> + Clone {
                self.0.extensions().map(Extension::from_row)
            }

            /// The restrictions that stand in the way.
            #[inline]
            pub fn restrictions(self) -> impl Iterator<Item = Restriction> + Clone {
                self.0.restrictions().map(Restriction::from_row)
            }

            /// Lists of profiles from each of which one more must be added. This takes an extension
            /// that works with several profiles and none of the target's.
            #[inline]
            pub fn profile_choices(self) -> impl Iterator<Item = &'static [Profile]> + Clone {
                self.0.undecided().map(|extension| Extension::from_row(extension).profiles())
            }
        }

        $crate::tosa_shown_by_row!(Missing, Unsupported);
    };
}
