//! What a question asks a target to have, whatever kind of name it goes by.

use accelspec_core::Tables;
use accelspec_core::nvptx::{Clause, Feature, Op, Refusal, Shortfall, first_of_all};
use anyhow::Result;
use serde_json::{Value, json};

use super::{Ptx, Requirement, Sm, nvvm};

/// What holds on a target, at one PTX version or at any.
type Ask<T> = Box<dyn Fn(Sm, Option<Ptx>) -> T>;

/// Something that only some targets have.
pub struct Item {
    pub name: String,
    /// What it needs, in words.
    pub needs: String,
    /// The same for JSON, as [`any_of`] gives it.
    pub any_of: Value,
    /// The first PTX version, from a given one, at which a target has it.
    pub first_ptx: Box<dyn Fn(Sm, Ptx) -> Option<Ptx>>,
    /// Where the tables cannot tell, unless they say yes, and why.
    pub doubt: Ask<Option<String>>,
    /// Whether a target in doubt is worth a mention when no other will do.
    pub is_likely: Box<dyn Fn(Sm) -> bool>,
    /// What to add to an answer, such as the tool that refuses.
    pub remarks: Ask<Vec<String>>,
    /// What a tool asks beyond a yes, which every query tells.
    pub caveat: Ask<Option<String>>,
    /// Its forms. A yes lists those that the target lacks.
    pub forms: Vec<Item>,
}

impl Item {
    /// The item that goes by `name`. Every query reads names here.
    pub fn named(tables: Tables<'static>, name: &str) -> Result<Self> {
        let name = name.trim();
        if let Some(feature) = Feature::find(tables, name) {
            // Such as `ldmatrix`, which is an opcode too.
            let forms = Self::instruction(tables, name).map(|item| item.forms);
            return Ok(Self { forms: forms.unwrap_or_default(), ..Self::feature(feature) });
        }
        if let Some(callee) = nvvm::callee(tables, name)? {
            return Ok(nvvm::item(callee));
        }
        // Without `nvvm.`, a name such as `mbarrier.arrive` is first of all the instruction.
        if name.starts_with("nvvm.") {
            return Ok(Self::operation(Op::named(tables, name)?));
        }
        let op = || Op::find(tables, name).map(Self::operation);
        Self::instruction_or_hint(tables, name).or_else(|unknown| op().ok_or(unknown))
    }

    /// An item with one requirement, and nothing else to say.
    pub fn gated(name: &str, requirement: Requirement) -> Self {
        let first_ptx = move |sm: Sm, from| sm.first_ptx(requirement, from);
        Self::plain(name.to_owned(), requirement.to_string(), any_of(requirement), first_ptx)
    }

    /// An item without doubts, remarks or forms.
    pub fn plain(
        name: String,
        needs: String,
        any_of: Value,
        first_ptx: impl Fn(Sm, Ptx) -> Option<Ptx> + 'static,
    ) -> Self {
        Self {
            name,
            needs,
            any_of,
            first_ptx: Box::new(first_ptx),
            doubt: Box::new(|_, _| None),
            is_likely: Box::new(|_| true),
            remarks: Box::new(|_, _| Vec::new()),
            caveat: Box::new(|_, _| None),
            forms: Vec::new(),
        }
    }

    fn feature(feature: Feature<'static>) -> Self {
        let caveat = Box::new(move |sm, ptx| nvvm::llc_caveat(feature, sm, ptx));
        Self { caveat, ..Self::gated(feature.name(), feature.requirement()) }
    }

    fn operation(op: Op<'static>) -> Self {
        let forms = op.forms().iter().map(Self::feature).chain(nvvm::forms_of(op)).collect();
        let remarks = Box::new(move |sm: Sm, ptx| {
            let is_llcs = sm.check(op.ptxas_requirement(), ptx).is_ok()
                && sm.check(op.requirement(), ptx).is_err();
            Vec::from_iter(
                is_llcs.then(|| "ptxas would take it, but llc cannot select it".to_owned()),
            )
        });
        Self { forms, remarks, ..Self::gated(op.name(), op.requirement()) }
    }

    /// The lowest PTX version at which `sm` has it, if it ever does.
    pub fn min_ptx(&self, sm: Sm) -> Option<Ptx> {
        (self.first_ptx)(sm, sm.min_ptx())
    }

    /// The lowest PTX version at which `sm` has it, or why it does not at `ptx`.
    pub fn check(&self, sm: Sm, ptx: Option<Ptx>) -> Result<Ptx, String> {
        let asked = ptx.map(|ptx| (ptx, (self.first_ptx)(sm, ptx.max(sm.min_ptx()))));
        Shortfall::judge(self.min_ptx(sm), asked).map_err(|shortfall| {
            Refusal { sm, name: &self.name, needs: &self.needs, shortfall }.to_string()
        })
    }

    /// Why a no would not be sure on `sm`, if it would not.
    pub fn doubt(&self, sm: Sm, ptx: Option<Ptx>) -> Option<String> {
        (self.doubt)(sm, ptx)
    }
}

/// The lowest PTX version at which `sm` has all of `items`.
pub fn min_ptx_for_all<'a>(
    sm: Sm,
    items: impl IntoIterator<Item = &'a Item> + Clone,
) -> Option<Ptx> {
    first_of_all(items, sm.min_ptx(), |item, from| (item.first_ptx)(sm, from))
}

/// Each alternative as its `sm` and `ptx`, and perhaps what it must be `before`.
pub fn any_of(requirement: Requirement) -> Value {
    let alternatives = requirement.alternatives().map(|alternative| {
        let mut json = json!({ "sm": Sm::at(requirement.tables(), 0).name(), "ptx": null });
        let mut before = Vec::new();
        for condition in alternative.conditions() {
            match Clause::of(condition) {
                Clause::Target(sm) => json["sm"] = sm.name().into(),
                Clause::Ptx(ptx) => json["ptx"] = ptx.name().into(),
                Clause::BeforeTarget(sm) => before.push(sm.name()),
                Clause::BeforePtx(ptx) => json["before_ptx"] = ptx.name().into(),
            }
        }
        if !before.is_empty() {
            json["before_sm"] = before.into();
        }
        json
    });
    alternatives.collect()
}
