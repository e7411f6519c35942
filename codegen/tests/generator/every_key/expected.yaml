# What a change to each key does. The lists are model-labelled.
#
# Inert:   nothing, since the key steers the importer or the loader, or the domain refuses it.
# Note:    it changes the tables, and breaks nobody.
# Grants:  less of it breaks users, and more does not.
# Demands: more of it breaks users, and less does not.
#
# A key that is not listed breaks users both ways, or has no more and less.
all:
  Inert: [File.format, File.source]
  Grants: [Combination.anyOf]
  Demands: [Combination.allOf]
tosa:
  Inert: [
    Amendment.notConstant, Amendment.rank, Amendment.reason, Amendment.since, Combination.before,
    Deduction.reason, File.import, File.mayBeAbsent, Import.aliases, Import.amendments,
    Import.defaultLevel, Import.revisions, Import.signatureAttributes, Import.typeLists,
    Operator.typeVariables]
  Note: [
    Extension.experimental, Profile.experimental, Restriction.about, Rule.says, Version.draft,
    Version.revision]
  Grants: [
    Argument.constant, Argument.optional, Constant.unless, Constant.when, Extension.aliases,
    Extension.profiles, File.enums, File.extendOperators, File.extensions, File.levels,
    File.operators, File.profiles, File.restrictions, File.types, MoreSignatures.signatures,
    Operator.signatures, Profile.aliases, Restriction.aliases, Rule.unless, Selector.types,
    Type.aliases, Version.aliases, Within.extensions, Within.profiles]
  Demands: [
    Argument.rank, Argument.shape, Argument.since, Deduction.extensions, EnumValue.requires,
    Extension.since, File.rules, Operator.limits, Restriction.only, Restriction.removes,
    Restriction.rules, Restriction.within, Row.dimensions, Row.requires, Row.since, Row.values,
    Rule.laterOperators, Rule.operators, Selector.operators, Type.deduces, Within.level,
    Within.version]
nvptx:
  Inert: [
    Call.constants, Call.source, Call.triple, Constant.argument, Constant.value, File.directives,
    File.skippedPtxVersions, File.specialRegisters, Operation.earlierProbe, Operation.probe]
  Note: [
    Attribute.about, Call.about, Call.names, Correction.operations, Correction.reason,
    Feature.about, Feature.probe, File.calls, File.corrections, File.featureIntrinsics,
    File.operationIntrinsics, Intrinsic.selected, Limit.about, Product.source]
  Grants: [
    Attribute.directive, Attribute.group, Attribute.legacy, Attribute.mlir, Attribute.places,
    Bound.portable, Chip.limits, Chip.renamedTo, Compiler.llvm, Compiler.targets, File.attributes,
    File.builtins, File.chips, File.compilers, File.cudaReleases, File.features, File.instructions,
    File.intrinsics, File.limits, File.listNames, File.llvmReleases, File.mlirOperations,
    File.operations, File.productFillers, File.productSources, File.products, File.ptxVersions,
    Intrinsic.overloads, Intrinsic.refused, Intrinsic.stricter, Limit.usual, Mma.inputs,
    Mma.layouts, Mma.widths, Operation.forms, Release.targets]
  Demands: [
    Attribute.bounds, Attribute.conflicts, Attribute.ignoredByLlvm, Attribute.needs,
    Attribute.requires, Builtin.backEnd, Builtin.requires, Builtin.unusable, Chip.isolated,
    File.instructionRules, File.refusedInstructions, Intrinsic.unusable, Mma.exceptBoth,
    Mma.requires, Release.oldestPtx]
amdgpu:
  Inert: [
    Combination.before]
  Note: [
    Intrinsic.unmeasured, Processor.unknownToClang, Product.source]
  Grants: [
    Builtin.compilesOn, File.addressSpaces, File.arches, File.architectures,
    File.builtins, File.features, File.fp8Encodings, File.generics, File.immediates,
    File.intrinsics, File.languageSpaces, File.matrix, File.namedRegisters, File.openclTypes,
    File.processorSets, File.processors, File.products, File.registerClasses, File.registers,
    File.subarchStems, Fp8Encoding.processors, GridValues.maxTeams, GridValues.maxWorkgroupSize,
    Intrinsic.compilesOn, Intrinsic.forms, Mma.a, Mma.b, Mma.compilesOn,
    Processor.accumulatorRegisters, Processor.aliases, Processor.capabilities,
    Processor.compilesLike, Processor.features, Processor.ldsBytes, Processor.maxWorkgroupSize,
    Processor.measured, Processor.opencl, Processor.scalarRegisters, Processor.vectorRegisters,
    Processor.waveSizes, Processor.wavesPerSimd, Product.aliases, RegisterRange.count]
  Demands: [
    Builtin.requires, Builtin.unmeasured, Feature.readOnly, Intrinsic.resultUnusedOn,
    Intrinsic.shaderOnly, Processor.evenTuples, Processor.lacksRegisters, Processor.provisional,
    Tuples.alignment]
float:
  Note: [
    Runtime.description, Runtime.unverified, Step.description, Target.description,
    Unsupported.reason]
  Grants: [
    File.formats, File.gpus, File.runtimes, File.targets, Format.aliases, Format.mlir, Format.ptx,
    Format.pytorch, Format.triton, GpuPart.custom, GpuPart.formats, GpuPart.native, GpuPart.of,
    GpuPart.optionalFormats, Runtime.extends, Runtime.routines, Step.builtin, Step.strict,
    Target.aliases, Target.custom, Target.formats, Target.native, Unsupported.from, Unsupported.to]
  Demands: [
    GpuPart.unsupported, Target.without, Unsupported.involving]
