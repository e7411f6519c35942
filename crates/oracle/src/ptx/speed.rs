//! Times the module check and the lookup by text.

use std::process::Command;

use accelspec::nvptx::{Instruction, Sm};
use anyhow::{Context, Result};

use crate::bench::{self, Amount, Bench, per_call, process, queries};
use crate::{Pick, tools};

/// Times the module check beside ptxas.
pub fn bench(bench: &mut Bench) {
    bench.attempt("PTX module", modules);
    let names = [
        "add.f32",
        "ld.global.nc.v4.f32",
        "cvt.rn.satfinite.e4m3x2.f32",
        "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32",
        "atom.relaxed.gpu.global.add.noftz.f16x2",
    ];
    let asked = &queries(|rng| (rng.pick(&names), rng.pick(Sm::ALL)))[..4096];
    let time = per_call(asked, |&(name, sm)| {
        Instruction::parse(name).ok().and_then(|one| one.min_ptx(sm))
    });
    bench.alone("`nvptx::Instruction::parse` and `min_ptx`", time);
}

fn modules(bench: &mut Bench) -> Result<()> {
    let compiled = super::kernels::compile("sm_90", &["-O3"])?;
    let (header, kernels) =
        compiled.split_once(".address_size 64").context("clang wrote no header")?;
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("module.ptx");
    let mut ours = Command::new(bench::program()?);
    ours.args(["nvptx", "module"]).arg(&file);
    for megabytes in [1, 10, 100] {
        let copies = (0..=megabytes * 1_000_000 / kernels.len())
            .map(|copy| kernels.replace("kernel_", &format!("kernel{copy}_")));
        fs_err::write(&file, format!("{header}.address_size 64{}", copies.collect::<String>()))?;
        let work = format!("PTX module of {megabytes} MB, all targets, whole process");
        if megabytes > 1 {
            bench.alone(&work, process(&mut ours)?);
            continue;
        }
        let mut ptxas = Command::new(tools::from_python_package("nvidia/cu13/bin/ptxas")?);
        ptxas.args(["-O0", "-arch", "sm_90", "-o"]).arg(folder.path().join("o")).arg(&file);
        bench.versus(
            &work,
            process(&mut ours)?,
            "`ptxas -O0`, one target",
            process(&mut ptxas)?,
            100.0,
        );
    }
    let size = Amount::Size(fs_err::metadata(&file)?.len() as f64);
    bench.beside("Peak memory for the largest", bench::usage(&ours)?.1, "the file", size);
    Ok(())
}
