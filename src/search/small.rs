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

/// The quotients of the results of `value` with each of `others`.
#[inline(always)]
fn combine(value: Fraction, others: &[Fraction; 5]) -> [[f64; 5]; 5] {
    let mut quotients = [[0.0; 5]; 5];
    for (row, &other) in quotients.iter_mut().zip(others) {
        row.iter_mut().zip(results(value, other)).for_each(|(slot, result)| *slot = quotient(result));
    }
    quotients
}

fn quotient((numerator, denominator): Fraction) -> f64 {
    numerator / denominator
}

/// Whether two lists may share a value. It has no branch, so that it compiles to vector code.
#[inline(always)]
fn may_meet(many: &[f64], few: &[f64; 5]) -> bool {
    let matches = |value: &f64| many.iter().map(|other| u64::from(other == value)).sum::<u64>();
    let wild = many.iter().chain(few).map(|value| u64::from(value.is_nan())).sum::<u64>();
    few.iter().map(matches).sum::<u64>() + wild > 0
}

/// A set of quotients that may claim others, for comparing two long lists.
struct Filter([u64; 256]);

impl Filter {
    fn place(quotient: f64) -> (usize, u64) {
        let hash = quotient.to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((hash >> 56) as usize, 1 << (hash >> 50 & 63))
    }

    fn meet(ours: &[f64], theirs: &[f64]) -> bool {
        let mut filter = Filter([0; 256]);
        for (word, bit) in ours.iter().copied().map(Filter::place) {
            filter.0[word] |= bit;
        }
        let is_ours = |quotient: &f64| {
            let (word, bit) = Filter::place(*quotient);
            filter.0[word] & bit != 0 && ours.contains(quotient)
        };
        theirs.iter().any(is_ours) || ours.iter().chain(theirs).fold(false, |any, value| any | value.is_nan())
    }
}

/// The leaves, and the results of each two.
struct Leaves {
    leaves: [Fraction; MOST_LEAVES],
    pairs: [[[Fraction; 5]; MOST_LEAVES]; MOST_LEAVES],
}

/// The three ways to pair off four leaves.
fn pairings([a, b, c, d]: [usize; 4]) -> [[usize; 4]; 3] {
    [[a, b, c, d], [a, c, b, d], [a, d, b, c]]
}

/// The first `N` leaves that are not `taken`.
fn others<const N: usize>(taken: &[usize]) -> [usize; N] {
    let mut free = (0..).filter(|leaf| !taken.contains(leaf));
    std::array::from_fn(|_| free.next().unwrap_or(0))
}

impl Leaves {
    /// Whether `value` and one pair of four leaves may give a result of the other pair.
    fn meets_two_pairs(&self, value: Fraction, four: [usize; 4]) -> bool {
        pairings(four).into_iter().any(|[a, b, c, d]| {
            may_meet(combine(value, &self.pairs[a][b]).as_flattened(), &self.pairs[c][d].map(quotient))
        })
    }

    fn of_three(&self, [a, b, c]: [usize; 3]) -> [[[f64; 5]; 5]; 3] {
        [(a, b, c), (b, a, c), (c, a, b)]
            .map(|(one, low, high)| combine(self.leaves[one], &self.pairs[low][high]))
    }

    /// Whether any tree over the first `count` leaves, from four to six, may balance.
    fn may_balance(&self, count: usize) -> bool {
        match count {
            4 => pairings([0, 1, 2, 3]).into_iter().any(|[a, b, c, d]| {
                may_meet(&self.pairs[a][b].map(quotient), &self.pairs[c][d].map(quotient))
            }),
            5 => (0..5).any(|one| self.meets_two_pairs(self.leaves[one], others(&[one]))),
            // Six leaves are two threes, or three pairs.
            _ => {
                let mut threes = (1..6).flat_map(|b| (b + 1..6).map(move |c| [0, b, c]));
                threes.any(|three| {
                    let (ours, theirs) = (self.of_three(three), self.of_three(others(&three)));
                    Filter::meet(ours.as_flattened().as_flattened(), theirs.as_flattened().as_flattened())
                }) || (1..6).any(|b| {
                    self.pairs[0][b].iter().any(|&value| self.meets_two_pairs(value, others(&[0, b])))
                })
            }
        }
    }
}

/// False only if `puzzle` has no solution.
pub(super) fn may_be_solvable(puzzle: &Puzzle) -> bool {
    let count = puzzle.cards().len() + 1;
    if !(3..=MOST_CARDS).contains(&puzzle.cards().len()) || puzzle.rules().use_cards != Use::All {
        return true;
    }
    let (mut leaves, mut height) = ([(0.0, 1.0); MOST_LEAVES], 1.0);
    for (leaf, number) in leaves.iter_mut().zip(puzzle.cards().iter().chain([puzzle.target()])) {
        let Some(integer) = number.to_i64() else { return true };
        leaf.0 = integer.unsigned_abs() as f64;
        height *= leaf.0 + 1.0;
    }
    height >= EXACT
        || Leaves { leaves, pairs: leaves.map(|a| leaves.map(|b| results(a, b))) }.may_balance(count)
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
