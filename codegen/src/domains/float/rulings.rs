//! What a target decides for itself: overrides, and pairs declared unsupported.

use std::sync::Arc;

use foldhash::HashMap;
use itertools::{Itertools, iproduct};

use super::catalog::{Catalog, line};
use super::plan::{ByMode, MODES, Pair, Route};
use super::rule::{Goal, Value};
use super::search::Graph;
use super::toolkit::Toolkit;
use super::{Mode, Step, schema};
use crate::load::yaml::{OneOrMany, Spanned, Text};
use crate::load::{Diagnostic, Diagnostics, Span};

/// The rulings of a target and of those that it extends, by pair.
pub(super) type Rulings = HashMap<Pair, Ruling>;

#[derive(Clone)]
pub(super) enum Ruling {
    /// A ban takes an existing route away. Any other declaration lapses once there is a route.
    Declared { reason: Arc<str>, is_ban: bool },
    /// The names of the steps in each mode. They lapse where they no longer make a valid route.
    Overridden(ByMode<Option<Arc<[Text]>>>),
}

/// The rulings that one target states.
pub(super) struct Own<'a> {
    pub unsupported: Vec<&'a Spanned<schema::Unsupported>>,
    pub overrides: &'a [Spanned<schema::Override>],
}

/// One target, whose rulings are being checked.
pub(super) struct Court<'a> {
    pub catalog: &'a Catalog,
    pub toolkit: &'a Toolkit,
    pub steps: &'a [Arc<Step>],
    pub graphs: ByMode<Graph<'a>>,
}

impl Court<'_> {
    pub fn graph(&self, mode: Mode) -> &Graph<'_> {
        &self.graphs[mode as usize]
    }

    /// Adds the target's own rulings to those that it inherits.
    pub fn rule(&self, written: &Own<'_>, rulings: &mut Rulings, errors: &mut Diagnostics) {
        let mut declared = HashMap::default();
        for entry in &written.unsupported {
            let reason: Arc<str> = line(&entry.reason, errors).into();
            for pair in self.covered(entry, errors) {
                declared.entry(pair).or_insert_with(|| {
                    let is_ban = self.graphs.iter().any(|graph| graph.cheapest(pair).is_some());
                    rulings.insert(pair, Ruling::Declared { reason: reason.clone(), is_ban });
                    entry.span
                });
            }
        }
        let mut overridden = HashMap::default();
        for entry in written.overrides {
            let Some((pair, modes)) = self.check_override(entry, errors) else { continue };
            if let Some(&declaration) = declared.get(&pair) {
                errors
                    .error(entry.span, "the pair has an override, but is declared unsupported")
                    .related(declaration, "declared here");
            }
            let mut routes = match rulings.remove(&pair) {
                Some(Ruling::Overridden(routes)) => routes,
                _ => ByMode::default(),
            };
            for mode in modes {
                if let Some(first) = overridden.insert((pair, mode), entry.span) {
                    errors.twice("the pair's override", first, entry.span);
                }
                routes[mode as usize] = Some(entry.steps[..].into());
            }
            rulings.insert(pair, Ruling::Overridden(routes));
        }
    }

    /// The pairs that a declaration is about.
    fn covered(&self, entry: &Spanned<schema::Unsupported>, errors: &mut Diagnostics) -> Vec<Pair> {
        let before = errors.count();
        let filters = [&entry.from, &entry.to, &entry.involving];
        if filters.iter().all(|filter| filter.is_none()) {
            errors.error(entry.span, "missing key `from`, `to` or `involving`");
        }
        let [from, to, involving] = filters.map(|filter: &Option<OneOrMany<Text>>| match filter {
            Some(names) => {
                self.toolkit.check_has(names.iter(), self.catalog, errors);
                self.catalog.format_names.resolve_set(names.iter(), errors)
            }
            None => self.toolkit.formats.clone(),
        });
        let is_covered =
            |(a, b): &(_, _)| a != b && (involving.contains(a) || involving.contains(b));
        let pairs = iproduct!(from, to).filter(is_covered).collect_vec();
        if pairs.is_empty() && errors.count() == before {
            errors.error(entry.span, "the declaration covers no pair of two formats");
        }
        pairs
    }

    /// The pair of a valid override, and the modes in which it holds.
    fn check_override(
        &self,
        entry: &Spanned<schema::Override>,
        errors: &mut Diagnostics,
    ) -> Option<(Pair, Vec<Mode>)> {
        self.toolkit.check_has([&entry.from, &entry.to], self.catalog, errors);
        let pair = self.catalog.pair(&entry.from, &entry.to, errors)?;
        if entry
            .steps
            .iter()
            .any(|name| self.toolkit.lapses(name, "override", self.catalog, errors))
        {
            return None;
        }
        let follow = |mode| self.follow(pair, &entry.steps, mode, entry.span);
        let mode = entry.mode.map_or(Mode::Plain, |mode| mode.value);
        follow(mode).map_err(|error| errors.push(*error)).ok()?;
        let holds = |other: &Mode| *other == mode || entry.mode.is_none() && follow(*other).is_ok();
        Some((pair, MODES.into_iter().filter(holds).collect()))
    }

    /// The route that `names` spell, by the rule that the search keeps. `whole` is their place.
    pub fn follow(
        &self,
        pair @ (from, to): Pair,
        names: &[Text],
        mode: Mode,
        whole: Span,
    ) -> Result<Route, Box<Diagnostic>> {
        let formats = &self.catalog.formats;
        let goal = Goal::new(formats, pair, mode);
        let mut at = from;
        let mut value = Value::Unchanged;
        let mut route = Route::new();
        for name in names {
            let refuse = |message: String| Box::new(Diagnostic::new(name.span, message));
            // Only shifts share a name.
            let namesakes = self.steps.iter().filter(|step| step.name == **name);
            let step =
                namesakes.min_by_key(|step| (step.from != at, step.to != to)).ok_or_else(|| {
                    let known =
                        self.steps.iter().map(|step| (step.name.as_str(), step.name.as_str()));
                    Diagnostic::unknown(name.span, "step", name, known)
                })?;
            if step.from != at {
                let (takes, has) = (&formats[step.from].name, &formats[at].name);
                return Err(refuse(format!("`{name}` takes {takes}, but here the value is {has}")));
            } else if let Some(defect) = &step.defect {
                return Err(refuse(format!("`{name}` has a defect: {defect}")));
            } else if !step.is_fit(mode) {
                return Err(refuse(format!("`{name}` is not fit for strict mode")));
            }
            let into = &formats[step.to];
            value = goal
                .after(value, step, into.layout)
                .map_err(|fault| refuse(fault.explain(step, &into.name, &formats[to].name)))?;
            at = step.to;
            route.push(step.clone());
        }
        if at != to {
            let (at, to) = (&formats[at].name, &formats[to].name);
            return Err(
                Diagnostic::new(whole, format!("the steps end at {at}, not at {to}")).into()
            );
        }
        Ok(route)
    }
}
