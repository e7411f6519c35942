//! What only some targets compile: builtins, intrinsics and matrix instructions.

#[doc(hidden)]
#[macro_export]
macro_rules! amdgpu_gated {
    () => {
        /// Why a call of a builtin is not known to compile.
        pub type Unsupported = logic::Unsupported<Builtin, Processor, Features>;
        /// What a target lacks for one way to meet a [`Requirement`].
        pub type Missing = $crate::Missing<'static, { index::CONDITION_WORDS }>;
        /// What a target lacks for each way to meet a [`Requirement`].
        pub type Ways = $crate::Ways<'static, { index::CONDITION_WORDS }>;
        /// Why an intrinsic or a matrix instruction is not known to compile.
        pub type Unmet = logic::Unmet<'static, { index::CONDITION_WORDS }>;

        $crate::amdgpu_gated!(
            Intrinsic,
            supports_intrinsic,
            check_intrinsic,
            missing_intrinsic,
            |target, item| { target.intrinsic_support(item, "") }
        );
        $crate::amdgpu_gated!(Mma, supports_mma, check_mma, missing_mma, |target, item| {
            target.mma_support(item)
        });

        impl Target {
            /// Whether a call of `builtin` is known to compile to an object.
            #[inline]
            pub const fn supports(self, builtin: Builtin) -> bool {
                // The rare case stays out of line, so that the common one is a test of one bit.
                match self.machine {
                    Some(_) => self.lean().supports(builtin.lean()),
                    None => self.meets(builtin.requirement()),
                }
            }

            /// As [`Self::supports`], and says why not, or that the tables cannot tell.
            #[inline]
            pub const fn check(self, builtin: Builtin) -> Result<(), Unsupported> {
                let processor = self.processor;
                Err(match self.lean().check(builtin.lean()) {
                    Ok(()) => return Ok(()),
                    Err(logic::Unsupported::Lacks { missing, .. }) => {
                        Unsupported::Lacks { builtin, missing: Features::from_words(&missing.0) }
                    }
                    Err(logic::Unsupported::Refused { .. }) => {
                        Unsupported::Refused { builtin, processor }
                    }
                    Err(logic::Unsupported::Unknown { .. }) => {
                        Unsupported::Unknown { builtin, processor }
                    }
                })
            }

            /// For each way to have `builtin`, what it lacks.
            #[inline]
            pub const fn missing_builtin(self, builtin: Builtin) -> Ways {
                self.lean().missing(builtin.requirement())
            }

            /// Whether clang's `__has_builtin` is known to be true. Only the front end answers that,
            /// and the back end may still abort on a call, so ask [`Self::supports`] before making one.
            #[inline]
            pub const fn passes_has_builtin(self, builtin: Builtin) -> bool {
                self.lean().passes_has_builtin(builtin.lean())
            }

            /// Whether llc makes an object of a call of `intrinsic` with this suffix of types, or
            /// with any if it is empty.
            #[inline]
            pub const fn intrinsic_support(self, intrinsic: Intrinsic, suffix: &str) -> Support {
                self.lean().intrinsic_support(intrinsic.lean(), suffix)
            }

            /// Whether it is known to meet `requirement`.
            #[inline]
            pub const fn meets(self, requirement: Requirement) -> bool {
                self.lean().meets(requirement)
            }

            /// For each way to have `item`, what it lacks. There is none if it lacks nothing.
            #[inline]
            pub fn missing(self, item: impl Gated) -> Ways {
                self.lean().missing(item.requirement())
            }

            /// Every form of matrix instruction that it is known to have, at its wave size.
            #[inline]
            pub fn mma_forms(self) -> impl Iterator<Item = Mma> + Clone {
                Mma::all().filter(move |form| self.meets(form.requirement()))
            }
        }

        impl Processor {
            /// As [`Target::supports`], with its default features.
            #[inline]
            pub const fn supports(self, builtin: Builtin) -> bool {
                builtin.lean().compiles_for(self.lean())
            }

            /// As [`Target::check`], with its default features.
            #[inline]
            pub const fn check(self, builtin: Builtin) -> Result<(), Unsupported> {
                Target::new(self).check(builtin)
            }

            /// As [`Target::meets`], with its default features.
            #[inline]
            pub const fn meets(self, requirement: Requirement) -> bool {
                Target::new(self).meets(requirement)
            }

            /// As [`Target::missing`], with its default features.
            #[inline]
            pub fn missing(self, item: impl Gated) -> Ways {
                Target::new(self).missing(item)
            }

            /// As [`Target::mma_forms`], at its default wave size.
            #[inline]
            pub fn mma_forms(self) -> impl Iterator<Item = Mma> + Clone {
                Target::new(self).mma_forms()
            }
        }

        impl Processors {
            /// The processors that are known to meet `requirement` with their default features.
            #[inline]
            pub const fn meeting(requirement: Requirement) -> Self {
                let mut set = Self::EMPTY;
                let mut rest = Processor::ALL;
                while let [processor, later @ ..] = rest {
                    if processor.meets(requirement) {
                        set = set.with(*processor);
                    }
                    rest = later;
                }
                set
            }
        }

        impl From<Builtin> for logic::Builtin<'static> {
            #[inline]
            fn from(builtin: Builtin) -> Self {
                builtin.lean()
            }
        }

        impl Intrinsic {
            /// The intrinsic that `text` names, such as a line of IR or an error message, and the
            /// suffix of types that follows its name.
            #[inline]
            pub const fn find_in(text: &str) -> Option<(Self, &str)> {
                match logic::Intrinsic::find_in(index::TABLES__WITH__INTRINSICS, text) {
                    Some((row, suffix)) => Some((Self::from_row(row), suffix)),
                    None => None,
                }
            }
        }

        impl fmt::Display for IntrinsicForm {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.lean(), f)
            }
        }

        impl Mma {
            /// M, N and K.
            #[inline]
            pub const fn shape(self) -> [u16; 3] {
                [self.m(), self.n(), self.k()]
            }

            /// The types of A and of B.
            #[inline]
            pub const fn inputs(self) -> [MmaType; 2] {
                [self.a(), self.b()]
            }

            /// How many 32-bit registers of each lane hold A, B and C.
            #[inline]
            pub const fn registers(self) -> [u16; 3] {
                let registers = self.lean().registers();
                [registers.get(0), registers.get(1), registers.get(2)]
            }
        }

        impl fmt::Display for Mma {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.mnemonic())
            }
        }
    };
    // A `const fn` cannot be generic over tables, so each has its own three questions.
    ($type:ident, $supports:ident, $check:ident, $missing:ident, |$target:ident, $item:ident| $support:block) => {
        impl Target {
            /// Whether some form of `item` is known to compile to an object.
            #[inline]
            pub const fn $supports(self, item: $type) -> bool {
                self.meets(item.requirement())
            }

            /// The same, and says why not, or that the tables cannot tell.
            #[inline]
            pub const fn $check(self, item: $type) -> Result<(), Unmet> {
                let $target = self.lean();
                let $item = item.lean();
                $target.judge($support, item.requirement())
            }

            /// For each way to have `item`, what it lacks.
            #[inline]
            pub const fn $missing(self, item: $type) -> Ways {
                self.lean().missing(item.requirement())
            }
        }
    };
}
