//! Solving one puzzle: the choice of method, and of the solution to show.

mod closest;
pub mod difficulty;
mod ease;
mod listing;
mod looser;

use std::ops::ControlFlow;

pub(crate) use closest::Approach;
pub use closest::closest;
pub(crate) use listing::Tally;
pub use listing::{Distinct, Listing, Solutions, count_solutions, solutions, stream_solutions};
pub use looser::solve_under_looser_rules;

use crate::core::{Budget, Expr, Puzzle, Stopped};
use crate::search::textbook::merge::{self, Event, Flow};
use crate::search::textbook::moves::TwinQuotient;
use crate::search::textbook::subset::{self, Keep};
use crate::search::textbook::tree::{DeadEnds, Grower};
use crate::search::{self, Finder, MOST_CARDS_TO_WEIGH, Pick, is_classic, solution_trees};

/// A way to search. All are exact and obey every rule.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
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

fn visit_all<'a>(
    found: impl Iterator<Item = &'a Expr>,
    visit: &mut dyn FnMut(&Expr) -> Flow,
) -> Result<(), Stopped> {
    found.map(visit).find(|flow| *flow != Ok(ControlFlow::Continue(()))).transpose().map(drop)
}

/// Shows `visit` the solutions that a method finds, until it breaks off. `Auto` serves classic rules alone.
fn visit_solutions(
    method: Method,
    puzzle: &Puzzle,
    twin: TwinQuotient,
    keep: Keep,
    budget: &Budget,
    mut visit: impl FnMut(&Expr) -> Flow,
) -> Result<(), Stopped> {
    let puzzle = &puzzle.sorted();
    match method {
        Method::Auto if keep == Keep::One => visit_all(search::find(puzzle, budget)?.iter(), &mut visit),
        Method::Auto => visit_all(solution_trees(puzzle, budget)?.iter(), &mut visit),
        Method::Tree => {
            let tree = Grower::new(puzzle, twin, DeadEnds::Drop, budget).build(usize::MAX)?;
            visit_all(tree.solutions(), &mut visit)
        }
        Method::Subset => visit_all(subset::build(puzzle, keep, budget)?.solutions(puzzle), &mut visit),
        Method::Merge => merge::search(puzzle, twin, budget, |event| match event {
            Event::Win(solution) => visit(solution),
            _ => Ok(ControlFlow::Continue(())),
        }),
    }
}

/// A solution, or `None` if a complete search found none.
///
/// Up to five cards it is the easiest to follow: the fewest cards that the rules allow, then the
/// fewest operators beyond `+ − × ÷`, no fraction, no negative step, and the least effort. It never depends on the threads, nor on the
/// order of the cards unless the rules keep it.
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    solve_by(Method::Auto, puzzle, budget)
}

/// As [`solve`], by the method of your choice.
pub fn solve_by(method: Method, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    Ok(easiest_solution(method, puzzle, budget)?.map(|solution| solution.flat(puzzle.rules())))
}

/// The same, with the brackets of its easiest order of steps. Deals keep those, so that a seed gives what it gave.
pub(crate) fn easiest_solution(
    method: Method,
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<Option<Expr>, Stopped> {
    if !is_classic(puzzle.rules()) && method == Method::Auto {
        return easiest_by(&Finder::new(puzzle, 1, budget)?, puzzle, budget);
    }
    // With more operators the trees are too many to weigh, and a table already keeps the easiest.
    if !puzzle.rules().ops.are_basic() && method == Method::Subset {
        let table = subset::build(&puzzle.sorted(), Keep::One, budget)?;
        return Ok(ease::easiest(puzzle, &Vec::from_iter(table.solutions(puzzle).cloned())));
    }
    if method == Method::Auto && puzzle.cards().len() > MOST_CARDS_TO_WEIGH && search::can_narrow(puzzle) {
        return search::narrow(puzzle).map_or(Ok(None), |fewest| easiest_solution(method, &fewest, budget));
    }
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

/// The easiest solution under rules that are not classic.
fn easiest_by(finder: &Finder, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    let (rules, mut found) = (puzzle.rules(), Vec::new());
    for target in puzzle.targets() {
        found.extend(finder.find(target, Pick::Easiest, budget)?);
    }
    let Some(easiest) = ease::easiest(puzzle, &found) else { return Ok(None) };
    if easiest.effort() > 0 || !rules.brackets {
        return Ok(Some(easiest));
    }
    // The four operators will do, so it is the solution that they are shown with.
    let basic = puzzle.with_rules(rules.basic());
    let plain = if puzzle.cards().len() <= MOST_CARDS_TO_WEIGH {
        easiest_solution(Method::Auto, &basic, budget)?
    } else {
        improve(Method::Auto, &basic, &easiest, budget)?
    };
    Ok(plain
        .and_then(|plain| plain.expand(&mut puzzle.leaves().iter().map(Expr::as_card).collect(), rules))
        .or(Some(easiest)))
}

/// Solves many targets of one hand, and shares what work it can between them.
pub(crate) struct HandSolver<'a> {
    hand: &'a Puzzle,
    finder: Option<Finder>,
}

impl<'a> HandSolver<'a> {
    pub(crate) fn new(hand: &'a Puzzle, targets: u64, budget: &Budget) -> Result<HandSolver<'a>, Stopped> {
        Ok(HandSolver {
            hand,
            finder: (!is_classic(hand.rules())).then(|| Finder::new(hand, targets, budget)).transpose()?,
        })
    }

    /// As [`is_solvable`], for a `puzzle` with the hand's cards and rules.
    pub(crate) fn is_solvable(&self, puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
        let Some(finder) = &self.finder else { return is_solvable(puzzle, budget) };
        let found = puzzle.targets().find_map(|target| finder.find(target, Pick::First, budget).transpose());
        Ok(found.transpose()?.is_some())
    }

    /// As [`solve`], for such a puzzle.
    pub(crate) fn solve(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Expr>, Stopped> {
        let Some(finder) = &self.finder else { return solve(puzzle, budget) };
        Ok(easiest_by(finder, puzzle, budget)?.map(|solution| solution.flat(self.hand.rules())))
    }
}

/// What to show for the first solution of a large hand. If it uses few cards, they are worth weighing.
fn improve(method: Method, puzzle: &Puzzle, first: &Expr, budget: &Budget) -> Result<Option<Expr>, Stopped> {
    match first.leaves() {
        used if used.len() <= MOST_CARDS_TO_WEIGH => {
            easiest_solution(method, &puzzle.with_numbers(&used).with_target(first.value()), budget)
        }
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
