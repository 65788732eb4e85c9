//! The values of up to three leaves, as fractions of floats.
//!
//! Signs are dropped and every step is allowed, so these hold whatever any rules can make. Terms are
//! exact integers, which makes the rounded quotients of equal fractions equal.

use std::array::from_fn;

use crate::core::Number;
use crate::core::vector::vectorized;

pub(super) const MOST_LEAVES: usize = 7;
/// Integers below this are exact as floats.
const EXACT: f64 = (1u64 << 53) as f64;

/// A numerator and a denominator. 0/0 comes of undoing a multiplication by zero, and is any value.
pub(super) type Fraction = (f64, f64);

#[inline(always)]
fn results((a, b): Fraction, (c, d): Fraction) -> [Fraction; 5] {
    let (ad, bc, bd) = (a * d, b * c, b * d);
    [(ad + bc, bd), ((ad - bc).abs(), bd), (a * c, bd), (ad, bc), (bc, ad)]
}

/// A quotient, shortened so that more fit a vector. Equal fractions still give equal ones.
pub(super) type Key = f32;

fn key((numerator, denominator): Fraction) -> Key {
    (numerator / denominator) as Key
}

/// The results of two leaves, laid out for vector code: the first is repeated to make an even six.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair {
    numerators: [f64; 6],
    denominators: [f64; 6],
    pub(super) keys: [Key; 5],
}

impl Pair {
    pub(super) fn new(left: Fraction, right: Fraction) -> Pair {
        let results = results(left, right);
        Pair {
            numerators: from_fn(|at| results[at % 5].0),
            denominators: from_fn(|at| results[at % 5].1),
            keys: from_fn(|at| key(results[at])),
        }
    }

    pub(super) fn result(&self, at: usize) -> Fraction {
        (self.numerators[at], self.denominators[at])
    }

    /// The keys of the results of `value` with each of these.
    #[inline(never)]
    pub(super) fn combine(&self, value: Fraction) -> [Key; 32] {
        vectorized(
            #[inline(always)]
            || self.combine_in_lanes(value),
        )
    }

    #[inline(always)]
    fn combine_in_lanes(&self, value: Fraction) -> [Key; 32] {
        // No key is negative, so the two that only fill the last vector match nothing.
        let (mut numerators, mut denominators) = ([-1.0; 32], [1.0; 32]);
        for at in 0..6 {
            for (op, result) in results(value, self.result(at)).into_iter().enumerate() {
                (numerators[6 * op + at], denominators[6 * op + at]) = result;
            }
        }
        let mut keys = [0.0; 32];
        for (slot, (&numerator, &denominator)) in keys.iter_mut().zip(numerators.iter().zip(&denominators)) {
            *slot = key((numerator, denominator));
        }
        keys
    }

    /// Whether one of `keys` may be a result. It has no branch, so that it compiles to vector code.
    #[inline(never)]
    pub(super) fn may_give<const COUNT: usize>(&self, keys: &[Key; COUNT]) -> bool {
        let [a, b, c, d, e] = self.keys;
        let is_match =
            |key: Key| (key == a) | (key == b) | (key == c) | (key == d) | (key == e) | key.is_nan();
        keys.iter().fold(0, |any, &key| any | u32::from(is_match(key))) != 0 || (a + b + c + d + e).is_nan()
    }
}

/// Holds a long list of keys for looking up. Each list has a mark of its own, so nothing is cleared between them.
pub(super) struct Marks {
    marks: [u8; 1 << 13],
    mark: u8,
    keys: [Key; 90],
    is_wild: bool,
}

fn has_wild(keys: &[Key]) -> bool {
    keys.iter().fold(0, |any, key| any | u32::from(key.is_nan())) != 0
}

impl Marks {
    pub(super) fn new() -> Marks {
        Marks { marks: [0; _], mark: 0, keys: [0.0; _], is_wild: false }
    }

    fn place(key: Key) -> usize {
        (key.to_bits().wrapping_mul(0x9e37_79b1) >> 19) as usize
    }

    /// Holds `keys` in place of the last.
    pub(super) fn hold(&mut self, keys: [Key; 90]) {
        (self.mark, self.keys, self.is_wild) = (self.mark.wrapping_add(1), keys, has_wild(&keys));
        keys.iter().for_each(|&key| self.marks[Marks::place(key)] = self.mark);
    }

    /// Whether one of `keys` may be held.
    pub(super) fn may_hold(&self, keys: &[Key]) -> bool {
        let is_held = |key: &Key| self.marks[Marks::place(*key)] == self.mark && self.keys.contains(key);
        self.is_wild || keys.iter().any(is_held) || has_wild(keys)
    }
}

/// The cards and then the target, and the results of each with each later one.
#[derive(Default)]
pub(super) struct Leaves {
    pub(super) leaves: [Fraction; MOST_LEAVES],
    pairs: [Pair; MOST_LEAVES * (MOST_LEAVES - 1) / 2],
}

impl Leaves {
    /// Takes up to [`MOST_LEAVES`] numbers. False if floats cannot hold all that they make.
    pub(super) fn fill<'a>(&mut self, numbers: impl Iterator<Item = &'a Number>) -> bool {
        let (mut pairs, mut height) = (self.pairs.iter_mut(), 1.0);
        for (place, number) in numbers.enumerate() {
            let Some(integer) = number.to_i64() else { return false };
            let leaf = (integer.unsigned_abs() as f64, 1.0);
            (self.leaves[place], height) = (leaf, height * (leaf.0 + 1.0));
            for (&earlier, pair) in self.leaves[..place].iter().zip(pairs.by_ref()) {
                *pair = Pair::new(earlier, leaf);
            }
        }
        height < EXACT
    }

    pub(super) fn pair(&self, low: usize, high: usize) -> &Pair {
        &self.pairs[high * (high - 1) / 2 + low]
    }

    /// Each of three leaves, with the pair of the other two.
    pub(super) fn cuts(&self, [a, b, c]: [usize; 3]) -> [(Fraction, &Pair); 3] {
        [(a, b, c), (b, a, c), (c, a, b)].map(|(one, low, high)| (self.leaves[one], self.pair(low, high)))
    }

    pub(super) fn of_three(&self, three: [usize; 3]) -> [Key; 90] {
        let mut keys = [0.0; 90];
        for (row, (one, pair)) in keys.chunks_exact_mut(30).zip(self.cuts(three)) {
            row.copy_from_slice(&pair.combine(one)[..30]);
        }
        keys
    }
}
