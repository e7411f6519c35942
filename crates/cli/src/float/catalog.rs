//! The listings of targets, formats and runtimes, and the search for a symbol.

use accelspec_codegen::render::json;
use accelspec_commands::Reply;
use accelspec_core::Tables;
use accelspec_core::float::{Format, Runtime, SCHEMA, Step, Target, Version};
use accelspec_core::text::{Excerpt, nearest};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde_json::{Value, json};

use super::steps::{self, by_width};
use crate::show::{self, names, reader, with_heading};

pub fn targets(tables: Tables<'_>) -> Reply {
    let rows = Target::all(tables).map(|target| {
        let description = target.description().unwrap_or_default().to_owned();
        [target.to_string(), formats_of(target).join(","), description]
    });
    Reply::done()
        .table(with_heading(["target", "formats", "description"], rows))
        .json(json!({ "targets": Value::from_iter(Target::all(tables).map(target_json)) }))
}

pub fn describe(target: Target<'_>) -> Reply {
    let mut json = target_json(target);
    let reply = title(target.name(), target.description(), &json, &["plan"]);
    json["steps"] = steps::to_json(target.plan().steps());
    reply.table(steps::table(target.plan().steps())).json(json)
}

fn formats_of(target: Target<'_>) -> Vec<String> {
    names(target.formats().iter().sorted_by_key(by_width))
}

fn target_json(target: Target<'_>) -> Value {
    let mut json = json::row(reader(&SCHEMA, target.tables(), &Target::TABLE), target.index());
    json["formats"] = formats_of(target).into();
    json
}

pub fn formats(tables: Tables<'_>) -> Reply {
    let formats = Format::all(tables).sorted_by_key(by_width);
    let rows = formats.clone().map(|format| {
        let layout = format.layout();
        let spellings = [format.ptx(), format.mlir(), format.pytorch(), format.triton()];
        [
            format.to_string(),
            layout.bits().to_string(),
            layout.exponent_bits.to_string(),
            layout.precision.to_string(),
            layout.bias.map(|bias| bias.to_string()).unwrap_or_default(),
            if layout.has_infinities { "yes" } else { "no" }.to_owned(),
            layout.nans.to_string(),
            spellings
                .into_iter()
                .flatten()
                .filter(|name| *name != format.name())
                .unique()
                .join(", "),
        ]
    });
    let heading = ["format", "bits", "exponent", "precision", "bias", "infinities", "NaNs", "also"];
    let json: Value = formats.map(format_json).collect();
    Reply::done().table(with_heading(heading, rows)).json(json!({ "formats": json }))
}

pub fn format(format: Format<'_>) -> Reply {
    let json = format_json(format);
    title(format.name(), None, &json, &[]).json(json)
}

fn format_json(format: Format<'_>) -> Value {
    let mut json = json::row(reader(&SCHEMA, format.tables(), &Format::TABLE), format.index());
    let held = Format::all(format.tables()).filter(|&other| other != format && format.holds(other));
    json["bits"] = format.layout().bits().into();
    json["holds"] = names(held.sorted_by_key(by_width)).into();
    json
}

pub fn runtimes(tables: Tables<'_>) -> Reply {
    let rows = Runtime::all(tables).map(|runtime| {
        let list = if runtime.unverified().is_some() { ", unverified" } else { "" };
        let count = format!("{}{list}", runtime.routines().len());
        let description = runtime.description().unwrap_or_default().to_owned();
        [runtime.to_string(), versions(runtime), count, description]
    });
    let mut json = json::rows(reader(&SCHEMA, tables, &Runtime::TABLE));
    for runtime in Runtime::all(tables) {
        json[runtime.index()]["routines"] = steps::to_json(runtime.routines());
    }
    Reply::done()
        .table(with_heading(["runtime", "versions", "routines", "description"], rows))
        .json(json!({ "runtimes": json }))
}

