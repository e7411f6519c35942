//! Operators, their arguments, and the rules on those.

use accelspec_core::tosa::{
    Argument as ArgumentRow, Constant, Group, Kind, Op, RankRule, Role, TypeRule,
};
use itertools::{Itertools, iproduct};

use crate::domains::tosa::Tosa;
use crate::domains::tosa::catalog::Catalog;
use crate::domains::tosa::operator::{Argument, Element};
use crate::table::{Builder, children};

pub(super) fn lower(tosa: &Tosa, tables: &mut Builder) {
    let operators = &tosa.operators;
    let names = |is_listed: fn(&Argument) -> bool| {
        let each =
            operators.iter().map(move |op| op.arguments.iter().filter(move |a| is_listed(a)));
        each.map(|arguments| arguments.map(|argument| &argument.name).collect_vec())
    };
    tables.named(&Group::TABLE, &tosa.groups);
    tables
        .named(&Op::TABLE, &tosa.ops)
        .set("group", operators.iter().map(|op| op.group))
        .set("mlir_collects", (0..operators.len()).map(|op| tosa.in_mlir.arguments(op)))
        .set("argument_names", names(|_| true))
        .set("positional", names(is_positional))
        .set("mandatory", names(|argument| !argument.optional))
        .set("arguments", children(operators.iter().map(|op| op.arguments.len())))
        .set("signatures", children(operators.iter().map(|op| op.signatures.len())))
        .set("arity", operators.iter().map(|op| op.slots.len()));

    let all = operators.iter().flat_map(|op| &op.arguments).collect_vec();
    let places = operators.iter().enumerate();
    let places = places.flat_map(|(op, each)| (0..each.arguments.len()).map(move |at| (op, at)));
    let slot = |argument: &&Argument| match argument.element {
        Element::Slot(slot) => Some(slot),
        _ => None,
    };
    tables
        .keyed(&ArgumentRow::TABLE, all.len())
        .set("op", places.clone().map(|(op, _)| op))
        .set("name", all.iter().map(|each| &each.name))
        .set("position", places.map(|(_, position)| position))
        .set("role", all.iter().map(|each| each.role as usize))
        .set("kind", all.iter().map(|each| Kind::from(each.kind) as usize))
        .set("enumeration", all.iter().map(|each| each.enumeration))
        .set("slot", all.iter().map(slot))
        .set("is_in_signature", all.iter().map(|each| each.in_signature))
        .set("shape", all.iter().map(|each| &each.shape))
        .set("elements", all.iter().map(|each| &each.elements))
        .set("is_optional", all.iter().map(|each| each.optional))
        .set("since", all.iter().map(|each| each.since))
        .set("has_scale", all.iter().map(|each| each.has_scale));
    type_rules(&all, tables);
    rank_rules(&all, &tosa.catalog, tables);
    constants(&all, &tosa.catalog, tables);
}

fn is_positional(argument: &Argument) -> bool {
    argument.role != Role::Attribute
        || argument.in_signature
        || Kind::from(argument.kind) == Kind::Graph
}

/// The arguments that have `rule`, each with its own, and for all arguments the rows of theirs.
fn having<'a, T>(
    all: &[&'a Argument],
    rows_each: usize,
    rule: impl Fn(&'a Argument) -> Option<T>,
) -> (Vec<(usize, T)>, Vec<Vec<usize>>) {
    let rules = all.iter().map(|argument| rule(argument)).collect_vec();
    let rows = children(rules.iter().map(|rule| rows_each * usize::from(rule.is_some())));
    let numbered = rules.into_iter().enumerate().filter_map(|(at, rule)| Some((at, rule?)));
    (numbered.collect(), rows)
}

fn type_rules(all: &[&Argument], tables: &mut Builder) {
    let (rules, rows) = having(all, 1, |argument| match &argument.element {
        Element::OneOf(types) => Some(types),
        _ => None,
    });
    tables.table(&ArgumentRow::TABLE).set("type_rule", rows);
    tables
        .keyed(&TypeRule::TABLE, rules.len())
        .set("argument", rules.iter().map(|(argument, _)| argument))
        .set("types", rules.iter().map(|(_, types)| types));
}

fn rank_rules(all: &[&Argument], catalog: &Catalog, tables: &mut Builder) {
    let (ranks, rows) = having(all, catalog.levels.len(), |argument| argument.rank);
    let rules = iproduct!(ranks, 0..catalog.levels.len()).collect_vec();
    let highest = rules.iter().map(|&((_, rank), level)| match rank.limit {
        Some(limit) => catalog.bounds[level][limit].saturating_sub(rank.max.into()),
        None => rank.max.into(),
    });
    tables.table(&ArgumentRow::TABLE).set("rank_rules", rows);
    tables
        .keyed(&RankRule::TABLE, rules.len())
        .set("argument", rules.iter().map(|((argument, _), _)| argument))
        .set("level", rules.iter().map(|(_, level)| level))
        .set("lowest", rules.iter().map(|((_, rank), _)| rank.min))
        .set("highest", highest);
}

fn constants(all: &[&Argument], catalog: &Catalog, tables: &mut Builder) {
    let (rules, rows) = having(all, 1, |argument| argument.constant.as_ref());
    let dated = |requirement| catalog.dated(requirement);
    tables.table(&ArgumentRow::TABLE).set("constant", rows);
    tables
        .keyed(&Constant::TABLE, rules.len())
        .set("argument", rules.iter().map(|(argument, _)| argument))
        .set("when", rules.iter().map(|(_, (when, _))| dated(when)))
        .set("unless", rules.iter().map(|(_, (_, unless))| unless.as_ref().map(dated)));
}
