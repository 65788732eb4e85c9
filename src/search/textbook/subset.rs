//! Dynamic programming over subsets: for each bit mask of cards, the values that it can make.

use std::collections::BTreeMap;

use super::hoard::Hoard;
use super::moves::{TwinQuotient, cards_of, masks_of_size, results, usable_masks};
use crate::budget::{Budget, Meter, Stopped};
use crate::expr::Expr;
use crate::number::Number;
use crate::puzzle::Puzzle;
use crate::rules::Rules;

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
    pub(crate) by_mask: Hoard<BTreeMap<u64, Values>>,
    /// How many legal steps were computed to fill it.
    pub(crate) steps: u64,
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
        let (count, rules, mut meter) = (puzzle.cards().len(), puzzle.rules(), budget.meter());
        let mut table = Table { by_mask: Hoard::new(budget), steps: 0 };
        for mask in masks_of_size(count, 1) {
            let card = cards_of(puzzle, mask);
            table.by_mask.insert(mask, Values::from([(card[0].value().clone(), card)]));
        }
        for mask in (2..=count).flat_map(|size| masks_of_size(count, size)) {
            let mut values = Values::new();
            let outcome = table.fill(mask, &mut values, rules, keep, &mut meter);
            // Even if it is unfinished, it is freed with the rest.
            table.by_mask.insert(mask, values);
            outcome?;
        }
        Ok(table)
    }

    /// Finds the `values` of `mask`, by joining those of its two parts in every way.
    fn fill(
        &mut self,
        mask: u64,
        values: &mut Values,
        rules: &Rules,
        keep: Keep,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let Hoard { value: by_mask, claim } = &mut self.by_mask;
        claim.grow(640)?;
        for (first, second) in splits(mask, rules.keep_order) {
            meter.step()?;
            for a in by_mask[&first].values().flatten() {
                for b in by_mask[&second].values().flatten() {
                    meter.step()?;
                    for result in results(rules, a, b, TwinQuotient::Keep) {
                        self.steps += 1;
                        let known = values.entry(result.value().clone()).or_default();
                        if known.is_empty() || keep == Keep::All {
                            claim.grow(280 + result.value().heap_bytes())?;
                            known.push(result);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// The expressions kept for the target, fewest cards first.
    pub(crate) fn solutions<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = &'a Expr> {
        usable_masks(puzzle).filter_map(|mask| self.by_mask.get(&mask)?.get(puzzle.target())).flatten()
    }
}
