//! Timing, and the table that sets this project beside its peers.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::tools::{self, Unavailable};

/// Queries in one pass: too many for a processor to learn their order.
pub const QUERIES: usize = 1 << 17;

/// A time in nanoseconds, or a size in bytes.
#[derive(Clone, Copy, Debug)]
pub enum Amount {
    /// Nanoseconds.
    Time(f64),
    /// Bytes.
    Size(f64),
}

impl Amount {
    /// The number, in its unit.
    pub fn value(self) -> f64 {
        let (Self::Time(value) | Self::Size(value)) = self;
        value
    }
}

impl From<Duration> for Amount {
    fn from(duration: Duration) -> Self {
        Self::Time(duration.as_nanos() as f64)
    }
}

impl std::fmt::Display for Amount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (mut value, units) = match *self {
            Self::Time(value) => (value, ["ns", "µs", "ms", "s"]),
            Self::Size(value) => (value, ["B", "kB", "MB", "GB"]),
        };
        let mut unit = 0;
        while value >= 1000.0 && unit < 3 {
            (value, unit) = (value / 1000.0, unit + 1);
        }
        write!(f, "{value:.*} {}", usize::from(value < 100.0), units[unit])
    }
}

/// Prints a Markdown table, a row for each measurement.
pub struct Bench {
    has_failed: bool,
}

impl Bench {
    /// Prints the heading.
    pub fn start() -> Self {
        println!("| Work | Ours | Peer | Theirs | Ratio | Goal |\n|---|---|---|---|---|---|");
        Self { has_failed: false }
    }

    /// Runs measurements that need tools, and says so if those are missing.
    pub fn attempt(&mut self, work: &str, measure: impl FnOnce(&mut Self) -> Result<()>) {
        if let Err(error) = measure(self) {
            self.has_failed |= !error.is::<Unavailable>();
            println!("| {work} | not measured: {error:#} | | | | |");
        }
    }

    /// A measurement beside a peer's, with the ratio aimed for.
    pub fn versus(&mut self, work: &str, ours: Amount, peer: &str, theirs: Amount, goal: f64) {
        let missed = if theirs.value() / ours.value() < goal { ", missed" } else { "" };
        println!("{} {goal}x{missed} |", comparison(work, ours, peer, theirs));
    }

    /// A measurement beside a yardstick that is not there to be beaten.
    pub fn beside(&mut self, work: &str, ours: Amount, yardstick: &str, theirs: Amount) {
        println!("{} |", comparison(work, ours, yardstick, theirs));
    }

    /// A measurement that has no peer.
    pub fn alone(&mut self, work: &str, ours: Amount) {
        println!("| {work} | {ours} | | | | |");
    }

    /// Fails only if a measurement broke. Timings never decide it.
    pub fn finish(self) -> ExitCode {
        ExitCode::from(u8::from(self.has_failed))
    }
}

/// The cells of a row, up to the goal.
fn comparison(work: &str, ours: Amount, peer: &str, theirs: Amount) -> String {
    let ratio = theirs.value() / ours.value();
    format!("| {work} | {ours} | {peer} | {theirs} | {ratio:.*}x |", usize::from(ratio < 100.0))
}

/// [`QUERIES`] queries, drawn the same way in every run.
pub fn queries<T>(mut draw: impl FnMut(&mut fastrand::Rng) -> T) -> Vec<T> {
    let mut rng = fastrand::Rng::with_seed(7);
    (0..QUERIES).map(|_| draw(&mut rng)).collect()
}

/// The time of one call, in the fastest of several passes over `inputs`.
pub fn per_call<T, U>(inputs: &[T], mut call: impl FnMut(&T) -> U) -> Amount {
    let pass = fastest(|| {
        black_box(inputs).iter().for_each(|input| drop(black_box(call(input))));
        Ok(())
    });
    Amount::Time(pass.map_or(f64::NAN, Amount::value) / inputs.len() as f64)
}

/// The fastest of up to 25 runs, or of fewer if they take long.
pub fn fastest(mut work: impl FnMut() -> Result<()>) -> Result<Amount> {
    let (start, mut best) = (Instant::now(), Duration::MAX);
    for run in 1..=25 {
        let lap = Instant::now();
        work()?;
        best = best.min(lap.elapsed());
        if run >= 2 && start.elapsed() > Duration::from_secs(2) {
            break;
        }
    }
    Ok(best.into())
}

/// The time of a whole process.
pub fn process(command: &mut Command) -> Result<Amount> {
    fastest(|| run_once(command))
}

/// Runs a process, which must answer yes or no, without the library folders that Cargo has the
/// loader search.
pub fn run_once(command: &mut Command) -> Result<()> {
    command.env_remove("LD_LIBRARY_PATH");
    let status =
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    ensure!(matches!(status.code(), Some(0 | 1)), "{command:?} ended with {status}");
    Ok(())
}

/// The `accelspec` program, built for release.
pub fn program() -> Result<PathBuf> {
    tools::output(tools::cargo().args(["build", "--release", "--package", "accelspec-cli"]), "")?;
    Ok(std::env::current_exe()?.with_file_name("accelspec"))
}

/// What a process and its children used, by GNU time: processor time, and peak memory.
pub fn usage(command: &Command) -> Result<(Amount, Amount)> {
    let report = tempfile::NamedTempFile::new()?;
    let mut timed = Command::new(tools::on_path("time")?);
    timed.args(["--format=%U %S %M", "--output"]).arg(report.path());
    timed.arg(command.get_program()).args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(key, value)| Some((key, value?))));
    command.get_current_dir().map(|folder| timed.current_dir(folder));
    tools::output(&mut timed, "")?;
    let figures: Result<Vec<f64>, _> =
        fs_err::read_to_string(report.path())?.split_whitespace().map(str::parse).collect();
    let [user, system, kilobytes] =
        figures?.try_into().ok().context("GNU time printed no figures")?;
    Ok((Amount::Time((user + system) * 1e9), Amount::Size(kilobytes * 1024.0)))
}
