//! `accelspec tosa describe`, `ops` and `targets`.

use accelspec_codegen::render::json;
use accelspec_commands::Reply;
use accelspec_core::tosa::SCHEMA;
use accelspec_model::rows::{
    Argument, EnumValue, Extension, Level, Limit, Op, Profile, Restriction, Rule, Signature,
    Tables, Target, Version,
};
use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use super::any_of;
use crate::show::{names, reader, rows, with_heading};

fn allowed(op: Op, target: Option<Target>) -> impl Iterator<Item = Signature> {
    op.signatures().iter().filter(move |&signature| target.is_none_or(|t| t.allows(signature)))
}

pub fn operators(tables: Tables, target: Option<Target>) -> Reply {
    let ops = Op::all(tables).filter(|&op| allowed(op, target).next().is_some());
    let rows = ops.clone().map(|op| {
        [op.to_string(), op.group().to_string(), allowed(op, target).count().to_string()]
    });
    let json = json!({ "ops": Value::from_iter(ops.map(|op| operator_json(op, target))) });
    Reply::done().table(with_heading(["operator", "group", "signatures"], rows)).json(json)
}

fn operator_json(op: Op, target: Option<Target>) -> Value {
    let signatures = allowed(op, target).map(|signature| {
        json!({ "types": names(signature.types()), "any_of": any_of(signature.requirement()) })
    });
    json!({ "op": op.name(), "group": op.group().name(), "signatures": Value::from_iter(signatures) })
}

pub fn operator(op: Op, target: Option<Target>) -> Reply {
    let row = json::row(reader(&SCHEMA, op.tables(), &Op::TABLE), op.index());
    let shown_below = ["name", "aliases", "group", "argument_names", "positional", "mandatory"];
    let arguments = op.arguments().iter().map(|argument| {
        [argument.role().to_string(), argument.name().to_owned(), about(argument, target)]
    });
    let mut reply = Reply::done().title(format_args!("{op} ({})", op.group()));
    reply = reply.table(rows(&row, &shown_below)).table(arguments);
    if !op.level_rules().is_empty() {
        let rules = op.level_rules().iter().map(|rule| [rule.to_string()]);
        reply = reply.title("level rules").table(rules);
    }
    let applies = |rule: &Rule| {
        let lacks = |(target, one): (Target, Restriction)| target.has(one.condition());
        !target.zip(rule.restriction()).is_some_and(lacks)
    };
    let rules = op.rules().iter().filter(applies).collect_vec();
    for (restriction, rules) in &rules.iter().chunk_by(|rule| rule.restriction()) {
        let title = restriction.map_or("rules".to_owned(), |one| format!("rules of {one}"));
        reply =
            reply.title(title).table(rules.map(|rule| [rule.name().to_owned(), rule.to_string()]));
    }
    let listed = names(op.signature_arguments().map(Argument::name));
    let signatures = allowed(op, target).map(|signature| {
        let forms = signature.forms().map(|form| format!("with {form}")).join(", or ");
        [signature.types().iter().join(","), signature.requirement().to_string(), forms]
    });
    reply = reply.title(format_args!("signatures ({})", listed.join(","))).table(signatures);

    let mut json = operator_json(op, target);
    for (column, cell) in row.as_object().into_iter().flatten() {
        json[column] = cell.clone();
    }
    json["arguments"] = op.arguments().iter().map(|each| argument_json(each, target)).collect();
    json["level_rules"] = names(op.level_rules()).into();
    let all_rules = reader(&SCHEMA, op.tables(), &Rule::TABLE);
    json["rules"] = rules.iter().map(|rule| json::row(all_rules, rule.index())).collect();
    json["signature_arguments"] = listed.into();
    reply.json(json)
}

fn argument_json(argument: Argument, target: Option<Target>) -> Value {
    let mut json =
        json::row(reader(&SCHEMA, argument.tables(), &Argument::TABLE), argument.index());
    json["about"] = about(argument, target).into();
    if let Some(enumeration) = argument.enumeration() {
        let value = |value: EnumValue| {
            let any_of = any_of(value.requirement());
            json!({ "name": value.short_name(), "number": value.number(), "any_of": any_of })
        };
        json["values"] = enumeration.values().iter().map(value).collect();
    }
    json
}

