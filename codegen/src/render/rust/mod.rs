//! The generated crate, and each domain's folder in it.

mod file;
mod index;
mod manifest;
mod package;
mod rows;
mod tokens;

use heck::ToShoutySnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use file::RustFile;
pub use manifest::Package;
pub use package::Layout;
pub(crate) use package::{Module, assemble};
pub(crate) use tokens::{doc, method, number, one_line, plain};

use super::facts::listing;
use crate::table::Packed;

/// What a domain adds to its tables' row types and accessors.
pub(crate) struct Api {
    /// Items for the domain's module, such as a call of its macro in core.
    pub items: TokenStream,
    /// Markdown for the end of the module's documentation in the shipped crate.
    pub example: &'static str,
    /// Whether core declares the tables. If not, their descriptions are a user's plain text.
    pub is_in_core: bool,
}

impl Api {
    fn doc(&self, about: &str) -> TokenStream {
        if self.is_in_core { doc(about.trim()) } else { doc(&plain(about)) }
    }
}

/// Each file's name and text.
pub(crate) fn files(packed: &Packed, api: &Api) -> Vec<(&'static str, String)> {
    let view = packed.view();
    vec![
        ("mod.rs", module(packed, api)),
        ("names.rs", rows::file(packed, view.reader(), api).text),
        ("index.rs", index::file(packed, &view).text),
        ("facts.txt", listing(view.reader())),
    ]
}

fn module(packed: &Packed, api: &Api) -> String {
    let about = packed.schema().about;
    let mut file = RustFile::new(&if api.is_in_core { about.to_owned() } else { plain(about) });
    file.items(quote! {
        #[allow(dead_code, unused_imports, reason = "the API need not use every column")]
        mod index;
        mod names;

        pub use accelspec_core::Gated;
        pub use index::TABLES;
        #[allow(unused_imports, reason = "a domain need not have a public table")]
        pub use names::*;

        /// What a target needs for something: any one of some alternatives.
        pub type Requirement = accelspec_core::Requirement<'static>;
        /// One way to meet a [`Requirement`]: conditions that must all hold.
        pub type Alternative = accelspec_core::Alternative<'static>;
    });
    file.items(api.items.clone());
    file.text
}

/// A constant of `index.rs`, such as `PROCESSOR__LDS_BYTES`. No part holds two `_` in a row, so
/// distinct parts give distinct names.
fn constant(parts: &[&str]) -> Ident {
    let parts: Vec<_> = parts.iter().map(|part| part.to_shouty_snake_case()).collect();
    format_ident!("{}", parts.join("__"))
}

/// The constant of `index.rs` with the tables that a lookup in `part` needs.
fn tables_with(part: Option<&str>) -> Ident {
    constant(&["tables", "with", part.unwrap_or("no part")])
}
