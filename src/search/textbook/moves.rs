//! The move that all three methods make: replace two numbers by their result.

use super::masks::{cards_of, usable_masks};
use crate::core::{Expr, Op, Ops, Puzzle, Rules};

/// What to do with b÷a when it equals a÷b.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TwinQuotient {
    /// Leave it out, as the analysis tree does: it leads to the same values.
    Skip,
    /// Keep it, since it can be another form.
    Keep,
}

/// The places `i < j` of every two numbers that may be joined: neighbours only, if the order is kept.
pub(crate) fn pairs(rules: &Rules, count: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
    let keep_order = rules.keep_order;
    (0..count)
        .flat_map(move |i| (i + 1..count).map(move |j| (i, j)))
        .filter(move |&(i, j)| !keep_order || j == i + 1)
}

/// a+b, a−b, b−a, a×b, a÷b and b÷a, and so on for each operator on two numbers that the rules allow.
pub(crate) fn results(rules: &Rules, a: &Expr, b: &Expr, twin: TwinQuotient) -> Vec<Expr> {
    let mut results = Vec::with_capacity(6);
    for op in rules.ops.iter().filter(|op| !op.is_unary()) {
        let is_twin = op == Op::Div && twin == TwinQuotient::Skip && a.value().abs() == b.value().abs();
        let orders = if op.commutes() && rules.brackets || rules.keep_order || is_twin { 1 } else { 2 };
        for (left, right) in [(a, b), (b, a)].into_iter().take(orders) {
            results.extend(Expr::join(rules, op, left, right));
            if op == Op::Join {
                // `.0` changes nothing, so it is no variant of 0. It is still part of `.04` and `4.0`.
                let pointed = |side: &Expr| {
                    Expr::apply(rules, Op::Point, side).ok().filter(|zero| zero.value().is_zero())
                };
                results.extend(pointed(left).and_then(|left| Expr::join(rules, op, &left, right).ok()));
                results.extend(pointed(right).and_then(|right| Expr::join(rules, op, left, &right).ok()));
            }
        }
    }
    results
}

/// `number`, and all that operators on one number make of it, such as `√4`, `−√4` and `4!`.
/// A run of them never comes back to a value that it has had.
pub(crate) fn variants(rules: &Rules, number: Expr) -> Vec<Expr> {
    fn extend(rules: &Rules, run: &mut Vec<Expr>, found: &mut Vec<Expr>) {
        for op in rules.ops.iter().filter(|op| op.is_unary()) {
            if let Ok(next) = Expr::apply(rules, op, &run[run.len() - 1])
                && run.iter().all(|earlier| earlier.value() != next.value())
            {
                found.push(next.clone());
                run.push(next);
                extend(rules, run, found);
                run.pop();
            }
        }
    }
    let mut found = vec![number];
    if !rules.ops.are_among(Ops::BINARY) {
        extend(rules, &mut found.clone(), &mut found);
    }
    found
}

/// All that can replace `numbers[i]` and `numbers[j]`. Operators on one number cost no card, so they
/// are part of the move: they apply to its two sides, and to the result of the last.
pub(crate) fn merges(
    rules: &Rules,
    numbers: &[Expr],
    (i, j): (usize, usize),
    twin: TwinQuotient,
) -> Vec<Expr> {
    if rules.ops.are_among(Ops::BINARY) {
        return results(rules, &numbers[i], &numbers[j], twin);
    }
    let (mut merges, seconds) = (Vec::new(), variants(rules, numbers[j].clone()));
    for a in variants(rules, numbers[i].clone()) {
        merges.extend(seconds.iter().flat_map(|b| results(rules, &a, b, twin)));
    }
    if numbers.len() == 2 {
        merges.into_iter().flat_map(|last| variants(rules, last)).collect()
    } else {
        merges
    }
}

/// The lists of numbers that a search starts from: the hand, or each choice of cards where any may be used.
pub(crate) fn starts(puzzle: &Puzzle) -> impl Iterator<Item = Vec<Expr>> {
    usable_masks(puzzle).flat_map(|mask| match &cards_of(puzzle, mask)[..] {
        // A card alone makes no move, so each of its variants is a start.
        [card] => variants(puzzle.rules(), card.clone()).into_iter().map(|alone| vec![alone]).collect(),
        cards => vec![cards.to_vec()],
    })
}

/// Whether there is more than one of those, so that the first level of the tree chooses among them.
pub(crate) fn has_choice_of_starts(puzzle: &Puzzle) -> bool {
    starts(puzzle).nth(1).is_some()
}
