//! What every command needs: the language, the limits, the output and the ways to end.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use serde::Serialize;

use super::flags::{Cards, CommonFlags, FileFlags};
use super::watch::Monitor;
use crate::batch::RowErrorKind;
use crate::budget::{Budget, Stopped};
use crate::notation::{GameFlags, read_hand};
use crate::present::solving::unknown;
use crate::present::{Describe, Lang, say};
use crate::puzzle::Puzzle;
use crate::report::Numbered;

const TIME_FOR_A_PUZZLE: Duration = Duration::from_secs(60);
/// Advice on looser rules is not worth a longer wait.
const TIME_FOR_ADVICE: Duration = Duration::from_secs(1);
/// More threads than this only cost time and memory.
const MOST_THREADS_PER_CORE: usize = 4;

/// The exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Success = 0,
    /// No solution, or a wrong answer.
    No = 1,
    BadInput = 2,
    Unknown = 3,
    Interrupted = 130,
}

impl Exit {
    /// The code for a puzzle that is solvable, or not, or not known to be either.
    pub(super) fn of(solvable: Option<bool>) -> Exit {
        solvable.map_or(Exit::Unknown, |is_solvable| if is_solvable { Exit::Success } else { Exit::No })
    }
}

/// Why a command ended without its answer.
pub(super) enum Failure {
    /// Bad input or usage, in words.
    Input(String),
    Stopped(Stopped),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Failure {
        Failure::Stopped(stopped)
    }
}

impl Failure {
    pub(super) fn is_closed_pipe(&self) -> bool {
        matches!(self, Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Says what went wrong on standard error.
    pub(super) fn report(self, lang: Lang) -> Exit {
        let (message, exit) = match self {
            // Whoever closed the pipe has all that they wanted.
            _ if self.is_closed_pipe() => return Exit::Success,
            Failure::Stopped(Stopped::Cancelled) => return Exit::Interrupted,
            Failure::Output(error) => (
                say!(lang, "error: cannot write the output: {error}", "错误：无法写入输出：{error}"),
                Exit::BadInput,
            ),
            Failure::Input(cause) => (say!(lang, "error: {cause}", "错误：{cause}"), Exit::BadInput),
            Failure::Stopped(cause) => (unknown(cause, lang), Exit::Unknown),
        };
        note(&message);
        exit
    }
}

/// What a command prints for one puzzle, ending in a newline, and the exit code that it earns.
pub(super) struct Answer {
    pub(super) text: String,
    pub(super) exit: Exit,
}

impl Answer {
    /// Prints it. A closed pipe must not turn "no solution" into success.
    pub(super) fn print(&self) -> Result<Exit, Failure> {
        match print(&self.text) {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ => Ok(self.exit),
        }
    }
}

/// Where the puzzles come from.
pub(super) enum Source<'a> {
    Cards,
    /// A file, or `-` for standard input.
    File(&'a Path),
    Terminal,
}

impl Source<'_> {
    pub(super) fn of<'a>(cards: &Cards, files: &'a FileFlags) -> Source<'a> {
        match &files.input {
            Some(path) => Source::File(path),
            None if cards.are_piped() => Source::File(Path::new("-")),
            None if cards.words.is_empty() => Source::Terminal,
            None => Source::Cards,
        }
    }
}

#[derive(Clone)]
pub(super) struct Context {
    pub(super) lang: Lang,
    pub(super) json: bool,
    threads: Option<usize>,
    time_limit: Option<Duration>,
    /// Its clones share one memory account.
    budget: Budget,
}

impl Context {
    pub(super) fn new(flags: &CommonFlags, locale: Lang) -> Context {
        let budget = flags.memory_limit.into_iter().fold(Budget::default(), Budget::with_memory_limit);
        let lang = flags.lang.unwrap_or(locale);
        Context { lang, json: flags.json, threads: flags.threads, time_limit: flags.time_limit, budget }
    }

