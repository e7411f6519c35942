//! The first pass over a file: the shape of each node, within the limits on size.

use std::fmt;

use foldhash::HashMap;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor,
};

use crate::load::{Diagnostic, Span};

const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 5_000_000;
const MAX_TEXT_BYTES: usize = 256 << 20;

/// What a node is. The parser cannot tell this and keep a scalar's text in the same call.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Null,
    Scalar,
    List,
    Map,
}

/// The shapes of the nodes of all the documents in `text`, in order, with aliases expanded.
pub(super) fn shapes(file: u32, text: &str) -> Result<Vec<Shape>, Diagnostic> {
    refuse_deep_nesting(file, text)?;
    let mut scan = Scan::default();
    scan.run(text).map_err(|error| diagnose(file, text, &error))?;
    refuse_repeated_anchor(file, text)?;
    Ok(scan.shapes)
}

pub(super) fn diagnose(file: u32, text: &str, error: &serde_yaml::Error) -> Diagnostic {
    let at = error.location().map_or(0, |location| location.index()).min(text.len());
    let full = error.to_string();
    // The place is shown apart, so the parser's path before and position after are cut.
    let message = full.rsplit_once(OWN_MESSAGE).map_or(&*full, |(_, message)| message);
    let message = message.split(" at line ").next().unwrap_or(message);
    let mut diagnostic = Diagnostic::new(Span::new(file, at..at + 1), message);
    if text.as_bytes().get(at) == Some(&b'\t') {
        diagnostic.help("YAML is indented with spaces, not tabs");
    } else if let Some(colon) = text.find(":\u{a0}").filter(|&colon| colon <= at) {
        let line = text[..=colon].lines().count();
        diagnostic.help(format!("line {line} has a no-break space after its `:`; use a plain one"));
    } else if let Some((_, context)) = full.split_once(", while ") {
        diagnostic.help(format!("found while {context}"));
    }
    diagnostic
}

/// Starts the messages that pass through the parser, which puts a path of keys before them.
const OWN_MESSAGE: char = '\u{1}';

fn refusal<E: Error>(message: impl fmt::Display) -> E {
    E::custom(format_args!("{OWN_MESSAGE}{message}"))
}

/// The parser reads a whole file before any depth is known, and on deep nesting that takes it
/// quadratic time or much memory. So a file that looks deep is first parsed just up to that point.
fn refuse_deep_nesting(file: u32, text: &str) -> Result<(), Diagnostic> {
    let mut suspicious = 16 * MAX_DEPTH;
    for (at, depth) in apparent_depths(text) {
        if depth >= suspicious {
            let mut scan = Scan::default();
            match scan.run(&text[..at]) {
                Err(error) if scan.depth > MAX_DEPTH => return Err(diagnose(file, text, &error)),
                _ => suspicious *= 4,
            }
        }
    }
    Ok(())
}

/// Each place where a level seems to open, with the brackets and the dashes in a row open there.
fn apparent_depths(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let (mut bytes, mut previous) = (text.bytes().enumerate(), b' ');
    let (mut brackets, mut dashes) = (0_usize, 0);
    std::iter::from_fn(move || {
        loop {
            let (at, byte) = bytes.next()?;
            let starts_a_word = b" \t\n\r[{,:".contains(&std::mem::replace(&mut previous, byte));
            match byte {
                b'[' | b'{' => brackets += 1,
                b']' | b'}' => brackets = brackets.saturating_sub(1),
                b'-' | b'?' | b':' if starts_a_word => dashes += 1,
                b' ' => {}
                b'#' if starts_a_word => previous = bytes.find(|&(_, next)| next == b'\n')?.1,
                b'"' | b'\'' if starts_a_word && brackets > 0 => {
                    while let Some((_, inner)) = bytes.next().filter(|&(_, inner)| inner != byte) {
                        if (byte, inner) == (b'"', b'\\') {
                            bytes.next();
                        }
                    }
                }
                _ => dashes = 0,
            }
            if b"[{-?:".contains(&byte) {
                return Some((at, brackets + dashes));
            }
        }
    })
}

