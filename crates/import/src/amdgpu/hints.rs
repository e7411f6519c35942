//! What a valid call needs where zeros and plain types will not do.

use std::collections::BTreeMap;

use accelspec_codegen::fits_pattern;
use serde::Deserialize;

/// The contents of `hints.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hints {
    pub builtins: Section,
    pub intrinsics: Section,
}

#[derive(Deserialize)]
pub(super) struct Section(Vec<Hint>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Hint {
    names: Vec<String>,
    #[serde(default)]
    arguments: BTreeMap<usize, String>,
    #[serde(default)]
    forms: Vec<String>,
    module: Option<String>,
    or_else: Option<BTreeMap<usize, String>>,
}

impl Hints {
    pub fn bundled() -> Self {
        serde_yaml::from_str(include_str!("hints.yaml")).expect("a test reads the hints")
    }
}

impl Section {
    fn about(&self, name: &str) -> impl Iterator<Item = &Hint> {
        let name = name.trim_start_matches("__builtin_amdgcn_").trim_start_matches("llvm.amdgcn.");
        self.0
            .iter()
            .filter(move |hint| hint.names.iter().any(|pattern| fits_pattern(pattern, name)))
    }

    /// The constant to pass at `position`.
    pub fn argument(&self, name: &str, position: usize) -> Option<&str> {
        self.about(name).find_map(|hint| hint.arguments.get(&position)).map(String::as_str)
    }

    /// The suffixes of the overloads to try.
    pub fn forms(&self, name: &str) -> &[String] {
        self.about(name).map(|hint| &hint.forms[..]).find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// The constants of a second call, which some processors take in place of the first.
    pub fn or_else(&self, name: &str) -> Option<&BTreeMap<usize, String>> {
        self.about(name).find_map(|hint| hint.or_else.as_ref())
    }

    /// A whole module, for a call that stands only in a certain place.
    pub fn module(&self, name: &str) -> Option<&str> {
        self.about(name).find_map(|hint| hint.module.as_deref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_hint_that_matches_is_taken() {
        let Hints { builtins, intrinsics } = Hints::bundled();
        assert_eq!(builtins.argument("__builtin_amdgcn_fence", 1), Some("\"\""));
        assert_eq!(intrinsics.argument("llvm.amdgcn.image.gather4.2d", 0), Some("1"));
        assert_eq!(intrinsics.argument("llvm.amdgcn.image.sample.2d", 0), Some("15"));
        assert_eq!(intrinsics.argument("llvm.amdgcn.rcp", 0), None);
    }
}
