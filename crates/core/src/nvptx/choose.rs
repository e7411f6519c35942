//! Choosing among targets: the least ones, and the best for a device.

use core::fmt;

use super::{Feature, Ptx, Sm, SmName, Suffix, Toolkit, first_of_all};
use crate::{Bits, Tables};

/// What to build for a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice<'t> {
    /// The target.
    pub sm: Sm<'t>,
    /// The lowest PTX version at which it has all that was asked for.
    pub ptx: Ptx<'t>,
    /// Whether only its PTX will do, which the driver then compiles.
    pub needs_jit: bool,
}

/// Why no target can be chosen for a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoTarget<'t> {
    /// No target that runs on this device has it all.
    Device(SmName),
    /// The device has it all, but this toolkit cannot build that.
    Toolkit(Toolkit<'t>),
    /// The tables lack this device, and no target without a suffix will do. This is not a no.
    Unknown(SmName),
}

impl<'t> Sm<'t> {
    /// Whether this target's PTX is sure to run on a device that the tables lack.
    #[inline]
    pub(super) const fn serves_unknown(self, device: SmName) -> bool {
        matches!(self.suffix(), Suffix::Base) && self.parts().rank() <= device.rank()
    }

    /// The member of `targets` to build for `device`: one whose cubin runs comes first, then the
    /// weakest suffix, then the newest. A device that the tables lack gets one without a suffix.
    #[inline(always)]
    pub const fn best_of<const WORDS: usize>(
        tables: Tables<'t>,
        mut targets: Bits<WORDS>,
        device: SmName,
    ) -> Option<Self> {
        let chip = Sm::from_parts(tables, device.with_suffix(Suffix::Base));
        let mut best = None;
        let mut least_cost = u8::MAX;
        while let Some(index) = targets.first() {
            targets = targets.without(index);
            let sm = Sm::at(tables, index);
            let cost = match chip {
                Some(chip) if !sm.ptx_runs_on(chip) => continue,
                Some(chip) if sm.cubin_runs_on(chip) => sm.suffix() as u8,
                None if !sm.serves_unknown(device) => continue,
                _ => Suffix::ALL.len() as u8 + sm.suffix() as u8,
            };
            if cost <= least_cost {
                least_cost = cost;
                best = Some(sm);
            }
        }
        best
    }
}

/// The target to build for `device`, among those that `toolkit` can build. `lowest` gives the
/// lowest PTX version at which a target has all that the code needs.
#[inline]
pub fn best_target<'t, const WORDS: usize>(
    tables: Tables<'t>,
    device: SmName,
    lowest: impl Fn(Sm<'t>) -> Option<Ptx<'t>>,
    toolkit: Option<Toolkit<'t>>,
) -> Result<Choice<'t>, NoTarget<'t>> {
    let device = device.with_suffix(Suffix::Base);
    let chip = Sm::from_parts(tables, device);
    let mut having = Bits::<WORDS>::EMPTY;
    let mut built = Bits::<WORDS>::EMPTY;
    for sm in Sm::all(tables) {
        let Some(ptx) = lowest(sm) else { continue };
        having = having.with(sm.index());
        if toolkit.is_none_or(|toolkit| toolkit.builds(sm, ptx)) {
            built = built.with(sm.index());
        }
    }
    let best = Sm::best_of(tables, built, device);
    match (best.zip(best.and_then(lowest)), toolkit) {
        (Some((sm, ptx)), _) => {
            Ok(Choice { sm, ptx, needs_jit: chip.is_none_or(|chip| !sm.cubin_runs_on(chip)) })
        }
        (None, Some(toolkit)) if Sm::best_of(tables, having, device).is_some() => {
            Err(NoTarget::Toolkit(toolkit))
        }
        (None, _) if chip.is_some() => Err(NoTarget::Device(device)),
        (None, _) => Err(NoTarget::Unknown(device)),
    }
}

/// The targets that have all of `features` at some one PTX version.
#[inline(always)]
pub fn sharing<'t, const WORDS: usize>(
    tables: Tables<'t>,
    features: impl Iterator<Item = Feature<'t>> + Clone,
) -> Bits<WORDS> {
    let all = Bits::below(Sm::count(tables));
    let each = features.clone().fold(all, |left, feature| left.intersection(feature.targets()));
    // Unless something is removed at some version, the newest suits all.
    if !features.clone().any(Feature::has_end) {
        return each;
    }
    let has_all = |&index: &usize| {
        let sm = Sm::at(tables, index);
        first_of_all(features.clone(), sm.min_ptx(), |one, ptx| one.first_ptx(sm, ptx)).is_some()
    };
    each.iter().filter(has_all).fold(Bits::EMPTY, Bits::with)
}

/// The members of `targets` that imply no other member.
#[inline(always)]
pub const fn least_of<const WORDS: usize>(tables: Tables<'_>, targets: Bits<WORDS>) -> Bits<WORDS> {
    let mut least = Bits::EMPTY;
    let mut rest = targets;
    while let Some(index) = rest.first() {
        rest = rest.without(index);
        if Sm::at(tables, index).implied_targets().intersection(targets).without(index).is_empty() {
            least = least.with(index);
        }
    }
    least
}

/// Those of the `needs` with these numbers that no target has together, though one has all but any
/// one of them. No target may have all of `needs`. Where there is a choice, the earlier ones stay.
#[inline]
pub fn least_conflict<const WORDS: usize>(
    needs: impl DoubleEndedIterator<Item = usize> + Clone,
    is_possible: impl Fn(Bits<WORDS>) -> bool,
) -> Bits<WORDS> {
    let mut kept = needs.clone().fold(Bits::EMPTY, Bits::with);
    for need in needs.rev() {
        if !is_possible(kept.without(need)) {
            kept = kept.without(need);
        }
    }
    kept
}

impl fmt::Display for NoTarget<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Device(device) => {
                write!(f, "no target that is known to run on {device} has these features")
            }
            Self::Toolkit(toolkit) => {
                write!(f, "CUDA {toolkit} builds no target for this device that has these features")
            }
            Self::Unknown(device) => {
                write!(f, "the tables lack {device}, so they cannot tell if it has these features")
            }
        }
    }
}

impl core::error::Error for NoTarget<'_> {}
