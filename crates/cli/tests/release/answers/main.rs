//! Asks a generated crate every question over all its tables, through the API of 0.1.0.
//!
//! It prints a count and a digest for each kind of question, or with an argument every answer.

use std::collections::BTreeMap;

use tables::{Named, amdgpu, float, nvptx, tosa};

#[derive(Default)]
struct Answers(BTreeMap<&'static str, Vec<String>>);

macro_rules! note {
    ($answers:ident, $kind:literal, $($text:tt)*) => {
        $answers.0.entry($kind).or_default().push(format!($($text)*))
    };
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

fn all<T: Named>() -> impl Iterator<Item = T> + Clone {
    T::ALL.iter().copied()
}

fn pairs<A: Named, B: Named>() -> impl Iterator<Item = (A, B)> {
    all().flat_map(|a| all().map(move |b| (a, b)))
}

fn spellings<T: Named>(answers: &mut Answers) {
    for (spelling, value) in T::spellings() {
        let in_capitals = list(T::from_name(&spelling.to_uppercase()));
        note!(answers, "spellings", "{spelling} {value} {in_capitals}");
    }
}

/// Each version and set of profiles, with no extension, each one, each two, and all.
fn tosa_targets() -> Vec<tosa::Target> {
    use tosa::{Extension, Profile, Target};
    let mut targets = Vec::new();
    for version in all() {
        for profiles in Profile::ALL.chunks(1).chain([Profile::ALL]) {
            let bare = Target::new(version, profiles, &[]).unwrap();
            let add =
                |target: Target, extension| target.with_extension(extension).unwrap_or(target);
            targets.extend([bare, all().fold(bare, add)]);
            targets.extend(pairs::<Extension, Extension>().map(|(a, b)| add(add(bare, a), b)));
        }
    }
    targets.sort_by_cached_key(Target::to_string);
    targets.dedup();
    targets
}

fn ask_tosa(answers: &mut Answers) {
    use tosa::*;
    spellings::<Op>(answers);
    spellings::<Type>(answers);
    spellings::<Extension>(answers);
    let mut signatures: Vec<_> = Signature::all().collect();
    signatures.sort_by_cached_key(Signature::to_string);
    let targets = tosa_targets();
    for target in &targets {
        let each = signatures.iter().map(|it| target.supports(it.op(), it.types()));
        let marks: String = each.map(|is_legal| if is_legal { 'y' } else { 'n' }).collect();
        note!(answers, "tosa supports", "{target} {marks}");
    }
    for signature in &signatures {
        note!(answers, "tosa requirement", "{signature} {}", signature.requirement());
        for target in targets.iter().step_by(97) {
            let refusal = list(target.check(signature.op(), signature.types()).err());
            note!(answers, "tosa check", "{target} {signature} {refusal}");
        }
    }
    for (op, element) in pairs::<Op, Type>() {
        let nearest = targets[0].check(op, &vec![element; op.signature_arguments().count()]).err();
        note!(answers, "tosa nearest", "{op} {element} {}", list(nearest));
    }
    for (level, limit) in pairs::<Level, Limit>() {
        note!(answers, "tosa limit", "{level} {limit} {}", level.limit(limit));
    }
    for value in all::<EnumValue>() {
        note!(answers, "tosa value", "{value} {} {}", value.number(), value.requirement());
    }
}

fn ask_nvptx(answers: &mut Answers) {
    use nvptx::*;
    spellings::<Sm>(answers);
    spellings::<Feature>(answers);
    for (sm, feature) in pairs::<Sm, Feature>() {
        let each = all().map(Some).chain([None]).map(|ptx| list(sm.check(feature, ptx)));
        note!(answers, "nvptx feature", "{sm} {feature} {} {}", sm.supports(feature), list(each));
    }
    for (sm, op) in pairs::<Sm, Op>() {
        note!(answers, "nvptx operation", "{sm} {op} {}", sm.meets(op.requirement()));
    }
    for (a, b) in pairs::<Sm, Sm>() {
        let each = [a.implies(b), a.assembles_for(b), a.ptx_runs_on(b), a.cubin_runs_on(b)];
        note!(answers, "nvptx pair", "{a} {b} {each:?}");
    }
    for sm in all::<Sm>() {
        let limits: Vec<_> = all().map(|limit| sm.limit(limit)).collect();
        let releases = [list(sm.cuda_releases()), list(sm.llvm_releases())];
        note!(answers, "nvptx target", "{sm} {} {limits:?} {releases:?}", sm.min_ptx());
        for form in sm.mma_forms() {
            note!(answers, "nvptx mma", "{sm} {form} {:?}", form.registers());
        }
    }
    for (a, b) in pairs::<Feature, Feature>() {
        let both = [a, b];
        let least = least_targets(&both).into_iter().flatten();
        let least = list(least.map(|(sm, ptx)| format!("{sm}@{ptx}")));
        note!(answers, "nvptx least", "{a} {b} {least}");
    }
    for (sm, attribute) in pairs::<Sm, Attribute>() {
        for value in ["", "0", "1", "64", "2,2,2", "2048", "x"] {
            let given = [(attribute.name(), value)];
            let findings = sm.check_attributes(None, Place::Kernel, &given);
            let findings = list(findings.filter(Finding::is_error));
            note!(answers, "nvptx attribute", "{sm} {attribute}={value} {findings}");
        }
    }
}

fn ask_amdgpu(answers: &mut Answers) {
    use amdgpu::*;
    spellings::<Processor>(answers);
    spellings::<Builtin>(answers);
    let mut ids = Vec::new();
    for processor in all::<Processor>() {
        let features = list(processor.features().iter());
        let numbers = (processor.isa_version(), processor.wave_sizes(), processor.elf_mach());
        note!(answers, "amdgpu processor", "{processor} {features} {numbers:?}");
        for sramecc in ["", ":sramecc+", ":sramecc-"] {
            for xnack in ["", ":xnack+", ":xnack-"] {
                let id = TargetId::parse(&format!("{processor}{xnack}{sramecc}"));
                ids.extend(id.clone());
                note!(answers, "amdgpu id", "{:?}", id.map_err(|error| error.to_string()));
            }
        }
        // The changelog has what a processor that is newer than clang now answers.
        if processor.is_provisional() {
            continue;
        }
        for overrides in ["", "+wavefrontsize32", "+wavefrontsize64", "-dpp,+mai-insts"] {
            if let Ok(target) = Target::new(processor).with_features(overrides) {
                let having = list(all().filter(|&builtin| target.supports(builtin)));
                note!(answers, "amdgpu builtins", "{processor} {overrides} {having}");
            }
        }
    }
    for &id in &ids {
        let defines = list(Target::from(id).defines());
        note!(answers, "amdgpu macros", "{id} {:#x} {defines}", id.elf_flags());
        let devices = list(ids.iter().filter(|&&device| id.runs_on(device)));
        note!(answers, "amdgpu runs on", "{id} {devices}");
    }
    for (arch, space) in pairs::<Arch, LanguageSpace>() {
        let abi = Abi::new(arch);
        let at = Space::Language(space);
        let facts = (abi.address_space(at), abi.pointer_width(at), at.null_value());
        note!(answers, "amdgpu space", "{arch} {space} {facts:?}");
    }
    for register in Register::all() {
        let found = [register.to_string(), register.index().to_string()];
        let found = list(found.iter().flat_map(|name| Clobber::from_name(name)));
        note!(answers, "amdgpu clobber", "{register} {found}");
    }
}

fn ask_float(answers: &mut Answers) {
    use float::*;
    spellings::<Format>(answers);
    spellings::<Target>(answers);
    for target in all::<Target>() {
        for (from, to) in pairs::<Format, Format>() {
            for mode in [Mode::Plain, Mode::Strict] {
                let route = target.check(from, to, mode);
                let route = route.map_or_else(|why| why.to_string(), |it| list(it.steps()));
                note!(answers, "float route", "{target} {from} {to} {mode:?} {route}");
            }
        }
    }
}

fn main() {
    let mut answers = Answers::default();
    for ask in [ask_tosa, ask_nvptx, ask_amdgpu, ask_float] {
        ask(&mut answers);
    }
    for (kind, mut lines) in answers.0 {
        lines.sort();
        lines.dedup();
        let text = lines.join("\n");
        let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        println!("{kind}: {} {:016x}", lines.len(), text.bytes().fold(0, fnv));
        if std::env::args().len() > 1 {
            println!("{text}");
        }
    }
}
