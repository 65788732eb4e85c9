//! The shape of a file, found from its first lines, and the records that follow from it.

mod class;
mod document;
mod header;
mod list;
mod numbering;
mod table;
pub(super) mod text;
#[cfg(feature = "batch")]
mod workbook;
mod wrapper;

use std::io::Read;
use std::iter;

use super::reader::Reader;
use super::record::{Members, Record, Value};
use super::{MAX_LINE_BYTES, RowError, RowErrorKind, doubt};
use crate::syntax::read_hand;
use document::Document;
use header::FirstRow;
use list::{List, is_remark};
use table::Table;
use text::Text;

/// So many rows are read together, if they are at hand.
pub(super) const FIRST_ROWS: usize = 100;

/// Records that need no more reading.
pub(super) type Pending = Box<dyn Iterator<Item = Result<Record, RowError>> + Send + Sync>;

enum Shape {
    Unopened,
    /// No line so far was a hand or a header.
    Unknown,
    /// Each line is a hand, or is JSON.
    Lines,
    Table(Table),
    /// JSON that spans lines.
    Document,
    Ended,
}

pub(super) struct Records<R> {
    text: Text<R>,
    shape: Shape,
    list: List,
    document: Document,
    /// What the titles say of the target.
    titles: Members,
    pending: Pending,
}

impl<R: Read> Records<R> {
    /// The records of `source`, after those that are `pending`.
    pub(super) fn new(source: R, pending: Pending) -> Records<R> {
        let (list, document, titles) = Default::default();
        Records { text: Text::new(source), shape: Shape::Unopened, list, document, titles, pending }
    }

    fn open(&mut self, reader: &Reader) -> Result<Shape, RowError> {
        #[cfg(feature = "batch")]
        if workbook::is_workbook(
            self.text.peek_bytes().map_err(|error| RowErrorKind::unreadable(error).at(1))?,
        ) {
            self.text.ahead = workbook::sheet(&mut self.text.bytes, reader).map_err(|kind| kind.at(1))?;
            return self.find_shape(reader);
        }
        if self.text.peek()?.is_some_and(|line| line.contains(|it| matches!(it, '\0'..='\u{8}'))) {
            return Err(RowErrorKind::NotText.at(1));
        }
        self.find_shape(reader)
    }

    /// The rows that are at hand, up to any JSON. A header needs no answer, so the row under it is waited for.
    fn first_rows(&mut self, reader: &Reader) -> Result<Vec<FirstRow>, RowError> {
        let mut rows: Vec<FirstRow> = Vec::new();
        while rows.len() < FIRST_ROWS
            && (!self.text.is_drained()
                || rows.is_empty()
                || header::named_header(&rows) == Some(rows.len() - 1))
            && let Some(next) = self.text.peek()?
            && !(next.len() > MAX_LINE_BYTES || document::starts(next, reader))
        {
            if is_remark(next) {
                self.text.next_line()?;
            } else {
                rows.extend(table::next_row(&mut self.text)?.map(|line| FirstRow::new(line, reader)));
            }
        }
        Ok(rows)
    }

    /// The shape that the lines at hand show. It passes over any titles and the header.
    fn find_shape(&mut self, reader: &Reader) -> Result<Shape, RowError> {
        let mut rows = self.first_rows(reader)?;
        if rows.is_empty() {
            let runs_on = self.text.ahead.is_empty()
                && self.text.peek()?.is_some_and(|it| document::runs_on(it, reader));
            return Ok(if runs_on { Shape::Document } else { Shape::Lines });
        }
        let (count, table) = match class::find(&rows, reader)? {
            Some((count, table)) => (count, Some(table)),
            None => header::find(&rows, reader),
        };
        for title in &rows[..count - usize::from(table.as_ref().is_some_and(Table::has_header))] {
            let hand = read_hand(&title.line.text, &reader.game).ok().filter(|hand| hand.cards.is_empty());
            if let Some(target) = hand.and_then(|hand| hand.target) {
                self.titles.push(("target".into(), Value::Literal(target.to_string())));
            } else if let Some(words) = doubt::other_target_in(&title.line.text) {
                self.titles.push(("title".into(), Value::Text(words)));
            }
        }
        // With nothing under them, they are lines that cannot be read. A header may yet follow through a pipe.
        let is_unknown = table.is_none() && count == rows.len();
        let body = rows.split_off(if is_unknown { 0 } else { count });
        if table.is_none() {
            let list = List::new(body.iter().map(|row| row.line.text.as_str()), reader);
            self.list = list.map_err(|kind| kind.at(body[0].line.number))?;
        }
        self.text.put_back(body.into_iter().map(|row| row.line));
        Ok(table.map_or(if is_unknown { Shape::Unknown } else { Shape::Lines }, Shape::Table))
    }

