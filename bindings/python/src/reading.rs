//! Files and column names, read as the command reads them.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Mutex;

use make24::batch::{self, Columns, Row, RowErrorKind};
use make24::{Describe, Game, Lang, Number};
use pyo3::prelude::*;
use serde_json::{Map, Value};

use crate::errors::{InputError, bad_input};
use crate::interrupt::lock;
use crate::settings::{Options, PuzzleValues, Settings, from_puzzle};

/// The columns chosen for the cards, the target and the answer, and whether to read answers.
type Chosen = (Option<String>, Option<String>, Option<String>, bool);

fn columns(chosen: Chosen) -> Columns {
    let mut columns = Columns::default();
    (columns.cards, columns.target, columns.answer, columns.with_answers) = chosen;
    columns
}

/// The rows of a file.
#[pyclass(frozen, module = "make24._native")]
pub struct Rows {
    rows: Mutex<batch::Rows<File>>,
    lang: Lang,
}

/// A line, its puzzle or `None`, whether it names its target, its answer or else its fault, and whether
/// that is a missing column.
type Item<'py> = (u64, Option<PuzzleValues<'py>>, bool, String, bool);

#[pymethods]
impl Rows {
    #[new]
    fn new(path: PathBuf, chosen: Chosen, options: Options<'_, '_>) -> PyResult<Rows> {
        let settings = Settings::of_game(options)?;
        let rows = batch::Rows::new(File::open(path)?, settings.game, columns(chosen));
        Ok(Rows { rows: Mutex::new(rows), lang: settings.lang })
    }

    fn __iter__(this: Bound<'_, Rows>) -> Bound<'_, Rows> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Item<'py>>> {
        let next = lock(&self.rows).next();
        Ok(match next {
            None => None,
            Some(Ok(row)) => {
                let puzzle = Some(from_puzzle(py, &row.puzzle)?);
                Some((row.line, puzzle, row.has_target, row.answer.unwrap_or_default(), false))
            }
            Some(Err(error)) => {
                let lacks_column = matches!(error.kind, RowErrorKind::MissingColumn { .. });
                Some((error.line, None, false, error.kind.describe(self.lang), lacks_column))
            }
        })
    }
}

/// The places among `names` of the cards, the target and the answer.
///
/// The library knows which names mean what. It is shown a row whose cells say where they stand.
#[pyfunction]
pub fn locate(names: Vec<String>, chosen: Chosen) -> PyResult<(Vec<usize>, Option<usize>, Option<usize>)> {
    let cell = |at: usize| Value::from(-1 - at as i64);
    let object: Map<_, _> = names.into_iter().enumerate().map(|(at, name)| (name, cell(at))).collect();
    let text = Value::Object(object).to_string();
    let row = batch::Rows::new(text.as_bytes(), Game::default(), columns(chosen)).next();
    let row = row.ok_or_else(|| InputError::new_err("there are no columns"))?;
    let Row { puzzle, answer, .. } = row.map_err(|error| bad_input(&error.kind, Lang::default()))?;
    let place = |number: &Number| usize::try_from(-1 - number.to_i64()?).ok();
    let answer = answer.and_then(|text| place(&text.parse().ok()?));
    Ok((puzzle.cards().iter().filter_map(place).collect(), place(puzzle.target()), answer))
}
