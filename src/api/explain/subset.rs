//! The table of values by subset, in the order in which it is filled.

use serde::Serialize;

use super::{Head, Lazy, Scope, StepRow};
use crate::api::JsonNumber;
use crate::core::{Budget, Expr, Number, Parts, Puzzle, Stopped};
use crate::search::textbook::hoard::Hoard;
use crate::search::textbook::masks::{cards_of, masks_of_size, splits, usable_masks};
use crate::search::textbook::subset::{self, Keep, SubsetTable};

/// The table, and the entries in it that its solution is built from.
pub(crate) struct Filled<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) table: Hoard<SubsetTable>,
    /// Each part of the solution with its mask, after its own parts. Empty if there is no solution.
    pub(crate) parts: Vec<(u64, Expr)>,
}

impl<'a> Filled<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, budget: &Budget) -> Result<Filled<'a>, Stopped> {
        let table = subset::build(puzzle, Keep::One, budget)?;
        let mut filled = Filled { puzzle, table, parts: Vec::new() };
        let found = usable_masks(puzzle)
            .find_map(|mask| Some((mask, puzzle.targets().find_map(|target| filled.entry(mask, target))?)));
        let mut pending = Vec::from_iter(found);
        let mut parts = Vec::new();
        while let Some((mask, expr)) = pending.pop() {
            parts.push((mask, expr.clone()));
            match expr.parts() {
                Parts::Unary(_, operand) => pending.push((mask, operand)),
                Parts::Binary(_, left, right) => {
                    pending.extend(filled.sides(mask, expr).into_iter().flatten().zip([left, right]))
                }
                _ => {}
            }
        }
        parts.reverse();
        filled.parts = parts;
        Ok(filled)
    }

    fn entry(&self, mask: u64, value: &Number) -> Option<&Expr> {
        self.table.by_mask.get(&mask)?.get(value)?.iter().min_by_key(|expr| expr.effort())
    }

    /// The subsets that gave the left and the right side of `expr`, an entry of `mask`. An operator on one
    /// number has that on both sides.
    pub(crate) fn sides(&self, mask: u64, expr: &Expr) -> Option<[u64; 2]> {
        if let Parts::Unary(..) = expr.parts() {
            return Some([mask; 2]);
        }
        let (_, left, right) = expr.last_step()?;
        let keep_order = self.puzzle.rules().keep_order;
        let holds = |mask: u64, side: &Expr| {
            self.table.by_mask[&mask].get(side.value()).is_some_and(|known| known.contains(side))
        };
        splits(mask, keep_order)
            .flat_map(|(first, second)| [Some([first, second]), (!keep_order).then_some([second, first])])
            .flatten()
            .find(|&[first, second]| holds(first, left) && holds(second, right))
    }

    pub(crate) fn solution(&self) -> Option<&Expr> {
        self.parts.last().map(|(_, whole)| whole)
    }

    /// The value that the solution takes from `mask`, if it takes one.
    pub(crate) fn used(&self, mask: u64) -> Option<&Number> {
        self.parts.iter().rfind(|part| part.0 == mask).map(|(_, expr)| expr.value())
    }

    /// The masks of `size` cards in the scope. A subset lies as deep as its values take steps.
    pub(crate) fn masks(&self, size: usize, scope: Scope) -> impl Iterator<Item = u64> {
        masks_of_size(self.puzzle.cards().len(), size)
            .filter(move |&mask| scope.holds(size - 1, self.used(mask).is_some()))
    }

    /// The entries of `mask` in the scope, by ascending value.
    pub(crate) fn entries(&self, mask: u64, scope: Scope) -> impl Iterator<Item = &Expr> {
        let used = self.used(mask);
        let entries = self.table.by_mask[&mask].keys().filter_map(move |value| self.entry(mask, value));
        entries.filter(move |expr| !scope.winning || used == Some(expr.value()))
    }

    pub(crate) fn value_count(&self) -> u64 {
        self.table.by_mask.values().map(|values| values.len() as u64).sum()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SubsetValue"))]
struct ValueRow<'a> {
    value: &'a Number,
    expression: &'a Expr,
    step: Option<StepRow>,
    from: Option<[u64; 2]>,
    winning: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Subset", concrete(V = ())))]
struct SubsetRow<V> {
    mask: u64,
    cards: Vec<JsonNumber>,
    value_count: usize,
    #[cfg_attr(feature = "typescript", ts(as = "Vec<ValueRow<'static>>"))]
    values: V,
}

fn subset_row(filled: &Filled<'_>, mask: u64, scope: Scope) -> impl Serialize {
    let values = Lazy(move || {
        filled.entries(mask, scope).map(move |expression| ValueRow {
            value: expression.value(),
            expression,
            step: StepRow::last_of(expression),
            from: filled.sides(mask, expression),
            winning: filled.used(mask) == Some(expression.value()),
        })
    });
    let cards = cards_of(filled.puzzle, mask).iter().map(|card| JsonNumber(card.value().clone())).collect();
    SubsetRow { mask, cards, value_count: filled.table.by_mask[&mask].len(), values }
}

/// The row of `explain --method subset`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(S = ())))]
pub struct SubsetsRow<'a, S> {
    #[serde(flatten)]
    head: Head<'a>,
    subset_count: usize,
    value_count: u64,
    #[cfg_attr(feature = "typescript", ts(as = "Vec<SubsetRow<()>>"))]
    subsets: S,
}

pub(crate) fn row(filled: &Filled<'_>, scope: Scope) -> impl Serialize {
    let subsets = Lazy(move || {
        let masks = (1..=filled.puzzle.cards().len()).flat_map(move |size| filled.masks(size, scope));
        masks.map(move |mask| subset_row(filled, mask, scope))
    });
    let head = Head::new(filled.puzzle, "subset", filled.solution(), filled.table.steps);
    SubsetsRow { head, subset_count: filled.table.by_mask.len(), value_count: filled.value_count(), subsets }
}
