//! Targets: their names, their facts, and how they relate.

use core::fmt;

use super::{Feature, Identity, Index, Limit, LimitKind, MalformedSm, Ptx, Sm, SmName, Suffix};
use crate::table::List;
use crate::{Bits, Tables};

impl<'t> Index<'t> {
    #[inline(always)]
    pub(super) const fn of(tables: Tables<'t>) -> Self {
        Self::at(tables, 0)
    }

    /// The set of targets at `row` of one of the flat arrays.
    #[inline(always)]
    pub(super) const fn set<const WORDS: usize>(
        self,
        sets: List<'t, u64>,
        row: usize,
    ) -> Bits<WORDS> {
        let width = Sm::count(self.tables()).div_ceil(64);
        Bits::from_words(sets.as_slice().split_at(row * width).1.split_at(width).0)
    }
}

impl<'t> Sm<'t> {
    /// Whether this target is in the set at `row` of one of [`Index`]'s arrays.
    #[inline(always)]
    pub(super) const fn is_in(self, sets: List<'t, u64>, row: usize) -> bool {
        let width = Sm::count(self.tables()).div_ceil(64);
        let word = if width == 1 { row } else { row * width + self.index() / 64 };
        sets.as_slice()[word] >> (self.index() % 64) & 1 == 1
    }

    /// Reads any form that [`SmName::parse`] does.
    #[inline]
    pub const fn parse(tables: Tables<'t>, text: &str) -> Result<Self, SmError<'t>> {
        if let Some(sm) = Self::find(tables, text) {
            return Ok(sm);
        }
        match SmName::parse(text) {
            Ok(name) => match Self::from_parts(tables, name) {
                Some(sm) => Ok(sm),
                None => Err(SmError::Unknown(UnknownSm { tables, name })),
            },
            Err(malformed) => Err(SmError::Malformed(malformed)),
        }
    }

    /// The target with exactly this compute capability and suffix.
    #[inline]
    pub const fn from_parts(tables: Tables<'t>, name: SmName) -> Option<Self> {
        let mut index = 0;
        while index < Self::count(tables) {
            let sm = Self::at(tables, index);
            if sm.major() == name.major
                && sm.minor() == name.minor
                && sm.suffix() as u8 == name.suffix as u8
            {
                return Some(sm);
            }
            index += 1;
        }
        None
    }

    /// The compute capability and the suffix.
    #[inline(always)]
    pub const fn parts(self) -> SmName {
        SmName { major: self.major(), minor: self.minor(), suffix: self.suffix() }
    }

    #[inline(always)]
    const fn identity(self) -> Identity {
        Identity { name: self.parts(), family: self.family().index() }
    }

    /// The same chip with another suffix, if there is such a target.
    #[inline]
    pub const fn with_suffix(self, suffix: Suffix) -> Option<Self> {
        Self::from_parts(self.tables(), self.parts().with_suffix(suffix))
    }

    /// How much of a resource the chip has, if that is known.
    #[inline(always)]
    pub const fn limit(self, limit: Limit<'t>) -> Option<u32> {
        let place = self.index() * Limit::count(self.tables()) + limit.index();
        match Index::of(self.tables()).amounts().get(place) {
            0 => None,
            amount => Some(amount),
        }
    }

    /// Whether code may ask the chip for `amount` of a resource, if its limit is known.
    #[inline]
    pub const fn allows(self, limit: Limit<'t>, amount: u64) -> Option<bool> {
        let Some(own) = self.limit(limit) else { return None };
        Some(match limit.kind() {
            LimitKind::Most => amount <= own as u64,
            LimitKind::Least => amount >= own as u64,
            LimitKind::Exact => amount == own as u64,
        })
    }

    /// The target of this chip that has all its features: the one with the strongest suffix.
    #[inline]
    pub const fn fullest(self) -> Self {
        match (self.with_suffix(Suffix::Exact), self.with_suffix(Suffix::Family)) {
            (Some(sm), _) | (_, Some(sm)) => sm,
            _ => self,
        }
    }

    /// Whether code for this target may use `feature` at some PTX version.
    #[inline(always)]
    pub const fn supports(self, feature: Feature<'t>) -> bool {
        self.is_in(Index::of(self.tables()).feature_targets(), feature.index())
    }

    /// Whether code for this target may use all that code for `other` may.
    #[inline(always)]
    pub const fn implies(self, other: Self) -> bool {
        other.is_in(Index::of(self.tables()).implied_targets(), self.index())
    }

    /// Every target that this one implies, itself included.
    #[inline(always)]
    pub const fn implied_targets<const WORDS: usize>(self) -> Bits<WORDS> {
        let index = Index::of(self.tables());
        index.set(index.implied_targets(), self.index())
    }

    /// Whether PTX with this `.target` assembles for `-arch arch`.
    #[inline(always)]
    pub const fn assembles_for(self, arch: Self) -> bool {
        let drops_exact =
            matches!(self.suffix(), Suffix::Exact) && !matches!(arch.suffix(), Suffix::Exact);
        !drops_exact && self.ptx_runs_on(arch)
    }

    /// Whether PTX with this `.target` can be compiled for the chip of `device`, under some suffix.
    #[inline(always)]
    pub const fn ptx_runs_on(self, device: Self) -> bool {
        let chip = device.identity();
        self.identity().reaches(chip)
            || matches!(self.renamed_to(), Some(later) if later.identity().reaches(chip))
    }

    /// Whether NVIDIA promises that a cubin built for this target runs on the chip of `device`.
    #[inline(always)]
    pub const fn cubin_runs_on(self, device: Self) -> bool {
        let chip = device.base().index();
        let is_same_chip = self.base().index() == chip
            || matches!(self.renamed_to(), Some(later) if later.base().index() == chip);
        let shares_cubins = !self.is_isolated()
            && !device.is_isolated()
            && self.family().index() == device.family().index();
        is_same_chip || shares_cubins && self.identity().reaches(device.identity())
    }
}

impl<'t> Feature<'t> {
    /// The targets that have the feature.
    #[inline(always)]
    pub const fn targets<const WORDS: usize>(self) -> Bits<WORDS> {
        let index = Index::of(self.tables());
        index.set(index.feature_targets(), self.index())
    }

