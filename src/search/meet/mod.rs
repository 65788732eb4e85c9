//! The fast engine.
//!
//! Count the target as one more leaf. An equation over m leaves is a tree, and some node of it has
//! three branches of at most m/2 leaves each. So only groups that small need tables of values, and
//! a solution is a meeting of three values, one from each branch.

mod cache;
mod decide;
pub(crate) mod extended;
mod field;
mod forest;
mod forward;
mod kernel;
mod leaves;
mod meeting;
mod moves;
mod nearest;
mod rebuild;
mod regroup;
mod store;
mod table;
mod untabled;

pub(crate) use cache::Cache;
pub(crate) use decide::{Next, Want};
pub(crate) use forest::{Batch, Centre, Edge, Edges, Forest, Meeting, Memo, NodeId, Order};
pub(crate) use leaves::{Choices, Leaf, Leaves, Split, splits, ways_to_draw};
pub(crate) use moves::Signs;
pub(crate) use store::Tables;

use crate::core::{Budget, Expr, Number, Puzzle, Rules, Stopped};

/// Why work on a set of tables ended early.
#[derive(Debug)]
pub(crate) enum Halt {
    Stopped(Stopped),
    /// The prime divides a value's numerator or denominator, so its residue is of no use.
    UnluckyPrime,
}

impl From<Stopped> for Halt {
    fn from(reason: Stopped) -> Halt {
        Halt::Stopped(reason)
    }
}

/// The most different card values that one engine can tell apart.
pub(crate) const MOST_VALUES: usize = leaves::TARGET as usize;

/// Tables that outlive one search.
pub(crate) struct Engine(Tables);

impl Engine {
    /// An engine for hands drawn from `cards`, of which at most [`MOST_VALUES`] differ.
    pub(crate) fn new(cards: &[Number], rules: &Rules, signs: Signs) -> Engine {
        let mut values = cards.to_vec();
        values.sort_unstable();
        values.dedup();
        Engine(Tables::new(moves::AllowedSteps::new(*rules, signs), field::Field::FIRST, values.into()))
    }

    /// An engine aimed at the puzzle's target, and the hand as its leaves.
    pub(crate) fn for_puzzle(puzzle: &Puzzle, signs: Signs) -> (Engine, Leaves) {
        let mut engine = Engine::new(puzzle.cards(), puzzle.rules(), signs);
        engine.0 = engine.0.aimed_at(puzzle.target());
        let hand = engine.0.leaves(puzzle.cards());
        (engine, hand)
    }

    /// Does `work`, and does it afresh under another prime if this one proves unlucky.
    pub(crate) fn run<T>(&mut self, mut work: impl FnMut(&Tables) -> Result<T, Halt>) -> Result<T, Stopped> {
        loop {
            match work(&self.0) {
                Ok(result) => return Ok(result),
                Err(Halt::Stopped(reason)) => return Err(reason),
                Err(Halt::UnluckyPrime) => self.0 = self.0.with_next_prime(),
            }
        }
    }
}

/// The signs that a search for this puzzle's solutions must try.
pub(crate) fn signs_for(puzzle: &Puzzle) -> Signs {
    Signs::needed(puzzle.rules(), puzzle.cards().iter().chain(puzzle.targets()))
}

const SOLUTION: Want = Want { expression: true, next: Next::Nothing };

/// The first solution of a complete search, with as few cards as the rules allow.
pub(crate) fn find(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let (mut engine, hand) = Engine::for_puzzle(puzzle, signs_for(puzzle));
    Ok(engine.run(|tables| tables.find(&hand, SOLUTION, budget))?.and_then(|found| found.0))
}

/// As [`find`], among the solutions that use at most `most` cards of a puzzle that allows any.
pub(crate) fn find_short(puzzle: &Puzzle, most: usize, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let (mut engine, hand) = Engine::for_puzzle(puzzle, signs_for(puzzle));
    Ok(engine.run(|tables| tables.find_among(&hand, most, SOLUTION, budget))?.and_then(|found| found.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unrelated_numbers_make_as_many_values_as_a140606_says() {
        let cards = [1_000_003, 27_182_831, 314_159_311, 1_414_213_573, 17_320_508_087, 223_606_797_767i64];
        let (cards, budget) = (cards.map(Number::from), Budget::default());
        let mut engine = Engine::new(&cards, &Rules::default(), Signs::Both);
        for (size, expected) in (1..).zip([1, 6, 68, 1170, 27_142, 793_002]) {
            let count = engine
                .run(|tables| Ok(tables.get(&tables.leaves(&cards[..size]), &mut budget.meter())?.len()));
            assert_eq!(count, Ok(expected));
        }
    }
}
