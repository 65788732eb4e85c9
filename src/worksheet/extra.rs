//! One more sheet for a class set, which leaves the others as they are.

use rustc_hash::FxHashSet;

use super::Question;
use super::error::{MOST_QUESTIONS, WorksheetError};
use super::request::Request;
use super::supply::Supply;
use crate::core::{Budget, Puzzle};

/// Each question is chosen from a new deal of this many times as many hands.
const CHOICE: usize = 12;
/// A hand that another sheet has counts as so much further from the score that is aimed at.
const FOR_A_REPEAT: i64 = 400;

/// A sheet that matches the first of `others`, question by question, in kind and as nearly as it can in score.
pub(super) fn sheet(
    request: &Request<'_>,
    others: &[Vec<Question>],
    budget: &Budget,
) -> Result<Vec<Question>, WorksheetError> {
    let supply = Supply { request, seed: request.deal.seed.wrapping_add(others.len() as u64), budget };
    let used: FxHashSet<&Puzzle> = others.iter().flatten().map(|question| &question.puzzle).collect();
    let mut sheet: Vec<Question> = Vec::new();
    // How much easier the sheet is so far, which the next question makes up for.
    let mut owed = 0;
    for (kind, each) in request.kinds() {
        let mut hands = supply.take(kind, each, (each * CHOICE).min(MOST_QUESTIONS))?;
        let start = sheet.len();
        // Hard hands are the scarcest, so they are matched first.
        for model in others[0][start..start + each].iter().rev() {
            let aim = model.score() + owed;
            let distance = |hand: &Question| {
                let repeats = i64::from(used.contains(&hand.puzzle)) + i64::from(hand.puzzle == model.puzzle);
                (hand.score() - aim).abs() + repeats * FOR_A_REPEAT
            };
            let nearest = (0..hands.len()).min_by_key(|&at| distance(&hands[at])).unwrap_or(0);
            owed = aim - hands[nearest].score();
            sheet.push(hands.remove(nearest));
        }
        sheet[start..].sort_by_key(Question::score);
    }
    if others.iter().any(|other| sheet.iter().all(|question| other.contains(question))) {
        return Err(WorksheetError::TooFewHands { most_copies: others.len() as u64 });
    }
    Ok(sheet)
}
