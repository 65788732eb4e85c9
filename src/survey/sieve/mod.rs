//! The whole numbers that a hand makes by whole steps, a range at a time.
//!
//! What the sieve finds is always reachable. It finds everything where the rules allow only whole
//! steps and no value had to be dropped; otherwise the exact search takes what is left.
//!
//! Where any cards may be used, a group leaves out the values that part of it makes. Whatever they lead
//! to, fewer cards lead to as well.
//!
//! A complete sieve adds no sum and multiplies by no product, since `y + (a + b)` is met as `(y + a) + b`.

mod values;

use std::sync::Arc;

use self::values::{Gathered, Made};
use super::bits::Bits;
use crate::core::parallel::try_map;
use crate::core::vector::vectorized;
use crate::core::{Budget, Intermediates, Meter, Number, Ops, Rules, Stopped, Use};
use crate::search::is_classic;
use crate::search::meet::{Cache, Choices, Leaf, Split, splits};

/// The highest target or card that is sieved.
const HIGHEST: u32 = 1 << 26;
/// A complete sieve keeps values up to a target times a card as bits, so that must be modest.
const HIGHEST_KEPT: u64 = 1 << 22;
/// Beyond this many cards, keeping every value costs more than searching for the targets left.
const MOST_CARDS_COMPLETE: usize = 8;
/// An incomplete sieve keeps all of a group's values if it took no more pairs than this.
const FEW_PAIRS: usize = 1 << 16;
/// An incomplete sieve adds and subtracts only this many of the smaller side's values.
const MOST_ADDED: usize = 48;

/// Which last steps to try. Sums include differences, and products quotients.
#[derive(Clone, Copy, PartialEq)]
enum Steps {
    All,
    Sums,
    Products,
    /// Leaves out dividing by the smaller side.
    AllButQuotients,
}

/// The values of the two sides of a cut.
struct Sides {
    few: Arc<Made>,
    many: Arc<Made>,
    has_lone_card: bool,
}

impl Sides {
    fn pairs(&self) -> usize {
        self.few.ascending.len().saturating_mul(self.many.ascending.len())
    }
}

/// A sieve for hands of one size, drawn from one list of cards.
pub(super) struct Sieve {
    cards: Vec<u32>,
    rules: Rules,
    size: usize,
    lowest: u32,
    highest: u32,
    /// The highest value kept of a group that does not keep all.
    kept: u32,
    pub(super) is_complete: bool,
    /// In a complete sieve, the values of all but one card that some card can take to a target.
    useful: Option<Arc<Bits>>,
    groups: Cache<Made>,
}

impl Sieve {
    /// A sieve for the targets from `lowest` to `highest`, if the rules and the ascending `cards` suit one.
    pub(super) fn new(
        cards: &[Number],
        size: usize,
        rules: &Rules,
        lowest: i64,
        highest: i64,
    ) -> Option<Sieve> {
        let small = |value: i64| u32::try_from(value).ok().filter(|&value| value <= HIGHEST);
        let cards: Vec<u32> = cards.iter().map(|card| small(card.to_i64()?)).collect::<Option<_>>()?;
        let (lowest, highest, largest) = (small(lowest)?, small(highest)?, u64::from(*cards.last()?));
        let zero_card_is_no_step = cards[0] == 0 && rules.intermediates == Intermediates::Positive;
        if rules.ops != Ops::BASIC
            || !is_classic(rules)
            || rules.keep_order
            || size < 3
            || zero_card_is_no_step
        {
            return None;
        }
        // All but one card need make no more than a target times that card, or their own sum for a
        // zero to absorb. Smaller groups keep everything, which must fit in a word.
        let needed = (u64::from(highest) + size as u64) * largest.max(1);
        let is_complete = rules.intermediates != Intermediates::Fractions
            && size <= MOST_CARDS_COMPLETE
            && needed <= HIGHEST_KEPT
            && largest.max(2).checked_pow(size as u32 - 2).is_some_and(|most| most <= u64::from(u32::MAX));
        let kept = if is_complete { needed as u32 } else { (highest + highest / 2).max(1 << 12) };
        // A zero absorbs any value at all.
        let useful = (is_complete && cards[0] > 0).then(|| {
            let mut useful = Bits::new(kept as usize + 1);
            (0..=(highest + largest as u32).min(kept)).for_each(|value| useful.insert(value as usize));
            for &card in &cards {
                (lowest..=highest).for_each(|target| useful.insert((target * card) as usize));
            }
            Arc::new(useful)
        });
        Some(Sieve {
            cards,
            rules: *rules,
            size,
            lowest,
            highest,
            kept,
            is_complete,
            useful,
            groups: Cache::default(),
        })
    }

    pub(super) fn trim(&self, bytes: usize) {
        self.groups.trim(bytes);
    }

    /// The same sieve for one of so many `threads`.
    pub(super) fn fork(&self, threads: usize) -> Sieve {
        Sieve {
            cards: self.cards.clone(),
            useful: self.useful.clone(),
            groups: self.groups.fork(threads),
            ..*self
        }
    }

    fn sides(&self, split: &Split, meter: &mut Meter<'_>) -> Result<Sides, Stopped> {
        let (few, many) = (self.made(&split.small, meter)?, self.made(&split.large, meter)?);
        Ok(Sides { few, many, has_lone_card: split.small.len() == 1 })
    }

