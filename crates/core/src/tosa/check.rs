//! Why an operator is not legal on a target.

use core::fmt;

use super::{Argument, Op, Restriction, Signature, Target, Type};
use crate::text::joined;

/// Why [`Target::check`] said no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported<'t, const WORDS: usize> {
    /// Other targets allow it. [`Target::missing`] lists what this one lacks.
    NotEnabled {
        /// The signature that was asked for.
        signature: Signature<'t>,
        /// The target that was asked.
        target: Target<'t, WORDS>,
    },
    /// A restriction of the target takes it away.
    Removed {
        /// The signature that was asked for.
        signature: Signature<'t>,
        /// The restriction.
        restriction: Restriction<'t>,
    },
    /// No target allows these types.
    NoSuchSignature {
        /// The operator's signature that is most like them.
        nearest: Signature<'t>,
    },
}

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// The signature of `op` with these types if it is legal here, and otherwise why not.
    #[inline]
    pub const fn check(
        &self,
        op: Op<'t>,
        types: &[Type<'t>],
    ) -> Result<Signature<'t>, Unsupported<'t, WORDS>> {
        match op.signature(types) {
            Some(signature) => self.check_signature(signature),
            None => Err(Unsupported::NoSuchSignature { nearest: op.nearest(types, Some(self)) }),
        }
    }

    /// `signature` if it is legal here, and otherwise why not.
    #[inline(always)]
    pub const fn check_signature(
        &self,
        signature: Signature<'t>,
    ) -> Result<Signature<'t>, Unsupported<'t, WORDS>> {
        if self.allows(signature) {
            return Ok(signature);
        }
        match self.remover(signature) {
            Some(restriction) => Err(Unsupported::Removed { signature, restriction }),
            None => Err(Unsupported::NotEnabled { signature, target: *self }),
        }
    }
}

impl<'t> Op<'t> {
    /// The signature most like `types`: the fewest types to change, then the fewest between
    /// integer and float, then one that `target` allows, then the nearest in size.
    #[inline(always)]
    pub const fn nearest<const WORDS: usize>(
        self,
        types: &[Type<'t>],
        target: Option<&Target<'t, WORDS>>,
    ) -> Signature<'t> {
        let mut nearest = self.signatures().get(0);
        let mut least = u64::MAX;
        let mut position = 0;
        while position < self.signatures().len() {
            let signature = self.signatures().get(position);
            position += 1;
            // The first measure is cheap, and rules most signatures out.
            let changes = changes(signature, types) << 48;
            if changes > least {
                continue;
            }
            let is_refused = matches!(target, Some(target) if !target.allows(signature));
            let distance = changes + distance(signature, types, is_refused);
            if distance < least {
                least = distance;
                nearest = signature;
            }
        }
        nearest
    }
}

#[inline(always)]
const fn changes(signature: Signature<'_>, types: &[Type<'_>]) -> u64 {
    let mut count = 0;
    let mut slot = 0;
    while slot < types.len() && slot < signature.types().len() {
        count += (signature.types().get(slot).index() != types[slot].index()) as u64;
        slot += 1;
    }
    count
}

/// The later measures of [`Op::nearest`] as one number, since a `const fn` cannot compare tuples.
#[inline(always)]
const fn distance(signature: Signature<'_>, types: &[Type<'_>], is_refused: bool) -> u64 {
    let mut distance = (is_refused as u64) << 32;
    let mut slot = 0;
    while slot < types.len() && slot < signature.types().len() {
        let ours = signature.types().get(slot);
        let theirs = types[slot];
        distance += ((ours.is_float() != theirs.is_float()) as u64) << 40;
        distance += ours.bits().abs_diff(theirs.bits()) as u64;
        slot += 1;
    }
    distance
}

impl<const WORDS: usize> fmt::Display for Unsupported<'_, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotEnabled { signature, target } => {
                let missing = joined(target.missing(signature.requirement()), ", or ");
                write!(f, "{signature} needs {missing}")
            }
            Self::Removed { signature, restriction } => {
                write!(f, "{restriction} does not take {signature}")
            }
            Self::NoSuchSignature { nearest } if nearest.types().is_empty() => {
                write!(f, "{nearest} takes no list of types")
            }
            Self::NoSuchSignature { nearest } => {
                let op = nearest.op();
                let types = joined(nearest.types(), ",");
                let arguments = joined(op.signature_arguments().map(Argument::name), ",");
                write!(f, "{op} has no such signature for {arguments}; the nearest is {types}")
            }
        }
    }
}

impl<const WORDS: usize> core::error::Error for Unsupported<'_, WORDS> {}
