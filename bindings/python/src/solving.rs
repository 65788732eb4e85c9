//! `solve`, its relatives, and `rate`.

use make24::api::options::definitions::{LISTING, METHOD, MODEL};
use make24::api::{Kind, RateRow, Typed, target_made};
use make24::{Expr, Method, Puzzle};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{from_number, from_numbers, from_row};
use crate::errors::bad_input;
use crate::settings::{Keywords, PuzzleValues, Settings};
use crate::values::Target;

/// The fields of `make24.Solution`.
#[derive(IntoPyObject)]
pub struct Solution<'py> {
    cards: Bound<'py, PyTuple>,
    target: Bound<'py, PyAny>,
    expression: String,
    pretty: String,
    value: Bound<'py, PyAny>,
    steps: Bound<'py, PyTuple>,
}

/// The fields of `make24.Solutions`.
#[derive(IntoPyObject)]
pub struct Solutions<'py> {
    cards: Bound<'py, PyTuple>,
    target: Bound<'py, PyAny>,
    solvable: bool,
    solutions: Vec<Solution<'py>>,
    count: u64,
    complete: bool,
}

fn cards_and_target<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    made: Option<&Expr>,
) -> PyResult<PuzzleValues<'py>> {
    Ok((from_numbers(py, puzzle.cards())?, from_number(py, &target_made(puzzle, made.map(Expr::value)).0)?))
}

fn solution<'py>(py: Python<'py>, puzzle: &Puzzle, expr: &Expr) -> PyResult<Solution<'py>> {
    py.check_signals()?;
    let (cards, target) = cards_and_target(py, puzzle, Some(expr))?;
    let steps = PyTuple::new(py, expr.steps().iter().map(ToString::to_string))?;
    let value = from_number(py, expr.value())?;
    Ok(Solution { cards, target, expression: expr.to_string(), pretty: expr.pretty(), value, steps })
}

/// It is given apart from the keywords, so that a call with none of those need not read a game.
fn method(name: &str, settings: &Settings) -> PyResult<Method> {
    Typed::new("method", Kind::Text, name).choice().map_err(|error| bad_input(&error, settings.lang))
}

#[pyfunction]
pub fn solve<'py>(
    cards: &Bound<'py, PyAny>,
    target: Target<'py>,
    method: &str,
    options: Keywords<'_, 'py>,
) -> PyResult<Option<Solution<'py>>> {
    let settings = Settings::of_puzzle(options, &[])?;
    let (puzzle, method) = (settings.puzzle(cards, &target)?, self::method(method, &settings)?);
    let found = settings.search(cards.py(), |budget| make24::solve_by(method, &puzzle, budget))?;
    found.map(|expr| solution(cards.py(), &puzzle, &expr)).transpose()
}

#[pyfunction]
pub fn solve_batch<'py>(
    py: Python<'py>,
    hands: Vec<Bound<'py, PyAny>>,
    targets: Vec<Target<'py>>,
    method: &str,
    options: Keywords<'_, 'py>,
) -> PyResult<Vec<Option<Solution<'py>>>> {
    let settings = Settings::of_puzzle(options, &[])?;
    let (puzzles, method) = (settings.puzzles(&hands, &targets)?, self::method(method, &settings)?);
    let found = settings.each(py, &puzzles, |puzzle, budget| make24::solve_by(method, puzzle, budget))?;
    let each = puzzles.iter().zip(found);
    each.map(|(puzzle, found)| found.map(|expr| solution(py, puzzle, &expr)).transpose()).collect()
}

#[pyfunction]
pub fn closest<'py>(
    cards: &Bound<'py, PyAny>,
    target: Target<'py>,
    options: Keywords<'_, 'py>,
) -> PyResult<Option<Solution<'py>>> {
    let settings = Settings::of_puzzle(options, &[])?;
    let puzzle = settings.puzzle(cards, &target)?;
    let found = settings.search(cards.py(), |budget| make24::closest(&puzzle, budget))?;
    found.map(|expr| solution(cards.py(), &puzzle, &expr)).transpose()
}

#[pyfunction]
pub fn is_solvable(
    cards: &Bound<'_, PyAny>,
    target: Target<'_>,
    options: Keywords<'_, '_>,
) -> PyResult<bool> {
    let settings = Settings::of_puzzle(options, &[])?;
    let puzzle = settings.puzzle(cards, &target)?;
    settings.search(cards.py(), |budget| make24::is_solvable(&puzzle, budget))
}

/// Unless they are to be `listed`, the solutions are only counted.
#[pyfunction]
pub fn solutions<'py>(
    cards: &Bound<'py, PyAny>,
    target: Target<'py>,
    listed: bool,
    options: Keywords<'_, 'py>,
) -> PyResult<Solutions<'py>> {
    let (py, settings) = (cards.py(), Settings::of_puzzle(options, &[LISTING, METHOD])?);
    let puzzle = settings.puzzle(cards, &target)?;
    let listing = settings.options.listing();
    let list = if listed { make24::solutions } else { make24::count_solutions };
    let found = settings.search(py, |budget| {
        let found = list(&puzzle, &listing, budget);
        found.stopped.map_or(Ok(found), Err)
    })?;
    let each: PyResult<_> = found.solutions.iter().map(|expr| solution(py, &puzzle, expr)).collect();
    let ((cards, target), count) = (cards_and_target(py, &puzzle, found.solutions.first())?, found.count);
    Ok(Solutions { cards, target, solvable: count > 0, solutions: each?, count, complete: found.complete })
}

#[pyfunction]
pub fn rate<'py>(
    cards: &Bound<'py, PyAny>,
    target: Target<'py>,
    options: Keywords<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let settings = Settings::of_puzzle(options, &[MODEL])?;
    let (puzzle, model) = (settings.puzzle(cards, &target)?, settings.options.deal.model);
    let row = settings.search(cards.py(), |budget| {
        let (row, _) = RateRow::rate(model, &puzzle, budget, settings.lang);
        row.stopped.map_or(Ok(row), Err)
    })?;
    from_row(cards.py(), &row)
}
