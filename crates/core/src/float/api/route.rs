//! Formats, runtimes, steps, and the two answers: a route, or why there is none.

#[doc(hidden)]
#[macro_export]
macro_rules! float_route_api {
    () => {
        impl Format {
            /// Its shape, which decides its values.
            #[inline]
            pub const fn layout(self) -> Layout {
                self.lean().layout()
            }

            /// Whether every value of `other` is a value of this format.
            #[inline]
            pub const fn holds(self, other: Self) -> bool {
                self.lean().holds(other.lean())
            }
        }

        impl Runtime {
            /// The conversion that some release of it exports under this symbol.
            #[inline]
            pub fn routine(self, symbol: &str) -> Option<Step> {
                self.lean().routine(symbol).map(Step::from_row)
            }

            /// Whether one release exports the conversion `symbol`. `None` means that its list
            /// does not tell, because that release is older or newer.
            #[inline]
            pub fn exports(self, symbol: &str, version: Version) -> Option<bool> {
                self.lean().exports(symbol, version)
            }

            /// Each runtime of which some release exports `symbol`, with that routine.
            #[inline]
            pub fn having(symbol: &str) -> impl Iterator<Item = (Self, Step)> + Clone {
                Self::ALL
                    .iter()
                    .filter_map(move |&runtime| Some((runtime, runtime.routine(symbol)?)))
            }
        }

        impl Step {
            /// For a shift, by how many bits.
            #[inline]
            pub const fn shift(self) -> Option<u32> {
                self.lean().shift()
            }
        }

        impl ::core::fmt::Display for Step {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl Route {
            /// Whether instructions and shifts do all the work, with no call and no custom step.
            #[inline]
            pub const fn is_native(self) -> bool {
                self.lean().is_native()
            }
        }

        impl IntoIterator for Route {
            type Item = Step;
            type IntoIter = ::core::iter::Copied<::core::slice::Iter<'static, Step>>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.steps().iter().copied()
            }
        }

        /// The names of the steps, with commas between them.
        impl ::core::fmt::Display for Route {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.lean(), f)
            }
        }

        /// What stands in the way of a conversion.
        pub type Cause = $crate::float::Cause<'static, Format, Step>;

        /// Why [`Target::check`] said no.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct Unsupported {
            /// The target that was asked.
            pub target: Target,
            /// The first format.
            pub from: Format,
            /// The last format.
            pub to: Format,
            /// What stands in the way.
            pub cause: Cause,
        }

        impl ::core::fmt::Display for Unsupported {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                self.cause.explain(f, self.target, [self.from, self.to])
            }
        }

        impl ::core::error::Error for Unsupported {}
    };
}
