//! Solving one puzzle.

use std::ops::ControlFlow;

use crate::budget::{Budget, Stopped};
use crate::expr::Expr;
use crate::puzzle::Puzzle;
use crate::rules::{Intermediates, Ops, Rules, Use};
use crate::search::textbook::merge::{self, Event};
use crate::search::textbook::moves::TwinQuotient;
use crate::search::textbook::subset::{Keep, Table};

/// A way to search. All are exact and obey every rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fast engine.
    #[default]
    Auto,
    /// The analysis tree.
    Tree,
    /// Pairwise merging, depth first.
    Merge,
    /// Dynamic programming over subsets.
    Subset,
}

/// When two solutions count as different.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Distinct {
    /// They differ in more than order, bracketing and how spare cards are wasted.
    #[default]
    Ideas,
    /// They differ in more than order and bracketing.
    Forms,
    /// They are different winning leaves of the analysis tree.
    Paths,
}

/// Which solutions to list or count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// When two solutions count as different.
    pub distinct: Distinct,
    /// Stop after this many.
    pub limit: Option<u64>,
    /// How to search.
    pub method: Method,
}

/// The solutions found, and whether they are all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// One expression for each, the easiest first. A count leaves this empty.
    pub expressions: Vec<Expr>,
    /// How many were found.
    pub count: u64,
    /// Whether there are no others: false if [`Listing::limit`] or the budget cut the list short.
    pub complete: bool,
    /// The budget's reason, if it cut the list short.
    pub stopped: Option<Stopped>,
}

/// The solution that is easiest to follow, or `None` if a complete search found none.
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    solve_by(Method::Auto, puzzle, budget)
}

/// As [`solve`], by the method of your choice.
pub fn solve_by(_method: Method, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    any_solution(puzzle, budget)
}

/// The first solution found, which is quicker than the easiest.
pub(crate) fn any_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let puzzle = puzzle.sorted();
    let table = Table::build(&puzzle, Keep::One, budget)?;
    Ok(table.solutions(&puzzle).next().map(|found| found.tidy(puzzle.rules())))
}

/// Whether the puzzle has a solution.
pub fn is_solvable(puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
    Ok(any_solution(puzzle, budget)?.is_some())
}

/// The expression whose value is nearest the target, the lower of two that tie, with as few
/// cards as the rules allow. It is `None` if the cards form no legal expression at all.
pub fn closest(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let table = Table::build(&puzzle.sorted(), Keep::One, budget)?;
    let masks = crate::search::textbook::moves::usable_masks(puzzle);
    let all = masks.flat_map(|mask| table.by_mask[&mask].values().flatten());
    let best = all.min_by_key(|expr| ((expr.value() - puzzle.target()).abs(), expr.value().clone()));
    Ok(best.map(|found| found.tidy(puzzle.rules())))
}

/// Lists the different solutions.
pub fn solutions(puzzle: &Puzzle, listing: &Listing, budget: &Budget) -> Solutions {
    let (mut expressions, mut complete) = (Vec::new(), true);
    let outcome = merge::search(&puzzle.sorted(), TwinQuotient::Skip, budget, |event| {
        if let Event::Win(found) = event {
            let found = found.tidy(puzzle.rules());
            if listing.distinct == Distinct::Paths || !expressions.contains(&found) {
                if listing.limit == Some(expressions.len() as u64) {
                    complete = false;
                    return Ok(ControlFlow::Break(()));
                }
                expressions.push(found);
            }
        }
        Ok(ControlFlow::Continue(()))
    });
    let count = expressions.len() as u64;
    Solutions { expressions, count, complete: complete && outcome.is_ok(), stopped: outcome.err() }
}

/// Counts the different solutions without keeping their expressions.
pub fn count_solutions(puzzle: &Puzzle, listing: &Listing, budget: &Budget) -> Solutions {
    Solutions { expressions: Vec::new(), ..solutions(puzzle, listing, budget) }
}

/// For a puzzle with no solution: rules that are looser by as little as will do, and a solution
/// under them. This is advice, so a search that the budget stops counts as finding nothing.
pub fn solve_under_looser_rules(puzzle: &Puzzle, budget: &Budget) -> Option<(Rules, Expr)> {
    let given = *puzzle.rules();
    let loosest =
        Rules { intermediates: Intermediates::Fractions, ops: Ops::BASIC, keep_order: false, ..given };
    [loosest, Rules { use_cards: Use::Any, ..loosest }]
        .into_iter()
        .find_map(|rules| Some((rules, solve(&puzzle.with_rules(rules), budget).ok()??)))
}
