//! A mistake is never read as something else.

use crate::{SMALL, load, load_all, refused, with};

#[test]
fn errors_look_like_rustc_s() {
    let expected = "\
error: unknown profile or extension `wdie`
  --> spec/tosa/small.yaml:27:28
   |
27 |             - allOf: [int, wdie]
   |                            ^^^^
   |
   = help: did you mean `wide`?

error: the spec has 1 error";
    assert_eq!(refused(&with("[int, wide]", "[int, wdie]"), &[]), expected);
    assert_eq!(refused(&with("[int, wide]", "[int, wdie]").replace('\n', "\r\n"), &[]), expected);
}

#[test]
fn each_kind_of_mistake_is_named_and_placed() {
    let any_of = "anyOf:\n            - allOf: [int, wide]\n            - allOf: [fp, wide]";
    let cases: &[(&str, &str, &[&str])] = &[
        (
            "group:",
            "gruop:",
            &["unknown key `gruop`", ":18:5", "did you mean `group`?", "has 1 error"],
        ),
        ("anyOf:", "any_of:", &["unknown key `any_of`", "did you mean `anyOf`?"]),
        ("    group: math\n", "", &["missing key `group`", ":18:5"]),
        (
            "  fp: {}",
            "  fp: {}\n  fp: {}",
            &["key `fp` is defined twice", ":8:3", "first defined here"],
        ),
        ("  fp: {}", "  fp: {}\n  FP: {}", &["profile `fp` is defined twice"]),
        ("{t: i8}", "{t: i8, T: i64}", &["type variable `T` is defined twice"]),
        (any_of, "anyOf:", &["expected a list, found no value", ":26:11"]),
        (any_of, "anyOf: []", &["`anyOf` is empty", ":26:11"]),
        (any_of, "{anyOf: [int], allOf: [fp]}", &["just one of `anyOf`, `allOf`"]),
        ("requires: int", "requires: ", &["found no value", ":23:26"]),
        ("requires: int", "requires: [int, fp]", &["found a list"]),
        ("[int, fp]", "[int fp]", &["unknown profile `int fp`"]),
        ("[int, fp]", "[]", &["no target can have this extension"]),
        ("[int, fp]", "[&a int, &a fp, *a]", &["anchor `a` is defined twice", ":9:29"]),
        ("[int, fp]", "[*a]", &["unknown anchor", ":9:21"]),
        ("since: 1.10", "since: 1.1", &["unknown version `1.1`", ":9:38"]),
        ("bits: 8", "bits: 010", &["expected a whole number", "found `010`"]),
        ("bits: 8", "bits: 65536", &["from 0 to 65535"]),
        ("draft: true", "draft: no", &["`true` or `false`"]),
        ("bits: 8", "bits: !big 8", &["a spec has no tags", ":14:14"]),
        ("  i64:", "  i-8: {bits: 8}\n  i64:", &["`i-8` and `i8` are both `Type::I8`"]),
        ("  i64:", "  self: {bits: 8}\n  i64:", &["`self` cannot be the name of a Rust variant"]),
        ("  half:", "  small:", &["the name `small` is defined twice"]),
        ("0 to max_rank", "0..max_rank", &["this is not a rank"]),
        ("{types: {t: i8}, ", "{", &["the row needs types", "`t`"]),
        ("requires: int", "requires: deduced", &["`deduced` stands for nothing"]),
        ("  int: {}", "\tint: {}", &[":6:1", "spaces, not tabs"]),
        ("format: 1", "format:\u{a0}1", &["no-break space after its `:`"]),
        ("format: 1", "format: 2", &["unknown spec format 2"]),
        ("format: 1\n", "", &["missing key `format`"]),
        ("types:\n  i8", "---\ntypes:\n  i8", &["a second YAML document", ":14:1"]),
    ];
    for (from, to, parts) in cases {
        refused(&with(from, to), parts);
    }
    refused("", &["missing key `format`"]);
}

#[test]
fn one_run_reports_the_first_hundred() {
    let rows = "      - {types: {t: i9}}\n".repeat(150);
    let report = refused(
        &format!("{SMALL}{rows}"),
        &["150 errors; the first 100 are shown", ":29:21", ":128:21"],
    );
    assert_eq!(report.matches("did you mean `i8`?").count(), 100);
    let mixed = with("group:", "gruop:").replace("{t: i8}", "{t: i7}").replace("[fp]", "[pf]");
    refused(&mixed, &["`gruop`", "`i7`", "`pf`", "has 3 errors"]);
}

#[test]
fn a_clash_between_files_shows_both_places() {
    let mine = "format: 1\ntypes:\n  mine: {bits: 8, aliases: [I8]}\n";
    let report = load_all(&[("tosa/small.yaml", SMALL), ("tosa/mine.yaml", mine)])
        .err()
        .unwrap()
        .to_string();
    assert!(
        report.contains("spec/tosa/mine.yaml:3:29") && report.contains("spec/tosa/small.yaml:14:3"),
        "{report}"
    );
}

#[test]
fn mangled_specs_never_panic() {
    let mut rng = fastrand::Rng::with_seed(3);
    let pieces = [
        "&a ", "*a", "[", "]", "{", "}", ": ", "- ", "\n", "\r", "é", "!", "\"", "~", "<<: ", "? ",
        "|", "#", "0", "",
    ];
    let accepted = (0..1500).filter(|_| {
        let (mut text, at) = (SMALL.to_owned(), rng.usize(..SMALL.len() - 8));
        text.replace_range(at..at + rng.usize(..8), rng.choice(pieces).unwrap());
        load(&text).map(|spec| crate::output(&spec)).map_err(|error| error.to_string()).is_ok()
    });
    assert!((1..500).contains(&accepted.count()));
}
