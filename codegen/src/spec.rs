//! A checked spec, and all that can be made from it.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use accelspec_core::text::counted;

use crate::domains::{Domain, Loaded, declared, present};
use crate::load::yaml::{Replacement, SCHEMA_FILE};
use crate::load::{Diagnostics, Locator, Span};
use crate::output::{Output, Replace};
use crate::render::diff::Diff;
use crate::render::rust::{Layout, Module, assemble};
use crate::render::{json, json_schema, page, rust};
use crate::table::requirement::Removal;
use crate::table::{Context, Packed};
use crate::{Error, Sources};

/// A spec without mistakes, with its requirements simplified.
pub struct Spec {
    sources: Sources,
    pub(crate) domains: Vec<Loaded>,
    /// What the simplifier removed, for each of `domains`.
    removals: Vec<Vec<Removal>>,
    replacements: Vec<Replacement>,
    notices: Vec<(Span, String)>,
}

impl Spec {
    /// Reads, checks and simplifies a spec.
    pub fn load(sources: Sources) -> Result<Self, Error> {
        let mut errors = Diagnostics::default();
        let mut loaded: Vec<(Loaded, Vec<Removal>)> = Vec::new();
        let mut failed = Vec::new();
        let mut replacements = Vec::new();
        for domain in present(sources.files()) {
            if domain.needs.iter().any(|needed| failed.contains(needed)) {
                continue;
            }
            let earlier = loaded.iter().map(|(loaded, _)| Arc::clone(&loaded.packed)).collect();
            let mut context = Context::new(sources.files(), earlier);
            match domain.load(sources.files(), &mut context) {
                Some(domain) => loaded.push((domain, context.removals)),
                None => failed.push(domain.name),
            }
            errors.append(context.errors);
            replacements.extend(context.layers.replacements);
        }
        for name in sources.declared_domains() {
            let mut context = Context::new(sources.files(), Vec::new());
            let domain = declared::load(name, sources.files(), &mut context);
            loaded.extend(domain.map(|domain| (domain, context.removals)));
            errors.append(context.errors);
            replacements.extend(context.layers.replacements);
        }
        let notices = std::mem::take(&mut errors.notices);
        errors.refuse(sources.files())?;
        loaded.sort_by_key(|(loaded, _)| loaded.name);
        let (domains, removals) = loaded.into_iter().unzip();
        replacements.sort_by_key(|replacement| (replacement.later, replacement.earlier));
        Ok(Self { sources, domains, removals, replacements, notices })
    }

    /// Renders the tables and their API. Only a crate's name can be refused.
    pub fn generate(&self, layout: &Layout) -> Result<Output, Error> {
        let modules = self.domains.iter().map(|loaded| {
            let api = self.api(loaded, layout);
            Module {
                domain: loaded.name,
                sources: &loaded.sources,
                files: rust::files(&loaded.packed, &api),
                example: api.example,
                has_empty_enum: loaded.packed.has_empty_enum(),
            }
        });
        assemble(layout, &Vec::from_iter(modules))
    }

