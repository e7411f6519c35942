//! Registers: which exist, and what a clobber list may name.

use core::fmt;

use super::{ConstraintError, Processor, Registers, SCHEMA};
use crate::Tables;
use crate::scan::{number, same, split_radix, strip_prefix};
use crate::text::Excerpt;

crate::table! {
    /// One name that a clobber list may hold, or with a count, the names from `NAME0` up.
    struct RegisterRun: Keyed("clobber register") in SCHEMA {
        /// The name, or what comes before the number.
        stem: One<str> = Exact + key,
        /// How many there are, if they are numbered.
        length: Option<u32> = Ceiling,
        /// The position of the first in clang's list, by which a clobber list may name it too.
        position: One<u32> = Exact,
    }
}

crate::table! {
    /// A class of registers, which a constraint asks for by its letter.
    struct RegisterClass: Keyed("register class") in SCHEMA {
        /// The letter.
        letter: One<str> = Exact + key,
        /// How many registers a range may have. If none is listed, it may have any number.
        tuples: Set<u32> = Exact,
        /// What the first register of a range must be a multiple of. A pair needs at most 2.
        alignment: One<u32> = Floor,
        /// The most registers that a constraint can name on any processor.
        most: Option<u32> = Exact,
    }
}

crate::table! {
    /// A special register that a constraint may name in braces.
    struct NamedRegister: Keyed("named register") in SCHEMA {
        /// Its name.
        name: One<str> = Exact + key,
    }
}

impl<'t> RegisterClass<'t> {
    /// The class with this letter.
    #[inline]
    pub(super) const fn find(tables: Tables<'t>, letter: char) -> Option<Self> {
        let mut index = 0;
        while index < Self::count(tables) {
            if matches!(*Self::at(tables, index).letter().as_bytes(), [own] if own as char == letter)
            {
                return Some(Self::at(tables, index));
            }
            index += 1;
        }
        None
    }
}

impl Processor<'_> {
    /// How many registers of the class `v`, `a` or `s` it has, if that is known.
    #[inline]
    pub const fn registers_of(self, class: char) -> Option<u32> {
        match class {
            'v' => self.vector_registers(),
            'a' => self.accumulator_registers(),
            's' => self.scalar_registers(),
            _ => None,
        }
    }

    /// Whether no instruction of it can name this special register, or half of one.
    #[inline]
    const fn lacks_register(self, name: &str) -> bool {
        let whole = match name.as_bytes() {
            [.., b'_', b'l', b'o'] | [.., b'_', b'h', b'i'] => name.split_at(name.len() - 3).0,
            _ => name,
        };
        let lacking = self.lacks_registers();
        let mut position = 0;
        while position < lacking.len() && !same(lacking.get(position), whole) {
            position += 1;
        }
        position < lacking.len()
    }
}

impl Registers<'_> {
    /// Checks that the back end has these registers on `processor`, or without one, on any.
    #[inline]
    pub(super) const fn check(
        self,
        tables: Tables<'_>,
        processor: Option<Processor<'_>>,
    ) -> Result<(), ConstraintError> {
        let (class, first, last) = match (self, processor) {
            (Self::Any(class), _) => (class, 0, 0),
            (Self::Numbered { class, first, last }, _) => (class, first, last),
            (Self::Named(name), Some(processor)) if processor.lacks_register(name) => {
                return Err(ConstraintError::NoSuchName(Excerpt::new(name)));
            }
            (Self::Named(_), _) => return Ok(()),
        };
        let Some(row) = RegisterClass::find(tables, class) else { return Ok(()) };
        let own =
            if let Some(processor) = processor { processor.registers_of(class) } else { None };
        let count = match (own, row.most()) {
            (Some(own), Some(most)) if most < own => Some(most),
            (None, most) => most,
            _ => own,
        };
        if let Some(count) = count
            && last >= count as u64
        {
            return Err(ConstraintError::NoSuchRegister { class, number: last, count });
        }
        let length = (last - first).saturating_add(1);
        let is_listed = length <= u32::MAX as u64 && row.tuples().contains_index(length as usize);
        if length > 1 && !row.tuples().is_empty() && !is_listed {
            return Err(ConstraintError::NoSuchTuple(length));
        }
        let is_even = matches!(processor, Some(processor) if processor.even_tuples());
        let alignment = match (length, row.alignment()) {
            (1, _) => 1,
            (2, 2..) => 2,
            (_, ..2) => 1 + is_even as u32,
            (_, alignment) => alignment,
        };
        if first % alignment as u64 != 0 {
            Err(ConstraintError::Misaligned(alignment))
        } else if processor.is_some() && own.is_none() {
            Err(ConstraintError::Unmeasured)
        } else {
            Ok(())
        }
    }
}

