//! Text near to valid, and the invariants of the parsers.

use accelspec::amdgpu::{
    self, Builtin, Clobber, Entry, Feature, Intrinsic, IsaVersion, Processor, ProcessorName,
    Product, Register, Target, TargetId,
};
use fastrand::Rng;

use crate::Pick;

pub(super) const IDS: &[&str] = &[
    "gfx90a",
    "gfx90a:xnack+",
    "gfx908:xnack-:sramecc+",
    "gfx942:sramecc-:xnack+:",
    "fiji",
    "carrizo:xnack-",
    "gfx1010:xnack+",
    "gfx9-4-generic:sramecc+",
    "gfx1100",
    "gfx1250:xnack+",
    ":xnack+",
    ":sramecc-",
    "+xnack",
    ":sram-ecc+",
    ":wavefrontsize64+",
    "cypress",
    "generic",
    "amdgcn-amd-amdhsa--gfx90a",
    "",
];

pub(super) const CONSTRAINTS: &[&str] = &[
    "v",
    "s",
    "a",
    "=v",
    "+&s",
    "=&&r,=m",
    "rv",
    "Iv",
    "I",
    "J",
    "A",
    "B",
    "C",
    "DA",
    "DB",
    "g",
    "%%n",
    "#v,",
    "{v0}",
    "{s105}",
    "{a[7]}",
    "{v[0:3]}",
    "+{s[2:3]}",
    "{v[1:1]}",
    "{v01}",
    "{v18446744073709551615}",
    "{v[9:18446744073709551616]}",
    "{exec}",
    "{exec_lo}",
    "{exec_hi}",
    "{flat_scratch}",
    "{flat_scratch_lo}",
    "{flat_scratch_hi}",
    "={m0}",
    "{tba}",
    "{tba_lo}",
    "{tba_hi}",
    "{tma}",
    "{tma_lo}",
    "{tma_hi}",
    "{vcc}",
    "{vcc_lo}",
    "{scc}",
    "{ttmp0}",
    "",
];

pub(super) const CLOBBERS: &[&str] = &[
    "v0",
    "v255",
    "s127",
    "a256",
    "%v10",
    "#vcc",
    "exec_lo",
    "m0",
    "tba",
    "memory",
    "cc",
    "unwind",
    "0",
    "650",
    "0x1f",
    "0b11",
    "0o17",
    "017",
    "4294967296",
    "{v0}",
    "",
];

/// One of `seeds` after up to three edits, each of which puts in a symbol or part of a seed.
pub fn mutated(seeds: &[&str], rng: &mut Rng) -> String {
    let mut text = rng.pick(seeds).to_owned();
    for _ in 0..rng.usize(..4) {
        let at = if rng.bool() { text.len() } else { rng.usize(..=text.len()) };
        let removed = at..text.len().min(at + rng.usize(..2));
        let other = rng.pick(seeds);
        let start = rng.usize(..=other.len());
        let put = match rng.u8(..4) {
            0 => String::new(),
            1 => rng.char(' '..='~').to_string(),
            2 => other[start..other.len().min(start + 1)].to_owned(),
            _ => other[other.find(':').unwrap_or(0)..].to_owned(),
        };
        text.replace_range(removed, &put);
    }
    text
}

/// Feeds any bytes to every parser, and asserts what must hold of the results.
///
/// # Panics
///
/// If an invariant is broken.
pub fn exercise(input: &[u8]) {
    let text = &*String::from_utf8_lossy(input);
    let assert_safe = |error: &dyn std::error::Error| {
        let message = error.to_string();
        assert!(!message.is_empty() && message.len() < 1000 && !message.contains(char::is_control));
    };
    match TargetId::parse(text) {
        Ok(id) => {
            assert_eq!(id.to_string().parse(), Ok(id));
            assert_eq!(TargetId::from_isa_name(&format!("amdgcn-amd-amdhsa--{text}")), Ok(id));
            assert_eq!(text.parse::<Target>().map(Target::id), Ok(Some(id)));
            assert!(id.runs_on(id));
        }
        Err(error) => assert_safe(&error),
    }
    match TargetId::from_isa_name(text) {
        Ok(id) => assert!(id.specified().all(|(mode, _)| text.contains(mode.name()))),
        Err(error) => assert_safe(&error),
    }
    match Target::new(Processor::Gfx1100).with_features(text) {
        Ok(target) => assert!(target.disabled().iter().all(|off| !target.features().contains(off))),
        Err(error) => assert_safe(&error),
    }
    match Target::from_description(text) {
        Ok(target) => assert_eq!(Target::from_description(&target.to_string()), Ok(target)),
        Err(error) => assert_safe(&error),
    }
    if let Err(error) = text.parse::<Target>() {
        assert_safe(&error);
    }
    let device = TargetId::new(Processor::Gfx90a).expect("it has target IDs");
    match device.best_in(text) {
        Ok(Some(Entry::Code(code))) => assert!(code.runs_on(device)),
        Ok(_) => assert!(
            TargetId::list(text)
                .all(|entry| !matches!(entry, Ok(Entry::Code(it)) if it.runs_on(device)))
        ),
        Err(error) => assert_safe(&error),
    }
    if let Some(product) = Product::from_name(text) {
        assert_eq!(Product::from_name(&format!(" {} ", text.to_ascii_uppercase())), Some(product));
    }
    if let Some((intrinsic, suffix)) = Intrinsic::find_in(text) {
        assert!(text.contains(intrinsic.name()) && text.contains(suffix));
    }
    if let Some(ProcessorName { version, is_generic: false, .. }) = ProcessorName::parse(text) {
        assert!(
            text.starts_with(&format!(
                "gfx{}{}{:x}",
                version.major, version.minor, version.stepping
            ))
        );
    }
    assert!(Processor::Gfx90a.constraint(text).is_err() || amdgpu::constraint(text).is_ok());
    assert!(amdgpu::constraint(text).is_err() || amdgpu::constraint_syntax(text).is_ok());
    match amdgpu::constraint_syntax(text) {
        Ok(constraint) => {
            assert!(constraint.registers.is_none() || constraint.allows_register);
            assert!(constraint.to_llvm().to_string().len() <= 3 * text.len());
        }
        Err(error) => assert_safe(&error),
    }
    if let Some(clobber) = Clobber::from_name(text) {
        assert_eq!(Clobber::from_name(&clobber.to_string()), Some(clobber));
    }
    assert!(Register::from_name(text).is_none_or(|register| register.to_string() == text));
    assert!(Builtin::from_name(text).is_none_or(|builtin| builtin.name() == text));
    assert!(Feature::from_name(text).is_none_or(|feature| feature.name() == text));

    let number = input.iter().take(4).rev().fold(0, |all, &byte| all << 8 | u32::from(byte));
    assert!(TargetId::from_elf_flags(number).is_none_or(|id| id.elf_flags() as u8 == number as u8));
    assert!(IsaVersion::from_driver_number(number).is_none_or(|it| it.driver_number() == number));
}
