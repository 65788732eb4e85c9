//! Hands, flags and batches, as people type and save them.

#[cfg(feature = "batch")]
mod batches;
mod flags;
mod hands;
mod workbooks;

use make24::Puzzle;

/// `3 3 8 8 = 24`
fn written(puzzle: &Puzzle) -> String {
    let cards: Vec<String> = puzzle.cards().iter().map(ToString::to_string).collect();
    format!("{} = {}", cards.join(" "), puzzle.target())
}