fn about(argument: Argument, target: Option<Target>) -> String {
    let level = target.map_or(Level::default_of(argument.tables()), |target| target.level());
    let kind = argument.kind();
    let mut parts = vec![match (argument.enumeration(), argument.type_rule()) {
        (Some(of), _) => of.values().iter().map(|value| enum_value(value, target)).join(" | "),
        (_, Some(rule)) => format!("{kind} of {}", rule.types().iter().join(" or ")),
        _ => kind.to_string(),
    }];
    if !argument.shape().is_empty() {
        parts.push(format!("[{}]", argument.shape().iter().join(", ")));
    }
    parts.extend(argument.ranks(level).map(|ranks| match ranks.into_inner() {
        (min, max) if min == max => format!("rank {min}"),
        (min, max) => format!("rank {min} to {max}"),
    }));
    parts.extend(argument.is_optional().then(|| "optional".to_owned()));
    parts.extend(argument.since().map(|since| format!("from {since}")));
    parts.extend(match (argument.constant(), target) {
        (Some(_), Some(target)) => target.needs_constant(argument).then(|| "constant".to_owned()),
        (Some(constant), None) => {
            let unless = constant.unless().map(|unless| format!(" unless {unless}"));
            Some(format!("constant on {}{}", constant.when(), unless.unwrap_or_default()))
        }
        (None, _) => None,
    });
    parts.join(", ")
}

/// The value's name, with what it needs or, on a target, what is missing for it.
fn enum_value(value: EnumValue, target: Option<Target>) -> String {
    let requirement = value.requirement();
    let is_free = |way: accelspec_core::Alternative<'_>| way.conditions().all(|c| c.is_given());
    let needs = match target {
        Some(target) => target.missing(requirement).join(", or "),
        None if requirement.alternatives().any(is_free) => String::new(),
        None => requirement.to_string(),
    };
    let name = value.short_name();
    if needs.is_empty() { name.to_owned() } else { format!("{name} (needs {needs})") }
}

pub fn targets(tables: Tables) -> Reply {
    let state = |is_experimental| if is_experimental { "experimental" } else { "" }.to_owned();
    let versions = Version::all(tables).map(|version| {
        let draft = if version.is_draft() { "draft" } else { "" };
        [version.name(), draft, version.revision().unwrap_or_default()].map(String::from)
    });
    let profiles =
        Profile::all(tables).map(|each| [each.to_string(), state(each.is_experimental())]);
    let extensions = Extension::all(tables).map(|each| {
        let needs = format!("needs {}", each.profiles().iter().join(" or "));
        [each.to_string(), needs, format!("from {}", each.since()), state(each.is_experimental())]
    });
    let restrictions = Restriction::all(tables)
        .map(|each| [each.name(), each.about().unwrap_or_default()].map(String::from));
    let bounds = iproduct!(Level::all(tables), Limit::all(tables)).map(|(level, limit)| {
        [level.to_string(), limit.to_string(), level.limit(limit).to_string()]
    });
    let mut reply = Reply::done().title("versions").table(versions);
    reply = reply.title("profiles").table(profiles).title("extensions").table(extensions);
    if restrictions.len() > 0 {
        reply = reply.title("restrictions").table(restrictions);
    }
    reply.title("levels").table(bounds).json(targets_json(tables))
}

fn targets_json(tables: Tables) -> Value {
    let mut json = json!({
        "versions": json::rows(reader(&SCHEMA, tables, &Version::TABLE)),
        "profiles": names(Profile::all(tables)),
        "extensions": json::rows(reader(&SCHEMA, tables, &Extension::TABLE)),
        "restrictions": json::rows(reader(&SCHEMA, tables, &Restriction::TABLE)),
        "levels": json::rows(reader(&SCHEMA, tables, &Level::TABLE)),
    });
    for version in Version::all(tables) {
        json["versions"][version.index()]["draft"] = version.is_draft().into();
    }
    for extension in Extension::all(tables) {
        json["extensions"][extension.index()]["experimental"] = extension.is_experimental().into();
    }
    for level in Level::all(tables) {
        let limits = Limit::all(tables).map(|limit| (limit.name(), level.limit(limit)));
        json["levels"][level.index()]["limits"] = Value::from_iter(limits);
    }
    json
}
