//! The searches: three textbook methods, and the fast engine.

mod bounds;
mod coverage;
mod finder;
mod forms;
mod large;
pub(crate) mod meet;
mod paths;
mod small;
mod subset_sum;
pub(crate) mod textbook;
mod trees;
mod values;

pub(crate) use bounds::height_bound;
pub(crate) use coverage::{Coverage, is_classic};
pub(crate) use finder::Finder;
pub(crate) use forms::{Family, ForestForms, Hands};
pub(crate) use large::guess;
pub(crate) use meet::extended::Pick;
pub(crate) use paths::PathCounts;
pub(crate) use small::{can_narrow, may_be_solvable, narrow};
pub(crate) use subset_sum::is_subset_sum;
pub(crate) use trees::{STEP_BYTES, Unfold, Unfolder, solution_trees, unfold};
pub(crate) use values::{HandValues, visit_values};

use self::subset_sum::Finding;
use crate::core::{Budget, Expr, Puzzle, Stopped, Use};

/// Up to this many cards, every solution is weighed to find the easiest.
pub(crate) const MOST_CARDS_TO_WEIGH: usize = 5;

/// About how many different groups can be drawn from sorted `cards`, which is what a search costs.
pub(crate) fn groups_of<T: PartialEq>(cards: &[T]) -> f64 {
    cards.chunk_by(T::eq).map(|run| run.len() as f64 + 1.0).product()
}

/// Some solution, quickly, or `None` if a complete search found none.
pub(crate) fn find(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    if !is_classic(puzzle.rules()) {
        let finder = Finder::new(puzzle, 1, budget)?;
        return puzzle
            .targets()
            .find_map(|target| finder.find(target, Pick::First, budget).transpose())
            .transpose();
    }
    if puzzle.has_choice() {
        return puzzle
            .targets()
            .find_map(|target| find_classic(&puzzle.with_target(target), budget).transpose())
            .transpose();
    }
    find_classic(puzzle, budget)
}

fn find_classic(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let Some(puzzle) = &narrow(puzzle) else { return Ok(None) };
    let count = puzzle.cards().len();
    // Guessing is held to a small share of what the complete search would cost.
    let largest_guess = match count {
        _ if !may_be_solvable(puzzle) => return Ok(None),
        ..=8 => 0,
        _ if bounds::is_hopeless(puzzle) => return Ok(None),
        9..=10 if puzzle.rules().use_cards == Use::Any => 0,
        9 => 5,
        10 => 6,
        _ if groups_of(puzzle.sorted().cards()) <= 2048.0 => 8,
        _ => 10,
    };
    let sum = match if count > 8 { subset_sum::search(puzzle, budget)? } else { Finding::Unsure } {
        Finding::NoSolution => return Ok(None),
        Finding::Solution(solution) => Some(solution),
        Finding::Unsure => None,
    };
    if largest_guess == 0 {
        return meet::find(puzzle, budget);
    }
    if puzzle.rules().use_cards == Use::Any {
        // The shortest solution is looked for among as many cards as take a fraction of a second.
        let is_quick = |&size: &u64| num_integer::binomial(count as u64, size) << (2 * size) < 1 << 24;
        if let Some(short) = meet::find_short(puzzle, (1..=8).take_while(is_quick).count(), budget)? {
            return Ok(Some(short));
        }
    }
    if sum.is_some() {
        return Ok(sum);
    }
    if let Some(solution) = large::guess(puzzle, largest_guess, 0, budget)? {
        return Ok(Some(solution));
    }
    meet::find(puzzle, budget)
}
