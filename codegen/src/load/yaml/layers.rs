//! Lets each layer of a spec replace entries of the layers before it.
//!
//! Files are read from the last layer to the first. Each loses the entries that a later layer has
//! claimed, so a domain's checks see one spec in which every name is defined once.

use foldhash::HashMap;
use itertools::Itertools;

use super::tree::{Node, Value};
use crate::load::{SourceFile, Span};

/// How layers combine in one section.
///
/// Without a rule, an entry of a map replaces the earlier one that has its name or one of its
/// `aliases` as its name, in any letter case, and takes those spellings from earlier `aliases`.
/// Lists add up, and an item that a later layer repeats counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layering {
    /// Keys that differ in letter case are different entries.
    MindsCase,
    /// A later layer's section replaces the whole of this one.
    Whole,
    /// Entries add to earlier ones of the same name.
    Adds,
    /// Entries are lists, or have a list under this key, and a member is in only one. A later
    /// layer moves the members that it lists.
    Members(Option<&'static str>),
    /// Entries also go when a later layer has their name in that section, with that key if one is given.
    YieldsTo(&'static str, Option<&'static str>),
    /// Each entry holds sections of its own, whose rules are under `SECTION.KEY`.
    Nested,
}

/// The type of a domain's files, with the rules for its sections.
pub(crate) trait Layered {
    const RULES: &'static [(&'static str, Layering)] = &[];
}

/// Something that a later layer replaced.
#[derive(Clone, Debug)]
pub(crate) struct Replacement {
    pub later: Span,
    pub earlier: Span,
    pub what: String,
}

/// The layers of one domain, as its files are read.
#[derive(Default)]
pub(crate) struct Layers {
    rules: &'static [(&'static str, Layering)],
    of_file: Vec<u32>,
    /// The domain's first layer, which has nothing to replace.
    first: u32,
    /// Where each name is last defined, by its section and itself.
    claims: HashMap<(String, String), Span>,
    pub replacements: Vec<Replacement>,
}

/// A section of a file.
struct Section {
    /// What its rules are under, such as `tables.rows`.
    kind: String,
    /// Such as `tables.kernel.rows`.
    path: String,
}

impl Layers {
    pub fn new<T: Layered>(files: &[SourceFile], domain: &str) -> Self {
        let first = crate::load::of_domain(files, domain).next().map_or(0, |(_, file)| file.layer);
        let of_file = files.iter().map(|file| file.layer).collect();
        Self { rules: T::RULES, of_file, first, ..Self::default() }
    }

    /// The layer of a place. Later ones have higher numbers.
    fn of(&self, span: Span) -> u32 {
        self.of_file.get(span.file as usize).copied().unwrap_or(self.first)
    }

    /// Takes from a file what later layers replace, and claims the rest.
    pub(super) fn apply(&mut self, root: &mut Node<'_>) {
        if !self.claims.is_empty() || self.of(root.span) != self.first {
            self.sections("", "", root);
        }
    }

    fn sections(&mut self, kind: &str, path: &str, node: &mut Node<'_>) {
        let Value::Map(sections) = &mut node.value else { return };
        sections.retain_mut(|(key, body)| {
            let name = key.text();
            let section = Section { kind: format!("{kind}{name}"), path: format!("{path}{name}") };
            if self.has(&section, Layering::Whole) || matches!(body.value, Value::Scalar(_)) {
                return self.keeps("", &section.path, key.span, || format!("`{}`", section.path));
            }
            match &mut body.value {
                Value::Map(entries) => {
                    entries.retain_mut(|(name, entry)| self.keeps_entry(&section, name, entry));
                }
                Value::List(items) => items.retain_mut(|item| self.keeps_item(&section, item)),
                _ => {}
            }
            true
        });
    }

