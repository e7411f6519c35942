# A call passes 0 for each immediate and a value that differs by lane for each other parameter.
# These entries say where that is no valid call, or one that is optimised away. `*` matches any
# text, and the first entry that says something of a name is taken.

builtins:
  # gfx6 has no generic pointers, so these get one that is known to be global.
  - {names: [atomic_inc*, atomic_dec*], arguments: {0: (void *)result}}
  - {names: [div_scale*], arguments: {3: (void *)result}}
  - {names: [fence], arguments: {0: __ATOMIC_SEQ_CST, 1: '""'}}
  - {names: [atomic_inc*, atomic_dec*], arguments: {2: __ATOMIC_SEQ_CST, 3: '""'}}
  - {names: [cooperative_atomic_load_*], arguments: {2: '""'}}
  - {names: [cooperative_atomic_store_*], arguments: {3: '""'}}
  - {names: [uicmp*, sicmp*], arguments: {2: "32"}}
  - {names: [fcmp*], arguments: {2: "1"}}
  - {names: [load_to_lds, global_load_lds, "*_buffer_load_lds"], arguments: {2: "4"}}
  - {names: [mov_dpp], arguments: {1: "1", 2: "15", 3: "15"}}
  - {names: [update_dpp], arguments: {2: "1", 3: "15", 4: "15"}}
  - {names: [bitop3_*], arguments: {3: "0x17"}}
  - {names: [s_sendmsg, s_sendmsghalt], arguments: {0: "1"}}
  - {names: [s_barrier_signal, s_barrier_signal_isfirst, s_barrier_wait], arguments: {0: "-1"}}
  - {names: [s_sendmsg_rtn*], arguments: {0: "128"}}
  - {names: [div_scale*], arguments: {2: "1"}}
  - {names: [fdot2c_*], arguments: {3: "1"}}
  - {names: [wave_reduce_*], arguments: {1: "0"}}
  - {names: [interp_mov], arguments: {0: "0", 1: "0", 2: "0"}}
  - {names: [interp_p1*], arguments: {1: "0", 2: "0"}}
  - {names: [interp_p2*], arguments: {2: "0", 3: "0"}}
  - {names: [interp_p1_f16], arguments: {3: "0"}}
  - {names: [interp_p2_f16], arguments: {4: "0"}}
  - {names: [image_gather4_*], arguments: {0: "1", 5: "0", 6: "0", 7: "0"}}
  - {names: [image_load_*_f32_*, image_sample_*_f32_f32], arguments: {0: "1"}}
  - {names: [image_load_*, image_sample_*], arguments: {0: "15"}}
  - {names: [image_store_*_f32_*], arguments: {1: "1"}}
  - {names: [image_store_*], arguments: {1: "15"}}

# `forms` are overloads, as the suffixes of their names. In one, `*` stands for the plain type of
# each slot that is left. Without any, those that clang's builtins call are tried.
# `orElse` is a second call, with those arguments and its result unused, for other processors.
intrinsics:
  - {names: [image.bvh.intersect.ray], forms: [i32.v3f32]}
  - {names: [image.atomic.pk.add.f16.*], forms: [v2f16.*.v8i32]}
  - {names: [image.atomic.pk.add.bf16.*], forms: [v2bf16.*.v8i32]}
  - {names: [image.atomic.*], forms: ["*.v8i32"]}
  - {names: [image.store.*], forms: [v4f32.*.v8i32], arguments: {1: "15"}}
  - {names: [image.load.*, image.getresinfo.*], forms: [v4f32.*.v8i32], arguments: {0: "15"}}
  - {names: [image.msaa.load.x.*], forms: [v4f32.*.v8i32], arguments: {0: "15"}}
  - {names: [image.msaa.load.*], forms: [v4f32.*.v8i32], arguments: {0: "1"}}
  - {names: [image.gather4.*], forms: [v4f32.*.v8i32.v4i32], arguments: {0: "1"}}
  - {names: [image.sample.*.nortn], forms: ["*.v8i32.v4i32"], arguments: {0: "15"}}
  - {names: [image.sample.*, image.getlod.*], forms: [v4f32.*.v8i32.v4i32], arguments: {0: "15"}}
  - {names: ["*.buffer.atomic.fadd"], forms: [f32, f64, v2f16, v2bf16], orElse: {}}
  - {names: ["*.buffer.atomic.fmin", "*.buffer.atomic.fmax"], forms: [f32, f64]}
  - {names: ["*.buffer.load.format", "*.buffer.store.format", "*.tbuffer.*"], forms: [f32]}
  - {names: [flat.atomic.f*.num], forms: [f32.p0.f32]}
  - {names: [addrspacecast.nonnull], forms: [p0.p3]}
  - {names: [exp, exp.row, lds.direct.load], forms: [f32]}
  - {names: [exp.compr], forms: [v2f16]}
  - {names: [icmp], arguments: {2: "32"}}
  - {names: [fcmp], arguments: {2: "1"}}
  - {names: [load.to.lds, "*.load.lds"], arguments: {2: "4"}}
  - {names: [mov.dpp], arguments: {1: "1", 2: "15", 3: "15"}}
  - {names: [update.dpp], arguments: {2: "1", 3: "15", 4: "15"}}
  - {names: [bitop3], arguments: {3: "23"}}
  - {names: [s.sendmsg, s.sendmsghalt], arguments: {0: "1"}}
  - {names: [s.barrier.signal, s.barrier.signal.isfirst, s.barrier.wait], arguments: {0: "-1"}}
  - {names: [ds.ordered.*], arguments: {5: "16777216", 6: "true", 7: "true"}, orElse: {5: "0"}}
  - {names: [wave.reduce.f*], forms: [f32]}
  - {names: [s.quadmask, s.wqm], forms: [i32.i32, i64.i64]}
  - {names: [fdot2c.*], arguments: {3: "true"}}
  - {names: [end.cf, if, if.break, loop], forms: [i32, i64]}
  - {names: [else], forms: [i32.i32, i64.i64]}

  # These stand only in certain places. WAVE is the wave size.
  - names: [cs.chain]
    module: |
      define amdgpu_cs void @probe(ptr inreg %next, i32 inreg %scalar, i32 %vector) {
        call void (ptr, iWAVE, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.iWAVE.i32.i32(
          ptr %next, iWAVE -1, i32 inreg %scalar, i32 %vector, i32 0)
        unreachable
      }
  - names: [set.inactive.chain.arg]
    module: |
      define amdgpu_cs_chain void @probe(ptr addrspace(1) %out, i32 %inactive, i32 %active) {
        %value = call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 %active, i32 %inactive)
        store volatile i32 %value, ptr addrspace(1) %out
        ret void
      }
  # Alone, older chips take this for another instruction of the same name, and drop its operands.
  - names: [interp.inreg.p2]
    module: |
      define float @probe(float %p, float %i, float %j) {
        %first = call float @llvm.amdgcn.interp.inreg.p10(float %p, float %i, float %p)
        %value = call float @llvm.amdgcn.interp.inreg.p2(float %p, float %j, float %first)
        ret float %value
      }
  - names: [call.whole.wave]
    module: |
      declare amdgpu_gfx_whole_wave i32 @callee(i1)
      define amdgpu_gfx i32 @probe() {
        %value = call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave.i32.p0(ptr @callee)
        ret i32 %value
      }
