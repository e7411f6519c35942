//! Processors and products.

#[doc(hidden)]
#[macro_export]
macro_rules! amdgpu_processor {
    () => {
        /// Text that names no processor of the tables. It tells a future name from a malformed one.
        pub type UnknownProcessor = logic::UnknownProcessor<'static>;

        $crate::set! {
            /// A set of processors.
            pub struct Processors(Processor);
        }

        impl Processor {
            /// The processor with this name, around which white space means nothing.
            #[inline]
            pub const fn parse(name: &str) -> Result<Self, UnknownProcessor> {
                match logic::Processor::parse(SMALL, name.trim_ascii()) {
                    Ok(row) => Ok(Self::from_row(row)),
                    Err(unknown) => Err(unknown),
                }
            }

            /// The chip that the kernel driver reports as `gfx_target_version`: 90010 is `gfx90a`.
            #[inline]
            pub const fn from_driver_number(number: u32) -> Option<Self> {
                $crate::amdgpu_typed!(Self, logic::Processor::from_driver_number(SMALL, number))
            }

            /// The chip of this version. It is never a generic target, though those have versions.
            #[inline]
            pub const fn from_isa_version(version: IsaVersion) -> Option<Self> {
                $crate::amdgpu_typed!(Self, logic::Processor::from_isa_version(SMALL, version))
            }

            /// The processor with this `EF_AMDGPU_MACH` value, the low byte of `e_flags`.
            #[inline]
            pub const fn from_elf_mach(mach: u8) -> Option<Self> {
                $crate::amdgpu_typed!(Self, logic::Processor::from_elf_mach(SMALL, mach))
            }

            /// Its ISA version. A generic target has that of its least member, and r600 has none.
            #[inline]
            pub const fn isa_version(self) -> Option<IsaVersion> {
                self.lean().version()
            }

            /// The features that it has unless told otherwise, its default wave size among them.
            #[inline]
            pub const fn features(self) -> Features {
                Features::from_words(self.lean().feature_words().as_slice())
            }

            /// Whether a target ID may turn `mode` on or off.
            #[inline]
            pub const fn can_select(self, mode: Mode) -> bool {
                self.lean().can_select(mode)
            }

            /// Whether it stands for several chips, as `gfx11-generic` does.
            #[inline]
            pub const fn is_generic(self) -> bool {
                self.lean().is_generic()
            }

            /// The chips that this generic target covers.
            #[inline]
            pub fn members(self) -> impl Iterator<Item = Self> + Clone {
                self.lean().members().map(Self::from_row)
            }

            /// Whether the clang that the tables come from accepts its name.
            #[inline]
            pub const fn is_known_to_clang(self) -> bool {
                self.source().is_none()
            }

            /// The products that have this chip.
            #[inline]
            pub fn products(self) -> impl Iterator<Item = Product> + Clone {
                Product::all().filter(move |product| product.processor() == self)
            }
        }

        impl FromStr for Processor {
            type Err = UnknownProcessor;

            #[inline]
            fn from_str(name: &str) -> Result<Self, UnknownProcessor> {
                Self::parse(name)
            }
        }

        impl From<Processor> for logic::Processor<'static> {
            #[inline]
            fn from(processor: Processor) -> Self {
                processor.lean()
            }
        }

        impl Product {
            /// The product with this name, as `rocminfo` prints it or as people shorten it.
            ///
            /// Spaces, punctuation, letter case and brand words mean nothing, so `RX 5700XT` is
            /// `AMD Radeon RX 5700 XT`. The rest must match whole.
            #[inline]
            pub const fn from_name(name: &str) -> Option<Self> {
                let row = logic::Product::find(index::TABLES__WITH__PRODUCTS, name);
                $crate::amdgpu_typed!(Self, row)
            }
        }

        impl FromStr for Product {
            type Err = TargetIdError;

            #[inline]
            fn from_str(name: &str) -> Result<Self, TargetIdError> {
                let unknown = || TargetIdError::UnknownProduct($crate::text::Excerpt::new(name));
                Self::from_name(name).ok_or_else(unknown)
            }
        }

        impl fmt::Display for Product {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        $crate::serde_as_text!(Product);
    };
}
