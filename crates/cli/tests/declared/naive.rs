//! Random domains, and their answers worked out the slow way, with no code of the generator's.

use std::collections::BTreeSet;

use fastrand::Rng;
use itertools::Itertools;
use serde_json::{Value, json};

pub type Held = BTreeSet<String>;

#[derive(Clone)]
pub enum Need {
    Has(String),
    Before(String),
    Any(Vec<Need>),
    All(Vec<Need>),
}

impl Need {
    fn random(rng: &mut Rng, conditions: &[String], depth: usize) -> Self {
        let Some(name) = rng.choice(conditions).cloned() else { return Self::All(Vec::new()) };
        let parts = |rng: &mut Rng| {
            (0..rng.usize(1..4)).map(|_| Self::random(rng, conditions, depth + 1)).collect()
        };
        match rng.usize(..if depth < 2 { 9 } else { 4 }) {
            0 => Self::Before(name),
            1..4 => Self::Has(name),
            4..7 => Self::Any(parts(rng)),
            _ => Self::All(parts(rng)),
        }
    }

    pub fn is_met(&self, held: &Held) -> bool {
        match self {
            Self::Has(name) => held.contains(name),
            Self::Before(name) => !held.contains(name),
            Self::Any(parts) => parts.iter().any(|part| part.is_met(held)),
            Self::All(parts) => parts.iter().all(|part| part.is_met(held)),
        }
    }

    fn yaml(&self) -> Value {
        match self {
            Self::Has(name) => json!(name),
            Self::Before(name) => json!({ "before": name }),
            Self::Any(parts) => json!({ "anyOf": parts.iter().map(Self::yaml).collect_vec() }),
            Self::All(parts) => json!({ "allOf": parts.iter().map(Self::yaml).collect_vec() }),
        }
    }
}

#[derive(Clone, Default)]
pub struct Domain {
    ordered: Vec<Vec<String>>,
    options: Vec<String>,
    /// A target has at most one.
    modes: Vec<String>,
    implies: Vec<(String, String)>,
    excludes: Vec<(String, String)>,
    /// Each row of `item`, with its `move` column.
    pub items: Vec<(String, Need, i64)>,
    /// Each key of `pair`, with no requirement if the matrix does not list it.
    pub pairs: Vec<(String, Option<Need>)>,
    /// The spec. JSON is YAML.
    pub spec: Value,
}

impl Domain {
    pub fn random(rng: &mut Rng) -> Self {
        loop {
            let mut domain = Self::random_conditions(rng);
            let targets = domain.targets();
            if domain.conditions().iter().all(|it| targets.iter().any(|held| held.contains(it))) {
                domain.add_tables(rng, &targets);
                return domain;
            }
        }
    }

    fn random_conditions(rng: &mut Rng) -> Self {
        let names =
            |prefix: &str, count: usize| (0..count).map(|n| format!("{prefix}{n}")).collect_vec();
        let mut domain = Self::default();
        for prefix in &["1.", "v"][..rng.usize(..3)] {
            let mut values = names(prefix, rng.usize(1..4));
            rng.shuffle(&mut values);
            domain.ordered.push(values);
        }
        domain.options = names("o", rng.usize(..4));
        domain.modes = names("m", rng.usize(..3));
        // Only later conditions imply earlier ones, so there is no cycle.
        for [earlier, later] in domain.conditions().into_iter().array_combinations::<2>() {
            match rng.usize(..12) {
                0 | 1 => domain.implies.push((later, earlier)),
                2 => domain.excludes.push((later, earlier)),
                _ => {}
            }
        }
        domain.spec = json!({ "format": 1, "domain": "[a](b) <i> */ \"q\"\n\n    code" });
        let entries = |names: &[String]| {
            let linked = |pairs: &[(String, String)], name| {
                pairs
                    .iter()
                    .filter(|(from, _)| from == name)
                    .map(|(_, to)| to.clone())
                    .collect_vec()
            };
            let entry = |name| json!({ "implies": linked(&domain.implies, name), "excludes": linked(&domain.excludes, name) });
            Value::from_iter(names.iter().map(|name| (name.clone(), entry(name))))
        };
        let mut kinds = json!({});
        for (kind, values) in domain.ordered.iter().enumerate() {
            kinds[format!("kind{kind}")] = json!({ "ordered": values, "names": entries(values) });
        }
        for (kind, names) in [("option", &domain.options), ("mode", &domain.modes)] {
            if !names.is_empty() {
                kinds[kind] = json!({ "names": entries(names), "exclusive": kind == "mode" });
            }
        }
        domain.spec["conditions"] = kinds;
        domain
    }

