//! Name tables: from any spelling to an index, and from an index to its canonical name.
//!
//! Names are read as a few overlapping words, not byte by byte, so that the time of a lookup
//! hardly depends on a length that the processor cannot predict.

use crate::hash::{SPREAD, mix, slot};
use crate::table::{Column, RawColumn};

/// The longest name that a table holds, in bytes.
pub const LONGEST: usize = u8::MAX as usize;

/// The bit of each byte in which the two cases of an ASCII letter differ.
const CASE: u64 = 0x2020_2020_2020_2020;

/// The spellings of one kind of thing. They hold only printable ASCII.
///
/// They lie in the two columns with which a table starts. The first has a [`header`] and the noun
/// for a row. The second has where each canonical name starts, the pilots of the perfect hash, an
/// [`entry`] for each slot, and the canonical names followed by the other spellings.
#[derive(Clone, Copy, Debug)]
pub struct Names<'t>(&'t [RawColumn<'t>; 2]);

/// A table's numbers. With the length of the longest spelling, the compiler leaves out unneeded code.
pub const fn header(rows: usize, seed: u64, longest: usize, any_case: bool) -> [u64; 4] {
    [rows as u64, seed, longest as u64, any_case as u64]
}

/// Packs a spelling's place in the text with the index that it stands for.
pub const fn entry(start: u32, length: u8, index: u32) -> u64 {
    (index as u64) << 40 | (length as u64) << 32 | start as u64
}

const fn unpack(entry: u64) -> (usize, usize, usize) {
    (entry as u32 as usize, (entry >> 32) as u8 as usize, (entry >> 40) as usize)
}

impl<'t> Names<'t> {
    /// The names in a table's first two columns.
    #[inline(always)]
    pub const fn new(columns: &'t [RawColumn<'t>; 2]) -> Self {
        Self(columns)
    }

    /// What the names stand for, as messages call it.
    #[inline]
    pub const fn noun(self) -> &'t str {
        Column::from_raw(self.0[0]).text
    }

    #[inline(always)]
    const fn spelt(self) -> Column<'t> {
        Column::from_raw(self.0[1])
    }

    /// The index that `name` spells.
    #[inline(always)]
    pub const fn find(self, name: &str) -> Option<usize> {
        match self.candidate(name) {
            Some((index, true)) => Some(index),
            _ => None,
        }
    }

    /// The value that `name` spells, from the [`verdicts`] of all values. Whether a name is known
    /// is hard to predict, and this way no branch depends on it.
    #[inline(always)]
    pub const fn value<T: Copy>(self, name: &str, verdicts: &[[Option<T>; 2]]) -> Option<T> {
        match self.candidate(name) {
            Some((index, is_match)) => verdicts[index][is_match as usize],
            None => None,
        }
    }

    /// The only index that `name` can spell, and whether it does.
    #[inline(always)]
    const fn candidate(self, name: &str) -> Option<(usize, bool)> {
        let name = name.as_bytes();
        let &[_, seed, longest, any_case] = Column::from_raw(self.0[0]).wide else { return None };
        let Column { narrow: pilots, wide: slots, text, .. } = self.spelt();
        if slots.is_empty() || name.len() > longest as usize {
            return None;
        }
        let (start, length, index) = unpack(slots[slot(hash(name, seed), pilots, slots.len())]);
        // Reading `name.len()` bytes, whatever the entry's length, keeps a miss free of branches.
        let Some((through, _)) = text.as_bytes().split_at_checked(start + name.len()) else {
            return None;
        };
        let stored = through.split_at(start).1;
        let difference = difference(name, stored);
        // Another letter case is rare. As one comparison, the test for it is easy to predict.
        if any_case != 0 && difference & !CASE < (difference != 0) as u64 {
            return Some((index, length == name.len() && is_same_in_any_case(name, stored)));
        }
        Some((index, difference | (length ^ name.len()) as u64 == 0))
    }

    /// The canonical name of `index`.
    #[inline]
    pub const fn name(self, index: usize) -> &'t str {
        let starts = self.spelt().starts;
        self.slice(starts[index] as usize, starts[index + 1] as usize)
    }

    /// Every spelling with its index, in no order and perhaps more than once.
    pub fn spellings(self) -> impl Iterator<Item = (&'t str, usize)> + Clone {
        let entries = self.spelt().wide.iter().map(|&entry| unpack(entry));
        entries.map(move |(start, length, index)| (self.slice(start, start + length), index))
    }

    /// Each spelling with the canonical name that it stands for, as suggestions need them.
    pub fn candidates(self) -> impl Iterator<Item = (&'t str, &'t str)> + Clone {
        self.spellings().map(move |(spelling, index)| (spelling, self.name(index)))
    }

    #[inline]
    const fn slice(self, start: usize, end: usize) -> &'t str {
        self.spelt().text.split_at(end).0.split_at(start).1
    }
}

