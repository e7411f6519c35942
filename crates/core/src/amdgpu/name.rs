//! The grammar of processors' names and versions, which needs no table.

use core::fmt;

use crate::Unknown;
use crate::scan::{field, number, small_number, strip_prefix};
use crate::text::Printable;

/// The version of an instruction set. `gfx90a` is 9.0.10: its name has the stepping in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct IsaVersion {
    /// The generation.
    pub major: u8,
    /// The revision within a generation.
    pub minor: u8,
    /// The chip within a revision.
    pub stepping: u8,
}

impl IsaVersion {
    /// Reads three decimal numbers such as `10.3.0`, as `HSA_OVERRIDE_GFX_VERSION` has them.
    #[inline]
    pub const fn parse(text: &str) -> Option<Self> {
        let (major, rest) = field(text, b'.');
        let (minor, stepping) = field(rest, b'.');
        match (small_number(major), small_number(minor), small_number(stepping)) {
            (Some(major @ 1..), Some(minor @ ..100), Some(stepping @ ..100)) => {
                Some(Self { major, minor, stepping })
            }
            _ => None,
        }
    }

    /// Reads that, or a driver's number.
    #[inline]
    pub(super) const fn parse_any(text: &str) -> Option<Self> {
        match number(text, 10) {
            Some(number @ ..=0xffff_ffff) => Self::from_driver_number(number as u32),
            _ => Self::parse(text),
        }
    }

    /// Reads the kernel driver's `gfx_target_version`, such as 90010.
    #[inline]
    pub const fn from_driver_number(number: u32) -> Option<Self> {
        let major = number / 10_000;
        if major == 0 || major > u8::MAX as u32 {
            return None;
        }
        Some(Self {
            major: major as u8,
            minor: (number / 100 % 100) as u8,
            stepping: (number % 100) as u8,
        })
    }

    /// The kernel driver's `gfx_target_version`, such as 90010.
    #[inline]
    pub const fn driver_number(self) -> u32 {
        self.major as u32 * 10_000 + self.minor as u32 * 100 + self.stepping as u32
    }

    /// The device libraries' `__oclc_ISA_version` for a chip of this version, such as 9010.
    #[inline]
    pub const fn device_library_number(self) -> u32 {
        self.major as u32 * 1000 + self.minor as u32 * 100 + self.stepping as u32
    }
}

impl fmt::Display for IsaVersion {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.stepping)
    }
}

crate::serde_as_text!(IsaVersion, |text| Self::parse(text)
    .ok_or("expected a version such as 9.0.10"));

/// A well-formed name of a processor, which may be newer than the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct ProcessorName {
    /// The version that it spells. A generic target's stepping is 0.
    pub version: IsaVersion,
    /// Whether it stands for several chips.
    pub is_generic: bool,
}

impl ProcessorName {
    /// Reads a name such as `gfx90a`, `gfx1250-strict`, `gfx13-generic` or `gfx10-3-generic`.
    #[inline]
    pub const fn parse(name: &str) -> Option<Self> {
        let Some(rest) = strip_prefix(name, "gfx") else { return None };
        let (digits, suffix) = field(rest, b'-');
        let (major, minor, stepping, is_generic) = match (digits.as_bytes(), suffix.as_bytes()) {
            (_, b"generic") => (digits, b'0', "0", true),
            (_, [minor, b'-', b'g', b'e', b'n', b'e', b'r', b'i', b'c']) => {
                (digits, *minor, "0", true)
            }
            ([.., minor @ b'0'..=b'9', b'0'..=b'9' | b'a'..=b'f'], b"strict" | b"")
                if !matches!(rest.as_bytes(), [.., b'-']) =>
            {
                let major = digits.split_at(digits.len() - 2).0;
                (major, *minor, digits.split_at(digits.len() - 1).1, false)
            }
            _ => return None,
        };
        match (major.as_bytes(), small_number(major), minor, number(stepping, 16)) {
            ([b'6'..=b'9'] | [b'1'..=b'5', _], Some(major), b'0'..=b'9', Some(stepping)) => {
                let version = IsaVersion { major, minor: minor - b'0', stepping: stepping as u8 };
                Some(Self { version, is_generic })
            }
            _ => None,
        }
    }
}

/// Text that names no processor of the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownProcessor<'t>(pub(super) Unknown<'t>);

impl<'t> UnknownProcessor<'t> {
    /// The text as given, cut short if it was long.
    #[inline]
    pub const fn name(&self) -> &str {
        self.0.name()
    }

    /// What the text spells, if it is well-formed, and so may be a future processor.
    #[inline]
    pub const fn parsed(&self) -> Option<ProcessorName> {
        match IsaVersion::parse_any(self.name()) {
            Some(version) => Some(ProcessorName { version, is_generic: false }),
            None => ProcessorName::parse(self.name()),
        }
    }

    /// The known name that was most likely meant. A well-formed name means itself.
    #[inline]
    pub fn suggestion(&self) -> Option<&'t str> {
        self.0.suggestion().filter(|_| self.parsed().is_none())
    }
}

impl fmt::Display for UnknownProcessor<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = Printable(self.name());
        match (self.parsed(), self.suggestion()) {
            (Some(_), _) => {
                write!(f, "unknown processor `{name}`; it may be newer than the tables")
            }
            (None, Some(_)) => write!(f, "{} Expected {EXPECTED}", self.0),
            (None, None) => write!(f, "{}; expected {EXPECTED}", self.0),
        }
    }
}

const EXPECTED: &str = "`gfx`, a generation, a digit and a hexadecimal digit, as in gfx90a or \
                        gfx1100, or a generic target such as gfx11-generic";

impl core::error::Error for UnknownProcessor<'_> {}
