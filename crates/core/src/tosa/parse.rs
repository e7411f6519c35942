//! Reads a target's name, as this crate and ExecuTorch write it.

use core::fmt;

use super::{Extension, Level, Profile, Restriction, Target, Version};
use crate::Tables;
use crate::text::{Excerpt, joined, nearest};

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// Reads `TOSA-VERSION`, then profiles, extensions, restrictions and at most one level in any
    /// order, each after a `+`. Any spelling and letter case will do, and `TOSA-` may be left out.
    #[inline(always)]
    pub fn parse(tables: Tables<'t>, text: &str) -> Result<Self, TargetError<'t>> {
        let mut parts = text.split('+').map(str::trim);
        let mut target = Self::bare(version(tables, parts.next().unwrap_or_default())?);
        let mut level = None;
        for part in parts {
            if let Some(profile) = Profile::find(tables, part) {
                target = target.with(profile.condition());
            } else if let Some(extension) = Extension::find(tables, part) {
                target = target.with(extension.condition());
            } else if let Some(named) = Level::find(tables, part) {
                if let Some(earlier) = level.replace(named).filter(|&earlier| earlier != named) {
                    return Err(TargetError::TwoLevels(earlier, named));
                }
                target = target.with_level(named);
            } else if let Some(restriction) = Restriction::find(tables, part) {
                target = target.with_restriction(restriction);
            } else {
                return Err(TargetError::UnknownPart(Excerpt::new(part), suggestion(tables, part)));
            }
        }
        target.validate()
    }
}

#[inline(always)]
fn version<'t>(tables: Tables<'t>, text: &str) -> Result<Version<'t>, TargetError<'t>> {
    let name = match text.split_at_checked("TOSA-".len()) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("TOSA-") => rest,
        _ => text,
    };
    // A patch release changes no signature, and ExecuTorch also writes 1.0 as `1.00.0`.
    let by_numbers = || {
        let wanted = numbers(name).take(2);
        let is_plain = numbers(name).count() <= 3 && numbers(name).all(|number| number.is_some());
        Version::all(tables).find(|known| is_plain && numbers(known.name()).eq(wanted.clone()))
    };
    let unknown = || TargetError::UnknownVersion(Excerpt::new(name), Version::at(tables, 0));
    Version::find(tables, name).or_else(by_numbers).ok_or_else(unknown)
}

#[inline]
fn numbers(version: &str) -> impl Iterator<Item = Option<u32>> + Clone {
    version.split('.').map(|number| number.parse().ok())
}

#[inline]
fn suggestion<'t>(tables: Tables<'t>, part: &str) -> Option<&'t str> {
    let known = [Profile::names, Extension::names, Restriction::names, Level::names];
    nearest(part, known.iter().flat_map(|names| names(tables).candidates()))
}

/// Why something is not a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TargetError<'t> {
    /// It has no profile, such as this one.
    NoProfile(Profile<'t>),
    /// It has this extension without any of its profiles.
    WrongProfile(Extension<'t>),
    /// It has this extension at a version before its first.
    TooEarly(Extension<'t>),
    /// The text starts with this, and not with a known version such as that.
    UnknownVersion(Excerpt, Version<'t>),
    /// This part of the text is no profile, extension, restriction or level, though that is near.
    UnknownPart(Excerpt, Option<&'t str>),
    /// The text names two levels.
    TwoLevels(Level<'t>, Level<'t>),
}

impl fmt::Display for TargetError<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoProfile(any) => {
                let profiles = joined(Profile::all(any.tables()), " or ");
                write!(f, "a target needs a profile: {profiles}")
            }
            Self::WrongProfile(extension) => {
                let profiles = joined(extension.profiles(), " or ");
                write!(f, "the extension {extension} needs the profile {profiles}")
            }
            Self::TooEarly(extension) => {
                write!(f, "the extension {extension} needs version {} or later", extension.since())
            }
            Self::UnknownVersion(name, any) => {
                let versions = joined(Version::all(any.tables()), " or TOSA-");
                write!(f, "unknown version `{name}`; a target starts with TOSA-{versions}")
            }
            Self::UnknownPart(part, near) => {
                write!(f, "unknown profile, extension or level `{part}`")?;
                near.map_or(Ok(()), |name| write!(f, "; did you mean `{name}`?"))
            }
            Self::TwoLevels(first, second) => {
                write!(f, "a target has one level, not {first} and {second}")
            }
        }
    }
}

impl core::error::Error for TargetError<'_> {}
