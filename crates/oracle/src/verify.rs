//! Runs comparisons with the vendors' tools and judges them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Debug, Display};
use std::process::ExitCode;
use std::time::Instant;

pub use accelspec_import::progress;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::known::{self, Answers};
use crate::tools::{self, Unavailable};

/// The cases of one comparison, and those on which the two sides differ.
#[derive(Default)]
pub struct Tally {
    cases: usize,
    /// The cases that were compared, if they are only a sample.
    sample: Option<BTreeSet<String>>,
    differences: BTreeMap<String, Answers>,
    /// For each list of known differences, today's answers where it pins others.
    moved: BTreeMap<String, BTreeMap<String, Answers>>,
    /// Listed cases that no longer differ, each with its list.
    settled: BTreeMap<String, String>,
    excused: usize,
}

impl Tally {
    /// A tally of only some cases. A known difference that is not among them is passed over.
    pub fn of_sample() -> Self {
        Self { sample: Some(BTreeSet::new()), ..Self::default() }
    }

    /// Counts one case.
    pub fn compare<T: PartialEq<U> + Debug, U: Debug>(
        &mut self,
        case: impl Display,
        ours: T,
        theirs: U,
    ) {
        self.cases += 1;
        if let Some(sample) = &mut self.sample {
            sample.insert(case.to_string());
        }
        if ours != theirs {
            let answers = Answers { ours: shown(&ours), theirs: shown(&theirs) };
            self.differences.insert(case.to_string(), answers);
        }
    }

    /// Accepts the differences listed in the data file `path`, as long as both answers are as listed.
    pub fn except(self, path: &str) -> Result<Self> {
        self.except_listed(path, &fs_err::read_to_string(tools::data(path))?)
    }

    /// The same, for a comparison that has such a file only if it has known differences.
    pub fn except_any(self, path: &str) -> Result<Self> {
        if tools::data(path).exists() { self.except(path) } else { Ok(self) }
    }

    fn except_listed(mut self, path: &str, list: &str) -> Result<Self> {
        for (case, pinned) in known::parse(list).with_context(|| format!("cannot read {path}"))? {
            match self.differences.remove(&case) {
                Some(answers) if pinned.as_ref() == Some(&answers) => self.excused += 1,
                Some(answers) => {
                    self.moved.entry(path.to_owned()).or_default().insert(case, answers);
                }
                None if self.sample.as_ref().is_some_and(|sample| !sample.contains(&case)) => {}
                None => {
                    self.settled.insert(case, path.to_owned());
                }
            }
        }
        Ok(self)
    }

    /// Writes today's answers for the cases that are listed already.
    fn record(mut self) -> Result<Self> {
        for (path, fresh) in std::mem::take(&mut self.moved) {
            let path = tools::data(&path);
            fs_err::write(&path, known::refreshed(&fs_err::read_to_string(&path)?, &fresh)?)?;
            self.excused += fresh.len();
        }
        Ok(self)
    }

    /// A summary if there were cases and none differs, and otherwise the differences.
    pub fn judge(&self) -> Result<String> {
        let cases = self.cases;
        ensure!(cases > 0, "nothing was compared");
        let mut lines = Vec::new();
        lines.extend(self.differences.iter().map(|(case, answers)| format!("  {case}: {answers}")));
        for (path, moved) in &self.moved {
            let line = |(case, answers)| format!("  {case}: {answers}, but {path} lists otherwise");
            lines.extend(moved.iter().map(line));
        }
        let settled = |(case, path)| format!("  {case}: listed in {path}, but does not differ");
        lines.extend(self.settled.iter().map(settled));
        ensure!(lines.is_empty(), "{} of {cases} cases differ:\n{}", lines.len(), lines.join("\n"));
        Ok(match self.excused {
            0 => format!("{cases} cases agree"),
            excused => format!("{} cases agree, {excused} differ as listed", cases - excused),
        })
    }
}

/// An answer as Rust shows it, but text without its quotes.
fn shown(answer: &impl Debug) -> String {
    let shown = format!("{answer:?}");
    serde_json::from_str(&shown).unwrap_or(shown)
}

/// How to compare.
#[derive(Default, clap::Args)]
pub struct Options {
    /// Rewrite the recorded answers that the tests replay, and those of known differences
    #[arg(long)]
    record: bool,
    /// Compare every case, where a plain run takes a sample
    #[arg(long)]
    full: bool,
    /// Draw another sample
    #[arg(long, default_value_t, conflicts_with = "full")]
    seed: u64,
    /// Run only the comparisons whose names contain this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
}

