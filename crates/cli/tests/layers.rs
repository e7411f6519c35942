//! Later layers of a spec, on top of the bundled one.

use accelspec_codegen::diff::Diff;
use accelspec_codegen::{Error, Layout, Sources, Spec};

/// The bundled spec of `domain`, under a layer for each list of texts.
fn layered(domain: &str, layers: &[&[&str]]) -> Result<Spec, Error> {
    let bundled = accelspec_spec::FILES.iter().copied();
    let mut sources = Sources::new().with_files("<bundled>", bundled)?.only(domain);
    for (layer, texts) in layers.iter().enumerate() {
        let file = |(n, text)| (format!("{domain}/{n}.yaml"), format!("format: 1\n{text}\n"));
        let files: Vec<_> = texts.iter().enumerate().map(file).collect();
        let files = files.iter().map(|(path, text)| (&**path, &**text));
        sources = sources.with_files(&format!("layer{layer}"), files)?;
    }
    Spec::load(sources)
}

fn replacements(domain: &str, layers: &[&[&str]]) -> Vec<String> {
    layered(domain, layers).unwrap().replacements().collect()
}

#[test]
fn the_bundled_spec_on_top_of_itself_means_the_same() {
    let layer =
        |sources: Sources| sources.with_files("spec", accelspec_spec::FILES.iter().copied());
    let once = layer(Sources::new()).unwrap();
    let twice = Spec::load(layer(once.clone()).unwrap()).unwrap();
    let diff = Diff::new(&Spec::load(once).unwrap(), &twice);
    assert!(diff.changes().is_empty(), "{diff}");
}

#[test]
fn the_last_layer_wins_and_one_layer_cannot_define_a_name_twice() {
    let narrow = "extensions: {acme: {profiles: [pro_int]}}";
    let wide = "extensions: {ACME: {profiles: [pro_int, pro_fp]}}";
    let both = layered("tosa", &[&[narrow], &[wide]]).unwrap();
    assert!(Diff::new(&layered("tosa", &[&[wide]]).unwrap(), &both).changes().is_empty());
    assert_eq!(
        Vec::from_iter(both.replacements()),
        ["layer1/tosa/0.yaml:2:14: replaces `acme` in `extensions` of layer0/tosa/0.yaml:2:14"]
    );
    let error = layered("tosa", &[&[narrow, wide]]).err().unwrap();
    assert!(error.to_string().contains("defined twice"), "{error}");
}

#[test]
fn a_later_spelling_beats_an_earlier_one() {
    let by_name = replacements("tosa", &[&["types: {int8: {bits: 8}}"]]);
    assert!(matches!(&by_name[..], [one] if one.contains("the alias `int8` of `i8`")));
    let by_alias = ["types: {q4: {bits: 4}}", "types: {quad: {bits: 4, aliases: [q4]}}"];
    let by_alias = replacements("tosa", &[&by_alias[..1], &by_alias[1..]]);
    assert!(matches!(&by_alias[..], [one] if one.contains("`q4` in `types`")));
}

#[test]
fn sections_that_add_keep_adding() {
    let [i8, i16] = ["i8", "i16"].map(|name| {
        format!("extendOperators: {{add: {{signatures: [{{types: {{in_out_t: {name}}}}}]}}}}")
    });
    let one = layered("tosa", &[&[&i8, &i16]]).unwrap();
    let two = layered("tosa", &[&[&i8], &[&i16]]).unwrap();
    assert!(Diff::new(&one, &two).changes().is_empty() && two.replacements().count() == 0);
}

#[test]
fn a_member_moves_and_a_stated_requirement_beats_a_measured_one() {
    let moved = replacements("amdgpu", &[&["matrixUnits: {none: [gfx908]}"]]);
    assert!(matches!(&moved[..], [one] if one.contains("`gfx908` in `matrixUnits`")));
    let stated = replacements("nvptx", &[&["features: {elect: {about: Mine, requires: sm_80}}"]]);
    assert!(stated.iter().any(|line| line.contains("`elect` in `measuredFeatures`")));
    let reworded = replacements("nvptx", &[&["features: {elect: {about: Mine}}"]]);
    assert!(matches!(&reworded[..], [one] if one.contains("`elect` in `features`")));
}

#[test]
fn a_later_name_keeps_its_variant_when_an_earlier_layer_has_the_same() {
    let spec = layered("nvptx", &[&["limits: {grid-width: {about: Mine, usual: 1}}"]]).unwrap();
    let output = spec.generate(&Layout::Module).unwrap();
    let (_, names) = output.files().find(|(path, _)| *path == "nvptx/names.rs").unwrap();
    assert!(names.contains("/// `grid-width`. Mine\n    GridWidth,"), "{names}");
    assert!(names.contains("    GridWidth_,"));
}

/// Release 0.1.0 gave `thumbv6m` three bf16 routines that its library lacks.
#[test]
fn a_target_still_opens_after_the_one_that_it_extends_has_lost_a_routine() {
    let extending = |more: &str| {
        layered("float", &[&[&format!("targets: {{mine: {{extends: thumbv6m, {more}}}}}")]])
    };
    for naming in [
        "overrides: [{from: f32, to: bf16, steps: [__truncsfbf2]}]",
        "custom: {mine: {from: f32, to: bf16, description: Mine, uses: [__truncsfbf2]}}",
    ] {
        let notices = Vec::from_iter(extending(naming).unwrap().notices());
        assert!(matches!(&notices[..], [one] if one.ends_with("does not link `__truncsfbf2`")));
        assert!(extending(&naming.replace("bf2", "bf3")).is_err());
    }
    for dropped in ["shift16", "__aeabi_d2f", "__aeabi_f2d", "__truncdfbf2"] {
        extending(&format!("without: [{dropped}]")).unwrap();
    }
}
