//! The questions of a set of worksheets, as data. `text` prints them.

mod balance;
mod draw;
mod error;
pub(crate) mod flags;
mod options;
mod request;

pub use self::error::WorksheetError;
pub(crate) use self::error::{MOST_CARDS, MOST_COPIES, MOST_PER_SHEET, MOST_QUESTIONS};
pub use self::options::{Layout, Paper, WorksheetOptions};
pub(crate) use self::request::Request;
use crate::core::{Expr, Puzzle};
use crate::deal::Dealt;
use crate::solve::difficulty::Rating;

/// A puzzle on a sheet, with what its key says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) puzzle: Puzzle,
    /// `None` if it is proven to have none.
    pub(crate) solution: Option<Expr>,
    pub(crate) rating: Option<Rating>,
}

impl From<Dealt> for Question {
    fn from(Dealt { puzzle, solution, rating, .. }: Dealt) -> Question {
        Question { puzzle, solution, rating }
    }
}
