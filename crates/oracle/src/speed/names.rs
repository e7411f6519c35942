//! From a name to an enum, beside the `phf` crate.

use accelspec::{Named, amdgpu, float, nvptx, tosa};
use itertools::Itertools;

use crate::Pick;
use crate::bench::{Amount, Bench, per_call, queries};

include!(concat!(env!("OUT_DIR"), "/phf.rs"));

const GOAL: f64 = 3.0;

/// Times `from_name` in each domain.
pub fn names(bench: &mut Bench) {
    compare::<tosa::Op>(bench, "tosa::Op", |name| TOSA_OPS.get(name).copied());
    compare::<tosa::Type>(bench, "tosa::Type", |name| TOSA_TYPES.get(name).copied());
    compare::<nvptx::Sm>(bench, "nvptx::Sm", |name| NVPTX_SMS.get(name).copied());
    compare::<nvptx::Feature>(bench, "nvptx::Feature", |name| NVPTX_FEATURES.get(name).copied());
    compare::<amdgpu::Processor>(bench, "amdgpu::Processor", |name| {
        AMDGPU_PROCESSORS.get(name).copied()
    });
    compare::<amdgpu::Builtin>(bench, "amdgpu::Builtin", |name| AMDGPU_BUILTINS.get(name).copied());
    compare::<amdgpu::Architecture>(bench, "amdgpu::Architecture", |name| {
        AMDGPU_ARCHITECTURES.get(name).copied()
    });
    let intrinsics = amdgpu::Intrinsic::all().map(amdgpu::Intrinsic::name).collect_vec();
    let [ours, theirs] = time(&intrinsics, amdgpu::Intrinsic::from_name, |name| {
        AMDGPU_INTRINSICS.get(name).copied()
    });
    bench.versus("`amdgpu::Intrinsic::from_name`", ours, "`phf`", theirs, GOAL);
    let products = amdgpu::Product::all().map(amdgpu::Product::name).collect_vec();
    let [ours, theirs] =
        time(&products, amdgpu::Product::from_name, |name| AMDGPU_PRODUCTS.get(name).copied());
    bench.beside("`amdgpu::Product::from_name`", ours, "`phf`, which does not normalise", theirs);
    compare::<float::Target>(bench, "float::Target", |name| FLOAT_TARGETS.get(name).copied());
    compare::<float::Format>(bench, "float::Format", |name| FLOAT_FORMATS.get(name).copied());
}

fn compare<T: Named>(bench: &mut Bench, enumeration: &str, phf: impl Fn(&str) -> Option<u16>) {
    let spellings = T::spellings().map(|(text, _)| text).sorted().dedup().collect_vec();
    let [ours, theirs] = time(&spellings, T::from_name, phf);
    bench.versus(&format!("`{enumeration}::from_name`"), ours, "`phf`", theirs, GOAL);
}

/// Every spelling, shuffled: as they are, and with one byte changed in half. The lower ratio counts.
fn time<T>(
    spellings: &[&str],
    from_name: impl Fn(&str) -> Option<T>,
    phf: impl Fn(&str) -> Option<u16>,
) -> [Amount; 2] {
    let timings = [false, true].map(|has_misses| {
        let names = queries(|rng| {
            let mut name = rng.pick(spellings).to_owned();
            let at = rng.usize(..name.len());
            if has_misses && rng.bool() {
                name.replace_range(at..=at, "q");
            }
            name
        });
        // Side by side in memory, as a parser's tokens are.
        let text = names.concat();
        let names = names.iter().scan(&*text, |rest, name| {
            let (name, after) = rest.split_at(name.len());
            *rest = after;
            Some(name)
        });
        let names = names.collect_vec();
        [per_call(&names, |name| from_name(name)), per_call(&names, |name| phf(name))]
    });
    let ratio = |[ours, theirs]: &[Amount; 2]| theirs.value() / ours.value();
    std::cmp::min_by(timings[0], timings[1], |a, b| ratio(a).total_cmp(&ratio(b)))
}
