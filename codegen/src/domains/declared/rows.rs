//! Checks the rows of a table, and multiplies out those of a matrix.

use accelspec_core::declared::Matrix;
use accelspec_core::table::schema::Shape;
use foldhash::HashSet;
use itertools::Itertools;

use super::parts::Parts;
use super::schema::Row;
use super::tables::{Column, Keys, Table};
use crate::load::yaml::{Replacement, Spanned, WrittenCell};
use crate::load::{Diagnostics, Span};
use crate::table::requirement::{Requirement, Simplifier};
use crate::table::{Context, Symbols};

const MAX_ROWS: usize = 2_000_000;

/// The most that a domain's tables may hold, in values, conditions and words of text.
const MAX_SIZE: usize = 32_000_000;

/// A table's rows as they are stored.
#[derive(Default)]
pub(super) struct Rows {
    /// For each, the written row that it comes from.
    pub origins: Vec<usize>,
    /// For each written row.
    pub requirements: Vec<Requirement>,
    /// In a matrix, how many names each column of the key can hold.
    pub sizes: Vec<u64>,
    /// In a matrix, the number of each row's key, in order.
    pub keys: Vec<u64>,
}

impl Column {
    /// What `row` states for this column, or else the default.
    pub fn cell<'a>(&'a self, row: &'a Row) -> Option<&'a WrittenCell> {
        row.cells.get(&self.name).or(self.default.as_ref())
    }
}

/// Works through the tables of one domain.
pub(super) struct Checker<'a> {
    tables: &'a [Table],
    parts: &'a Parts,
    simplifier: Simplifier<'a>,
    requirements: HashSet<Requirement>,
    rows: usize,
    size: usize,
}

impl<'a> Checker<'a> {
    pub fn new(tables: &'a [Table], parts: &'a Parts) -> Self {
        let simplifier = Simplifier::new(&parts.world);
        Self { tables, parts, simplifier, requirements: HashSet::default(), rows: 0, size: 0 }
    }

    /// There is no result past a limit.
    pub fn check(&mut self, table: &Table, context: &mut Context) -> Option<Rows> {
        let mut rows = Rows::default();
        let key_names = match &table.keys {
            Keys::Matrix(tables, _) => {
                tables.iter().flat_map(|&at| self.tables[at].names()).collect()
            }
            _ => Vec::new(),
        };
        rows.sizes = key_names.iter().map(|names| names.len() as u64).collect();
        if rows.sizes.iter().try_fold(1_u64, |all, &size| all.checked_mul(size.max(1))).is_none() {
            context.errors.error(table.name.span, "over the limit of 2^64 possible keys");
            return None;
        }
        let mut choices = Vec::new();
        for (origin, row) in table.rows.iter().enumerate() {
            check_keys(table, row, &mut context.errors);
            let requirement = self.requirement(table, origin, context);
            let names = table.columns.iter().zip(&key_names);
            let names =
                names.map(|(column, names)| key_cell(column, names, row, &mut context.errors));
            let names = names.collect_vec();
            let count = names.iter().fold(1_usize, |all, names| all.saturating_mul(names.len()));
            self.spend(table, row, &requirement, count, &mut context.errors)?;
            rows.requirements.push(requirement);
            choices.push(names);
        }
        if key_names.is_empty() {
            rows.origins.extend(0..table.rows.len());
        } else {
            multiply(table, &key_names, &choices, &mut rows, context);
        }
        Some(rows)
    }

    fn requirement(&mut self, table: &Table, origin: usize, context: &mut Context) -> Requirement {
        let row = &table.rows[origin];
        let Some(requires) = &row.requires else { return Requirement::always() };
        let subject = || match table.names() {
            Some(names) => names.name(origin).to_owned(),
            None => {
                let keys = table.columns.iter().filter(|column| column.model.is_key);
                keys.filter_map(|column| Some(column.cell(row)?.iter().join("|"))).join(",")
            }
        };
        let resolve = |name: &_, errors: &mut _| self.parts.condition(name, errors);
        self.simplifier.simplify_expression(requires, resolve, subject, context)
    }

