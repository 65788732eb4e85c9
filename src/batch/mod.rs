//! Rows of puzzles from any reader, in the formats that people save.
//!
//! The text itself shows the format: lines of hands, a table with a header, or JSON objects.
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

mod cells;
mod columns;
mod json;
mod lines;
mod rows;
mod table;

pub use columns::{Columns, Field};
#[cfg(feature = "cli")]
pub(crate) use lines::{Lines, decode_whole};
pub use rows::Rows;

use crate::game::Game;
use crate::number::Number;
use crate::puzzle::{Puzzle, PuzzleError};
use crate::syntax::{Hand, HandError, HandErrorKind, MOST_COUNTED, read_card, read_number, shortened};

/// The most bytes that a line, or a row of several lines, may have.
pub const MAX_LINE_BYTES: usize = 4 << 20;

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
    /// Its answer, if [`Columns::with_answers`] asked for one.
    pub answer: Option<String>,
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
    /// The file is a workbook, an archive or some other binary file. No rows follow.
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
    /// No column holds a field. In a table, no rows follow.
    #[error("no column for {field:?} among {found:?}")]
    #[non_exhaustive]
    MissingColumn {
        /// What is missing.
        field: Field,
        /// The columns that there are.
        found: Vec<String>,
    },
    /// These columns could each hold a field. In a table, no rows follow.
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
    /// The row has more cells than the header, or ends before a cell that is needed.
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
}

/// A hand given a card at a time.
fn hand_of<'a>(cards: impl IntoIterator<Item = &'a str>, game: &Game) -> Result<Hand, HandError> {
    let cards = cards.into_iter().take(MOST_COUNTED + 1).map(|card| read_card(card, game.rules.faces));
    Ok(Hand { cards: cards.collect::<Result<_, _>>()?, target: None })
}

/// Gives `hand` the target that a cell holds. It must agree with one that the hand has.
fn take_target(hand: &mut Hand, target: &str) -> Result<(), RowErrorKind> {
    if target.trim().is_empty() {
        let is_missed = hand.target.is_none() && !hand.cards.is_empty();
        return if is_missed { Err(RowErrorKind::BlankTarget) } else { Ok(()) };
    }
    // Square brackets keep a spreadsheet from taking `[1/3]` for a date.
    let inside = target.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let value = read_number(inside.unwrap_or(target)).map_err(|error| HandError {
        kind: HandErrorKind::Target(error),
        span: 0..target.len(),
        token: shortened(target),
    })?;
    let other = hand.target.replace(value.clone()).filter(|typed| *typed != value);
    other.map_or(Ok(()), |typed| Err(RowErrorKind::TwoTargets(typed, value)))
}

/// The row of a hand and the text in its target's column, if there is one. It has no answer yet.
fn row_of(line: u64, mut hand: Hand, target: Option<&str>, game: &Game) -> Result<Row, RowErrorKind> {
    if let Some(target) = target {
        take_target(&mut hand, target)?;
    }
    Ok(Row { line, has_target: hand.target.is_some(), puzzle: hand.into_puzzle(game)?, answer: None })
}
