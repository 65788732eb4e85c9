//! Pairwise merging: replace two numbers by their result, recurse, undo. No tree is kept.

use std::ops::ControlFlow;

use super::moves::{TwinQuotient, cards_of, pairs, results, usable_masks};
use crate::budget::{Budget, Meter, Stopped};
use crate::expr::Expr;
use crate::puzzle::Puzzle;

/// What the search has just done.
pub(crate) enum Event<'a> {
    /// It begins with these cards: once, or once for each choice where any cards may be used.
    Start(&'a [Expr]),
    /// It made `numbers[newest]` from two numbers.
    Merge { numbers: &'a [Expr], newest: usize },
    /// It took the last merge back.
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
    fn merge(&mut self, numbers: &mut Vec<Expr>) -> Flow {
        self.meter.step()?;
        if let [last] = &numbers[..]
            && last.value() == self.puzzle.target()
        {
            return (self.observe)(Event::Win(last));
        }
        let rules = self.puzzle.rules();
        for (i, j) in pairs(rules, numbers.len()) {
            self.meter.step()?;
            let (a, b) = (numbers[i].clone(), numbers.remove(j));
            for result in results(rules, &a, &b, self.twin) {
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
    for mask in usable_masks(puzzle) {
        let mut cards = cards_of(puzzle, mask);
        if (merger.observe)(Event::Start(&cards))?.is_break() || merger.merge(&mut cards)?.is_break() {
            break;
        }
    }
    Ok(())
}
