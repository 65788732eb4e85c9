//! Rows of puzzles from any reader, in the formats that people save.
//!
//! The content shows the format: lines of hands, a table, a workbook or JSON. A file is understood, or it is
//! refused with one error before any row.
//!
//! ```
//! use make24::Game;
//! use make24::batch::{Columns, Rows};
//!
//! let file = "Rank;Puzzle;Target\n1;3 3 8 8;24\n";
//! let row = Rows::new(file.as_bytes(), Game::default(), Columns::default()).next().unwrap()?;
//! assert_eq!((row.line, row.puzzle.cards().len()), (2, 4));
//! # Ok::<(), make24::batch::RowError>(())
//! ```

// There are three stages, and none goes back on an earlier one. `shape` turns bytes into records of named
// cells, `columns` finds the puzzle's place in them, and `reader` reads it, unless `doubt` finds that the
// row says more. `rows` runs them in turn.

mod answers;
mod columns;
mod doubt;
pub(crate) mod hand;
pub(crate) mod heading;
mod json;
mod pattern;
mod question;
pub(crate) mod reader;
pub(crate) mod record;
pub(crate) mod reply;
mod rows;
mod shape;

use std::sync::Arc;

pub use pattern::{Pattern, PatternError};
pub use rows::Rows;
#[cfg(feature = "cli")]
pub(crate) use shape::text::{Text, encoding_of};

// The page has no room for Unicode's tables, and takes no pattern from its users.
#[cfg(feature = "batch")]
use regex as patterns;
#[cfg(not(feature = "batch"))]
use regex_lite as patterns;

use self::patterns::Regex;
use crate::core::{Number, Puzzle, PuzzleError};
use crate::syntax::HandError;
use record::Record;

/// The most bytes that a line, or a row of several lines, may have.
pub const MAX_LINE_BYTES: usize = 4 << 20;
/// The most bytes of what cannot be streamed: a workbook, or a JSON object with the rows inside it.
pub(crate) const MAX_WHOLE_BYTES: usize = 256 << 20;

/// What a column may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// The cards.
    Cards,
    /// The target.
    Target,
    /// An answer to judge.
    Answer,
}

/// The columns to read. Each is a name or a position from 1; without one, it is found by its heading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Columns {
    /// The cards' column, or with commas between them a column for each card.
    pub cards: Option<String>,
    /// The target's column.
    pub target: Option<String>,
    /// The answer's column.
    pub answer: Option<String>,
    /// Whether each row must have an answer. If not, answers' columns are ignored.
    pub with_answers: bool,
    /// What takes the puzzle out of the cards' cell, or out of a line.
    pub pattern: Option<Pattern>,
    /// The sheet of a workbook, by name or position.
    pub sheet: Option<String>,
}

/// One puzzle of a batch.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Whether it names its target, rather than taking the game's.
    pub has_target: bool,
    /// Its answer, if [`Columns::with_answers`] asked for one. A list of samples gives a row for each.
    pub answer: Option<String>,
    /// All its cells.
    #[doc(hidden)]
    pub record: Arc<Record>,
    /// The positions of the cells that hold the puzzle or an answer.
    pub(crate) used: Arc<[usize]>,
    /// The heading of its answer's column, if the hand was read from there.
    #[doc(hidden)]
    pub question: Option<Arc<str>>,
}

/// A line that gives no puzzle. The rows go on after it, unless the fault is the whole file's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
#[non_exhaustive]
pub struct RowError {
    /// The line, counting from 1.
    pub line: u64,
    /// The cause.
    pub kind: RowErrorKind,
}

