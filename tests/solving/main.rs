//! The searches against published results, and against each other.

mod agreement;
mod known;
mod large;
mod lists;
mod numbers;
mod operators;
mod other_games;
mod subset_sums;
mod support;
mod surveys;
