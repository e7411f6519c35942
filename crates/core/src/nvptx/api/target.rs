//! The typed API of targets.

#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_target_api {
    () => {
        $crate::set! {
            /// A set of targets.
            pub struct Targets(Sm);
        }

        impl Sm {
            /// Reads any form that [`SmName::parse`] does. The error tells a malformed name from one
            /// that is only missing from the tables.
            #[inline]
            pub const fn parse(text: &str) -> Result<Self, SmError> {
                match logic::Sm::parse(SMALL, text) {
                    Ok(sm) => Ok(Self::from_row(sm)),
                    Err(logic::SmError::Malformed(malformed)) => Err(SmError::Malformed(malformed)),
                    Err(logic::SmError::Unknown(unknown)) => Err(SmError::Unknown(unknown.name)),
                }
            }

            /// The target with exactly this compute capability and suffix.
            #[inline]
            pub const fn from_parts(name: SmName) -> Result<Self, SmError> {
                match logic::Sm::from_parts(SMALL, name) {
                    Some(sm) => Ok(Self::from_row(sm)),
                    None => Err(SmError::Unknown(name)),
                }
            }

            /// The target, without a suffix, of a number such as 86.
            #[inline]
            pub const fn from_number(number: u32) -> Result<Self, SmError> {
                Self::from_parts(SmName::from_number(number))
            }

            /// The compute capability and the suffix.
            #[inline]
            pub const fn parts(self) -> SmName {
                self.lean().parts()
            }

            /// The major and minor compute capability.
            #[inline]
            pub const fn capability(self) -> (u32, u32) {
                (self.major(), self.minor())
            }

            /// The compute capability as one number, such as 86.
            #[inline]
            pub const fn number(self) -> u32 {
                self.parts().number()
            }

            /// The same chip with another suffix, if there is such a target.
            #[inline]
            pub const fn with_suffix(self, suffix: Suffix) -> Option<Self> {
                Self::from_optional(self.lean().with_suffix(suffix))
            }

            /// How much of a resource the chip has, if that is known.
            #[inline]
            pub const fn limit(self, limit: Limit) -> Option<u32> {
                self.lean().limit(limit.lean())
            }

            /// Whether code may ask the chip for `amount` of a resource, if its limit is known.
            #[inline]
            pub const fn allows(self, limit: Limit, amount: u64) -> Option<bool> {
                self.lean().allows(limit.lean(), amount)
            }

            /// The target of this chip that has all its features: the one with the strongest suffix.
            #[inline]
            pub const fn fullest(self) -> Self {
                Self::from_row(self.lean().fullest())
            }

            /// Whether code for this target may use all that code for `other` may.
            #[inline]
            pub const fn implies(self, other: Self) -> bool {
                self.lean().implies(other.lean())
            }

            /// Every target that this one [implies](Self::implies), itself included.
            #[inline]
            pub const fn implied_targets(self) -> Targets {
                Targets(self.lean().implied_targets())
            }

            /// Whether PTX with this `.target` assembles for `-arch arch`.
            #[inline]
            pub const fn assembles_for(self, arch: Self) -> bool {
                self.lean().assembles_for(arch.lean())
            }

            /// Whether PTX with this `.target` can be compiled for the chip of `device`, under some
            /// suffix.
            #[inline]
            pub const fn ptx_runs_on(self, device: Self) -> bool {
                self.lean().ptx_runs_on(device.lean())
            }

            /// Whether NVIDIA promises that a cubin for this target runs on the chip of `device`.
            #[inline]
            pub const fn cubin_runs_on(self, device: Self) -> bool {
                self.lean().cubin_runs_on(device.lean())
            }
        }

        impl FromStr for Sm {
            type Err = SmError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, SmError> {
                Self::parse(text)
            }
        }

        impl TryFrom<(u32, u32)> for Sm {
            type Error = SmError;

            #[inline]
            fn try_from(capability: (u32, u32)) -> Result<Self, SmError> {
                Self::from_parts(capability.into())
            }
        }

        impl TryFrom<u32> for Sm {
            type Error = SmError;

            #[inline]
            fn try_from(number: u32) -> Result<Self, SmError> {
                Self::from_number(number)
            }
        }

        impl From<Sm> for SmName {
            #[inline]
            fn from(sm: Sm) -> Self {
                sm.parts()
            }
        }

        /// Why some text or compute capability is not an [`Sm`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SmError {
            /// It is not a name at all.
            Malformed(MalformedSm),
            /// It is well formed, but not in the tables. Such a target may still exist.
            Unknown(SmName),
        }

        impl fmt::Display for SmError {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match *self {
                    Self::Malformed(malformed) => malformed.fmt(f),
                    Self::Unknown(name) => logic::UnknownSm { tables: SMALL, name }.fmt(f),
                }
            }
        }

        impl ::core::error::Error for SmError {}
    };
}
