//! The names of one kind: merged from all files, checked, ordered and resolved.

use std::borrow::Cow;
use std::cmp::{Ordering, Reverse};
use std::collections::hash_map::Entry;

use accelspec_core::names::LONGEST;
use accelspec_core::table::schema::{Style, Table};
use accelspec_core::text::Excerpt;
use foldhash::HashMap;
use itertools::Itertools;
use proc_macro2::Ident;

use crate::load::yaml::{Map, Text};
use crate::load::{Diagnostics, Span};

/// The most names of one kind: a name table keeps 24 bits for an index, and 32 for an offset.
const MAX_NAMES: usize = 1 << 22;

/// What a name may hold beside letters and digits, if it is [`Kind::with_punctuation`].
const PUNCTUATION: &str = "_-. :%,/+=<>(){}";

/// A kind of named thing, which becomes an enum.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kind {
    /// The enum's name.
    pub rust: &'static str,
    /// What messages call one such thing.
    pub noun: &'static str,
    pub any_case: bool,
    pub is_ordered: bool,
    pub has_own_parser: bool,
    pub has_enum: bool,
    has_punctuation: bool,
    prefix: &'static str,
}

impl Kind {
    pub const fn new(rust: &'static str, noun: &'static str) -> Self {
        Self {
            rust,
            noun,
            any_case: true,
            is_ordered: true,
            has_own_parser: false,
            has_enum: true,
            has_punctuation: false,
            prefix: "",
        }
    }

    /// For the rows of `table`.
    pub const fn of(table: &Table) -> Self {
        Self { has_enum: matches!(table.style, Style::Enum), ..Self::new(table.name, table.noun) }
    }

    /// For things whose order by name could pass for more than it is. The enum gets no `Ord`.
    pub const fn unordered(self) -> Self {
        Self { is_ordered: false, ..self }
    }

    /// For names that mirror a vendor's tool which minds letter case.
    pub const fn case_sensitive(self) -> Self {
        Self { any_case: false, ..self }
    }

    /// For names with a grammar, whose `FromStr` the domain's API implements.
    pub const fn with_own_parser(self) -> Self {
        Self { has_own_parser: true, ..self }
    }

    /// For names that are a vendor's text, such as `%tid` or `shared::cta`. There is no enum of them.
    pub const fn with_punctuation(self) -> Self {
        Self { has_punctuation: true, ..self }
    }

    /// Leaves a common start of the names out of the variants.
    pub const fn without_prefix(self, prefix: &'static str) -> Self {
        Self { prefix, ..self }
    }

    /// Camel case, with `_` kept between digits and the enum's initial before a leading digit.
    fn variant(&self, name: &str) -> String {
        let name = name.strip_prefix(self.prefix).unwrap_or(name);
        let mut variant = String::new();
        for word in name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty()) {
            if word.starts_with(|c: char| c.is_ascii_digit()) {
                match variant.chars().last() {
                    None => variant.push_str(&self.rust[..1]),
                    Some('0'..='9') => variant.push('_'),
                    Some(_) => {}
                }
            }
            variant.push_str(&word[..1].to_ascii_uppercase());
            variant.push_str(&word[1..].to_ascii_lowercase());
        }
        variant
    }
}

#[derive(Clone, Debug)]
struct Symbol {
    name: Text,
    aliases: Vec<Text>,
    variant: String,
}

/// The names of one kind, in natural order. Things are referred to by their index here.
#[derive(Clone, Debug)]
pub(crate) struct Symbols {
    pub kind: Kind,
    symbols: Vec<Symbol>,
    /// Keyed by lower case even where case matters, since the hash cannot tell cases apart.
    spellings: HashMap<String, (usize, Text)>,
}

impl Symbols {
    /// Declares each entry under its name and its `aliases`, and returns the entries' values in
    /// the order of the names. Entries with a mistake in their name are reported and left out.
    pub fn declare<V>(
        kind: Kind,
        entries: impl IntoIterator<Item = (Text, V)>,
        aliases: impl Fn(&Text, &V) -> Vec<Text>,
        errors: &mut Diagnostics,
    ) -> (Self, Vec<V>) {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by(|(a, _), (b, _)| natural_order(a, b));
        if let Some((name, _)) = entries.get(MAX_NAMES) {
            errors.error(name.span, format!("over the limit of {MAX_NAMES} names of one kind"));
            entries.truncate(MAX_NAMES);
        }
        let mut this = Self { kind, symbols: Vec::new(), spellings: HashMap::default() };
        let mut values = Vec::new();
        for (name, value) in entries {
            if !this.spell(&name, errors) {
                continue;
            }
            let mut aliases = aliases(&name, &value);
            aliases.sort_by(|a, b| natural_order(a, b));
            aliases.retain(|alias| this.spell(alias, errors));
            let variant = if kind.has_enum { kind.variant(&name) } else { String::new() };
            this.symbols.push(Symbol { name, aliases, variant });
            values.push(value);
        }
        if kind.has_enum {
            this.check_variants(errors);
        }
        (this, values)
    }

