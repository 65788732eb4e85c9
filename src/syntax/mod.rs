//! Text in: hands, decks, rules and answers, as people type them.

pub(crate) mod answer;
mod card;
pub(crate) mod deck;
mod flags;
mod game_option;
pub(crate) mod hand;
pub(crate) mod lookalike;
mod option;
mod packed;
mod suit;
pub(crate) mod value;
mod words;

pub use flags::GameFlags;
pub use game_option::GameOption;
pub use hand::{HandError, HandErrorKind, read_number, read_puzzle};
pub use option::{Definition, Phrase};
pub use value::{Choice, FlagError, FlagErrorKind, Kind};

pub(crate) use deck::{read_range, write_range};
pub(crate) use hand::read_whole;
pub(crate) use words::MOST_COUNTED;
#[cfg(feature = "tables")]
pub(crate) use {
    card::is_grouped,
    hand::{Hand, read_card, read_hand, read_typed_target, shortened},
    words::plain_text,
};
