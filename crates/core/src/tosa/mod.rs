//! TOSA's tables, and the questions that they answer.

mod api;
mod catalog;
mod check;
mod lookup;
mod missing;
mod operator;
mod parse;
mod rule;
mod signature;
mod target;

pub use catalog::{
    Bound, Enum, EnumValue, Extension, Level, Limit, Profile, Restriction, Type, Version,
};
pub use check::Unsupported;
pub use lookup::{Key, Layout, Lookup, MOST_TYPES};
pub use missing::{Missing, Ways};
pub use operator::{Argument, Constant, Group, Kind, LevelRule, Op, RankRule, Role, TypeRule};
pub use parse::TargetError;
pub use rule::Rule;
pub use signature::{Form, Signature, Tie};
pub use target::Target;

use crate::table::schema::Domain;

/// The domain's tables.
pub static SCHEMA: Domain = Domain {
    name: "tosa",
    about: "TOSA: which operator takes which types under which version, profile and extension.\n\n\
        Start from a `Target`. A signature lists the element types of an operator's signature \
        arguments, in the order that MLIR uses too.",
    tables: &[
        Version::TABLE,
        Profile::TABLE,
        Extension::TABLE,
        Restriction::TABLE,
        Level::TABLE,
        Limit::TABLE,
        Bound::TABLE,
        Type::TABLE,
        Enum::TABLE,
        EnumValue::TABLE,
        Group::TABLE,
        Op::TABLE,
        Argument::TABLE,
        TypeRule::TABLE,
        RankRule::TABLE,
        Constant::TABLE,
        LevelRule::TABLE,
        Rule::TABLE,
        Signature::TABLE,
        Tie::TABLE,
        Form::TABLE,
        Lookup::TABLE,
    ],
};
