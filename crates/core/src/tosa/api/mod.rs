//! The typed API, which a generated crate expands over its own enums.

mod check;
mod rows;
mod target;

/// All that a generated `tosa` module has beside its row types.
#[doc(hidden)]
#[macro_export]
macro_rules! tosa_api {
    () => {
        pub use $crate::tosa::{Kind, Role};

        /// The tables that most lookups read, which leaves the large ones out of a program.
        const SMALL: $crate::Tables<'static> = index::TABLES__WITH__NO_PART;
        const WITH_ARGUMENTS: $crate::Tables<'static> = index::TABLES__WITH__ARGUMENTS;

        $crate::tosa_rows_api!();
        $crate::tosa_target_api!();
        $crate::tosa_check_api!();
    };
}

/// `Display` for types whose `lean` row has it.
#[doc(hidden)]
#[macro_export]
macro_rules! tosa_shown_by_row {
    ($($type:ty),+) => {$(
        impl ::core::fmt::Display for $type {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.lean(), f)
            }
        }
    )+};
}

/// `from_condition` for the parts of a target.
#[doc(hidden)]
#[macro_export]
macro_rules! tosa_from_condition {
    ($($part:ident),+) => {$(
        impl $part {
            /// The one that a condition of an [`Alternative`] names, if it names one.
            #[inline]
            pub const fn from_condition(condition: $crate::Condition<'static>) -> Option<Self> {
                match $crate::tosa::$part::from_condition(condition) {
                    Some(row) => Some(Self::from_row(row)),
                    None => None,
                }
            }
        }
    )+};
}