    /// A domain's API, with the parts that need another of this spec's domains.
    fn api(&self, loaded: &Loaded, layout: &Layout) -> rust::Api {
        let mut api = loaded.domain.api();
        for (other, item) in loaded.domain.joint_api() {
            if self.tables(other).is_some() {
                let has_features = !matches!(layout, Layout::Module);
                api.items.extend(has_features.then(|| quote::quote!(#[cfg(feature = #other)])));
                api.items.extend(item);
            }
        }
        api
    }

    /// The tables of one domain, if the spec has it. They are what its generated crate holds.
    pub fn tables(&self, domain: &str) -> Option<&Packed> {
        Some(&self.domains.iter().find(|loaded| loaded.name == domain)?.packed)
    }

    /// Every fact of every domain, as one JSON object with a key for each domain.
    pub fn json(&self) -> String {
        let views: Vec<_> = self.domains.iter().map(|loaded| loaded.packed.view()).collect();
        let domains = std::iter::zip(&self.domains, &views)
            .map(|(loaded, view)| (loaded.name, json::Domain::new(view.reader(), &loaded.sources)));
        serde_json::to_string(&BTreeMap::from_iter(domains)).expect("all keys are text")
    }

    /// The tables for people to look at: one HTML page that needs no other file and no network.
    pub fn page(&self) -> String {
        let domains = self.domains.iter().map(|loaded| {
            let extras = loaded.domain.page(loaded.packed.view().tables());
            page::Domain::new(&loaded.packed, &loaded.sources, extras)
        });
        page::html(&Vec::from_iter(domains))
    }

    /// The JSON Schema of [`Self::json`].
    pub fn json_schema(&self) -> String {
        let schemas = self.domains.iter().map(|loaded| loaded.packed.schema());
        format!("{:#}", json_schema::of_export(schemas))
    }

    /// A line for each domain: what it holds, and how much of it was redundant.
    pub fn summary(&self) -> impl Iterator<Item = String> {
        self.domains.iter().zip(&self.removals).map(|(loaded, removals)| {
            let alternatives = removals.iter().filter(|removal| removal.is_alternative).count();
            let removed = match (alternatives, removals.len() - alternatives) {
                (0, 0) => String::new(),
                (alternatives, conditions) => format!(
                    "; removed {} and {}",
                    counted(alternatives, "redundant alternative"),
                    counted(conditions, "condition")
                ),
            };
            format!("{}: {}{removed}", loaded.name, loaded.domain.summary())
        })
    }

    /// A line for each removed entry: its place in the spec, and what covers it.
    pub fn removals(&self) -> impl Iterator<Item = String> {
        let mut removals: Vec<_> = self.removals.iter().flatten().collect();
        removals.sort_by_key(|removal| removal.span);
        let mut locator = Locator::new(self.sources.files());
        removals.into_iter().map(move |removal| {
            format!(
                "{}: {}: {}",
                locator.locate(removal.span),
                removal.subject,
                removal.explanation
            )
        })
    }

    /// A line for each entry that a later layer replaced, with the places of both.
    pub fn replacements(&self) -> impl Iterator<Item = String> {
        let mut locator = Locator::new(self.sources.files());
        self.replacements.iter().map(move |Replacement { later, earlier, what }| {
            format!("{}: replaces {what} of {}", locator.locate(*later), locator.locate(*earlier))
        })
    }

    /// A line for each entry of a later layer that no longer has the effect that it asks for.
    pub fn notices(&self) -> impl Iterator<Item = String> {
        let mut locator = Locator::new(self.sources.files());
        self.notices.iter().map(move |(place, text)| format!("{}: {text}", locator.locate(*place)))
    }

    /// The checked form of one domain, if the spec has it.
    pub(crate) fn domain<D: Domain>(&self) -> Option<&D> {
        self.domains.iter().find_map(|loaded| (&*loaded.domain as &dyn Any).downcast_ref())
    }
}

impl Diff {
    /// What changes on going from `old` to `new`.
    pub fn new(old: &Spec, new: &Spec) -> Self {
        let domains = old.domains.iter().chain(&new.domains).map(|loaded| loaded.name);
        let domains = BTreeSet::from_iter(domains).into_iter();
        Self::between(domains.map(|domain| (domain, [old.tables(domain), new.tables(domain)])))
    }

    /// The same from specs that are yet to be checked.
    pub fn load(old: Sources, new: Sources) -> Result<Self, Error> {
        Ok(Self::new(&Spec::load(old)?, &Spec::load(new)?))
    }
}

/// The JSON Schema of each domain that `sources` has, as a file in the domain's folder.
pub fn json_schemas(sources: &Sources) -> Output {
    let mut output = Output::new(Replace::Generated);
    for domain in present(sources.files()) {
        let path = format!("{}/{SCHEMA_FILE}", domain.name);
        output.add_sealed(&path, &(domain.json_schema)(&path));
    }
    for name in sources.declared_domains() {
        let path = format!("{name}/{SCHEMA_FILE}");
        output
            .add_sealed(&path, &crate::domains::json_schema::<declared::schema::File>(&path, None));
    }
    output
}
