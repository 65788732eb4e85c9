//! The move that all three methods make: replace two numbers by their result.

use crate::expr::Expr;
use crate::puzzle::Puzzle;
use crate::rules::{Op, Rules, Use};

/// What to do with b÷a when it equals a÷b.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TwinQuotient {
    /// Leave it out, as the analysis tree does: it leads to the same values.
    Skip,
    /// Keep it, since it can be another form.
    Keep,
}

/// a+b, a−b, b−a, a×b, a÷b and b÷a, where the rules allow them.
pub(crate) fn results(rules: &Rules, a: &Expr, b: &Expr, twin: TwinQuotient) -> Vec<Expr> {
    let mut results = Vec::with_capacity(6);
    for op in rules.ops.iter() {
        results.extend(Expr::join(rules, op, a, b));
        let is_twin = || op == Op::Div && twin == TwinQuotient::Skip && a.value().abs() == b.value().abs();
        if !op.commutes() && !rules.keep_order && !is_twin() {
            results.extend(Expr::join(rules, op, b, a));
        }
    }
    results
}

/// The places `i < j` of every two numbers that may be joined: neighbours only, if the order is kept.
pub(crate) fn pairs(rules: &Rules, count: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
    let keep_order = rules.keep_order;
    (0..count)
        .flat_map(move |i| (i + 1..count).map(move |j| (i, j)))
        .filter(move |&(i, j)| !keep_order || j == i + 1)
}

/// The masks of the sets of cards that a solution may use, fewest cards first.
pub(crate) fn usable_masks(puzzle: &Puzzle) -> impl Iterator<Item = u64> + use<> {
    let count = puzzle.cards().len();
    let fewest = if puzzle.rules().use_cards == Use::Any { 1 } else { count };
    (fewest..=count).flat_map(move |size| masks_of_size(count, size))
}

/// Every mask of `size` bits among the lowest `count`, in ascending order.
pub(crate) fn masks_of_size(count: usize, size: usize) -> impl Iterator<Item = u64> {
    // Gosper's rule gives the next larger number with as many bits set.
    let next = |&mask: &u128| {
        let carried = mask + (1 << mask.trailing_zeros());
        Some(carried | (mask ^ carried) >> (mask.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1u128 << size) - 1), next)
        .take_while(move |mask| mask >> count == 0)
        .map(|mask| mask as u64)
}

/// The cards of `mask`, in their order.
pub(crate) fn cards_of(puzzle: &Puzzle, mask: u64) -> Vec<Expr> {
    let held = puzzle.cards().iter().enumerate().filter(|(place, _)| mask >> place & 1 == 1);
    held.map(|(_, card)| Expr::card(card.clone())).collect()
}
