//! Seeded sets of puzzles, drawn uniformly and without repeats from those that fit.
//!
//! A deal is a row of indices. What an index holds, a puzzle or nothing, depends only on the game,
//! the options and the index: not on the platform, the threads or what was dealt before.
//!
//! ```
//! use make24::deal::{DealOptions, Dealer};
//! use make24::{Budget, Game};
//!
//! let mut options = DealOptions::default();
//! options.seed = 1;
//! let dealer = Dealer::new(&Game::default(), options)?;
//! for dealt in dealer.deal(10, &Budget::default()) {
//!     assert_eq!(dealt?.solution.expect("it is solvable").value(), &24.into());
//! }
//! # Ok::<(), make24::deal::DealError>(())
//! ```

mod hands;
mod key;
mod lane;
mod options;
mod plan;
mod schedule;
mod shuffle;
mod stream;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::budget::{Budget, Stopped};
use crate::game::Game;
use plan::Plan;

pub use key::{Key, Split};
pub use options::{DealError, DealOptions, Dealt, Shard};
pub use stream::Deal;

/// A window is worked out so many indices at a time, since most of a wide one may be empty.
const WINDOW_STEP: u64 = 1 << 13;

/// Deals one game under one set of options. It is cheap to clone, and threads may share it.
#[derive(Clone)]
pub struct Dealer {
    plan: Arc<Plan>,
}

impl fmt::Debug for Dealer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Dealer").field("index_count", &self.index_count()).finish_non_exhaustive()
    }
}

impl Dealer {
    /// Checks the sizes, the deck and the options. No puzzle is searched yet.
    pub fn new(game: &Game, options: DealOptions) -> Result<Dealer, DealError> {
        Ok(Dealer { plan: Arc::new(Plan::new(game, options)?) })
    }

    /// The first `count` puzzles, or as many as there are and then an error. If a large game
    /// plainly has too few, the error comes at once.
    pub fn deal(&self, count: u64, budget: &Budget) -> Deal {
        Deal::new(self.plan.clone(), Some(count), budget)
    }

    /// The same puzzles with no set end, as a player needs them: each is searched only when asked
    /// for. The last item is the error that says why there are no more.
    pub fn stream(&self, budget: &Budget) -> Deal {
        Deal::new(self.plan.clone(), None, budget)
    }

    /// The puzzles at `indices`. Successive windows from 0, joined in order, begin with exactly
    /// what [`Dealer::deal`] gives, so machines can share a deal without talking to each other.
    pub fn window(&self, indices: Range<u64>, budget: &Budget) -> Result<Vec<Dealt>, Stopped> {
        let (mut start, end) = (indices.start, indices.end.min(self.index_count()));
        let mut puzzles = Vec::new();
        while start < end {
            let step = start..end.min(start.saturating_add(WINDOW_STEP));
            start = step.end;
            puzzles.extend(self.plan.outcomes(step, budget)?.into_iter().filter_map(|outcome| outcome.dealt));
        }
        Ok(puzzles)
    }

    /// No index from this one on holds a puzzle.
    pub fn index_count(&self) -> u64 {
        self.plan.end()
    }
}
