//! `accelspec nvptx`.

mod attrs;
mod choose;
mod compatible;
mod describe;
mod instruction;
mod item;
mod module;
mod nvvm;
mod supports;

use accelspec_commands::Reply;
use accelspec_core::Tables;
use accelspec_core::nvptx::{self, Device, SmName, Toolkit, Version};
use accelspec_core::text::Printable;
use anyhow::Result;
use choose::Wanted;

use crate::query::Questions;

type Sm = nvptx::Sm<'static>;
type Ptx = nvptx::Ptx<'static>;
type Requirement = accelspec_core::Requirement<'static>;

#[derive(clap::Subcommand)]
pub enum Command {
    /// May code for a target or a device use a feature? If not, what is missing?
    Supports(supports::Question),
    /// May PTX for the first target be assembled for the second?
    Compatible {
        /// The PTX's .target
        target: String,
        /// The assembler's -arch
        arch: String,
    },
    /// Which entry of an architecture list serves a device?
    RunsOn {
        /// Such as sm_80, compute_80, '8.0;8.6+PTX', '80-real;90-virtual' or nvcc's flags
        #[arg(allow_hyphen_values = true)]
        list: String,
        /// A compute capability such as 8.9, or a product such as 'RTX 4090'
        device: String,
    },
    /// Which are the least targets and PTX versions with all these features?
    Least(Wanted),
    /// Which target should be built for a device, even one newer than the tables?
    Best {
        /// A compute capability such as 8.9, or a product such as 'RTX 4090'
        device: String,
        #[command(flatten)]
        wanted: Wanted,
    },
    /// Under which targets and PTX versions does a module assemble? (It does not validate it.)
    Module(module::Question),
    /// Would llc or ptxas refuse, drop or misread any of these NVVM attributes?
    Attrs(attrs::Given),
    /// Describe a target, a product, an attribute, or any name that `supports` takes
    Describe {
        /// Such as sm_90a, cvt_fp4, nvvm.redux.sync or nvvm.maxntid
        name: String,
    },
    #[command(flatten)]
    List(describe::Listing),
}

impl Questions for Command {
    const BAKED: Tables<'static> = accelspec::nvptx::TABLES;

    fn run(self, tables: Tables<'static>) -> Result<Reply> {
        match self {
            Self::Supports(question) => question.answer(tables),
            Self::Compatible { target, arch } => {
                Ok(compatible::assembles(Sm::parse(tables, &target)?, Sm::parse(tables, &arch)?))
            }
            Self::RunsOn { list, device } => compatible::runs_on(tables, &list, &device),
            Self::Least(wanted) => wanted.least(tables),
            Self::Best { device, wanted } => wanted.best(tables, &device),
            Self::Module(question) => question.answer(tables),
            Self::Attrs(given) => given.check(tables),
            Self::Describe { name } => describe::describe(tables, name.trim()),
            Self::List(listing) => describe::list(tables, listing),
        }
    }
}

/// What a question is about.
#[derive(Clone, Copy)]
enum Subject {
    /// A target, which has only what its suffix promises.
    Target(Sm),
    /// A product's chip, which has all that any of its targets has.
    Product(Sm),
}

impl Subject {
    fn parse(tables: Tables<'static>, text: &str) -> Result<Self> {
        match (Sm::parse(tables, text), Device::parse(tables, text)) {
            (Ok(sm), _) => Ok(Self::Target(sm)),
            (Err(_), Err(error)) => Err(error.into()),
            (Err(error), Ok(device)) => match Sm::from_parts(tables, device.name()) {
                Some(chip) if SmName::parse(text).is_err() => Ok(Self::Product(chip)),
                _ => Err(error.into()),
            },
        }
    }

    /// The target with all that the subject has.
    fn fullest(self) -> Sm {
        match self {
            Self::Target(sm) => sm,
            Self::Product(chip) => chip.fullest(),
        }
    }
}

/// A device as the user named it, with its chip if that is not plain from the name.
fn label(text: &str, device: Device) -> String {
    match SmName::parse(text) {
        Ok(_) => device.name().to_string(),
        Err(_) => format!("{} ({})", Printable(text.trim()), device.name()),
    }
}

/// What an answer takes for granted of a toolkit that is newer than the tables.
fn assumption(toolkit: Toolkit<'_>) -> Option<String> {
    let newer = toolkit.newer?;
    Some(format!("  CUDA {newer} is newer than the tables, so this is for {}", toolkit.release))
}

/// The value of `--ptx`.
#[derive(Clone, Copy)]
struct GivenPtx {
    /// The version whose facts apply: the newest known one, for a version newer than the tables.
    known: Ptx,
    newer: Option<Version>,
}

impl GivenPtx {
    fn parse(tables: Tables<'static>, text: &str) -> Result<Self> {
        let version = Version::parse(text);
        match Ptx::all(tables).next_back() {
            Some(known)
                if version > Some((known.major(), known.minor()).into()) && text.contains('.') =>
            {
                Ok(Self { known, newer: version })
            }
            _ => Ok(Self { known: Ptx::named(tables, text.trim())?, newer: None }),
        }
    }
}
