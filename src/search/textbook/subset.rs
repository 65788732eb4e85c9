//! Dynamic programming over subsets: for each set of cards, the values that it can make.

use std::collections::BTreeMap;

use super::allowance::Allowance;
use super::hoard::Hoard;
use super::masks::{cards_of, masks_of_size, splits, usable_masks};
use super::moves::{TwinQuotient, results, variants};
use crate::core::{Budget, Expr, Number, Puzzle, Stopped};

/// How many expressions to keep for one value of one subset.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// As a rule one, which is enough to solve a puzzle.
    One,
    /// All, to list every solution.
    All,
}

/// The values of one subset, each with the expressions that make it.
pub(crate) type Values = BTreeMap<Number, Vec<Expr>>;

/// The filled table.
#[derive(Default)]
pub(crate) struct SubsetTable {
    /// Bit `i` of a mask stands for card `i`.
    pub(crate) by_mask: BTreeMap<u64, Values>,
    /// How many legal steps were computed to fill it.
    pub(crate) steps: u64,
}

struct Filler<'a> {
    puzzle: &'a Puzzle,
    keep: Keep,
    allowance: Allowance<'a>,
    steps: u64,
}

impl Filler<'_> {
    /// The method: split the subset in two in every way, and join each value of one part to each of the other.
    fn values(&mut self, mask: u64, smaller: &BTreeMap<u64, Values>) -> Values {
        let (rules, mut values) = (self.puzzle.rules(), Values::new());
        if mask.count_ones() == 1 {
            self.add(&mut values, cards_of(self.puzzle, mask).remove(0));
        }
        for (first, second) in splits(mask, rules.keep_order) {
            for a in smaller[&first].values().flatten() {
                for b in smaller[&second].values().flatten() {
                    if self.allowance.is_spent() {
                        return values;
                    }
                    for result in results(rules, a, b, TwinQuotient::Keep) {
                        self.steps += 1;
                        self.add(&mut values, result);
                    }
                }
            }
        }
        values
    }

    /// Adds `result`, and if it is new, what operators on one number make of it.
    fn add(&mut self, values: &mut Values, result: Expr) {
        if self.store(values, &result) {
            for variant in variants(self.puzzle.rules(), result).iter().skip(1) {
                self.steps += 1;
                self.store(values, variant);
            }
        }
    }

    /// Keeps `expr` if its value is new, and says whether it did. A known value may still take another
    /// expression if that serves better: `4 × 4` is plainer than `(√4)⁴`.
    fn store(&mut self, values: &mut Values, expr: &Expr) -> bool {
        let known = values.entry(expr.value().clone()).or_default();
        if self.keep == Keep::One {
            let rules = self.puzzle.rules();
            if known.iter().any(|old| old.can_replace(expr, rules)) {
                return false;
            }
            known.retain(|old| !expr.can_replace(old, rules));
        }
        self.allowance.keep(std::slice::from_ref(expr));
        known.push(expr.clone());
        true
    }
}

/// Fills the table from the smallest subsets up, so that each is solved once.
pub(crate) fn build(puzzle: &Puzzle, keep: Keep, budget: &Budget) -> Result<Hoard<SubsetTable>, Stopped> {
    let mut filler = Filler { puzzle, keep, allowance: Allowance::new(budget), steps: 0 };
    let (count, mut by_mask) = (puzzle.cards().len(), BTreeMap::new());
    for mask in (1..=count).flat_map(|size| masks_of_size(count, size)) {
        filler.allowance.keep(&cards_of(puzzle, mask));
        if filler.allowance.is_spent() {
            break;
        }
        by_mask.insert(mask, filler.values(mask, &by_mask));
    }
    filler.allowance.settle(SubsetTable { by_mask, steps: filler.steps })
}

impl SubsetTable {
    /// The expressions kept for the target, fewest cards first.
    pub(crate) fn solutions<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = &'a Expr> {
        let made = move |mask| puzzle.targets().filter_map(move |target| self.by_mask[&mask].get(target));
        usable_masks(puzzle).flat_map(made).flatten()
    }
}