pub fn runtime(tables: Tables<'static>, text: &str) -> Result<Reply> {
    let (runtime, version) = release(tables, text)?;
    let mut routines = Vec::new();
    for routine in runtime.routines() {
        if version.map_or(Ok(true), |version| exports(runtime, routine.name(), version))? {
            routines.push(routine);
        }
    }
    let mut json = json::row(reader(&SCHEMA, tables, &Runtime::TABLE), runtime.index());
    let reply = title(runtime.name(), runtime.description(), &json, &["routines"]);
    json["routines"] = steps::to_json(routines.iter().copied());
    Ok(reply.table(steps::table(routines)).json(json))
}

pub fn symbol(tables: Tables<'static>, symbol: &str, only: Option<&str>) -> Result<Reply> {
    let with_routine = |runtime: Runtime<'static>| Some((runtime, runtime.routine(symbol)?));
    let having = Runtime::all(tables).filter_map(with_routine).collect_vec();
    if having.is_empty() {
        let known = Runtime::all(tables).flat_map(Runtime::routines).map(|r| (r.name(), r.name()));
        let help = nearest(symbol, known).map(|meant| format!("; did you mean `{meant}`?"));
        bail!("unknown conversion routine `{}`{}", Excerpt::new(symbol), help.unwrap_or_default());
    }
    let (is_there, answer) = match only {
        Some(text) => verdict(release(tables, text)?, symbol)?,
        None => (true, format!("these runtimes have {symbol}")),
    };
    let rows = having.iter().map(|&(runtime, routine)| {
        let defect = routine.defect().map(|defect| format!("defect: {defect}"));
        [runtime.to_string(), releases_with(runtime, routine), defect.unwrap_or_default()]
    });
    let runtimes = having.iter().map(|(runtime, routine)| {
        json!({
            "name": runtime.name(),
            "since": routine.since(),
            "first_version": runtime.first_version(),
            "last_version": runtime.last_version(),
            "defect": routine.defect(),
        })
    });
    let json =
        json!({ "symbol": symbol, "exported": is_there, "runtimes": Value::from_iter(runtimes) });
    Ok(Reply::yes_or_no(is_there, answer).table(rows).json(json))
}

/// Whether a runtime has `symbol` in one release, or else in its last, and the sentence that says so.
fn verdict((runtime, version): Release, symbol: &str) -> Result<(bool, String)> {
    let Some(version) = version else {
        return Ok(match runtime.routine(symbol) {
            Some(routine) => {
                (true, format!("{runtime} has {symbol} {}", releases_with(runtime, routine)))
            }
            None => (false, format!("{runtime} lacks {symbol} {}", listed_releases(runtime))),
        });
    };
    let is_there = exports(runtime, symbol, version)?;
    Ok((
        is_there,
        format!("{runtime} {version} {} {symbol}", if is_there { "has" } else { "lacks" }),
    ))
}

/// A runtime, and perhaps one release of it.
type Release = (Runtime<'static>, Option<Version>);

fn release(tables: Tables<'static>, text: &str) -> Result<Release> {
    let (name, version) = text.split_once('@').map_or((text, None), |(name, at)| (name, Some(at)));
    Ok((Runtime::named(tables, name.trim())?, version.map(str::parse).transpose()?))
}

fn exports(runtime: Runtime<'_>, symbol: &str, version: Version) -> Result<bool> {
    runtime.exports(symbol, version).with_context(|| {
        let listed = versions(runtime);
        format!("cannot tell whether {runtime} {version} has {symbol}: its list is for {listed}")
    })
}

fn versions(runtime: Runtime<'_>) -> String {
    [runtime.first_version(), runtime.last_version()].into_iter().flatten().dedup().join(" to ")
}

fn listed_releases(runtime: Runtime<'_>) -> String {
    match runtime.first_version() {
        Some(_) => format!("in {}", versions(runtime)),
        None => "in every release".to_owned(),
    }
}

fn releases_with(runtime: Runtime<'_>, routine: Step<'_>) -> String {
    routine.since().map_or_else(|| listed_releases(runtime), |since| format!("since {since}"))
}

/// A name and a description, then the rest of a row but its `hidden` columns.
fn title(name: &str, description: Option<&str>, row: &Value, hidden: &[&str]) -> Reply {
    let description = description.map(|text| format!(": {text}")).unwrap_or_default();
    let hidden = [&["name", "description"], hidden].concat();
    Reply::done().title(format_args!("{name}{description}")).table(show::rows(row, &hidden))
}
