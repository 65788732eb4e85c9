//! The searches: three textbook methods, and the fast engine.

mod forms;
mod large;
pub(crate) mod meet;
pub(crate) mod textbook;
mod trees;

pub(crate) use forms::ForestForms;
pub(crate) use trees::{STEP_BYTES, Unfold, solution_trees};

use crate::budget::{Budget, Stopped};
use crate::expr::Expr;
use crate::number::Number;
use crate::puzzle::Puzzle;
use crate::rules::Use;

/// Whether the target's terms are larger than any expression over the cards can have.
/// The sum of a fraction's two terms is at most the product of those of its two sides.
fn is_out_of_range(puzzle: &Puzzle) -> bool {
    let height = |number: &Number| &number.numerator().abs() + &number.denominator();
    height(puzzle.target())
        > puzzle.cards().iter().fold(Number::ONE, |product, card| &product * &height(card))
}

/// About how many different groups can be drawn from sorted `cards`, which is what a search costs.
pub(crate) fn groups_of<T: PartialEq>(cards: &[T]) -> f64 {
    cards.chunk_by(T::eq).map(|run| run.len() as f64 + 1.0).product()
}

/// Some solution, quickly, or `None` if a complete search found none.
pub(crate) fn find(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let count = puzzle.cards().len();
    // Guessing is held to a small share of what the complete search would cost.
    let largest_guess = match count {
        ..=8 => 0,
        9..=10 if puzzle.rules().use_cards == Use::Any => 0,
        9 => 5,
        10 => 6,
        _ if is_out_of_range(puzzle) => return Ok(None),
        _ if groups_of(puzzle.sorted().cards()) <= 2048.0 => 8,
        _ => 10,
    };
    if largest_guess > 0
        && let Some(solution) = large::guess(puzzle, largest_guess, budget)?
    {
        return Ok(Some(solution));
    }
    meet::find(puzzle, budget)
}
