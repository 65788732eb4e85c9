//! Rows of cells, and their records.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use super::list::is_remark;
use super::text::{Line, Text};
use crate::batch::answers::Questions;
use crate::batch::heading::{has_letter, is_among, key};
use crate::batch::record::{Record, Value};
use crate::batch::{MAX_LINE_BYTES, RowError, RowErrorKind};
use crate::core::Number;
use crate::syntax::Hand;

/// A line's delimiter is the first of these that it has outside quotes.
const DELIMITERS: [char; 6] = ['\t', ';', '|', ',', '；', '，'];
const TOTALS: &str = "total totals grandtotal subtotal average accuracy \
    合计 总计 小计 汇总 总分 平均 平均分 平均值 正确率 得分率";
const MOST_COLUMNS: usize = 1 << 14;

fn outside_quotes(row: &str) -> impl Iterator<Item = &str> {
    row.split('"').step_by(2).map(|part| part.trim_matches(' '))
}

fn has_odd_quotes(line: &str) -> bool {
    memchr::memchr_iter(b'"', line.as_bytes()).count() % 2 == 1
}

pub(super) fn delimiter_in(row: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&mark| outside_quotes(row).any(|part| part.contains(mark)))
}

pub(super) fn filled(cells: &[String]) -> impl Iterator<Item = &str> + Clone {
    cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

/// The next line, with those that a quoted cell runs on to. A stray quote takes no line from another row.
pub(super) fn next_row(text: &mut Text<impl Read>) -> Result<Option<Line>, RowError> {
    let Some(first) = text.next_line()? else { return Ok(None) };
    let before_quote = || outside_quotes(&first.text).filter(|part| !part.is_empty()).last();
    if !has_odd_quotes(&first.text) || before_quote().is_some_and(|part| !part.ends_with(DELIMITERS)) {
        return Ok(Some(first));
    }
    let (mut row, mut taken, mut is_closed) = (first.text.clone(), Vec::new(), false);
    while !is_closed
        && text.peek()?.is_some_and(|next| row.len() + next.len() < MAX_LINE_BYTES)
        && let Some(next) = text.next_line()?
    {
        row.extend(["\n", &next.text]);
        is_closed = has_odd_quotes(&next.text);
        taken.push(next);
    }
    if is_closed && outside_quotes(&row).skip(1).all(|part| part.is_empty() || part.starts_with(DELIMITERS)) {
        return Ok(Some(Line { text: row, ..first }));
    }
    text.put_back(taken.into_iter());
    Ok(Some(first))
}

pub(super) struct Table {
    delimiter: char,
    /// All are empty if there is no header.
    names: Vec<Arc<str>>,
    questions: Option<Questions>,
    /// It is given a row at a time, and is slow to build.
    csv: Option<Box<csv::Reader<VecDeque<u8>>>>,
}

impl Table {
    pub(super) fn new(delimiter: char, names: &[String]) -> Table {
        Table {
            delimiter,
            names: names.iter().map(|name| name.as_str().into()).collect(),
            questions: None,
            csv: None,
        }
    }

    /// The same table, in which each of these columns has answers to its hand.
    pub(super) fn asking(self, questions: Vec<(usize, Hand)>) -> Table {
        Table { questions: Some(questions.into()), ..self }
    }

    pub(super) fn has_header(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }

    /// The cells of `row`, unless a quote is left open.
    pub(super) fn split(&mut self, row: &str) -> Option<Vec<String>> {
        let (mark, trimmed) = (self.delimiter, |cell: &str| cell.trim().to_owned());
        if mark == ' ' {
            return Some(row.split_whitespace().take(MOST_COLUMNS).map(trimmed).collect());
        } else if !row.contains('"') || !mark.is_ascii() {
            return Some(row.splitn(MOST_COLUMNS, mark).map(trimmed).collect());
        }
        let mut csv = self.csv.take().unwrap_or_else(|| {
            let mut builder = csv::ReaderBuilder::new();
            Box::new(builder.delimiter(mark as u8).has_headers(false).flexible(true).from_reader([].into()))
        });
        // People put a space after a comma, and then the library would not see the quote.
        let row = row.trim_start_matches(' ').replace(&format!("{mark} \""), &format!("{mark}\""));
        // An empty cell is added, which an open quote would swallow.
        csv.get_mut().extend(format!("{row}{mark}\n").as_bytes());
        let mut cells = csv::StringRecord::with_capacity(row.len(), self.names.len() + 1);
        csv.read_record(&mut cells).ok()?;
        let mut cells = cells.iter();
        cells.next_back().filter(|added| added.is_empty())?;
        self.csv = Some(csv);
        Some(cells.take(MOST_COLUMNS).map(trimmed).collect())
    }

    /// Whether the row is empty, a rule, a comment, a spreadsheet's totals or the header again.
    fn skips(&self, cells: &[String]) -> bool {
        let Some(label) = filled(cells).next() else { return true };
        let is_alone = filled(cells).count() == 1;
        let is_comment =
            is_alone && (is_remark(label) || label.starts_with('#')) || cells[0].starts_with("# ");
        let is_rule = filled(cells).all(|cell| cell.chars().all(|letter| "-=:_ ".contains(letter)));
        let is_total = label.len() < 16 && has_letter(label) && is_among(&key(label), TOTALS);
        let is_header = cells.iter().map(String::as_str).eq(self.names.iter().map(|name| &**name));
        is_comment || is_rule || is_total || is_header
    }

    /// Whether `row` is the header of another class's questions: it repeats a heading such as `Name`.
    pub(super) fn ends_at(&mut self, row: &Line) -> bool {
        let Some(questions) = self.questions.clone() else { return false };
        let is_asked = |at: usize| questions.iter().any(|(asked, _)| *asked == at);
        let cells = self.split(&row.text).unwrap_or_default();
        let mut beside = cells.iter().zip(&self.names).enumerate();
        beside.any(|(at, (cell, name))| has_letter(cell) && **cell == **name && !is_asked(at))
    }

    /// The record of `row`, unless it is one to pass over.
    pub(super) fn read(&mut self, row: &Line) -> Result<Option<Record>, RowErrorKind> {
        let mut cells = self.split(&row.text).ok_or(RowErrorKind::UnclosedQuote)?;
        if self.skips(&cells) {
            return Ok(None);
        }
        // With no header, rows may be ragged, but a number too many may be a card.
        let (expected, found) = (self.names.len(), cells.len());
        if filled(&cells[expected.min(found)..])
            .any(|cell| self.has_header() || cell.parse::<Number>().is_ok())
        {
            return Err(RowErrorKind::CellCount { expected, found });
        }
        cells.resize(expected, String::new());
        let cells = self.names.iter().cloned().zip(cells.into_iter().map(Value::Text)).collect();
        let (delimiter, questions) = (Some(self.delimiter), self.questions.clone());
        Ok(Some(Record { delimiter, questions, ..Record::new(row.number, Value::Object(cells)) }))
    }
}
