//! The row of `solve`, and the searches that fill it.

use serde::{Serialize, Serializer};

use super::Given;
use crate::budget::{Budget, Stopped};
use crate::expr::Expr;
use crate::game::Preset;
use crate::number::Number;
use crate::puzzle::Puzzle;
use crate::rules::{Rules, Use};
use crate::solve::{self, Listing, Method};

/// Up to this many cards, finding the closest value costs little more than solving.
const SMALL_HAND: usize = 7;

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

impl SolveOptions {
    /// The defaults under `preset`: Countdown asks for the closest value.
    pub fn for_preset(preset: Preset) -> SolveOptions {
        SolveOptions { closest: preset == Preset::Countdown, ..SolveOptions::default() }
    }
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Looser {
    /// The looser rules.
    #[serde(skip)]
    pub rules: Rules,
    /// The solution.
    pub expression: Expr,
}

/// The answer to one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SolveRow {
    /// The cards, in the order given.
    pub cards: Vec<Given>,
    /// The target.
    pub target: Given,
    /// `None` if a limit stopped the search before it knew.
    pub solvable: Option<bool>,
    /// The solutions, the easiest first.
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
    /// The limit that stopped a search: `time`, `memory` or `cancelled`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stopped>,
    /// What [`SolveRow::advise`] found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub looser: Option<Looser>,
}

impl Serialize for Stopped {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(match self {
            Stopped::Time => "time",
            Stopped::Memory => "memory",
            Stopped::Cancelled => "cancelled",
        })
    }
}

fn steps_of(expression: &Expr) -> Vec<String> {
    expression.steps().iter().map(ToString::to_string).collect()
}

impl SolveRow {
    /// Answers `puzzle`. A limit leaves in the row whatever was known by then.
    pub fn new(puzzle: &Puzzle, options: &SolveOptions, budget: &Budget) -> SolveRow {
        let mut row = SolveRow {
            cards: Given::all(puzzle.cards()),
            target: Given(puzzle.target().clone()),
            solvable: None,
            solutions: Vec::new(),
            steps: None,
            count: None,
            complete: None,
            closest: options.closest.then_some(None),
            stopped: None,
            looser: None,
        };
        if let Err(stopped) = row.search(puzzle, options, budget) {
            row.stopped = Some(stopped);
        }
        row.steps = options.steps.then(|| row.solutions.iter().map(steps_of).collect());
        row
    }

    fn search(&mut self, puzzle: &Puzzle, options: &SolveOptions, budget: &Budget) -> Result<(), Stopped> {
        let (method, mut nearest) = (options.listing.method, None);
        let wants_few_cards =
            options.closest && puzzle.rules().use_cards == Use::Any && method == Method::Auto;
        if options.all || options.count {
            let list = if options.all { solve::solutions } else { solve::count_solutions };
            let found = list(puzzle, &options.listing, budget);
            self.solvable = (found.count > 0 || found.complete).then_some(found.count > 0);
            (self.count, self.complete) = (Some(found.count), Some(found.complete));
            self.solutions = found.expressions;
            found.stopped.map_or(Ok(()), Err)?;
        } else {
            if wants_few_cards && puzzle.cards().len() <= SMALL_HAND {
                nearest = solve::closest(puzzle, budget)?;
                self.solutions.extend(nearest.clone().filter(|found| found.value() == puzzle.target()));
            } else {
                self.solutions.extend(solve::solve_by(method, puzzle, budget)?);
            }
            self.solvable = Some(!self.solutions.is_empty());
        }
        if options.closest {
            let known = nearest.or_else(|| self.solutions.first().cloned());
            let nearest = known.map_or_else(|| solve::closest(puzzle, budget), |known| Ok(Some(known)))?;
            self.closest = Some(nearest.map(|expression| Closest {
                value: expression.value().clone(),
                steps: options.steps.then(|| steps_of(&expression)),
                expression,
            }));
        }
        Ok(())
    }

    /// If `puzzle` has no solution, looks for one under looser rules. Give this a short budget.
    pub fn advise(&mut self, puzzle: &Puzzle, budget: &Budget) {
        let given = *puzzle.rules();
        // All that is left to loosen is to drop cards, which is no advice for a large hand.
        let is_loosest = Rules { faces: given.faces, ..Rules::default() } == given;
        if self.solvable != Some(false) || is_loosest && puzzle.cards().len() >= SMALL_HAND {
            return;
        }
        let found = solve::solve_under_looser_rules(puzzle, budget);
        self.looser = found.map(|(rules, expression)| Looser { rules, expression });
    }
}
