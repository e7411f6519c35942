//! Turns vendors' sources into accelspec's YAML specs.
//!
//! An importer rewrites only the files that it owns, which carry a checksum. The hand-written files
//! beside them hold what the vendor's source leaves out.

pub mod amdgpu;
mod intrinsic;
pub mod nvptx;
mod progress;
mod tool;
pub mod tosa;

use std::path::Path;

use accelspec_codegen::output::{Origin, Replace};
use accelspec_codegen::{Output, SourceFile, Sources, Spec, json_schemas, yaml};
use anyhow::{Context, Result, bail};
use serde::Serialize;

#[doc(hidden)]
pub use self::progress::{clock, progress};

/// What to import, and from where.
#[derive(Debug)]
#[cfg_attr(feature = "clap", derive(clap::Subcommand))]
pub enum Upstream {
    /// TOSA, from the tosa.xml of Arm's specification
    Tosa(tosa::Args),
    /// NVIDIA targets and features, by running ptxas
    Nvptx(nvptx::Args),
    /// AMD processors and builtins, from an installed clang
    Amdgpu(amdgpu::Args),
}

/// One file that an importer owns.
pub(crate) struct Imported {
    path: String,
    text: String,
}

impl Imported {
    /// The file at `path`, such as `tosa/targets.yaml`, whose facts come from `source`.
    pub fn new(path: impl Into<String>, source: &str, body: &impl Serialize) -> Self {
        let path = path.into();
        Self { text: yaml::document(&path, source, body), path }
    }
}

/// An import that is checked and ready to write.
pub struct Import {
    /// Whether the folder lacks the domain so far.
    pub is_new: bool,
    /// The domain as the folder has it now, or for a new folder as the defaults do, if that is valid.
    pub before: Option<Spec>,
    /// The domain as it will be.
    pub after: Spec,
    /// The files to write.
    pub output: Output,
}

impl Upstream {
    /// Works out the import into the spec `folder`, and writes nothing.
    ///
    /// A folder that lacks the domain gets its hand-written files from `defaults`. Edited imports
    /// are replaced only if `force` is set.
    pub fn import(&self, folder: &Path, defaults: Sources, force: bool) -> Result<Import> {
        let domain = self.domain();
        let defaults = defaults.only(domain);
        let existing = Sources::new().with_domain(folder, domain)?;
        let has = |path: &str| existing.files().iter().any(|file| file.path == path);
        let is_new = !defaults.files().iter().any(|file| has(&file.path));
        let seeds =
            defaults.files().iter().filter(|_| is_new).map(|file| (&*file.path, &*file.text));
        let shown = folder.display().to_string();
        let current = existing.clone().with_files(&shown, seeds)?;

        let imported = match self {
            Self::Tosa(args) => tosa::import(args, &current),
            Self::Nvptx(args) => nvptx::import(args, &current),
            Self::Amdgpu(args) => amdgpu::import(args),
        }?;

        let mut output = Output::new(if force { Replace::Anything } else { Replace::Imported });
        output.sweep(domain);
        imported.iter().for_each(|file| output.add_imported(&file.path, &file.text));
        let is_replaced = |path: &str| imported.iter().any(|file| file.path == path);
        let origin = |file: &SourceFile| Origin::of(&file.path, &file.text);
        let is_handwritten = |file: &SourceFile| match origin(file) {
            Origin::Imported => false,
            Origin::Unplaced => has(&file.path),
            _ => true,
        };
        let kept =
            current.files().iter().filter(|file| !is_replaced(&file.path) && is_handwritten(file));
        if let Some(SourceFile { shown, .. }) =
            kept.clone().find(|file| origin(file) == Origin::Unplaced)
        {
            bail!(
                "{shown} is a copy, or is left over from an import by 0.1.0; remove it, or remove \
                 its first line to keep it as your own"
            );
        }
        let by_hand = kept.clone().map(|file| (&*file.path, &*file.text));
        let after = Sources::new().with_files(&shown, by_hand.chain(output.files()))?;
        kept.filter(|file| !has(&file.path))
            .for_each(|file| output.add(&file.path, file.text.clone()));
        json_schemas(&after).files().for_each(|(path, text)| output.add(path, text.to_owned()));

        let after = Spec::load(after)
            .context("the imported spec would have errors, so nothing was written")?;
        let before = Spec::load(if is_new { defaults } else { existing }).ok();
        Ok(Import { is_new, before, after, output })
    }

    fn domain(&self) -> &'static str {
        match self {
            Self::Tosa(_) => "tosa",
            Self::Nvptx(_) => "nvptx",
            Self::Amdgpu(_) => "amdgpu",
        }
    }
}
