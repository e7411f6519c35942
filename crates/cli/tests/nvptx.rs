//! `accelspec nvptx`.

mod common;

use common::{run, run_with};
use serde_json::json;

#[test]
fn questions_answer_yes_no_or_unknown() {
    for (line, status, text) in [
        ("supports sm_103a tcgen05_shift --ptx 8.8", 0, "from PTX 8.8"),
        ("supports 8.9 CVT_FP8 --ptx 7.8", 1, "needs PTX 8.1"),
        ("supports sm_103f tcgen05_shift", 1, "needs sm_100a, or"),
        ("supports sm_100f nvvm.tcgen05.alloc", 0, "has nvvm.tcgen05.alloc"),
        ("supports sm_130 elect", 2, "runs PTX for `sm_121`"),
        ("supports sm_90x elect", 2, "expected a form such as sm_90"),
        ("supports sm_90 elcet", 2, "did you mean `elect`?"),
        ("supports sm_90 elect --ptx 7.9", 2, "unknown PTX version"),
        ("compatible sm_100f sm_103", 0, "assembles for sm_103"),
        ("compatible sm_100f sm_101f", 1, "only for sm_100,"),
        ("runs-on sm_80 8.9", 0, "sm_89"),
        ("runs-on sm_80 9.0", 1, "runs on sm_80,"),
        ("least wgmma_mma elect tcgen05_ld", 1, "tcgen05_ld and wgmma_mma together"),
        ("least cvt_fp4 --cuda 12.8", 0, "sm_100a with PTX 8.6"),
        ("best 13.0 cp_async", 0, "sm_121 with PTX 8.8"),
        ("best 13.0 tcgen05_alloc", 2, "the tables lack sm_130"),
        ("best 10.3 --cuda 12.8", 0, "sm_100 with"),
        ("best 11.0 --cuda 12.9.1", 0, "sm_101 with"),
        ("best 8.9 --cuda 11.7", 0, "sm_86 with"),
        ("best 9.0 --cuda 11.7", 0, "only PTX will do"),
        ("best 9.0 --cuda 13.99", 0, "sm_90 with"),
        ("best 10.0 ld_256bit --cuda 12.8", 1, "CUDA 12.8 builds no target"),
        ("best 750 cvt_fp8", 1, "sm_75"),
        ("least nvvm.tcgen05.alloc elect", 0, "sm_100f with PTX 8.8"),
        ("supports sm_90 elect --ptx 99.0", 0, "from PTX 8.0"),
        ("supports sm_80 elect --ptx 99.0", 2, "newer than the tables"),
        ("least nanosleep", 0, "llc 22 selects nanosleep on sm_70 only from PTX 6.3"),
        ("least nvvm.nanosleep", 0, "sm_70 with PTX 6.3"),
        ("supports sm_101a tcgen05_alloc --ptx 9.0", 0, "only from PTX 8.6 to 8.8"),
        ("supports sm_101a nvvm.tcgen05.alloc --ptx 9.0", 1, "llc cannot select it"),
        ("supports sm_107a nvvm.tcgen05.shift", 0, "from PTX 9.4"),
        ("supports sm_80 nvvm.convert.f32x2.to.f16x2", 0, "lacks llvm.nvvm.ff2f16x2.rs"),
        ("best 2060", 2, "2060"),
        ("runs-on compute_80 sm_87", 0, "PTX"),
        ("supports sm_80 nvvm.redux.sync", 0, "lacks redux_f32"),
        ("supports sm_70 nvvm.wmma.load --ptx 6.0", 0, "from PTX 6.0"),
        ("attrs --target sm_90 nvvm.cluster_dim=1000,1000,1000", 1, "at most 16"),
        ("attrs --target sm_120 nvvm.cluster_dim=1000,1000,1000", 1, "at most"),
        ("attrs --target sm_90 nvvm.cluster_dim=4,4", 0, "the launch must opt in"),
        ("attrs --target sm_120 nvvm.cluster_dim=4,4", 2, "the tables lack for this chip"),
        ("attrs --target sm_90 nvvm.maxclusterrank=0", 1, "above 0"),
        ("best 8.6 cvt_fp8", 1, "known to run on sm_86"),
        (
            "attrs --target sm_90 nvvm.reqntid=128,2 nvvm.blocksareclusters",
            1,
            "needs nvvm.cluster_dim",
        ),
        ("attrs --target sm_90 nvvm.maxnreg=64 nvvm.grid_constant", 0, "valid on sm_90"),
        ("attrs --target sm_90 --ptx 7.0 nvvm.maxnreg=64", 1, "sm_90 needs PTX 7.8"),
        ("attrs --target sm_90 --on device nvvm.abi_preserve=8", 0, "note: LLVM 22 passes over"),
        ("attrs --target sm_90 nounwind", 2, "no NVVM attribute"),
        ("describe sm_101a", 0, "sm_110a"),
        ("describe redux_f32", 0, "redux.sync.max.f32"),
        ("describe maxclusterrank", 0, "nvvm.cluster_max_blocks"),
        ("describe nvvm.tcgen05.shift", 0, "MLIR lacks"),
        ("describe cvt.bf16.f32", 0, "sm_80 and up"),
        ("describe nvvm.maxntd", 2, "did you mean `nvvm.maxntid`?"),
        ("describe cvt_fp5", 2, "unknown feature"),
        ("targets", 0, "12.8 to 12.9"),
        ("mma --target sm_70", 0, "m8n8k4"),
    ] {
        run(&format!("nvptx {line}")).expect(status, text);
    }
}

