//! `targets` and `census`.

use std::ops::ControlFlow;

use make24::Budget;
use make24::api::options::definitions::{COUNTING, REACH};
use make24::api::{ListRow, TargetsRow, TotalsRow, value_rows};
use make24::survey::{self, Census, CensusError, CensusOptions};
use make24::text::binding::too_many_to_list;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{from_json, from_row, json};
use crate::errors::bad_input;
use crate::settings::Settings;
use crate::values::Target;

#[pyfunction]
pub fn targets<'py>(cards: &Bound<'py, PyAny>, options: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
    let settings = Settings::of_game(options, &[REACH])?;
    let hand = settings.puzzle(cards, &Target(None))?;
    let asked = settings.options.reaching(&settings.game);
    let row = settings.survey(cards.py(), |budget| {
        let row = TargetsRow::new(&hand, &asked, budget);
        row.stopped.map_or(Ok(row), Err)
    })?;
    from_row(cards.py(), &row)
}

/// The rows of every value, with solutions if they are asked for.
#[pyfunction]
pub fn values<'py>(
    cards: &Bound<'py, PyAny>,
    options: &Bound<'py, PyDict>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let (py, settings) = (cards.py(), Settings::of_game(options, &[REACH])?);
    let (hand, asked) = (settings.puzzle(cards, &Target(None))?, settings.options.reaching(&settings.game));
    let rows = settings.survey(py, |budget| value_rows(&hand, None, asked.solutions, budget))?;
    rows.map(|row| py.check_signals().and_then(|()| from_row(py, &row))).collect()
}

#[pyfunction]
pub fn first_missing(cards: &Bound<'_, PyAny>, options: &Bound<'_, PyDict>) -> PyResult<u64> {
    let settings = Settings::of_game(options, &[])?;
    let hand = settings.puzzle(cards, &Target(None))?;
    settings.survey(cards.py(), |budget| survey::first_missing(&hand, budget))
}

fn take(
    py: Python<'_>,
    settings: &Settings,
    work: impl FnOnce(CensusOptions, &Budget) -> Result<Census, CensusError> + Send,
) -> PyResult<Census> {
    let census = settings.survey(py, |budget| match work(settings.options.census(), budget) {
        Err(CensusError::Stopped(stopped)) => Err(stopped),
        outcome => Ok(outcome),
    })?;
    census.map_err(|error| bad_input(&error, settings.lang))
}

#[pyfunction]
pub fn census<'py>(py: Python<'py>, options: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
    let settings = Settings::of_game(options, &[COUNTING])?;
    let totals = take(py, &settings, |asked, budget| survey::census(&settings.game, &asked, budget))?;
    from_row(py, &TotalsRow::new(&totals))
}

/// Gives `reader` each puzzle of a census, as a `dict`.
#[pyfunction]
pub fn census_rows(reader: &Bound<'_, PyAny>, options: &Bound<'_, PyDict>) -> PyResult<()> {
    /// Rows are handed over so many at a time, since each time takes the GIL.
    const BATCH: usize = 1 << 13;
    const BYTES_PER_ROW: u64 = 400;
    let (py, reader, settings) = (reader.py(), reader.as_unbound(), Settings::of_game(options, &[COUNTING])?);
    let mut total = 0;
    let mut hand_over = |rows: &mut Vec<_>| {
        total += rows.len() as u64;
        settings.afford(total, BYTES_PER_ROW, too_many_to_list)?;
        Python::attach(|py| {
            rows.drain(..).try_for_each(|row| reader.call1(py, (from_json(py, "", &row?)?,)).map(drop))
        })
    };
    let (mut rows, mut handed) = (Vec::<PyResult<_>>::new(), Ok(()));
    let outcome = take(py, &settings, |mut asked, budget| {
        asked.solutions = true;
        survey::census_rows(&settings.game, &asked, budget, |row| {
            rows.push(json(&ListRow::new(row, &settings.game, true)));
            if rows.len() == BATCH {
                handed = hand_over(&mut rows);
            }
            if handed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    handed.and(outcome).and_then(|_| hand_over(&mut rows))
}
