//! What the marks of a class add up to: each pupil's total, and how each hand was answered.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use crate::core::{Budget, Expr, Puzzle, Stopped};
use crate::judge::{Judgement, Verdict};
use crate::solve::Distinct;

/// The total of one pupil, or of any other group of answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GroupRow {
    /// What its rows have in the column that they are grouped by.
    pub group: String,
    /// How many of its answers are right.
    pub correct: u64,
    /// How many answers it has, blank ones too.
    pub count: u64,
}

/// How one hand was answered.
pub(crate) struct HandMarks {
    /// As it was first met.
    pub(crate) puzzle: Puzzle,
    pub(crate) count: u64,
    faults: IndexMap<Verdict, u64>,
    /// One right answer for each idea.
    pub(crate) ideas: Vec<Expr>,
}

impl HandMarks {
    pub(crate) fn missed(&self) -> u64 {
        self.faults.values().sum()
    }

    /// Each fault with its count, the commonest first.
    pub(crate) fn faults(&self) -> Vec<(Verdict, u64)> {
        let mut faults: Vec<_> = self.faults.iter().map(|(&verdict, &count)| (verdict, count)).collect();
        faults.sort_by_key(|&(verdict, count)| (Reverse(count), verdict));
        faults
    }

    fn add_idea(&mut self, solution: Expr, budget: &Budget) -> Result<(), Stopped> {
        for known in &self.ideas {
            if *known == solution || Distinct::Ideas.same(known, &solution, budget)? {
                return Ok(());
            }
        }
        self.ideas.push(solution);
        Ok(())
    }
}

/// The marks so far. Groups and hands keep the order in which they were first met.
#[derive(Default)]
pub struct Class {
    pub(crate) groups: IndexMap<String, GroupRow>,
    /// The same cards in another order are the same hand.
    pub(crate) hands: IndexMap<Puzzle, HandMarks>,
}

impl Class {
    /// Counts an answer towards the total of `group`.
    pub(crate) fn add_to_group(&mut self, group: String, judgement: &Judgement) {
        let total = self.groups.entry(group.clone()).or_insert(GroupRow { group, correct: 0, count: 0 });
        total.correct += u64::from(judgement.is_correct());
        total.count += 1;
    }

    /// Counts an answer to `puzzle`, and gives the place of that hand among those met.
    pub fn add_to_hand(
        &mut self,
        puzzle: &Puzzle,
        judgement: &Judgement,
        budget: &Budget,
    ) -> Result<usize, Stopped> {
        let entry = self.hands.entry(puzzle.sorted());
        let place = entry.index();
        let hand = entry.or_insert_with(|| HandMarks {
            puzzle: puzzle.clone(),
            count: 0,
            faults: IndexMap::new(),
            ideas: Vec::new(),
        });
        hand.count += 1;
        if !judgement.is_correct() {
            *hand.faults.entry(judgement.verdict()).or_default() += 1;
        } else if let Some(solution) = judgement.tree(puzzle.rules()) {
            hand.add_idea(solution, budget)?;
        }
        Ok(place)
    }

    /// The hands that someone missed, the most often missed first.
    pub(crate) fn missed(&self) -> Vec<&HandMarks> {
        let mut missed: Vec<&HandMarks> = self.hands.values().filter(|hand| hand.missed() > 0).collect();
        missed.sort_by_key(|hand| (Reverse(hand.missed()), hand.count));
        missed
    }
}
