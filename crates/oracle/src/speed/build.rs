//! What the generated crate costs a user: time to build, and room in a binary.

use std::path::Path;
use std::process::Command;

use accelspec_codegen::{Layout, Spec};
use anyhow::{Context, Result};
use itertools::Itertools;

use super::arm_exporter;
use crate::bench::{Amount, Bench, usage};
use crate::{fixture, tools};

/// Reads its arguments, as the next one does, and uses no table.
const WITHOUT: &str = r#"fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    println!("{}", words[1..].iter().filter(|word| word.len() > words[0].len()).count() > 2);
}"#;

/// Answers what Arm's table answers: whether a named operator takes some types on a target.
const WITH: &str = r#"use tables::tosa::*;
fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let types: Vec<_> = words[2..].iter().filter_map(|word| Type::from_name(word)).collect();
    let (target, op) = (words[0].parse::<Target>().ok(), Op::from_name(&words[1]));
    println!("{}", target.zip(op).is_some_and(|(target, op)| target.supports(op, &types)));
}"#;

/// Measures clean builds, in processor time, and the size of the TOSA tables.
pub fn build(bench: &mut Bench) {
    bench.attempt("building the crate", |bench| {
        let folder = tempfile::tempdir()?;
        let spec = Spec::load(fixture::all_bundled())?;
        spec.generate(&Layout::Crate("tables".to_owned()))?.write(folder.path().join("tables"))?;
        let tables = folder.path().join("tables");
        for feature in ["tosa", "nvptx", "amdgpu", "float"] {
            let time = clean_build(&tables, &["--no-default-features", "--features", feature])?;
            bench.alone(&format!("Clean debug build, feature `{feature}`"), time);
        }
        let builds = [
            ("debug", clean_build(&tables, &[])?),
            ("release", clean_build(&tables, &["--release"])?),
        ];
        let (with, without) =
            (binary_size(folder.path(), WITH)?, binary_size(folder.path(), WITHOUT)?);
        let [code, data] = [0, 1].map(|part| with[part] - without[part]);
        let peer = arm_table(folder.path());
        let mut report = |work: &str, ours, theirs: Option<Amount>, goal| match theirs {
            Some(theirs) => bench.versus(work, ours, "Arm's TOSA table, clang -O2", theirs, goal),
            None => bench.alone(work, ours),
        };
        let (time, bytes) = peer.as_ref().ok().copied().unzip();
        builds.into_iter().for_each(|(profile, ours)| {
            report(&format!("Clean {profile} build, all domains"), ours, time, 4.0)
        });
        report("TOSA tables in a binary", Amount::Size(data), bytes, 2.0);
        bench.alone(
            "The same, with the code of the parsers and the check",
            Amount::Size(code + data),
        );
        peer.map(drop)
    });
}

/// Builds as a dependency is built: without incremental compilation.
fn clean_build(folder: &Path, arguments: &[&str]) -> Result<Amount> {
    least_of_three(|| {
        let target = tempfile::tempdir()?;
        let mut cargo = tools::cargo();
        cargo.current_dir(folder).args(["build", "--offline"]).args(arguments);
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_TARGET_DIR", target.path());
        Ok(usage(&cargo)?.0)
    })
}

fn least_of_three(mut time: impl FnMut() -> Result<Amount>) -> Result<Amount> {
    let mut least = f64::MAX;
    for _ in 0..3 {
        least = least.min(time()?.value());
    }
    Ok(Amount::Time(least))
}

fn binary_size(folder: &Path, main: &str) -> Result<[f64; 2]> {
    fixture::write_user(folder, &["tables"], main)?;
    fixture::cargo_in(folder, &["build", "--release"])?;
    loaded_bytes(&folder.join("target/release/user"))
}

/// The bytes of code, and of all else that is loaded: constants, relocations and unwinding tables.
fn loaded_bytes(binary: &Path) -> Result<[f64; 2]> {
    let mut size = Command::new(tools::on_path("size")?);
    let sizes = tools::output(size.arg("--format=GNU").arg(binary), "")?;
    let row = sizes.lines().nth(1).unwrap_or_default().split_whitespace();
    row.map_while(|figure| figure.parse().ok()).next_array().context("`size` printed no figures")
}

/// The time to compile Arm's table against stand-in types, and the size of the result.
fn arm_table(folder: &Path) -> Result<(Amount, Amount)> {
    tools::output(&mut arm_exporter(folder)?, "")?;
    let table = fs_err::read_to_string(folder.join("compliance.meta"))?;
    let words = table
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != ':')
        .unique()
        .collect_vec();
    let scoped = |scope| words.iter().filter_map(|word| word.strip_prefix(scope)).join(", ");
    let mut types = words.iter().filter(|word| word.ends_with('T') && !word.contains(':')).zip(0..);
    let names = format!(
        "enum class Profile {{{}}};\nenum class Extension {{{}}};\nenum class SpecificationVersion {{{}}};\n#define TYPES {}\n",
        scoped("Profile::"),
        scoped("Extension::"),
        scoped("SpecificationVersion::"),
        types.by_ref().map(|(name, number)| format!("{name}{{id, {number}}}")).join(", "),
    );
    fs_err::write(folder.join("names.h"), names)?;
    let include = tools::llvm_folder("--includedir")?;
    let mut clang = Command::new(tools::on_path("clang++-22")?);
    clang.current_dir(folder).args([
        "-O2",
        "-std=c++17",
        "-DNDEBUG",
        "-fno-exceptions",
        "-c",
        "-I.",
        "-I",
        &include,
        "-o",
        "table.o",
    ]);
    clang.arg(tools::root().join("crates/oracle/harness/tosa_table.cpp"));
    let time = least_of_three(|| Ok(usage(&clang)?.0))?;
    Ok((time, Amount::Size(loaded_bytes(&folder.join("table.o"))?.iter().sum())))
}
