//! Imports what an installed clang and LLVM know of AMD GPUs: the tables of clang's front end, and
//! what the back end really compiles on each processor.

mod assembler;
mod builtins;
mod clang;
mod hints;
mod intrinsics;
mod limits;
mod machines;
mod matrix;
mod signature;

use std::collections::BTreeSet;
use std::path::PathBuf;

use accelspec_codegen::{Expression, natural_order};
use anyhow::Result;
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use crate::Imported;
use crate::intrinsic::{self, Compiled, Harness, Product};
use crate::tool::Llvm;
use builtins::Measured;
use clang::{Answers, Builtin, Clang, Processor};
use hints::Hints;
pub use intrinsics::Calls;
use machines::{Machine, Machines};

/// The arguments of `import amdgpu`.
#[derive(Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
pub struct Args {
    /// The llvm-config of an LLVM that has clang with its library and headers
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "PROGRAM", default_value = "llvm-config-22")
    )]
    pub llvm_config: PathBuf,
}

/// The files that this importer owns. Nothing in them depends on the hand-written ones.
pub(crate) fn import(args: &Args) -> Result<Vec<Imported>> {
    let clang = Clang(Llvm::find(&args.llvm_config)?);
    let mut answers = clang.probe()?;
    answers.processors.sort_by(|a, b| natural_order(&a.name, &b.name));
    answers.abi.insert("registers".to_owned(), register_runs(&answers.registers));
    let canonical = answers.processors.iter().filter(|it| it.name == it.canonical).collect_vec();
    let features = features(&answers);
    let is_default = |name: &&String| canonical.iter().any(|it| it.features.contains(name));
    let lab = Lab {
        harness: Harness::build(&clang.0)?,
        clang: &clang,
        hints: Hints::bundled(),
        machines: Machines::new(&canonical),
        opt_in: features.keys().filter(|name| !is_default(name)).map(String::as_str).collect(),
    };
    let measured = builtins::measure(&lab, &answers.builtins)?;
    let called = measured.iter().flat_map(|it| &it.intrinsics).map(String::as_str).collect();
    let intrinsics = intrinsics::measure(&lab, &called)?;
    let names = intrinsics.keys().map(String::as_str).collect_vec();
    let matrix = matrix::measure(&lab, &answers.builtins, &names)?;
    let builtins = answers.builtins.iter().zip(&measured);
    let builtins: Map<_, _> = builtins.map(|(it, measured)| builtin(&lab, it, measured)).collect();
    let mut processors = processors(&clang, &answers.processors, &limits::measure(&lab)?)?;
    processors["processorSets"] = lab.machines.sets().into();
    let files = [
        ("processors", processors),
        ("builtins", json!({ "features": features, "builtins": builtins })),
        ("abi", json!(answers.abi)),
        ("intrinsics", json!({ "intrinsics": intrinsics })),
        ("matrix", json!({ "matrix": matrix })),
    ];
    let source = format!("clang {}", clang.0.version);
    Ok(files
        .map(|(name, body)| Imported::new(format!("amdgpu/{name}.yaml"), &source, &body))
        .into())
}

/// What each measurement of the back end works with.
struct Lab<'a> {
    clang: &'a Clang,
    harness: Harness,
    hints: Hints,
    machines: Machines<'a>,
    /// The features that no processor has by default. A builtin is measured with its own on.
    opt_in: BTreeSet<&'a str>,
}

impl Lab<'_> {
    fn compile(
        &self,
        machine: Machine<'_>,
        triple: &str,
        product: Product,
        modules: &[impl AsRef<str>],
    ) -> Result<Vec<Compiled>> {
        if modules.is_empty() {
            return Ok(Vec::new());
        }
        let features = &machine.features();
        let machine = intrinsic::Machine { triple, cpu: &machine.processor.name, features };
        match product {
            Product::Object if machine.triple.starts_with("amdgcn") => {
                assembler::objects(&self.harness, machine, modules)
            }
            _ => self.harness.compile_to(product, machine, modules),
        }
    }
}

