//! Typed values, and a cell that holds several.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Range;

use super::schema::Type;
use super::{Column, Tables};
use crate::Bits;

/// What a column can hold.
pub trait Cell<'t>: Copy {
    /// Its type in a schema.
    const TYPE: Type;

    /// What `value` of `column` stands for.
    fn read(tables: Tables<'t>, column: Column<'t>, value: u64) -> Self;
}

/// The values of one row in a `List` or `Set` column. `get` gives one in a `const fn`.
#[derive(Clone, Copy)]
pub struct List<'t, T> {
    pub(crate) tables: Tables<'t>,
    pub(crate) values: Column<'t>,
    item: PhantomData<T>,
}

impl<'t, T: Cell<'t>> List<'t, T> {
    #[inline(always)]
    #[allow(dead_code, reason = "a build may have no domain")]
    pub(crate) const fn new(tables: Tables<'t>, values: Column<'t>) -> Self {
        Self { tables, values, item: PhantomData }
    }

    /// The number of values.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.values.len()
    }

    /// Whether there is no value.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.values.is_empty()
    }

    /// Whether one of the values is the row, or the number, `index`.
    #[inline]
    pub const fn contains_index(self, index: usize) -> bool {
        let mut position = 0;
        while position < self.len() {
            if self.values.value(position) == index as u64 {
                return true;
            }
            position += 1;
        }
        false
    }

    /// The rows, or the numbers, as a set.
    #[inline]
    pub const fn indices<const WORDS: usize>(self) -> Bits<WORDS> {
        let mut set = Bits::EMPTY;
        let mut position = 0;
        while position < self.len() {
            set = set.with(self.values.value(position) as usize);
            position += 1;
        }
        set
    }

    /// The values, in order.
    #[inline]
    pub fn iter(self) -> Items<'t, T> {
        Items { list: self, positions: 0..self.len() }
    }
}

impl<'t> List<'t, u16> {
    /// The values.
    #[inline(always)]
    pub const fn as_slice(self) -> &'t [u16] {
        self.values.narrow
    }
}

impl<'t> List<'t, u64> {
    /// The values.
    #[inline(always)]
    pub const fn as_slice(self) -> &'t [u64] {
        self.values.wide
    }
}

impl<'t, T: Cell<'t>> IntoIterator for List<'t, T> {
    type Item = T;
    type IntoIter = Items<'t, T>;

    #[inline]
    fn into_iter(self) -> Items<'t, T> {
        self.iter()
    }
}

impl<'t, T: Cell<'t> + fmt::Debug> fmt::Debug for List<'t, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// An iterator over a [`List`].
#[derive(Clone)]
pub struct Items<'t, T> {
    list: List<'t, T>,
    positions: Range<usize>,
}

impl<'t, T: Cell<'t>> Items<'t, T> {
    #[inline]
    fn read(&self, position: usize) -> T {
        T::read(self.list.tables, self.list.values, self.list.values.value(position))
    }
}

impl<'t, T: Cell<'t>> Iterator for Items<'t, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.positions.next().map(|position| self.read(position))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.positions.size_hint()
    }
}

impl<'t, T: Cell<'t>> DoubleEndedIterator for Items<'t, T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.positions.next_back().map(|position| self.read(position))
    }
}

impl<'t, T: Cell<'t>> ExactSizeIterator for Items<'t, T> {}

crate::cell!(impl Type::Bool, bool);
crate::cell!(impl Type::Text, str);
crate::cell!(impl Type::Integer("u8"), u8);
crate::cell!(impl Type::Integer("u16"), u16);
crate::cell!(impl Type::Integer("u32"), u32);
crate::cell!(impl Type::Integer("u64"), u64);
crate::cell!(impl Type::Integer("usize"), usize);
crate::cell!(impl Type::Integer("i32"), i32);
crate::cell!(impl Type::Integer("i64"), i64);