    /// Adds what the chosen `steps` make of each value of one side with each of the other.
    fn combine(
        &self,
        sides: &Sides,
        steps: Steps,
        into: &mut Gathered,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let (is_thorough, few, many) = (self.is_complete || into.keeps_all(), &*sides.few, &*sides.many);
        let divides = is_thorough || sides.has_lone_card;
        let terms = few.terms().iter().take(if is_thorough { usize::MAX } else { MOST_ADDED });
        vectorized(
            #[inline(always)]
            || {
                for &x in terms.filter(|_| steps != Steps::Products) {
                    meter.spend(many.ascending.len())?;
                    into.add_shifted(x, many);
                    into.add_differences(x, many);
                }
                if steps == Steps::Sums {
                    return Ok(());
                }
                for &x in few.factors() {
                    meter.spend(many.ascending.len())?;
                    into.add_products(x, many);
                    if divides && steps != Steps::AllButQuotients {
                        into.add_quotients(x, many);
                    }
                }
                for &x in few.ascending.iter().filter(|_| divides) {
                    meter.spend(many.ascending.len())?;
                    into.add_divided(x, many);
                }
                Ok(())
            },
        )
    }

    /// The values that `cards` make with one of `steps` last, where `cuts` are the sides of that step.
    fn gather(
        &self,
        cards: &[Leaf],
        cuts: &[Sides],
        steps: Steps,
        meter: &mut Meter<'_>,
    ) -> Result<Made, Stopped> {
        let pairs = cuts.iter().map(Sides::pairs).fold(0, usize::saturating_add);
        let keeps_all = if self.is_complete { cards.len() + 2 <= self.size } else { pairs <= FEW_PAIRS };
        let highest = if keeps_all { self.kept.min(64 * pairs.clamp(1, 1 << 20) as u32) } else { self.kept };
        let mut memory = meter.budget().reserve();
        let mut gathered = Gathered::new(0, highest, keeps_all.then_some(pairs), &mut memory)?;
        if let [card] = *cards {
            gathered.add(self.cards[usize::from(card)]);
        }
        for sides in cuts {
            self.combine(sides, steps, &mut gathered, meter)?;
        }
        for sides in cuts.iter().filter(|_| self.rules.use_cards == Use::Any) {
            gathered.remove_all(&sides.few);
            gathered.remove_all(&sides.many);
        }
        if self.rules.intermediates == Intermediates::Positive {
            gathered.bits.remove(0);
        }
        vectorized(
            #[inline(always)]
            || {
                if let Some(useful) = self.useful.as_ref().filter(|_| !keeps_all) {
                    gathered.bits.keep(useful);
                }
                gathered.finish(meter.budget())
            },
        )
    }

    fn made(&self, cards: &[Leaf], meter: &mut Meter<'_>) -> Result<Arc<Made>, Stopped> {
        if let Some(made) = self.groups.get(cards) {
            return Ok(made);
        }
        let cuts: Vec<Sides> =
            splits(cards, false).map(|split| self.sides(&split, meter)).collect::<Result<_, _>>()?;
        let mut made = self.gather(cards, &cuts, Steps::All, meter)?;
        if self.is_complete && (2..=self.size / 2).contains(&cards.len()) {
            let sums = self.gather(cards, &cuts, Steps::Sums, meter)?;
            made.set_aside(&sums, &self.gather(cards, &cuts, Steps::Products, meter)?)?;
        }
        let bytes = made.memory.bytes();
        Ok(self.groups.insert(cards, made, bytes))
    }

    /// The targets that `hand` is found to make, counted from the lowest.
    pub(super) fn reach(&self, hand: &[Leaf], budget: &Budget) -> Result<Bits, Stopped> {
        let threads = if hand.len() < 8 { 1 } else { budget.threads().min(16) };
        for size in (4..hand.len()).filter(|_| threads > 1) {
            let groups: Vec<_> = Choices::of_cards(hand, size, false).collect();
            try_map(threads, &groups, |(cards, _)| self.made(cards, &mut budget.meter()))?;
        }
        let shares = try_map(threads, &Vec::from_iter(0..threads), |&first| {
            let mut memory = budget.reserve();
            let mut gathered = Gathered::new(self.lowest, self.highest, None, &mut memory)?;
            // Dividing by a card costs most and finds least, so it waits until few targets are left.
            let (mut meter, mut waiting) = (budget.meter(), Vec::new());
            for split in splits(hand, false).skip(first).step_by(threads) {
                let sides = self.sides(&split, &mut meter)?;
                if self.rules.use_cards == Use::Any {
                    gathered.add_shifted(0, &sides.few);
                    gathered.add_shifted(0, &sides.many);
                }
                let steps = if sides.has_lone_card { Steps::AllButQuotients } else { Steps::All };
                self.combine(&sides, steps, &mut gathered, &mut meter)?;
                waiting.extend(sides.has_lone_card.then_some(sides));
                if gathered.is_full() {
                    break;
                }
            }
            for Sides { few, many, .. } in &waiting {
                meter.spend(many.ascending.len())?;
                few.ascending.iter().for_each(|&card| gathered.add_missing_quotients(card, many));
            }
            if self.rules.intermediates == Intermediates::Positive {
                gathered.bits.remove(0);
            }
            Ok((gathered.bits, memory))
        })?;
        let count = (self.highest - self.lowest) as usize + 1;
        let mut reached = Bits::new(count);
        shares.iter().for_each(|(bits, _)| reached.insert_shifted(bits, -i64::from(self.lowest)));
        reached.cut(count);
        Ok(reached)
    }
}
