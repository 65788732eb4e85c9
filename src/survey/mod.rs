//! Many puzzles at once.
