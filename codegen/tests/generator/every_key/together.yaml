# Keys that no edit can change alone. Each has a layer that is tried in two forms: with the left of
# each `<left|right>`, and with the right. Where one form says more, it is the right one.
tosa:
  Deduction.otherwise: |
    types: {q: {bits: 8, deduces: {otherwise: <pro_fp|pro_int>, reason: So}}}
    extendOperators: {abs: {signatures: [{types: {in_out_t: q}, requires: deduced}]}}
  Derived.sameAs: |
    operators:
      pick:
        group: vendor
        typeVariables: [a_t, b_t, c_t]
        inputs: [{name: a, type: a_t}, {name: b, type: b_t}, {name: c, type: c_t}]
        signatures: [{types: {a_t: i8, b_t: i16, c_t: {sameAs: <a_t|b_t>}}, requires: dsp}]
  File.extensions: "extensions: {mine: {profiles: [dsp]}<|, more: {profiles: [dsp]}>}"
  File.types: "types: {q: {bits: 8}<|, r: {bits: 8}>}"
  File.levels: |
    levels:
      mine: {limits: &limits {
        max_kernel: 1, max_log2_size: 1, max_nesting: 1, max_rank: 1, max_scale: 1, max_shape_len: 1,
        max_stride: 1, max_tensor_list_size: 1}}
      <|more: {limits: *limits}>
  Level.default: |
    levels:
      8k: {default: <true|false>, limits: &limits {
        max_kernel: 1, max_log2_size: 1, max_nesting: 1, max_rank: 1, max_scale: 1, max_shape_len: 1,
        max_stride: 1, max_tensor_list_size: 1}}
      none: {default: <false|true>, limits: *limits}
  Rule.gives: |
    operators:
      ones:
        group: vendor
        outputs: [{name: output, kind: shape}]
        signatures: [{requires: dsp}]
    rules: {ones: {operators: [ones], says: ones, gives: "[1<|, 1>]"}}
amdgpu:
  Arch.constantSpace: |
    arches:
      r600: {
        targetIds: false, pointerBits: 32, bitInt: true, fp16Intrinsics: false, vaList: CharPtr,
        callingConventions: [C], macros: [], constantSpace: <constant|global>, vtableSpace: constant,
        privateDefault: true, dataLayout: e, grid: {
          slotSize: 1, maxTeams: 1, defaultTeams: 1, simpleBufferSize: 1, maxWorkgroupSize: 1,
          defaultWorkgroupSize: 1}}
  Arch.vtableSpace: |
    arches:
      r600: {
        targetIds: false, pointerBits: 32, bitInt: true, fp16Intrinsics: false, vaList: CharPtr,
        callingConventions: [C], macros: [], constantSpace: constant, vtableSpace: <constant|global>,
        privateDefault: true, dataLayout: e, grid: {
          slotSize: 1, maxTeams: 1, defaultTeams: 1, simpleBufferSize: 1, maxWorkgroupSize: 1,
          defaultWorkgroupSize: 1}}
  Arch.targetIds: |
    arches:
      mine: {
        targetIds: <false|true>, pointerBits: 32, bitInt: true, fp16Intrinsics: false, vaList: CharPtr,
        callingConventions: [C], macros: [], constantSpace: constant, vtableSpace: constant,
        privateDefault: true, dataLayout: e, grid: {
          slotSize: 1, maxTeams: 1, defaultTeams: 1, simpleBufferSize: 1, maxWorkgroupSize: 1,
          defaultWorkgroupSize: 1}}
  File.registerClasses: |
    registerClasses: [<|w>]
    registerTuples: {<|w: {registers: 4, lengths: [2]}>}
  File.processors: |
    processors:
      mine: {arch: r600, elfMach: 0xf0, opencl: like-cedar}
      <|more: {arch: r600, elfMach: 0xf1, opencl: like-cedar}>
  Processor.arch: |
    processors:
      gfx9f0: {
        arch: <r600|amdgcn, family: gfx9, isa: 9.15.0, waveSizes: [64]>, elfMach: 0xf0, opencl: like-cedar}
  Processor.variant: |
    processors:
      gfx9f0: {
        variant: <false|true>, elfMach: 0xf0, arch: amdgcn, family: gfx9, isa: 9.15.0, waveSizes: [64],
        opencl: like-cedar}
      gfx9f0-twin: {
        variant: <true|false>, elfMach: 0xf1, arch: amdgcn, family: gfx9, isa: 9.15.0, waveSizes: [64],
        opencl: like-cedar}
float:
  GpuPart.of: |
    gpus: {more: {of: [<|amdgpu>], when: gfx950-insts, native: {narrow.fast: {from: f32, to: f16}}}}
  GpuPart.optionalFormats: |
    gpus: {more: {of: amdgpu, when: gfx950-insts, optionalFormats: [<|f64>]}}
  Override.from: |
    targets: {mine: {extends: npu, overrides: [{from: <f16|f64>, to: f32, steps: [<slow.h|slow.d>]}],
      native: {slow.h: {from: f16, to: f32, cost: 9}, slow.d: {from: f64, to: f32, cost: 9}}}}
  Override.to: |
    targets: {mine: {extends: npu, overrides: [{from: f32, to: <f16|f64>, steps: [<slow.h|slow.d>]}],
      native: {slow.h: {from: f32, to: f16, cost: 9}, slow.d: {from: f32, to: f64, cost: 9}}}}
  Unsupported.involving: |
    targets: {mine: {extends: x86-64, unsupported: [{involving: [f128<|, bf16>], reason: So}]}}
nvptx:
  Compiler.llvm: 'compilers: {llc: {llvm: "<21|22>"}}'
  File.ptxVersions: 'ptxVersions: ["9.6"<|, "9.7">]'
  Intrinsic.unusable: "intrinsics: {llvm.nvvm.mine: {<requires: sm_90|unusable: true>}}"
  Mma.exceptBoth: |
    mma: {mine: {shape: [8, 8, 2], inputs: [s8, u8], accumulator: s32, registers: [1, 1, 2],
      requires: sm_90, exceptBoth: [<|u8>]}}
  Mma.requires: |
    mma: {mine: {shape: [8, 8, 2], inputs: s8, accumulator: s32, registers: [1, 1, 2], requires: <sm_80|sm_90>}}
  Mma.unorderedMetadata: |
    mma: {mine: {shape: [8, 8, 2], inputs: s8, accumulator: s32, registers: [1, 1, 2], requires: sm_90,
      sparse: true, unorderedMetadata: <false|true>}}
