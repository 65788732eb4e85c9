//! Seeded choices that are the same on every platform. Stored seeds depend on each constant here.

use crate::deal::mix;

/// What the choices are for. Those of different purposes are unrelated.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Shuffle = 1,
    Search = 2,
    Draw = 3,
}

pub(super) struct Random(u64);

impl Random {
    /// The choices about `subject`, such as the digest of a puzzle.
    pub(super) fn new(seed: u64, purpose: Purpose, subject: u64) -> Random {
        Random(mix(mix(mix(seed) ^ purpose as u64) ^ subject))
    }

    pub(super) fn word(&mut self) -> u64 {
        self.0 = mix(self.0);
        self.0
    }

    pub(super) fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u64
    }
}
