//! Target IDs, such as `gfx908:sramecc-:xnack+`, as text and as ELF flags.

use core::fmt;

use super::{Arch, ModeSupport, Processor, UnknownProcessor};
use crate::Tables;
use crate::scan::field;
use crate::text::Excerpt;

crate::choice! {
    /// A way of running that code and device must agree on. Target IDs call these features.
    #[non_exhaustive]
    pub enum Mode {
        /// Error correction in on-chip memory.
        Sramecc = "sramecc",
        /// Replay of a memory access after a page fault.
        Xnack = "xnack",
    }
}

impl Mode {
    /// Where its two bits are in `e_flags`: 0 for unsupported, 1 for any, 2 for off, 3 for on.
    #[inline]
    const fn elf_shift(self) -> u32 {
        match self {
            Self::Sramecc => 10,
            Self::Xnack => 8,
        }
    }
}

/// What a target ID says of a [`Mode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Setting {
    /// Nothing. Such code runs either way.
    Unspecified = 0,
    /// `-`
    Off = 2,
    /// `+`
    On = 3,
}

impl Setting {
    /// `+`, `-`, or nothing.
    #[inline]
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Unspecified => "",
            Self::Off => "-",
            Self::On => "+",
        }
    }
}

/// An amdgcn processor with a [`Setting`] for each [`Mode`].
///
/// `Display` gives the canonical form: no alias, and `sramecc` before `xnack`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TargetId<'t> {
    /// The processor.
    pub processor: Processor<'t>,
    /// What it says of each of [`Mode::ALL`].
    pub settings: [Setting; 2],
}

/// A [`TargetIdError`] about the rows of any tables.
pub(super) type Error<'t> = TargetIdError<'t, Processor<'t>, Arch<'t>>;

impl<'t> TargetId<'t> {
    /// The ID that specifies no mode. An r600 processor has none.
    #[inline]
    pub const fn new(processor: Processor<'t>) -> Option<Self> {
        let id = Self { processor, settings: [Setting::Unspecified; 2] };
        if processor.has_target_ids() { Some(id) } else { None }
    }

    /// This ID with another setting, if the processor allows it.
    #[inline]
    pub const fn with(mut self, mode: Mode, setting: Setting) -> Option<Self> {
        self.settings[mode as usize] = setting;
        let is_valid = self.processor.can_select(mode) || matches!(setting, Setting::Unspecified);
        if is_valid { Some(self) } else { None }
    }

    /// This ID with another setting, or as it is if the processor does not allow that.
    #[inline]
    pub(super) const fn with_if_selectable(self, mode: Mode, setting: Setting) -> Self {
        match self.with(mode, setting) {
            Some(id) => id,
            None => self,
        }
    }

    /// Reads an ID as clang's `-mcpu` does.
    #[inline(always)]
    pub const fn parse(tables: Tables<'t>, text: &str) -> Result<Self, Error<'t>> {
        let (name, settings) = field(text, b':');
        match Processor::find(tables, name) {
            Some(processor) => Self::with_settings(processor, settings, false),
            None if name.is_empty() => Err(Error::NoProcessor),
            None => Err(Error::UnknownProcessor(Processor::unknown(tables, name))),
        }
    }

    /// Reads what follows the processor's colon. A device may state a mode that is fixed for it.
    #[inline(always)]
    pub(super) const fn with_settings(
        processor: Processor<'t>,
        mut rest: &str,
        is_device: bool,
    ) -> Result<Self, Error<'t>> {
        let Some(mut id) = Self::new(processor) else { return Err(Error::NoTargetIds(processor)) };
        while !rest.is_empty() {
            let (mode, sign, after) = match rest.as_bytes() {
                [b'x', b'n', b'a', b'c', b'k', sign, after @ ..] => (Mode::Xnack, *sign, after),
                [b's', b'r', b'a', b'm', b'e', b'c', b'c', sign, after @ ..] => {
                    (Mode::Sramecc, *sign, after)
                }
                _ => return Err(bad_field(rest)),
            };
            let (b'+' | b'-', [b':', after @ ..] | after @ []) = (sign, after) else {
                return Err(bad_field(rest));
            };
            if !matches!(id.setting(mode), Setting::Unspecified) {
                return Err(Error::Repeated(mode));
            }
            id = match id.with(mode, if sign == b'+' { Setting::On } else { Setting::Off }) {
                Some(id) => id,
                None if is_device && matches!(processor.mode_support(mode), ModeSupport::Fixed) => {
                    id
                }
                None => return Err(Error::NotSelectable(processor, mode)),
            };
            rest = rest.split_at(rest.len() - after.len()).1;
        }
        Ok(id)
    }

    /// Reads the `e_flags` of a code object of version 4 or later.
    #[inline]
    pub const fn from_elf_flags(tables: Tables<'t>, flags: u32) -> Option<Self> {
        let Some(processor) = Processor::from_elf_mach(tables, flags as u8) else { return None };
        match Self::new(processor) {
            Some(id) if !processor.is_generic() || flags >> 24 != 0 => {
                Some(id.with_elf_setting(Mode::Sramecc, flags).with_elf_setting(Mode::Xnack, flags))
            }
            _ => None,
        }
    }

    #[inline]
    const fn with_elf_setting(self, mode: Mode, flags: u32) -> Self {
        match flags >> mode.elf_shift() & 3 {
            2 => self.with_if_selectable(mode, Setting::Off),
            3 => self.with_if_selectable(mode, Setting::On),
            _ => self,
        }
    }