    fn read_line(&mut self, line: u64, text: &str, reader: &Reader) -> Result<Pending, RowError> {
        if document::starts(text, reader) {
            let records = self.document.records(line, text, reader)?;
            Ok(Box::new(self.list.unfinished(reader).into_iter().chain(records)))
        } else {
            Ok(Box::new(self.list.read(line, text, reader).into_iter()))
        }
    }

    /// The records of the next line, row or value, unless there is none.
    fn read(&mut self, reader: &Reader) -> Result<Option<Pending>, RowError> {
        // A fault in finding the shape ends the file.
        self.shape = match std::mem::replace(&mut self.shape, Shape::Ended) {
            Shape::Unopened => self.open(reader)?,
            Shape::Unknown if self.text.ahead.is_empty() => self.find_shape(reader)?,
            shape => shape,
        };
        match &mut self.shape {
            Shape::Table(table) => {
                let Some(row) = table::next_row(&mut self.text)? else { return Ok(None) };
                if table.ends_at(&row) {
                    self.text.put_back(iter::once(row));
                    self.shape = Shape::Ended;
                    self.shape = self.find_shape(reader)?;
                    return Ok(Some(Box::new(iter::empty())));
                }
                let record = table.read(&row).map_err(|kind| kind.at(row.number))?;
                Ok(Some(Box::new(record.map(Ok).into_iter())))
            }
            Shape::Document => match self.document.next_value(&mut self.text)? {
                // A hand may be indented, with a card on each line.
                Some(card) if !card.text.starts_with(['{', '[', '"']) => {
                    self.read_line(card.number, &card.text, reader).map(Some)
                }
                value => {
                    value.map(|value| self.document.records(value.number, &value.text, reader)).transpose()
                }
            },
            Shape::Unknown | Shape::Lines => {
                self.text.next_line()?.map(|line| self.read_line(line.number, &line.text, reader)).transpose()
            }
            Shape::Unopened | Shape::Ended => Ok(None),
        }
    }

    /// The next record. Unless it `may_wait`, there is none if a program may have sent all it means to.
    pub(super) fn next(&mut self, reader: &Reader, may_wait: bool) -> Option<Result<Record, RowError>> {
        loop {
            if let Some(mut record) = self.pending.next() {
                record.iter_mut().for_each(|record| record.add("file.", self.titles.clone(), false));
                return Some(record);
            } else if matches!(self.shape, Shape::Ended)
                || !may_wait && self.text.is_drained() && self.list.gathered.is_empty()
            {
                return None;
            }
            self.pending = match self.read(reader) {
                Ok(Some(records)) => records,
                Ok(None) => {
                    self.shape = Shape::Ended;
                    Box::new(self.list.unfinished(reader).into_iter().chain(self.list.review(reader)))
                }
                Err(error) => {
                    if let RowErrorKind::Unreadable(_) | RowErrorKind::TooLarge = error.kind {
                        self.shape = Shape::Ended;
                    }
                    Box::new(self.list.unfinished(reader).into_iter().chain(iter::once(Err(error))))
                }
            };
        }
    }
}
