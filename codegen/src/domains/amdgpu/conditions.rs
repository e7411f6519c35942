//! What holds on each processor, and the requirements that lists of processors stand for.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::abi::Abi;
use super::processor::Processors;
use super::schema::File;
use super::{WAVE32, WAVE64};
use crate::load::Diagnostics;
use crate::load::yaml::Text;
use crate::table::requirement::{AllOf, Condition, Requirement, World};
use crate::table::{Symbols, check_name, natural_order, section};

/// A condition that holds on some processors, whatever their features.
struct Group {
    condition: Condition,
    members: Vec<usize>,
}

/// The domain's conditions. The features come first, in their own order.
pub(super) struct Conditions {
    pub world: World,
    /// The conditions that hold on each processor with its default features.
    pub holding: Vec<BTreeSet<Condition>>,
    /// Holds where the lists of what compiles say nothing.
    pub unmeasured: Condition,
    pub provisional: Condition,
    /// The members of each set, by its name.
    pub sets: BTreeMap<String, Vec<usize>>,
    /// How a sentence says each condition that is not said by its name.
    pub phrases: BTreeMap<Condition, String>,
    /// The processors and sets that some list names.
    groups: BTreeMap<String, Group>,
    waves: [Condition; 2],
}

impl Conditions {
    pub fn new(
        files: &mut [File],
        features: &Symbols,
        processors: &Processors,
        abi: &Abi,
        errors: &mut Diagnostics,
    ) -> Self {
        let mut world = World::default();
        for name in features.names() {
            world.condition(name);
        }
        let waves = [WAVE32, WAVE64].map(|name| features.find(name).unwrap_or_default());
        let unmeasured = world.condition("unmeasured processor");
        let provisional = world.condition("provisional processor");
        let holding = processors.table.rows.iter().enumerate().map(|(index, row)| {
            // A provisional processor's features do not say which builtins it has.
            let certain =
                row.features.iter().filter(|it| !row.written.provisional || waves.contains(it));
            let doubts = [
                (!processors.is_measured(index)).then_some(unmeasured),
                row.written.provisional.then_some(provisional),
            ];
            certain.copied().chain(doubts.into_iter().flatten()).collect()
        });
        Self {
            world,
            holding: holding.collect(),
            unmeasured,
            provisional,
            sets: sets(files, processors, abi, errors),
            phrases: BTreeMap::new(),
            groups: BTreeMap::new(),
            waves,
        }
    }

    /// The condition for a wave size of 32 or 64.
    pub fn wave(&self, size: u32) -> Condition {
        self.waves[usize::from(size == 64)]
    }

    /// What meets `features` and is one of `machines`.
    pub fn requirement(
        &mut self,
        features: &Requirement,
        machines: &[Text],
        processors: &Processors,
        errors: &mut Diagnostics,
    ) -> Requirement {
        let mut any_of = Vec::new();
        for machine in machines {
            let (name, wave) = match machine.rsplit_once('/') {
                Some((name, "wave32")) => (name, Some(self.wave(32))),
                Some((name, "wave64")) => (name, Some(self.wave(64))),
                _ => (machine.as_str(), None),
            };
            let Some(name) = self.declare(&machine.derived(name), processors, errors) else {
                continue;
            };
            let Group { condition, members } = &self.groups[&name];
            // What all the members have goes without saying. A wave size can be changed.
            let is_given = |feature: &Condition| {
                members.iter().all(|&member| {
                    let is_choice = processors.table.rows[member].written.wave_sizes.len() > 1;
                    self.holding[member].contains(feature)
                        && !(is_choice && self.waves.contains(feature))
                })
            };
            for all_of in features.any_of() {
                let needed = all_of.iter().copied().chain(wave).filter(|it| !is_given(it));
                any_of.push(needed.chain([*condition]).sorted().dedup().collect());
            }
        }
        without_repeats(any_of)
    }

