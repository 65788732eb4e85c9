//! The stream of rows. The first ones are read together, so that a file is refused before any is answered.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::iter;

use super::reader::Reader;
use super::record::Record;
use super::shape::{FIRST_ROWS, Pending, Records};
use super::{Columns, Row, RowError, RowErrorKind};
use crate::core::Game;
use crate::syntax::GameFlags;

/// The rows of a batch, in order. Text streams in constant memory, and no row waits for input that it does
/// not need.
pub struct Rows<R> {
    /// There are none once the file is refused.
    records: Option<Records<R>>,
    reader: Reader,
    /// Whether a row has been read, after which no fault is the whole file's.
    is_understood: bool,
    ready: VecDeque<Result<Row, RowError>>,
}

/// The one error that stands for a file with these first rows, if there is one.
fn refusal(first: &VecDeque<Result<Row, RowError>>) -> Option<RowError> {
    use RowErrorKind::*;
    let errors: Vec<&RowError> = first.iter().filter_map(|row| row.as_ref().err()).collect();
    let doubt = errors.iter().find(|error| {
        matches!(error.kind, AmbiguousColumn { .. } | UnknownRule(_) | CardsLeftOver(_))
            || matches!(error.kind, UnexplainedColumn(_) | TargetInText(_) | TargetBesideColumn(_))
    });
    match (doubt, &errors[..]) {
        (Some(&error), _) => Some(error.clone()),
        (None, &[error, _, ..]) if errors.len() == first.len() => Some(match error.kind {
            MissingColumn { .. } => error.clone(),
            _ => NoRowReads(Box::new(error.kind.clone())).at(error.line),
        }),
        _ => None,
    }
}

impl Reader {
    fn rows_after<R: Read>(self, records: Pending, source: R) -> Rows<R> {
        let records = Some(Records::new(source, records));
        Rows { records, reader: self, is_understood: false, ready: VecDeque::new() }
    }

    /// The rows of a file.
    pub fn rows<R: Read>(self, source: R) -> Rows<R> {
        self.rows_after(Box::new(iter::empty()), source)
    }

    /// The rows of records that a program holds.
    pub fn rows_of(self, records: impl Iterator<Item = Record> + Send + Sync + 'static) -> Rows<io::Empty> {
        self.rows_after(Box::new(records.map(Ok)), io::empty())
    }
}

impl<R: Read> Rows<R> {
    /// Reads puzzles under the rules of `game`, whose target serves where a row has none.
    pub fn new(reader: R, game: Game, columns: Columns) -> Rows<R> {
        let flags = GameFlags { target: None, ..GameFlags::of(&game) };
        Reader::new(game, flags, columns).rows(reader)
    }

    fn add(&mut self, record: Result<Record, RowError>) {
        let rows = record.and_then(|record| {
            let line = record.line;
            self.reader.read(record).map_err(|kind| kind.at(line))
        });
        match rows {
            Ok(rows) => self.ready.extend(rows.into_iter().map(Ok)),
            Err(error) => self.ready.push_back(Err(error)),
        }
    }

    fn begin(&mut self, first: Vec<Result<Record, RowError>>) {
        // A row that is too blank to show its columns gets them from a later one.
        for record in first.iter().flatten() {
            _ = self.reader.layout(record);
        }
        first.into_iter().for_each(|record| self.add(record));
        self.is_understood = self.ready.iter().any(Result::is_ok);
        if let Some(error) = refusal(&self.ready) {
            (self.records, self.ready) = (None, VecDeque::from([Err(error)]));
        }
    }
}

impl<R: Read> Iterator for Rows<R> {
    type Item = Result<Row, RowError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let records = self.records.as_mut()?;
            let record = records.next(&self.reader, true)?;
            if self.is_understood {
                self.add(record);
            } else {
                let at_hand = iter::from_fn(|| records.next(&self.reader, false));
                let first = iter::once(record).chain(at_hand).take(FIRST_ROWS).collect();
                self.begin(first);
            }
        }
        self.ready.pop_front()
    }
}
