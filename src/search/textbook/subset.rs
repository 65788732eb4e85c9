//! Dynamic programming over subsets: for each bit mask of cards, the values that it can make.

use std::collections::BTreeMap;

use super::moves::{TwinQuotient, cards_of, masks_of_size, results, usable_masks};
use crate::budget::{Budget, Claim, Stopped};
use crate::expr::Expr;
use crate::number::Number;
use crate::puzzle::Puzzle;

/// How many expressions to keep for one value of one subset.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// The first, which is enough to solve a puzzle.
    One,
    /// All, to list every solution.
    All,
}

/// The values of one subset, each with the expressions that make it.
pub(crate) type Values = BTreeMap<Number, Vec<Expr>>;

/// The filled table.
pub(crate) struct Table {
    /// Bit `i` of a mask stands for card `i`.
    pub(crate) by_mask: BTreeMap<u64, Values>,
    /// How many legal steps were computed to fill it.
    pub(crate) steps: u64,
    _claim: Claim,
}

/// Each way to split `mask` in two, with the part that holds its first card first.
pub(crate) fn splits(mask: u64, keep_order: bool) -> impl Iterator<Item = (u64, u64)> {
    let rest = mask & (mask - 1);
    let next = move |&second: &u64| Some((second - 1) & if keep_order { second } else { rest });
    std::iter::successors(Some(rest), move |second| next(second).filter(|&second| second != 0))
        .map(move |second| (mask ^ second, second))
}

impl Table {
    /// Fills the table from the smallest subsets up, so that each is solved once.
    pub(crate) fn build(puzzle: &Puzzle, keep: Keep, budget: &Budget) -> Result<Table, Stopped> {
        let (count, rules) = (puzzle.cards().len(), puzzle.rules());
        let (mut meter, mut claim) = (budget.meter(), budget.claim());
        let (mut by_mask, mut steps) = (BTreeMap::<u64, Values>::new(), 0);
        for mask in masks_of_size(count, 1) {
            let card = cards_of(puzzle, mask);
            by_mask.insert(mask, Values::from([(card[0].value().clone(), card)]));
        }
        for mask in (2..=count).flat_map(|size| masks_of_size(count, size)) {
            claim.grow(640)?;
            let mut values = Values::new();
            for (first, second) in splits(mask, rules.keep_order) {
                meter.step()?;
                for a in by_mask[&first].values().flatten() {
                    for b in by_mask[&second].values().flatten() {
                        meter.step()?;
                        for result in results(rules, a, b, TwinQuotient::Keep) {
                            steps += 1;
                            let known = values.entry(result.value().clone()).or_default();
                            if known.is_empty() || keep == Keep::All {
                                claim.grow(280 + result.value().heap_bytes())?;
                                known.push(result);
                            }
                        }
                    }
                }
            }
            by_mask.insert(mask, values);
        }
        Ok(Table { by_mask, steps, _claim: claim })
    }

    /// The expressions kept for the target, fewest cards first.
    pub(crate) fn solutions<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = &'a Expr> {
        usable_masks(puzzle).filter_map(|mask| self.by_mask.get(&mask)?.get(puzzle.target())).flatten()
    }
}
