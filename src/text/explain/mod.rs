//! The textbook methods at work, as text, JSON and pictures.

mod dot;
mod merge;
mod output;
pub(super) mod rules;
mod subset;
mod svg;
mod text;
mod tree;
mod view;
mod words;

use self::output::Output;
use self::view::{Body, View};
use super::Lang;
use crate::api::explain::merge::{Detail, Trace};
use crate::api::explain::subset::Filled;
use crate::api::explain::{self as report, Scope};
pub use crate::api::explain::{ExplainOptions, Format};
use crate::core::{Budget, Puzzle, Stopped};
use crate::search::textbook::moves::TwinQuotient;
use crate::search::textbook::tree::{DeadEnds, Grower};
use crate::solve::Method;

/// A method at work on a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The whole document, ending in a newline.
    pub output: String,
    /// Whether the puzzle has a solution.
    pub solvable: bool,
}

/// Runs a textbook method on the cards in the order given, and shows what it did.
///
/// The output counts against the budget, as the search does.
pub fn explain(
    puzzle: &Puzzle,
    options: &ExplainOptions,
    lang: Lang,
    budget: &Budget,
) -> Result<Explanation, Stopped> {
    run::<true>(puzzle, options, lang, budget)
}

/// The same as JSON, whatever the format. A program that calls only this is built without the other formats.
pub fn explain_as_json(
    puzzle: &Puzzle,
    options: &ExplainOptions,
    budget: &Budget,
) -> Result<String, Stopped> {
    Ok(run::<false>(puzzle, options, Lang::default(), budget)?.output)
}

/// The node of the analysis tree that `path` leads to, with its children, as JSON. The path gives the place of a
/// child at each level, and ends where there is no such child.
pub fn branch_as_json(puzzle: &Puzzle, path: &[usize], budget: &Budget) -> Result<String, Stopped> {
    let mut grower = Grower::new(puzzle, TwinQuotient::Skip, DeadEnds::Keep, budget);
    let mut root = grower.build(1)?;
    let mut node = &mut *root;
    for &place in path {
        if place >= node.children.len() {
            break;
        }
        node = &mut node.children[place];
        grower.open(node)?;
    }
    let (solution, mut out) = (grower.first_solution(node)?, Output::new(budget));
    out.json(&report::tree::row(puzzle, node, solution.as_ref(), Scope { depth: Some(1), winning: false }))?;
    Ok(out.finish())
}

fn run<const DRAWS: bool>(
    puzzle: &Puzzle,
    options: &ExplainOptions,
    lang: Lang,
    budget: &Budget,
) -> Result<Explanation, Stopped> {
    budget.check()?;
    let scope = Scope { depth: options.depth, winning: options.winning };
    let (format, mut out) = (if DRAWS { options.format } else { Format::Json }, Output::new(budget));
    let overview = scope.is_default() && format != Format::Json;
    let solvable = match options.method {
        Method::Auto | Method::Tree => {
            let dead_ends = if scope.winning { DeadEnds::Drop } else { DeadEnds::Keep };
            let mut grower = Grower::new(puzzle, TwinQuotient::Skip, dead_ends, budget);
            // An overview opens the few nodes that it shows.
            let mut root = grower.build(if overview { 1 } else { scope.depth.unwrap_or(usize::MAX) })?;
            let solution = grower.first_solution(&mut root)?;
            let solution = solution.as_ref();
            match format {
                Format::Json => out.json(&report::tree::row(puzzle, &root, solution, scope))?,
                _ => {
                    let view = tree::view(puzzle, &mut grower, &mut root, solution, scope, lang, budget)?;
                    draw(&view, format, &mut out)?;
                }
            }
            solution.is_some()
        }
        Method::Merge => {
            let detail = if overview { merge::opening(puzzle) } else { Detail::Within(scope) };
            let trace = Trace::record(puzzle, detail, budget)?;
            match format {
                Format::Json => out.json(&report::merge::row(puzzle, &trace))?,
                _ => draw(&merge::view(puzzle, &trace, scope, lang, budget)?, format, &mut out)?,
            }
            trace.solution.is_some()
        }
        Method::Subset => {
            let filled = Filled::new(puzzle, budget)?;
            match format {
                Format::Json => out.json(&report::subset::row(&filled, scope))?,
                _ => draw(&subset::view(&filled, scope, lang, budget)?, format, &mut out)?,
            }
            filled.solution().is_some()
        }
    };
    Ok(Explanation { output: out.finish(), solvable })
}

fn draw(view: &View, format: Format, out: &mut Output<'_>) -> Result<(), Stopped> {
    match (format, &view.body) {
        (Format::Dot, Body::Outline(outline)) => dot::outline(&view.caption, outline, out),
        (Format::Dot, Body::Table(table)) => dot::lattice(&view.caption, table, out),
        (Format::Svg, Body::Outline(outline)) => svg::outline::draw(&view.caption, outline, out),
        (Format::Svg, Body::Table(table)) => svg::table::draw(&view.caption, table, out),
        _ => text::write(view, out),
    }
}
