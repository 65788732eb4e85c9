//! What `scripts/fit_difficulty.py` fits the weights to.

use super::features::{Feature, Features, UNIT};
use super::{hand, steps};
use crate::core::{Budget, Puzzle, Stopped};
use crate::search;

/// The named features of a puzzle's hand, then those of each solution tree.
pub fn feature_rows(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Vec<(String, f64)>>, Stopped> {
    let puzzle = puzzle.sorted();
    let trees = search::solution_trees(&puzzle, budget)?;
    let solutions = trees.iter().map(|tree| steps::measure(&puzzle, tree).features);
    let named = |features: Features| {
        let value = |&feature: &Feature| (format!("{feature:?}"), features[feature] as f64 / UNIT as f64);
        Feature::ALL.iter().map(value).collect()
    };
    Ok(std::iter::once(hand::measure(&puzzle)).chain(solutions).map(named).collect())
}
