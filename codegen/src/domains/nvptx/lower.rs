//! From the checked spec to the tables.

use std::num::NonZeroU32;

use accelspec_core::nvptx::{
    Attribute, AttributeGroup, Bound, ChipLimit, Clause, Cuda, Feature, Index, LegacyKey, Limit,
    Llvm, MlirName, Mma, MmaIndex, Op, Prerequisite, Ptx, Sm, Suffix, Version,
};
use itertools::Itertools;

use super::Nvptx;
use super::attributes::Attributes;
use super::catalog::Catalog;
use super::gated::Gated;
use super::hardware::{Hardware, Releases};
use super::schema::{LimitKind, ptx_feature};
use crate::table::requirement::Condition;
use crate::table::{Builder, children, owners};

impl Catalog {
    pub fn lower(&self, hardware: &Hardware, tables: &mut Builder) {
        tables.phrase_conditions(|condition| self.phrase(condition));
        let all = || 0..self.sms.len();
        let names = || self.targets.iter().map(|target| target.identity.name);
        let chips = &hardware.chips;
        let compute_name = |sm: usize| {
            self.sms.name(chips[sm].compute_as.unwrap_or(sm)).replacen("sm", "compute", 1)
        };
        tables
            .named(&Sm::TABLE, &self.sms)
            .set("major", names().map(|name| name.major))
            .set("minor", names().map(|name| name.minor))
            .set("suffix", names().map(|name| name.suffix as usize))
            .set("base", self.targets.iter().map(|target| target.base))
            .set("family", self.targets.iter().map(|target| target.identity.family))
            .set("min_ptx", self.targets.iter().map(|target| target.ptx))
            .set("compute_name", all().map(compute_name))
            .set("renamed_to", chips.iter().map(|chip| chip.renamed_to))
            .set(
                "renamed_from",
                all().map(|sm| chips.iter().position(|chip| chip.renamed_to == Some(sm))),
            )
            .set("is_isolated", chips.iter().map(|chip| chip.is_isolated))
            .set("conditions", all().map(|sm| self.conditions_of_target(sm).collect_vec()));
        let versions = || self.ptx.names().flat_map(Version::parse);
        tables
            .named(&Ptx::TABLE, &self.ptx)
            .set("major", versions().map(|version| version.major))
            .set("minor", versions().map(|version| version.minor))
            .set("llvm_feature", self.ptx.names().map(ptx_feature))
            .set(
                "conditions",
                (0..self.ptx.len()).map(|ptx| self.conditions_of_ptx(ptx).collect_vec()),
            );
    }

    fn phrase(&self, condition: Condition) -> (Option<&'static str>, String) {
        let negated = self.world.negated(condition);
        let plain = negated.unwrap_or(condition);
        let before = negated.and(Some("before"));
        if let Some(version) = plain.checked_sub(self.sms.len()) {
            return (before.or(Some("with")), format!("PTX {}", self.ptx.name(version)));
        }
        let range = match self.targets[plain].identity.name.suffix {
            Suffix::Base if before.is_none() => " and up",
            Suffix::Family if before.is_none() => " and up in its family",
            _ => "",
        };
        (before, format!("{}{range}", self.sms.name(plain)))
    }
}

impl Hardware {
    pub fn lower(&self, catalog: &Catalog, tables: &mut Builder) {
        for (table, releases) in [(&Cuda::TABLE, &self.cuda), (&Llvm::TABLE, &self.llvm)] {
            let rows = || releases.rows.iter();
            tables
                .named(table, &releases.names)
                .set("oldest_ptx", rows().map(|release| release.oldest_ptx))
                .set("newest_ptx", rows().map(|release| release.newest_ptx))
                .set("targets", rows().map(|release| &release.targets))
                .set(
                    "conditions",
                    rows()
                        .map(|release| catalog.conditions_of_ptx(release.newest_ptx).collect_vec()),
                );
        }
        tables
            .named(&Limit::TABLE, &self.limit_names)
            .set("about", self.limits.iter().map(|limit| &limit.about))
            .set("kind", self.limits.iter().map(|limit| limit.kind as usize));

        let mut amounts = Vec::new();
        for (sm, chip) in
            self.chips.iter().enumerate().filter(|&(sm, _)| catalog.targets[sm].base == sm)
        {
            let known = chip.limits.iter().enumerate();
            amounts.extend(known.filter_map(|(limit, &amount)| Some((sm, limit, amount?.get()))));
        }
        let of_kind = |kind| {
            amounts
                .iter()
                .map(move |&(_, limit, amount)| (self.limits[limit].kind == kind).then_some(amount))
        };
        tables
            .keyed(&ChipLimit::TABLE, amounts.len())
            .set("chip", amounts.iter().map(|(chip, ..)| chip))
            .set("limit", amounts.iter().map(|(_, limit, _)| limit))
            .set("most", of_kind(LimitKind::Most))
            .set("least", of_kind(LimitKind::Least))
            .set("exact", of_kind(LimitKind::Exact));
    }
}

impl Gated {
    pub fn lower(&self, tables: &mut Builder) {
        tables
            .named(&Feature::TABLE, &self.feature_names)
            .set("about", self.features.iter().map(|(feature, _)| &feature.about))
            .set("probe", self.features.iter().map(|(feature, _)| &feature.probe))
            .set("requirement", self.features.iter().map(|(_, requirement)| requirement));
        tables
            .named(&Op::TABLE, &self.op_names)
            .set("ptxas_requirement", self.ops.iter().map(|op| &op.requirement))
            .set("forms", self.ops.iter().map(|op| &op.forms))
            .set("mlir_requirement", self.ops.iter().map(|op| &op.in_mlir))
            .set("correction", self.ops.iter().map(|op| &op.correction));
    }
}

