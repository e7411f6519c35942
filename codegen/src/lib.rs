//! Checks accelspec's YAML specs and turns them into const tables with their API.
//!
//! Text goes in as [`Sources`], becomes a checked and simplified [`Spec`], and comes out as an
//! [`Output`] that is written, or compared with a folder. A build script needs no more than this:
//!
//! ```no_run
//! use accelspec_codegen::{Layout, Sources, Spec};
//!
//! println!("cargo::rerun-if-changed=spec");
//! let spec = Spec::load(Sources::new().with_folder("spec")?)?;
//! spec.generate(&Layout::Module)?.write(std::env::var("OUT_DIR")? + "/targets")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate then depends on `accelspec-core`, and takes the tables in with
//! `include!(concat!(env!("OUT_DIR"), "/targets/mod.rs"))`. To add to the shipped specs, also pass
//! the files of `accelspec-spec` to [`Sources::with_files`].
//!
//! Each domain's `schema` module holds the types of its files, for programs that write specs.

mod domains;
mod error;
mod load;
pub mod output;
#[doc(hidden)]
pub mod render;
mod sources;
mod spec;
pub mod table;

pub use domains::declared::STARTER;
pub use domains::{amdgpu, float, nvptx, tosa};
pub use error::Error;
pub use load::{Report, SourceFile, Span};
pub use output::Output;
#[doc(inline)]
pub use render::diff;
pub use render::rust::{Layout, Package};
pub use sources::Sources;
pub use spec::{Spec, json_schemas};
pub use table::requirement::{Combination, Expression};

// For accelspec's importers, and not a part of the API.
#[doc(hidden)]
pub use {load::read, table::fits_pattern, table::natural_order};

/// The building blocks of the domains' schemas, for programs that read or write specs.
pub mod yaml {
    pub use crate::load::yaml::{Map, OneOrMany, ScalarOr, Spanned, Text, document, is_default};
    pub use crate::sources::load_files;
}
