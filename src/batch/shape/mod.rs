//! The shape of a file, found from its first lines, and the records that follow from it.

mod cells;
mod document;
mod header;
pub(super) mod list;
mod table;
pub(super) mod text;
mod workbook;
mod wrapper;

use std::io::Read;
use std::sync::Arc;

use super::reader::Reader;
use super::record::{Cells, Record, Value};
use super::{RowError, RowErrorKind};
use crate::syntax::read_hand;
use cells::{DELIMITERS, Splitter};
use document::Document;
use header::FirstRow;
use list::{List, is_remark, is_title};
use table::{Table, check_plain};
use text::Text;
use workbook::Grid;

/// So many rows show a file's shape and its columns.
pub(super) const FIRST_ROWS: usize = 100;
/// Fewer do if they are long.
const FIRST_BYTES: usize = 1 << 20;
const MOST_TITLE_BYTES: usize = 1 << 10;

/// Records that need no more reading.
pub(super) type Pending = Box<dyn Iterator<Item = Result<Record, RowError>> + Send + Sync>;

enum Shape {
    Unopened,
    /// No line so far was a hand or a header.
    Unknown,
    /// Each line is a hand, or is JSON.
    Lines,
    Table(Table, Box<Splitter>),
    /// JSON that spans lines.
    Document,
    Sheet(Option<Table>, std::vec::IntoIter<(u64, Vec<String>)>),
    Ended,
}

pub(super) struct Records<R> {
    text: Text<R>,
    shape: Shape,
    list: List,
    document: Document,
    /// A target that a title gives.
    shared: Arc<Cells>,
    pending: Pending,
}

/// The first rows of a text. A quote that a later line closes joins the lines between.
fn first_rows_of_text(text: &str, first_line: u64) -> Vec<FirstRow> {
    let lines: Vec<&str> = text.lines().collect();
    let delimiters = DELIMITERS.into_iter().chain([' ']).filter(|&mark| mark == '\t' || text.contains(mark));
    let mut splitters: Vec<(char, Splitter)> = delimiters.map(|mark| (mark, Splitter::new(mark))).collect();
    let is_odd = |line: &&str| line.matches('"').count() % 2 == 1;
    let (mut rows, mut at) = (Vec::new(), 0);
    while at < lines.len() && rows.len() < FIRST_ROWS {
        let closing = is_odd(&lines[at]).then(|| lines[at + 1..].iter().position(is_odd)).flatten();
        let end = closing.map_or(at, |closing| at + 1 + closing);
        let text = lines[at..=end].join("\n");
        if !is_remark(&text) {
            let splits =
                splitters.iter_mut().filter_map(|(mark, splitter)| Some((*mark, splitter.split(&text)?)));
            rows.push(FirstRow { line: first_line + at as u64, splits: splits.collect(), text });
        }
        at = end + 1;
    }
    rows
}

fn first_rows_of_sheet(grid: &Grid) -> Vec<FirstRow> {
    let row = |(line, cells): &(u64, Vec<String>)| FirstRow {
        line: *line,
        text: cells.join("\t").trim().to_owned(),
        splits: vec![('\t', cells.clone())],
    };
    grid.iter().map(row).filter(|row| !is_remark(&row.text)).take(FIRST_ROWS).collect()
}

impl<R: Read> Records<R> {
    pub(super) fn new(source: R) -> Records<R> {
        Records {
            text: Text::new(source),
            shape: Shape::Unopened,
            list: List::default(),
            document: Document::default(),
            shared: Arc::default(),
            pending: Box::new(std::iter::empty()),
        }
    }

    /// The same, with only `records` to give.
    pub(super) fn only(self, records: Pending) -> Records<R> {
        Records { shape: Shape::Ended, pending: records, ..self }
    }

    /// Whether to settle the columns now, rather than keep a program waiting or hold more rows.
    pub(super) fn has_shown_enough(&self) -> bool {
        let is_drained = !self.text.has_ended && self.text.rest().trim_start().is_empty();
        let is_streaming = !matches!(self.shape, Shape::Sheet(..) | Shape::Ended);
        is_streaming
            && self.pending.size_hint().1 == Some(0)
            && (is_drained || self.text.bytes_read > FIRST_BYTES)
    }

    fn open(&mut self, reader: &Reader) -> Result<Shape, RowError> {
        let start = self.text.read_chunk().map_err(|kind| kind.at(1))?;
        if !workbook::is_workbook(&start) {
            self.text.push(&start);
            let first_line = self.text.rest().lines().next().unwrap_or_default();
            let is_binary =
                first_line.contains(|letter| matches!(letter, '\0'..='\u{8}' | '\u{e}'..='\u{19}'));
            return if is_binary { Err(RowErrorKind::NotText.at(1)) } else { Ok(Shape::Unknown) };
        }
        let has_puzzles = |grid: &Grid| first_rows_of_sheet(grid).iter().any(|row| row.has_hand(reader));
        let bytes = self.text.read_whole(start).map_err(|kind| kind.at(1))?;
        let sheet = workbook::sheet(&bytes, reader.columns.sheet.as_deref(), has_puzzles);
        let mut grid = sheet.map_err(|kind| kind.at(1))?;
        let (last_title, table) = self.settle(&first_rows_of_sheet(&grid), reader)?;
        grid.retain(|(line, _)| last_title.is_none_or(|last| *line > last));
        Ok(Shape::Sheet(table, grid.into_iter()))
    }

