//! `generate`, and the record in a crate's folder of how the crate was made.

use std::path::{Path, PathBuf};

use accelspec_codegen::output::{Origin, marker};
use accelspec_codegen::{Error, Layout, Package};
use accelspec_commands::{Generate, Reply};
use anyhow::{Context, Result, anyhow, bail};
use serde::{Deserialize, Serialize};

use crate::specs::Specs;

/// Its name sorts first, so it is in place before any file that it describes.
const RECIPE_FILE: &str = ".accelspec.json";

/// The options of `generate`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    specs: Specs,
    /// The crate's folder. It remembers the specs and the settings, so later runs need only this
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The crate's name [default: accelspec]
    #[arg(long)]
    name: Option<String>,
    /// The crate's version [default: this program's]
    #[arg(long, value_name = "VERSION")]
    crate_version: Option<String>,
    /// The crate's licence, such as MIT
    #[arg(long, value_name = "SPDX")]
    license: Option<String>,
    /// Where the crate may be published: true, false or a registry's name
    #[arg(long, value_name = "WHERE")]
    publish: Option<String>,
    /// Give the crate a `serde` feature. Cargo then needs a registry to build it
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    serde: Option<bool>,
    /// Replace edited files, and a crate that was made in another way
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    options: Generate,
}

/// All that makes a crate again.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Recipe {
    #[serde(rename = "$comment")]
    marker: String,
    package: Package,
    with_bundled: bool,
    /// Relative to the crate's folder, so that the two can move together.
    specs: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<Reply> {
        let out = &self.out;
        let recorded = Recipe::read(out).or_else(|e| if self.force { Ok(None) } else { Err(e) })?;
        let recipe = self.recipe(recorded.clone())?;
        let command = recipe.command(out)?;
        let spec = if self.specs.is_given() {
            self.specs.load(None)?
        } else {
            recipe
                .specs(out)?
                .load(None)
                .with_context(|| format!("cannot run `{command}` again"))?
        };
        let mut output = spec.generate(&Layout::Package(recipe.package.clone()))?;
        if !self.options.check {
            if self.force {
                output = output.forced();
            } else if !output.compare(out)?.is_empty() {
                recipe.refuse_another_crate(recorded.as_ref(), out)?;
            }
            output.add_sealed(RECIPE_FILE, &(serde_json::to_string_pretty(&recipe)? + "\n"));
        }
        let reply = self.options.run(&spec, &[(output, out)], &command);
        let reply = reply.map_err(|error| match error.downcast_ref() {
            Some(Error::WouldOverwrite(_)) => anyhow!(
                "{error}; set the manifest with --crate-version, --license and --publish, keep \
                 your code in a crate of its own, or pass --force to lose the edits"
            ),
            _ => error,
        })?;
        Ok(match recorded.filter(|recorded| *recorded != recipe && !self.options.check) {
            Some(recorded) => {
                reply.line(format_args!("it was made by `{}`", recorded.command(out)?))
            }
            None => reply,
        })
    }

    /// The options as given, and otherwise as recorded.
    fn recipe(&self, recorded: Option<Recipe>) -> Result<Recipe> {
        let mut recipe = recorded.unwrap_or_else(|| Recipe {
            marker: String::new(),
            package: Package::new("accelspec"),
            with_bundled: true,
            specs: Vec::new(),
        });
        let package = &mut recipe.package;
        package.name = self.name.as_ref().unwrap_or(&package.name).clone();
        package.version = self.crate_version.clone().or(package.version.take());
        package.license = self.license.clone().or(package.license.take());
        package.publish = self.publish.clone().or(package.publish.take());
        package.has_serde = self.serde.unwrap_or(package.has_serde);
        if self.specs.is_given() {
            recipe.with_bundled = self.specs.with_bundled;
            recipe.specs.clear();
            for folder in &self.specs.folders {
                let relative = path_from(&self.out, folder)?;
                let text = relative.to_str().context("a spec's path must be UTF-8")?;
                recipe.specs.push(text.replace(std::path::MAIN_SEPARATOR, "/"));
            }
        }
        recipe.marker = marker(RECIPE_FILE);
        Ok(recipe)
    }
}

impl Recipe {
    fn read(out: &Path) -> Result<Option<Self>> {
        let path = out.join(RECIPE_FILE);
        if !path.exists() {
            return Ok(None);
        }
        let text = fs_err::read_to_string(&path)?;
        let recipe: Self =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).with_context(|| {
                format!("{} is damaged; give all options, and --force", path.display())
            })?;
        Ok(Some(Self { marker: marker(RECIPE_FILE), ..recipe }))
    }

    /// The specs, as seen from the current folder.
    fn specs(&self, out: &Path) -> Result<Specs> {
        let folders = self.specs.iter().map(|folder| path_from(Path::new("."), &out.join(folder)));
        Ok(Specs { folders: folders.collect::<Result<_>>()?, with_bundled: self.with_bundled })
    }

    fn command(&self, out: &Path) -> Result<String> {
        let specs = self.specs(out)?;
        let mut words = vec!["accelspec".into(), "generate".into()];
        if specs.with_bundled && !specs.folders.is_empty() {
            words.push("--with-bundled".into());
        }
        for folder in &specs.folders {
            words.extend(["--spec".into(), folder.to_string_lossy()]);
        }
        words.extend(["--name".into(), (&self.package.name).into()]);
        words.extend(["--out".into(), out.to_string_lossy()]);
        Ok(shlex::try_join(words.iter().map(|word| &**word))?)
    }

    /// Fails if `out` holds a crate of another name, or one with facts that this recipe may lack.
    fn refuse_another_crate(&self, recorded: Option<&Self>, out: &Path) -> Result<()> {
        let shown = out.display();
        let Some(recorded) = recorded else {
            let manifest = fs_err::read_to_string(out.join("Cargo.toml")).unwrap_or_default();
            if Origin::of("Cargo.toml", &manifest) == Origin::Other {
                return Ok(());
            }
            let name = manifest.lines().find_map(|line| line.strip_prefix("name = "));
            bail!(
                "{shown} holds a crate that does not record how it was made, as those of 0.1.0 do \
                 not; save any edits to it, then run the command that made it once more, with its \
                 --spec options and `--name {} --force`",
                name.unwrap_or("NAME").trim().trim_matches('"')
            );
        };
        let drops_a_spec = recorded.specs.iter().any(|folder| !self.specs.contains(folder));
        if drops_a_spec || recorded.package.name != self.package.name {
            bail!(
                "{shown} was made by `{}`; run that, or pass --force to make another crate there",
                recorded.command(out)?
            );
        }
        Ok(())
    }
}

/// The way from `base` to `path`, either of which need not exist yet.
fn path_from(base: &Path, path: &Path) -> Result<PathBuf> {
    let [base, path] = [base, path].map(soft_canonicalize::soft_canonicalize);
    let path = path?;
    let relative = pathdiff::diff_paths(&path, base?).unwrap_or(path);
    Ok(if relative.as_os_str().is_empty() { ".".into() } else { relative })
}
