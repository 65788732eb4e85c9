//! Every value that a hand makes, found forwards.

use std::sync::Arc;

use super::store::ExtendedEngine;
use super::table::Ways;
use crate::core::{Budget, Expr, Number, Reservation, Stopped};
use crate::search::meet::leaves::{Choices, Leaves, base_and_piece, splits};

/// The values of a hand, ascending.
pub(crate) struct AllValues {
    engine: ExtendedEngine,
    /// Each choice of cards with its table, the fewest cards first.
    choices: Vec<(Leaves, Arc<Ways>)>,
    /// For each value, its easiest choice and its place there.
    order: Vec<(u32, u32)>,
    _memory: Reservation,
}

impl AllValues {
    pub(crate) fn len(&self) -> usize {
        self.order.len()
    }

    pub(crate) fn value(&self, index: usize) -> &Number {
        let (choice, place) = self.order[index];
        self.choices[choice as usize].1.value(place)
    }

    pub(crate) fn expression(&self, index: usize) -> Expr {
        let (choice, place) = self.order[index];
        let (cards, ways) = &self.choices[choice as usize];
        let rebuilt = self.engine.expression(cards, ways, place, &mut Budget::default().meter());
        rebuilt.expect("the tables are built, so nothing is spent")
    }
}

impl ExtendedEngine {
    pub(crate) fn all_values(self, budget: &Budget) -> Result<AllValues, Stopped> {
        let (mut meter, mut memory) = (budget.meter(), budget.reserve());
        let (mut choices, mut order) = (Vec::new(), Vec::new());
        for (choice, (cards, _)) in (0..).zip(Choices::usable(&self.hand, &self.steps.rules)) {
            let ways = self.made(&cards, &mut meter)?;
            memory.grow(64 + 16 * ways.len())?;
            order.extend(ways.iter().map(|(place, ..)| (choice, place)));
            choices.push((cards, ways));
        }
        let value = |&(choice, place): &(u32, u32)| choices[choice as usize].1.value(place);
        let ease = |&(choice, place): &(u32, u32)| {
            let (cards, ways) = &choices[choice as usize];
            (cards.len(), ways.effort(place), choice)
        };
        order.sort_unstable_by(|a, b| value(a).cmp(value(b)).then_with(|| ease(a).cmp(&ease(b))));
        order.dedup_by_key(|entry| value(entry));
        budget.check()?;
        Ok(AllValues { engine: self, choices, order, _memory: memory })
    }

    /// Shows `visit` each value of the hand, most of them many times. Only smaller groups are kept in tables.
    pub(crate) fn visit_values(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&Number),
    ) -> Result<(), Stopped> {
        let (mut meter, mut run) = (budget.meter(), Vec::new());
        for (cards, _) in Choices::usable(&self.hand, &self.steps.rules) {
            self.written(&cards, &mut meter)?.iter().for_each(|(_, value, _)| visit(value));
            for split in splits(&cards, self.steps.rules.keep_order) {
                let (base, piece, base_first) = base_and_piece(&split);
                let (bases, pieces) = (self.made(base, &mut meter)?, self.made(piece, &mut meter)?);
                for step in self.steps.moves(base_first) {
                    for ((_, a, _), (_, b, _)) in
                        bases.iter().flat_map(|a| pieces.iter().map(move |b| (a, b)))
                    {
                        meter.step()?;
                        run.extend(self.steps.forward(step, a, b));
                        let mut seen = 0;
                        while let Some(value) = run.get(seen).cloned() {
                            self.steps.images(&value, |_, image| {
                                run.extend((!run.contains(&image)).then_some(image))
                            });
                            seen += 1;
                        }
                        run.drain(..).for_each(|value| visit(&value));
                    }
                }
            }
        }
        Ok(())
    }
}
