//! Tables, built when first asked for and shared by the searches for every target of one hand.

use std::collections::VecDeque;
use std::sync::Arc;

use super::steps::{Operands, Steps};
use super::table::{Effort, Origin, Ways, awkwardness, weight};
use crate::core::{Budget, Expr, Meter, Number, Numeral, Op, Ops, Puzzle, Rules, Stopped};
use crate::search::meet::cache::Cache;
use crate::search::meet::leaves::{Leaf, Leaves, TARGET, base_and_piece, branches, has_target, splits};

/// About how many steps in a table save as much as one target's search spends on its own tables.
const STEPS_PER_TARGET: u64 = 1 << 13;
/// The most steps spent on tables that are only there to save time.
const MOST_SPARE_STEPS: u64 = 1 << 23;

/// The tables of one hand. They hold what it makes with brackets, whatever the rules say of those.
pub(crate) struct ExtendedEngine {
    pub(super) steps: Steps,
    /// The different cards. A leaf is a place in this list.
    pub(super) cards: Vec<Expr>,
    pub(super) hand: Leaves,
    /// Groups of this size have tables, even where a meeting would not need them.
    pub(super) tabled: usize,
    made: Cache<Ways>,
    written: Cache<Ways>,
}

/// The engine, aimed at one target.
pub(super) struct Aimed<'a> {
    pub(super) engine: &'a ExtendedEngine,
    pub(super) target: &'a Number,
    pub(super) needed: Cache<Ways>,
}

fn cached(
    cache: &Cache<Ways>,
    leaves: &[Leaf],
    build: impl FnOnce() -> Result<Ways, Stopped>,
) -> Result<Arc<Ways>, Stopped> {
    cache.get(leaves).map_or_else(|| Ok(cache.insert(leaves, build()?, 0)), Ok)
}

/// Puts `digits` in their next order, and says whether there was one.
fn next_order(digits: &mut [u8]) -> bool {
    let Some(rise) = digits.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    digits[rise + 1..].reverse();
    let higher = rise + 1 + digits[rise + 1..].partition_point(|&digit| digit <= digits[rise]);
    digits.swap(rise, higher);
    true
}

impl ExtendedEngine {
    pub(crate) fn new(hand: &Puzzle) -> ExtendedEngine {
        assert!(
            hand.rules().ops.are_among(super::KNOWN),
            "the engine is chosen only for operators that it knows"
        );
        let (mut cards, mut leaves) = (Vec::new(), Leaves::new());
        for card in hand.sorted().leaves() {
            leaves.push(cards.iter().position(|known| *known == card).unwrap_or(cards.len()) as Leaf);
            cards.extend((!cards.contains(&card)).then_some(card));
        }
        if !hand.rules().keep_order {
            leaves.sort_unstable();
        }
        let steps = Steps::new(&Rules { brackets: true, ..*hand.rules() }, hand.cards());
        ExtendedEngine {
            steps,
            cards,
            hand: leaves,
            tabled: 0,
            made: Cache::default(),
            written: Cache::default(),
        }
    }

    /// Gives larger groups tables too, as far as that pays when so many targets are searched.
    pub(crate) fn expect_targets(&mut self, count: u64, budget: &Budget) -> Result<(), Stopped> {
        let (keep_order, mut meter) = (self.steps.rules.keep_order, budget.meter());
        let mut spare = (count.saturating_sub(1).saturating_mul(STEPS_PER_TARGET)).min(MOST_SPARE_STEPS);
        for size in 1..=self.hand.len() {
            for (group, _) in branches(&self.hand, size, false, keep_order) {
                for split in splits(&group, keep_order) {
                    let pairs = self.made(&split.small, &mut meter)?.len() as u64
                        * self.made(&split.large, &mut meter)?.len() as u64;
                    let steps = (pairs + 1) * self.steps.moves(split.small_first).count().max(1) as u64;
                    let Some(left) = spare.checked_sub(steps) else { return Ok(()) };
                    spare = left;
                }
            }
            self.tabled = size;
        }
        Ok(())
    }

    /// The values that `cards` make.
    pub(super) fn made(&self, cards: &[Leaf], meter: &mut Meter<'_>) -> Result<Arc<Ways>, Stopped> {
        cached(&self.made, cards, || {
            let mut ways = self.as_one_number(cards, meter)?;
            for (split, parts) in (0..).zip(splits(cards, self.steps.rules.keep_order)) {
                meter.step()?;
                let (base, piece, base_first) = base_and_piece(&parts);
                let (bases, pieces) = (self.made(base, meter)?, self.made(piece, meter)?);
                for step in self.steps.moves(base_first) {
                    let (skips_base, skips_piece) = self.steps.may_skip_negations(step);
                    let bases = Vec::from_iter(
                        bases.iter().filter(|&(place, ..)| !(skips_base && bases.is_negation(place))),
                    );
                    for (piece, b, effort) in
                        pieces.iter().filter(|&(place, ..)| !(skips_piece && pieces.is_negation(place)))
                    {
                        let effort = effort + weight(step.op.row().effort);
                        for block in bases.chunks(1 << 10) {
                            meter.spend(block.len() * Meter::STEP)?;
                            for &(base, a, before) in block {
                                if let Some(value) = self.steps.forward(step, a, b) {
                                    let effort = before + effort + awkwardness(&value);
                                    ways.offer(value, effort, Origin::Binary { split, step, base, piece })?;
                                }
                            }
                        }
                    }
                }
            }
            self.close(ways, false, meter)
        })
    }

