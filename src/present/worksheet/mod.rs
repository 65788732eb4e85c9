//! Printable sheets of puzzles, with their keys.
