//! Whether things really compile: asked of the clang and llc programs, one process to a question.
//!
//! The calls of builtins are written here anew, so that a slip in the importer's shows.

use std::process::Command;

use accelspec::amdgpu::{Builtin, Intrinsic, Mma, Processor, Support, Target};
use anyhow::{Context, Result, bail};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::driver::clang;
use crate::verify::{Tally, Verifier};
use crate::{Pick, tools};

/// Calls that public reports or earlier answers got wrong.
const REPORTED: [&str; 7] = [
    "gfx908 __builtin_amdgcn_mfma_f32_4x4x4bf16_1k",
    "gfx90a __builtin_amdgcn_smfmac_f32_16x16x32_f16",
    "gfx942 __builtin_amdgcn_mfma_i32_32x32x8i8",
    "gfx1201 __builtin_amdgcn_wmma_f32_16x16x16_f16_w32",
    "cayman __builtin_amdgcn_s_barrier",
    "gfx600 __builtin_amdgcn_mqsad_u32_u8",
    "gfx1250 __builtin_amdgcn_ds_bvh_stack_rtn",
];

/// What the assembler says of an instruction that the back end encodes though the chip lacks it.
const LACKING: &str = "not supported on this GPU";

/// Parts of the names of builtins for which zeros and plain values make no valid call.
const PARTICULAR: [&str; 12] = [
    "image_",
    "fence",
    "atomic_inc",
    "atomic_dec",
    "cooperative",
    "_lds",
    "_dpp",
    "div_scale",
    "interp_",
    "wave_reduce",
    "sendmsg",
    "fdot2c",
];

/// Each processor that clang knows, at each wave size, as a question names it.
fn machines() -> Vec<(String, Target)> {
    let mut machines = Vec::new();
    for &processor in Processor::ALL.iter().filter(|it| it.is_known_to_clang()) {
        machines.push((processor.to_string(), Target::new(processor)));
        if let [_, other] = processor.wave_sizes() {
            let target = Target::new(processor).with_features(&format!("+wavefrontsize{other}"));
            machines.extend(target.map(|it| (format!("{processor} -mwavefrontsize{other}"), it)));
        }
    }
    machines
}

/// Builtins that pass the front end: half from those that the back end refuses somewhere.
pub(super) fn calls(rng: &mut Rng) -> Vec<String> {
    let machines = machines();
    let plain = Builtin::ALL.iter().copied().filter(|builtin| {
        let is_particular = PARTICULAR.iter().any(|part| builtin.name().contains(part));
        !is_particular && !builtin.attributes().contains('t') && builtin.unmeasured().is_none()
    });
    let (uneven, even): (Vec<_>, Vec<_>) = plain.partition(|&builtin| {
        let offered =
            machines.iter().filter(|(_, it)| it.id().is_some() && it.passes_has_builtin(builtin));
        !offered.map(|(_, it)| it.supports(builtin)).all_equal()
    });
    let drawn = std::iter::repeat_with(|| {
        let pool = if rng.bool() { &uneven } else { &even };
        let builtin = rng.pick(pool);
        let offered =
            machines.iter().filter(|(_, it)| it.passes_has_builtin(builtin)).collect_vec();
        Some(format!("{} {builtin}", rng.choice(offered)?.0))
    });
    REPORTED.map(String::from).into_iter().chain(drawn.flatten().take(200)).collect()
}

/// Matrix builtins whose operands' types no immediate selects, each on a machine that has it.
pub(super) fn instructions(rng: &mut Rng) -> Vec<String> {
    let machines = machines();
    let all = iproduct!(&machines, Mma::all()).filter(|((_, target), form)| {
        target.meets(form.requirement()) && !form.mnemonic().contains("f8f6f4")
    });
    let by_form = all.map(|((name, _), form)| (form, name)).into_group_map().into_iter().sorted();
    let one_each = by_form.map(|(form, names)| format!("{} {}", rng.pick(&names), form.builtin()));
    let one_each = one_each.collect_vec();
    rng.choose_multiple(one_each, 60)
}

/// Each limit of each machine that has them.
pub(super) fn limits() -> Vec<String> {
    machines().into_iter().filter(|(_, it)| it.id().is_some()).map(|(name, _)| name).collect()
}

