//! AMD GPUs: the tables, and the logic that reads them.
//!
//! An error that names a processor is generic over its type, so that a generated crate can put its
//! own enum there and share the message.

mod abi;
mod api;
mod builtin;
mod compatibility;
mod constraint;
mod defines;
mod index;
mod intrinsic;
mod list;
mod matrix;
mod name;
mod processor;
mod product;
mod register;
mod target;
mod target_id;
mod triple;

pub use abi::{Abi, AddressSpace, Arch, GridValues, LanguageSpace, OpenclType, Space};
pub use builtin::{Builtin, Unmet, Unsupported};
pub use compatibility::{Conflict, Incompatible};
pub use constraint::{Constraint, ConstraintError, Immediate, Registers};
pub use defines::{Define, MacroValue};
pub use index::Index;
pub use intrinsic::{Intrinsic, IntrinsicForm};
pub use list::{Entry, TargetList};
pub use matrix::{Fp8Encoding, Mma, MmaType};
pub use name::{IsaVersion, ProcessorName, UnknownProcessor};
pub use processor::{Architecture, Family, MatrixUnit, ModeSupport, Processor};
pub use product::{Product, ProductKey, ShortName};
pub use register::{Clobber, NamedRegister, Register, RegisterClass, RegisterRun};
pub use target::{Feature, FeatureError, Support, Target, UNSAFE_FP_ATOMICS};
pub use target_id::{Mode, Setting, TargetId, TargetIdError};

use crate::table::schema::Domain;

/// `EM_AMDGPU`: the `e_machine` of every code object.
pub const ELF_MACHINE: u16 = 0xe0;

/// `ELFOSABI_AMDGPU_HSA`: the `EI_OSABI` of a code object for the HSA runtime.
pub const ELF_OS_ABI_HSA: u8 = 0x40;

/// The domain's tables.
pub static SCHEMA: Domain = Domain {
    name: "amdgpu",
    about: "AMD GPUs: what clang and LLVM compile for each processor, without linking them.\n\n\
            A runtime starts from the `TargetId` that its driver reports. A compiler makes a \
            `Target` of it, which takes feature overrides, and an `Abi`. Names mind letter case, \
            as they do in clang.",
    tables: &[
        Processor::TABLE,
        Architecture::TABLE,
        Family::TABLE,
        MatrixUnit::TABLE,
        Fp8Encoding::TABLE,
        Feature::TABLE,
        Product::TABLE,
        ProductKey::TABLE,
        Builtin::TABLE,
        Intrinsic::TABLE,
        IntrinsicForm::TABLE,
        Mma::TABLE,
        MmaType::TABLE,
        Arch::TABLE,
        AddressSpace::TABLE,
        LanguageSpace::TABLE,
        OpenclType::TABLE,
        RegisterRun::TABLE,
        RegisterClass::TABLE,
        NamedRegister::TABLE,
        Immediate::TABLE,
        Index::TABLE,
    ],
};