/// The cause of a [`RowError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowErrorKind {
    /// The cards or the target cannot be read.
    #[error(transparent)]
    Hand(#[from] HandError),
    /// There are no cards, or too many.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// The line is longer than [`MAX_LINE_BYTES`].
    #[error("longer than {MAX_LINE_BYTES} bytes")]
    TooLong,
    /// The file is neither text nor a workbook. No rows follow.
    #[error("not a text file")]
    NotText,
    /// The reader failed, with this message. No rows follow.
    #[error("{0}")]
    Unreadable(String),
    /// The JSON breaks off or goes wrong at this column.
    #[error("invalid JSON at column {0}")]
    Json(usize),
    /// A quoted cell is not closed.
    #[error("a quoted cell is not closed")]
    UnclosedQuote,
    /// No column holds a field.
    #[error("no column for {field:?} among {found:?}")]
    #[non_exhaustive]
    MissingColumn {
        /// What is missing.
        field: Field,
        /// The columns that there are.
        found: Vec<String>,
    },
    /// These columns could each hold a field.
    #[error("{candidates:?} could each be {field:?}")]
    #[non_exhaustive]
    AmbiguousColumn {
        /// What they could hold.
        field: Field,
        /// Their names.
        candidates: Vec<String>,
    },
    /// The line has a hand in one cell and more in others, and no header says what they are.
    #[error("several columns and no header")]
    NoHeader,
    /// The row has more cells than the header.
    #[error("{found} cells under a header of {expected}")]
    #[non_exhaustive]
    CellCount {
        /// The header's cells.
        expected: usize,
        /// The row's cells.
        found: usize,
    },
    /// The cell in this column of cards is empty, though a later one is not or the hand is short.
    #[error("no card under {0:?}")]
    EmptyCell(String),
    /// Spreadsheets in different places mean different numbers by this cell, such as `1.500` or `(6)`.
    #[error("{0:?} could be two different numbers")]
    AmbiguousNumber(String),
    /// The target's column is blank or `null`, and the text of the cards gives no target either.
    #[error("the target is blank")]
    BlankTarget,
    /// The text of the cards gives the first target, and the target's column the second.
    #[error("two targets, {0} and {1}")]
    TwoTargets(Number, Number),
    /// Nothing gives the target, and this column of whole numbers might.
    #[error("the column {0:?} may hold the target")]
    UnexplainedColumn(String),
    /// Nothing gives the target, and these words of a prompt, a title or a line with no cards might.
    #[error("{0:?} may state the target")]
    TargetInText(String),
    /// A target was given for every row, and this column has another.
    #[error("the column {0:?} has another target than the one given")]
    TargetBesideColumn(String),
    /// This field is named like a rule, and cannot be obeyed.
    #[error("the rule in {0:?} cannot be obeyed")]
    UnknownRule(String),
    /// This number was rounded before it got here.
    #[error("{0} is not an exact number")]
    Inexact(String),
    /// The pattern finds no puzzle.
    #[error("the pattern does not match")]
    NoMatch,
    /// The pattern finds different puzzles in one text.
    #[error("the pattern matches several puzzles")]
    SeveralMatches,
    /// Each line has a number more than a hand of this size, which may be a serial number or the target.
    #[error("each line has a number more than a hand of {0}")]
    SpareNumber(usize),
    /// Cards on lines of their own do not come out in hands of this size.
    #[error("cards are left over after hands of {0}")]
    CardsLeftOver(usize),
    /// This heading stands over answers, and does not plainly give one hand.
    #[error("no plain hand in the heading {0:?}")]
    UnclearHeading(String),
    /// One hand was given for every row, and this column has another.
    #[error("the column {0:?} has another hand than the one given")]
    AnotherHand(String),
    /// One of these sheets must be chosen.
    #[error("the sheet could be any of {0:?}")]
    WhichSheet(Vec<String>),
    /// What must be read whole is too large. No rows follow.
    #[error("larger than {MAX_WHOLE_BYTES} bytes")]
    TooLarge,
    /// None of the first rows can be read, the very first for this cause. No rows follow.
    #[error("no row can be read: {0}")]
    NoRowReads(Box<RowErrorKind>),
}

impl RowErrorKind {
    fn unreadable(error: impl ToString) -> RowErrorKind {
        RowErrorKind::Unreadable(error.to_string())
    }

    fn at(self, line: u64) -> RowError {
        RowError { line, kind: self }
    }
}
