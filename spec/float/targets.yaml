# yaml-language-server: $schema=schema.json
format: 1
source: the instructions that llc 22.1.8 selects for each target

# `cargo xtask verify float` holds the routes against llc. No tool here confirms `strict` or
# `defect` on an instruction: they state what its architecture defines.
targets:
  rv32:
    description: RV32I, without floating-point hardware
    formats: &common [f16, bf16, f32, f64, f128]
    runtime: compiler-rt-riscv
    custom:
      odd.f128.f32: &odd-f128
        from: f128
        to: f32
        rounding: odd
        cost: 8
        uses: [__trunctfsf2, __extendsftf2]
        description: &by-comparison >-
          Narrow to nearest and widen again. If that changed a number and the narrow bits are even,
          move them one step toward the input.
  rv32f:
    description: RV32 with single precision
    extends: rv32
  rv32f-zfbfmin:
    description: RV32 with single precision and bf16, and no f64
    extends: rv32f
    native:
      fcvt.s.bf16: &fcvt-s-bf16 {from: bf16, to: f32, strict: true}
      fcvt.bf16.s: &fcvt-bf16-s {from: f32, to: bf16, strict: true}
  rv32f-zfh:
    description: RV32 with single and half precision
    extends: rv32f
    native:
      fcvt.s.h: {from: f16, to: f32, strict: true}
      fcvt.h.s: {from: f32, to: f16, strict: true}
  rv32d:
    description: RV32 with double precision
    extends: rv32f
    native:
      fcvt.d.s: {from: f32, to: f64, strict: true}
      fcvt.s.d: {from: f64, to: f32, strict: true}
  rv64d-zfh-zfbfmin:
    description: RV64 with double and half precision and bf16
    extends: rv32d
    native:
      fcvt.s.h: {from: f16, to: f32, strict: true}
      fcvt.d.h: {from: f16, to: f64, strict: true}
      fcvt.h.s: {from: f32, to: f16, strict: true}
      fcvt.h.d: {from: f64, to: f16, strict: true}
      fcvt.s.bf16: *fcvt-s-bf16
      fcvt.bf16.s: *fcvt-bf16-s

  thumbv6m:
    description: Armv6-M, without floating-point hardware
    formats: *common
    # C has no f128 here, so only Rust's library has routines for it.
    runtime: [compiler-rt-arm-soft, compiler-builtins-arm]
    custom:
      round.f32.bf16: &round-bf16
        from: f32
        to: bf16
        cost: 6
        description: >-
          For a NaN, set the quiet bit. For any other value, add 0x7fff and bit 16 to the bits.
          Keep the upper half.
      odd.f64.f32:
        {from: f64, to: f32, rounding: odd, cost: 8, uses: [__aeabi_d2f, __aeabi_f2d], description: *by-comparison}
      # These rank last. They serve a target that extends this one and drops a part of the usual route.
      place.bf16.f32:
        {from: bf16, to: f32, cost: 30, description: Store the bits as the upper half of a word of zeros.}
      round.f64.bf16:
        from: f64
        to: bf16
        cost: 400
        description: >-
          In integer code, rebias the exponent, shift the significand to 8 bits or to a subnormal,
          and round to even on the bits that were shifted out. A NaN stays a quiet NaN.
      odd.f128.f32: *odd-f128
  thumbv7em-sp:
    description: Armv7E-M with a single-precision unit, such as the Cortex-M4, and the hard-float ABI
    formats: *common
    runtime: [compiler-rt-arm, compiler-builtins-arm]
    custom:
      odd.f128.f32: *odd-f128
    native:
      vcvtb.f32.f16: {from: f16, to: f32, strict: true}
      vcvtb.f16.f32: {from: f32, to: f16, strict: true}

  # The suffixes name the registers: `fcvt.s.h` is `fcvt s0, h0`.
  aarch64:
    description: Armv8-A
    aliases: [arm64]
    formats: *common
    runtime: compiler-rt-aarch64
    native:
      fcvt.s.h: {from: f16, to: f32, strict: true}
      fcvt.d.h: {from: f16, to: f64, strict: true}
      fcvt.h.s: {from: f32, to: f16, strict: true}
      fcvt.d.s: {from: f32, to: f64, strict: true}
      fcvt.h.d: {from: f64, to: f16, strict: true}
      fcvt.s.d: {from: f64, to: f32, strict: true}
      fcvtxn.s.d: {from: f64, to: f32, rounding: odd, strict: true}
    custom:
      round.f32.bf16: *round-bf16
      odd.f128.f32: *odd-f128
  aarch64-bf16:
    description: Armv8-A with the BF16 extension
    extends: aarch64
    native:
      bfcvt.h.s: {from: f32, to: bf16, strict: true}

  x86-64:
    description: x86-64 with SSE2 and the x87
    aliases: [x86_64, amd64]
    formats: [f16, bf16, f32, f64, f80, f128]
    runtime: compiler-rt-x86-64
    native:
      cvtss2sd: {from: f32, to: f64, strict: true}
      cvtsd2ss: {from: f64, to: f32, strict: true}
      flds: {from: f32, to: f80, strict: true}
      fldl: {from: f64, to: f80, strict: true}
      fstps: {from: f80, to: f32, strict: true}
      fstpl: {from: f80, to: f64, strict: true}
  x86-64-f16c:
    description: x86-64 with AVX and F16C
    extends: x86-64
    without: [cvtss2sd, cvtsd2ss]
    native:
      vcvtph2ps: {from: f16, to: f32, strict: true}
      vcvtps2ph: {from: f32, to: f16, strict: true, description: "With the immediate 4, to round as MXCSR says."}
      vcvtss2sd: {from: f32, to: f64, strict: true}
      vcvtsd2ss: {from: f64, to: f32, strict: true}
  x86-64-avx512bf16:
    description: x86-64 with AVX512_BF16 and AVX512VL
    extends: x86-64-f16c
    native:
      vcvtneps2bf16: {from: f32, to: bf16, defect: it flushes subnormals to zero}

  # WebAssembly has no current rounding mode and no flags, so no step is fit for strict mode.
  wasm32:
    description: WebAssembly
    formats: *common
    runtime: compiler-rt-wasm32
    native:
      f64.promote_f32: {from: f32, to: f64}
      f32.demote_f64: {from: f64, to: f32}
    custom:
      round.f32.bf16: *round-bf16
      odd.f64.f32:
        {from: f64, to: f32, rounding: odd, cost: 8, uses: [f32.demote_f64, f64.promote_f32], description: *by-comparison}
      odd.f128.f32: *odd-f128
