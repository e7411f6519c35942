//! Each mistake is refused once, in words that name its cause.

use itertools::Itertools;

use super::extended_without_gpus;

#[track_caller]
fn refuses(yaml: &str, expected: &str) {
    let report = extended_without_gpus(&format!("format: 1\n{yaml}"))
        .err()
        .expect("it is refused")
        .to_string();
    assert!(report.contains(expected) && report.contains("has 1 error"), "{yaml}\n{report}");
}

/// Each case is what a target that extends `parent` says, then what the report says.
#[track_caller]
fn refuses_each(parent: &str, cases: &[(&str, &str)]) {
    for (keys, expected) in cases {
        refuses(
            &format!("targets: {{t: {{extends: {parent}, {keys}}}, heir: {{extends: t}}}}"),
            expected,
        );
    }
}

#[test]
fn holes() {
    refuses_each(
        "rv32d",
        &[
            (
                "without: __truncdfbf2, formats: [bf16, f32, f64]",
                "a route through f32 would round twice",
            ),
            ("without: __trunctfdf2", "`__trunctfdf2` is removed here"),
            // The round-to-odd step goes with a routine that it uses.
            ("without: __extendsftf2", "it lacks a step from f128 to bf16"),
            (
                "without: [fcvt.d.s, __extendsfdf2], formats: [bf16, f32, f64]",
                "no route for bf16 to f64, f32 to f64: it lacks a step from f32 to f64",
            ),
        ],
    );
    refuses_each("x86-64", &[("formats: [f16, f32, f80]", "`__truncxfhf2` has a defect")]);
}

#[test]
fn overrides() {
    let cases = [
        ("from: f64, to: bf16, steps: [fcvt.s.d, bfcvt.h.s]", "the route rounds twice"),
        ("from: f64, to: f32, steps: fcvtxn.s.d", "needs the range of f32 and 2 more bits"),
        ("from: f64, to: f32, steps: [fcvt.h.d, fcvt.s.h]", "loses values that f32 holds"),
        ("from: f16, to: f64, steps: fcvt.d.s", "takes f32, but here the value is f16"),
        ("from: f16, to: f64, steps: fcvt.s.h", "the steps end at f32, not at f64"),
        ("from: f16, to: f64, steps: []", "the steps end at f16"),
        ("from: f128, to: bf16, steps: __trunctfbf3", "unknown step `__trunctfbf3`"),
        ("from: f32, to: f16, steps: fcvt.h.s, mode: saturating", "this mode needs `saturate`"),
        ("from: bf16, to: f32, steps: shift16, mode: strict", "not fit for strict mode"),
    ];
    for (entry, expected) in cases {
        refuses_each("aarch64-bf16", &[(&format!("overrides: [{{{entry}}}]"), expected)]);
    }
    let entry = "{from: f32, to: f16, steps: __truncsfhf2}";
    refuses_each(
        "x86-64",
        &[
            ("overrides: [{from: f80, to: f16, steps: __truncxfhf2}]", "has a defect"),
            (&format!("overrides: [{entry}, {entry}]"), "defined twice"),
            (
                &format!("overrides: [{entry}], unsupported: [{{to: f16, reason: x}}]"),
                "but is declared",
            ),
        ],
    );
}

