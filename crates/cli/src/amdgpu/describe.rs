//! The descriptions and listings of `accelspec amdgpu`.

use accelspec_codegen::render::json;
use accelspec_commands::Reply;
use accelspec_core::amdgpu::{Builtin, Feature, Intrinsic, Mma, Mode, Processor, Product, SCHEMA};
use accelspec_core::table::schema::Table;
use accelspec_core::{Requirement, Tables};
use itertools::Itertools;
use serde_json::{Value, json};

use super::Target;
use crate::show::{names, reader, rows, with_heading};

/// The keys that a description leaves to JSON, since other lines say the same.
const HIDDEN: [&str; 19] = [
    "name",
    "processor",
    "id",
    "conditions",
    "sets",
    "other_wave_size",
    "elf_mach",
    "generic_version",
    "sramecc",
    "xnack",
    "has_fp64",
    "has_fmaf",
    "has_fast_fma",
    "has_fast_fmaf",
    "has_ldexpf",
    "has_full_rate_denormals",
    "has_wgp_mode",
    "is_provisional",
    "is_measured",
];

/// Every row of `table`, with all its columns.
fn all_rows(tables: Tables<'_>, table: &Table) -> Vec<Value> {
    let table = reader(&SCHEMA, tables, table);
    match json::rows(table) {
        Value::Array(rows) => rows,
        _ => unreachable!("rows are a list"),
    }
}

fn selectable(processor: Processor<'_>) -> Vec<String> {
    names(Mode::ALL.iter().filter(|&&mode| processor.can_select(mode)))
}

/// Each processor's columns, and what follows from them.
fn summaries(tables: Tables<'_>) -> Vec<Value> {
    let mut summaries = all_rows(tables, &Processor::TABLE);
    for (processor, json) in Processor::all(tables).zip(&mut summaries) {
        json["processor"] = processor.name().into();
        json["selectable"] = selectable(processor).into();
        json["covers"] = names(processor.members()).into();
        json["known_to_clang"] = processor.source().is_none().into();
    }
    summaries
}

/// The builtin or the intrinsic with this whole name, if there is one.
pub(super) fn call(tables: Tables<'_>, name: &str) -> Option<Reply> {
    let mut candidates =
        [Builtin::TABLE, Intrinsic::TABLE].into_iter().map(|it| reader(&SCHEMA, tables, &it));
    let (table, row) = candidates.find_map(|table| Some((table, table.find(name)?)))?;
    let lines = table.fact_columns().flat_map(|column| {
        column
            .values(row)
            .map(move |value| [column.schema.name.replace('_', " "), value.to_string()])
    });
    let forms = Intrinsic::find(tables, name).into_iter().flat_map(Intrinsic::forms);
    let forms = forms.map(|form| [format!(".{}", form.suffix()), form.requirement().to_string()]);
    Some(Reply::done().title(name).table(lines.chain(forms)).json(json::row(table, row)))
}

/// `product` is the one by whose name the target was given.
pub(super) fn target(target: Target, product: Option<Product<'_>>) -> Reply {
    let processor = target.processor;
    let tables = processor.tables();
    let floats = [
        ("fp64", processor.has_fp64()),
        ("fmaf", processor.has_fmaf()),
        ("fast-fma", processor.has_fast_fma()),
        ("fast-fmaf", processor.has_fast_fmaf()),
        ("ldexpf", processor.has_ldexpf()),
        ("full-rate-denormals", processor.has_full_rate_denormals()),
    ];
    let flags = target.id().map_or(processor.elf_mach().into(), |id| id.elf_flags());
    let chip_version = processor.version().filter(|_| !processor.is_generic());
    let mut json = summaries(tables).swap_remove(processor.index());
    json["id"] = json!(target.id().map(|id| id.to_string()));
    json["driver_number"] = json!(chip_version.map(|version| version.driver_number()));
    json["wave_size"] = json!(processor.wave_size().map(|_| target.wave_size()));
    json["features"] =
        names(target.features().iter().map(|index| Feature::at(tables, index))).into();
    json["fp8_formats"] =
        names(processor.fp8_encoding().iter().flat_map(|it| [it.fp8(), it.bf8()])).into();
    json["products"] = names(Product::all(tables).filter(|it| it.processor() == processor)).into();
    json["product"] = json!(product.map(Product::name));
    json["product_source"] = json!(product.map(Product::source));
    json["elf_flags"] = flags.into();
    json["cu_mode"] = target.is_cu_mode().into();
    json["floating_point"] = floats.iter().filter(|(_, has)| *has).map(|(name, _)| *name).collect();
    json["data_layout"] = processor.arch().data_layout().into();
    let mut shown = json.clone();
    shown["elf_flags"] = format!("{flags:#x}").into();
    let title = target.id().map_or(processor.to_string(), |id| id.to_string());
    Reply::done().title(title).table(rows(&shown, &HIDDEN)).json(json)
}

