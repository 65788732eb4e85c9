//! The row of `solve`, and the searches that fill it.

use serde::Serialize;

use super::{JsonNumber, Terms, target_made};
use crate::core::{Budget, Expr, Number, Puzzle, Rules, Stopped};
use crate::solve::{self, Approach, Listing, Solutions};

/// From this many cards on, to use only some of them is no advice.
const LARGE_HAND: usize = 7;

/// What `solve` is asked for. The default is one solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// List the different solutions, and count them.
    pub all: bool,
    /// Count them; without `all`, the list stays empty.
    pub count: bool,
    /// The method, and for `all` and `count` what differs and when to stop.
    pub listing: Listing,
    /// Give each solution's steps too.
    pub steps: bool,
    /// Give the closest value too.
    pub closest: bool,
}

/// The value nearest the target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Closest {
    /// The value, which is the target itself if the puzzle is solvable.
    pub value: Number,
    /// How to make it.
    pub expression: Expr,
    /// Its steps in ASCII, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<String>>,
}

/// A solution that looser rules would allow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Looser {
    /// The looser rules.
    pub rules: Rules,
    /// The solution.
    pub expression: Expr,
}

/// The answer to one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SolveRow {
    /// The cards, in the order given.
    pub cards: Vec<JsonNumber>,
    /// The target.
    pub target: JsonNumber,
    /// A choice of targets, and the bound on digits.
    #[serde(flatten)]
    pub terms: Terms,
    /// `None` if a limit stopped the search before it knew.
    pub solvable: Option<bool>,
    /// The solutions. Those of a small hand come with the easiest first.
    pub solutions: Vec<Expr>,
    /// The steps of each solution in ASCII, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Vec<String>>>,
    /// How many solutions were found, if a list or a count was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    /// Whether the list or count is whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// If it was asked for, the closest value, or `None` inside if there is none or a limit hid it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closest: Option<Option<Closest>>,
    /// If a limit hid the closest value, the nearest that was found by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closest_so_far: Option<Closest>,
    /// The limit that stopped a search: `time`, `memory` or `cancelled`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stopped>,
    /// What [`SolveRow::advise`] found. That depends on the clock, so it is for people alone.
    #[serde(skip)]
    pub looser: Option<Looser>,
}

fn steps_of(expression: &Expr) -> Vec<String> {
    expression.steps().iter().map(ToString::to_string).collect()
}

impl Closest {
    fn new(expression: Expr, options: &SolveOptions) -> Closest {
        let steps = options.steps.then(|| steps_of(&expression));
        Closest { value: expression.value().clone(), steps, expression }
    }
}

impl SolveRow {
    fn blank(puzzle: &Puzzle) -> SolveRow {
        SolveRow {
            cards: JsonNumber::all(puzzle.cards()),
            target: JsonNumber(puzzle.target().clone()),
            terms: Terms::of(puzzle),
            solvable: None,
            solutions: Vec::new(),
            steps: None,
            count: None,
            complete: None,
            closest: None,
            closest_so_far: None,
            stopped: None,
            looser: None,
        }
    }

    /// Answers `puzzle`. A limit leaves in the row whatever was known by then.
    pub fn new(puzzle: &Puzzle, options: &SolveOptions, budget: &Budget) -> SolveRow {
        let mut row = SolveRow::blank(puzzle);
        if options.closest {
            row.search_for_closest(puzzle, options, budget);
        } else {
            row.stopped = row.search(puzzle, options, budget).err();
        }
        row.target = target_made(puzzle, row.solutions.first().map(Expr::value));
        row.steps = options.steps.then(|| row.solutions.iter().map(steps_of).collect());
        row
    }

    /// The row of a list whose solutions go to `reader` as they are found, and not into the row.
    #[cfg(feature = "cli")]
    pub(crate) fn streamed(
        puzzle: &Puzzle,
        options: &SolveOptions,
        budget: &Budget,
        reader: impl FnMut(Expr) -> std::ops::ControlFlow<()>,
    ) -> SolveRow {
        let mut row = SolveRow::blank(puzzle);
        row.stopped = row.take_list(solve::stream_solutions(puzzle, &options.listing, budget, reader)).err();
        row
    }

    fn take_list(&mut self, found: Solutions) -> Result<(), Stopped> {
        self.solvable = (found.count > 0 || found.complete).then_some(found.count > 0);
        (self.count, self.complete) = (Some(found.count), Some(found.complete));
        self.solutions = found.solutions;
        found.stopped.map_or(Ok(()), Err)
    }

    fn search(&mut self, puzzle: &Puzzle, options: &SolveOptions, budget: &Budget) -> Result<(), Stopped> {
        if options.all || options.count {
            let list = if options.all { solve::solutions } else { solve::count_solutions };
            return self.take_list(list(puzzle, &options.listing, budget));
        }
        self.solutions.extend(solve::solve_by(options.listing.method, puzzle, budget)?);
        self.solvable = Some(!self.solutions.is_empty());
        Ok(())
    }

    /// Takes a solution that was found by other means than the search that a limit stopped.
    fn take_solution(&mut self, solution: Option<Expr>, options: &SolveOptions) {
        let Some(solution) = solution else { return };
        self.solvable = Some(true);
        self.solutions.extend((options.all || !options.count).then_some(solution));
        match &mut self.count {
            Some(count) => *count = 1,
            None => self.stopped = None,
        }
    }

    fn search_for_closest(&mut self, puzzle: &Puzzle, options: &SolveOptions, budget: &Budget) {
        let mut approach = Approach::new(puzzle);
        // A search that a limit stops here stops the next one too, which fills the row.
        let _ = approach.start(budget);
        self.stopped = self.search(puzzle, options, budget).err();
        if self.solvable.is_none() {
            self.take_solution(approach.best().filter(|best| puzzle.is_target(best.value())), options);
        }
        let nearest = match (self.solutions.first(), self.stopped) {
            (Some(solution), _) => Ok(Some(solution.clone())),
            (None, Some(stopped)) => Err(stopped),
            (None, None) if self.solvable == Some(true) => solve::solve(puzzle, budget),
            (None, None) => approach.finish(budget),
        };
        let shown = |expression| Closest::new(expression, options);
        if let Err(stopped) = nearest {
            (self.stopped, self.closest_so_far) = (Some(stopped), approach.best().map(shown));
        }
        self.closest = Some(nearest.ok().flatten().map(shown));
    }

    /// If `puzzle` has no solution, looks for one under looser rules. Give this a short budget.
    pub fn advise(&mut self, puzzle: &Puzzle, budget: &Budget) {
        let given = *puzzle.rules();
        // All that is left to loosen is to drop cards.
        let is_loosest = Rules { faces: given.faces, ..Rules::default() } == given;
        if self.solvable != Some(false) || is_loosest && puzzle.cards().len() >= LARGE_HAND {
            return;
        }
        let found = solve::solve_under_looser_rules(puzzle, budget);
        self.looser = found.map(|(rules, expression)| Looser { rules, expression });
    }
}
