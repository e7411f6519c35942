//! Matrix instructions.

use core::fmt;

use super::{Mma, MmaIndex, Sm};
use crate::bits::members;
use crate::text::Excerpt;

impl<'t> Sm<'t> {
    /// Every form of `mma.sync`, `wmma` and `wgmma` that this target has.
    #[inline(always)]
    pub fn matrix_forms(self) -> impl Iterator<Item = Mma<'t>> + Clone {
        let words = MmaIndex::at(self.tables(), self.index()).forms().as_slice();
        let indices = words.iter().enumerate().flat_map(|(at, &word)| members(at, word));
        indices.map(move |index| Mma::at(self.tables(), index))
    }
}

/// Text that is not the name of a matrix instruction's form in the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownMma(Excerpt);

impl UnknownMma {
    #[doc(hidden)]
    #[inline]
    pub const fn new(name: &str) -> Self {
        Self(Excerpt::new(name))
    }
}

impl fmt::Display for UnknownMma {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown mma form `{}`", self.0)
    }
}

impl core::error::Error for UnknownMma {}
