//! The benchmarks that span the domains.

mod build;
mod generator;
mod names;
mod program;

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

pub use build::build;
pub use generator::generator;
pub use names::names;
pub use program::program;

use crate::tools::{self, Unavailable};

/// Arm's exporter, set to write `compliance.meta` for the draft into `folder`.
fn arm_exporter(folder: &std::path::Path) -> Result<Command> {
    let checkout = std::env::var_os("ARM_TOSA_SPECIFICATION").map(PathBuf::from);
    let help = "set ARM_TOSA_SPECIFICATION to a checkout of arm/tosa-specification";
    let checkout = checkout.ok_or_else(|| Unavailable(help.to_owned()))?;
    // The interpreter itself, since a version manager's shim would add to the peer's time.
    let python = tools::output(
        Command::new(tools::on_path("python3")?).args(["-c", "import sys; print(sys.executable)"]),
        "",
    )?;
    let mut command = Command::new(python.trim());
    let call = "import sys, tosa, compliance_data_exporter as e; e.print_profiles_extensions(tosa.TOSASpec(sys.argv[1]), sys.argv[2])";
    command.current_dir(tools::existing(checkout.join("tools"), help)?).args(["-c", call]);
    command.arg(crate::tosa::source_xml()?).arg(folder);
    Ok(command)
}
