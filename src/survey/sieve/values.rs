//! The whole values of a group of cards, and the four operations on all of them at once.
//!
//! Where the values lie close together they are bits, so adding a number to all of them is a shift.

use crate::core::{Budget, Reservation, Stopped};
use crate::survey::bits::Bits;

/// Looking one value up in a list costs as much as dividing so many.
const DIVISIONS_PER_LOOKUP: usize = 16;

/// The values of one group.
pub(super) struct Made {
    pub(super) ascending: Vec<u32>,
    /// The first `dense_count` of them again, as bits.
    dense: Bits,
    dense_count: usize,
    /// Those that are no sum and those that are no product, if they have been told apart.
    unchained: Option<[Vec<u32>; 2]>,
    pub(super) memory: Reservation,
}

impl Made {
    /// Notes which values are `sums` and which are `products`. A zero stays a factor, since it absorbs any value.
    pub(super) fn set_aside(&mut self, sums: &Made, products: &Made) -> Result<(), Stopped> {
        self.memory.grow(8 * self.ascending.len())?;
        let others = |chained: &Made| {
            let is_other = |value: &u32| *value == 0 || chained.ascending.binary_search(value).is_err();
            self.ascending.iter().copied().filter(is_other).collect()
        };
        self.unchained = Some([others(sums), others(products)]);
        Ok(())
    }

    /// The values worth adding or subtracting.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn terms(&self) -> &[u32] {
        self.unchained.as_ref().map_or(&self.ascending, |[terms, _]| terms)
    }

    /// The values worth multiplying or dividing by.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn factors(&self) -> &[u32] {
        self.unchained.as_ref().map_or(&self.ascending, |[_, factors]| factors)
    }
}

/// The values of a group being gathered: those up to `highest` as bits, and perhaps the rest too.
pub(super) struct Gathered {
    lowest: u32,
    highest: u32,
    pub(super) bits: Bits,
    higher: Option<Vec<u32>>,
}

/// The part of an ascending list that lies between two bounds, both included.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn between(values: &[u32], lowest: u64, highest: u64) -> impl Iterator<Item = u32> {
    let start = if lowest <= 1 {
        usize::from(lowest == 1 && values.first() == Some(&0))
    } else {
        values.partition_point(|&value| u64::from(value) < lowest)
    };
    values[start..].iter().copied().take_while(move |&value| u64::from(value) <= highest)
}

impl Gathered {
    /// Room for the values up to `highest`, and perhaps for so many `higher` ones, charged to `claim`.
    pub(super) fn new(
        lowest: u32,
        highest: u32,
        higher: Option<usize>,
        memory: &mut Reservation,
    ) -> Result<Gathered, Stopped> {
        memory.grow((highest as usize / 8).saturating_add(higher.unwrap_or(0).saturating_mul(32)))?;
        Ok(Gathered {
            lowest,
            highest,
            bits: Bits::new(highest as usize + 1),
            higher: higher.map(|_| Vec::new()),
        })
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn keeps_all(&self) -> bool {
        self.higher.is_some()
    }

    /// Whether it holds every value from the lowest to the highest.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn is_full(&self) -> bool {
        self.bits.gaps(self.lowest as usize, self.highest as usize + 1).next().is_none()
    }

    /// Takes a value that is at most [`Gathered::ceiling`].
    #[inline(always)]
    pub(super) fn add(&mut self, value: u32) {
        if value <= self.highest {
            self.bits.insert(value as usize);
        } else if let Some(higher) = &mut self.higher {
            higher.push(value);
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn ceiling(&self) -> u64 {
        u64::from(if self.keeps_all() { u32::MAX } else { self.highest })
    }

    /// x + y and y − x, for each y of `other`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn add_shifted(&mut self, x: u32, other: &Made) {
        let (wide, lowest, ceiling) = (u64::from(x), u64::from(self.lowest), self.ceiling());
        let mut sparse = &other.ascending[..];
        if !self.keeps_all() {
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
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn add_differences(&mut self, x: u32, other: &Made) {
        if let Some(most) = x.checked_sub(self.lowest) {
            let least = u64::from(x).saturating_sub(self.ceiling());
            between(&other.ascending, least, most.into()).for_each(|y| self.add(x - y));
        }
    }

    /// x × y, for each y of `other`. Zero over y gives nothing more.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn add_products(&mut self, x: u32, other: &Made) {
        let most = (self.ceiling() as u32).checked_div(x).unwrap_or(u32::MAX);
        let factors = between(&other.ascending, 0, most.into());
        match x {
            1 => self.add_shifted(0, other),
            _ if !self.keeps_all() => self.bits.extend(factors.map(|y| ((x * y) as usize, true))),
            _ => factors.for_each(|y| self.add(x * y)),
        }
    }

    /// y ÷ x where it is whole, for each y of `other`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn add_quotients(&mut self, x: u32, other: &Made) {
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
        if !self.keeps_all() {
            self.bits.extend(quotients);
        } else {
            quotients.filter(|&(_, is_whole)| is_whole).for_each(|(quotient, _)| self.add(quotient as u32));
        }
    }

    /// As [`Gathered::add_quotients`]. Where few values are missing, it looks for the multiple of each.
    pub(super) fn add_missing_quotients(&mut self, x: u32, other: &Made) {
        let (lowest, bound) = (self.lowest.max(1) as usize, self.highest as usize + 1);
        let most = other.ascending.len() / DIVISIONS_PER_LOOKUP;
        let missing = Vec::from_iter(self.bits.gaps(lowest, bound).take(most + 1));
        if missing.len() > most {
            return self.add_quotients(x, other);
        }
        let is_made = |y: u32| y > 0 && other.ascending.binary_search(&y).is_ok();
        self.bits
            .extend(missing.into_iter().map(|gap| (gap, x.checked_mul(gap as u32).is_some_and(is_made))));
    }

    /// x ÷ y where it is whole, for each y of `other`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn add_divided(&mut self, x: u32, other: &Made) {
        let divisors = between(&other.ascending, 1, (x / self.lowest.max(1)).into());
        divisors.filter(|&y| x.is_multiple_of(y)).for_each(|y| self.add(x / y));
    }

    /// Takes out the values of `other` that are held as bits.
    pub(super) fn remove_all(&mut self, other: &Made) {
        self.bits.remove_all(&other.dense);
        between(&other.ascending[other.dense_count..], 0, self.highest.into())
            .for_each(|value| self.bits.remove(value as usize));
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn finish(mut self, budget: &Budget) -> Result<Made, Stopped> {
        self.bits.cut(self.highest as usize + 1);
        let mut higher = self.higher.unwrap_or_default();
        higher.sort_unstable();
        higher.dedup();
        let (count, mut memory) = (self.bits.count(), budget.reserve());
        memory.grow(2 * size_of::<Made>() + 4 * (count + higher.len()))?;
        let mut ascending = Vec::with_capacity(count + higher.len());
        self.bits.for_each(|value| ascending.push(value as u32));
        // Bits pay as far as there are two values to the word.
        let last_dense = ascending.iter().enumerate().rfind(|&(place, &value)| value as usize / 32 <= place);
        let words = last_dense.map_or(0, |(_, &value)| value as usize / 64 + 1);
        memory.grow(8 * words)?;
        let dense_count = ascending.partition_point(|&value| value as usize / 64 < words);
        ascending.extend(higher);
        Ok(Made { ascending, dense: self.bits.prefix(words), dense_count, unchained: None, memory })
    }
}
