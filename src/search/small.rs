//! Throws out small unsolvable hands for less than it costs to start a search. With large targets,
//! they are most of the hands dealt.
//!
//! As in the fast engine, the target is one more leaf and three branches meet. Signs are dropped and
//! every step is allowed, so whatever is solvable under any rules passes. Terms are exact integers,
//! which makes the rounded quotients of equal fractions equal.

use std::array::from_fn;

use crate::core::{Puzzle, Use};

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

/// A quotient, shortened so that more fit a vector. Equal fractions still give equal ones.
type Key = f32;

fn key((numerator, denominator): Fraction) -> Key {
    (numerator / denominator) as Key
}

/// The results of two leaves, laid out for vector code: the first is repeated to make an even six.
#[derive(Clone, Copy, Default)]
struct Pair {
    numerators: [f64; 6],
    denominators: [f64; 6],
    keys: [Key; 5],
}

impl Pair {
    fn new(left: Fraction, right: Fraction) -> Pair {
        let results = results(left, right);
        Pair {
            numerators: from_fn(|at| results[at % 5].0),
            denominators: from_fn(|at| results[at % 5].1),
            keys: from_fn(|at| key(results[at])),
        }
    }

    fn result(&self, at: usize) -> Fraction {
        (self.numerators[at], self.denominators[at])
    }

    /// The keys of the results of `value` with each of these. Inlined, it would lose its vector code.
    #[inline(never)]
    fn combine(&self, value: Fraction) -> [Key; 32] {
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
    fn may_give<const COUNT: usize>(&self, keys: &[Key; COUNT]) -> bool {
        let [a, b, c, d, e] = self.keys;
        let is_match =
            |key: Key| (key == a) | (key == b) | (key == c) | (key == d) | (key == e) | key.is_nan();
        keys.iter().fold(0, |any, &key| any | u32::from(is_match(key))) != 0 || (a + b + c + d + e).is_nan()
    }
}

/// Compares long lists of keys. Each comparison has a mark of its own, so nothing is cleared between them.
struct Marks {
    marks: [u8; 1 << 14],
    mark: u8,
}

impl Marks {
    fn place(key: Key) -> usize {
        (key.to_bits().wrapping_mul(0x9e37_79b1) >> 18) as usize
    }

    /// Whether the lists may share a value.
    fn may_meet(&mut self, ours: &[Key; 90], theirs: &[Key; 90]) -> bool {
        self.mark += 1;
        ours.iter().for_each(|&key| self.marks[Marks::place(key)] = self.mark);
        let is_ours = |key: &Key| self.marks[Marks::place(*key)] == self.mark && ours.contains(key);
        let has_wild = |keys: &[Key]| keys.iter().fold(0, |any, key| any | u32::from(key.is_nan())) != 0;
        theirs.iter().any(is_ours) || has_wild(ours) || has_wild(theirs)
    }
}

/// The leaves, and the results of each with each later one.
struct Leaves {
    leaves: [Fraction; MOST_LEAVES],
    pairs: [Pair; MOST_LEAVES * (MOST_LEAVES - 1) / 2],
}

/// The three ways to pair off four leaves.
fn pairings([a, b, c, d]: [usize; 4]) -> [[usize; 4]; 3] {
    [[a, b, c, d], [a, c, b, d], [a, d, b, c]]
}

/// The first `N` leaves that are not `taken`.
fn others<const N: usize>(taken: &[usize]) -> [usize; N] {
    let mut free = (0..).filter(|leaf| !taken.contains(leaf));
    from_fn(|_| free.next().unwrap_or(0))
}

impl Leaves {
    fn new(leaves: [Fraction; MOST_LEAVES], count: usize) -> Leaves {
        let mut all = Leaves { leaves, pairs: Default::default() };
        let places = (1..count).flat_map(|high| (0..high).map(move |low| (low, high)));
        for (pair, (low, high)) in all.pairs.iter_mut().zip(places) {
            *pair = Pair::new(leaves[low], leaves[high]);
        }
        all
    }

    fn pair(&self, low: usize, high: usize) -> &Pair {
        &self.pairs[high * (high - 1) / 2 + low]
    }

    /// Whether `value` and one pair of four leaves may give a result of the other pair.
    fn meets_two_pairs(&self, value: Fraction, four: [usize; 4]) -> bool {
        pairings(four)
            .into_iter()
            .any(|[a, b, c, d]| self.pair(c, d).may_give(&self.pair(a, b).combine(value)))
    }

    fn of_three(&self, [a, b, c]: [usize; 3]) -> [Key; 90] {
        let mut keys = [0.0; 90];
        for (row, (one, low, high)) in keys.chunks_exact_mut(30).zip([(a, b, c), (b, a, c), (c, a, b)]) {
            row.copy_from_slice(&self.pair(low, high).combine(self.leaves[one])[..30]);
        }
        keys
    }

    /// Whether any tree over the first `count` leaves, from four to six, may balance.
    fn may_balance(&self, count: usize) -> bool {
        match count {
            4 => pairings([0, 1, 2, 3])
                .into_iter()
                .any(|[a, b, c, d]| self.pair(a, b).may_give(&self.pair(c, d).keys)),
            5 => (0..5).any(|one| self.meets_two_pairs(self.leaves[one], others(&[one]))),
            // Six leaves are two threes, or three pairs.
            _ => {
                let mut threes = (1..6).flat_map(|b| (b + 1..6).map(move |c| [0, b, c]));
                let mut firsts = (1..6).flat_map(|b| (0..5).map(move |at| (b, self.pair(0, b).result(at))));
                let mut marks = Marks { marks: [0; _], mark: 0 };
                threes.any(|three| marks.may_meet(&self.of_three(three), &self.of_three(others(&three))))
                    || firsts.any(|(b, value)| self.meets_two_pairs(value, others(&[0, b])))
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
    height >= EXACT || Leaves::new(leaves, count).may_balance(count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{RngCore, SeedableRng};

    use crate::core::{Budget, Rules};
    use crate::search::meet::find;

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
