//! What an architecture fixes: data layout, calling conventions and address spaces.

use super::{Index, SCHEMA};
use crate::Tables;

crate::table! {
    /// An architecture: the first part of a triple.
    pub struct Arch: Enum("architecture").section("arches") in SCHEMA {
        /// Whether its processors have target IDs.
        pub has_target_ids: One<bool> = Exact,
        /// Its name in the triples of later LLVM releases, which a sub-architecture may follow.
        subarch_stem: Option<str> = Known,
        /// LLVM's data layout string.
        pub data_layout: One<str> = Exact + in_spec,
        /// The bits of the widest pointer that C has.
        pub max_pointer_width: One<u32> = Exact,
        /// Whether the default address space is the private one in every language.
        private_default: One<bool> = Exact + in_spec,
        /// The calling conventions that clang takes without a warning, as `clang::CallingConv`
        /// names them less `CC_`.
        pub calling_conventions: List<str> = Exact + in_spec,
        /// What `va_list` is, as `BuiltinVaListKind` names it less `BuiltinVaList`.
        pub va_list_kind: One<str> = Exact,
        /// Where constants such as string literals are put.
        pub constant_space: One<row AddressSpace> = Exact + in_spec,
        /// The space that a pointer to a vtable points into.
        pub vtable_pointer_space: One<row AddressSpace> = Exact,
        /// Whether it has `_BitInt`.
        pub has_bit_int: One<bool> = Exact,
        /// Whether `__fp16` is converted by intrinsics, and not by `fpext` and `fptrunc`.
        pub uses_fp16_conversion_intrinsics: One<bool> = Exact,
        /// The macros that all its targets define as 1.
        macros: List<str> = Exact,
        /// For OpenMP offloading, the bytes of a slot in shared memory.
        slot_size: One<u32> = Exact,
        /// For OpenMP offloading, the most teams.
        max_teams: One<u32> = Ceiling,
        /// For OpenMP offloading, the teams when nothing says how many.
        default_teams: One<u32> = Exact,
        /// For OpenMP offloading, the bytes of shared memory that the runtime reserves.
        simple_buffer_size: One<u32> = Exact,
        /// For OpenMP offloading, the most threads in a workgroup.
        max_workgroup_size: One<u32> = Ceiling,
        /// For OpenMP offloading, the threads in a workgroup when nothing says how many.
        default_workgroup_size: One<u32> = Exact,
    }
}

crate::table! {
    /// One of LLVM's numbered address spaces.
    pub struct AddressSpace: Enum("address space").section("addressSpaces") in SCHEMA {
        /// Its number in LLVM IR.
        pub number: One<u32> = Exact,
        /// The width of its pointers, where that is less than the architecture's.
        pointer_bits: Option<u32> = Exact + in_spec,
        /// The value of a null pointer.
        null_value: One<i64> = Exact,
        /// Its number in DWARF, if debug information names it.
        pub dwarf_number: Option<u32> = Exact,
        /// The language space that it means in a builtin's signature under OpenCL.
        opencl: Option<row LanguageSpace> = Exact + in_spec,
        /// The same under CUDA and HIP.
        cuda: Option<row LanguageSpace> = Exact + in_spec,
    }
}

crate::table! {
    /// A source language's address space.
    pub struct LanguageSpace: Enum("language space").section("languageSpaces") in SCHEMA {
        /// The address space that it maps to.
        space: One<row AddressSpace> = Exact + in_spec,
        /// What it maps to where the default space is the private one, if that differs.
        if_private_default: Option<row AddressSpace> = Exact + in_spec,
        /// The value of a null pointer.
        null_value: One<i64> = Exact,
    }
}

crate::table! {
    /// One of OpenCL's opaque types. `default` stands for all others.
    pub struct OpenclType: Enum("OpenCL type") in SCHEMA {
        /// The space in which its objects live.
        pub space: One<row LanguageSpace> = Exact,
    }
}

/// The limits and defaults of OpenMP offloading: LLVM's `omp::GV`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GridValues {
    /// The bytes of a slot in shared memory.
    pub slot_size: u32,
    /// The wave size.
    pub warp_size: u32,
    /// The most teams.
    pub max_teams: u32,
    /// The teams when nothing says how many.
    pub default_teams: u32,
    /// The bytes of shared memory that the runtime reserves.
    pub simple_buffer_size: u32,
    /// The most threads in a workgroup.
    pub max_workgroup_size: u32,
    /// The threads in a workgroup when nothing says how many.
    pub default_workgroup_size: u32,
}

impl Arch<'_> {
    #[inline]
    pub(super) const fn grid_values(self, warp_size: u32) -> GridValues {
        GridValues {
            slot_size: self.slot_size(),
            warp_size,
            max_teams: self.max_teams(),
            default_teams: self.default_teams(),
            simple_buffer_size: self.simple_buffer_size(),
            max_workgroup_size: self.max_workgroup_size(),
            default_workgroup_size: self.default_workgroup_size(),
        }
    }
}

impl<'t> AddressSpace<'t> {
    /// The space that LLVM IR writes as `addrspace(number)`.
    #[inline]
    pub const fn from_number(tables: Tables<'t>, number: u32) -> Option<Self> {
        let mut index = 0;
        while index < Self::count(tables) {
            if Self::at(tables, index).number() == number {
                return Some(Self::at(tables, index));
            }
            index += 1;
        }
        None
    }
}

/// The address space of a type in the source: clang's `LangAS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space<'t> {
    /// A language's own, such as OpenCL's `local`.
    Language(LanguageSpace<'t>),
    /// One given by number.
    Target(AddressSpace<'t>),
}

impl Space<'_> {
    /// The value of a null pointer: 0, or -1 for all ones.
    #[inline]
    pub const fn null_value(self) -> i64 {
        match self {
            Self::Language(space) => space.null_value(),
            Self::Target(space) => space.null_value(),
        }
    }
}

/// How one compilation maps [`Space`]s to the target's, and how wide their pointers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abi<'t> {
    /// The architecture.
    pub arch: Arch<'t>,
    /// Whether the language is OpenCL without a generic address space.
    pub is_default_private: bool,
    /// Whether the operating system is `mesa3d`.
    pub is_mesa: bool,
}

impl<'t> Abi<'t> {
    /// The space that LLVM IR uses for `space`.
    #[inline(always)]
    pub const fn address_space(self, space: Space<'t>) -> AddressSpace<'t> {
        match space {
            Space::Language(space) => match space.if_private_default() {
                Some(other) if self.is_default_private || self.arch.private_default() => other,
                _ => space.space(),
            },
            Space::Target(space) => space,
        }
    }

    /// The bits of a pointer into `space` by `sizeof`.
    #[inline(always)]
    pub const fn pointer_width(self, space: Space<'t>) -> u32 {
        // clang sizes a plain pointer from the triple, before it knows the language.
        let plain = Index::of(self.arch.tables()).default_space();
        let abi = match space {
            Space::Language(space) if space.index() == plain.index() => {
                Self { is_default_private: self.is_mesa, ..self }
            }
            _ => self,
        };
        match (abi.address_space(space).pointer_bits(), self.arch.max_pointer_width()) {
            (Some(bits), widest) if bits < widest => bits,
            (_, widest) => widest,
        }
    }
}
