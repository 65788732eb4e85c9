//! Sets of cards as bit masks: bit `i` stands for card `i`.

use crate::core::{Expr, Puzzle, Use};

/// The sets of cards that a solution may use, fewest cards first.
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

/// Each way to split `mask` in two, with the part that holds its first card first.
pub(crate) fn splits(mask: u64, keep_order: bool) -> impl Iterator<Item = (u64, u64)> {
    let rest = mask & (mask - 1);
    let next = move |&second: &u64| Some(second.checked_sub(1)? & if keep_order { second } else { rest });
    std::iter::successors(Some(rest), next)
        .take_while(|&second| second != 0)
        .map(move |second| (mask ^ second, second))
}

/// The cards of `mask`, in their order.
pub(crate) fn cards_of(puzzle: &Puzzle, mask: u64) -> Vec<Expr> {
    let held = puzzle.leaves().into_iter().enumerate().filter(|(place, _)| mask >> place & 1 == 1);
    held.map(|(_, card)| card).collect()
}
