//! The textbook methods at work, as JSON. [`crate::text::explain`] writes these rows.

pub(crate) mod merge;
pub(crate) mod subset;
pub(crate) mod tree;

use serde::{Serialize, Serializer};

use super::{JsonNumber, Terms, target_made};
use crate::core::{Expr, Number, Puzzle};
use crate::solve::Method;

/// How an explanation is written. Every method has every format.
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
pub enum Format {
    /// Plain text for a terminal.
    #[default]
    Text,
    /// One line of JSON, the same in every language.
    Json,
    /// A graph for Graphviz.
    Dot,
    /// A picture that needs no other program.
    Svg,
}

/// What to explain, and how much of it.
///
/// With neither `depth` nor `winning`, JSON holds the whole search, and the other formats
/// give an overview that fits on a screen or two. Totals always cover the whole search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// The method to show. [`Method::Auto`] shows the analysis tree.
    pub method: Method,
    /// How to write it.
    pub format: Format,
    /// Show everything down to this many levels below the hand, and nothing deeper.
    pub depth: Option<usize>,
    /// Show all that leads to the target, and nothing else.
    pub winning: bool,
}

/// Which part of a search is wanted. Totals always cover all of it.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    /// Nothing deeper than this many levels below the hand.
    pub(crate) depth: Option<usize>,
    /// Only what leads to the target.
    pub(crate) winning: bool,
}

impl Scope {
    pub(crate) fn holds(self, level: usize, wins: bool) -> bool {
        self.depth.is_none_or(|depth| level <= depth) && (wins || !self.winning)
    }

    /// Whether the caller has left it open what to show.
    pub(crate) fn is_default(self) -> bool {
        self.depth.is_none() && !self.winning
    }
}

/// The fields that the three methods share.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Head<'a> {
    cards: Vec<JsonNumber>,
    target: JsonNumber,
    #[serde(flatten)]
    terms: Terms,
    method: &'static str,
    solvable: bool,
    solution: Option<&'a Expr>,
    step_count: u64,
}

impl<'a> Head<'a> {
    fn new(puzzle: &Puzzle, method: &'static str, solution: Option<&'a Expr>, step_count: u64) -> Head<'a> {
        let (cards, target) =
            (JsonNumber::all(puzzle.cards()), target_made(puzzle, solution.map(Expr::value)));
        Head {
            cards,
            target,
            terms: Terms::of(puzzle),
            method,
            solvable: solution.is_some(),
            solution,
            step_count,
        }
    }
}

/// What stands for the row of any method if a limit stopped it.
#[cfg(feature = "cli")]
pub(crate) fn unknown(puzzle: &Puzzle, stopped: crate::core::budget::Stopped) -> impl Serialize {
    #[derive(Serialize)]
    struct Row {
        cards: Vec<JsonNumber>,
        target: JsonNumber,
        solvable: (),
        stopped: crate::core::budget::Stopped,
    }
    Row {
        cards: JsonNumber::all(puzzle.cards()),
        target: JsonNumber(puzzle.target().clone()),
        solvable: (),
        stopped,
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Step"))]
struct StepRow {
    left: Number,
    op: &'static str,
    right: Number,
    result: Number,
    /// The whole move, if it has more than one of `+ − × ÷`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl StepRow {
    fn last_of(expr: &Expr) -> Option<StepRow> {
        let step = expr.last_move()?;
        let text = (!step.is_basic()).then(|| step.pretty());
        Some(StepRow { left: step.left, op: step.op.ascii(), right: step.right, result: step.result, text })
    }
}

/// The numbers left, and the step that led to them.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Place"))]
struct PositionRow<'a> {
    numbers: Vec<&'a Number>,
    expressions: &'a [Expr],
    step: Option<StepRow>,
    newest: Option<usize>,
}

impl PositionRow<'_> {
    fn new(expressions: &[Expr], newest: Option<usize>) -> PositionRow<'_> {
        let step = newest.and_then(|place| StepRow::last_of(&expressions[place]));
        PositionRow { numbers: expressions.iter().map(Expr::value).collect(), expressions, step, newest }
    }
}

/// A list that is made while it is written, so that it takes no memory of its own.
struct Lazy<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0())
    }
}
