//! Small edits to one key of a spec.

use itertools::Itertools;
use serde_json::{Value, json};

use super::keys::Keys;

/// The most uses of a key that are edited, and the most edits.
const MOST_USES: usize = 6;
const MOST_TRIED: usize = 24;

/// How an edited spec stands to the original.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// It has a shorter list, a lower number or `false`, or leaves something out.
    Less,
    More,
    Other,
}

/// `files` with one use of `key` changed or left out, for several uses in several ways. The edits
/// that say more or less come first.
pub fn of<'a>(
    key: &str,
    keys: &'a Keys,
    files: &'a Value,
) -> impl Iterator<Item = (Way, Value)> + 'a {
    let uses = keys.uses(key);
    let others: Vec<_> = uses.iter().filter_map(|at| files.pointer(at)).unique().take(3).collect();
    // From the end, since the file that is written for this test comes last.
    let chosen = uses.iter().rev().step_by(uses.len().div_ceil(MOST_USES).max(1));
    let mut edits = Vec::new();
    for pointer in chosen {
        let value = files.pointer(pointer).unwrap();
        let borrowed = others.iter().find(|&&other| other != value);
        let borrowed = borrowed.map(|&other| (Way::Other, other.clone()));
        let replacements = variations(value).into_iter().chain(borrowed);
        edits.extend(replacements.map(|(way, value)| (way, pointer, Some(value))));
        edits.push((Way::Less, pointer, None));
    }
    edits.sort_by_key(|&(way, ..)| way == Way::Other);
    let edits = edits.into_iter().take(MOST_TRIED);
    edits.map(|(way, pointer, value)| (way, edited(files, pointer, value)))
}

/// The two layers that `text` stands for: one with the left of each `<left|right>`, one with the right.
pub fn both_layers(text: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let mut layer = "format: 1\n".to_owned();
        for (at, part) in text.split(['<', '>']).enumerate() {
            layer += if at % 2 == 0 { part } else { part.split('|').nth(side).unwrap() };
        }
        layer
    })
}

fn edited(files: &Value, pointer: &str, replacement: Option<Value>) -> Value {
    let mut files = files.clone();
    match replacement {
        Some(value) => *files.pointer_mut(pointer).unwrap() = value,
        None => {
            let (parent, key) = pointer.rsplit_once('/').unwrap();
            files.pointer_mut(parent).unwrap().as_object_mut().unwrap().shift_remove(key);
        }
    }
    files
}

fn variations(value: &Value) -> Vec<(Way, Value)> {
    match value {
        Value::Null => Vec::new(),
        Value::Bool(true) => vec![(Way::Less, json!(false))],
        Value::Bool(false) => vec![(Way::More, json!(true))],
        Value::Number(number) => {
            number.as_i64().map(|number| (Way::More, json!(number + 1))).into_iter().collect()
        }
        Value::String(text) => vec![(Way::Other, json!(format!("{text}0")))],
        Value::Array(items) => {
            let shorter = (Way::Less, items.iter().rev().skip(1).rev().cloned().collect());
            let reversed = (Way::Other, items.iter().rev().cloned().collect());
            [shorter].into_iter().chain((items.len() > 1).then_some(reversed)).collect()
        }
        Value::Object(entries) => {
            let Some((last, entry)) = entries.iter().next_back() else { return Vec::new() };
            let with = |key: String, entry: &Value| {
                let mut entries = entries.clone();
                entries.insert(key, entry.clone());
                Value::Object(entries)
            };
            let mut shorter = entries.clone();
            shorter.shift_remove(last);
            let other = entries.values().find(|other| *other != entry).unwrap_or(entry);
            let mut all = vec![
                (Way::Less, shorter.into()),
                (Way::More, with(format!("{last}0"), entry)),
                (Way::Other, with(last.clone(), other)),
            ];
            let changed = variations(entry).into_iter().next();
            all.extend(changed.map(|(_, entry)| (Way::Other, with(last.clone(), &entry))));
            all
        }
    }
}
