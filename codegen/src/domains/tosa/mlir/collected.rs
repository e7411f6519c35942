//! The types on which MLIR matches an operator, where they are not its signature.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::domains::tosa::operator::{Element, Operator};
use crate::load::Diagnostics;
use crate::load::yaml::Text;
use crate::table::Symbols;
use crate::table::requirement::Requirement;

/// Where one type of a row comes from.
enum Source {
    /// This position of the signature.
    Slot(usize),
    /// The one type that the argument has.
    Fixed(usize),
    /// The type of the scales, if the list has some.
    Scale,
}

/// The spec's `mlirCollects`, by operator.
pub(in crate::domains::tosa) struct Collected(BTreeMap<usize, Collection>);

struct Collection {
    arguments: Vec<Text>,
    sources: Vec<Source>,
}

impl Collected {
    /// An operator that this revision of the specification lacks is passed over.
    pub fn check(
        written: impl IntoIterator<Item = (Text, Vec<Text>)>,
        ops: &Symbols,
        operators: &[Operator],
        errors: &mut Diagnostics,
    ) -> Self {
        let mut collected = BTreeMap::new();
        for (op, arguments) in written {
            if let Some(at) = ops.find(&op) {
                let each = arguments.iter().flat_map(|name| sources(&operators[at], name, errors));
                let sources = each.collect();
                collected.insert(at, Collection { arguments, sources });
            }
        }
        Self(collected)
    }

    /// Such as `[input1, output]`, if the spec has an entry for the operator numbered `op`.
    pub fn arguments(&self, op: usize) -> Option<String> {
        Some(format!("[{}]", self.0.get(&op)?.arguments.iter().format(", ")))
    }

    /// The rows of the operator numbered `op`: the types that MLIR sees, and what they need.
    pub fn rows<'a>(
        &self,
        op: usize,
        operator: &'a Operator,
    ) -> Vec<(Vec<usize>, &'a Requirement)> {
        let signatures = operator.signatures.iter();
        let Some(Collection { sources, .. }) = self.0.get(&op) else {
            return signatures.map(|each| (each.types.clone(), &each.requirement)).collect();
        };
        let has_scales = sources.iter().any(|source| matches!(source, Source::Scale));
        let mut rows = Vec::new();
        for signature in signatures.filter(|_| !sources.is_empty()) {
            let types = |scale| {
                let each = sources.iter().filter_map(|source| match *source {
                    Source::Slot(slot) => Some(signature.types[slot]),
                    Source::Fixed(fixed) => Some(fixed),
                    Source::Scale => scale,
                });
                each.collect()
            };
            if has_scales && !signature.forms.is_empty() {
                rows.extend(signature.forms.iter().map(|(form, needs)| (types(form.scale), needs)));
            } else {
                rows.push((types(None), &signature.requirement));
            }
        }
        rows
    }
}

fn sources(operator: &Operator, name: &Text, errors: &mut Diagnostics) -> Vec<Source> {
    let Some(argument) = operator.arguments.iter().find(|each| each.name == name.value) else {
        let known = operator.arguments.iter().map(|each| (&*each.name, &*each.name));
        errors.unknown(name.span, "argument", name, known);
        return Vec::new();
    };
    let element = match &argument.element {
        Element::Slot(slot) => Source::Slot(*slot),
        Element::OneOf(types) if types.len() == 1 => Source::Fixed(types[0]),
        _ => {
            errors.error(name.span, "a signature does not decide this argument's type");
            return Vec::new();
        }
    };
    [element].into_iter().chain(argument.has_scale.then_some(Source::Scale)).collect()
}
