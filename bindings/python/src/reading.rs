//! Files and rows in memory, read as the command reads them.

use std::io::{self, Read};
use std::iter::Peekable;
use std::sync::{Arc, Mutex};

use make24::api::options::definitions::{ANSWER_COLUMN, COLUMNS};
use make24::api::{self, Reader, Record, Value};
use make24::batch::{self, RowError};
use make24::{Describe, Lang, Rules};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyIterator};

use crate::cells::cell;
use crate::errors::bad_input;
use crate::interrupt::lock;
use crate::settings::{PuzzleValues, Settings, from_puzzle, rule_keywords};

/// The reader that `options` describe. `purpose` is `puzzles`, `answers`, `either` or `exclusions`.
fn reader(options: &Bound<'_, PyDict>, purpose: &str) -> PyResult<(Reader, Settings)> {
    let settings = Settings::of_game(options, &[COLUMNS, ANSWER_COLUMN])?;
    let columns = settings.options.columns(["answers", "either"].contains(&purpose));
    let columns = columns.map_err(|error| bad_input(&error, settings.lang))?;
    let mut reader = match purpose {
        "exclusions" => Reader::of_exclusions(settings.game.clone(), columns),
        _ => Reader::new(settings.game.clone(), settings.options.flags.clone(), columns),
    };
    reader.answers_are_optional = purpose == "either";
    Ok((reader, settings))
}

/// A puzzle, with the answers and the other cells of its row.
#[pyclass(frozen, module = "make24._native")]
pub struct Row {
    /// One for each answer, and never none.
    samples: Vec<batch::Row>,
    /// Those that the keywords give.
    usual_rules: Rules,
}

#[pymethods]
impl Row {
    #[getter]
    fn line(&self) -> u64 {
        self.samples[0].line
    }

    #[getter]
    fn puzzle<'py>(&self, py: Python<'py>) -> PyResult<PuzzleValues<'py>> {
        from_puzzle(py, &self.samples[0].puzzle)
    }

    #[getter]
    fn has_target(&self) -> bool {
        self.samples[0].has_target
    }

    /// The keywords of its own rules, if it has any.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let rules = *self.samples[0].puzzle.rules();
        if rules == self.usual_rules { Ok(PyDict::new(py).into_any()) } else { rule_keywords(py, rules) }
    }

    #[getter]
    fn answers(&self) -> Vec<&str> {
        self.samples.iter().filter_map(|sample| sample.answer.as_deref()).collect()
    }

    /// The text in a column, or that of each item if it holds a list.
    fn cell(&self, name: &str) -> Option<Vec<String>> {
        let text = |value: &Value| value.text().unwrap_or_default().trim().to_owned();
        Some(match &*self.samples[0].record.cell(name)?.opened() {
            Value::List(items) => items.iter().map(text).collect(),
            value => vec![text(value)],
        })
    }
}

/// What Python raised while the library was reading from it.
type Raised = Arc<Mutex<Option<PyErr>>>;

struct File(Py<PyAny>, Raised);

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Python::attach(|py| {
            py.check_signals()?;
            let bytes = self.0.bind(py).call_method1("read", (buffer.len(),))?;
            Ok(bytes.cast::<PyBytes>()?.as_bytes().read(buffer)?)
        })
        .map_err(|error| {
            *lock(&self.1) = Some(error);
            io::ErrorKind::Other.into()
        })
    }
}

fn records(items: Py<PyIterator>, raised: Raised) -> impl Iterator<Item = Record> {
    (1..).map_while(move |line| {
        let value = Python::attach(|py| Some(items.bind(py).clone().next()?.and_then(|item| cell(&item))))?;
        value.map(|value| Record::new(line, value)).map_err(|error| *lock(&raised) = Some(error)).ok()
    })
}

/// The rows of an open file or of an iterator. A bad one is its line and its fault.
#[pyclass(module = "make24._native")]
pub struct Rows {
    rows: Peekable<Box<dyn Iterator<Item = Result<batch::Row, RowError>> + Send + Sync>>,
    raised: Raised,
    usual_rules: Rules,
    lang: Lang,
}

#[derive(IntoPyObject)]
enum Item {
    Good(Row),
    Bad(u64, String),
}

#[pymethods]
impl Rows {
    #[new]
    fn new(source: &Bound<'_, PyAny>, options: &Bound<'_, PyDict>, purpose: &str) -> PyResult<Rows> {
        let ((reader, settings), raised) = (reader(options, purpose)?, Raised::default());
        let rows: Box<dyn Iterator<Item = _> + Send + Sync> = if source.hasattr("read")? {
            Box::new(reader.rows(File(source.clone().unbind(), raised.clone())))
        } else {
            Box::new(reader.rows_of(records(source.try_iter()?.unbind(), raised.clone())))
        };
        Ok(Rows { rows: rows.peekable(), raised, usual_rules: settings.game.rules, lang: settings.lang })
    }

    fn __iter__(this: Bound<'_, Rows>) -> Bound<'_, Rows> {
        this
    }

    fn __next__(&mut self) -> PyResult<Option<Item>> {
        let item = self.rows.next().map(|row| match row {
            Ok(first) => {
                let (record, mut samples) = (first.record.clone(), vec![first]);
                let is_same = |row: &Result<batch::Row, _>| {
                    row.as_ref().is_ok_and(|row| Arc::ptr_eq(&row.record, &record))
                };
                while let Some(Ok(sample)) = self.rows.next_if(is_same) {
                    samples.push(sample);
                }
                Item::Good(Row { samples, usual_rules: self.usual_rules })
            }
            Err(error) => Item::Bad(error.line, error.kind.describe(self.lang)),
        });
        lock(&self.raised).take().map_or(Ok(item), Err)
    }
}

/// One row by itself, as a trainer gives it. A target among `options` serves if the row has none.
#[pyfunction]
pub fn read_row(row: &Bound<'_, PyAny>, options: &Bound<'_, PyDict>, purpose: &str) -> PyResult<Row> {
    let (mut reader, settings) = reader(options, purpose)?;
    reader.checks_targets = false;
    let samples = reader.read(Record::new(1, cell(row)?)).map_err(|kind| bad_input(&kind, settings.lang))?;
    Ok(Row { samples, usual_rules: settings.game.rules })
}

/// Whether a row holds no cards at all, as one of another task does.
#[pyfunction]
pub fn lacks_puzzle(row: &Bound<'_, PyAny>, options: &Bound<'_, PyDict>) -> PyResult<bool> {
    Ok(reader(options, "puzzles")?.0.lacks_cards(&Record::new(1, cell(row)?)))
}

/// Whether a column of this name may bear on a row's puzzle.
#[pyfunction]
pub fn bears_on_puzzle(name: &str) -> bool {
    api::bears_on_puzzle(name)
}
