//! The rows of `rate` and `deal`.

use serde::Serialize;

use super::{JsonNumber, Terms, target_made};
use crate::core::{Budget, Describe, Expr, Lang, Puzzle, Stopped};
use crate::deal::Dealt;
use crate::solve::difficulty::{Model, Rating, rate_by};
use crate::solve::is_solvable;

/// Why a puzzle has no score.
pub(crate) enum Unrated {
    Unsolvable,
    NoModel,
    Stopped,
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RateRow {
    /// The cards, in the order given.
    pub cards: Vec<JsonNumber>,
    /// The target.
    pub target: JsonNumber,
    /// A choice of targets, and the bound on digits.
    #[serde(flatten)]
    pub terms: Terms,
    /// `None` if a limit stopped the search.
    pub solvable: Option<bool>,
    /// Higher is harder. `None` unless the puzzle is known to be solvable.
    pub score: Option<f64>,
    /// 1 to 5, if there is a score.
    pub level: Option<u8>,
    /// Why it has this score, or why it has none.
    pub reasons: Vec<String>,
    /// The number of the model that gave the score.
    pub model: Option<u32>,
    /// The limit that stopped the search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stopped>,
}

impl RateRow {
    /// Rates `puzzle`. Under rules that no model covers, the row says only whether it has a solution.
    pub fn rate(model: Model, puzzle: &Puzzle, budget: &Budget, lang: Lang) -> (RateRow, Option<Rating>) {
        let (solvable, rating) = match rate_by(model, puzzle, budget) {
            Ok(rating) => (Ok(rating.is_some()), rating),
            Err(Stopped::NoModel) => (is_solvable(puzzle, budget), None),
            Err(stopped) => (Err(stopped), None),
        };
        let reasons = match (&rating, solvable) {
            (Some(rating), _) => rating.reasons.iter().map(|reason| reason.describe(lang)).collect(),
            (None, Ok(true)) => vec![Unrated::NoModel.describe(lang)],
            (None, Ok(false)) => vec![Unrated::Unsolvable.describe(lang)],
            (None, Err(_)) => vec![Unrated::Stopped.describe(lang)],
        };
        let row = RateRow {
            cards: JsonNumber::all(puzzle.cards()),
            target: JsonNumber(puzzle.target().clone()),
            terms: Terms::of(puzzle),
            solvable: solvable.ok(),
            score: rating.as_ref().map(|rating| rating.score),
            level: rating.as_ref().map(|rating| rating.level.number()),
            reasons,
            model: rating.as_ref().map(|rating| rating.model.number()),
            stopped: solvable.err(),
        };
        (row, rating)
    }
}

/// A dealt puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DealRow {
    /// The cards.
    pub cards: Vec<JsonNumber>,
    /// The target.
    pub target: JsonNumber,
    /// A choice of targets, and the bound on digits.
    #[serde(flatten)]
    pub terms: Terms,
    /// `None` if it is proven to have none.
    pub solution: Option<Expr>,
    /// Left out unless ratings were asked for; then null for an unsolvable puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Option<f64>>,
    /// 1 to 5; left out or null as the score is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Option<u8>>,
}

impl DealRow {
    /// The row for `dealt`. `rated` is [`DealOptions::is_rated`](crate::deal::DealOptions::is_rated),
    /// so that every row of a deal has the same fields.
    pub fn new(dealt: &Dealt, rated: bool) -> DealRow {
        let rating = rated.then_some(dealt.rating.as_ref());
        DealRow {
            cards: JsonNumber::all(dealt.puzzle.cards()),
            target: target_made(&dealt.puzzle, dealt.solution.as_ref().map(Expr::value)),
            terms: Terms::of(&dealt.puzzle),
            solution: dealt.solution.clone(),
            score: rating.map(|rating| rating.map(|rating| rating.score)),
            level: rating.map(|rating| rating.map(|rating| rating.level.number())),
        }
    }
}
