//! Ctrl-C and the progress bar. Neither is set up until a search has run for a while.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};
use std::{env, process, thread};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle, TermLike};

use super::outcome::Exit;
use crate::core::{Stopped, Watch};
use crate::text::Lang;
use crate::text::command::searching;

const BEFORE_CATCHING: Duration = Duration::from_millis(20);
pub(super) const BEFORE_SHOWING: Duration = Duration::from_millis(500);
/// How long a command has to tidy up after a second Ctrl-C.
const GRACE: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C sets a flag instead of ending the process.
pub(super) fn catch_interrupts() {
    static HANDLER: Once = Once::new();
    // If there can be no handler, the signal still ends the process.
    HANDLER.call_once(|| drop(ctrlc::set_handler(on_interrupt)));
}

/// A command that waits for a pipe never looks at the flag, so a second Ctrl-C ends it.
fn on_interrupt() {
    if INTERRUPTED.swap(true, Ordering::Relaxed) {
        thread::sleep(GRACE);
        if is_interrupted() {
            process::exit(Exit::Interrupted as i32);
        }
    }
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

/// Whether `stream` is a terminal that understands escape codes.
pub(super) fn obeys_codes(stream: &impl IsTerminal) -> bool {
    let is_capable = match env::var_os("TERM") {
        Some(name) => name != "dumb",
        None => !cfg!(windows) || env::var_os("WT_SESSION").is_some(),
    };
    is_capable && stream.is_terminal()
}

/// One line of standard error. indicatif's own target pads the line to the edge, so that the echo of
/// Ctrl-C wraps and the wrong line is wiped.
#[derive(Debug)]
struct StatusLine;

impl TermLike for StatusLine {
    fn width(&self) -> u16 {
        80
    }

    fn move_cursor_up(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_down(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_right(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_left(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn write_line(&self, text: &str) -> io::Result<()> {
        self.write_str(text)
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        io::stderr().write_all(text.trim_end_matches(' ').as_bytes())
    }

    fn clear_line(&self) -> io::Result<()> {
        io::stderr().write_all(b"\r\x1b[2K")
    }

    fn flush(&self) -> io::Result<()> {
        Ok(())
    }
}

/// A spinner on standard error, which is wiped when it is dropped.
pub(super) fn spinner(template: &str) -> ProgressBar {
    let line = ProgressDrawTarget::term_like_with_hz(Box::new(StatusLine), 20);
    let bar = ProgressBar::with_draw_target(None, line)
        .with_style(style(template))
        .with_finish(ProgressFinish::AndClear);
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

    /// Takes the bar off the terminal while `print` writes there.
    pub(super) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(Some(bar)) => bar.suspend(print),
            _ => print(),
        }
    }
}

impl Watch for Monitor {
    fn check(&self) -> Result<(), Stopped> {
        let elapsed = self.started.elapsed();
        if elapsed >= BEFORE_CATCHING {
            catch_interrupts();
        }
        if self.shows_progress && elapsed >= BEFORE_SHOWING {
            let bar = || spinner("{spinner} {msg} {elapsed}").with_message(searching(self.lang));
            self.bar.get_or_init(|| obeys_codes(&io::stderr()).then(|| bar().with_elapsed(elapsed)));
        }
        if is_interrupted() { Err(Stopped::Cancelled) } else { Ok(()) }
    }

    fn progress(&self, done: u64, total: u64) {
        if let Some(Some(bar)) = self.bar.get() {
            if bar.length().is_none() {
                bar.set_style(style("{spinner} {msg} [{bar:24}] {percent}% {elapsed}"));
            }
            bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
        }
    }
}
