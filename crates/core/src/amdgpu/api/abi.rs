//! Address spaces, and how a compilation maps them.

#[doc(hidden)]
#[macro_export]
macro_rules! amdgpu_abi {
    () => {
        impl AddressSpace {
            /// The space that LLVM IR writes as `addrspace(number)`.
            #[inline]
            pub const fn from_number(number: u32) -> Option<Self> {
                $crate::amdgpu_typed!(Self, logic::AddressSpace::from_number(SMALL, number))
            }

            /// What it means in a builtin's signature when the language is OpenCL.
            #[inline]
            pub const fn in_opencl_builtin(self) -> Space {
                self.unless(self.lean().opencl())
            }

            /// What it means in a builtin's signature when the language is CUDA or HIP.
            #[inline]
            pub const fn in_cuda_builtin(self) -> Space {
                self.unless(self.lean().cuda())
            }

            #[inline]
            const fn unless(self, language: Option<logic::LanguageSpace<'_>>) -> Space {
                match language {
                    Some(space) => Space::Language(LanguageSpace::from_row(space)),
                    None => Space::Target(self),
                }
            }
        }

        /// The address space of a type in the source: clang's `LangAS`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Space {
            /// A language's own, such as OpenCL's `local`.
            Language(LanguageSpace),
            /// One given by number, with `__attribute__((address_space(N)))`.
            Target(AddressSpace),
        }

        impl Space {
            #[inline(always)]
            const fn lean(self) -> logic::Space<'static> {
                match self {
                    Self::Language(space) => logic::Space::Language(space.lean()),
                    Self::Target(space) => logic::Space::Target(space.lean()),
                }
            }

            /// The value of a null pointer: 0, or -1 for all ones.
            ///
            /// Two spaces that map to the same number may differ, as `opencl_local` and
            /// `cuda_shared` do.
            #[inline]
            pub const fn null_value(self) -> i64 {
                self.lean().null_value()
            }
        }

        /// How one compilation maps [`Space`]s to the target's, and how wide their pointers are.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct Abi {
            arch: Arch,
            is_default_private: bool,
            is_mesa: bool,
        }

        impl Abi {
            #[inline(always)]
            const fn lean(self) -> logic::Abi<'static> {
                let Self { arch, is_default_private, is_mesa } = self;
                logic::Abi { arch: arch.lean(), is_default_private, is_mesa }
            }

            /// For a language that has a generic address space, as all but OpenCL before 2.0 do.
            #[inline]
            pub const fn new(arch: Arch) -> Self {
                Self { arch, is_default_private: false, is_mesa: false }
            }

            /// For OpenCL without a generic address space, where the default space is the private one.
            #[inline]
            #[must_use]
            pub const fn with_private_default(self) -> Self {
                Self { is_default_private: true, ..self }
            }

            /// For the `mesa3d` operating system, where clang sizes a plain pointer as a private one.
            #[inline]
            #[must_use]
            pub const fn on_mesa(self) -> Self {
                Self { is_mesa: true, ..self }
            }

            /// The space that LLVM IR uses for `space`.
            #[inline]
            pub const fn address_space(self, space: Space) -> AddressSpace {
                AddressSpace::from_row(self.lean().address_space(space.lean()))
            }

            /// The bits of a pointer into `space` by `sizeof`. The data layout differs for some spaces.
            #[inline]
            pub const fn pointer_width(self, space: Space) -> u32 {
                self.lean().pointer_width(space.lean())
            }

            /// The alignment in bits of a pointer into `space`, which is its width.
            #[inline]
            pub const fn pointer_align(self, space: Space) -> u32 {
                self.pointer_width(space)
            }
        }
    };
}
