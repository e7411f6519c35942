//! `accelspec amdgpu`.

mod assembly;
mod describe;
mod lists;
mod supports;

use accelspec_commands::Reply;
use accelspec_core::amdgpu::{self, Mode, Product, Setting, TargetId, TargetIdError};
use accelspec_core::{Tables, WIDE};
use anyhow::Result;
use serde_json::{Value, json};

use crate::query::Questions;
use crate::show::answer;

type Target = amdgpu::Target<'static, WIDE>;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Is this a valid target ID? If so, print its canonical form
    Id {
        /// Such as gfx90a:xnack+:sramecc-, with or without a triple before it
        id: String,
    },
    /// Describe a target, with its architecture, limits and features, or a builtin or an intrinsic
    Describe {
        #[command(flatten)]
        target: Selection,
    },
    /// List the processors
    #[command(visible_alias = "targets")]
    Processors,
    /// List the products, with the processor of each
    Products,
    /// Print the AMD-specific macros that clang predefines
    Defines {
        #[command(flatten)]
        target: Selection,
    },
    /// Does a build run on a device? Which entry serves it, or what must be added?
    RunsOn {
        /// A target ID, or a list as GPU_TARGETS, PYTORCH_ROCM_ARCH or an offload bundle has it
        code: String,
        /// A target ID, a product such as MI300X, a version such as 10.3.0, or a driver's number
        device: String,
    },
    /// Which of several code objects suits a device best?
    Best {
        /// A target ID, a product such as MI300X, a version such as 10.3.0, or a driver's number
        device: String,
        /// The code objects' target IDs, or lists of them
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// May these target IDs be built into one binary?
    Combine {
        /// Such as gfx90a:xnack+ gfx90a:xnack- gfx1100, or lists of them
        #[arg(required = true)]
        ids: Vec<String>,
    },
    /// Does a builtin, an intrinsic or a matrix instruction compile for a target? Has it a feature?
    Supports {
        #[command(flatten)]
        target: Selection,
        /// Such as __builtin_amdgcn_s_barrier or llvm.amdgcn.s.barrier, with or without the prefix,
        /// an error message that names one, v_mfma_f32_4x4x1f32, or mai-insts
        name: String,
    },
    /// Is clang's __has_builtin true? Its back end may still abort on a call
    HasBuiltin {
        #[command(flatten)]
        target: Selection,
        /// Such as __builtin_amdgcn_s_barrier, whose prefix may be left out
        name: String,
    },
    /// Is a kernel within a target's limits?
    Fits {
        #[command(flatten)]
        target: Selection,
        #[command(flatten)]
        usage: supports::Usage,
    },
    /// List the builtins, with what each needs
    Builtins {
        #[command(flatten)]
        filter: Filter,
    },
    /// List the llvm.amdgcn intrinsics, with what each needs
    Intrinsics {
        #[command(flatten)]
        filter: Filter,
    },
    /// List the shapes and operand types of the MFMA and WMMA instructions
    #[command(visible_alias = "mma")]
    Matrix {
        #[command(flatten)]
        filter: Filter,
    },
    /// Is this a valid constraint for an operand of inline assembly?
    Constraint {
        /// Such as v, {v[0:3]} or =&s
        constraint: String,
        /// Check it for this target, and not for any
        #[arg(long)]
        target: Option<String>,
    },
    /// May a clobber list name this?
    Clobber {
        /// Such as v0, vcc or memory
        name: String,
    },
}

#[derive(clap::Args)]
pub struct Selection {
    /// A target ID, a processor, a product such as MI300X, a version such as 10.3.0, or a driver's
    /// number such as 90010
    target: String,
    /// Overrides, such as +wavefrontsize64,-dpp
    #[arg(long, allow_hyphen_values = true, value_name = "LIST")]
    features: Vec<String>,
}

impl Selection {
    fn resolve(&self, tables: Tables<'static>) -> Result<Target> {
        Ok(Target::parse(tables, &self.target)?.with_features(&self.features.join(","))?)
    }
}

#[derive(clap::Args)]
pub struct Filter {
    /// Show only those that compile for this target
    #[arg(long)]
    target: Option<String>,
    /// Overrides, such as +wavefrontsize64
    #[arg(long, allow_hyphen_values = true, value_name = "LIST", requires = "target")]
    features: Vec<String>,
}

impl Filter {
    fn resolve(self, tables: Tables<'static>) -> Result<Option<Target>> {
        let Self { target, features } = self;
        target.map(|target| Selection { target, features }.resolve(tables)).transpose()
    }
}

impl Questions for Command {
    const BAKED: Tables<'static> = accelspec::amdgpu::TABLES;

    fn run(self, tables: Tables<'static>) -> Result<Reply> {
        Ok(match self {
            Self::Id { id } => target_id(tables, &id)?,
            Self::Describe { target } => match describe::call(tables, target.target.trim()) {
                Some(reply) => reply,
                None => {
                    describe::target(target.resolve(tables)?, Product::find(tables, &target.target))
                }
            },
            Self::Processors => describe::processors(tables),
            Self::Products => describe::products(tables),
            Self::Defines { target } => defines(target.resolve(tables)?),
            Self::RunsOn { code, device } => lists::runs_on(tables, &code, &device)?,
            Self::Best { device, code } => lists::best(tables, &code.join(" "), &device)?,
            Self::Combine { ids } => lists::combine(tables, &ids.join(" "))?,
            Self::Supports { target, name } => {
                supports::supports(target.resolve(tables)?, name.trim())?
            }
            Self::HasBuiltin { target, name } => {
                supports::has_builtin(target.resolve(tables)?, name.trim())?
            }
            Self::Fits { target, usage } => {
                supports::fits(target.resolve(tables)?.processor, &usage)?
            }
            Self::Builtins { filter } => describe::builtins(tables, filter.resolve(tables)?),
            Self::Intrinsics { filter } => describe::intrinsics(tables, filter.resolve(tables)?),
            Self::Matrix { filter } => describe::matrix(tables, filter.resolve(tables)?),
            Self::Constraint { constraint, target } => {
                let target = target.map(|target| Target::parse(tables, &target)).transpose()?;
                assembly::constraint(tables, constraint.trim(), target.map(|it| it.processor))?
            }
            Self::Clobber { name } => assembly::clobber(tables, name.trim()),
        })
    }
}

fn target_id(tables: Tables<'static>, text: &str) -> Result<Reply> {
    let id = match TargetId::from_isa_name(tables, text) {
        Ok(id) => id,
        Err(unknown @ TargetIdError::UnknownProcessor(_)) => return Err(unknown.into()),
        Err(invalid) => return Ok(answer(Err::<&str, _>(invalid), "valid", json!({}))),
    };
    let mut json = json!({
        "valid": true,
        "id": id.to_string(),
        "processor": id.processor.name(),
        "known_to_clang": id.processor.source().is_none(),
    });
    for &mode in Mode::ALL {
        let setting = id.setting(mode);
        json[mode.name()] =
            json!((setting != Setting::Unspecified).then_some(setting == Setting::On));
    }
    Ok(Reply::done().line(id).json(json))
}

fn defines(target: Target) -> Reply {
    let defines = target.defines(|id| id);
    let json = Value::from_iter(defines.clone().map(|it| (it.name, it.value.to_string())));
    Reply::done().lines(defines).json(json!({ "defines": json }))
}
