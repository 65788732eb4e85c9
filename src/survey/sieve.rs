//! The whole numbers that a hand makes by whole steps, a range at a time.
//!
//! Where a group's values lie close together they are bits, so adding a number to all of them is a
//! shift. What the sieve finds is always reachable. It finds everything where the rules allow only
//! whole steps and no value had to be dropped; otherwise the exact search takes what is left.

use std::sync::Arc;

use super::bits::Bits;
use crate::budget::{Budget, Claim, Meter, Stopped};
use crate::number::Number;
use crate::parallel::try_map;
use crate::rules::{Intermediates, Ops, Rules, Use};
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

/// The values of one group.
struct Made {
    ascending: Vec<u32>,
    /// The first `dense_count` of them again, as bits.
    dense: Bits,
    dense_count: usize,
    /// Where any cards may be used, and the group is small: the values that take all of its cards.
    own: Option<Vec<u32>>,
    claim: Claim,
}

/// The values of a group being gathered: those up to `highest` as bits, and perhaps the rest too.
struct Gathered {
    lowest: u32,
    highest: u32,
    bits: Bits,
    higher: Option<Vec<u32>>,
}

/// The part of an ascending list that lies between two bounds, both included.
#[inline]
fn between(values: &[u32], lowest: u64, highest: u64) -> impl Iterator<Item = u32> {
    let start = if lowest <= 1 {
        usize::from(lowest == 1 && values.first() == Some(&0))
    } else {
        values.partition_point(|&value| u64::from(value) < lowest)
    };
    values[start..].iter().copied().take_while(move |&value| u64::from(value) <= highest)
}

impl Gathered {
    /// Takes a value that is at most [`Gathered::ceiling`].
    #[inline(always)]
    fn add(&mut self, value: u32) {
        if value <= self.highest {
            self.bits.insert(value as usize);
        } else if let Some(higher) = &mut self.higher {
            higher.push(value);
        }
    }

    fn ceiling(&self) -> u64 {
        u64::from(if self.higher.is_some() { u32::MAX } else { self.highest })
    }

    /// x + y and y − x, for each y of `other`.
    fn add_shifted(&mut self, x: u32, other: &Made) {
        let (wide, lowest, ceiling) = (u64::from(x), u64::from(self.lowest), self.ceiling());
        let mut sparse = &other.ascending[..];
        if self.higher.is_none() {
            self.bits.insert_shifted(&other.dense, i64::from(x));
            if x > 0 {
                self.bits.insert_shifted(&other.dense, -i64::from(x));
            }
            sparse = &sparse[other.dense_count..];
        }
        if let Some(room) = ceiling.checked_sub(wide) {
            between(sparse, 0, room).for_each(|y| self.add(x + y));
        }
        if x > 0 {
            between(sparse, wide + lowest, wide + ceiling).for_each(|y| self.add(y - x));
        }
    }

    /// x − y, for each y of `other`.
    fn add_differences(&mut self, x: u32, other: &Made) {
        if let Some(most) = x.checked_sub(self.lowest) {
            let least = u64::from(x).saturating_sub(self.ceiling());
            between(&other.ascending, least, most.into()).for_each(|y| self.add(x - y));
        }
    }

    /// x × y, for each y of `other`. Zero over y gives nothing more.
    fn add_products(&mut self, x: u32, other: &Made) {
        let most = (self.ceiling() as u32).checked_div(x).unwrap_or(u32::MAX);
        let factors = between(&other.ascending, 0, most.into());
        match x {
            1 => self.add_shifted(0, other),
            _ if self.higher.is_none() => self.bits.extend(factors.map(|y| ((x * y) as usize, true))),
            _ => factors.for_each(|y| self.add(x * y)),
        }
    }

    /// y ÷ x and x ÷ y where they are whole, for each y of `other`.
    fn add_quotients(&mut self, x: u32, other: &Made) {
        if x < 2 {
            return;
        }
        let (wide, lowest) = (u64::from(x), self.lowest.max(1));
        // Lemire's division: one product gives both y/x and its fraction, which is under 1/x only if it is 0.
        let reciprocal = u64::MAX / wide + 1;
        let quotients = between(&other.ascending, wide * u64::from(lowest), wide * self.ceiling()).map(|y| {
            let scaled = u128::from(reciprocal) * u128::from(y);
            ((scaled >> 64) as usize, (scaled as u64) < reciprocal)
        });
        if self.higher.is_none() {
            self.bits.extend(quotients);
        } else {
            quotients.filter(|&(_, is_whole)| is_whole).for_each(|(quotient, _)| self.add(quotient as u32));
        }
        let divisors = between(&other.ascending, 1, (x / lowest).into()).filter(|&y| x.is_multiple_of(y));
        divisors.for_each(|y| self.add(x / y));
    }

