//! `deal`, a batch at a time and by columns, which is how both lists and Arrow tables are made fastest.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use make24::deal::{self, Deal, DealOptions, Dealt, Key, Shard, Split};
use make24::difficulty::Level;
use make24::{Describe, Lang, Number, Op};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{from_number, from_numbers};
use crate::errors::{DealError, bad_input, limit, wrong_type, wrong_value};
use crate::interrupt::Interrupt;
use crate::settings::{Settings, Target, flag_text, string, whole};

fn levels(value: &Bound<'_, PyAny>) -> PyResult<RangeInclusive<Level>> {
    let text = flag_text("level", value)?;
    let (low, high) = text.split_once("..").unwrap_or((&text, &text));
    let level = |text: &str| Level::new(text.trim().parse().ok()?);
    let levels =
        level(low).zip(level(high)).map(|(low, high)| low..=high).filter(|levels| !levels.is_empty());
    levels.ok_or_else(|| wrong_value("level", "from 1 to 5, or a range such as '2..4'", value))
}

fn split(value: &Bound<'_, PyAny>) -> PyResult<Split> {
    match string("split", value)?.as_str() {
        "train" => Ok(Split::Train),
        "validation" => Ok(Split::Validation),
        "test" => Ok(Split::Test),
        _ => Err(wrong_value("split", "'train', 'validation' or 'test'", value)),
    }
}

fn shard(value: &Bound<'_, PyAny>, lang: Lang) -> PyResult<Shard> {
    let typed = || {
        let text = string("shard", value).ok()?;
        let (index, count) = text.split_once('/')?;
        Some([index.trim().parse().ok()?, count.trim().parse().ok()?])
    };
    let [index, count] = typed()
        .or_else(|| value.extract().ok())
        .ok_or_else(|| wrong_value("shard", "(index, count) or 'index/count'", value))?;
    Shard::new(index, count).map_err(|error| bad_input(&error, lang))
}

/// Takes the keywords of a deal out of `options`, and leaves those of the game.
fn read(options: &Bound<'_, PyDict>) -> PyResult<(DealOptions, Settings)> {
    let take = |name: &str| {
        let value = options.call_method1("pop", (name, options.py().None()))?;
        PyResult::Ok(Some(value).filter(|value| !value.is_none()))
    };
    let mut deal = DealOptions::default();
    deal.seed = take("seed")?.map_or(Ok(0), |seed| whole("seed", 0, &seed))?;
    deal.levels = take("level")?.as_ref().map(levels).transpose()?;
    deal.rate = take("rate")?.map_or(Ok(false), |rate| rate.is_truthy())?;
    deal.split = take("split")?.as_ref().map(split).transpose()?;
    if let Some(share) = take("unsolvable")? {
        deal.unsolvable =
            share.extract().map_err(|_| wrong_type("unsolvable", "a share from 0 to 1", &share))?;
    }
    let (part, excluded) = (take("shard")?, take("exclude")?);
    let settings = Settings::of_game(Some(options))?;
    deal.shard = part.map(|part| shard(&part, settings.lang)).transpose()?;
    for pair in excluded.map(|pairs| pairs.try_iter()).transpose()?.into_iter().flatten() {
        let (cards, target): (Bound<'_, PyAny>, Target<'_>) = pair?.extract()?;
        deal.exclude.insert(Key::of(&settings.puzzle(&cards, &target)?));
    }
    Ok((deal, settings))
}

/// The solution as steps with the numbers left after each, and then as the answer.
fn worked(dealt: &Dealt) -> String {
    let Some(solution) = &dealt.solution else { return "Answer: no solution".to_owned() };
    let (mut left, mut text) = (dealt.puzzle.cards().to_vec(), String::new());
    for step in solution.steps() {
        for used in [&step.left, &step.right] {
            left.iter().position(|number| number == used).map(|at| left.swap_remove(at));
        }
        left.push(step.result.clone());
        left.sort_unstable();
        let listed: Vec<String> = left.iter().map(Number::to_string).collect();
        text += &format!("{} (left: {})\n", step.pretty(), listed.join(" "));
    }
    text += &format!("Answer: {} = {}", solution.pretty(), solution.value());
    // The spacing of the pretty form, with the signs that models are prompted with.
    Op::BASIC.iter().fold(text, |text, op| text.replace(op.symbol(), op.ascii()))
}

