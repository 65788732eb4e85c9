//! How hard a solution, and a puzzle, is for a person.

use crate::expr::Expr;
use crate::puzzle::Puzzle;

/// How much effort the steps of `solution` take. It is the same on every platform.
pub(crate) fn solution_cost(_puzzle: &Puzzle, solution: &Expr) -> f64 {
    solution.steps().iter().map(|step| libm::log1p(step.result.abs().to_f64())).sum()
}