    /// Finds the table or the list that `rows` start, and the last line above its rows.
    fn settle(
        &mut self,
        rows: &[FirstRow],
        reader: &Reader,
    ) -> Result<(Option<u64>, Option<Table>), RowError> {
        let (count, table) = header::find(rows, reader);
        // With nothing under them, they are not titles but lines that cannot be read.
        let (titles, body) = rows.split_at(if count == rows.len() && table.is_none() { 0 } else { count });
        for title in titles {
            let hand = read_hand(&title.text, &reader.game).ok().filter(|hand| hand.cards.is_empty());
            if let Some(target) = hand.and_then(|hand| hand.target) {
                Arc::make_mut(&mut self.shared).push(("target".into(), Value::Literal(target.to_string())));
            }
        }
        if let (None, None, Some(first)) = (&table, &reader.columns.pattern, body.first()) {
            let lines: Vec<&str> = body.iter().map(|row| row.text.as_str()).collect();
            self.list = List::starting(&lines, reader).map_err(|kind| kind.at(first.line))?;
        }
        Ok((titles.last().map(|title| title.line + title.text.matches('\n').count() as u64), table))
    }

    /// The shape that the lines at hand show. It passes over any titles and the header.
    fn find_shape(&mut self, reader: &Reader) -> Result<Shape, RowError> {
        while let Some(end) = self.text.rest().find('\n').filter(|&end| is_remark(&self.text.rest()[..end])) {
            self.text.skip(end + 1);
        }
        let (line, text) = (self.text.line, &mut self.text);
        let end = match text.line_end(text.rest().len().saturating_sub(1)) {
            Err(RowErrorKind::TooLong) => text.rest().len(),
            end => end.map_err(|kind| kind.at(line))?,
        };
        let mut lines = text.rest()[..end].lines().filter(|line| !is_remark(line)).map(str::trim);
        let Some(first) = lines.next() else { return Ok(Shape::Unknown) };
        if document::starts(first, reader) {
            return Ok(if document::runs_on(first, lines.next()) { Shape::Document } else { Shape::Lines });
        }
        let rows =
            first_rows_of_text(&text.rest()[..end.min(text.rest().floor_char_boundary(FIRST_BYTES))], line);
        let (last_title, table) = self.settle(&rows, reader)?;
        while last_title.is_some_and(|last| self.text.line <= last) && self.text.next_line()?.is_some() {}
        Ok(match table {
            Some(table) => {
                let splitter = Box::new(Splitter::new(table.delimiter));
                Shape::Table(table, splitter)
            }
            // A header may be on its way through a slow pipe.
            None if end < MOST_TITLE_BYTES && rows.iter().all(|row| is_title(&row.text, reader)) => {
                Shape::Unknown
            }
            None => Shape::Lines,
        })
    }

    fn read_line(&mut self, line: u64, text: &str, reader: &Reader) -> Result<Pending, RowError> {
        if document::starts(text, reader) {
            let records = self.document.records(line, text, reader)?;
            return Ok(Box::new(self.list.unfinished(reader).into_iter().chain(records)));
        } else if is_remark(text) || header::names_each_card(text) {
            return Ok(Box::new(std::iter::empty()));
        } else if reader.columns.pattern.is_none() {
            check_plain(text, reader).map_err(|kind| kind.at(line))?;
        }
        Ok(Box::new(self.list.read(line, text, reader).into_iter()))
    }

    /// The records of the next line, row or value, unless there is none.
    fn read(&mut self, reader: &Reader) -> Result<Option<Pending>, RowError> {
        if let Shape::Unopened = self.shape {
            self.shape = Shape::Ended;
            self.shape = self.open(reader)?;
        }
        if let Shape::Unknown = self.shape {
            self.shape = Shape::Ended;
            self.shape = self.find_shape(reader)?;
        }
        let row = |table: &Table, (line, cells): (u64, Vec<String>)| -> Pending {
            let record =
                (!table.skips(&cells)).then(|| table.record(line, cells).map_err(|kind| kind.at(line)));
            Box::new(record.into_iter())
        };
        match &mut self.shape {
            Shape::Table(table, splitter) => {
                Ok(splitter.next_row(&mut self.text)?.map(|cells| row(table, cells)))
            }
            Shape::Sheet(Some(table), rows) => Ok(rows.next().map(|cells| row(table, cells))),
            Shape::Sheet(None, rows) => {
                rows.next().map(|(line, cells)| self.read_line(line, &cells.join("\t"), reader)).transpose()
            }
            Shape::Document => {
                let value =
                    self.document.next_value(&mut self.text).inspect_err(|_| self.shape = Shape::Ended)?;
                match value {
                    // A hand may be indented, with a card on each line.
                    Some((line, card)) if !card.starts_with(['{', '[', '"']) => {
                        self.read_line(line, &card, reader).map(Some)
                    }
                    Some((line, value)) => self.document.records(line, &value, reader).map(Some),
                    None => Ok(None),
                }
            }
            Shape::Unknown | Shape::Lines => {
                self.text.next_line()?.map(|(line, text)| self.read_line(line, &text, reader)).transpose()
            }
            Shape::Unopened | Shape::Ended => Ok(None),
        }
    }

    pub(super) fn next(&mut self, reader: &Reader) -> Option<Result<Record, RowError>> {
        loop {
            if let Some(mut record) = self.pending.next() {
                if let (Ok(record), false) = (&mut record, self.shared.is_empty()) {
                    record.shared = self.shared.clone();
                }
                return Some(record);
            }
            match self.read(reader) {
                Ok(Some(records)) => self.pending = records,
                Ok(None) => {
                    self.shape = Shape::Ended;
                    return self.list.unfinished(reader);
                }
                Err(error) => {
                    if let RowErrorKind::Unreadable(_) | RowErrorKind::TooLarge = error.kind {
                        self.shape = Shape::Ended;
                    }
                    self.pending = Box::new(self.list.unfinished(reader).into_iter().chain([Err(error)]));
                }
            }
        }
    }
}
