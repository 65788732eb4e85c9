//! Solving one puzzle: the choice of method, and of the solution to show.

mod closest;
mod ease;
mod listing;
mod looser;

use std::ops::ControlFlow;

pub(crate) use closest::Approach;
pub use closest::closest;
pub(crate) use listing::Tally;
pub use listing::{Distinct, Listing, Solutions, count_solutions, solutions};
pub use looser::solve_under_looser_rules;

use crate::budget::{Budget, Stopped};
use crate::expr::Expr;
use crate::puzzle::Puzzle;
use crate::search::textbook::merge::{self, Event, Flow};
use crate::search::textbook::moves::TwinQuotient;
use crate::search::textbook::subset::{Keep, Table};
use crate::search::textbook::tree::{DeadEnds, Tree};
use crate::search::{self, solution_trees};

/// Up to this many cards, every solution is weighed to find the easiest.
const MOST_CARDS_TO_WEIGH: usize = 5;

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

/// Shows `visit` the solutions that a method finds, until it breaks off.
fn visit_solutions(
    method: Method,
    puzzle: &Puzzle,
    twin: TwinQuotient,
    keep: Keep,
    budget: &Budget,
    mut visit: impl FnMut(&Expr) -> Flow,
) -> Result<(), Stopped> {
    let puzzle = &puzzle.sorted();
    let mut visit_all = |found: &mut dyn Iterator<Item = &Expr>| {
        let ended = found.map(&mut visit).find(|flow| *flow != Ok(ControlFlow::Continue(())));
        ended.transpose().map(drop)
    };
    match method {
        Method::Auto if keep == Keep::One => visit_all(&mut search::find(puzzle, budget)?.iter()),
        Method::Auto => visit_all(&mut solution_trees(puzzle, usize::MAX, budget)?.iter()),
        Method::Tree => visit_all(&mut Tree::build(puzzle, twin, DeadEnds::Drop, budget)?.solutions()),
        Method::Subset => visit_all(&mut Table::build(puzzle, keep, budget)?.solutions(puzzle)),
        Method::Merge => merge::search(puzzle, twin, budget, |event| match event {
            Event::Win(solution) => visit(solution),
            _ => Ok(ControlFlow::Continue(())),
        }),
    }
}

/// A solution, or `None` if a complete search found none.
///
/// Up to five cards it is the easiest to follow: the fewest cards that the rules allow, then no
/// fraction, no negative step, and the least effort. It never depends on the threads, nor on the
/// order of the cards unless the rules keep it.
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    solve_by(Method::Auto, puzzle, budget)
}

/// As [`solve`], by the method of your choice.
pub fn solve_by(method: Method, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let weighs = puzzle.cards().len() <= MOST_CARDS_TO_WEIGH;
    let mut found = Vec::new();
    visit_solutions(
        method,
        puzzle,
        TwinQuotient::Keep,
        if weighs { Keep::All } else { Keep::One },
        budget,
        |solution| {
            found.push(solution.clone());
            Ok(if weighs { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        },
    )?;
    match &found[..] {
        [first] if !weighs => improve(method, puzzle, first, budget),
        _ => Ok(ease::easiest(puzzle, &found)),
    }
}

/// What to show for the first solution of a large hand. If it uses few cards, they are worth weighing.
fn improve(method: Method, puzzle: &Puzzle, first: &Expr, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    match Puzzle::new(first.cards(), first.value().clone(), *puzzle.rules()) {
        Ok(used) if used.cards().len() <= MOST_CARDS_TO_WEIGH => solve_by(method, &used, budget),
        _ => Ok(Some(first.tidy(puzzle.rules()))),
    }
}

/// The first solution found, which is quicker than the easiest.
pub(crate) fn any_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    Ok(search::find(puzzle, budget)?.map(|found| found.tidy(puzzle.rules())))
}

/// Whether the puzzle has a solution.
pub fn is_solvable(puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
    Ok(search::find(puzzle, budget)?.is_some())
}
