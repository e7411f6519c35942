//! The second pass over a file: a tree whose scalars keep their text and their place.

use std::borrow::Cow;
use std::fmt;

use foldhash::HashMap;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::scan::{self, Shape};
use crate::load::{Diagnostics, Span};

#[derive(Clone)]
pub(super) struct Node<'a> {
    pub span: Span,
    pub value: Value<'a>,
}

#[derive(Clone)]
pub(super) enum Value<'a> {
    Null,
    Scalar(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Map(Vec<(Node<'a>, Node<'a>)>),
}

impl Node<'_> {
    /// A scalar's text. Keys are always scalars.
    pub fn text(&self) -> &str {
        if let Value::Scalar(text) = &self.value { text } else { "" }
    }
}

/// The tree of the file's one document.
pub(super) fn parse<'a>(file: u32, text: &'a str, errors: &mut Diagnostics) -> Option<Node<'a>> {
    let shapes = scan::shapes(file, text).map_err(|error| errors.push(error)).ok()?;
    let latest = Span::new(file, 0..0);
    let mut builder = Builder { text, shapes: shapes.into_iter(), latest, errors };
    let mut root = Node { span: latest, value: Value::Null };
    for document in serde_yaml::Deserializer::from_str(text) {
        match (builder.deserialize(document), &root.value) {
            (Ok(Node { value: Value::Null, .. }), _) => {}
            (Ok(node), Value::Null) => root = node,
            (Ok(second), _) => {
                let error = builder.errors.error(second.span, "a second YAML document starts here");
                error.help("give it a file of its own");
                return None;
            }
            (Err(error), _) => {
                builder.errors.push(scan::diagnose(file, text, &error));
                return None;
            }
        }
    }
    Some(root)
}

struct Builder<'a, 'e> {
    text: &'a str,
    shapes: std::vec::IntoIter<Shape>,
    /// The place of the latest scalar, which stands in for nodes that have none.
    latest: Span,
    errors: &'e mut Diagnostics,
}

impl<'a> Builder<'a, '_> {
    fn scalar(&mut self, text: Cow<'a, str>) -> Node<'a> {
        if let Some(character) = text.chars().find(|&character| is_hidden(character)) {
            let message =
                format!("text holds the invisible character {}", character.escape_unicode());
            self.errors.error(self.latest, message).help("remove it");
        }
        Node { span: self.latest, value: Value::Scalar(text) }
    }

    /// Drops, and reports, the entries whose key is not text or is repeated.
    fn check_keys(&mut self, entries: &mut Vec<(Node<'a>, Node<'a>)>) {
        let mut seen = HashMap::default();
        entries.retain(|(key, _)| {
            let Value::Scalar(text) = &key.value else {
                self.errors.error(key.span, "a key must be text");
                return false;
            };
            let first = seen.insert(text.clone(), key.span);
            first
                .inspect(|&first| self.errors.twice(format!("key `{text}`"), first, key.span))
                .is_none()
        });
    }

    /// Replaces a `<<` entry with the entries of its maps that are not yet there.
    fn merge(&mut self, entries: &mut Vec<(Node<'a>, Node<'a>)>) {
        let Some(at) = entries.iter().position(|(key, _)| key.text() == "<<") else { return };
        let merged = match entries.remove(at).1 {
            Node { value: Value::List(maps), .. } => maps,
            map => vec![map],
        };
        let mut keys: foldhash::HashSet<_> =
            entries.iter().map(|(key, _)| key.text().to_owned()).collect();
        for node in merged {
            match node.value {
                Value::Map(more) => entries
                    .extend(more.into_iter().filter(|(key, _)| keys.insert(key.text().to_owned()))),
                _ => drop(self.errors.error(node.span, "`<<` merges maps, and this is not one")),
            }
        }
    }
}

/// Control characters and those that reorder text: they could make output mislead, or not compile.
fn is_hidden(character: char) -> bool {
    matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || (character.is_control() && !matches!(character, '\n' | '\t'))
}

impl<'a> DeserializeSeed<'a> for &mut Builder<'a, '_> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Node<'a>, D::Error> {
        match self.shapes.next() {
            Some(Shape::Scalar) => deserializer.deserialize_str(self),
            Some(Shape::List) => deserializer.deserialize_seq(self),
            Some(Shape::Map) => deserializer.deserialize_map(self),
            Some(Shape::Null) | None => {
                deserializer.deserialize_ignored_any(IgnoredAny)?;
                Ok(Node { span: self.latest, value: Value::Null })
            }
        }
    }
}

impl<'a> Visitor<'a> for &mut Builder<'a, '_> {
    type Value = Node<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("YAML")
    }

    /// A scalar without escapes or folded lines is a slice of the file, which gives its place.
    fn visit_borrowed_str<E: Error>(self, text: &'a str) -> Result<Node<'a>, E> {
        let start = text.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if start <= self.text.len() {
            self.latest = Span::new(self.latest.file, start..start + text.len());
        }
        Ok(self.scalar(text.into()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node<'a>, E> {
        Ok(self.scalar(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut access: A) -> Result<Node<'a>, A::Error> {
        let (before, mut items) = (self.latest, Vec::new());
        while let Some(item) = access.next_element_seed(&mut *self)? {
            items.push(item);
        }
        Ok(Node { span: items.first().map_or(before, |item| item.span), value: Value::List(items) })
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Node<'a>, A::Error> {
        let (before, mut entries) = (self.latest, Vec::new());
        while let Some(key) = access.next_key_seed(&mut *self)? {
            entries.push((key, access.next_value_seed(&mut *self)?));
        }
        let span = entries.first().map_or(before, |(key, _)| key.span);
        self.check_keys(&mut entries);
        self.merge(&mut entries);
        Ok(Node { span, value: Value::Map(entries) })
    }
}
