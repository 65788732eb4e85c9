//! The keywords that every call shares: rules, language and limits.

use std::borrow::Cow;
use std::num::NonZero;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use make24::api::{Choice, DEFAULT_MEMORY_LIMIT, read_hand};
use make24::batch::RowErrorKind;
use make24::notation::GameFlags;
use make24::{Budget, Game, Lang, Op, Puzzle, Rules, Stopped};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use serde_json::json;

use crate::convert::{from_number, from_numbers, from_row, number, text_of};
use crate::errors::{MemoryLimitError, at_item, bad_input, limit, wrong_value};
use crate::interrupt::Interrupt;
use crate::values::{Target, bytes, count, flag_text, listed_cards, ops_text, seconds, string, switch};

const PUZZLE_TIME_LIMIT: Duration = Duration::from_secs(60);

pub type Options<'a, 'py> = Option<&'a Bound<'py, PyDict>>;

#[derive(Clone, Default)]
pub struct Settings {
    pub flags: GameFlags,
    pub game: Game,
    pub lang: Lang,
    threads: Option<usize>,
    /// Zero is no limit.
    time_limit: Option<Duration>,
    memory_limit: Option<usize>,
}

fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get))
}

impl Settings {
    fn classic() -> &'static Settings {
        static CLASSIC: OnceLock<Settings> = OnceLock::new();
        CLASSIC.get_or_init(Settings::default)
    }

    /// The settings of a call about given puzzles.
    #[inline]
    pub fn of_puzzle(options: Options<'_, '_>) -> PyResult<Cow<'static, Settings>> {
        match options.filter(|options| !options.is_empty()) {
            None => Ok(Cow::Borrowed(Settings::classic())),
            options => Settings::read(options, false).map(Cow::Owned),
        }
    }

    /// The settings of a call about a deck or a range of targets, which has no time limit unless given one.
    pub fn of_game(options: Options<'_, '_>) -> PyResult<Settings> {
        let mut settings = Settings::read(options, true)?;
        settings.time_limit.get_or_insert(Duration::ZERO);
        Ok(settings)
    }

    fn read(options: Options<'_, '_>, with_targets: bool) -> PyResult<Settings> {
        let mut settings = Settings::default();
        for (name, value) in options.into_iter().flatten() {
            settings.set(name.cast::<PyString>()?.to_str()?, &value, with_targets)?;
        }
        settings.game = settings.flags.game().map_err(|error| bad_input(&error, settings.lang))?;
        Ok(settings)
    }

    fn set(&mut self, name: &str, value: &Bound<'_, PyAny>, with_targets: bool) -> PyResult<()> {
        let given = Some(value).filter(|value| !value.is_none());
        let text = || given.map(|value| string(name, value)).transpose();
        let flag = || given.map(|value| flag_text(name, value)).transpose();
        match name {
            "rules" => self.flags.rules = text()?,
            "intermediates" => self.flags.intermediates = text()?,
            "use" => self.flags.use_cards = text()?,
            "ops" => self.flags.ops = given.map(ops_text).transpose()?,
            "keep_order" => self.flags.keep_order = given.map(|value| switch(name, value)).transpose()?,
            "faces" => self.flags.faces = flag()?,
            "deck" => self.flags.deck = flag()?,
            "size" => self.flags.size = flag()?,
            "targets" if with_targets => self.flags.targets = flag()?,
            "target" if with_targets => {
                self.flags.target = Some(number(value, "the target", self.lang)?.to_string());
            }
            "lang" => {
                let lang = text()?.map_or(Some(Lang::default()), |tag| Lang::from_tag(&tag));
                self.lang = lang.ok_or_else(|| wrong_value(name, "'en' or 'zh'", value))?;
            }
            "threads" => self.threads = given.map(|value| count(name, value)).transpose()?,
            "time_limit" => self.time_limit = given.map(seconds).transpose()?,
            "memory_limit" => self.memory_limit = given.map(|value| bytes(name, value)).transpose()?,
            _ => {
                return Err(PyTypeError::new_err(format!(
                    "unexpected keyword argument '{}'",
                    make24::text::printable(name)
                )));
            }
        }
        Ok(())
    }

    pub fn has_limits(&self) -> bool {
        self.time_limit.is_some() || self.memory_limit.is_some()
    }

    /// Raises, with `advice`, unless `count` results of this many bytes fit in the memory limit.
    pub fn afford(&self, count: u64, bytes_each: u64, advice: &str) -> PyResult<()> {
        if count.saturating_mul(bytes_each) <= self.memory_limit.unwrap_or(DEFAULT_MEMORY_LIMIT) as u64 {
            return Ok(());
        }
        let cause = format!("{count} puzzles would pass the memory limit");
        Err(MemoryLimitError::new_err(format!("{cause}; raise memory_limit, or {advice}")))
    }

    fn untimed(&self, interrupt: &Arc<Interrupt>) -> Budget {
        let budget = Budget::default().with_threads(self.threads.unwrap_or_else(cores));
        self.memory_limit.into_iter().fold(budget.with_watch(interrupt.clone()), Budget::with_memory_limit)
    }

    fn timed(&self, budget: Budget) -> Budget {
        match self.time_limit.unwrap_or(PUZZLE_TIME_LIMIT) {
            Duration::ZERO => budget,
            limit => budget.with_time_limit(limit),
        }
    }

    /// A budget whose time starts now.
    pub fn budget(&self, interrupt: &Arc<Interrupt>) -> Budget {
        self.timed(self.untimed(interrupt))
    }

    fn limited<T>(
        &self,
        run: impl FnOnce(&Interrupt, &Budget) -> PyResult<Result<T, Stopped>>,
    ) -> PyResult<T> {
        let interrupt = Interrupt::new();
        run(&interrupt, &self.budget(&interrupt))?.map_err(|stopped| limit(stopped, self.lang))
    }

    /// Runs a search without the GIL. A limit, or Ctrl-C, is an exception.
    pub fn search<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Budget) -> Result<T, Stopped> + Send,
    ) -> PyResult<T> {
        self.limited(|interrupt, budget| interrupt.run(py, || work(budget)))
    }

    /// As [`Settings::search`], for work made of many searches.
    pub fn survey<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Budget) -> Result<T, Stopped> + Send,
    ) -> PyResult<T> {
        self.limited(|interrupt, budget| interrupt.supervise(py, || work(budget)))
    }

    /// Runs `job` on each of `items`, side by side. Each has the whole time limit; they share the memory.
    pub fn each<I: Sync, T: Send>(
        &self,
        py: Python<'_>,
        items: &[I],
        job: impl Fn(&I, &Budget) -> Result<T, Stopped> + Sync,
    ) -> PyResult<Vec<T>> {
        let interrupt = Interrupt::new();
        let budget = self.untimed(&interrupt);
        let threads = budget.threads();
        let budget = budget.with_threads(threads / items.len().max(1));
        let results = interrupt.map(py, threads, items, |item| job(item, &self.timed(budget.clone())))?;
        results.map_err(|(index, stopped)| at_item(py, index, limit(stopped, self.lang)))
    }

    pub fn puzzle(&self, cards: &Bound<'_, PyAny>, target: &Target<'_>) -> PyResult<Puzzle> {
        let given = target.0.as_ref().map(|target| number(target, "the target", self.lang)).transpose()?;
        let (cards, target) = match cards.cast::<PyString>() {
            Err(_) => (listed_cards(cards, self.game.rules.faces, self.lang)?, given),
            Ok(text) => {
                let hand =
                    read_hand(&text_of(text)?, &self.game).map_err(|error| bad_input(&error, self.lang))?;
                match (hand.target, given) {
                    (Some(typed), Some(given)) if typed != given => {
                        return Err(bad_input(&RowErrorKind::TwoTargets(typed, given), self.lang));
                    }
                    (typed, given) => (hand.cards, typed.or(given)),
                }
            }
        };
        let target = target.unwrap_or_else(|| Settings::classic().game.targets.first().clone());
        Puzzle::new(cards, target, self.game.rules).map_err(|error| bad_input(&error, self.lang))
    }

    /// The puzzles of a batch, whose hands and targets are known to be as many.
    pub fn puzzles(&self, hands: &[Bound<'_, PyAny>], targets: &[Target<'_>]) -> PyResult<Vec<Puzzle>> {
        let read = |(index, (cards, target)): (usize, (&Bound<'_, PyAny>, _))| {
            cards.py().check_signals()?;
            self.puzzle(cards, target).map_err(|error| at_item(cards.py(), index, error))
        };
        hands.iter().zip(targets).enumerate().map(read).collect()
    }
}

