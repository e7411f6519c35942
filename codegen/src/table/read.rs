//! Reads any domain's tables by their schema, whether they are baked or in memory.

use std::borrow::Cow;
use std::fmt;

use accelspec_core::table::Column;
use accelspec_core::table::schema::{self, Change, Style, Type};
use accelspec_core::text::joined;
use accelspec_core::{Condition, Requirement, Tables};
use heck::ToSnakeCase;

use crate::table::natural_order;

/// A domain's tables with their schema.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'t> {
    /// What the tables are called and hold.
    pub schema: &'static schema::Domain,
    tables: Tables<'t>,
}

impl<'t> Reader<'t> {
    /// `tables` must have been made for `schema`.
    pub fn new(schema: &'static schema::Domain, tables: Tables<'t>) -> Self {
        Self { schema, tables }
    }

    /// Every table.
    pub fn tables(self) -> impl Iterator<Item = TableReader<'t>> + Clone {
        self.schema.all_tables().scan(Tables::FIRST_TABLE, move |next, schema| {
            let place = *next;
            *next += schema.width();
            Some(TableReader { schema, domain: self, place })
        })
    }

    /// The table whose row type is `name`.
    pub fn table(self, name: &str) -> Option<TableReader<'t>> {
        self.tables().find(|table| table.schema.name == name)
    }
}

/// One table of a [`Reader`].
#[derive(Clone, Copy, Debug)]
pub struct TableReader<'t> {
    /// What the table is called and holds.
    pub schema: &'static schema::Table,
    domain: Reader<'t>,
    pub(crate) place: usize,
}

impl<'t> TableReader<'t> {
    /// The table's name in snake case.
    pub fn key(self) -> String {
        self.schema.name.to_snake_case()
    }

    /// The index of each row.
    pub fn rows(self) -> std::ops::Range<usize> {
        0..self.domain.tables.rows(self.place)
    }

    /// Every column.
    pub fn columns(self) -> impl Iterator<Item = ColumnReader<'t>> + Clone {
        let first = self.place + schema::Table::PREAMBLE;
        self.schema.columns.iter().zip(first..).map(move |(schema, place)| ColumnReader {
            schema,
            domain: self.domain,
            stored: self.domain.tables.column(place),
        })
    }

    /// The columns that say something to a user.
    pub fn shown_columns(self) -> impl Iterator<Item = ColumnReader<'t>> + Clone {
        self.columns().filter(|column| column.schema.change != Change::Derived)
    }

    /// The columns that say something that neither the row's label nor another column does.
    pub fn fact_columns(self) -> impl Iterator<Item = ColumnReader<'t>> + Clone {
        self.columns().filter(|column| column.schema.change.is_fact() && !column.schema.is_key)
    }

    /// The row that `name` spells, in a table with names.
    pub fn find(self, name: &str) -> Option<usize> {
        self.domain.tables.names(self.place).find(name)
    }

    /// What tells `row` from the others: its name, or the cells of its key.
    pub fn label(self, row: usize) -> Cow<'t, str> {
        if self.schema.style != Style::Keyed {
            return self.domain.tables.names(self.place).name(row).into();
        }
        let mut label = String::new();
        for column in self.columns().filter(|column| column.schema.is_key) {
            let mut separator = if label.is_empty() { "" } else { self.schema.separator };
            for value in column.values(row).map(Value::into_text) {
                if !value.is_empty() {
                    label.extend([separator, &value]);
                    separator = ",";
                }
            }
        }
        label.into()
    }

    /// The other spellings of each row.
    pub fn aliases(self) -> Vec<Vec<&'t str>> {
        let names = self.domain.tables.names(self.place);
        let mut aliases = vec![Vec::new(); self.rows().len()];
        for (spelling, row) in names.spellings() {
            if spelling != names.name(row) {
                aliases[row].push(spelling);
            }
        }
        aliases.into_iter().map(in_order).collect()
    }

    /// The other spellings of one row.
    pub fn aliases_of(self, row: usize) -> Vec<&'t str> {
        let names = self.domain.tables.names(self.place);
        let own = names.spellings().filter(|&(_, owner)| owner == row);
        in_order(own.map(|(text, _)| text).filter(|&text| text != names.name(row)).collect())
    }
}

fn in_order(mut spellings: Vec<&str>) -> Vec<&str> {
    spellings.sort_by(|a, b| natural_order(a, b));
    spellings.dedup();
    spellings
}

/// One column of a [`TableReader`].
#[derive(Clone, Copy, Debug)]
pub struct ColumnReader<'t> {
    /// What the column is called and holds.
    pub schema: &'static schema::Column,
    domain: Reader<'t>,
    pub(crate) stored: Column<'t>,
}

impl<'t> ColumnReader<'t> {
    /// The table whose rows the column holds, if it holds rows.
    pub fn referent(self) -> Option<TableReader<'t>> {
        let Type::Row(table) = self.schema.of else { return None };
        self.domain.table(table)
    }

    /// The stored numbers of `row`.
    pub fn numbers(self, row: usize) -> impl ExactSizeIterator<Item = u64> + Clone {
        self.stored.positions(row).map(move |position| self.stored.value(position))
    }

    /// The values of `row`.
    pub fn values(self, row: usize) -> impl ExactSizeIterator<Item = Value<'t>> + Clone {
        let referent = self.referent();
        self.numbers(row).map(move |number| match referent {
            Some(table) => Value::Text(table.label(number as usize)),
            None => self.value(number),
        })
    }

    /// What one of the stored numbers stands for.
    pub fn value(self, number: u64) -> Value<'t> {
        match self.schema.of {
            Type::Bool => Value::Bool(number != 0),
            Type::Integer("i32" | "i64") => Value::Integer((number as i64).into()),
            Type::Integer(_) => Value::Integer(number.into()),
            Type::Text => Value::Text(self.stored.text_of(number).into()),
            Type::Choice(_, names) => Value::Text(names[number as usize].into()),
            Type::Row(_) => {
                let referent = self.referent().expect("the domain lists the table");
                Value::Text(referent.label(number as usize))
            }
            Type::Requirement => {
                Value::Requirement(Requirement::at(self.domain.tables, number as usize))
            }
        }
    }
}

/// One value of a cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value<'t> {
    /// A truth value.
    Bool(bool),
    /// An integer.
    Integer(i128),
    /// Text, a name, or the label of a row.
    Text(Cow<'t, str>),
    /// A requirement.
    Requirement(Requirement<'t>),
}

impl<'t> Value<'t> {
    fn into_text(self) -> Cow<'t, str> {
        if let Self::Text(text) = self { text } else { self.to_string().into() }
    }
}

/// In the words of a spec, such as `int64 and pro_fp, or pro_int`.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let requirement = match self {
            Self::Bool(value) => return value.fmt(f),
            Self::Integer(value) => return value.fmt(f),
            Self::Text(value) => return value.fmt(f),
            Self::Requirement(requirement) => requirement,
        };
        if requirement.alternatives().len() == 0 {
            return f.write_str("no target");
        }
        for (position, alternative) in requirement.alternatives().enumerate() {
            f.write_str(if position > 0 { ", or " } else { "" })?;
            let stated = alternative.conditions().filter(|condition| !condition.is_given());
            match stated.clone().next() {
                Some(_) => joined(stated.map(Condition::name), " and ").fmt(f)?,
                None => f.write_str("any target")?,
            }
        }
        Ok(())
    }
}
