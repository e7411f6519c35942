//! The descriptions and listings of `accelspec nvptx`.

use accelspec_codegen::render::json;
use accelspec_commands::Reply;
use accelspec_core::Tables;
use accelspec_core::nvptx::{
    Attribute, Builtin, Callee, Cuda, Feature, Intrinsic, IntrinsicForm, Limit, Llvm, Mma, Op,
    Place, Product, SCHEMA, SmName,
};
use accelspec_core::table::schema::Table;
use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::item::{Item, any_of};
use super::{Requirement, Sm, Subject};
use crate::show::{names, reader, rows, with_heading};

/// Keys that the text of a description leaves to its JSON, since other keys say the same.
const ONLY_IN_JSON: &[&str] = &[
    "name",
    "aliases",
    "any_of",
    "requirement",
    "conditions",
    "major",
    "minor",
    "suffix",
    "base",
    "forms",
    "mlir_requirement",
    "llc_requirement",
    "ptxas_requirement",
    "places",
    "syntax",
    "mlir_name",
    "legacy_keys",
    "ignored_by",
    "selected",
    "clang_requirement",
    "back_end",
];

#[derive(clap::Subcommand)]
pub enum Listing {
    /// List the targets
    Targets(Within),
    /// List the products, with their chips
    Products(Within),
    /// List the features, with what each needs
    Features(Within),
    /// List the shapes and operand types of mma.sync, wmma and wgmma
    Mma(Within),
    /// List the operations of MLIR's NVVM dialect
    Ops(Within),
    /// List the NVVM attributes
    Attributes(Within),
    /// List LLVM's NVVM intrinsics
    Intrinsics(Within),
    /// List clang's NVPTX builtins
    Builtins(Within),
}

#[derive(clap::Args)]
pub struct Within {
    /// Show only what this target or product has or implies
    #[arg(long)]
    target: Option<String>,
}

pub fn describe(tables: Tables<'static>, name: &str) -> Result<Reply> {
    describe_row(tables, name).or_else(|unknown| {
        Item::named(tables, name).map(|item| instruction(tables, &item)).map_err(|_| unknown)
    })
}

/// An instruction is no row, but what all the rules that it falls under ask.
fn instruction(tables: Tables<'static>, item: &Item) -> Reply {
    let json = json!({
        "name": item.name,
        "needs": item.needs,
        "any_of": item.any_of,
        "targets": names(Sm::all(tables).filter(|&sm| item.min_ptx(sm).is_some())),
    });
    page((json, None))
}

fn describe_row(tables: Tables<'static>, name: &str) -> Result<Reply> {
    if let Some(found) = Feature::find(tables, name) {
        return Ok(page(feature(found)));
    }
    if let Some(found) = super::nvvm::callee(tables, name)? {
        let (mut json, _) = callee(found);
        json["needs"] = found.requirement().to_string().into();
        json["targets"] = names(Sm::all(tables).filter(|&sm| found.check(sm, None).is_ok())).into();
        return Ok(page((json, None)));
    }
    let lower = name.to_ascii_lowercase();
    let is_target = SmName::parse(name).is_ok()
        || ["sm", "compute"].iter().any(|start| lower.starts_with(start))
        || name.starts_with(|c: char| c.is_ascii_digit() || c == '(');
    let is_product = Product::matching(tables, name).next().is_some() || name.contains(' ');
    if is_target || is_product && Op::find(tables, name).is_none() {
        return Ok(match Subject::parse(tables, name)? {
            Subject::Target(sm) => page((target(sm), None)),
            Subject::Product(chip) => page((device(chip, name), None)),
        });
    }
    let bare = lower.strip_prefix("nvvm.").unwrap_or(&lower);
    Ok(page(match (Attribute::named(tables, &format!("nvvm.{bare}")), Op::named(tables, name)) {
        (Ok(found), _) => attribute(found),
        (_, Ok(found)) => op(found),
        _ if !name.contains('.') => feature(Feature::named(tables, name)?),
        (Err(error), _) if !bare.contains('.') => return Err(error.into()),
        (_, Err(error)) => return Err(error.into()),
    }))
}

/// A row as JSON, with its requirement if it has one.
type Described = (Value, Option<Requirement>);

/// Shows a row, with the targets that meet its requirement.
fn page((mut json, requirement): Described) -> Reply {
    if let Some(requirement) = requirement {
        json["needs"] = requirement.to_string().into();
        json["targets"] =
            names(Sm::all(requirement.tables()).filter(|sm| sm.meets(requirement))).into();
    }
    Reply::done().title(name(&json)).table(rows(&json, ONLY_IN_JSON)).json(json)
}

