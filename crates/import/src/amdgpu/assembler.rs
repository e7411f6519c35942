//! Holds what the back end selects against the assembler.
//!
//! llc encodes some instructions for processors that lack them, and only the assembler says so.

use anyhow::Result;
use itertools::Itertools;

use crate::intrinsic::{Compiled, Harness, Machine, Product};

const LACKING: &str = "not supported on this GPU";

/// Whether each of the `modules` becomes an object whose instructions the processor has.
pub(super) fn objects(
    harness: &Harness,
    machine: Machine<'_>,
    modules: &[impl AsRef<str>],
) -> Result<Vec<Compiled>> {
    let mut objects = harness.compile_to(Product::Object, machine, modules)?;
    let made = objects.iter().positions(Result::is_ok).collect_vec();
    let sources = made.iter().map(|&at| modules[at].as_ref()).collect_vec();
    let listings = harness.compile_to(Product::Assembly, machine, &sources)?;
    let inline = listings.iter().map(|listing| as_module(listing.as_deref().unwrap_or_default()));
    let assembled = harness.compile_to(Product::Object, machine, &inline.collect_vec())?;
    for (at, verdict) in made.into_iter().zip(assembled) {
        if verdict.as_ref().is_err_and(|error| error.contains(LACKING)) {
            objects[at] = verdict;
        }
    }
    Ok(objects)
}

/// A module that has the instructions of `listing` as inline assembly.
fn as_module(listing: &str) -> String {
    let lines = listing.lines().filter_map(|line| line.strip_prefix('\t'));
    let instructions = lines.filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    let plain = instructions.map(|line| line.split(';').next().unwrap_or(line).replace('"', ""));
    format!("module asm \"{}\"", plain.format("\\0A"))
}
