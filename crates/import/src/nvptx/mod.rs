//! Measures NVIDIA's targets and the spec's probes with one release of ptxas.
//!
//! A target's facts come from the newest release that builds for it. So any release may be imported
//! at any time, and what it cannot measure is kept.

mod fit;
pub mod isa;
mod llvm;
mod nvvm;
pub mod ptxas;

use std::path::PathBuf;

use accelspec_codegen::nvptx::schema::{File, Release, Target};
use accelspec_codegen::yaml::{self, Map, Text};
use accelspec_codegen::{Expression, Sources, natural_order};
use accelspec_core::nvptx::{Identity, SmName, Suffix};
use anyhow::{Context, Result, ensure};
use fit::{Floors, Known};
use itertools::Itertools;
use ptxas::{Ptxas, Setting};
use rayon::prelude::*;

use crate::Imported;
use crate::tool::Llvm;

const TARGETS: &str = "nvptx/targets.yaml";
const MEASURED: &str = "nvptx/measured.yaml";
const RULES: &str = "nvptx/ptx/rules.yaml";
const MLIR: &str = "nvptx/mlir.yaml";

/// The arguments of `import nvptx`.
#[derive(Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(skip))]
pub struct Args {
    /// The assembler to measure with
    #[cfg_attr(feature = "clap", arg(long, value_name = "PROGRAM", default_value = "ptxas"))]
    pub ptxas: PathBuf,
    /// Also read this LLVM's targets, intrinsics and builtins, and MLIR's NVVM operations, such as llvm-config-22
    #[cfg_attr(feature = "clap", arg(long, value_name = "PROGRAM"))]
    pub llvm_config: Option<PathBuf>,
    /// Keep the intrinsics and builtins as they are, which saves some minutes
    #[cfg_attr(feature = "clap", arg(long, requires = "llvm_config"))]
    pub keep_intrinsics: bool,
    /// Leave the rules of PTX instructions as they are, since measuring them takes minutes
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_instructions: bool,
}

/// The files that this importer owns. `current` holds the domain's files as they are now.
pub(crate) fn import(args: &Args, current: &Sources) -> Result<Vec<Imported>> {
    let ptxas = Ptxas::new(&args.ptxas)?;
    let paths = current.files().iter().map(|file| &*file.path);
    let mut written: Vec<_> = paths.zip(yaml::load_files::<File>(current, "nvptx")?).collect();
    let [mut targets, before, mut mlir, mut rules] =
        [TARGETS, MEASURED, MLIR, RULES].map(|owned| {
            let at = written.iter().position(|&(path, _)| path == owned);
            at.map(|at| written.remove(at).1).unwrap_or_default()
        });
    let written = written.into_iter().map(|(_, file)| file).collect_vec();

    let installed = args.llvm_config.as_deref().map(Llvm::find).transpose()?;
    if let Some(installed) = &installed {
        let (major, release) = llvm::release(installed)?;
        set(&mut targets.llvm_releases, &major, release);
        mlir.mlir_operations = llvm::operations(installed)?;
    }
    let newest = measure_targets(&ptxas, &mut targets, &written)?;
    let known = known(written.iter().chain([&targets]))?;
    let survey = Survey { ptxas: &ptxas, known: &known, newest: &newest, targets: &targets };
    let measured = survey.requirements(&written, &before)?;
    // An older release does not know all the forms.
    let is_newest = targets.cuda_releases.last().is_some_and(|(last, _)| **last == ptxas.release);
    if is_newest && !args.keep_instructions {
        rules = isa::measure(&ptxas, &known, &written)?;
    }
    let to_measure = installed.as_ref().filter(|_| !args.keep_intrinsics);
    let mut files = nvvm::import(to_measure, &ptxas, &newest, &known, &written, current)?;
    files.extend([
        Imported::new(TARGETS, "measured with ptxas and llc of the listed releases", &targets),
        Imported::new(
            MEASURED,
            "measured with the newest ptxas that builds for each target",
            &measured,
        ),
        Imported::new(MLIR, "the traits in MLIR's NVVMOps.td, through llvm-tblgen", &mlir),
    ]);
    if !rules.instruction_rules.is_empty() || !rules.construct_rules.is_empty() {
        files.push(Imported::new(
            RULES,
            "measured with the newest ptxas, from the forms beside it",
            &rules,
        ));
    }
    Ok(files)
}

fn set<V>(map: &mut Map<V>, key: &str, value: V) {
    map.0.retain(|(other, _)| **other != key);
    map.0.push((key.into(), value));
    map.0.sort_by(|(a, _), (b, _)| natural_order(a, b));
}

/// Whether `ptxas` builds for `target`, and no later release that was measured does.
fn is_authority(ptxas: &Ptxas, target: &str, targets: &File) -> bool {
    let releases = targets.cuda_releases.iter();
    let mut later = releases.filter(|(name, _)| natural_order(name, &ptxas.release).is_gt());
    ptxas.arches.iter().any(|arch| arch == target)
        && !later.any(|(_, release)| release.targets.iter().any(|other| **other == target))
}

