//! The whole numbers that a hand makes by whole steps, a range at a time.
//!
//! What the sieve finds is always reachable. It finds everything where the rules allow only whole
//! steps and no value had to be dropped; otherwise the exact search takes what is left.

mod values;

use std::sync::Arc;

use self::values::{Gathered, Made};
use super::bits::Bits;
use crate::core::parallel::try_map;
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
        Some(Sieve {
            cards,
            rules: *rules,
            size,
            lowest,
            highest,
            kept,
            is_complete,
            groups: Cache::default(),
        })
    }

    pub(super) fn trim(&self, bytes: usize) {
        self.groups.trim(bytes);
    }

    fn gather(
        &self,
        cards: &[Leaf],
        splits: impl Iterator<Item = Split>,
        into: &mut Gathered,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let is_whole_hand = cards.len() == self.size;
        for split in splits {
            let (few, many) = (self.made(&split.small, meter)?, self.made(&split.large, meter)?);
            if self.rules.use_cards == Use::Any && split.small.len() == 1 {
                into.add_shifted(0, &few);
                into.add_shifted(0, &many);
            }
            let is_thorough = self.is_complete || into.keeps_all();
            // A value that fewer cards make has been tried in the split that takes only those.
            for (place, &x) in few.own.as_ref().unwrap_or(&few.ascending).iter().enumerate() {
                meter.spend(many.ascending.len())?;
                into.add_products(x, &many);
                if is_thorough || place < MOST_ADDED {
                    into.add_shifted(x, &many);
                    into.add_differences(x, &many);
                }
                if is_thorough || split.small.len() == 1 {
                    into.add_quotients(x, &many);
                }
            }
            if is_whole_hand && into.is_full() {
                break;
            }
        }
        Ok(())
    }

    fn pairs(&self, cards: &[Leaf], meter: &mut Meter<'_>) -> Result<usize, Stopped> {
        splits(cards, false).try_fold(0usize, |pairs, split| {
            let (few, many) = (self.made(&split.small, meter)?, self.made(&split.large, meter)?);
            Ok(pairs.saturating_add(few.ascending.len().saturating_mul(many.ascending.len())))
        })
    }

    fn made(&self, cards: &[Leaf], meter: &mut Meter<'_>) -> Result<Arc<Made>, Stopped> {
        if let Some(made) = self.groups.get(cards) {
            return Ok(made);
        }
        let pairs = self.pairs(cards, meter)?;
        let keeps_all = if self.is_complete { cards.len() + 2 <= self.size } else { pairs <= FEW_PAIRS };
        let highest = if keeps_all { self.kept.min(64 * pairs.clamp(1, 1 << 20) as u32) } else { self.kept };
        let mut memory = meter.budget().reserve();
        let mut gathered = Gathered::new(0, highest, keeps_all.then_some(pairs), &mut memory)?;
        if let [card] = *cards {
            gathered.add(self.cards[usize::from(card)]);
        }
        self.gather(cards, splits(cards, false), &mut gathered, meter)?;
        if self.rules.intermediates == Intermediates::Positive {
            gathered.bits.remove(0);
        }
        let mut made = gathered.finish(meter.budget())?;
        if self.rules.use_cards == Use::Any && (2..=self.size / 2).contains(&cards.len()) {
            made.memory.grow(4 * made.ascending.len())?;
            let mut own = made.ascending.clone();
            for (_, fewer) in Choices::of_cards(cards, 1, false) {
                let fewer = self.made(&fewer, meter)?;
                own.retain(|value| fewer.ascending.binary_search(value).is_err());
            }
            made.own = Some(own);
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
            self.gather(
                hand,
                splits(hand, false).skip(first).step_by(threads),
                &mut gathered,
                &mut budget.meter(),
            )?;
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
