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
//!
//! A search has three outcomes. `Ok(None)` means that it was complete and there is no solution. If its
//! [`Budget`] stops it first, it returns [`Stopped`], and the answer is unknown.
//!
//! ```
//! use std::time::Duration;
//! use make24::{Budget, Faces, Preset, Puzzle, closest, solve};
//!
//! let countdown = Preset::Countdown.game(Faces::default());
//! let puzzle = Puzzle::new([1, 1, 2, 2, 3, 3], 100, countdown.rules)?;
//! let budget = Budget::default().with_threads(2).with_time_limit(Duration::from_secs(60));
//! assert_eq!(solve(&puzzle, &budget)?, None);
//! assert_eq!(closest(&puzzle, &budget)?.expect("a card alone will do").value(), &81.into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Hands and answers are read as people type them, and results can [`Describe`] themselves in English
//! or Chinese.
//!
//! ```
//! use make24::judge::{Verdict, check};
//! use make24::notation::read_puzzle;
//! use make24::{Budget, Game};
//!
//! let puzzle = read_puzzle("红桃3，黑桃3，方块6，梅花10", &Game::default())?;
//! assert!(check(&puzzle, "（10－6÷3）×3＝24", &Budget::default()).is_correct());
//! assert_eq!(check(&puzzle, "3 × 10 − 6", &Budget::default()).verdict(), Verdict::MissingCards);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | See |
//! | --- | --- |
//! | List or count solutions | [`solutions`], [`stream_solutions`], [`count_solutions`] |
//! | Watch a textbook method | [`explain`], [`solve_by`] |
//! | Read hands, flags and files | [`notation`], `batch` |
//! | Judge answers, give hints, play step by step | [`judge`], [`position`] |
//! | Rate, deal and print puzzles | [`difficulty`], [`deal`], [`worksheet`] |
//! | Survey a range of targets, or a whole deck | [`survey`] |
//!
//! The default feature `cli` builds the `make24` command. A library needs none of it: set
//! `default-features = false`, and add the feature `batch` to read files of puzzles.

#![warn(missing_docs)]
#![forbid(unsafe_code)]
// Much of `text` and `api` serves the command alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// A module uses only those before it in tests/layout.rs. The hidden ones serve the command, the bindings and the
// tests of this repository, and may change in any release.
#[doc(hidden)]
pub mod api;
#[cfg(feature = "tables")]
pub mod batch;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod core;
pub mod deal;
pub mod judge;
#[cfg(feature = "tables")]
mod marking;
mod search;
mod solve;
pub mod survey;
mod syntax;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod training;
// It is public as `worksheet`, below, together with the function of `text` that prints it.
#[path = "worksheet/mod.rs"]
mod worksheet_data;

pub use crate::core::{
    Budget, Deck, Describe, Expr, Faces, Game, IllegalStep, Intermediates, Lang, MAX_CARDS, MAX_DIGITS,
    Number, NumberError, Op, Ops, Parts, Preset, Puzzle, PuzzleError, Rules, Step, Stopped, Targets, Use,
    Watch, position,
};
pub use solve::{
    Distinct, Listing, Method, Solutions, closest, count_solutions, difficulty, is_solvable, solutions,
    solve, solve_by, solve_under_looser_rules, stream_solutions,
};

/// Hands, decks and rules, read as people type them.
pub mod notation {
    pub use crate::syntax::{
        FlagError, FlagErrorKind, GameFlags, HandError, HandErrorKind, read_number, read_puzzle,
    };
}

/// The textbook methods at work, as text, JSON and pictures.
///
/// ```
/// use make24::explain::{ExplainOptions, Format, explain};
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
    pub use crate::text::explain::{ExplainOptions, Explanation, Format, explain};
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
    pub use crate::text::worksheet::worksheet;
    pub use crate::worksheet_data::*;
}

/// Runs the manual's Rust examples.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/dealing.md")]
    struct Dealing;
}
