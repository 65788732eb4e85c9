//! Throws out small unsolvable hands for less than it costs to start a search. With large targets,
//! they are most of the hands dealt.
//!
//! As in the fast engine, the target is one more leaf and three branches meet. Signs are dropped and
//! every step is allowed, so whatever is solvable under any rules passes. Terms are exact integers,
//! which makes the rounded quotients of equal fractions equal.

use crate::puzzle::Puzzle;
use crate::rules::Use;

/// Larger hands are mostly solvable, and repay a search.
const MOST_CARDS: usize = 5;
const MOST_LEAVES: usize = MOST_CARDS + 1;
/// Integers below this are exact as floats.
const EXACT: f64 = (1u64 << 53) as f64;

/// A numerator and a denominator. 0/0 comes of undoing a multiplication by zero, and is any value.
type Fraction = (f64, f64);

fn results((a, b): Fraction, (c, d): Fraction) -> [Fraction; 5] {
    let (ad, bc, bd) = (a * d, b * c, b * d);
    [(ad + bc, bd), ((ad - bc).abs(), bd), (a * c, bd), (ad, bc), (bc, ad)]
}

/// The values of one branch, behind a bit filter.
struct Values {
    quotients: Vec<f64>,
    filter: [u64; 64],
}

impl Values {
    fn place(quotient: f64) -> (usize, u64) {
        let hash = quotient.to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((hash >> 58) as usize, 1 << (hash >> 52 & 63))
    }

    /// Adds a value, and says whether it is 0/0.
    fn insert(&mut self, (numerator, denominator): Fraction) -> bool {
        let quotient = numerator / denominator;
        let (word, bit) = Values::place(quotient);
        self.filter[word] |= bit;
        self.quotients.push(quotient);
        quotient.is_nan()
    }

    fn may_hold(&self, (numerator, denominator): Fraction) -> bool {
        let quotient = numerator / denominator;
        let (word, bit) = Values::place(quotient);
        quotient.is_nan() || (self.filter[word] & bit != 0 && self.quotients.contains(&quotient))
    }
}

struct Leaves([Fraction; MOST_LEAVES]);

impl Leaves {
    /// The values of the one or two leaves of `mask`, and how many there are.
    fn small(&self, mask: u32) -> ([Fraction; 5], usize) {
        let (low, high) = (self.0[mask.trailing_zeros() as usize], self.0[mask.ilog2() as usize]);
        if mask.is_power_of_two() { ([low; 5], 1) } else { (results(low, high), 5) }
    }

    /// Whether `test` holds for any result of a value of `left` with a value of `right`.
    fn any_result(&self, left: u32, right: u32, mut test: impl FnMut(Fraction) -> bool) -> bool {
        let ((left, lefts), (right, rights)) = (self.small(left), self.small(right));
        let mut hit = false;
        for &a in &left[..lefts] {
            for &b in &right[..rights] {
                hit = results(a, b).into_iter().fold(hit, |hit, result| hit | test(result));
            }
        }
        hit
    }
}

/// Each way to split `mask` in two, once, with the part that has fewer leaves or the lower mask first.
fn splits(mask: u32) -> impl Iterator<Item = (u32, u32)> {
    let parts =
        std::iter::successors(Some(mask), move |&part| Some((part - 1) & mask).filter(|&part| part > 0));
    parts.map(move |part| (part, mask ^ part)).filter(|&(part, rest)| order(part) < order(rest))
}

fn order(mask: u32) -> (u32, u32) {
    (mask.count_ones(), mask)
}

/// False only if `puzzle` has no solution.
pub(super) fn may_be_solvable(puzzle: &Puzzle) -> bool {
    let count = puzzle.cards().len() as u32 + 1;
    if !(3..=MOST_CARDS).contains(&puzzle.cards().len()) || puzzle.rules().use_cards != Use::All {
        return true;
    }
    let (mut leaves, mut height) = (Leaves([(0.0, 1.0); MOST_LEAVES]), 1.0);
    for (leaf, number) in leaves.0.iter_mut().zip(puzzle.cards().iter().chain([puzzle.target()])) {
        let Some(integer) = number.to_i64() else { return true };
        leaf.0 = integer.unsigned_abs() as f64;
        height *= leaf.0 + 1.0;
    }
    if height >= EXACT {
        return true;
    }
    let all = (1u32 << count) - 1;
    let mut values = Values { quotients: Vec::with_capacity(75), filter: [0; 64] };
    // Where the largest branch is half of the leaves, either half will do.
    let can_be_largest = |mask: &u32| mask.count_ones() >= 2 && 2 * mask.count_ones() < count + (mask & 1);
    (1..all).filter(can_be_largest).any(|largest| {
        let mut others = splits(all ^ largest).filter(|&(_, rest)| order(rest) < order(largest)).peekable();
        if others.peek().is_none() {
            return false;
        }
        values.quotients.clear();
        values.filter.fill(0);
        splits(largest).any(|(left, right)| leaves.any_result(left, right, |value| values.insert(value)))
            || others.any(|(left, right)| leaves.any_result(left, right, |value| values.may_hold(value)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{RngCore, SeedableRng};

    use crate::search::meet::find;
    use crate::{Budget, Rules};

    #[test]
    fn it_passes_every_solvable_hand_and_few_others() {
        let (mut unsolvable, mut passed) = (0, 0);
        let mut random = ChaCha8Rng::seed_from_u64(24);
        for case in 0..9000 {
            let (spread, lowest) = [(6, -2), (14, 0), (100, 1)][case as usize / 3 % 3];
            let mut draw = |spread: u64| (random.next_u64() % spread) as i64 + lowest;
            let cards = Vec::from_iter((0..3 + case % 3).map(|_| draw(spread)));
            let puzzle = Puzzle::new(cards, draw(5 * spread), Rules::default()).unwrap();
            if find(&puzzle, &Budget::default()).unwrap().is_some() {
                assert!(may_be_solvable(&puzzle), "{puzzle:?}");
            } else if lowest > 0 {
                unsolvable += 1;
                passed += u32::from(may_be_solvable(&puzzle));
            }
        }
        assert!(passed * 50 < unsolvable, "{passed} of {unsolvable}");
    }
}