#[test]
fn json_has_the_documented_keys() {
    let least = run("nvptx least tcgen05_alloc cvt_fp4 --json").json();
    assert_eq!(least["targets"][0], json!({ "sm": "sm_100f", "ptx": "8.8" }));
    let supports = run("nvptx supports sm_80 cvt_fp8 --json").json();
    assert_eq!(
        supports["any_of"],
        json!([{ "sm": "sm_89", "ptx": "8.1" }, { "sm": "sm_90", "ptx": null }])
    );
    assert_eq!(run("nvptx describe sm_120 --json").json()["limits"]["threads_per_sm"], 1536);
    let attributes = run("nvptx attributes --json").json();
    assert!(
        attributes["attributes"]
            .as_array()
            .unwrap()
            .iter()
            .any(|one| one["name"] == "nvvm.maxntid")
    );
}

#[test]
fn importing_with_a_missing_assembler_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().display();
    run(&format!("import nvptx --ptxas {path}/absent --out {path}")).expect(2, "cannot run");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn queries_read_a_private_spec_with_removed_features() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("nvptx")).unwrap();
    let text = "format: 1
targets: {sm_190: {ptx: '9.5'}}
features:
  old: {requires: {allOf: [sm_30, {anyOf: [{before: sm_70}, {before: ptx64}]}]}}";
    std::fs::write(folder.path().join("nvptx/mine.yaml"), text).unwrap();
    for (line, status, text) in [
        ("supports sm_70 old", 0, "from PTX 6.0 to 6.3"),
        ("supports sm_70 old --ptx 6.4", 1, "removed by PTX 6.4"),
        ("supports sm_86 old", 1, "before sm_70"),
        ("supports sm_190 elect", 0, "from PTX 9.5"),
        ("least old,nanosleep", 0, "sm_70 with PTX 6.2"),
        ("least old ldmatrix", 1, "ldmatrix and old together"),
        ("best 8.6 old", 0, "only PTX will do"),
    ] {
        let spec = folder.path().display();
        run(&format!("nvptx {line} --with-bundled --spec {spec}")).expect(status, text);
    }
}

#[test]
fn questions_take_products_and_lists() {
    for (line, status, text) in [
        ("supports|RTX 5090|cvt_fp4", 0, "build for sm_120f"),
        ("supports|RTX 5090|cvt_fp4|--cuda|12.8", 0, "build for sm_120a"),
        ("supports|RTX 5090|cvt_fp4|--ptx|8.7", 0, "build for sm_120a"),
        ("supports|RTX 5090|cvt_fp4|--cuda|12.6", 1, "CUDA 12.6 does not build for sm_120a"),
        ("supports|RTX 5090|cp_async|--cuda|12.6", 0, "only PTX will do: build for compute_90"),
        ("supports|RTX 5090|tcgen05_alloc", 1, "RTX 5090 (sm_120) lacks tcgen05_alloc"),
        ("supports|12.0|cvt_fp4", 1, "sm_120 lacks"),
        ("supports|A100|nvvm.redux.sync", 0, "lacks redux_f32"),
        ("supports|RTX 6000|cp_async", 2, "sm_89"),
        ("supports|sm_100|ld_256bit|--cuda|12.8", 1, "needs PTX 8.8, and CUDA 12.8 stops at 8.7"),
        ("supports|sm_110|elect|--cuda|12.9", 1, "calls sm_110 sm_101"),
        ("supports|sm_90|elect|--cuda|99.1", 0, "newer than the tables"),
        ("supports|Tesla T4|shared_memory_per_block=81,920", 1, "at most 65536"),
        ("supports|Tesla T4|shared_memory_per_block = 65536", 0, "at most 65536"),
        ("supports|Tesla T4|shared_memory_per_block", 2, "expected a whole number"),
        ("supports|RTX 5090|blocks_per_cluster=16", 2, "the tables lack"),
        (
            "runs-on|8.0;8.6+PTX|NVIDIA GeForce RTX 5090",
            0,
            "8.6+PTX serves NVIDIA GeForce RTX 5090 (sm_120) with PTX",
        ),
        ("runs-on|80-real;90-virtual|RTX 3090", 0, "without JIT"),
        ("runs-on|sm_50 sm_60 compute_90|A100", 1, "add sm_80"),
        ("runs-on|8.0;8.6|H100", 1, "add 9.0"),
        ("runs-on|80-real|Jetson Orin", 1, "add 87-real"),
        ("runs-on|-gencode arch=compute_80,code=sm_80|A10", 0, "a cubin for sm_80"),
        ("runs-on|sm_120|12.9", 2, "the tables lack sm_129"),
        ("runs-on|native|H100", 2, "depends on the machine"),
        ("best|Jetson Orin|cp_async", 0, "sm_87"),
        ("best|1080", 2, "GTX 1080"),
        ("attrs|--target|H100|nvvm.cluster_dim=2", 0, "valid on sm_90"),
        ("describe|Tesla T4", 0, "65536"),
        ("products|--target|sm_90a", 0, "NVIDIA H100 PCIe"),
        ("mma|--target|H100", 0, "wgmma.mma_async"),
    ] {
        run_with(["nvptx"].into_iter().chain(line.split('|'))).expect(status, text);
    }
}