    /// The first PTX version, `from` or later, at which `sm` has the feature.
    #[inline(always)]
    pub const fn first_ptx(self, sm: Sm<'t>, from: Ptx<'t>) -> Option<Ptx<'t>> {
        if self.has_end() {
            return sm.first_ptx(self.requirement(), from);
        }
        let place = self.index() * Sm::count(self.tables()) + sm.index();
        match Index::of(self.tables()).feature_floors().get(place) {
            0 => None,
            floor => Some(from.or_later(Ptx::at(self.tables(), floor as usize - 1))),
        }
    }
}

/// Why some text is not an [`Sm`].
#[derive(Clone, Copy, Debug)]
pub enum SmError<'t> {
    /// It is not a name at all.
    Malformed(MalformedSm),
    /// It is well formed, but not in the tables.
    Unknown(UnknownSm<'t>),
}

/// A well-formed name that the tables lack. Such a target may still exist.
#[derive(Clone, Copy, Debug)]
pub struct UnknownSm<'t> {
    /// The tables.
    pub tables: Tables<'t>,
    /// The name.
    pub name: SmName,
}

impl fmt::Display for UnknownSm<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown target `{}`", self.name)?;
        let best = Sm::all(self.tables).rfind(|sm| sm.serves_unknown(self.name));
        best.map_or(Ok(()), |sm| write!(f, "; such a device runs PTX for `{sm}`"))
    }
}

impl fmt::Display for SmError<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Malformed(malformed) => malformed.fmt(f),
            Self::Unknown(unknown) => unknown.fmt(f),
        }
    }
}

impl core::error::Error for SmError<'_> {}
