//! All that targets refer to: formats and runtime libraries.

use std::sync::Arc;

use itertools::Itertools;

use super::inherit::parents_first;
use super::plan::{Format, Pair, Runtime};
use super::schema::{self, File};
use super::{Kind, Step, Version, formats, row};
use crate::load::yaml::Text;
use crate::load::{Diagnostics, Span};
use crate::render::rust::one_line;
use crate::table::{self, Symbols, no_aliases, section};

/// The most steps that a runtime or a target has, with those that it inherits.
const MAX_STEPS: usize = 1 << 13;

/// The most steps that all runtimes, or all targets, have together. `extends` multiplies them.
const MAX_STEPS_IN_ALL: usize = 1 << 22;

/// A runtime as something links it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Link {
    pub runtime: usize,
    /// By default, the first release that the runtime lists.
    pub version: Option<Version>,
}

pub(super) struct Catalog {
    pub format_names: Symbols,
    pub formats: Vec<Format>,
    pub runtime_names: Symbols,
    pub runtimes: Vec<Runtime>,
}

impl Catalog {
    pub fn check(files: &mut [File], start: Span, errors: &mut Diagnostics) -> Option<Self> {
        let entries = section(files, |file| &mut file.formats).collect();
        let (format_names, formats) = formats::check(entries, start, errors)?;

        let entries = section(files, |file| &mut file.runtimes);
        let kind = table::Kind::of(&row::Runtime::TABLE);
        let (runtime_names, written) = Symbols::declare(kind, entries, no_aliases, errors);
        let runtimes = written.iter().map(|_| Runtime::default()).collect();
        let mut this = Self { format_names, formats, runtime_names, runtimes };
        for (runtime, written) in this.runtimes.iter_mut().zip(&written) {
            runtime.versions = versions(&written.versions, errors);
        }
        let links = written.iter().map(|r| this.link_order(&r.extends, errors)).collect_vec();
        let runtimes_of = |links: &Vec<Link>| links.iter().map(|link| link.runtime).collect();
        let parents = links.iter().map(runtimes_of).collect_vec();
        let mut budget = Budget::default();
        for index in parents_first(&this.runtime_names, &parents, errors) {
            this.runtimes[index] = this.runtime(index, &written[index], &links[index], errors);
            let count = this.runtimes[index].routines.len();
            budget.spend(count, this.runtime_names.span(index), errors)?;
        }
        Some(this)
    }

    fn runtime(
        &self,
        index: usize,
        written: &schema::Runtime,
        parents: &[Link],
        errors: &mut Diagnostics,
    ) -> Runtime {
        let own =
            self.steps(Kind::Libcall, self.runtime_names.name(index), &written.routines, errors);
        let routines = own.into_iter().chain(self.routines(parents));
        Runtime {
            description: written.description.as_ref().map(|text| line(text, errors)),
            versions: self.runtimes[index].versions,
            unverified: written.unverified.as_ref().map(|text| line(text, errors)),
            routines: first_of_each_name(routines, self.runtime_names.span(index), errors),
        }
    }

    /// The named runtimes, in the order of naming.
    pub fn link_order(&self, names: &[Text], errors: &mut Diagnostics) -> Vec<Link> {
        names.iter().filter_map(|name| self.link(name, errors)).unique().collect()
    }

    fn link(&self, written: &Text, errors: &mut Diagnostics) -> Option<Link> {
        let Some((name, release)) = written.split_once('@') else {
            let runtime = self.runtime_names.resolve(written, errors)?;
            return Some(Link { runtime, version: None });
        };
        let name = written.derived(name.trim());
        let runtime = self.runtime_names.resolve(&name, errors)?;
        let version = version(release, written.span, errors)?;
        match self.runtimes[runtime].versions {
            Some([first, _]) if version.is_at_least(first) => {}
            Some([first, _]) => {
                errors.error(written.span, format!("the list of `{name}` starts at {first}"));
            }
            None => {
                errors.error(written.span, format!("`{name}` has no `versions`"));
            }
        }
        Some(Link { runtime, version: Some(version) })
    }

    /// The routines that each of `links` has, in turn.
    pub fn routines(&self, links: &[Link]) -> impl Iterator<Item = Arc<Step>> {
        links.iter().flat_map(|link| {
            let runtime = &self.runtimes[link.runtime];
            let version = link.version.or(runtime.versions.map(|[first, _]| first));
            let is_there = move |routine: &&Arc<Step>| {
                version.zip(routine.since).is_none_or(|(version, since)| version.is_at_least(since))
            };
            runtime.routines.iter().filter(is_there).cloned()
        })
    }

    /// Whether any runtime has a routine of this name.
    pub fn has_routine(&self, name: &str) -> bool {
        self.runtimes.iter().flat_map(|runtime| &runtime.routines).any(|step| step.name == name)
    }

    /// Two different formats.
    pub fn pair(&self, from: &Text, to: &Text, errors: &mut Diagnostics) -> Option<Pair> {
        let [first, last] = [from, to].map(|name| self.format_names.resolve(name, errors));
        let pair = first.zip(last)?;
        if first == last {
            errors.error(to.span, "`from` and `to` are the same format");
        }
        (first != last).then_some(pair)
    }
}

pub(super) fn version(text: &str, span: Span, errors: &mut Diagnostics) -> Option<Version> {
    let version = Version::parse(text);
    if version.is_none() {
        errors.error(span, "expected a version, such as \"13\" or \"22.1.8\"");
    }
    version
}

fn versions(written: &[Text], errors: &mut Diagnostics) -> Option<[Version; 2]> {
    let all = written.iter().filter_map(|text| version(text, text.span, errors)).collect_vec();
    let (&first, &last) = all.first().zip(all.last())?;
    if all.len() > 2 || !first.is_at_most(last) {
        errors.error(written[1].span, "expected the first release, then the last");
    }
    Some([first, last])
}

/// Drops each step whose name came before, as a linker does. `owner` is blamed for too many.
pub(super) fn first_of_each_name(
    steps: impl Iterator<Item = Arc<Step>>,
    owner: Span,
    errors: &mut Diagnostics,
) -> Vec<Arc<Step>> {
    let mut distinct = steps.unique_by(|step| step.name.clone());
    let kept = distinct.by_ref().take(MAX_STEPS).collect();
    if distinct.next().is_some() {
        errors.error(owner, format!("over the limit of {MAX_STEPS} steps"));
    }
    kept
}

/// Counts steps toward [`MAX_STEPS_IN_ALL`].
#[derive(Default)]
pub(super) struct Budget(usize);

impl Budget {
    /// `None` follows an error at `owner`.
    pub fn spend(&mut self, steps: usize, owner: Span, errors: &mut Diagnostics) -> Option<()> {
        self.0 += steps;
        if self.0 > MAX_STEPS_IN_ALL {
            let message =
                format!("over the limit of {MAX_STEPS_IN_ALL} steps, inherited ones included");
            errors.error(owner, message);
            return None;
        }
        Some(())
    }
}

/// Prose as one line.
pub(super) fn line(text: &Text, errors: &mut Diagnostics) -> String {
    let line = one_line(text);
    if line.is_empty() {
        errors.error(text.span, "the text is empty");
    }
    line
}
