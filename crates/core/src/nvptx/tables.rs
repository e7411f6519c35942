//! What the NVIDIA tables hold.

use super::{SCHEMA, Suffix, Syntax};
use crate::Condition;

crate::table! {
    /// What code is built for. A plain target has what every later chip keeps. One that ends in `f`
    /// also has what its family of chips keeps, and one that ends in `a` has all that its chip has.
    /// So a higher number does not mean "can run", and targets have no order.
    pub struct Sm: Enum("target") in SCHEMA {
        /// The major compute capability.
        pub major: One<u32> = Implied,
        /// The minor compute capability.
        pub minor: One<u32> = Implied,
        /// The suffix.
        pub suffix: One<enum Suffix> = Implied,
        /// The same chip without a suffix.
        pub base: One<row Sm> = Implied,
        /// The first chip of the family, without a suffix.
        pub family: One<row Sm> = Exact,
        /// The lowest PTX version.
        pub min_ptx: One<row Ptx> = Floor,
        /// The name of the virtual architecture, such as `compute_90a`.
        pub compute_name: One<str> = Exact,
        /// The name that later CUDA releases give this target.
        pub renamed_to: Option<row Sm> = Known,
        /// The name that earlier CUDA releases gave this target.
        pub renamed_from: Option<row Sm> = Implied,
        /// Whether its chip shares cubins with no other, as on Tegra.
        pub is_isolated: One<bool> = Forbids,
        /// The conditions that hold on it. Those of a PTX version go with them.
        conditions: Set<row Condition> = Implied,
    }
}

crate::table! {
    /// A version of the PTX ISA. Later ones are greater.
    pub struct Ptx: Enum("PTX version") in SCHEMA {
        /// The number before the dot.
        pub major: One<u32> = Implied,
        /// The number after the dot.
        pub minor: One<u32> = Implied,
        /// The version as LLVM's target features name it, such as `ptx88`.
        pub llvm_feature: One<str> = Implied,
        /// The conditions that hold with it.
        conditions: Set<row Condition> = Implied,
    }
}

crate::table! {
    /// A release of CUDA. Later ones are greater.
    pub struct Cuda: Enum("CUDA release").section("cudaReleases") in SCHEMA {
        /// The oldest PTX version that this release writes.
        pub oldest_ptx: One<row Ptx> = Floor,
        /// The newest PTX version that this release knows.
        pub newest_ptx: One<row Ptx> = Ceiling,
        /// The targets that this release builds for.
        targets: Set<row Sm> = Allows,
        /// The conditions that hold with its newest PTX version.
        conditions: Set<row Condition> = Implied,
    }
}

crate::table! {
    /// A release of LLVM. Later ones are greater.
    pub struct Llvm: Enum("LLVM release").section("llvmReleases") in SCHEMA {
        /// The oldest PTX version that this release writes.
        pub oldest_ptx: One<row Ptx> = Floor,
        /// The newest PTX version that this release knows.
        pub newest_ptx: One<row Ptx> = Ceiling,
        /// The targets that this release builds for.
        targets: Set<row Sm> = Allows,
        /// The conditions that hold with its newest PTX version.
        conditions: Set<row Condition> = Implied,
    }
}

crate::choice! {
    /// How a chip's amount of a resource bounds what code may ask for.
    pub enum LimitKind {
        /// Code may ask for up to that much.
        Most = "most",
        /// Code must ask for at least that much.
        Least = "least",
        /// Code gets exactly that much.
        Exact = "exact",
    }
}

crate::table! {
    /// A resource that a chip has only so much of.
    pub struct Limit: Enum("limit").section("limits") in SCHEMA {
        /// What it counts.
        pub about: One<str> = Note,
        /// How a chip's amount bounds what code may ask for.
        pub kind: One<enum LimitKind> = Exact,
    }
}

crate::table! {
    /// How much of a resource a chip has. The limit's kind says which amount is given.
    struct ChipLimit: Keyed("chip limit") in SCHEMA {
        /// The chip, which has no suffix.
        chip: One<row Sm> = Exact + key,
        /// The resource.
        limit: One<row Limit> = Exact + key,
        /// The most that code may ask for.
        most: Option<u32> = Ceiling,
        /// The least that code may ask for.
        least: Option<u32> = Floor,
        /// What code always gets.
        exact: Option<u32> = Exact,
    }
}

crate::table! {
    /// Something that only some targets may use.
    pub struct Feature: Enum("feature").section("features") in SCHEMA {
        /// What the feature is.
        pub about: One<str> = Note,
        /// The PTX instructions by which the requirement was measured.
        pub probe: Option<str> = Note,
        /// Whether some alternative of its requirement ends at a PTX version.
        has_end: One<bool> = Derived,
        /// What a target and its PTX version must be.
        pub requirement: One<Requirement> = Allows,
        /// The same when llc must also select its intrinsic, if it has one.
        pub llc_requirement: Option<Requirement> = Note,
    }
}