    fn keeps_entry(&mut self, section: &Section, key: &Node<'_>, entry: &mut Node<'_>) -> bool {
        let Section { kind, path } = section;
        let minds_case = self.has(section, Layering::MindsCase);
        let fold = |name: &str| if minds_case { name.to_owned() } else { name.to_lowercase() };
        let name = fold(key.text());
        let what = || format!("`{}` in `{path}`", key.text());
        let mut adds = false;
        let mut yields = false;
        for rule in self.rules_of(section) {
            match rule {
                Layering::Nested => {
                    self.sections(&format!("{kind}."), &format!("{path}.{name}."), entry)
                }
                Layering::Members(list) => self.move_members(section, entry, list),
                Layering::YieldsTo(other, needed) => {
                    yields =
                        yields || self.is_replaced(&with_key(other, needed), &name, key.span, what);
                }
                _ => {}
            }
            adds |= matches!(rule, Layering::Nested | Layering::Members(_) | Layering::Adds);
        }
        if adds || yields {
            return !yields;
        }
        if !self.keeps(path, &name, key.span, what) {
            return false;
        }
        for &(_, rule) in self.rules {
            if let Layering::YieldsTo(other, Some(needed)) = rule
                && other == path
                && field(entry, needed).is_some()
            {
                self.claim(&with_key(other, Some(needed)), &name, key.span);
            }
        }
        if let Some(aliases) = field(entry, "aliases") {
            retain_names(aliases, |alias| {
                let what = || format!("the alias `{}` of `{}`", alias.text(), key.text());
                self.keeps(path, &fold(alias.text()), alias.span, what)
            });
        }
        true
    }

    fn keeps_item(&mut self, section: &Section, item: &mut Node<'_>) -> bool {
        let text = canonical(item);
        if self.later_claim(&section.path, &text, item.span).is_some() {
            return false;
        }
        self.claim(&section.path, &text, item.span);
        for rule in self.rules_of(section) {
            if let Layering::Members(list) = rule {
                self.move_members(section, item, list);
            }
        }
        true
    }

    fn move_members(&mut self, section: &Section, entry: &mut Node<'_>, key: Option<&str>) {
        let list = match key {
            Some(key) => field(entry, key),
            None => Some(entry),
        };
        let Some(list) = list else { return };
        retain_names(list, |member| {
            let what = || format!("`{}` in `{}`", member.text(), section.path);
            self.keeps(&section.path, member.text(), member.span, what)
        });
    }

    /// Whether no later layer has `name`, in which case it is claimed.
    fn keeps(&mut self, path: &str, name: &str, span: Span, what: impl Fn() -> String) -> bool {
        let is_kept = !self.is_replaced(path, name, span, what);
        if is_kept {
            self.claim(path, name, span);
        }
        is_kept
    }

    fn is_replaced(
        &mut self,
        path: &str,
        name: &str,
        span: Span,
        what: impl Fn() -> String,
    ) -> bool {
        let Some(later) = self.later_claim(path, name, span) else { return false };
        self.replacements.push(Replacement { later, earlier: span, what: what() });
        true
    }

    fn later_claim(&self, path: &str, name: &str, span: Span) -> Option<Span> {
        let claim = self.claims.get(&(path.to_owned(), name.to_owned()));
        claim.copied().filter(|&claim| self.of(claim) > self.of(span))
    }

    fn claim(&mut self, path: &str, name: &str, span: Span) {
        if self.of(span) != self.first {
            self.claims.insert((path.to_owned(), name.to_owned()), span);
        }
    }

    fn rules_of(&self, section: &Section) -> Vec<Layering> {
        self.rules.iter().filter(|(kind, _)| *kind == section.kind).map(|&(_, rule)| rule).collect()
    }

    fn has(&self, section: &Section, rule: Layering) -> bool {
        self.rules.contains(&(&section.kind, rule))
    }
}

/// The path under which the entries of `section` that have `key` are claimed.
fn with_key(section: &str, key: Option<&str>) -> String {
    [section].into_iter().chain(key).join(" with ")
}

fn field<'n, 'a>(node: &'n mut Node<'a>, name: &str) -> Option<&'n mut Node<'a>> {
    let Value::Map(entries) = &mut node.value else { return None };
    entries.iter_mut().find(|(key, _)| key.text() == name).map(|(_, value)| value)
}

/// Keeps some of a list of names, or of one name that stands for such a list.
fn retain_names(node: &mut Node<'_>, mut keeps: impl FnMut(&Node<'_>) -> bool) {
    if let Value::List(names) = &mut node.value {
        names.retain(|name| name.text().is_empty() || keeps(name));
    } else if !node.text().is_empty() && !keeps(node) {
        node.value = Value::List(Vec::new());
    }
}

/// Text that two nodes share only if they say the same.
fn canonical(node: &Node<'_>) -> String {
    match &node.value {
        Value::Null => String::new(),
        Value::Scalar(text) => format!("{}:{text}", text.len()),
        Value::List(items) => format!("[{}]", items.iter().map(canonical).join("")),
        Value::Map(entries) => {
            let entries = entries.iter().map(|(key, value)| canonical(key) + &canonical(value));
            format!("{{{}}}", entries.sorted().join(""))
        }
    }
}
