//! What a requirement means: on each target, the PTX versions at which it is met.

use core::fmt;

use super::{Ptx, Sm};
use crate::{Alternative, Condition, Requirement, Ways};

/// What one of the domain's conditions asks. They are numbered in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause<'t> {
    /// A target that implies this one.
    Target(Sm<'t>),
    /// This PTX version or a later one.
    Ptx(Ptx<'t>),
    /// A target that does not imply this one.
    BeforeTarget(Sm<'t>),
    /// An earlier PTX version than this.
    BeforePtx(Ptx<'t>),
}

impl<'t> Clause<'t> {
    /// What `condition` asks.
    #[inline(always)]
    pub const fn of(condition: Condition<'t>) -> Self {
        let tables = condition.tables();
        let targets = Sm::count(tables);
        let plain = targets + Ptx::count(tables);
        let index = condition.index();
        if index < targets {
            Self::Target(Sm::at(tables, index))
        } else if index < plain {
            Self::Ptx(Ptx::at(tables, index - targets))
        } else if index < plain + targets {
            Self::BeforeTarget(Sm::at(tables, index - plain))
        } else {
            Self::BeforePtx(Ptx::at(tables, index - plain - targets))
        }
    }
}

impl<'t> Ptx<'t> {
    #[inline(always)]
    pub(super) const fn or_later(self, other: Self) -> Self {
        if self.index() < other.index() { other } else { self }
    }
}

impl<'t> Sm<'t> {
    /// The first PTX version, `from` or later, at which this target meets `requirement`.
    #[inline(always)]
    pub const fn first_ptx(self, requirement: Requirement<'t>, from: Ptx<'t>) -> Option<Ptx<'t>> {
        let from = from.or_later(self.min_ptx());
        let mut first = usize::MAX;
        let mut position = 0;
        while let Some(alternative) = requirement.alternative(position) {
            match self.first_ptx_of(alternative, from) {
                Some(ptx) if ptx.index() < first => first = ptx.index(),
                _ => {}
            }
            position += 1;
        }
        if first == usize::MAX { None } else { Some(Ptx::at(self.tables(), first)) }
    }

    #[inline(always)]
    const fn first_ptx_of(
        self,
        alternative: Alternative<'t>,
        mut from: Ptx<'t>,
    ) -> Option<Ptx<'t>> {
        let mut next = 0;
        // A version's floor comes before its end, so `from` is final by then.
        while let Some(condition) = alternative.next_condition(next) {
            match Clause::of(condition) {
                Clause::Target(sm) if !self.implies(sm) => return None,
                Clause::BeforeTarget(sm) if self.implies(sm) => return None,
                Clause::BeforePtx(end) if end.index() <= from.index() => return None,
                Clause::Ptx(floor) => from = from.or_later(floor),
                _ => {}
            }
            next = condition.index() + 1;
        }
        Some(from)
    }

    /// The lowest PTX version at which this target meets `requirement`, if it ever does.
    #[inline(always)]
    pub const fn min_ptx_for(self, requirement: Requirement<'t>) -> Option<Ptx<'t>> {
        self.first_ptx(requirement, self.min_ptx())
    }

    /// Whether this target meets `requirement` at some PTX version.
    #[inline(always)]
    pub const fn meets(self, requirement: Requirement<'t>) -> bool {
        self.min_ptx_for(requirement).is_some()
    }

    /// Whether this target meets `requirement` at exactly `ptx`.
    #[inline]
    pub const fn meets_at(self, requirement: Requirement<'t>, ptx: Ptx<'t>) -> bool {
        matches!(self.first_ptx(requirement, ptx), Some(first) if first.index() == ptx.index())
    }

    /// The lowest PTX version at which this target meets `requirement`. It is an error if there is
    /// none, or if `ptx` will not do.
    #[inline(always)]
    pub const fn check(
        self,
        requirement: Requirement<'t>,
        ptx: Option<Ptx<'t>>,
    ) -> Result<Ptx<'t>, Shortfall<'t>> {
        let asked = match ptx {
            Some(ptx) => Some((ptx, self.first_ptx(requirement, ptx))),
            None => None,
        };
        Shortfall::judge(self.min_ptx_for(requirement), asked)
    }

    /// For each way to meet `requirement`, what this target lacks at its lowest PTX version. There
    /// is none if it meets the requirement at some version.
    #[inline]
    pub const fn missing<const WORDS: usize>(
        self,
        requirement: Requirement<'t>,
    ) -> Ways<'t, WORDS> {
        let ptx = match self.min_ptx_for(requirement) {
            Some(lowest) => lowest,
            None => self.min_ptx(),
        };
        requirement.missing(self.conditions().indices().union(ptx.conditions().indices()))
    }
}

/// The first PTX version, `from` or later, that suits all of `needs`. For one of them, `first`
/// gives the first version from a given one.
#[inline]
pub fn first_of_all<'t, T>(
    needs: impl IntoIterator<Item = T> + Clone,
    mut from: Ptx<'t>,
    first: impl Fn(T, Ptx<'t>) -> Option<Ptx<'t>>,
) -> Option<Ptx<'t>> {
    // A later version for one may be past the end of another, so all must agree in one pass.
    loop {
        let reached = needs.clone().into_iter().try_fold(from, |ptx, need| first(need, ptx))?;
        if reached == from {
            return Some(from);
        }
        from = reached;
    }
}

/// Why a target cannot use something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall<'t> {
    /// It lacks it at every PTX version.
    Target,
    /// It has it only from this later PTX version.
    Ptx(Ptx<'t>),
    /// It has it only before this PTX version, which was asked for.
    Removed(Ptx<'t>),
}

impl<'t> Shortfall<'t> {
    /// The `lowest` version that will do, unless there is none or the one that was `asked` for will
    /// not. That one comes with the first from it that will.
    #[inline(always)]
    pub const fn judge(
        lowest: Option<Ptx<'t>>,
        asked: Option<(Ptx<'t>, Option<Ptx<'t>>)>,
    ) -> Result<Ptx<'t>, Self> {
        match (lowest, asked) {
            (None, _) => Err(Self::Target),
            (_, Some((ptx, None))) => Err(Self::Removed(ptx)),
            (_, Some((ptx, Some(first)))) if first.index() != ptx.index() => Err(Self::Ptx(first)),
            (Some(lowest), _) => Ok(lowest),
        }
    }
}

/// A [`Shortfall`] as a sentence.
#[derive(Clone, Copy)]
pub struct Refusal<'a> {
    /// The target.
    pub sm: Sm<'a>,
    /// What it cannot use.
    pub name: &'a dyn fmt::Display,
    /// What that needs.
    pub needs: &'a dyn fmt::Display,
    /// Why not.
    pub shortfall: Shortfall<'a>,
}

impl fmt::Display for Refusal<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sm, name, needs, shortfall } = self;
        match shortfall {
            Shortfall::Target => write!(f, "{sm} lacks {name}, which needs {needs}"),
            Shortfall::Ptx(needed) => write!(f, "{name} on {sm} needs PTX {needed}"),
            Shortfall::Removed(ptx) => {
                write!(f, "{name} on {sm} is removed by PTX {ptx}: it needs {needs}")
            }
        }
    }
}
