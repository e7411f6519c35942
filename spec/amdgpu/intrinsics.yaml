# Imported by accelspec as `amdgpu/intrinsics.yaml`, and kept if it is edited. Checksum: 16ae84e00d89d1eb
# yaml-language-server: $schema=schema.json
format: 1
source: clang 22.1.8

intrinsics:
  llvm.amdgcn.add.max.i32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.add.max.u32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.add.min.i32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.add.min.u32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.addrspacecast.nonnull: {forms: {p0.p3: [all-amdgcn]}}

  llvm.amdgcn.alignbyte: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.ashr.pk.i8.i32: {compilesOn: [gfx950, all-gfx12.5]}

  llvm.amdgcn.ashr.pk.u8.i32: {compilesOn: [gfx950, all-gfx12.5]}

  llvm.amdgcn.ballot:
    forms: {i32: [all-gfx10/wave32, all-gfx11/wave32, all-gfx12/wave32], i64: [all-amdgcn]}

  llvm.amdgcn.bitop3: {forms: {i16: [gfx950, all-gfx12.5], i32: [gfx950, all-gfx12.5]}}

  llvm.amdgcn.buffer.wbinvl1: {compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0]}

  llvm.amdgcn.buffer.wbinvl1.sc: {compilesOn: [all-gfx6]}

  llvm.amdgcn.buffer.wbinvl1.vol: {compilesOn: [all-gfx7, all-gfx8, all-gfx9.0]}

  llvm.amdgcn.call.whole.wave: {compilesOn: [all-amdgcn], shaderOnly: true}

  llvm.amdgcn.class:
    forms:
      f16: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      f32: [all-amdgcn]
      f64: [all-amdgcn]

  llvm.amdgcn.cluster.id.x: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cluster.id.y: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cluster.id.z: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cluster.load.async.to.lds.b8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cluster.load.async.to.lds.b32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cluster.load.async.to.lds.b64: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cluster.load.async.to.lds.b128: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cluster.load.b32: {forms: {i32: [all-gfx12.5]}}

  llvm.amdgcn.cluster.load.b64: {forms: {v2i32: [all-gfx12.5]}}

  llvm.amdgcn.cluster.load.b128: {forms: {v4i32: [all-gfx12.5]}}

  llvm.amdgcn.cluster.workgroup.flat.id: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cluster.workgroup.id.x: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cluster.workgroup.id.y: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cluster.workgroup.id.z: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cluster.workgroup.max.flat.id: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cluster.workgroup.max.id.x: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cluster.workgroup.max.id.y: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cluster.workgroup.max.id.z: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cooperative.atomic.load.8x16B:
    forms: {p0: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.cooperative.atomic.load.16x8B:
    forms: {p0: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.cooperative.atomic.load.32x4B:
    forms: {p0: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.cooperative.atomic.store.8x16B:
    forms: {p0: [all-gfx7, all-gfx8, all-gfx9, all-gfx12]}

  llvm.amdgcn.cooperative.atomic.store.16x8B:
    forms: {p0: [all-gfx7, all-gfx8, all-gfx9, all-gfx12]}

  llvm.amdgcn.cooperative.atomic.store.32x4B:
    forms: {p0: [all-gfx7, all-gfx8, all-gfx9, all-gfx12]}

  llvm.amdgcn.cos:
    forms:
      bf16: [all-gfx12.5]
      f16: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      f32: [all-amdgcn]

  llvm.amdgcn.cs.chain:
    compilesOn: [
      all-gfx6, all-gfx7, gfx801, gfx803, gfx810, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
    shaderOnly: true

  llvm.amdgcn.cubeid: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cubema: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cubesc: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cubetc: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cvt.f16.bf8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.f16.fp8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.f32.bf8: {compilesOn: [gfx942, gfx950, all-gfx12]}

  llvm.amdgcn.cvt.f32.fp8: {compilesOn: [gfx942, gfx950, all-gfx12]}

  llvm.amdgcn.cvt.f32.fp8.e5m3: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.off.f32.i4: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cvt.pk.bf8.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.pk.bf8.f32: {compilesOn: [gfx942, gfx950, all-gfx12]}

  llvm.amdgcn.cvt.pk.f16.bf8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.pk.f16.fp8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.pk.f32.bf8: {compilesOn: [gfx942, gfx950, all-gfx12]}

  llvm.amdgcn.cvt.pk.f32.fp8: {compilesOn: [gfx942, gfx950, all-gfx12]}

  llvm.amdgcn.cvt.pk.fp8.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.pk.fp8.f32: {compilesOn: [gfx942, gfx950, all-gfx12]}

  llvm.amdgcn.cvt.pk.fp8.f32.e5m3: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.pk.i16: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cvt.pk.u8.f32: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cvt.pk.u16: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cvt.pknorm.i16: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cvt.pknorm.u16: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cvt.pkrtz: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.cvt.scale.pk8.bf16.bf8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk8.bf16.fp4: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk8.bf16.fp8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk8.f16.bf8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk8.f16.fp4: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk8.f16.fp8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk8.f32.bf8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk8.f32.fp4: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk8.f32.fp8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk16.bf16.bf6: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk16.bf16.fp6: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk16.f16.bf6: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk16.f16.fp6: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk16.f32.bf6: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scale.pk16.f32.fp6: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.f16.bf8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.f16.fp8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.f32.bf8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.f32.fp8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk8.bf8.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk8.bf8.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk8.bf8.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk8.fp4.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk8.fp4.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk8.fp4.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk8.fp8.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk8.fp8.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk8.fp8.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk16.bf6.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk16.bf6.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk16.bf6.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk16.fp6.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk16.fp6.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk16.fp6.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk32.bf6.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk32.f16.bf6: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk32.f16.fp6: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk32.f32.bf6: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk32.f32.fp6: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk32.fp6.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk32.fp6.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.bf8.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.bf8.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.bf8.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.bf16.bf8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.bf16.fp4: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.bf16.fp8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.f16.bf8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.f16.fp4: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.f16.fp8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.f32.bf8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.f32.fp4: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.f32.fp8: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.fp4.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.fp4.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.fp4.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.fp8.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.fp8.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.pk.fp8.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.bf8.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.bf8.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.bf8.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.fp8.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.fp8.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.fp8.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.bf16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.sr.bf8.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.sr.bf8.f32: {compilesOn: [gfx942, gfx950, all-gfx12]}

  llvm.amdgcn.cvt.sr.bf16.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.sr.f16.f32: {compilesOn: [gfx950]}

  llvm.amdgcn.cvt.sr.fp8.f16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.sr.fp8.f32: {compilesOn: [gfx942, gfx950, all-gfx12]}

  llvm.amdgcn.cvt.sr.fp8.f32.e5m3: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.sr.pk.bf16.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.cvt.sr.pk.f16.f32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.dead: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.dispatch.id: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.dispatch.ptr: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.div.fixup:
    forms:
      f16: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      f32: [all-amdgcn]
      f64: [all-amdgcn]

  llvm.amdgcn.div.fmas: {forms: {f32: [all-amdgcn], f64: [all-amdgcn]}}

  llvm.amdgcn.div.scale: {forms: {f32: [all-amdgcn], f64: [all-amdgcn]}}

  llvm.amdgcn.dot4.f32.bf8.bf8: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.dot4.f32.bf8.fp8: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.dot4.f32.fp8.bf8: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.dot4.f32.fp8.fp8: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.ds.add.gs.reg.rtn: {forms: {i32: [all-gfx11]}}

  llvm.amdgcn.ds.append: {forms: {p3: [all-amdgcn]}}

  llvm.amdgcn.ds.atomic.async.barrier.arrive.b64: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.ds.bpermute: {compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.ds.bpermute.fi.b32: {compilesOn: [all-gfx12]}

  llvm.amdgcn.ds.bvh.stack.push4.pop1.rtn: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.ds.bvh.stack.push8.pop1.rtn: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.ds.bvh.stack.push8.pop2.rtn: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.ds.bvh.stack.rtn: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.ds.consume: {forms: {p3: [all-amdgcn]}}

  llvm.amdgcn.ds.gws.barrier:
    compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11]

  llvm.amdgcn.ds.gws.init:
    compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11]

  llvm.amdgcn.ds.gws.sema.br:
    compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11]

  llvm.amdgcn.ds.gws.sema.p:
    compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11]

  llvm.amdgcn.ds.gws.sema.release.all:
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11]

  llvm.amdgcn.ds.gws.sema.v:
    compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11]

  llvm.amdgcn.ds.load.tr4.b64: {forms: {v2i32: [all-gfx12.5]}}

  llvm.amdgcn.ds.load.tr6.b96: {forms: {v3i32: [all-gfx12.5]}}

  llvm.amdgcn.ds.load.tr8.b64: {forms: {v2i32: [all-gfx12.5]}}

  llvm.amdgcn.ds.load.tr16.b128:
    forms: {v8bf16: [all-gfx12.5], v8f16: [all-gfx12.5], v8i16: [all-gfx12.5]}

  llvm.amdgcn.ds.ordered.add:
    compilesOn: [
      all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
      gfx90c, all-gfx10, all-gfx11]

  llvm.amdgcn.ds.ordered.swap:
    compilesOn: [
      all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
      gfx90c, all-gfx10, all-gfx11]

  llvm.amdgcn.ds.permute: {compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.ds.read.tr4.b64: {forms: {v2i32: [gfx950]}}

  llvm.amdgcn.ds.read.tr6.b96: {forms: {v3i32: [gfx950]}}

  llvm.amdgcn.ds.read.tr8.b64: {forms: {v2i32: [gfx950]}}

  llvm.amdgcn.ds.read.tr16.b64: {forms: {v4bf16: [gfx950], v4f16: [gfx950], v4i16: [gfx950]}}

  llvm.amdgcn.ds.sub.gs.reg.rtn: {forms: {i32: [all-gfx11]}}

  llvm.amdgcn.ds.swizzle: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.else: {unmeasured: "Cannot select: intrinsic %llvm.amdgcn.else"}

  llvm.amdgcn.end.cf: {forms: {i32: [all-amdgcn], i64: [all-amdgcn]}}

  llvm.amdgcn.endpgm: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.exp:
    forms:
      f32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.exp2: {forms: {bf16: [all-gfx12.5], f32: [all-amdgcn]}}

  llvm.amdgcn.exp.compr:
    forms:
      v2f16: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.exp.row: {forms: {f32: [all-gfx11, all-gfx12.0]}}

  llvm.amdgcn.fcmp: {forms: {i64.f32: [all-amdgcn], i64.f64: [all-amdgcn]}}

  llvm.amdgcn.fdiv.fast: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.fdot2:
    compilesOn: [
      gfx906, gfx908, gfx90a, all-gfx9.4, gfx950, gfx1011, gfx1012, all-gfx10.3, all-gfx11,
      all-gfx12.0]

  llvm.amdgcn.fdot2.bf16.bf16: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.fdot2.f16.f16: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.fdot2.f32.bf16: {compilesOn: [gfx950, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.fdot2c.f32.bf16: {compilesOn: []}

  llvm.amdgcn.flat.atomic.fmax.num:
    forms: {f32.p0.f32: [all-gfx7, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.flat.atomic.fmin.num:
    forms: {f32.p0.f32: [all-gfx7, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.flat.load.monitor.b32: {forms: {i32: [all-gfx12.5]}}

  llvm.amdgcn.flat.load.monitor.b64: {forms: {v2i32: [all-gfx12.5]}}

  llvm.amdgcn.flat.load.monitor.b128: {forms: {v4i32: [all-gfx12.5]}}

  llvm.amdgcn.flat.prefetch: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.fma.legacy: {compilesOn: [all-gfx10.3, all-gfx11, all-gfx12]}

  llvm.amdgcn.fmad.ftz: {forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10.1]}}

  llvm.amdgcn.fmed3: {forms: {f16: [all-gfx9, all-gfx10, all-gfx11, all-gfx12], f32: [all-amdgcn]}}

  llvm.amdgcn.fmul.legacy: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.fract:
    forms:
      f16: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      f32: [all-amdgcn]
      f64: [all-amdgcn]

  llvm.amdgcn.frexp.exp:
    forms:
      i16.f16: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i32.f32: [all-amdgcn]
      i32.f64: [all-amdgcn]

  llvm.amdgcn.frexp.mant:
    forms:
      f16: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      f32: [all-amdgcn]
      f64: [all-amdgcn]

  llvm.amdgcn.global.atomic.fmax.num:
    forms: {f32.p1.f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.global.atomic.fmin.num:
    forms: {f32.p1.f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.global.atomic.ordered.add.b64: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.global.load.async.to.lds.b8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.global.load.async.to.lds.b32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.global.load.async.to.lds.b64: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.global.load.async.to.lds.b128: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.global.load.lds: {compilesOn: [all-gfx9, all-gfx10]}

  llvm.amdgcn.global.load.monitor.b32: {forms: {i32: [all-gfx12.5]}}

  llvm.amdgcn.global.load.monitor.b64: {forms: {v2i32: [all-gfx12.5]}}

  llvm.amdgcn.global.load.monitor.b128: {forms: {v4i32: [all-gfx12.5]}}

  llvm.amdgcn.global.load.tr4.b64: {forms: {v2i32: [all-gfx12.5]}}

  llvm.amdgcn.global.load.tr6.b96: {forms: {v3i32: [all-gfx12.5]}}

  llvm.amdgcn.global.load.tr.b64: {forms: {i32: [all-gfx12.0/wave64], v2i32: [all-gfx12/wave32]}}

  llvm.amdgcn.global.load.tr.b128:
    forms:
      v4bf16: [all-gfx12.0/wave64]
      v4f16: [all-gfx12.0/wave64]
      v4i16: [all-gfx12.0/wave64]
      v8bf16: [all-gfx12/wave32]
      v8f16: [all-gfx12/wave32]
      v8i16: [all-gfx12/wave32]

  llvm.amdgcn.global.prefetch: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.global.store.async.from.lds.b8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.global.store.async.from.lds.b32: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.global.store.async.from.lds.b64: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.global.store.async.from.lds.b128: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.groupstaticsize: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.icmp: {forms: {i64.i32: [all-amdgcn], i64.i64: [all-amdgcn]}}

  llvm.amdgcn.if: {unmeasured: "Cannot select: intrinsic %llvm.amdgcn.if"}

  llvm.amdgcn.if.break:
    forms:
      i32: [all-gfx10/wave32, all-gfx11/wave32, all-gfx12/wave32]
      i64: [
        all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10/wave64, all-gfx11/wave64,
        all-gfx12.0/wave64]

  llvm.amdgcn.iglp.opt: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.image.atomic.add.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.add.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.add.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.add.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.add.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.add.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.add.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.add.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.add.flt.1d: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.add.flt.1darray: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.add.flt.2d: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.add.flt.2darray: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.add.flt.2darraymsaa: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.add.flt.2dmsaa: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.add.flt.3d: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.add.flt.cube: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.and.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.and.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.and.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.and.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.and.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.and.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.and.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.and.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.cmpswap.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.cmpswap.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.cmpswap.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.cmpswap.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.cmpswap.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.cmpswap.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.cmpswap.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.cmpswap.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.dec.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.dec.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.dec.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.dec.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.dec.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.dec.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.dec.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.dec.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.fmax.1d: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmax.1darray: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmax.2d: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmax.2darray: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmax.2darraymsaa:
    forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}

  llvm.amdgcn.image.atomic.fmax.2dmsaa: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmax.3d: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmax.cube: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmin.1d: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmin.1darray: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmin.2d: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmin.2darray: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmin.2darraymsaa:
    forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}

  llvm.amdgcn.image.atomic.fmin.2dmsaa: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmin.3d: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.fmin.cube: {forms: {f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx10]}}

  llvm.amdgcn.image.atomic.inc.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.inc.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.inc.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.inc.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.inc.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.inc.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.inc.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.inc.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.max.flt.1d: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.max.flt.1darray: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.max.flt.2d: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.max.flt.2darray: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.max.flt.2darraymsaa: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.max.flt.2dmsaa: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.max.flt.3d: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.max.flt.cube: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.min.flt.1d: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.min.flt.1darray: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.min.flt.2d: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.min.flt.2darray: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.min.flt.2darraymsaa: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.min.flt.2dmsaa: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.min.flt.3d: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.min.flt.cube: {forms: {f32.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.or.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.or.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.or.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.or.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.or.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.or.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.or.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.or.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.pk.add.bf16.1d: {forms: {v2bf16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.bf16.1darray: {forms: {v2bf16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.bf16.2d: {forms: {v2bf16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.bf16.2darray: {forms: {v2bf16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.bf16.2darraymsaa: {forms: {v2bf16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.bf16.2dmsaa: {forms: {v2bf16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.bf16.3d: {forms: {v2bf16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.bf16.cube: {forms: {v2bf16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.f16.1d: {forms: {v2f16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.f16.1darray: {forms: {v2f16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.f16.2d: {forms: {v2f16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.f16.2darray: {forms: {v2f16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.f16.2darraymsaa: {forms: {v2f16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.f16.2dmsaa: {forms: {v2f16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.f16.3d: {forms: {v2f16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.pk.add.f16.cube: {forms: {v2f16.i32.v8i32: [all-gfx12.0]}}

  llvm.amdgcn.image.atomic.smax.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smax.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smax.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smax.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smax.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smax.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smax.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smax.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smin.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smin.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smin.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smin.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smin.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smin.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smin.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.smin.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.sub.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.sub.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.sub.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.sub.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.sub.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.sub.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.sub.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.sub.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.swap.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.swap.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.swap.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.swap.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.swap.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.swap.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.swap.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.swap.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umax.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umax.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umax.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umax.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umax.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umax.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umax.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umax.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umin.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umin.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umin.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umin.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umin.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umin.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umin.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.umin.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.xor.1d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.xor.1darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.xor.2d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.xor.2darray:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.xor.2darraymsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.xor.2dmsaa:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.xor.3d:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.atomic.xor.cube:
    forms:
      i32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.bvh8.intersect.ray: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.image.bvh.dual.intersect.ray: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.image.bvh.intersect.ray:
    forms: {i32.v3f32: [gfx1013, all-gfx10.3, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.gather4.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.b.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.b.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.b.cl.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.b.cl.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.b.cl.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.b.cl.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.b.cl.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.b.cl.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.b.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.b.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.b.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.b.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.b.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.b.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.b.cl.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.b.cl.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.b.cl.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.b.cl.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.b.cl.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.b.cl.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.b.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.b.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.b.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.b.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.cl.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.cl.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.cl.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.cl.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.cl.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.cl.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.l.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.l.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.l.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.l.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.l.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.l.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.lz.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.lz.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.lz.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.lz.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.lz.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.lz.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.c.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.c.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.cl.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.cl.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.cl.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.cl.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.cl.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.cl.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.l.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.l.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.l.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.l.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.l.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.l.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.gather4.lz.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.lz.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.lz.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.lz.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.lz.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.lz.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.gather4.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getlod.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getlod.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getlod.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getlod.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getlod.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getlod.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getresinfo.1d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getresinfo.1darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getresinfo.2d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getresinfo.2darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getresinfo.2darraymsaa:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getresinfo.2dmsaa:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getresinfo.3d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.getresinfo.cube:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.1d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.1darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.2d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.2darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.2darraymsaa:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.2dmsaa:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.3d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.cube:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.mip.1d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.mip.1darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.mip.2d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.mip.2darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.mip.3d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.load.mip.cube:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.msaa.load.2darraymsaa: {forms: {v4f32.i32.v8i32: [all-gfx11, all-gfx12.0]}}

  llvm.amdgcn.image.msaa.load.2dmsaa: {forms: {v4f32.i32.v8i32: [all-gfx11, all-gfx12.0]}}

  llvm.amdgcn.image.msaa.load.x.2darraymsaa: {forms: {v4f32.i32.v8i32: [gfx1013, all-gfx10.3]}}

  llvm.amdgcn.image.msaa.load.x.2dmsaa: {forms: {v4f32.i32.v8i32: [gfx1013, all-gfx10.3]}}

  llvm.amdgcn.image.sample.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.1d.nortn: {forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}}

  llvm.amdgcn.image.sample.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.2d.nortn: {forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}}

  llvm.amdgcn.image.sample.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.3d.nortn: {forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}}

  llvm.amdgcn.image.sample.b.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.o.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.o.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.o.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.o.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.o.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cl.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cl.o.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.o.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.o.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.o.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.o.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.o.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.b.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.b.o.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.o.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.o.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.o.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.o.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.o.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cl.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cl.o.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.o.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.o.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.o.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.o.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.o.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.b.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.b.o.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cd.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.1d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.1darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.2d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.2darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.3d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.1d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.1darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.2d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.2darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.3d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.cube.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.o.1d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.o.1darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.o.2d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.o.2darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.o.3d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cl.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cl.o.cube.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.cube.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.o.1d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.o.1darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.o.2d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.o.2darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.o.3d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cd.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.c.cd.o.cube.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.c.cl.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.o.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.o.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.o.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.o.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.o.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.o.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.o.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.o.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cl.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cl.o.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.o.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.o.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.o.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.o.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.o.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cl.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cl.o.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.o.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.o.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.o.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.o.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.o.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.d.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.d.o.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.o.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.o.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.o.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.o.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.o.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.o.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.o.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.o.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.l.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.l.o.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.o.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.o.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.o.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.o.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.o.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.o.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.o.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.o.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.lz.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.lz.o.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.o.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.o.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.o.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.o.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.o.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.o.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.o.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.o.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.c.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.c.o.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cd.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.1d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.1darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.2d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.2darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.3d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.1d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.1darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.2d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.2darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.3d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.cube.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.o.1d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.o.1darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.o.2d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.o.2darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.o.3d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cl.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cl.o.cube.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.cube.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.o.1d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.o.1darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.o.2d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.o.2darray.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.o.3d.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cd.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10]

  llvm.amdgcn.image.sample.cd.o.cube.nortn: {forms: {f32.f32.v8i32.v4i32: [all-gfx10]}}

  llvm.amdgcn.image.sample.cl.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.o.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.o.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.o.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.o.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.o.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.o.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.o.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.o.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cl.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cl.o.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.o.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.o.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.o.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.o.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.o.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cl.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cl.o.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.o.1d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.o.1d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.o.1darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.o.1darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.o.2d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.o.2d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.o.2darray:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.o.2darray.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.o.3d:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.o.3d.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.d.o.cube:
    forms:
      v4f32.f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.d.o.cube.nortn:
    forms: {f32.f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.o.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.o.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.o.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.o.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.o.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.o.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.o.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.o.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.l.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.l.o.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.o.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.o.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.o.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.o.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.o.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.o.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.o.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.o.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.lz.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.lz.o.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.o.1d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.o.1d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.o.1darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.o.1darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.o.2d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.o.2d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.o.2darray:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.o.2darray.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.o.3d:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.o.3d.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.sample.o.cube:
    forms:
      v4f32.f32.v8i32.v4i32: [
        all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
        gfx90c, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.sample.o.cube.nortn:
    forms: {f32.v8i32.v4i32: [all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.image.store.1d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.1darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.2d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.2darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.2darraymsaa:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.2dmsaa:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.3d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.cube:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.mip.1d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.mip.1darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.mip.2d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.mip.2darray:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.mip.3d:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.image.store.mip.cube:
    forms:
      v4f32.i32.v8i32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9.0, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.implicit.buffer.ptr: {compilesOn: [all-amdgcn], shaderOnly: true}

  llvm.amdgcn.implicitarg.ptr: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.init.exec: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.init.exec.from.input: {compilesOn: [all-amdgcn], shaderOnly: true}

  llvm.amdgcn.init.whole.wave: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.interp.inreg.p2: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.interp.inreg.p2.f16: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.interp.inreg.p10: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.interp.inreg.p10.f16: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.interp.mov:
    compilesOn: [
      all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
      gfx90c, all-gfx10]

  llvm.amdgcn.interp.p1:
    compilesOn: [
      all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
      gfx90c, all-gfx10]

  llvm.amdgcn.interp.p1.f16:
    compilesOn: [
      all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909, gfx90c, all-gfx10]

  llvm.amdgcn.interp.p2:
    compilesOn: [
      all-gfx6, all-gfx7, all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909,
      gfx90c, all-gfx10]

  llvm.amdgcn.interp.p2.f16:
    compilesOn: [
      all-gfx8, gfx9-generic, gfx900, gfx902, gfx904, gfx906, gfx908, gfx909, gfx90c, all-gfx10]

  llvm.amdgcn.interp.p2.rtz.f16: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.interp.p10.rtz.f16: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.inverse.ballot:
    forms: {i32: [all-gfx10/wave32, all-gfx11/wave32, all-gfx12/wave32], i64: [all-amdgcn]}

  llvm.amdgcn.is.private: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.is.shared: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.kernarg.segment.ptr: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.kill: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.lds.direct.load: {forms: {f32: [all-gfx11, all-gfx12.0]}}

  llvm.amdgcn.lds.kernel.id: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.lds.param.load: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.lerp: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.live.mask: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.load.to.lds: {forms: {p0: [all-gfx9, all-gfx10]}}

  llvm.amdgcn.log: {forms: {bf16: [all-gfx12.5], f32: [all-amdgcn]}}

  llvm.amdgcn.log.clamp: {forms: {f32: [all-gfx6, all-gfx7]}}

  llvm.amdgcn.loop: {unmeasured: "Cannot select: intrinsic %llvm.amdgcn.loop"}

  llvm.amdgcn.make.buffer.rsrc: {forms: {p8.p0: [all-amdgcn]}}

  llvm.amdgcn.mbcnt.hi: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.mbcnt.lo: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.mfma.f32.4x4x1f32: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.4x4x2bf16: {compilesOn: [gfx908, gfx90a]}

  llvm.amdgcn.mfma.f32.4x4x4bf16.1k: {compilesOn: [gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.4x4x4f16: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x1f32: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x2bf16: {compilesOn: [gfx908, gfx90a]}

  llvm.amdgcn.mfma.f32.16x16x4bf16.1k: {compilesOn: [gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x4f16: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x4f32: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x8.xf32: {compilesOn: [gfx942]}

  llvm.amdgcn.mfma.f32.16x16x8bf16: {compilesOn: [gfx908, gfx90a]}

  llvm.amdgcn.mfma.f32.16x16x16bf16.1k: {compilesOn: [gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x16f16: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x32.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.mfma.f32.16x16x32.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x1f32: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x2bf16: {compilesOn: [gfx908, gfx90a]}

  llvm.amdgcn.mfma.f32.32x32x2f32: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x4.xf32: {compilesOn: [gfx942]}

  llvm.amdgcn.mfma.f32.32x32x4bf16: {compilesOn: [gfx908, gfx90a]}

  llvm.amdgcn.mfma.f32.32x32x4bf16.1k: {compilesOn: [gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x4f16: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x8bf16.1k: {compilesOn: [gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x8f16: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x16.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.mfma.f32.32x32x16.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.mfma.f64.4x4x4f64: {compilesOn: [gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.f64.16x16x4f64: {compilesOn: [gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.i32.4x4x4i8: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.i32.16x16x4i8: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.i32.16x16x16i8: {compilesOn: [gfx908, gfx90a]}

  llvm.amdgcn.mfma.i32.16x16x32.i8: {compilesOn: [all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.i32.16x16x64.i8: {compilesOn: [gfx950]}

  llvm.amdgcn.mfma.i32.32x32x4i8: {compilesOn: [gfx908, gfx90a, all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.i32.32x32x8i8: {compilesOn: [gfx908, gfx90a]}

  llvm.amdgcn.mfma.i32.32x32x16.i8: {compilesOn: [all-gfx9.4, gfx950]}

  llvm.amdgcn.mfma.i32.32x32x32.i8: {compilesOn: [gfx950]}

  llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4: {forms: {v8i32.v8i32: [gfx950]}}

  llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4: {forms: {v8i32.v8i32: [gfx950]}}

  llvm.amdgcn.mov.dpp: {forms: {i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}}

  llvm.amdgcn.mov.dpp8: {forms: {i32: [all-gfx10, all-gfx11, all-gfx12]}}

  llvm.amdgcn.mqsad.pk.u16.u8: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.mqsad.u32.u8:
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.msad.u8: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.mul.i24: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.mul.u24: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.mulhi.i24: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.mulhi.u24: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.perm: {compilesOn: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.perm.pk16.b4.u4: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.perm.pk16.b6.u4: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.perm.pk16.b8.u4: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.permlane16: {forms: {i32: [all-gfx10, all-gfx11, all-gfx12]}}

  llvm.amdgcn.permlane16.swap: {compilesOn: [gfx950, all-gfx12.5]}

  llvm.amdgcn.permlane16.var: {compilesOn: [all-gfx12]}

  llvm.amdgcn.permlane32.swap: {compilesOn: [gfx950]}

  llvm.amdgcn.permlane64: {forms: {i32: [all-gfx11, all-gfx12]}}

  llvm.amdgcn.permlane.bcast: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.permlane.down: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.permlane.idx.gen: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.permlane.up: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.permlane.xor: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.permlanex16: {forms: {i32: [all-gfx10, all-gfx11, all-gfx12]}}

  llvm.amdgcn.permlanex16.var: {compilesOn: [all-gfx12]}

  llvm.amdgcn.pk.add.max.i16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.pk.add.max.u16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.pk.add.min.i16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.pk.add.min.u16: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.pops.exiting.wave.id: {compilesOn: [all-gfx9, all-gfx10]}

  llvm.amdgcn.prng.b32: {compilesOn: [gfx950, all-gfx12.5]}

  llvm.amdgcn.ps.live: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.qsad.pk.u16.u8:
    compilesOn: [all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.queue.ptr: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.raw.atomic.buffer.load: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.add: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.and: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.cmpswap: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.cond.sub.u32: {forms: {i32: [all-gfx12]}}

  llvm.amdgcn.raw.buffer.atomic.dec: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.fadd:
    forms:
      f32: [gfx908, gfx90a, all-gfx9.4, gfx950, all-gfx11, all-gfx12]
      f64: [gfx90a, all-gfx9.4, gfx950, all-gfx12.5]
      v2f16: [gfx908, gfx90a, all-gfx9.4, gfx950, all-gfx12]
      v2bf16: [gfx950, all-gfx12]
    resultUnusedOn: [gfx908]

  llvm.amdgcn.raw.buffer.atomic.fmax:
    forms:
      f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]
      f64: [all-gfx6, all-gfx7, gfx90a, all-gfx9.4, gfx950, all-gfx10, all-gfx12.5]

  llvm.amdgcn.raw.buffer.atomic.fmin:
    forms:
      f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]
      f64: [all-gfx6, all-gfx7, gfx90a, all-gfx9.4, gfx950, all-gfx10, all-gfx12.5]

  llvm.amdgcn.raw.buffer.atomic.inc: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.or: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.smax: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.smin: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.sub: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32: {forms: {i32: [all-gfx10.3, all-gfx11, all-gfx12]}}

  llvm.amdgcn.raw.buffer.atomic.swap: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.umax: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.umin: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.atomic.xor: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.load: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.load.format:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.raw.buffer.load.lds: {compilesOn: [all-gfx9, all-gfx10]}

  llvm.amdgcn.raw.buffer.store: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.buffer.store.format:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.raw.ptr.atomic.buffer.load: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.add: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.and: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.cond.sub.u32: {forms: {i32: [all-gfx12]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.dec: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.fadd:
    forms:
      f32: [gfx908, gfx90a, all-gfx9.4, gfx950, all-gfx11, all-gfx12]
      f64: [gfx90a, all-gfx9.4, gfx950, all-gfx12.5]
      v2f16: [gfx908, gfx90a, all-gfx9.4, gfx950, all-gfx12]
      v2bf16: [gfx950, all-gfx12]
    resultUnusedOn: [gfx908]

  llvm.amdgcn.raw.ptr.buffer.atomic.fmax:
    forms:
      f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]
      f64: [all-gfx6, all-gfx7, gfx90a, all-gfx9.4, gfx950, all-gfx10, all-gfx12.5]

  llvm.amdgcn.raw.ptr.buffer.atomic.fmin:
    forms:
      f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]
      f64: [all-gfx6, all-gfx7, gfx90a, all-gfx9.4, gfx950, all-gfx10, all-gfx12.5]

  llvm.amdgcn.raw.ptr.buffer.atomic.inc: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.or: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.smax: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.smin: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.sub: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32:
    forms: {i32: [all-gfx10.3, all-gfx11, all-gfx12]}

  llvm.amdgcn.raw.ptr.buffer.atomic.swap: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.umax: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.umin: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.atomic.xor: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.raw.ptr.buffer.load:
    forms:
      i16: [all-amdgcn]
      i32: [all-amdgcn]
      i8: [all-amdgcn]
      v2i32: [all-amdgcn]
      v3i32: [all-amdgcn]
      v4i32: [all-amdgcn]

  llvm.amdgcn.raw.ptr.buffer.load.format:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.raw.ptr.buffer.load.lds: {compilesOn: [all-gfx9, all-gfx10]}

  llvm.amdgcn.raw.ptr.buffer.store:
    forms:
      i16: [all-amdgcn]
      i32: [all-amdgcn]
      i8: [all-amdgcn]
      v2i32: [all-amdgcn]
      v3i32: [all-amdgcn]
      v4i32: [all-amdgcn]

  llvm.amdgcn.raw.ptr.buffer.store.format:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.raw.ptr.tbuffer.load:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.raw.ptr.tbuffer.store:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.raw.tbuffer.load:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.raw.tbuffer.store:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.rcp:
    forms:
      bf16: [all-gfx12.5]
      f16: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      f32: [all-amdgcn]
      f64: [all-amdgcn]

  llvm.amdgcn.rcp.legacy: {compilesOn: [all-gfx6, all-gfx7]}

  llvm.amdgcn.readfirstlane: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.readlane: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.reloc.constant: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.rsq:
    forms:
      bf16: [all-gfx12.5]
      f16: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      f32: [all-amdgcn]
      f64: [all-amdgcn]

  llvm.amdgcn.rsq.clamp: {forms: {f32: [all-amdgcn], f64: [all-amdgcn]}}

  llvm.amdgcn.rsq.legacy: {compilesOn: [all-gfx6, all-gfx7]}

  llvm.amdgcn.s.barrier: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.barrier.init: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.barrier.join: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.barrier.leave: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.barrier.signal: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.barrier.signal.isfirst: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.barrier.signal.var: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.barrier.wait: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.bitreplicate: {compilesOn: [all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.s.buffer.load: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.s.buffer.prefetch.data: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.cluster.barrier: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.dcache.inv: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.dcache.inv.vol: {compilesOn: [all-gfx7, all-gfx8, all-gfx9]}

  llvm.amdgcn.s.dcache.wb: {compilesOn: [all-gfx8, all-gfx9, all-gfx10.1]}

  llvm.amdgcn.s.dcache.wb.vol: {compilesOn: [all-gfx8, all-gfx9]}

  llvm.amdgcn.s.decperflevel: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.get.barrier.state: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.get.named.barrier.state: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.get.waveid.in.workgroup: {compilesOn: [all-gfx10.1]}

  llvm.amdgcn.s.getpc: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.getreg: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.incperflevel: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.memrealtime: {compilesOn: [all-gfx8, all-gfx9, all-gfx10]}

  llvm.amdgcn.s.memtime: {compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10]}

  llvm.amdgcn.s.monitor.sleep: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.s.nop: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.prefetch.data: {forms: {p0: [all-gfx12]}}

  llvm.amdgcn.s.quadmask: {forms: {i32.i32: [all-amdgcn], i64.i64: [all-amdgcn]}}

  llvm.amdgcn.s.sendmsg: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.sendmsg.rtn: {forms: {i32: [all-gfx11, all-gfx12], i64: [all-gfx11, all-gfx12]}}

  llvm.amdgcn.s.sendmsghalt: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.sethalt: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.setprio: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.setprio.inc.wg: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.s.setreg: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.sleep: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.sleep.var: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.ttracedata: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.s.ttracedata.imm: {compilesOn: [all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.s.wait.asynccnt: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.s.wait.bvhcnt: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.s.wait.dscnt: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.wait.event.export.ready: {compilesOn: [all-gfx11, all-gfx12.0]}

  llvm.amdgcn.s.wait.expcnt: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.s.wait.kmcnt: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.wait.loadcnt: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.wait.samplecnt: {compilesOn: [all-gfx12.0]}

  llvm.amdgcn.s.wait.storecnt: {compilesOn: [all-gfx12]}

  llvm.amdgcn.s.wait.tensorcnt: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.s.waitcnt:
    compilesOn: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]

  llvm.amdgcn.s.wakeup.barrier: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.s.wqm: {forms: {i32.i32: [all-amdgcn], i64.i64: [all-amdgcn]}}

  llvm.amdgcn.sad.hi.u8: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.sad.u8: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.sad.u16: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.sat.pk4.i4.i8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.sat.pk4.u4.u8: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.sbfe: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.sched.barrier: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.sched.group.barrier: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.sdot2:
    compilesOn: [gfx906, gfx908, gfx90a, all-gfx9.4, gfx950, gfx1011, gfx1012, all-gfx10.3]

  llvm.amdgcn.sdot4:
    compilesOn: [
      gfx906, gfx908, gfx90a, all-gfx9.4, gfx950, gfx1011, gfx1012, all-gfx10.3, all-gfx11,
      all-gfx12]

  llvm.amdgcn.sdot8:
    compilesOn: [
      gfx906, gfx908, gfx90a, all-gfx9.4, gfx950, gfx1011, gfx1012, all-gfx10.3, all-gfx11,
      all-gfx12]

  llvm.amdgcn.set.inactive: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.set.inactive.chain.arg: {compilesOn: [all-amdgcn], shaderOnly: true}

  llvm.amdgcn.sffbh: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.sin:
    forms:
      bf16: [all-gfx12.5]
      f16: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      f32: [all-amdgcn]

  llvm.amdgcn.smfmac.f32.16x16x32.bf16: {compilesOn: [all-gfx9.4, gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x32.f16: {compilesOn: [all-gfx9.4, gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x64.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x64.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x16.bf16: {compilesOn: [all-gfx9.4, gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x16.f16: {compilesOn: [all-gfx9.4, gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x32.bf16: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x32.f16: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8: {compilesOn: [gfx942, gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.i32.16x16x64.i8: {compilesOn: [all-gfx9.4, gfx950]}

  llvm.amdgcn.smfmac.i32.16x16x128.i8: {compilesOn: [gfx950]}

  llvm.amdgcn.smfmac.i32.32x32x32.i8: {compilesOn: [all-gfx9.4, gfx950]}

  llvm.amdgcn.smfmac.i32.32x32x64.i8: {compilesOn: [gfx950]}

  llvm.amdgcn.softwqm: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.sqrt: {forms: {bf16: [all-gfx12.5], f32: [all-amdgcn], f64: [all-amdgcn]}}

  llvm.amdgcn.strict.wqm: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.strict.wwm: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.atomic.buffer.load: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.add: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.and: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.cmpswap: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.cond.sub.u32: {forms: {i32: [all-gfx12]}}

  llvm.amdgcn.struct.buffer.atomic.dec: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.fadd:
    forms:
      f32: [gfx908, gfx90a, all-gfx9.4, gfx950, all-gfx11, all-gfx12]
      f64: [gfx90a, all-gfx9.4, gfx950, all-gfx12.5]
      v2f16: [gfx908, gfx90a, all-gfx9.4, gfx950, all-gfx12]
      v2bf16: [gfx950, all-gfx12]
    resultUnusedOn: [gfx908]

  llvm.amdgcn.struct.buffer.atomic.fmax:
    forms:
      f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]
      f64: [all-gfx6, all-gfx7, gfx90a, all-gfx9.4, gfx950, all-gfx10, all-gfx12.5]

  llvm.amdgcn.struct.buffer.atomic.fmin:
    forms:
      f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]
      f64: [all-gfx6, all-gfx7, gfx90a, all-gfx9.4, gfx950, all-gfx10, all-gfx12.5]

  llvm.amdgcn.struct.buffer.atomic.inc: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.or: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.smax: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.smin: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.sub: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.sub.clamp.u32:
    forms: {i32: [all-gfx10.3, all-gfx11, all-gfx12]}

  llvm.amdgcn.struct.buffer.atomic.swap: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.umax: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.umin: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.atomic.xor: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.load: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.load.format:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.struct.buffer.load.lds: {compilesOn: [all-gfx9, all-gfx10]}

  llvm.amdgcn.struct.buffer.store: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.buffer.store.format:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.struct.ptr.atomic.buffer.load: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.add: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.and: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.cmpswap: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.cond.sub.u32: {forms: {i32: [all-gfx12]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.dec: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.fadd:
    forms:
      f32: [gfx908, gfx90a, all-gfx9.4, gfx950, all-gfx11, all-gfx12]
      f64: [gfx90a, all-gfx9.4, gfx950, all-gfx12.5]
      v2f16: [gfx908, gfx90a, all-gfx9.4, gfx950, all-gfx12]
      v2bf16: [gfx950, all-gfx12]
    resultUnusedOn: [gfx908]

  llvm.amdgcn.struct.ptr.buffer.atomic.fmax:
    forms:
      f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]
      f64: [all-gfx6, all-gfx7, gfx90a, all-gfx9.4, gfx950, all-gfx10, all-gfx12.5]

  llvm.amdgcn.struct.ptr.buffer.atomic.fmin:
    forms:
      f32: [all-gfx6, all-gfx7, all-gfx10, all-gfx11, all-gfx12]
      f64: [all-gfx6, all-gfx7, gfx90a, all-gfx9.4, gfx950, all-gfx10, all-gfx12.5]

  llvm.amdgcn.struct.ptr.buffer.atomic.inc: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.or: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.smax: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.smin: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.sub: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.sub.clamp.u32:
    forms: {i32: [all-gfx10.3, all-gfx11, all-gfx12]}

  llvm.amdgcn.struct.ptr.buffer.atomic.swap: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.umax: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.umin: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.atomic.xor: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.load: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.load.format:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.struct.ptr.buffer.load.lds: {compilesOn: [all-gfx9, all-gfx10]}

  llvm.amdgcn.struct.ptr.buffer.store: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.struct.ptr.buffer.store.format:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.struct.ptr.tbuffer.load:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.struct.ptr.tbuffer.store:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.struct.tbuffer.load:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.struct.tbuffer.store:
    forms: {f32: [all-gfx6, all-gfx7, all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12.0]}

  llvm.amdgcn.sudot4: {compilesOn: [all-gfx11, all-gfx12]}

  llvm.amdgcn.sudot8: {compilesOn: [all-gfx11, all-gfx12]}

  llvm.amdgcn.swmmac.bf16.16x16x32.bf16:
    forms:
      v4i16.v4i16.v8i16.i32: [all-gfx12.0/wave64]
      v8i16.v8i16.v16i16.i32: [all-gfx12.0/wave32]

  llvm.amdgcn.swmmac.bf16.16x16x64.bf16: {forms: {v8bf16.v16bf16.v32bf16.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.bf16f32.16x16x64.bf16: {forms: {v8f32.v16bf16.v32bf16.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f16.16x16x32.f16:
    forms:
      v4f16.v4f16.v8f16.i32: [all-gfx12.0/wave64]
      v8f16.v8f16.v16f16.i32: [all-gfx12.0/wave32]

  llvm.amdgcn.swmmac.f16.16x16x64.f16: {forms: {v8f16.v16f16.v32f16.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8: {forms: {v8f16.v8i32.v16i32.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8: {forms: {v8f16.v8i32.v16i32.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8: {forms: {v8f16.v8i32.v16i32.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8: {forms: {v8f16.v8i32.v16i32.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8:
    forms: {v4f32.i32.v2i32.i32: [all-gfx12.0/wave64], v8f32.v2i32.v4i32.i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8:
    forms: {v4f32.i32.v2i32.i32: [all-gfx12.0/wave64], v8f32.v2i32.v4i32.i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.swmmac.f32.16x16x32.bf16:
    forms:
      v4f32.v4i16.v8i16.i32: [all-gfx12.0/wave64]
      v8f32.v8i16.v16i16.i32: [all-gfx12.0/wave32]

  llvm.amdgcn.swmmac.f32.16x16x32.f16:
    forms:
      v4f32.v4f16.v8f16.i32: [all-gfx12.0/wave64]
      v8f32.v8f16.v16f16.i32: [all-gfx12.0/wave32]

  llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8:
    forms: {v4f32.i32.v2i32.i32: [all-gfx12.0/wave64], v8f32.v2i32.v4i32.i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8:
    forms: {v4f32.i32.v2i32.i32: [all-gfx12.0/wave64], v8f32.v2i32.v4i32.i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.swmmac.f32.16x16x64.bf16: {forms: {v8f32.v16bf16.v32bf16.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f32.16x16x64.f16: {forms: {v8f32.v16f16.v32f16.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8: {forms: {v8f32.v8i32.v16i32.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8: {forms: {v8f32.v8i32.v16i32.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8: {forms: {v8f32.v8i32.v16i32.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8: {forms: {v8f32.v8i32.v16i32.i32: [all-gfx12.5]}}

  llvm.amdgcn.swmmac.i32.16x16x32.iu4:
    forms: {v4i32.i32.i32.i32: [all-gfx12.0/wave64], v8i32.i32.v2i32.i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.swmmac.i32.16x16x32.iu8:
    forms: {v4i32.i32.v2i32.i32: [all-gfx12.0/wave64], v8i32.v2i32.v4i32.i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.swmmac.i32.16x16x64.iu4:
    forms: {v4i32.i32.v2i32.i32: [all-gfx12.0/wave64], v8i32.v2i32.v4i32.i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.swmmac.i32.16x16x128.iu8: {forms: {v8i32.v8i32.v16i32.i32: [all-gfx12.5]}}

  llvm.amdgcn.tanh: {forms: {bf16: [all-gfx12.5], f16: [all-gfx12.5], f32: [all-gfx12.5]}}

  llvm.amdgcn.tensor.load.to.lds: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.tensor.load.to.lds.d2: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.tensor.store.from.lds: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.tensor.store.from.lds.d2: {compilesOn: [all-gfx12.5]}

  llvm.amdgcn.trig.preop: {forms: {f64: [all-amdgcn]}}

  llvm.amdgcn.ubfe: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.udot2:
    compilesOn: [gfx906, gfx908, gfx90a, all-gfx9.4, gfx950, gfx1011, gfx1012, all-gfx10.3]

  llvm.amdgcn.udot4:
    compilesOn: [
      gfx906, gfx908, gfx90a, all-gfx9.4, gfx950, gfx1011, gfx1012, all-gfx10.3, all-gfx11,
      all-gfx12]

  llvm.amdgcn.udot8:
    compilesOn: [
      gfx906, gfx908, gfx90a, all-gfx9.4, gfx950, gfx1011, gfx1012, all-gfx10.3, all-gfx11,
      all-gfx12]

  llvm.amdgcn.unreachable: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.update.dpp: {forms: {i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}}

  llvm.amdgcn.wave.barrier: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.wave.id: {compilesOn: [all-gfx12]}

  llvm.amdgcn.wave.reduce.add:
    forms:
      i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i64: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.wave.reduce.and:
    forms:
      i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i64: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.wave.reduce.fadd:
    forms: {f32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.wave.reduce.fmax:
    forms: {f32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.wave.reduce.fmin:
    forms: {f32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.wave.reduce.fsub:
    forms: {f32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]}

  llvm.amdgcn.wave.reduce.max:
    forms:
      i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i64: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.wave.reduce.min:
    forms:
      i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i64: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.wave.reduce.or:
    forms:
      i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i64: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.wave.reduce.sub:
    forms:
      i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i64: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.wave.reduce.umax:
    forms:
      i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i64: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.wave.reduce.umin:
    forms:
      i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i64: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.wave.reduce.xor:
    forms:
      i32: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]
      i64: [all-gfx8, all-gfx9, all-gfx10, all-gfx11, all-gfx12]

  llvm.amdgcn.wave.shuffle:
    forms: {i32: [all-gfx8, all-gfx9, all-gfx10/wave32, all-gfx11, all-gfx12]}

  llvm.amdgcn.wavefrontsize: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.wmma.bf16.16x16x16.bf16:
    forms:
      v16i16.v16i16: [all-gfx11/wave32]
      v4i16.v4i16: [all-gfx12.0/wave64]
      v8i16.v16i16: [all-gfx11/wave64]
      v8i16.v8i16: [all-gfx12.0/wave32]

  llvm.amdgcn.wmma.bf16.16x16x16.bf16.tied:
    forms: {v16i16.v16i16: [all-gfx11/wave32], v8i16.v16i16: [all-gfx11/wave64]}

  llvm.amdgcn.wmma.bf16.16x16x32.bf16: {forms: {v8bf16.v16bf16: [all-gfx12.5]}}

  llvm.amdgcn.wmma.bf16f32.16x16x32.bf16: {forms: {v8bf16.v16bf16.v8f32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f16.16x16x16.f16:
    forms:
      v16f16.v16f16: [all-gfx11/wave32]
      v4f16.v4f16: [all-gfx12.0/wave64]
      v8f16.v16f16: [all-gfx11/wave64]
      v8f16.v8f16: [all-gfx12.0/wave32]

  llvm.amdgcn.wmma.f16.16x16x16.f16.tied:
    forms: {v16f16.v16f16: [all-gfx11/wave32], v8f16.v16f16: [all-gfx11/wave64]}

  llvm.amdgcn.wmma.f16.16x16x32.f16: {forms: {v8f16.v16f16: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8: {forms: {v8f16.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8: {forms: {v8f16.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8: {forms: {v8f16.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8: {forms: {v8f16.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8: {forms: {v8f16.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8: {forms: {v8f16.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8: {forms: {v8f16.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8: {forms: {v8f16.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x4.f32: {forms: {v8f32.v2f32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8:
    forms: {v4f32.i32: [all-gfx12.0/wave64], v8f32.v2i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8:
    forms: {v4f32.i32: [all-gfx12.0/wave64], v8f32.v2i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.wmma.f32.16x16x16.bf16:
    forms:
      v4f32.v16i16: [all-gfx11/wave64]
      v4f32.v4i16: [all-gfx12.0/wave64]
      v8f32.v16i16: [all-gfx11/wave32]
      v8f32.v8i16: [all-gfx12.0/wave32]

  llvm.amdgcn.wmma.f32.16x16x16.f16:
    forms:
      v4f32.v16f16: [all-gfx11/wave64]
      v4f32.v4f16: [all-gfx12.0/wave64]
      v8f32.v16f16: [all-gfx11/wave32]
      v8f32.v8f16: [all-gfx12.0/wave32]

  llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8:
    forms: {v4f32.i32: [all-gfx12.0/wave64], v8f32.v2i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8:
    forms: {v4f32.i32: [all-gfx12.0/wave64], v8f32.v2i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.wmma.f32.16x16x32.bf16: {forms: {v8f32.v16bf16: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x32.f16: {forms: {v8f32.v16f16: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8: {forms: {v8f32.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8: {forms: {v8f32.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8: {forms: {v8f32.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8: {forms: {v8f32.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8: {forms: {v8f32.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8: {forms: {v8f32.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x128.f8f6f4: {forms: {v8f32.v16i32.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8: {forms: {v8f32.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8: {forms: {v8f32.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.f32.32x16x128.f4: {forms: {v16f32.v16i32.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.i32.16x16x16.iu4:
    forms:
      v4i32.i32: [all-gfx12.0/wave64]
      v4i32.v2i32: [all-gfx11/wave64]
      v8i32.i32: [all-gfx12.0/wave32]
      v8i32.v2i32: [all-gfx11/wave32]

  llvm.amdgcn.wmma.i32.16x16x16.iu8:
    forms:
      v4i32.i32: [all-gfx12.0/wave64]
      v4i32.v4i32: [all-gfx11/wave64]
      v8i32.v2i32: [all-gfx12.0/wave32]
      v8i32.v4i32: [all-gfx11/wave32]

  llvm.amdgcn.wmma.i32.16x16x32.iu4:
    forms: {v4i32.i32: [all-gfx12.0/wave64], v8i32.v2i32: [all-gfx12.0/wave32]}

  llvm.amdgcn.wmma.i32.16x16x64.iu8: {forms: {v8i32.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4: {forms: {v8f32.v16i32.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.scale16.f32.32x16x128.f4: {forms: {v16f32.v16i32.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4: {forms: {v8f32.v16i32.v16i32: [all-gfx12.5]}}

  llvm.amdgcn.wmma.scale.f32.32x16x128.f4: {forms: {v16f32.v16i32.v8i32: [all-gfx12.5]}}

  llvm.amdgcn.workgroup.id.x: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.workgroup.id.y: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.workgroup.id.z: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.workitem.id.x: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.workitem.id.y: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.workitem.id.z: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.wqm: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.wqm.demote: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.wqm.vote: {compilesOn: [all-amdgcn]}

  llvm.amdgcn.writelane: {forms: {i32: [all-amdgcn]}}

  llvm.amdgcn.wwm: {forms: {i32: [all-amdgcn]}}
