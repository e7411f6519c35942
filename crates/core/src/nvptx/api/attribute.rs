//! The typed API of NVVM attributes.

#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_attribute_api {
    () => {
        impl Attribute {
            /// Reads a value. An empty string is no value, as in LLVM.
            #[inline]
            pub fn parse_value(self, text: &str) -> Result<Value, ValueError> {
                self.syntax().parse(text)
            }

            /// The attribute that MLIR spells so.
            #[inline]
            pub const fn from_mlir_name(name: &str) -> Option<Self> {
                match logic::MlirName::find(SMALL, name) {
                    Some(name) => Some(Self::from_row(name.attribute())),
                    None => None,
                }
            }

            /// The attribute that a key of `nvvm.annotations` sets, and which dimension of it.
            #[inline]
            pub const fn from_legacy_key(key: &str) -> Option<(Self, usize)> {
                match logic::LegacyKey::find(SMALL, key) {
                    Some(key) => Some((Self::from_row(key.attribute()), key.dimension())),
                    None => None,
                }
            }

            /// The entries of `nvvm.annotations` that give the attribute this value. A parameter's
            /// flag has none of this form: its key lists the parameters, counted from 1.
            #[inline]
            pub fn to_legacy(
                self,
                value: Value,
            ) -> impl Iterator<Item = (&'static str, u32)> + Clone {
                self.lean().to_legacy(value)
            }
        }

        impl AttributeGroup {
            /// The attributes in the group.
            #[inline]
            pub fn members(self) -> impl Iterator<Item = Attribute> + Clone {
                Attribute::ALL.iter().copied().filter(move |member| member.group() == Some(self))
            }
        }

        /// The attributes that a function's numeric entries of `nvvm.annotations` become, as LLVM
        /// upgrades them. Other keys, such as `kernel`, are passed over.
        #[inline]
        pub fn upgrade_annotations(
            entries: &[(&str, u32)],
        ) -> impl Iterator<Item = (Attribute, Value)> {
            logic::Attribute::upgrade(SMALL, entries).map(|(row, value)| (row.into(), value))
        }

        impl Sm {
            /// Checks the attributes of one function, call or parameter, each a name and a value. An
            /// empty value is none. Names that are neither NVVM's nor close to them are passed over,
            /// and without `ptx` any version may be used. A finding's rows convert with `into`.
            #[inline]
            pub fn check_attributes<'a>(
                self,
                ptx: Option<Ptx>,
                place: Place,
                given: &'a [(&'a str, &'a str)],
            ) -> impl Iterator<Item = Finding<'a>> {
                self.lean().check_attributes(ptx.map(Ptx::lean), place, given)
            }
        }
    };
}
