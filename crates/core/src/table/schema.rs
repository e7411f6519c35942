//! What a domain's tables are called and hold, and which changes to them break users.

use super::Tables;
use crate::Condition;
use crate::hash::mix;

/// A domain's tables.
#[derive(Clone, Copy, Debug)]
pub struct Domain {
    /// The name of its folder, module, Cargo feature and command.
    pub name: &'static str,
    /// What it covers.
    pub about: &'static str,
    /// Its own tables. Every domain has the table of [`Condition`]s before them.
    pub tables: &'static [Table],
}

impl Domain {
    /// The place in [`Tables`] of the table whose row type is `name`.
    pub const fn place_of(&self, name: &str) -> usize {
        let mut place = Tables::FIRST_TABLE;
        let mut table = &Condition::TABLE;
        let mut later = self.tables;
        while !table.name.as_bytes().eq_ignore_ascii_case(name.as_bytes()) {
            let [next, rest @ ..] = later else { panic!("the domain does not list this table") };
            place += table.width();
            table = next;
            later = rest;
        }
        place
    }

    /// Every table, in the order of [`Tables`].
    #[inline]
    pub fn all_tables(&self) -> impl Iterator<Item = &'static Table> + Clone + use<> {
        core::iter::once(&Condition::TABLE).chain(self.tables)
    }

    /// A number that changes with the tables' layout.
    #[inline]
    pub fn fingerprint(&self) -> u64 {
        let mut hash = 0;
        for table in self.all_tables() {
            for column in table.columns {
                for byte in table.name.bytes().chain(column.name.bytes()) {
                    hash = mix(byte.into(), hash, column.shape as u64);
                }
            }
        }
        hash
    }
}

/// One table.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// The name of its row type, such as `Processor`.
    pub name: &'static str,
    /// What messages call a row.
    pub noun: &'static str,
    /// What a row is.
    pub about: &'static str,
    /// How its rows are told apart.
    pub style: Style,
    /// Whether the generated crate has its row type.
    pub is_public: bool,
    /// What it means that a row comes or goes.
    pub presence: Change,
    /// The section of a spec file whose entries hold its [`Column::is_in_spec`] cells.
    pub section: Option<&'static str>,
    /// The name of the group of large tables that it is in. Lookups in other tables do not link
    /// that group into a program.
    pub part: Option<&'static str>,
    /// The column that decides whether a target supports a row, if the table has it.
    pub gate: &'static str,
    /// What stands between the cells of a row's key.
    pub separator: &'static str,
    /// Its columns.
    pub columns: &'static [Column],
}

/// How the rows of a table are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// By names, which are the variants of an enum.
    Enum,
    /// By names, of which there are too many for an enum.
    Named,
    /// By the cells of its [`Column::is_key`] columns.
    Keyed,
}

impl Table {
    /// The columns that every table starts with: its header, and its names.
    pub const PREAMBLE: usize = 2;

    /// A public table without columns, each row of which is something that is allowed.
    pub const fn new(name: &'static str, noun: &'static str, style: Style) -> Self {
        Self {
            name,
            noun,
            about: "",
            style,
            is_public: true,
            presence: Change::Allows,
            section: None,
            part: None,
            gate: "requirement",
            separator: " ",
            columns: &[],
        }
    }

    /// Sets [`Self::presence`].
    #[must_use]
    pub const fn presence(self, presence: Change) -> Self {
        Self { presence, ..self }
    }

    /// Sets [`Self::section`].
    #[must_use]
    pub const fn section(self, section: &'static str) -> Self {
        Self { section: Some(section), ..self }
    }

    /// Sets [`Self::part`].
    #[must_use]
    pub const fn part(self, part: &'static str) -> Self {
        Self { part: Some(part), ..self }
    }

    /// Sets [`Self::gate`].
    #[must_use]
    pub const fn gate(self, gate: &'static str) -> Self {
        Self { gate, ..self }
    }

    /// Sets [`Self::separator`].
    #[must_use]
    pub const fn separator(self, separator: &'static str) -> Self {
        Self { separator, ..self }
    }

    /// The places that it takes in [`Tables`].
    pub const fn width(&self) -> usize {
        Self::PREAMBLE + self.columns.len()
    }
}

/// One column.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// The name of its accessor, and its key in JSON.
    pub name: &'static str,
    /// What it says of a row.
    pub about: &'static str,
    /// How many values a row has.
    pub shape: Shape,
    /// What they are.
    pub of: Type,
    /// Which changes break users.
    pub change: Change,
    /// Whether the generated crate has its accessor.
    pub is_public: bool,
    /// Whether it is part of the key of a [`Style::Keyed`] table.
    pub is_key: bool,
    /// Whether a row's entry in the spec states it as it is, under its name in camel case.
    pub is_in_spec: bool,
}

impl Column {
    /// A public column.
    pub const fn new(name: &'static str, shape: Shape, of: Type, change: Change) -> Self {
        Self {
            name,
            about: "",
            shape,
            of,
            change,
            is_public: true,
            is_key: false,
            is_in_spec: false,
        }
    }

    /// Sets [`Self::is_key`].
    #[must_use]
    pub const fn key(self) -> Self {
        Self { is_key: true, ..self }
    }

    /// Sets [`Self::is_in_spec`].
    #[must_use]
    pub const fn in_spec(self) -> Self {
        Self { is_in_spec: true, ..self }
    }
}

/// How many values a cell has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Exactly one.
    One,
    /// One or none.
    Option,
    /// Any number, in an order that matters.
    List,
    /// Any number, sorted and each once.
    Set,
}

/// What a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// A truth value.
    Bool,
    /// An integer of this Rust type.
    Integer(&'static str),
    /// Any text.
    Text,
    /// A value of the [`choice!`](crate::choice!) enum of this name, with these names.
    Choice(&'static str, &'static [&'static str]),
    /// A row of the table with this row type.
    Row(&'static str),
    /// A [`Requirement`](crate::Requirement).
    Requirement,
}

/// Which changes to a cell, or to the rows that a table has, break users.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Any.
    Exact,
    /// Any but gaining a value, since none means "unknown".
    Known,
    /// Raising it, or gaining a value.
    Floor,
    /// Lowering it, or losing its value.
    Ceiling,
    /// Losing a row, a member or `true`, or fewer targets meeting a requirement.
    Allows,
    /// Gaining a row, a member or `true`, or more targets meeting a requirement.
    Forbids,
    /// None, as for a description.
    Note,
    /// It follows from other facts, which tell of the change. It is exported, and not compared.
    Implied,
    /// It follows from other facts and only makes lookups fast. It is shown nowhere.
    Derived,
}

impl Change {
    /// Whether it says anything that other columns do not.
    #[inline]
    pub const fn is_fact(self) -> bool {
        !matches!(self, Self::Implied | Self::Derived)
    }
}
