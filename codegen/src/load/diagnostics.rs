//! Mistakes in a spec, and how they are shown.

use std::collections::hash_map::Entry;
use std::fmt;
use std::hash::Hash;

use accelspec_core::text::{Excerpt, nearest};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use itertools::Itertools;

use crate::Error;
use crate::load::{Location, Locator, SourceFile, Span};

/// The most errors that one run shows.
const MAX_SHOWN: usize = 100;

/// The most errors that are worked out in full. Checks do not run in file order, so finding the
/// first hundred takes more than a hundred.
const MAX_KEPT: usize = 10 * MAX_SHOWN;

/// One mistake.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Diagnostic<Place = Span> {
    place: Place,
    message: String,
    related: Option<(Place, String)>,
    help: Option<String>,
}

impl Diagnostic {
    pub fn new(place: Span, message: impl Into<String>) -> Self {
        Self { place, message: message.into(), related: None, help: None }
    }

    /// An unknown name, with the likely correction among pairs of a spelling and its meaning.
    pub fn unknown<'a>(
        place: Span,
        kind: &str,
        name: &str,
        known: impl Iterator<Item = (&'a str, &'a str)> + Clone,
    ) -> Self {
        let mut error = Self::new(place, format!("unknown {kind} `{}`", Excerpt::new(name)));
        let choices: Vec<_> = known.clone().map(|(_, name)| name).unique().take(25).collect();
        error.help = match (nearest(name, known), choices.len()) {
            (Some(meant), _) => Some(format!("did you mean `{meant}`?")),
            (None, 1..25) => Some(format!("expected one of `{}`", choices.join("`, `"))),
            (None, _) => None,
        };
        error
    }

    /// Says how to correct the mistake.
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    /// Shows a second place that is involved.
    pub fn related(&mut self, place: Span, label: impl Into<String>) -> &mut Self {
        self.related = Some((place, label.into()));
        self
    }
}

/// The mistakes found so far.
#[derive(Default)]
pub(crate) struct Diagnostics {
    kept: Vec<Diagnostic>,
    count: usize,
    /// The layer of each file. What is a mistake within one layer need not be one between two.
    layers: Vec<u32>,
    /// What users should know of a spec that has no mistake.
    pub notices: Vec<(Span, String)>,
}

impl Diagnostics {
    pub fn for_files(files: &[SourceFile]) -> Self {
        Self { layers: files.iter().map(|file| file.layer).collect(), ..Self::default() }
    }

    /// The layer of a place. Later ones have higher numbers.
    pub fn layer(&self, place: Span) -> u32 {
        self.layers.get(place.file as usize).copied().unwrap_or(0)
    }

    pub fn error(&mut self, place: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.push(Diagnostic::new(place, message))
    }

    /// Reports that `name` is none of the `known` names of its kind.
    pub fn unknown<'a>(
        &mut self,
        place: Span,
        kind: &str,
        name: &str,
        known: impl Iterator<Item = (&'a str, &'a str)> + Clone,
    ) {
        let effort = if self.count < MAX_KEPT { usize::MAX } else { 0 };
        self.push(Diagnostic::unknown(place, kind, name, known.take(effort)));
    }

    /// Reports the later of two definitions, and shows the earlier.
    pub fn twice(&mut self, what: impl fmt::Display, one: Span, other: Span) {
        let (first, second) = (one.min(other), one.max(other));
        self.error(second, format!("{what} is defined twice")).related(first, "first defined here");
    }

    /// Reports each key that an earlier entry has too.
    pub fn check_unique<K: Hash + Eq + fmt::Display>(
        &mut self,
        what: &str,
        entries: impl IntoIterator<Item = (K, Span)>,
    ) {
        let mut seen = foldhash::HashMap::default();
        for (key, span) in entries {
            match seen.entry(key) {
                Entry::Occupied(first) => {
                    self.twice(format!("{what} `{}`", first.key()), *first.get(), span)
                }
                Entry::Vacant(entry) => _ = entry.insert(span),
            }
        }
    }

    pub fn push(&mut self, error: Diagnostic) -> &mut Diagnostic {
        self.count += 1;
        self.kept.truncate(MAX_KEPT);
        self.kept.push(error);
        self.kept.last_mut().expect("an error was just pushed")
    }

    /// How many errors there are. Compare two readings to learn whether a step failed.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn append(&mut self, other: Self) {
        self.count += other.count;
        self.kept.extend(other.kept);
        self.notices.extend(other.notices);
    }

    /// Fails with a report, if there is any error.
    pub fn refuse(self, files: &[SourceFile]) -> Result<(), Error> {
        if self.count == 0 { Ok(()) } else { Err(Error::Spec(self.into_report(files))) }
    }

    fn into_report(mut self, files: &[SourceFile]) -> Report {
        let is_complete = self.kept.len() == self.count;
        self.kept.sort();
        self.kept.dedup();
        let count = if is_complete { self.kept.len() } else { self.count };
        let mut locator = Locator::new(files);
        let located = self.kept.into_iter().take(MAX_SHOWN).map(|error| Diagnostic {
            place: locator.locate(error.place),
            message: error.message,
            related: error.related.map(|(place, label)| (locator.locate(place), label)),
            help: error.help,
        });
        Report { errors: located.collect(), count }
    }
}

/// A spec's mistakes, shown in the manner of rustc.
pub struct Report {
    errors: Vec<Diagnostic<Location>>,
    count: usize,
}

impl Report {
    /// The report with terminal colours. `Display` gives it without.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let total = match (self.count, self.errors.len()) {
            (1, _) => "the spec has 1 error".to_owned(),
            (count, shown) if count == shown => format!("the spec has {count} errors"),
            (count, shown) => format!("the spec has {count} errors; the first {shown} are shown"),
        };
        let total = Group::with_title(Level::ERROR.primary_title(total));
        let groups = self.errors.iter().map(group).chain([total]);
        groups.map(|group| renderer.render(&[group])).join("\n\n")
    }
}

fn group(error: &Diagnostic<Location>) -> Group<'_> {
    fn snippet<'a>(
        place: &'a Location,
        kind: AnnotationKind,
        label: Option<&'a str>,
    ) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
        let source = Snippet::source(&place.text).path(&place.path).line_start(place.line);
        source.annotation(kind.span(place.bytes.clone()).label(label))
    }
    let related = error.related.iter();
    Level::ERROR
        .primary_title(&error.message)
        .element(snippet(&error.place, AnnotationKind::Primary, None))
        .elements(related.map(|(at, label)| snippet(at, AnnotationKind::Context, Some(label))))
        .elements(error.help.iter().map(|help| Level::HELP.message(help)))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

/// The same as `Display`, so that `unwrap` and `?` in a build script show a readable report.
impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}
