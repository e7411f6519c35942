//! Rules in a spec. The language itself is tested beside its compiler.

use crate::{SMALL, crate_of, load, refused};

fn with_rule(keys: &str) -> String {
    format!("{SMALL}rules:\n  flat:\n    says: x is flat\n    {}\n", keys.replace("; ", "\n    "))
}

#[test]
fn an_error_points_into_the_expression() {
    let report = refused(&with_rule("operators: [add]; check: x.rank < 3 && x.shpae[0] == 1"), &[]);
    let expected = "\
33 |     check: x.rank < 3 && x.shpae[0] == 1
   |                            ^^^^^
";
    assert!(report.contains(expected) && report.contains("did you mean `shape`?"), "{report}");
    refused(
        &with_rule("operators: [add]; check: '!x.rank'"),
        &[":33:14", "expected a truth value"],
    );
    refused(&with_rule("operators: [add]; check: >-;   y.rank;   == 1"), &[":33:", "name `y`"]);
}

#[test]
fn each_kind_of_mistake_is_named() {
    for (keys, message) in [
        ("operators: [addd]; check: true", "did you mean `add`?"),
        ("operators: [add, add]; check: true", "`add` is defined twice"),
        ("check: true", "names no `operators`"),
        ("operators: [add]; check: x.rank – 1 > 0", "`–` has no meaning"),
        ("operators: [add]", "either `check` or `gives`"),
        ("operators: [add]; gives: x.shape", "a result that is a shape"),
        ("operators: [add]; check: x.rank <= max_rank; unless: int", "`unless` goes with neither"),
        ("operators: [add]; check: true; unless: wdie", "did you mean `wide`?"),
        ("laterOperators: {1.8: [add]}; check: true", "unknown version `1.8`"),
        ("laterOperators: {1.10: [sub]}; check: true", "unknown operator `sub`"),
    ] {
        refused(&with_rule(keys), &[message]);
    }
}

#[test]
fn a_rule_may_name_what_another_revision_has() {
    let plain = crate_of(SMALL);
    assert_eq!(crate_of(&with_rule("laterOperators: {2.0: [sub]}; check: y > 0")), plain);
    assert_eq!(
        crate_of(&(with_rule("operators: [sub]; check: y > 0") + "mayBeAbsent: [sub]")),
        plain
    );
}

#[test]
fn a_bound_by_a_limit_is_a_level_rule() {
    let facts = crate_of(&with_rule("operators: [add]; check: 2 * x.rank <= max_rank"));
    assert!(facts.contains("level rule add 2 * x.rank max_rank"), "{facts}");
}

#[test]
fn a_declared_shape_may_hold_any_text() {
    let shape = r#"{name: type, type: t, shape: [N, N, "2*rank(z)", "a b", é, "", 7]}"#;
    let spec = SMALL.replace("{name: x, type: t, rank: 0 to max_rank}", shape);
    assert!(load(&spec).is_ok());
    assert!(crate_of(&spec).contains("r#type.shape[1] == N && r#type.shape[6] == 7"));
}
