//! The tables of the instruction set.

use core::fmt;

use crate::Tables;
use crate::nvptx::SCHEMA;
use crate::scan::same;

crate::table! {
    /// A word of a PTX instruction: a modifier, or a part of an opcode.
    struct Word: Named("modifier").presence(Change::Note).part("instructions") in SCHEMA {
        /// Another word that differs only in letter case, and shares the row.
        other_case: Option<str> = Implied,
        /// The class among which it keeps its order.
        class: Option<str> = Exact,
        /// The bits of the register that holds it, if it is a type.
        bits: Option<u8> = Exact,
        /// The number of its class, from 1, or 0 if it has none.
        class_number: One<u8> = Derived,
    }
}

crate::table! {
    /// A PTX opcode: the words of an instruction that must come first.
    struct Opcode: Named("opcode").part("instructions") in SCHEMA {
        /// Its words.
        words: List<u16> = Derived,
        /// Its forms.
        forms: List<row InstructionForm> = Derived,
        /// Its rules, which are neighbours in their table.
        rules: List<row InstructionRule> = Derived,
    }
}

crate::table! {
    /// The modifiers that an opcode takes together.
    struct InstructionForm: Keyed("instruction form").part("instructions") in SCHEMA {
        /// The opcode and a slot for each modifier, with `|` between choices and `?` if optional.
        text: One<str> = Exact + key,
        /// The slots, packed.
        slots: List<u16> = Derived,
    }
}

crate::table! {
    /// What some PTX instructions, or a special register or directive, need.
    pub struct InstructionRule:
        Keyed("instruction rule").presence(Change::Forbids).part("instructions") in SCHEMA {
        /// What falls under it, such as `cvt.rna.tf32`.
        pub name: One<str> = Exact + key,
        /// What a target needs for that. There is none if ptxas refuses it on all.
        pub requirement: Option<Requirement> = Allows,
        /// Its clauses, packed.
        clauses: List<u16> = Derived,
    }
}

crate::table! {
    /// A special register or a directive.
    struct Construct: Named("PTX construct").part("instructions") in SCHEMA {
        /// The rule of the same name.
        rule: One<row InstructionRule> = Derived,
    }
}

crate::table! {
    /// A name that ptxas's errors give to some instructions, other than a part of their text.
    struct PtxasName: Named("name of ptxas").part("instructions") in SCHEMA {
        /// The rule whose name is this one in quotes. It asks the least that any of them does.
        rule: One<row InstructionRule> = Derived,
    }
}

impl<'t> Word<'t> {
    /// The word that `text` spells, in its letter case.
    #[inline]
    pub const fn spelt(tables: Tables<'t>, text: &str) -> Option<Self> {
        let Some(word) = Self::find(tables, text) else { return None };
        match word.other_case() {
            Some(other) if same(other, text) => Some(word),
            _ if same(word.name(), text) => Some(word),
            _ => None,
        }
    }
}

impl fmt::Display for InstructionRule<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for InstructionForm<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
