//! Which indices of a deal are for unsolvable puzzles.

use super::shuffle::{keys, mix};

/// Each block of indices holds its share, in shuffled places, so that a place gives nothing away.
const BLOCK: u64 = 10;
const WHOLE: u64 = 1_000_000;
/// No hand has this size, so these keys are no shuffle's.
const PURPOSE: u64 = 0;

pub(super) struct Schedule {
    /// In parts of [`WHOLE`].
    unsolvable: u64,
    key: u64,
}

impl Schedule {
    /// `share` is from 0 to 1.
    pub(super) fn new(share: f64, seed: u64) -> Schedule {
        let [key] = keys(seed, PURPOSE);
        Schedule { unsolvable: libm::round(share * WHOLE as f64) as u64, key }
    }

    fn share(&self, unsolvable: bool) -> u64 {
        if unsolvable { self.unsolvable } else { WHOLE - self.unsolvable }
    }

    /// Whether any index is for this kind.
    pub(super) fn includes(&self, unsolvable: bool) -> bool {
        self.share(unsolvable) > 0
    }

    pub(super) fn is_mixed(&self) -> bool {
        self.includes(false) && self.includes(true)
    }

    /// How many indices before `index` are for this kind.
    pub(super) fn count_before(&self, unsolvable: bool, index: u64) -> u64 {
        let (kind, earlier) = self.at(index);
        if kind == unsolvable { earlier } else { index - earlier }
    }

    /// How many are for this kind, up to the end of the block that holds `index`.
    pub(super) fn allowance(&self, unsolvable: bool, index: u64) -> u64 {
        self.count_before(unsolvable, (index / BLOCK + 1) * BLOCK)
    }

    /// An index before which there are `count` or more for this kind, which the schedule includes.
    pub(super) fn covering(&self, unsolvable: bool, count: u128) -> u64 {
        let blocks = ((count + 1) * u128::from(WHOLE)).div_ceil(u128::from(self.share(unsolvable) * BLOCK));
        u64::try_from(blocks * u128::from(BLOCK)).unwrap_or(u64::MAX)
    }

    /// Whether `index` is for an unsolvable puzzle, and how many of its kind come before it.
    pub(super) fn at(&self, index: u64) -> (bool, u64) {
        if !self.is_mixed() {
            return (self.includes(true), index);
        }
        let (whole, share) = (u128::from(WHOLE), u128::from(self.unsolvable));
        let due_by = |index: u128| (index * share + whole / 2) / whole;
        let (start, end) = (index - index % BLOCK, index % BLOCK);
        let mut before = due_by(start.into());
        let due = due_by(u128::from(start) + u128::from(BLOCK));
        let draws = |place: u64, before: u128| {
            u128::from(mix(self.key ^ (start + place)) % (BLOCK - place)) < due - before
        };
        for place in 0..end {
            before += u128::from(draws(place, before));
        }
        if draws(end, before) { (true, before as u64) } else { (false, index - before as u64) }
    }
}