impl RegisterRun<'_> {
    #[inline]
    const fn len(self) -> u32 {
        if let Some(length) = self.length() { length } else { 1 }
    }

    /// The place in the run of the register with this name.
    #[inline]
    const fn offset_of(self, name: &str) -> Option<u32> {
        let Some(digits) = strip_prefix(name, self.stem()) else { return None };
        match (digits.as_bytes(), self.length(), number(digits, 10)) {
            ([], None, _) | ([b'0'], Some(_), _) => Some(0),
            ([b'1'..=b'9', ..], Some(length), Some(offset)) if offset < length as u64 => {
                Some(offset as u32)
            }
            _ => None,
        }
    }
}

/// A register that a clobber list may name. `Display` gives its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Register<'t> {
    run: RegisterRun<'t>,
    offset: u32,
}

impl<'t> Register<'t> {
    /// How many there are.
    #[inline]
    pub fn count(tables: Tables<'t>) -> usize {
        RegisterRun::all(tables).map(|run| run.len() as usize).sum()
    }

    /// The register at this position in clang's list.
    #[inline]
    pub const fn at(tables: Tables<'t>, position: u64) -> Option<Self> {
        let mut index = 0;
        while index < RegisterRun::count(tables) {
            let run = RegisterRun::at(tables, index);
            match position.checked_sub(run.position() as u64) {
                Some(offset) if offset < run.len() as u64 => {
                    return Some(Self { run, offset: offset as u32 });
                }
                _ => index += 1,
            }
        }
        None
    }

    /// The register with exactly this name, such as `v0` or `vcc_lo`.
    #[inline]
    pub const fn find(tables: Tables<'t>, name: &str) -> Option<Self> {
        let mut index = 0;
        while index < RegisterRun::count(tables) {
            let run = RegisterRun::at(tables, index);
            if let Some(offset) = run.offset_of(name) {
                return Some(Self { run, offset });
            }
            index += 1;
        }
        None
    }

    /// Its position in clang's list, which a clobber list may give in place of its name.
    #[inline]
    pub const fn index(self) -> usize {
        (self.run.position() + self.offset) as usize
    }
}

impl fmt::Display for Register<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.run.stem())?;
        self.run.length().map_or(Ok(()), |_| write!(f, "{}", self.offset))
    }
}

impl fmt::Debug for Register<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Register({self})")
    }
}

/// An entry of a clobber list. `Display` gives its plain name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clobber<'t> {
    /// A register.
    Register(Register<'t>),
    /// `memory`
    Memory,
    /// `cc`: the condition codes.
    Flags,
    /// `unwind`
    Unwind,
}

impl<'t> Clobber<'t> {
    /// Reads an entry as clang does: a register's name or index may follow a `%` or `#`.
    #[inline]
    pub const fn find(tables: Tables<'t>, name: &str) -> Option<Self> {
        let name = match name.as_bytes() {
            b"memory" => return Some(Self::Memory),
            b"cc" => return Some(Self::Flags),
            b"unwind" => return Some(Self::Unwind),
            [b'%' | b'#', ..] => name.split_at(1).1,
            _ => name,
        };
        let (radix, digits) = split_radix(name);
        let register = match number(digits, radix) {
            Some(position) => Register::at(tables, position),
            None => Register::find(tables, name),
        };
        if let Some(register) = register { Some(Self::Register(register)) } else { None }
    }
}

impl fmt::Display for Clobber<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Register(register) => register.fmt(f),
            Self::Memory => f.write_str("memory"),
            Self::Flags => f.write_str("cc"),
            Self::Unwind => f.write_str("unwind"),
        }
    }
}
