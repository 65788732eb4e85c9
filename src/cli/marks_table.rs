//! Marks as CSV for a spreadsheet.

use indexmap::IndexSet;

use super::listing::{cards_cell, target_cell};
use crate::api::CheckRow;
use crate::api::marking::cell_text;
use crate::batch::Row;
use crate::marking::GroupRow;
use crate::text::csv;

const OWN_COLUMNS: [&str; 6] = ["cards", "target", "answer", "correct", "verdict", "message"];

/// The rows so far. They are kept to the end, since a later row of JSON may bring a new column.
#[derive(Default)]
pub(super) struct MarksTable {
    /// The headings of the file's other columns.
    names: IndexSet<String>,
    /// The cells under `names`, and those under [`OWN_COLUMNS`].
    rows: Vec<(Vec<String>, [String; 6])>,
}

impl MarksTable {
    pub(super) fn add(&mut self, row: &Row, check: &CheckRow) {
        let question = row.question.as_deref().map(|heading| ("column".to_owned(), heading.to_owned()));
        let mut others = Vec::new();
        for (name, text) in
            row.others().into_iter().map(|(name, value)| (name, cell_text(value))).chain(question)
        {
            let name = if OWN_COLUMNS.contains(&name.as_str()) { format!("row.{name}") } else { name };
            let (at, _) = self.names.insert_full(name);
            others.resize(others.len().max(at + 1), String::new());
            others[at] = text;
        }
        let own = [
            cards_cell(row.puzzle.cards()),
            target_cell(&row.puzzle.choice()).to_string(),
            row.answer.clone().unwrap_or_default(),
            check.correct.to_string(),
            check.verdict.into(),
            check.message.clone(),
        ];
        self.rows.push((others, own));
    }

    pub(super) fn finish(self, is_file: bool) -> String {
        let width = self.names.len();
        let header = self.names.into_iter().chain(OWN_COLUMNS.map(String::from)).collect();
        let rows = self.rows.into_iter().map(|(mut cells, own)| {
            cells.resize(width, String::new());
            cells.extend(own);
            cells
        });
        csv(header, rows, is_file)
    }
}

pub(super) fn of_totals<'a>(totals: impl Iterator<Item = &'a GroupRow>, is_file: bool) -> String {
    let rows =
        totals.map(|total| vec![total.group.clone(), total.correct.to_string(), total.count.to_string()]);
    csv(["group", "correct", "count"].map(String::from).into(), rows, is_file)
}
