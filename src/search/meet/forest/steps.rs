//! Every step that joins values of two tables to give a value of a third: the edges of a node, and the centres
//! of a meeting.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Cut, Edge, Forest, Meeting, NodeId};
use crate::core::{Meter, Stopped};
use crate::search::meet::kernel::{Combine, sift};
use crate::search::meet::moves::Move;
use crate::search::meet::table::{ValueTable, family};

/// With fewer values in a row than this, the vector kernel costs more to start than it saves.
const SHORTEST_ROW: usize = 8;

pub(crate) type Edges = SmallVec<[Edge; 8]>;

/// A step whose result a context needs.
#[derive(Clone, Copy)]
pub(crate) struct Centre {
    pub(crate) context: NodeId,
    pub(crate) edge: Edge,
}

/// The values of a table that take part: all, or one.
#[derive(Clone)]
struct Side<'a> {
    table: &'a ValueTable,
    indices: Range<usize>,
}

/// A true step, with the indices of its result, its base and its piece.
type Step = ([u32; 3], Move);
type Steps = SmallVec<[Step; 8]>;

/// A search among the results, the bases and the pieces. It combines the two smaller, and probes the largest.
struct Search<'a> {
    forest: &'a Forest,
    sides: [Side<'a>; 3],
    /// The places in `sides` of the shortest, the longer and the one that is probed.
    roles: [usize; 3],
    base_first: Option<bool>,
    found: &'a mut Steps,
}

impl Search<'_> {
    /// Keeps each sum (or product) that exact arithmetic finds between these three values.
    fn confirm(&mut self, indices: [usize; 3], product: bool) {
        let value = |side: usize| &self.sides[side].table.values()[indices[side]];
        for step in self.forest.tables.allowed.moves(self.base_first) {
            if step.op.is_product() == product && step.exact(value(1), value(2)).as_ref() == Some(value(0)) {
                self.found.push((indices.map(|index| index as u32), step));
            }
        }
    }

    /// Follows up two values whose sum (or product) has a `key` that the probed table may hold.
    #[inline(never)]
    fn follow(&mut self, short: usize, long: usize, key: u32, product: bool) {
        let ([first, second, third], mut indices) = (self.roles, [0; 3]);
        indices[first] = self.sides[first].indices.start + short;
        indices[second] = self.sides[second].indices.start + long;
        let probed = self.sides[third].clone();
        for index in probed.table.with_key(key).filter(|index| probed.indices.contains(index)) {
            indices[third] = index;
            self.confirm(indices, product);
        }
    }

    fn probe(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let (field, families) = (self.forest.tables.field, self.forest.tables.allowed.families);
        let row = |role: usize| {
            let Side { table, ref indices } = self.sides[self.roles[role]];
            (&table.residues()[indices.clone()], &table.inverses()[indices.clone()])
        };
        let ((short, short_inverses), (long, long_inverses)) = (row(0), row(1));
        let filter = &self.sides[self.roles[2]].table.filter;
        if long.len() < SHORTEST_ROW {
            for (i, (&x, &x_inverse)) in short.iter().zip(short_inverses).enumerate() {
                for (j, (&y, &y_inverse)) in long.iter().zip(long_inverses).enumerate() {
                    let mut test = |residue: u32, product: bool| {
                        if filter.may_hold(field.key(residue)) {
                            self.follow(i, j, field.key(residue), product);
                        }
                    };
                    test(field.add(x, y), false);
                    test(field.sub(x, y), false);
                    test(field.mul(x, y), true);
                    test(field.mul(x, y_inverse), true);
                    test(field.mul(x_inverse, y), true);
                }
            }
            return meter.spend(5 * short.len() * long.len());
        }
        for (combine, few, row, product) in [
            (Combine::Add, short, long, false),
            (Combine::Sub, short, long, false),
            (Combine::Mul, short, long, true),
            (Combine::Mul, short, long_inverses, true),
            (Combine::Mul, short_inverses, long, true),
        ] {
            // Blocks are small enough for the budget to be asked often.
            let block_size = (1usize << 16 >> row.len().ilog2()).max(1);
            for (number, block) in few.chunks(block_size).enumerate() {
                if families & family(product) == 0 {
                    break;
                }
                meter.spend(block.len() * row.len())?;
                sift(field, combine, block, row, filter, &mut |i, j, key| {
                    self.follow(number * block_size + i, j, key, product);
                    false
                });
            }
        }
        Ok(())
    }

    /// Zero has no inverse, so its products are tried with every partner.
    fn add_products_of_zero(&mut self) {
        let zero = |side: &Side<'_>| side.table.zero.filter(|zero| side.indices.contains(zero));
        let Some(result) = zero(&self.sides[0]) else { return };
        if let Some(base) = zero(&self.sides[1]) {
            self.sides[2].indices.clone().for_each(|piece| self.confirm([result, base, piece], true));
        }
        if let Some(piece) = zero(&self.sides[2]) {
            self.sides[1].indices.clone().for_each(|base| self.confirm([result, base, piece], true));
        }
    }
}

