//! The logic of domains that are declared in YAML alone.
//!
//! Each such domain starts with the tables of [`SCHEMA`], and the generator adds the user's own.

mod api;
mod least;
mod matrix;
mod target;

pub use least::TooManyWays;
pub use matrix::{Matrix, UnknownRow};
pub use target::{InvalidTarget, Target};

use crate::Condition;
use crate::table::schema::Domain;

/// The tables that every declared domain has.
pub static SCHEMA: Domain =
    Domain { name: "declared", about: "", tables: &[TargetPart::TABLE, OrderedKind::TABLE] };

// A part's index is also that of its condition. The conditions "before X" come after those.
crate::table! {
    /// A condition, or a named target. A target is some of these.
    pub struct TargetPart: Enum("target part") in SCHEMA {
        /// The kind of condition that it is. A named target has none.
        pub kind: Option<str> = Exact,
        /// What it is.
        pub about: Option<str> = Note,
        /// What comes with it. Of an ordered kind, only the latest value is listed.
        implies: Set<row TargetPart> = Allows,
        /// What no target has beside it.
        excludes: Set<row TargetPart> = Forbids,
        /// Whether a target has at most one condition of its kind.
        is_exclusive: One<bool> = Forbids,
        /// All the conditions that hold with it.
        conditions: Set<row Condition> = Implied,
        /// A number for its kind.
        kind_index: One<u16> = Derived,
        /// Whether its kind is ordered.
        is_ordered: One<bool> = Derived,
        /// The condition that it does not hold, if any requirement says so.
        before: Option<row Condition> = Derived,
    }
}

crate::table! {
    /// A kind of condition, such as a version, of which every target has one value.
    struct OrderedKind: Keyed("ordered kind").presence(Change::Exact) in SCHEMA {
        /// Its name.
        name: One<str> = Exact + key,
        /// Its values, from the earliest.
        values: List<row TargetPart> = Allows,
    }
}
