//! What llc asks for the intrinsics by which features and operations are reached.

use accelspec_core::nvptx::{Feature, Op, OpLowering};
use itertools::Itertools;

use super::{Nvvm, both, schema};
use crate::domains::nvptx::gated::{Gated, Gates};
use crate::domains::nvptx::schema::File;
use crate::load::Diagnostics;
use crate::load::yaml::{Map, OneOrMany, Text};
use crate::table::fits_pattern;
use crate::table::requirement::Requirement;
use crate::table::{Builder, Symbols, section};

pub(in crate::domains::nvptx) struct Reach {
    /// For each feature, what it needs through llc.
    features: Vec<Option<Requirement>>,
    /// For each operation, what it needs of both ptxas and llc.
    ops: Vec<Requirement>,
    lowerings: Vec<Lowering>,
}

struct Lowering {
    op: usize,
    patterns: OneOrMany<Text>,
    intrinsics: Vec<usize>,
}

impl Reach {
    pub fn check(files: &mut [File], gated: &Gated, nvvm: &Nvvm, gates: &mut Gates<'_>) -> Self {
        let written: Map<_> = section(files, |file| &mut file.feature_intrinsics).collect();
        let mut features = Vec::new();
        for (at, patterns) in
            gated.feature_names.arrange(&written, &mut gates.context.errors).into_iter().enumerate()
        {
            features.push(patterns.map(|patterns| {
                let intrinsics =
                    matching(&nvvm.intrinsic_names, patterns, &mut gates.context.errors);
                nvvm.through(&intrinsics, (&gated.feature_names, at), &gated.features[at].1, gates)
            }));
        }

        let written: Map<_> = section(files, |file| &mut file.operation_intrinsics).collect();
        let mut ops = gated.ops.iter().map(|op| op.requirement.clone()).collect_vec();
        let mut lowerings = Vec::new();
        for (op, patterns) in
            gated.op_names.arrange(&written, &mut gates.context.errors).into_iter().enumerate()
        {
            let Some(patterns) = patterns.cloned() else { continue };
            let intrinsics = matching(&nvvm.intrinsic_names, &patterns, &mut gates.context.errors);
            ops[op] = nvvm.through(&intrinsics, (&gated.op_names, op), &ops[op], gates);
            lowerings.push(Lowering { op, patterns, intrinsics });
        }
        Self { features, ops, lowerings }
    }

    pub fn lower(&self, tables: &mut Builder) {
        tables.table(&Feature::TABLE).set("llc_requirement", &self.features);
        tables.table(&Op::TABLE).set("requirement", &self.ops);
        tables
            .keyed(&OpLowering::TABLE, self.lowerings.len())
            .set("op", self.lowerings.iter().map(|one| one.op))
            .set("patterns", self.lowerings.iter().map(|one| &one.patterns))
            .set("intrinsics", self.lowerings.iter().map(|one| &one.intrinsics));
    }
}

impl Nvvm {
    /// What it takes to meet `of_ptxas` by one of `intrinsics`. On a target that llc does not know,
    /// ptxas alone has a say.
    fn through(
        &self,
        intrinsics: &[usize],
        (names, at): (&Symbols, usize),
        of_ptxas: &Requirement,
        gates: &mut Gates<'_>,
    ) -> Requirement {
        let catalog = gates.catalog;
        let each = intrinsics
            .iter()
            .flat_map(|&intrinsic| self.intrinsics[intrinsic].requirement.any_of());
        let mut any_of = each.unique().cloned().collect_vec();
        let llc = self.compiler_names.find(schema::LLC).and_then(|llc| self.compilers.get(llc));
        if let Some(known) = llc.map(|llc| &llc.targets) {
            for sm in catalog.meeting(of_ptxas).filter(|sm| !known.contains(sm)) {
                let stronger = known.iter().filter(|&&other| catalog.implies(other, sm));
                let befores = stronger.filter_map(|&other| catalog.world.before(other));
                any_of.push([sm].into_iter().chain(befores).collect());
            }
        }
        let through = both(
            names.name(at),
            names.span(at),
            of_ptxas,
            &Requirement::unsimplified(any_of),
            gates,
        );
        // Where llc changes no answer, the plainer form stays.
        let is_same = (0..catalog.sms.len()).all(|sm| {
            catalog.versions_meeting(&through, sm).eq(catalog.versions_meeting(of_ptxas, sm))
        });
        if is_same { of_ptxas.clone() } else { through }
    }
}

/// The intrinsics that some pattern names, and none that starts with `!`.
fn matching(names: &Symbols, patterns: &[Text], errors: &mut Diagnostics) -> Vec<usize> {
    let mut found = Vec::new();
    let mut left_out = Vec::new();
    for pattern in patterns {
        let (list, text) = match pattern.strip_prefix('!') {
            Some(rest) => (&mut left_out, rest),
            None => (&mut found, pattern.as_str()),
        };
        let whole = format!("llvm.nvvm.{text}");
        let before = list.len();
        list.extend(names.names().positions(|name| fits_pattern(&whole, name)));
        if list.len() == before {
            errors.error(pattern.span, "this names no intrinsic");
        }
    }
    found.into_iter().filter(|intrinsic| !left_out.contains(intrinsic)).collect()
}
