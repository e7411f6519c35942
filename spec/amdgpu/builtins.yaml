# Imported by accelspec as `amdgpu/builtins.yaml`, and kept if it is edited. Checksum: 3ebbb26857284461
# yaml-language-server: $schema=schema.json
format: 1
source: clang 22.1.8

features:
  16-bit-insts: {}
  add-min-max-insts: {}
  ashr-pk-insts: {}
  atomic-buffer-global-pk-add-f16-insts: {}
  atomic-buffer-pk-add-bf16-inst: {}
  atomic-ds-pk-add-16-insts: {}
  atomic-fadd-rtn-insts: {}
  atomic-flat-pk-add-16-insts: {}
  atomic-fmin-fmax-global-f32: {}
  atomic-fmin-fmax-global-f64: {}
  atomic-global-pk-add-bf16-inst: {}
  bf8-cvt-scale-insts: {}
  bf16-cvt-insts: {}
  bf16-pk-insts: {}
  bf16-trans-insts: {}
  bitop3-insts: {}
  ci-insts: {}
  clusters: {}
  cube-insts: {}
  cvt-pknorm-vop2-insts: {}
  dl-insts: {}
  dot1-insts: {}
  dot2-insts: {}
  dot3-insts: {}
  dot4-insts: {}
  dot5-insts: {}
  dot6-insts: {}
  dot7-insts: {}
  dot8-insts: {}
  dot9-insts: {}
  dot10-insts: {}
  dot11-insts: {}
  dot12-insts: {}
  dot13-insts: {}
  dpp: {}
  extended-image-insts: {}
  f16bf16-to-fp6bf6-cvt-scale-insts: {}
  f32-to-f16bf16-cvt-sr-insts: {}
  fp4-cvt-scale-insts: {}
  fp6bf6-cvt-scale-insts: {}
  fp8-conversion-insts: {}
  fp8-cvt-scale-insts: {}
  fp8-insts: {}
  fp8e5m3-insts: {}
  gfx8-insts: {}
  gfx9-insts: {}
  gfx10-3-insts: {}
  gfx10-insts: {}
  gfx11-insts: {}
  gfx12-insts: {}
  gfx90a-insts: {}
  gfx940-insts: {}
  gfx950-insts: {}
  gfx1250-insts: {}
  gws: {readOnly: true}
  image-insts: {readOnly: true}
  lerp-inst: {}
  mai-insts: {}
  mcast-load-insts: {}
  permlane16-swap: {}
  permlane32-swap: {}
  pk-add-min-max-insts: {}
  prng-inst: {}
  qsad-insts: {}
  s-memrealtime: {}
  s-memtime-inst: {}
  s-wakeup-barrier-inst: {}
  sad-insts: {}
  setprio-inc-wg-inst: {}
  tanh-insts: {}
  tensor-cvt-lut-insts: {}
  transpose-load-f4f6-insts: {}
  vmem-pref-insts: {}
  vmem-to-lds-load-insts: {readOnly: true}
  wavefrontsize32: {}
  wavefrontsize64: {}
  xf32-insts: {}

