//! The logic that accelspec's generator, its program and its generated crates share.
//!
//! Nothing here names an operator or a chip, allocates, or needs `std`. Each domain's logic reads
//! borrowed [`Tables`], and is behind the Cargo feature of its name. Programs import the generated
//! crate, which wraps that logic in enums and re-exports what they need from this one.

#![no_std]

#[cfg(feature = "amdgpu")]
pub mod amdgpu;
mod bits;
#[cfg(feature = "declared")]
pub mod declared;
#[cfg(feature = "float")]
pub mod float;
pub mod hash;
pub mod intrinsic;
mod missing;
mod named;
pub mod names;
#[cfg(feature = "nvptx")]
pub mod nvptx;
#[cfg(feature = "nvptx")]
pub mod ptx;
mod requirement;
#[cfg(feature = "rule-code")]
pub mod rule;
mod scan;
#[doc(hidden)]
pub mod serde;
mod set;
pub mod table;
pub mod text;
#[cfg(feature = "tosa")]
pub mod tosa;

pub use bits::{Bits, WIDE};
pub use missing::{Missing, Ways};
pub use named::{Named, Unknown, UnknownName};
pub use requirement::{Alternative, Condition, Gated, Requirement};
pub use set::Members;
pub use table::Tables;

/// This crate's own files, which the generator copies into a crate that must build offline.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub static SOURCES: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src");
