//! The costs of a hand that has too many solutions to weigh them all.
//!
//! Seeded steps shrink it to five numbers, again and again, and all the solutions of those are weighed.
//! That is part of model 1, so nothing here may change. It is why this does not use the engine's own
//! way of shrinking hands, which is free to improve.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::model::{COST_UNIT, Weights};
use super::steps::measure;
use crate::core::{Budget, Number, Puzzle, Rules, Stopped, Use};
use crate::search;

const NUMBERS_LEFT: usize = 5;
/// Samples are taken in rounds of so many, until a round holds a solvable one.
const ROUND: usize = 8;
const MOST_ROUNDS: usize = 16;
/// A step aims at a number from 1 to this.
const HIGHEST_AIM: usize = 13;
/// The cost of each step that shrinks the hand. Like the next, it is set, not fitted.
const STEP_COST: f64 = 0.5;
/// The cost where solutions are so rare that no sample has one.
const RARE_COST: f64 = 16.0;

struct Sampler<'a> {
    rules: &'a Rules,
    random: ChaCha8Rng,
}

impl Sampler<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    /// Replaces two numbers by the result nearest to a small aim. `None` if they have no legal step.
    fn merge_two(&mut self, numbers: &mut Vec<Number>) -> Option<()> {
        let (rules, aim) = (self.rules, Number::from(1 + self.below(HIGHEST_AIM) as i64));
        let count = numbers.len();
        let first = self.below(count - 1);
        let second = first + 1 + if rules.keep_order { 0 } else { self.below(count - 1 - first) };
        let (a, b) = (&numbers[first], &numbers[second]);
        let orders = [(a, b), (b, a)].into_iter().take(if rules.keep_order { 1 } else { 2 });
        let results = orders.flat_map(|(a, b)| rules.ops.iter().filter_map(|op| rules.apply(op, a, b).ok()));
        numbers[first] = results.min_by_key(|result| {
            (!result.is_integer(), result.is_negative(), (result - &aim).abs(), result.clone())
        })?;
        numbers.remove(second);
        Some(())
    }

    fn shrink(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut numbers = puzzle.cards().to_vec();
        while numbers.len() > NUMBERS_LEFT {
            if self.rules.use_cards == Use::Any {
                numbers.remove(self.below(numbers.len()));
            } else {
                self.merge_two(&mut numbers)?;
            }
        }
        Some(Puzzle::new(numbers, puzzle.target().clone(), *self.rules).ok()?.sorted())
    }
}

/// Costs, in [`COST_UNIT`]s, whose soft minimum stands for that of all the solutions of a
/// [sorted](Puzzle::sorted) puzzle. There are none only if a complete search found no solution.
pub(super) fn costs(puzzle: &Puzzle, weights: &Weights, budget: &Budget) -> Result<Vec<i64>, Stopped> {
    if search::find(puzzle, budget)?.is_none() {
        return Ok(Vec::new());
    }
    let in_units = |cost: f64| libm::round(cost * COST_UNIT) as i64;
    let steps = if puzzle.rules().use_cards == Use::Any { 0 } else { puzzle.cards().len() - NUMBERS_LEFT };
    let mut sampler = Sampler { rules: puzzle.rules(), random: ChaCha8Rng::seed_from_u64(0) };
    for round in 1..=MOST_ROUNDS {
        // The log turns the sum over the samples into their mean.
        let surcharge = in_units(STEP_COST * steps as f64 + libm::log((round * ROUND) as f64));
        let mut costs = Vec::new();
        for sample in (0..ROUND).filter_map(|_| sampler.shrink(puzzle)) {
            budget.check()?;
            let trees = search::solution_trees(&sample, budget)?;
            costs.extend(trees.iter().map(|tree| weights.cost(&measure(&sample, tree)) + surcharge));
        }
        if !costs.is_empty() {
            return Ok(costs);
        }
    }
    Ok(vec![in_units(RARE_COST + STEP_COST * steps as f64)])
}
