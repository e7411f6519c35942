//! The table model: what every domain is lowered to, and all output is made from.

mod build;
mod cells;
mod column;
mod context;
mod perfect_hash;
mod put;
mod read;
pub(crate) mod requirement;
mod symbols;

use accelspec_core::Tables;
use accelspec_core::table::{RawColumn, schema};

pub(crate) use build::{Builder, children, owners};
pub(crate) use column::OwnedColumn;
pub(crate) use context::{Context, section};
pub(crate) use perfect_hash::PerfectHash;
pub use read::{ColumnReader, Reader, TableReader, Value};
#[doc(hidden)]
pub use symbols::fits_pattern;
pub use symbols::natural_order;
pub(crate) use symbols::{Kind, Symbols, check_name, no_aliases};

use requirement::{Requirement, World};

/// One domain's tables in memory, laid out as in a generated crate.
pub struct Packed {
    schema: &'static schema::Domain,
    columns: Vec<OwnedColumn>,
    /// The names of each table that has any.
    symbols: Vec<(&'static str, Symbols)>,
    world: World,
    /// The pool, in the form that `world` reasons about.
    requirements: Vec<Requirement>,
}

impl Packed {
    /// What the tables are called and hold.
    pub fn schema(&self) -> &'static schema::Domain {
        self.schema
    }

    /// Borrows the columns, so that the domain's logic can read them.
    pub fn view(&self) -> View<'_> {
        View { schema: self.schema, columns: self.columns.iter().map(OwnedColumn::raw).collect() }
    }

    pub(crate) fn symbols(&self, table: &str) -> Option<&Symbols> {
        self.symbols.iter().find(|(name, _)| *name == table).map(|(_, symbols)| symbols)
    }

    /// The API's code for an enum without variants can never run, which rustc would warn of.
    pub(crate) fn has_empty_enum(&self) -> bool {
        self.symbols.iter().any(|(_, symbols)| symbols.kind.has_enum && symbols.len() == 0)
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn requirement_count(&self) -> usize {
        self.requirements.len()
    }

    pub(crate) fn requirement(&self, stored: accelspec_core::Requirement<'_>) -> &Requirement {
        &self.requirements[stored.index()]
    }
}

/// The borrowed columns of [`Packed`] tables.
pub struct View<'a> {
    schema: &'static schema::Domain,
    columns: Vec<RawColumn<'a>>,
}

impl View<'_> {
    /// The tables, for the logic in `accelspec-core`.
    pub fn tables(&self) -> Tables<'_> {
        Tables::new(&self.columns)
    }

    /// The tables, for code that knows no domain.
    pub fn reader(&self) -> Reader<'_> {
        Reader::new(self.schema, self.tables())
    }
}
