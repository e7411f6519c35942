//! `diff` calls a change breaking whenever the naive evaluator finds a yes that is lost.

use accelspec_codegen::diff::Diff;
use accelspec_codegen::{Sources, Spec};
use serde_json::{Value, json};

use crate::naive::Domain;

fn load(spec: &Value) -> Option<Spec> {
    Spec::load(Sources::new().with_files("spec", [("d/d.yaml", &*spec.to_string())]).ok()?).ok()
}

fn is_breaking(old: &Value, new: &Value) -> Option<bool> {
    Some(Diff::new(&load(old)?, &load(new)?).is_breaking())
}

#[test]
fn a_changed_condition_or_requirement_is_breaking_if_a_target_loses_a_row() {
    let rng = &mut fastrand::Rng::with_seed(9);
    let mut losses = 0;
    for _ in 0..150 {
        let first = Domain::random(rng);
        let Some(second) = first.changed(rng) else { continue };
        for [old, new] in [[&first, &second], [&second, &first]] {
            let Some(is_breaking) = is_breaking(&old.spec, &new.spec) else { continue };
            let mut choices = old.choices().into_iter();
            let is_lost = choices.any(|it| !old.supported(&it).is_subset(&new.supported(&it)));
            losses += usize::from(is_lost);
            // Where only a requirement differs, nothing else could be breaking.
            let is_exact = old.spec["conditions"] == new.spec["conditions"];
            let is_right = if is_exact { is_breaking == is_lost } else { is_breaking >= is_lost };
            assert!(is_right, "lost: {is_lost}\n{}\n{}", old.spec, new.spec);
        }
    }
    assert!(losses > 30, "{losses}");
}

#[test]
fn a_named_target_that_gains_an_option_breaks_only_a_domain_with_before() {
    for (requires, expected) in [(json!({ "before": "simd" }), true), (json!("simd"), false)] {
        let [old, new] = [json!(["fpu"]), json!(["fpu", "simd"])].map(|has| {
            json!({
                "format": 1,
                "domain": "A core",
                "conditions": { "option": { "names": { "fpu": {}, "simd": {} } } },
                "targets": { "chip": { "has": has } },
                "tables": { "op": { "rows": { "add": { "requires": requires } } } },
            })
        });
        assert_eq!(is_breaking(&old, &new), Some(expected));
    }
}
