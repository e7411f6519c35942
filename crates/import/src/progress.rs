//! Shows how far a long job has come, on standard error and only if that is a terminal.

use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `steps` steps, which clears itself when it is dropped.
pub fn progress(what: &str, steps: usize) -> ProgressBar {
    show(ProgressBar::new(steps as u64), what, "{msg} {wide_bar} {pos}/{len}, {eta} left")
}

/// The same for a job without steps: its name and a clock.
pub fn clock(what: &str) -> ProgressBar {
    let clock = show(ProgressBar::new_spinner(), what, "{elapsed:8} {wide_msg}");
    clock.enable_steady_tick(Duration::from_secs(1));
    clock
}

fn show(bar: ProgressBar, what: &str, template: &str) -> ProgressBar {
    static LINES: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    LINES.add(
        bar.with_style(style).with_message(what.to_owned()).with_finish(ProgressFinish::AndClear),
    )
}
