//! The calls of the Solve, Learn and Print screens.

use make24::api::{CheckRow, Choice, RateRow, SolveRow};
use make24::explain::Format;
use make24::text::{explain_as_json, solve_lines};
use make24::{Expr, Method, Number, Puzzle, Step, judge};
use serde::Serialize;

use crate::request::{Request, budget_of};
use crate::{OrRefuse, Reply, reply};

/// A puzzle, with what the page must know of its rules to draw it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Puzzle"))]
pub(crate) struct Shown<'a> {
    cards: &'a [Number],
    target: &'a Number,
    #[cfg_attr(test, ts(type = "Array<OpName>"))]
    ops: Vec<&'static str>,
    intermediates: &'static str,
    #[serde(rename = "use")]
    use_cards: &'static str,
    keep_order: bool,
}

impl Shown<'_> {
    pub(crate) fn new(puzzle: &Puzzle) -> Shown<'_> {
        let rules = puzzle.rules();
        Shown {
            cards: puzzle.cards(),
            target: puzzle.target(),
            ops: rules.ops.iter().map(make24::Op::name).collect(),
            intermediates: rules.intermediates.name(),
            use_cards: rules.use_cards.name(),
            keep_order: rules.keep_order,
        }
    }
}

/// An expression in school signs, with its steps.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Worked {
    expression: String,
    value: Number,
    steps: Vec<String>,
}

impl Worked {
    pub(crate) fn new(expr: &Expr) -> Worked {
        let steps = expr.steps().iter().map(Step::pretty).collect();
        Worked { expression: expr.pretty(), value: expr.value().clone(), steps }
    }
}

pub(crate) fn read(request: &Request) -> Reply {
    reply(&Shown::new(&request.puzzle()?))
}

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

pub(crate) fn rate(request: &Request) -> Reply {
    let puzzle = request.puzzle()?;
    reply(&RateRow::rate(request.options.deal.model, &puzzle, &request.budget(), request.lang()).0)
}

pub(crate) fn check(request: &Request) -> Reply {
    let (puzzle, answer) = (request.puzzle()?, request.options.answer.as_deref().unwrap_or_default());
    let trace = judge::trace(&puzzle, answer, &request.budget());
    reply(&CheckRow::traced(&puzzle, answer, &trace, request.lang()))
}

pub(crate) fn explain(request: &Request, method: Method) -> Reply {
    let mut options = request.options.explaining(Format::Json);
    options.method = method;
    explain_as_json(&request.puzzle()?, &options, &request.budget()).or_refuse(request.lang())
}

/// The document, as a JSON string.
pub(crate) fn worksheet(request: &Request) -> Reply {
    let (given, lang) = (&request.options, request.lang());
    let (game, options) = given.worksheet(given.dealing().or_refuse(lang)?).or_refuse(lang)?;
    reply(&make24::worksheet::worksheet(&game, &options, lang, &request.budget()).or_refuse(lang)?)
}
