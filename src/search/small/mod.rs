//! Small hands in machine numbers, where the fast engine would spend its time on setting up tables.
//!
//! Nothing here builds a solution. It only tells the engine where there can be none. As in the engine,
//! the target is one more leaf and three branches meet.

mod fractions;
mod screen;
mod whole;

use std::array::from_fn;

use self::fractions::{Fraction, Leaves, Marks};
pub(crate) use self::screen::Screen;
pub(crate) use self::whole::{can_narrow, narrow};
use crate::core::{Puzzle, Use};

/// Larger hands are mostly solvable, and repay a search.
const MOST_CARDS: usize = 5;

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
    /// Whether `value` and one pair of four leaves may give a result of the other pair.
    fn meets_two_pairs(&self, value: Fraction, four: [usize; 4]) -> bool {
        pairings(four)
            .into_iter()
            .any(|[a, b, c, d]| self.pair(c, d).may_give(&self.pair(a, b).combine(value)))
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
                let mut marks = Marks::new();
                threes.any(|three| {
                    marks.hold(self.of_three(three));
                    marks.may_hold(&self.of_three(others(&three)))
                }) || firsts.any(|(b, value)| self.meets_two_pairs(value, others(&[0, b])))
            }
        }
    }
}

/// False only if `puzzle` has no solution. With large targets, that is most of the hands dealt.
pub(crate) fn may_be_solvable(puzzle: &Puzzle) -> bool {
    let cards = puzzle.cards();
    if !(3..=MOST_CARDS).contains(&cards.len()) || puzzle.rules().use_cards != Use::All {
        return true;
    }
    let mut leaves = Leaves::default();
    !leaves.fill(cards.iter().chain([puzzle.target()])) || leaves.may_balance(cards.len() + 1)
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
