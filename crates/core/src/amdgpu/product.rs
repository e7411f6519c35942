//! Products, by the names that `rocminfo` prints and that people shorten them to.

use core::fmt;

use super::{Processor, SCHEMA};
use crate::Tables;
use crate::scan::strip_prefix;

crate::table! {
    /// A GPU as AMD sells it.
    pub struct Product: Keyed("product").part("products") in SCHEMA {
        /// Its name.
        pub name: One<str> = Exact + key,
        /// Other names, which do not shorten to the same.
        pub aliases: Set<str> = Allows,
        /// Its chip.
        pub processor: One<row Processor> = Exact,
        /// Where that is stated.
        pub source: One<str> = Note,
    }
}

crate::table! {
    /// The short form of a product's name or alias.
    struct ProductKey: Named("product").presence(Change::Derived).part("products") in SCHEMA {
        /// The product.
        product: One<row Product> = Derived,
    }
}

impl<'t> Product<'t> {
    /// The product whose name has the same [`ShortName`].
    #[inline]
    pub const fn find(tables: Tables<'t>, name: &str) -> Option<Self> {
        let Some(short) = ShortName::new(name) else { return None };
        match ProductKey::find(tables, short.as_str()) {
            Some(key) => Some(key.product()),
            None => None,
        }
    }
}

impl fmt::Display for Product<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a name may start with, in this order, and still be the same product. `rocminfo` prints the
/// first as a label.
const BEFORE: [&str; 7] = ["marketingname", "amd", "radeon", "tm", "instinct", "tm", "rx"];

/// What it may end with: a form factor, or the mark of a virtual function.
const AFTER: [&str; 5] = ["vf", "oam", "accelerator", "graphics", "series"];

/// A product's name without spaces, punctuation, capitals and brand words: `7900xtx` for
/// `AMD Radeon RX 7900 XTX`.
#[derive(Clone, Copy, Debug)]
pub struct ShortName {
    bytes: [u8; 64],
    length: usize,
}

impl ShortName {
    /// Nothing if the name has too many letters and digits to be a product's.
    #[inline]
    pub const fn new(name: &str) -> Option<Self> {
        let mut short = Self { bytes: [0; 64], length: 0 };
        let mut rest = name.as_bytes();
        while let [byte, later @ ..] = rest {
            if byte.is_ascii_alphanumeric() {
                if short.length == short.bytes.len() {
                    return None;
                }
                short.bytes[short.length] = byte.to_ascii_lowercase();
                short.length += 1;
            }
            rest = later;
        }
        Some(short)
    }

    /// The text.
    #[inline]
    pub const fn as_str(&self) -> &str {
        let Ok(mut text) = str::from_utf8(self.bytes.split_at(self.length).0) else { return "" };
        let mut word = 0;
        while word < BEFORE.len() {
            if let Some(rest) = strip_prefix(text, BEFORE[word]) {
                text = rest;
            }
            word += 1;
        }
        // A Radeon PRO W7900 is a W7900, but a Radeon Pro 5600M is no RX 5600M.
        if let [b'p', b'r', b'o', b'w' | b'v', b'0'..=b'9', ..] = text.as_bytes() {
            text = text.split_at(3).1;
        }
        let mut word = 0;
        while word < AFTER.len() {
            let (start, end) = text.split_at(text.len().saturating_sub(AFTER[word].len()));
            if strip_prefix(end, AFTER[word]).is_some() {
                text = start;
            }
            word += 1;
        }
        text
    }
}
