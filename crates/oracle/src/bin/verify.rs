//! `cargo xtask verify`.

use std::process::ExitCode;

use accelspec_oracle::verify::{Options, Verifier};
use accelspec_oracle::{amdgpu, declared, float, install, model, nvptx, page, ptx, tosa};
use clap::{Parser, ValueEnum};

/// Compare the tables with the vendors' tools
#[derive(Parser)]
#[command(bin_name = "cargo xtask verify")]
struct Args {
    /// What to compare [default: all]
    parts: Vec<Part>,
    /// Leave these out
    #[arg(long, num_args = 1.., value_name = "PART")]
    except: Vec<Part>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Tosa,
    Model,
    Nvptx,
    Ptx,
    Amdgpu,
    Float,
    Declared,
    Install,
    Page,
}

fn main() -> ExitCode {
    let Args { parts, except, options } = Args::parse();
    let mut verifier = Verifier::new(options);
    let parts = if parts.is_empty() { Part::value_variants() } else { &parts };
    for part in parts.iter().filter(|part| !except.contains(part)) {
        match part {
            Part::Tosa => tosa::verify(&mut verifier),
            Part::Model => model::verify(&mut verifier),
            Part::Nvptx => nvptx::verify(&mut verifier),
            Part::Ptx => ptx::verify(&mut verifier),
            Part::Amdgpu => amdgpu::verify(&mut verifier),
            Part::Declared => declared::verify(&mut verifier),
            Part::Float => float::verify(&mut verifier),
            Part::Install => install::verify(&mut verifier),
            Part::Page => page::verify(&mut verifier),
        }
    }
    verifier.finish()
}
