//! Stages, one after another, with no puzzle in two of them.

use std::collections::HashSet;

use super::error::{OptionError, Shortage, check_total};
use super::source::{Mixed, Source};
use crate::core::Budget;
use crate::deal::{Dealer, Dealt, Key};

/// One stage or more, each with its share of the rows.
#[derive(Clone)]
pub struct Curriculum {
    stages: Vec<(Source, f64)>,
}

impl Curriculum {
    /// The stages that name no share divide what the others leave.
    pub fn new(stages: Vec<(Source, Option<f64>)>) -> Result<Curriculum, OptionError> {
        let named = stages.iter().filter_map(|(_, share)| *share).fold(0.0, |total, share| total + share);
        let unnamed = stages.iter().filter(|(_, share)| share.is_none()).count();
        if unnamed == 0 || named > 1.0 {
            check_total("stages", named)?;
        }
        let each = (1.0 - named).max(0.0) / unnamed.max(1) as f64;
        let stages = stages.into_iter().map(|(source, share)| (source, share.unwrap_or(each))).collect();
        Ok(Curriculum { stages })
    }

    /// What each stage deals.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.stages.iter().map(|(source, _)| source)
    }

    /// The one deal that gives every puzzle, unless there are stages or a mix.
    pub fn dealer(&self) -> Option<&Dealer> {
        if let [(source, _)] = &self.stages[..] { source.dealer() } else { None }
    }

    /// `count` puzzles, worked out as they are needed.
    pub fn deal(&self, count: u64, budget: &Budget) -> Course {
        let (mut ends, mut so_far) = (Vec::new(), 0.0);
        for (_, share) in &self.stages[..self.stages.len() - 1] {
            so_far += share;
            ends.push(count.min(libm::round(so_far * count as f64) as u64));
        }
        ends.push(count);
        let (curriculum, budget) = (self.clone(), budget.clone());
        Course { curriculum, budget, ends, stage: 0, deal: None, taken: 0, seen: HashSet::new() }
    }
}

/// A curriculum in progress.
pub struct Course {
    curriculum: Curriculum,
    budget: Budget,
    /// How many puzzles there are up to the end of each stage.
    ends: Vec<u64>,
    stage: usize,
    deal: Option<Mixed>,
    taken: u64,
    /// The puzzles that a later stage must leave out.
    seen: HashSet<Key>,
}

impl Course {
    /// The place of a stage, and up to `most` of its puzzles. There are none after the last, or after an error.
    pub fn take(&mut self, most: usize) -> Result<(usize, Vec<Dealt>), Shortage> {
        while self.taken == self.ends[self.stage] && self.stage + 1 < self.ends.len() {
            (self.stage, self.deal) = (self.stage + 1, None);
        }
        match self.take_of_stage(most) {
            Ok(puzzles) => Ok((self.stage, puzzles)),
            Err(shortage) => {
                self.ends.fill(self.taken);
                Err(Shortage { stage: (self.ends.len() > 1).then_some(self.stage + 1), ..shortage })
            }
        }
    }

    fn take_of_stage(&mut self, most: usize) -> Result<Vec<Dealt>, Shortage> {
        let (left, is_last) = (self.ends[self.stage] - self.taken, self.stage + 1 == self.ends.len());
        let deal = match &mut self.deal {
            Some(deal) => deal,
            None => {
                let started = self.curriculum.stages[self.stage].0.deal(left, &self.seen, &self.budget);
                self.deal.insert(started.map_err(|error| Shortage { stage: None, levels: None, error })?)
            }
        };
        let mut puzzles = Vec::new();
        for _ in 0..left.min(most as u64) {
            let mut dealt = deal.take()?;
            if self.curriculum.dealer().is_none() {
                dealt.index = self.taken;
            }
            if !is_last {
                self.seen.insert(Key::of(&dealt.puzzle));
            }
            self.taken += 1;
            puzzles.push(dealt);
        }
        Ok(puzzles)
    }
}