impl Forest {
    fn all(&self, group: u32) -> Side<'_> {
        Side { table: self.table(group), indices: 0..self.table(group).len() }
    }

    fn only(&self, group: u32, index: Option<usize>) -> Side<'_> {
        Side { table: self.table(group), indices: index.map_or(0..0, |index| index..index + 1) }
    }

    /// Puts in `found` the steps between `sides`: the results, the bases and the pieces.
    /// Their order does not depend on the prime.
    fn steps(
        &self,
        sides: [Side<'_>; 3],
        base_first: Option<bool>,
        found: &mut Steps,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let mut roles = [0, 1, 2];
        roles.sort_unstable_by_key(|&side| sides[side].indices.len());
        found.clear();
        let mut search = Search { forest: self, sides, roles, base_first, found };
        search.probe(meter)?;
        search.add_products_of_zero();
        if found.len() > 1 {
            let order = |&([result, base, piece], step): &Step| (result, piece, step.bit(), base);
            found.sort_unstable_by_key(order);
            found.dedup_by_key(|step| order(step));
        }
        meter.spend(found.len() * Meter::STEP)
    }

    /// The edge of a step across `cut`, unless it is the mirror image of another between two equal groups.
    #[inline]
    fn edge(&self, cut: Cut, base: u32, piece: u32, step: Move) -> Option<Edge> {
        let (base, piece) =
            (NodeId { group: cut.base, index: base }, NodeId { group: cut.piece, index: piece });
        let is_mirror_image = cut.base_first.is_none()
            && cut.base == cut.piece
            && (step.swapped || step.op.commutes() && self.value(base) < self.value(piece));
        (!is_mirror_image).then_some(Edge { op: step.op.op(), swapped: step.swapped, base, piece })
    }

    /// The edges of a node. A card alone has none, and neither has the target.
    pub(crate) fn edges(&self, node: NodeId, meter: &mut Meter<'_>) -> Result<Edges, Stopped> {
        let (cuts, is_context) = (&self.groups[node.group as usize].cuts, self.is_context(node));
        let (mut edges, mut steps) = (Edges::new(), Steps::new());
        for &cut in &self.cuts[cuts.start as usize..cuts.end as usize] {
            let (own, base) = (self.only(node.group, Some(node.index as usize)), self.all(cut.base));
            let (result, base) = if is_context { (base, own) } else { (own, base) };
            self.steps([result, base, self.all(cut.piece)], cut.base_first, &mut steps, meter)?;
            for &([result, base, piece], step) in &steps {
                let is_absorbed =
                    || step.op.is_product() && self.table(cut.piece).zero == Some(piece as usize);
                if !(is_context && is_absorbed()) {
                    edges.extend(self.edge(cut, if is_context { result } else { base }, piece, step));
                }
            }
        }
        Ok(edges)
    }

    /// Shows `visit` the centres that `meeting` holds. A card alone is no centre.
    #[inline]
    pub(crate) fn centres(
        &self,
        meeting: Meeting,
        meter: &mut Meter<'_>,
        visit: &mut dyn FnMut(Centre, &mut Meter<'_>) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let zero = |group: u32| self.only(group, self.table(group).zero);
        let (context, cut, results, pieces) = match meeting {
            Meeting::Card(_) => return Ok(()),
            Meeting::Three { context, cut } => (context, cut, self.all(context), self.all(cut.piece)),
            Meeting::Absorbed { context, cut } => (context, cut, zero(context), zero(cut.piece)),
        };
        let mut steps = Steps::new();
        self.steps([results, self.all(cut.base), pieces], cut.base_first, &mut steps, meter)?;
        for &([result, base, piece], step) in &steps {
            if (step.absorbs() || matches!(meeting, Meeting::Three { .. }))
                && let Some(edge) = self.edge(cut, base, piece, step)
            {
                visit(Centre { context: NodeId { group: context, index: result }, edge }, meter)?;
            }
        }
        Ok(())
    }
}
