//! NVVM attributes: their other spellings, and what llc or ptxas would refuse, drop or misread.

use super::{
    Attribute, Bound, Finding, LegacyKey, Limit, Llvm, MlirName, Place, Ptx, Shortfall, Sm, Syntax,
    Value, ValueError, Zero,
};
use crate::Tables;
use crate::text::nearest;

impl<'t> Attribute<'t> {
    /// The entries of `nvvm.annotations` that give the attribute this value.
    #[inline]
    pub fn to_legacy(self, value: Value) -> impl Iterator<Item = (&'t str, u32)> + Clone {
        self.legacy_keys().iter().zip(value.dimensions()).take(value.numbers().len())
    }

    /// The attributes that a function's numeric entries of `nvvm.annotations` become.
    #[inline]
    pub fn upgrade(
        tables: Tables<'t>,
        entries: &[(&str, u32)],
    ) -> impl Iterator<Item = (Self, Value)> {
        let numeric = Self::all(tables).filter(|attribute| attribute.syntax() != Syntax::Flag);
        numeric.filter_map(move |attribute| {
            let mut value = Value::NONE;
            for &(key, number) in entries {
                if let Some(key) =
                    LegacyKey::find(tables, key).filter(|key| key.attribute() == attribute)
                {
                    value = value.with(key.dimension(), number);
                }
            }
            (value != Value::NONE).then_some((attribute, value))
        })
    }
}

impl<'a> Sm<'a> {
    /// Checks the attributes of one function, call or parameter, each a name and a value.
    #[inline]
    pub fn check_attributes(
        self,
        ptx: Option<Ptx<'a>>,
        place: Place,
        given: &'a [(&'a str, &'a str)],
    ) -> impl Iterator<Item = Finding<'a>> {
        let mut subject = Subject { sm: self, ptx, place, given, present: 0 };
        let mut has_unknown = false;
        for (name, _) in given {
            match Attribute::find(self.tables(), name) {
                Some(attribute) => subject.present |= mark(attribute),
                None => has_unknown = true,
            }
        }
        let needed = self.min_ptx();
        let too_old =
            ptx.filter(|&ptx| ptx < needed).and(Some(Finding::TargetNeedsPtx { sm: self, needed }));
        let doubtful = if has_unknown { given } else { &[] };
        let unknown = doubtful.iter().filter_map(move |&(name, _)| unknown(self.tables(), name));
        let given = Attribute::all(self.tables()).filter(move |&one| subject.may_have(one));
        let known = given.filter_map(move |one| subject.findings(one));
        too_old.into_iter().chain(unknown).chain(known.flatten())
    }
}

#[inline]
fn unknown<'a>(tables: Tables<'a>, name: &'a str) -> Option<Finding<'a>> {
    #[inline]
    fn bare(name: &str) -> &str {
        name.split_once('.').map_or(name, |(_, bare)| bare)
    }

    if Attribute::find(tables, name).is_some() {
        return None;
    }
    let own = Attribute::all(tables).map(|attribute| (attribute.name(), attribute));
    let legacy = LegacyKey::all(tables).map(|key| (key.name(), key.attribute()));
    let in_mlir = MlirName::all(tables).map(|key| (key.name(), key.attribute()));
    let spellings = own.chain(legacy).chain(in_mlir).map(|(name, meant)| (bare(name), meant));
    let is_ours = name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("nvvm"));
    let suggestion = nearest(bare(name), spellings);
    (is_ours || suggestion.is_some()).then_some(Finding::UnknownName { name, suggestion })
}

#[derive(Clone, Copy)]
struct Subject<'a> {
    sm: Sm<'a>,
    ptx: Option<Ptx<'a>>,
    place: Place,
    given: &'a [(&'a str, &'a str)],
    /// The [`mark`] of each attribute that is given, which spares a search for most others.
    present: u64,
}

#[inline]
const fn mark(attribute: Attribute<'_>) -> u64 {
    1 << (attribute.index() % 64)
}

impl<'a> Subject<'a> {
    #[inline]
    fn may_have(self, attribute: Attribute<'a>) -> bool {
        self.present & mark(attribute) != 0
    }

