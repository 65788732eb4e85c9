//! What an audit asks of the library beside verdicts.

use make24::text::training::{self as words, Measured};
use make24::training::{self, Vote};
use pyo3::prelude::*;

use crate::settings::{Keywords, Settings};
use crate::values::Target;

#[pyfunction]
pub fn same_ideas(
    cards: &Bound<'_, PyAny>,
    target: Target<'_>,
    answers: Vec<(String, bool)>,
    options: Keywords<'_, '_>,
) -> PyResult<Vec<usize>> {
    let settings = Settings::of_puzzle(options, &[])?;
    let puzzle = settings.puzzle(cards, &target)?;
    settings.search(cards.py(), |budget| training::same_ideas(&puzzle, &answers, budget))
}

#[pyfunction]
pub fn majority_at(k: usize, votes: Vec<(usize, bool)>, all: usize) -> f64 {
    let votes: Vec<Vote> = votes.into_iter().map(|(count, is_right)| Vote { count, is_right }).collect();
    training::majority_at(k, &votes, all)
}

#[pyfunction]
pub fn accuracy_plot(axis: &str, summary: &str, groups: Vec<Measured>) -> String {
    words::accuracy_plot(axis, summary, &groups)
}

#[pyfunction]
pub fn verdict_names() -> Vec<&'static str> {
    make24::api::verdict_names().collect()
}
