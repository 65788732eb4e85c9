//! `deal` and datasets, a batch at a time and by columns, which is how both lists and Arrow tables are made fastest.

use std::sync::{Arc, Mutex};

use make24::api::options::Group;
use make24::api::options::definitions::SPLIT;
use make24::api::options::keywords::OF_A_DRAW;
use make24::api::options::training::{EPISODE, LAYOUT, ROW, SELECTION, read_mix_entry};
use make24::api::{Choice, Kind, Typed, target_made};
use make24::deal::{self, Dealt, Key};
use make24::text::training::{RowText, in_stage, tool_instructions};
use make24::text::{binding as words, choice_in_prompt, prompt};
use make24::training::{Course, Curriculum, Example, Levels, RowOptions, Shortage, Source};
use make24::{Budget, Describe, Expr, Lang, Targets};
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyTuple};

use crate::convert::{from_number, from_numbers};
use crate::errors::{DealError, InputError, bad_input, limit, reworded, shown};
use crate::interrupt::Interrupt;
use crate::settings::{PuzzleValues, Settings, from_puzzle, refusal};
use crate::values::{Target, typed};

/// A batch has no more moves of searches than this, or else one row.
const NODES_IN_A_BATCH: usize = 1 << 17;

/// Every target that wins, if more than one does.
fn choices<'py>(py: Python<'py>, targets: &Targets) -> PyResult<Option<Bound<'py, PyTuple>>> {
    let choices: Vec<_> = targets.choices().cloned().collect();
    (choices.len() > 1).then(|| from_numbers(py, &choices)).transpose()
}

/// What turns dealt puzzles into columns.
#[derive(Clone, Copy)]
struct Rows {
    options: RowOptions,
    seed: u64,
    lang: Lang,
}

impl Rows {
    fn examples(
        &self,
        py: Python<'_>,
        all: Vec<Dealt>,
        interrupt: &Interrupt,
        budget: &Budget,
    ) -> PyResult<Vec<(Example, RowText)>> {
        let Rows { options, seed, lang } = *self;
        let row = |dealt: Dealt, budget: &Budget| {
            let example = options.example(dealt, seed, budget)?;
            let text = RowText::of(&example, &options, lang);
            Ok((Example { search: None, ..example }, text))
        };
        if options.nodes().is_none() && !options.solution_count {
            let rows: Result<_, _> = all.into_iter().map(|dealt| row(dealt, budget)).collect();
            return rows.map_err(|stopped| limit(stopped, lang));
        }
        let each = budget.clone().with_threads(1);
        let rows = interrupt.map(py, budget.threads(), &all, |dealt| row(dealt.clone(), &each))?;
        rows.map_err(|(_, stopped)| limit(stopped, lang))
    }

    /// Puzzles of the stage at this place, by columns.
    fn columns<'py>(
        &self,
        py: Python<'py>,
        (stage, all): (usize, Vec<Dealt>),
        interrupt: &Interrupt,
        budget: &Budget,
    ) -> PyResult<Bound<'py, PyDict>> {
        fn column<'a, T>(
            all: &'a [(Example, RowText)],
            cell: impl Fn(&'a Dealt) -> PyResult<T>,
        ) -> PyResult<Vec<T>> {
            all.iter().map(|(example, _)| cell(&example.dealt)).collect()
        }
        let (all, table) = (&self.examples(py, all, interrupt, budget)?, PyDict::new(py));
        table.set_item("index", column(all, |dealt| Ok(dealt.index))?)?;
        table.set_item("cards", column(all, |dealt| from_numbers(py, dealt.puzzle.cards()))?)?;
        let target = |dealt: &Dealt| target_made(&dealt.puzzle, dealt.solution.as_ref().map(Expr::value)).0;
        table.set_item("target", column(all, |dealt| from_number(py, &target(dealt)))?)?;
        let choices =
            all.first().map(|(row, _)| choices(py, &row.dealt.puzzle.choice())).transpose()?.flatten();
        table.set_item("target_choices", vec![choices; all.len()])?;
        table.set_item(
            "solution",
            column(all, |dealt| Ok(dealt.solution.as_ref().map(ToString::to_string)))?,
        )?;
        table
            .set_item("score", column(all, |dealt| Ok(dealt.rating.as_ref().map(|rating| rating.score)))?)?;
        let level = |dealt: &Dealt| Ok(dealt.rating.as_ref().map(|rating| u32::from(rating.level.number())));
        table.set_item("level", column(all, level)?)?;
        table.set_item("stage", vec![stage + 1; all.len()])?;
        table.set_item("solution_count", Vec::from_iter(all.iter().map(|(row, _)| row.solution_count)))?;
        table.set_item("trace", Vec::from_iter(all.iter().map(|(_, text)| text.trace.as_deref())))?;
        table
            .set_item("completion", Vec::from_iter(all.iter().map(|(_, text)| text.completion.as_deref())))?;
        table.set_item("solved", Vec::from_iter(all.iter().map(|(_, text)| text.solved)))?;
        Ok(table)
    }
}

