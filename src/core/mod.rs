//! What every other module speaks of: numbers, operators, rules, expressions, puzzles and budgets.

pub(crate) mod budget;
pub(crate) mod expr;
pub(crate) mod game;
pub(crate) mod language;
pub(crate) mod number;
pub(crate) mod operator;
pub(crate) mod parallel;
pub mod position;
pub(crate) mod puzzle;
pub(crate) mod rules;
pub(crate) mod sort;
pub(crate) mod vector;

pub use budget::{Budget, Stopped, Watch};
pub(crate) use budget::{Meter, Reservation};
pub(crate) use expr::Numeral;
pub use expr::{Expr, Parts, Step};
pub(crate) use game::DeckRun;
pub use game::{Deck, Game, Preset, Targets};
pub use language::{Describe, Lang};
pub(crate) use number::{Digits, Preimages, Unreduced};
pub use number::{MAX_DIGITS, Number, NumberError};
pub(crate) use operator::{Binding, Chain, Exact, Fixity, OPERATORS};
pub use operator::{Op, Ops};
pub use position::{IllegalMove, Move, Position};
pub use puzzle::{MAX_CARDS, Puzzle, PuzzleError};
pub use rules::{Faces, IllegalStep, Intermediates, Rules, Use};
