//! Growing a forest from the target down.

use std::sync::Arc;

use super::{Cut, Edge, Forest, Node, NodeId, Root, next_index};
use crate::core::{Budget, Meter, Number};
use crate::search::meet::Halt;
use crate::search::meet::field::Field;
use crate::search::meet::leaves::{Choices, Leaf, splits, ways_to_draw};
use crate::search::meet::moves::{Basic, Move, Operand};
use crate::search::meet::store::Tables;
use crate::search::meet::table::ValueTable;

impl Forest {
    /// Grows the solutions of `hand` for `target`, and returns their roots, fewest cards first.
    pub(crate) fn grow(
        &mut self,
        tables: &Tables,
        hand: &[Leaf],
        target: &Number,
        budget: &Budget,
    ) -> Result<Vec<Root>, Halt> {
        let (value, rules) = (&target.into(), self.rules);
        let residue = tables.field.residue(value).ok_or(Halt::UnluckyPrime)?;
        let mut grower = Grower { forest: self, tables, meter: budget.meter() };
        let (mut roots, mut trees) = (Vec::new(), 0u32);
        for (cards, rest) in Choices::usable(hand, &rules) {
            if grower.forest.has_enough(trees) {
                break;
            }
            let group = grower.forest.group(&cards)?;
            if let Some(node) = grower.find(group, Operand { value, residue, inverse: 0 })? {
                trees = trees.saturating_add(grower.forest.node(node).trees);
                grower.forest.memory.grow(2 * size_of::<Root>())?;
                let draws = if rules.keep_order || rest.is_empty() { 1 } else { ways_to_draw(&cards, hand) };
                roots.push(Root { node, draws });
            }
        }
        Ok(roots)
    }
}

/// The steps that `table` may hold the other side of, given one side and the result: a bit for each.
#[inline(always)]
fn promising(table: &ValueTable, field: Field, goal: Operand<'_>, piece: Operand<'_>) -> u8 {
    let test = |op: Basic, swapped: bool| {
        let step = Move { op, swapped };
        u8::from(table.may_hold(step.undone().residue(field, goal, piece))) * step.bit()
    };
    let (add, mul) = (test(Basic::Add, false), test(Basic::Mul, false));
    // A key ignores the sign, so b−a is tested with a+b.
    let b_minus_a = u8::from(add != 0) * Move { op: Basic::Sub, swapped: true }.bit();
    add | add << 1
        | b_minus_a
        | test(Basic::Sub, false)
        | mul
        | mul << 1
        | test(Basic::Div, false)
        | test(Basic::Div, true)
}

struct Grower<'a, 'b> {
    forest: &'a mut Forest,
    tables: &'a Tables,
    meter: Meter<'b>,
}

impl Grower<'_, '_> {
    #[inline]
    fn table(&mut self, group: u32) -> Result<Arc<ValueTable>, Halt> {
        let Forest { groups, memory, .. } = &mut *self.forest;
        let group = &mut groups[group as usize];
        if let Some(table) = &group.table {
            return Ok(table.clone());
        }
        let table = self.tables.get(&group.cards, &mut self.meter)?;
        memory.grow(4 * table.len())?;
        group.nodes = vec![0; table.len()];
        Ok(group.table.insert(table).clone())
    }

    #[inline]
    fn table_if_small(&mut self, group: u32) -> Result<Option<Arc<ValueTable>>, Halt> {
        let is_small = self.forest.groups[group as usize].cards.len() <= self.forest.largest_table;
        is_small.then(|| self.table(group)).transpose()
    }

    /// The node in which a group makes `goal`, if it can. The goal's inverse is not needed.
    fn find(&mut self, group: u32, goal: Operand<'_>) -> Result<Option<NodeId>, Halt> {
        self.meter.step()?;
        if let Some(table) = self.table_if_small(group)? {
            let index = table.index_of(goal.value, goal.residue);
            return index.map(|index| self.node_at(group, &table, index)).transpose();
        }
        if !self.tables.allowed.allows(goal.value) {
            return Ok(None);
        }
        if goal.residue == 0 && !goal.value.is_zero() {
            return Err(Halt::UnluckyPrime);
        }
        let key = (group, goal.value.clone().reduce());
        if let Some(&outcome) = self.forest.searched.get(&key) {
            return Ok(outcome);
        }
        self.forest.memory.grow(3 * size_of::<(u32, Number, Option<NodeId>)>() + key.1.heap_bytes())?;
        let node = self.grow(group, Operand { inverse: self.tables.field.invert(goal.residue), ..goal })?;
        self.forest.searched.insert(key, node);
        Ok(node)
    }

