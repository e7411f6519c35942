//! Lowers a checked domain to tables, a column at a time.

use accelspec_core::table::schema::{self, Style};
use accelspec_core::{Condition as ConditionRow, Tables};

use super::put::{Pool, Put, Writer};
use super::{OwnedColumn, Packed, View};
use crate::load::Diagnostics;
use crate::load::yaml::Cells;
use crate::table::Symbols;
use crate::table::requirement::{Condition, Requirement, World};

/// Tables that are being filled. A slip here, such as a column left out, is a fault in the domain's
/// code that shows on every spec, so it panics.
pub(crate) struct Builder {
    packed: Packed,
    pool: Pool,
    is_set: Vec<bool>,
}

impl Builder {
    /// Empty tables, whose requirements are made of `world`'s conditions.
    pub fn new(schema: &'static schema::Domain, world: &World) -> Self {
        let width = Tables::FIRST_TABLE + schema.all_tables().map(|t| t.width()).sum::<usize>();
        let mut columns = vec![OwnedColumn::default(); width];
        let words = world.names().len().div_ceil(64).max(1);
        columns[Tables::HEADER].wide = vec![schema.fingerprint(), words as u64];
        let packed = Packed {
            schema,
            columns,
            symbols: Vec::new(),
            world: world.clone(),
            requirements: Vec::new(),
        };
        let mut builder = Self { packed, pool: Pool::default(), is_set: vec![false; width] };
        builder
            .keyed(&ConditionRow::TABLE, world.names().len())
            .set("name", world.names())
            .set("is_given", world.names().iter().map(|_| false))
            .set("negates", (0..world.names().len()).map(|condition| world.negated(condition)));
        builder.phrase_conditions(|condition| (None, world.names()[condition].clone()));
        builder
    }

    /// Sets how a sentence says each condition, which by default is its name. A condition with a
    /// joiner, such as `(Some("with"), "PTX 8.1")`, stands after the others of its alternative.
    pub fn phrase_conditions(
        &mut self,
        phrase: impl Fn(Condition) -> (Option<&'static str>, String),
    ) {
        let phrases: Vec<_> = (0..self.packed.world.names().len()).map(phrase).collect();
        self.table(&ConditionRow::TABLE)
            .set("joiner", phrases.iter().map(|(joiner, _)| joiner))
            .set("phrase", phrases.iter().map(|(_, phrase)| phrase));
    }

    /// Starts a table with a row for each of `symbols`.
    pub fn named<'a>(&'a mut self, table: &'a schema::Table, symbols: &Symbols) -> Rows<'a> {
        assert!(table.style != Style::Keyed, "`{}` has no names", table.name);
        let place = self.packed.schema.place_of(table.name);
        self.packed.columns[place..][..2].swap_with_slice(&mut OwnedColumn::names(symbols));
        self.packed.symbols.push((table.name, symbols.clone()));
        self.is_set[place] = true;
        self.table(table)
    }

    /// Starts a table with `count` rows and no names.
    pub fn keyed<'a>(&'a mut self, table: &'a schema::Table, count: usize) -> Rows<'a> {
        assert!(table.style == Style::Keyed, "`{}` has names", table.name);
        let place = self.packed.schema.place_of(table.name);
        self.packed.columns[place] = OwnedColumn::header(count, table.noun);
        self.is_set[place] = true;
        self.table(table)
    }

    /// Goes on with a table that was started.
    pub fn table<'a>(&'a mut self, table: &'a schema::Table) -> Rows<'a> {
        Rows { place: self.packed.schema.place_of(table.name), builder: self, table }
    }

    /// The place of `requirement` in the pool, for a derived column that packs it with more.
    pub fn pooled(&mut self, requirement: &Requirement) -> usize {
        self.pool.index_of(requirement)
    }

    /// The tables so far, so that a derived column can be worked out by the logic in core.
    pub fn view(&mut self) -> View<'_> {
        let words = self.packed.columns[Tables::HEADER].wide[1] as usize;
        let mut pool = OwnedColumn { starts: vec![0], ..OwnedColumn::default() };
        for requirement in &self.pool.requirements {
            for all_of in requirement.any_of() {
                let first = pool.wide.len();
                pool.wide.resize(first + words, 0);
                for condition in all_of {
                    pool.wide[first + condition / 64] |= 1 << (condition % 64);
                }
            }
            pool.starts.push(pool.wide.len() as u32);
        }
        self.packed.columns[Tables::REQUIREMENTS] = pool;
        self.packed.view()
    }

    pub(super) fn symbols(&self, table: &str) -> &Symbols {
        self.packed.symbols(table).expect("the table has names, and was started")
    }

    /// Fills the columns that the spec states as they are, and ends the work.
    pub fn finish(mut self, cells: &Cells, errors: &mut Diagnostics) -> Packed {
        for table in self.packed.schema.tables {
            let place = self.packed.schema.place_of(table.name);
            assert!(self.is_set[place], "`{}` was not started", table.name);
            for (position, column) in table.columns.iter().enumerate() {
                if self.is_set[place + schema::Table::PREAMBLE + position] {
                    continue;
                }
                assert!(column.is_in_spec, "`{}.{}` was not set", table.name, column.name);
                let rows = self.symbols(table.name);
                let places = (0..rows.len()).map(|row| rows.span(row));
                let written: Vec<_> =
                    places.map(|place| (place, cells.get(place, column))).collect();
                self.table(table).set_written(column, written, errors);
            }
        }
        self.view();
        Packed { requirements: self.pool.requirements, ..self.packed }
    }
}

/// One table of a [`Builder`].
pub(crate) struct Rows<'a> {
    pub(super) builder: &'a mut Builder,
    table: &'a schema::Table,
    place: usize,
}

impl Rows<'_> {
    /// Fills the column `name` from a cell for each row.
    pub fn set(&mut self, name: &str, cells: impl IntoIterator<Item: Put>) -> &mut Self {
        let Builder { packed, pool, is_set } = &mut *self.builder;
        let table = self.table.name;
        let position = self.table.columns.iter().position(|column| column.name == name);
        let position = position.unwrap_or_else(|| panic!("`{table}` has no column `{name}`"));
        let mut writer = Writer::new(&self.table.columns[position], pool);
        for cell in cells {
            writer.row(&cell);
        }
        let rows = packed.columns[self.place].wide[0];
        assert_eq!(writer.rows() as u64, rows, "`{table}.{name}` needs a cell for each row");
        let place = self.place + schema::Table::PREAMBLE + position;
        packed.columns[place] = writer.finish();
        is_set[place] = true;
        self
    }
}

/// For owners with these counts of children, the rows of each one's, in a table that lists them
/// owner by owner.
pub fn children(counts: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
    let mut rows = 0..;
    counts.map(|count| rows.by_ref().take(count).collect()).collect()
}

/// For the same children, the owner of each.
pub fn owners(counts: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    counts.enumerate().flat_map(|(owner, count)| std::iter::repeat_n(owner, count))
}