    #[inline]
    fn texts(self, attribute: Attribute<'a>) -> impl DoubleEndedIterator<Item = &'a str> {
        let wanted = attribute.name();
        self.given.iter().filter(move |(name, _)| *name == wanted).map(|&(_, text)| text)
    }

    #[inline]
    fn value(self, attribute: Attribute<'a>) -> Option<Result<Value, ValueError>> {
        if !self.may_have(attribute) {
            return None;
        }
        let text = self.texts(attribute).next_back()?;
        Some(attribute.syntax().parse(text))
    }

    /// Whether the attribute is given, and not left open by a leading 0.
    #[inline]
    fn has(self, attribute: Attribute<'a>) -> bool {
        match self.value(attribute) {
            Some(Ok(value)) if attribute.zero() == Zero::Open => value.dimensions()[0] != 0,
            value => value.is_some(),
        }
    }

    /// All that is amiss with one attribute, if it is given.
    #[inline]
    fn findings(self, attribute: Attribute<'a>) -> Option<impl Iterator<Item = Finding<'a>>> {
        let value = match self.value(attribute)? {
            Ok(value) if has_bad_zero(attribute.zero(), value) => Err(Finding::Zero { attribute }),
            value => value.map_err(|error| Finding::BadValue { attribute, error }),
        };
        let place = self.place;
        let is_in_place = attribute.places().contains_index(place as usize);
        let alone = [
            self.texts(attribute).nth(1).and(Some(Finding::Repeated { attribute })),
            (!is_in_place).then_some(Finding::WrongPlace { attribute, place }),
            self.gate(attribute),
            value.err(),
        ];
        let value = value.ok();
        let conflicts = attribute.conflicts().iter().filter_map(move |other| {
            let is_conflict = attribute < other && self.has(other) && self.has(attribute);
            is_conflict.then_some(Finding::Conflict { attribute, other })
        });
        let missing = attribute.needs().iter().filter_map(move |any_of| {
            let is_there = any_of.any_of().iter().any(|one| self.has(one));
            (!is_there).then_some(Finding::Missing { attribute, any_of })
        });
        let past = attribute.bounds().iter().filter_map(move |bound| self.past(bound, value?));
        let newest = Llvm::all(self.sm.tables()).next_back();
        let ignoring = newest.filter(|llvm| attribute.ignored_by().contains_index(llvm.index()));
        let ignored = ignoring.map(|llvm| Finding::IgnoredByLlvm { attribute, llvm });
        Some(alone.into_iter().flatten().chain(conflicts).chain(missing).chain(past).chain(ignored))
    }

    #[inline]
    fn gate(self, attribute: Attribute<'a>) -> Option<Finding<'a>> {
        // A version that is too old for the target itself is a finding of its own.
        let ptx = self.ptx.map(|ptx| ptx.max(self.sm.min_ptx()));
        Some(match self.sm.check(attribute.requirement(), ptx).err()? {
            Shortfall::Target => Finding::NeedsTarget { attribute, sm: self.sm },
            Shortfall::Ptx(needed) => Finding::NeedsPtx { attribute, needed },
            Shortfall::Removed(ptx) => Finding::Removed { attribute, ptx },
        })
    }

    #[inline]
    fn past(self, bound: Bound<'a>, value: Value) -> Option<Finding<'a>> {
        let attribute = bound.attribute();
        let dimension = bound.dimension().map(|at| value.dimensions()[usize::from(at)]);
        let mut found = dimension.map_or(value.product(), u128::from);
        let times = bound.times().iter().find(|&other| self.has(other));
        if !bound.times().is_empty() {
            let step = bound.rounded_to().and_then(|limit| self.sm.limit(limit)).unwrap_or(1);
            let factor = self.value(times?)?.ok()?.product().next_multiple_of(step.into());
            found = found.saturating_mul(factor);
        }
        let side =
            |number: Option<u32>, limit: Option<Limit<'a>>, is_past: fn(&u128, &u128) -> bool| {
                let Some(bound) = number.or_else(|| self.sm.limit(limit?)) else {
                    return limit.map(|limit| Finding::UnknownLimit { attribute, limit });
                };
                let finding = Finding::OutOfRange { attribute, times, found, bound, limit };
                is_past(&found, &bound.into()).then_some(finding)
            };
        let below = side(bound.at_least(), bound.at_least_limit(), u128::lt);
        match bound.portable() {
            Some(portable) if found <= portable.into() => below,
            portable => side(bound.at_most(), bound.at_most_limit(), u128::gt)
                .or(below)
                .or(portable.map(|portable| Finding::NotPortable { attribute, portable })),
        }
    }
}

#[inline]
fn has_bad_zero(zero: Zero, value: Value) -> bool {
    match (zero, value.numbers()) {
        (Zero::Allowed, _) => false,
        // llc drops what follows a leading 0.
        (Zero::Open, [0, rest @ ..]) => rest.iter().any(|&number| number > 1),
        (_, numbers) => numbers.contains(&0),
    }
}
