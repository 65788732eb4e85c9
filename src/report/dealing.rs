//! Rows for ratings and dealt puzzles.
