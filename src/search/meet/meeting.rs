//! One meeting of three branches: combine the values of the two smaller, and probe the largest.

use super::Halt;
use super::kernel::{Combine, sift};
use super::leaves::{Leaf, has_target};
use super::moves::Move;
use super::regroup::Shapes;
use super::store::Tables;
use super::table::{Origins, ValueTable, family};
use crate::core::{Expr, Meter};

/// A group of leaves with its table.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    pub(super) leaves: &'a [Leaf],
    pub(super) table: &'a ValueTable,
}

/// The values of a branch that take part, packed for the kernel.
#[derive(Default)]
struct Packed {
    indices: Vec<u32>,
    residues: Vec<u32>,
    inverses: Vec<u32>,
}

/// A view of those values: a table's own lists where it loses none.
#[derive(Clone, Copy)]
struct Row<'a> {
    indices: Option<&'a [u32]>,
    residues: &'a [u32],
    inverses: &'a [u32],
}

impl<'a> Row<'a> {
    #[inline]
    fn new(table: &'a ValueTable, skipped: Origins, product: bool, packed: &'a mut Packed) -> Row<'a> {
        let inverses = if product { table.inverses() } else { &[] };
        let zero = table.zero.filter(|_| product);
        if skipped == 0 && zero.is_none() {
            return Row { indices: None, residues: table.residues(), inverses };
        }
        // Writing every index and keeping some has no branch to mispredict.
        packed.indices.resize(table.len(), 0);
        let mut kept = 0;
        for (index, &origins) in table.origins().iter().enumerate() {
            packed.indices[kept] = index as u32;
            kept += usize::from((origins & skipped == 0) & (Some(index) != zero));
        }
        let indices = &packed.indices[..kept];
        for (into, from) in [(&mut packed.residues, table.residues()), (&mut packed.inverses, inverses)] {
            into.clear();
            if !from.is_empty() {
                into.extend(indices.iter().map(|&index| from[index as usize]));
            }
        }
        Row { indices: Some(indices), residues: &packed.residues, inverses: &packed.inverses }
    }

    fn index(&self, place: usize) -> usize {
        self.indices.map_or(place, |indices| indices[place] as usize)
    }
}

/// Room that one thread reuses from meeting to meeting.
#[derive(Default)]
pub(super) struct Scratch {
    rows: [Packed; 2],
    shapes: Shapes,
}

/// A true equation: the index of a value in each branch, and the step between the two made values.
#[derive(Clone, Copy)]
pub(super) struct Hit([usize; 3], Move);

/// Three branches that hold every leaf, in their order round the ring, the largest first.
pub(super) struct Meeting<'a> {
    tables: &'a Tables,
    branches: [Branch<'a>; 3],
    /// The places in `branches` of the one with the target, then of the two that the step joins.
    roles: [usize; 3],
}

/// With fewer leaves than this, working out what to skip costs more than it saves.
const FEWEST_TO_REGROUP: usize = 7;

impl<'a> Meeting<'a> {
    pub(super) fn new(tables: &'a Tables, branches: [Branch<'a>; 3]) -> Meeting<'a> {
        let outer = branches.iter().position(|branch| has_target(branch.leaves)).unwrap_or(0);
        Meeting { tables, branches, roles: [outer, (outer + 1) % 3, (outer + 2) % 3] }
    }

    /// The step that makes an equation of these three values, if exact arithmetic finds one.
    fn confirm(&self, indices: [usize; 3]) -> Option<Hit> {
        let [needed, a, b] = self.roles.map(|role| &self.branches[role].table.values()[indices[role]]);
        let mut steps = self.tables.allowed.moves(self.tables.allowed.rules.keep_order.then_some(true));
        steps.find(|step| step.exact(a, b).as_ref() == Some(needed)).map(|step| Hit(indices, step))
    }

    /// A product or quotient of zero, which the rows leave out: any partner will do.
    fn find_zero(&self) -> Option<Hit> {
        let [outer, first, second] = self.roles;
        let mut indices = [self.branches[outer].table.zero?; 3];
        let choices = |role: usize| {
            self.branches[role].table.zero.into_iter().chain(self.branches[role].table.non_zero())
        };
        choices(first).flat_map(|a| choices(second).map(move |b| (a, b))).find_map(|(a, b)| {
            (indices[first], indices[second]) = (a, b);
            self.confirm(indices)
        })
    }

    /// The first equation that these branches form, in a fixed order.
    pub(super) fn find(&self, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Option<Hit>, Halt> {
        let (allowed, shape) = (
            &self.tables.allowed,
            [0, 1, 2].map(|place| (self.branches[place].leaves.len(), place == self.roles[0])),
        );
        let regroups = shape[0].0 + shape[1].0 + shape[2].0 >= FEWEST_TO_REGROUP;
        let skipped = if regroups { scratch.shapes.skipped(shape) } else { [0; 2] };
        for product in [false, true] {
            let skipped = skipped.map(|origins| origins & allowed.regroupable & family(product));
            if allowed.families & family(product) != 0
                && let Some(hit) = self.find_in_family(product, skipped, &mut scratch.rows, meter)?
            {
                return Ok(Some(hit));
            }
        }
        Ok(self.find_zero())
    }

    fn find_in_family(
        &self,
        product: bool,
        skipped: [Origins; 2],
        rows: &mut [Packed; 2],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Hit>, Halt> {
        let [probed, first, second] = self.branches;
        let [room_a, room_b] = rows;
        let a = Row::new(first.table, skipped[0], product, room_a);
        let b = Row::new(second.table, skipped[1], product, room_b);
        let turned = a.residues.len() > b.residues.len();
        let (short, long) = if turned { (b, a) } else { (a, b) };
        let passes: &[(Combine, &[u32], &[u32])] = if product {
            &[
                (Combine::Mul, short.residues, long.residues),
                (Combine::Mul, short.residues, long.inverses),
                (Combine::Mul, short.inverses, long.residues),
            ]
        } else {
            &[(Combine::Add, short.residues, long.residues), (Combine::Sub, short.residues, long.residues)]
        };
        // Blocks are small enough for the budget to be asked often.
        let block_size = (1usize << 18 >> long.residues.len().max(1).ilog2()).max(1);
        let mut hit = None;
        for &(combine, few, row) in passes {
            let mut start = 0;
            for block in few.chunks(block_size) {
                meter.spend(block.len() * row.len())?;
                let mut passed = |i: usize, j: usize, key: u32| {
                    let (i, j) = (short.index(start + i), long.index(j));
                    let (a, b) = if turned { (j, i) } else { (i, j) };
                    hit = probed.table.with_key(key).find_map(|index| self.confirm([index, a, b]));
                    hit.is_some()
                };
                if sift(self.tables.field, combine, block, row, &probed.table.filter, &mut passed) {
                    return Ok(hit);
                }
                start += block.len();
            }
        }
        Ok(None)
    }

    /// The solution that `hit` stands for.
    pub(super) fn expression(&self, Hit(indices, step): Hit, meter: &mut Meter<'_>) -> Result<Expr, Halt> {
        let [outer, first, second] = self.roles;
        let mut side = |role: usize| {
            let Branch { leaves, table } = self.branches[role];
            self.tables.expression(leaves, &table.values()[indices[role]], meter)
        };
        let inner = self.tables.allowed.join(step, &side(first)?, &side(second)?);
        self.tables.complete(self.branches[outer].leaves, inner, meter)
    }
}