crate::table! {
    /// An operation of MLIR's NVVM dialect.
    pub struct Op: Enum("NVVM operation").section("operations") in SCHEMA {
        /// What llc and ptxas ask for the operation's least demanding form.
        pub requirement: One<Requirement> = Allows,
        /// What ptxas alone asks for that form.
        pub ptxas_requirement: One<Requirement> = Note,
        /// Features that some of its other forms need.
        pub forms: Set<row Feature> = Allows,
        /// What MLIR's verifier asks, if anything.
        pub mlir_requirement: Option<Requirement> = Note,
        /// Why MLIR allows other targets than ptxas does.
        pub correction: Option<str> = Note,
    }
}

crate::table! {
    /// The type of an operand of a matrix instruction.
    pub struct MmaType: Enum("mma type") in SCHEMA {}
}

crate::choice! {
    /// A family of matrix instructions.
    pub enum MmaOpcode {
        /// `mma.sync`, whose fragments have a stated layout.
        Mma = "mma",
        /// `wmma.mma`, whose fragments are opaque.
        Wmma = "wmma",
        /// `wgmma.mma_async`, for four warps together.
        Wgmma = "wgmma",
    }
}

crate::choice! {
    /// Whether A, and then B, is row-major or column-major.
    pub enum MmaLayout {
        /// Row-major A and column-major B, which every shape has.
        RowCol = "row.col",
        /// Both row-major.
        RowRow = "row.row",
        /// Column-major A and row-major B.
        ColRow = "col.row",
        /// Both column-major.
        ColCol = "col.col",
    }
}

crate::table! {
    /// One form of a matrix instruction. It prints as the instruction, and they are in the
    /// order of their opcodes.
    pub struct Mma: Keyed("mma form").part("mma") in SCHEMA {
        /// The instruction, without its operands.
        pub name: One<str> = Exact + key,
        /// Its family.
        pub opcode: One<enum MmaOpcode> = Implied,
        /// The layouts of A and B. Only `wgmma`, whose operands choose one, may have several.
        pub layouts: Set<enum MmaLayout> = Allows,
        /// The rows of A and D.
        pub m: One<u16> = Implied,
        /// The columns of B and D.
        pub n: One<u16> = Implied,
        /// The columns of A and rows of B.
        pub k: One<u16> = Implied,
        /// The type of A.
        pub a_type: One<row MmaType> = Implied,
        /// The type of B.
        pub b_type: One<row MmaType> = Implied,
        /// The type of D, the result.
        pub accumulator: One<row MmaType> = Implied,
        /// The type of C, which is nearly always that of D.
        pub addend: One<row MmaType> = Implied,
        /// How many registers of each thread hold C, if it has a type of its own.
        pub addend_registers: Option<u8> = Exact,
        /// How many registers of each thread hold A, B and D.
        registers: List<u16> = Exact,
        /// Whether A is sparse.
        pub is_sparse: One<bool> = Implied,
        /// What follows `.kind::`.
        pub kind: Option<str> = Implied,
        /// For a block-scaled form, the length of the scale vector.
        pub scale_vector: Option<u8> = Implied,
        /// For a block-scaled form, the type of the scale factors.
        pub scale_type: Option<row MmaType> = Implied,
        /// What precedes `.popc`.
        pub bit_op: Option<str> = Implied,
        /// What a target and its PTX version must be.
        pub requirement: One<Requirement> = Allows,
    }
}

crate::table! {
    /// The forms that each target has. Its rows are those of the targets.
    struct MmaIndex: Keyed("mma index").presence(Change::Derived).part("mma") in SCHEMA {
        /// The words of the set of forms.
        forms: List<u64> = Derived,
    }
}

crate::choice! {
    /// Where an attribute stands.
    pub enum Place {
        /// On a kernel.
        Kernel = "kernel",
        /// On any other function.
        DeviceFunction = "deviceFunction",
        /// On a call.
        Call = "call",
        /// On a `byval` parameter of a kernel.
        ByvalKernelParameter = "byvalKernelParameter",
        /// On any other parameter.
        OtherParameter = "otherParameter",
    }
}

crate::choice! {
    /// What 0 means in an attribute's value.
    pub enum Zero {
        /// Nothing special.
        Allowed = "allowed",
        /// It is a mistake.
        Refused = "refused",
        /// As the first number, it leaves the value open: other attributes do not see this one.
        Open = "open",
    }
}

