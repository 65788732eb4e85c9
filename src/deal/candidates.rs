//! The candidates of one size, in a seeded order, searched for solvable puzzles or for unsolvable.
//!
//! Sizes and kinds must get their shares of the puzzles dealt, however rare each is among its
//! candidates. So where a deal has several lanes, a lane's candidates are divided among strands,
//! and its turn `t` takes the next fitting candidate of strand `t % strands`. That is still a pure
//! function of the turn, and it loses no puzzle. A lone lane has a strand for each candidate.

use std::sync::Mutex;

use dashu_int::UBig;

use super::options::Shard;
use super::shuffle::Shuffle;
use crate::core::parallel::lock;

/// More candidates than anyone will try, with room left to count turns.
const MOST_CANDIDATES: u64 = 1 << 56;
/// Only so many strands remember their place. The rest are seldom visited twice, and start over.
const MOST_BOOKMARKS: u64 = 1 << 20;
/// Sets the fixed shuffle that forms shards apart from any seeded one.
const SHARDING: u64 = 1 << 32;

/// How far a strand has been searched.
#[derive(Clone, Copy, Default)]
pub(super) struct Bookmark {
    pub(super) tried: u16,
    pub(super) found: u16,
}

pub(super) struct Candidates {
    pub(super) size: usize,
    pub(super) unsolvable: bool,
    pub(super) candidates: u64,
    /// At least one.
    pub(super) strands: u64,
    order: Shuffle,
    /// A shard takes every n-th place of a shuffle that no seed affects.
    shard: Option<(Shard, Shuffle)>,
    /// Only saves work: no result depends on it.
    bookmarks: Mutex<Vec<Bookmark>>,
}

impl Candidates {
    /// A lane over `ranks` puzzles, in strands of at most `strand_length`.
    pub(super) fn new(
        (size, unsolvable): (usize, bool),
        ranks: UBig,
        strand_length: u16,
        seed: u64,
        shard: Option<Shard>,
    ) -> Candidates {
        let shard = shard.filter(|shard| shard.count > 1);
        let own =
            shard.map_or(ranks.clone(), |Shard { index, count }| (&ranks + (count - 1 - index)) / count);
        let candidates = u64::try_from(&own).unwrap_or(u64::MAX).min(MOST_CANDIDATES);
        Candidates {
            size,
            unsolvable,
            candidates,
            strands: candidates.div_ceil(strand_length.into()).max(1),
            order: Shuffle::new(own, seed, size as u64),
            shard: shard.map(|shard| (shard, Shuffle::new(ranks, 0, SHARDING + size as u64))),
            bookmarks: Mutex::default(),
        }
    }

    /// No turn from this one on holds a puzzle.
    pub(super) fn turns(&self) -> u64 {
        self.candidates.next_multiple_of(self.strands)
    }

    /// The rank of a strand's candidate after `tried` others, if it has so many.
    pub(super) fn rank(&self, strand: u64, tried: u16) -> Option<UBig> {
        let place =
            Some(strand + self.strands * u64::from(tried)).filter(|&place| place < self.candidates)?;
        let rank = self.order.at(place.into());
        Some(match &self.shard {
            Some((shard, mixing)) => mixing.at(rank * shard.count + shard.index),
            None => rank,
        })
    }

    /// Where to search a strand from, for the puzzle that follows `earlier` others in it.
    pub(super) fn resume(&self, strand: u64, earlier: u64) -> Bookmark {
        let saved = usize::try_from(strand).ok().and_then(|at| lock(&self.bookmarks).get(at).copied());
        saved.filter(|bookmark| u64::from(bookmark.found) <= earlier).unwrap_or_default()
    }

    pub(super) fn save(&self, strand: u64, bookmark: Bookmark) {
        if strand < MOST_BOOKMARKS && self.strands < self.candidates {
            let (mut bookmarks, at) = (lock(&self.bookmarks), strand as usize);
            if bookmarks.len() <= at {
                bookmarks.resize(at + 1, Bookmark::default());
            }
            bookmarks[at] = bookmark;
        }
    }
}
