//! The stream of rows. The first ones are read together, so that a file is refused before any is answered.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::reader::Reader;
use super::record::Record;
use super::shape::{FIRST_ROWS, Records};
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

impl RowErrorKind {
    /// Whether it casts doubt on the rows that could be read.
    fn is_of_file(&self) -> bool {
        use RowErrorKind::*;
        matches!(
            self,
            AmbiguousColumn { .. }
                | UnexplainedColumn(_)
                | TargetBesideColumn(_)
                | UnknownRule(_)
                | CardsLeftOver(_)
        )
    }
}

impl Reader {
    /// The rows of a file.
    pub fn rows<R: Read>(self, source: R) -> Rows<R> {
        Rows {
            records: Some(Records::new(source)),
            reader: self,
            is_understood: false,
            ready: VecDeque::new(),
        }
    }

    /// The rows of records that a program holds.
    pub fn rows_of(self, records: impl Iterator<Item = Record> + Send + Sync + 'static) -> Rows<io::Empty> {
        Rows {
            records: Some(Records::new(io::empty()).only(Box::new(records.map(Ok)))),
            ..self.rows(io::empty())
        }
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

    /// Reads the first records, or fails with the one error that stands for the whole file.
    fn begin(&mut self, first: Vec<Result<Record, RowError>>) -> Result<(), RowError> {
        let records: Vec<&Record> = first.iter().flatten().collect();
        let (mut signatures, mut unexplained) = (Vec::new(), Vec::new());
        for record in &records {
            if !signatures.contains(&record.signature()) {
                signatures.push(record.signature());
                match self.reader.layout(record, &records) {
                    Ok(layout) => unexplained
                        .extend(layout.unexplained.as_ref().map(|column| (record.line, column.to_string()))),
                    Err(kind) if kind.is_of_file() => return Err(kind.at(record.line)),
                    Err(kind) if records.iter().all(|other| other.signature() == signatures[0]) => {
                        // A table's columns are its header's for good, but a program may send other JSON next.
                        if record.delimiter.is_some() || records.len() > 1 {
                            return Err(kind.at(record.line));
                        }
                    }
                    Err(_) => {}
                }
            }
        }
        first.into_iter().for_each(|record| self.add(record));
        let mut errors = self.ready.iter().filter_map(|row| row.as_ref().err());
        if let Some(error) = errors.clone().find(|error| error.kind.is_of_file()) {
            return Err(error.clone());
        }
        let lacks_target =
            !self.reader.knows_target() && self.ready.iter().flatten().any(|row| !row.has_target);
        if let Some((line, column)) = unexplained.into_iter().next().filter(|_| lacks_target) {
            return Err(RowErrorKind::UnexplainedColumn(column).at(line));
        }
        if let Some(row) = self.ready.iter().flatten().next() {
            self.is_understood = true;
            // A log stays one: a later row with no answer is a bad row.
            self.reader.answers_are_optional &= row.answer.is_none();
        }
        match errors.next().filter(|_| !self.is_understood && self.ready.len() > 1).cloned() {
            Some(error) if matches!(error.kind, RowErrorKind::MissingColumn { .. }) => Err(error),
            Some(error) => Err(RowErrorKind::NoRowReads(Box::new(error.kind)).at(error.line)),
            None => Ok(()),
        }
    }
}

impl<R: Read> Iterator for Rows<R> {
    type Item = Result<Row, RowError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let records = self.records.as_mut()?;
            let mut first = vec![records.next(&self.reader)?];
            if self.is_understood {
                self.add(first.pop()?);
                continue;
            }
            while first.len() < FIRST_ROWS
                && !records.has_shown_enough()
                && let Some(record) = records.next(&self.reader)
            {
                first.push(record);
            }
            if let Err(error) = self.begin(first) {
                (self.records, self.ready) = (None, VecDeque::from([Err(error)]));
            }
        }
        self.ready.pop_front()
    }
}
