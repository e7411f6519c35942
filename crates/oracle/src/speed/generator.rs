//! The commands that work on specs, at 1 and 10 times the shipped size.

use std::path::Path;
use std::process::Command;

use accelspec_codegen::{Layout, Spec};
use anyhow::Result;

use super::arm_exporter;
use crate::bench::{self, Amount, Bench, fastest, process, usage};
use crate::{amdgpu, fixture, float, nvptx, tools, tosa};

const DOMAINS: [&str; 4] = ["amdgpu", "float", "nvptx", "tosa"];
const FACTORS: [usize; 2] = [1, 10];

/// Times `generate`, `diff`, `export` and `import`.
pub fn generator(bench: &mut Bench) {
    bench.attempt("`generate`, TOSA", |bench| {
        let (program, folder) = (bench::program()?, tempfile::tempdir()?);
        write_spec(folder.path(), &["tosa"], 1)?;
        let ours = fresh_generate(&program, folder.path())?;
        bench.versus(
            "`generate`, TOSA, whole process",
            ours,
            "Arm's exporter",
            process(&mut arm_exporter(folder.path())?)?,
            2.0,
        );
        Ok(())
    });
    bench.attempt("a query with `--spec`", query);
    bench.attempt("the spec commands", scaling);
    bench.attempt("the generator as a library", |bench| {
        let load = || Spec::load(fixture::all_bundled());
        let spec = load()?;
        bench.alone("`Spec::load`, all domains", fastest(|| Ok(load().map(drop)?))?);
        bench.alone(
            "`Spec::generate`, all domains",
            fastest(|| Ok(spec.generate(&Layout::Module).map(drop)?))?,
        );
        Ok(())
    });
    bench.attempt("`import tosa`", |bench| {
        let (program, folder) = (bench::program()?, tempfile::tempdir()?);
        let mut import = Command::new(program);
        import
            .args(["import", "tosa"])
            .arg(crate::tosa::source_xml()?)
            .arg("--out")
            .arg(folder.path());
        bench.alone("`import tosa`, with its diff", process(&mut import)?);
        Ok(())
    });
    bench.attempt("`cargo xtask generate`", |bench| {
        // Cargo goes by times of change, so a new time is an edit to it.
        let edited = std::fs::File::options()
            .append(true)
            .open(tools::root().join("spec/tosa/types.yaml"))?;
        let time = fastest(|| {
            edited.set_modified(std::time::SystemTime::now())?;
            tools::output(tools::cargo().args(["xtask", "generate"]), "").map(drop)
        });
        bench.alone("`cargo xtask generate` after an edit", time?);
        Ok(())
    });
}

fn query(bench: &mut Bench) -> Result<()> {
    let program = bench::program()?;
    for (domain, line) in [
        ("tosa", "requires gather bool,i64,bool"),
        ("nvptx", "supports sm_90 elect"),
        ("amdgpu", "supports gfx90a mai-insts"),
        ("float", "route rv32 bf16 f64"),
    ] {
        let folder = tempfile::tempdir()?;
        write_spec(folder.path(), &[domain], 1)?;
        let mut query = Command::new(&program);
        query.current_dir(&folder).arg(domain).args(line.split(' ')).args(["--spec", "spec"]);
        let generating = fresh_generate(&program, folder.path())?;
        let work = format!("`{domain}` query with `--spec`");
        bench.versus(&work, process(&mut query)?, "`generate`", generating, 1.0);
    }
    Ok(())
}

fn scaling(bench: &mut Bench) -> Result<()> {
    let program = bench::program()?;
    for factor in FACTORS {
        let folder = tempfile::tempdir()?;
        write_spec(folder.path(), &DOMAINS, factor)?;
        let command = |line: &str| {
            let mut command = Command::new(&program);
            command.current_dir(folder.path()).args(line.split(' '));
            command
        };
        let generating = fresh_generate(&program, folder.path())?;
        bench.alone(&format!("`generate`, all domains, {factor}x"), generating);
        bench.alone(
            &format!("`generate`, all domains, {factor}x, peak memory"),
            usage(&command("generate --spec spec --out out"))?.1,
        );
        for (name, line) in [
            ("`diff`", "diff spec spec"),
            ("`export json`", "export json --spec spec"),
            ("`export mlir-tosa`", "export mlir-tosa --spec spec"),
            ("`export html`", "export html --spec spec"),
        ] {
            let time = process(&mut command(line))?;
            bench.beside(&format!("{name}, {factor}x"), time, "`generate`", generating);
        }
    }
    Ok(())
}

/// Writes `folder/spec` with these domains, each at `factor` times its size.
fn write_spec(folder: &Path, domains: &[&str], factor: usize) -> Result<()> {
    for &domain in domains {
        let bundled = fixture::bundled(domain);
        let bundled = bundled.files().iter().map(|file| (file.path.clone(), file.text.clone()));
        let more = match domain {
            _ if factor == 1 => Vec::new(),
            "amdgpu" => vec![("amdgpu/more.yaml".to_owned(), amdgpu::scaled(factor))],
            "float" => vec![("float/more.yaml".to_owned(), float::scaled(factor))],
            "nvptx" => vec![("nvptx/more.yaml".to_owned(), nvptx::scaled(factor))],
            _ => tosa::scaled(factor),
        };
        for (path, text) in bundled.chain(more) {
            let path = folder.join("spec").join(path);
            fs_err::create_dir_all(path.parent().unwrap_or(folder))?;
            fs_err::write(path, text)?;
        }
    }
    Ok(())
}

/// Each run writes every file, into a folder of its own.
fn fresh_generate(program: &Path, folder: &Path) -> Result<Amount> {
    let mut runs = 0..;
    fastest(|| {
        let out = format!("--out=out{}", runs.next().unwrap_or_default());
        bench::run_once(Command::new(program).current_dir(folder).args([
            "generate",
            "--spec=spec",
            &out,
        ]))
    })
}
