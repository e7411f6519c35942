//! The methods of `str` that the parsers need, and that are not `const` yet.

#![allow(dead_code, reason = "a build may lack the domains that use them")]

#[inline]
pub(crate) const fn same(left: &str, right: &str) -> bool {
    left.len() == right.len() && strip_prefix(left, right).is_some()
}

#[inline]
pub(crate) const fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut at = 0;
    while at < prefix.len() {
        if at == text.len() || text.as_bytes()[at] != prefix.as_bytes()[at] {
            return None;
        }
        at += 1;
    }
    Some(text.split_at(at).1)
}

/// What comes before and after the first `separator`, an ASCII byte. Without one, all is before.
#[inline]
pub(crate) const fn field(text: &str, separator: u8) -> (&str, &str) {
    let mut length = 0;
    while length < text.len() {
        if text.as_bytes()[length] == separator {
            return (text.split_at(length).0, text.split_at(length + 1).1);
        }
        length += 1;
    }
    (text, "")
}

/// A number without a sign, which `from_str_radix` would take.
#[inline]
pub(crate) const fn number(text: &str, radix: u32) -> Option<u64> {
    match (text.as_bytes(), u64::from_str_radix(text, radix)) {
        ([b'+', ..], _) | (_, Err(_)) => None,
        (_, Ok(number)) => Some(number),
    }
}

/// A decimal number below 256.
#[inline]
pub(crate) const fn small_number(text: &str) -> Option<u8> {
    match number(text, 10) {
        Some(number @ ..256) => Some(number as u8),
        _ => None,
    }
}

/// The radix of a number in any of LLVM's notations, and its digits.
#[inline]
pub(crate) const fn split_radix(number: &str) -> (u32, &str) {
    match number.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, number.split_at(2).1),
        [b'0', b'b' | b'B', ..] => (2, number.split_at(2).1),
        [b'0', b'o', ..] => (8, number.split_at(2).1),
        [b'0', _, ..] => (8, number),
        _ => (10, number),
    }
}

/// What stands between the ASCII bytes `open` and `close` at the two ends of `text`.
#[inline]
pub(crate) const fn enclosed(text: &str, open: u8, close: u8) -> Option<&str> {
    match *text.as_bytes() {
        [first, .., last] if first == open && last == close => {
            Some(text.split_at(text.len() - 1).0.split_at(1).1)
        }
        _ => None,
    }
}

/// Whether `text` has the ASCII byte `wanted`.
#[inline]
pub(crate) const fn has_byte(text: &str, wanted: u8) -> bool {
    field(text, wanted).0.len() < text.len()
}
