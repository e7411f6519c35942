//! How one column is stored.

use core::ops::Range;

/// A [`Column`]'s fields, in order.
pub type RawColumn<'t> = (&'t [u32], &'t [u16], &'t [u64], &'t str);

/// The values of one column, each a number: a truth value, an integer, the index of a row or of a
/// requirement, or a place in `text`.
#[derive(Clone, Copy, Debug)]
pub struct Column<'t> {
    /// Where each row's values start, then where the last ones end. If all rows have as many, it
    /// is just that count. It is empty in a column of the shape `One`.
    pub starts: &'t [u32],
    /// The values, if `wide` is empty.
    pub narrow: &'t [u16],
    /// The values, if they do not fit in `narrow`.
    pub wide: &'t [u64],
    /// The column's texts, with nothing between them.
    pub text: &'t str,
}

impl<'t> Column<'t> {
    /// A column without values.
    pub const EMPTY: Self = Self { starts: &[], narrow: &[], wide: &[], text: "" };

    /// The column with these fields.
    #[inline(always)]
    pub const fn from_raw((starts, narrow, wide, text): RawColumn<'t>) -> Self {
        Self { starts, narrow, wide, text }
    }

    /// The column's fields.
    #[inline(always)]
    pub const fn raw(self) -> RawColumn<'t> {
        (self.starts, self.narrow, self.wide, self.text)
    }

    /// The number of values.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.narrow.len() + self.wide.len()
    }

    /// Whether there is no value.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The value at `position`, which is the row where every row has exactly one.
    #[inline(always)]
    pub const fn value(self, position: usize) -> u64 {
        if self.wide.is_empty() { self.narrow[position] as u64 } else { self.wide[position] }
    }

    /// The value of `row`, where a row has at most one.
    #[inline(always)]
    pub const fn optional(self, row: usize) -> Option<u64> {
        let Range { start, end } = self.positions(row);
        if start < end { Some(self.value(start)) } else { None }
    }

    /// Where the values of `row` are.
    #[inline(always)]
    pub const fn positions(self, row: usize) -> Range<usize> {
        match *self.starts {
            [] => row..row + 1,
            [count] => row * count as usize..(row + 1) * count as usize,
            _ => self.starts[row] as usize..self.starts[row + 1] as usize,
        }
    }

    /// The values of `row`, where a row has any number.
    #[inline(always)]
    pub const fn list(self, row: usize) -> Self {
        if self.wide.is_empty() {
            Self { starts: &[], narrow: self.part_of(self.narrow, row), ..self }
        } else {
            Self { starts: &[], wide: self.part_of(self.wide, row), ..self }
        }
    }

    /// The part that belongs to `row` of a slice with an item for each of the column's values.
    #[inline(always)]
    pub const fn part_of<T>(self, items: &[T], row: usize) -> &[T] {
        let Range { start, end } = self.positions(row);
        items.split_at(end).0.split_at(start).1
    }

    /// The value that stands for `length` bytes of [`Self::text`] from `start`.
    #[inline]
    pub const fn text_value(start: u32, length: u32) -> u64 {
        (start as u64) << 32 | length as u64
    }

    /// The text that `value` stands for.
    #[inline(always)]
    pub const fn text_of(self, value: u64) -> &'t str {
        self.text.split_at((value >> 32) as usize).1.split_at(value as u32 as usize).0
    }
}