fn failure(shortage: &Shortage, lang: Lang) -> PyErr {
    match shortage.error {
        deal::DealError::Stopped(stopped) => limit(stopped, lang),
        _ => DealError::new_err(shortage.describe(lang)),
    }
}

fn read_mix(mix: &Bound<'_, PyAny>, lang: Lang) -> PyResult<Vec<(Levels, f64)>> {
    let message = || words::bad_mix(shown(mix), lang);
    let mut entries = Vec::new();
    for entry in mix.cast::<PyMapping>().map_err(|_| PyTypeError::new_err(message()))?.items()? {
        let levels = typed("mix", Kind::Levels, &entry.get_item(0)?, lang);
        let share = typed("mix", Kind::Share, &entry.get_item(1)?, lang);
        let entry = levels.ok().zip(share.ok()).and_then(|(levels, share)| read_mix_entry(&levels, &share));
        entries.push(entry.ok_or_else(|| InputError::new_err(message()))?);
    }
    Ok(entries)
}

/// What the keywords ask for, which may be those of `own` too. `exclude` has pairs of cards and a target, which
/// may be left out.
fn read_source(keywords: &Bound<'_, PyDict>, own: &[Group]) -> PyResult<(Source, Settings)> {
    let (py, keywords) = (keywords.py(), keywords.copy()?);
    let excluded = keywords.call_method1("pop", ("exclude", py.None()))?;
    let mix = if own.is_empty() { None } else { Some(keywords.call_method1("pop", ("mix", py.None()))?) };
    let settings = Settings::of_game(&keywords, &[OF_A_DRAW, &[SPLIT], own].concat())?;
    let (game, lang) = (&settings.game, settings.lang);
    let mix = mix.filter(|mix| !mix.is_none()).map(|mix| read_mix(&mix, lang)).transpose()?;
    let mut deal = settings.options.dealing().map_err(|error| bad_input(&error, lang))?;
    if !excluded.is_none() {
        for pair in excluded.try_iter()? {
            let (cards, target): (Bound<'_, PyAny>, Target<'_>) = pair?.extract()?;
            let key = Key::of(&settings.puzzle(&cards, &target)?);
            deal.exclude.insert(if target.0.is_some() { key } else { key.without_target() });
            py.check_signals()?;
        }
    }
    let source =
        settings.options.row.check(&game.rules).and_then(|()| py.detach(|| Source::new(game, deal, mix)));
    Ok((source.map_err(|error| bad_input(&error, lang))?, settings))
}

/// What a dataset's layout needs to know of a stage.
#[pyclass(frozen, get_all, module = "make24._native")]
pub struct Stage {
    /// Whether the puzzles come with ratings.
    is_rated: bool,
    /// The task in words, with `{nums}` and `{target}` to fill in.
    prompt: String,
    /// What stands for `{target}` there, if there is a choice of targets.
    choice: Option<String>,
    target_count: u64,
}

/// One game under one set of options, or several such stages.
#[pyclass(frozen, module = "make24._native")]
pub struct Dealer {
    curriculum: Curriculum,
    /// Those of the first stage.
    settings: Settings,
    rows: Rows,
    #[pyo3(get)]
    stages: Vec<Py<Stage>>,
}

impl Dealer {
    fn first_source(&self) -> &Source {
        self.curriculum.sources().next().expect("a curriculum has a stage")
    }

    fn whole_deal(&self) -> PyResult<&deal::Dealer> {
        self.curriculum.dealer().ok_or_else(|| PyRuntimeError::new_err(words::no_windows(self.settings.lang)))
    }

    fn whole(&self, name: &'static str, value: &Bound<'_, PyAny>) -> PyResult<u64> {
        let lang = self.settings.lang;
        let whole = Typed::new(name, Kind::WHOLE, &typed(name, Kind::WHOLE, value, lang)?).whole();
        whole.map_err(|error| refusal(&error, value, lang))
    }

    fn columns<'py>(&self, py: Python<'py>, all: Vec<Dealt>) -> PyResult<Bound<'py, PyDict>> {
        let interrupt = Interrupt::new();
        self.rows.columns(py, (0, all), &interrupt, &self.settings.budget(&interrupt))
    }
}

