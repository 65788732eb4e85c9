//! What a census finds for one hand.

use std::sync::Mutex;

use super::CensusOptions;
use crate::core::parallel::lock;
use crate::core::{Budget, Expr, Game, Puzzle, Rules, Stopped, Targets};
use crate::search::meet::{Halt, Leaf, Tables};
use crate::search::{Hands, is_classic};
use crate::solve::{HandSolver, Listing, Tally, count_solutions, solve};
use crate::survey::bits::Bits;
use crate::survey::range::RangeSearch;

/// What each store of work that hands share may hold before it starts afresh.
const SHARED_BYTES: usize = 96 << 20;

/// What was found for one hand. The lists have an entry for each target reached, if they were asked for.
pub(super) struct Surveyed {
    pub(super) reached: Bits,
    pub(super) counts: Vec<u64>,
    pub(super) solutions: Vec<Option<Expr>>,
}

/// Surveys hands of one size.
pub(super) struct Surveyor<'a> {
    range: RangeSearch<'a>,
    rules: &'a Rules,
    targets: &'a Targets,
    options: &'a CensusOptions,
    /// Forests that no thread is using just now.
    idle: Mutex<Vec<Tally>>,
}

impl<'a> Surveyor<'a> {
    pub(super) fn new(
        tables: &Tables,
        size: usize,
        Game { rules, targets, .. }: &'a Game,
        options: &'a CensusOptions,
    ) -> Surveyor<'a> {
        let range = RangeSearch::new(tables, size, targets);
        Surveyor { range, rules, targets, options, idle: Mutex::default() }
    }

    /// A surveyor for one of so many `threads`.
    pub(super) fn fork(&self, threads: usize) -> Surveyor<'a> {
        Surveyor { range: self.range.fork(threads), idle: Mutex::default(), ..*self }
    }

    /// How many hands of `size` a thread takes at a time: neighbours share most, and must be worth a start.
    pub(super) fn hands_per_block(&self, size: usize) -> usize {
        let per_target = if self.options.solutions { 64 } else { 1 };
        let work = (self.targets.count() as usize / 64 + 1)
            .saturating_mul(per_target << (2 * size.clamp(4, 12) - 8));
        ((1 << 12) / work).clamp(1, 128)
    }

    pub(super) fn survey(&self, hand: &[Leaf], budget: &Budget) -> Result<Surveyed, Halt> {
        if !is_classic(self.rules) || self.targets.has_choice() {
            return Ok(self.survey_alone(hand, budget)?);
        }
        let shared_bytes = SHARED_BYTES.min(budget.memory_limit() / 8);
        self.range.trim(shared_bytes);
        let (mut counts, mut solutions, mut indices) = (Vec::new(), Vec::new(), Vec::new());
        let mut reached = Bits::new(self.targets.count() as usize);
        if self.options.count.is_some() && self.targets.count() == 1 {
            // The count will tell.
            indices.push(0);
        } else {
            reached = self.range.reach(hand, budget)?;
            if self.options.count.is_some() || self.options.solutions {
                reached.for_each(|index| indices.push(index as u64));
            }
        }
        if let Some(distinct) = self.options.count {
            let mut idle = lock(&self.idle).pop();
            for &index in &indices {
                idle.take_if(|tally| tally.bytes() > shared_bytes);
                let new = || Tally::new(&self.range.tables, Hands::OfSize(hand.len()), distinct, budget);
                let count = idle.get_or_insert_with(new).count(hand, &self.targets.at(index), budget)?;
                if count > 0 {
                    reached.insert(index as usize);
                    counts.push(count);
                }
            }
            indices.truncate(counts.len());
            lock(&self.idle).extend(idle);
        }
        for &index in indices.iter().filter(|_| self.options.solutions) {
            budget.check()?;
            solutions.push(solve(&self.range.puzzle(hand, self.targets.at(index)), budget)?);
        }
        Ok(Surveyed { reached, counts, solutions })
    }

    /// The same where the shared tables do not cover the game.
    fn survey_alone(&self, hand: &[Leaf], budget: &Budget) -> Result<Surveyed, Stopped> {
        let cards = hand.iter().map(|&leaf| self.range.tables.card(leaf));
        let hand = Puzzle::new(cards, self.targets.first(), *self.rules).expect("a hand has a valid size");
        let solver = HandSolver::new(&hand, self.targets.count(), budget)?;
        let mut found = Surveyed {
            reached: Bits::new(self.targets.count() as usize),
            counts: Vec::new(),
            solutions: Vec::new(),
        };
        for index in 0..self.targets.count() {
            budget.check()?;
            let puzzle = self.targets.aim(&hand, index);
            if !solver.is_solvable(&puzzle, budget)? {
                continue;
            }
            found.reached.insert(index as usize);
            if let Some(distinct) = self.options.count {
                let counted = count_solutions(&puzzle, &Listing { distinct, ..Listing::default() }, budget);
                found.counts.push(counted.stopped.map_or(Ok(counted.count), Err)?);
            }
            found
                .solutions
                .extend(self.options.solutions.then(|| solver.solve(&puzzle, budget)).transpose()?);
        }
        Ok(found)
    }
}
