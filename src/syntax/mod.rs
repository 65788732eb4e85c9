//! Text in: hands, decks, rules and answers, as people type them.

pub(crate) mod answer;
mod card;
pub(crate) mod choice;
mod deck;
mod flags;
pub(crate) mod hand;
pub(crate) mod lookalike;
mod packed;
mod words;

pub use flags::{FlagError, FlagErrorKind, GameFlags};
pub use hand::{HandError, HandErrorKind, read_number, read_puzzle};

pub(crate) use choice::Choice;
pub(crate) use deck::{read_range, write_range};
pub(crate) use hand::read_whole;
pub(crate) use words::MOST_COUNTED;
#[cfg(feature = "batch")]
pub(crate) use {
    card::is_grouped,
    hand::{Hand, read_card, read_hand, shortened},
    words::plain_text,
};
