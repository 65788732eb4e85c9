//! What a row says of its puzzle beyond the cards and one target.

use serde::Serialize;

use super::JsonNumber;
use crate::core::{Number, Puzzle, Rules, Targets};

/// The fields that only some games need. Each is left out where it would say nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Terms {
    /// Every target that wins, if more than one does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target_choices: Option<Vec<JsonNumber>>,
    /// The most digits that the search allowed a step, if the operators need such a bound.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_digits: Option<u32>,
}

impl Terms {
    /// Those of `targets` under `rules`.
    pub fn new(targets: &Targets, rules: &Rules) -> Terms {
        let choices = || targets.choices().cloned().map(JsonNumber).collect();
        Terms { target_choices: targets.has_choice().then(choices), max_digits: rules.digit_limit() }
    }

    /// Those of `puzzle`.
    pub fn of(puzzle: &Puzzle) -> Terms {
        Terms::new(&puzzle.choice(), puzzle.rules())
    }

    /// What wins, in a row that has this `target`.
    pub(crate) fn winning(&self, target: &JsonNumber) -> Targets {
        match self.target_choices.as_deref() {
            Some([first, others @ ..]) => Targets::either(&first.0, others.iter().map(|other| &other.0)),
            _ => Targets::one(&target.0),
        }
    }
}

/// The `target` of a row whose solution makes `value`. Of a choice it is the one that is made, so that a
/// program which knows only of one target still finds the solution right.
pub fn target_made(puzzle: &Puzzle, value: Option<&Number>) -> JsonNumber {
    JsonNumber(value.filter(|value| puzzle.is_target(value)).unwrap_or(puzzle.target()).clone())
}
