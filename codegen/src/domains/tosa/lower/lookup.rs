//! The perfect hash over all signatures.

use accelspec_core::tosa::{Layout, Lookup, Signature};
use accelspec_core::{hash, tosa_key};
use itertools::Itertools;

use crate::domains::tosa::Tosa;
use crate::domains::tosa::catalog::Catalog;
use crate::table::requirement::Condition;
use crate::table::{Builder, PerfectHash, Symbols};

/// How many types fit in a key beside the operator.
pub(in crate::domains::tosa) fn longest_signature(ops: &Symbols, types: &Symbols) -> usize {
    (u128::BITS as usize - bits(ops)) / bits(types)
}

/// The width of an index in a key.
fn bits(symbols: &Symbols) -> usize {
    [8, 16].into_iter().find(|bits| symbols.len() <= 1 << bits).unwrap_or(32)
}

/// `conditions` as a bit set.
pub(super) fn words(catalog: &Catalog, conditions: impl Iterator<Item = Condition>) -> Vec<u64> {
    let mut words = vec![0; catalog.world.names().len().div_ceil(64)];
    for condition in conditions {
        words[condition / 64] |= 1 << (condition % 64);
    }
    words
}

pub(super) fn lower(tosa: &Tosa, tables: &mut Builder) {
    let layout = Layout {
        op_bits: bits(&tosa.ops),
        type_bits: bits(&tosa.catalog.types),
        width: tosa.operators.iter().map(|op| op.slots.len()).max().unwrap_or(0),
    };
    let view = tables.view();
    let key = |signature: Signature<'_>| {
        let types = signature.types().iter().collect_vec();
        tosa_key!(layout, signature.op(), &types[..]).bits
    };
    let keys = Signature::all(view.tables()).map(key).collect_vec();
    let hash = PerfectHash::new(&keys, |&key, seed| hash::packed(key, seed));
    let mut slots = Vec::new();
    for &row in &hash.slots {
        slots.extend(&[keys[row] as u64, (keys[row] >> 64) as u64][..layout.words()]);
        slots.extend(conditions(&tosa.catalog, Signature::at(view.tables(), row)));
    }
    let header = [layout.op_bits as u64, layout.type_bits as u64, layout.width as u64, hash.seed];
    tables
        .keyed(&Lookup::TABLE, 1)
        .set("header", [header])
        .set("pilots", [hash.pilots])
        .set("slots", [slots])
        .set("signatures", [hash.slots]);
}

fn conditions(catalog: &Catalog, signature: Signature<'_>) -> Vec<u64> {
    let Ok(only) = signature.gate().alternatives().exactly_one() else {
        return vec![u64::MAX; signature.tables().condition_words()];
    };
    words(catalog, only.conditions().map(|condition| condition.index()))
}