pub type PuzzleValues<'py> = (Bound<'py, PyTuple>, Bound<'py, PyAny>);

pub fn from_puzzle<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<PuzzleValues<'py>> {
    Ok((from_numbers(py, puzzle.cards())?, from_number(py, puzzle.target())?))
}

/// The exact cards and target of a puzzle.
#[pyfunction]
pub fn read_puzzle<'py>(
    cards: &Bound<'py, PyAny>,
    target: Target<'py>,
    options: Options<'_, 'py>,
) -> PyResult<PuzzleValues<'py>> {
    from_puzzle(cards.py(), &Settings::of_puzzle(options)?.puzzle(cards, &target)?)
}

/// The rules that `options` come to, each under its keyword.
#[pyfunction]
pub fn read_rules<'py>(options: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
    rule_keywords(options.py(), &Settings::of_game(Some(options))?.game.rules)
}

pub fn rule_keywords<'py>(py: Python<'py>, rules: &Rules) -> PyResult<Bound<'py, PyAny>> {
    let keywords = json!({
        "intermediates": rules.intermediates.name(),
        "use": rules.use_cards.name(),
        "ops": rules.ops.iter().map(Op::ascii).collect::<String>(),
        "keep_order": rules.keep_order,
        "faces": rules.faces.name(),
    });
    from_row(py, &keywords)
}
