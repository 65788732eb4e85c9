//! The calls of the Solve and Learn screens.

use make24::api::{CheckRow, RateRow, SolveRow};
use make24::explain::Format;
use make24::text::{branch_as_json, explain_as_json, solve_lines};
use make24::{Method, Number, Targets, judge, survey};
use serde::Serialize;

use crate::request::{Request, budget_of};
use crate::shown::{Worked, range_of};
use crate::{OrRefuse, Reply, reply};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Solved {
    solvable: Option<bool>,
    /// A solution, or else the closest result if that was asked for.
    best: Option<Worked>,
    /// Advice on looser rules, and the limit that stopped the search.
    notes: Vec<String>,
}

pub(crate) fn solve(request: &Request) -> Reply {
    let (puzzle, mut options) = (request.puzzle()?, request.options.solving());
    // The page asks for the closest result in a call of its own, whatever the preset.
    options.closest = request.options.closest == Some(true);
    let mut row = SolveRow::new(&puzzle, &options, &request.budget());
    if !options.closest {
        row.advise(&puzzle, &budget_of(request.options.limits.for_advice()));
    }
    let closest = row.closest.take().flatten().map(|closest| closest.expression);
    let best = row.solutions.first().or(closest.as_ref()).map(Worked::new);
    // The first line is the solution or "No solution", which the page draws itself.
    let lines = solve_lines(&row, puzzle.rules(), &options, request.lang());
    let notes = lines.into_iter().skip(usize::from(row.solvable.is_some())).collect();
    reply(&Solved { solvable: row.solvable, best, notes })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reached {
    /// The targets that a complete search could not make.
    missing: Vec<Number>,
    solutions: Vec<Worked>,
}

/// What the hand makes of the game's range of targets.
pub(crate) fn targets(request: &Request) -> Reply {
    let (hand, game, budget) = (request.puzzle()?, request.game()?, request.budget());
    let shown = range_of(&game);
    let ends = shown.first().and_then(Number::to_i64).zip(shown.last().and_then(Number::to_i64));
    let range = ends.and_then(|(first, last)| Targets::range(first..=last)).unwrap_or(game.targets);
    let (reach, solutions) = if request.solutions {
        survey::solve_targets(&hand, &range, &budget)
    } else {
        (survey::targets(&hand, &range, &budget), Vec::new())
    };
    reach.stopped.map_or(Ok(()), Err).or_refuse(request.lang())?;
    reply(&Reached { missing: reach.missing, solutions: solutions.iter().map(Worked::new).collect() })
}

pub(crate) fn rate(request: &Request) -> Reply {
    let puzzle = request.puzzle()?;
    reply(&RateRow::rate(request.options.deal.model, &puzzle, &request.budget(), request.lang()).0)
}

pub(crate) fn check(request: &Request) -> Reply {
    let (puzzle, answer) = (request.puzzle()?, request.options.answer.as_deref().unwrap_or_default());
    let trace = judge::trace(&puzzle, answer, &request.budget());
    reply(&CheckRow::traced(&puzzle, answer, &trace, request.lang()))
}

pub(crate) fn tree(request: &Request) -> Reply {
    branch_as_json(&request.puzzle()?, &request.path, &request.budget()).or_refuse(request.lang())
}

pub(crate) fn explain(request: &Request, method: Method) -> Reply {
    let mut options = request.options.explaining(Format::Json);
    options.method = method;
    explain_as_json(&request.puzzle()?, &options, &request.budget()).or_refuse(request.lang())
}
