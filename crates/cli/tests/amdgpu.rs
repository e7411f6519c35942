//! `accelspec amdgpu`.

mod common;

use common::{run, run_with};
use serde_json::json;

#[test]
fn questions_end_in_yes_or_no_or_no_answer() {
    for (line, status, text) in [
        ("id gfx90a:xnack+:xnack-", 1, "xnack is given twice"),
        ("id cypress", 1, "no target IDs"),
        ("id gfx90A", 2, "did you mean `gfx90a`?"),
        ("runs-on gfx11-generic amdgcn-amd-amdhsa--gfx1151", 0, "runs on gfx1151"),
        ("runs-on gfx9-generic gfx90a", 1, "gfx9-generic does not cover gfx90a"),
        ("runs-on gfx90a:xnack+ gfx90a", 1, "the device does not specify xnack"),
        ("runs-on gfx90a gfx90a:xnack", 2, "must end in"),
        ("best gfx906:xnack- gfx9-generic,gfx906 gfx906:xnack+", 0, "gfx906\n"),
        ("best gfx906:xnack- gfx906:xnack+", 1, "the device has xnack-"),
        ("combine gfx90a:xnack+ gfx90a:xnack- gfx1100", 0, "may be built together"),
        ("combine gfx90a gfx90a:xnack-", 1, "gfx90a:xnack- specifies xnack, and gfx90a does not"),
        ("supports gfx90a __builtin_amdgcn_mfma_f32_32x32x1f32", 0, "gfx90a has"),
        ("supports gfx1030 mfma_f32_32x32x1f32", 1, "needs mai-insts"),
        ("supports gfx90a __builtin_amdgcn_s_barier", 2, "`__builtin_amdgcn_s_barrier`?"),
        ("supports gfx90a mai-insts --features -mai-insts", 1, "not on"),
        ("supports gfx90a mai-inst", 2, "did you mean `mai-insts`?"),
        ("supports gfx1310 permlane64", 2, "cannot tell"),
        ("defines gfx90a --features +wavefrontsize32", 2, "gfx90a has no wavefrontsize32"),
        ("defines cypress", 0, "#define __R600__ 1\n"),
        ("describe 90010", 0, "gfx90a\n"),
        ("describe 90403", 2, "`90403`; it may be newer"),
        ("describe gfx940", 0, "earlier releases of LLVM"),
        ("processors", 0, "fiji, polaris10, polaris11"),
        ("constraint {v[0:3]}", 0, "v0 to v3"),
        ("constraint {v[3:0]}", 1, "rising range"),
        ("constraint vr", 1, "must end the constraint"),
        ("constraint 0", 2, "depends on that output"),
        ("constraint {v99999}", 1, "no such register"),
        ("constraint {s105} --target MI300X", 1, "the last is s101"),
        ("id amdgpu9.0a-amd-amdhsa--gfx90a", 0, "gfx90a\n"),
        ("describe gfx1203", 2, "it may be newer than the tables"),
        ("describe MI999", 2, "unknown processor or product"),
        ("runs-on gfx12-5-generic gfx1250-strict", 0, "runs on"),
        ("runs-on gfx90a;gfx942 MI250X", 0, "gfx90a runs on gfx90a"),
        ("runs-on gfx90a;gfx942 7900XTX", 1, "add gfx1100"),
        ("runs-on gfx90a:xnack+;gfx90a:xnack- MI250X", 0, "gfx90a:xnack- or gfx90a:xnack+"),
        ("runs-on gfx90a:xnack- MI250X", 2, "add gfx90a:xnack+ to be sure"),
        ("runs-on gfx90a:xnack+ gfx90a:sramecc+:xnack-", 1, "add gfx90a:xnack-"),
        ("runs-on gfx1032 10.3.0", 1, "the device is gfx1030"),
        ("runs-on gfx90a;gfx14-generic gfx1100", 2, "cannot tell"),
        ("runs-on ; gfx1100", 2, "the list is empty"),
        (
            "best gfx906 host-x86_64-unknown-linux-gnu-,hipv4-amdgcn-amd-amdhsa--gfx906",
            0,
            "gfx906\n",
        ),
        ("combine gfx90a;gfx1203", 2, "do not know `gfx1203`"),
        ("supports gfx908 mfma_f32_4x4x4bf16_1k", 1, "its back end aborts"),
        ("has-builtin gfx908 mfma_f32_4x4x4bf16_1k", 0, "a call does not compile"),
        ("supports gfx1310 dot1-insts", 2, "cannot tell"),
        ("supports gfx90a llvm.amdgcn.mfma.f64.16x16x4f64", 0, "gfx90a has"),
        ("supports gfx908 mfma.f64.16x16x4f64", 1, "it needs gfx90a"),
        ("supports gfx90a llvm.amdgcn.ballot", 0, "but not as .i32"),
        ("supports gfx90a llvm.amdgcn.balot", 2, "did you mean `llvm.amdgcn.ballot`?"),
        ("supports gfx900 core::arch::amdgpu::permlane64_u32", 1, "llvm.amdgcn.permlane64"),
        ("supports MI300X v_mfma_f32_16x16x16_f16", 0, "as __builtin_amdgcn_mfma_f32_16x16x16f16"),
        ("supports gfx908 llvm.amdgcn.raw.buffer.atomic.fadd", 0, "only if its result is not used"),
        // llc makes an object of these, with an instruction that the chip lacks.
        ("supports gfx803 llvm.amdgcn.cvt.scalef32.f16.bf8", 1, "it needs gfx950"),
        ("supports gfx942 llvm.amdgcn.image.atomic.add.2d", 1, "does not compile for gfx942"),
        ("supports gfx900 llvm.amdgcn.interp.inreg.p2", 1, "does not compile for gfx900"),
        ("supports gfx900 llvm.amdgcn.cluster.id.x", 0, "needs gfx1250-insts"),
        ("describe llvm.amdgcn.ballot", 0, ".i32"),
        ("describe MI300X", 0, "ROCm's table"),
        ("fits gfx1103 --lds 90000", 1, "65536 bytes of LDS"),
        ("fits gfx950 --lds 90000 --workgroup-size 1024", 0, "within"),
        ("fits gfx1310 --lds 1", 2, "do not know"),
        ("matrix --target gfx1310", 0, "cannot tell"),
        ("products", 0, "AMD Instinct MI300X"),
        ("clobber 650", 0, "a255"),
        ("clobber tba", 1, "names no register"),
    ] {
        run(&format!("amdgpu {line}")).expect(status, text);
    }
    run_with(["amdgpu", "constraint", ""]).expect(1, "is empty");
}

