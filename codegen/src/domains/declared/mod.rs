//! Domains that are declared in YAML alone: a thin front to the table model.

mod lower;
mod naming;
mod parts;
mod rows;
pub(crate) mod schema;
mod tables;

use std::collections::BTreeMap;
use std::sync::Arc;

use accelspec_core::table::schema as model;
use accelspec_core::text::counted;

use self::parts::Parts;
use super::domain::{Domain, Loaded, Read, read_files};
use crate::load::yaml::{Spanned, Text};
use crate::load::{Diagnostics, SourceFile, of_domain};
use crate::render::rust::Api;
use crate::table::{Builder, Context};

/// The first file of a new domain, for `accelspec init`.
pub const STARTER: &str = include_str!("starter.yaml");

struct Declared {
    schema: &'static model::Domain,
    summary: String,
    gate_words: usize,
}

impl Domain for Declared {
    fn summary(&self) -> String {
        self.summary.clone()
    }

    fn api(&self) -> Api {
        Api { items: lower::api(self.schema, self.gate_words), example: "", is_in_core: false }
    }
}

/// Reads, checks and lowers the domain in the folder `name`. There is no result on some errors.
pub(crate) fn load(name: &str, sources: &[SourceFile], context: &mut Context) -> Option<Loaded> {
    let Read { origins, mut files, cells } =
        read_files::<schema::File>(name, sources, None, context)?;
    let errors = &mut context.errors;
    let mut about = None;
    for file in &mut files {
        set_once(&mut about, file.domain.take(), "`domain`", errors);
    }
    let Some(about) = about else {
        let start = crate::load::Span::new(of_domain(sources, name).next()?.0, 0..0);
        errors.error(start, "missing key `domain`");
        return None;
    };
    naming::check_domain(name, about.span, errors);
    let parts = Parts::check(&mut files, errors);
    let tables = tables::check(&mut files, about.span, errors)?;
    let mut parts = parts?;
    for requires in tables.iter().flat_map(|table| &table.rows).flat_map(|row| &row.requires) {
        requires.visit_befores(&mut |name| parts.allow_before(name, errors));
    }
    if errors.count() > 0 {
        return None;
    }

    let mut checker = rows::Checker::new(&tables, &parts);
    let checked = tables.iter().map(|table| Some((table, checker.check(table, context)?)));
    let checked: Vec<_> = checked.collect::<Option<_>>()?;
    let errors = &mut context.errors;
    if errors.count() > 0 {
        return None;
    }
    let world = &parts.world;
    let has_before = (0..world.names().len()).any(|condition| world.negated(condition).is_some());
    let schema = lower::schema(name, &about, &tables, has_before);
    let mut builder = Builder::new(schema, &parts.world);
    parts.lower(&mut builder, errors);
    lower::fill(&mut builder, schema, &checked, errors);

    let rows = checked.iter().map(|(_, rows)| rows.origins.len()).sum();
    let summary =
        format!("{}, {}", counted(parts.condition_count(), "condition"), counted(rows, "row"));
    let gate_words = lower::gate_words(builder.view().tables());
    Some(Loaded {
        name: schema.name,
        sources: origins,
        packed: Arc::new(builder.finish(&cells, errors)),
        domain: Box::new(Declared { schema, summary, gate_words }),
    })
}

/// The values under each name, in the order of the names.
fn grouped<V>(
    entries: impl IntoIterator<Item = (Text, V)>,
) -> impl Iterator<Item = (Text, Vec<V>)> {
    let mut groups = BTreeMap::new();
    for (name, value) in entries {
        groups.entry(name.value.clone()).or_insert_with(|| (name, Vec::new())).1.push(value);
    }
    groups.into_values()
}

/// Keeps a setting that several files may state, as long as they agree.
fn set_once<T: PartialEq>(
    setting: &mut Option<Spanned<T>>,
    stated: Option<Spanned<T>>,
    what: &str,
    errors: &mut Diagnostics,
) {
    match (&*setting, stated) {
        (Some(first), Some(second)) if *first != second => {
            errors.twice(what, first.span, second.span)
        }
        (None, stated) => *setting = stated,
        _ => {}
    }
}