    /// Of two names with one variant, that of the later layer keeps it, and the other gains a `_`.
    fn check_variants(&mut self, errors: &mut Diagnostics) {
        let mut taken = HashMap::<String, Text>::default();
        let mut symbols = self.symbols.iter_mut().collect_vec();
        symbols.sort_by_key(|symbol| Reverse(errors.layer(symbol.name.span)));
        for Symbol { name, variant, .. } in symbols {
            if matches!(variant.as_str(), "" | "Self" | "ALL" | "COUNT" | "WORDS") {
                errors.error(name.span, format!("`{name}` cannot be the name of a Rust variant"));
                continue;
            }
            while let Some(other) = taken.get(variant) {
                if errors.layer(other.span) == errors.layer(name.span) {
                    let rust = self.kind.rust;
                    let message = format!("`{name}` and `{other}` are both `{rust}::{variant}`");
                    let error = errors.error(name.span, message);
                    error.related(other.span, "the other name").help("rename one of them");
                    break;
                }
                variant.push('_');
            }
            taken.insert(variant.clone(), name.clone());
        }
    }

    /// Declares names that have no entry of their own, but are brought in by being used.
    pub fn implied<'a>(
        kind: Kind,
        uses: impl IntoIterator<Item = &'a Text>,
        errors: &mut Diagnostics,
    ) -> Self {
        let distinct = uses.into_iter().unique_by(|name| name.as_str());
        Self::declare(kind, distinct.map(|name| (name.clone(), ())), no_aliases, errors).0
    }

    /// Makes `spelling` stand for the symbol being declared, and tells whether it is new.
    fn spell(&mut self, spelling: &Text, errors: &mut Diagnostics) -> bool {
        let others = if self.kind.has_punctuation { PUNCTUATION } else { "_-." };
        if !check_characters(spelling, others, errors) {
            return false;
        }
        let index = self.symbols.len();
        match self.spellings.entry(spelling.to_ascii_lowercase()) {
            Entry::Vacant(entry) => {
                entry.insert((index, spelling.clone()));
                return true;
            }
            Entry::Occupied(entry) => {
                let (owner, first) = entry.get();
                if *owner != index || (!self.kind.any_case && first != spelling) {
                    let what = format!("{} `{spelling}`", self.kind.noun);
                    errors.twice(what, first.span, spelling.span);
                }
            }
        }
        false
    }

    /// The index that `name` spells.
    pub fn find(&self, name: &str) -> Option<usize> {
        let has_capitals = name.bytes().any(|byte| byte.is_ascii_uppercase());
        let key = if has_capitals { Cow::Owned(name.to_ascii_lowercase()) } else { name.into() };
        let (index, spelling) = self.spellings.get(&*key)?;
        (self.kind.any_case || spelling.as_str() == name).then_some(*index)
    }

    /// The index that `name` spells, or else an error with the likely correction.
    pub fn resolve(&self, name: &Text, errors: &mut Diagnostics) -> Option<usize> {
        let index = self.find(name);
        if index.is_none() {
            errors.unknown(name.span, self.kind.noun, name, self.candidates());
        }
        index
    }

    /// The indices of the known ones of `names`, sorted and each once. The rest are errors.
    pub fn resolve_set<'a>(
        &self,
        names: impl IntoIterator<Item = &'a Text>,
        errors: &mut Diagnostics,
    ) -> Vec<usize> {
        let mut set: Vec<_> = names.into_iter().filter_map(|n| self.resolve(n, errors)).collect();
        set.sort_unstable();
        set.dedup();
        set
    }

    /// The value that `map` gives each name, in the order of the names. Unknown keys, and two
    /// spellings of one name, are errors.
    pub fn arrange<'a, V>(&self, map: &'a Map<V>, errors: &mut Diagnostics) -> Vec<Option<&'a V>> {
        let mut entries: Vec<Option<&(Text, V)>> = vec![None; self.len()];
        for entry @ (key, _) in map.iter() {
            if let Some((first, _)) =
                self.resolve(key, errors).and_then(|at| entries[at].replace(entry))
            {
                errors.twice(format!("{} `{key}`", self.kind.noun), first.span, key.span);
            }
        }
        entries.into_iter().map(|entry| entry.map(|(_, value)| value)).collect()
    }

    /// Reports the spellings that are also `other`'s, for kinds that stand in the same places.
    pub fn check_distinct_from(&self, other: &Self, errors: &mut Diagnostics) {
        for (key, (_, spelling)) in &self.spellings {
            if let Some((_, first)) = other.spellings.get(key) {
                errors.twice(format!("the name `{spelling}`"), first.span, spelling.span);
            }
        }
    }

    /// Each spelling with the canonical name that it stands for.
    pub fn candidates(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.symbols.iter().flat_map(|symbol| {
            let spellings = std::iter::once(&symbol.name).chain(&symbol.aliases);
            spellings.map(|spelling| (spelling.as_str(), symbol.name.as_str()))
        })
    }

    pub fn len(&self) -> usize {
        self.symbols.len()
    }

    pub fn name(&self, index: usize) -> &str {
        &self.symbols[index].name
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.symbols.iter().map(|symbol| symbol.name.as_str())
    }

    pub fn aliases(&self, index: usize) -> impl Iterator<Item = &str> + Clone {
        self.symbols[index].aliases.iter().map(|alias| alias.as_str())
    }

    /// Where the name is declared.
    pub fn span(&self, index: usize) -> Span {
        self.symbols[index].name.span
    }

    /// The enum's variant, for a spec without errors.
    pub fn variant(&self, index: usize) -> Ident {
        Ident::new(self.variant_name(index), proc_macro2::Span::call_site())
    }

    /// The same as text.
    pub fn variant_name(&self, index: usize) -> &str {
        &self.symbols[index].variant
    }
}

