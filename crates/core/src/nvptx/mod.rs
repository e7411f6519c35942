//! NVIDIA: its tables, the grammars of its names, and the rules over them.

mod api;
mod attribute;
mod choose;
mod device;
mod finding;
mod gate;
mod list;
mod mma;
mod name;
mod nvvm;
mod product;
mod release;
mod tables;
mod target;
mod value;

pub use crate::ptx::InstructionRule;
pub use choose::{Choice, NoTarget, best_target, least_conflict, least_of, sharing};
pub use device::{Device, DeviceError};
pub use finding::Finding;
pub use gate::{Clause, Refusal, Shortfall, first_of_all};
pub use list::{Code, Coverage, ListError, read_list};
pub use mma::UnknownMma;
pub use name::{Identity, MalformedSm, SmName, Suffix};
pub use nvvm::*;
pub use release::{Toolkit, Version};
pub use tables::*;
pub use target::{SmError, UnknownSm};
pub use value::{Mistake, Syntax, Value, ValueError};

use crate::table::schema::Domain;

/// The domain's tables.
pub static SCHEMA: Domain = Domain {
    name: "nvptx",
    about: "NVIDIA: SM targets, what each may use from which PTX version, and NVVM attributes.\n\n\
        Start from an `Sm`. Three questions look alike and have different answers: whether a \
        target has a feature (`supports`), whether its PTX assembles for another \
        (`assembles_for`), and whether its cubin runs on a device (`cubin_runs_on`).",
    tables: &[
        Sm::TABLE,
        Ptx::TABLE,
        Cuda::TABLE,
        Llvm::TABLE,
        Limit::TABLE,
        ChipLimit::TABLE,
        Feature::TABLE,
        Op::TABLE,
        MmaType::TABLE,
        Mma::TABLE,
        MmaIndex::TABLE,
        Attribute::TABLE,
        AttributeGroup::TABLE,
        Prerequisite::TABLE,
        Bound::TABLE,
        LegacyKey::TABLE,
        MlirName::TABLE,
        Product::TABLE,
        ProductSource::TABLE,
        ProductFiller::TABLE,
        ListName::TABLE,
        Compiler::TABLE,
        Intrinsic::TABLE,
        IntrinsicForm::TABLE,
        Builtin::TABLE,
        OpLowering::TABLE,
        Index::TABLE,
        crate::ptx::Word::TABLE,
        crate::ptx::Opcode::TABLE,
        crate::ptx::InstructionForm::TABLE,
        crate::ptx::InstructionRule::TABLE,
        crate::ptx::Construct::TABLE,
        crate::ptx::PtxasName::TABLE,
    ],
};