fn name(json: &Value) -> String {
    json["name"].as_str().unwrap_or_default().to_owned()
}

/// Every column of a row, and then the keys of `more`.
fn row(tables: Tables<'static>, table: &Table, index: usize, more: Value) -> Value {
    let table = reader(&SCHEMA, tables, table);
    let mut json = json::row(table, index);
    for (key, value) in more.as_object().into_iter().flatten() {
        json[key] = value.clone();
    }
    json
}

fn gated(table: &Table, index: usize, requirement: Requirement, mut more: Value) -> Described {
    more["any_of"] = any_of(requirement);
    (row(requirement.tables(), table, index, more), Some(requirement))
}

fn cuda_releases(sm: Sm) -> impl DoubleEndedIterator<Item = Cuda<'static>> {
    Cuda::all(sm.tables()).filter(move |release| release.supports(sm))
}

fn llvm_releases(sm: Sm) -> impl Iterator<Item = Llvm<'static>> {
    Llvm::all(sm.tables()).filter(move |release| release.supports(sm))
}

fn target(sm: Sm) -> Value {
    let tables = sm.tables();
    let flagged = llvm_releases(sm).find_map(|llvm| llvm.min_ptx(sm)).unwrap_or(sm.min_ptx());
    let limits = Limit::all(tables).map(|limit| (limit.name(), sm.limit(limit)));
    let more = json!({
        "compute_capability": format!("{}.{}", sm.major(), sm.minor()),
        "llvm_feature": flagged.llvm_feature(),
        "cuda": names(cuda_releases(sm)),
        "llvm": names(llvm_releases(sm)),
        "limits": Value::from_iter(limits),
        "implies": names(Sm::all(tables).filter(|&other| sm.implies(other))),
        "features": names(Feature::all(tables).filter(|&feature| sm.supports(feature))),
    });
    row(tables, &Sm::TABLE, sm.index(), more)
}

/// A chip that was asked for as the product `name`, with the features of all its targets.
fn device(chip: Sm, name: &str) -> Value {
    let tables = chip.tables();
    let products = Product::matching(tables, name);
    let mut json = target(chip);
    json["features"] = target(chip.fullest())["features"].take();
    json["targets"] = names(Sm::all(tables).filter(|sm| sm.base() == chip)).into();
    json["products"] = names(products.clone()).into();
    json["sources"] =
        names(products.filter_map(Product::source).unique().map(|one| one.about())).into();
    json
}

fn feature(feature: Feature<'static>) -> Described {
    let in_llc = feature.llc_requirement().filter(|&needs| needs != feature.requirement());
    let more = json!({ "needs_in_llc": in_llc.map(|needs| needs.to_string()) });
    gated(&Feature::TABLE, feature.index(), feature.requirement(), more)
}

fn op(op: Op<'static>) -> Described {
    let more = json!({
        "needs_in_mlir": op.mlir_requirement().map(|stated| stated.to_string()),
        "some_forms_need": names(op.forms()),
    });
    gated(&Op::TABLE, op.index(), op.requirement(), more)
}

fn attribute(attribute: Attribute<'static>) -> Described {
    let more = json!({
        "on": names(attribute.places().iter().map(Place::phrase)),
        "value": attribute.syntax().phrase(),
        "mlir": attribute.mlir_name(),
        "legacy": names(attribute.legacy_keys()),
        "goes_with": names(attribute.needs().iter().map(|one| one.any_of().iter().join(" or "))),
        "ignored_by_llvm": names(attribute.ignored_by()),
    });
    gated(&Attribute::TABLE, attribute.index(), attribute.requirement(), more)
}

fn callee(callee: Callee<'static>) -> Described {
    let words = |requirement: Option<Requirement>| requirement.map(|it| it.to_string());
    let (table, index, mut more) = match callee {
        Callee::Intrinsic(it) => {
            (&Intrinsic::TABLE, it.index(), json!({ "llc_selects_on": words(it.selected()) }))
        }
        Callee::Form(it) => (&IntrinsicForm::TABLE, it.index(), json!({ "name": it.to_string() })),
        Callee::Builtin(it) => {
            let more = json!({
                "needs_in_clang": it.clang_requirement().to_string(),
                "needs_in_llc_and_ptxas": words(it.back_end()),
            });
            (&Builtin::TABLE, it.index(), more)
        }
    };
    let by_need = callee.forms().into_group_map_by(|form| form.requirement());
    let by_need = by_need.into_iter().sorted().map(|(needs, forms)| {
        format!("{}: {needs}", forms.iter().map(|form| form.name()).join(", "))
    });
    more["forms_need"] = Some(by_need.collect_vec().join("\n")).filter(|it| !it.is_empty()).into();
    gated(table, index, callee.requirement(), more)
}