crate::table! {
    /// An NVVM attribute of LLVM IR.
    pub struct Attribute: Enum("attribute").section("attributes") in SCHEMA {
        /// What it does.
        pub about: One<str> = Note,
        /// Where it has an effect.
        pub places: Set<enum Place> = Allows,
        /// The form of its value.
        pub syntax: One<enum Syntax> = Exact,
        /// What 0 means in its value.
        zero: One<enum Zero> = Exact,
        /// The PTX directive that it becomes, if any.
        pub directive: Option<str> = Known,
        /// What a target and its PTX version must be.
        pub requirement: One<Requirement> = Allows,
        /// The group that it belongs to.
        pub group: Option<row AttributeGroup> = Known,
        /// Its name in MLIR, if MLIR has it.
        pub mlir_name: Option<str> = Known,
        /// Its keys in `nvvm.annotations`: one for each dimension, or else synonyms.
        pub legacy_keys: List<str> = Allows,
        /// The attributes that may not go with it.
        pub conflicts: Set<row Attribute> = Forbids,
        /// What must go with it.
        pub needs: List<row Prerequisite> = Derived,
        /// The bounds on its value.
        bounds: List<row Bound> = Derived,
        /// The LLVM releases that pass over it.
        pub ignored_by: Set<row Llvm> = Forbids,
    }
}

crate::table! {
    /// Attributes that are handled together.
    pub struct AttributeGroup: Enum("attribute group") in SCHEMA {}
}

crate::table! {
    /// Attributes of which one must go with another attribute.
    pub struct Prerequisite: Keyed("prerequisite").presence(Change::Forbids) in SCHEMA {
        /// The attribute that needs it.
        pub attribute: One<row Attribute> = Exact + key,
        /// The attributes that would do.
        pub any_of: Set<row Attribute> = Exact + key,
    }
}

crate::table! {
    /// A bound on an attribute's value.
    struct Bound: Keyed("attribute bound").presence(Change::Forbids) in SCHEMA {
        /// The attribute.
        attribute: One<row Attribute> = Exact + key,
        /// Its place among the attribute's bounds, from 1.
        position: One<u32> = Exact + key,
        /// The dimension that is bounded, from 0. Without it, the product of all is.
        dimension: Option<u8> = Exact,
        /// Multiplies the value by that of the first of these attributes that is present.
        times: List<row Attribute> = Exact,
        /// A limit, to a multiple of which that factor is rounded up.
        rounded_to: Option<row Limit> = Exact,
        /// The least amount.
        at_least: Option<u32> = Floor,
        /// The chip's limit that is the least amount.
        at_least_limit: Option<row Limit> = Exact,
        /// The greatest amount.
        at_most: Option<u32> = Exact,
        /// The chip's limit that is the greatest amount.
        at_most_limit: Option<row Limit> = Exact,
        /// The most that every product takes. Above it, a launch must opt in.
        portable: Option<u32> = Ceiling,
    }
}

crate::table! {
    /// A key of `nvvm.annotations`.
    struct LegacyKey: Named("annotation key").presence(Change::Implied) in SCHEMA {
        /// The attribute that it sets.
        attribute: One<row Attribute> = Implied,
        /// Which dimension of it, from 0.
        dimension: One<usize> = Implied,
    }
}

crate::table! {
    /// MLIR's name for an attribute.
    struct MlirName: Named("MLIR attribute").presence(Change::Implied) in SCHEMA {
        /// The attribute.
        attribute: One<row Attribute> = Implied,
    }
}

crate::table! {
    /// A name under which chips are sold or known.
    pub struct Product: Keyed("product").part("products") in SCHEMA {
        /// The name, as `nvidia-smi` prints it where the source has that.
        pub name: One<str> = Exact + key,
        /// Its chip, or several if the name is ambiguous.
        pub chips: Set<row Sm> = Exact,
        /// Where the fact is from.
        pub source: Option<row ProductSource> = Note,
        /// The name without the fillers at its ends.
        stem: One<str> = Derived,
    }
}

crate::table! {
    /// Where facts about products are from.
    pub struct ProductSource: Named("product source").part("products").presence(Change::Note) in SCHEMA {
        /// What it is.
        pub about: One<str> = Note,
    }
}

crate::table! {
    /// Words at either end of a product's name that do not tell one chip from another.
    struct ProductFiller: Keyed("product filler").part("products") in SCHEMA {
        /// The words, in which `#` is any number.
        pattern: One<str> = Exact + key,
    }
}

crate::table! {
    /// A name that stands for entries of an architecture list.
    struct ListName: Keyed("list name") in SCHEMA {
        /// The name.
        name: One<str> = Exact + key,
        /// The entries, as PyTorch writes them.
        entries: One<str> = Exact,
    }
}

crate::table! {
    /// One row of flat arrays. A set of targets takes a word for each 64 targets that there are.
    struct Index: Keyed("index").presence(Change::Derived) in SCHEMA {
        /// For each target, the set of those that it implies.
        implied_targets: List<u64> = Derived,
        /// For each feature, the set of targets that have it.
        feature_targets: List<u64> = Derived,
        /// For each feature and then each target, one more than its lowest PTX version, or 0.
        feature_floors: List<u32> = Derived,
        /// For each CUDA release, the set of targets that it builds for.
        cuda_targets: List<u64> = Derived,
        /// For each LLVM release, the set of targets that it builds for.
        llvm_targets: List<u64> = Derived,
        /// For each target and then each limit, the amount, or 0 if that is unknown.
        amounts: List<u32> = Derived,
    }
}
