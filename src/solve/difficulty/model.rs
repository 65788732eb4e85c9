//! From measurements to a score and a level.

use super::features::{Feature, Features, UNIT};
use super::hand::MEASURED_SIZE;
use super::steps::Measured;
use super::weights::MODEL_1;

/// A cost of 1: weights are in thousandths, and features in [`UNIT`]s.
pub(super) const COST_UNIT: f64 = 1000.0 * UNIT as f64;

/// The cost of each step past three. Every timed hand takes three, so this is set, not fitted. It
/// about cancels the many more solutions that each further card brings.
const EXTRA_STEP: i64 = 2500;
/// The cost of a negative result, also set: no timed hand needs one.
const NEGATIVE_STEP: i64 = 1000;
/// Moves the scores of four playing cards to about 1 to 10.
const SCORE_SHIFT: f64 = 4.0;

/// A numbered difficulty model. Its scores and levels never change, so that a seed which is kept
/// with its model's number always deals the same puzzles. The default is the newest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Model {
    /// Model 1.
    #[default]
    V1,
}

impl Model {
    /// The model with this number, if this release has it.
    pub fn from_number(number: u32) -> Option<Model> {
        (number == 1).then_some(Model::V1)
    }

    /// The number to keep beside a seed.
    pub fn number(self) -> u32 {
        match self {
            Model::V1 => 1,
        }
    }

    pub(super) fn weights(self) -> &'static Weights {
        match self {
            Model::V1 => &MODEL_1,
        }
    }
}

/// A band of scores, from 1 (easiest) to 5. Each holds about a fifth of the classic game's solvable hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The five levels, easiest first.
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];

    /// The level with this number, if it is 1 to 5.
    pub fn new(number: u8) -> Option<Level> {
        (1..=5).contains(&number).then_some(Level(number))
    }

    /// 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }
}

/// What fitting gives, in thousandths.
pub(super) struct Weights {
    pub(super) bias: i64,
    /// The efforts at which levels 2 to 5 start.
    pub(super) level_starts: [i64; 4],
    pub(super) features: &'static [(Feature, i64)],
}

impl Weights {
    fn weigh(&self, features: &Features) -> i64 {
        self.features.iter().map(|&(feature, weight)| weight * features[feature]).sum()
    }

    /// The cost of one solution, in [`COST_UNIT`]s.
    pub(super) fn cost(&self, solution: &Measured) -> i64 {
        self.weigh(&solution.features)
            + UNIT * NEGATIVE_STEP * solution.negative_steps
            + length_cost(solution)
    }

    /// The score and level of a hand whose solutions have these `costs`.
    pub(super) fn grade(&self, hand: &Features, costs: &[i64]) -> (f64, Level) {
        let effort = soft_minimum(costs) + (self.weigh(hand) + UNIT * self.bias) as f64 / COST_UNIT;
        let passed = self.level_starts.iter().filter(|&&start| effort * 1000.0 >= start as f64).count();
        // Softplus keeps the order, and keeps the score of the smallest puzzles above zero.
        let shifted = effort + SCORE_SHIFT;
        let score = shifted.max(0.0) + libm::log1p(libm::exp(-shifted.abs()));
        (libm::round(score * 1000.0) / 1000.0, Level::ALL[passed])
    }
}

/// The part of a solution's cost that is due to its length alone, in [`COST_UNIT`]s.
fn length_cost(solution: &Measured) -> i64 {
    UNIT * EXTRA_STEP * (solution.steps + 1 - MEASURED_SIZE as i64)
}

/// −ln Σ exp(−cost), summed in fixed point so that the order of `costs` cannot matter.
fn soft_minimum(costs: &[i64]) -> f64 {
    const ONE: f64 = (1u64 << 40) as f64;
    let least = costs.iter().copied().min().unwrap_or(0);
    let share = |&cost: &i64| u128::from((libm::exp((least - cost) as f64 / COST_UNIT) * ONE) as u64);
    least as f64 / COST_UNIT - libm::log(costs.iter().map(share).sum::<u128>() as f64 / ONE)
}
