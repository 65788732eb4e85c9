//! What to deal, what is dealt, and why dealing can fail.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::key::{Key, Split};
use crate::core::{Expr, MAX_CARDS, Ops, Puzzle, Stopped};
use crate::solve::difficulty::{Level, Model, Rating};

/// One of several equal parts of a game's puzzles. Parts never overlap, whatever their seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub(super) index: u64,
    pub(super) count: u64,
}

impl Shard {
    /// Part `index` of `count`. Number the parts from 0 or from 1: part `count` is part 0.
    pub fn new(index: u64, count: u64) -> Result<Shard, DealError> {
        if count == 0 || index > count {
            return Err(DealError::NoSuchShard { index, count });
        }
        Ok(Shard { index: index % count, count })
    }
}

/// Which of a game's puzzles to deal. The default is all the solvable ones, with seed 0.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DealOptions {
    /// Chooses the order. Neighbouring seeds are unrelated.
    pub seed: u64,
    /// Deal only solvable puzzles of these levels, and give their ratings.
    pub levels: Option<RangeInclusive<Level>>,
    /// Give the ratings even if no level is asked for.
    pub rate: bool,
    /// The model that gives ratings and levels.
    pub model: Model,
    /// Leave out the puzzles whose every solution has a step that gives a fraction.
    pub avoid_fractions: bool,
    /// Leave out the solvable puzzles that can be solved without any of these operators.
    pub required: Option<Ops>,
    /// The share, from 0 to 1, that is proven to have no solution.
    pub unsolvable: f64,
    /// Puzzles to leave out, and hands to leave out at every target.
    pub exclude: HashSet<Key>,
    /// Deal only from this split.
    pub split: Option<Split>,
    /// Deal only from this shard.
    pub shard: Option<Shard>,
}

impl DealOptions {
    /// Whether solvable puzzles come with their ratings.
    pub fn is_rated(&self) -> bool {
        self.rate || self.levels.is_some()
    }
}

/// A dealt puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dealt {
    /// Its place in the deal. Indices rise, and skip the places that hold no puzzle.
    pub index: u64,
    /// The puzzle. Its cards are sorted, unless the rules keep their order.
    pub puzzle: Puzzle,
    /// A solution, or `None` if it is proven to have none. It is the easiest one if the hand is
    /// rated or has up to four cards, and otherwise the first found.
    pub solution: Option<Expr>,
    /// Its rating, if one was asked for and it is solvable.
    pub rating: Option<Rating>,
}

/// Why puzzles could not be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The sizes are an empty range, or not within 1 to [`MAX_CARDS`].
    #[error("a hand has 1 to {MAX_CARDS} cards")]
    BadSize,
    /// The deck cannot fill a hand of this size.
    #[error("the deck has fewer than {size} cards")]
    DeckTooSmall {
        /// The smallest size that it cannot fill.
        size: usize,
    },
    /// The unsolvable share is not from 0 to 1.
    #[error("the unsolvable share must be from 0 to 1")]
    BadShare,
    /// Levels or ratings were asked for, under rules that no difficulty model covers.
    #[error("difficulty is rated only for + − × ÷ with brackets")]
    NoModel,
    /// There are no shards, or the index is past the last.
    #[error("there is no shard {index} of {count}")]
    NoSuchShard {
        /// The shard asked for.
        index: u64,
        /// How many shards there are.
        count: u64,
    },
    /// More puzzles were asked for than the game has, solvable or not.
    #[error("{wanted} puzzles were asked for, but there are at most {most}")]
    TooMany {
        /// How many were asked for.
        wanted: u64,
        /// No more than this many fit.
        most: u64,
    },
    /// Every puzzle of one kind that fits has been dealt.
    #[error("the puzzles that fit ran out after {dealt}")]
    Exhausted {
        /// How many of that kind there are, perhaps none.
        dealt: u64,
        /// Whether it is the unsolvable puzzles that ran out, rather than the solvable.
        unsolvable: bool,
    },
    /// A long run of candidates held none that fits, and there are too many to try them all.
    #[error("none of {tried} puzzles in a row fits")]
    TooRare {
        /// How long the run was.
        tried: u64,
        /// Whether it is unsolvable puzzles that were sought, rather than solvable.
        unsolvable: bool,
    },
    /// The budget stopped a search. The candidate is not skipped, as that would change the deal.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
