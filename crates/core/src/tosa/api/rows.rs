//! Lookups on operators, arguments, levels and enumerations.

#[doc(hidden)]
#[macro_export]
macro_rules! tosa_rows_api {
    () => {
        $crate::tosa_shown_by_row!(Argument, Form, LevelRule, Signature);
        $crate::tosa_from_condition!(Extension, Profile, Version);

        impl Op {
            #[inline(always)]
            const fn with_arguments(self) -> $crate::tosa::Op<'static> {
                $crate::tosa::Op::at(WITH_ARGUMENTS, self.index())
            }

            /// The argument with this name, in any letter case.
            #[inline]
            pub const fn argument(self, name: &str) -> Option<Argument> {
                match self.with_arguments().argument(name) {
                    Some(row) => Some(Argument::from_row(row)),
                    None => None,
                }
            }

            /// The arguments whose types a signature lists, in that order.
            #[inline]
            pub fn signature_arguments(self) -> impl Iterator<Item = Argument> + Clone {
                self.with_arguments().signature_arguments().map(Argument::from_row)
            }

            /// All its signatures, whatever they need.
            #[inline]
            pub fn signatures(self) -> impl ExactSizeIterator<Item = Signature> + Clone {
                self.lean().signatures().iter().map(Signature::from_row)
            }

            #[inline(always)]
            const fn key(self, types: &[Type]) -> $crate::tosa::Key<'static> {
                $crate::tosa_key!(const { $crate::tosa::Layout::of(SMALL).0 }, self.lean(), types)
            }

            /// The signature with these types, if some target allows them.
            #[inline]
            pub const fn signature(self, types: &[Type]) -> Option<Signature> {
                match self.key(types).signature() {
                    Some(row) => Some(Signature::from_row(row)),
                    None => None,
                }
            }

            /// What a target needs for these types, or `None` if no target allows them.
            #[inline]
            pub const fn requirement(self, types: &[Type]) -> Option<Requirement> {
                match self.signature(types) {
                    Some(signature) => Some(signature.requirement()),
                    None => None,
                }
            }
        }

        impl Argument {
            /// The ranks that it may have at `level`, if the specification says.
            #[inline]
            pub const fn ranks(self, level: Level) -> Option<::core::ops::RangeInclusive<u64>> {
                self.lean().ranks(level.lean())
            }
        }

        impl Signature {
            #[inline(always)]
            const fn with_arguments(self) -> $crate::tosa::Signature<'static> {
                $crate::tosa::Signature::at(WITH_ARGUMENTS, self.index())
            }

            /// The only ways to use it. Most signatures hold in every form, and list none.
            #[inline]
            pub fn forms(self) -> impl Iterator<Item = Form> + Clone {
                self.with_arguments().forms().map(Form::from_row)
            }

            /// What a target needs for it when its lists [hold scales](Argument::has_scale) of
            /// this type, or hold none. There is no answer if no target allows that.
            #[inline]
            pub const fn requirement_with_scale(self, scale: Option<Type>) -> Option<Requirement> {
                let scale = if let Some(scale) = scale { Some(scale.lean()) } else { None };
                self.with_arguments().requirement_with_scale(scale)
            }
        }

        impl Level {
            /// The largest value that this level allows for `limit`.
            #[inline]
            pub const fn limit(self, limit: Limit) -> u64 {
                self.lean().limit(limit.lean())
            }
        }

        /// The level of a target that names none.
        impl Default for Level {
            #[inline]
            fn default() -> Self {
                const { Self::from_row($crate::tosa::Level::default_of(SMALL)) }
            }
        }

        impl Enum {
            /// This enumeration's values.
            #[inline]
            pub fn values(self) -> impl ExactSizeIterator<Item = EnumValue> + Clone {
                self.lean().values().iter().map(EnumValue::from_row)
            }

            /// The value with this short name, such as `DOUBLE_ROUND`, in any letter case.
            #[inline]
            pub const fn value(self, name: &str) -> Option<EnumValue> {
                match self.lean().value(name) {
                    Some(row) => Some(EnumValue::from_row(row)),
                    None => None,
                }
            }
        }

        impl EnumValue {
            /// The name without that of the enumeration.
            #[inline]
            pub const fn short_name(self) -> &'static str {
                self.lean().short_name()
            }
        }
    };
}
