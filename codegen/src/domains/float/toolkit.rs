//! The steps that a target has: its own, those that it inherits, the shifts and the routines.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use itertools::{Itertools, chain, iproduct};

use super::catalog::{Catalog, first_of_each_name};
use super::gpus::Design;
use super::plan::Pair;
use super::{Kind, Step, schema};
use crate::load::yaml::Text;
use crate::load::{Diagnostics, Span};

/// What a target has, in the form in which another extends it.
#[derive(Clone, Default)]
pub(super) struct Toolkit {
    pub formats: Vec<usize>,
    /// Those of `formats` whose pairs may lack a route.
    pub optional_formats: Vec<usize>,
    pub runtimes: Vec<usize>,
    /// Native and custom steps, those of the nearest target first.
    inline: Vec<Arc<Step>>,
    routines: Vec<Arc<Step>>,
    /// The target that names the runtimes.
    linked_by: Option<Span>,
    removed_shifts: HashSet<String>,
    /// For each pair, the last step that `without` took away, and the place that did so.
    pub removed: HashMap<Pair, Text>,
}

impl Toolkit {
    pub fn of_gpu(design: &Design<'_>) -> Self {
        let formats = chain(&design.formats, &design.optional_formats);
        Self {
            formats: formats.copied().sorted().dedup().collect(),
            optional_formats: design.optional_formats.clone(),
            inline: design.steps.clone(),
            ..Self::default()
        }
    }

    /// Applies what the target whose `name` is at `owner` says.
    pub fn extend(
        &mut self,
        name: &str,
        owner: Span,
        written: &schema::Target,
        catalog: &Catalog,
        errors: &mut Diagnostics,
    ) {
        if let Some(formats) = &written.formats {
            self.formats = catalog.format_names.resolve_set(formats.iter(), errors);
            self.optional_formats.clear();
            if formats.is_empty() {
                errors.error(formats.span, "a target needs at least one format");
            }
        } else if written.extends.is_none() {
            errors
                .error(owner, "the target has no `formats`")
                .help("list the formats that it converts between, or let it extend a target");
        }
        if let Some(runtimes) = &written.runtime {
            let links = catalog.link_order(runtimes, errors);
            self.runtimes = links.iter().map(|link| link.runtime).unique().collect();
            self.routines = first_of_each_name(catalog.routines(&links), owner, errors);
            self.linked_by = Some(owner);
        }
        self.remove(written, catalog, errors);

        let own = chain(written.native.iter(), written.custom.iter());
        errors.check_unique("step", own.clone().map(|(name, _)| (name.as_str(), name.span)));
        for (_, step) in own {
            self.check_has([&step.from, &step.to], catalog, errors);
        }
        let custom = catalog.steps(Kind::Custom, name, &written.custom, errors);
        let native = catalog.steps(Kind::Native, name, &written.native, errors);
        let inline = chain!(custom, native, self.inline.drain(..));
        self.inline = first_of_each_name(inline, owner, errors);

        let parts = self.parts(catalog);
        for used in written.custom.iter().flat_map(|(_, step)| &step.uses) {
            if !parts.contains_key(used.as_str()) && !self.lapses(used, "step", catalog, errors) {
                let known = parts.keys().map(|name| (name.as_str(), name.as_str())).sorted();
                errors.unknown(used.span, "sound instruction or routine", used, known);
            }
        }
    }

    fn remove(&mut self, written: &schema::Target, catalog: &Catalog, errors: &mut Diagnostics) {
        if written.without.is_empty() {
            return;
        }
        let all = self.candidates(catalog).collect_vec();
        let named = all.iter().into_group_map_by(|step| step.name.as_str());
        for name in written.without.iter() {
            let Some(steps) = named.get(name.as_str()) else {
                // A routine that the target does not link is gone already.
                if !catalog.has_routine(name) {
                    let known = all.iter().map(|step| (step.name.as_str(), step.name.as_str()));
                    errors.unknown(name.span, "step", name, known);
                }
                continue;
            };
            for step in steps {
                self.removed_shifts.extend((step.kind == Kind::Shift).then(|| step.name.clone()));
                self.removed.insert((step.from, step.to), name.clone());
            }
        }
        let gone: HashSet<_> = written.without.iter().map(|name| name.as_str()).collect();
        self.inline.retain(|step| !gone.contains(step.name.as_str()));
        self.routines.retain(|step| !gone.contains(step.name.as_str()));
    }

