//! The solutions of one puzzle, printed while the search goes on.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::context::Context;
use super::outcome::{Failure, print};
use super::watch::Monitor;
use crate::api::options::Limits;
use crate::api::solving::{SolveOptions, SolveRow};
use crate::core::parallel::lock;
use crate::core::{Puzzle, Stopped, Watch};
use crate::text::solving;

const BUFFER_BYTES: usize = 1 << 16;
/// No line is held back for longer.
const LONGEST_WAIT: Duration = Duration::from_millis(50);

struct Pending {
    text: String,
    due: Instant,
    /// A reader that is slow, as a pager is, moves this on.
    deadline: Option<Instant>,
    failure: Option<Failure>,
}

/// Prints in large pieces. It watches the search too, so that a line does not have to wait for the next.
struct Printer {
    monitor: Monitor,
    pending: Mutex<Pending>,
}

impl Printer {
    fn flush(&self, pending: &mut Pending) {
        if pending.text.is_empty() || pending.failure.is_some() {
            return;
        }
        let start = Instant::now();
        pending.failure = self.monitor.aside(|| print(&pending.text)).err();
        pending.text.clear();
        pending.deadline = pending.deadline.and_then(|deadline| deadline.checked_add(start.elapsed()));
        pending.due = Instant::now() + LONGEST_WAIT;
    }

    fn add(&self, lines: &[String]) -> ControlFlow<()> {
        let mut pending = lock(&self.pending);
        pending.text.extend(lines.iter().flat_map(|line| [line, "\n"]));
        if pending.text.len() >= BUFFER_BYTES {
            self.flush(&mut pending);
        }
        if pending.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Watch for Printer {
    fn check(&self) -> Result<(), Stopped> {
        self.monitor.check()?;
        let (mut pending, now) = (lock(&self.pending), Instant::now());
        if now >= pending.due {
            self.flush(&mut pending);
        }
        match pending.deadline {
            _ if pending.failure.is_some() => Err(Stopped::Cancelled),
            Some(deadline) if now >= deadline => Err(Stopped::Time),
            _ => Ok(()),
        }
    }
}

/// Prints each solution, and gives the row that is left to print after them.
pub(super) fn print_solutions(
    puzzle: &Puzzle,
    options: &SolveOptions,
    context: &Context,
) -> Result<SolveRow, Failure> {
    let (limits, lang, now) = (context.options.limits, context.lang, Instant::now());
    let deadline = limits.time().and_then(|time| now.checked_add(time));
    let pending = Mutex::new(Pending { text: String::new(), due: now, deadline, failure: None });
    let printer = Arc::new(Printer { monitor: Monitor::new(lang, true), pending });
    let untimed = context.budget(Limits { time: Some(Duration::ZERO), ..limits }, limits.threads(), false);
    let mut number = 0;
    let row = SolveRow::streamed(puzzle, options, &untimed.with_watch(printer.clone()), |solution| {
        number += 1;
        printer.add(&solving::listed(number, &solution, options, lang))
    });
    let mut pending = lock(&printer.pending);
    printer.flush(&mut pending);
    pending.failure.take().map_or(Ok(row), Err)
}
