//! Walks a deal from its start, and knows when to stop.

use std::fmt;
use std::sync::Arc;

use super::lane::Lane;
use super::options::{DealError, Dealt};
use super::plan::{Outcome, Plan};
use crate::budget::Budget;

/// How much fruitless work ends a deal, in searches of four cards.
const PATIENCE: u64 = 1 << 18;
/// Once a puzzle of the kind has turned up, a long gap is more likely chance, so patience grows.
const PATIENCE_AFTER_A_FIND: u64 = PATIENCE * 16;
/// A game with no more candidates than this is dealt out, to say exactly how many fit.
const MOST_COUNTED: u64 = 1 << 14;
/// Batches grow until they take this much work: enough to share among threads, yet soon done.
const BATCH_WORK: u64 = 1 << 15;
const LARGEST_BATCH: u64 = 4096;

/// Roughly what a search costs, where four small cards cost 1.
fn work(size: usize, largest_card: u64) -> u64 {
    let for_digits = largest_card.max(1).ilog2() as usize / 16;
    1 << (3 * size.saturating_sub(4) + for_digits).min(12)
}

/// How the search for solvable puzzles, or for unsolvable, is going.
#[derive(Clone, Copy, Default)]
struct Tally {
    dealt: u64,
    /// Candidates, and work, since the last find.
    tried: u64,
    wasted: u64,
}

/// How far a lane has been dealt.
#[derive(Clone, Copy, Default)]
struct Progress {
    turns: u64,
    empty_in_a_row: u64,
}

impl Progress {
    /// A strand that came up empty stays so.
    fn has_spent(&self, lane: &Lane) -> bool {
        self.turns >= lane.turns() || self.empty_in_a_row >= lane.strands
    }
}

/// The puzzles of a deal, in order, worked out as they are needed. An error is the last item.
pub struct Deal {
    plan: Arc<Plan>,
    budget: Budget,
    /// How many are asked for, if it is not all.
    wanted: Option<u64>,
    next_index: u64,
    batch: u64,
    pending: std::vec::IntoIter<Outcome>,
    lanes: Vec<Progress>,
    /// Solvable, then unsolvable.
    tallies: [Tally; 2],
    /// What ends the deal, if that is known and not yet said.
    failure: Option<DealError>,
    ended: bool,
}

impl fmt::Debug for Deal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Deal")
            .field("wanted", &self.wanted)
            .field("dealt", &self.dealt())
            .finish_non_exhaustive()
    }
}

impl Deal {
    pub(super) fn new(plan: Arc<Plan>, wanted: Option<u64>, budget: &Budget) -> Deal {
        let candidates = |unsolvable: bool| {
            let lanes = plan.lanes.iter().filter(|lane| lane.unsolvable == unsolvable);
            lanes.map(|lane| lane.candidates).sum::<u64>()
        };
        // Both kinds draw on the same candidates.
        let most = candidates(false).max(candidates(true));
        let failure = wanted
            .filter(|&wanted| wanted > most && most > MOST_COUNTED)
            .map(|wanted| DealError::TooMany { wanted, most });
        Deal {
            lanes: vec![Progress::default(); plan.lanes.len()],
            plan,
            budget: budget.clone(),
            wanted,
            next_index: 0,
            batch: 1,
            pending: Vec::new().into_iter(),
            tallies: Default::default(),
            failure,
            ended: false,
        }
    }

    fn dealt(&self) -> u64 {
        self.tallies[0].dealt + self.tallies[1].dealt
    }

    /// Works out more indices, never more than could be needed.
    fn refill(&mut self) -> Result<(), DealError> {
        let needed = self.wanted.map_or(1, |wanted| wanted - self.dealt());
        let indices = self.next_index..self.next_index + self.batch.min(needed);
        self.next_index = indices.end;
        let outcomes = self.plan.outcomes(indices, &self.budget)?;
        let spent: u64 = outcomes.iter().map(|outcome| self.work_of(outcome)).sum();
        let batch = if spent < BATCH_WORK { self.batch * 2 } else { self.batch / 2 };
        self.batch = batch.max(self.budget.threads() as u64).min(LARGEST_BATCH);
        self.pending = outcomes.into_iter();
        Ok(())
    }

    fn work_of(&self, outcome: &Outcome) -> u64 {
        outcome.searched * work(self.plan.lanes[outcome.lane].size, self.plan.largest_card)
    }

    /// Takes note of one index, and fails if its kind of puzzle cannot go on.
    fn record(&mut self, outcome: &Outcome) -> Result<(), DealError> {
        let (unsolvable, spent) = (self.plan.lanes[outcome.lane].unsolvable, self.work_of(outcome));
        let tally = &mut self.tallies[usize::from(unsolvable)];
        let progress = &mut self.lanes[outcome.lane];
        progress.turns += 1;
        if outcome.dealt.is_some() {
            *tally = Tally { dealt: tally.dealt + 1, ..Tally::default() };
            progress.empty_in_a_row = 0;
            return Ok(());
        }
        progress.empty_in_a_row += 1;
        tally.tried += outcome.searched;
        tally.wasted += spent;
        let lanes =
            || self.plan.lanes.iter().zip(&self.lanes).filter(|(lane, _)| lane.unsolvable == unsolvable);
        if lanes().all(|(lane, progress)| progress.has_spent(lane)) {
            return Err(DealError::Exhausted { dealt: tally.dealt, unsolvable });
        }
        let patience = if tally.dealt == 0 { PATIENCE } else { PATIENCE_AFTER_A_FIND };
        if tally.wasted > patience && lanes().all(|(_, progress)| progress.turns > 0) {
            return Err(DealError::TooRare { tried: tally.tried, unsolvable });
        }
        Ok(())
    }

    fn advance(&mut self) -> Result<Dealt, DealError> {
        self.failure.take().map_or(Ok(()), Err)?;
        loop {
            let Some(outcome) = self.pending.next() else {
                self.refill()?;
                continue;
            };
            self.record(&outcome)?;
            if let Some(dealt) = outcome.dealt {
                return Ok(dealt);
            }
        }
    }
}

impl Iterator for Deal {
    type Item = Result<Dealt, DealError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended || self.wanted == Some(self.dealt()) {
            return None;
        }
        let next = self.advance();
        self.ended = next.is_err();
        if let Some(wanted) = self.wanted.filter(|_| self.pending.len() == 0) {
            self.budget.progress(self.dealt(), wanted);
        }
        Some(next)
    }
}

impl std::iter::FusedIterator for Deal {}
