//! Tables as JSON: one row for `describe`, or all of them for `export json`.

use accelspec_core::table::schema::{Change, Shape, Style};
use accelspec_core::{Condition, Requirement};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use crate::table::{ColumnReader, Reader, TableReader, Value};

/// A requirement, such as `{"any_of": [{"all_of": ["fpu"]}]}`.
pub fn requirement(requirement: Requirement<'_>) -> serde_json::Value {
    json!(Value::Requirement(requirement))
}

/// One row: its `name` and `aliases`, or its `label`, then each column.
pub fn row(table: TableReader<'_>, row: usize) -> serde_json::Value {
    json!(Row { table, row, aliases: &table.aliases_of(row) })
}

/// Every row of `table`, each as [`row`] gives it.
pub fn rows(table: TableReader<'_>) -> serde_json::Value {
    json!(Rows(table))
}

/// A domain's part of `export json`.
#[derive(serde::Serialize)]
pub(crate) struct Domain<'a> {
    about: &'a str,
    sources: &'a [String],
    #[serde(serialize_with = "tables")]
    tables: Reader<'a>,
}

impl<'a> Domain<'a> {
    pub fn new(tables: Reader<'a>, sources: &'a [String]) -> Self {
        Self { about: tables.schema.about.trim(), sources, tables }
    }
}

/// The tables that say something to a user.
pub(crate) fn exported(domain: Reader<'_>) -> impl Iterator<Item = TableReader<'_>> {
    domain.tables().filter(|table| table.schema.presence != Change::Derived)
}

fn tables<S: Serializer>(domain: &Reader<'_>, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(exported(*domain).map(|table| (table.key(), Rows(table))))
}

struct Rows<'t>(TableReader<'t>);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let aliases = self.0.aliases();
        out.collect_seq(self.0.rows().map(|row| Row { table: self.0, row, aliases: &aliases[row] }))
    }
}

struct Row<'a> {
    table: TableReader<'a>,
    row: usize,
    aliases: &'a [&'a str],
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        if self.table.schema.style == Style::Keyed {
            map.serialize_entry("label", &self.table.label(self.row))?;
        } else {
            map.serialize_entry("name", &self.table.label(self.row))?;
            map.serialize_entry("aliases", self.aliases)?;
        }
        for column in self.table.shown_columns() {
            map.serialize_entry(column.schema.name, &Cell { column, row: self.row })?;
        }
        map.end()
    }
}

struct Cell<'t> {
    column: ColumnReader<'t>,
    row: usize,
}

impl Serialize for Cell<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut values = self.column.values(self.row);
        match self.column.schema.shape {
            Shape::One | Shape::Option => values.next().serialize(out),
            Shape::List | Shape::Set => out.collect_seq(values),
        }
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct AllOf<'t> {
            all_of: Vec<&'t str>,
        }

        match self {
            Self::Bool(value) => value.serialize(out),
            Self::Integer(value) => value.serialize(out),
            Self::Text(value) => value.serialize(out),
            Self::Requirement(requirement) => {
                let any_of = requirement.alternatives().map(|alternative| AllOf {
                    all_of: alternative.conditions().map(Condition::name).collect(),
                });
                out.collect_map([("any_of", Vec::from_iter(any_of))])
            }
        }
    }
}
