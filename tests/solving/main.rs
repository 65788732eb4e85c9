//! The searches against published results, and against each other.

mod agreement;
mod known;
mod large;
mod numbers;
mod operators;
mod other_games;
mod support;
mod surveys;
