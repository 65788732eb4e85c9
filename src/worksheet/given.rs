//! Sheets whose questions are given: the teacher's own hands, or a range of targets.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::Question;
use super::balance::below;
use super::error::WorksheetError;
use super::request::Request;
use crate::core::{Budget, Expr, Game, Puzzle, Stopped, Targets};
use crate::deal::{DealError, DealOptions, Dealer};
use crate::solve::difficulty::rate_by;
use crate::solve::solve;
use crate::survey::solve_targets;

fn question(
    puzzle: Puzzle,
    solution: Option<Expr>,
    request: &Request<'_>,
    budget: &Budget,
) -> Result<Question, Stopped> {
    let is_rated = request.deal.rate && solution.is_some();
    let rating = if is_rated { rate_by(request.deal.model, &puzzle, budget)? } else { None };
    Ok(Question { puzzle, solution, rating })
}

/// The first sheet has the hands in the teacher's order. The others shuffle them, so that neighbours differ.
pub(super) fn sheets(request: &Request<'_>, budget: &Budget) -> Result<Vec<Vec<Question>>, WorksheetError> {
    let hands = &request.options.hands;
    let all = request.copies + request.extra;
    let mut random = ChaCha8Rng::seed_from_u64(request.deal.seed);
    let mut order: Vec<usize> = (0..hands.len()).collect();
    let mut orders = vec![order[..request.count].to_vec()];
    while orders.len() < all {
        for place in 0..request.count {
            order.swap(place, place + below(hands.len() - place, &mut random));
        }
        orders.push(order[..request.count].to_vec());
    }

    let mut questions = vec![None; hands.len()];
    for &at in orders.iter().flatten() {
        if questions[at].is_none() {
            let puzzle = hands[at].with_rules(request.game.rules);
            let solution = solve(&puzzle, budget)?;
            questions[at] = Some(question(puzzle, solution, request, budget)?);
        }
    }
    let unsolvable = questions.iter().flatten().filter(|question| question.solution.is_none());
    let unsolvable: Vec<Puzzle> = unsolvable.map(|question| question.puzzle.clone()).collect();
    if !unsolvable.is_empty() && request.options.deal.unsolvable == 0.0 {
        return Err(WorksheetError::NoSolution(unsolvable));
    }
    Ok(orders.iter().map(|order| order.iter().filter_map(|&at| questions[at].clone()).collect()).collect())
}

/// A sheet for each hand, with every target of the range, whether or not it can be made.
pub(super) fn target_sheets(
    request: &Request<'_>,
    budget: &Budget,
) -> Result<Vec<Vec<Question>>, WorksheetError> {
    let all = request.copies + request.extra;
    let hands = match &request.options.hands[..] {
        [] => deal_hands(request, all, budget)?,
        given => given.to_vec(),
    };
    let mut sheets = Vec::new();
    for hand in &hands {
        let range = &request.game.targets;
        let (reach, solutions) = solve_targets(hand, range, budget);
        if let Some(stopped) = reach.stopped {
            return Err(stopped.into());
        }
        let mut sheet = Vec::new();
        for target in (0..range.count()).map(|index| range.at(index)) {
            let solution = solutions.iter().find(|solution| *solution.value() == target).cloned();
            sheet.push(question(hand.with_target(target), solution, request, budget)?);
        }
        sheets.push(sheet);
    }
    Ok(sheets.into_iter().cycle().take(all).collect())
}

/// Up to `wanted` hands that make the lowest target. A game such as four fours has only one.
fn deal_hands(request: &Request<'_>, wanted: usize, budget: &Budget) -> Result<Vec<Puzzle>, DealError> {
    let game = Game { targets: Targets::one(request.game.targets.first()), ..request.game.clone() };
    let options = DealOptions { rate: false, ..request.deal.clone() };
    let mut hands = Vec::new();
    for dealt in Dealer::new(&game, options)?.stream(budget).take(wanted) {
        match dealt {
            Err(DealError::Exhausted { .. }) if !hands.is_empty() => {}
            dealt => hands.push(dealt?.puzzle),
        }
    }
    Ok(hands)
}
