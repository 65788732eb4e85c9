//! Which targets of a range a hand makes, by whichever exact method is cheapest.

use super::bits::Bits;
use super::sieve::Sieve;
use crate::core::{Budget, Number, Puzzle, Stopped, Targets};
use crate::search::meet::{Halt, Leaf, Next, Tables, Want};
use crate::search::{self, groups_of};

/// With no more targets than this, each keeps its own tables from hand to hand.
const FEW_TARGETS: u64 = 3;
/// The most different groups of a hand's cards for which tables are shared, or a sieve is used.
const MOST_GROUPS: f64 = 4096.0;
/// A hand with more groups than this makes targets up to this by guessing, sooner than by a sieve.
const GUESSED: u32 = 1024;

/// By the number of cards, how many single searches cost as much as listing every value.
const SEARCHES_PER_LISTING: &[usize] = &[0, 0, 0, 0, 2, 16, 50, 200, 3000];
/// The same in a fixed order, where a hand has far fewer values.
const SEARCHES_PER_ORDERED_LISTING: &[usize] = &[0, 0, 0, 0, 2, 8, 20, 50, 200, 600, 1500, 5000];

/// Many hands may take single searches in place of a listing only up to this many times that cost.
const MOST_LISTINGS_LOST: usize = 20;

/// What to do when a quick method does not fit in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shortage {
    /// Take a smaller one, however slow. That suits one hand, whose lowest targets are still settled.
    Persist,
    /// Stop rather than take hundreds of times as long for each hand of a census.
    StopIfSlow,
}

/// A search through one range of targets, for any number of hands of one size.
pub(super) struct RangeSearch<'a> {
    pub(super) tables: Tables,
    targets: &'a Targets,
    aimed: Vec<Tables>,
    sieve: Option<Sieve>,
}

impl<'a> RangeSearch<'a> {
    pub(super) fn new(tables: &Tables, size: usize, targets: &'a Targets) -> RangeSearch<'a> {
        let is_few = targets.count() <= FEW_TARGETS;
        let aimed =
            (0..targets.count()).take_while(|_| is_few).map(|index| tables.aimed_at(&targets.at(index)));
        let bounds = targets.first().to_i64().zip(targets.last().to_i64()).filter(|_| !is_few);
        let sieve = bounds
            .and_then(|(lowest, highest)| Sieve::new(tables.cards(), size, tables.rules(), lowest, highest));
        RangeSearch {
            tables: tables.aimed_at(targets.first()),
            targets,
            aimed: aimed.collect(),
            sieve: sieve.filter(|sieve| sieve.is_complete || size > 4),
        }
    }

    /// The same search for one of so many `threads`.
    pub(super) fn fork(&self, threads: usize) -> RangeSearch<'a> {
        let tables = self.tables.fork(threads);
        RangeSearch {
            aimed: (0..self.aimed.len())
                .map(|index| tables.aimed_at(&self.targets.at(index as u64)))
                .collect(),
            sieve: self.sieve.as_ref().map(|sieve| sieve.fork(threads)),
            tables,
            targets: self.targets,
        }
    }

    /// Forgets what is shared between hands, once that takes more than about `bytes`.
    pub(super) fn trim(&self, bytes: usize) {
        self.tables.trim(bytes);
        self.aimed.iter().for_each(|tables| tables.trim(bytes));
        self.sieve.iter().for_each(|sieve| sieve.trim(bytes));
    }

    /// Whether each target is left to a search of its own, which guesses first and shares nothing.
    fn is_guessed(&self, hand: &[Leaf]) -> bool {
        let groups = groups_of(hand);
        groups > MOST_GROUPS
            || groups > GUESSED.into() && self.sieve.is_some() && self.targets.last() <= GUESSED.into()
    }

    /// The targets that are quickly found to be in reach, and whether all others are out of it.
    pub(super) fn settle_most(
        &self,
        hand: &[Leaf],
        shortage: Shortage,
        budget: &Budget,
    ) -> Result<(Bits, bool), Halt> {
        let count = self.targets.count() as usize;
        let sieve = self.sieve.as_ref().filter(|sieve| sieve.is_complete || !self.is_guessed(hand));
        let mut reached = match sieve.map(|sieve| (sieve, sieve.reach(hand, budget))) {
            Some((sieve, Ok(reached))) if sieve.is_complete => return Ok((reached, true)),
            // The other methods may fit where the sieve does not.
            Some((sieve, Err(Stopped::Memory))) if shortage == Shortage::Persist => {
                sieve.trim(0);
                Bits::new(count)
            }
            Some((_, reached)) => reached?,
            None => Bits::new(count),
        };
        let costs =
            if self.tables.rules().keep_order { SEARCHES_PER_ORDERED_LISTING } else { SEARCHES_PER_LISTING };
        let (open, searches) = (count - reached.count(), costs.get(hand.len()));
        let is_worth_listing = searches.is_some_and(|&searches| open > searches);
        let may_search = shortage == Shortage::Persist
            || searches.is_some_and(|&searches| open <= MOST_LISTINGS_LOST * searches.max(1));
        let Some(first) = self.targets.first().to_i64().filter(|_| is_worth_listing && self.aimed.is_empty())
        else {
            return Ok((reached, false));
        };
        let listed = self.tables.visit_integers(hand, budget, |value| {
            if value >= first && value.abs_diff(first) < count as u64 {
                reached.insert(value.abs_diff(first) as usize);
            }
        });
        match listed {
            // Single searches are slower, but their tables are far smaller.
            Err(Halt::Stopped(Stopped::Memory)) if may_search => {
                self.tables.trim(0);
                Ok((reached, false))
            }
            listed => listed.map(|()| (reached, true)),
        }
    }

    /// Whether `hand` makes the target at `index`, by a search for that one.
    pub(super) fn search(&self, hand: &[Leaf], index: usize, budget: &Budget) -> Result<bool, Halt> {
        let want = |next| Want { expression: false, next };
        let target = || self.targets.at(index as u64);
        if self.is_guessed(hand) {
            return Ok(search::find(&self.puzzle(hand, target()), budget)?.is_some());
        }
        Ok(match self.aimed.get(index) {
            Some(aimed) => aimed.find(hand, want(Next::SameTarget), budget)?.is_some(),
            // The sieve has taken most of the targets in reach.
            None => {
                search::may_be_solvable(&self.puzzle(hand, target()))
                    && self.tables.aimed_at(&target()).find(hand, want(Next::SameCards), budget)?.is_some()
            }
        })
    }

    pub(super) fn puzzle(&self, hand: &[Leaf], target: Number) -> Puzzle {
        let cards = hand.iter().map(|&leaf| self.tables.card(leaf).clone());
        Puzzle::new(cards, target, *self.tables.rules()).expect("a hand has a valid size")
    }

    /// The targets that a `hand` of a census makes, counted from the first.
    pub(super) fn reach(&self, hand: &[Leaf], budget: &Budget) -> Result<Bits, Halt> {
        let (mut reached, is_complete) = self.settle_most(hand, Shortage::StopIfSlow, budget)?;
        if !is_complete {
            let mut meter = budget.meter();
            for index in 0..self.targets.count() as usize {
                meter.spend(1024)?;
                if !reached.contains(index) && self.search(hand, index, budget)? {
                    reached.insert(index);
                }
            }
        }
        Ok(reached)
    }
}
