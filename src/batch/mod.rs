//! Rows of puzzles from any reader, in the formats that people save.
