//! Target IDs, lists of them, and what runs where.

#[doc(hidden)]
#[macro_export]
macro_rules! amdgpu_target_id {
    () => {
        /// Why text is not a target ID.
        pub type TargetIdError = logic::TargetIdError<'static, Processor, Arch>;
        /// Why code does not run on a device.
        pub type Incompatible = logic::Incompatible<Processor>;
        /// Two IDs of one processor that may not be built together.
        pub type Conflict = logic::Conflict<TargetId>;
        /// One entry of a list of targets.
        pub type Entry<'a> = logic::Entry<'a, TargetId>;

        type RowError =
            logic::TargetIdError<'static, logic::Processor<'static>, logic::Arch<'static>>;

        /// An amdgcn processor with a [`Setting`] for each [`Mode`]. Only valid IDs can be built.
        ///
        /// `Display` gives the canonical form: no alias, and `sramecc` before `xnack`.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct TargetId {
            processor: Processor,
            settings: [Setting; 2],
        }

        impl TargetId {
            /// The same ID, for code that takes any tables.
            #[inline(always)]
            pub const fn row(self) -> logic::TargetId<'static> {
                logic::TargetId { processor: self.processor.row(), settings: self.settings }
            }

            #[inline(always)]
            const fn lean(self) -> logic::TargetId<'static> {
                logic::TargetId { processor: self.processor.lean(), settings: self.settings }
            }

            #[inline(always)]
            const fn from_row(row: logic::TargetId<'_>) -> Self {
                Self { processor: Processor::from_row(row.processor), settings: row.settings }
            }

            #[inline(always)]
            const fn from_read(
                read: Result<logic::TargetId<'_>, RowError>,
            ) -> Result<Self, TargetIdError> {
                match read {
                    Ok(row) => Ok(Self::from_row(row)),
                    Err(error) => Err(error.typed(Processor::ALL, Arch::ALL)),
                }
            }

            #[inline]
            const fn from_entry<'a>(entry: logic::Entry<'a, logic::TargetId<'_>>) -> Entry<'a> {
                match entry {
                    logic::Entry::Code(row) => Entry::Code(Self::from_row(row)),
                    other => other.without_code(),
                }
            }

            /// The ID that specifies no mode. An r600 processor has none.
            #[inline]
            pub const fn new(processor: Processor) -> Option<Self> {
                $crate::amdgpu_typed!(Self, logic::TargetId::new(processor.lean()))
            }

            /// This ID with another setting, if the processor allows it.
            #[inline]
            pub const fn with(self, mode: Mode, setting: Setting) -> Option<Self> {
                $crate::amdgpu_typed!(Self, self.lean().with(mode, setting))
            }

            /// Reads an ID exactly as clang's `-mcpu` does. `FromStr` also takes white space
            /// around it.
            #[inline]
            pub const fn parse(text: &str) -> Result<Self, TargetIdError> {
                Self::from_read(logic::TargetId::parse(SMALL, text))
            }

            /// Reads an ID with or without the triple that runtimes put before it, as in
            /// `amdgcn-amd-amdhsa--gfx90a:xnack-` or `hipv4-amdgpu9.0a-amd-amdhsa--gfx90a`.
            ///
            /// It is an error if the triple is not that of the processor.
            #[inline]
            pub const fn from_isa_name(text: &str) -> Result<Self, TargetIdError> {
                Self::from_read(logic::TargetId::from_isa_name(SMALL, text))
            }

            /// Reads a device: what [`Self::from_isa_name`] reads, a version such as `10.3.0`, a
            /// driver's number such as `90010`, or the name of a [`Product`].
            ///
            /// The setting of a mode that is [fixed](ModeSupport::Fixed) is passed over.
            #[inline]
            pub const fn of_device(text: &str) -> Result<Self, TargetIdError> {
                Self::from_read(logic::TargetId::of_device(index::TABLES__WITH__PRODUCTS, text))
            }

            /// The entries of a list as `GPU_TARGETS`, `PYTORCH_ROCM_ARCH` or an offload bundle
            /// writes it, with semicolons, commas or white space between them.
            #[inline]
            pub fn list(
                list: &str,
            ) -> impl Iterator<Item = Result<Entry<'_>, TargetIdError>> + Clone {
                logic::TargetList::new(SMALL, list).map(|entry| {
                    entry.map(Self::from_entry).map_err(|it| it.typed(Processor::ALL, Arch::ALL))
                })
            }

            /// The entry of such a list that suits this device best, as [`Self::best_of`] ranks them.
            ///
            /// If no code runs on it, that is the first entry that is unknown, or else nothing.
            #[inline]
            pub const fn best_in(self, list: &str) -> Result<Option<Entry<'_>>, TargetIdError> {
                match logic::TargetList::new(SMALL, list).best_for(self.lean()) {
                    Ok(Some(entry)) => Ok(Some(Self::from_entry(entry))),
                    Ok(None) => Ok(None),
                    Err(error) => Err(error.typed(Processor::ALL, Arch::ALL)),
                }
            }

            /// Reads the `e_flags` of a code object of version 4 or later.
            ///
            /// A mode that the processor cannot select, or that the flags call unsupported, is
            /// unspecified.
            #[inline]
            pub const fn from_elf_flags(flags: u32) -> Option<Self> {
                $crate::amdgpu_typed!(Self, logic::TargetId::from_elf_flags(SMALL, flags))
            }

            /// The `e_flags` of its code objects, from version 4 on. Generic targets need version 6.
            #[inline]
            pub const fn elf_flags(self) -> u32 {
                self.lean().elf_flags()
            }

            /// The processor.
            #[inline]
            pub const fn processor(self) -> Processor {
                self.processor
            }

            /// What it says of `mode`.
            #[inline]
            pub const fn setting(self, mode: Mode) -> Setting {
                self.lean().setting(mode)
            }

            /// The modes that it turns on or off, in canonical order.
            #[inline]
            pub fn specified(self) -> impl Iterator<Item = (Mode, Setting)> + Clone {
                self.lean().specified()
            }

            /// The IDs that a device of this one may report: each mode that it leaves open, on and
            /// off. Code serves a [`Product`] for certain if it serves all of these.
            #[inline]
            pub fn completions(self) -> impl Iterator<Item = Self> + Clone {
                self.lean().completions().map(Self::from_row)
            }

            /// The processor's default wave size.
            #[inline]
            pub const fn wave_size(self) -> u32 {
                self.processor.wave_sizes()[0]
            }

            /// Whether code built for this ID runs on `device`.
            ///
            /// The code must be for the device's processor or its generic target, and the device
            /// must state each setting that the code states.
            #[inline]
            pub const fn runs_on(self, device: Self) -> bool {
                self.lean().runs_on(device.lean())
            }

            /// As [`Self::runs_on`], and says why not.
            #[inline]
            pub const fn check_runs_on(self, device: Self) -> Result<(), Incompatible> {
                match self.lean().check_runs_on(device.lean()) {
                    Ok(()) => Ok(()),
                    Err(logic::Incompatible::Setting { mode, code, device }) => {
                        Err(Incompatible::Setting { mode, code, device })
                    }
                    Err(_) => Err(Incompatible::Processor {
                        code: self.processor,
                        device: device.processor,
                    }),
                }
            }

            /// The position of the best of `code_objects` for this device, if any runs on it.
            ///
            /// Code for the processor itself beats generic code, and then more settings beat fewer.
            /// Of equals the first wins.
            #[inline]
            pub fn best_of(self, code_objects: impl IntoIterator<Item = Self>) -> Option<usize> {
                self.lean().best_of(code_objects.into_iter().map(Self::lean))
            }

            /// Checks that `ids` may be built into one binary: for each processor, a mode is
            /// specified in all its IDs or in none.
            #[inline]
            pub fn check_combination(ids: impl IntoIterator<Item = Self>) -> Result<(), Conflict> {
                let rows = ids.into_iter().map(Self::lean);
                logic::TargetId::check_combination(rows, &mut [None; Processor::COUNT]).map_err(
                    |it| Conflict {
                        mode: it.mode,
                        with: Self::from_row(it.with),
                        without: Self::from_row(it.without),
                    },
                )
            }
        }

        impl FromStr for TargetId {
            type Err = TargetIdError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, TargetIdError> {
                Self::parse(text.trim_ascii())
            }
        }

        impl fmt::Display for TargetId {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.lean(), f)
            }
        }

        impl fmt::Debug for TargetId {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "TargetId({self})")
            }
        }

        $crate::serde_as_text!(TargetId);
    };
}