pub(super) fn processors(tables: Tables<'_>) -> Reply {
    let heading =
        ["processor", "architecture", "isa", "waves", "selectable", "matrix", "generic", "notes"];
    let rows = Processor::all(tables).map(|processor| {
        let unknown = processor.source().map(|_| "unknown to clang");
        [
            processor.to_string(),
            processor.architecture().iter().join(""),
            processor.isa_version().iter().join(""),
            processor.wave_sizes().iter().join(","),
            selectable(processor).join(","),
            processor.matrix_unit().to_string(),
            processor.generic().iter().join(""),
            processor.aliases().iter().chain(unknown).join(", "),
        ]
    });
    Reply::done()
        .table(with_heading(heading, rows))
        .json(json!({ "processors": summaries(tables) }))
}

pub(super) fn products(tables: Tables<'_>) -> Reply {
    let rows = Product::all(tables).map(|product| {
        let processor = product.processor();
        [
            product.to_string(),
            processor.to_string(),
            processor.architecture().iter().join(""),
            product.source().to_owned(),
        ]
    });
    let reply =
        Reply::done().table(with_heading(["product", "processor", "architecture", "source"], rows));
    reply.json(json!({ "products": all_rows(tables, &Product::TABLE) }))
}

/// The rows that `target` has, or all without one, each with its columns.
fn offered<Row: Copy>(
    all: impl Iterator<Item = Row>,
    columns: Vec<Value>,
    requirement: fn(Row) -> Requirement<'static>,
    target: Option<Target>,
) -> (Vec<Row>, Vec<Value>) {
    all.zip(columns).filter(|&(row, _)| target.is_none_or(|it| it.meets(requirement(row)))).unzip()
}

/// Ends a listing, which may lack rows for a target that was not measured.
fn listing(reply: Reply, key: &str, rows: Vec<Value>, target: Option<Target>) -> Reply {
    let is_open = |target: Target| {
        let processor = target.processor;
        let has_any_measure = Processor::all(processor.tables()).any(Processor::is_measured);
        target.is_altered()
            || processor.is_provisional()
            || (has_any_measure && !processor.is_measured())
    };
    let is_complete = !target.is_some_and(is_open);
    let caveat = (!is_complete).then_some("the tables cannot tell which others this target has");
    reply.lines(caveat).json(json!({ key: rows, "complete": is_complete }))
}

/// What a listing says that a row needs.
fn needs(requirement: Requirement<'_>, unmeasured: Option<&str>) -> String {
    unmeasured.map_or_else(|| requirement.to_string(), |error| format!("unknown: {error}"))
}

pub(super) fn builtins(tables: Tables<'static>, target: Option<Target>) -> Reply {
    let columns = all_rows(tables, &Builtin::TABLE);
    let (shown, mut json) = offered(Builtin::all(tables), columns, Builtin::requirement, target);
    for row in &mut json {
        row["any_of"] = row["feature_requirement"]["any_of"].clone();
    }
    let rows = shown.iter().map(|it| [it.to_string(), needs(it.requirement(), it.unmeasured())]);
    listing(Reply::done().table(rows), "builtins", json, target)
}

pub(super) fn intrinsics(tables: Tables<'static>, target: Option<Target>) -> Reply {
    let columns = all_rows(tables, &Intrinsic::TABLE);
    let (shown, json) = offered(Intrinsic::all(tables), columns, Intrinsic::requirement, target);
    let rows = shown.iter().map(|it| [it.to_string(), needs(it.requirement(), it.unmeasured())]);
    listing(Reply::done().table(rows), "intrinsics", json, target)
}

pub(super) fn matrix(tables: Tables<'static>, target: Option<Target>) -> Reply {
    let columns = all_rows(tables, &Mma::TABLE);
    let (shown, mut json) = offered(Mma::all(tables), columns, Mma::requirement, target);
    for (form, row) in shown.iter().zip(&mut json) {
        row["name"] = form.mnemonic().into();
        row["shape"] = json!([form.m(), form.n(), form.k()]);
        row["inputs"] = names([form.a(), form.b()]).into();
        row["sparse"] = form.is_sparse().into();
        row["any_of"] = row["requirement"]["any_of"].clone();
    }
    let heading =
        ["instruction", "shape", "blocks", "A, B, C", "wave", "registers", "builtin", "needs"];
    let rows = shown.iter().map(|form| {
        [
            form.to_string(),
            format!("{}x{}x{}", form.m(), form.n(), form.k()),
            form.blocks().to_string(),
            [form.a(), form.b(), form.accumulator()].iter().join(", "),
            form.wave_size().to_string(),
            form.registers().iter().join(", "),
            form.builtin().name().trim_start_matches("__builtin_amdgcn_").to_owned(),
            form.requirement().to_string(),
        ]
    });
    listing(Reply::done().table(with_heading(heading, rows)), "matrix", json, target)
}
