//! The inner loop: combine two lists of residues and test each result against a filter.

use super::field::Field;
use super::table::Filter;

/// How two residues are combined. A quotient is a product with an inverse.
#[derive(Clone, Copy)]
pub(super) enum Combine {
    Add,
    Sub,
    Mul,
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
    #[cfg(target_arch = "x86_64")]
    if row.len() > 1 && std::arch::is_x86_feature_detected!("avx2") {
        #[expect(unsafe_code, reason = "choosing vector code at run time")]
        // SAFETY: the processor has just been seen to have AVX2.
        return unsafe { avx2::sift(field, combine, few, row, filter, passed) };
    }
    sift_scalar(field, combine, few, row, filter, passed)
}

#[inline]
fn sift_scalar(
    field: Field,
    combine: Combine,
    few: &[u32],
    row: &[u32],
    filter: &Filter,
    passed: Passed<'_>,
) -> bool {
    let mut each = |combine: fn(Field, u32, u32) -> u32| {
        few.iter().enumerate().any(|(i, &x)| {
            row.iter().enumerate().any(|(j, &y)| {
                let key = field.key(combine(field, x, y));
                filter.may_hold(key) && passed(i, j, key)
            })
        })
    };
    match combine {
        Combine::Add => each(Field::add),
        Combine::Sub => each(Field::sub),
        Combine::Mul => each(Field::mul),
    }
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "vector loads take pointers")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::super::field::SCRAMBLE;
    use super::{Combine, Field, Filter, Passed};

    const LANES: usize = 8;

    /// As `sift_scalar`, eight at a time.
    #[target_feature(enable = "avx2")]
    pub(super) fn sift(
        field: Field,
        combine: Combine,
        few: &[u32],
        row: &[u32],
        filter: &Filter,
        passed: Passed<'_>,
    ) -> bool {
        let prime = _mm256_set1_epi32(field.prime as i32);
        let wrap = |difference| _mm256_min_epu32(difference, _mm256_add_epi32(difference, prime));
        let prime_inverse = _mm256_set1_epi32(field.prime_inverse as i32);
        // Montgomery's reduction of the products of the even lanes, left in the odd lanes.
        let reduce = |x, y| {
            let product = _mm256_mul_epu32(x, y);
            _mm256_sub_epi32(product, _mm256_mul_epu32(_mm256_mul_epu32(product, prime_inverse), prime))
        };
        let sub = |x, y| wrap(_mm256_sub_epi32(x, y));
        let add = |x, y| sub(_mm256_add_epi32(x, y), prime);
        let mul = |x, y| {
            let (even, odd) = (reduce(x, y), reduce(x, _mm256_srli_epi64::<32>(y)));
            wrap(_mm256_blend_epi32::<0b1010_1010>(_mm256_srli_epi64::<32>(even), odd))
        };
        match combine {
            Combine::Add => each(prime, few, row, filter, passed, add),
            Combine::Sub => each(prime, few, row, filter, passed, sub),
            Combine::Mul => each(prime, few, row, filter, passed, mul),
        }
    }

    #[target_feature(enable = "avx2")]
    fn each(
        prime: __m256i,
        few: &[u32],
        row: &[u32],
        filter: &Filter,
        passed: Passed<'_>,
        combine: impl Fn(__m256i, __m256i) -> __m256i,
    ) -> bool {
        let (words, shift) = filter.layout();
        assert!((1..32).contains(&shift) && (u32::MAX >> shift) as usize == words.len() - 1);
        let shift = _mm_cvtsi32_si128(shift as i32);
        let (one, low_five) = (_mm256_set1_epi32(1), _mm256_set1_epi32(31));
        let lane_numbers = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
        let bit = |keys| _mm256_sllv_epi32(one, _mm256_and_si256(keys, low_five));
        for (i, &x) in few.iter().enumerate() {
            let x = _mm256_set1_epi32(x as i32);
            for start in (0..row.len()).step_by(LANES) {
                let in_row = _mm256_cmpgt_epi32(
                    _mm256_set1_epi32((row.len() - start).min(LANES) as i32),
                    lane_numbers,
                );
                // SAFETY: the lanes that are masked in lie within `row`, and no others are read.
                let residues =
                    combine(x, unsafe { _mm256_maskload_epi32(row[start..].as_ptr().cast(), in_row) });
                let unsigned = _mm256_min_epu32(residues, _mm256_sub_epi32(prime, residues));
                let keys = _mm256_mullo_epi32(unsigned, _mm256_set1_epi32(SCRAMBLE as i32));
                // SAFETY: as asserted above, any key so shifted is an index of `words`, and positive as an i32.
                let found = unsafe {
                    _mm256_i32gather_epi32::<4>(words.as_ptr().cast(), _mm256_srl_epi32(keys, shift))
                };
                let bits = _mm256_or_si256(bit(keys), bit(_mm256_srli_epi32::<5>(keys)));
                let present =
                    _mm256_and_si256(_mm256_cmpeq_epi32(_mm256_and_si256(found, bits), bits), in_row);
                let mut lanes = _mm256_movemask_ps(_mm256_castsi256_ps(present)) as u32;
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize;
                    let key = _mm256_cvtsi256_si32(_mm256_permutevar8x32_epi32(
                        keys,
                        _mm256_set1_epi32(lane as i32),
                    ));
                    if passed(i, start + lane, key as u32) {
                        return true;
                    }
                    lanes &= lanes - 1;
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::super::table::Entries;
    use super::*;
    use crate::core::{Budget, Number};

    #[test]
    fn the_vector_kernel_passes_the_same_pairs_in_the_same_order() {
        let field = Field::FIRST;
        let residue = |value: i64| field.residue(&(&Number::from(value)).into()).unwrap();
        let mut entries = Entries::new(field, 8, &Budget::default()).unwrap();
        for value in (0..900).step_by(7) {
            entries.insert((&Number::from(value)).into(), residue(value), 0).unwrap();
        }
        let table = entries.finish();
        let few: Vec<u32> = (-9..9).map(residue).collect();
        for length in 1..40 {
            let row: Vec<u32> = (0..length).map(|at| residue(at * at - 50)).collect();
            for combine in [Combine::Add, Combine::Sub, Combine::Mul] {
                let [chosen, scalar] = [sift, sift_scalar].map(|kernel| {
                    let mut seen = Vec::new();
                    kernel(field, combine, &few, &row, &table.filter, &mut |i, j, key| {
                        seen.push((i, j, key));
                        false
                    });
                    seen
                });
                assert!(!scalar.is_empty());
                assert_eq!(chosen, scalar);
            }
        }
    }
}