#[test]
fn steps_and_declarations() {
    refuses_each(
        "rv32",
        &[
            ("native: {a: {from: f32, to: float}}", "the same format"),
            ("native: {a: {from: f32, to: f80}}", "does not have the format `f80`"),
            ("native: {a: {from: f32, to: bf61}}", "did you mean `bf16`?"),
            ("native: {a: {from: f16, to: bf16, rounding: exact}}", "is not exact"),
            ("native: {a: {from: f32, to: f64, rounding: odd}}", "so the step is exact"),
            ("native: {a b: {from: f32, to: f64}}", "not a valid name"),
            ("native: {a: {from: f32, to: f64, uses: [shift16]}}", "only a custom step"),
            (
                "custom: {a: {from: f32, to: f64, uses: [__extendsfdf]}}",
                "did you mean `__extendsfdf2`?",
            ),
            ("native: {a: &a {from: f32, to: f64}}, custom: {a: *a}", "step `a` is defined twice"),
            ("without: shift61", "did you mean `shift16`?"),
            ("runtime: libgcc", "unknown runtime"),
            ("runtime: libgcc-x86-64@11", "starts at 12"),
            ("runtime: libgcc-x86-64@new", "expected a version"),
            ("runtime: arm-eabi@1", "has no `versions`"),
            ("native: {a: {from: f32, to: f64, since: '1'}}", "only a routine"),
            ("native: {a: {from: f32, to: f16, rounding: even}}", "`even`"),
            ("native: {a: {from: f32, to: f16, lanes: 0}}", "at least one value"),
            ("native: {a: {from: f32, to: f16, overflow: never}}", "f32 can overflow f16"),
            (
                "native: {a: {from: f64, to: f32, rounding: odd, overflow: saturate}}",
                "gives `largest`",
            ),
            ("custom: {a: {from: f32, to: f16, builtin: b}}", "only an instruction"),
            (
                "formats: [f32, e4m3fn], native: {a: {from: f32, to: e4m3, overflow: infinity}}",
                "has no infinity",
            ),
            ("formats: [f32, e2m1fn], native: {a: {from: f32, to: e2m1, nan: nan}}", "has no NaN"),
            ("formats: []", "at least one format"),
            ("unsupported: [{reason: x}]", "missing key `from`, `to` or `involving`"),
            ("unsupported: [{from: f32, to: f32, reason: x}]", "covers no pair"),
            ("unsupported: [{from: f32, reason: ' '}]", "the text is empty"),
            (r#"description: "\e[2J""#, "invisible character"),
        ],
    );
}

#[test]
fn names_formats_and_cycles() {
    refuses("targets: {t: {}}", "has no `formats`");
    refuses("targets: {t: {extends: rv33}}", "did you mean `rv32`?");
    refuses("targets: {t: {extends: t}}", "into a cycle");
    refuses("runtimes: {r: {extends: [compiler-rt, r]}}", "into a cycle");
    refuses("targets: {t: {extends: rv32}, T: {extends: rv32}}", "defined twice");
}

#[test]
fn impossible_formats() {
    for (keys, expected) in [
        ("exponentBits: 1, precision: 4", "2 exponent bits"),
        ("exponentBits: 0, precision: 4, nans: none", "an exponent bit"),
        ("exponentBits: 8, precision: 1", "a precision of 2"),
        ("exponentBits: 8, precision: 0, nans: none", "at least 1"),
        ("exponentBits: 40, precision: 4, bias: 7", "can state its bias"),
    ] {
        refuses(&format!("formats: {{x: {{{keys}}}}}"), expected);
    }
    for (keys, expected) in [
        ("nans: ieee, infinities: false", "is an infinity"),
        ("nans: allOnes, infinities: true", "both a NaN and an infinity"),
        ("nans: negativeZero, sign: false", "the code of negative zero"),
        ("nans: negativeZero, negativeZero: true", "both negative zero and a NaN"),
        ("sign: false, negativeZero: true", "has negative zero"),
        ("zero: false, subnormals: true", "with subnormals has zero"),
        ("nans: alOnes", "`allOnes`"),
    ] {
        let yaml = format!("formats: {{x: {{exponentBits: 4, precision: 4, {keys}}}}}");
        refuses(&yaml, expected);
        refuses(&yaml, "mine.yaml:2:");
    }
}

#[test]
fn limits() {
    let map = |count: usize, value: &str| (0..count).map(|n| format!("n{n}: {value}")).join(", ");
    let formats =
        |count| format!("formats: {{{}}}\n", map(count, "{exponentBits: 4, precision: 4}"));
    refuses(&formats(80), "over the limit of 80 formats");
    let targets = format!("targets: {{{}}}", map(4000, "{extends: rv32}"));
    refuses(&(formats(58) + &targets), "targets in a spec with");
    let routines = map(8193, "{from: f32, to: f64}");
    refuses(&format!("runtimes: {{r: {{routines: {{{routines}}}}}}}"), "the limit of 8192 steps");
}
