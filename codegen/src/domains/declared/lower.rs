//! From a declared domain to the table model, and to the calls that give it its API.

use accelspec_core::Tables;
use accelspec_core::declared::{Matrix, SCHEMA, TargetPart};
use accelspec_core::table::schema::{self as model, Change, Shape, Style, Type};
use heck::ToSnakeCase;
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::rows::{Rows, cell_of};
use super::tables::{Keys, Table};
use crate::load::Diagnostics;
use crate::render::rust::{method, number};
use crate::table::{Builder, PerfectHash};

/// The part that all of the user's tables are in, so that a target links none of them.
const PART: &str = "rows";

/// A matrix is indexed by a grid if that has no more cells than this, or 16 for each row.
const SMALL_GRID: u64 = 1 << 16;

/// The most requirements whose answers a target keeps. More would make it slow to make and to copy.
const MAX_GATES: usize = 512;

const REQUIREMENT: model::Column = model::Column {
    about: "What a target needs for it.",
    ..model::Column::new("requirement", Shape::One, Type::Requirement, Change::Allows)
};

const ABOUT: model::Column = model::Column {
    about: "What it is.",
    ..model::Column::new("about", Shape::Option, Type::Text, Change::Note)
};

/// The domain's schema. The model takes a `'static` one, so its few kilobytes are never freed.
pub(super) fn schema(
    name: &str,
    about: &str,
    tables: &[Table],
    has_before: bool,
) -> &'static model::Domain {
    let mut all = SCHEMA.tables.to_vec();
    if has_before {
        // A target that gains a condition then loses the rows that ask to be before it.
        let mut columns = TargetPart::TABLE.columns.to_vec();
        for column in columns.iter_mut().filter(|column| column.name == "implies") {
            column.change = Change::Exact;
        }
        all[0] = model::Table { columns: columns.leak(), ..TargetPart::TABLE };
    }
    for table in tables {
        let mut columns = table.columns.iter().map(|column| column.model).collect_vec();
        if !matches!(table.keys, Keys::Implied(_)) {
            columns.extend([REQUIREMENT, ABOUT]);
        }
        let style = match table.names() {
            Some(names) if names.kind.has_enum => Style::Enum,
            Some(_) => Style::Named,
            None => Style::Keyed,
        };
        let noun = table.name.value.clone().leak();
        let about = table.about.as_ref().map_or(format!("One {noun}."), |about| about.to_string());
        let plain = model::Table::new(table.rust, noun, style).part(PART).separator(",");
        all.push(model::Table { about: about.leak(), columns: columns.leak(), ..plain });
        if let Keys::Matrix(_, index) = table.keys {
            let plain = model::Table::new(index, "index", Style::Keyed).presence(Change::Derived);
            all.push(model::Table {
                is_public: false,
                columns: Matrix::COLUMNS,
                ..plain.part(PART)
            });
        }
    }
    let [name, about] = [name, about].map(|text| &*text.to_owned().leak());
    Box::leak(Box::new(model::Domain { name, about, tables: all.leak() }))
}

