//! The solution trees of a puzzle.

use super::textbook::subset::{Keep, Table};
use crate::budget::{Budget, Stopped};
use crate::expr::Expr;
use crate::puzzle::Puzzle;

/// Up to `most` solution trees, in a fixed order. Trees that differ only in the order of the two
/// sides of + or ×, or by swapping equal cards, count once. Where negative steps cannot help
/// (no negative card or target, both + and − allowed, a free order), trees with one are left out.
pub(crate) fn solution_trees(puzzle: &Puzzle, most: usize, budget: &Budget) -> Result<Vec<Expr>, Stopped> {
    use crate::rules::Op;
    fn key(expr: &Expr, free: bool) -> String {
        let Some((op, left, right)) = expr.last_step() else { return expr.to_string() };
        let mut sides = [key(left, free), key(right, free)];
        if op.commutes() && free {
            sides.sort();
        }
        format!("({}{}{})", sides[0], op.ascii(), sides[1])
    }
    let (puzzle, rules) = (puzzle.sorted(), puzzle.rules());
    let folded = !rules.keep_order
        && rules.ops.contains(Op::Add)
        && rules.ops.contains(Op::Sub)
        && !puzzle.cards().iter().chain([puzzle.target()]).any(|number| number.is_negative());
    let table = Table::build(&puzzle, Keep::All, budget)?;
    let mut seen = std::collections::HashSet::new();
    let trees = table
        .solutions(&puzzle)
        .filter(|tree| !folded || tree.steps().iter().all(|step| !step.result.is_negative()));
    Ok(trees.filter(|tree| seen.insert(key(tree, !rules.keep_order))).take(most).cloned().collect())
}
