//! The questions that the tables answer.

use core::fmt::{self, Display};

use super::{
    Format, Kind, Layout, Mode, Overflow, Plan, Rounding, Route, Runtime, Step, Target, Version,
};
use crate::table::Column;
use crate::text::joined;

/// Why a target has no route, in terms of some types for a format and a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause<'a, Format, Step> {
    /// The target does not have this format.
    NoFormat(Format),
    /// The spec declares the pair unsupported, for this reason.
    Declared(&'a str),
    /// There is a plain route, of which this is the first step unfit for strict mode.
    NotStrict(Step),
    /// There is a plain route, whose last step to round is this one, which does not saturate.
    NotSaturating(Step),
    /// There is only a saturating route, in which this step saturates.
    OnlySaturates(Step),
}

impl<Format: Display, Step: Display> Cause<'_, Format, Step> {
    /// Writes the sentence that refuses a conversion.
    pub fn explain(
        &self,
        out: &mut impl fmt::Write,
        target: impl Display,
        [from, to]: [Format; 2],
    ) -> fmt::Result {
        let manner = match self {
            Self::NotStrict(_) => "strict ",
            Self::NotSaturating(_) => "saturating ",
            Self::OnlySaturates(_) => "plain ",
            Self::NoFormat(_) | Self::Declared(_) => "",
        };
        write!(out, "{target} has no {manner}route from {from} to {to}: {self}")
    }
}

/// What is in the way, as the end of a sentence about the target.
impl<Format: Display, Step: Display> Display for Cause<'_, Format, Step> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoFormat(format) => write!(f, "it does not have {format}"),
            Self::Declared(reason) => f.write_str(reason),
            Self::NotStrict(step) => write!(f, "{step} is not fit for strict mode"),
            Self::NotSaturating(step) => write!(f, "{step} does not saturate"),
            Self::OnlySaturates(step) => write!(f, "{step} only saturates"),
        }
    }
}

impl Format<'_> {
    /// Its shape, which decides its values.
    #[inline]
    pub const fn layout(self) -> Layout {
        Layout {
            exponent_bits: self.exponent_bits(),
            precision: self.precision(),
            stores_leading_bit: self.stores_leading_bit(),
            padding_bits: self.padding_bits(),
            bias: self.bias(),
            nans: self.nans(),
            has_infinities: self.has_infinities(),
            has_sign: self.has_sign(),
            has_zero: self.has_zero(),
            has_negative_zero: self.has_negative_zero(),
            has_subnormals: self.has_subnormals(),
        }
    }

    /// Whether every value of `other` is a value of this format.
    #[inline(always)]
    pub const fn holds(self, other: Self) -> bool {
        self.held().get(other.index())
    }
}

impl<'t> Plan<'t> {
    /// The place among a plan's cells of one question, in a spec with this many formats.
    #[inline(always)]
    pub const fn place(formats: usize, from: usize, to: usize, mode: Mode) -> usize {
        (from * formats + to) * Mode::ALL.len() + mode as usize
    }

    /// The cells as they are stored.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn stored_cells(self) -> Column<'t> {
        self.cells().values
    }
}

impl<'t> Target<'t> {
    /// How it converts `from` to `to`, if it can.
    #[inline(always)]
    pub const fn route(self, from: Format<'t>, to: Format<'t>, mode: Mode) -> Option<Route<'t>> {
        let place = Plan::place(Format::count(self.tables()), from.index(), to.index(), mode);
        match self.plan().cells().get(place) {
            0 => None,
            number => Some(Route::at(self.tables(), number as usize - 1)),
        }
    }

    /// How it converts `from` to `to`, and otherwise why it cannot.
    #[inline]
    pub const fn check(
        self,
        from: Format<'t>,
        to: Format<'t>,
        mode: Mode,
    ) -> Result<Route<'t>, Cause<'t, Format<'t>, Step<'t>>> {
        match self.route(from, to, mode) {
            Some(route) => Ok(route),
            None => Err(self.cause(from, to, mode)),
        }
    }

    /// What is in the way of a conversion that has no route.
    #[inline(always)]
    pub const fn cause(
        self,
        from: Format<'t>,
        to: Format<'t>,
        mode: Mode,
    ) -> Cause<'t, Format<'t>, Step<'t>> {
        let lacked = if self.has(from) { to } else { from };
        if !self.has(lacked) {
            return Cause::NoFormat(lacked);
        }
        if let Some(plain) = self.route(from, to, Mode::Plain) {
            return match mode {
                Mode::Strict => Cause::NotStrict(plain.first_unfit()),
                Mode::Plain | Mode::Saturating => Cause::NotSaturating(plain.last_inexact()),
            };
        }
        if let Some(saturating) = self.route(from, to, Mode::Saturating) {
            return Cause::OnlySaturates(saturating.last_inexact());
        }
        let refusals = self.plan().refusals();
        let mut position = 0;
        loop {
            let refusal = refusals.get(position);
            if refusal.from().index() == from.index() && refusal.to().index() == to.index() {
                return Cause::Declared(refusal.reason());
            }
            position += 1;
        }
    }

    /// Whether it has this format.
    #[inline]
    pub const fn has(self, format: Format<'t>) -> bool {
        self.route(format, format, Mode::Plain).is_some()
    }

    /// Each ordered pair of two of its formats.
    #[inline]
    pub fn pairs(self) -> impl Iterator<Item = (Format<'t>, Format<'t>)> + Clone {
        let formats = self.formats();
        let from =
            move |from| formats.iter().filter(move |&to| to != from).map(move |to| (from, to));
        formats.iter().flat_map(from)
    }

    /// On an NVIDIA target, the first PTX version that has the target and all of `route`.
    #[inline]
    pub const fn ptx_for(self, route: Route<'t>) -> Option<Version> {
        let Some(mut least) = Version::stored(self.least_ptx()) else { return None };
        let mut position = 0;
        while position < self.ptx_needs().len() {
            let need = self.ptx_needs().get(position);
            if let Some(version) = Version::parse(need.ptx())
                && version.is_at_least(least)
                && route.takes(need.instruction())
            {
                least = version;
            }
            position += 1;
        }
        Some(least)
    }
}