    /// Counts `count` rows like `row` towards the limits.
    fn spend(
        &mut self,
        table: &Table,
        row: &Spanned<Row>,
        requirement: &Requirement,
        count: usize,
        errors: &mut Diagnostics,
    ) -> Option<()> {
        let words = |text: &str| 1 + text.len() / 32;
        let mut size = row.about.as_deref().map_or(0, words);
        size += requirement.any_of().iter().map(Vec::len).sum::<usize>();
        for column in &table.columns {
            let values = column.cell(row).filter(|_| !column.model.is_key);
            size += values.map_or(1, |cell| cell.iter().map(|value| words(value)).sum());
        }
        if self.requirements.insert(requirement.clone()) {
            self.size += requirement.any_of().len() * self.parts.world.names().len().div_ceil(64);
        }
        self.size = self.size.saturating_add(size.saturating_mul(count));
        self.rows = self.rows.saturating_add(count);
        if self.rows > MAX_ROWS {
            errors.error(row.span, "over the limit of 2 million rows in a domain");
        } else if self.size > MAX_SIZE {
            errors.error(row.span, "over the limit of 32 million values in a domain");
        }
        (self.rows <= MAX_ROWS && self.size <= MAX_SIZE).then_some(())
    }
}

/// Reports the keys that `row` should not have, and those that it lacks.
fn check_keys(table: &Table, row: &Spanned<Row>, errors: &mut Diagnostics) {
    let before = errors.count();
    let known = table.columns.iter().map(|column| column.name.as_str());
    for (key, _) in row.cells.iter().filter(|(key, _)| !known.clone().contains(key.as_str())) {
        let known = known.clone().chain(["requires", "about", "aliases"]);
        errors.unknown(key.span, "column", key, known.map(|name| (name, name)));
    }
    if let Some(alias) = row.aliases.first().filter(|_| table.names().is_none()) {
        errors.error(alias.span, "a row of a matrix has no aliases").help("give them to its names");
    }
    // A misspelt column is likely the missing one.
    if errors.count() > before {
        return;
    }
    for column in &table.columns {
        if column.model.shape == Shape::One && column.cell(row).is_none() {
            errors
                .error(row.span, format!("missing column `{}`", column.name))
                .help("state it, or give the column a `default` or `optional: true`");
        }
    }
}

/// The names that `row` has in one column of its key.
fn key_cell(column: &Column, names: &Symbols, row: &Row, errors: &mut Diagnostics) -> Vec<usize> {
    let Some(cell) = column.cell(row) else { return Vec::new() };
    if cell.is_empty() {
        errors.error(cell.span, format!("`{}` is empty", column.name));
    }
    names.resolve_set(cell.iter(), errors)
}

/// Fills `rows` with each key that `choices` give. A later layer's replaces an earlier one's.
fn multiply(
    table: &Table,
    names: &[&Symbols],
    choices: &[Vec<Vec<usize>>],
    rows: &mut Rows,
    context: &mut Context,
) {
    let mut all = Vec::new();
    for (origin, cells) in choices.iter().enumerate() {
        for key in cells.iter().map(|names| names.iter().copied()).multi_cartesian_product() {
            all.push((Matrix::key(&rows.sizes, &key), origin));
        }
    }
    all.sort_unstable();
    let place = |origin: usize| -> Span { table.rows[origin].span };
    for same in all.chunk_by(|a, b| a.0 == b.0) {
        let (key, origin) = same[same.len() - 1];
        for (&(_, earlier), &(_, later)) in same.iter().tuple_windows() {
            let label = (0..names.len()).map(|at| names[at].name(cell_of(&rows.sizes, key, at)));
            let what = format!("`{}` in `{}`", label.format(","), table.name);
            let [earlier, later] = [earlier, later].map(place);
            if context.errors.layer(earlier) < context.errors.layer(later) {
                context.layers.replacements.push(Replacement { later, earlier, what });
            } else {
                context.errors.twice(what, earlier, later);
            }
        }
        rows.keys.push(key);
        rows.origins.push(origin);
    }
}

/// The index of the name at `position` in a key.
pub(super) fn cell_of(sizes: &[u64], key: u64, position: usize) -> usize {
    (key / sizes[position + 1..].iter().product::<u64>() % sizes[position]) as usize
}