#[test]
fn instructions_are_asked_about_by_their_text() {
    run("nvptx supports sm_75 cvt.bf16.f32").expect(1, "which needs sm_80 and up");
    run("nvptx supports sm_70 activemask --ptx 6.1").expect(1, "needs PTX 6.2");
    run("nvptx supports sm_86 shfl.idx.b32").expect(1, "before PTX 6.4");
    run("nvptx supports sm_80 min.f32").expect(0, "but sm_80 lacks min operands=4");
    run("nvptx supports sm_80 cp.async").expect(0, "lacks cp.async.bulk");
    run("nvptx supports sm_80 add.fast.f32").expect(2, "unknown PTX modifier `.fast`");
    run("nvptx least ld.acquire atom.add.noftz.bf16").expect(0, "sm_90 with PTX 7.8");
}

#[test]
fn a_module_gets_its_targets_and_what_one_lacks() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../ptx/tests/reduce.ptx");
    let ask = |more: &str| {
        common::run_with(["nvptx", "module", file].into_iter().chain(more.split_whitespace()))
    };
    let json = ask("--json").json();
    assert_eq!(json["least"], serde_json::json!([{"sm": "sm_80", "ptx": "7.0"}]));
    assert_eq!(json["targets"][0], "sm_80");
    assert_eq!(json["findings"][0]["kind"], "target_too_high");
    ask("--target sm_86").expect(0, "fits sm_86 from PTX 7.1");
    ask("--target sm_86 --ptx 7.0").expect(1, "sm_86 needs PTX 7.1");
    ask("--target sm_75").expect(1, "line 24: redux.sync.add.s32 (2 uses) needs sm_80 and up");
    let mut piped = common::program();
    piped.args(["nvptx", "module", "-"]).stdin(std::fs::File::open(file).unwrap());
    common::capture(&mut piped).expect(0, "sm_80 with PTX 7.0");
    common::run_with(["nvptx", "module", env!("CARGO_BIN_EXE_accelspec")])
        .expect(2, "not PTX text");
}

#[test]
fn a_device_takes_every_kind_of_name() {
    for (device, name, status, text) in [
        ("RTX 2060", "cvt.bf16.f32", 1, "sm_80"),
        ("RTX 5090", "cvt.rn.satfinite.e2m1x2.f32", 0, "build for sm_120f"),
        ("RTX 5090", "llvm.nvvm.ff.to.e2m1x2.rn.satfinite", 0, "build for sm_120f"),
        ("H100", "llvm.nvvm.elect.sync", 0, "build for sm_90,"),
        ("H100", "nvvm.wgmma.mma_async", 0, "build for sm_90a"),
        ("H100", "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16", 0, "build for sm_90a"),
        ("A100", "__nvvm_redux_sync_add", 0, "build for sm_80"),
        ("Tesla T4", "__nvvm_redux_sync_add", 1, "sm_80"),
        ("RTX 3090", "shfl.idx.b32", 0, "build for compute_75, at PTX 6.3 only"),
        ("A100", "mbarrier.arrive_drop", 0, "build for sm_80"),
        ("A100", "nvvm.mbarrier.arrive_drop", 1, "llc cannot select it"),
        ("Rubin", "llvm.nvvm.tcgen05.shift.down.cg1", 2, "does not know sm_107a"),
    ] {
        run_with(["nvptx", "supports", device, name]).expect(status, text);
    }
}
