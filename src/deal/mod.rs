//! Seeded sets of puzzles, drawn uniformly and without repeats from those that fit.
//!
//! A deal is a row of indices. What an index holds, a puzzle or nothing, depends only on the game,
//! the options and the index: not on the platform, the threads or what was dealt before.
//!
//! Every puzzle has a rank, and the seed shuffles the ranks one place at a time. So nothing is remembered
//! to avoid repeats. Candidates that do not fit are passed over, which keeps the draw uniform.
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

mod candidates;
mod hands;
mod key;
mod options;
mod plan;
mod schedule;
mod shuffle;
mod stream;
mod supply;

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use crate::core::parallel::lock;
use crate::core::{Budget, Game, Stopped};
use plan::Plan;

pub use key::{Key, Split};
pub use options::{DealError, DealOptions, Dealt, Shard};
pub(crate) use shuffle::mix;
pub use stream::Deal;

/// A window is worked out so many indices at a time, since most of a wide one may be empty.
const WINDOW_STEP: u64 = 1 << 13;

fn steps(indices: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    let end = indices.end;
    indices.step_by(WINDOW_STEP as usize).map(move |start| start..end.min(start.saturating_add(WINDOW_STEP)))
}

/// Deals one game under one set of options. It is cheap to clone, and threads may share it.
#[derive(Clone)]
pub struct Dealer {
    plan: Arc<Plan>,
    /// A deal of both kinds, as far as the latest window took it. It only saves work.
    walked: Arc<Mutex<Option<Deal>>>,
}

impl fmt::Debug for Dealer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Dealer").field("index_count", &self.index_count()).finish_non_exhaustive()
    }
}

impl Dealer {
    /// Checks the sizes, the deck and the options. No puzzle is searched yet.
    pub fn new(game: &Game, options: DealOptions) -> Result<Dealer, DealError> {
        Ok(Dealer { plan: Arc::new(Plan::new(game, options)?), walked: Arc::default() })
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
    ///
    /// If the deal mixes solvable and unsolvable puzzles, a window has to work out those before it,
    /// from where this dealer's last window ended. [`Dealer::gapless_window`] does not.
    pub fn window(&self, indices: Range<u64>, budget: &Budget) -> Result<Vec<Dealt>, Stopped> {
        let indices = indices.start..indices.end.min(self.index_count());
        if !self.is_mixed() || indices.is_empty() {
            let mut puzzles = Vec::new();
            for step in steps(indices) {
                puzzles.extend(self.as_scheduled(step, budget)?);
            }
            return Ok(puzzles);
        }
        let resumed = lock(&self.walked).take().filter(|deal| deal.next_index <= indices.start);
        let mut deal = resumed.unwrap_or_else(|| self.stream(budget));
        let puzzles = deal.walk(indices, budget)?;
        *lock(&self.walked) = Some(deal);
        Ok(puzzles)
    }

    /// A window that needs no work before it, or `None` if one of its indices would be empty.
    /// Successive windows from 0 are those of [`Dealer::window`] up to the first `None`, and no further.
    pub fn gapless_window(
        &self,
        indices: Range<u64>,
        budget: &Budget,
    ) -> Result<Option<Vec<Dealt>>, Stopped> {
        let mut puzzles = Vec::new();
        for step in steps(indices) {
            let found = self.as_scheduled(step.clone(), budget)?;
            if (found.len() as u64) < step.end - step.start {
                return Ok(None);
            }
            puzzles.extend(found);
        }
        Ok(Some(puzzles))
    }

    /// The puzzles at `indices`, if each index is one turn of the kind that the schedule names.
    fn as_scheduled(&self, indices: Range<u64>, budget: &Budget) -> Result<Vec<Dealt>, Stopped> {
        let turns = indices.map(|index| (index, self.plan.schedule.at(index)));
        Ok(self.plan.outcomes(turns, budget)?.into_iter().filter_map(|outcome| outcome.dealt).collect())
    }

    /// Whether the deal has both solvable and unsolvable puzzles.
    pub fn is_mixed(&self) -> bool {
        self.plan.schedule.is_mixed()
    }

    /// No index from this one on holds a puzzle.
    pub fn index_count(&self) -> u64 {
        self.plan.end()
    }
}