    pub(super) fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        match self.threads {
            None => cores(),
            Some(asked @ ..=MOST_THREADS_PER_CORE) => asked,
            Some(asked) => asked.min(MOST_THREADS_PER_CORE * cores()),
        }
    }

    /// A budget that starts now, with `default_limit` unless `--time-limit` is given; zero is no limit.
    /// Drop it before printing: that clears its progress bar.
    pub(super) fn budget(&self, threads: usize, default_limit: Duration, shows_progress: bool) -> Budget {
        let monitor = Arc::new(Monitor::new(self.lang, shows_progress));
        let budget = self.budget.clone().with_threads(threads).with_watch(monitor);
        match self.time_limit.unwrap_or(default_limit) {
            Duration::ZERO => budget,
            limit => budget.with_time_limit(limit),
        }
    }

    /// The budget of a puzzle that is given alone.
    pub(super) fn puzzle_budget(&self, puzzle: &Puzzle) -> Budget {
        // Counting the cores takes longer than solving four cards.
        let threads = if puzzle.cards().len() <= 4 { 1 } else { self.threads() };
        self.budget(threads, TIME_FOR_A_PUZZLE, true)
    }

    /// The budget of a puzzle whose size is not yet known.
    pub(super) fn shown_budget(&self) -> Budget {
        self.budget(self.threads(), TIME_FOR_A_PUZZLE, true)
    }

    /// The budget of a job of many puzzles, which has no time limit unless one is given.
    pub(super) fn job_budget(&self, shows_progress: bool) -> Budget {
        self.budget(self.threads(), Duration::ZERO, shows_progress)
    }

    /// The same, with no time limit unless one is given.
    pub(super) fn untimed_by_default(&self) -> Context {
        Context { time_limit: self.time_limit.or(Some(Duration::ZERO)), ..self.clone() }
    }

    /// The same, with no time limit at all.
    pub(super) fn untimed(&self) -> Context {
        Context { time_limit: Some(Duration::ZERO), ..self.clone() }
    }

    /// The budget of one row of a batch.
    pub(super) fn row_budget(&self, threads: usize) -> Budget {
        self.budget(threads, TIME_FOR_A_PUZZLE, false)
    }

    /// The budget of a search that nobody asked for.
    pub(super) fn budget_for_advice(&self) -> Budget {
        let given = self.time_limit.filter(|limit| !limit.is_zero());
        self.row_budget(1).with_time_limit(given.unwrap_or(Duration::MAX).min(TIME_FOR_ADVICE))
    }

    /// For `map_err`: turns an error of the library into words.
    pub(super) fn refuse<E: Describe>(&self) -> impl Fn(E) -> Failure {
        |error| Failure::Input(error.describe(self.lang))
    }

    /// The puzzle on the command line.
    pub(super) fn puzzle(&self, cards: &Cards, flags: &GameFlags) -> Result<Puzzle, Failure> {
        let game = flags.game().map_err(self.refuse())?;
        let hand = read_hand(&cards.words.join(" "), &game).map_err(self.refuse())?;
        if let Some(typed) =
            hand.target.as_ref().filter(|&typed| flags.target.is_some() && typed != game.targets.first())
        {
            let error = RowErrorKind::TwoTargets(typed.clone(), game.targets.first().clone());
            return Err(self.refuse()(error));
        }
        hand.into_puzzle(&game).map_err(self.refuse())
    }
}

/// `row` as a line of JSON, with `line` if it comes from a batch.
pub(super) fn json_line(line: Option<u64>, row: &impl Serialize) -> String {
    serde_json::to_string(&Numbered { line, row }).expect("a row is an object with string keys") + "\n"
}

/// Prints the `row` that stands for an answer which a limit `stopped`, and returns that failure.
pub(super) fn print_unknown(row: &impl Serialize, stopped: Stopped) -> Failure {
    let text = if stopped == Stopped::Cancelled { String::new() } else { json_line(None, row) };
    Answer { text, exit: Exit::Unknown }.print().err().unwrap_or(stopped.into())
}

/// Says something that is no part of the answer, on standard error.
pub(super) fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Writes to standard output. Unlike `print!`, it does not panic on a closed pipe.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(text.as_bytes()).and_then(|()| out.flush())?)
}
