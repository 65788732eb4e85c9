//! Chooses the hands of each dealt sheet, and their order.

use std::ops::Range;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::balance::{below, share_out};
use super::error::{MOST_QUESTIONS, WorksheetError};
use super::options::Layout;
use super::request::Request;
use super::supply::{Kind, Supply};
use super::{Question, extra};
use crate::core::Budget;

/// A beginner gets the easiest of this many times as many hands. Unlike a level, that suits any game.
const BEGINNER_CHOICE: usize = 4;

pub(super) fn sheets(request: &Request<'_>, budget: &Budget) -> Result<Vec<Vec<Question>>, WorksheetError> {
    let supply = Supply { request, seed: request.deal.seed, budget };
    let (mut hands, mut bands) = (Vec::new(), Vec::new());
    for (kind, each) in request.kinds() {
        let start = hands.len();
        hands.extend(hands_of(kind, each, &supply)?);
        bands.extend(divide(start..hands.len(), each));
    }
    let scores: Vec<i64> = hands.iter().map(Question::score).collect();
    let mut random = ChaCha8Rng::seed_from_u64(request.deal.seed);
    let shares = share_out(&scores, &bands, request.copies, &mut random)?;
    let mut sheets: Vec<Vec<Question>> =
        shares.iter().map(|sheet| sheet.iter().map(|&hand| hands[hand].clone()).collect()).collect();
    for _ in 0..request.extra {
        sheets.push(extra::sheet(request, &sheets, budget)?);
    }
    for sheet in &mut sheets {
        // Left at the end, the hands with no solution would give themselves away.
        for place in request.count - request.unsolvable..request.count {
            sheet[below(place + 1, &mut random)..=place].rotate_right(1);
        }
    }
    Ok(sheets)
}

/// Enough for `each` on every sheet if the game has so many, from easy to hard.
fn hands_of(kind: Kind, each: usize, supply: &Supply<'_>) -> Result<Vec<Question>, WorksheetError> {
    let request = supply.request;
    let is_gentle =
        kind == Kind::Ordinary && request.layout == Layout::Beginner && request.deal.levels.is_none();
    let (choice, needed) = (if is_gentle { BEGINNER_CHOICE } else { 1 }, each * request.copies);
    let mut hands = supply.take(kind, each, (needed * choice).min(MOST_QUESTIONS))?;
    hands.sort_by_key(Question::score);
    // A small game still leaves a choice of hands for each question.
    hands.truncate((hands.len() / choice).max(2 * each).min(needed));
    Ok(hands)
}

/// `whole` in so many even parts.
fn divide(whole: Range<usize>, parts: usize) -> impl Iterator<Item = Range<usize>> {
    let edge = move |part: usize| whole.start + whole.len() * part / parts;
    (0..parts).map(move |part| edge(part)..edge(part + 1))
}