    /// What meets any of `requirements`, each of which stands for a list of machines.
    pub fn union<'a>(&self, requirements: impl Iterator<Item = &'a Requirement>) -> Requirement {
        let all = without_repeats(requirements.flat_map(Requirement::any_of).cloned().collect());
        // The last condition of an alternative is its processor or set, and any other a wave size.
        let is_within = |one: &AllOf, other: &AllOf| {
            let [Some((inner, own)), Some((outer, needed))] =
                [one, other].map(|it| it.split_last())
            else {
                return false;
            };
            needed.iter().all(|wave| own.contains(wave))
                && self
                    .holding
                    .iter()
                    .all(|holding| !holding.contains(inner) || holding.contains(outer))
        };
        let is_covered = |one: &AllOf| {
            all.any_of()
                .iter()
                .any(|other| other != one && is_within(one, other) && !is_within(other, one))
        };
        Requirement::unsimplified(all.any_of().iter().filter(|one| !is_covered(one)).cloned())
    }

    /// Gives a processor or a set its condition, and returns its canonical name.
    fn declare(
        &mut self,
        name: &Text,
        processors: &Processors,
        errors: &mut Diagnostics,
    ) -> Option<String> {
        let names = &processors.table.names;
        let (name, members) = match self.sets.get(name.as_str()) {
            Some(members) => (name.as_str(), &members[..]),
            None => {
                let index = names.resolve(name, errors)?;
                (names.name(index), &[index][..])
            }
        };
        if !self.groups.contains_key(name) {
            let condition = self.world.condition(name);
            let rows = processors.table.rows.iter().enumerate();
            let holds = rows.positions(|(index, row)| {
                members.binary_search(&index).is_ok()
                    || row.compiles_like.is_some_and(|model| members.binary_search(&model).is_ok())
            });
            let members = holds.collect_vec();
            for &member in &members {
                self.holding[member].insert(condition);
            }
            self.phrases
                .extend(name.strip_prefix("all-").map(|rest| (condition, format!("any {rest}"))));
            self.groups.insert(name.to_owned(), Group { condition, members });
        }
        Some(name.to_owned())
    }

    /// Gives every measured processor and every set its condition now, so that their order does not
    /// depend on the lists, and tells the world how they relate.
    pub fn declare_measured(&mut self, processors: &Processors, errors: &mut Diagnostics) {
        let names = &processors.table.names;
        let measured =
            processors.table.rows.iter().positions(|row| row.written.measured).collect_vec();
        let Some(&first) = measured.first() else { return };
        let all = measured
            .iter()
            .map(|&index| names.name(index).to_owned())
            .chain(self.sets.keys().cloned().sorted_by(|a, b| natural_order(a, b)));
        for value in all.collect_vec() {
            self.declare(&Text { value, span: names.span(first) }, processors, errors);
        }
        for (set, members) in &self.sets {
            let set = self.groups[set].condition;
            let own = |&member: &usize| Some(self.groups.get(names.name(member))?.condition);
            for member in members.iter().filter_map(own) {
                self.world.implies(member, [set]);
            }
            if let Some(members) = members.iter().map(own).collect::<Option<Vec<_>>>() {
                self.world.implies(set, members);
            }
        }
    }
}

/// Any of these alternatives, less those that ask for more than another.
pub(super) fn without_repeats(any_of: Vec<AllOf>) -> Requirement {
    let any_of = any_of
        .into_iter()
        .sorted_by(|a, b| a.iter().rev().cmp(b.iter().rev()))
        .dedup()
        .collect_vec();
    let asks_more = |one: &AllOf, other: &AllOf| {
        other.len() < one.len() && other.iter().all(|condition| one.contains(condition))
    };
    let kept = any_of.iter().filter(|one| !any_of.iter().any(|other| asks_more(one, other)));
    Requirement::unsimplified(kept.cloned())
}

fn sets(
    files: &mut [File],
    processors: &Processors,
    abi: &Abi,
    errors: &mut Diagnostics,
) -> BTreeMap<String, Vec<usize>> {
    let mut sets = BTreeMap::<_, Vec<_>>::new();
    for (arch, name) in abi.arches.names.names().enumerate() {
        let members = processors.table.rows.iter().positions(|row| row.arch == arch);
        sets.insert(format!("all-{name}"), members.collect());
    }
    for (name, members) in section(files, |file| &mut file.processor_sets) {
        let namesake = processors.table.names.find(&name).map(|it| processors.table.names.span(it));
        if namesake.is_some_and(|other| errors.layer(other) <= errors.layer(name.span)) {
            errors.error(name.span, format!("`{name}` is a processor already"));
        } else if check_name(&name, errors) {
            let set = sets.entry(name.value).or_default();
            set.extend(processors.table.names.resolve_set(&members, errors));
            set.sort_unstable();
            set.dedup();
        }
    }
    sets
}