fn mma(form: Mma<'static>) -> Described {
    let more = json!({
        "shape": [form.m(), form.n(), form.k()],
        "inputs": names([form.a_type(), form.b_type()]),
        "sparse": form.is_sparse(),
    });
    gated(&Mma::TABLE, form.index(), form.requirement(), more)
}

pub fn list(tables: Tables<'static>, listing: Listing) -> Result<Reply> {
    let (key, within, all): (_, _, Vec<_>) = match listing {
        Listing::Targets(within) => return Ok(targets(tables, within.sm(tables)?)),
        Listing::Products(within) => return Ok(products(tables, within.sm(tables)?)),
        Listing::Features(within) => {
            ("features", within, Feature::all(tables).map(feature).collect())
        }
        Listing::Mma(within) => ("mma", within, Mma::all(tables).map(mma).collect()),
        Listing::Ops(within) => ("ops", within, Op::all(tables).map(op).collect()),
        Listing::Attributes(within) => {
            ("attributes", within, Attribute::all(tables).map(attribute).collect())
        }
        Listing::Intrinsics(within) => {
            let all = Intrinsic::all(tables).map(Callee::Intrinsic);
            return callees("intrinsics", all, within.sm(tables)?);
        }
        Listing::Builtins(within) => {
            return callees(
                "builtins",
                Builtin::all(tables).map(Callee::Builtin),
                within.sm(tables)?,
            );
        }
    };
    let within = within.sm(tables)?;
    let kept = all.into_iter().filter_map(|(json, requirement)| {
        let needs = match within {
            Some(sm) => format!("PTX {}", sm.min_ptx_for(requirement?)?),
            None => requirement?.to_string(),
        };
        Some(([name(&json), needs], json))
    });
    let (rows, json): (Vec<_>, Vec<_>) = kept.unzip();
    Ok(Reply::done().table(rows).json(json!({ key: json })))
}

fn callees(
    key: &str,
    all: impl Iterator<Item = Callee<'static>>,
    within: Option<Sm>,
) -> Result<Reply> {
    let (mut rows, mut json) = (Vec::new(), Vec::new());
    for one in all {
        let needs = match within.map(|sm| one.check(sm, None)) {
            None => one.requirement().to_string(),
            Some(Ok(ptx)) => format!("PTX {ptx}"),
            Some(Err(error)) if error.is_unknown() => return Err(error.into()),
            Some(Err(_)) => continue,
        };
        rows.push([one.to_string(), needs]);
        json.push(callee(one).0);
    }
    Ok(Reply::done().table(rows).json(json!({ key: json })))
}

impl Within {
    fn sm(&self, tables: Tables<'static>) -> Result<Option<Sm>> {
        self.target.as_deref().map(|name| Ok(Subject::parse(tables, name)?.fullest())).transpose()
    }
}

fn targets(tables: Tables<'static>, within: Option<Sm>) -> Reply {
    let all = Sm::all(tables).filter(|&sm| within.is_none_or(|other| other.implies(sm)));
    let rows = all.clone().map(|sm| {
        let ends = [cuda_releases(sm).next(), cuda_releases(sm).next_back()];
        let cuda = ends.iter().flatten().dedup().join(" to ");
        let llvm = llvm_releases(sm).join(", ");
        [sm.to_string(), sm.family().to_string(), sm.min_ptx().to_string(), cuda, llvm]
    });
    Reply::done()
        .table(with_heading(["target", "family", "PTX", "CUDA", "LLVM"], rows))
        .json(json!({ "targets": Value::from_iter(all.map(target)) }))
}

fn products(tables: Tables<'static>, within: Option<Sm>) -> Reply {
    let is_kept =
        |one: &Product<'_>| within.is_none_or(|sm| one.chips().contains_index(sm.base().index()));
    let all = Product::all(tables).filter(is_kept);
    let rows = all
        .clone()
        .map(|one| [one.to_string(), one.chips().iter().join(", "), one.source().iter().join("")]);
    let json = all.map(|one| row(tables, &Product::TABLE, one.index(), json!({})));
    Reply::done()
        .table(with_heading(["product", "chips", "source"], rows))
        .json(json!({ "products": Value::from_iter(json) }))
}
