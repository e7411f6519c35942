//! From the checked spec to the tables that `accelspec_core::tosa` declares.

mod catalog;
mod lookup;
mod operators;
mod rules;
mod signatures;

pub(super) use lookup::longest_signature;

use accelspec_core::tosa::SCHEMA;

use super::Tosa;
use crate::table::Builder;

pub(super) fn tables(tosa: &Tosa) -> Builder {
    let mut tables = Builder::new(&SCHEMA, &tosa.catalog.world);
    catalog::lower(tosa, &mut tables);
    operators::lower(tosa, &mut tables);
    rules::lower(tosa, &mut tables);
    signatures::lower(tosa, &mut tables);
    lookup::lower(tosa, &mut tables);
    tables
}
