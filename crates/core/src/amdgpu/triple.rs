//! Target IDs after a triple, and the other ways in which people name a device.

use super::target_id::Error;
use super::{Arch, IsaVersion, Processor, Product, TargetId};
use crate::Tables;
use crate::scan::{field, number, small_number, strip_prefix};
use crate::text::Excerpt;

/// The first part of a triple: `amdgcn`, or `amdgpu9.0a` as LLVM 23 writes it.
#[derive(Clone, Copy)]
struct Head<'t, 'a> {
    text: &'a str,
    arch: Arch<'t>,
    subarch: Option<Subarch>,
}

/// `9.0a` for one chip, or `9` or `9.4` for a family.
#[derive(Clone, Copy)]
struct Subarch {
    major: u8,
    minor: Option<u8>,
    stepping: Option<u8>,
}

impl<'t> TargetId<'t> {
    /// Reads an ID with or without the triple that runtimes put before it, as in
    /// `amdgcn-amd-amdhsa--gfx90a:xnack-`, or a bundle's `hipv4-amdgpu9.0a-amd-amdhsa--gfx90a`.
    #[inline]
    pub const fn from_isa_name(tables: Tables<'t>, text: &str) -> Result<Self, Error<'t>> {
        Self::after_triple(tables, text.trim_ascii(), false)
    }

    /// Reads a device: what [`Self::from_isa_name`] reads, a version such as `10.3.0`, a driver's
    /// number such as `90010`, or a product's name.
    #[inline]
    pub const fn of_device(tables: Tables<'t>, text: &str) -> Result<Self, Error<'t>> {
        let text = text.trim_ascii();
        let text = match strip_prefix(text, "HSA_OVERRIDE_GFX_VERSION=") {
            Some(version) => version,
            None => text,
        };
        let processor = match (IsaVersion::parse_any(text), Self::after_triple(tables, text, true))
        {
            (Some(version), Err(Error::UnknownProcessor(unknown))) => {
                match Processor::from_isa_version(tables, version) {
                    Some(processor) => processor,
                    None => return Err(Error::UnknownProcessor(unknown)),
                }
            }
            (None, Err(Error::UnknownProcessor(unknown))) => match Product::find(tables, text) {
                Some(product) => product.processor(),
                None if looks_like_a_processor(unknown.name()) => {
                    return Err(Error::UnknownProcessor(unknown));
                }
                None => return Err(Error::UnknownProduct(Excerpt::new(text))),
            },
            (_, read) => return read,
        };
        Self::with_settings(processor, "", true)
    }

    #[inline]
    const fn after_triple(
        tables: Tables<'t>,
        text: &str,
        is_device: bool,
    ) -> Result<Self, Error<'t>> {
        let (head, id) = match split_triple(tables, text) {
            Some((head, id)) => (Some(head), id),
            // In a bundle, the kind of offloading comes first.
            None => match split_triple(tables, field(text, b'-').1) {
                Some((head, id)) => (Some(head), id),
                None => (None, text),
            },
        };
        let (name, settings) = field(id, b':');
        let processor = match (Processor::find(tables, name), head) {
            (Some(processor), _) => processor,
            (None, Some(Head { subarch: Some(subarch), text, .. })) if name.is_empty() => {
                match subarch.processor(tables) {
                    Some(processor) => processor,
                    None => return Err(Error::UnknownProcessor(Processor::unknown(tables, text))),
                }
            }
            (None, _) if name.is_empty() => return Err(Error::NoProcessor),
            (None, _) => return Err(Error::UnknownProcessor(Processor::unknown(tables, name))),
        };
        match head {
            Some(Head { arch, .. }) if arch.index() != processor.arch().index() => {
                Err(Error::OtherArch(processor, arch))
            }
            Some(Head { subarch: Some(subarch), text, .. }) if !subarch.covers(processor) => {
                Err(Error::OtherSubarch(processor, Excerpt::new(text)))
            }
            _ => Self::with_settings(processor, settings, is_device),
        }
    }
}

#[inline]
const fn looks_like_a_processor(name: &str) -> bool {
    matches!(name.as_bytes(), [b'g' | b'G', b'f' | b'F', ..])
}

/// The head of the triple that `text` starts with, and what follows the triple.
#[inline]
const fn split_triple<'t, 'a>(
    tables: Tables<'t>,
    text: &'a str,
) -> Option<(Head<'t, 'a>, &'a str)> {
    let (first, rest) = field(text, b'-');
    let (system, rest) = field(field(rest, b'-').1, b'-');
    if system.is_empty() {
        return None;
    }
    let Some(head) = Head::parse(tables, first) else { return None };
    // Older tools leave the environment out, and a processor's name may have hyphens too.
    let name = field(rest, b':').0;
    let environment = field(name, b'-').0;
    let has_environment = environment.len() < name.len()
        && !looks_like_a_processor(name)
        && Processor::find(tables, name).is_none();
    Some((head, if has_environment { field(rest, b'-').1 } else { rest }))
}

impl<'t, 'a> Head<'t, 'a> {
    #[inline]
    const fn parse(tables: Tables<'t>, text: &'a str) -> Option<Self> {
        if let Some(arch) = Arch::find(tables, text) {
            return Some(Self { text, arch, subarch: None });
        }
        let mut index = 0;
        while index < Arch::count(tables) {
            let arch = Arch::at(tables, index);
            if let Some(stem) = arch.subarch_stem()
                && let Some(numbers) = strip_prefix(text, stem)
            {
                let subarch = Subarch::parse(numbers);
                if subarch.is_some() || numbers.is_empty() {
                    return Some(Self { text, arch, subarch });
                }
            }
            index += 1;
        }
        None
    }
}

impl Subarch {
    #[inline]
    const fn parse(text: &str) -> Option<Self> {
        let (major, rest) = field(text, b'.');
        let Some(major) = small_number(major) else { return None };
        let (minor, stepping) = match (rest.len(), number(rest, 16)) {
            (0, _) => (None, None),
            (1, Some(minor)) => (Some(minor as u8), None),
            (2, Some(both)) => (Some(both as u8 / 16), Some(both as u8 % 16)),
            _ => return None,
        };
        Some(Self { major, minor, stepping })
    }

    /// The chip or the generic target that it stands for.
    #[inline]
    const fn processor(self, tables: Tables<'_>) -> Option<Processor<'_>> {
        let minor = if let Some(minor) = self.minor { minor } else { 0 };
        if let Some(stepping) = self.stepping {
            return Processor::from_isa_version(
                tables,
                IsaVersion { major: self.major, minor, stepping },
            );
        }
        let mut index = 0;
        while index < Processor::count(tables) {
            let processor = Processor::at(tables, index);
            if let Some(version) = processor.version()
                && processor.is_generic()
                && version.major == self.major
                && version.minor == minor
            {
                return Some(processor);
            }
            index += 1;
        }
        None
    }

    #[inline]
    const fn covers(self, processor: Processor<'_>) -> bool {
        let Some(version) = processor.version() else { return false };
        match (self.minor, self.stepping, self.processor(processor.tables())) {
            (_, None, Some(generic)) => generic.covers(processor),
            _ if version.major != self.major => false,
            (Some(minor), Some(stepping), _) => {
                !processor.is_generic() && version.minor == minor && version.stepping == stepping
            }
            (Some(minor), None, _) => version.minor == minor,
            (None, ..) => true,
        }
    }
}