    /// The `e_flags` of its code objects, from version 4 on. Generic targets need version 6.
    #[inline]
    pub const fn elf_flags(self) -> u32 {
        (self.processor.generic_version() as u32) << 24
            | self.elf_setting(Mode::Sramecc)
            | self.elf_setting(Mode::Xnack)
            | self.processor.elf_mach() as u32
    }

    #[inline]
    const fn elf_setting(self, mode: Mode) -> u32 {
        let any = !matches!(self.processor.mode_support(mode), ModeSupport::Unsupported) as u32;
        let setting = self.setting(mode) as u32;
        (if setting == 0 { any } else { setting }) << mode.elf_shift()
    }

    /// What it says of `mode`.
    #[inline]
    pub const fn setting(self, mode: Mode) -> Setting {
        self.settings[mode as usize]
    }

    /// The modes that it turns on or off, in canonical order.
    #[inline]
    pub fn specified(self) -> impl Iterator<Item = (Mode, Setting)> + Clone + use<> {
        let settings = Mode::ALL.iter().copied().zip(self.settings);
        settings.filter(|&(_, setting)| setting != Setting::Unspecified)
    }
}

#[cold]
#[inline]
const fn bad_field<'t>(rest: &str) -> Error<'t> {
    let field = field(rest, b':').0;
    match field.as_bytes() {
        [] => Error::EmptyField,
        [.., b'+' | b'-'] => Error::UnknownMode(Excerpt::new(field)),
        _ => Error::NoSign(Excerpt::new(field)),
    }
}

impl fmt::Display for TargetId<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.processor.name())?;
        for (mode, setting) in self.specified() {
            write!(f, ":{mode}{}", setting.sign())?;
        }
        Ok(())
    }
}

/// Why text is not a target ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TargetIdError<'t, Processor, Arch> {
    /// Nothing comes before the first colon.
    NoProcessor,
    /// The tables do not hold the processor. It may be newer than they are.
    UnknownProcessor(UnknownProcessor<'t>),
    /// The text is no processor's name, and the tables hold no such product.
    UnknownProduct(Excerpt),
    /// The processor's architecture has no target IDs.
    NoTargetIds(Processor),
    /// The triple names this architecture, and the processor is of another.
    OtherArch(Processor, Arch),
    /// The triple starts with this sub-architecture, which does not cover the processor.
    OtherSubarch(Processor, Excerpt),
    /// Two colons have nothing between them.
    EmptyField,
    /// This field does not end in `+` or `-`.
    NoSign(Excerpt),
    /// This field names no [`Mode`].
    UnknownMode(Excerpt),
    /// The mode comes twice, even if with the same sign.
    Repeated(Mode),
    /// The processor cannot turn the mode on or off.
    NotSelectable(Processor, Mode),
}

impl<'t> Error<'t> {
    /// The same error with a generated crate's values, which the slices list in order.
    #[doc(hidden)]
    #[inline]
    pub const fn typed<P: Copy, A: Copy>(
        self,
        chips: &[P],
        arches: &[A],
    ) -> TargetIdError<'t, P, A> {
        use TargetIdError::*;
        match self {
            NoProcessor => NoProcessor,
            UnknownProcessor(name) => UnknownProcessor(name),
            UnknownProduct(name) => UnknownProduct(name),
            NoTargetIds(chip) => NoTargetIds(chips[chip.index()]),
            OtherArch(chip, arch) => OtherArch(chips[chip.index()], arches[arch.index()]),
            OtherSubarch(chip, subarch) => OtherSubarch(chips[chip.index()], subarch),
            EmptyField => EmptyField,
            NoSign(field) => NoSign(field),
            UnknownMode(field) => UnknownMode(field),
            Repeated(mode) => Repeated(mode),
            NotSelectable(chip, mode) => NotSelectable(chips[chip.index()], mode),
        }
    }
}

impl<'t, P, A> fmt::Display for TargetIdError<'t, P, A>
where
    P: Copy + Into<Processor<'t>> + fmt::Display,
    A: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoProcessor => f.write_str("a target ID starts with a processor"),
            Self::UnknownProcessor(name) => name.fmt(f),
            Self::UnknownProduct(name) => write!(
                f,
                "unknown processor or product `{name}`; expected a name such as gfx90a or MI300X, \
                 or a version such as 10.3.0"
            ),
            Self::NoTargetIds(chip) => {
                let arch = (*chip).into().arch();
                write!(f, "{chip} is an {arch} processor, and those have no target IDs")
            }
            Self::OtherArch(chip, arch) => write!(f, "{chip} is not a processor of {arch}"),
            Self::OtherSubarch(chip, subarch) => {
                write!(f, "{chip} is not a processor of {subarch}")
            }
            Self::EmptyField => f.write_str("nothing stands between two colons"),
            Self::NoSign(field) => write!(f, "`{field}` must end in `+` or `-`"),
            Self::UnknownMode(field) => {
                write!(f, "`{field}` is not a target ID's feature; those are sramecc and xnack")
            }
            Self::Repeated(mode) => write!(f, "{mode} is given twice"),
            Self::NotSelectable(chip, mode) => write!(f, "{chip} cannot turn {mode} on or off"),
        }
    }
}

impl<P, A> core::error::Error for TargetIdError<'_, P, A> where Self: fmt::Debug + fmt::Display {}
