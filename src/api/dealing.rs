//! The rows of `rate` and `deal`.

use serde::Serialize;

use super::JsonNumber;
use crate::core::{Describe, Expr, Lang, Puzzle, Stopped};
use crate::deal::Dealt;
use crate::solve::difficulty::Rating;

/// Why a puzzle has no score.
pub(crate) enum Unrated {
    Unsolvable,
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
    /// The row for what [`rate`](crate::solve::difficulty::rate) said of `puzzle`.
    pub fn new(puzzle: &Puzzle, outcome: &Result<Option<Rating>, Stopped>, lang: Lang) -> RateRow {
        let rating = outcome.as_ref().ok().and_then(Option::as_ref);
        RateRow {
            cards: JsonNumber::all(puzzle.cards()),
            target: JsonNumber(puzzle.target().clone()),
            solvable: outcome.as_ref().ok().map(Option::is_some),
            score: rating.map(|rating| rating.score),
            level: rating.map(|rating| rating.level.number()),
            reasons: match rating {
                Some(rating) => rating.reasons.iter().map(|reason| reason.describe(lang)).collect(),
                None => {
                    vec![if outcome.is_ok() { Unrated::Unsolvable } else { Unrated::Stopped }.describe(lang)]
                }
            },
            model: rating.map(|rating| rating.model.number()),
            stopped: outcome.as_ref().err().copied(),
        }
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
            target: JsonNumber(dealt.puzzle.target().clone()),
            solution: dealt.solution.clone(),
            score: rating.map(|rating| rating.map(|rating| rating.score)),
            level: rating.map(|rating| rating.map(|rating| rating.level.number())),
        }
    }
}
