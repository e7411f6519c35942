//! Matrix instructions: MFMA, WMMA, and the sparse forms of both.

use core::fmt;

use super::{Builtin, Intrinsic, SCHEMA, Support, Target};

crate::table! {
    /// One form of a matrix instruction, which computes D = A × B + C. It prints as its mnemonic.
    pub struct Mma: Keyed("matrix form").part("matrix") in SCHEMA {
        /// The builtin that compiles to it.
        pub builtin: One<row Builtin> = Exact + key,
        /// Its name in assembly.
        pub mnemonic: One<str> = Exact + key,
        /// The type of A's elements.
        pub a: One<row MmaType> = Exact + key,
        /// The type of B's elements.
        pub b: One<row MmaType> = Exact + key,
        /// The wave size that it is for.
        pub wave_size: One<u32> = Exact + key,
        /// The intrinsic that the builtin calls.
        pub intrinsic: One<row Intrinsic> = Exact,
        /// The rows of A and D.
        pub m: One<u16> = Exact,
        /// The columns of B and D.
        pub n: One<u16> = Exact,
        /// The columns of A and the rows of B. A sparse A stores half of them.
        pub k: One<u16> = Exact,
        /// How many products of that shape it computes at once.
        pub blocks: One<u16> = Exact,
        /// The type of C's elements.
        pub accumulator: One<row MmaType> = Exact,
        /// The type of D's elements, which is nearly always that of C's.
        pub result: One<row MmaType> = Exact,
        /// How many 32-bit registers of each lane hold A, B and C.
        registers: List<u16> = Exact,
        /// Whether A is sparse.
        pub is_sparse: One<bool> = Exact,
        /// For a block-scaled form, how many elements along K share a scale.
        pub scale_block: Option<u16> = Exact,
        /// What a target needs for it.
        pub requirement: One<Requirement> = Allows,
    }
}

crate::table! {
    /// The type of a matrix's elements. Small floats have the names that ml_dtypes gives them.
    pub struct MmaType: Enum("matrix element type") in SCHEMA {}
}

crate::table! {
    /// One meaning of `fp8` and `bf8` in the names of builtins and instructions.
    pub struct Fp8Encoding: Enum("FP8 encoding") in SCHEMA {
        /// The format that `fp8` means.
        pub fp8: One<row MmaType> = Exact,
        /// The format that `bf8` means.
        pub bf8: One<row MmaType> = Exact,
    }
}

impl fmt::Display for Mma<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.mnemonic())
    }
}

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// Whether `form` compiles for it, at its wave size.
    #[inline]
    pub const fn mma_support(self, form: Mma<'t>) -> Support {
        match self.support(form.requirement(), None) {
            Support::No if !self.processor.is_measured() => Support::Unknown,
            support => support,
        }
    }

    /// Every form that it is known to have, at its wave size.
    #[inline]
    pub fn mma_forms(self) -> impl Iterator<Item = Mma<'t>> + Clone {
        Mma::all(self.processor.tables()).filter(move |form| self.meets(form.requirement()))
    }
}
