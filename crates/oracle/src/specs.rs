//! Feeds any bytes to the generator and the XML importer, for property tests and fuzzing.

use std::hint::black_box;

use accelspec_codegen::diff::Diff;
use accelspec_codegen::{Layout, Sources, Spec};
use accelspec_core::ptx::Instruction;
use accelspec_core::{WIDE, declared};
use accelspec_import::{Upstream, tosa::Args};

/// Reads `input` as a domain's name, then spec files, with a form feed before each file.
///
/// # Panics
///
/// If the generator does, or if an accepted spec differs from itself.
pub fn exercise(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut parts = text.split('\u{c}');
    let domain = parts.next().unwrap_or_default();
    let files: Vec<_> =
        parts.zip(0..).map(|(text, at)| (format!("{domain}/{at}.yaml"), text)).collect();
    let sources =
        Sources::new().with_files("input", files.iter().map(|(path, text)| (&**path, *text)));
    match sources.and_then(Spec::load) {
        Ok(spec) => {
            use_fully(&spec);
            ask(&spec, domain, &text);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// Puts the comments that end `text` to the parsers whose grammar comes from the spec.
fn ask(spec: &Spec, domain: &str, text: &str) {
    let Some(packed) = spec.tables(domain) else { return };
    let view = packed.view();
    let tables = view.tables();
    for question in text.lines().rev().map_while(|line| line.strip_prefix('#')) {
        let answer = match domain {
            "amdgpu" | "float" | "tosa" => return,
            "nvptx" => Instruction::parse(tables, question)
                .map(|instruction| {
                    black_box(instruction.targets::<WIDE>());
                })
                .map_err(|error| error.to_string()),
            _ => declared::Target::<WIDE>::parse(tables, question)
                .map(|target| {
                    let again = declared::Target::<WIDE>::parse(tables, &target.to_string());
                    assert_eq!(again.map(|again| again.to_string()), Ok(target.to_string()));
                })
                .map_err(|error| error.to_string()),
        };
        assert!(!answer.is_err_and(|message| message.contains(char::is_control)));
    }
}

/// Compiles `input` as a rule of an operator with an argument of each kind.
///
/// # Panics
///
/// If the compiler does.
pub fn exercise_rule(input: &[u8]) {
    let check = serde_json::Value::from(String::from_utf8_lossy(input));
    let spec = format!(
        "tosa\u{c}{{format: 1, versions: {{'1.0': {{}}}}, profiles: {{p: {{}}}}, \
         levels: {{l: {{default: true, limits: {{most: 4}}}}}}, types: {{i8: {{bits: 8}}}}, \
         enums: {{e: {{V: {{number: 1}}}}}}, operators: {{o: {{group: g, signatures: [{{}}], \
         inputs: [{{name: t, shape: [N]}}, {{name: s, kind: shape}}, {{name: l, kind: shapeList}}], \
         attributes: [{{name: n, kind: scalar}}, {{name: e, kind: enum, enum: e}}, {{name: g, kind: graph}}]}}}}, \
         rules: {{r: {{operators: [o], says: it holds, check: {check}}}}}}}"
    );
    exercise(spec.as_bytes());
}

/// Imports `input` as Arm's XML.
///
/// # Panics
///
/// If the importer or the generator does.
pub fn exercise_xml(input: &[u8]) {
    let folder = tempfile::tempdir().expect("there is room for a temporary folder");
    let xml = folder.path().join("tosa.xml");
    fs_err::write(&xml, input).expect("there is room for a temporary file");
    let by_hand = accelspec_spec::FILES
        .iter()
        .copied()
        .filter(|(path, _)| ["tosa/types.yaml", "tosa/import.yaml"].contains(path));
    let defaults =
        Sources::new().with_files("spec", by_hand).expect("the files are in a domain's folder");
    match Upstream::Tosa(Args { xml }).import(folder.path(), defaults, false) {
        Ok(import) => use_fully(&import.after),
        Err(error) => assert!(!format!("{error:#}").is_empty()),
    }
}

fn use_fully(spec: &Spec) {
    assert!(spec.generate(&Layout::Module).is_ok());
    assert!(Diff::new(spec, spec).changes().is_empty());
    assert!(
        spec.removals().chain(spec.summary()).chain([spec.page()]).all(|text| !text.is_empty())
    );
    assert!(spec.mlir_tosa_table(None).map_or(true, |table| table.ends_with("};")));
}
