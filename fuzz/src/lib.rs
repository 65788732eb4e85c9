//! What must hold for any input. Each public module is a target of `fuzz/run`.

pub mod answers;
pub mod batches;
pub mod engine;
pub mod flags;
pub mod hands;
pub mod operators;
pub mod steps;

mod arithmetic;
mod choices;
mod invariants;
