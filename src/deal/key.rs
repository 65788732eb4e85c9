//! What makes two puzzles the same one, and the split that follows from it.

use super::shuffle::mix;
use crate::core::{Number, Puzzle};

/// A part of a data set. A puzzle belongs to one, whatever the seed, deck or rules.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Split {
    /// 80% of puzzles.
    Train,
    /// 10%.
    Validation,
    /// 10%.
    Test,
}

/// A puzzle's sorted cards and its target, or the cards alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    cards: Box<[Number]>,
    target: Option<Number>,
}

impl Key {
    /// The key of `puzzle`. Every order of its cards has the same one, under any rules.
    pub fn of(puzzle: &Puzzle) -> Key {
        let mut cards: Box<[Number]> = puzzle.cards().into();
        cards.sort_unstable();
        Key { cards, target: Some(puzzle.target().clone()) }
    }

    /// The key of the cards alone. A deal that excludes it leaves the hand out at every target.
    #[must_use]
    pub fn without_target(self) -> Key {
        Key { target: None, ..self }
    }

    /// A hash that never changes between releases.
    pub(crate) fn digest(&self) -> u64 {
        let absorb = |digest: u64, number: &Number| match number.to_i64() {
            Some(integer) => mix(digest ^ integer.cast_unsigned()),
            None => number.to_string().bytes().fold(digest, |digest, byte| mix(digest ^ u64::from(byte))),
        };
        self.cards.iter().chain(&self.target).fold(mix(self.cards.len() as u64), absorb)
    }

    /// The split that it belongs to. This never changes between releases.
    pub fn split(&self) -> Split {
        match self.digest() % 10 {
            8 => Split::Validation,
            9 => Split::Test,
            _ => Split::Train,
        }
    }
}
