//! Long work: its progress bar, and its limit in seconds.

use std::thread;
use std::time::Duration;

use cowbell_solver::Cancel;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A progress bar. It shows only if standard error is a terminal, and is erased when it is dropped.
pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed:>3} [{wide_bar}] {msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    let bar = ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("no time")
}

pub fn cancel_after(limit: Duration, cancel: &Cancel) {
    let cancel = cancel.clone();
    thread::spawn(move || {
        thread::sleep(limit);
        cancel.cancel();
    });
}
