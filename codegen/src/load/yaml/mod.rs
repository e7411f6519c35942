//! The one loader: YAML text to a domain's schema types, with a position on every value.
//!
//! `serde_yaml` parses. Left to itself it would misread some mistakes (a repeated key or anchor,
//! a blank value, `1.10`), so its output is first gathered into a strict tree, and schema types
//! are read from that.

mod cells;
mod de;
mod layers;
mod scan;
mod tree;
mod types;
mod write;

use accelspec_core::table::schema::Domain;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub(crate) use cells::{Cells, WrittenCell, spec_key};
pub(crate) use de::{truth_value, whole_number};
pub(crate) use layers::{Layered, Layering, Layers, Replacement};
pub(crate) use types::ListOrMap;
pub use types::{Map, OneOrMany, ScalarOr, Spanned, Text, is_default};
pub use write::document;

use super::{Diagnostics, SourceFile, Span, of_domain};
use tree::Value;

/// The JSON Schema in each domain's folder.
pub(crate) const SCHEMA_FILE: &str = "schema.json";

/// The version of the spec format that this release reads and writes.
const FORMAT: u32 = 1;

/// The keys with which every spec file starts.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Header {
    /// The version of the spec format.
    #[schemars(range(min = FORMAT, max = FORMAT))]
    format: Spanned<u32>,
    /// Where the file's facts come from. The generated files repeat it.
    pub source: Option<String>,
}

/// Reads the files of one domain.
pub(crate) struct Loader {
    schema: Option<&'static Domain>,
    pub layers: Layers,
    /// The cells that the schema's columns take straight from the files.
    pub cells: Cells,
}

impl Loader {
    pub fn new(schema: Option<&'static Domain>) -> Self {
        Self { schema, layers: Layers::default(), cells: Cells::default() }
    }

    /// Reads a domain's files, less what later layers replace. `None` means that their errors leave
    /// nothing to check further.
    pub fn domain<T: DeserializeOwned + Layered>(
        &mut self,
        files: &[SourceFile],
        domain: &str,
        errors: &mut Diagnostics,
    ) -> Option<Vec<(Header, T)>> {
        self.layers = Layers::new::<T>(files, domain);
        let mut loaded = Vec::new();
        for (index, file) in of_domain(files, domain).rev() {
            loaded.push(self.file(index, &file.text, errors));
        }
        loaded.into_iter().rev().collect()
    }

    pub fn file<T: DeserializeOwned>(
        &mut self,
        file: u32,
        text: &str,
        errors: &mut Diagnostics,
    ) -> Option<(Header, T)> {
        let mut root = tree::parse(file, text, errors)?;
        let entries = match &mut root.value {
            Value::Map(entries) if entries.iter().any(|(key, _)| key.text() == "format") => entries,
            _ => {
                let help = format!("a spec file is a map that starts with `format: {FORMAT}`");
                errors
                    .error(Span { end: root.span.start, ..root.span }, "missing key `format`")
                    .help(help);
                return None;
            }
        };
        let header = entries.extract_if(.., |(key, _)| matches!(key.text(), "format" | "source"));
        let header = tree::Node { span: root.span, value: Value::Map(header.collect()) };
        let header: Header = de::read(&header, errors)?;
        if *header.format != FORMAT {
            errors
                .error(header.format.span, format!("unknown spec format {}", header.format))
                .help(format!(
                    "this release reads format {FORMAT}; a later one may read this file"
                ));
            return None;
        }
        self.layers.apply(&mut root);
        if let Some(schema) = self.schema {
            cells::take(&mut root, schema, &mut self.cells, errors);
        }
        Some((header, de::read(&root, errors)?))
    }
}

/// Whether `text` has the key `key` at its top, or may have but for a mistake in its YAML.
pub(crate) fn may_have_key(text: &str, key: &str) -> bool {
    let starts_a_line =
        |line: &str| line.strip_prefix(key).is_some_and(|rest| rest.starts_with(':'));
    let is_in_tree = || match tree::parse(0, text, &mut Default::default()).map(|root| root.value) {
        Some(Value::Map(entries)) => entries.iter().any(|(name, _)| name.text() == key),
        Some(_) => false,
        None => true,
    };
    text.contains(key) && (text.lines().any(starts_a_line) || is_in_tree())
}