/// For each value, the answer if a name does not match it and if it does.
pub const fn verdicts<T: Copy, const N: usize>(all: &[T; N]) -> [[Option<T>; 2]; N] {
    let mut verdicts = [[None; 2]; N];
    let mut at = 0;
    while at < N {
        verdicts[at][1] = Some(all[at]);
        at += 1;
    }
    verdicts
}

/// Hashes a name, with the same result in any letter case.
#[inline(always)]
pub const fn hash(name: &[u8], seed: u64) -> u64 {
    let seed = seed.wrapping_add((name.len() as u64).wrapping_mul(SPREAD));
    match name.len() {
        0..=16 => mix_words(short(name), seed),
        17..=64 => {
            let [a, b, c, d] = long(name);
            mix_words(a, seed)
                ^ mix_words(b, seed.rotate_left(16))
                ^ mix_words(c, seed.rotate_left(32))
                ^ mix_words(d, seed.rotate_left(48))
        }
        _ => hash_bytes(name, seed),
    }
}

/// The bits in which any two bytes at one place differ, in two names of one length.
#[inline(always)]
const fn difference(name: &[u8], stored: &[u8]) -> u64 {
    let bits = match name.len() {
        0..=16 => short(name) ^ short(stored),
        17..=64 => {
            let [a, b, c, d] = long(name);
            let [e, f, g, h] = long(stored);
            (a ^ e) | (b ^ f) | (c ^ g) | (d ^ h)
        }
        _ => return difference_of_bytes(name, stored),
    };
    bits as u64 | (bits >> 64) as u64
}

#[cold]
const fn is_same_in_any_case(name: &[u8], stored: &[u8]) -> bool {
    name.eq_ignore_ascii_case(stored)
}

#[inline(always)]
const fn mix_words(words: u128, seed: u64) -> u64 {
    mix(words as u64 | CASE, (words >> 64) as u64 | CASE, seed)
}

/// All the bytes of a name of at most 16.
#[inline(always)]
const fn short(name: &[u8]) -> u128 {
    let length = name.len();
    if length >= 4 {
        let [a, b, c, d] = windows::<4>(name);
        u32::from_le_bytes(a) as u128
            | (u32::from_le_bytes(b) as u128) << 32
            | (u32::from_le_bytes(c) as u128) << 64
            | (u32::from_le_bytes(d) as u128) << 96
    } else if length > 0 {
        u32::from_le_bytes([name[0], name[length / 2], name[length - 1], 0]) as u128
    } else {
        0
    }
}

/// All the bytes of a name of 16 to 64.
#[inline(always)]
const fn long(name: &[u8]) -> [u128; 4] {
    let [a, b, c, d] = windows::<16>(name);
    [u128::from_le_bytes(a), u128::from_le_bytes(b), u128::from_le_bytes(c), u128::from_le_bytes(d)]
}

/// Four windows that together cover a name of `N` to `4 * N` bytes.
#[inline(always)]
const fn windows<const N: usize>(name: &[u8]) -> [[u8; N]; 4] {
    [window(name, N), window(name, 2 * N), window(name, 3 * N), window(name, name.len())]
}

/// The `N` bytes before `end`, or the last `N` if the name ends sooner.
#[inline(always)]
const fn window<const N: usize>(name: &[u8], end: usize) -> [u8; N] {
    let end = if end < name.len() { end } else { name.len() };
    *name.split_at(end).0.last_chunk().expect("the name has at least N bytes")
}

#[cold]
const fn hash_bytes(mut name: &[u8], mut hash: u64) -> u64 {
    while let [byte, rest @ ..] = name {
        hash = mix(*byte as u64 | CASE, 0, hash);
        name = rest;
    }
    hash
}

#[cold]
const fn difference_of_bytes(name: &[u8], stored: &[u8]) -> u64 {
    let mut bits = 0;
    let mut at = 0;
    while at < name.len() {
        bits |= (name[at] ^ stored[at]) as u64;
        at += 1;
    }
    bits
}
