//! Every hand of a deck against every target of a range.

mod count;
mod hands;
mod surveyor;

use std::ops::ControlFlow;

use self::count::take;
use crate::core::{Budget, Expr, Game, Number, Stopped, Targets};
use crate::solve::Distinct;

/// What to find out besides which puzzles are solvable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CensusOptions {
    /// Count each puzzle's solutions, as different in this sense.
    pub count: Option<Distinct>,
    /// Give each solvable row of [`census_rows`] a solution.
    pub solutions: bool,
}

/// One puzzle of a census.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CensusRow<'a> {
    /// The hand, ascending unless the rules keep its order.
    pub cards: &'a [Number],
    /// The target.
    pub target: &'a Number,
    /// Whether it has a solution.
    pub solvable: bool,
    /// How many it has, if they were counted.
    pub count: Option<u64>,
    /// The easiest, if that was asked for.
    pub solution: Option<&'a Expr>,
}

/// The totals of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The different hands. Where the rules keep the order, each order counts.
    pub hand_count: u64,
    /// Hands times targets.
    pub puzzle_count: u64,
    /// The puzzles that have a solution.
    pub solvable_count: u64,
    /// Their solutions, if they were counted.
    pub solution_count: Option<u64>,
    /// The hands that make every target.
    pub perfect_hand_count: u64,
    /// The exact chance that a shuffled deck deals a solvable puzzle, each size and target being as
    /// likely. It is `None` for a deck that counts some values and lets others repeat freely.
    pub solvable_chance: Option<Number>,
    /// The targets.
    pub targets: Targets,
    /// The bound on digits that the search kept to, if the operators need one.
    pub max_digits: Option<u32>,
    /// For each target from the lowest up, the hands that make it.
    pub solvable_by_target: Vec<u64>,
}

/// A target, and how many hands make it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TargetCount {
    /// The target.
    pub target: Number,
    /// The hands that make it.
    pub solvable_count: u64,
}

impl Census {
    /// The target that the fewest hands make; the lowest, if several tie.
    pub fn hardest(&self) -> TargetCount {
        self.first_target_with(self.solvable_by_target.iter().min())
    }

    /// The target that the most hands make; the lowest, if several tie.
    pub fn easiest(&self) -> TargetCount {
        self.first_target_with(self.solvable_by_target.iter().max())
    }

    fn first_target_with(&self, hands: Option<&u64>) -> TargetCount {
        let index = self.solvable_by_target.iter().position(|count| Some(count) == hands).unwrap_or(0);
        TargetCount { target: self.targets.at(index as u64), solvable_count: hands.copied().unwrap_or(0) }
    }
}

/// Why a census has no totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// The deck cannot deal a hand of any of the sizes.
    #[error("the deck has no hand of that size")]
    NoHands,
    /// The deck has more different values than this.
    #[error("the deck has more than {0} different values")]
    TooManyValues(usize),
    /// There are more puzzles than this.
    #[error("there are more than {0} puzzles")]
    TooManyPuzzles(u64),
    /// There are more solutions than can be counted in 64 bits.
    #[error("there are too many solutions to count")]
    TooManySolutions,
    /// The budget, or the reader of the rows, stopped it.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Solves every hand of the game's deck for every one of its targets.
///
/// ```
/// use make24::survey::{CensusOptions, census};
/// use make24::{Budget, Game};
///
/// let totals = census(&Game::default(), &CensusOptions::default(), &Budget::default())?;
/// assert_eq!((totals.solvable_count, totals.hand_count), (1362, 1820));
/// # Ok::<(), make24::survey::CensusError>(())
/// ```
pub fn census(game: &Game, options: &CensusOptions, budget: &Budget) -> Result<Census, CensusError> {
    take(game, options, budget, None)
}

/// As [`census`], and shows `reader` each puzzle in order, on the calling thread.
/// If it breaks off, the census ends with [`Stopped::Cancelled`].
pub fn census_rows(
    game: &Game,
    options: &CensusOptions,
    budget: &Budget,
    mut reader: impl FnMut(CensusRow<'_>) -> ControlFlow<()>,
) -> Result<Census, CensusError> {
    take(game, options, budget, Some(&mut reader))
}
