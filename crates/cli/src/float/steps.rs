//! Steps, as text and as JSON.

use accelspec_codegen::render::json;
use accelspec_core::float::{Format, OnNan, Overflow, Rounding, SCHEMA, Step};
use itertools::Itertools;
use serde_json::Value;

use crate::show::{reader, with_heading};

pub fn to_json<'t>(steps: impl IntoIterator<Item = Step<'t>>) -> Value {
    let one = |step: Step<'_>| {
        let mut json = json::row(reader(&SCHEMA, step.tables(), &Step::TABLE), step.index());
        json["strict"] = step.is_strict().into();
        json
    };
    steps.into_iter().map(one).collect()
}

/// A key that puts the narrower formats first.
pub fn by_width<'t>(format: &Format<'t>) -> (u32, Format<'t>) {
    (format.layout().bits(), *format)
}

/// What it converts, its kind, name and rounding, and where it is not one plain conversion.
pub fn row(step: Step<'_>) -> [String; 5] {
    let pair = format!("{} -> {}", step.from(), step.to());
    let notes = peculiarities(step).join("; ");
    [pair, step.kind().to_string(), step.to_string(), step.rounding().to_string(), notes]
}

fn peculiarities(step: Step<'_>) -> Vec<String> {
    let overflow = match step.overflow() {
        Overflow::Saturate => Some("saturates"),
        Overflow::Nan => Some("overflow gives NaN"),
        Overflow::Largest if step.rounding() != Rounding::Odd => Some("finite values stay finite"),
        Overflow::Largest | Overflow::Never | Overflow::Infinity => None,
    };
    let nan = match step.nan() {
        OnNan::Nan => None,
        OnNan::Largest => Some("NaN gives the largest value"),
        OnNan::Zero => Some("NaN gives zero"),
        OnNan::Unspecified => Some("NaN gives any value"),
    };
    let mut notes = [overflow, nan].into_iter().flatten().map(String::from).collect_vec();
    notes.extend((step.lanes() > 1).then(|| format!("{} lanes", step.lanes())));
    notes.extend(step.since().map(|since| format!("since {since}")));
    notes.extend(
        (!step.uses().is_empty()).then(|| format!("uses {}", step.uses().iter().join(", "))),
    );
    notes
}

/// All that is known of some steps, under a heading.
pub fn table<'t>(steps: impl IntoIterator<Item = Step<'t>>) -> impl Iterator<Item = [String; 6]> {
    let order = |step: &Step<'t>| (by_width(&step.from()), by_width(&step.to()), step.cost());
    let rows = steps.into_iter().sorted_by_key(order).map(|step| {
        let mut notes = Vec::from_iter(step.is_strict().then(|| "strict".to_owned()));
        notes.extend(peculiarities(step));
        notes.extend(step.defect().map(|defect| format!("never taken: {defect}")));
        notes.extend(step.description().map(String::from));
        let [pair, kind, name, rounding, _] = row(step);
        [pair, kind, name, rounding, step.cost().to_string(), notes.join("; ")]
    });
    with_heading(["conversion", "kind", "name", "rounding", "cost", "notes"], rows.collect_vec())
}
