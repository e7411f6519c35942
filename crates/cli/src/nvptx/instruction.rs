//! PTX instructions as items, and what something needs that has no one requirement.

use std::fmt;

use accelspec_core::Tables;
use accelspec_core::nvptx::{Feature, Suffix};
use accelspec_core::ptx::message::Subject;
use accelspec_core::ptx::{Instruction, UnknownInstruction};
use accelspec_core::text::{Printable, joined};
use itertools::Itertools;
use serde_json::{Value, json};

use super::item::Item;
use super::{Ptx, Sm};

impl Item {
    /// The same as [`Self::instruction`], but an unknown name that is shaped like a feature's is
    /// reported as one.
    pub fn instruction_or_hint(tables: Tables<'static>, text: &str) -> anyhow::Result<Self> {
        let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        match (Self::instruction(tables, text), Feature::named(tables, text)) {
            (Err(_), Err(unknown)) if is_plain => Err(unknown.into()),
            (item, _) => Ok(item?),
        }
    }

    /// An instruction, a part of one, or what an error of ptxas is about. Its forms are the rules
    /// that it may fall under.
    pub fn instruction(
        tables: Tables<'static>,
        text: &str,
    ) -> Result<Self, UnknownInstruction<'static>> {
        let instruction = Instruction::parse(tables, text)?;
        let subject = Subject::of(text);
        let name = subject.as_ref().map_or(text, Subject::as_str).trim_end_matches(';');
        let forms = instruction
            .rules()
            .filter_map(|rule| Some(Self::gated(rule.name(), rule.requirement()?)));
        let item = Self::measured(tables, name, move |sm, from| instruction.first_ptx(sm, from));
        Ok(Self { forms: forms.collect(), ..item })
    }

    /// An item whose needs are worked out from the first version at which each target has it.
    pub fn measured(
        tables: Tables<'static>,
        name: &str,
        first_ptx: impl Fn(Sm, Ptx) -> Option<Ptx> + 'static,
    ) -> Self {
        let ways = ways(tables, &first_ptx);
        let needs = match ways.is_empty() {
            true => "what no target has".to_owned(),
            false => joined(&ways, ", or ").to_string(),
        };
        let name = Printable(&name.split_whitespace().join(" ")).to_string();
        Self::plain(name, needs, ways.iter().map(Way::json).collect(), first_ptx)
    }
}

/// The versions from the first up to the second, or to the newest.
type Span = (Ptx, Option<Ptx>);

/// One way to have something: a target or a stronger one, under some versions.
struct Way {
    sm: Sm,
    /// The stronger targets from which on it no longer holds.
    before: Vec<Sm>,
    span: Span,
}

fn ways(tables: Tables<'static>, first_ptx: impl Fn(Sm, Ptx) -> Option<Ptx>) -> Vec<Way> {
    let span = |sm: Sm| {
        let first = first_ptx(sm, sm.min_ptx())?;
        let is_gone = |&ptx: &Ptx| first_ptx(sm, ptx) != Some(ptx);
        let mut later = Ptx::all(tables).skip(first.index());
        let is_removed = later.clone().next_back().is_some_and(|newest| is_gone(&newest));
        Some((first, is_removed.then(|| later.find(is_gone)).flatten()))
    };
    let spans = Sm::all(tables).map(span).collect_vec();
    let mut ways = Vec::<Way>::new();
    for sm in Sm::all(tables).sorted_by_key(|sm| sm.suffix() as u8) {
        let Some(span) = spans[sm.index()] else { continue };
        if ways.iter().any(|way| way.on(sm) == Some(span)) {
            continue;
        }
        let mut way = Way { sm, before: Vec::new(), span };
        for other in Sm::all(tables) {
            let is_too_wide = |(first, end): Span| {
                spans[other.index()].is_none_or(|own| {
                    own.0 > first || own.1.is_some_and(|own| end.is_none_or(|end| own < end))
                })
            };
            if way.on(other).is_some_and(is_too_wide) {
                way.before.push(other);
            }
        }
        ways.push(way);
    }
    ways.sort_by_key(|way| way.sm.index());
    ways
}

impl Way {
    /// The versions that it gives to `sm`.
    fn on(&self, sm: Sm) -> Option<Span> {
        let first = self.floor().map_or(sm.min_ptx(), |floor| floor.max(sm.min_ptx()));
        let applies = sm.implies(self.sm) && !self.before.iter().any(|&end| sm.implies(end));
        (applies && self.span.1.is_none_or(|end| first < end)).then_some((first, self.span.1))
    }

    /// Its first version, if that asks more than its target does.
    fn floor(&self) -> Option<Ptx> {
        Some(self.span.0).filter(|&first| first > self.sm.min_ptx())
    }

    fn json(&self) -> Value {
        let mut json = json!({ "sm": self.sm.name(), "ptx": self.floor().map(Ptx::name) });
        if let Some(end) = self.span.1 {
            json["before_ptx"] = end.name().into();
        }
        if !self.before.is_empty() {
            json["before_sm"] = self.before.iter().map(|sm| sm.name()).collect();
        }
        json
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = match self.sm.suffix() {
            Suffix::Base => " and up",
            Suffix::Family => " and up in its family",
            Suffix::Exact => "",
        };
        write!(f, "{}{range}", self.sm)?;
        if let Some(floor) = self.floor() {
            write!(f, " with PTX {floor}")?;
        }
        for sm in &self.before {
            write!(f, " before {sm}")?;
        }
        self.span.1.map_or(Ok(()), |end| write!(f, " before PTX {end}"))
    }
}
