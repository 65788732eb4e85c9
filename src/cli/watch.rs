//! Ctrl-C and the progress bar. Neither is set up until a search has run for a while.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::budget::{Stopped, Watch};
use crate::present::Lang;

const BEFORE_CATCHING: Duration = Duration::from_millis(20);
pub(super) const BEFORE_SHOWING: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C sets a flag instead of ending the process.
pub(super) fn catch_interrupts() {
    static HANDLER: Once = Once::new();
    // If there can be no handler, the signal still ends the process.
    HANDLER.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));
}

pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub(super) fn reset() {
    INTERRUPTED.store(false, Ordering::Relaxed);
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template)
        .unwrap_or_else(|_| ProgressStyle::default_spinner())
        .progress_chars("=> ")
}

/// A spinner on standard error, which is wiped when it is dropped.
pub(super) fn spinner(template: &str) -> ProgressBar {
    let bar = ProgressBar::no_length().with_style(style(template)).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

pub(super) struct Monitor {
    started: Instant,
    lang: Lang,
    shows_progress: bool,
    bar: OnceLock<Option<ProgressBar>>,
}

impl Monitor {
    pub(super) fn new(lang: Lang, shows_progress: bool) -> Monitor {
        Monitor { started: Instant::now(), lang, shows_progress, bar: OnceLock::new() }
    }
}

impl Watch for Monitor {
    fn check(&self) -> Result<(), Stopped> {
        let elapsed = self.started.elapsed();
        if elapsed >= BEFORE_CATCHING {
            catch_interrupts();
        }
        if self.shows_progress && elapsed >= BEFORE_SHOWING {
            let bar =
                || spinner("{spinner} {msg} {elapsed}").with_message(self.lang.pick("Searching", "正在搜索"));
            self.bar.get_or_init(|| io::stderr().is_terminal().then(|| bar().with_elapsed(elapsed)));
        }
        if is_interrupted() { Err(Stopped::Cancelled) } else { Ok(()) }
    }

    fn progress(&self, done: u64, total: u64) {
        if let Some(Some(bar)) = self.bar.get() {
            if bar.length().is_none() {
                bar.set_style(style("{spinner} {msg} [{bar:30}] {percent}% {elapsed}"));
            }
            bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
        }
    }
}
