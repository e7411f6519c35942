//! Times the program beside `tosa-opt`, and the library on graphs of growing size.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use accelspec::tosa::Target;
use accelspec_model::{Model, analyze, analyze_file, attach_target_argument};
use anyhow::{Context, Result};

use super::{Sketch, real};
use crate::bench::{self, Amount, Bench};
use crate::tools;

/// Ten operators of a quantized network, six of them constants.
const LAYER: &str = "conv2d 1x8x8x4xi8 =4x1x1x4xi8 4xi32 =1xi8 =1xi8 pad=0,0,0,0 stride=1,1 \
    dilation=1,1 acc_type=i32 -> 1x8x8x4xi32; add 1x8x8x4xi32 1x8x8x4xi32 -> 1x8x8x4xi32; \
    rescale 1x8x8x4xi32 =1xi32 =1xi8 =1xi32 1xi8 scale32=true rounding_mode=DOUBLE_ROUND \
    per_channel=false input_unsigned=false output_unsigned=false \
    -> 1x8x8x4xi8; clamp 1x8x8x4xi8 min_val=0 max_val=6 -> 1x8x8x4xi8;";

/// Times whole processes on the real models, and the growth up to a million operators.
pub fn bench(bench: &mut Bench) {
    bench.attempt("Check a real model, whole process", real_models);
    bench.attempt("Check a large model, whole process", large_models);
    bench.attempt("Check a generated model", growth);
}

fn real_models(bench: &mut Bench) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let floor = bench::process(&mut Command::new(empty_program(folder.path())?))?;
    bench.alone("A Rust program that does nothing", floor);
    for path in real::files("tosa/models", &["tosa"])? {
        beside_tosa_opt(bench, &path.file_stem().unwrap_or_default().to_string_lossy(), &path)?;
    }
    Ok(())
}

fn large_models(bench: &mut Bench) -> Result<()> {
    let translator = tools::from_python_package("tosa_tools/bin/tosa-translate")?;
    for operators in [10_000, 30_000] {
        let file = tempfile::NamedTempFile::new()?;
        let module = Sketch::new(&LAYER.repeat(operators / 10)).mlir();
        tools::output(
            Command::new(&translator).args(["--serialize", "-o"]).arg(file.path()),
            &module,
        )?;
        beside_tosa_opt(bench, &format!("{operators} operators"), file.path())?;
    }
    Ok(())
}

/// Times the program with all its rules, and `tosa-opt` reading, verifying and validating the file.
fn beside_tosa_opt(bench: &mut Bench, name: &str, path: &Path) -> Result<()> {
    // `tosa-opt` reads a flatbuffer with a pass, into a module that it must be given.
    let mut empty = tempfile::NamedTempFile::new()?;
    empty.write_all(b"module { func.func @main() { return } }")?;
    let analysis = analyze_file(path)?;
    let target = *analysis.least_targets().first().context("no target fits")?;
    let mut theirs = Command::new(tools::from_python_package("tosa_tools/bin/tosa-opt")?);
    theirs
        .arg(empty.path())
        .arg(format!("--tosa-deserialize=tosa-flatbuffer-filename={}", path.display()))
        .arg(format!("--tosa-attach-target={}", attach_target_argument(target)))
        .args([
            "--tosa-validate=strict-op-spec-alignment",
            "--mlir-elide-elementsattrs-if-larger=0",
        ]);
    let ours = bench::process(Command::new(bench::program()?).args(["tosa", "model"]).arg(path))?;
    let work = format!("Check {name}, whole process");
    // Starting the process takes most of a small model's time.
    let goal = if analysis.operators() < 10_000 { 2.0 } else { 10.0 };
    bench.versus(&work, ours, "`tosa-opt`, one target", bench::process(&mut theirs)?, goal);
    Ok(())
}

/// A Rust program that does nothing, linked in the default way: the least that a check can take.
fn empty_program(folder: &Path) -> Result<PathBuf> {
    let program = folder.join("empty");
    tools::output(Command::new("rustc").args(["-O", "-", "-o"]).arg(&program), "fn main() {}")?;
    Ok(program)
}

fn growth(bench: &mut Bench) -> Result<()> {
    let program = bench::program()?;
    for operators in [1_000, 10_000, 100_000, 1_000_000] {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(&Sketch::new(&LAYER.repeat(operators / 10)).flatbuffer())?;
        let mut check = Command::new(&program);
        check.args(["tosa", "model"]).arg(file.path());
        let each = Amount::Time(bench::process(&mut check)?.value() / operators as f64);
        bench.alone(&format!("Check {operators} operators, whole process, per operator"), each);
        let size = Amount::Size(file.as_file().metadata()?.len() as f64);
        bench.beside("Its peak memory", bench::usage(&check)?.1, "the file", size);
    }

    let bytes = Sketch::new(&LAYER.repeat(100)).flatbuffer();
    let model = Model::parse(&bytes)?;
    let analysis = analyze(&model)?;
    let targets = ["1.0+int", "1.0+fp", "1.1+int+doubleround+dynamic"].map(str::parse::<Target>);
    let targets = targets.into_iter().collect::<Result<Vec<_>, _>>()?.repeat(100);
    let per_operator = |amount: Amount| Amount::Time(amount.value() / analysis.operators() as f64);
    let parsed = bench::per_call(&[&bytes; 20], |bytes| Model::parse(bytes));
    bench.alone("`Model::parse`, per operator", per_operator(parsed));
    bench.alone(
        "`analyze`, per operator",
        per_operator(bench::per_call(&[&model; 20], |m| analyze(*m))),
    );
    bench.alone(
        "`Analysis::least_targets`",
        bench::per_call(&targets, |_| analysis.least_targets()),
    );
    bench.alone("`Analysis::check`", bench::per_call(&targets, |&target| analysis.check(target)));
    Ok(())
}
