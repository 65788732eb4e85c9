//! The keywords of a call, and the puzzles and budgets that they give.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use make24::api::options::definitions::{PRESET, RULES, TARGET};
use make24::api::options::keywords::{OF_A_GAME, OF_A_PUZZLE};
use make24::api::options::{Group, Options, each_of};
use make24::api::{GameOption, Hand, Kind, read_hand, take_targets};
use make24::notation::{FlagError, FlagErrorKind};
use make24::text::{binding as words, in_language, must_be, printable};
use make24::{Budget, Game, Lang, Op, Puzzle, Rules, Stopped};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use serde_json::{Map, json};

use crate::convert::{choice, from_number, from_numbers, from_row, text_of};
use crate::errors::{InputError, MemoryLimitError, at_item, bad_input, limit, shown};
use crate::interrupt::Interrupt;
use crate::values::{Target, listed_cards, typed};

pub type Keywords<'a, 'py> = Option<&'a Bound<'py, PyDict>>;

#[derive(Clone, Default)]
pub struct Settings {
    pub options: Options,
    pub game: Game,
    pub lang: Lang,
}

impl Settings {
    fn classic() -> &'static Settings {
        static CLASSIC: OnceLock<Settings> = OnceLock::new();
        CLASSIC.get_or_init(Settings::default)
    }

    /// The settings of a call about given puzzles, which takes the options of `own` too.
    #[inline]
    pub fn of_puzzle(keywords: Keywords<'_, '_>, own: &[Group]) -> PyResult<Cow<'static, Settings>> {
        match keywords.filter(|keywords| !keywords.is_empty()) {
            None => Ok(Cow::Borrowed(Settings::classic())),
            Some(keywords) => Settings::read(keywords, [OF_A_PUZZLE, own, &[]]).map(Cow::Owned),
        }
    }

    /// The same for a call about a deck or a range of targets, which has no time limit unless given one.
    pub fn of_game(keywords: &Bound<'_, PyDict>, own: &[Group]) -> PyResult<Settings> {
        let mut settings = Settings::read(keywords, [OF_A_PUZZLE, OF_A_GAME, own])?;
        settings.options.limits = settings.options.limits.for_a_job();
        Ok(settings)
    }

    fn read(keywords: &Bound<'_, PyDict>, taken: [&[Group]; 3]) -> PyResult<Settings> {
        let mut options = Options::default();
        // The language comes first, since it words the refusal of any other.
        let first = pyo3::intern!(keywords.py(), "lang").as_any();
        for (name, value) in
            keywords.get_item(first)?.map(|lang| (first.clone(), lang)).into_iter().chain(keywords)
        {
            let (name, lang) = (name.cast::<PyString>()?.to_str()?, options.lang);
            let definition = taken.into_iter().flat_map(each_of).find(|definition| definition.name == name);
            let unknown = || PyTypeError::new_err(words::unexpected_keyword(printable(name), lang));
            let definition = definition.ok_or_else(unknown)?;
            // `None` leaves an option out, but for a target it is a hole in someone's data.
            if !value.is_none() || definition.kind == Kind::Target {
                let text = typed(name, definition.kind, &value, lang)?;
                definition.set(&mut options, text).map_err(|error| refusal(&error, &value, lang))?;
            }
        }
        let game = options.flags.game().map_err(|error| bad_input(&error, options.lang))?;
        Ok(Settings { lang: options.lang, options, game })
    }

    pub fn has_limits(&self) -> bool {
        self.options.limits.time.is_some() || self.options.limits.memory.is_some()
    }

    /// Raises, with `advice`, unless `count` results of this many bytes fit in the memory limit.
    pub fn afford(&self, count: u64, bytes_each: u64, advice: fn(u64, Lang) -> String) -> PyResult<()> {
        let fits = count.saturating_mul(bytes_each) <= self.options.limits.memory() as u64;
        if fits { Ok(()) } else { Err(MemoryLimitError::new_err(advice(count, self.lang))) }
    }

    fn untimed(&self, interrupt: &Arc<Interrupt>) -> Budget {
        let limits = self.options.limits;
        limits.account().with_threads(limits.threads()).with_watch(interrupt.clone())
    }

    /// A budget whose time starts now.
    pub fn budget(&self, interrupt: &Arc<Interrupt>) -> Budget {
        self.options.limits.timed(self.untimed(interrupt))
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
        let results = interrupt
            .map(py, threads, items, |item| job(item, &self.options.limits.timed(budget.clone())))?;
        results.map_err(|(index, stopped)| at_item(py, index, limit(stopped, self.lang), self.lang))
    }

    pub fn puzzle(&self, cards: &Bound<'_, PyAny>, target: &Target<'_>) -> PyResult<Puzzle> {
        let given = target.0.as_ref().map(|target| choice(target, self.lang)).transpose()?;
        let mut hand = match cards.cast::<PyString>() {
            Err(_) => Hand::of(listed_cards(cards, &self.game, self.lang)?),
            Ok(text) => {
                read_hand(&text_of(text)?, &self.game).map_err(|error| bad_input(&error, self.lang))?
            }
        };
        if let Some(given) = given {
            take_targets(&mut hand, given).map_err(|error| bad_input(&error, self.lang))?;
        }
        hand.into_puzzle(&self.game).map_err(|error| bad_input(&error, self.lang))
    }

    /// The puzzles of a batch, whose hands and targets are known to be as many.
    pub fn puzzles(&self, hands: &[Bound<'_, PyAny>], targets: &[Target<'_>]) -> PyResult<Vec<Puzzle>> {
        let read = |(index, (cards, target)): (usize, (&Bound<'_, PyAny>, _))| {
            cards.py().check_signals()?;
            self.puzzle(cards, target).map_err(|error| at_item(cards.py(), index, error, self.lang))
        };
        hands.iter().zip(targets).enumerate().map(read).collect()
    }
}

