//! Signatures and their forms.

use accelspec_core::tosa::{Form as FormRow, Signature, Tie};
use itertools::Itertools;

use crate::domains::tosa::Tosa;
use crate::domains::tosa::operator::Form;
use crate::table::requirement::Requirement;
use crate::table::{Builder, children};

pub(super) fn lower(tosa: &Tosa, tables: &mut Builder) {
    let all = tosa.signatures().collect_vec();
    let removed_by = (0..all.len()).map(|row| {
        tosa.restrictions.iter().positions(|restriction| !restriction.leaves[row]).collect_vec()
    });
    tables
        .keyed(&Signature::TABLE, all.len())
        .set("op", all.iter().map(|(op, _)| op))
        .set("types", all.iter().map(|(_, each)| &each.types))
        .set("requirement", all.iter().map(|(_, each)| tosa.catalog.dated(&each.requirement)))
        .set("removed_by", removed_by)
        .set(
            "gate",
            all.iter().enumerate().map(|(row, (_, each))| gate(tosa, row, &each.requirement)),
        )
        .set("tie", children(all.iter().map(|(_, each)| each.forms.len().min(1))));

    let tied = all.iter().positions(|(_, each)| !each.forms.is_empty()).collect_vec();
    tables
        .keyed(&Tie::TABLE, tied.len())
        .set("signature", &tied)
        .set("forms", children(tied.iter().map(|&row| all[row].1.forms.len())));

    let arguments = children(tosa.operators.iter().map(|op| op.arguments.len()));
    let mut ties = Vec::new();
    let mut forms = Vec::new();
    let mut requirements = Vec::new();
    for (tie, &row) in tied.iter().enumerate() {
        let (op, signature) = all[row];
        for (form, requirement) in &signature.forms {
            ties.push(tie);
            forms.push((op, form));
            requirements.push(tosa.catalog.dated(requirement));
        }
    }
    let values = forms.iter().map(|&(op, form)| {
        form.values.iter().map(|&(at, value)| (arguments[op][at], value)).unzip()
    });
    let (attributes, values): (Vec<Vec<_>>, Vec<Vec<_>>) = values.unzip();
    let sizes = forms.iter().map(|&(op, form)| {
        form.sizes.iter().map(|&(at, axis, size)| (arguments[op][at], axis, size)).multiunzip()
    });
    let (sized, axes, sizes): (Vec<Vec<_>>, Vec<Vec<_>>, Vec<Vec<_>>) = sizes.multiunzip();
    tables
        .keyed(&FormRow::TABLE, forms.len())
        .set("tie", ties)
        .set("name", forms.iter().map(|&(op, form)| name(tosa, op, form)))
        .set("requirement", requirements)
        .set("scale", forms.iter().map(|(_, form)| form.scale))
        .set("attributes", attributes)
        .set("values", values)
        .set("sized", sized)
        .set("axes", axes)
        .set("sizes", sizes);
}

/// The requirement of the signature in `row`, with the restrictions that a target must be without.
fn gate(tosa: &Tosa, row: usize, requirement: &Requirement) -> Requirement {
    let mut any_of = tosa.catalog.dated(requirement).any_of().to_vec();
    for all_of in &mut any_of {
        let own = all_of.len();
        for (index, restriction) in tosa.restrictions.iter().enumerate() {
            let is_within = all_of[..own].iter().all(|part| restriction.within.contains(part));
            if !(is_within && restriction.leaves[row]) {
                all_of.push(tosa.catalog.lacks_restriction(index));
            }
        }
    }
    Requirement::unsimplified(any_of)
}

/// Such as `mode BILINEAR`.
fn name(tosa: &Tosa, op: usize, form: &Form) -> String {
    let catalog = &tosa.catalog;
    let operator = &tosa.operators[op];
    let mut parts = Vec::new();
    if operator.scale.is_some() {
        let scale = form.scale.map_or("no", |scale| catalog.types.name(scale));
        parts.push(format!("{scale} scales"));
    }
    for &(at, value) in &form.values {
        let enumeration = catalog.enums.name(catalog.enum_value_facts[value].enumeration);
        let value = &catalog.enum_values.name(value)[enumeration.len() + 1..];
        parts.push(format!("{} {value}", operator.arguments[at].name));
    }
    for &(at, axis, size) in &form.sizes {
        parts.push(format!("{size} along axis {axis} of {}", operator.arguments[at].name));
    }
    if parts.is_empty() { "any attributes and sizes".to_owned() } else { parts.join(" and ") }
}
