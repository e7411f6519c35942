//! Cuts a spec down to what shows its keys, since each edit loads the whole.

use std::collections::{BTreeMap, BTreeSet};

use accelspec_codegen::fits_pattern;
use serde_json::Value;

/// A section with more entries than this is cut.
const MOST_ENTRIES: usize = 30;

/// Cuts the long sections of all `files` but the last, as far as the spec stays valid.
pub fn trim(files: &mut Value, is_valid: impl Fn(&Value) -> bool) {
    let mut sizes = BTreeMap::<String, usize>::new();
    for (section, entries) in
        files.as_array().unwrap().iter().flat_map(|file| file.as_object().unwrap())
    {
        let size = entries.as_object().map(|map| map.len()).or(entries.as_array().map(Vec::len));
        *sizes.entry(section.clone()).or_default() += size.unwrap_or(0);
    }
    let mut long: Vec<_> = sizes.into_iter().filter(|(_, size)| *size > MOST_ENTRIES).collect();
    long.sort_by_key(|(_, size)| std::cmp::Reverse(*size));
    // A section may be held by another, so a second pass cuts more.
    for _ in 0..2 {
        long.retain(|(section, _)| {
            let mut attempts =
                [false, true].into_iter().map(|keeps_named| cut(files, section, keeps_named));
            let trimmed = attempts.find(|trimmed| is_valid(trimmed));
            trimmed.map(|trimmed| *files = trimmed).is_none()
        });
    }
}

/// `files` with only those entries of `section` that show a further key, and perhaps those
/// that another section names.
fn cut(files: &Value, section: &str, keeps_named: bool) -> Value {
    let mut files = files.clone();
    let mut named = BTreeSet::new();
    for (other, entries) in
        files.as_array().unwrap().iter().flat_map(|file| file.as_object().unwrap())
    {
        if keeps_named && other != section {
            add_words(entries, true, &mut named);
        }
    }
    let mut shown = BTreeSet::new();
    let mut patterns = named.clone();
    let mut count = 0;
    let mut is_needed = |name: &str, entry: &Value| {
        count += 1;
        // Intrinsics are named without their prefix, by patterns that must each match one.
        let before = patterns.len();
        if let Some(name) = name.strip_prefix("llvm.nvvm.") {
            patterns.retain(|pattern| !fits_pattern(pattern.trim_start_matches('!'), name));
        }
        add_words(entry, false, &mut shown)
            || named.contains(name)
            || patterns.len() < before
            || count <= 3
    };
    for file in files.as_array_mut().unwrap().iter_mut().rev().skip(1) {
        match file.get_mut(section) {
            Some(Value::Object(entries)) => entries.retain(|name, entry| is_needed(name, entry)),
            Some(Value::Array(entries)) => entries.retain(|entry| is_needed("", entry)),
            _ => {}
        }
    }
    files
}

/// Adds the map keys within `value` to `words`, and perhaps its texts. It tells whether any is new.
fn add_words(value: &Value, with_texts: bool, words: &mut BTreeSet<String>) -> bool {
    let mut is_new = false;
    match value {
        Value::String(text) if with_texts => is_new = words.insert(text.clone()),
        Value::Array(items) => {
            for item in items {
                is_new |= add_words(item, with_texts, words);
            }
        }
        Value::Object(entries) => {
            for (key, item) in entries {
                is_new |= words.insert(key.clone()) | add_words(item, with_texts, words);
            }
        }
        _ => {}
    }
    is_new
}
