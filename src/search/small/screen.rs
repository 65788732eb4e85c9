//! Tells the engine which meetings of a small hand are worth their tables.

use std::array::from_fn;
use std::ops::RangeInclusive;

use super::fractions::{Fraction, Leaves, MOST_LEAVES, Marks, Pair};
use crate::core::Number;

/// In these hands the two greater branches of a meeting have two or three leaves.
const CARDS: RangeInclusive<usize> = 4..=MOST_LEAVES - 1;

/// A branch here is the places of its leaves, as bits. The target stands after the cards.
pub(crate) struct Screen {
    leaves: Leaves,
    marks: Marks,
    /// The branch whose values the marks hold.
    marked: u8,
}

fn places<const COUNT: usize>(mut branch: u8) -> [usize; COUNT] {
    from_fn(|_| {
        let place = branch.trailing_zeros() as usize;
        branch &= branch - 1;
        place
    })
}

impl Screen {
    /// A screen, if the hand is of a size and its numbers of a kind that suit one.
    pub(crate) fn new<'a>(
        cards: impl ExactSizeIterator<Item = &'a Number>,
        target: &'a Number,
    ) -> Option<Screen> {
        if !CARDS.contains(&cards.len()) {
            return None;
        }
        let mut screen = Screen { leaves: Leaves::default(), marks: Marks::new(), marked: 0 };
        screen.leaves.fill(cards.chain([target])).then_some(screen)
    }

    fn pair(&self, branch: u8) -> &Pair {
        let [low, high] = places(branch);
        self.leaves.pair(low, high)
    }

    /// False only if no values of the three branches form an equation.
    pub(crate) fn may_meet(&mut self, [greatest, small, large]: [u8; 3]) -> bool {
        let is_pair = greatest.count_ones() == 2;
        if !is_pair && self.marked != greatest {
            self.marks.hold(self.leaves.of_three(places(greatest)));
            self.marked = greatest;
        }
        let meets = |pair: &Pair, value: Fraction| {
            let keys = pair.combine(value);
            if is_pair { self.pair(greatest).may_give(&keys) } else { self.marks.may_hold(&keys[..30]) }
        };
        if small.count_ones() == 2 {
            let (small, large) = (self.pair(small), self.pair(large));
            return (0..5).any(|at| meets(large, small.result(at)));
        }
        let single = self.leaves.leaves[small.trailing_zeros() as usize];
        if large.count_ones() == 2 {
            return meets(self.pair(large), single);
        }
        let cuts = self.leaves.cuts(places(large));
        cuts.into_iter().any(|(one, pair)| (0..5).any(|at| meets(&Pair::new(one, pair.result(at)), single)))
    }
}
