//! The rows of `worksheet`: its questions, ready to be filled in and marked.

use indexmap::IndexMap;
use serde::Serialize;

use super::{JsonNumber, Terms};
use crate::core::Game;
use crate::syntax::{GameFlags, GameOption};
use crate::worksheet::Sheets;

/// A question of a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct QuestionRow {
    /// The number of its sheet, from 1.
    pub sheet: usize,
    /// Its place on the sheet, from 1.
    pub question: usize,
    /// The cards, as printed.
    pub cards: Vec<JsonNumber>,
    /// The target.
    pub target: JsonNumber,
    /// A choice of targets.
    #[serde(flatten)]
    pub terms: Terms,
    /// Each rule that is not the classic one, under the name that `check -i` obeys.
    #[serde(flatten)]
    pub rules: IndexMap<&'static str, String>,
    /// Empty, for the pupil's answer.
    pub answer: &'static str,
}

impl QuestionRow {
    /// Every question, in printed order.
    pub fn all(sheets: &Sheets<'_>) -> Vec<QuestionRow> {
        let (rules, mut rows) = (rules(&sheets.request.game), Vec::new());
        for (questions, sheet) in sheets.each.iter().zip(1..) {
            for (puzzle, question) in questions.iter().map(|question| &question.puzzle).zip(1..) {
                rows.push(QuestionRow {
                    sheet,
                    question,
                    cards: JsonNumber::all(puzzle.cards()),
                    target: JsonNumber(puzzle.target().clone()),
                    terms: Terms { max_digits: None, ..Terms::of(puzzle) },
                    rules: rules.clone(),
                    answer: "",
                });
            }
        }
        rows
    }
}

fn rules(game: &Game) -> IndexMap<&'static str, String> {
    let (flags, mut rules) = (GameFlags::of(game), IndexMap::new());
    // The row has its own cards and target, so the deck plays no part.
    for option in GameOption::PRESET.iter().chain(GameOption::RULES).filter(|option| option.name != "faces") {
        rules.extend((option.typed)(&flags).map(|value| (option.name, value.into())));
    }
    rules
}
