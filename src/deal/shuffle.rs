//! A seeded permutation of a range of any length, computed one place at a time.
//!
//! Every seed's puzzles depend on each constant here, so none may change.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use smallvec::SmallVec;

const ROUNDS: usize = 12;
/// A Feistel network with narrower halves favours some permutations.
const FEWEST_HALF_BITS: usize = 4;

/// Half of a number, least significant word first.
type Half = SmallVec<[u64; 2]>;

/// SplitMix64's step: a bijection in which every bit affects every other.
pub(crate) fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// Random words for one purpose, unrelated to those of any other seed or purpose.
pub(super) fn keys<const COUNT: usize>(seed: u64, purpose: u64) -> [u64; COUNT] {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(purpose);
    std::array::from_fn(|_| random.next_u64())
}

/// A Feistel network over the next even number of bits, repeated until the result is in range.
pub(super) struct Shuffle {
    length: UBig,
    half_bits: usize,
    keys: [u64; ROUNDS],
}

impl Shuffle {
    pub(super) fn new(length: UBig, seed: u64, purpose: u64) -> Shuffle {
        let half_bits = length.bit_len().div_ceil(2).max(FEWEST_HALF_BITS);
        Shuffle { length, half_bits, keys: keys(seed, purpose) }
    }

    /// What stands at `place`, which is below the length.
    pub(super) fn at(&self, mut place: UBig) -> UBig {
        loop {
            place = self.scramble(place);
            if place < self.length {
                return place;
            }
        }
    }

    /// As [`Shuffle::scramble`], where the whole number fits a word.
    fn scramble_word(&self, number: u64) -> u64 {
        let (mut low, mut high) = (number & ((1 << self.half_bits) - 1), number >> self.half_bits);
        for key in self.keys {
            (low, high) = (high ^ mix(key ^ low) >> (64 - self.half_bits), low);
        }
        high << self.half_bits | low
    }

    fn scramble(&self, number: UBig) -> UBig {
        if let (..=32, Ok(word)) = (self.half_bits, u64::try_from(&number)) {
            return self.scramble_word(word).into();
        }
        let (low, high) = number.split_bits(self.half_bits);
        let (mut low, mut high) = (self.words(low), self.words(high));
        for key in self.keys {
            let mut digest = low.iter().fold(key, |digest, word| mix(digest ^ word));
            for (place, word) in high.iter_mut().enumerate() {
                *word ^= digest >> (64 * (place + 1)).saturating_sub(self.half_bits);
                digest = mix(digest);
            }
            std::mem::swap(&mut low, &mut high);
        }
        let join = |half: Half| half.iter().rev().fold(UBig::ZERO, |number, &word| (number << 64) + word);
        (join(high) << self.half_bits) + join(low)
    }

    /// Words of 64 bits, whatever the platform's own are.
    fn words(&self, half: UBig) -> Half {
        (0..self.half_bits).step_by(64).map(|shift| (&half >> shift) & u64::MAX).collect()
    }
}
