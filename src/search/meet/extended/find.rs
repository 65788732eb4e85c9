//! The complete search for one target.
//!
//! Go down from the target, always into a side that is too large for a table. That ends at a step whose two
//! sides have tables, at digits written as one number, or at a step that leaves its large side open.

use super::meeting::{A, B, Hit, Meeting, RESULT, landmarks};
use super::steps::Operands;
use super::store::{Aimed, ExtendedEngine};
use super::table::{Effort, Ways, weight};
use crate::core::{Budget, Expr, Meter, Number, Stopped, Use};
use crate::search::MOST_CARDS_TO_WEIGH;
use crate::search::meet::cache::Cache;
use crate::search::meet::leaves::{Choices, Leaf, Leaves, Split, TARGET, branches, splits};

/// Which solution is wanted. Either has as few cards as the rules allow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pick {
    First,
    /// The one of least effort: of all for a small hand, and for a large one, of the first meeting with any.
    Easiest,
}

struct Hunt<'a> {
    aimed: Aimed<'a>,
    pick: Pick,
    best: Option<Expr>,
    /// Only a solution of less effort than this is better.
    bound: Effort,
    meter: Meter<'a>,
}

impl ExtendedEngine {
    /// A solution, or `None` if there is none.
    pub(crate) fn find(&self, target: &Number, pick: Pick, budget: &Budget) -> Result<Option<Expr>, Stopped> {
        let aimed = Aimed { engine: self, target, needed: Cache::default() };
        let mut hunt = Hunt { aimed, pick, best: None, bound: Effort::MAX, meter: budget.meter() };
        let (count, rules) = (self.hand.len(), &self.steps.rules);
        for size in (if rules.use_cards == Use::Any { 1 } else { count })..=count {
            for (cards, _) in Choices::of_cards(&self.hand, size, rules.keep_order) {
                hunt.search(&cards)?;
                if hunt.is_over(count) {
                    break;
                }
            }
            if hunt.best.is_some() {
                break;
            }
        }
        Ok(hunt.best)
    }
}

impl Hunt<'_> {
    /// Whether to stop short of the other ways with `count` cards.
    fn is_over(&self, count: usize) -> bool {
        self.best.is_some() && (self.pick == Pick::First || count > MOST_CARDS_TO_WEIGH)
    }

    /// Looks among the solutions that use all of `cards`.
    fn search(&mut self, cards: &[Leaf]) -> Result<(), Stopped> {
        let (engine, total) = (self.aimed.engine, cards.len() + 1);
        let (largest, keep_order) = (engine.tabled.max(total / 2), engine.steps.rules.keep_order);
        let whole = self.table(cards, largest)?;
        if let Some(place) =
            whole.place_of(self.aimed.target).filter(|&place| whole.effort(place) < self.bound)
        {
            (self.bound, self.best) =
                (whole.effort(place), Some(engine.expression(cards, &whole, place, &mut self.meter)?));
        }
        // Small tables come first. The last round is for the sides that have none.
        for most in (total.div_ceil(3)..=largest + 1).filter(|_| cards.len() > largest) {
            for size in 1..total - largest {
                let alone = (size == 1).then(|| (Leaves::from_slice(&[TARGET]), Leaves::from_slice(cards)));
                let others =
                    (size > 1).then(|| branches(cards, size, true, keep_order)).into_iter().flatten();
                for (outer, rest) in alone.into_iter().chain(others).filter(|_| size <= most) {
                    for split in splits(&rest, keep_order) {
                        self.meter.step()?;
                        if self.is_over(cards.len()) {
                            return Ok(());
                        }
                        if split.large.len().max(size).min(largest + 1) == most {
                            self.meet(&outer, &split, largest)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// All that `cards` make, or if they are more than `largest`, what they make as one number.
    fn table(&mut self, cards: &[Leaf], largest: usize) -> Result<std::sync::Arc<Ways>, Stopped> {
        let engine = self.aimed.engine;
        if cards.len() <= largest {
            engine.made(cards, &mut self.meter)
        } else {
            engine.written(cards, &mut self.meter)
        }
    }

    fn meet(&mut self, outer: &[Leaf], split: &Split, largest: usize) -> Result<(), Stopped> {
        let engine = self.aimed.engine;
        let results = self.aimed.needed(outer, &mut self.meter)?;
        let (large, small) = (self.table(&split.large, largest)?, self.table(&split.small, largest)?);
        let mut meeting = Meeting {
            steps: &engine.steps,
            tables: [&results, &large, &small],
            a_first: split.small_first.map(|first| !first),
            bound: self.bound,
            any_will_do: self.pick == Pick::First,
            hit: None,
        };
        meeting.search(&mut self.meter)?;
        if let Some(Hit { places, step }) = meeting.hit {
            let a = engine.expression(&split.large, &large, places[A], &mut self.meter)?;
            let b = engine.expression(&split.small, &small, places[B], &mut self.meter)?;
            let inner = engine.steps.join(step, &a, &b);
            (self.bound, self.best) =
                (meeting.bound, Some(self.aimed.complete(outer, places[RESULT], inner, &mut self.meter)?));
        }
        if split.large.len() > largest { self.absorb(outer, &results, split, &small) } else { Ok(()) }
    }

    /// Tries the steps that leave the large side of `split` open, as in `24 × 1^(…)`.
    fn absorb(&mut self, outer: &[Leaf], results: &Ways, split: &Split, small: &Ways) -> Result<(), Stopped> {
        let engine = self.aimed.engine;
        for (result, piece) in
            landmarks(results).flat_map(|result| landmarks(small).map(move |piece| (result, piece)))
        {
            for step in engine.steps.moves(split.small_first.map(|first| !first)) {
                let effort = results.effort(result) + small.effort(piece) + weight(step.op.row().effort);
                if effort < self.bound
                    && let Operands::Any(wish) =
                        engine.steps.backward(step, results.value(result), small.value(piece))
                    && let Some(a) = engine.granting(&split.large, wish, &mut self.meter)?
                    && effort + weight(a.effort()) < self.bound
                {
                    let b = engine.expression(&split.small, small, piece, &mut self.meter)?;
                    self.bound = effort + weight(a.effort());
                    self.best = Some(self.aimed.complete(
                        outer,
                        result,
                        engine.steps.join(step, &a, &b),
                        &mut self.meter,
                    )?);
                }
            }
        }
        Ok(())
    }
}
