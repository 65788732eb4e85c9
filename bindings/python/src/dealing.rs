//! `deal`, a batch at a time and by columns, which is how both lists and Arrow tables are made fastest.

use std::sync::{Arc, Mutex};

use make24::api::options::definitions::SPLIT;
use make24::api::options::keywords::OF_A_DRAW;
use make24::api::{Choice, Kind, Typed, target_made};
use make24::deal::{self, Deal, DealOptions, Dealt, Key};
use make24::text::{binding as words, choice_in_prompt, prompt, worked};
use make24::{Describe, Expr, Lang, Targets};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::convert::{from_number, from_numbers};
use crate::errors::{DealError, bad_input, limit};
use crate::interrupt::Interrupt;
use crate::settings::{Settings, refusal};
use crate::values::{Target, typed};

/// Every target that wins, if more than one does.
fn choices<'py>(py: Python<'py>, targets: &Targets) -> PyResult<Option<Bound<'py, PyTuple>>> {
    let choices: Vec<_> = targets.choices().cloned().collect();
    (choices.len() > 1).then(|| from_numbers(py, &choices)).transpose()
}

/// The puzzles by columns, with a worked solution for each if `traces` gives its language.
fn columns<'py>(py: Python<'py>, all: &[Dealt], traces: Option<Lang>) -> PyResult<Bound<'py, PyDict>> {
    fn column<T>(all: &[Dealt], cell: impl Fn(&Dealt) -> PyResult<T>) -> PyResult<Vec<T>> {
        all.iter().map(cell).collect()
    }
    let table = PyDict::new(py);
    table.set_item("index", column(all, |dealt| Ok(dealt.index))?)?;
    table.set_item("cards", column(all, |dealt| from_numbers(py, dealt.puzzle.cards()))?)?;
    let target = |dealt: &Dealt| target_made(&dealt.puzzle, dealt.solution.as_ref().map(Expr::value)).0;
    table.set_item("target", column(all, |dealt| from_number(py, &target(dealt)))?)?;
    let choices = all.first().map(|dealt| choices(py, &dealt.puzzle.choice())).transpose()?.flatten();
    table.set_item("target_choices", vec![choices; all.len()])?;
    table.set_item("solution", column(all, |dealt| Ok(dealt.solution.as_ref().map(ToString::to_string)))?)?;
    table.set_item("score", column(all, |dealt| Ok(dealt.rating.as_ref().map(|rating| rating.score)))?)?;
    let level = |dealt: &Dealt| Ok(dealt.rating.as_ref().map(|rating| u32::from(rating.level.number())));
    table.set_item("level", column(all, level)?)?;
    if let Some(lang) = traces {
        table.set_item("trace", column(all, |dealt| Ok(worked(dealt, lang)))?)?;
    }
    Ok(table)
}

fn failure(error: &deal::DealError, lang: Lang) -> PyErr {
    match *error {
        deal::DealError::Stopped(stopped) => limit(stopped, lang),
        _ => DealError::new_err(error.describe(lang)),
    }
}

/// What the keywords ask for. `exclude` has pairs of cards and a target, which may be left out.
fn deal_options(keywords: &Bound<'_, PyDict>) -> PyResult<(DealOptions, Settings)> {
    let (py, keywords) = (keywords.py(), keywords.copy()?);
    let excluded = keywords.call_method1("pop", ("exclude", py.None()))?;
    let settings = Settings::of_game(&keywords, &[OF_A_DRAW, &[SPLIT]].concat())?;
    let mut deal = settings.options.dealing().map_err(|error| bad_input(&error, settings.lang))?;
    if !excluded.is_none() {
        for pair in excluded.try_iter()? {
            let (cards, target): (Bound<'_, PyAny>, Target<'_>) = pair?.extract()?;
            let key = Key::of(&settings.puzzle(&cards, &target)?);
            deal.exclude.insert(if target.0.is_some() { key } else { key.without_target() });
            py.check_signals()?;
        }
    }
    Ok((deal, settings))
}

