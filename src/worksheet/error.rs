//! The limits of a worksheet, and why one cannot be made.

use crate::core::{Describe, Lang};
use crate::deal::DealError;

pub(crate) const MOST_PER_SHEET: usize = 500;
pub(crate) const MOST_COPIES: usize = 200;
pub(crate) const MOST_QUESTIONS: usize = 10_000;
pub(crate) const MOST_CARDS: usize = 8;

/// Why a worksheet cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Lang::En))]
#[non_exhaustive]
pub enum WorksheetError {
    /// The hands could not be dealt, or a limit stopped the search for them.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// A sheet would have no questions, or too many.
    BadCount,
    /// There would be no copies, or too many.
    BadCopies,
    /// A hand would have one card, or more than can be printed.
    BadSize,
    /// The copies together would have too many questions.
    TooManyQuestions,
    /// So few hands fit that some copies would be alike.
    #[non_exhaustive]
    TooFewHands {
        /// How many copies can be made.
        most_copies: u64,
    },
    /// Enough hands fit only if those that need a fraction are let in.
    NeedsFractions,
    /// Hands with no solution were asked for, and the layout makes its questions from solutions.
    NeedsSolutions,
    /// A level or stars were asked for under rules that no difficulty model covers.
    NoLevels,
    /// The numbers are too long to print at a size that can be read.
    NumbersTooLong,
    /// The options are too long for the footer.
    OptionsTooLong,
}
