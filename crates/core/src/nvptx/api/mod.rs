//! The typed API: macros that a generated crate expands beside its enums.

mod attribute;
mod choose;
mod device;
mod gate;
mod mma;
mod nvvm;
mod release;
mod target;

#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_api {
    () => {
        use ::core::fmt;
        use ::core::str::FromStr;

        use $crate::nvptx as logic;
        pub use $crate::nvptx::{
            Finding, LimitKind, MalformedSm, Mistake, Place, SmName, Suffix, Syntax, Value,
            ValueError, Version,
        };

        /// The tables that small lookups read, which leaves the large ones out of a program.
        const SMALL: $crate::Tables<'static> = index::TABLES__WITH__NO_PART;

        $crate::nvptx_rows!(Sm, Ptx, Cuda, Llvm, Limit, Attribute, Prerequisite);
        $crate::nvptx_target_api!();
        $crate::nvptx_gate_api!();
        $crate::nvptx_choose_api!();
        $crate::nvptx_release_api!();
        $crate::nvptx_device_api!();
        $crate::nvptx_mma_api!();
        $crate::nvptx_attribute_api!();
        $crate::nvptx_nvvm_api!();
        $crate::nvptx_instruction_api!();
    };
}

/// Conversions from the rows that core's values hold.
#[doc(hidden)]
#[macro_export]
macro_rules! nvptx_rows {
    ($($row:ident),*) => {$(
        impl $row {
            #[allow(dead_code, reason = "not every row is ever optional")]
            #[inline(always)]
            const fn from_optional(row: Option<logic::$row<'_>>) -> Option<Self> {
                match row {
                    Some(row) => Some(Self::from_row(row)),
                    None => None,
                }
            }

            #[allow(dead_code, reason = "not every row is ever optional")]
            #[inline(always)]
            const fn optional(typed: Option<Self>) -> Option<logic::$row<'static>> {
                match typed {
                    Some(typed) => Some(typed.lean()),
                    None => None,
                }
            }
        }

        impl From<logic::$row<'_>> for $row {
            #[inline]
            fn from(row: logic::$row<'_>) -> Self {
                Self::from_row(row)
            }
        }
    )*};
}
