//! Changes every key of every schema in turn. Whenever the tables change, `diff` must say so in the
//! spec's words, with the right verdict, and `facts.txt` must show it.

mod edits;
mod keys;
mod trim;

use std::path::Path;

use accelspec_codegen::diff::Diff;
use accelspec_codegen::{Error, Layout, Sources, Spec, json_schemas};
use serde_json::Value;

use edits::Way;
use keys::Keys;

/// After this many edits that change the tables and break nobody, a key is left.
const ENOUGH: usize = 2;

/// The outcome for each key, but for those whose every change breaks users.
const EXPECTED: &str = include_str!("expected.yaml");
const TOGETHER: &str = include_str!("together.yaml");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// No valid edit changed the tables. If no file has the key, add it to this test's own spec.
    Inert,
    /// It changes the tables, and breaks nobody.
    Note,
    /// Less of it breaks users, and more does not.
    Grants,
    /// More of it breaks users, and less does not.
    Demands,
    Exact,
}

#[test]
fn tosa() {
    check("tosa");
}

#[test]
fn nvptx() {
    check("nvptx");
}

#[test]
fn amdgpu() {
    check("amdgpu");
}

#[test]
fn float() {
    check("float");
}

fn check(domain: &str) {
    let mut subject = Subject::new(domain);
    let mut files = subject.files.clone();
    trim::trim(&mut files, |files| subject.load(files, None).is_ok());
    subject.files = files;
    let base = subject.load(&subject.files, None).unwrap();
    let base_listing = subject.listing(&base);
    let keys = Keys::new(&subject.schema, &subject.files);
    let expected: Value = serde_yaml::from_str(EXPECTED).unwrap();
    let together: Value = serde_yaml::from_str(TOGETHER).unwrap();
    let mut wrong = Vec::new();
    for key in keys.all() {
        let outcome = match together[domain][key].as_str() {
            Some(layers) => subject.try_layers(key, layers),
            None => subject.try_edits(key, &keys, &base, &base_listing),
        };
        let mut lists =
            ["all", domain].into_iter().flat_map(|part| expected[part].as_object().unwrap());
        let listed = lists.find(|(_, keys)| keys.as_array().unwrap().contains(&key.into()));
        if format!("{outcome:?}") != listed.map_or("Exact", |(outcome, _)| outcome) {
            wrong.push(format!("{key}: {outcome:?}"));
        }
    }
    assert!(wrong.is_empty(), "expected.yaml says otherwise of:\n{}", wrong.join("\n"));
}

/// One domain's files, as a list of documents.
struct Subject<'a> {
    domain: &'a str,
    files: Value,
    schema: Value,
    /// The files of the domains that it builds on.
    context: Sources,
}

impl<'a> Subject<'a> {
    /// The bundled files, and one with the keys that those do not use.
    fn new(domain: &'a str) -> Self {
        let root = env!("CARGO_MANIFEST_DIR");
        let sources = Sources::new().with_folder(format!("{root}/../spec")).unwrap();
        let sources =
            sources.with_folder(format!("{root}/tests/generator/every_key/spec")).unwrap();
        let own = sources.files().iter().filter(|file| file.domain == domain);
        // The bundled GPU steps need the whole of two other domains.
        let own = own.filter(|file| !file.text.contains("\ngpus:") || file.path.contains("unused"));
        let files = own.map(|file| {
            let mut document: serde_yaml::Value = serde_yaml::from_str(&file.text).unwrap();
            document.apply_merge().unwrap();
            serde_json::to_value(document).unwrap()
        });
        let schemas = json_schemas(&sources);
        let schema = schemas.files().find(|(path, _)| path.starts_with(domain)).unwrap().1;
        let schema = serde_json::from_str(schema).unwrap();
        let mut context = Sources::new();
        if domain == "float" {
            // Its GPU targets need some GPUs, and those of the first release load quickly.
            let release = Path::new(root).join("../crates/cli/tests/release/spec");
            context = context.with_domain(&release, "amdgpu").unwrap();
        }
        Self { domain, files: files.collect(), schema, context }
    }

    fn load(&self, files: &Value, layer: Option<&str>) -> Result<Spec, Error> {
        let files = files.as_array().unwrap().iter().enumerate();
        let files: Vec<_> = files
            .map(|(at, file)| (format!("{}/{at}.yaml", self.domain), file.to_string()))
            .collect();
        let files = files.iter().map(|(path, text)| (path.as_str(), text.as_str()));
        let path = format!("{}/layer.yaml", self.domain);
        let sources = self.context.clone().with_files("spec", files)?;
        match layer {
            Some(text) => Spec::load(sources.with_files("layer", [(path.as_str(), text)])?),
            None => Spec::load(sources),
        }
    }

    fn try_edits(&self, key: &str, keys: &Keys, base: &Spec, base_listing: &str) -> Outcome {
        let mut outcome = Outcome::Inert;
        let mut counted = 0;
        for (way, files) in edits::of(key, keys, &self.files) {
            let Ok(edited) = self.load(&files, None) else { continue };
            let found = self.judge(key, way, base, &edited);
            if found > Outcome::Inert {
                assert!(counted > 0 || self.listing(&edited) != base_listing, "{key}: not listed");
                counted += 1;
            }
            outcome = outcome.max(found);
            if outcome > Outcome::Note || counted == ENOUGH {
                break;
            }
        }
        outcome
    }

    fn try_layers(&self, key: &str, layers: &str) -> Outcome {
        let [less, more] = edits::both_layers(layers).map(|layer| {
            self.load(&self.files, Some(&layer)).unwrap_or_else(|error| panic!("{key}: {error}"))
        });
        assert!(self.listing(&less) != self.listing(&more), "{key}: not listed");
        self.judge(key, Way::More, &less, &more)
    }

    fn listing(&self, spec: &Spec) -> String {
        let output = spec.generate(&Layout::Module).unwrap();
        let (_, text) =
            output.files().find(|(path, _)| *path == format!("{}/facts.txt", self.domain)).unwrap();
        text.lines().filter(|line| !line.starts_with('#')).collect()
    }

    fn judge(&self, key: &str, way: Way, base: &Spec, edited: &Spec) -> Outcome {
        let [before, after] = [base, edited].map(|spec| spec.tables(self.domain).unwrap().view());
        let diffs = [Diff::new(base, edited), Diff::new(edited, base)];
        let is_same = before.tables().raw() == after.tables().raw();
        for diff in &diffs {
            assert_eq!(diff.changes().is_empty(), is_same, "{key}: {diff}");
            let text = format!("{diff:#}");
            assert!(!text.contains("Some(") && !text.contains(" { "), "{key}: not words: {text}");
        }
        let [forward, back] = diffs.map(|diff| diff.is_breaking());
        match (way, forward, back) {
            _ if is_same => Outcome::Inert,
            (_, false, false) => Outcome::Note,
            (Way::Less, true, false) | (Way::More, false, true) => Outcome::Grants,
            (Way::More, true, false) | (Way::Less, false, true) => Outcome::Demands,
            _ => Outcome::Exact,
        }
    }
}
