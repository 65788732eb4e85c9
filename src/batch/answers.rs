//! The answers in a record that has no hand of its own, and the other columns of any row.

use std::sync::Arc;

use super::columns::Finder;
use super::hand::{number_in, take_target};
use super::heading::{key, name_rank};
use super::reader::Reader;
use super::record::{Cell, Record, Value, best};
use super::{Field, Row, RowErrorKind, reply};
use crate::syntax::Hand;

/// The columns of answers, each with the hand that it answers.
pub(super) type Questions = Arc<[(usize, Hand)]>;

impl Reader {
    /// The column of answers in a row of JSON, with the one hand that they all answer.
    pub(super) fn question_in(&self, record: &Record, hand: &Hand) -> Result<Questions, RowErrorKind> {
        let finder = Finder { record, reader: self };
        let cell = match (&self.columns.answer, &record.cells[..]) {
            (Some(choice), _) => finder.only(Field::Answer, &record.named(choice))?,
            (None, [cell, ..]) if cell.name.is_empty() => cell,
            (None, _) => finder.answer()?.ok_or_else(|| finder.missing(Field::Answer))?,
        };
        Ok(Arc::new([(cell.at, hand.clone())]))
    }

    /// A row for each answer to `questions`.
    pub(super) fn answers(&self, record: Record, questions: &Questions) -> Result<Vec<Row>, RowErrorKind> {
        let (game, record) = (self.game_of(&record)?, Arc::new(record));
        let finder = Finder { record: &record, reader: self };
        let used: Arc<[usize]> = questions.iter().map(|(at, _)| *at).collect();
        let mut rows = Vec::new();
        for (at, asked) in questions.iter() {
            let (cell, mut hand) = (&record.cells[*at], asked.clone());
            let is_in_heading = self.only_hand.as_ref() != Some(asked);
            self.refuse_other_hands(&record, &used, &hand)?;
            if hand.target.is_none() || !is_in_heading {
                self.take_stated_target(&mut hand, &finder, cell)?;
            }
            let (has_target, puzzle) = (hand.target.is_some(), hand.into_puzzle(&game)?);
            let question = is_in_heading.then(|| cell.name.clone());
            let (line, record, used) = (record.line, record.clone(), used.clone());
            let row = Row { line, puzzle, has_target, answer: None, record, used, question };
            let answers = reply::samples(&cell.value).ok_or_else(|| finder.missing(Field::Answer))?;
            rows.extend(answers.into_iter().map(|answer| Row { answer: Some(answer), ..row.clone() }));
        }
        Ok(rows)
    }

    /// A column or a title may give the target of every question.
    fn take_stated_target(
        &self,
        hand: &mut Hand,
        finder: &Finder<'_>,
        answer: &Cell,
    ) -> Result<(), RowErrorKind> {
        let record = finder.record;
        for cell in finder.targets(&[answer])? {
            take_target(hand, &number_in(cell.value.agreed(), record.delimiter)?)?;
        }
        match record.cell("file.title").and_then(Value::text) {
            Some(words) if hand.target.is_none() && self.flags.target.is_none() => {
                Err(RowErrorKind::TargetInText(words.into()))
            }
            _ => Ok(()),
        }
    }

    /// A row that names other cards must not be marked against `hand`.
    fn refuse_other_hands(
        &self,
        record: &Record,
        answers: &[usize],
        hand: &Hand,
    ) -> Result<(), RowErrorKind> {
        let sorted = |mut cards: Vec<_>| {
            cards.sort_unstable();
            cards
        };
        for cell in
            record.cells.iter().filter(|cell| cell.role().may_hold_hand() && !answers.contains(&cell.at))
        {
            if let Ok(other) = self.hand_in(cell.one(), &self.game)
                && self.only_hand.is_some()
                && other.cards.len() > 1
                && sorted(other.cards) != sorted(hand.cards.clone())
            {
                return Err(RowErrorKind::AnotherHand(record.name_of(cell)));
            }
        }
        Ok(())
    }
}

impl Row {
    fn other_cells(&self) -> impl Iterator<Item = &Cell> {
        let is_other = |cell: &&Cell| cell.inside.is_empty() && !self.used.contains(&cell.at);
        self.record
            .cells
            .iter()
            .filter(is_other)
            .filter(|cell| !(cell.name.is_empty() && cell.value.is_blank()))
    }

    /// A column with no heading, or with the heading of an earlier one, is known by its position.
    fn heading_of(&self, cell: &Cell) -> String {
        let is_taken =
            cell.name.is_empty() || self.record.cells[..cell.at].iter().any(|it| it.name == cell.name);
        if is_taken { (cell.at + 1).to_string() } else { cell.name.to_string() }
    }

    /// The cells that hold neither the puzzle nor an answer, each under its heading.
    #[doc(hidden)]
    pub fn others(&self) -> Vec<(String, &Value)> {
        self.other_cells().map(|cell| (self.heading_of(cell), &cell.value)).collect()
    }

    /// The heading of the column that is most plainly the pupil's name, if one is.
    #[doc(hidden)]
    pub fn name_column(&self) -> Option<String> {
        best(self.other_cells(), |cell| name_rank(&cell.name)).first().map(|cell| self.heading_of(cell))
    }

    /// The value in the column that `choice` names, or else in the only one with `choice` in its heading, as
    /// `1、您的姓名` has `姓名`.
    #[doc(hidden)]
    pub fn value_under(&self, choice: &str) -> Option<&Value> {
        self.record.cell(choice).or_else(|| {
            let part = Some(key(choice)).filter(|part| !part.is_empty())?;
            let mut found = self.other_cells().filter(|cell| key(&cell.name).contains(&part));
            found.next().filter(|_| found.next().is_none()).map(|cell| &cell.value)
        })
    }
}