fn columns<'py>(py: Python<'py>, all: &[Dealt], with_traces: bool) -> PyResult<Bound<'py, PyDict>> {
    fn column<T>(all: &[Dealt], cell: impl Fn(&Dealt) -> PyResult<T>) -> PyResult<Vec<T>> {
        all.iter().map(cell).collect()
    }
    let table = PyDict::new(py);
    table.set_item("index", column(all, |dealt| Ok(dealt.index))?)?;
    table.set_item("cards", column(all, |dealt| from_numbers(py, dealt.puzzle.cards()))?)?;
    table.set_item("target", column(all, |dealt| from_number(py, dealt.puzzle.target()))?)?;
    table.set_item("solution", column(all, |dealt| Ok(dealt.solution.as_ref().map(ToString::to_string)))?)?;
    table.set_item("score", column(all, |dealt| Ok(dealt.rating.as_ref().map(|rating| rating.score)))?)?;
    let level = |dealt: &Dealt| Ok(dealt.rating.as_ref().map(|rating| u32::from(rating.level.number())));
    table.set_item("level", column(all, level)?)?;
    if with_traces {
        table.set_item("trace", column(all, |dealt| Ok(worked(dealt)))?)?;
    }
    Ok(table)
}

fn failure(error: &deal::DealError, lang: Lang) -> PyErr {
    match *error {
        deal::DealError::Stopped(stopped) => limit(stopped, lang),
        _ => DealError::new_err(error.describe(lang)),
    }
}

/// One game under one set of options.
#[pyclass(frozen, module = "make24._native")]
pub struct Dealer {
    dealer: deal::Dealer,
    settings: Settings,
    with_traces: bool,
    /// Whether the puzzles come with ratings.
    #[pyo3(get)]
    is_rated: bool,
}

#[pymethods]
impl Dealer {
    #[new]
    fn new(options: &Bound<'_, PyDict>, with_traces: bool) -> PyResult<Dealer> {
        let (asked, settings) = read(&options.copy()?)?;
        let is_rated = asked.is_rated();
        let dealer = options.py().detach(|| deal::Dealer::new(&settings.game, asked));
        let dealer = dealer.map_err(|error| bad_input(&error, settings.lang))?;
        Ok(Dealer { dealer, settings, with_traces, is_rated })
    }

    #[getter]
    fn index_count(&self) -> u64 {
        self.dealer.index_count()
    }

    fn stream(&self, count: &Bound<'_, PyAny>) -> PyResult<Stream> {
        let interrupt = Interrupt::new();
        let deal = self.dealer.deal(whole("the count", 0, count)?, &self.settings.budget(&interrupt));
        Ok(Stream {
            deal: Mutex::new(deal),
            interrupt,
            lang: self.settings.lang,
            with_traces: self.with_traces,
        })
    }

    fn window<'py>(&self, py: Python<'py>, start: u64, stop: u64) -> PyResult<Bound<'py, PyDict>> {
        columns(
            py,
            &self.settings.survey(py, |budget| self.dealer.window(start..stop, budget))?,
            self.with_traces,
        )
    }
}

/// A deal in progress.
#[pyclass(frozen, module = "make24._native")]
pub struct Stream {
    deal: Mutex<Deal>,
    interrupt: Arc<Interrupt>,
    lang: Lang,
    with_traces: bool,
}

#[pymethods]
impl Stream {
    /// The next puzzles, up to `most` of them.
    fn take<'py>(&self, py: Python<'py>, most: usize) -> PyResult<Bound<'py, PyDict>> {
        let mut guard = self.deal.try_lock().map_err(|_| PyRuntimeError::new_err("this deal is in use"))?;
        let deal = &mut *guard;
        let dealt: Result<Vec<Dealt>, _> = self.interrupt.supervise(py, || deal.take(most).collect())?;
        columns(py, &dealt.map_err(|error| failure(&error, self.lang))?, self.with_traces)
    }
}
