//! The grammar of inline assembly's constraints.

use core::fmt::{self, Write};
use core::ops::RangeInclusive;

use super::{NamedRegister, Processor, RegisterClass, SCHEMA};
use crate::Tables;
use crate::scan::{enclosed, field, has_byte, number, same, strip_prefix};
use crate::text::Excerpt;

crate::table! {
    /// A constraint that asks for a constant.
    struct Immediate: Keyed("immediate constraint") in SCHEMA {
        /// Its one or two letters.
        code: One<str> = Exact + key,
        /// The least value, where clang checks it.
        least: Option<i32> = Floor,
        /// The greatest value, where clang checks it.
        greatest: Option<i32> = Exact,
    }
}

impl<'t> Immediate<'t> {
    /// The one whose letter `text` starts with, or whose two letters are all of `text`.
    #[inline]
    const fn starting(tables: Tables<'t>, text: &str) -> Option<Self> {
        let mut index = 0;
        while index < Self::count(tables) {
            let code = Self::at(tables, index).code();
            if matches!(strip_prefix(text, code), Some(rest) if code.len() == 1 || rest.is_empty())
            {
                return Some(Self::at(tables, index));
            }
            index += 1;
        }
        None
    }
}

/// The letters that every target has.
const COMMON: &str = "rmoVgXinEFp";

/// The target's registers that a constraint asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Registers<'t> {
    /// Any register of a class, such as `v`.
    Any(char),
    /// Registers by number, such as `{v0}` or `{v[0:3]}`.
    Numbered {
        /// The class's letter.
        class: char,
        /// The first register.
        first: u64,
        /// The last register, which may be the first.
        last: u64,
    },
    /// A special register, such as `{exec}`.
    Named(&'t str),
}

/// The constraint on one operand of an `asm` statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Constraint<'a> {
    /// Whether it starts with `=` or `+`.
    pub is_output: bool,
    /// Whether it starts with `+`.
    pub is_read_write: bool,
    /// Whether it has `&`: the output is written before all inputs are read.
    pub is_early_clobber: bool,
    /// Whether the operand may be in a register.
    pub allows_register: bool,
    /// Whether the operand may be in memory.
    pub allows_memory: bool,
    /// Whether the operand must be a constant.
    pub requires_immediate: bool,
    /// The target's registers that it names.
    pub registers: Option<Registers<'a>>,
    /// Whether a letter asks for memory or an address. `X` allows memory, and asks for nothing.
    is_addressed: bool,
    allows_constant: bool,
    range: Option<(i32, i32)>,
    body: &'a str,
    /// Where the part starts that must end the string, or the length if there is none.
    tail: usize,
}

impl<'a> Constraint<'a> {
    /// Reads a constraint that compiles for `processor`, or without one, for some processor.
    #[inline]
    pub const fn checked(
        tables: Tables<'a>,
        text: &'a str,
        processor: Option<Processor<'_>>,
    ) -> Result<Self, ConstraintError> {
        let mut this = match Self::parse(tables, text) {
            Ok(constraint) => constraint,
            refused => return refused,
        };
        // The back end prefers memory to a register, and then cannot address it.
        if this.is_addressed {
            if this.is_output || !(this.requires_immediate || this.allows_constant) {
                return Err(ConstraintError::Memory);
            }
            this.requires_immediate = true;
            this.allows_register = false;
        }
        this.allows_memory = false;
        let Some(registers) = this.registers else { return Ok(this) };
        let tail = this.body.split_at(this.tail).1;
        if matches!(registers, Registers::Numbered { first, last, .. } if first == last)
            && has_byte(tail, b'[')
        {
            return Err(ConstraintError::Registers(Excerpt::new(tail)));
        }
        match registers.check(tables, processor) {
            Ok(()) => Ok(this),
            Err(error) => Err(error),
        }
    }

    /// Whether every target has the constraint `letter`.
    #[inline]
    pub fn is_common(letter: &str) -> bool {
        COMMON.contains(letter)
    }

    /// What comes before the part that must end the string, less the comments.
    #[inline]
    fn letters(&self) -> impl Iterator<Item = char> {
        let mut is_comment = false;
        self.body[..self.tail].chars().filter(move |&letter| {
            is_comment = letter == '#' || (is_comment && letter != ',');
            !is_comment
        })
    }

