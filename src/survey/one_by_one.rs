//! A range of targets under rules that the sieve does not cover: each has a search, and they share tables.

use super::targets::{BATCH, BYTES_PER_CARD, BYTES_PER_MISSING, Reach};
use crate::core::parallel::{find_first, try_map};
use crate::core::{Budget, Expr, Puzzle, Stopped, Targets};
use crate::solve::HandSolver;

/// Adds the targets to `reach`, and their `solutions` if those are wanted, until a limit stops it.
pub(super) fn settle(
    hand: &Puzzle,
    targets: &Targets,
    reach: &mut Reach,
    mut solutions: Option<&mut Vec<Expr>>,
    budget: &Budget,
) -> Result<(), Stopped> {
    let (solver, piece, mut memory) =
        (HandSolver::new(hand, targets.count(), budget)?, budget.for_piece(), budget.reserve());
    for start in (0..targets.count()).step_by(BATCH) {
        budget.check()?;
        budget.progress(start, targets.count());
        let batch: Vec<u64> = (start..targets.count()).take(BATCH).collect();
        let puzzle = |&index: &u64| targets.aim(hand, index);
        let found: Vec<bool> = if let Some(solutions) = &mut solutions {
            memory.grow(batch.len() * hand.cards().len() * BYTES_PER_CARD)?;
            let solved = try_map(budget.threads(), &batch, |index| solver.solve(&puzzle(index), &piece))?;
            solutions.extend(solved.iter().flatten().cloned());
            solved.iter().map(Option::is_some).collect()
        } else {
            try_map(budget.threads(), &batch, |index| solver.is_solvable(&puzzle(index), &piece))?
        };
        memory.grow(BYTES_PER_MISSING * found.iter().filter(|&&found| !found).count())?;
        for (index, found) in batch.into_iter().zip(found) {
            reach.reachable_count += u64::from(found);
            reach.missing.extend((!found).then(|| targets.at(index)));
        }
    }
    Ok(())
}

pub(super) fn first_missing(hand: &Puzzle, budget: &Budget) -> Result<u64, Stopped> {
    let (solver, piece) = (HandSolver::new(hand, BATCH as u64, budget)?, budget.for_piece());
    let mut lowest = 1;
    loop {
        budget.check()?;
        let is_missing = |(): &mut (), place: usize| {
            let target = lowest + place as u64;
            solver
                .is_solvable(&hand.with_target(target), &piece)
                .map(|found| (!found).then_some(target))
                .transpose()
        };
        if let Some(missing) = find_first(budget.threads(), BATCH, || (), is_missing) {
            return missing;
        }
        lowest += BATCH as u64;
    }
}
