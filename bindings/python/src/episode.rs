//! One puzzle of an environment. `step` builds its whole result here, since it is called as often as `check`.

use make24::api::options::training::EPISODE;
use make24::judge::Verdict;
use make24::text::training::{observation, opening};
use make24::training::{self, Action};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::checking::impatient_budget;
use crate::convert::{answer_string, from_number, text_of};
use crate::settings::{Settings, from_puzzle};
use crate::values::Target;

/// The observation, the reward, whether it is terminated, whether it is truncated, and the facts.
type Turn<'py> = (String, f64, bool, bool, Bound<'py, PyDict>);

#[pyclass(module = "make24._native")]
pub struct Episode {
    episode: training::Episode,
    settings: Settings,
    /// The facts that never change: `cards` and `target`.
    puzzle: Py<PyDict>,
    /// The text of each turn, and whether it was given as a whole answer.
    turns: Vec<(Py<PyString>, bool)>,
}

impl Episode {
    fn read(&self, py: Python<'_>, text: &str, is_answer: bool) -> PyResult<Action> {
        let episode = &self.episode;
        let read = |budget: &_| {
            if is_answer { episode.read_answer(text, budget) } else { episode.read(text, budget) }
        };
        match impatient_budget(text, &self.settings).map(read) {
            Some(Action::Answer(judgement)) if judgement.verdict() == Verdict::Unknown => {}
            Some(action) => return Ok(action),
            None => {}
        }
        self.settings.search(py, |budget| Ok(read(budget)))
    }
}

#[pymethods]
impl Episode {
    #[new]
    fn new(cards: &Bound<'_, PyAny>, target: Target<'_>, options: &Bound<'_, PyDict>) -> PyResult<Episode> {
        let settings = Settings::of_puzzle(Some(options), &[EPISODE])?.into_owned();
        let (puzzle, facts) = (settings.puzzle(cards, &target)?, PyDict::new(cards.py()));
        let (cards, target) = from_puzzle(cards.py(), &puzzle)?;
        facts.set_item("cards", cards)?;
        facts.set_item("target", target)?;
        let episode = training::Episode::new(puzzle, settings.options.episode);
        Ok(Episode { episode, settings, puzzle: facts.unbind(), turns: Vec::new() })
    }

    fn opening(&self, may_be_unsolvable: bool, has_tools: bool) -> String {
        opening(&self.episode, may_be_unsolvable, has_tools, self.settings.lang)
    }

    #[pyo3(signature = (verdict = None))]
    fn info<'py>(&self, py: Python<'py>, verdict: Option<&str>) -> PyResult<Bound<'py, PyDict>> {
        let info = self.puzzle.bind(py).copy()?;
        let left = self.episode.left().into_iter().map(|number| from_number(py, number));
        info.set_item(intern!(py, "left"), PyTuple::new(py, left.collect::<PyResult<Vec<_>>>()?)?)?;
        info.set_item(intern!(py, "turn"), self.episode.turns())?;
        info.set_item(intern!(py, "verdict"), verdict)?;
        Ok(info)
    }

    /// Takes a turn. What is no text and no chat counts as an empty text.
    fn step<'py>(&mut self, action: &Bound<'py, PyAny>, is_answer: bool) -> PyResult<Turn<'py>> {
        let py = action.py();
        let string = answer_string(action).unwrap_or_else(|_| PyString::new(py, ""));
        let action = self.read(py, &text_of(&string)?, is_answer)?;
        let (was_won, outcome) = (self.episode.is_won(), self.episode.apply(action));
        let episode = &self.episode;
        if self.turns.len() < episode.turns() {
            self.turns.push((string.unbind(), is_answer));
        }
        Ok((
            observation(episode, &outcome, self.settings.lang),
            f64::from(u8::from(episode.is_won() && !was_won)),
            episode.is_terminated(),
            episode.is_truncated(),
            self.info(py, Some(episode.verdict(&outcome)))?,
        ))
    }

    #[getter]
    fn is_won(&self) -> bool {
        self.episode.is_won()
    }

    /// The text that decided the episode as an answer to the whole puzzle, once it is terminated.
    #[getter]
    fn answer<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyString>> {
        let (last, _) = self.turns.last().filter(|_| self.episode.is_terminated())?;
        Some(match self.episode.position().solution().filter(|_| self.episode.is_won()) {
            Some(solution) => PyString::new(py, &solution.to_string()),
            None => last.bind(py).clone(),
        })
    }

    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> Vec<(Bound<'py, PyString>, bool)> {
        self.turns.iter().map(|(text, is_answer)| (text.bind(py).clone(), *is_answer)).collect()
    }
}

#[pyfunction]
pub fn move_text(
    first: &Bound<'_, PyString>,
    op: &Bound<'_, PyString>,
    second: &Bound<'_, PyString>,
) -> PyResult<String> {
    Ok(training::move_text(&text_of(first)?, &text_of(op)?, &text_of(second)?))
}
