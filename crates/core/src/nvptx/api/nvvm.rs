//! The typed API of intrinsics and builtins.

#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_nvvm_api {
    () => {
        pub use logic::Blame;

        /// Why a call is not known to work.
        pub type CallError = logic::CallError<'static>;

        /// Text that names no known intrinsic or builtin.
        pub type CalleeError = logic::CalleeError<'static>;

        /// Something that a compiler's user calls by name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Callee {
            /// An intrinsic, in any of its forms.
            Intrinsic(Intrinsic),
            /// One form of an intrinsic.
            Form(IntrinsicForm),
            /// A builtin.
            Builtin(Builtin),
        }

        impl Callee {
            /// Reads an intrinsic's name, with or without its suffix, or a builtin's. It may stand
            /// in other text, such as an error message or a line of code.
            #[inline]
            pub const fn parse(text: &str) -> Result<Self, CalleeError> {
                match logic::Callee::parse(index::TABLES__WITH__NVVM, text) {
                    Ok(logic::Callee::Intrinsic(row)) => {
                        Ok(Self::Intrinsic(Intrinsic::from_row(row)))
                    }
                    Ok(logic::Callee::Form(row)) => Ok(Self::Form(IntrinsicForm::from_row(row))),
                    Ok(logic::Callee::Builtin(row)) => Ok(Self::Builtin(Builtin::from_row(row))),
                    Err(error) => Err(error),
                }
            }

            #[inline]
            const fn lean(self) -> logic::Callee<'static> {
                match self {
                    Self::Intrinsic(intrinsic) => logic::Callee::Intrinsic(intrinsic.lean()),
                    Self::Form(form) => logic::Callee::Form(form.lean()),
                    Self::Builtin(builtin) => logic::Callee::Builtin(builtin.lean()),
                }
            }

            /// What a target and its PTX version must be. Unlike [`Sm::check_call`], it does not
            /// tell which of them the compiler knows.
            #[inline]
            pub const fn requirement(self) -> Requirement {
                self.lean().requirement()
            }

            /// The forms that this name leaves open. An overload leaves only the flags.
            #[inline]
            pub fn forms(self) -> impl Iterator<Item = IntrinsicForm> + Clone {
                self.lean().forms().map(IntrinsicForm::from_row)
            }
        }

        impl Sm {
            /// The lowest PTX version at which some form of `callee` works on this target. It is
            /// an error if there is none, if `ptx` will not do, or if the tables cannot tell.
            #[inline]
            pub const fn check_call(
                self,
                callee: Callee,
                ptx: Option<Ptx>,
            ) -> Result<Ptx, CallError> {
                match callee.lean().check(self.lean(), Ptx::optional(ptx)) {
                    Ok(lowest) => Ok(Ptx::from_row(lowest)),
                    Err(error) => Err(error),
                }
            }

            /// Whether some form of `callee` is known to work on this target, at some PTX version.
            #[inline]
            pub const fn supports_call(self, callee: Callee) -> bool {
                self.check_call(callee, None).is_ok()
            }

            /// For each way to have `callee`, what this target lacks.
            #[inline]
            pub const fn missing_call(self, callee: Callee) -> Ways {
                self.lean().missing(callee.requirement())
            }
        }

        impl Gated for Callee {
            #[inline]
            fn requirement(self) -> Requirement {
                self.requirement()
            }
        }

        impl FromStr for Callee {
            type Err = CalleeError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, CalleeError> {
                Self::parse(text)
            }
        }

        impl fmt::Display for Callee {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.lean(), f)
            }
        }

        impl fmt::Display for IntrinsicForm {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.lean(), f)
            }
        }
    };
}
