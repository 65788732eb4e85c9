//! Every value that a hand makes, under any rules.

use std::collections::BTreeMap;

use super::coverage::Coverage;
use super::meet::extended::{AllValues, ExtendedEngine};
use super::textbook::hoard::Hoard;
use super::textbook::masks::usable_masks;
use super::textbook::subset::{self, Keep};
use crate::core::{Budget, Expr, Number, Puzzle, Stopped};

/// The values of a hand, ascending, each with its easiest expression.
pub(crate) enum HandValues {
    Tabled(Box<AllValues>),
    Listed(Hoard<Vec<Expr>>),
}

fn has_tables(hand: &Puzzle) -> bool {
    matches!(Coverage::of(hand.rules()), Coverage::Classic | Coverage::Extended)
}

impl HandValues {
    pub(crate) fn new(hand: &Puzzle, budget: &Budget) -> Result<HandValues, Stopped> {
        if has_tables(hand) {
            return ExtendedEngine::new(hand).all_values(budget).map(|all| HandValues::Tabled(Box::new(all)));
        }
        let (table, mut easiest) = (subset::build(&hand.sorted(), Keep::One, budget)?, BTreeMap::new());
        let (mut listed, mut meter) = (Hoard::<Vec<Expr>>::new(budget), budget.meter());
        for (value, made) in usable_masks(hand).flat_map(|mask| &table.by_mask[&mask]) {
            meter.step()?;
            listed.memory.grow(4 * size_of::<Expr>())?;
            easiest.entry(value).or_insert(made.iter().min_by_key(|expr| expr.hurdles()));
        }
        listed.extend(easiest.into_values().flatten().cloned());
        Ok(HandValues::Listed(listed))
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            HandValues::Tabled(all) => all.len(),
            HandValues::Listed(all) => all.len(),
        }
    }

    pub(crate) fn value(&self, index: usize) -> &Number {
        match self {
            HandValues::Tabled(all) => all.value(index),
            HandValues::Listed(all) => all[index].value(),
        }
    }

    pub(crate) fn expression(&self, index: usize) -> Expr {
        match self {
            HandValues::Tabled(all) => all.expression(index),
            HandValues::Listed(all) => all[index].clone(),
        }
    }
}

/// Shows `visit` each value of the hand at least once, in less memory than a list of them takes.
pub(crate) fn visit_values(
    hand: &Puzzle,
    budget: &Budget,
    mut visit: impl FnMut(&Number),
) -> Result<(), Stopped> {
    if has_tables(hand) {
        return ExtendedEngine::new(hand).visit_values(budget, visit);
    }
    let values = HandValues::new(hand, budget)?;
    (0..values.len()).for_each(|index| visit(values.value(index)));
    Ok(())
}
