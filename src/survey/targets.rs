//! What one hand can and cannot make.

use super::one_by_one;
use super::range::{RangeSearch, Shortage};
use crate::core::parallel::{find_first, try_map};
use crate::core::{Budget, Expr, Number, Puzzle, Stopped, Targets};
use crate::search::meet::{Engine, Halt, Leaf, Leaves, Signs};
use crate::search::{groups_of, is_classic};
use crate::solve::solve;

/// The most targets sieved at a time.
const STRETCH: u64 = 1 << 24;
/// The most single searches handed to the threads at a time.
pub(super) const BATCH: usize = 256;
/// From this many cards on, a sieve may take long enough for a limit to stop it.
const LARGE_HAND: usize = 10;
/// What a missing target takes to keep, and then to write out.
pub(super) const BYTES_PER_MISSING: usize = 2 * size_of::<Number>() + 48;

/// What a solution takes to keep and to write out, for each of its cards.
pub(super) const BYTES_PER_CARD: usize = 192;

/// The targets of a range that a hand makes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reach {
    /// How many it makes.
    pub reachable_count: u64,
    /// Those that it cannot make, ascending.
    pub missing: Vec<Number>,
    /// The budget's reason, if it cut the search short. The fields above then cover the lowest
    /// targets alone, and nothing is known of the rest.
    pub stopped: Option<Stopped>,
}

/// How many targets to search side by side, and the budget of each. A hand of many different
/// cards keeps the threads busy with one.
fn share_threads(hand: &[Leaf], budget: &Budget) -> (usize, Budget) {
    if groups_of(hand) >= 512.0 {
        (1, budget.for_piece().with_threads(budget.threads()))
    } else {
        (budget.threads(), budget.for_piece())
    }
}

fn engine_for(hand: &Puzzle, lowest: &Number) -> (Engine, Leaves) {
    Engine::for_puzzle(hand, Signs::needed(hand.rules(), hand.cards().iter().chain([lowest])))
}

/// How many targets to sieve next, of the `rest`. A stopped sieve proves nothing, so
/// those of a large hand start short. One costs as its highest target, so the short ones add little.
fn stretch_length(hand: &[Leaf], rest: &Targets) -> u64 {
    let grown =
        rest.first().to_i64().map_or(STRETCH, |lowest| lowest.unsigned_abs().saturating_mul(15).max(1 << 10));
    if hand.len() < LARGE_HAND || rest.count() / 32 < grown { STRETCH } else { grown.min(STRETCH) }
}

/// Which of `targets` the cards of `hand` make under its rules. Its own target is ignored.
///
/// ```
/// use make24::{Budget, Number, Puzzle, Rules, Targets, survey};
///
/// let hand = Puzzle::new([4, 4, 4, 4], 24, Rules::default())?;
/// let reach = survey::targets(&hand, &Targets::range(1..=12).unwrap(), &Budget::default());
/// assert_eq!(reach.missing, [10, 11].map(Number::from));
/// # Ok::<(), make24::PuzzleError>(())
/// ```
pub fn targets(hand: &Puzzle, targets: &Targets, budget: &Budget) -> Reach {
    let mut reach = Reach::default();
    if !is_classic(hand.rules()) || targets.has_choice() {
        let stopped = one_by_one::settle(hand, targets, &mut reach, None, budget).err();
        return Reach { stopped, ..reach };
    }
    let (mut engine, hand) = engine_for(hand, targets.first());
    let (mut memory, (threads, piece)) = (budget.reserve(), share_threads(&hand, budget));
    let outcome = engine.run(|tables| {
        loop {
            let start = reach.reachable_count + reach.missing.len() as u64;
            let Some(rest) = targets.stretch(start, u64::MAX) else { return Ok(()) };
            let stretch =
                Targets::starting_at(rest.first().clone(), stretch_length(&hand, &rest).min(rest.count()));
            let search = RangeSearch::new(tables, hand.len(), &stretch);
            let (reached, is_complete) = search.settle_most(&hand, Shortage::Persist, budget)?;
            let (mut gaps, mut settled) = (reached.gaps(0, stretch.count() as usize).peekable(), 0);
            while gaps.peek().is_some() {
                budget.check()?;
                budget.progress(start + settled, targets.count());
                let batch: Vec<usize> = gaps.by_ref().take(BATCH).collect();
                let found = if is_complete {
                    vec![false; batch.len()]
                } else {
                    try_map(threads, &batch, |&index| search.search(&hand, index, &piece))?
                };
                memory.grow(BYTES_PER_MISSING * found.iter().filter(|&&found| !found).count())?;
                for (index, found) in batch.into_iter().zip(found) {
                    reach.reachable_count += index as u64 - settled + u64::from(found);
                    reach.missing.extend((!found).then(|| stretch.at(index as u64)));
                    settled = index as u64 + 1;
                }
            }
            reach.reachable_count += stretch.count() - settled;
        }
    });
    Reach { stopped: outcome.err(), ..reach }
}