/// Constraints around each processor's limits.
pub(super) fn operands(rng: &mut Rng) -> Vec<String> {
    let processors = Processor::ALL
        .iter()
        .copied()
        .filter(|it| it.is_known_to_clang() && it.lds_bytes().is_some());
    let processors = processors.collect_vec();
    let fixed =
        ["{v99999}", "{v[0]}", "=m", "=rm", "=g", "=X"].map(|text| format!("gfx90a {text}"));
    let drawn = (0..150).map(|_| {
        let processor = rng.pick(&processors);
        let class = rng.pick(&['a', 's', 'v']);
        let count = processor.row().registers_of(class).unwrap_or_default().min(256);
        let text = match rng.u8(..4) {
            0 => rng.pick(&["exec_lo", "flat_scratch_hi", "m0", "tba_lo", "tma_hi"]).to_owned(),
            1 if count > 0 => {
                let first = rng.u32(..5);
                format!("{class}[{first}:{}]", first + rng.pick(&[1, 2, 3, 7, 11, 12, 15, 16, 31]))
            }
            _ => format!("{class}{}", count.saturating_sub(rng.u32(..2))),
        };
        format!("{processor} ={{{text}}}")
    });
    fixed.into_iter().chain(drawn).collect()
}

/// C++ that calls `builtin` with zeros for its immediates and unknown values for the rest.
fn call(builtin: Builtin) -> String {
    let mut arguments = Vec::new();
    let mut is_immediate = false;
    let mut previous = ' ';
    for letter in builtin.signature().chars() {
        is_immediate |= letter == 'I';
        if letter.is_ascii_lowercase() || previous == 'Q' {
            arguments.push(if std::mem::take(&mut is_immediate) { "0" } else { "any" });
        }
        previous = letter;
    }
    let call = format!("{builtin}({})", arguments[1..].join(", "));
    let is_void =
        builtin.signature().starts_with('v') && !builtin.signature()[1..].starts_with(['*', 'C']);
    let body = if is_void {
        call
    } else {
        format!("auto result = {call}; *(Global<decltype(result)> *)at = result")
    };
    format!(
        "template <class T> using Global = volatile __attribute__((address_space(1))) T;
         struct Any {{
           Global<char> *at;
           template <class T> __attribute__((always_inline)) operator T() {{ return *(Global<T> *)at; }}
         }};
         void probe(Global<char> *at) {{ Any any{{at}}; {body}; }}"
    )
}

