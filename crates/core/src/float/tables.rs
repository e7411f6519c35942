//! The domain's tables.

use super::{Kind, Nans, OnNan, Overflow, Rounding};
use crate::table::schema::Domain;

/// The domain's tables.
pub static SCHEMA: Domain = Domain {
    name: "float",
    about: "Float conversions: for each target and pair of formats, the cheapest route that rounds \
            once.\n\nStart from a `Target`. Its routes were planned when the crate was generated, \
            and each pair of its formats has either a route or a stated reason for having none.",
    tables: &[
        Format::TABLE,
        Runtime::TABLE,
        Target::TABLE,
        Plan::TABLE,
        Step::TABLE,
        Route::TABLE,
        Refusal::TABLE,
        PtxNeed::TABLE,
    ],
};

crate::table! {
    /// A binary floating-point format.
    pub struct Format: Enum("format").section("formats") in SCHEMA {
        /// The width of the exponent.
        pub exponent_bits: One<u32> = Exact,
        /// The bits of the significand, the leading one included.
        pub precision: One<u32> = Exact,
        /// Whether the leading bit is stored, as on the x87.
        pub stores_leading_bit: One<bool> = Exact,
        /// The zero bits that follow the fraction in a register.
        pub padding_bits: One<u32> = Exact,
        /// What is taken from the stored exponent. It has none if the exponent has 32 bits or more.
        pub bias: Option<i32> = Exact,
        /// Which codes are NaNs.
        pub nans: One<enum Nans> = Exact,
        /// Whether it has infinities.
        pub has_infinities: One<bool> = Exact,
        /// Whether it has a sign bit.
        pub has_sign: One<bool> = Exact,
        /// Whether it has zero.
        pub has_zero: One<bool> = Exact,
        /// Whether it has negative zero.
        pub has_negative_zero: One<bool> = Exact,
        /// Whether it has subnormals.
        pub has_subnormals: One<bool> = Exact,
        /// Its name in PTX.
        pub ptx: Option<str> = Known,
        /// Its name in MLIR.
        pub mlir: Option<str> = Known,
        /// Its name in PyTorch.
        pub pytorch: Option<str> = Known,
        /// Its name in Triton.
        pub triton: Option<str> = Known,
        /// For each format, whether this one holds all its values.
        held: List<bool> = Derived,
    }
}

crate::table! {
    /// A runtime library, on some architecture.
    pub struct Runtime: Enum("runtime").section("runtimes") in SCHEMA {
        /// What it is.
        pub description: Option<str> = Note,
        /// The first release that its list holds for.
        pub first_version: Option<str> = Exact,
        /// The last release that its list holds for. A later one has at least these routines.
        pub last_version: Option<str> = Note,
        /// Where the list comes from, if it is not checked against the library itself.
        pub unverified: Option<str> = Note,
        /// The conversions that it exports, with those that have a defect or came with a later
        /// release than the first.
        pub routines: Set<row Step> = Allows,
    }
}

crate::table! {
    /// A processor with the libraries that its programs link.
    pub struct Target: Enum("target").section("targets") in SCHEMA {
        /// What it is.
        pub description: Option<str> = Note,
        /// The formats between which its routes are planned.
        pub formats: Set<row Format> = Allows,
        /// Its runtime libraries, in link order.
        pub runtimes: List<row Runtime> = Exact,
        /// Its steps and routes, which other targets may share.
        pub plan: One<row Plan> = Exact,
        /// For an NVIDIA target, the first PTX version that has it.
        least_ptx: Option<str> = Implied,
        /// Its instructions that need a later PTX version.
        ptx_needs: List<row PtxNeed> = Derived,
    }
}

crate::table! {
    /// The steps and routes of one target, or of several that have the same.
    pub struct Plan: Keyed("plan").presence(Change::Note) in SCHEMA {
        /// The target that it is named after.
        pub target: One<row Target> = Exact + key,
        /// All the steps between its formats.
        pub steps: Set<row Step> = Allows,
        /// The pairs of its formats that have no route.
        refusals: List<row Refusal> = Derived,
        /// For each first format, last format and mode, one more than the route's row, or 0.
        cells: List<u32> = Derived,
    }
}

crate::table! {
    /// An instruction, a shift, a library call or a custom sequence that converts between two
    /// formats.
    pub struct Step: Keyed("step").separator(" of ") in SCHEMA {
        /// The instruction, the symbol, the custom step's name, or such as `shift16`.
        pub name: One<str> = Exact + key,
        /// The entry of the spec that defines it, or a shift's formats.
        pub origin: One<str> = Exact + key,
        /// What carries it out.
        pub kind: One<enum Kind> = Exact,
        /// The format that it takes.
        pub from: One<row Format> = Exact,
        /// The format that it gives.
        pub to: One<row Format> = Exact,
        /// How it rounds.
        pub rounding: One<enum Rounding> = Exact,
        /// What it does with an infinity, or a value beyond the largest of its result.
        pub overflow: One<enum Overflow> = Exact,
        /// What it gives for a NaN.
        pub nan: One<enum OnNan> = Exact,
        /// How many values it converts at once.
        pub lanes: One<u32> = Exact,
        /// Whether it follows the current rounding mode, raises flags and makes NaNs quiet.
        pub is_strict: One<bool> = Allows,
        /// What the planner counts for it, without the steps that it uses.
        pub cost: One<u32> = Note,
        /// The names of the instructions and routines that a custom step is built from.
        pub uses: List<str> = Exact,
        /// The AMD builtin that emits it.
        pub builtin: Option<str> = Known,
        /// For a routine, the first release of its library that has it.
        pub since: Option<str> = Exact,
        /// How it gives a wrong value, if it does. No route takes such a step.
        pub defect: Option<str> = Exact,
        /// What it does.
        pub description: Option<str> = Note,
    }
}

crate::table! {
    /// Steps that together give the result of one correctly rounded conversion. Two routes are
    /// equal if their steps are.
    pub struct Route: Keyed("route").separator(", ") in SCHEMA {
        /// The steps, in order. There is none from a format to itself.
        pub steps: List<row Step> = Exact + key,
        /// The plans that take it in plain mode.
        plain: Set<row Plan> = Allows,
        /// The plans that take it in strict mode.
        strict: Set<row Plan> = Allows,
        /// The plans that take it in saturating mode.
        saturating: Set<row Plan> = Allows,
    }
}

crate::table! {
    /// Why a pair of formats has no route.
    struct Refusal: Keyed("unsupported pair").presence(Change::Note) in SCHEMA {
        /// The first format.
        from: One<row Format> = Exact + key,
        /// The last format.
        to: One<row Format> = Exact + key,
        /// What whoever asks for the route is told.
        reason: One<str> = Exact + key,
        /// The plans that it holds for.
        plans: Set<row Plan> = Note,
    }
}

crate::table! {
    /// An instruction that needs a later PTX version than its target does.
    struct PtxNeed: Keyed("PTX need").presence(Change::Implied) in SCHEMA {
        /// The target.
        target: One<row Target> = Implied + key,
        /// The instruction.
        instruction: One<str> = Implied + key,
        /// The first PTX version that has it on that target.
        ptx: One<str> = Implied,
    }
}
