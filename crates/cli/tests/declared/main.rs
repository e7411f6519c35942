//! Domains that are declared in YAML alone.

#[path = "../common/mod.rs"]
mod common;
mod mistakes;
mod naive;
mod random;
mod verdicts;

use std::path::Path;
use std::process::Command;

use accelspec_codegen::diff::Diff;
use accelspec_codegen::{Error, Layout, STARTER, Sources, Spec};
use common::{Run, capture, program};
use serde_json::json;

/// The domain `dsp`, with a layer for each text.
fn load(layers: &[&str]) -> Result<Spec, Error> {
    let add = |sources: Sources, text: &&str| sources.with_files("spec", [("dsp/dsp.yaml", *text)]);
    Spec::load(layers.iter().try_fold(Sources::new(), add)?)
}

/// The starter with one change.
#[track_caller]
fn with(from: &str, to: &str) -> String {
    assert!(STARTER.contains(from), "{from:?} is not in the starter");
    STARTER.replacen(from, to, 1)
}

/// Runs command lines in a folder where `init` has started the domain `dsp` in `mine`.
fn desk() -> impl Fn(&str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let run = move |line: &str| capture(program().current_dir(&folder).args(line.split(' ')));
    run("init mine --domain dsp").expect(0, "2 files written");
    run
}

#[test]
fn yes_no_and_unknown_are_kept_apart() {
    let run = desk();
    for (query, status, text) in [
        ("supports 1.1+simd fmul add,f16", 0, "1.1+simd supports fmul and add,f16"),
        ("supports C200 kernel:mul,f32", 0, "1.1+simd supports mul,f32"),
        ("supports 1.0+fpu add,f16", 1, "add,f16 on 1.0+fpu needs simd"),
        ("supports 2.0 loop", 1, "needs revision before 2.0"),
        ("supports c200 mul,i32", 1, "no target supports mul,i32"),
        ("supports c200 mul,f61", 2, "unknown type `f61`; did you mean `f16`?"),
        ("supports c200 fmull", 2, "did you mean `fmul`?"),
        ("supports c200 add", 2, "a row of `kernel` is OP,TYPE"),
        ("supports simd fmul", 2, "a target names its revision"),
        ("supports c200+2.0 fmul", 2, "no target has both `1.1` and `2.0`"),
        ("least fmul loop", 0, "1.1+fpu\nnamed targets that do: c200"),
        ("describe loop", 0, "opcode       9"),
        ("describe simd", 0, "fpu"),
        ("list kernel --target 1.0", 0, "add,i32"),
        ("list", 0, "kernel"),
        ("targets", 0, "c200"),
    ] {
        run(&format!("dsp {query} --spec mine")).expect(status, text);
    }
    let needs = run("dsp requires fmul --spec mine --json").json();
    assert_eq!(needs, json!({ "any_of": [{ "all_of": ["fpu"] }] }));
    run("dps requires fmul --spec mine").expect(2, "did you mean `dsp`?");
    run("genrate --spec mine --out crate").expect(2, "did you mean `generate`?");
    run("dsp requires fmul --spec mine/dsp").expect(2, "the folder above");
}

#[test]
fn it_gets_what_a_bundled_domain_gets() {
    let run = desk();
    run("generate --spec mine --out crate --explain").expect(0, "`simd`, which `fpu` covers");
    let rows = &run("export json --spec mine").json()["dsp"]["tables"]["instruction"];
    assert_eq!((&rows[0]["name"], &rows[0]["opcode"]), (&json!("fmul"), &json!(7)));
    run("init mine --domain dsp").expect(0, "0 files written");
}

#[test]
fn no_domain_takes_the_name_of_a_command() {
    let run = desk();
    let help = run("--help").stdout;
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"generate"));
    for name in commands.into_iter().chain(["my-dsp", "fn", "lib", "a/b"]) {
        assert_eq!(run(&format!("init other --domain {name}")).status, 2, "{name}");
    }
}

