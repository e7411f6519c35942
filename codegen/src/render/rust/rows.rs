//! `names.rs`: a type for each public table, with an accessor for each public column.

use accelspec_core::table::schema::{Column, Shape, Style, Table, Type};
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{Api, constant, tables_with};
use crate::render::rust::{RustFile, doc, number, plain};
use crate::table::{Packed, Reader, Symbols, TableReader};

pub(super) fn file(packed: &Packed, reader: Reader<'_>, api: &Api) -> RustFile {
    let mut file = RustFile::new("The things that the spec names, and what it says of each.");
    for table in reader.tables().filter(|table| table.schema.is_public) {
        let symbols = packed.symbols(table.schema.name);
        file.items(
            api.doc(table.schema.about).into_iter().chain(row_type(table, symbols)).collect(),
        );
        file.items(methods(packed, table.schema, api));
    }
    file
}

fn row_type(table: TableReader<'_>, symbols: Option<&Symbols>) -> TokenStream {
    let row = format_ident!("{}", table.schema.name);
    let count = number(table.rows().len());
    let Some(symbols) = symbols else {
        return quote! {
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            pub struct #row(pub(super) u32);
            accelspec_core::numbered!(#row, #count);
        };
    };
    let names = constant(&[table.schema.name, "names"]);
    let parser = symbols.kind.has_own_parser.then(|| quote!(, own_parser));
    let order = symbols.kind.is_ordered.then(|| quote!(PartialOrd, Ord,));
    if table.schema.style == Style::Named {
        return quote! {
            #[derive(Clone, Copy, PartialEq, Eq, #order Hash)]
            pub struct #row(pub(super) u32);
            accelspec_core::numbered!(#row, #count, super::index::#names #parser);
        };
    }
    let all = constant(&[table.schema.name, "all"]);
    let variants = table.rows().map(|index| {
        let about = doc(&describe(table, symbols, index));
        let variant = symbols.variant(index);
        quote!(#about #variant)
    });
    quote! {
        #[derive(Clone, Copy, PartialEq, Eq, #order Hash)]
        #[non_exhaustive]
        pub enum #row { #(#variants),* }
        accelspec_core::named!(#row, super::index::#names, super::index::#all #parser);
    }
}

/// A variant's spellings, then what the spec says about it in words.
fn describe(table: TableReader<'_>, symbols: &Symbols, row: usize) -> String {
    let mut text = format!("`{}`", symbols.name(row));
    if symbols.aliases(row).next().is_some() {
        text += &format!(", also `{}`", symbols.aliases(row).join("`, `"));
    }
    text.push('.');
    for column in table.columns().filter(|c| matches!(c.schema.name, "about" | "description")) {
        for value in column.values(row) {
            text += &format!(" {}", plain(&value.to_string()));
        }
    }
    text.trim_end().to_owned()
}

fn methods(packed: &Packed, table: &Table, api: &Api) -> TokenStream {
    let row = format_ident!("{}", table.name);
    let public = table.columns.iter().filter(|column| column.is_public);
    let accessors = public.map(|column| accessor(packed, table, column, api));
    let conversions = api.is_in_core.then(|| {
        let domain = format_ident!("{}", packed.schema().name);
        // The API reads through `lean`, so that a program links only the parts that it asks about.
        let tables = tables_with(table.part);
        quote! {
            /// The same row, for code that takes any tables.
            #[inline(always)]
            pub const fn row(self) -> accelspec_core::#domain::#row<'static> {
                accelspec_core::#domain::#row::at(super::index::TABLES, self.index())
            }

            #[allow(dead_code)]
            #[inline(always)]
            pub(super) const fn lean(self) -> accelspec_core::#domain::#row<'static> {
                accelspec_core::#domain::#row::at(super::index::#tables, self.index())
            }

            #[allow(dead_code)]
            #[inline(always)]
            pub(super) const fn from_row(row: accelspec_core::#domain::#row<'_>) -> Self {
                Self::at(row.index())
            }
        }
    });
    let is_gate = |column: &&Column| column.name == table.gate && column.shape == Shape::One;
    let gated = table.columns.iter().find(is_gate).map(|column| {
        let gate = format_ident!("{}", column.name);
        let owner = if column.is_public { quote!(self) } else { quote!(self.lean()) };
        quote! {
            impl accelspec_core::Gated for #row {
                #[inline]
                fn requirement(self) -> super::Requirement {
                    #owner.#gate()
                }
            }
        }
    });
    quote! {
        impl #row { #(#accessors)* #conversions }
        #gated
    }
}

fn accessor(packed: &Packed, table: &Table, column: &Column, api: &Api) -> TokenStream {
    let stored = constant(&[table.name, "column", column.name]);
    let stored = quote!(super::index::#stored);
    let of = type_of(packed, column.of);
    let read = |value: TokenStream| match column.of {
        Type::Bool => quote!(#value != 0),
        Type::Integer("u64") => value,
        Type::Integer(_) => quote!(#value as #of),
        Type::Text => quote!(#stored.text_of(#value)),
        Type::Choice(..) => quote!(#of::ALL[#value as usize]),
        Type::Row(_) => quote!(#of::at(#value as usize)),
        Type::Requirement => {
            let tables = tables_with(None);
            quote!(#of::at(super::index::#tables, #value as usize))
        }
    };
    let (output, body) = match column.shape {
        Shape::One => (quote!(#of), read(quote!(#stored.value(self.index())))),
        Shape::Option if column.of == Type::Integer("u64") => {
            (quote!(Option<u64>), quote!(#stored.optional(self.index())))
        }
        Shape::Option => {
            let read = read(quote!(value));
            let body = quote! {
                match #stored.optional(self.index()) {
                    Some(value) => Some(#read),
                    None => None,
                }
            };
            (quote!(Option<#of>), body)
        }
        Shape::List | Shape::Set => {
            let items = constant(&[table.name, "items", column.name]);
            (quote!(&'static [#of]), quote!(#stored.part_of(&super::index::#items, self.index())))
        }
    };
    let about = api.doc(column.about);
    let name = crate::render::rust::method(column.name);
    quote! {
        #about
        #[inline]
        pub const fn #name(self) -> #output { #body }
    }
}

/// The Rust type of one value.
pub(super) fn type_of(packed: &Packed, of: Type) -> TokenStream {
    let named = |name: &str| format_ident!("{name}");
    match of {
        Type::Bool => quote!(bool),
        Type::Text => quote!(&'static str),
        Type::Requirement => quote!(super::Requirement),
        Type::Integer(name) | Type::Row(name) => quote::ToTokens::into_token_stream(named(name)),
        Type::Choice(name, _) => {
            let [domain, name] = [packed.schema().name, name].map(named);
            quote!(accelspec_core::#domain::#name)
        }
    }
}
