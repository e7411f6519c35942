//! Inline assembly: constraints, register names and clobbers.

#[doc(hidden)]
#[macro_export]
macro_rules! amdgpu_assembly {
    () => {
        pub use $crate::amdgpu::Registers;

        /// Checks that one operand's constraint, such as `v`, `{v[0:3]}` or `=&s`, compiles for some
        /// processor. [`Processor::constraint`] checks it for one.
        #[inline]
        pub const fn constraint(text: &str) -> Result<Constraint<'_>, ConstraintError> {
            Constraint::checked(SMALL, text, None)
        }

        /// Reads a constraint as clang's front end does, which takes registers that do not exist.
        #[inline]
        pub const fn constraint_syntax(text: &str) -> Result<Constraint<'_>, ConstraintError> {
            Constraint::parse(SMALL, text)
        }

        impl Processor {
            /// Checks that one operand's constraint compiles for this processor.
            #[inline]
            pub const fn constraint(self, text: &str) -> Result<Constraint<'_>, ConstraintError> {
                Constraint::checked(SMALL, text, Some(self.lean()))
            }
        }

        /// A register that a clobber list may name. `Display` gives its name.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct Register(logic::Register<'static>);

        impl Register {
            /// Every register, in clang's order.
            #[inline]
            pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
                let at = |index| {
                    logic::Register::at(SMALL, index as u64).expect("it is below the count")
                };
                (0..logic::Register::count(SMALL)).map(at).map(Self)
            }

            /// The register with exactly this name, such as `v0` or `vcc_lo`.
            #[inline]
            pub const fn from_name(name: &str) -> Option<Self> {
                let Some(register) = logic::Register::find(SMALL, name) else { return None };
                Some(Self(register))
            }

            /// Its position in [`Self::all`], which a clobber list may give in place of its name.
            #[inline]
            pub const fn index(self) -> usize {
                self.0.index()
            }
        }

        impl fmt::Display for Register {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }

        impl fmt::Debug for Register {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.0, f)
            }
        }

        /// An entry of a clobber list. `Display` gives its plain name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Clobber {
            /// A register.
            Register(Register),
            /// `memory`
            Memory,
            /// `cc`: the condition codes.
            Flags,
            /// `unwind`
            Unwind,
        }

        impl Clobber {
            /// Reads an entry as clang does: a register's name or index may follow a `%` or `#`.
            #[inline]
            pub const fn from_name(name: &str) -> Option<Self> {
                let Some(clobber) = logic::Clobber::find(SMALL, name) else { return None };
                Some(match clobber {
                    logic::Clobber::Register(register) => Self::Register(Register(register)),
                    logic::Clobber::Memory => Self::Memory,
                    logic::Clobber::Flags => Self::Flags,
                    logic::Clobber::Unwind => Self::Unwind,
                })
            }
        }

        impl fmt::Display for Clobber {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let row = match *self {
                    Self::Register(register) => logic::Clobber::Register(register.0),
                    Self::Memory => logic::Clobber::Memory,
                    Self::Flags => logic::Clobber::Flags,
                    Self::Unwind => logic::Clobber::Unwind,
                };
                fmt::Display::fmt(&row, f)
            }
        }
    };
}
