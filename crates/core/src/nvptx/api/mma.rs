//! The typed API of matrix instructions.

#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_mma_api {
    () => {
        impl Mma {
            /// The form with this [name](Self::name).
            #[inline]
            pub fn from_name(name: &str) -> Option<Self> {
                Self::all().find(|form| form.name() == name)
            }

            /// M, N and K.
            #[inline]
            pub const fn shape(self) -> [u16; 3] {
                [self.m(), self.n(), self.k()]
            }

            /// The types of A and of B.
            #[inline]
            pub const fn inputs(self) -> [MmaType; 2] {
                [self.a_type(), self.b_type()]
            }

            /// How many registers of each thread hold A, B and D. `wgmma` takes B from shared memory.
            #[inline]
            pub const fn registers(self) -> [u8; 3] {
                let counts = self.lean().registers();
                [counts.get(0) as u8, counts.get(1) as u8, counts.get(2) as u8]
            }

            /// For a block-scaled form, the length of the scale vector and its type.
            #[inline]
            pub const fn scale(self) -> Option<(u8, MmaType)> {
                match (self.scale_vector(), self.scale_type()) {
                    (Some(length), Some(element)) => Some((length, element)),
                    _ => None,
                }
            }
        }

        impl Sm {
            /// Every form of `mma.sync`, `wmma` and `wgmma` that this target has.
            #[inline]
            pub fn matrix_forms(self) -> impl Iterator<Item = Mma> + Clone {
                let sm = logic::Sm::at(index::TABLES__WITH__MMA, self.index());
                sm.matrix_forms().map(Mma::from_row)
            }

            /// Every form of `mma.sync` that this target has.
            #[inline]
            pub fn mma_forms(self) -> impl Iterator<Item = Mma> + Clone {
                self.matrix_forms().take_while(|form| form.opcode() == MmaOpcode::Mma)
            }
        }

        impl fmt::Display for Mma {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for Mma {
            type Err = logic::UnknownMma;

            #[inline]
            fn from_str(name: &str) -> Result<Self, logic::UnknownMma> {
                Self::from_name(name.trim_ascii()).ok_or(logic::UnknownMma::new(name))
            }
        }

        pub use logic::{MmaLayout, MmaOpcode, UnknownMma};

        $crate::serde_as_text!(Mma);
    };
}
