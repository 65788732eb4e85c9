//! A meeting in which one branch has no table.
//!
//! With an even number of cards, two branches of half as many can meet a single leaf. The tables of
//! those halves would take nine tenths of the memory. Only one of the two is probed, so the other's
//! residues can be worked out a slice at a time, and forgotten.

use super::Halt;
use super::field::{CHAINS, Field};
use super::kernel::{Combine, sift};
use super::leaves::{Leaf, has_target, splits};
use super::meeting::Branch;
use super::store::Tables;
use super::table::{ValueTable, family};
use crate::core::vector::vectorized;
use crate::core::{Meter, Unreduced};

/// About how many residues are worked out at a time.
const SLICE: usize = 1 << 12;

/// The result of each of a few residues with each of a row, and the inverses of those.
#[derive(Default)]
struct Slice {
    residues: Vec<[u32; CHAINS]>,
    inverses: Vec<[u32; CHAINS]>,
    length: usize,
}

impl Slice {
    fn fill(&mut self, field: Field, combine: Combine, few: &[u32], row: &[u32]) {
        self.length = few.len() * row.len();
        self.residues.resize(self.length.div_ceil(CHAINS), [0; CHAINS]);
        self.inverses.resize(self.residues.len(), [0; CHAINS]);
        vectorized(
            #[inline(always)]
            || {
                for (results, &x) in self.residues.as_flattened_mut().chunks_mut(row.len()).zip(few) {
                    for (result, &y) in results.iter_mut().zip(row) {
                        *result = combine.apply(field, x, y);
                    }
                }
                field.invert_in_chains(&self.residues, &mut self.inverses);
            },
        );
    }
}

/// The two branches that have tables.
struct Partners<'a> {
    tables: &'a Tables,
    probed: Branch<'a>,
    single: Branch<'a>,
}

impl Partners<'_> {
    /// The passes of the kernel over two lists, each given as its residues and their inverses.
    fn passes<'a>(
        &self,
        [a, a_inverses]: [&'a [u32]; 2],
        [b, b_inverses]: [&'a [u32]; 2],
    ) -> impl Iterator<Item = (Combine, &'a [u32], &'a [u32])> {
        let (sums, products) = (
            [(Combine::Add, a, b), (Combine::Sub, a, b)],
            [(Combine::Mul, a, b), (Combine::Mul, a, b_inverses), (Combine::Mul, a_inverses, b)],
        );
        let [has_sums, has_products] =
            [false, true].map(|product| self.tables.allowed.families & family(product) != 0);
        sums.into_iter().filter(move |_| has_sums).chain(products.into_iter().filter(move |_| has_products))
    }

    /// Whether some result of `a` and `b` forms an equation with the single leaf and `probed`, in any order.
    fn balances(&self, a: &Unreduced, b: &Unreduced, probed: &Unreduced) -> bool {
        let (allowed, single) = (&self.tables.allowed, &self.single.table.values()[0]);
        let (needed, made) = if has_target(self.probed.leaves) { (probed, single) } else { (single, probed) };
        let results = allowed.moves(None).filter_map(|step| step.exact(a, b));
        results
            .filter(|result| allowed.allows(result))
            .any(|result| allowed.moves(None).any(|step| step.exact(&result, made).as_ref() == Some(needed)))
    }

    /// Whether they may meet a result of a value of `small` and one of `large`.
    fn may_meet(&self, small: &ValueTable, large: &ValueTable, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let (field, probed, mut slice) = (self.tables.field, self.probed.table, Slice::default());
        let [single, few, row] =
            [self.single.table, small, large].map(|table| [table.residues(), table.inverses()]);
        let step = (SLICE / large.len()).max(1);
        for (inner, few, row) in self.passes(few, row) {
            for (block, few) in few.chunks(step).enumerate() {
                slice.fill(field, inner, few, row);
                let results =
                    [&slice.residues, &slice.inverses].map(|list| &list.as_flattened()[..slice.length]);
                let mut passed = |_, place: usize, key: u32| {
                    probed.with_key(key).any(|index| {
                        let a = &small.values()[block * step + place / row.len()];
                        self.balances(a, &large.values()[place % row.len()], &probed.values()[index])
                    })
                };
                for (outer, single, results) in self.passes(single, results) {
                    meter.spend(results.len())?;
                    if sift(field, outer, single, results, &probed.filter, &mut passed) {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }
}

impl Tables {
    /// False only if no value of the cards `half` meets `probed` and the leaf `single`.
    pub(super) fn may_meet_untabled(
        &self,
        probed: Branch<'_>,
        single: Branch<'_>,
        half: &[Leaf],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Halt> {
        // A product of zero does not show in the residues.
        if single.table.zero.is_some() || has_target(probed.leaves) && probed.table.zero.is_some() {
            return Ok(true);
        }
        let partners = Partners { tables: self, probed, single };
        for split in splits(half, self.allowed.rules.keep_order) {
            let (small, large) = (self.get(&split.small, meter)?, self.get(&split.large, meter)?);
            if large.len() > 0 && partners.may_meet(&small, &large, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
