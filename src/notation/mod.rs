//! Text in: hands, decks, rules and answers, as people type them.

pub(crate) mod answer;
pub(crate) mod lookalike;