/// One game under one set of options.
#[pyclass(frozen, module = "make24._native")]
pub struct Dealer {
    dealer: deal::Dealer,
    settings: Settings,
    traces: Option<Lang>,
    /// Whether the puzzles come with ratings.
    #[pyo3(get)]
    is_rated: bool,
    /// The split's own name, whichever was given.
    #[pyo3(get)]
    split: Option<&'static str>,
    /// The task in words, with `{nums}` and `{target}` to fill in.
    #[pyo3(get)]
    prompt: String,
}

#[pymethods]
impl Dealer {
    #[new]
    fn new(options: &Bound<'_, PyDict>, with_traces: bool) -> PyResult<Dealer> {
        let (asked, settings) = deal_options(options)?;
        let (is_rated, split) = (asked.is_rated(), asked.split.map(Choice::name));
        let prompt = prompt(&settings.game.rules, asked.unsolvable > 0.0, settings.lang);
        let traces = with_traces.then_some(settings.lang);
        let dealer = options.py().detach(|| deal::Dealer::new(&settings.game, asked));
        let dealer = dealer.map_err(|error| bad_input(&error, settings.lang))?;
        Ok(Dealer { dealer, settings, traces, is_rated, split, prompt })
    }

    #[getter]
    fn index_count(&self) -> u64 {
        self.dealer.index_count()
    }

    #[getter]
    fn is_mixed(&self) -> bool {
        self.dealer.is_mixed()
    }

    /// What stands for `{target}` in a prompt, if there is a choice of targets.
    #[getter]
    fn choice(&self) -> Option<String> {
        choice_in_prompt(&self.settings.game.targets, self.settings.lang)
    }

    #[getter]
    fn target_count(&self) -> u64 {
        self.settings.game.targets.count()
    }

    /// Raises unless `count` puzzles of this many bytes fit in the memory limit.
    fn afford(&self, count: u64, bytes_each: u64) -> PyResult<()> {
        self.settings.afford(count, bytes_each, words::too_many_to_deal)
    }

    fn stream(&self, count: &Bound<'_, PyAny>) -> PyResult<Stream> {
        let (interrupt, lang) = (Interrupt::new(), self.settings.lang);
        let whole = Typed::new("n", Kind::WHOLE, &typed("n", Kind::WHOLE, count, lang)?).whole();
        let deal = self
            .dealer
            .deal(whole.map_err(|error| refusal(&error, count, lang))?, &self.settings.budget(&interrupt));
        Ok(Stream { deal: Mutex::new(deal), interrupt, lang, traces: self.traces })
    }

    fn window<'py>(&self, py: Python<'py>, start: u64, stop: u64) -> PyResult<Bound<'py, PyDict>> {
        columns(py, &self.settings.survey(py, |budget| self.dealer.window(start..stop, budget))?, self.traces)
    }

    /// It has no rows if it would have a gap.
    fn gapless_window<'py>(&self, py: Python<'py>, start: u64, stop: u64) -> PyResult<Bound<'py, PyDict>> {
        let found = self.settings.survey(py, |budget| self.dealer.gapless_window(start..stop, budget))?;
        columns(py, &found.unwrap_or_default(), self.traces)
    }
}

/// A deal in progress.
#[pyclass(frozen, module = "make24._native")]
pub struct Stream {
    deal: Mutex<Deal>,
    interrupt: Arc<Interrupt>,
    lang: Lang,
    traces: Option<Lang>,
}

#[pymethods]
impl Stream {
    /// The next puzzles, up to `most` of them.
    fn take<'py>(&self, py: Python<'py>, most: usize) -> PyResult<Bound<'py, PyDict>> {
        let mut guard =
            self.deal.try_lock().map_err(|_| PyRuntimeError::new_err(words::deal_in_use(self.lang)))?;
        let deal = &mut *guard;
        let dealt: Result<Vec<Dealt>, _> = self.interrupt.supervise(py, || deal.take(most).collect())?;
        columns(py, &dealt.map_err(|error| failure(&error, self.lang))?, self.traces)
    }
}