/// Updates the versions, targets and releases, and returns this release's newest PTX version.
fn measure_targets(ptxas: &Ptxas, file: &mut File, written: &[File]) -> Result<String> {
    // Releases before 13 cannot list their versions. 2.3 is the first with 64-bit addresses.
    let arch = &ptxas.arches[0].replacen("sm", "compute", 1);
    let mut versions = Vec::new();
    for number in 23..200 {
        let ptx = format!("{}.{}", number / 10, number % 10);
        let is_skipped = written.iter().any(|file| file.skipped_ptx_versions.get(&ptx).is_some());
        if !is_skipped && ptxas.takes(Setting { ptx: &ptx, target: "sm_20", arch })? {
            versions.push(ptx);
        }
    }
    let newest = versions.last().context("ptxas accepts no PTX version")?.clone();
    let is_written = |v: &Text| written.iter().any(|file| file.ptx_versions.contains(v));
    file.ptx_versions.extend(versions.iter().map(|v| Text::from(&**v)).filter(|v| !is_written(v)));
    file.ptx_versions.sort_by(|a, b| natural_order(a, b));
    file.ptx_versions.dedup();

    let in_llvm = file.llvm_releases.iter().flat_map(|(_, release)| &release.targets);
    let names = ptxas.arches.iter().cloned().chain(in_llvm.map(Text::to_string)).unique();
    let names = names.filter(|name| written.iter().all(|file| file.targets.get(name).is_none()));
    for name in names.sorted_by(|a, b| natural_order(a, b)) {
        let target = &*name;
        if file.targets.get(target).is_some() && !is_authority(ptxas, target, file) {
            continue;
        }
        let arch = ptxas.arch_for(target, &newest)?;
        let arch =
            arch.with_context(|| format!("ptxas {} does not know {target}", ptxas.release))?;
        let mut floor = &newest;
        for ptx in versions.iter().rev() {
            if !ptxas.takes(Setting { ptx, target, arch })? {
                break;
            }
            floor = ptx;
        }
        let family = family(ptxas, SmName::parse(target)?, &newest, file)?;
        set(&mut file.targets, target, Target { ptx: floor.as_str().into(), family });
    }
    let targets = ptxas.arches.iter().map(|arch| arch.as_str().into()).collect();
    let release = Release { oldest_ptx: None, newest_ptx: newest.as_str().into(), targets };
    set(&mut file.cuda_releases, &ptxas.release, release);
    Ok(newest)
}

/// The first chip of the family of `sm`, if that is an earlier one. Where there are `f` targets
/// ptxas shows the family, and before those it is the major version.
fn family(ptxas: &Ptxas, sm: SmName, ptx: &str, file: &File) -> Result<Option<Text>> {
    let firsts = file.targets.iter().filter(|(_, target)| target.family.is_none());
    for (name, _) in firsts.filter(|_| sm.suffix == Suffix::Base) {
        let first = SmName::parse(name)?;
        if first.suffix != Suffix::Base || first.major != sm.major || first.minor >= sm.minor {
            continue;
        }
        let (target, arch) = (&first.with_suffix(Suffix::Family).to_string(), &sm.to_string());
        if file.targets.get(target).is_none() || ptxas.takes(Setting { ptx, target, arch })? {
            return Ok(Some(name.clone()));
        }
    }
    Ok(None)
}

fn known<'a>(files: impl Iterator<Item = &'a File> + Clone) -> Result<Known> {
    let versions = files.clone().flat_map(|file| &file.ptx_versions).map(Text::to_string);
    let versions = versions.sorted_by(|a, b| natural_order(a, b)).collect_vec();
    let all = files.flat_map(|file| file.targets.iter());
    let all = all.sorted_by(|(a, _), (b, _)| natural_order(a, b)).collect_vec();
    let find = |name: &str| all.iter().position(|(other, _)| **other == name);
    let targets = all.iter().map(|(name, target)| {
        let name = SmName::parse(name).ok()?;
        let base = find(&name.with_suffix(Suffix::Base).to_string())?;
        let family = all[base].1.family.as_ref().map_or(Some(base), |first| find(first))?;
        Some((Identity { name, family }, versions.iter().position(|v| *v == *target.ptx)?))
    });
    let targets = targets.collect::<Option<_>>();
    Ok(Known {
        targets: targets.context("the targets have errors, which `generate` shows")?,
        versions,
    })
}

struct Probe<'a> {
    name: &'a Text,
    text: String,
    /// How PTX versions that refuse `text` may spell it.
    earlier: Option<&'a Text>,
}

struct Survey<'a> {
    ptxas: &'a Ptxas,
    known: &'a Known,
    newest: &'a str,
    targets: &'a File,
}

