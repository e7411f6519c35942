//! The typed API of toolchains.

#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_release_api {
    () => {
        $crate::nvptx_release_api!(Cuda);
        $crate::nvptx_release_api!(Llvm);

        impl Sm {
            /// The CUDA releases that build for this target, oldest first.
            #[inline]
            pub fn cuda_releases(self) -> impl DoubleEndedIterator<Item = Cuda> + Clone {
                Cuda::ALL.iter().copied().filter(move |release| release.supports(self))
            }

            /// Those of the listed LLVM releases that know this target, oldest first.
            #[inline]
            pub fn llvm_releases(self) -> impl DoubleEndedIterator<Item = Llvm> + Clone {
                Llvm::ALL.iter().copied().filter(move |release| release.supports(self))
            }
        }

        impl Cuda {
            /// The release of a version such as `(12, 8)` or `12080`. [`Toolkit`] takes later ones too.
            #[inline]
            pub fn from_version(version: impl Into<Version>) -> Option<Self> {
                Self::from_optional(logic::Cuda::of_version(SMALL, version.into()))
            }

            /// The release's numbers, unless a spec has given it a name of another form.
            #[inline]
            pub fn version(self) -> Option<Version> {
                self.lean().version()
            }
        }

        /// An installed CUDA toolkit, which may be newer than the tables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct Toolkit(logic::Toolkit<'static>);

        impl Toolkit {
            /// The toolkit of a version such as `(12, 8)` or `12080`, unless there was no such release.
            #[inline]
            pub fn new(version: impl Into<Version>) -> Option<Self> {
                logic::Toolkit::new(SMALL, version.into()).map(Self)
            }

            /// The release whose facts apply: the newest known one, for a toolkit newer than that.
            #[inline]
            pub const fn release(self) -> Cuda {
                Cuda::from_row(self.0.release)
            }

            /// Whether it is newer than the tables, and so may build more than they say.
            #[inline]
            pub const fn is_newer(self) -> bool {
                self.0.newer.is_some()
            }
        }

        impl From<Cuda> for Toolkit {
            #[inline]
            fn from(release: Cuda) -> Self {
                Self(logic::Toolkit { release: release.lean(), newer: None })
            }
        }

        impl FromStr for Toolkit {
            type Err = $crate::UnknownName;

            #[inline]
            fn from_str(text: &str) -> Result<Self, $crate::UnknownName> {
                logic::Toolkit::parse(SMALL, text).map(Self)
            }
        }

        impl fmt::Display for Toolkit {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        $crate::serde_as_text!(Toolkit);
    };
    ($release:ident) => {
        impl $release {
            /// The targets that this release builds for.
            #[inline]
            pub const fn targets(self) -> Targets {
                Targets(self.lean().target_set())
            }

            /// Whether this release builds for `sm`, under that very name.
            #[inline]
            pub const fn supports(self, sm: Sm) -> bool {
                self.lean().supports(sm.lean())
            }

            /// The name under which this release builds for `sm`, which may have been renamed.
            #[inline]
            pub const fn name_for(self, sm: Sm) -> Option<Sm> {
                Sm::from_optional(self.lean().name_for(sm.lean()))
            }

            /// The lowest PTX version for `sm` in this release, if it builds for it.
            #[inline]
            pub const fn min_ptx(self, sm: Sm) -> Option<Ptx> {
                Ptx::from_optional(self.lean().min_ptx(sm.lean()))
            }
        }
    };
}
