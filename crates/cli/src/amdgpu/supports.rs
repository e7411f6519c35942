//! `supports`, `has-builtin` and `fits`: whether code for a target may use something.

use accelspec_codegen::render::json;
use accelspec_commands::Reply;
use accelspec_core::amdgpu::{Builtin, Feature, Intrinsic, Mma, Processor, Support, Unsupported};
use accelspec_core::intrinsic::name_in;
use accelspec_core::{Requirement, Tables};
use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use serde_json::{Value, json};

use super::Target;
use crate::show::{answer, names};

pub(super) fn supports(target: Target, text: &str) -> Result<Reply> {
    let tables = target.processor.tables();
    if let Some(feature) = Feature::find(tables, text) {
        return has_feature(target, feature);
    }
    if let Some(builtin) = Builtin::find(tables, text) {
        return compiles_builtin(target, builtin);
    }
    if let Some(function) = text.split_once("arch::amdgpu::").map(|(_, function)| function) {
        let function = function.trim_end_matches("_u32").trim_end_matches("_u64");
        return compiles_intrinsic(target, &format!("llvm.amdgcn.{}", function.replace('_', ".")));
    }
    match (name_in(text, "llvm."), name_in(text, "__builtin_"), name_in(text, "v_")) {
        (Some(_), ..) => compiles_intrinsic(target, text),
        (_, None, Some(mnemonic)) => has_instruction(target, mnemonic),
        (_, None, _) if text.contains('.') => {
            compiles_intrinsic(target, &format!("llvm.amdgcn.{text}"))
        }
        // Only features have hyphens, so that is what a name with one was meant to be.
        (_, None, _) if text.contains('-') => has_feature(target, Feature::named(tables, text)?),
        _ => match builtin(tables, text) {
            Ok(builtin) => compiles_builtin(target, builtin),
            Err(unknown) => {
                let dotted = format!("llvm.amdgcn.{}", text.replace('_', "."));
                Intrinsic::find(tables, &dotted).ok_or(unknown)?;
                compiles_intrinsic(target, &dotted)
            }
        },
    }
}