    /// Reads an input's constraint, or an output's if it starts with `=` or `+`, as clang's front
    /// end does. The back end may still refuse it.
    #[inline]
    pub const fn parse(tables: Tables<'a>, text: &'a str) -> Result<Self, ConstraintError> {
        let is_output = matches!(text.as_bytes(), [b'=' | b'+', ..]);
        let body = text.split_at(is_output as usize).1;
        let mut this = Self {
            is_output,
            is_read_write: matches!(text.as_bytes(), [b'+', ..]),
            is_early_clobber: false,
            allows_register: false,
            allows_memory: false,
            requires_immediate: false,
            registers: None,
            is_addressed: false,
            allows_constant: false,
            range: None,
            body,
            tail: body.len(),
        };
        let mut rest = body;
        while !rest.is_empty() {
            match this.step(rest, tables) {
                Ok(length) => rest = rest.split_at(length).1,
                Err(error) => return Err(error),
            }
        }
        if text.is_empty() {
            Err(ConstraintError::Empty)
        } else if this.is_output && !this.allows_register && !this.allows_memory {
            Err(ConstraintError::NoPlace)
        } else if this.is_read_write && this.is_early_clobber && !this.allows_register {
            Err(ConstraintError::EarlyClobberInMemory)
        } else {
            Ok(this)
        }
    }

    /// Takes in what `rest` starts with, and gives its length.
    #[inline]
    const fn step(&mut self, rest: &str, tables: Tables<'a>) -> Result<usize, ConstraintError> {
        match (rest.as_bytes(), self.is_output) {
            ([b'#', ..], _) => return Ok(field(rest, b',').0.len()),
            ([b',', b'=' | b'+', ..], true) => return Ok(2),
            ([b'&', ..], true) => self.is_early_clobber = true,
            ([b'r', ..], _) => self.allows_register = true,
            ([b'm' | b'o' | b'V' | b'<' | b'>', ..], _) => self.allows_memory = true,
            ([b'g' | b'X', ..], _) => {
                self.allows_register = true;
                self.allows_memory = true;
            }
            ([b'n', ..], false) => self.requires_immediate = true,
            ([b'%' | b',' | b'?' | b'!' | b'*' | b'i' | b'n' | b'E' | b'F', ..], _) => {}
            ([b'p', ..], false) => {}
            ([b'0'..=b'9' | b'[', ..], false) => return Err(ConstraintError::Tied),
            _ => return self.target_step(rest, tables),
        }
        let letter = rest.as_bytes()[0];
        self.is_addressed |= matches!(letter, b'm' | b'o' | b'V' | b'<' | b'>' | b'g' | b'p');
        self.allows_constant |= matches!(letter, b'g' | b'i' | b'E' | b'F');
        Ok(1)
    }

    #[inline]
    const fn target_step(
        &mut self,
        rest: &str,
        tables: Tables<'a>,
    ) -> Result<usize, ConstraintError> {
        if let Some(immediate) = Immediate::starting(tables, rest) {
            self.requires_immediate = true;
            if let (Some(least), Some(greatest)) = (immediate.least(), immediate.greatest()) {
                self.range = Some((least, greatest));
            }
            if immediate.code().len() == 1 {
                return Ok(1);
            }
        } else {
            self.allows_register = true;
            match registers(rest, tables) {
                Ok(registers) => self.registers = Some(registers),
                Err(error) => return Err(error),
            }
        }
        self.tail = self.body.len() - rest.len();
        Ok(rest.len())
    }

    /// The values that the immediate may take, where clang checks them.
    #[inline]
    pub const fn immediate_range(&self) -> Option<RangeInclusive<i32>> {
        let Some((least, greatest)) = self.range else { return None };
        Some(least..=greatest)
    }

    /// The constraint as LLVM IR spells it, without an output's `=`: `DA` becomes `^DA`.
    #[inline]
    pub fn to_llvm(self) -> impl fmt::Display + 'a {
        Llvm(self)
    }
}

struct Llvm<'a>(Constraint<'a>);

impl fmt::Display for Llvm<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tail = &self.0.body[self.0.tail..];
        let mut previous = ' ';
        for letter in self.0.letters() {
            match letter {
                '*' | '?' | '!' | '=' | '+' => {}
                '&' | '%' if letter == previous => {}
                ',' => f.write_char('|')?,
                'g' => f.write_str("imr")?,
                _ => f.write_char(letter)?,
            }
            previous = letter;
        }
        let is_immediate = !tail.is_empty() && self.0.registers.is_none();
        write!(f, "{}{tail}", if is_immediate { "^" } else { "" })
    }
}