pub type PuzzleValues<'py> = (Bound<'py, PyTuple>, Bound<'py, PyAny>);

/// The arguments that give `puzzle` again. A choice of targets is its text, which any cell can hold.
pub fn from_puzzle<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<PuzzleValues<'py>> {
    let target = match puzzle.choice() {
        one if one.others().is_empty() => from_number(py, one.first())?,
        choice => PyString::new(py, &choice.to_string()).into_any(),
    };
    Ok((from_numbers(py, puzzle.cards())?, target))
}

/// `error` as an exception. It shows the `value` as Python writes it.
pub fn refusal(error: &FlagError, value: &Bound<'_, PyAny>, lang: Lang) -> PyErr {
    match error.kind {
        FlagErrorKind::Expected(kind) => InputError::new_err(must_be(error.flag, kind, &shown(value), lang)),
        _ => bad_input(error, lang),
    }
}

/// The exact cards and target of a puzzle.
#[pyfunction]
pub fn read_puzzle<'py>(
    cards: &Bound<'py, PyAny>,
    target: Target<'py>,
    options: Keywords<'_, 'py>,
) -> PyResult<PuzzleValues<'py>> {
    from_puzzle(cards.py(), &Settings::of_puzzle(options, &[])?.puzzle(cards, &target)?)
}

/// The rules that `options` come to, each under its keyword.
#[pyfunction]
pub fn read_rules<'py>(options: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
    rule_keywords(options.py(), Settings::of_game(options, &[])?.game.rules)
}

pub fn rule_keywords(py: Python<'_>, rules: Rules) -> PyResult<Bound<'_, PyAny>> {
    let (mut game, mut keywords) = (Settings::classic().game.clone(), Map::new());
    game.rules = rules;
    for option in GameOption::RULES {
        let text = (option.write)(&game).unwrap_or_default();
        let value = match option.kind {
            Kind::Switch | Kind::Whole(..) => text.parse().unwrap_or_default(),
            // Datasets have always had these as signs.
            Kind::Operators if rules.ops.are_basic() => {
                json!(rules.ops.iter().map(Op::ascii).collect::<String>())
            }
            _ => json!(text),
        };
        keywords.insert(option.name.into(), value);
    }
    from_row(py, &keywords)
}

/// The flag and the help of each option that an audit takes for its rules, and the type of its value.
#[pyfunction]
pub fn rule_flags() -> Vec<(String, &'static str, &'static str)> {
    let type_of = |kind| match kind {
        Kind::Switch => "bool",
        Kind::Whole(..) => "int",
        _ => "str",
    };
    let help = |help| in_language(help, Lang::default());
    each_of(&[TARGET, PRESET, RULES]).map(|it| (it.flag(), help(it.help), type_of(it.kind))).collect()
}
