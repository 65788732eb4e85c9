//! How hard a solution, and a puzzle, is for a person.
//!
//! Each solution has a cost, a weighted sum of features of its steps. A puzzle's score is a soft
//! minimum of those costs, so that both an easy solution and many solutions lower it, plus a
//! weighted sum of features of the hand. The weights are fitted to people's solve times on four
//! playing cards and the target 24; other puzzles are scored by extension.
//!
//! ```
//! use make24::difficulty::{Reason, rate};
//! use make24::{Budget, Puzzle, Rules};
//!
//! let puzzle = Puzzle::new([3, 3, 8, 8], 24, Rules::default())?;
//! let rating = rate(&puzzle, &Budget::default())?.expect("this hand has a solution");
//! assert_eq!(rating.level.number(), 5);
//! assert!(rating.reasons.contains(&Reason::NeedsFraction));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod features;
pub(crate) mod fitting;
mod hand;
mod model;
mod reasons;
mod sample;
mod steps;
mod weights;

use crate::core::{Budget, Expr, Puzzle, Stopped};
use crate::search;
use features::{Feature, UNIT};
use model::COST_UNIT;
use reasons::Overview;

pub use model::{Level, Model};
pub use reasons::Reason;

/// The largest hand that is rated from all its solutions. Seven cards can have millions.
const MOST_CARDS_WEIGHED: usize = 6;

/// How hard a solvable puzzle is for a person.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// Higher is harder. It has three decimals, and four playing cards score from about 1 to 10.
    pub score: f64,
    /// The band that the score falls in.
    pub level: Level,
    /// Facts behind the score.
    pub reasons: Vec<Reason>,
    /// The model that gave it.
    pub model: Model,
}

/// Rates a puzzle by the newest model. It is `None` if a complete search found no solution.
pub fn rate(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Rating>, Stopped> {
    rate_by(Model::default(), puzzle, budget)
}

/// As [`rate`], by the model of your choice.
///
/// A hand of more than six cards is rated from a fixed sample of its solutions, which is a rough figure.
pub fn rate_by(model: Model, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Rating>, Stopped> {
    if !search::is_classic(puzzle.rules()) {
        return Err(Stopped::NoModel);
    }
    let (puzzle, weights) = (puzzle.sorted(), model.weights());
    if puzzle.cards().len() > MOST_CARDS_WEIGHED {
        let costs = sample::costs(&puzzle, weights, budget)?;
        return Ok((!costs.is_empty()).then(|| {
            let (score, level) = weights.grade(&hand::measure(&puzzle), &costs);
            let reasons = vec![Reason::ManyCards(puzzle.cards().len()), Reason::FromSample];
            Rating { score, level, reasons, model }
        }));
    }
    let trees = search::solution_trees(&puzzle, budget)?;
    let mut all =
        Overview { trees: trees.len(), all_have_fraction: true, all_go_negative: true, all_divide: true };
    let (mut costs, mut ranks, mut meter) = (Vec::new(), Vec::new(), budget.meter());
    for tree in &trees {
        meter.step()?;
        let measured = steps::measure(&puzzle, tree);
        all.all_have_fraction &= measured.features.has(Feature::Fraction);
        all.all_go_negative &= measured.negative_steps > 0;
        all.all_divide &= measured.divides;
        let cost = weights.cost(&measured);
        costs.push(cost);
        let hurdles = (measured.steps, measured.features.has(Feature::Fraction), measured.negative_steps > 0);
        ranks.push((hurdles, cost_to_show(tree, cost)));
    }
    let least = ranks.iter().min();
    let tied = trees.iter().zip(&ranks).filter(|&(_, rank)| Some(rank) == least);
    let Some(easiest) = tied.map(|(tree, _)| tree).min_by_key(|tree| tree.to_string()) else {
        return Ok(None);
    };
    let hand = hand::measure(&puzzle);
    let (score, level) = weights.grade(&hand, &costs);
    Ok(Some(Rating { score, level, reasons: reasons::reasons(&puzzle, &hand, easiest, &all, level), model }))
}

/// Turns the `cost` of one tree into how hard it is to follow, in [`COST_UNIT`]s.
fn cost_to_show(tree: &Expr, cost: i64) -> i64 {
    // The weights expect a soft minimum over all the groupings of a sum, which one tree stands for.
    let groupings = libm::round(steps::regroupings(tree) * 1000.0) as i64;
    cost - groupings * UNIT
}

/// How much effort the steps of `solution` take. It is the same on every platform.
pub(crate) fn solution_cost(puzzle: &Puzzle, solution: &Expr) -> f64 {
    let measured = steps::measure(puzzle, solution);
    cost_to_show(solution, Model::default().weights().cost(&measured)) as f64 / COST_UNIT
}