    /// Whether `name` is a routine that an earlier layer does not link, in which case `what` lapses
    /// with a notice. That layer may have been corrected since this one was written.
    pub fn lapses(
        &self,
        name: &Text,
        what: &str,
        catalog: &Catalog,
        errors: &mut Diagnostics,
    ) -> bool {
        let is_inherited =
            self.linked_by.is_some_and(|it| errors.layer(it) < errors.layer(name.span));
        let is_lapsed = is_inherited
            && catalog.has_routine(name)
            && self.candidates(catalog).all(|step| step.name != **name)
            && self.removed.values().all(|removed| removed != name);
        if is_lapsed {
            let notice = format!("this {what} is not taken: the target does not link `{name}`");
            errors.notices.push((name.span, notice));
        }
        is_lapsed
    }

    /// Reports the known formats among `names` that the target does not have.
    pub fn check_has<'a>(
        &self,
        names: impl IntoIterator<Item = &'a Text>,
        catalog: &Catalog,
        errors: &mut Diagnostics,
    ) {
        for name in names {
            let format = catalog.format_names.find(name);
            if format.is_some_and(|format| !self.formats.is_empty() && !self.has(format)) {
                errors
                    .error(name.span, format!("the target does not have the format `{name}`"))
                    .help("add it to the target's `formats`");
            }
        }
    }

    /// How many steps it holds.
    pub fn len(&self) -> usize {
        self.inline.len() + self.routines.len()
    }

    fn has(&self, format: usize) -> bool {
        self.formats.binary_search(&format).is_ok()
    }

    /// Every step in order of preference, whether the target can use it or not.
    fn candidates(&self, catalog: &Catalog) -> impl Iterator<Item = Arc<Step>> {
        let shifts = iproduct!(&self.formats, &self.formats).filter_map(|(&from, &to)| {
            let bits = catalog.formats[from].layout.shift_to(catalog.formats[to].layout)?;
            let name = format!("shift{bits}");
            let is_removed = self.removed_shifts.contains(&name);
            let origin = format!("{} to {}", catalog.formats[from].name, catalog.formats[to].name);
            let shift = Step::new(Kind::Shift, name, origin, (from, to), &catalog.formats);
            (!is_removed).then(|| Arc::new(shift))
        });
        chain!(self.inline.iter().cloned(), shifts, self.routines.iter().cloned())
    }

    /// The cost of each step that a custom step may be built from.
    fn parts(&self, catalog: &Catalog) -> HashMap<String, u32> {
        let sound =
            self.candidates(catalog).filter(|s| s.kind != Kind::Custom && s.defect.is_none());
        let distinct = sound.unique_by(|step| step.name.clone());
        distinct.map(|step| (step.name.clone(), step.cost)).collect()
    }

    /// The steps between the target's formats. A custom step needs all that it uses.
    pub fn steps(&self, catalog: &Catalog) -> Vec<Arc<Step>> {
        let parts = self.parts(catalog);
        let inside =
            self.candidates(catalog).filter(|step| self.has(step.from) && self.has(step.to));
        let priced = inside.filter_map(|mut step| {
            let mut costs = step.uses.iter().map(|name| parts.get(name));
            let cost = costs.try_fold(step.cost, |sum, cost| Some(sum.saturating_add(*cost?)))?;
            if cost != step.cost {
                Arc::make_mut(&mut step).cost = cost;
            }
            Some(step)
        });
        priced.collect()
    }
}
