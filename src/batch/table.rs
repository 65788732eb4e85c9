//! Rows under a header.

use super::cells::{self, DELIMITERS};
use super::columns::{Columns, Field, Layout, key};
use super::{Row, RowErrorKind, hand_of, row_of};
use crate::game::Game;
use crate::syntax::{is_grouped, read_hand, shortened};

const TOTALS: [&str; 6] = ["total", "totals", "grandtotal", "合计", "总计", "汇总"];

pub(super) struct Table {
    pub(super) delimiter: char,
    pub(super) names: Vec<String>,
    layout: Layout,
    /// Whether `names` may be a row of data, since the columns were chosen by position.
    is_headless: bool,
}

impl Table {
    /// The table that `line` heads, or `None` if it names no cards.
    pub(super) fn under(line: &str, columns: &Columns) -> Option<Result<Table, RowErrorKind>> {
        let (widest, _) = cells::split_widest(line);
        let mut delimiters = [widest]
            .into_iter()
            .chain(DELIMITERS.into_iter().filter(|&mark| mark != widest && line.contains(mark)));
        delimiters.find_map(|delimiter| {
            let names = cells::split(line, delimiter)?;
            match columns.locate(&names) {
                Err(RowErrorKind::MissingColumn { field: Field::Cards, .. }) => None,
                layout => Some(layout.map(|layout| Table {
                    delimiter,
                    names,
                    layout,
                    is_headless: columns.are_by_position(),
                })),
            }
        })
    }

    /// Whether the row is empty, a rule, a comment, a spreadsheet's totals or the header again.
    pub(super) fn skips(&self, cells: &[String]) -> bool {
        let is_rule = |cell: &String| cell.chars().all(|letter| "-=:_ ".contains(letter));
        let is_comment = cells[0].starts_with('#') && cells[1..].iter().all(String::is_empty);
        let label =
            cells.iter().position(|cell| !cell.is_empty()).filter(|&at| Some(at) != self.layout.answer);
        let is_total = label.is_some_and(|at| TOTALS.contains(&key(&cells[at]).as_str()));
        is_comment || is_total || cells.iter().all(is_rule) || cells == self.names && !self.is_headless
    }

    pub(super) fn row(&self, line: u64, cells: &[String], game: &Game) -> Result<Row, RowErrorKind> {
        let Layout { cards, target, answer } = &self.layout;
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let needed = cards.iter().take(1).chain(target).chain(answer).max().map_or(0, |last| last + 1);
        if filled > self.names.len() || cells.len() < needed {
            return Err(RowErrorKind::CellCount { expected: self.names.len(), found: cells.len() });
        }
        let cell = |at: usize| cells.get(at).map_or("", String::as_str);
        let mut columns = cards.clone();
        if let [first] = columns[..]
            && hand_of([cell(first)], game).is_ok()
        {
            // A merged heading is saved as one name and then blanks.
            columns.extend((first + 1..filled).take_while(|&at| self.names[at].is_empty()));
        }
        // Hands may differ in size, but a blank that leaves too few cards is more likely a card left out.
        let least = if cards.len() == 1 { 0 } else { *game.size.start() };
        while columns.len() > least && columns.pop_if(|&mut at| cell(at).is_empty()).is_some() {}
        if let Some(&at) = columns.iter().find(|&&at| cell(at).is_empty()) {
            return Err(RowErrorKind::EmptyCell(self.names[at].clone()));
        }
        let hand = match columns[..] {
            [at] if cards.len() == 1 => read_hand(cell(at), game)?,
            _ => {
                let each: Result<Vec<_>, _> = columns.iter().map(|&at| self.number_in(cell(at))).collect();
                hand_of(each?.iter().map(String::as_str), game)?
            }
        };
        let target = target.map(|at| self.number_in(cell(at))).transpose()?;
        let row = row_of(line, hand, target.as_deref(), game)?;
        Ok(Row { answer: answer.map(|at| cell(at).to_owned()), ..row })
    }

    /// The text of a cell that holds one number, free of a spreadsheet's local habits.
    fn number_in(&self, cell: &str) -> Result<String, RowErrorKind> {
        // Where the decimal mark is a comma, tables have semicolons or tabs, and 1.500 is fifteen hundred.
        let has_points = is_grouped(&cell.replace('.', "_"), '_');
        let is_ambiguous = match self.delimiter {
            ';' => has_points || is_grouped(cell, ','),
            '\t' => has_points,
            _ => false,
        };
        // Accountants write −6 as (6).
        let in_brackets = cell.strip_prefix('(').is_some_and(|rest| rest.starts_with(char::is_numeric));
        if is_ambiguous || in_brackets && !cell.contains('/') {
            return Err(RowErrorKind::AmbiguousNumber(shortened(cell)));
        }
        Ok(if self.delimiter == ';' { cell.replacen(',', ".", 1) } else { cell.to_owned() })
    }
}
