//! Which values a meeting may skip, because a bracketing with more uneven branches covers them.
//!
//! Where three branches meet in a sum and one is itself a sum of two pieces, the four parts form
//! one chain, and any two of them can be bracketed together. The same holds for products. Of the
//! bracketings whose branches are small enough to have tables, only the most uneven is searched.

use super::table::{Origins, origin};
use crate::core::sort::Sort;

/// The size of a branch, and whether it holds the target.
pub(super) type Size = (usize, bool);

/// Whether a branch of an equation over `total` leaves is small enough to meet at its centre.
/// Where an edge halves the leaves, the centre is the end of it that is nearer the target.
pub(super) fn fits((size, with_target): Size, total: usize) -> bool {
    2 * size + usize::from(with_target) <= total
}

fn unevenness(branches: [Size; 3]) -> [usize; 3] {
    let mut sizes = branches.map(|(size, _)| size);
    sizes.order_by(|a, b| b.cmp(a));
    sizes
}

/// The origins that let a value of `branch` be skipped where it meets `others`.
fn covered(branch: Size, others: [Size; 2]) -> Origins {
    let total = branch.0 + others[0].0 + others[1].0;
    let current = unevenness([branch, others[0], others[1]]);
    let improves = |moved: Size, kept: Size, [joined, third]: [Size; 2]| {
        let joined = (joined.0 + moved.0, joined.1 || moved.1);
        fits(joined, total) && unevenness([kept, joined, third]) > current
    };
    let can_regroup = |&size: &usize| {
        let (piece, base) = ((size, false), (branch.0 - size, branch.1));
        [others, [others[1], others[0]]]
            .into_iter()
            .any(|pair| improves(piece, base, pair) || improves(base, piece, pair))
    };
    (1..branch.0)
        .filter(can_regroup)
        .fold(0, |origins, size| origins | origin(false, size) | origin(true, size))
}

/// The shapes of meeting that one thread has met, with what they skip.
#[derive(Default)]
pub(super) struct Shapes(Vec<([Size; 3], [Origins; 2])>);

impl Shapes {
    /// The origins that let a value of the second branch be skipped, and one of the third.
    #[inline]
    pub(super) fn skipped(&mut self, shape: [Size; 3]) -> [Origins; 2] {
        if let Some((_, skipped)) = self.0.iter().find(|(known, _)| *known == shape) {
            return *skipped;
        }
        let [first, second, third] = shape;
        let skipped = [covered(second, [first, third]), covered(third, [first, second])];
        self.0.push((shape, skipped));
        skipped
    }
}