    fn finish(mut self, budget: &Budget) -> Result<Made, Stopped> {
        self.bits.cut(self.highest as usize + 1);
        let mut higher = self.higher.unwrap_or_default();
        higher.sort_unstable();
        higher.dedup();
        let (count, mut claim) = (self.bits.count(), budget.claim());
        claim.grow(2 * size_of::<Made>() + 4 * (count + higher.len()))?;
        let mut ascending = Vec::with_capacity(count + higher.len());
        self.bits.for_each(|value| ascending.push(value as u32));
        // Bits pay as far as there are two values to the word.
        let last_dense = ascending.iter().enumerate().rfind(|&(place, &value)| value as usize / 32 <= place);
        let words = last_dense.map_or(0, |(_, &value)| value as usize / 64 + 1);
        claim.grow(8 * words)?;
        let dense_count = ascending.partition_point(|&value| value as usize / 64 < words);
        ascending.extend(higher);
        Ok(Made { ascending, dense: self.bits.prefix(words), dense_count, own: None, claim })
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
        if rules.ops != Ops::BASIC || rules.keep_order || size < 3 || zero_card_is_no_step {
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
            let is_thorough = self.is_complete || into.higher.is_some();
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
            if is_whole_hand
                && into.bits.gaps(into.lowest as usize, into.highest as usize + 1).next().is_none()
            {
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

    /// A place to gather values in, charged to `claim`.
    fn room(
        &self,
        lowest: u32,
        highest: u32,
        higher: Option<usize>,
        claim: &mut Claim,
    ) -> Result<Gathered, Stopped> {
        claim.grow((highest as usize / 8).saturating_add(higher.unwrap_or(0).saturating_mul(32)))?;
        Ok(Gathered {
            lowest,
            highest,
            bits: Bits::new(highest as usize + 1),
            higher: higher.map(|_| Vec::new()),
        })
    }

    fn made(&self, cards: &[Leaf], meter: &mut Meter<'_>) -> Result<Arc<Made>, Stopped> {
        if let Some(made) = self.groups.get(cards) {
            return Ok(made);
        }
        let pairs = self.pairs(cards, meter)?;
        let keeps_all = if self.is_complete { cards.len() + 2 <= self.size } else { pairs <= FEW_PAIRS };
        let highest = if keeps_all { self.kept.min(64 * pairs.clamp(1, 1 << 20) as u32) } else { self.kept };
        let mut claim = meter.budget().claim();
        let mut gathered = self.room(0, highest, keeps_all.then_some(pairs), &mut claim)?;
        if let [card] = *cards {
            gathered.add(self.cards[usize::from(card)]);
        }
        self.gather(cards, splits(cards, false), &mut gathered, meter)?;
        if self.rules.intermediates == Intermediates::Positive {
            gathered.bits.remove(0);
        }
        let mut made = gathered.finish(meter.budget())?;
        if self.rules.use_cards == Use::Any && (2..=self.size / 2).contains(&cards.len()) {
            made.claim.grow(4 * made.ascending.len())?;
            let mut own = made.ascending.clone();
            for (_, fewer) in Choices::of_cards(cards, 1, false) {
                let fewer = self.made(&fewer, meter)?;
                own.retain(|value| fewer.ascending.binary_search(value).is_err());
            }
            made.own = Some(own);
        }
        let bytes = made.claim.bytes();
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
            let mut claim = budget.claim();
            let mut gathered = self.room(self.lowest, self.highest, None, &mut claim)?;
            self.gather(
                hand,
                splits(hand, false).skip(first).step_by(threads),
                &mut gathered,
                &mut budget.meter(),
            )?;
            if self.rules.intermediates == Intermediates::Positive {
                gathered.bits.remove(0);
            }
            Ok((gathered.bits, claim))
        })?;
        let count = (self.highest - self.lowest) as usize + 1;
        let mut reached = Bits::new(count);
        shares.iter().for_each(|(bits, _)| reached.insert_shifted(bits, -i64::from(self.lowest)));
        reached.cut(count);
        Ok(reached)
    }
}