#[pymethods]
impl Dealer {
    /// `stages` has the keywords of each. `purpose` is `deal`, `dataset` or `environment`.
    #[new]
    fn new(py: Python<'_>, stages: Vec<Bound<'_, PyDict>>, purpose: &str) -> PyResult<Dealer> {
        let own: &[Group] = match purpose {
            "dataset" => &[SELECTION, ROW, LAYOUT],
            "environment" => &[SELECTION, EPISODE],
            _ => &[],
        };
        let (mut sources, mut facts, mut first) = (Vec::new(), Vec::new(), None::<Settings>);
        for (at, keywords) in stages.iter().enumerate() {
            let lang = first.as_ref().map(|first| first.lang).unwrap_or_default();
            let (source, settings) = read_source(keywords, own).map_err(|error| match stages.len() {
                1 => error,
                _ => reworded(py, error, |cause| in_stage(at + 1, cause, lang)),
            })?;
            let (game, asked) = (&settings.game, source.options());
            let prompt = prompt(&game.rules, asked.unsolvable > 0.0, settings.lang);
            let choice = choice_in_prompt(&game.targets, settings.lang);
            let stage =
                Stage { is_rated: asked.is_rated(), prompt, choice, target_count: game.targets.count() };
            facts.push(Py::new(py, stage)?);
            sources.push((source, settings.options.share));
            first.get_or_insert(settings);
        }
        let settings = first.unwrap_or_default();
        let (options, lang) = (&settings.options, settings.lang);
        let seed = sources.first().map_or(0, |(source, _)| source.options().seed);
        let curriculum = Curriculum::new(sources).map_err(|error| bad_input(&error, lang))?;
        let rows = Rows { options: options.row, seed, lang };
        Ok(Dealer { curriculum, settings, rows, stages: facts })
    }

    /// The split's own name, whichever was given.
    #[getter]
    fn split(&self) -> Option<&'static str> {
        self.first_source().options().split.map(Choice::name)
    }

    #[getter]
    fn is_search(&self) -> bool {
        self.rows.options.nodes().is_some()
    }

    #[getter]
    fn tool_instructions(&self) -> String {
        tool_instructions(self.settings.lang)
    }

    /// Whether its rows can be dealt apart. What follows needs that.
    #[getter]
    fn has_windows(&self) -> bool {
        self.curriculum.dealer().is_some()
    }

    #[getter]
    fn index_count(&self) -> PyResult<u64> {
        Ok(self.whole_deal()?.index_count())
    }

    #[getter]
    fn is_mixed(&self) -> PyResult<bool> {
        Ok(self.whole_deal()?.is_mixed())
    }

    fn window<'py>(&self, py: Python<'py>, start: u64, stop: u64) -> PyResult<Bound<'py, PyDict>> {
        let dealer = self.whole_deal()?;
        self.columns(py, self.settings.survey(py, |budget| dealer.window(start..stop, budget))?)
    }

    /// It has no rows if it would have a gap.
    fn gapless_window<'py>(&self, py: Python<'py>, start: u64, stop: u64) -> PyResult<Bound<'py, PyDict>> {
        let dealer = self.whole_deal()?;
        let found = self.settings.survey(py, |budget| dealer.gapless_window(start..stop, budget))?;
        self.columns(py, found.unwrap_or_default())
    }

    /// Raises unless `count` puzzles of this many bytes fit in the memory limit.
    fn afford(&self, count: u64, bytes_each: u64) -> PyResult<()> {
        self.settings.afford(count, bytes_each, words::too_many_to_deal)
    }

    fn read_seed(&self, value: &Bound<'_, PyAny>) -> PyResult<u64> {
        self.whole("seed", value)
    }

    fn stream(&self, count: &Bound<'_, PyAny>) -> PyResult<Stream> {
        let interrupt = Interrupt::new();
        let budget = self.settings.budget(&interrupt);
        let course = Mutex::new(self.curriculum.deal(self.whole("n", count)?, &budget));
        Ok(Stream { course, interrupt, budget, rows: self.rows })
    }

    /// The puzzle that `seed` draws.
    fn draw<'py>(&self, py: Python<'py>, seed: u64) -> PyResult<PuzzleValues<'py>> {
        let (interrupt, lang) = (Interrupt::new(), self.settings.lang);
        let budget = self.settings.budget(&interrupt).with_threads(1);
        let drawn = interrupt.run(py, || self.first_source().draw(seed, &budget))?;
        let example = self.rows.options.example(drawn.map_err(|error| failure(&error, lang))?, seed, &budget);
        from_puzzle(py, &example.map_err(|stopped| limit(stopped, lang))?.dealt.puzzle)
    }

    #[getter]
    fn may_be_unsolvable(&self) -> bool {
        self.first_source().options().unsolvable > 0.0
    }
}

/// A deal in progress.
#[pyclass(frozen, module = "make24._native")]
pub struct Stream {
    course: Mutex<Course>,
    interrupt: Arc<Interrupt>,
    budget: Budget,
    rows: Rows,
}

#[pymethods]
impl Stream {
    /// The next puzzles, up to `most` of them, and all of one stage.
    fn take<'py>(&self, py: Python<'py>, most: usize) -> PyResult<Bound<'py, PyDict>> {
        let lang = self.rows.lang;
        let mut guard =
            self.course.try_lock().map_err(|_| PyRuntimeError::new_err(words::deal_in_use(lang)))?;
        let most = self.rows.options.nodes().map_or(most, |nodes| most.min(NODES_IN_A_BATCH.div_ceil(nodes)));
        let course = &mut *guard;
        let taken = self.interrupt.supervise(py, || course.take(most))?;
        self.rows.columns(
            py,
            taken.map_err(|shortage| failure(&shortage, lang))?,
            &self.interrupt,
            &self.budget,
        )
    }
}