impl<'t> Route<'t> {
    /// Whether instructions and shifts do all the work, with no call and no custom step.
    #[inline]
    pub const fn is_native(self) -> bool {
        let mut position = 0;
        while position < self.steps().len() {
            if !matches!(self.steps().get(position).kind(), Kind::Native | Kind::Shift) {
                return false;
            }
            position += 1;
        }
        true
    }

    /// Whether one of its steps has this name, or is built from one that has.
    #[inline]
    const fn takes(self, name: &str) -> bool {
        let mut position = 0;
        while position < self.steps().len() {
            if self.steps().get(position).takes(name) {
                return true;
            }
            position += 1;
        }
        false
    }

    /// A route of fit steps would be a strict route, so there is such a step.
    #[inline]
    const fn first_unfit(self) -> Step<'t> {
        let mut position = 0;
        while self.steps().get(position).is_strict() {
            position += 1;
        }
        self.steps().get(position)
    }

    /// A route that changes no value serves every mode alike, so there is such a step.
    #[inline]
    const fn last_inexact(self) -> Step<'t> {
        let mut position = self.steps().len() - 1;
        loop {
            let step = self.steps().get(position);
            if !matches!((step.rounding(), step.overflow()), (Rounding::Exact, Overflow::Never)) {
                return step;
            }
            position -= 1;
        }
    }
}

/// The names of the steps, with commas between them.
impl Display for Route<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        joined(self.steps(), ", ").fmt(f)
    }
}

impl Step<'_> {
    /// For a shift, by how many bits.
    #[inline]
    pub const fn shift(self) -> Option<u32> {
        match self.kind() {
            Kind::Shift => self.from().layout().shift_to(self.to().layout()),
            _ => None,
        }
    }

    #[inline]
    const fn takes(self, name: &str) -> bool {
        let mut position = 0;
        while position < self.uses().len() {
            if self.uses().get(position).as_bytes().eq_ignore_ascii_case(name.as_bytes()) {
                return true;
            }
            position += 1;
        }
        self.name().as_bytes().eq_ignore_ascii_case(name.as_bytes())
    }
}

impl Display for Step<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl<'t> Runtime<'t> {
    /// The conversion that some release of it exports under this symbol.
    #[inline]
    pub fn routine(self, symbol: &str) -> Option<Step<'t>> {
        self.routines().iter().find(|routine| routine.name() == symbol)
    }

    /// Whether one release exports the conversion `symbol`. `None` means that its list does not
    /// tell, because that release is older or newer.
    #[inline]
    pub fn exports(self, symbol: &str, version: Version) -> Option<bool> {
        let first = Version::stored(self.first_version());
        let last = Version::stored(self.last_version());
        let is_late_enough = first.is_none_or(|first| version.is_at_least(first));
        let is_early_enough = last.is_none_or(|last| version.is_at_most(last));
        match self.routine(symbol).map(|routine| Version::stored(routine.since())) {
            Some(Some(since)) => Some(version.is_at_least(since)),
            Some(None) => is_late_enough.then_some(true),
            None => (is_late_enough && is_early_enough).then_some(false),
        }
    }
}
