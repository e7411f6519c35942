//! From a domain's values to a column's.

use accelspec_core::table::Column;
use accelspec_core::table::schema::{self, Shape, Type};
use foldhash::HashMap;
use itertools::Itertools;

use super::OwnedColumn;
use crate::load::yaml::{OneOrMany, Spanned};
use crate::table::requirement::Requirement;

/// What can fill a cell. A row of another table, or a value of a `choice!` enum, is given as its
/// index.
pub(crate) trait Put {
    fn put(&self, cell: &mut Writer<'_>);
}

/// Each distinct requirement of a domain, in the order of first use.
#[derive(Default)]
pub(super) struct Pool {
    pub requirements: Vec<Requirement>,
    indices: HashMap<Requirement, usize>,
}

impl Pool {
    pub fn index_of(&mut self, requirement: &Requirement) -> usize {
        if let Some(&index) = self.indices.get(requirement) {
            return index;
        }
        self.indices.insert(requirement.clone(), self.requirements.len());
        self.requirements.push(requirement.clone());
        self.requirements.len() - 1
    }
}

/// A column that is being filled, a row at a time.
pub(crate) struct Writer<'a> {
    schema: &'a schema::Column,
    pool: &'a mut Pool,
    starts: Vec<u32>,
    values: Vec<u64>,
    text: String,
    /// The value of each text so far, so that it is stored once.
    texts: HashMap<String, u64>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(schema: &'a schema::Column, pool: &'a mut Pool) -> Self {
        let texts = HashMap::default();
        Self { schema, pool, starts: vec![0], values: Vec::new(), text: String::new(), texts }
    }

    pub(super) fn row(&mut self, cell: &impl Put) {
        let start = self.values.len();
        cell.put(self);
        let count = self.values.len() - start;
        match self.schema.shape {
            Shape::One => assert_eq!(count, 1, "`{}` takes one value", self.schema.name),
            Shape::Option => assert!(count <= 1, "`{}` takes one value at most", self.schema.name),
            Shape::List => {}
            Shape::Set => self.sort_from(start),
        }
        self.starts.push(self.values.len() as u32);
    }

    fn sort_from(&mut self, start: usize) {
        let mut members = self.values.split_off(start);
        let column = Column { text: &self.text, ..Column::EMPTY };
        match self.schema.of {
            Type::Text => members.sort_by_key(|&value| column.text_of(value)),
            Type::Integer("i32" | "i64") => members.sort_by_key(|&value| value as i64),
            _ => members.sort_unstable(),
        }
        members.dedup();
        self.values.append(&mut members);
    }

    pub(super) fn rows(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn finish(self) -> OwnedColumn {
        let counts = self.starts.windows(2).map(|ends| ends[1] - ends[0]);
        let starts = match counts.dedup().at_most_one() {
            _ if self.schema.shape == Shape::One => Vec::new(),
            Ok(count) => vec![count.unwrap_or(0)],
            Err(_) => self.starts.clone(),
        };
        let mut column = OwnedColumn { starts, text: self.text, ..OwnedColumn::default() };
        match self.values.iter().map(|&value| u16::try_from(value)).collect() {
            // `List<u64>::as_slice` counts on this.
            Ok(narrow) if self.schema.of != Type::Integer("u64") => column.narrow = narrow,
            _ => column.wide = self.values,
        }
        let is_narrow = matches!(self.schema.of, Type::Integer("u8" | "u16"));
        assert!(!is_narrow || column.wide.is_empty(), "`{}` overflows", self.schema.name);
        column
    }

    fn push(&mut self, value: u64, is_expected: fn(Type) -> bool) {
        assert!(is_expected(self.schema.of), "`{}` has another type", self.schema.name);
        self.values.push(value);
    }
}

macro_rules! put_numbers {
    ($($number:ty),*) => {$(
        impl Put for $number {
            fn put(&self, cell: &mut Writer<'_>) {
                cell.push(*self as u64, |of| !matches!(of, Type::Text | Type::Requirement));
            }
        }
    )*};
}

put_numbers!(bool, u8, u16, u32, u64, usize, i32, i64);

impl Put for str {
    fn put(&self, cell: &mut Writer<'_>) {
        let value = cell.texts.get(self).copied().unwrap_or_else(|| {
            let value = Column::text_value(cell.text.len() as u32, self.len() as u32);
            cell.text.push_str(self);
            cell.texts.insert(self.to_owned(), value);
            value
        });
        cell.push(value, |of| of == Type::Text);
    }
}

impl Put for String {
    fn put(&self, cell: &mut Writer<'_>) {
        self.as_str().put(cell);
    }
}

impl Put for Requirement {
    fn put(&self, cell: &mut Writer<'_>) {
        let index = cell.pool.index_of(self);
        cell.push(index as u64, |of| of == Type::Requirement);
    }
}

impl<T: Put + ?Sized> Put for &T {
    fn put(&self, cell: &mut Writer<'_>) {
        T::put(self, cell);
    }
}

impl<T: Put> Put for Spanned<T> {
    fn put(&self, cell: &mut Writer<'_>) {
        self.value.put(cell);
    }
}

macro_rules! put_each {
    ($([$($generics:tt)*] $many:ty),*) => {$(
        impl<T: Put, $($generics)*> Put for $many {
            fn put(&self, cell: &mut Writer<'_>) {
                for item in self.iter() {
                    item.put(cell);
                }
            }
        }
    )*};
}

put_each!([] Option<T>, [] [T], [] Vec<T>, [] OneOrMany<T>, [const N: usize] [T; N]);