    fn add_tables(&mut self, rng: &mut Rng, targets: &[Held]) {
        let conditions = self.conditions();
        let gated = |rng: &mut Rng, mut row: Value| loop {
            let need = Need::random(rng, &conditions, 0);
            if targets.iter().any(|held| need.is_met(held)) {
                if !conditions.is_empty() {
                    row["requires"] = need.yaml();
                }
                return (need, row);
            }
        };
        let mut items = json!({});
        for name in &["loop", "2d", "a.b", "None", "type"][..rng.usize(..6)] {
            let number = rng.i64(..) >> rng.u32(..64);
            let (need, row) =
                gated(rng, json!({ "move": number, "peers": [name], "about": "`*/" }));
            items[name] = row;
            self.items.push(((*name).to_owned(), need, number));
        }
        // Many unused names make the matrix sparse, so that it is hashed.
        let spare = if rng.usize(..5) == 0 { 300 } else { 3 };
        let units = Value::from_iter((0..spare).map(|n| (format!("u{n}"), json!({}))));
        let mut pairs = Vec::new();
        for from in ["u0", "u1", "u2"] {
            let listed = ["u0", "u1", "u2"].into_iter().filter(|_| rng.bool()).collect_vec();
            let (need, row) = gated(rng, json!({ "from": from, "to": listed, "type": "t" }));
            for to in ["u0", "u1", "u2"] {
                self.pairs
                    .push((format!("{from},{to},t"), listed.contains(&to).then(|| need.clone())));
            }
            pairs.extend((!listed.is_empty()).then_some(row));
        }
        self.spec["tables"] = json!({
            "item": { "rows": items, "columns": {
                "move": "int",
                "peers": { "type": "item", "set": true },
                "note": { "type": "text", "optional": true },
                "tags": { "type": "text", "set": true, "default": ["\"", "b"] },
                "is-fast": { "type": "bool", "default": true },
                "unit": { "type": "unit", "default": "u1" },
            }},
            "unit": { "rows": units },
            "pair": { "key": ["from", "to", "type"], "columns": { "from": "unit", "to": "unit" }, "rows": pairs },
        });
    }

    /// The same domain, with one more implication or exclusion, or another need for an item.
    pub fn changed(&self, rng: &mut Rng) -> Option<Self> {
        let mut changed = self.clone();
        let conditions = self.conditions();
        let [earlier, later] =
            rng.choice(Vec::from_iter(conditions.iter().array_combinations()))?;
        let (key, pairs) = match rng.usize(..3) {
            0 => ("implies", &mut changed.implies),
            1 => ("excludes", &mut changed.excludes),
            _ => {
                let (name, need, _) = rng.choice(&mut changed.items)?;
                *need = Need::random(rng, &conditions, 0);
                changed.spec["tables"]["item"]["rows"][&*name]["requires"] = need.yaml();
                return Some(changed);
            }
        };
        pairs.push((later.clone(), earlier.clone()));
        let kinds = changed.spec["conditions"].as_object_mut()?.values_mut();
        let entry = kinds.into_iter().find_map(|kind| kind["names"].get_mut(later))?;
        entry[key].as_array_mut()?.push(json!(earlier));
        Some(changed)
    }

    /// The rows that the target `chosen` supports, which are none if it cannot exist.
    pub fn supported(&self, chosen: &[String]) -> BTreeSet<&String> {
        let Some(held) = self.held(chosen) else { return BTreeSet::new() };
        let items = self.items.iter().map(|(name, need, _)| (name, need));
        let pairs = self.pairs.iter().filter_map(|(key, need)| Some((key, need.as_ref()?)));
        items.chain(pairs).filter(|(_, need)| need.is_met(&held)).map(|(row, _)| row).collect()
    }

    /// Adds so many conditions and requirements that a target cannot keep its answers.
    pub fn widen(&mut self) {
        for name in (0..600).map(|n| format!("k{n}")) {
            self.spec["conditions"]["spare"]["names"][&name] = json!({});
            self.spec["tables"]["filler"]["rows"][&name] = json!({ "requires": name });
        }
    }

    fn conditions(&self) -> Vec<String> {
        [self.ordered.concat(), self.options.clone(), self.modes.clone()].concat()
    }

    /// Every choice of a value of each ordered kind and of any other conditions, valid or not.
    pub fn choices(&self) -> Vec<Vec<String>> {
        let values =
            self.ordered.iter().map(|values| values.iter().cloned()).multi_cartesian_product();
        let others = self.options.iter().chain(&self.modes).cloned().powerset().collect_vec();
        values.cartesian_product(others).map(|(values, others)| [values, others].concat()).collect()
    }

    /// All that holds on the target that `chosen` names, if it can exist.
    pub fn held(&self, chosen: &[String]) -> Option<Held> {
        let mut held = Held::from_iter(chosen.iter().cloned());
        let steps =
            self.ordered.iter().flat_map(|values| values.iter().rev().cloned().tuple_windows());
        let edges = steps.chain(self.implies.iter().cloned()).collect_vec();
        while let Some((_, to)) =
            edges.iter().find(|(from, to)| held.contains(from) && !held.contains(to))
        {
            held.insert(to.clone());
        }
        let is_latest = |values: &Vec<String>| {
            values.iter().rfind(|it| held.contains(*it)).is_some_and(|it| chosen.contains(it))
        };
        let is_valid = self.ordered.iter().all(is_latest)
            && self.modes.iter().filter(|mode| held.contains(*mode)).count() < 2
            && !self.excludes.iter().any(|(a, b)| held.contains(a) && held.contains(b));
        is_valid.then_some(held)
    }

    pub fn targets(&self) -> Vec<Held> {
        self.choices().iter().filter_map(|chosen| self.held(chosen)).unique().collect()
    }

    /// The targets that meet all of `needs`, and hold no other that does.
    pub fn least(&self, needs: &[&Need]) -> Vec<Held> {
        let mut all = self.targets();
        all.retain(|held| needs.iter().all(|need| need.is_met(held)));
        let is_least =
            |held: &&Held| all.iter().all(|other| other == *held || !other.is_subset(held));
        all.iter().filter(is_least).cloned().sorted().collect()
    }
}