impl Attributes {
    pub fn lower(&self, tables: &mut Builder) {
        let rows = || self.rows.iter();
        let written = || rows().map(|row| &row.written);
        tables.named(&AttributeGroup::TABLE, &self.groups);
        tables
            .named(&Attribute::TABLE, &self.names)
            .set("about", written().map(|one| &one.about))
            .set(
                "places",
                rows().map(|row| row.places.iter().map(|&place| place as usize).collect_vec()),
            )
            .set("syntax", written().map(|one| one.value as usize))
            .set("zero", written().map(|one| one.zero as usize))
            .set("directive", written().map(|one| &one.directive))
            .set("requirement", rows().map(|row| &row.requirement))
            .set("group", rows().map(|row| row.group))
            .set("mlir_name", written().map(|one| &one.mlir))
            .set("legacy_keys", written().map(|one| &one.legacy))
            .set("conflicts", rows().map(|row| &row.conflicts))
            .set("needs", children(rows().map(|row| row.needs.len())))
            .set("bounds", children(rows().map(|row| row.bounds.len())))
            .set("ignored_by", rows().map(|row| &row.ignored_by));
        let needs = || rows().flat_map(|row| &row.needs);
        tables
            .keyed(&Prerequisite::TABLE, needs().count())
            .set("attribute", owners(rows().map(|row| row.needs.len())))
            .set("any_of", needs());
        let bounds = || rows().flat_map(|row| &row.bounds);
        tables
            .keyed(&Bound::TABLE, bounds().count())
            .set("attribute", owners(rows().map(|row| row.bounds.len())))
            .set("position", rows().flat_map(|row| 1..=row.bounds.len()))
            .set("dimension", bounds().map(|bound| bound.dimension))
            .set("times", bounds().map(|bound| &bound.times))
            .set("rounded_to", bounds().map(|bound| bound.rounded_to))
            .set("at_least", bounds().map(|bound| bound.at_least?.number()))
            .set("at_least_limit", bounds().map(|bound| bound.at_least?.limit()))
            .set("at_most", bounds().map(|bound| bound.at_most?.number()))
            .set("at_most_limit", bounds().map(|bound| bound.at_most?.limit()))
            .set("portable", bounds().map(|bound| bound.portable));
        let (keys, meanings) = &self.legacy;
        tables
            .named(&LegacyKey::TABLE, keys)
            .set("attribute", meanings.iter().map(|(attribute, _)| attribute))
            .set("dimension", meanings.iter().map(|(_, dimension)| dimension));
        tables.named(&MlirName::TABLE, &self.in_mlir.0).set("attribute", &self.in_mlir.1);
    }
}

pub(super) fn index(Nvptx { catalog, hardware, .. }: &Nvptx, tables: &mut Builder) {
    let count = catalog.sms.len();
    let built = |releases: &Releases| {
        sets(releases.rows.len(), count, |release, sm| releases.rows[release].targets.contains(&sm))
    };
    let amounts = hardware.chips.iter().flat_map(|chip| &chip.limits);
    tables
        .keyed(&Index::TABLE, 1)
        .set("implied_targets", [sets(count, count, |sm, other| catalog.implies(sm, other))])
        .set("cuda_targets", [built(&hardware.cuda)])
        .set("llvm_targets", [built(&hardware.llvm)])
        .set("amounts", [amounts.map(|amount| amount.map_or(0, NonZeroU32::get)).collect_vec()]);
    let view = tables.view();
    let so_far = view.tables();
    let mut floors = Vec::new();
    for (feature, sm) in itertools::iproduct!(Feature::all(so_far), Sm::all(so_far)) {
        floors.push(sm.min_ptx_for(feature.requirement()).map_or(0, |ptx| ptx.index() + 1));
    }
    let having =
        sets(Feature::count(so_far), count, |feature, sm| floors[feature * count + sm] > 0);
    let forms_of = |sm: Sm<'_>| {
        sets(1, Mma::count(so_far), |_, form| sm.meets(Mma::at(sm.tables(), form).requirement()))
    };
    let forms = Sm::all(so_far).map(forms_of).collect_vec();
    let has_end = |feature: Feature<'_>| {
        let mut conditions = feature.requirement().alternatives().flat_map(|one| one.conditions());
        conditions.any(|condition| matches!(Clause::of(condition), Clause::BeforePtx(_)))
    };
    let ends = Feature::all(so_far).map(has_end).collect_vec();
    tables.table(&Index::TABLE).set("feature_targets", [having]).set("feature_floors", [floors]);
    tables.keyed(&MmaIndex::TABLE, count).set("forms", forms);
    tables.table(&Feature::TABLE).set("has_end", ends);
}

/// The words of a set of targets for each of `rows`.
fn sets(rows: usize, targets: usize, has: impl Fn(usize, usize) -> bool) -> Vec<u64> {
    let width = targets.div_ceil(64);
    let mut words = vec![0; rows * width];
    for (row, sm) in itertools::iproduct!(0..rows, 0..targets) {
        words[row * width + sm / 64] |= u64::from(has(row, sm)) << (sm % 64);
    }
    words
}
