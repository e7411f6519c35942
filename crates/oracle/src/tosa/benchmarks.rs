//! The TOSA lookups beside a hash map and beside MLIR.

use std::process::Command;

use accelspec::tosa::{Extension, Level, Limit, Op, Signature, Target, Type};
use anyhow::Result;
use foldhash::HashMap;
use itertools::Itertools;

use super::instances::Instances;
use super::{naive, validators};
use crate::Pick;
use crate::bench::{Amount, Bench, per_call, process, queries};
use crate::tools;

/// Operators in the module that `tosa-opt` validates.
const OPERATORS: usize = 20_000;

/// Times the lookups beside their peers.
pub fn bench(bench: &mut Bench) {
    let signatures = Signature::all().collect_vec();
    let targets =
        ["1.0+int", "1.0+fp+bf16", "1.1+int+fp+int16+int64+bf16+fp8e4m3+mx_common+mx_int8"];
    let targets = targets.map(|name| name.parse::<Target>().expect("the target is valid"));
    let legal = targets.map(|target| {
        let each = signatures.iter().map(|s| ((s.op(), s.types()), target.meets(s.requirement())));
        each.collect::<HashMap<_, _>>()
    });
    let [hits, mixed] = [false, true].map(|has_misses| calls(&signatures, has_misses));
    let [hits, calls] = [&hits, &mixed].map(|calls| {
        let borrowed =
            calls.iter().map(|(op, types, length)| (*op, &types[..usize::from(*length)]));
        borrowed.collect_vec()
    });
    let (target, legal) = std::hint::black_box((targets[2], &legal[2]));
    let [ours, _] = [("all hits", &hits), ("half misses", &calls)].map(|(input, calls)| {
        let ours = per_call(calls, |&(op, types)| target.supports(op, types));
        let hashed = per_call(calls, |call| legal.get(call) == Some(&true));
        let peer = "`HashMap` with foldhash, for one target";
        bench.versus(&format!("TOSA `supports`, {input}"), ours, peer, hashed, 2.0);
        ours
    });
    bench.attempt("TOSA `supports` beside MLIR", |bench| {
        bench.versus(
            "TOSA `supports`",
            ours,
            "`tosa-opt`, per operator",
            tosa_opt_per_operator()?,
            2.0,
        );
        bench.versus(
            "TOSA `supports`",
            ours,
            "MLIR 22 `TosaProfileCompliance`",
            compliance_per_operator()?,
            2.0,
        );
        Ok(())
    });

    let known = queries(|rng| (rng.pick(&targets), rng.pick(&signatures)));
    bench.alone(
        "TOSA `check`, known signature",
        per_call(&known, |(target, s)| target.check(s.op(), s.types()).is_ok()),
    );
    bench.alone(
        "TOSA `check`, with the nearest signature",
        per_call(&calls[..4096], |&(op, types)| target.check(op, types).err()),
    );
    bench.alone("TOSA `Op::requirement`", per_call(&calls, |&(op, types)| op.requirement(types)));
    bench.alone(
        "TOSA `missing`",
        per_call(&known, |(target, s)| target.missing(s.requirement()).count()),
    );
    bench.alone(
        "TOSA `signatures` of a target",
        per_call(&known[..256], |(target, _)| target.signatures().count()),
    );
    let constants = |(target, s): &(Target, Signature)| {
        s.op().arguments().last().map(|&last| target.needs_constant(last))
    };
    bench.alone("TOSA `needs_constant`", per_call(&known, constants));
    let limits = queries(|rng| (rng.pick(Level::ALL), rng.pick(Limit::ALL)));
    bench.alone("TOSA `Level::limit`", per_call(&limits, |&(level, limit)| level.limit(limit)));
    let names = queries(|rng| format!("TOSA-1.1+INT+FP+{}", rng.pick(Extension::ALL)));
    bench.alone("TOSA `Target` from text", per_call(&names, |name| name.parse::<Target>().ok()));
}

/// Calls on random signatures. A miss has one type changed, which nearly always gives no signature.
fn calls(signatures: &[Signature], has_misses: bool) -> Vec<(Op, [Type; 8], u8)> {
    queries(|rng| {
        let signature = rng.pick(signatures);
        let length = signature.types().len();
        let mut types = [Type::ALL[0]; 8];
        types[..length].copy_from_slice(signature.types());
        if has_misses && rng.bool() {
            types[rng.usize(..length.max(1))] = rng.pick(Type::ALL);
        }
        (signature.op(), types, length as u8)
    })
}

/// A module of `count` functions, each with one operator of version 1.0, and a target for all.
fn module(count: usize) -> (String, naive::Target) {
    let mut signatures = naive::signatures();
    signatures.retain(|signature| {
        signature.is_in("1.0")
            && !signature.types.is_empty()
            && !signature.op.starts_with("variable")
    });
    let (instances, mut rng) = (Instances::default(), fastrand::Rng::with_seed(7));
    let mut lines =
        (0..).map(|number| instances.line(&signatures[rng.usize(..signatures.len())], number));
    // These bring a second operator, or are refused by tosa-opt at 1.0.
    let text = lines
        .by_ref()
        .filter(|line| !line.contains("const_shape") && !line.contains("concat"))
        .take(count)
        .join("\n");
    (text, naive::Target::new("1.0", naive::PROFILES).filled(&[]))
}

/// A run with validation, less the same run without.
fn tosa_opt_per_operator() -> Result<Amount> {
    let (tool, file) =
        (tools::from_python_package("tosa_tools/bin/tosa-opt")?, tempfile::NamedTempFile::new()?);
    let (text, target) = module(OPERATORS);
    fs_err::write(file.path(), text)?;
    let mut validating = validators::validator(&tool, &target);
    let mut attaching = Command::new(&tool);
    attaching.args(validating.get_args().take(1));
    let [with, without] = [&mut validating, &mut attaching].map(|command| {
        command.arg(file.path()).args([
            "-o",
            "/dev/null",
            "--mlir-disable-threading",
            "--verify-each=false",
        ]);
        tools::output(command, "").and_then(|_| process(command))
    });
    Ok(Amount::Time((with?.value() - without?.value()) / OPERATORS as f64))
}

fn compliance_per_operator() -> Result<Amount> {
    let harness = tools::harness("tosa_compliance", &["-lMLIR", "-lLLVM-22"])?;
    Ok(Amount::Time(tools::output(&mut Command::new(harness), &module(2000).0)?.trim().parse()?))
}