/// As [`targets`], with the easiest solution of each target that is made. A limit may cut those short as well.
pub fn solve_targets(hand: &Puzzle, range: &Targets, budget: &Budget) -> (Reach, Vec<Expr>) {
    let (mut reach, mut solutions) = (Reach::default(), Vec::new());
    let outcome = if is_classic(hand.rules()) && !range.has_choice() {
        reach = targets(hand, range, budget);
        solve_reached(hand, range, &reach, &mut solutions, budget)
    } else {
        one_by_one::settle(hand, range, &mut reach, Some(&mut solutions), budget)
    };
    (Reach { stopped: reach.stopped.or(outcome.err()), ..reach }, solutions)
}

fn solve_reached(
    hand: &Puzzle,
    range: &Targets,
    reach: &Reach,
    solutions: &mut Vec<Expr>,
    budget: &Budget,
) -> Result<(), Stopped> {
    let mut missing = reach.missing.iter().peekable();
    let settled = (0..reach.reachable_count + reach.missing.len() as u64).map(|index| range.at(index));
    let mut reached = settled.filter(|target| missing.next_if_eq(&target).is_none());
    let (mut memory, piece) = (budget.reserve(), budget.for_piece());
    loop {
        let batch: Vec<Number> = reached.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            return Ok(());
        }
        budget.check()?;
        budget.progress(solutions.len() as u64, reach.reachable_count);
        memory.grow(batch.len() * hand.cards().len() * BYTES_PER_CARD)?;
        let solved = try_map(budget.threads(), &batch, |target| solve(&hand.with_target(target), &piece))?;
        solutions.extend(solved.into_iter().flatten());
    }
}

/// The lowest target, counting from 1, that the cards of `hand` cannot make under its rules.
///
/// ```
/// use make24::{Budget, Puzzle, Rules, survey};
///
/// let hand = Puzzle::new([1, 2, 3, 4], 24, Rules::default())?;
/// assert_eq!(survey::first_missing(&hand, &Budget::default())?, 29);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn first_missing(hand: &Puzzle, budget: &Budget) -> Result<u64, Stopped> {
    if !is_classic(hand.rules()) {
        return one_by_one::first_missing(hand, budget);
    }
    let (mut engine, hand) = engine_for(hand, &Number::ONE);
    let (mut lowest, (threads, piece)) = (1u64, share_threads(&hand, budget));
    engine.run(|tables| {
        loop {
            budget.check()?;
            let count = (3 * lowest).clamp(256, STRETCH);
            let stretch = Targets::starting_at(lowest.into(), count);
            let search = RangeSearch::new(tables, hand.len(), &stretch);
            let (reached, is_complete) = search.settle_most(&hand, Shortage::Persist, budget)?;
            let mut gaps = reached.gaps(0, count as usize).peekable();
            while let Some(&first) = gaps.peek() {
                if is_complete {
                    return Ok(lowest + first as u64);
                }
                budget.check()?;
                let batch: Vec<usize> = gaps.by_ref().take(BATCH).collect();
                let missing = find_first(
                    threads,
                    batch.len(),
                    || (),
                    |(), place| {
                        budget.progress(batch[place] as u64, count);
                        let found = search.search(&hand, batch[place], &piece);
                        found.map(|found| (!found).then_some(lowest + batch[place] as u64)).transpose()
                    },
                );
                if let Some(missing) = missing {
                    return missing as Result<u64, Halt>;
                }
            }
            lowest += count;
        }
    })
}