/// A kernel with one statement of inline assembly, which writes a single register for real.
fn statement(constraint: &str) -> String {
    let name = constraint.trim_matches(['=', '{', '}']);
    let range = name.get(2..).and_then(|rest| rest.trim_end_matches(']').split_once(':'));
    let length = range
        .and_then(|(first, last)| Some(last.parse::<u32>().ok()? - first.parse::<u32>().ok()? + 1));
    let (ty, instruction) = match (length, name.as_bytes()) {
        (Some(length), _) => (format!("int __attribute__((ext_vector_type({length})))"), ""),
        _ if !constraint.contains('{') => ("int".to_owned(), ""),
        (_, [b'a', ..]) => ("int".to_owned(), "v_accvgpr_write_b32 %0, 0"),
        (_, [b'v', ..]) => ("int".to_owned(), "v_mov_b32 %0, 0"),
        _ => ("int".to_owned(), "s_mov_b32 %0, 0"),
    };
    let output = format!("={}", constraint.trim_start_matches('='));
    format!(
        "typedef {ty} T; __attribute__((device_kernel, amdgpu_flat_work_group_size(1, 32)))
         void probe() {{ T value; __asm volatile(\"{instruction}\" : \"{output}\"(value)); }}"
    )
}

/// clang's answer to a question of the verbs `compiles`, `instruction`, `operand` and `limits`.
pub(super) fn ask(verb: &str, words: &[&str]) -> Result<String> {
    let (machine, subject) = match words {
        [machine @ .., subject] if verb != "limits" => (machine, *subject),
        machine => (machine, ""),
    };
    let run = |arguments: &[&str], source: &str| {
        let mut command = clang(machine[0], &machine[1..])?;
        tools::run(command.args(["-O1", "-w", "-xc++", "-"]).args(arguments), source)
    };
    let object = ["-c", "-o", "/dev/null"];
    let assembly = ["-S", "-o", "-"];
    Ok(match verb {
        "compiles" => {
            let source = call(subject.parse()?);
            if !run(&["-fsyntax-only"], &source)?.ok && machine[0].starts_with("gfx") {
                bail!("the call of {subject} is not valid");
            }
            let is_built = run(&object, &source)?.ok && {
                let mut assembler = clang(machine[0], &machine[1..])?;
                assembler.args(["-xassembler", "-"]).args(object);
                !tools::run(&mut assembler, &run(&assembly, &source)?.stdout)?
                    .stderr
                    .contains(LACKING)
            };
            is_built.to_string()
        }
        "operand" => run(&object, &statement(subject))?.ok.to_string(),
        "instruction" => instruction(&run(&assembly, &call(subject.parse()?))?.stdout)
            .context("no instruction")?,
        _ => {
            let lds = machine[0].parse::<Processor>()?.lds_bytes().context("no limit")?;
            let kernel = |bytes: u32| {
                format!(
                    "[[clang::loader_uninitialized]] volatile __attribute__((address_space(3))) char lds[{bytes}];
                     __attribute__((device_kernel)) void probe() {{ lds[0] = 0; }}"
                )
            };
            let [at_limit, above] = [lds, lds + 1].map(|bytes| run(&object, &kernel(bytes)));
            let small = run(&assembly, &kernel(1))?.stdout;
            let after = |label| {
                small.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next())
            };
            let waves = after("; Occupancy:").context("no occupancy")?;
            let size = after(".max_flat_workgroup_size:").context("no size")?;
            format!("lds={lds} {} {} waves={waves} size={size}", at_limit?.ok, above?.ok)
        }
    })
}

/// The mnemonic of the matrix instruction in `assembly`, and the registers of its A, B and C.
fn instruction(assembly: &str) -> Option<String> {
    let is_matrix = |line: &&str| {
        ["v_mfma", "v_smfmac", "v_wmma", "v_swmmac"].iter().any(|it| line.starts_with(it))
    };
    let words = assembly
        .lines()
        .map(str::trim)
        .find(is_matrix)?
        .split([' ', ','])
        .filter(|it| !it.is_empty());
    let words = words.collect_vec();
    let size = |operand: &str| match operand[1..].trim_matches(['[', ']']).split_once(':') {
        Some((first, last)) => Some(last.parse::<u32>().ok()? + 1 - first.parse::<u32>().ok()?),
        None => Some(1),
    };
    let c = if words[0].starts_with("v_s") { 1 } else { 4 };
    Some(format!("{} {:?}", words[0], [size(words[2])?, size(words[3])?, size(words[c])?]))
}

/// Holds a sample of the intrinsics' forms against the llc and llvm-mc programs.
pub(super) fn intrinsics(verifier: &Verifier) -> Result<Tally> {
    let machines = machines().into_iter().filter(|(_, it)| it.id().is_some()).collect_vec();
    let mut forms = Vec::new();
    for intrinsic in Intrinsic::all().filter(|it| it.unmeasured().is_none()) {
        let suffixes = intrinsic.forms().iter().map(|form| form.suffix()).pad_using(1, |_| "");
        forms.extend(suffixes.map(|suffix| (intrinsic, suffix)));
    }
    // A process for each form on each machine would take an hour, so even a full run draws one.
    let mut rng = Rng::with_seed(5);
    let cases = forms.into_iter().map(|form| (form, &machines[rng.usize(..machines.len())]));
    let cases = verifier.sample(cases.collect_vec(), 250);
    let calls = accelspec_import::amdgpu::Calls::new(&tools::on_path("llvm-config-22")?)?;
    let compared = cases.par_iter().map(|&((intrinsic, suffix), (name, target))| {
        let ours = target.intrinsic_support(intrinsic, suffix) == Support::Yes;
        let mut theirs = false;
        // A no is held against the first place alone: in the others the optimiser may drop a call.
        let places = calls.of(intrinsic.name(), suffix, target.wave_size());
        for (triple, module) in places.iter().take(if ours { places.len() } else { 1 }) {
            theirs = theirs || is_built(triple, *target, module)?;
        }
        Ok((format!("{name} {intrinsic} {suffix}"), ours, theirs))
    });
    let mut tally = Tally::default();
    for (case, ours, theirs) in compared.collect::<Result<Vec<_>>>()? {
        tally.compare(case, ours, theirs);
    }
    Ok(tally)
}

/// Whether llc makes an object of `module`, with instructions that llvm-mc knows on `target`.
fn is_built(triple: &str, target: Target, module: &str) -> Result<bool> {
    let run = |tool: &str, arguments: [&str; 2], input: &str| {
        // Some calls send llc into a loop.
        let mut command = Command::new(tools::on_path("prlimit")?);
        command.args(["--cpu=2", "--core=0"]).arg(tools::on_path(tool)?).args(arguments);
        command.arg(format!("-mcpu={}", target.processor()));
        command.arg(format!("-mattr=+wavefrontsize{}", target.wave_size()));
        tools::run(command.env("LLVM_DISABLE_SYMBOLIZATION", "1").arg("-o=-"), input)
    };
    let llc_triple = format!("-mtriple={triple}");
    if !run("llc-22", [&llc_triple, "-filetype=obj"], module)?.ok {
        return Ok(false);
    }
    let listing = run("llc-22", [&llc_triple, "-filetype=asm"], module)?.stdout;
    let assembled = run("llvm-mc-22", [&format!("-triple={triple}"), "-filetype=null"], &listing)?;
    Ok(!assembled.stderr.contains(LACKING))
}