    /// The values that `cards` make as one number, with no step between two.
    pub(super) fn written(&self, cards: &[Leaf], meter: &mut Meter<'_>) -> Result<Arc<Ways>, Stopped> {
        cached(&self.written, cards, || self.close(self.as_one_number(cards, meter)?, false, meter))
    }

    /// The card, or the numerals that `cards` can be written as.
    fn as_one_number(&self, cards: &[Leaf], meter: &mut Meter<'_>) -> Result<Ways, Stopped> {
        let (rules, mut ways) = (&self.steps.rules, Ways::new(meter.budget()));
        let card = |leaf: &Leaf| &self.cards[usize::from(*leaf)];
        if let [only] = cards {
            ways.offer(card(only).value().clone(), 0, Origin::Leaf)?;
        }
        let may_write = rules.ops.meet(Ops::ON_DIGITS) && (cards.len() == 1 || rules.ops.contains(Op::Join));
        let digits = cards.iter().map(|leaf| card(leaf).numeral().filter(|_| may_write)?.digits().next());
        let Some(mut digits) = digits.collect::<Option<Vec<u8>>>() else { return Ok(ways) };
        loop {
            // `.0` is no more than its card.
            for numeral in Numeral::all_of(&digits, rules.ops)
                .filter(|numeral| numeral.text().len() > 1 && digits != [0])
            {
                meter.spend(8 * Meter::STEP)?;
                ways.memory.grow(2 * size_of::<Numeral>() + numeral.text().len() + 16)?;
                let (value, origin) = (numeral.value(), Origin::Digits(ways.numerals.len() as u32));
                ways.offer(value, weight(numeral.effort()), origin)?;
                ways.numerals.push(numeral);
            }
            meter.step()?;
            if rules.keep_order || !next_order(&mut digits) {
                return Ok(ways);
            }
        }
    }

    /// Adds all that operators on one number make of the values, or if `is_needed`, make them from.
    fn close(&self, mut ways: Ways, is_needed: bool, meter: &mut Meter<'_>) -> Result<Ways, Stopped> {
        if !self.steps.rules.ops.meet(Ops::UNARY) {
            return Ok(ways);
        }
        // Every value is visited once, and again if an easier way to it turns up after that.
        let (mut unvisited, mut again, mut next) = (0, VecDeque::new(), Vec::new());
        loop {
            let is_new = (unvisited as usize) < ways.len();
            let Some(place) = (if is_new { Some(unvisited) } else { again.pop_front() }) else {
                return Ok(ways);
            };
            unvisited += u32::from(is_new);
            meter.step()?;
            if is_needed {
                self.steps.preimages(ways.value(place), |op, value| {
                    next.extend(self.steps.allows(&value).then_some((op, value)))
                });
            } else {
                self.steps.images(ways.value(place), |op, value| next.push((op, value)));
            }
            for (op, value) in next.drain(..) {
                let effort: Effort = ways.effort(place) + weight(op.row().effort) + awkwardness(&value);
                again.extend(
                    ways.offer(value, effort, Origin::Unary(op, place))?.filter(|&eased| eased < unvisited),
                );
            }
        }
    }
}

impl Aimed<'_> {
    /// The values that the other cards must make for `outer`, which holds the target, to reach it.
    /// Steps that leave a value open, such as `0 × a`, are not in it: a meeting tries those.
    pub(super) fn needed(&self, outer: &[Leaf], meter: &mut Meter<'_>) -> Result<Arc<Ways>, Stopped> {
        debug_assert!(has_target(outer));
        let steps = &self.engine.steps;
        cached(&self.needed, outer, || {
            let mut ways = Ways::new(meter.budget());
            if outer == [TARGET] && steps.allows(self.target) {
                ways.offer(self.target.clone(), 0, Origin::Leaf)?;
            }
            for (split, parts) in (0..).zip(splits(outer, steps.rules.keep_order)) {
                meter.step()?;
                let (base, piece, needed_first) = base_and_piece(&parts);
                let (results, pieces) = (self.needed(base, meter)?, self.engine.made(piece, meter)?);
                for step in steps.moves(needed_first) {
                    for (piece, b, effort) in pieces.iter() {
                        let effort = effort + weight(step.op.row().effort);
                        for (base, result, before) in results.iter() {
                            meter.step()?;
                            let Operands::These(values) = steps.backward(step, result, b) else { continue };
                            for value in values.into_iter().filter(|value| steps.allows(value)) {
                                let effort = before + effort + awkwardness(&value);
                                ways.offer(value, effort, Origin::Binary { split, step, base, piece })?;
                            }
                        }
                    }
                }
            }
            self.engine.close(ways, true, meter)
        })
    }
}
