//! The rows of `play`.

use std::time::Duration;

use serde::Serialize;

use super::{JsonNumber, Terms};
use crate::core::Number;

/// What has just happened.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Puzzle,
    Step,
    Undo,
    Hint,
    Help,
    /// The line changed nothing.
    Refused,
    Solved,
    Skipped,
}

#[derive(Serialize)]
pub(crate) struct EventRow<'a> {
    pub(crate) event: Event,
    pub(crate) cards: Vec<JsonNumber>,
    pub(crate) target: JsonNumber,
    #[serde(flatten)]
    pub(crate) terms: Terms,
    pub(crate) left: Vec<Number>,
    pub(crate) message: &'a str,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "score")]
pub(crate) struct ScoreRow<'a> {
    #[serde(flatten)]
    pub(crate) score: &'a Score,
    pub(crate) message: &'a str,
}

/// The puzzles that are over. One that is left unfinished does not count.
#[derive(Default, Serialize)]
pub(crate) struct Score {
    pub(crate) played: u64,
    pub(crate) solved: u64,
    /// Solved with no hint.
    pub(crate) unaided: u64,
    pub(crate) best_streak: u64,
    #[serde(skip)]
    pub(crate) streak: u64,
    /// Spent on those that were solved.
    #[serde(skip)]
    pub(crate) time: Duration,
}

impl Score {
    pub(crate) fn add_solved(&mut self, is_unaided: bool, time: Duration) {
        self.played += 1;
        self.solved += 1;
        self.unaided += u64::from(is_unaided);
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        self.time += time;
    }

    pub(crate) fn add_skipped(&mut self) {
        self.played += 1;
        self.streak = 0;
    }
}
