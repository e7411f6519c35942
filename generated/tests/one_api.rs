//! What every domain's API has in common.

#![cfg(all(feature = "amdgpu", feature = "float", feature = "nvptx", feature = "tosa"))]

use std::fmt::Debug;

use accelspec::{amdgpu, float, nvptx, tosa};
use itertools::iproduct;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Asserts that `supports`, `check` and `missing`, under these names, say the same.
macro_rules! agree {
    ($targets:expr, $items:expr, $supports:ident, $check:ident($($more:expr)?), $missing:ident) => {
        let mut answers = [0, 0];
        for (target, item) in iproduct!($targets, $items) {
            let is_supported = target.$supports(item);
            assert_eq!(target.$check(item $(, $more)?).is_ok(), is_supported, "{target} {item}");
            let has_way = !is_supported && item.requirement().alternative(0).is_some();
            assert_eq!(target.$missing(item).next().is_some(), has_way, "{target} {item}");
            assert_eq!(target.missing(item).next().is_some(), has_way, "{target} {item}");
            answers[usize::from(is_supported)] += 1;
        }
        assert!(answers[0] > 0 && answers[1] > 0);
    };
}

#[test]
fn nvidia_answers_the_three_questions_alike_for_every_table() {
    use nvptx::{Attribute, Feature, Mma, Op, Sm};
    let sms = || Sm::ALL.iter().copied();
    agree!(sms(), Feature::ALL.to_vec(), supports, check(None), missing_feature);
    agree!(sms(), Op::ALL.to_vec(), supports_op, check_op(None), missing_op);
    agree!(sms(), Mma::all(), supports_mma, check_mma(None), missing_mma);
    let attributes = Attribute::ALL.to_vec();
    agree!(sms(), attributes, supports_attribute, check_attribute(None), missing_attribute);
    let calls = nvptx::Intrinsic::all().map(nvptx::Callee::Intrinsic);
    agree!([Sm::Sm75, Sm::Sm90a], calls, supports_call, check_call(None), missing_call);
    for sm in sms() {
        assert!(sm.matrix_forms().eq(Mma::all().filter(|&form| sm.supports_mma(form))), "{sm}");
    }
}

#[test]
fn amd_answers_the_three_questions_alike_for_every_table() {
    use amdgpu::{Builtin, Intrinsic, Mma, Processor, Target};
    let targets = || Processor::ALL.iter().map(|&processor| Target::new(processor));
    agree!(targets(), Builtin::ALL.to_vec(), supports, check(), missing_builtin);
    agree!(targets(), Intrinsic::all(), supports_intrinsic, check_intrinsic(), missing_intrinsic);
    agree!(targets(), Mma::all(), supports_mma, check_mma(), missing_mma);
}

#[test]
fn tosa_answers_the_three_questions_alike_under_a_restriction_too() {
    use tosa::{EnumValue, Signature, Target};
    let targets = ["1.0+int", "1.1+fp+bf16", "1.1+int+int16+int64+u55", "1.0+int+fp+u55"];
    let targets = targets.map(|name| name.parse::<Target>().unwrap());
    agree!(targets, Signature::all(), supports_signature, check_signature(), missing_signature);
    agree!(targets, EnumValue::ALL.to_vec(), supports_value, check_value(), missing_value);
}

#[test]
fn the_questions_can_be_asked_while_compiling() {
    const NPU: tosa::Target =
        match tosa::Target::new(tosa::Version::V1_0, &[tosa::Profile::ProInt], &[]) {
            Ok(target) => target,
            Err(_) => panic!(),
        };
    const ADD: tosa::Signature = tosa::Op::Add.signature(&[tosa::Type::Fp32; 3]).unwrap();
    const TOSA: tosa::Missing = NPU.missing_signature(ADD).next_way().unwrap();
    const NVIDIA: nvptx::Missing =
        nvptx::Sm::Sm80.missing_feature(nvptx::Feature::WgmmaMma).next_way().unwrap();
    const AMD: bool = amdgpu::Processor::Gfx1100.constraint("{a0}").is_ok();
    const CLOBBER: Option<amdgpu::Clobber> = amdgpu::Clobber::from_name("%vcc");

    assert_eq!([TOSA.to_string(), NVIDIA.to_string()], ["pro_fp", "sm_90a"]);
    assert_eq!((AMD, CLOBBER.unwrap().to_string()), (false, "vcc".to_owned()));
}

#[track_caller]
fn is_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, stored: Value) {
    assert_eq!(serde_json::to_value(&value).unwrap(), stored);
    assert_eq!(serde_json::from_value::<T>(stored).unwrap(), value);
}

#[test]
fn serde_uses_the_names() {
    use nvptx::Sm;
    is_stored_as(Sm::Sm90a, json!("sm_90a"));
    is_stored_as(nvptx::Targets::of(&[Sm::Sm90, Sm::Sm80]), json!(["sm_80", "sm_90"]));
    is_stored_as(tosa::Op::Gather, json!("gather"));
    is_stored_as("1.0+int".parse::<tosa::Target>().unwrap(), json!("TOSA-1.0+pro_int+8k"));
    is_stored_as(float::Mode::Strict, json!("strict"));
    let id: amdgpu::TargetId = "gfx90a:xnack+".parse().unwrap();
    is_stored_as(id, json!("gfx90a:xnack+"));
    let target = amdgpu::Target::from(id).with_features("-dpp").unwrap().with_unsafe_fp_atomics();
    is_stored_as(target, json!("gfx90a,-dpp,+xnack,unsafe-fp-atomics"));

    let error = serde_json::from_value::<tosa::Op>(json!("gathre")).unwrap_err();
    assert_eq!(error.to_string(), "unknown operator `gathre`; did you mean `gather`?");
}
