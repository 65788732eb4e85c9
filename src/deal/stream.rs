//! Walks a deal from its start, and keeps its share of unsolvable puzzles.
//!
//! An index gives a turn to one kind of puzzle, and a turn that finds none leaves its index empty. Left
//! alone, empty indices would shift the share. So once a puzzle would overfill its ten, the deal is
//! steered: every place goes to the kind that the schedule names, however many turns that takes.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::options::{DealError, Dealt};
use super::plan::Plan;
use super::supply::Supply;
use crate::core::{Budget, Stopped};

/// A game with no more candidates than this is dealt out, to say exactly how many fit.
const MOST_COUNTED: u64 = 1 << 14;

/// The puzzles of a deal, in order, worked out as they are needed. An error is the last item.
pub struct Deal {
    plan: Arc<Plan>,
    budget: Budget,
    /// How many are asked for, if it is not all.
    wanted: Option<u64>,
    /// Solvable, then unsolvable.
    supplies: [Supply; 2],
    pub(super) next_index: u64,
    is_steered: bool,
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
        let supply = |unsolvable| {
            let of_kind = wanted.map(|wanted| plan.schedule.count_before(unsolvable, wanted));
            Supply::new(plan.clone(), unsolvable, of_kind, budget)
        };
        let (supplies, budget) = ([false, true].map(supply), budget.clone());
        Deal { plan, budget, wanted, supplies, next_index: 0, is_steered: false, failure, ended: false }
    }

    fn dealt(&self) -> u64 {
        self.supplies[0].taken + self.supplies[1].taken
    }

    /// Whether the ten puzzles now being dealt hold all that they may of this kind.
    fn has_its_share(&self, unsolvable: bool) -> bool {
        self.supplies[usize::from(unsolvable)].taken >= self.plan.schedule.allowance(unsolvable, self.dealt())
    }

    /// Passes over empty indices, and says whether the next puzzle is an unsolvable one.
    fn next_kind(&mut self) -> Result<bool, DealError> {
        while !self.is_steered {
            let (unsolvable, turn) = self.plan.schedule.at(self.next_index);
            match self.supplies[usize::from(unsolvable)].upcoming_turn() {
                Ok(upcoming) if upcoming > turn => self.next_index += 1,
                Err(DealError::Stopped(stopped)) => return Err(stopped.into()),
                _ if self.has_its_share(unsolvable) => self.is_steered = true,
                upcoming => return upcoming.map(|_| unsolvable),
            }
        }
        let (unsolvable, _) = self.plan.schedule.at(self.dealt());
        Ok(if self.has_its_share(unsolvable) { !unsolvable } else { unsolvable })
    }

    fn take(&mut self, unsolvable: bool) -> Result<Dealt, DealError> {
        let dealt = Dealt { index: self.next_index, ..self.supplies[usize::from(unsolvable)].take()? };
        self.next_index += 1;
        Ok(dealt)
    }

    fn advance(&mut self) -> Result<Dealt, DealError> {
        self.failure.take().map_or(Ok(()), Err)?;
        let unsolvable = self.next_kind()?;
        let dealt = self.take(unsolvable)?;
        if let Some(wanted) = self.wanted.filter(|_| self.supplies[usize::from(unsolvable)].is_idle()) {
            self.budget.progress(self.dealt(), wanted);
        }
        Ok(dealt)
    }

    /// Goes on to the end of `indices`, and gives the puzzles there. Past the deal's end there are none.
    pub(super) fn walk(&mut self, indices: Range<u64>, budget: &Budget) -> Result<Vec<Dealt>, Stopped> {
        for supply in &mut self.supplies {
            supply.renew(indices.end.saturating_sub(self.next_index), budget);
        }
        let mut puzzles = Vec::new();
        while !self.ended && self.next_index < indices.end {
            let next = match self.next_kind() {
                Ok(_) if self.next_index >= indices.end => break,
                kind => kind.and_then(|unsolvable| self.take(unsolvable)),
            };
            match next {
                Ok(dealt) if dealt.index < indices.start => {}
                Ok(dealt) => puzzles.push(dealt),
                Err(DealError::Stopped(stopped)) => return Err(stopped),
                Err(_) => self.ended = true,
            }
        }
        Ok(puzzles)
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
        Some(next)
    }
}

impl std::iter::FusedIterator for Deal {}