builtins:
  __builtin_amdgcn_dispatch_ptr: {signature: v*4, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_kernarg_segment_ptr: {signature: v*4, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_implicitarg_ptr: {signature: v*4, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_queue_ptr: {signature: v*4, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_workgroup_id_x: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_workgroup_id_y: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_workgroup_id_z: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_cluster_id_x: {signature: Ui, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cluster_id_y: {signature: Ui, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cluster_id_z: {signature: Ui, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cluster_workgroup_id_x: {signature: Ui, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cluster_workgroup_id_y: {signature: Ui, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cluster_workgroup_id_z: {signature: Ui, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cluster_workgroup_flat_id:
    signature: Ui
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cluster_workgroup_max_id_x:
    signature: Ui
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cluster_workgroup_max_id_y:
    signature: Ui
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cluster_workgroup_max_id_z:
    signature: Ui
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cluster_workgroup_max_flat_id:
    signature: Ui
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_workitem_id_x: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_workitem_id_y: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_workitem_id_z: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_workgroup_size_x: {signature: Us, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_workgroup_size_y: {signature: Us, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_workgroup_size_z: {signature: Us, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_grid_size_x: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_grid_size_y: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_grid_size_z: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_mbcnt_hi: {signature: UiUiUi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_mbcnt_lo: {signature: UiUiUi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_memtime: {signature: WUi, attributes: n, requires: s-memtime-inst}

  __builtin_amdgcn_s_getreg: {signature: UiIi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_setreg: {signature: vIiUi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_getpc: {signature: WUi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_waitcnt:
    signature: vIi
    attributes: n
    compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_s_sendmsg: {signature: vIiUi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_sendmsghalt: {signature: vIiUi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_barrier: {signature: v, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_ttracedata: {signature: vi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_wave_barrier: {signature: v, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_sched_barrier: {signature: vIi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_sched_group_barrier:
    signature: vIiIiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_iglp_opt: {signature: vIi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_dcache_inv: {signature: v, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_buffer_wbinvl1:
    signature: v
    attributes: n
    compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0]

  __builtin_amdgcn_fence: {signature: vUicC*., attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_groupstaticsize: {signature: Ui, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_wavefrontsize: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_atomic_inc32:
    signature: UZiUZiD*UZiUicC*
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_atomic_inc64:
    signature: UWiUWiD*UWiUicC*
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_atomic_dec32:
    signature: UZiUZiD*UZiUicC*
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_atomic_dec64:
    signature: UWiUWiD*UWiUicC*
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_div_scale: {signature: dddbb*, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_div_scalef: {signature: fffbb*, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_div_fmas: {signature: ddddb, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_div_fmasf: {signature: ffffb, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_div_fixup: {signature: dddd, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_div_fixupf: {signature: ffff, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_trig_preop: {signature: ddi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_trig_preopf: {signature: ffi, attributes: nc, compilesOn: []}

  __builtin_amdgcn_rcp: {signature: dd, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_rcpf:
    signature: ff
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_sqrt: {signature: dd, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_sqrtf: {signature: ff, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_rsq: {signature: dd, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_rsqf:
    signature: ff
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_rsq_clamp: {signature: dd, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_rsq_clampf:
    signature: ff
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_sinf: {signature: ff, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_cosf: {signature: ff, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_logf:
    signature: ff
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_exp2f:
    signature: ff
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_log_clampf: {signature: ff, attributes: nc, compilesOn: [all-gfx6, all-gfx7]}

  __builtin_amdgcn_ldexp: {signature: ddi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_ldexpf:
    signature: ffi
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_frexp_mant: {signature: dd, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_frexp_mantf: {signature: ff, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_frexp_exp: {signature: id, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_frexp_expf: {signature: if, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_fract: {signature: dd, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_fractf:
    signature: ff
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_lerp: {signature: UiUiUiUi, attributes: nc, requires: lerp-inst}

  __builtin_amdgcn_class: {signature: bdi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_classf: {signature: bfi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_cubeid: {signature: ffff, attributes: nc, requires: cube-insts}

  __builtin_amdgcn_cubesc: {signature: ffff, attributes: nc, requires: cube-insts}

  __builtin_amdgcn_cubetc: {signature: ffff, attributes: nc, requires: cube-insts}

  __builtin_amdgcn_cubema: {signature: ffff, attributes: nc, requires: cube-insts}

  __builtin_amdgcn_s_sleep: {signature: vIi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_incperflevel: {signature: vIi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_decperflevel: {signature: vIi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_s_setprio: {signature: vIs, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_ds_swizzle: {signature: iiIi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_ds_permute:
    signature: iii
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_ds_bpermute:
    signature: iii
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_readfirstlane: {signature: ii, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_readlane:
    signature: iii
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_fmed3f: {signature: ffff, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_ds_faddf:
    signature: ff*3fIiIiIb
    attributes: n
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_ds_fminf:
    signature: ff*3fIiIiIb
    attributes: n
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_ds_fmaxf:
    signature: ff*3fIiIiIb
    attributes: n
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_ds_append: {signature: ii*3, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_ds_consume: {signature: ii*3, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_alignbit:
    signature: UiUiUiUi
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_alignbyte: {signature: UiUiUiUi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_ubfe:
    signature: UiUiUiUi
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_sbfe:
    signature: UiUiUiUi
    attributes: nc
    compilesOn: [all-amdgcn, barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_cvt_pkrtz: {signature: E2hff, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_cvt_pknorm_i16:
    signature: E2sff
    attributes: nc
    requires: cvt-pknorm-vop2-insts

  __builtin_amdgcn_cvt_pknorm_u16:
    signature: E2Usff
    attributes: nc
    requires: cvt-pknorm-vop2-insts

  __builtin_amdgcn_cvt_pk_i16: {signature: E2sii, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_cvt_pk_u16: {signature: E2UsUiUi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_cvt_pk_u8_f32: {signature: UifUiUi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_cvt_off_f32_i4: {signature: fi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_msad_u8: {signature: UiUiUiUi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_sad_u8: {signature: UiUiUiUi, attributes: nc, requires: sad-insts}

  __builtin_amdgcn_sad_hi_u8: {signature: UiUiUiUi, attributes: nc, requires: sad-insts}

  __builtin_amdgcn_sad_u16: {signature: UiUiUiUi, attributes: nc, requires: sad-insts}

  __builtin_amdgcn_qsad_pk_u16_u8: {signature: WUiWUiUiWUi, attributes: nc, requires: qsad-insts}

  __builtin_amdgcn_mqsad_pk_u16_u8:
    signature: WUiWUiUiWUi
    attributes: nc
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_mqsad_u32_u8:
    signature: V4UiWUiUiV4Ui
    attributes: nc
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_make_buffer_rsrc: {signature: Qbv*sWii, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_raw_buffer_store_b8:
    signature: vUcQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_store_b16:
    signature: vUsQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_store_b32:
    signature: vUiQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_store_b64:
    signature: vV2UiQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_store_b96:
    signature: vV3UiQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_store_b128:
    signature: vV4UiQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_load_b8:
    signature: UcQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_load_b16:
    signature: UsQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_load_b32:
    signature: UiQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_load_b64:
    signature: V2UiQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_load_b96:
    signature: V3UiQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_buffer_load_b128:
    signature: V4UiQbiiIi
    attributes: n
    compilesOn: [all-amdgcn]

  __builtin_amdgcn_raw_ptr_buffer_atomic_add_i32: {signature: iiQbiiIi, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_raw_ptr_buffer_atomic_fadd_f32:
    signature: ffQbiiIi
    requires: atomic-fadd-rtn-insts

  __builtin_amdgcn_raw_ptr_buffer_atomic_fadd_v2f16:
    signature: V2xV2xQbiiIi
    requires: atomic-buffer-global-pk-add-f16-insts

  __builtin_amdgcn_raw_ptr_buffer_atomic_fmin_f32:
    signature: ffQbiiIi
    requires: atomic-fmin-fmax-global-f32

  __builtin_amdgcn_raw_ptr_buffer_atomic_fmax_f32:
    signature: ffQbiiIi
    requires: atomic-fmin-fmax-global-f32

  __builtin_amdgcn_raw_ptr_buffer_atomic_fmin_f64:
    signature: ddQbiiIi
    requires: atomic-fmin-fmax-global-f64

  __builtin_amdgcn_raw_ptr_buffer_atomic_fmax_f64:
    signature: ddQbiiIi
    requires: atomic-fmin-fmax-global-f64

  __builtin_amdgcn_raw_ptr_buffer_load_lds:
    signature: vQbv*3IUiiiIiIi
    requires: vmem-to-lds-load-insts

  __builtin_amdgcn_struct_ptr_buffer_load_lds:
    signature: vQbv*3IUiiiiIiIi
    requires: vmem-to-lds-load-insts

  __builtin_amdgcn_ballot_w32: {signature: ZUib, attributes: nc, requires: wavefrontsize32}

  __builtin_amdgcn_ballot_w64: {signature: WUib, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_inverse_ballot_w32: {signature: bZUi, attributes: nc, requires: wavefrontsize32}

  __builtin_amdgcn_inverse_ballot_w64: {signature: bWUi, attributes: nc, requires: wavefrontsize64}

  __builtin_amdgcn_uicmp: {signature: WUiUiUiIi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_uicmpl: {signature: WUiWUiWUiIi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_sicmp: {signature: WUiiiIi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_sicmpl: {signature: WUiWiWiIi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_fcmp: {signature: WUiddIi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_fcmpf: {signature: WUiffIi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_is_shared: {signature: bvC*0, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_is_private: {signature: bvC*0, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_ds_gws_init: {signature: vUiUi, attributes: n, requires: gws}

  __builtin_amdgcn_ds_gws_barrier: {signature: vUiUi, attributes: n, requires: gws}

  __builtin_amdgcn_ds_gws_sema_v: {signature: vUi, attributes: n, requires: gws}

  __builtin_amdgcn_ds_gws_sema_br: {signature: vUiUi, attributes: n, requires: gws}

  __builtin_amdgcn_ds_gws_sema_p: {signature: vUi, attributes: n, requires: gws}

  __builtin_amdgcn_s_dcache_inv_vol:
    signature: v
    attributes: n
    requires: ci-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9]

  __builtin_amdgcn_buffer_wbinvl1_vol:
    signature: v
    attributes: n
    requires: ci-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0]

  __builtin_amdgcn_ds_gws_sema_release_all:
    signature: vUi
    attributes: n
    requires: ci-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11]

  __builtin_amdgcn_interp_p1_f16:
    signature: ffUiUibUi
    attributes: nc
    compilesOn: [
      all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909, gfx90c, all-gfx10]

  __builtin_amdgcn_interp_p2_f16:
    signature: hffUiUibUi
    attributes: nc
    compilesOn: [
      all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909, gfx90c, all-gfx10]

  __builtin_amdgcn_interp_p1:
    signature: ffUiUiUi
    attributes: nc
    compilesOn: [
      all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
      gfx90c, all-gfx10]

  __builtin_amdgcn_interp_p2:
    signature: fffUiUiUi
    attributes: nc
    compilesOn: [
      all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
      gfx90c, all-gfx10]

  __builtin_amdgcn_interp_mov:
    signature: fUiUiUiUi
    attributes: nc
    compilesOn: [
      all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
      gfx90c, all-gfx10]

  __builtin_amdgcn_div_fixuph: {signature: hhhh, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_rcph: {signature: hh, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_sqrth: {signature: hh, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_rsqh: {signature: hh, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_sinh: {signature: hh, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_cosh: {signature: hh, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_ldexph: {signature: hhi, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_frexp_manth: {signature: hh, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_frexp_exph: {signature: sh, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_fracth: {signature: hh, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_classh: {signature: bhi, attributes: nc, requires: 16-bit-insts}

  __builtin_amdgcn_s_memrealtime: {signature: WUi, attributes: n, requires: s-memrealtime}

  __builtin_amdgcn_mov_dpp: {signature: iiIiIiIiIb, attributes: nct, requires: dpp}

  __builtin_amdgcn_update_dpp: {signature: iiiIiIiIiIb, attributes: nct, requires: dpp}

  __builtin_amdgcn_s_dcache_wb:
    signature: v
    attributes: n
    requires: gfx8-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10.1]

  __builtin_amdgcn_perm: {signature: UiUiUiUi, attributes: nc, requires: gfx8-insts}

  __builtin_amdgcn_fmed3h: {signature: hhhh, attributes: nc, requires: gfx9-insts}

  __builtin_amdgcn_global_atomic_fadd_f64: {signature: dd*1d, requires: gfx90a-insts}

  __builtin_amdgcn_global_atomic_fadd_f32: {signature: ff*1f, requires: atomic-fadd-rtn-insts}

  __builtin_amdgcn_global_atomic_fadd_v2f16:
    signature: V2xV2x*1V2x
    attributes: t
    requires: atomic-buffer-global-pk-add-f16-insts

  __builtin_amdgcn_global_atomic_fmin_f64: {signature: dd*1d, requires: gfx90a-insts}

  __builtin_amdgcn_global_atomic_fmax_f64: {signature: dd*1d, requires: gfx90a-insts}

  __builtin_amdgcn_flat_atomic_fadd_f64: {signature: dd*0d, requires: gfx90a-insts}

  __builtin_amdgcn_flat_atomic_fmin_f64: {signature: dd*0d, requires: gfx90a-insts}

  __builtin_amdgcn_flat_atomic_fmax_f64: {signature: dd*0d, requires: gfx90a-insts}

  __builtin_amdgcn_ds_atomic_fadd_f64: {signature: dd*3d, requires: gfx90a-insts}

  __builtin_amdgcn_ds_atomic_fadd_f32: {signature: ff*3f, requires: gfx8-insts}

  __builtin_amdgcn_flat_atomic_fadd_f32: {signature: ff*0f, requires: gfx940-insts}

  __builtin_amdgcn_flat_atomic_fadd_v2f16:
    signature: V2xV2x*0V2x
    attributes: t
    requires: atomic-flat-pk-add-16-insts

  __builtin_amdgcn_flat_atomic_fadd_v2bf16:
    signature: V2sV2s*0V2s
    attributes: t
    requires: atomic-flat-pk-add-16-insts

  __builtin_amdgcn_global_atomic_fadd_v2bf16:
    signature: V2sV2s*1V2s
    attributes: t
    requires: atomic-global-pk-add-bf16-inst

  __builtin_amdgcn_ds_atomic_fadd_v2bf16:
    signature: V2sV2s*3V2s
    attributes: t
    requires: atomic-ds-pk-add-16-insts

  __builtin_amdgcn_ds_atomic_fadd_v2f16:
    signature: V2xV2x*3V2x
    attributes: t
    requires: atomic-ds-pk-add-16-insts

  __builtin_amdgcn_load_to_lds: {signature: vv*v*3IUiIiIUi, requires: vmem-to-lds-load-insts}

  __builtin_amdgcn_global_load_lds: {signature: vv*1v*3IUiIiIUi, requires: vmem-to-lds-load-insts}

  __builtin_amdgcn_fdot2: {signature: fV2xV2xfIb, attributes: nc, requires: dot10-insts}

  __builtin_amdgcn_fdot2_f16_f16: {signature: xV2xV2xx, attributes: nc, requires: dot9-insts}

  __builtin_amdgcn_fdot2_bf16_bf16: {signature: sV2sV2ss, attributes: nc, requires: dot9-insts}

  __builtin_amdgcn_fdot2_f32_bf16: {signature: fV2sV2sfIb, attributes: nc, requires: dot12-insts}

  __builtin_amdgcn_sdot2: {signature: SiV2SsV2SsSiIb, attributes: nc, requires: dot2-insts}

  __builtin_amdgcn_udot2: {signature: UiV2UsV2UsUiIb, attributes: nc, requires: dot2-insts}

  __builtin_amdgcn_sdot4: {signature: SiSiSiSiIb, attributes: nc, requires: dot1-insts}

  __builtin_amdgcn_udot4: {signature: UiUiUiUiIb, attributes: nc, requires: dot7-insts}

  __builtin_amdgcn_sudot4: {signature: iIbiIbiiIb, attributes: nc, requires: dot8-insts}

  __builtin_amdgcn_sdot8: {signature: SiSiSiSiIb, attributes: nc, requires: dot1-insts}

  __builtin_amdgcn_udot8: {signature: UiUiUiUiIb, attributes: nc, requires: dot7-insts}

  __builtin_amdgcn_sudot8: {signature: iIbiIbiiIb, attributes: nc, requires: dot8-insts}

  __builtin_amdgcn_dot4_f32_fp8_bf8: {signature: fUiUif, attributes: nc, requires: dot11-insts}

  __builtin_amdgcn_dot4_f32_bf8_fp8: {signature: fUiUif, attributes: nc, requires: dot11-insts}

  __builtin_amdgcn_dot4_f32_fp8_fp8: {signature: fUiUif, attributes: nc, requires: dot11-insts}

  __builtin_amdgcn_dot4_f32_bf8_bf8: {signature: fUiUif, attributes: nc, requires: dot11-insts}

  __builtin_amdgcn_fdot2c_f32_bf16:
    signature: fV2yV2yfIb
    attributes: nc
    requires: dot13-insts
    compilesOn: []

  __builtin_amdgcn_permlane16: {signature: UiUiUiUiUiIbIb, attributes: nc, requires: gfx10-insts}

  __builtin_amdgcn_permlanex16: {signature: UiUiUiUiUiIbIb, attributes: nc, requires: gfx10-insts}

  __builtin_amdgcn_mov_dpp8: {signature: UiUiIUi, attributes: nct, requires: gfx10-insts}

  __builtin_amdgcn_s_ttracedata_imm: {signature: vIs, attributes: n, requires: gfx10-insts}

  __builtin_amdgcn_image_bvh_intersect_ray:
    signature: V4UiUifV4fV4fV4fV4Ui
    attributes: nc
    requires: gfx10-insts
    compilesOn: [gfx1013, all-gfx10.3, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_bvh_intersect_ray_h:
    signature: V4UiUifV4fV4xV4xV4Ui
    attributes: nc
    requires: gfx10-insts
    compilesOn: [gfx1013, all-gfx10.3, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_bvh_intersect_ray_l:
    signature: V4UiWUifV4fV4fV4fV4Ui
    attributes: nc
    requires: gfx10-insts
    compilesOn: [gfx1013, all-gfx10.3, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_bvh_intersect_ray_lh:
    signature: V4UiWUifV4fV4xV4xV4Ui
    attributes: nc
    requires: gfx10-insts
    compilesOn: [gfx1013, all-gfx10.3, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_permlane64: {signature: UiUi, attributes: nc, requires: gfx11-insts}

  __builtin_amdgcn_s_wait_event_export_ready:
    signature: v
    attributes: n
    requires: gfx11-insts
    compilesOn: [all-gfx11, all-gfx12.0]

  __builtin_amdgcn_wmma_f32_16x16x16_f16_w32:
    signature: V8fV16xV16xV8f
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize32]}
    compilesOn: [all-gfx11/wave32]

  __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32:
    signature: V8fV16sV16sV8f
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize32]}
    compilesOn: [all-gfx11/wave32]

  __builtin_amdgcn_wmma_f16_16x16x16_f16_w32:
    signature: V16xV16xV16xV16xIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize32]}
    compilesOn: [all-gfx11/wave32]

  __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32:
    signature: V16sV16sV16sV16sIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize32]}
    compilesOn: [all-gfx11/wave32]

  __builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w32:
    signature: V16xV16xV16xV16xIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize32]}
    compilesOn: [all-gfx11/wave32]

  __builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w32:
    signature: V16sV16sV16sV16sIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize32]}
    compilesOn: [all-gfx11/wave32]

  __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32:
    signature: V8iIbV4iIbV4iV8iIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize32]}
    compilesOn: [all-gfx11/wave32]

  __builtin_amdgcn_wmma_i32_16x16x16_iu4_w32:
    signature: V8iIbV2iIbV2iV8iIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize32]}
    compilesOn: [all-gfx11/wave32]

  __builtin_amdgcn_wmma_f32_16x16x16_f16_w64:
    signature: V4fV16xV16xV4f
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize64]}
    compilesOn: [all-gfx11/wave64]

  __builtin_amdgcn_wmma_f32_16x16x16_bf16_w64:
    signature: V4fV16sV16sV4f
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize64]}
    compilesOn: [all-gfx11/wave64]

  __builtin_amdgcn_wmma_f16_16x16x16_f16_w64:
    signature: V8xV16xV16xV8xIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize64]}
    compilesOn: [all-gfx11/wave64]

  __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w64:
    signature: V8sV16sV16sV8sIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize64]}
    compilesOn: [all-gfx11/wave64]

  __builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w64:
    signature: V8xV16xV16xV8xIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize64]}
    compilesOn: [all-gfx11/wave64]

  __builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w64:
    signature: V8sV16sV16sV8sIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize64]}
    compilesOn: [all-gfx11/wave64]

  __builtin_amdgcn_wmma_i32_16x16x16_iu8_w64:
    signature: V4iIbV4iIbV4iV4iIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize64]}
    compilesOn: [all-gfx11/wave64]

  __builtin_amdgcn_wmma_i32_16x16x16_iu4_w64:
    signature: V4iIbV2iIbV2iV4iIb
    attributes: nc
    requires: {allOf: [gfx11-insts, wavefrontsize64]}
    compilesOn: [all-gfx11/wave64]

  __builtin_amdgcn_s_sendmsg_rtn: {signature: UiUIi, attributes: n, requires: gfx11-insts}

  __builtin_amdgcn_s_sendmsg_rtnl: {signature: UWiUIi, attributes: n, requires: gfx11-insts}

  __builtin_amdgcn_ds_bvh_stack_rtn:
    signature: V2UiUiUiV4UiIi
    attributes: n
    requires: gfx11-insts
    compilesOn: [all-gfx11, all-gfx12.0]

  __builtin_amdgcn_read_exec: {signature: WUi, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_read_exec_lo: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_read_exec_hi: {signature: Ui, attributes: nc, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_endpgm: {signature: v, attributes: nr, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_get_fpenv: {signature: WUi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_set_fpenv: {signature: vWUi, attributes: n, compilesOn: [all-amdgcn]}

  __builtin_amdgcn_wave_reduce_add_u32:
    signature: ZUiZUiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_sub_u32:
    signature: ZUiZUiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_min_i32:
    signature: ZiZiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_min_u32:
    signature: ZUiZUiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_max_i32:
    signature: ZiZiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_max_u32:
    signature: ZUiZUiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_and_b32:
    signature: ZiZiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_or_b32:
    signature: ZiZiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_xor_b32:
    signature: ZiZiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_add_u64:
    signature: WUiWUiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_sub_u64:
    signature: WUiWUiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_min_i64:
    signature: WiWiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_min_u64:
    signature: WUiWUiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_max_i64:
    signature: WiWiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_max_u64:
    signature: WUiWUiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_and_b64:
    signature: WiWiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_or_b64:
    signature: WiWiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_xor_b64:
    signature: WiWiZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_fadd_f32:
    signature: ffZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_fsub_f32:
    signature: ffZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_fmin_f32:
    signature: ffZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_wave_reduce_fmax_f32:
    signature: ffZi
    attributes: nc
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_r600_implicitarg_ptr:
    signature: Uc*7
    attributes: nc
    compilesOn: [barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_r600_read_tgid_x:
    signature: Ui
    attributes: nc
    compilesOn: [barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_r600_read_tgid_y:
    signature: Ui
    attributes: nc
    compilesOn: [barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_r600_read_tgid_z:
    signature: Ui
    attributes: nc
    compilesOn: [barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_r600_read_tidig_x:
    signature: Ui
    attributes: nc
    compilesOn: [barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_r600_read_tidig_y:
    signature: Ui
    attributes: nc
    compilesOn: [barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_r600_read_tidig_z:
    signature: Ui
    attributes: nc
    compilesOn: [barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_r600_recipsqrt_ieee: {signature: dd, attributes: nc, compilesOn: []}

  __builtin_r600_recipsqrt_ieeef:
    signature: ff
    attributes: nc
    compilesOn: [barts, caicos, cayman, cedar, cypress, juniper, redwood, sumo, turks]

  __builtin_amdgcn_mfma_f32_32x32x1f32:
    signature: V32fffV32fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_f32_16x16x1f32:
    signature: V16fffV16fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_f32_4x4x1f32:
    signature: V4fffV4fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_f32_32x32x2f32:
    signature: V16fffV16fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_f32_16x16x4f32:
    signature: V4fffV4fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_f32_32x32x4f16:
    signature: V32fV4xV4xV32fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_f32_16x16x4f16:
    signature: V16fV4xV4xV16fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_f32_4x4x4f16:
    signature: V4fV4xV4xV4fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_f32_32x32x8f16:
    signature: V16fV4xV4xV16fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_f32_16x16x16f16:
    signature: V4fV4xV4xV4fIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_i32_32x32x4i8:
    signature: V32iiiV32iIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_i32_16x16x4i8:
    signature: V16iiiV16iIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_i32_4x4x4i8:
    signature: V4iiiV4iIiIiIi
    attributes: nc
    requires: mai-insts

  __builtin_amdgcn_mfma_i32_32x32x8i8:
    signature: V16iiiV16iIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx908, gfx90a]

  __builtin_amdgcn_mfma_i32_16x16x16i8:
    signature: V4iiiV4iIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx908, gfx90a]

  __builtin_amdgcn_mfma_f32_32x32x2bf16:
    signature: V32fV2sV2sV32fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx908, gfx90a]

  __builtin_amdgcn_mfma_f32_16x16x2bf16:
    signature: V16fV2sV2sV16fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx908, gfx90a]

  __builtin_amdgcn_mfma_f32_4x4x2bf16:
    signature: V4fV2sV2sV4fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx908, gfx90a]

  __builtin_amdgcn_mfma_f32_32x32x4bf16:
    signature: V16fV2sV2sV16fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx908, gfx90a]

  __builtin_amdgcn_mfma_f32_16x16x8bf16:
    signature: V4fV2sV2sV4fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx908, gfx90a]

  __builtin_amdgcn_mfma_f32_32x32x4bf16_1k:
    signature: V32fV4sV4sV32fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx90a, all-gfx9.4, gfx950]

  __builtin_amdgcn_mfma_f32_16x16x4bf16_1k:
    signature: V16fV4sV4sV16fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx90a, all-gfx9.4, gfx950]

  __builtin_amdgcn_mfma_f32_4x4x4bf16_1k:
    signature: V4fV4sV4sV4fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx90a, all-gfx9.4, gfx950]

  __builtin_amdgcn_mfma_f32_32x32x8bf16_1k:
    signature: V16fV4sV4sV16fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx90a, all-gfx9.4, gfx950]

  __builtin_amdgcn_mfma_f32_16x16x16bf16_1k:
    signature: V4fV4sV4sV4fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx90a, all-gfx9.4, gfx950]

  __builtin_amdgcn_mfma_f64_16x16x4f64:
    signature: V4dddV4dIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx90a, all-gfx9.4, gfx950]

  __builtin_amdgcn_mfma_f64_4x4x4f64:
    signature: ddddIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx90a, all-gfx9.4, gfx950]

  __builtin_amdgcn_mfma_i32_16x16x32_i8:
    signature: V4iWiWiV4iIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [all-gfx9.4, gfx950]

  __builtin_amdgcn_mfma_i32_32x32x16_i8:
    signature: V16iWiWiV16iIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [all-gfx9.4, gfx950]

  __builtin_amdgcn_mfma_f32_16x16x8_xf32:
    signature: V4fV2fV2fV4fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx942]

  __builtin_amdgcn_mfma_f32_32x32x4_xf32:
    signature: V16fV2fV2fV16fIiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [gfx942]

  __builtin_amdgcn_mfma_f32_16x16x32_bf8_bf8:
    signature: V4fWiWiV4fIiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_mfma_f32_16x16x32_bf8_fp8:
    signature: V4fWiWiV4fIiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_mfma_f32_16x16x32_fp8_bf8:
    signature: V4fWiWiV4fIiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_mfma_f32_16x16x32_fp8_fp8:
    signature: V4fWiWiV4fIiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_mfma_f32_32x32x16_bf8_bf8:
    signature: V16fWiWiV16fIiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_mfma_f32_32x32x16_bf8_fp8:
    signature: V16fWiWiV16fIiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_mfma_f32_32x32x16_fp8_bf8:
    signature: V16fWiWiV16fIiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_mfma_f32_32x32x16_fp8_fp8:
    signature: V16fWiWiV16fIiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_smfmac_f32_16x16x32_f16:
    signature: V4fV4xV8xV4fiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [all-gfx9.4, gfx950]

  __builtin_amdgcn_smfmac_f32_32x32x16_f16:
    signature: V16fV4xV8xV16fiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [all-gfx9.4, gfx950]

  __builtin_amdgcn_smfmac_f32_16x16x32_bf16:
    signature: V4fV4sV8sV4fiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [all-gfx9.4, gfx950]

  __builtin_amdgcn_smfmac_f32_32x32x16_bf16:
    signature: V16fV4sV8sV16fiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [all-gfx9.4, gfx950]

  __builtin_amdgcn_smfmac_i32_16x16x64_i8:
    signature: V4iV2iV4iV4iiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [all-gfx9.4, gfx950]

  __builtin_amdgcn_smfmac_i32_32x32x32_i8:
    signature: V16iV2iV4iV16iiIiIi
    attributes: nc
    requires: mai-insts
    compilesOn: [all-gfx9.4, gfx950]

  __builtin_amdgcn_smfmac_f32_16x16x64_bf8_bf8:
    signature: V4fV2iV4iV4fiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_smfmac_f32_16x16x64_bf8_fp8:
    signature: V4fV2iV4iV4fiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_smfmac_f32_16x16x64_fp8_bf8:
    signature: V4fV2iV4iV4fiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_smfmac_f32_16x16x64_fp8_fp8:
    signature: V4fV2iV4iV4fiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_smfmac_f32_32x32x32_bf8_bf8:
    signature: V16fV2iV4iV16fiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_smfmac_f32_32x32x32_bf8_fp8:
    signature: V16fV2iV4iV16fiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_smfmac_f32_32x32x32_fp8_bf8:
    signature: V16fV2iV4iV16fiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_smfmac_f32_32x32x32_fp8_fp8:
    signature: V16fV2iV4iV16fiIiIi
    attributes: nc
    requires: fp8-insts

  __builtin_amdgcn_cvt_f32_bf8: {signature: fiIi, attributes: nc, requires: fp8-conversion-insts}

  __builtin_amdgcn_cvt_f32_fp8: {signature: fiIi, attributes: nc, requires: fp8-conversion-insts}

  __builtin_amdgcn_cvt_f32_fp8_e5m3: {signature: fiIi, attributes: nc, requires: fp8e5m3-insts}

  __builtin_amdgcn_cvt_pk_f32_bf8:
    signature: V2fiIb
    attributes: nc
    requires: fp8-conversion-insts

  __builtin_amdgcn_cvt_pk_f32_fp8:
    signature: V2fiIb
    attributes: nc
    requires: fp8-conversion-insts

  __builtin_amdgcn_cvt_pk_bf8_f32:
    signature: iffiIb
    attributes: nc
    requires: fp8-conversion-insts

  __builtin_amdgcn_cvt_pk_fp8_f32:
    signature: iffiIb
    attributes: nc
    requires: fp8-conversion-insts

  __builtin_amdgcn_cvt_sr_bf8_f32:
    signature: ifiiIi
    attributes: nc
    requires: fp8-conversion-insts

  __builtin_amdgcn_cvt_sr_fp8_f32:
    signature: ifiiIi
    attributes: nc
    requires: fp8-conversion-insts

  __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4:
    signature: V4fV8ZiV8ZiV4fIiIiIiiIii
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_mfma_scale_f32_32x32x64_f8f6f4:
    signature: V16fV8ZiV8ZiV16fIiIiIiiIii
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_mfma_f32_16x16x32_f16:
    signature: V4fV8xV8xV4fIiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_mfma_f32_16x16x32_bf16:
    signature: V4fV8yV8yV4fIiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_mfma_f32_32x32x16_f16:
    signature: V16fV8xV8xV16fIiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_mfma_f32_32x32x16_bf16:
    signature: V16fV8yV8yV16fIiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_mfma_i32_16x16x64_i8:
    signature: V4iV4iV4iV4iIiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_mfma_i32_32x32x32_i8:
    signature: V16iV4iV4iV16iIiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_16x16x64_f16:
    signature: V4fV8xV16xV4fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_32x32x32_f16:
    signature: V16fV8xV16xV16fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_16x16x64_bf16:
    signature: V4fV8yV16yV4fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_32x32x32_bf16:
    signature: V16fV8yV16yV16fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_i32_16x16x128_i8:
    signature: V4iV4iV8iV4iiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_i32_32x32x64_i8:
    signature: V16iV4iV8iV16iiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_16x16x128_bf8_bf8:
    signature: V4fV4iV8iV4fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_16x16x128_bf8_fp8:
    signature: V4fV4iV8iV4fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_16x16x128_fp8_bf8:
    signature: V4fV4iV8iV4fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_16x16x128_fp8_fp8:
    signature: V4fV4iV8iV4fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_32x32x64_bf8_bf8:
    signature: V16fV4iV8iV16fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_32x32x64_bf8_fp8:
    signature: V16fV4iV8iV16fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_32x32x64_fp8_bf8:
    signature: V16fV4iV8iV16fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_smfmac_f32_32x32x64_fp8_fp8:
    signature: V16fV4iV8iV16fiIiIi
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_permlane16_swap:
    signature: V2UiUiUiIbIb
    attributes: nc
    requires: permlane16-swap

  __builtin_amdgcn_permlane32_swap:
    signature: V2UiUiUiIbIb
    attributes: nc
    requires: permlane32-swap

  __builtin_amdgcn_ds_read_tr4_b64_v2i32:
    signature: V2iV2i*3
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_ds_read_tr6_b96_v3i32:
    signature: V3iV3i*3
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_ds_read_tr8_b64_v2i32:
    signature: V2iV2i*3
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_ds_read_tr16_b64_v4i16:
    signature: V4sV4s*3
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_ds_read_tr16_b64_v4f16:
    signature: V4hV4h*3
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_ds_read_tr16_b64_v4bf16:
    signature: V4yV4y*3
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_ashr_pk_i8_i32: {signature: UsUiUiUi, attributes: nc, requires: ashr-pk-insts}

  __builtin_amdgcn_ashr_pk_u8_i32: {signature: UsUiUiUi, attributes: nc, requires: ashr-pk-insts}

  __builtin_amdgcn_cvt_scalef32_2xpk16_fp6_f32:
    signature: V6UiV16fV16ff
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_cvt_scalef32_2xpk16_bf6_f32:
    signature: V6UiV16fV16ff
    attributes: nc
    requires: gfx950-insts

  __builtin_amdgcn_s_sleep_var: {signature: vUi, attributes: n, requires: gfx12-insts}

  __builtin_amdgcn_permlane16_var: {signature: UiUiUiUiIbIb, attributes: nc, requires: gfx12-insts}

  __builtin_amdgcn_permlanex16_var: {signature: UiUiUiUiIbIb, attributes: nc, requires: gfx12-insts}

  __builtin_amdgcn_s_barrier_signal: {signature: vIi, attributes: n, requires: gfx12-insts}

  __builtin_amdgcn_s_barrier_signal_var: {signature: vv*i, attributes: n, requires: gfx12-insts}

  __builtin_amdgcn_s_barrier_wait: {signature: vIs, attributes: n, requires: gfx12-insts}

  __builtin_amdgcn_s_barrier_signal_isfirst: {signature: bIi, attributes: n, requires: gfx12-insts}

  __builtin_amdgcn_s_barrier_init: {signature: vv*i, attributes: n, requires: gfx12-insts}

  __builtin_amdgcn_s_barrier_join: {signature: vv*, attributes: n, requires: gfx12-insts}

  __builtin_amdgcn_s_barrier_leave: {signature: vIs, attributes: n, requires: gfx12-insts}

  __builtin_amdgcn_s_get_barrier_state: {signature: Uii, attributes: n, requires: gfx12-insts}

  __builtin_amdgcn_s_get_named_barrier_state:
    signature: Uiv*
    attributes: n
    requires: gfx12-insts

  __builtin_amdgcn_s_prefetch_data: {signature: vvC*Ui, attributes: nc, requires: gfx12-insts}

  __builtin_amdgcn_s_buffer_prefetch_data:
    signature: vQbIiUi
    attributes: nc
    requires: gfx12-insts

  __builtin_amdgcn_global_load_tr_b64_v2i32:
    signature: V2iV2i*1
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_tr_b128_v8i16:
    signature: V8sV8s*1
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_tr_b128_v8f16:
    signature: V8hV8h*1
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_tr_b128_v8bf16:
    signature: V8yV8y*1
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_tr_b64_i32:
    signature: ii*1
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_global_load_tr_b128_v4i16:
    signature: V4sV4s*1
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_global_load_tr_b128_v4f16:
    signature: V4hV4h*1
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_global_load_tr_b128_v4bf16:
    signature: V4yV4y*1
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_ds_bpermute_fi_b32: {signature: iii, attributes: nc, requires: gfx12-insts}

  __builtin_amdgcn_image_bvh8_intersect_ray:
    signature: V10UiWUifUcV3fV3fUiV4UiV3f*V3f*
    attributes: nc
    requires: gfx12-insts
    compilesOn: [all-gfx12.0]

  __builtin_amdgcn_image_bvh_dual_intersect_ray:
    signature: V10UiWUifUcV3fV3fV2UiV4UiV3f*V3f*
    attributes: nc
    requires: gfx12-insts
    compilesOn: [all-gfx12.0]

  __builtin_amdgcn_ds_bvh_stack_push4_pop1_rtn:
    signature: V2UiUiUiV4UiIi
    attributes: n
    requires: gfx11-insts
    compilesOn: [all-gfx11, all-gfx12.0]

  __builtin_amdgcn_ds_bvh_stack_push8_pop1_rtn:
    signature: V2UiUiUiV8UiIi
    attributes: n
    requires: gfx12-insts
    compilesOn: [all-gfx12.0]

  __builtin_amdgcn_ds_bvh_stack_push8_pop2_rtn:
    signature: V2WUiUiUiV8UiIi
    attributes: n
    requires: gfx12-insts
    compilesOn: [all-gfx12.0]

  __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12:
    signature: V8fV8xV8xV8f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12:
    signature: V8fV8sV8sV8f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_f16_16x16x16_f16_w32_gfx12:
    signature: V8xV8xV8xV8x
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32_gfx12:
    signature: V8sV8sV8sV8s
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12:
    signature: V8iIbV2iIbV2iV8iIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_i32_16x16x16_iu4_w32_gfx12:
    signature: V8iIbiIbiV8iIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w32_gfx12:
    signature: V8fV2iV2iV8f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_f32_16x16x16_fp8_bf8_w32_gfx12:
    signature: V8fV2iV2iV8f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_f32_16x16x16_bf8_fp8_w32_gfx12:
    signature: V8fV2iV2iV8f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_f32_16x16x16_bf8_bf8_w32_gfx12:
    signature: V8fV2iV2iV8f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_i32_16x16x32_iu4_w32_gfx12:
    signature: V8iIbV2iIbV2iV8iIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_wmma_f32_16x16x16_f16_w64_gfx12:
    signature: V4fV4xV4xV4f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_f32_16x16x16_bf16_w64_gfx12:
    signature: V4fV4sV4sV4f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_f16_16x16x16_f16_w64_gfx12:
    signature: V4xV4xV4xV4x
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w64_gfx12:
    signature: V4sV4sV4sV4s
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_i32_16x16x16_iu8_w64_gfx12:
    signature: V4iIbiIbiV4iIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_i32_16x16x16_iu4_w64_gfx12:
    signature: V4iIbiIbiV4iIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w64_gfx12:
    signature: V4fiiV4f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_f32_16x16x16_fp8_bf8_w64_gfx12:
    signature: V4fiiV4f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_f32_16x16x16_bf8_fp8_w64_gfx12:
    signature: V4fiiV4f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_f32_16x16x16_bf8_bf8_w64_gfx12:
    signature: V4fiiV4f
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_wmma_i32_16x16x32_iu4_w64_gfx12:
    signature: V4iIbiIbiV4iIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_f32_16x16x32_f16_w32:
    signature: V8fV8hV16hV8fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_f32_16x16x32_bf16_w32:
    signature: V8fV8sV16sV8fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_f16_16x16x32_f16_w32:
    signature: V8hV8hV16hV8hi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_bf16_16x16x32_bf16_w32:
    signature: V8sV8sV16sV8si
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_i32_16x16x32_iu8_w32:
    signature: V8iIbV2iIbV4iV8iiIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_i32_16x16x32_iu4_w32:
    signature: V8iIbiIbV2iV8iiIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_i32_16x16x64_iu4_w32:
    signature: V8iIbV2iIbV4iV8iiIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_f32_16x16x32_fp8_fp8_w32:
    signature: V8fV2iV4iV8fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_f32_16x16x32_fp8_bf8_w32:
    signature: V8fV2iV4iV8fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_f32_16x16x32_bf8_fp8_w32:
    signature: V8fV2iV4iV8fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_f32_16x16x32_bf8_bf8_w32:
    signature: V8fV2iV4iV8fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize32]}
    compilesOn: [all-gfx12.0/wave32]

  __builtin_amdgcn_swmmac_f32_16x16x32_f16_w64:
    signature: V4fV4hV8hV4fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_f32_16x16x32_bf16_w64:
    signature: V4fV4sV8sV4fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_f16_16x16x32_f16_w64:
    signature: V4hV4hV8hV4hi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_bf16_16x16x32_bf16_w64:
    signature: V4sV4sV8sV4si
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_i32_16x16x32_iu8_w64:
    signature: V4iIbiIbV2iV4iiIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_i32_16x16x32_iu4_w64:
    signature: V4iIbiIbiV4iiIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_i32_16x16x64_iu4_w64:
    signature: V4iIbiIbV2iV4iiIb
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_f32_16x16x32_fp8_fp8_w64:
    signature: V4fiV2iV4fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_f32_16x16x32_fp8_bf8_w64:
    signature: V4fiV2iV4fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_f32_16x16x32_bf8_fp8_w64:
    signature: V4fiV2iV4fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_swmmac_f32_16x16x32_bf8_bf8_w64:
    signature: V4fiV2iV4fi
    attributes: nc
    requires: {allOf: [gfx12-insts, wavefrontsize64]}

  __builtin_amdgcn_prng_b32: {signature: UiUi, attributes: nc, requires: prng-inst}

  __builtin_amdgcn_cvt_scalef32_pk32_fp6_f16:
    signature: V6UiV32xf
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk32_bf6_f16:
    signature: V6UiV32xf
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk32_fp6_bf16:
    signature: V6UiV32yf
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk32_bf6_bf16:
    signature: V6UiV32yf
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_f16_fp8:
    signature: V2xV2xifIiIb
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_f16_bf8:
    signature: V2xV2xifIiIb
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_f32_fp8:
    signature: fifIi
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_f32_bf8:
    signature: fifIi
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_fp8_f32:
    signature: V2sV2sfffIb
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_bf8_f32:
    signature: V2sV2sfffIb
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_f32_fp8:
    signature: V2fUifIb
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_f32_bf8:
    signature: V2fUifIb
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_fp8_f16:
    signature: V2sV2sV2xfIb
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_fp8_bf16:
    signature: V2sV2sV2yfIb
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_bf8_f16:
    signature: V2sV2sV2xfIb
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_bf8_bf16:
    signature: V2sV2sV2yfIb
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_f32_fp4:
    signature: V2fUifIi
    attributes: nc
    requires: fp4-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_fp4_f32:
    signature: UiUifffIi
    attributes: nc
    requires: fp4-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_f16_fp4:
    signature: V2xUifIi
    attributes: nc
    requires: fp4-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_bf16_fp4:
    signature: V2yUifIi
    attributes: nc
    requires: fp4-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk32_f32_fp6:
    signature: V32fV6Uif
    attributes: nc
    requires: fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk32_f32_bf6:
    signature: V32fV6Uif
    attributes: nc
    requires: fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk32_f16_fp6:
    signature: V32xV6Uif
    attributes: nc
    requires: fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk32_bf16_fp6:
    signature: V32yV6Uif
    attributes: nc
    requires: fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk32_f16_bf6:
    signature: V32xV6Uif
    attributes: nc
    requires: fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk32_bf16_bf6:
    signature: V32yV6Uif
    attributes: nc
    requires: fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_f16_fp8:
    signature: V2xUifIb
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_bf16_fp8:
    signature: V2yUifIb
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_f16_bf8:
    signature: V2xUifIb
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_bf16_bf8:
    signature: V2yUifIb
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_fp4_f16:
    signature: UiUiV2xfIi
    attributes: nc
    requires: fp4-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_pk_fp4_bf16:
    signature: UiUiV2yfIi
    attributes: nc
    requires: fp4-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f16:
    signature: UiUiV2xUifIi
    attributes: nc
    requires: fp4-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk_fp4_bf16:
    signature: UiUiV2yUifIi
    attributes: nc
    requires: fp4-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f32:
    signature: UiUiV2fUifIi
    attributes: nc
    requires: fp4-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_bf8_bf16:
    signature: iiyUifIi
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_bf8_f16:
    signature: iixUifIi
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_bf8_f32:
    signature: iifUifIi
    attributes: nc
    requires: bf8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_fp8_bf16:
    signature: iiyUifIi
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_fp8_f16:
    signature: iixUifIi
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_fp8_f32:
    signature: iifUifIi
    attributes: nc
    requires: fp8-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_bf16:
    signature: V6UiV32yUif
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_f16:
    signature: V6UiV32xUif
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_f32:
    signature: V6UiV32fUif
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_bf16:
    signature: V6UiV32yUif
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_f16:
    signature: V6UiV32xUif
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_f32:
    signature: V6UiV32fUif
    attributes: nc
    requires: f16bf16-to-fp6bf6-cvt-scale-insts

  __builtin_amdgcn_bitop3_b32: {signature: iiiiIUi, attributes: nc, requires: bitop3-insts}

  __builtin_amdgcn_bitop3_b16: {signature: ssssIUi, attributes: nc, requires: bitop3-insts}

  __builtin_amdgcn_cvt_sr_bf16_f32:
    signature: V2yV2yfUiIb
    attributes: nc
    requires: f32-to-f16bf16-cvt-sr-insts

  __builtin_amdgcn_cvt_sr_f16_f32:
    signature: V2xV2xfUiIb
    attributes: nc
    requires: f32-to-f16bf16-cvt-sr-insts

  __builtin_amdgcn_s_cluster_barrier: {signature: v, attributes: n, requires: gfx1250-insts}

  __builtin_amdgcn_flat_prefetch: {signature: vvC*0Ii, attributes: nc, requires: vmem-pref-insts}

  __builtin_amdgcn_global_prefetch: {signature: vvC*1Ii, attributes: nc, requires: vmem-pref-insts}

  __builtin_amdgcn_global_load_monitor_b32:
    signature: ii*1Ii
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_load_monitor_b64:
    signature: V2iV2i*1Ii
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_load_monitor_b128:
    signature: V4iV4i*1Ii
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_flat_load_monitor_b32:
    signature: ii*0Ii
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_flat_load_monitor_b64:
    signature: V2iV2i*0Ii
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_flat_load_monitor_b128:
    signature: V4iV4i*0Ii
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cluster_load_b32:
    signature: ii*1Iii
    attributes: nc
    requires: {allOf: [mcast-load-insts, wavefrontsize32]}

  __builtin_amdgcn_cluster_load_b64:
    signature: V2iV2i*1Iii
    attributes: nc
    requires: {allOf: [mcast-load-insts, wavefrontsize32]}

  __builtin_amdgcn_cluster_load_b128:
    signature: V4iV4i*1Iii
    attributes: nc
    requires: {allOf: [mcast-load-insts, wavefrontsize32]}

  __builtin_amdgcn_cluster_load_async_to_lds_b8:
    signature: vc*1c*3IiIii
    attributes: nc
    requires: {allOf: [mcast-load-insts, wavefrontsize32]}

  __builtin_amdgcn_cluster_load_async_to_lds_b32:
    signature: vi*1i*3IiIii
    attributes: nc
    requires: {allOf: [mcast-load-insts, wavefrontsize32]}

  __builtin_amdgcn_cluster_load_async_to_lds_b64:
    signature: vV2i*1V2i*3IiIii
    attributes: nc
    requires: {allOf: [mcast-load-insts, wavefrontsize32]}

  __builtin_amdgcn_cluster_load_async_to_lds_b128:
    signature: vV4i*1V4i*3IiIii
    attributes: nc
    requires: {allOf: [mcast-load-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_async_to_lds_b8:
    signature: vc*1c*3IiIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_load_async_to_lds_b32:
    signature: vi*1i*3IiIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_load_async_to_lds_b64:
    signature: vV2i*1V2i*3IiIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_load_async_to_lds_b128:
    signature: vV4i*1V4i*3IiIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_store_async_from_lds_b8:
    signature: vc*1c*3IiIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_store_async_from_lds_b32:
    signature: vi*1i*3IiIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_store_async_from_lds_b64:
    signature: vV2i*1V2i*3IiIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_store_async_from_lds_b128:
    signature: vV4i*1V4i*3IiIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_ds_atomic_async_barrier_arrive_b64:
    signature: vLi*3
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_ds_atomic_barrier_arrive_rtn_b64:
    signature: LiLi*3Li
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_tensor_load_to_lds:
    signature: vV4iV8iV4iV4iIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_tensor_load_to_lds_d2:
    signature: vV4iV8iIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_tensor_store_from_lds:
    signature: vV4iV8iV4iV4iIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_tensor_store_from_lds_d2:
    signature: vV4iV8iIi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_global_load_tr4_b64_v2i32:
    signature: V2iV2i*1
    attributes: nc
    requires: {allOf: [transpose-load-f4f6-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_tr8_b64_v2i32:
    signature: V2iV2i*1
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_tr6_b96_v3i32:
    signature: V3iV3i*1
    attributes: nc
    requires: {allOf: [transpose-load-f4f6-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_tr16_b128_v8i16:
    signature: V8sV8s*1
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_tr16_b128_v8f16:
    signature: V8hV8h*1
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_global_load_tr16_b128_v8bf16:
    signature: V8yV8y*1
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_ds_load_tr4_b64_v2i32:
    signature: V2iV2i*3
    attributes: nc
    requires: {allOf: [transpose-load-f4f6-insts, wavefrontsize32]}

  __builtin_amdgcn_ds_load_tr8_b64_v2i32:
    signature: V2iV2i*3
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_ds_load_tr6_b96_v3i32:
    signature: V3iV3i*3
    attributes: nc
    requires: {allOf: [transpose-load-f4f6-insts, wavefrontsize32]}

  __builtin_amdgcn_ds_load_tr16_b128_v8i16:
    signature: V8sV8s*3
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_ds_load_tr16_b128_v8f16:
    signature: V8hV8h*3
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_ds_load_tr16_b128_v8bf16:
    signature: V8yV8y*3
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_s_setprio_inc_wg: {signature: vIs, attributes: n, requires: setprio-inc-wg-inst}

  __builtin_amdgcn_s_monitor_sleep: {signature: vIs, attributes: n, requires: gfx1250-insts}

  __builtin_amdgcn_s_wakeup_barrier:
    signature: vv*
    attributes: n
    requires: s-wakeup-barrier-inst

  __builtin_amdgcn_s_wait_asynccnt: {signature: vIUs, attributes: n, requires: gfx1250-insts}

  __builtin_amdgcn_s_wait_tensorcnt: {signature: vIUs, attributes: n, requires: gfx1250-insts}

  __builtin_amdgcn_tanhf: {signature: ff, attributes: nc, requires: tanh-insts}

  __builtin_amdgcn_tanhh: {signature: hh, attributes: nc, requires: tanh-insts}

  __builtin_amdgcn_tanh_bf16: {signature: yy, attributes: nc, requires: bf16-trans-insts}

  __builtin_amdgcn_rcp_bf16: {signature: yy, attributes: nc, requires: bf16-trans-insts}

  __builtin_amdgcn_sqrt_bf16: {signature: yy, attributes: nc, requires: bf16-trans-insts}

  __builtin_amdgcn_rsq_bf16: {signature: yy, attributes: nc, requires: bf16-trans-insts}

  __builtin_amdgcn_log_bf16: {signature: yy, attributes: nc, requires: bf16-trans-insts}

  __builtin_amdgcn_exp2_bf16: {signature: yy, attributes: nc, requires: bf16-trans-insts}

  __builtin_amdgcn_sin_bf16: {signature: yy, attributes: nc, requires: bf16-trans-insts}

  __builtin_amdgcn_cos_bf16: {signature: yy, attributes: nc, requires: bf16-trans-insts}

  __builtin_amdgcn_cvt_sr_pk_bf16_f32: {signature: V2yffi, attributes: nc, requires: bf16-cvt-insts}

  __builtin_amdgcn_cvt_sr_pk_f16_f32: {signature: V2hffi, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cvt_f16_fp8: {signature: hiIi, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cvt_f16_bf8: {signature: hiIi, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cvt_pk_f16_fp8: {signature: V2hs, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cvt_pk_f16_bf8: {signature: V2hs, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cvt_pk_fp8_f16: {signature: sV2h, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cvt_pk_bf8_f16: {signature: sV2h, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cvt_sr_fp8_f16: {signature: ihiUiIi, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cvt_sr_bf8_f16: {signature: ihiUiIi, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_cvt_scale_pk8_f16_fp8:
    signature: V8hV2UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk8_bf16_fp8:
    signature: V8yV2UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk8_f16_bf8:
    signature: V8hV2UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk8_bf16_bf8:
    signature: V8yV2UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk8_f16_fp4:
    signature: V8hUiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk8_bf16_fp4:
    signature: V8yUiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk8_f32_fp8:
    signature: V8fV2UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk8_f32_bf8:
    signature: V8fV2UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk8_f32_fp4:
    signature: V8fUiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk16_f16_fp6:
    signature: V16hV3UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk16_bf16_fp6:
    signature: V16yV3UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk16_f16_bf6:
    signature: V16hV3UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk16_bf16_bf6:
    signature: V16yV3UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk16_f32_fp6:
    signature: V16fV3UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scale_pk16_f32_bf6:
    signature: V16fV3UiUiIUi
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk8_fp8_bf16:
    signature: V2UiV8yf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk8_bf8_bf16:
    signature: V2UiV8yf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk8_fp8_f16:
    signature: V2UiV8hf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk8_bf8_f16:
    signature: V2UiV8hf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk8_fp8_f32:
    signature: V2UiV8ff
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk8_bf8_f32:
    signature: V2UiV8ff
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk8_fp4_f32:
    signature: UiV8ff
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk8_fp4_f16:
    signature: UiV8hf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk8_fp4_bf16:
    signature: UiV8yf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk16_fp6_f32:
    signature: V3UiV16ff
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk16_bf6_f32:
    signature: V3UiV16ff
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk16_fp6_f16:
    signature: V3UiV16hf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk16_bf6_f16:
    signature: V3UiV16hf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk16_fp6_bf16:
    signature: V3UiV16yf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_pk16_bf6_bf16:
    signature: V3UiV16yf
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_bf16:
    signature: V2UiV8yUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_bf16:
    signature: V2UiV8yUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f16:
    signature: V2UiV8hUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f16:
    signature: V2UiV8hUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f32:
    signature: V2UiV8fUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f32:
    signature: V2UiV8fUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f32:
    signature: UiV8fUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f16:
    signature: UiV8hUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_bf16:
    signature: UiV8yUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_bf16:
    signature: V3UiV16yUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f16:
    signature: V3UiV16hUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f32:
    signature: V3UiV16fUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_bf16:
    signature: V3UiV16yUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f16:
    signature: V3UiV16hUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f32:
    signature: V3UiV16fUif
    attributes: nc
    requires: gfx1250-insts

  __builtin_amdgcn_cvt_pk_fp8_f32_e5m3: {signature: iffiIb, attributes: nc, requires: fp8e5m3-insts}

  __builtin_amdgcn_cvt_sr_fp8_f32_e5m3: {signature: ifiiIi, attributes: nc, requires: fp8e5m3-insts}

  __builtin_amdgcn_sat_pk4_i4_i8: {signature: UsUi, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_sat_pk4_u4_u8: {signature: UsUi, attributes: nc, requires: gfx1250-insts}

  __builtin_amdgcn_permlane_bcast:
    signature: iiii
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_permlane_up:
    signature: iiii
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_permlane_down:
    signature: iiii
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_permlane_xor:
    signature: iiii
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_permlane_idx_gen:
    signature: iii
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_perm_pk16_b4_u4:
    signature: V2UiUiUiV2Ui
    attributes: nc
    requires: tensor-cvt-lut-insts

  __builtin_amdgcn_perm_pk16_b6_u4:
    signature: V3UiUiULiV2Ui
    attributes: nc
    requires: tensor-cvt-lut-insts

  __builtin_amdgcn_perm_pk16_b8_u4:
    signature: V4UiULiULiV2Ui
    attributes: nc
    requires: tensor-cvt-lut-insts

  __builtin_amdgcn_add_max_i32: {signature: iiiiIb, attributes: nc, requires: add-min-max-insts}

  __builtin_amdgcn_add_max_u32: {signature: UiUiUiUiIb, attributes: nc, requires: add-min-max-insts}

  __builtin_amdgcn_add_min_i32: {signature: iiiiIb, attributes: nc, requires: add-min-max-insts}

  __builtin_amdgcn_add_min_u32: {signature: UiUiUiUiIb, attributes: nc, requires: add-min-max-insts}

  __builtin_amdgcn_pk_add_max_i16:
    signature: V2sV2sV2sV2sIb
    attributes: nc
    requires: pk-add-min-max-insts

  __builtin_amdgcn_pk_add_max_u16:
    signature: V2UsV2UsV2UsV2UsIb
    attributes: nc
    requires: pk-add-min-max-insts

  __builtin_amdgcn_pk_add_min_i16:
    signature: V2sV2sV2sV2sIb
    attributes: nc
    requires: pk-add-min-max-insts

  __builtin_amdgcn_pk_add_min_u16:
    signature: V2UsV2UsV2UsV2UsIb
    attributes: nc
    requires: pk-add-min-max-insts

  __builtin_amdgcn_wmma_f32_16x16x4_f32:
    signature: V8fIbV2fIbV2fIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x32_bf16:
    signature: V8fIbV16yIbV16yIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_bf16_16x16x32_bf16:
    signature: V8yIbV16yIbV16yIsV8yIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_bf16f32_16x16x32_bf16:
    signature: V8yIbV16yIbV16yIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x64_fp8_fp8:
    signature: V8fV8iV8iIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x64_fp8_bf8:
    signature: V8fV8iV8iIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x64_bf8_fp8:
    signature: V8fV8iV8iIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x64_bf8_bf8:
    signature: V8fV8iV8iIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f16_16x16x64_fp8_fp8:
    signature: V8hV8iV8iIsV8hIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f16_16x16x64_fp8_bf8:
    signature: V8hV8iV8iIsV8hIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f16_16x16x64_bf8_fp8:
    signature: V8hV8iV8iIsV8hIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f16_16x16x64_bf8_bf8:
    signature: V8hV8iV8iIsV8hIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_i32_16x16x64_iu8:
    signature: V8iIbV8iIbV8iV8iIbIb.
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f16_16x16x128_fp8_fp8:
    signature: V8hV16iV16iIsV8hIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f16_16x16x128_fp8_bf8:
    signature: V8hV16iV16iIsV8hIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f16_16x16x128_bf8_fp8:
    signature: V8hV16iV16iIsV8hIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f16_16x16x128_bf8_bf8:
    signature: V8hV16iV16iIsV8hIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x128_f8f6f4:
    signature: V8fIiV16iIiV16iIsV8f
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x128_fp8_fp8:
    signature: V8fV16iV16iIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x128_fp8_bf8:
    signature: V8fV16iV16iIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x128_bf8_fp8:
    signature: V8fV16iV16iIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x128_bf8_bf8:
    signature: V8fV16iV16iIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_scale_f32_16x16x128_f8f6f4:
    signature: V8fIiV16iIiV16iIsV8fIiIiiIiIiiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_scale16_f32_16x16x128_f8f6f4:
    signature: V8fIiV16iIiV16iIsV8fIiIiLiIiIiLiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_16x16x32_f16:
    signature: V8fIbV16hIbV16hIsV8fIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f16_16x16x32_f16:
    signature: V8hIbV16hIbV16hIsV8hIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_f32_32x16x128_f4:
    signature: V16fV16iV8iIsV16f
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_scale_f32_32x16x128_f4:
    signature: V16fV16iV8iIsV16fIiIiiIiIiiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_wmma_scale16_f32_32x16x128_f4:
    signature: V16fV16iV8iIsV16fIiIiLiIiIiLiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f32_16x16x64_bf16:
    signature: V8fIbV16yIbV32yV8fiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_bf16_16x16x64_bf16:
    signature: V8yIbV16yIbV32yV8yiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_bf16f32_16x16x64_bf16:
    signature: V8fIbV16yIbV32yV8fiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f32_16x16x128_fp8_fp8:
    signature: V8fV8iV16iV8fiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f32_16x16x128_fp8_bf8:
    signature: V8fV8iV16iV8fiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f32_16x16x128_bf8_fp8:
    signature: V8fV8iV16iV8fiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f32_16x16x128_bf8_bf8:
    signature: V8fV8iV16iV8fiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f16_16x16x128_fp8_fp8:
    signature: V8hV8iV16iV8hiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f16_16x16x128_fp8_bf8:
    signature: V8hV8iV16iV8hiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f16_16x16x128_bf8_fp8:
    signature: V8hV8iV16iV8hiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f16_16x16x128_bf8_bf8:
    signature: V8hV8iV16iV8hiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_i32_16x16x128_iu8:
    signature: V8iIbV8iIbV16iV8iiIbIb.
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f32_16x16x64_f16:
    signature: V8fIbV16hIbV32hV8fiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_swmmac_f16_16x16x64_f16:
    signature: V8hIbV16hIbV32hV8hiIbIb
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_cooperative_atomic_load_32x4B:
    signature: ii*IicC*
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_cooperative_atomic_store_32x4B:
    signature: vi*iIicC*
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_cooperative_atomic_load_16x8B:
    signature: V2iV2i*IicC*
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_cooperative_atomic_store_16x8B:
    signature: vV2i*V2iIicC*
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_cooperative_atomic_load_8x16B:
    signature: V4iV4i*IicC*
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_cooperative_atomic_store_8x16B:
    signature: vV4i*V4iIicC*
    attributes: nc
    requires: {allOf: [gfx1250-insts, wavefrontsize32]}

  __builtin_amdgcn_image_load_1d_v4f32_i32:
    signature: V4fiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_1d_v4f16_i32:
    signature: V4xiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_1darray_v4f32_i32:
    signature: V4fiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_1darray_v4f16_i32:
    signature: V4xiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_2d_f32_i32:
    signature: fiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_2d_v4f32_i32:
    signature: V4fiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_2d_v4f16_i32:
    signature: V4xiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_2darray_f32_i32:
    signature: fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_2darray_v4f32_i32:
    signature: V4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_2darray_v4f16_i32:
    signature: V4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_3d_v4f32_i32:
    signature: V4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_3d_v4f16_i32:
    signature: V4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_cube_v4f32_i32:
    signature: V4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_cube_v4f16_i32:
    signature: V4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_1d_v4f32_i32:
    signature: V4fiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_1d_v4f16_i32:
    signature: V4xiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_1darray_v4f32_i32:
    signature: V4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_1darray_v4f16_i32:
    signature: V4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_2d_f32_i32:
    signature: fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_2d_v4f32_i32:
    signature: V4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_2d_v4f16_i32:
    signature: V4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_2darray_f32_i32:
    signature: fiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_2darray_v4f32_i32:
    signature: V4fiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_2darray_v4f16_i32:
    signature: V4xiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_3d_v4f32_i32:
    signature: V4fiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_3d_v4f16_i32:
    signature: V4xiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_cube_v4f32_i32:
    signature: V4fiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_load_mip_cube_v4f16_i32:
    signature: V4xiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_1d_v4f32_i32:
    signature: vV4fiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_1d_v4f16_i32:
    signature: vV4xiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_1darray_v4f32_i32:
    signature: vV4fiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_1darray_v4f16_i32:
    signature: vV4xiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_2d_f32_i32:
    signature: vfiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_2d_v4f32_i32:
    signature: vV4fiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_2d_v4f16_i32:
    signature: vV4xiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_2darray_f32_i32:
    signature: vfiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_2darray_v4f32_i32:
    signature: vV4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_2darray_v4f16_i32:
    signature: vV4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_3d_v4f32_i32:
    signature: vV4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_3d_v4f16_i32:
    signature: vV4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_cube_v4f32_i32:
    signature: vV4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_cube_v4f16_i32:
    signature: vV4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_1d_v4f32_i32:
    signature: vV4fiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_1d_v4f16_i32:
    signature: vV4xiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_1darray_v4f32_i32:
    signature: vV4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_1darray_v4f16_i32:
    signature: vV4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_2d_f32_i32:
    signature: vfiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_2d_v4f32_i32:
    signature: vV4fiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_2d_v4f16_i32:
    signature: vV4xiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_2darray_f32_i32:
    signature: vfiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_2darray_v4f32_i32:
    signature: vV4fiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_2darray_v4f16_i32:
    signature: vV4xiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_3d_v4f32_i32:
    signature: vV4fiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_3d_v4f16_i32:
    signature: vV4xiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_cube_v4f32_i32:
    signature: vV4fiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_store_mip_cube_v4f16_i32:
    signature: vV4xiiiiiQtii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_1d_v4f32_f32:
    signature: V4fifQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_1d_v4f16_f32:
    signature: V4xifQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_1darray_v4f32_f32:
    signature: V4fiffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_1darray_v4f16_f32:
    signature: V4xiffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_2d_f32_f32:
    signature: fiffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_2d_v4f32_f32:
    signature: V4fiffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_2d_v4f16_f32:
    signature: V4xiffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_2darray_f32_f32:
    signature: fifffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_2darray_v4f32_f32:
    signature: V4fifffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_2darray_v4f16_f32:
    signature: V4xifffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_3d_v4f32_f32:
    signature: V4fifffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_3d_v4f16_f32:
    signature: V4xifffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_cube_v4f32_f32:
    signature: V4fifffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_cube_v4f16_f32:
    signature: V4xifffQtV4ibii
    attributes: nc
    requires: image-insts
    compilesOn: [all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  __builtin_amdgcn_image_sample_lz_1d_v4f32_f32:
    signature: V4fifQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_1d_v4f16_f32:
    signature: V4xifQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_1darray_v4f32_f32:
    signature: V4fiffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_1darray_v4f16_f32:
    signature: V4xiffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_2d_f32_f32:
    signature: fiffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_2d_v4f32_f32:
    signature: V4fiffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_2d_v4f16_f32:
    signature: V4xiffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_2darray_f32_f32:
    signature: fifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_2darray_v4f32_f32:
    signature: V4fifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_2darray_v4f16_f32:
    signature: V4xifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_3d_v4f32_f32:
    signature: V4fifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_3d_v4f16_f32:
    signature: V4xifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_cube_v4f32_f32:
    signature: V4fifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_lz_cube_v4f16_f32:
    signature: V4xifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_1d_v4f32_f32:
    signature: V4fiffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_1d_v4f16_f32:
    signature: V4xiffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_1darray_v4f32_f32:
    signature: V4fifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_1darray_v4f16_f32:
    signature: V4xifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_2d_f32_f32:
    signature: fifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_2d_v4f32_f32:
    signature: V4fifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_2d_v4f16_f32:
    signature: V4xifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_2darray_f32_f32:
    signature: fiffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_2darray_v4f32_f32:
    signature: V4fiffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_2darray_v4f16_f32:
    signature: V4xiffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_3d_v4f32_f32:
    signature: V4fiffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_3d_v4f16_f32:
    signature: V4xiffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_cube_v4f32_f32:
    signature: V4fiffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_l_cube_v4f16_f32:
    signature: V4xiffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_1d_v4f32_f32:
    signature: V4fifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_1d_v4f16_f32:
    signature: V4xifffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_1darray_v4f32_f32:
    signature: V4fiffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_1darray_v4f16_f32:
    signature: V4xiffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_2d_f32_f32:
    signature: fiffffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_2d_v4f32_f32:
    signature: V4fiffffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_2d_v4f16_f32:
    signature: V4xiffffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_2darray_f32_f32:
    signature: fifffffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_2darray_v4f32_f32:
    signature: V4fifffffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_2darray_v4f16_f32:
    signature: V4xifffffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_3d_v4f32_f32:
    signature: V4fifffffffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_sample_d_3d_v4f16_f32:
    signature: V4xifffffffffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  __builtin_amdgcn_image_gather4_lz_2d_v4f32_f32:
    signature: V4fiffQtV4ibii
    attributes: nc
    requires: extended-image-insts
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
