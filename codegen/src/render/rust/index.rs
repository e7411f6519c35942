//! `index.rs`: the columns as numbers. It holds no fact that `facts.txt` lacks.

use accelspec_core::Tables;
use accelspec_core::table::Column;
use accelspec_core::table::schema::{Shape, Style, Type};
use itertools::Itertools;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::{constant, tables_with};
use crate::render::rust::{RustFile, number};
use crate::table::{ColumnReader, Packed, TableReader, View};

/// Arrays up to this long stand in their column's constant, where other crates' code can fold them.
const MOST_INLINE: usize = 4;

pub(super) fn file(packed: &Packed, view: &View<'_>) -> RustFile {
    let mut file = RustFile::new("The columns as numbers, derived from what `facts.txt` lists.");
    file.items(quote! {
        use accelspec_core::Tables;
        use accelspec_core::table::Column;
    });
    let tables = view.tables();
    let mut columns = vec![(constant(&["header"]), None), (constant(&["requirements"]), None)];
    for table in view.reader().tables() {
        let own = table.schema.columns.iter().map(|column| vec!["column", column.name]);
        for name in [vec!["header"], vec!["spellings"]].into_iter().chain(own) {
            let name = constant(&[&[table.schema.name][..], &name].concat());
            columns.push((name, table.schema.part));
        }
        typed_arrays(&mut file, packed, table);
    }
    for (place, (name, _)) in columns.iter().enumerate() {
        column(&mut file, name, tables.column(place));
    }
    assemble(&mut file, &columns, tables);
    file
}

fn column(file: &mut RustFile, name: &Ident, column: Column<'_>) {
    let starts = array(file, format_ident!("{name}__STARTS"), "u32", column.starts);
    let narrow = array(file, format_ident!("{name}__NARROW"), "u16", column.narrow);
    let wide = array(file, format_ident!("{name}__WIDE"), "u64", column.wide);
    let text = column.text;
    file.items(quote! {
        pub(super) const #name: Column =
            Column { starts: #starts, narrow: #narrow, wide: #wide, text: #text };
    });
}

/// An expression for a slice of `values`.
fn array<T: Copy + Into<u64>>(
    file: &mut RustFile,
    name: Ident,
    of: &str,
    values: &[T],
) -> TokenStream {
    let values = values.iter().map(|&value| value.into());
    if values.len() <= MOST_INLINE {
        let values = values.map(number);
        return quote!(&[#(#values),*]);
    }
    file.array(&name, of, values);
    quote!(&#name)
}

/// `TABLES`, and for each part the same with the other parts left empty.
fn assemble(file: &mut RustFile, columns: &[(Ident, Option<&str>)], tables: Tables<'_>) {
    let words = number(tables.condition_words());
    let all = columns.iter().map(|(name, _)| name);
    file.items(quote! {
        /// The words that a set of conditions takes.
        pub(super) const CONDITION_WORDS: usize = #words;

        /// The domain's tables, for code that takes any, such as a model checker.
        pub const TABLES: Tables = Tables::new(&[#(#all.raw()),*]);
    });
    let parts = columns.iter().map(|&(_, part)| part).unique().collect_vec();
    for &kept in &parts {
        let name = tables_with(kept);
        let each = columns.iter().map(|(column, part)| match part {
            Some(_) if *part != kept => quote!(Column::EMPTY.raw()),
            _ => quote!(#column.raw()),
        });
        let value =
            if parts.len() == 1 { quote!(TABLES) } else { quote!(Tables::new(&[#(#each),*])) };
        file.items(quote!(pub(super) const #name: Tables = #value;));
    }
}

/// What the row type needs beside the columns: its names, its values, and its lists as slices.
fn typed_arrays(file: &mut RustFile, packed: &Packed, table: TableReader<'_>) {
    let name = table.schema.name;
    if !table.schema.is_public {
        return;
    }
    let row = format_ident!("{name}");
    file.items(quote!(use super::names::#row;));
    if let Some(symbols) = packed.symbols(name) {
        let [names, header, spellings] =
            ["names", "header", "spellings"].map(|part| constant(&[name, part]));
        file.items(quote! {
            pub(super) const #names: accelspec_core::names::Names =
                accelspec_core::names::Names::new(&[#header.raw(), #spellings.raw()]);
        });
        if table.schema.style == Style::Enum {
            let values = (0..symbols.len()).map(|row| [name, "::", symbols.variant_name(row)]);
            file.array(&constant(&[name, "all"]), name, values);
        }
    }
    for column in table.columns() {
        if column.schema.is_public && matches!(column.schema.shape, Shape::List | Shape::Set) {
            let items = constant(&[name, "items", column.schema.name]);
            let of = match column.schema.of {
                Type::Text => "&str".to_owned(),
                of => super::rows::type_of(packed, of).to_string().replace(' ', ""),
            };
            let values = (0..column.stored.len()).map(|position| column.stored.value(position));
            match packed.symbols(&of).filter(|names| names.kind.has_enum) {
                Some(names) => {
                    let variant = |value| [&*of, "::", names.variant_name(value as usize)];
                    file.array(&items, &of, values.map(variant));
                }
                None => file.array(&items, &of, values.map(|value| item(column, &of, value))),
            }
        }
    }
}

/// The expression for one of a list's values, whose type `of` is not an enum of the spec.
fn item(column: ColumnReader<'_>, of: &str, value: u64) -> String {
    match column.schema.of {
        Type::Bool => (value != 0).to_string(),
        Type::Integer("i32" | "i64") => (value as i64).to_string(),
        Type::Integer(_) => value.to_string(),
        Type::Text => Literal::string(column.stored.text_of(value)).to_string(),
        Type::Choice(..) => format!("{of}::ALL[{value}]"),
        Type::Requirement => format!("{of}::at({}, {value})", tables_with(None)),
        Type::Row(table) => format!("{table}({value})"),
    }
}
