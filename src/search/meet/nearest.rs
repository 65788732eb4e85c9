//! The value nearest a target.
//!
//! With the rest of an expression fixed, its value is a Möbius function of one part, and so keeps
//! the cyclic order of that part's values. The best of them lie on either side of the one that
//! would give the target exactly.

use super::Halt;
use super::leaves::{Choices, Leaf, splits};
use super::moves::{Basic, Move};
use super::store::Tables;
use super::table::ValueTable;
use crate::core::{Budget, Meter, Number, Unreduced};

/// Tables of one size that hold no more than this in all are cheap to build the next size from.
const FEW_VALUES: usize = 1 << 16;

struct Nearest<'a> {
    tables: &'a Tables,
    target: Unreduced,
    largest_table: usize,
    /// The steps from the part in hand up to the whole, the outermost first.
    outer: Vec<(Move, Unreduced)>,
    /// The least distance so far, and the lowest value at that distance.
    best: Option<(Unreduced, Unreduced)>,
    meter: Meter<'a>,
}

impl Nearest<'_> {
    /// Tries `value` for the part in hand, and says whether values beyond it could do better.
    fn offer(&mut self, value: &Unreduced) -> bool {
        let (mut whole, mut is_legal) = (value.clone(), true);
        for (step, piece) in self.outer.iter().rev() {
            let Some(result) = step.exact(&whole, piece) else { return true };
            is_legal &= self.tables.allowed.allows(&result);
            whole = result;
        }
        let found = (whole.sub(&self.target).abs(), whole);
        if self.best.as_ref().is_some_and(|best| found >= *best) {
            return false;
        }
        if is_legal {
            self.best = Some(found);
        }
        !is_legal
    }

    /// Walks both ways round `table` from `ideal`, where `None` is infinity.
    fn walk(&mut self, table: &ValueTable, ideal: Option<&Unreduced>) -> Result<(), Halt> {
        let (order, values) = (table.ascending(), table.values());
        let start = ideal.map_or(0, |ideal| order.partition_point(|&index| values[index as usize] < *ideal));
        let upwards = order[start..].iter().chain(&order[..start]);
        let mut tried = upwards.clone().take_while(|&&index| self.offer(&values[index as usize])).count();
        tried += upwards.rev().take_while(|&&index| self.offer(&values[index as usize])).count();
        Ok(self.meter.spend((tried + 2) * Meter::STEP)?)
    }

    fn search(&mut self, cards: &[Leaf], ideal: Option<&Unreduced>) -> Result<(), Halt> {
        let tables = self.tables;
        if cards.len() <= self.largest_table {
            let table = tables.get(cards, &mut self.meter)?;
            return self.walk(&table, ideal);
        }
        for split in splits(cards, tables.allowed.rules.keep_order) {
            self.meter.step()?;
            let small = tables.get(&split.small, &mut self.meter)?;
            let is_tabled = split.large.len() <= self.largest_table;
            let large = is_tabled.then(|| tables.get(&split.large, &mut self.meter)).transpose()?;
            for step in tables.allowed.moves(split.small_first.map(|first| !first)) {
                for piece in small.values() {
                    let inner = match ideal {
                        _ if step.op == Basic::Div && !step.swapped && piece.is_zero() => continue,
                        Some(ideal) => step.undone().exact(ideal, piece),
                        None => (step.op == Basic::Div && step.swapped).then_some(Unreduced::ZERO),
                    };
                    self.outer.push((step, piece.clone()));
                    match &large {
                        Some(large) => self.walk(large, inner.as_ref())?,
                        None => self.search(&split.large, inner.as_ref())?,
                    }
                    self.outer.pop();
                }
            }
        }
        Ok(())
    }
}

impl Tables {
    /// The size of the largest groups to look up rather than search. Equal cards and strict rules
    /// keep tables small, and each size more saves the search a level.
    fn largest_worth_sorting(&self, hand: &[Leaf], meter: &mut Meter<'_>) -> Result<usize, Halt> {
        let mut size = (hand.len() / 2 + 1).min(5);
        while hand.len() > 7 && size < hand.len() {
            let mut values = 0;
            for (group, _) in Choices::of_cards(hand, size, self.allowed.rules.keep_order) {
                values += 16 + self.get(&group, meter)?.len();
                if values > FEW_VALUES {
                    return Ok(size);
                }
            }
            size += 1;
        }
        Ok(size)
    }

    /// The value nearest the target that `hand` can make, the lower of two that tie.
    pub(crate) fn nearest(&self, hand: &[Leaf], budget: &Budget) -> Result<Option<Number>, Halt> {
        let (rules, target) = (&self.allowed.rules, Unreduced::from(self.target()));
        let mut nearest = Nearest {
            tables: self,
            target: target.clone(),
            largest_table: self.largest_worth_sorting(hand, &mut budget.meter())?,
            outer: Vec::new(),
            best: None,
            meter: budget.meter(),
        };
        for (cards, _) in Choices::usable(hand, rules) {
            nearest.search(&cards, Some(&target))?;
        }
        Ok(nearest.best.map(|(_, value)| value.reduce()))
    }
}
