//! A validated hand with its target and rules.

use crate::number::Number;
use crate::rules::Rules;

/// The most cards that a hand may have.
pub const MAX_CARDS: usize = 64;

/// Why some cards are not a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are none.
    #[error("no cards")]
    NoCards,
    /// There are this many, more than [`MAX_CARDS`].
    #[error("{0} cards; the limit is {MAX_CARDS}")]
    TooManyCards(usize),
}

/// Cards, a target and rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    cards: Vec<Number>,
    target: Number,
    rules: Rules,
}

impl Puzzle {
    /// A puzzle of 1 to [`MAX_CARDS`] cards.
    pub fn new(
        cards: impl IntoIterator<Item = impl Into<Number>>,
        target: impl Into<Number>,
        rules: Rules,
    ) -> Result<Puzzle, PuzzleError> {
        let cards: Vec<Number> = cards.into_iter().map(Into::into).collect();
        match cards.len() {
            0 => Err(PuzzleError::NoCards),
            1..=MAX_CARDS => Ok(Puzzle { cards, target: target.into(), rules }),
            count => Err(PuzzleError::TooManyCards(count)),
        }
    }

    /// The cards, in the order given.
    pub fn cards(&self) -> &[Number] {
        &self.cards
    }

    /// The value to make.
    pub fn target(&self) -> &Number {
        &self.target
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same cards and rules with another target.
    #[must_use]
    pub fn with_target(&self, target: impl Into<Number>) -> Puzzle {
        Puzzle { target: target.into(), ..self.clone() }
    }

    /// The same cards and target under other rules.
    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> Puzzle {
        Puzzle { rules, ..self.clone() }
    }

    /// The same puzzle with its cards sorted, unless the rules keep their order.
    pub(crate) fn sorted(&self) -> Puzzle {
        let mut sorted = self.clone();
        if !self.rules.keep_order {
            sorted.cards.sort_unstable();
        }
        sorted
    }
}
