//! Rows of cells: how they differ from plain lines, and their records.

use std::sync::Arc;

use super::list::{count_cards, is_remark, without_comment};
use crate::batch::RowErrorKind;
use crate::batch::heading::key;
use crate::batch::reader::Reader;
use crate::batch::record::{Record, Value};
use crate::core::Number;
use crate::syntax::{MOST_COUNTED, read_hand};

const TOTALS: [&str; 6] = ["total", "totals", "grandtotal", "合计", "总计", "汇总"];

pub(super) struct Table {
    pub(super) delimiter: char,
    /// All are empty if there is no header.
    names: Vec<Arc<str>>,
}

pub(super) fn filled(cells: &[String]) -> impl Iterator<Item = &str> + Clone {
    cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

pub(super) fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Whether a row holds a hand among other cells, and so cannot be read as one line.
pub(super) fn is_tabular(cells: &[String], text: &str, reader: &Reader) -> bool {
    let (cards, others): (Vec<&str>, Vec<&str>) =
        filled(cells).partition(|cell| reader.card_in(cell).is_some());
    let (count, whole) = (cards.len() + others.len(), read_hand(without_comment(text), &reader.game));
    if count < 2 || whole.is_ok_and(|hand| hand.target.is_some() || text.starts_with(['[', '(', '{'])) {
        return false;
    }
    let is_hand = |cell: &str| read_hand(cell, &reader.game).is_ok_and(|hand| hand.cards.len() > 2);
    if !others.is_empty() {
        let are_notes = others.iter().all(|cell| has_letter(cell) || cell.contains(['+', '*', '(', '×']));
        let has_cards =
            cards.len() >= *reader.game.size.start() && are_notes && count_cards(text, reader) == 0;
        return has_cards || filled(cells).any(is_hand);
    }
    let has_gap = cells.iter().skip_while(|cell| cell.is_empty()).take(count).any(String::is_empty);
    let has_decimal_comma = cards.iter().any(|card| card.contains(','));
    has_gap || has_decimal_comma || count == 2 && filled(cells).any(is_hand)
}

/// Refuses a line that would read as another hand: one with more cells beside it, or with a card left blank.
pub(super) fn check_plain(line: &str, reader: &Reader) -> Result<(), RowErrorKind> {
    let Some(mark) = ['\t', ';', ','].into_iter().find(|&mark| line.trim().contains(mark)) else {
        return Ok(());
    };
    let size = *reader.game.size.start();
    if !line.split(mark).any(|cell| cell.trim().is_empty() || cell.trim().contains(' ')) {
        return Ok(());
    }
    let cells: Vec<String> = line.split(mark).take(MOST_COUNTED).map(|cell| cell.trim().into()).collect();
    let is_short = (2..size).contains(&filled(&cells).count())
        && filled(&cells).all(|cell| reader.card_in(cell).is_some());
    match cells.iter().position(String::is_empty) {
        Some(blank) if is_short && cells.len() >= size => {
            Err(RowErrorKind::EmptyCell((blank + 1).to_string()))
        }
        _ if is_tabular(&cells, line, reader) => Err(RowErrorKind::NoHeader),
        _ => Ok(()),
    }
}

impl Table {
    pub(super) fn new(delimiter: char, names: &[String]) -> Table {
        Table { delimiter, names: names.iter().map(|name| name.as_str().into()).collect() }
    }

    /// Whether the row is empty, a rule, a comment, a spreadsheet's totals or the header again.
    pub(super) fn skips(&self, cells: &[String]) -> bool {
        let Some(label) = filled(cells).next() else { return true };
        let is_comment = filled(cells).count() == 1 && (is_remark(label) || label.starts_with('#'))
            || cells[0].starts_with("# ");
        let is_rule = filled(cells).all(|cell| cell.chars().all(|letter| "-=:_ ".contains(letter)));
        let is_total = label.len() < 16 && has_letter(label) && TOTALS.contains(&key(label).as_str());

        is_comment
            || is_rule
            || is_total
            || cells.iter().map(String::as_str).eq(self.names.iter().map(|name| &**name))
    }

    pub(super) fn record(&self, line: u64, mut cells: Vec<String>) -> Result<Record, RowErrorKind> {
        let (expected, found) = (self.names.len(), cells.len());
        // With no header, rows may be ragged, but a number too many may be a card.
        let has_header = self.names.iter().any(|name| !name.is_empty());
        if filled(&cells[expected.min(found)..]).any(|cell| has_header || cell.parse::<Number>().is_ok()) {
            return Err(RowErrorKind::CellCount { expected, found });
        }
        cells.resize(expected, String::new());
        let cells = self.names.iter().cloned().zip(cells.into_iter().map(Value::Text)).collect();
        Ok(Record { delimiter: Some(self.delimiter), ..Record::new(line, Value::Object(cells)) })
    }
}