/// For [`Symbols::declare`], where things have just one spelling.
pub(crate) fn no_aliases<V>(_: &Text, _: &V) -> Vec<Text> {
    Vec::new()
}

/// Whether `name` is fit to be a name; if not, that is reported.
pub(crate) fn check_name(name: &Text, errors: &mut Diagnostics) -> bool {
    check_characters(name, "_-.", errors)
}

/// Refuses a name that has more than letters, digits and `others`.
fn check_characters(name: &Text, others: &str, errors: &mut Diagnostics) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || others.contains(c);
    let is_valid = (1..=LONGEST).contains(&name.len()) && name.chars().all(is_allowed);
    if !is_valid {
        let mut marks = others.chars().map(|mark| format!("`{mark}`"));
        let last = marks.next_back().unwrap_or_default();
        errors.error(name.span, format!("`{}` is not a valid name", Excerpt::new(name))).help(
            format!(
                "a name has 1 to {LONGEST} ASCII letters, digits, {} and {last}",
                marks.format(", ")
            ),
        );
    }
    is_valid
}

/// Whether `name` is `pattern` with some text for each `*`.
pub fn fits_pattern(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let Some(inner) = name.strip_prefix(start).and_then(|inner| inner.strip_suffix(end)) else {
        return false;
    };
    middle.split('*').try_fold(inner, |left, part| Some(left.split_once(part)?.1)).is_some()
}

/// Orders names as people do: `i8` before `i16`, and `1.9` before `1.10`.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    fn pieces(name: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
        let pieces = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        // Of two numbers the longer is the larger, and any number goes before any other byte.
        pieces
            .map(|piece| (if piece[0].is_ascii_digit() { piece.len() } else { usize::MAX }, piece))
    }
    // Names share long starts, which are skipped as far as they end outside a number.
    let (left, right) = (left.as_bytes(), right.as_bytes());
    let common = std::iter::zip(left, right).take_while(|(a, b)| a == b).count();
    let start = left[..common].iter().rposition(|byte| !byte.is_ascii_digit()).unwrap_or(0);
    pieces(&left[start..]).cmp(pieces(&right[start..]))
}

#[test]
fn numbers_in_names_are_ordered_by_value() {
    let names =
        ["1.9", "1.10", "1.10a", "9", "10", "a", "i8", "i16", "i18", "i104", "i104_2", "i_1"];
    for pair in names.iter().enumerate().cartesian_product(names.iter().enumerate()) {
        let ((i, left), (j, right)) = pair;
        assert_eq!(natural_order(left, right), i.cmp(&j), "{left} and {right}");
    }
}