/// Runs comparisons, and prints a line for each.
#[derive(Default)]
pub struct Verifier {
    options: Options,
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl Verifier {
    /// A verifier that has run nothing yet.
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// Whether every case is to be compared.
    pub fn is_full(&self) -> bool {
        self.options.full
    }

    /// Random numbers that follow `--seed`.
    pub fn random(&self) -> fastrand::Rng {
        fastrand::Rng::with_seed(self.options.seed)
    }

    /// `count` of the cases, in order and the same ones for a seed, or all of them under `--full`.
    pub fn sample<T>(&self, cases: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        if self.is_full() {
            return cases.into_iter().collect();
        }
        let drawn = self.random().choose_multiple(cases.into_iter().enumerate(), count);
        drawn.into_iter().sorted_by_key(|(place, _)| *place).map(|(_, case)| case).collect()
    }

    /// An empty tally for cases that come from [`Self::sample`].
    pub fn sample_tally(&self) -> Tally {
        if self.is_full() { Tally::default() } else { Tally::of_sample() }
    }

    /// Runs one comparison. One that lacks a tool is skipped, except in CI, where it fails.
    pub fn run(&mut self, name: &str, comparison: impl FnOnce(&Self) -> Result<Tally>) {
        if self.options.only.as_ref().is_some_and(|only| !name.contains(only)) {
            return;
        }
        let start = Instant::now();
        let record = |tally: Tally| if self.options.record { tally.record() } else { Ok(tally) };
        let clock = accelspec_import::clock(name);
        let outcome = comparison(self).and_then(record).and_then(|tally| tally.judge());
        drop(clock);
        match outcome {
            Ok(summary) => {
                self.passed += 1;
                println!("ok       {name}: {summary} ({:.0?})", start.elapsed());
            }
            Err(error) if error.is::<Unavailable>() && std::env::var_os("CI").is_none() => {
                self.skipped += 1;
                println!("skipped  {name}: {error}");
            }
            Err(error) => {
                self.failed += 1;
                println!("FAILED   {name}: {error:#}");
            }
        }
    }

    /// Checks that the data file `path`, which the tests replay, is what the tool says today.
    pub fn recording(&self, path: &str, text: &str) -> Result<()> {
        if self.options.record {
            return Ok(fs_err::write(tools::data(path), text)?);
        }
        let is_current = fs_err::read_to_string(tools::data(path))? == text;
        ensure!(is_current, "{path} is not what the tool says; run `cargo xtask verify --record`");
        Ok(())
    }

    /// Prints the totals. The status is 1 after a failure, and 2 if something or all did not run.
    pub fn finish(self) -> ExitCode {
        let Self { passed, failed, skipped, .. } = self;
        println!("verify: {passed} passed, {failed} failed, {skipped} skipped");
        ExitCode::from(if failed > 0 { 1 } else { 2 * u8::from(skipped > 0 || passed == 0) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "- reason: why\n  cases:\n    a: {ours: '1', theirs: '2'}\n";

    fn passes(mut tally: Tally, list: &str, (case, ours, theirs): (&str, u8, u8)) -> bool {
        tally.compare(case, ours, theirs);
        tally.except_listed("list", list).unwrap().judge().is_ok()
    }

    #[test]
    fn a_known_difference_fails_when_either_answer_changes() {
        assert!(passes(Tally::default(), LIST, ("a", 1, 2)));
        for changed in [("a", 3, 2), ("a", 1, 3), ("a", 2, 2), ("b", 2, 2)] {
            assert!(!passes(Tally::default(), LIST, changed), "{changed:?}");
        }
    }

    #[test]
    fn a_sample_is_held_only_to_the_differences_that_it_meets() {
        assert!(passes(Tally::of_sample(), LIST, ("b", 2, 2)));
        assert!(!passes(Tally::of_sample(), LIST, ("a", 2, 2)));
    }

    #[test]
    fn recording_fills_in_listed_cases_and_adds_none() {
        let fresh = |case: &str| {
            BTreeMap::from([(case.to_owned(), Answers { ours: "1".into(), theirs: "3".into() })])
        };
        let list = known::refreshed(LIST, &fresh("a")).unwrap();
        assert!(passes(Tally::default(), &list, ("a", 1, 3)));
        assert!(known::refreshed(LIST, &fresh("b")).is_err());
    }
}
