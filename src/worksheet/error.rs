//! The limits of a worksheet, and why one cannot be made.

use crate::core::{Describe, Lang, Puzzle, Stopped};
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
    /// Hands that need a fraction were asked for, and the rules allow none.
    NoFractionsAllowed,
    /// Fewer hands need a fraction than were asked for.
    #[non_exhaustive]
    TooFewNeedFractions {
        /// How many were found.
        found: usize,
    },
    /// A sheet has too few questions for those that are to need a fraction or have no solution.
    TooManySpecial,
    /// These of the hands that were given have no solution.
    NoSolution(Vec<Puzzle>),
    /// The hands that were given are fewer than a sheet's questions.
    #[non_exhaustive]
    TooFewGiven {
        /// How many were given.
        given: usize,
    },
    /// The hands that were given have different rules, and a sheet states one.
    MixedRules,
    /// An option chooses among dealt questions, and these are the teacher's own or a range of targets.
    NotDealt,
    /// A level or stars were asked for under rules that no difficulty model covers.
    NoLevels,
    /// The numbers are too long to print at a size that can be read.
    NumbersTooLong,
    /// The options are too long for the footer.
    OptionsTooLong,
}

impl From<Stopped> for WorksheetError {
    fn from(stopped: Stopped) -> WorksheetError {
        WorksheetError::Deal(stopped.into())
    }
}