/// Reads all of `text` as a register class, or as registers in braces.
#[inline]
const fn registers<'t>(text: &str, tables: Tables<'t>) -> Result<Registers<'t>, ConstraintError> {
    let letter = text.as_bytes()[0] as char;
    if letter != '{' {
        return match RegisterClass::find(tables, letter) {
            Some(_) if text.len() == 1 => Ok(Registers::Any(letter)),
            Some(_) => Err(ConstraintError::ClassNotLast(letter)),
            None => Err(ConstraintError::Unknown(Excerpt::new(text))),
        };
    }
    if let Some(inner) = enclosed(text, b'{', b'}')
        && let Some(registers) = in_braces(inner, tables)
    {
        return Ok(registers);
    }
    Err(ConstraintError::Registers(Excerpt::new(text)))
}

#[inline]
const fn in_braces<'t>(text: &str, tables: Tables<'t>) -> Option<Registers<'t>> {
    if let [class, ..] = *text.as_bytes()
        && RegisterClass::find(tables, class as char).is_some()
    {
        let Some((first, last)) = numbers(text.split_at(1).1) else { return None };
        return Some(Registers::Numbered { class: class as char, first, last });
    }
    let mut index = 0;
    while index < NamedRegister::count(tables) {
        let name = NamedRegister::at(tables, index).name();
        if same(name, text) {
            return Some(Registers::Named(name));
        }
        index += 1;
    }
    None
}

/// Reads `N`, `[N]` or `[N:M]` with `N` below `M`.
#[inline]
const fn numbers(text: &str) -> Option<(u64, u64)> {
    let (first, last) = match enclosed(text, b'[', b']') {
        Some(range) if has_byte(range, b':') => {
            let (first, last) = field(range, b':');
            (first, Some(last))
        }
        Some(only) => (only, None),
        None => (text, None),
    };
    let Some(first) = number(first, 10) else { return None };
    let Some(last) = last else { return Some((first, first)) };
    match number(last, 10) {
        Some(last) if first < last => Some((first, last)),
        _ => None,
    }
}

/// Why a constraint is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConstraintError {
    /// It has no letters.
    Empty,
    /// No constraint starts like this part.
    Unknown(Excerpt),
    /// Something follows a register class.
    ClassNotLast(char),
    /// What is in braces names no register, or something follows it.
    Registers(Excerpt),
    /// An output allows neither a register nor memory.
    NoPlace,
    /// An output with `+` and `&` allows no register.
    EarlyClobberInMemory,
    /// An input refers to an output, so only the whole statement tells whether it is valid.
    Tied,
    /// It allows memory, which the back end then chooses and cannot compile.
    Memory,
    /// The class has fewer registers.
    NoSuchRegister {
        /// The class's letter.
        class: char,
        /// The highest register that is asked for.
        number: u64,
        /// How many a constraint can name.
        count: u32,
    },
    /// The processor lacks this special register.
    NoSuchName(Excerpt),
    /// No operand has this many registers.
    NoSuchTuple(u64),
    /// The range must start at a multiple of this.
    Misaligned(u32),
    /// The tables do not know the processor's registers.
    Unmeasured,
}

impl fmt::Display for ConstraintError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the constraint is empty"),
            Self::Unknown(part) => write!(f, "unknown constraint `{part}`"),
            Self::ClassNotLast(class) => {
                write!(f, "the register class `{class}` must end the constraint")
            }
            Self::Registers(part) => write!(
                f,
                "`{part}` is not a register such as `{{v0}}` or `{{exec}}`, \
                 or a rising range such as `{{v[0:3]}}`"
            ),
            Self::NoPlace => f.write_str("an output must allow a register or memory"),
            Self::EarlyClobberInMemory => f.write_str("`+` with `&` must allow a register"),
            Self::Tied => f.write_str("an input tied to an output depends on that output"),
            Self::Memory => f.write_str("the back end aborts on an operand that may be in memory"),
            Self::NoSuchRegister { class, count: 0, .. } => {
                write!(f, "no such register: the processor has no `{class}` registers")
            }
            Self::NoSuchRegister { class, number, count } => {
                write!(f, "no such register as {class}{number}: the last is {class}{}", count - 1)
            }
            Self::NoSuchName(name) => write!(f, "no such register: the processor lacks `{name}`"),
            Self::NoSuchTuple(length) => write!(f, "no operand has {length} registers"),
            Self::Misaligned(alignment) => {
                write!(f, "the range must start at a multiple of {alignment}")
            }
            Self::Unmeasured => f.write_str("the tables do not know the processor's registers"),
        }
    }
}

impl core::error::Error for ConstraintError {}
