//! The lists and counts of the fast engine, given out as they are found.

use rustc_hash::FxHashSet;

use super::keys::{Marked, Marker};
use super::tally::{Sink, Tally};
use super::{Distinct, Outlet};
use crate::core::{Budget, Expr, Puzzle, Stopped};
use crate::search::meet::{self, Engine};
use crate::search::{self, Hands};
use crate::solve::{Method, easiest_solution};

/// From this many cards on, a list starts with the solution of `solve`, which has quicker ways to find one.
const FEWEST_CARDS_TO_START_APART: usize = 7;
/// From this many on it goes on with guesses, and past the second figure only guesses are likely to get far.
const FEWEST_CARDS_TO_GUESS: usize = 11;
const MOST_CARDS_TO_MEET: usize = 12;
/// The guesses that are made if no limit asks for more.
const GUESSES: u64 = 256;

/// Gives `outlet` the puzzle's solutions, but for any that count as one of `shown`. They are numbered from `start`.
fn pour(
    puzzle: &Puzzle,
    distinct: Distinct,
    (shown, start): (&[Marked], u64),
    budget: &Budget,
    outlet: &mut Outlet<'_>,
) -> Result<(), Stopped> {
    let (mut engine, hand) = Engine::for_puzzle(puzzle, distinct.signs(meet::signs_for(puzzle)));
    engine.run(|tables| {
        let mut tally = Tally::new(tables, Hands::One(hand.clone(), puzzle.has_choice()), distinct, budget);
        shown.iter().for_each(|shown| tally.leave_out(shown));
        // A search that starts again under another prime finds the same in the same order.
        outlet.next = start;
        puzzle.targets().try_for_each(|target| tally.pour(&hand, target, budget, outlet))
    })
}

/// Solutions that were found apart from the forest.
struct Samples<'a> {
    puzzle: &'a Puzzle,
    distinct: Distinct,
    budget: &'a Budget,
    found: Vec<Expr>,
    /// Paths have no keys. Theirs are held back, unless the forest is of no use.
    marked: Vec<Marked>,
}

impl Samples<'_> {
    /// Gives `outlet` a solution that is known to be new.
    fn show(&mut self, solution: Expr, outlet: &mut Outlet<'_>) -> Result<(), Stopped> {
        if self.distinct != Distinct::Paths {
            return outlet.add(solution.flat(self.puzzle.rules()));
        }
        self.found.push(solution);
        if outlet.is_enough(self.found.len() as u64) { self.release(outlet) } else { Ok(()) }
    }

    fn release(&mut self, outlet: &mut Outlet<'_>) -> Result<(), Stopped> {
        self.found.drain(..).try_for_each(|solution| outlet.add(solution))
    }

    /// Takes `first`, and then what guesses find in a hand that is too large to search in order.
    fn take(&mut self, first: Expr, outlet: &mut Outlet<'_>) -> Result<(), Stopped> {
        let (puzzle, budget, has_keys) = (self.puzzle, self.budget, self.distinct != Distinct::Paths);
        let (mut marker, mut meter) = (Marker::new(self.distinct, puzzle.rules(), budget), budget.meter());
        // The first goes out before its key is known: the idea of a vast hand's can take all the time.
        self.show(first.clone(), outlet)?;
        self.marked.extend(has_keys.then(|| marker.marked(&first, &mut meter)).transpose()?);
        let guesses = match (puzzle.cards().len(), outlet.limit) {
            (..FEWEST_CARDS_TO_GUESS, _) => 0,
            (..=MOST_CARDS_TO_MEET, _) | (_, None) => GUESSES,
            (_, Some(limit)) => limit.saturating_mul(4).saturating_add(16),
        };
        let mut keys = FxHashSet::from_iter(self.marked.iter().map(|marked| marked.key.clone()));
        let (mut seen, mut repeats, mut memory) = (FxHashSet::from_iter([first]), 0, budget.reserve());
        for seed in 0..guesses {
            let Some(guess) = search::guess(puzzle, 7, seed, budget)? else { break };
            let guess = guess.tidy(puzzle.rules());
            repeats = if seen.insert(guess.clone()) { 0 } else { repeats + 1 };
            if repeats == 16 {
                break;
            }
            memory.grow(puzzle.cards().len() * 2 * search::STEP_BYTES)?;
            let marked = has_keys.then(|| marker.marked(&guess, &mut meter)).transpose()?;
            if marked.as_ref().map_or(repeats == 0, |marked| keys.insert(marked.key.clone())) {
                self.marked.extend(marked);
                self.show(guess, outlet)?;
            }
        }
        Ok(())
    }
}

/// Gives `outlet` the solutions of a puzzle with classic rules.
pub(super) fn stream(
    puzzle: &Puzzle,
    distinct: Distinct,
    budget: &Budget,
    outlet: &mut Outlet<'_>,
) -> Result<(), Stopped> {
    let mut samples = Samples { puzzle, distinct, budget, found: Vec::new(), marked: Vec::new() };
    let mut outcome = Ok(());
    if puzzle.cards().len() >= FEWEST_CARDS_TO_START_APART {
        let Some(first) = easiest_solution(Method::Auto, puzzle, budget)? else { return Ok(()) };
        outcome = samples.take(first, outlet);
    }
    // A count is not told which solutions the samples are, so it starts again, and stands at no less than they.
    let shown = if outlet.wants_expressions() { (&samples.marked[..], outlet.count) } else { (&[][..], 0) };
    outcome = outcome.and_then(|()| pour(puzzle, distinct, shown, budget, outlet));
    if outlet.count == 0 {
        samples.release(outlet)?;
    }
    outcome
}