fn table_of(schema: &'static model::Domain, name: &str) -> &'static model::Table {
    schema.tables.iter().find(|table| table.name == name).expect("the schema has every table")
}

/// Fills the user's tables. It reports the cells that do not fit their column's type.
pub(super) fn fill(
    builder: &mut Builder,
    schema: &'static model::Domain,
    tables: &[(&Table, Rows)],
    errors: &mut Diagnostics,
) {
    for (table, rows) in tables {
        match table.names() {
            Some(names) => builder.named(table_of(schema, table.rust), names),
            None => builder.keyed(table_of(schema, table.rust), rows.keys.len()),
        };
    }
    for (table, rows) in tables.iter().filter(|(table, _)| !matches!(table.keys, Keys::Implied(_)))
    {
        let written = rows.origins.iter().map(|&origin| &table.rows[origin]);
        let mut stored = builder.table(table_of(schema, table.rust));
        stored
            .set("requirement", rows.origins.iter().map(|&origin| &rows.requirements[origin]))
            .set("about", written.clone().map(|row| &row.about));
        for (position, column) in table.columns.iter().enumerate() {
            if column.model.is_key {
                let cells = rows.keys.iter().map(|&key| cell_of(&rows.sizes, key, position));
                stored.set(column.model.name, cells);
                continue;
            }
            if let Some(default) = &column.default {
                stored.check_written(&column.model, default, errors);
            }
            let cells = written.clone().map(|row| (row.span, column.cell(row)));
            stored.set_written(&column.model, cells, errors);
        }
        if let Keys::Matrix(_, index) = table.keys {
            fill_index(builder, table_of(schema, index), rows);
        }
    }
}

fn fill_index(builder: &mut Builder, table: &model::Table, rows: &Rows) {
    let cells: u64 = rows.sizes.iter().product();
    let is_sparse = !rows.keys.is_empty() && cells > largest_grid(rows);
    let hash =
        is_sparse.then(|| PerfectHash::new(&rows.keys, |&key, seed| Matrix::hash(key, seed)));
    let slots = match &hash {
        Some(hash) => hash.slots.iter().map(|row| row + 1).collect(),
        None if rows.keys.is_empty() => Vec::new(),
        None => {
            let mut grid = vec![0; cells as usize];
            for (row, &key) in rows.keys.iter().enumerate() {
                grid[key as usize] = row + 1;
            }
            grid
        }
    };
    let [runs, gates] = gates(builder, rows).unwrap_or_default();
    let hashed_rows = hash.iter().flat_map(|hash| &hash.slots);
    builder
        .keyed(table, 1)
        .set("sizes", [&rows.sizes])
        .set("seed", [hash.as_ref().map(|hash| hash.seed)])
        .set("pilots", [hash.as_ref().map(|hash| &hash.pilots)])
        .set("slots", [slots])
        .set("runs", [runs])
        .set("gates", [gates])
        .set("keys", [hashed_rows.map(|&row| rows.keys[row]).collect_vec()]);
}

fn largest_grid(rows: &Rows) -> u64 {
    SMALL_GRID.max(16 * rows.keys.len() as u64)
}

/// The `runs` and `gates` of a [`Matrix`], in which equal runs are stored once, unless it is sparse.
fn gates(builder: &mut Builder, rows: &Rows) -> Option<[Vec<usize>; 2]> {
    let (&width, first) = rows.sizes.split_last()?;
    let count: u64 = first.iter().product();
    let keyed = rows.keys.iter().zip(&rows.origins).collect_vec();
    let filled = keyed.chunk_by(|(a, _), (b, _)| *a / width == *b / width);
    if count.max(width * (1 + filled.clone().count() as u64)) > largest_grid(rows) {
        return None;
    }
    let mut runs = vec![0; count as usize];
    let mut gates = vec![0; width as usize];
    let mut starts = foldhash::HashMap::default();
    for members in filled {
        let mut run = vec![0; width as usize];
        for &(key, &origin) in members {
            run[(key % width) as usize] = 1 + builder.pooled(&rows.requirements[origin]);
        }
        runs[(members[0].0 / width) as usize] = *starts.entry(run).or_insert_with_key(|run| {
            gates.extend(run);
            gates.len() - run.len()
        });
    }
    Some([runs, gates])
}

/// The words in which a target keeps its answer to each requirement, or 0 if they are too many.
pub(super) fn gate_words(tables: Tables<'_>) -> usize {
    let pool = tables.column(Tables::REQUIREMENTS);
    let is_small = pool.starts.len() <= MAX_GATES && pool.wide.len() <= 8 * MAX_GATES;
    if is_small { pool.starts.len().div_ceil(64) } else { 0 }
}

/// The items of the generated module.
pub(super) fn api(schema: &model::Domain, gate_words: usize) -> TokenStream {
    let gate_words = number(gate_words);
    let mut items = quote!(accelspec_core::declared_api!(#gate_words););
    for table in &schema.tables[SCHEMA.tables.len()..] {
        let row = format_ident!("{}", table.name);
        if table.columns.iter().any(|column| column.name == REQUIREMENT.name) {
            let methods = ["supports", "check", "missing"]
                .map(|verb| format_ident!("{verb}_{}", table.name.to_snake_case()));
            items.extend(quote!(accelspec_core::declared_gate!(#row, #(#methods),*);));
        }
        if table.style == Style::Keyed && table.is_public {
            let keys = table.columns.iter().filter(|column| column.is_key).map(|column| {
                let Type::Row(names) = column.of else { unreachable!("a key holds names") };
                let [key, names] = [method(column.name), format_ident!("{names}")];
                quote!(#key: #names)
            });
            let noun = table.noun;
            let place = number(schema.place_of(table.name) + table.width());
            items
                .extend(quote!(accelspec_core::declared_matrix!(#row, #noun, #place, #(#keys),*);));
        }
    }
    items
}
