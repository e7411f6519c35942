//! The macros that clang predefines for a target.

use core::fmt;

use super::{Arch, Mode, Setting, Target, TargetId};

/// A predefined macro. `Display` gives `#define NAME VALUE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Define<'t, TargetId> {
    /// The macro's name.
    pub name: &'t str,
    /// What it expands to.
    pub value: MacroValue<'t, TargetId>,
}

/// What a macro expands to. `Display` gives it as C source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MacroValue<'t, TargetId> {
    /// `1` or `0`.
    Flag(bool),
    /// A string literal.
    Text(&'t str),
    /// A string literal that holds the canonical ID.
    Id(TargetId),
}

#[inline]
const fn flag<Id>(name: &str, is_set: bool) -> Define<'_, Id> {
    Define { name, value: MacroValue::Flag(is_set) }
}

impl<'t> Arch<'t> {
    /// The macros of all its targets, which are the only ones when no processor is named.
    #[inline]
    pub fn defines<Id: Clone>(self) -> impl Iterator<Item = Define<'t, Id>> + Clone {
        self.macros().iter().map(|name| flag(name, true))
    }
}

impl<'t, const WORDS: usize> Target<'t, WORDS> {
    /// The AMD-specific macros of a compilation for the device. `convert` gives the ID its type.
    #[inline]
    pub fn defines<Id: Clone>(
        self,
        convert: impl Fn(TargetId<'t>) -> Id,
    ) -> impl Iterator<Item = Define<'t, Id>> + Clone {
        let chip = self.processor;
        let id = self.id();
        let when = |is_defined: bool, name| is_defined.then_some(flag(name, true));
        // clang looks a generic target up by its macro's spelling, and so finds no settings.
        let setting = |mode, name| match id?.setting(mode) {
            Setting::Unspecified => None,
            setting => (!chip.is_generic()).then_some(flag(name, setting == Setting::On)),
        };
        let own = chip.macro_name();
        let spelling = &own["__".len()..own.len() - "__".len()];
        let defines = [
            Some(flag(own, true)),
            chip.family().map(|family| flag(family.macro_name(), true)),
            id.map(|_| Define { name: "__amdgcn_processor__", value: MacroValue::Text(spelling) }),
            id.map(|id| Define {
                name: "__amdgcn_target_id__",
                value: MacroValue::Id(convert(id)),
            }),
            setting(Mode::Sramecc, "__amdgcn_feature_sramecc__"),
            setting(Mode::Xnack, "__amdgcn_feature_xnack__"),
            when(self.has_unsafe_fp_atomics, "__AMDGCN_UNSAFE_FP_ATOMICS__"),
            when(chip.has_fmaf(), "__HAS_FMAF__"),
            when(chip.has_fast_fmaf(), "FP_FAST_FMAF"),
            when(chip.has_ldexpf(), "__HAS_LDEXPF__"),
            when(chip.has_fp64(), "__HAS_FP64__"),
            when(chip.has_fast_fma(), "FP_FAST_FMA"),
            Some(flag("__AMDGCN_CUMODE__", self.is_cu_mode())),
        ];
        chip.arch().defines().chain(defines.into_iter().flatten())
    }
}

impl<Id: fmt::Display> fmt::Display for Define<'_, Id> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#define {} {}", self.name, self.value)
    }
}

impl<Id: fmt::Display> fmt::Display for MacroValue<'_, Id> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(is_set) => write!(f, "{}", u8::from(*is_set)),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Id(id) => write!(f, "\"{id}\""),
        }
    }
}
