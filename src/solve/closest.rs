//! The result nearest a target.

use super::solve;
use crate::budget::{Budget, Stopped};
use crate::expr::Expr;
use crate::number::Number;
use crate::puzzle::Puzzle;
use crate::rules::Intermediates;
use crate::search::meet::{self, Engine, Signs};

/// How many neighbouring integers to try one by one. Each costs about a twentieth of a full search.
const NEIGHBOURS: i64 = 8;

/// The expression whose value is nearest the target, the lower of two that tie, with as few
/// cards as the rules allow. It is `None` if the cards form no legal expression at all.
pub fn closest(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    if let Some(exact) = solve(puzzle, budget)? {
        return Ok(Some(exact));
    }
    let target = puzzle.target();
    let only_integers = puzzle.rules().intermediates != Intermediates::Fractions
        && puzzle.cards().iter().all(Number::is_integer);
    if only_integers {
        let mut neighbours: Vec<Number> =
            (-NEIGHBOURS..=NEIGHBOURS + 1).map(|offset| &target.floor() + &offset.into()).collect();
        neighbours.sort_by_cached_key(|value| (value - target).abs());
        for value in neighbours.into_iter().filter(|value| value != target).take(NEIGHBOURS as usize) {
            if let Some(near) = solve(&puzzle.with_target(value), budget)? {
                return Ok(Some(near));
            }
        }
    }
    // Around a target of zero, a negative value wins its tie with the positive one.
    let signs = if target.is_zero() { Signs::Both } else { meet::signs_for(puzzle) };
    let (mut engine, hand) = Engine::for_puzzle(puzzle, signs);
    match engine.run(|tables| tables.nearest(&hand, budget))? {
        Some(value) => solve(&puzzle.with_target(value), budget),
        None => Ok(None),
    }
}
