//! What parsers and their messages need, without allocating: excerpts, lists and suggestions.

use core::fmt::{self, Display};

/// The most bytes of input that an error keeps.
const KEPT: usize = 78;

/// The start of some input, held inline so that an error can outlive it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Excerpt {
    bytes: [u8; KEPT],
    length: u8,
    is_cut: bool,
}

impl Excerpt {
    /// Keeps as much of `text` as fits.
    #[inline]
    pub const fn new(text: &str) -> Self {
        let mut length = if text.len() < KEPT { text.len() } else { KEPT };
        while !text.is_char_boundary(length) {
            length -= 1;
        }
        let mut bytes = [0; KEPT];
        bytes.split_at_mut(length).0.copy_from_slice(text.as_bytes().split_at(length).0);
        Self { bytes, length: length as u8, is_cut: length < text.len() }
    }

    /// The text that was kept.
    #[inline]
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.length as usize).0) {
            Ok(text) => text,
            Err(_) => panic!("an excerpt ends on a character boundary"),
        }
    }
}

impl Display for Excerpt {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Printable(self.as_str()), if self.is_cut { "..." } else { "" })
    }
}

impl fmt::Debug for Excerpt {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

/// Shows text with an escape for each character that could steer a terminal.
#[derive(Clone, Copy, Debug)]
pub struct Printable<'a>(pub &'a str);

impl Display for Printable<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |character| matches!(character, ' '..='~');
        let mut rest = self.0;
        while let Some((at, odd)) = rest.char_indices().find(|&(_, next)| !is_plain(next)) {
            write!(f, "{}{}", &rest[..at], odd.escape_debug())?;
            rest = &rest[at + odd.len_utf8()..];
        }
        f.write_str(rest)
    }
}

/// Such as "1 operator" or "100 operators".
#[inline]
pub fn counted(count: usize, noun: &str) -> impl Display + Copy {
    #[derive(Clone, Copy)]
    struct Counted<'a>(usize, &'a str);

    impl Display for Counted<'_> {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
        }
    }

    Counted(count, noun)
}

/// Shows `items` with `separator` between them.
pub fn joined<I>(items: I, separator: &'static str) -> impl Display
where
    I: IntoIterator<Item: Display> + Clone,
{
    struct Joined<I>(I, &'static str);

    impl<I: IntoIterator<Item: Display> + Clone> Display for Joined<I> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            let mut separator = "";
            self.0.clone().into_iter().try_for_each(|item| {
                write!(f, "{}{item}", core::mem::replace(&mut separator, self.1))
            })
        }
    }

    Joined(items, separator)
}

/// What was most likely meant by `misspelt`, if anything is near.
///
/// A candidate is a spelling and what to suggest for it. Ties go to the least suggestion, so the
/// order of the candidates does not matter.
pub fn nearest<'a, T: Ord>(
    misspelt: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    let tolerance = ((misspelt.len() + 2) / 4).clamp(1, 6).min(misspelt.len());
    let scored = candidates.into_iter().filter_map(|(spelling, suggestion)| {
        let lengths_apart = spelling.len().abs_diff(misspelt.len());
        let could_be_near = misspelt.len() <= KEPT && lengths_apart <= tolerance;
        let edits = could_be_near.then(|| edit_distance(misspelt.as_bytes(), spelling.as_bytes()));
        // Failing a near name, one that has this as a part will do, such as `wgmma_fence`.
        let is_part = || {
            let mut parts = spelling.as_bytes().windows(misspelt.len());
            parts.any(|part| part.eq_ignore_ascii_case(misspelt.as_bytes()))
        };
        let edits = edits.filter(|&edits| edits <= tolerance && !is_renumbered(misspelt, spelling));
        let score = edits.or_else(|| (misspelt.len() >= 4 && is_part()).then_some(usize::MAX))?;
        Some((score, lengths_apart, suggestion))
    });
    scored.min().map(|(.., suggestion)| suggestion)
}

/// Whether `name` has a number of its own, as `gfx1203` and `13.6` do: it then means another chip
/// or release than `known`, and is no slip. Swapped digits are a slip, and so is a width like `i33`.
#[inline]
fn is_renumbered(name: &str, known: &str) -> bool {
    let digits = |text: &str| -> [usize; 10] {
        core::array::from_fn(|digit| text.matches(char::from(b'0' + digit as u8)).count())
    };
    let is_width = name.len() <= 4 && name.starts_with(|c: char| c.is_ascii_alphabetic());
    !is_width && digits(name) != [0; 10] && digits(name) != digits(known)
}

/// The insertions, deletions, replacements and swaps between two names, in any letter case.
#[inline]
fn edit_distance(short: &[u8], other: &[u8]) -> usize {
    let same = |i: usize, j: usize| short[i].eq_ignore_ascii_case(&other[j]);
    let mut above: [usize; KEPT + 1] = core::array::from_fn(|i| i);
    let mut two_above = above;
    for j in 0..other.len() {
        let mut row = [j + 1; KEPT + 1];
        for i in 0..short.len() {
            let replaced = above[i] + usize::from(!same(i, j));
            row[i + 1] = replaced.min(above[i + 1] + 1).min(row[i] + 1);
            if i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j) {
                row[i + 1] = row[i + 1].min(two_above[i - 1] + 1);
            }
        }
        (two_above, above) = (above, row);
    }
    above[short.len()]
}
