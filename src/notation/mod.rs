//! Text in: hands, decks, rules and answers, as people type them.

pub(crate) mod answer;
mod card;
mod deck;
mod flags;
mod hand;
pub(crate) mod lookalike;
mod run;
mod words;

#[cfg(feature = "batch")]
pub(crate) use card::is_grouped;
pub use flags::{Choice, FlagError, FlagErrorKind, GameFlags};
#[cfg(feature = "batch")]
pub(crate) use hand::shortened;
pub use hand::{Hand, HandError, HandErrorKind, read_card, read_hand, read_number, read_puzzle};
pub(crate) use words::MOST_COUNTED;
#[cfg(feature = "cli")]
pub(crate) use {
    deck::{read_range, write_range},
    words::plain_text,
};
