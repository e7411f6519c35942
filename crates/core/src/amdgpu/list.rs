//! Lists of targets, as build settings and offload bundles write them.

use super::TargetId;
use super::target_id::Error;
use crate::Tables;
use crate::scan::{field, strip_prefix};

/// One entry of a [`TargetList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry<'a, TargetId> {
    /// A code object.
    Code(TargetId),
    /// A bundle's entry for the host, which holds no code for a GPU.
    Host,
    /// An entry that the tables cannot speak for: a future processor, or SPIR-V, which the runtime
    /// compiles when it loads it.
    Unknown(&'a str),
}

/// The entries of a list such as `gfx90a:xnack-;gfx942`.
///
/// Semicolons, commas and white space part them. The list may start with its variable's name and
/// `=`, and an entry may start with `--offload-arch=` or a triple, or stand in quotes.
#[derive(Clone, Debug)]
pub struct TargetList<'t, 'a> {
    tables: Tables<'t>,
    rest: &'a str,
}

impl<'t, 'a> TargetList<'t, 'a> {
    /// Starts on `list`.
    #[inline]
    pub const fn new(tables: Tables<'t>, list: &'a str) -> Self {
        Self { tables, rest: list }
    }

    /// The next entry, for a `const fn`, which cannot use an iterator.
    #[inline]
    pub const fn next_entry(&mut self) -> Option<Result<Entry<'a, TargetId<'t>>, Error<'t>>> {
        let Some(word) = self.next_word() else { return None };
        if strip_prefix(word, "host-").is_some() {
            return Some(Ok(Entry::Host));
        }
        Some(match TargetId::from_isa_name(self.tables, word) {
            Ok(id) => Ok(Entry::Code(id)),
            Err(Error::UnknownProcessor(name)) if name.parsed().is_some() || is_spirv(word) => {
                Ok(Entry::Unknown(word))
            }
            Err(error) => Err(error),
        })
    }

    #[inline]
    const fn next_word(&mut self) -> Option<&'a str> {
        let mut start = 0;
        let mut end = 0;
        while end < self.rest.len() {
            match self.rest.as_bytes()[end] {
                b'=' => start = end + 1,
                b';' | b',' | b'"' | b'\'' | b' ' | b'\t'..=b'\r' if start < end => break,
                b';' | b',' | b'"' | b'\'' | b' ' | b'\t'..=b'\r' => start = end + 1,
                _ => {}
            }
            end += 1;
        }
        let (through, rest) = self.rest.split_at(end);
        self.rest = rest;
        if start < end { Some(through.split_at(start).1) } else { None }
    }

    /// The entry that suits `device` best, as [`TargetId::best_of`] ranks them.
    ///
    /// If no code runs on it, that is the first [`Entry::Unknown`], or else nothing.
    #[inline]
    pub const fn best_for(
        mut self,
        device: TargetId<'t>,
    ) -> Result<Option<Entry<'a, TargetId<'t>>>, Error<'t>> {
        let mut best = None;
        let mut best_fit = 0;
        while let Some(entry) = self.next_entry() {
            match entry {
                Ok(Entry::Code(code)) if device.fit(code) > best_fit => {
                    best = Some(Entry::Code(code));
                    best_fit = device.fit(code);
                }
                Ok(unknown @ Entry::Unknown(_)) if best.is_none() => best = Some(unknown),
                Ok(_) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(best)
    }
}

/// Whether `entry` is `amdgcnspirv`, or has the triple of that.
#[inline]
const fn is_spirv(entry: &str) -> bool {
    let (first, rest) = field(entry, b'-');
    matches!(first.as_bytes(), b"amdgcnspirv" | b"spirv64")
        || strip_prefix(rest, "spirv64-").is_some()
}

impl<'t, 'a> Iterator for TargetList<'t, 'a> {
    type Item = Result<Entry<'a, TargetId<'t>>, Error<'t>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry()
    }
}

impl<'a> Entry<'a, TargetId<'_>> {
    /// The same entry with a generated crate's ID, which is given if it is code.
    #[doc(hidden)]
    #[inline]
    pub const fn without_code<Id>(self) -> Entry<'a, Id> {
        match self {
            Self::Unknown(text) => Entry::Unknown(text),
            _ => Entry::Host,
        }
    }
}
