//! The shapes of answer that the domains' commands share.

use std::fmt::Display;

use accelspec_codegen::table::{Reader, TableReader};
use accelspec_commands::Reply;
use accelspec_core::Tables;
use accelspec_core::table::schema::{Domain, Table};
use itertools::Itertools;
use serde_json::Value;

/// The most characters of a list on one line of a description.
const LIST_WIDTH: usize = 64;

/// One of the tables that `schema` lists, to read by the names of its columns.
pub fn reader<'t>(schema: &'static Domain, tables: Tables<'t>, table: &Table) -> TableReader<'t> {
    Reader::new(schema, tables).table(table.name).expect("the schema lists the table")
}

/// The names of some things, for JSON.
pub fn names<T: ToString>(things: impl IntoIterator<Item = T>) -> Vec<String> {
    things.into_iter().map(|thing| thing.to_string()).collect()
}

/// Yes or no, and why. The JSON gains the verdict under `key`, and for a no its `reason`.
pub fn answer(outcome: Result<impl Display, impl Display>, key: &str, mut json: Value) -> Reply {
    json[key] = outcome.is_ok().into();
    match outcome {
        Ok(why) => Reply::yes_or_no(true, why).json(json),
        Err(why) => {
            json["reason"] = why.to_string().into();
            Reply::yes_or_no(false, why).json(json)
        }
    }
}

/// `rows` under a row of column names.
pub fn with_heading<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> impl Iterator<Item = [String; N]> {
    std::iter::once(heading.map(String::from)).chain(rows)
}

/// A JSON object as rows for people, a key to a line, without its empty values and those `hidden`.
pub fn rows(object: &Value, hidden: &[&str]) -> Vec<[String; 2]> {
    let entries = object.as_object().into_iter().flatten();
    let shown =
        entries.filter(|(key, _)| !hidden.contains(&key.as_str())).flat_map(|(key, value)| {
            if value.is_object() {
                return rows(value, &[]);
            }
            let labels =
                std::iter::once(key.replace('_', " ")).chain(std::iter::repeat(String::new()));
            labels.zip(lines(value)).map(<[String; 2]>::from).collect()
        });
    shown.collect()
}

fn lines(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::Bool(is_so) => vec![if *is_so { "yes" } else { "no" }.to_owned()],
        Value::String(text) => text.lines().map(str::to_owned).collect(),
        Value::Array(items) => {
            let fill = |line: String, item: String| match line.len() + item.len() < LIST_WIDTH {
                true => Ok(format!("{line}, {item}")),
                false => Err((line + ",", item)),
            };
            items.iter().flat_map(lines).coalesce(fill).collect()
        }
        other => vec![other.to_string()],
    }
}