/// The parser binds aliases to the wrong nodes once an anchor is defined twice, and does not say
/// where anchors are. So each `&name` that occurs twice gets its offset as a tag before it: in a
/// comment or a string that changes nothing, while a real anchor's node shows the tag.
fn refuse_repeated_anchor(file: u32, text: &str) -> Result<(), Diagnostic> {
    let name_at = |at: usize| {
        let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        text[at + 1..].split(|c| !is_part(c)).next().unwrap_or_default()
    };
    let marks = || text.match_indices('&').map(|(at, _)| at).filter(|&at| !name_at(at).is_empty());
    let mut counts = HashMap::<&str, usize>::default();
    marks().for_each(|at| *counts.entry(name_at(at)).or_default() += 1);
    let (mut tagged, mut copied) = (String::new(), 0);
    for at in marks().filter(|&at| counts[name_at(at)] > 1) {
        tagged += &format!("{}!{at} ", &text[copied..at]);
        copied = at;
    }
    if tagged.is_empty() {
        return Ok(());
    }
    let mut scan = Scan { tags: Some(Vec::new()), ..Scan::default() };
    let outcome = scan.run(&(tagged + &text[copied..]));
    let mut firsts = HashMap::default();
    for at in scan.tags.into_iter().flatten() {
        let (name, first) = (name_at(at), *firsts.entry(name_at(at)).or_insert(at));
        if first != at {
            let span = |at| Span::new(file, at..at + 1 + name.len());
            let mut error = Diagnostic::new(span(at), format!("anchor `{name}` is defined twice"));
            error.related(span(first), "first defined here").help("rename one of them");
            return Err(error);
        }
    }
    let unsure = "cannot tell whether an anchor is defined twice; remove any tag before an anchor";
    outcome.map_err(|_| Diagnostic::new(Span::new(file, copied..copied + 1), unsure))
}

#[derive(Default)]
struct Scan {
    shapes: Vec<Shape>,
    depth: usize,
    text_bytes: usize,
    /// The numeric tags met, where tags are allowed.
    tags: Option<Vec<usize>>,
}

impl Scan {
    fn run(&mut self, text: &str) -> Result<(), serde_yaml::Error> {
        serde_yaml::Deserializer::from_str(text).try_for_each(|document| self.deserialize(document))
    }

    fn node<E: Error>(&mut self, shape: Shape) -> Result<(), E> {
        self.shapes.push(shape);
        if self.shapes.len() > MAX_NODES {
            return Err(refusal("over the limit of 5 million nodes in a file, after aliases"));
        }
        Ok(())
    }

    fn nested<E: Error>(
        &mut self,
        shape: Shape,
        mut next_child: impl FnMut(&mut Self) -> Result<bool, E>,
    ) -> Result<(), E> {
        self.node(shape)?;
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(refusal(format_args!("over the limit of {MAX_DEPTH} levels of nesting")));
        }
        while next_child(self)? {}
        self.depth -= 1;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Scan {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident($type:ty)),*) => {$(
        fn $method<E: Error>(self, _: $type) -> Result<(), E> {
            self.node(Shape::Scalar)
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Scan {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("YAML")
    }

    scalars!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));
    scalars!(visit_i128(i128), visit_u128(u128));

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.text_bytes += text.len();
        if self.text_bytes > MAX_TEXT_BYTES {
            return Err(refusal("over the limit of 256 MiB of text in a file, after aliases"));
        }
        self.node(Shape::Scalar)
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.node(Shape::Null)
    }

    /// A file without any document.
    fn visit_none<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.nested(Shape::List, |scan| Ok(items.next_element_seed(scan)?.is_some()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.nested(Shape::Map, |scan| match entries.next_key_seed(&mut *scan)? {
            Some(()) => entries.next_value_seed(scan).map(|()| true),
            None => Ok(false),
        })
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        let (tag, node) = tagged.variant::<String>()?;
        match (&mut self.tags, tag.parse()) {
            (Some(tags), Ok(offset)) => tags.push(offset),
            _ => {
                return Err(refusal("a spec has no tags; put text that starts with `!` in quotes"));
            }
        }
        node.newtype_variant_seed(self)
    }
}
