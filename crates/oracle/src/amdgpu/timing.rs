//! Times the lookups, beside LLVM's where it has the same one.

use std::process::Command;

use accelspec::amdgpu::{
    self, Abi, AddressSpace, Arch, Builtin, Clobber, Intrinsic, LanguageSpace, Processor, Space,
    Target, TargetId,
};
use itertools::Itertools;

use super::inputs::{CLOBBERS, CONSTRAINTS};
use super::questions::{candidate_ids, valid_ids};
use crate::Pick;
use crate::bench::{Amount, Bench, per_call, queries};
use crate::tools;

/// Times the lookups beside their peers.
pub fn bench(bench: &mut Bench) {
    let ids = candidate_ids().filter(|id| id.parse::<TargetId>().is_ok()).collect_vec();
    let names = ids.iter().filter(|id| !id.contains(':')).cloned().collect_vec();
    // A quarter of the names and IDs are wrong in their last byte.
    let with_misses = |pool: &[String]| {
        queries(|rng| {
            let text = rng.pick(pool);
            if rng.u8(..4) == 0 { format!("{}z", &text[..text.len() - 1]) } else { text }
        })
    };
    versus(
        bench,
        "AMD processor name",
        "parseArchAMDGCN",
        8.0,
        &with_misses(&names),
        Processor::from_name,
    );
    versus(bench, "AMD target ID", "parseTargetID", 5.0, &with_misses(&ids), |id| {
        TargetId::parse(id).ok()
    });
    // LLVM's function takes only names that it knows.
    let known = queries(|rng| rng.pick(&names));
    versus(bench, "AMD feature set, by name", "fillAMDGPUFeatureMap", 2.0, &known, |name| {
        Processor::from_name(name).map(Processor::features)
    });
    let isa_names = ids.iter().map(|id| format!("amdgcn-amd-amdhsa--{id}")).collect_vec();
    let time = per_call(&with_misses(&isa_names), |name| TargetId::from_isa_name(name).ok());
    bench.alone("AMD target ID after a triple", time);
    alone(bench);
}

/// Both sides read the same lines from one buffer.
fn versus<T>(
    bench: &mut Bench,
    work: &str,
    peer: &str,
    goal: f64,
    inputs: &[String],
    ours: impl Fn(&str) -> T,
) {
    bench.attempt(work, |bench| {
        let libraries = ["-lclangBasic", "-lLLVMTargetParser", "-lLLVMSupport", "-lLLVMDemangle"];
        let (harness, text) = (tools::harness("amdgpu_bench", &libraries)?, inputs.join("\n"));
        let theirs = Amount::Time(tools::output(Command::new(harness).arg(peer), &text)?.parse()?);
        let ours = per_call(&text.lines().collect_vec(), |line| ours(line));
        bench.versus(work, ours, &format!("`{peer}`"), theirs, goal);
        Ok(())
    });
}

fn alone(bench: &mut Bench) {
    let ids = Processor::ALL.iter().flat_map(|&processor| valid_ids(processor)).collect_vec();
    let pairs = queries(|rng| {
        let at = rng.usize(..ids.len());
        (ids[at], ids[(at + rng.usize(..4)) % ids.len()])
    });
    let calls = queries(|rng| (Target::from(rng.pick(&ids)), rng.pick(Builtin::ALL)));
    let numbers = queries(|rng| {
        let id = rng.pick(&ids);
        let version = id.processor().isa_version().map_or(0, |version| version.driver_number());
        (version + rng.u32(..2), id.elf_flags() + rng.u32(..2))
    });
    let texts = |pool: &[&'static str]| queries(|rng| rng.pick(pool));
    let overrides = texts(&["+wavefrontsize64", "-dpp,+cumode", "+xnack,+tgsplit", "+gws"]);
    let spaces = queries(|rng| match rng.bool() {
        true => Space::Language(rng.pick(LanguageSpace::ALL)),
        false => Space::Target(rng.pick(AddressSpace::ALL)),
    });
    let (abi, target) = (Abi::new(Arch::Amdgcn), Target::new(Processor::Gfx1100));
    let intrinsics = Intrinsic::all().collect_vec();
    let uses = queries(|rng| (Target::from(rng.pick(&ids)), rng.pick(&intrinsics)));
    let errors = queries(|rng| format!("Cannot select: intrinsic %{}", rng.pick(&intrinsics)));
    let devices = texts(&["gfx90a:sramecc+:xnack-", "10.3.0", "90402", "MI300X", "gfx1203"]);
    let list = "gfx900;gfx906;gfx908;gfx90a:xnack-;gfx942;gfx1030;gfx11-generic;gfx1201";
    let times = [
        ("intrinsic check", per_call(&uses, |&(target, it)| target.intrinsic_support(it, ""))),
        (
            "intrinsic in an error message",
            per_call(&errors, |text| Intrinsic::find_in(text).map(|it| it.0)),
        ),
        ("device in any spelling", per_call(&devices, |text| TargetId::of_device(text).ok())),
        (
            "best entry of a list of eight",
            per_call(&pairs, |(device, _)| device.best_in(list).ok()),
        ),
        (
            "limits",
            per_call(&pairs, |(id, _)| {
                (id.processor().lds_bytes(), id.processor().scalar_registers())
            }),
        ),
        (
            "matrix forms of a target",
            per_call(&calls[..256], |(target, _)| target.mma_forms().count()),
        ),
        (
            "processor by driver number",
            per_call(&numbers, |it| Processor::from_driver_number(it.0)),
        ),
        ("target ID from ELF flags", per_call(&numbers, |it| TargetId::from_elf_flags(it.1))),
        ("wave size and ELF flags", per_call(&pairs, |(id, _)| (id.wave_size(), id.elf_flags()))),
        ("code runs on a device", per_call(&pairs, |(code, device)| code.runs_on(*device))),
        ("best of two code objects", per_call(&pairs, |&(a, b)| b.best_of([a, b]))),
        ("two IDs built together", per_call(&pairs, |&(a, b)| TargetId::check_combination([a, b]))),
        ("builtin check", per_call(&calls, |&(target, builtin)| target.supports(builtin))),
        ("builtin check with reason", per_call(&calls, |&(target, builtin)| target.check(builtin))),
        ("feature overrides", per_call(&overrides, |list| target.with_features(list).ok())),
        (
            "all macros of a target",
            per_call(&calls, |(it, _)| it.defines().map(std::hint::black_box).count()),
        ),
        (
            "pointer width and null",
            per_call(&spaces, |&it| (abi.pointer_width(it), it.null_value())),
        ),
        ("asm constraint", per_call(&texts(CONSTRAINTS), |text| amdgpu::constraint(text).ok())),
        ("asm clobber", per_call(&texts(CLOBBERS), |text| Clobber::from_name(text))),
    ];
    for (work, time) in times {
        bench.alone(&format!("AMD {work}"), time);
    }
}