    /// The node of one value of a group's table.
    #[inline]
    fn node_at(&mut self, group: u32, table: &ValueTable, index: usize) -> Result<NodeId, Halt> {
        if let Some(node) = self.forest.groups[group as usize].nodes[index].checked_sub(1) {
            return Ok(node);
        }
        let node = self.grow(group, table.operand(index))?.expect("every value in a table has a derivation");
        self.forest.groups[group as usize].nodes[index] = node + 1;
        Ok(node)
    }

    fn grow(&mut self, group: u32, goal: Operand<'_>) -> Result<Option<NodeId>, Halt> {
        let first_edge = self.forest.pending.len();
        let mut trees = u32::from(self.forest.groups[group as usize].cards.len() == 1);
        if let Some(cuts) = self.forest.cuts(group)? {
            for at in cuts {
                self.add_edges(self.forest.cuts[at as usize], goal, &mut trees)?;
            }
        } else {
            let cards = self.forest.groups[group as usize].cards.clone();
            for split in splits(&cards, self.forest.rules.keep_order) {
                if self.forest.has_enough(trees) {
                    break;
                }
                let cut = self.forest.cut(&split)?;
                self.add_edges(cut, goal, &mut trees)?;
            }
        }
        if trees == 0 {
            return Ok(None);
        }
        let Forest { nodes, edges, pending, memory, .. } = &mut *self.forest;
        memory
            .grow(2 * (size_of::<Node>() + size_of_val(&pending[first_edge..])) + goal.value.heap_bytes())?;
        let (id, start) = (next_index(nodes)?, next_index(edges)?);
        edges.extend(pending.drain(first_edge..));
        nodes.push(Node {
            value: goal.value.clone().reduce(),
            group,
            edges: start..next_index(edges)?,
            trees,
        });
        Ok(Some(id))
    }

    /// For each value of the smaller side, asks the larger for the value that gives `goal`.
    #[inline]
    fn add_edges(&mut self, cut: Cut, goal: Operand<'_>, trees: &mut u32) -> Result<(), Halt> {
        if self.forest.has_enough(*trees) {
            return Ok(());
        }
        let (small, large) = (self.table(cut.small)?, self.table_if_small(cut.large)?);
        self.meter.spend(8 * small.len())?;
        for (index, piece) in small.operands().enumerate() {
            let steps = match &large {
                Some(large) if piece.residue != 0 => promising(large, self.tables.field, goal, piece),
                _ => u8::MAX,
            };
            if steps != 0 {
                self.try_steps(cut, steps, (&small, index), goal, trees)?;
            }
        }
        Ok(())
    }

    fn try_steps(
        &mut self,
        cut: Cut,
        steps: u8,
        (small, index): (&ValueTable, usize),
        goal: Operand<'_>,
        trees: &mut u32,
    ) -> Result<(), Halt> {
        let (tables, piece) = (self.tables, small.operand(index));
        // Between two equal groups, each edge would be met from both sides.
        let mirrored = cut.large_first.is_none() && cut.small == cut.large;
        for step in tables.allowed.moves(cut.large_first).filter(|step| steps & step.bit() != 0) {
            let mut try_value = |grower: &mut Self, other: Operand<'_>| -> Result<(), Halt> {
                let is_mirror_image =
                    mirrored && (step.swapped || (step.op.commutes() && other.value < piece.value));
                if !is_mirror_image
                    && !grower.forest.has_enough(*trees)
                    && let Some(large) = grower.find(cut.large, other)?
                {
                    let (left, right) = step.arrange(large, grower.node_at(cut.small, small, index)?);
                    let forest = &mut *grower.forest;
                    forest.pending.push(Edge { op: step.op.op(), left, right });
                    *trees = trees
                        .saturating_add(forest.node(left).trees.saturating_mul(forest.node(right).trees));
                }
                Ok(())
            };
            if piece.residue != 0 || !step.op.is_product() {
                if let Some(value) = &step.undone().exact(goal.value, piece.value) {
                    try_value(
                        self,
                        Operand {
                            value,
                            residue: step.undone().residue(tables.field, goal, piece),
                            inverse: 0,
                        },
                    )?;
                }
            } else if goal.residue == 0 && step.absorbs() {
                // A zero times, or over, each value of the larger side.
                let large = self.table(cut.large)?;
                for other in large.operands().filter(|other| step.exact(other.value, piece.value).is_some()) {
                    try_value(self, other)?;
                }
            }
        }
        Ok(())
    }
}
