//! Arithmetic modulo a prime, which gives every value a 32-bit fingerprint.
//!
//! The residue of a sum, product or quotient follows from the residues of its two sides, however
//! long their digits are. Equal values have equal residues, so a lookup by residue never misses;
//! each match is then confirmed exactly.

use super::table::List;
use crate::core::{Number, Unreduced};

/// Spreads residues over the whole word.
pub(super) const SCRAMBLE: u32 = 0x9E37_79B1;

/// Enough chains of products to keep the processor busy.
pub(super) const CHAINS: usize = 32;

/// The integers modulo a prime under 2^31, in Montgomery form.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) prime: u32,
    /// The inverse of the prime modulo 2^32.
    pub(super) prime_inverse: u32,
    /// 2^64 modulo the prime, which takes a number into Montgomery form.
    entry_factor: u32,
}

impl Field {
    pub(super) const FIRST: Field = Field::new(2_000_000_011);

    const fn new(prime: u32) -> Field {
        // Newton's iteration doubles the correct bits, of which there are three at first.
        let mut inverse = prime;
        while prime.wrapping_mul(inverse) != 1 {
            inverse = inverse.wrapping_mul(2u32.wrapping_sub(prime.wrapping_mul(inverse)));
        }
        Field { prime, prime_inverse: inverse, entry_factor: ((1u128 << 64) % prime as u128) as u32 }
    }

    /// The field of the next prime down.
    pub(super) fn next(self) -> Field {
        let is_prime = |odd: &u32| (3..=odd.isqrt()).step_by(2).all(|factor| !odd.is_multiple_of(factor));
        (3..self.prime - 1).rev().step_by(2).find(is_prime).map_or(Field::FIRST, Field::new)
    }

    /// Brings a difference of two residues back into range.
    #[inline(always)]
    fn wrap(self, difference: u32) -> u32 {
        difference.min(difference.wrapping_add(self.prime))
    }

    #[inline(always)]
    pub(super) fn add(self, a: u32, b: u32) -> u32 {
        self.wrap((a + b).wrapping_sub(self.prime))
    }

    #[inline(always)]
    pub(super) fn sub(self, a: u32, b: u32) -> u32 {
        self.wrap(a.wrapping_sub(b))
    }

    #[inline(always)]
    pub(super) fn mul(self, a: u32, b: u32) -> u32 {
        let product = u64::from(a) * u64::from(b);
        let multiple = u64::from((product as u32).wrapping_mul(self.prime_inverse)) * u64::from(self.prime);
        self.sub((product >> 32) as u32, (multiple >> 32) as u32)
    }

    /// The inverse, by Euclid's algorithm; 0 for 0.
    pub(super) fn invert(self, residue: u32) -> u32 {
        // Out of Montgomery form a card is a small number, for which this takes few steps.
        let (mut above, mut below) = ((self.prime, 0i64), (self.mul(residue, 1), 1i64));
        while below.0 != 0 {
            let times = above.0 / below.0;
            (above, below) = (below, (above.0 - times * below.0, above.1 - i64::from(times) * below.1));
        }
        let inverse = if above.1 < 0 { above.1 + i64::from(self.prime) } else { above.1 };
        self.mul(inverse as u32, self.entry_factor)
    }

    /// Inverts many residues for the price of one inversion and three products each.
    pub(super) fn invert_all(self, residues: &[u32]) -> List<u32> {
        let mut inverses = List::from_elem(0, residues.len());
        let mut running = self.mul(1, self.entry_factor);
        for (before, &residue) in inverses.iter_mut().zip(residues).filter(|(_, residue)| **residue != 0) {
            *before = running;
            running = self.mul(running, residue);
        }
        running = self.invert(running);
        for (before, &residue) in
            inverses.iter_mut().zip(residues).rev().filter(|(_, residue)| **residue != 0)
        {
            *before = self.mul(*before, running);
            running = self.mul(running, residue);
        }
        inverses
    }

    /// As [`Field::invert_all`], in many chains side by side, which compiles to vector code.
    /// Zero gets some other residue's inverse.
    #[inline(always)]
    pub(super) fn invert_in_chains(self, residues: &[[u32; CHAINS]], inverses: &mut [[u32; CHAINS]]) {
        let mut running = [self.mul(1, self.entry_factor); CHAINS];
        for (before, residues) in inverses.iter_mut().zip(residues) {
            *before = running;
            for chain in 0..CHAINS {
                running[chain] = self.mul(running[chain], residues[chain].max(1));
            }
        }
        let inverted = self.invert_all(&running);
        running.copy_from_slice(&inverted);
        for (before, residues) in inverses.iter_mut().zip(residues).rev() {
            for chain in 0..CHAINS {
                before[chain] = self.mul(before[chain], running[chain]);
                running[chain] = self.mul(running[chain], residues[chain].max(1));
            }
        }
    }

    /// The residue of `value`, unless the prime divides one of its terms.
    pub(super) fn residue(self, value: &Unreduced) -> Option<u32> {
        let enter = |term| self.mul(term, self.entry_factor);
        match value.terms_modulo(self.prime) {
            (_, 0) => None,
            (0, _) => value.is_zero().then_some(0),
            (num, 1) => Some(enter(num)),
            (num, den) => Some(self.mul(enter(num), self.invert(enter(den)))),
        }
    }

    /// The residues of many values, with 0 for those that have none.
    pub(super) fn residues<'a>(self, values: impl Iterator<Item = &'a Number>) -> Vec<u32> {
        let enter = |(num, den)| (self.mul(num, self.entry_factor), self.mul(den, self.entry_factor));
        let (nums, dens): (Vec<u32>, Vec<u32>) =
            values.map(|value| enter(Unreduced::from(value).terms_modulo(self.prime))).unzip();
        nums.into_iter().zip(self.invert_all(&dens)).map(|(num, inverse)| self.mul(num, inverse)).collect()
    }

    /// The hash key of a residue. It ignores the sign, so that one probe serves a−b and b−a.
    #[inline(always)]
    pub(super) fn key(self, residue: u32) -> u32 {
        residue.min(self.prime - residue).wrapping_mul(SCRAMBLE)
    }
}