#[test]
fn id_prints_the_canonical_form_alone() {
    assert_eq!(run("amdgpu id gfx90a:xnack+:sramecc-").stdout, "gfx90a:sramecc-:xnack+\n");
}

#[test]
fn every_query_answers_in_json() {
    for (line, pointer, value) in [
        ("id fiji", "/id", json!("gfx803")),
        ("id gfx90a:xnack-", "/xnack", json!(false)),
        ("id gfx803:xnack-", "/valid", json!(false)),
        ("describe gfx1100 --features +wavefrontsize64", "/wave_size", json!(64)),
        ("describe gfx12-generic", "/covers", json!(["gfx1200", "gfx1201"])),
        ("describe cedar", "/wave_size", json!(null)),
        ("processors", "/processors/0/processor", json!("barts")),
        ("defines gfx90a:xnack+", "/defines/__amdgcn_feature_xnack__", json!("1")),
        ("runs-on gfx900 gfx902", "/runs", json!(false)),
        ("best gfx900 gfx902 gfx900", "/position", json!(1)),
        ("combine gfx900 gfx902", "/valid", json!(true)),
        ("supports gfx1100 wmma_f32_16x16x16_f16_w64", "/missing", json!(["wavefrontsize64"])),
        ("builtins --target gfx1310", "/complete", json!(false)),
        ("describe gfx950", "/lds_bytes", json!(163840)),
        ("describe MI300X", "/architecture", json!("cdna3")),
        ("runs-on gfx90a;gfx942 MI300X", "/entry", json!("gfx942")),
        ("runs-on gfx90a MI300X", "/add", json!(["gfx942"])),
        (
            "matrix --target gfx908",
            "/matrix/0/builtin",
            json!("__builtin_amdgcn_mfma_f32_4x4x1f32"),
        ),
        ("matrix --target gfx908", "/matrix/0/k", json!(1)),
        ("intrinsics --target gfx90a", "/complete", json!(true)),
        ("constraint I", "/range", json!([-16, 64])),
        ("clobber %v7", "/clobber", json!("v7")),
    ] {
        assert_eq!(
            run(&format!("amdgpu {line} --json")).json().pointer(pointer),
            Some(&value),
            "{line}"
        );
    }
}

#[test]
fn builtins_are_listed_for_a_target() {
    let listed = run("amdgpu builtins --target gfx90a").stdout;
    assert!(listed.contains("mfma_f64_16x16x4f64") && !listed.contains("smfmac"));
}

#[test]
fn import_without_llvm_says_so_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [absent, out] =
        ["llvm-config", "spec"].map(|name| folder.path().join(name).display().to_string());
    run_with(["import", "amdgpu", "--llvm-config", &absent, "--out", &out])
        .expect(2, "--llvm-config");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
