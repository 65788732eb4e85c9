//! Difficulty and dealing in words.
