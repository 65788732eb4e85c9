//! Text in: hands, decks, rules and answers, as people type them.

pub(crate) mod answer;
mod card;
mod deck;
pub(crate) mod flags;
mod hand;
pub(crate) mod lookalike;
mod run;
mod words;

#[cfg(feature = "batch")]
pub(crate) use card::is_grouped;
pub(crate) use deck::read_range;
pub(crate) use deck::write_range;
pub(crate) use flags::Choice;
pub use flags::{FlagError, FlagErrorKind, GameFlags};
pub(crate) use hand::read_whole;
#[cfg(feature = "batch")]
pub(crate) use hand::shortened;
pub use hand::{Hand, HandError, HandErrorKind, read_card, read_hand, read_number, read_puzzle};
pub(crate) use words::MOST_COUNTED;
#[cfg(feature = "cli")]
pub(crate) use words::plain_text;
