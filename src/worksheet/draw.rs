//! Chooses the hands of each sheet, and their order.

use std::ops::Range;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::Question;
use super::balance::{below, share_out};
use super::error::{MOST_QUESTIONS, WorksheetError};
use super::options::Layout;
use super::request::Request;
use crate::core::{Budget, Expr, Step};
use crate::deal::{DealError, DealOptions, Dealer, Dealt};

/// A beginner gets the easiest of this many times as many hands. Unlike a level, that suits any game.
const BEGINNER_CHOICE: usize = 4;

pub(super) fn sheets(request: &Request<'_>, budget: &Budget) -> Result<Vec<Vec<Question>>, WorksheetError> {
    let solvable = request.count - request.unsolvable;
    let mut hands =
        solvable_hands(request, solvable, budget).map_err(|error| diagnose(request, error, budget))?;
    let mut bands: Vec<_> = divide(0..hands.len(), solvable).collect();

    let options = DealOptions { unsolvable: 1.0, ..request.deal.clone() };
    let (start, wanted) = (hands.len(), request.unsolvable * request.copies);
    hands.extend(deal(request, options, request.unsolvable, wanted, budget)?);
    bands.extend(divide(start..hands.len(), request.unsolvable));

    let scores: Vec<i64> = hands.iter().map(score).collect();
    let mut random = ChaCha8Rng::seed_from_u64(request.deal.seed);
    let sheets = share_out(&scores, &bands, request.copies, &mut random)?;
    let arrange = |mut sheet: Vec<usize>| {
        // Left at the end, the hands with no solution would give themselves away.
        for place in solvable..sheet.len() {
            sheet[below(place + 1, &mut random)..=place].rotate_right(1);
        }
        sheet.into_iter().map(|hand| hands[hand].clone().into()).collect()
    };
    Ok(sheets.into_iter().map(arrange).collect())
}

/// Hands that need fractions are left out unasked, so a shortage that is due to this must say so.
fn diagnose(request: &Request<'_>, error: DealError, budget: &Budget) -> WorksheetError {
    let options = DealOptions { avoid_fractions: false, ..request.deal.clone() };
    let each = request.count - request.unsolvable;
    let is_short = request.deal.avoid_fractions && matches!(error, DealError::Exhausted { .. });
    if is_short && deal(request, options, each, each, budget).is_ok() {
        return WorksheetError::NeedsFractions;
    }
    error.into()
}

/// In thousandths, which is all that a score has. Without a rating, the extra operators of the solution count.
fn score(hand: &Dealt) -> i64 {
    match (&hand.rating, &hand.solution) {
        (Some(rating), _) => libm::round(rating.score * 1000.0) as i64,
        (None, Some(solution)) => solution.effort().into(),
        (None, None) => 0,
    }
}

/// Enough for `each` on every sheet if the game has so many, from easy to hard.
fn solvable_hands(request: &Request<'_>, each: usize, budget: &Budget) -> Result<Vec<Dealt>, DealError> {
    let is_gentle = request.layout == Layout::Beginner && request.deal.levels.is_none();
    let (choice, needed) = (if is_gentle { BEGINNER_CHOICE } else { 1 }, each * request.copies);
    let mut hands = deal(request, request.deal.clone(), each, (needed * choice).min(MOST_QUESTIONS), budget)?;
    hands.sort_by_key(score);
    // A small game still leaves a choice of hands for each question.
    hands.truncate((hands.len() / choice).max(2 * each).min(needed));
    Ok(hands)
}

/// `wanted` hands, or all that there are if that is at least `fewest`.
fn deal(
    request: &Request<'_>,
    options: DealOptions,
    fewest: usize,
    wanted: usize,
    budget: &Budget,
) -> Result<Vec<Dealt>, DealError> {
    let dealer = Dealer::new(&request.game, options)?;
    // An equation such as 5² = 25 has no circle to fill in.
    let may_pass = request.layout == Layout::Operators && !request.game.rules.ops.are_basic() && wanted > 0;
    let deal = if may_pass { dealer.stream(budget) } else { dealer.deal(wanted as u64, budget) };
    let mut hands = Vec::new();
    for dealt in deal {
        match dealt {
            Ok(dealt) if may_pass && !dealt.solution.as_ref().is_some_and(has_circle) => {}
            Ok(dealt) => hands.push(dealt),
            Err(DealError::Exhausted { .. } | DealError::TooRare { .. }) if hands.len() >= fewest => {}
            Err(error) => return Err(error),
        }
        if hands.len() == wanted {
            break;
        }
    }
    Ok(hands)
}

fn has_circle(solution: &Expr) -> bool {
    solution.steps().iter().any(Step::is_basic)
}

/// `whole` in so many even parts.
fn divide(whole: Range<usize>, parts: usize) -> impl Iterator<Item = Range<usize>> {
    let edge = move |part: usize| whole.start + whole.len() * part / parts;
    (0..parts).map(move |part| edge(part)..edge(part + 1))
}