impl Survey<'_> {
    fn requirements(&self, written: &[File], before: &File) -> Result<File> {
        let probed = |name, text: &Option<Text>, earlier| {
            Some(Probe { name, text: text.as_ref()?.to_string(), earlier })
        };
        let features = written.iter().flat_map(|file| file.features.iter());
        let features = features.filter(|(_, feature)| feature.requires.is_none());
        let features = features.filter_map(|(name, feature)| probed(name, &feature.probe, None));
        let ops = written.iter().flat_map(|file| file.operations.iter());
        let ops = ops.filter(|(_, op)| op.requires.is_none());
        let ops = ops.filter_map(|(name, op)| probed(name, &op.probe, op.earlier_probe.as_ref()));
        let mma = written.iter().flat_map(|file| file.mma.iter());
        let mma = mma.filter(|(_, group)| group.requires.is_none()).filter_map(|(name, group)| {
            let text = ptxas::mma_probe(&group.forms().next()?);
            Some(Probe { name, text, earlier: None })
        });
        Ok(File {
            measured_features: self.section(features.collect(), &before.measured_features)?,
            measured_mma: self.section(mma.collect(), &before.measured_mma)?,
            measured_operations: self.section(ops.collect(), &before.measured_operations)?,
            ..File::default()
        })
    }

    fn section(
        &self,
        mut probes: Vec<Probe<'_>>,
        before: &Map<Expression>,
    ) -> Result<Map<Expression>> {
        probes.sort_by(|a, b| natural_order(a.name, b.name));
        let kept = probes.iter().map(|probe| Some(self.known.floors(before.get(probe.name)?)));
        let kept = kept.collect_vec();
        let columns = self.known.targets.par_iter().enumerate().map(|(sm, &(identity, own))| {
            let target = identity.name.to_string();
            let is_authority = is_authority(self.ptxas, &target, self.targets);
            let open = (0..probes.len()).filter(|&at| is_authority || kept[at].is_none());
            let mut column: Floors = kept.iter().map(|floors| floors.as_ref()?[sm]).collect();
            let is_measured = self.measure(&target, own, &probes, open.collect(), &mut column)?;
            Ok((is_measured, column))
        });
        let columns = columns.collect::<Result<Vec<_>>>()?;
        let fitted = probes.iter().enumerate().map(|(at, &Probe { name, .. })| {
            // A target that this release does not know has no say on a new probe.
            let all = self.known.targets.iter().zip(&columns);
            let seen = all.filter(|(_, (is_measured, _))| *is_measured || kept[at].is_some());
            let (targets, floors): (_, Floors) =
                seen.map(|(&sm, (_, column))| (sm, column[at])).unzip();
            let known = Known { targets, versions: self.known.versions.clone() };
            ensure!(floors.iter().any(Option::is_some), "no target accepts the probe of `{name}`");
            let requirement = known.fit(&floors).with_context(|| {
                format!("no requirement fits `{name}`: a target lacks what a weaker one has")
            })?;
            Ok((name.clone(), requirement))
        });
        fitted.collect()
    }

    /// Fills in the lowest version of each `open` probe on `target`, whose own is `own`. Tells
    /// whether anything was measured.
    fn measure(
        &self,
        target: &str,
        own: usize,
        probes: &[Probe<'_>],
        open: Vec<usize>,
        floors: &mut Floors,
    ) -> Result<bool> {
        let arch = if open.is_empty() { None } else { self.ptxas.arch_for(target, self.newest)? };
        let Some(arch) = arch else { return Ok(false) };
        let split = |open: Vec<usize>, ptx: &str, arch: &str| -> Result<(Vec<_>, Vec<_>)> {
            let spellings = open.iter().flat_map(|&at| {
                let earlier = probes[at].earlier.map(|text| text.as_str());
                [&*probes[at].text].into_iter().chain(earlier).map(move |text| (at, text))
            });
            let (owners, texts): (Vec<_>, Vec<_>) = spellings.unzip();
            let verdicts = self.ptxas.accepts(Setting { ptx, target, arch }, &texts)?;
            let accepted = owners.into_iter().zip(verdicts).filter(|&(_, is)| is).collect_vec();
            Ok(open.into_iter().partition(|&at| accepted.contains(&(at, true))))
        };
        let (mut open, refused) = split(open, self.newest, arch)?;
        // A refusal says nothing of PTX versions that came after this release.
        let is_later =
            |&floor: &usize| natural_order(&self.known.versions[floor], self.newest).is_gt();
        refused.into_iter().for_each(|at| floors[at] = floors[at].filter(is_later));
        // A virtual architecture skips code generation, which the version has no bearing on.
        let arch = arch.replacen("sm", "compute", 1);
        for (version, ptx) in self.known.versions.iter().enumerate().skip(own) {
            let (accepted, rest) = split(open, ptx, &arch)?;
            accepted.into_iter().for_each(|at| floors[at] = Some(version));
            open = rest;
        }
        Ok(true)
    }
}
