//! What a user may set in the manifest of a generated crate.

use serde::{Deserialize, Serialize};

use crate::Error;

/// The settings of a generated crate.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Package {
    /// Its name.
    pub name: String,
    /// Its version, which is otherwise the generator's.
    pub version: Option<String>,
    /// Its licence, as an SPDX expression.
    pub license: Option<String>,
    /// Where it may be published: `true`, `false` or a registry's name.
    pub publish: Option<String>,
    /// Whether it has the feature `serde`. Cargo then needs a registry, even with the feature off.
    #[serde(default)]
    pub has_serde: bool,
}

impl Package {
    /// A crate with nothing set but its name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), version: None, license: None, publish: None, has_serde: false }
    }

    /// Puts the settings in the places that `template` marks.
    pub(super) fn fill(&self, template: &str) -> Result<String, Error> {
        check_crate_name(&self.name)?;
        let version = self.version.as_deref().unwrap_or(env!("CARGO_PKG_VERSION"));
        semver::Version::parse(version).map_err(|error| {
            Error::Refused(format!("{version:?} is not a version such as 1.2.0: {error}"))
        })?;
        let license = match &self.license {
            Some(license) => format!("license = {}\n", quoted(license, "licence", " .+-():")?),
            None => String::new(),
        };
        let publish = match self.publish.as_deref() {
            None | Some("true") => String::new(),
            Some("false") => "publish = false\n".to_owned(),
            Some(registry) => format!("publish = [{}]\n", quoted(registry, "registry", "-_")?),
        };
        // The lines that start with this mark are for the feature `serde`.
        let lines =
            template.split_inclusive('\n').filter_map(|line| match line.strip_prefix("$SERDE ") {
                Some(rest) => self.has_serde.then_some(rest),
                None => Some(line),
            });
        let template = String::from_iter(lines);
        let filled = template.replace("$VERSION", version).replace("$LICENSE\n", &license);
        Ok(filled.replace("$PUBLISH\n", &publish))
    }
}

fn quoted(text: &str, what: &str, signs: &str) -> Result<String, Error> {
    if text.is_empty() || !text.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c)) {
        return Err(Error::Refused(format!("{text:?} cannot name a {what}")));
    }
    Ok(format!("\"{text}\""))
}

fn check_crate_name(name: &str) -> Result<(), Error> {
    let identifier = name.replace('-', "_");
    let is_valid = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-'))
        && !identifier.contains("__")
        && !identifier.ends_with('_')
        && syn::parse_str::<syn::Ident>(&identifier).is_ok()
        && !["gen", "core", "std", "alloc", "test", "proc_macro", "accelspec_core"]
            .contains(&&*identifier);
    if is_valid {
        return Ok(());
    }
    Err(Error::Refused(format!(
        "{name:?} cannot name a crate: use lower-case words joined by `-` or `_`, and not a name that Rust reserves"
    )))
}