/// The builtin that `text` names, whole or without its prefix.
fn builtin(tables: Tables<'static>, text: &str) -> Result<Builtin<'static>> {
    let whole = name_in(text, "__builtin_")
        .map_or_else(|| format!("__builtin_amdgcn_{text}"), str::to_owned);
    Ok(Builtin::find(tables, text).map_or_else(|| Builtin::named(tables, &whole), Ok)?)
}

fn subject(target: Target, name: &str) -> Value {
    json!({ "processor": target.processor.name(), "name": name })
}

/// Why the tables cannot tell whether `target` has `name`.
fn unknown(target: Target, name: &str, unmeasured: Option<&str>) -> anyhow::Error {
    let why = match unmeasured {
        Some(error) => format!("no valid call of it could be made ({error})"),
        None if target.is_altered() => {
            "the back end was not measured with these features".to_owned()
        }
        None => "their compiler does not know that processor".to_owned(),
    };
    anyhow!("the tables cannot tell whether {} has {name}: {why}", target.processor)
}

/// What to say of a requirement that `target` does not meet.
fn needs(target: Target, name: &str, requirement: Requirement<'static>) -> String {
    match target.at_other_wave_size().filter(|other| other.meets(requirement)) {
        Some(other) => format!("{name} needs wavefrontsize{}", other.wave_size()),
        None if requirement.alternatives().len() == 0 => {
            format!("{name} compiles for no processor")
        }
        None => format!("{name} does not compile for {}; it needs {requirement}", target.processor),
    }
}

fn has_feature(target: Target, feature: Feature<'static>) -> Result<Reply> {
    let processor = target.processor;
    let outcome = match target.feature_support(feature) {
        Support::Yes => Ok(format!("{feature} is on for {processor}")),
        Support::No => Err(format!("{feature} is not on for {processor}")),
        Support::Unknown => return Err(unknown(target, feature.name(), None)),
    };
    Ok(answer(outcome, "supported", subject(target, feature.name())))
}

fn compiles_builtin(target: Target, builtin: Builtin<'static>) -> Result<Reply> {
    let tables = builtin.tables();
    let mut json = subject(target, builtin.name());
    json["any_of"] = json::requirement(builtin.feature_requirement())["any_of"].take();
    json["requirement"] = json::requirement(builtin.requirement());
    json["has_builtin"] = target.passes_has_builtin(builtin).into();
    let outcome = match target.check(builtin) {
        Ok(()) => Ok(format!("{} has {builtin}", target.processor)),
        Err(Unsupported::Unknown { .. }) => {
            return Err(unknown(target, builtin.name(), builtin.unmeasured()));
        }
        Err(Unsupported::Refused { .. }) => {
            let needs = needs(target, builtin.name(), builtin.requirement());
            Err(format!("{needs}. clang's front end takes it, and its back end aborts"))
        }
        Err(Unsupported::Lacks { missing, .. }) => {
            let missing = names(missing.iter().map(|index| Feature::at(tables, index)));
            json["missing"] = json!(missing);
            Err(format!("{builtin} needs {}", missing.join(" and ")))
        }
    };
    Ok(answer(outcome, "supported", json))
}

fn compiles_intrinsic(target: Target, text: &str) -> Result<Reply> {
    let tables = target.processor.tables();
    let name = name_in(text, "llvm.").unwrap_or(text);
    let (intrinsic, suffix) = match Intrinsic::find_in(tables, text) {
        Some(found) => found,
        None => (Intrinsic::named(tables, name)?, ""),
    };
    let name = [intrinsic.name(), suffix].iter().filter(|part| !part.is_empty()).join(".");
    let requirement =
        intrinsic.form(suffix).map_or(intrinsic.requirement(), |form| form.requirement());
    let (present, absent): (Vec<_>, Vec<_>) =
        intrinsic.forms().iter().partition(|form| target.meets(form.requirement()));
    let [present, absent] =
        [present, absent].map(|forms| names(forms.iter().map(|it| it.suffix())));
    let mut json = subject(target, &name);
    json["any_of"] = json::requirement(requirement)["any_of"].take();
    json["forms"] = json!(present);
    json["lacks"] = json!(absent);
    json["shader_only"] = intrinsic.shader_only().into();
    let outcome = match target.intrinsic_support(intrinsic, suffix) {
        Support::Yes => {
            let mut yes = format!("{} has {name}", target.processor);
            if intrinsic.shader_only() {
                yes += ", in graphics shaders only";
            }
            if intrinsic.result_unused_on().is_some_and(|machines| target.meets(machines)) {
                json["result_unused"] = true.into();
                yes += ", only if its result is not used";
            }
            if suffix.is_empty() && !absent.is_empty() && target.processor.is_measured() {
                yes += &format!(", but not as .{}", absent.join(" or ."));
            }
            // llc lets some instructions through on processors that came before them.
            let twin = Builtin::find(
                tables,
                &intrinsic.name().replace("llvm", "__builtin").replace('.', "_"),
            );
            if let Some(twin) =
                twin.filter(|&twin| matches!(target.check(twin), Err(Unsupported::Lacks { .. })))
            {
                json["builtin_needs"] = json::requirement(twin.feature_requirement());
                yes += &format!(
                    ". llc makes an object of it, but clang's {twin} needs {}",
                    twin.feature_requirement()
                );
            }
            Ok(yes)
        }
        Support::No => Err(needs(target, &name, requirement)),
        Support::Unknown if intrinsic.form(suffix).is_none() && !present.is_empty() => {
            bail!(
                "{name} was not tried with those types; {} has it as .{}",
                target.processor,
                present.join(" and .")
            );
        }
        Support::Unknown => return Err(unknown(target, &name, intrinsic.unmeasured())),
    };
    Ok(answer(outcome, "supported", json))
}

fn has_instruction(target: Target, mnemonic: &str) -> Result<Reply> {
    let mut forms =
        Mma::all(target.processor.tables()).filter(|form| form.mnemonic() == mnemonic).peekable();
    forms
        .peek()
        .with_context(|| format!("unknown matrix instruction `{mnemonic}`; `matrix` lists them"))?;
    let forms = forms.collect_vec();
    let mut json = subject(target, mnemonic);
    if let Some(form) = forms.iter().find(|form| target.meets(form.requirement())) {
        json["builtin"] = form.builtin().name().into();
        let yes = format!("{} has {mnemonic}, as {}", target.processor, form.builtin());
        return Ok(answer(Ok::<_, &str>(yes), "supported", json));
    }
    // Later processors spell some instructions anew, and their assemblers still take the old name.
    let is_same = |other: &Mma<'_>| forms.iter().any(|form| form.builtin() == other.builtin());
    if let Some(renamed) = target.mma_forms().find(is_same) {
        bail!("{} has that instruction under the name {renamed}", target.processor);
    }
    if target.mma_support(forms[0]) == Support::Unknown {
        return Err(unknown(target, mnemonic, None));
    }
    let needs =
        forms.iter().flat_map(|form| form.requirement().alternatives()).map(|it| it.to_string());
    let no = format!("{mnemonic} needs {}", needs.unique().join(", or "));
    Ok(answer(Err::<&str, _>(no), "supported", json))
}

pub(super) fn has_builtin(target: Target, text: &str) -> Result<Reply> {
    let processor = target.processor;
    let builtin = builtin(processor.tables(), text)?;
    let outcome = match (target.passes_has_builtin(builtin), target.check(builtin)) {
        (true, Err(Unsupported::Refused { .. })) => Ok(format!(
            "__has_builtin({builtin}) is true for {processor}, but a call does not compile"
        )),
        (true, _) => Ok(format!("__has_builtin({builtin}) is true for {processor}")),
        (false, _) if processor.is_provisional() => {
            return Err(unknown(target, builtin.name(), None));
        }
        (false, _) => Err(format!("{builtin} needs {}", builtin.feature_requirement())),
    };
    Ok(answer(outcome, "has_builtin", subject(target, builtin.name())))
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
pub struct Usage {
    /// The bytes of LDS, or shared memory, that a work-group uses
    #[arg(long, visible_alias = "shared-memory", value_name = "BYTES")]
    lds: Option<u64>,
    /// The vector registers that a lane uses
    #[arg(long, value_name = "COUNT")]
    vector_registers: Option<u64>,
    /// The accumulator registers that a lane uses
    #[arg(long, value_name = "COUNT")]
    accumulator_registers: Option<u64>,
    /// The scalar registers that a wave uses
    #[arg(long, value_name = "COUNT")]
    scalar_registers: Option<u64>,
    /// The work-items in a work-group
    #[arg(long, visible_alias = "threads", value_name = "COUNT")]
    workgroup_size: Option<u64>,
}

pub(super) fn fits(processor: Processor<'static>, usage: &Usage) -> Result<Reply> {
    let limits = [
        ("bytes of LDS", usage.lds, processor.lds_bytes()),
        ("vector registers", usage.vector_registers, processor.vector_registers()),
        ("accumulator registers", usage.accumulator_registers, processor.accumulator_registers()),
        ("scalar registers", usage.scalar_registers, processor.scalar_registers()),
        ("work-items in a work-group", usage.workgroup_size, processor.max_workgroup_size()),
    ];
    let asked = limits.into_iter().filter_map(|(what, used, limit)| Some((what, used?, limit)));
    let mut over = asked.clone().filter_map(|(what, used, limit)| {
        limit
            .filter(|&limit| used > limit.into())
            .map(|limit| format!("{limit} {what}, not {used}"))
    });
    let over = over.join("; ");
    if let (true, Some((what, ..))) =
        (over.is_empty(), asked.clone().find(|(.., limit)| limit.is_none()))
    {
        bail!("the tables do not know how many {what} {processor} allows");
    }
    let outcome = match over.is_empty() {
        true => Ok(format!("that is within the limits of {processor}")),
        false => Err(format!("{processor} allows {over}")),
    };
    Ok(answer(outcome, "fits", json!({ "processor": processor.name() })))
}
