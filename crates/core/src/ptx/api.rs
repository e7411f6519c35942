//! The typed API of the instruction set.

#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_instruction_api {
    () => {
        /// Text that names no PTX instruction that the tables know.
        pub type UnknownInstruction = $crate::ptx::UnknownInstruction<'static>;

        /// The PTX instructions that some text names: one, or all that a partial name covers.
        #[derive(Clone, Copy, Debug)]
        pub struct Instruction($crate::ptx::Instruction<'static>);

        impl Instruction {
            /// Reads an instruction with or without its operands, a part of one such as
            /// `cvt.bf16.f32`, a special register, a directive, or an error of ptxas about a
            /// target or a version.
            #[inline]
            pub const fn parse(text: &str) -> Result<Self, UnknownInstruction> {
                match $crate::ptx::Instruction::parse(index::TABLES__WITH__INSTRUCTIONS, text) {
                    Ok(instruction) => Ok(Self(instruction)),
                    Err(unknown) => Err(unknown),
                }
            }

            /// Whether the text left out modifiers that an instruction must have.
            #[inline]
            pub const fn is_partial(&self) -> bool {
                self.0.whole().is_none()
            }

            /// The lowest PTX version at which `sm` has some of what it covers, if it ever does.
            #[inline]
            pub const fn min_ptx(&self, sm: Sm) -> Option<Ptx> {
                Ptx::from_optional(self.0.min_ptx(sm.lean()))
            }

            /// Whether `sm` has some of what it covers at exactly `ptx`.
            #[inline]
            pub const fn is_allowed(&self, sm: Sm, ptx: Ptx) -> bool {
                self.0.check(sm.lean(), Some(ptx.lean())).is_ok()
            }

            /// The targets that have some of what it covers, at some PTX version.
            #[inline]
            pub const fn targets(&self) -> Targets {
                Targets::from_bits(self.0.targets())
            }

            /// The rules that it falls under, or would with more modifiers or certain operands.
            #[inline]
            pub fn rules(&self) -> impl Iterator<Item = InstructionRule> + Clone + use<> {
                self.0.rules().map(InstructionRule::from_row)
            }
        }

        impl FromStr for Instruction {
            type Err = UnknownInstruction;

            #[inline]
            fn from_str(text: &str) -> Result<Self, UnknownInstruction> {
                Self::parse(text)
            }
        }
    };
}
