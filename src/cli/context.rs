//! What every command needs: the language and the limits.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::flags::{Cards, CommonFlags};
use super::outcome::Failure;
use super::watch::Monitor;
use crate::batch::RowErrorKind;
use crate::core::{Budget, Puzzle};
use crate::syntax::{GameFlags, read_hand};
use crate::text::{Describe, Lang};

const TIME_FOR_A_PUZZLE: Duration = Duration::from_secs(60);
/// Advice on looser rules is not worth a longer wait.
const TIME_FOR_ADVICE: Duration = Duration::from_secs(1);
/// More threads than this only cost time and memory.
const MOST_THREADS_PER_CORE: usize = 4;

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
        |error| Failure::Input(error.describe_with_flags(self.lang))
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
