//! Pairwise merging: replace two numbers by their result, recurse, undo. No tree is kept.

use std::ops::ControlFlow;

use super::moves::{TwinQuotient, merges, pairs, starts};
use crate::core::{Budget, Expr, Meter, Puzzle, Stopped};

/// What the search has just done.
pub(crate) enum Event<'a> {
    /// It begins with these cards: once, or once for each choice where any cards may be used.
    Start(&'a [Expr]),
    /// It made `numbers[newest]` from two numbers.
    Merge { numbers: &'a [Expr], newest: usize },
    /// It gave up the last merge, and will try the next.
    Undo,
    /// The one number left is the target.
    Win(&'a Expr),
}

/// Whether to go on, or the budget's refusal.
pub(crate) type Flow = Result<ControlFlow<()>, Stopped>;

struct Merger<'a, F> {
    puzzle: &'a Puzzle,
    twin: TwinQuotient,
    meter: Meter<'a>,
    observe: F,
}

impl<F: FnMut(Event<'_>) -> Flow> Merger<'_, F> {
    /// The method: try each pair of numbers and each result that can replace them, and put the pair back.
    fn merge(&mut self, numbers: &mut Vec<Expr>) -> Flow {
        self.meter.step()?;
        if let [last] = &numbers[..]
            && self.puzzle.is_target(last.value())
        {
            return (self.observe)(Event::Win(last));
        }
        for (i, j) in pairs(self.puzzle.rules(), numbers.len()) {
            self.meter.step()?;
            let results = merges(self.puzzle.rules(), numbers, (i, j), self.twin);
            let (a, b) = (numbers[i].clone(), numbers.remove(j));
            for result in results {
                numbers[i] = result;
                if (self.observe)(Event::Merge { numbers, newest: i })?.is_break()
                    || self.merge(numbers)?.is_break()
                    || (self.observe)(Event::Undo)?.is_break()
                {
                    return Ok(ControlFlow::Break(()));
                }
            }
            numbers[i] = a;
            numbers.insert(j, b);
        }
        Ok(ControlFlow::Continue(()))
    }
}

/// Searches until `observe` breaks off or every path has been tried.
pub(crate) fn search(
    puzzle: &Puzzle,
    twin: TwinQuotient,
    budget: &Budget,
    observe: impl FnMut(Event<'_>) -> Flow,
) -> Result<(), Stopped> {
    let mut merger = Merger { puzzle, twin, meter: budget.meter(), observe };
    for mut cards in starts(puzzle) {
        if (merger.observe)(Event::Start(&cards))?.is_break() || merger.merge(&mut cards)?.is_break() {
            break;
        }
    }
    Ok(())
}
