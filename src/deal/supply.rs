//! The puzzles of one kind, solvable or not, in the order of their turns, and when to stop looking for more.

use std::sync::Arc;

use super::candidates::Candidates;
use super::options::{DealError, Dealt};
use super::plan::{Outcome, Plan};
use crate::core::{Budget, Rules};
use crate::search::is_subset_sum;

/// How much fruitless work ends a deal, in searches of four cards.
const PATIENCE: u64 = 1 << 18;
/// Once a puzzle of the kind has turned up, a long gap is more likely chance, so patience grows.
const PATIENCE_AFTER_A_FIND: u64 = PATIENCE * 16;
/// Batches grow until they take this much work: enough to share among threads, yet soon done.
const BATCH_WORK: u64 = 1 << 15;
const LARGEST_BATCH: u64 = 4096;

/// Roughly what a search costs, where four small cards cost 1.
fn work(size: usize, largest_card: u64, rules: &Rules) -> u64 {
    let for_digits = largest_card.max(1).ilog2() as usize / 16;
    let for_size =
        if size > 8 && for_digits == 0 && is_subset_sum(rules) { 5 } else { 3 * size.saturating_sub(4) };
    1 << (for_size + for_digits).min(12)
}

/// How far a lane has been dealt.
#[derive(Clone, Copy, Default)]
struct Progress {
    turns: u64,
    empty_in_a_row: u64,
}

impl Progress {
    /// A strand that came up empty stays so.
    fn has_spent(&self, lane: &Candidates) -> bool {
        self.turns >= lane.turns() || self.empty_in_a_row >= lane.strands
    }
}

pub(super) struct Supply {
    plan: Arc<Plan>,
    budget: Budget,
    unsolvable: bool,
    /// How many puzzles the deal will take, if that is known.
    wanted: Option<u64>,
    pub(super) taken: u64,
    /// The puzzle to be taken next, with its turn as its index.
    upcoming: Option<Dealt>,
    next_turn: u64,
    batch: u64,
    pending: std::vec::IntoIter<Outcome>,
    lanes: Vec<Progress>,
    /// Candidates, and work, since the last find.
    tried: u64,
    wasted: u64,
}

impl Supply {
    pub(super) fn new(plan: Arc<Plan>, unsolvable: bool, wanted: Option<u64>, budget: &Budget) -> Supply {
        Supply {
            lanes: vec![Progress::default(); plan.lanes.len()],
            plan,
            budget: budget.clone(),
            unsolvable,
            wanted,
            taken: 0,
            upcoming: None,
            next_turn: 0,
            batch: 1,
            pending: Vec::new().into_iter(),
            tried: 0,
            wasted: 0,
        }
    }

    /// Prepares to give up to `more` puzzles under another budget.
    pub(super) fn renew(&mut self, more: u64, budget: &Budget) {
        (self.wanted, self.budget) = (Some(self.taken.saturating_add(more)), budget.clone());
    }

    /// The turn that holds the next puzzle.
    pub(super) fn upcoming_turn(&mut self) -> Result<u64, DealError> {
        if let Some(dealt) = &self.upcoming {
            return Ok(dealt.index);
        }
        let found = self.find()?;
        Ok(self.upcoming.insert(found).index)
    }

    /// The next puzzle, with its turn as its index.
    pub(super) fn take(&mut self) -> Result<Dealt, DealError> {
        let dealt = match self.upcoming.take() {
            Some(dealt) => dealt,
            None => self.find()?,
        };
        self.taken += 1;
        Ok(dealt)
    }

    /// Whether the latest batch is used up.
    pub(super) fn is_idle(&self) -> bool {
        self.pending.len() == 0
    }

    fn find(&mut self) -> Result<Dealt, DealError> {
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

    /// Works out more turns, never more than could be needed.
    fn refill(&mut self) -> Result<(), DealError> {
        let needed = self.wanted.map_or(1, |wanted| wanted.saturating_sub(self.taken).max(1));
        let turns = self.next_turn..self.next_turn + self.batch.min(needed);
        let slots = turns.clone().map(|turn| (turn, (self.unsolvable, turn)));
        let outcomes = self.plan.outcomes(slots, &self.budget)?;
        self.next_turn = turns.end;
        let spent: u64 = outcomes.iter().map(|outcome| self.work_of(outcome)).sum();
        let batch = if spent < BATCH_WORK { self.batch * 2 } else { self.batch / 2 };
        self.batch = batch.max(self.budget.threads() as u64).min(LARGEST_BATCH);
        self.pending = outcomes.into_iter();
        Ok(())
    }

    fn work_of(&self, outcome: &Outcome) -> u64 {
        outcome.searched
            * work(self.plan.lanes[outcome.lane].size, self.plan.largest_card, &self.plan.game.rules)
    }

    /// Takes note of one turn, and fails if the search cannot go on.
    fn record(&mut self, outcome: &Outcome) -> Result<(), DealError> {
        let (unsolvable, spent) = (self.unsolvable, self.work_of(outcome));
        let progress = &mut self.lanes[outcome.lane];
        progress.turns += 1;
        if outcome.dealt.is_some() {
            (self.tried, self.wasted, progress.empty_in_a_row) = (0, 0, 0);
            return Ok(());
        }
        progress.empty_in_a_row += 1;
        self.tried += outcome.searched;
        self.wasted += spent;
        let lanes =
            || self.plan.lanes.iter().zip(&self.lanes).filter(|(lane, _)| lane.unsolvable == unsolvable);
        if lanes().all(|(lane, progress)| progress.has_spent(lane)) {
            return Err(DealError::Exhausted { dealt: self.taken, unsolvable });
        }
        let patience = if self.taken == 0 { PATIENCE } else { PATIENCE_AFTER_A_FIND };
        if self.wasted > patience && lanes().all(|(_, progress)| progress.turns > 0) {
            return Err(DealError::TooRare { tried: self.tried, unsolvable });
        }
        Ok(())
    }
}
