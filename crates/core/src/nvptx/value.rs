//! The values of NVVM attributes.

use core::fmt;

use crate::scan::split_radix;
use crate::text::{Excerpt, joined};

crate::choice! {
    /// The form of an attribute's value.
    pub enum Syntax {
        /// No value.
        Flag = "flag",
        /// One number.
        Number = "number",
        /// `x[,y[,z]]`.
        Dimensions = "dimensions",
    }
}

impl Syntax {
    /// How a sentence says it.
    #[inline]
    pub const fn phrase(self) -> &'static str {
        match self {
            Self::Flag => "no value",
            Self::Number => "one number",
            Self::Dimensions => "x[,y[,z]]",
        }
    }

    /// Reads a value as llc does, but refuses all that llc would drop or misread in silence.
    #[inline]
    pub fn parse(self, text: &str) -> Result<Value, ValueError> {
        let error = |mistake| ValueError { expected: self, mistake, text: Excerpt::new(text) };
        match (self, text) {
            (Self::Flag, "") => Ok(Value::NONE),
            (Self::Flag, _) => Err(error(Mistake::Ignored)),
            (_, "") => Err(error(Mistake::Empty)),
            (Self::Number, _) => Ok(Value::NONE.with(0, integer(text).map_err(error)?)),
            (Self::Dimensions, _) => {
                text.split_terminator(',').enumerate().try_fold(Value::NONE, |value, (at, item)| {
                    let number =
                        if at < 3 { integer(item.trim_ascii()) } else { Err(Mistake::Extra) };
                    Ok(value.with(at, number.map_err(error)?))
                })
            }
        }
    }
}

/// An integer in any of LLVM's notations.
#[inline]
fn integer(text: &str) -> Result<u32, Mistake> {
    let (radix, digits) = split_radix(text);
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        return Err(Mistake::NotANumber);
    }
    match u32::from_str_radix(digits, radix) {
        Ok(number @ 8..) if radix == 8 && digits == text => Err(Mistake::Octal(number)),
        number => number.or(Err(Mistake::TooLarge)),
    }
}

/// An attribute's value: up to three numbers. It prints as LLVM IR spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value {
    numbers: [u32; 3],
    length: u8,
}

impl Value {
    /// The value of a flag.
    pub const NONE: Self = Self { numbers: [1; 3], length: 0 };

    /// Sets one dimension. Lower ones that are not set become 1, as when LLVM upgrades old IR.
    ///
    /// # Panics
    ///
    /// If `dimension` is not 0, 1 or 2.
    #[must_use]
    #[inline]
    pub const fn with(mut self, dimension: usize, number: u32) -> Self {
        self.numbers[dimension] = number;
        if self.length as usize <= dimension {
            self.length = dimension as u8 + 1;
        }
        self
    }

    /// The numbers that were given.
    #[inline]
    pub const fn numbers(&self) -> &[u32] {
        self.numbers.split_at(self.length as usize).0
    }

    /// All three dimensions, with 1 for those not given.
    #[inline]
    pub const fn dimensions(self) -> [u32; 3] {
        self.numbers
    }

    /// The product of the numbers.
    #[inline]
    pub const fn product(self) -> u128 {
        self.numbers[0] as u128 * self.numbers[1] as u128 * self.numbers[2] as u128
    }
}

impl fmt::Display for Value {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        joined(self.numbers(), ",").fmt(f)
    }
}

/// What is wrong with an attribute's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// A flag has a value. Even `false` turns it on.
    Ignored,
    /// The value is missing.
    Empty,
    /// Something is not an unsigned integer.
    NotANumber,
    /// A number needs more than 32 bits.
    TooLarge,
    /// A leading zero makes llc read this number.
    Octal(u32),
    /// There is a fourth dimension.
    Extra,
}

/// A value that llc refuses, drops or misreads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueError {
    /// The form that the value should have had.
    pub expected: Syntax,
    /// What is wrong with it.
    pub mistake: Mistake,
    text: Excerpt,
}

impl fmt::Display for ValueError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}, found `{}`", self.expected.phrase(), self.text)?;
        match self.mistake {
            Mistake::Ignored => f.write_str("; any value turns the attribute on"),
            Mistake::Empty => Ok(()),
            Mistake::NotANumber => f.write_str("; numbers are unsigned integers"),
            Mistake::TooLarge => f.write_str("; a number must fit in 32 bits"),
            Mistake::Octal(number) => write!(f, "; after a leading zero llc reads {number}"),
            Mistake::Extra => f.write_str("; llc drops a fourth dimension"),
        }
    }
}

impl core::error::Error for ValueError {}