#[test]
fn diff_goes_by_meaning() {
    let verdict = |from, to| {
        let diff = Diff::new(&load(&[STARTER]).unwrap(), &load(&[&with(from, to)]).unwrap());
        (!diff.changes().is_empty()).then(|| diff.is_breaking())
    };
    assert_eq!(verdict("{anyOf: [fpu, simd]}", "fpu"), None);
    assert_eq!(verdict("[add, mul]", "[mul, add]"), None);
    assert_eq!(verdict("\"2.0\"]}", "\"2.0\", \"3.0\"]}"), Some(false));
    assert_eq!(verdict("fpu: {}", "fpu: {}\n      aes: {excludes: fpu}"), Some(false));
    assert_eq!(verdict("requires: simd", "requires: fpu"), Some(false));
    for (from, to) in [
        ("opcode: 7", "opcode: 8"),
        ("{anyOf: [fpu, simd]}", "simd"),
        ("[f16, f32]", "f16"),
        ("{implies: [fpu]}", "{}"),
        ("{implies: [fpu]}", "{implies: [fpu], excludes: \"2.0\"}"),
        ("[\"1.1\", simd]", "[\"1.1\", fpu]"),
    ] {
        assert_eq!(verdict(from, to), Some(true), "{to}");
    }
}

#[test]
fn a_later_layer_replaces_rows_and_single_keys() {
    let later = "format: 1\ntables:\n  instruction: {rows: {fmul: {opcode: 8}}}\n  \
        kernel: {rows: [{op: mul, type: f32, requires: fpu}]}\n";
    let layered = load(&[STARTER, later]).unwrap();
    assert_eq!(layered.replacements().count(), 2);
    let flat = with("opcode: 7, requires: {anyOf: [fpu, simd]}", "opcode: 8").replace(
        "{op: [add, mul], type: [f16, f32], requires: simd}",
        "{op: add, type: [f16, f32], requires: simd}\n      \
        - {op: mul, type: f16, requires: simd}\n      - {op: mul, type: f32, requires: fpu}",
    );
    assert!(Diff::new(&load(&[&flat]).unwrap(), &layered).changes().is_empty());
}

#[test]
fn the_manuals_program_runs() {
    let page = include_str!("../../../../docs/own-domain.md");
    let block = |start: &str| page.split(start).nth(1).unwrap().split("```").next().unwrap();
    assert!(STARTER.ends_with(block("```yaml\n")));
    let folder = tempfile::tempdir().unwrap();
    let layout = Layout::Crate("dsp-tables".to_owned());
    load(&[STARTER])
        .unwrap()
        .generate(&layout)
        .unwrap()
        .write(folder.path().join("tables"))
        .unwrap();
    run_user(folder.path(), "dsp-tables.path = 'tables'", block("```rust,ignore\n"));

    // The same as a build script has it.
    let folder = tempfile::tempdir().unwrap();
    let spec = load(&[STARTER]).unwrap();
    spec.generate(&Layout::Module).unwrap().write(folder.path().join("module")).unwrap();
    let core = concat!(env!("CARGO_MANIFEST_DIR"), "/../core");
    let module = "mod dsp_tables { include!(\"module/mod.rs\"); }\n";
    let dependency = format!("accelspec-core.path = {core:?}");
    run_user(folder.path(), &dependency, &(module.to_owned() + block("```rust,ignore\n")));
}

#[test]
fn a_crate_has_a_serde_feature_once_it_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| capture(program().current_dir(&folder).args(line.split(' ')));
    run("init mine --domain dsp").expect(0, "");
    run("generate --spec mine --name tables --out tables --serde").expect(0, "written");
    run("generate --out tables").expect(0, "up to date");
    let dependencies = "tables = { path = 'tables', features = ['serde'] }\n\
                        dependencies.serde_json = '1'";
    let main = r#"fn main() {
        let row: tables::dsp::Instruction = serde_json::from_str("\"FMUL\"").unwrap();
        print!("{}", serde_json::to_string(&row).unwrap());
    }"#;
    assert_eq!(run_user(folder.path(), dependencies, main), "\"fmul\"");
}

/// What `main` prints, built with warnings denied against one dependency.
fn run_user(folder: &Path, dependency: &str, main: &str) -> String {
    let manifest = format!(
        "package = {{ name = 'user', edition = '2024' }}\ndependencies.{dependency}\n\
         [[bin]]\nname = 'user'\npath = 'main.rs'\n[workspace]\n"
    );
    fs_err::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs_err::write(folder.join("main.rs"), main).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--offline", "--quiet"]).current_dir(folder).env("CARGO_INCREMENTAL", "0");
    cargo.env("CARGO_TARGET_DIR", "target").env("RUSTFLAGS", "-Dwarnings -Cdebuginfo=0");
    capture(&mut cargo).expect(0, "").stdout
}