fn processors(clang: &Clang, names: &[Processor], limits: &Map<String, Value>) -> Result<Value> {
    let canonical = names.iter().filter(|name| name.name == name.canonical).collect_vec();
    let flags: Vec<_> =
        canonical.par_iter().map(|it| clang.elf_flags(it)).collect::<Result<_>>()?;
    // Each set of extensions is named after its processor with the lowest ELF number, so that
    // newer processors rename no set that a hand-written file refers to.
    let by_age = canonical.iter().zip(&flags).sorted_by_key(|&(_, &flags)| flags as u8);
    let owners = by_age.map(|(processor, _)| processor).unique_by(|processor| &processor.opencl);
    let sets: Map<_, _> =
        owners.map(|it| (format!("like-{}", it.name), json!(it.opencl))).collect();
    let entries = canonical.iter().zip( flags).map(|(processor, flags)| {
        let [mach, modes, _, generic_version] = flags.to_le_bytes();
        let support = |mode: &str, bits: u8| match processor.selectable.iter().any(|it| it == mode) {
            true => Some("selectable"),
            false => (bits & 3 != 0).then_some("fixed"),
        };
        let aliases = names.iter().filter(|it| it.canonical == processor.name && it.name != it.canonical);
        let features = processor.features.iter().filter(|name| !name.starts_with("wavefrontsize"));
        let mut entry = json!({
            "arch": processor.arch,
            "aliases": aliases.map(|alias| &alias.name).collect_vec(),
            "family": processor.family,
            "isa": processor.isa,
            "elfMach": mach,
            "genericVersion": (generic_version != 0).then_some(generic_version),
            "waveSizes": processor.wave_sizes,
            "sramecc": support("sramecc", modes >> 2),
            "xnack": support("xnack", modes),
            "capabilities": processor.capabilities,
            "opencl": sets.iter().find(|(_, set)| **set == json!(processor.opencl)).map(|(name, _)| name),
            "features": features.collect_vec(),
            "measured": true,
        });
        for (key, limit) in limits.get(&processor.name).and_then(Value::as_object).into_iter().flatten() {
            entry[key] = limit.clone();
        }
        (processor.name.clone(), without_blanks(entry))
    });
    Ok(json!({ "processors": entries.collect::<Map<_, _>>(), "openclSets": sets }))
}

/// Every feature that a processor has or a builtin needs.
fn features(answers: &Answers) -> Map<String, Value> {
    let defaults = answers.processors.iter().flat_map(|it| &it.features).map(String::as_str);
    let needed = answers.builtins.iter().flat_map(|it| it.requires.split([',', '|', '(', ')']));
    let read_only: BTreeSet<_> = answers.processors.iter().flat_map(|it| &it.read_only).collect();
    let names = defaults.chain(needed).filter(|name| !name.is_empty()).unique();
    let entries = names.sorted_by(|a, b| natural_order(a, b)).map(str::to_owned).map(|name| {
        let entry = json!({ "readOnly": read_only.contains(&name).then_some(true) });
        (name, without_blanks(entry))
    });
    entries.collect()
}

fn builtin(lab: &Lab<'_>, builtin: &Builtin, measured: &Measured) -> (String, Value) {
    let Builtin { name, signature, attributes, requires } = builtin;
    let requires = (!requires.is_empty()).then(|| expression(requires));
    let entry = json!({ "signature": signature, "attributes": attributes, "requires": requires });
    let mut entry = without_blanks(entry);
    let Measured { offered, outcome, .. } = measured;
    if outcome.compiles.is_empty() && !outcome.is_unselectable() {
        entry["unmeasured"] = outcome.reason().into();
    } else if outcome.compiles != *offered {
        entry["compilesOn"] = lab.machines.spell(&outcome.compiles).into();
    }
    (name.clone(), entry)
}

/// Reads clang's `a,(b|c)`, in which `,` binds tighter than `|`.
pub(crate) fn expression(text: &str) -> Expression {
    let split = |separator| {
        let mut depth = 0;
        let parts = text.split(move |character| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            depth == 0 && character == separator
        });
        Some(parts.collect_vec()).filter(|parts| parts.len() > 1)
    };
    if let Some(parts) = split('|') {
        Expression::any_of(parts.into_iter().map(expression))
    } else if let Some(parts) = split(',') {
        Expression::all_of(parts.into_iter().map(expression))
    } else {
        let inner = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
        inner.map_or_else(|| Expression::name(text), expression)
    }
}

/// The names in order, with each run that counts up from 0 as one entry.
fn register_runs(mut names: &[String]) -> Value {
    let runs = std::iter::from_fn(|| {
        let first = names.first()?;
        let prefix = first.strip_suffix('0').unwrap_or(first);
        let count =
            names.iter().zip(0..).take_while(|(name, n)| **name == format!("{prefix}{n}")).count();
        names = &names[count.max(1)..];
        Some(if count > 1 { json!({ "prefix": prefix, "count": count }) } else { json!(first) })
    });
    runs.collect()
}

/// Leaves out of a map what the schema takes by default.
fn without_blanks(mut entry: Value) -> Value {
    if let Value::Object(fields) = &mut entry {
        fields.retain(|_, value| ![json!(null), json!([]), json!("")].contains(value));
    }
    entry
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_bind_tighter_than_bars() {
        let read = |text| json!(expression(text));
        assert_eq!(read("a,b|c"), json!({ "anyOf": [{ "allOf": ["a", "b"] }, "c"] }));
        assert_eq!(read("(a|b),c"), json!({ "allOf": [{ "anyOf": ["a", "b"] }, "c"] }));
    }

    #[test]
    fn only_runs_from_zero_become_ranges() {
        let names = ["v0", "v1", "v2", "m0", "vcc", "s1", "s2"].map(String::from);
        let expected = json!([{ "prefix": "v", "count": 3 }, "m0", "vcc", "s1", "s2"]);
        assert_eq!(register_runs(&names), expected);
    }
}
