//! An exact, fast solver for the 24 game, with any cards, target and rules.
//!
//! ```
//! use make24::{Budget, Puzzle, Rules, solve};
//!
//! let puzzle = Puzzle::new([3, 3, 8, 8], 24, Rules::default())?;
//! let solution = solve(&puzzle, &Budget::default())?.expect("this hand has a solution");
//! assert_eq!(solution.pretty(), "8 ÷ (3 − 8 ÷ 3)");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, unsafe_code, clippy::undocumented_unsafe_blocks)]

#[cfg(feature = "batch")]
pub mod batch;
mod budget;
#[cfg(feature = "cli")]
mod cli;
pub mod deal;
pub mod difficulty;
mod expr;
mod game;
#[doc(hidden)]
pub mod internal;
pub mod judge;
mod language;
pub mod notation;
mod number;
mod parallel;
pub mod position;
mod present;
mod puzzle;
mod report;
mod rules;
mod search;
mod solve;
pub mod survey;

pub use budget::{Budget, Stopped, Watch};
pub use expr::{Expr, Step};
pub use game::{Deck, Game, Preset, Targets};
pub use language::{Describe, Lang};
pub use number::{MAX_DIGITS, Number, NumberError};
pub use puzzle::{MAX_CARDS, Puzzle, PuzzleError};
pub use rules::{Faces, IllegalStep, Intermediates, Op, Ops, Rules, Use};
pub use solve::{
    Distinct, Listing, Method, Solutions, closest, count_solutions, is_solvable, solutions, solve, solve_by,
    solve_under_looser_rules,
};

/// The textbook methods at work, as text, JSON and pictures.
///
/// ```
/// use make24::explain::{Format, ExplainOptions, explain};
/// use make24::{Budget, Lang, Puzzle, Rules};
///
/// let puzzle = Puzzle::new([3, 3, 8, 8], 24, Rules::default())?;
/// let mut options = ExplainOptions::default();
/// options.format = Format::Svg;
/// let explanation = explain(&puzzle, &options, Lang::En, &Budget::default())?;
/// assert!(explanation.solvable && explanation.output.starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod explain {
    pub use crate::present::explain::{ExplainOptions, Explanation, Format, explain};
}

/// Printable sheets of puzzles, with their keys.
///
/// ```
/// use make24::worksheet::{Layout, WorksheetOptions, worksheet};
/// use make24::{Budget, Game, Lang};
///
/// let mut options = WorksheetOptions::default();
/// options.layout = Layout::Beginner;
/// options.deal.seed = 7;
/// let html = worksheet(&Game::default(), &options, Lang::En, &Budget::default())?;
/// assert!(html.contains("make24 worksheet --layout beginner --seed 7"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod worksheet {
    pub use crate::present::worksheet::{Layout, Paper, WorksheetError, WorksheetOptions, worksheet};
}
