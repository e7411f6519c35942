//! Builtins, and which targets compile them.

use core::fmt;

use super::{Processor, SCHEMA, Support, Target};
use crate::text::joined;
use crate::{Bits, Requirement, Ways};

crate::table! {
    /// One of clang's builtin functions.
    pub struct Builtin: Enum("builtin").section("builtins").part("builtins") in SCHEMA {
        /// What a target needs for a call to compile to an object.
        pub requirement: One<Requirement> = Allows,
        /// The targets of which the tables cannot say that, unless they meet the requirement.
        pub unknown_on: Option<Requirement> = Implied,
        /// The features that clang's front end asks for, which alone decide `__has_builtin`.
        pub feature_requirement: One<Requirement> = Allows,
        /// If no valid call of it could be made, the error that the attempt gave.
        pub unmeasured: Option<str> = Note,
        /// Its result and parameter types in the code of clang's `Builtins.def`, such as `v*4`.
        pub signature: One<str> = Exact + in_spec,
        /// Its attributes in the same code, such as `nc`.
        pub attributes: One<str> = Exact,
        /// For each processor, whether it meets the requirement at each of its two wave sizes.
        machine_words: List<u64> = Derived,
    }
}

impl Builtin<'_> {
    /// The position of the bit for a processor, at its default wave size or at its other one.
    #[inline(always)]
    pub const fn machine(processor: usize, is_other_wave_size: bool) -> u32 {
        2 * processor as u32 + is_other_wave_size as u32
    }

    /// Whether a call is known to compile for `processor` with its default features.
    #[inline(always)]
    pub const fn compiles_for(self, processor: Processor<'_>) -> bool {
        self.compiles_on(Self::machine(processor.index(), false))
    }

    #[inline(always)]
    const fn compiles_on(self, machine: u32) -> bool {
        self.machine_words().as_slice()[machine as usize / 64] >> (machine % 64) & 1 == 1
    }
}

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// Whether a call of `builtin` is known to compile to an object.
    #[inline(always)]
    pub const fn supports(self, builtin: Builtin<'t>) -> bool {
        match self.machine {
            Some(machine) => builtin.compiles_on(machine),
            None => self.meets(builtin.requirement()),
        }
    }

    /// Whether clang's `__has_builtin` is known to be true. The back end may still refuse a call.
    #[inline]
    pub const fn passes_has_builtin(self, builtin: Builtin<'t>) -> bool {
        let certain =
            if self.processor.is_provisional() { self.conditions() } else { self.features() };
        builtin.feature_requirement().is_met_by(&certain)
    }

    /// As [`Self::supports`], and says why not. The missing features are given as bits.
    #[inline(always)]
    pub const fn check(
        self,
        builtin: Builtin<'t>,
    ) -> Result<(), Unsupported<Builtin<'t>, Processor<'t>, Bits<WORDS>>> {
        let processor = self.processor;
        if self.supports(builtin) {
            return Ok(());
        }
        let missing = fewest_missing(builtin.feature_requirement(), self.features());
        if !missing.is_empty() && !processor.is_provisional() {
            return Err(Unsupported::Lacks { builtin, missing });
        }
        match self.support(builtin.requirement(), builtin.unknown_on()) {
            Support::No => Err(Unsupported::Refused { builtin, processor }),
            _ => Err(Unsupported::Unknown { builtin, processor }),
        }
    }
}

#[inline(always)]
const fn fewest_missing<const WORDS: usize>(
    requirement: Requirement<'_>,
    present: Bits<WORDS>,
) -> Bits<WORDS> {
    let mut fewest = Bits::EMPTY;
    let mut position = 0;
    while let Some(alternative) = requirement.alternative(position) {
        let missing = alternative.bits().difference(present);
        if position == 0 || missing.len() < fewest.len() {
            fewest = missing;
        }
        position += 1;
    }
    fewest
}

/// Why a call of a builtin is not known to compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported<Builtin, Processor, Features> {
    /// clang's front end refuses it.
    Lacks {
        /// What was asked for.
        builtin: Builtin,
        /// The fewest features that the target lacks.
        missing: Features,
    },
    /// The front end takes it, and the back end aborts.
    Refused {
        /// What was asked for.
        builtin: Builtin,
        /// The target's processor.
        processor: Processor,
    },
    /// The tables cannot tell, since the call was not tried on such a target.
    Unknown {
        /// What was asked for.
        builtin: Builtin,
        /// The target's processor.
        processor: Processor,
    },
}

impl<'t, B, P, F> fmt::Display for Unsupported<B, P, F>
where
    B: Copy + Into<Builtin<'t>>,
    P: fmt::Display,
    F: Clone + IntoIterator<Item: fmt::Display>,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lacks { builtin, missing } => {
                write!(f, "{} needs {}", (*builtin).into(), joined(missing.clone(), " and "))
            }
            Self::Refused { builtin, processor } => {
                let builtin: Builtin<'_> = (*builtin).into();
                let needs = builtin.requirement();
                write!(f, "clang's back end aborts on {builtin} for {processor}; it needs {needs}")
            }
            Self::Unknown { builtin, processor } => {
                write!(f, "the tables cannot tell whether {processor} has {}", (*builtin).into())
            }
        }
    }
}

impl<B, P, F> core::error::Error for Unsupported<B, P, F> where Self: fmt::Debug + fmt::Display {}

/// Why an intrinsic or a matrix instruction is not known to compile.
#[derive(Clone, Debug)]
pub enum Unmet<'t, const WORDS: usize> {
    /// It does not compile, for want of this.
    Lacks(Ways<'t, WORDS>),
    /// The tables cannot tell, since it was not tried on such a target.
    Unknown,
}

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// `support` for something with this requirement, as a result.
    #[inline]
    pub const fn judge(
        self,
        support: Support,
        requirement: Requirement<'t>,
    ) -> Result<(), Unmet<'t, WORDS>> {
        match support {
            Support::Yes => Ok(()),
            Support::No => Err(Unmet::Lacks(self.missing(requirement))),
            Support::Unknown => Err(Unmet::Unknown),
        }
    }
}

impl<const WORDS: usize> fmt::Display for Unmet<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lacks(ways) => write!(f, "it needs {ways}"),
            Self::Unknown => f.write_str("the tables cannot tell whether the target has it"),
        }
    }
}

impl<const WORDS: usize> core::error::Error for Unmet<'_, WORDS> {}
