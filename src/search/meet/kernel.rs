//! The inner loop: combine two lists of residues and test each result against a filter.

use pulp::bytemuck::cast_slice;
use pulp::{Simd, WithSimd};

use super::field::{Field, SCRAMBLE};
use super::table::Filter;
use crate::core::vector::vectorized;

/// How many vectors of keys are worked out before any is tested.
const BLOCK: usize = 8;

/// How two residues are combined. A quotient is a product with an inverse.
#[derive(Clone, Copy)]
pub(super) enum Combine {
    Add,
    Sub,
    Mul,
}

impl Combine {
    #[inline(always)]
    pub(super) fn apply(self, field: Field, a: u32, b: u32) -> u32 {
        match self {
            Combine::Add => field.add(a, b),
            Combine::Sub => field.sub(a, b),
            Combine::Mul => field.mul(a, b),
        }
    }
}

/// Takes the places of two residues and the key of their result, and says whether to stop.
pub(super) type Passed<'a> = &'a mut dyn FnMut(usize, usize, u32) -> bool;

/// Calls `passed`, in order, for each pair whose result the filter may hold. True if it stopped.
#[inline]
pub(super) fn sift(
    field: Field,
    combine: Combine,
    few: &[u32],
    row: &[u32],
    filter: &Filter,
    passed: Passed<'_>,
) -> bool {
    vectorized(Sift { field, combine, few, row, filter, passed })
}

/// The arithmetic of a [`Field`], on a vector of residues at a time.
#[derive(Clone, Copy)]
struct Lanes<S: Simd> {
    simd: S,
    prime: S::u32s,
    prime_inverse: S::u32s,
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    fn new(simd: S, field: Field) -> Lanes<S> {
        let (prime, prime_inverse) = (simd.splat_u32s(field.prime), simd.splat_u32s(field.prime_inverse));
        Lanes { simd, prime, prime_inverse }
    }

    #[inline(always)]
    fn sub(self, a: S::u32s, b: S::u32s) -> S::u32s {
        let difference = self.simd.sub_u32s(a, b);
        self.simd.min_u32s(difference, self.simd.add_u32s(difference, self.prime))
    }

    #[inline(always)]
    fn mul(self, a: S::u32s, b: S::u32s) -> S::u32s {
        let simd = self.simd;
        let multiplier = simd.mul_u32s(simd.mul_u32s(a, self.prime_inverse), b);
        self.sub(simd.widening_mul_u32s(a, b).1, simd.widening_mul_u32s(multiplier, self.prime).1)
    }

    #[inline(always)]
    fn combine(self, combine: Combine, a: S::u32s, b: S::u32s) -> S::u32s {
        match combine {
            Combine::Add => self.sub(b, self.simd.sub_u32s(self.prime, a)),
            Combine::Sub => self.sub(a, b),
            Combine::Mul => self.mul(a, b),
        }
    }

    #[inline(always)]
    fn key(self, residues: S::u32s) -> S::u32s {
        let unsigned = self.simd.min_u32s(residues, self.simd.sub_u32s(self.prime, residues));
        self.simd.mul_u32s(unsigned, self.simd.splat_u32s(SCRAMBLE))
    }

    /// As [`Filter::bits`].
    #[inline(always)]
    fn bits(self, keys: S::u32s) -> S::u32s {
        let (simd, one) = (self.simd, self.simd.splat_u32s(1));
        let higher = simd.wrapping_dyn_shr_u32s(keys, simd.splat_u32s(5));
        simd.or_u32s(simd.wrapping_dyn_shl_u32s(one, keys), simd.wrapping_dyn_shl_u32s(one, higher))
    }
}

/// Tells the compiler to lay a branch out of the way.
#[cold]
fn rarely() {}

struct Sift<'a, 'b> {
    field: Field,
    combine: Combine,
    few: &'a [u32],
    row: &'a [u32],
    filter: &'a Filter,
    passed: Passed<'b>,
}

impl Sift<'_, '_> {
    #[inline(always)]
    fn each<S: Simd>(self, simd: S, combine: Combine) -> bool {
        let (lanes, (words, shift)) = (Lanes::new(simd, self.field), self.filter.layout());
        let shift = simd.splat_u32s(shift);
        let (mut keys, mut places, mut bits) = ([shift; BLOCK], [shift; BLOCK], [shift; BLOCK]);
        for (i, &x) in self.few.iter().enumerate() {
            let x = simd.splat_u32s(x);
            for (block, row) in self.row.chunks(BLOCK * S::U32_LANES).enumerate() {
                let (whole, rest) = S::as_simd_u32s(row);
                let count = row.len().div_ceil(S::U32_LANES).min(BLOCK);
                for at in 0..count {
                    let y = if at < whole.len() { whole[at] } else { simd.partial_load_u32s(rest) };
                    keys[at] = lanes.key(lanes.combine(combine, x, y));
                    places[at] = simd.wrapping_dyn_shr_u32s(keys[at], shift);
                    bits[at] = lanes.bits(keys[at]);
                }
                // The filter is read a word at a time: most processors have no gather, or a slow one.
                let [keys, places, bits] = [&keys, &places, &bits].map(|block| cast_slice::<_, u32>(block));
                for at in 0..count {
                    for lane in 0..S::U32_LANES {
                        let j = at * S::U32_LANES + lane;
                        if bits[j] & !words[places[j] as usize] == 0 {
                            rarely();
                            if j < row.len() && (self.passed)(i, block * BLOCK * S::U32_LANES + j, keys[j]) {
                                return true;
                            }
                        }
                    }
                }
            }
        }
        false
    }
}

impl WithSimd for Sift<'_, '_> {
    type Output = bool;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> bool {
        // Each arm compiles to a loop of its own.
        match self.combine {
            Combine::Add => self.each(simd, Combine::Add),
            Combine::Sub => self.each(simd, Combine::Sub),
            Combine::Mul => self.each(simd, Combine::Mul),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kernel_passes_the_same_pairs_in_the_same_order_as_a_plain_loop() {
        let field = Field::FIRST;
        let residue = |value: i64| field.residue(&(&crate::core::Number::from(value)).into()).unwrap();
        let filter = &Filter::new((0..130).map(|at: i32| field.key(residue(7 * i64::from(at)))));
        let few = &Vec::from_iter((-9..9).map(residue));
        for length in 1..140 {
            let row = &Vec::from_iter((0..length).map(|at| residue(at * at - 50)));
            for combine in [Combine::Add, Combine::Sub, Combine::Mul] {
                let mut expected = Vec::new();
                for (i, &x) in few.iter().enumerate() {
                    for (j, &y) in row.iter().enumerate() {
                        let key = field.key(combine.apply(field, x, y));
                        expected.extend(filter.may_hold(key).then_some((i, j, key)));
                    }
                }
                assert!(!expected.is_empty());
                for has_vectors in [true, false] {
                    let mut seen = Vec::new();
                    let passed = &mut |i, j, key| {
                        seen.push((i, j, key));
                        false
                    };
                    let work = Sift { field, combine, few, row, filter, passed };
                    assert!(!if has_vectors {
                        vectorized(work)
                    } else {
                        work.with_simd(pulp::Scalar::new())
                    });
                    assert_eq!(seen, expected);
                }
            }
        }
    }
}
