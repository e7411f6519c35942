//! `accelspec float`.

mod catalog;
mod routes;
mod steps;

use accelspec::{amdgpu, nvptx};
use accelspec_commands::Reply;
use accelspec_core::Tables;
use accelspec_core::float::{Format, Mode, Target};
use anyhow::Result;

use crate::query::Questions;

#[derive(clap::Subcommand)]
pub enum Command {
    /// How does a target convert one format to another? If it cannot, why not?
    Route {
        #[command(flatten)]
        question: Question,
        /// Such as f32
        from: String,
        /// Such as e4m3fn, or its name in PTX, MLIR, PyTorch or Triton
        to: String,
    },
    /// Show a target's route for each pair of its formats
    Routes(Question),
    /// Show a target's formats, runtimes and steps
    Describe {
        /// Such as sm_89, gfx942 or rv32f-zfbfmin
        target: String,
    },
    /// List the targets
    Targets,
    /// List the formats, or all that is known of one
    Formats {
        /// Such as e4m3fn
        format: Option<String>,
    },
    /// List the runtime libraries, or one library's routines
    Runtimes {
        /// Such as libgcc-x86-64, or libgcc-x86-64@12 for one release
        runtime: Option<String>,
    },
    /// Which runtime libraries have a conversion routine, and since when?
    Symbol {
        /// Such as __truncsfbf2
        symbol: String,
        /// Ask about one library, such as libgcc-x86-64 or libgcc-x86-64@12
        runtime: Option<String>,
    },
}

#[derive(clap::Args)]
pub struct Question {
    /// Such as sm_89, gfx942 or rv32f-zfbfmin
    target: String,
    /// Take only steps that follow the current rounding mode, raise flags and make NaNs quiet
    #[arg(long)]
    strict: bool,
    /// Give the largest finite value on overflow, not an infinity or a NaN
    #[arg(long, conflicts_with = "strict")]
    saturate: bool,
}

impl Question {
    fn mode(&self) -> Mode {
        match (self.strict, self.saturate) {
            (true, _) => Mode::Strict,
            (_, true) => Mode::Saturating,
            _ => Mode::Plain,
        }
    }
}

impl Questions for Command {
    const BAKED: Tables<'static> = accelspec::float::TABLES;

    fn run(self, tables: Tables<'static>) -> Result<Reply> {
        match self {
            Self::Route { question, from, to } => {
                let target = target(tables, &question.target)?;
                let pair = (format(tables, &from)?, format(tables, &to)?);
                Ok(routes::route(target, pair, question.mode()))
            }
            Self::Routes(question) => {
                Ok(routes::routes(target(tables, &question.target)?, question.mode()))
            }
            Self::Describe { target: name } => Ok(catalog::describe(target(tables, &name)?)),
            Self::Targets => Ok(catalog::targets(tables)),
            Self::Formats { format: Some(name) } => Ok(catalog::format(format(tables, &name)?)),
            Self::Formats { format: None } => Ok(catalog::formats(tables)),
            Self::Runtimes { runtime: Some(name) } => catalog::runtime(tables, &name),
            Self::Runtimes { runtime: None } => Ok(catalog::runtimes(tables)),
            Self::Symbol { symbol, runtime } => {
                catalog::symbol(tables, symbol.trim(), runtime.as_deref())
            }
        }
    }
}

/// A target, or a GPU in any way that the bundled NVIDIA and AMD tables can read.
fn target(tables: Tables<'static>, name: &str) -> Result<Target<'static>> {
    let name = name.trim();
    let nvidia = || Some(name.parse::<nvptx::Sm>().ok()?.name());
    let amd = || Some(name.parse::<amdgpu::Target>().ok()?.processor().name());
    // A product runs the code of its chip's `a` target, which has the most instructions.
    let product = || {
        let chip = nvptx::Device::parse(name).ok()?.chip()?;
        Some(Target::find(tables, &format!("{chip}a")).map_or(chip.name(), Target::name))
    };
    let gpu = || nvidia().or_else(amd).or_else(product).unwrap_or(name);
    Ok(Target::find(tables, name).map_or_else(|| Target::named(tables, gpu()), Ok)?)
}

/// A format, perhaps as Python or PTX code qualifies it.
fn format(tables: Tables<'static>, name: &str) -> Result<Format<'static>> {
    let name = name.trim();
    let qualifiers = ["torch.", "tl.", "ml_dtypes.", "jnp.", "."];
    let bare = qualifiers.iter().find_map(|qualifier| name.strip_prefix(qualifier));
    let found = Format::find(tables, name);
    Ok(found.map_or_else(|| Format::named(tables, bare.unwrap_or(name)), Ok)?)
}
