//! The result nearest a target.

use super::{MOST_CARDS_TO_WEIGH, Method, improve, solve};
use crate::budget::{Budget, Stopped};
use crate::expr::Expr;
use crate::number::Number;
use crate::puzzle::Puzzle;
use crate::rules::Intermediates;
use crate::search::meet::{self, Engine, Next, Signs, Want};

/// How many neighbouring integers to try one by one. Each costs about a twentieth of a full search.
const NEIGHBOURS: i64 = 8;

/// A solution for the nearest of the integers round the target that has one.
fn solve_a_neighbour(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let target = puzzle.target();
    let around = (-NEIGHBOURS..=NEIGHBOURS).map(|offset| &target.floor() + &offset.into());
    let mut neighbours: Vec<Number> = around.filter(|value| value != target).collect();
    neighbours.sort_unstable_by_key(|value| ((value - target).abs(), value.clone()));
    neighbours.truncate(NEIGHBOURS as usize);
    // Smaller hands are weighed and larger ones guessed at, so only these can share their tables.
    if !(MOST_CARDS_TO_WEIGH + 1..=8).contains(&puzzle.cards().len()) {
        return neighbours
            .into_iter()
            .find_map(|value| solve(&puzzle.with_target(value), budget).transpose())
            .transpose();
    }
    let (mut engine, hand) =
        Engine::for_puzzle(puzzle, Signs::needed(puzzle.rules(), puzzle.cards().iter().chain(&neighbours)));
    let want = Want { expression: true, next: Next::SameCards };
    let found = engine.run(|tables| {
        neighbours
            .iter()
            .find_map(|value| tables.aimed_at(value).find(&hand, want, budget).transpose())
            .transpose()
    })?;
    found.and_then(|found| found.0).map_or(Ok(None), |first| improve(Method::Auto, puzzle, &first, budget))
}

/// The expression whose value is nearest the target, the lower of two that tie, with as few
/// cards as the rules allow. It is `None` if the cards form no legal expression at all.
pub fn closest(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    if let Some(exact) = solve(puzzle, budget)? {
        return Ok(Some(exact));
    }
    let target = puzzle.target();
    let only_integers = puzzle.rules().intermediates != Intermediates::Fractions
        && puzzle.cards().iter().all(Number::is_integer);
    if only_integers && let Some(near) = solve_a_neighbour(puzzle, budget)? {
        return Ok(Some(near));
    }
    // Around a target of zero, a negative value wins its tie with the positive one.
    let signs = if target.is_zero() { Signs::Both } else { meet::signs_for(puzzle) };
    let (mut engine, hand) = Engine::for_puzzle(puzzle, signs);
    match engine.run(|tables| tables.nearest(&hand, budget))? {
        Some(value) => solve(&puzzle.with_target(value), budget),
        None => Ok(None),
    }
}
