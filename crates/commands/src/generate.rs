//! `generate`: from a spec to a crate.

use std::path::Path;

use accelspec_codegen::output::Difference;
use accelspec_codegen::{Output, Spec};
use accelspec_core::text::counted;
use anyhow::Result;

use crate::{Reply, style};

/// The options of `generate` that do not say where things are.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Generate {
    /// Write nothing; list each stale, missing or orphaned file, and exit with 1 if there is any
    #[arg(long)]
    pub check: bool,
    /// List each redundant entry that was removed, with its place in the spec and what covers it
    #[arg(long)]
    pub explain: bool,
}

impl Generate {
    /// Writes each output to its folder, or compares them. `command` is what mends a difference.
    pub fn run(&self, spec: &Spec, outputs: &[(Output, &Path)], command: &str) -> Result<Reply> {
        let mut lines = Vec::new();
        for (output, folder) in outputs {
            if self.check {
                for (difference, path) in output.compare(folder)? {
                    let path = folder.join(path);
                    lines.push(format!("{0}{difference}{0:#}: {1}", style::NO, path.display()));
                }
            } else {
                let differences = output.write(folder)?;
                lines.extend((!differences.is_empty()).then(|| changes(&differences, folder)));
            }
        }
        let folder = outputs[0].1.display();
        let is_stale = self.check && !lines.is_empty();
        if is_stale {
            lines.push(format!("{folder} is out of date; run `{command}`"));
        } else if lines.is_empty() {
            lines.push(format!("{folder} is up to date"));
        }
        let removals = self.explain.then(|| spec.removals()).into_iter().flatten();
        Ok(Reply::new(!is_stale)
            .lines(removals)
            .lines(spec.replacements())
            .lines(spec.notices())
            .lines(spec.summary())
            .lines(lines))
    }
}

/// A line for each removed file, then such as "generated: 3 files written, 1 removed".
pub fn changes(differences: &[(Difference, impl AsRef<Path>)], folder: &Path) -> String {
    let removed = differences.iter().filter(|(how, _)| *how == Difference::Orphaned);
    let mut lines: Vec<_> =
        removed.map(|(_, path)| format!("removed: {}", folder.join(path).display())).collect();
    let written = counted(differences.len() - lines.len(), "file");
    lines.push(format!("{}: {written} written, {} removed", folder.display(), lines.len()));
    lines.join("\n")
}
