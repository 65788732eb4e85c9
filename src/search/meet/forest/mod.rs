//! Every solution at once, with shared parts.
//!
//! A node is one value of one table, and its edges are the last steps that give it. Those of a group that holds
//! the target lead outwards instead, to the target, and such a node is called a context. Nothing is stored for a
//! node until it is asked for.
//!
//! Follow a solution from its last step into the side with more cards, until both sides are small enough to have
//! tables. That step is its centre: an edge inside a context. So each solution has one centre, and the meetings of
//! three tables find them all, in any order and on any thread.

mod memo;
mod plan;
mod steps;

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub(crate) use self::memo::Memo;
pub(crate) use self::plan::{Batch, Meeting, Order};
pub(crate) use self::steps::{Centre, Edges};
use super::Halt;
use super::leaves::{Leaf, Leaves, base_and_piece, has_target, splits};
use super::moves::Signs;
use super::store::Tables;
use super::table::ValueTable;
use crate::core::parallel::in_order;
use crate::core::{Budget, Expr, Meter, Number, Op, Reservation, Rules, Stopped, Unreduced};

/// A group, and the index of a value in its table. Neither depends on the threads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId {
    group: u32,
    index: u32,
}

/// The step `base op piece`, or `piece op base` if swapped.
/// In a context the step takes the needed value in place of `base`, and gives a value that `base` needs.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) op: Op,
    pub(crate) swapped: bool,
    pub(crate) base: NodeId,
    pub(crate) piece: NodeId,
}

/// A group cut in two, and whether the base stands first where the order is fixed.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    base: u32,
    piece: u32,
    base_first: Option<bool>,
}

struct Group {
    leaves: Leaves,
    /// The place of its [`Aim`], if it holds the target.
    aim: Option<u32>,
    cuts: Range<u32>,
}

/// The contexts of one target, for solutions that use one number of cards.
struct Aim {
    tables: Tables,
    groups: FxHashMap<Leaves, u32>,
}

/// The groups met so far, with their tables. One forest can serve many hands and targets.
pub(crate) struct Forest {
    pub(crate) rules: Rules,
    tables: Tables,
    groups: Vec<Group>,
    /// The table of each group, but for those of a batch that is still being planned.
    filled: Vec<Arc<ValueTable>>,
    made: FxHashMap<Leaves, u32>,
    aims: IndexMap<(Number, usize), Aim, FxBuildHasher>,
    cuts: Vec<Cut>,
    memory: Reservation,
    /// The bytes of the contexts' tables, which nothing but this forest can free.
    context_bytes: usize,
}

fn next_index<T>(list: &[T]) -> Result<u32, Stopped> {
    u32::try_from(list.len()).map_err(|_| Stopped::Memory)
}

impl Forest {
    pub(crate) fn new(tables: &Tables, budget: &Budget) -> Forest {
        Forest {
            rules: tables.allowed.rules,
            tables: tables.aimed_at(tables.target()),
            groups: Vec::new(),
            filled: Vec::new(),
            made: FxHashMap::default(),
            aims: IndexMap::default(),
            cuts: Vec::new(),
            memory: budget.reserve(),
            context_bytes: 0,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.memory.bytes() + self.context_bytes
    }

    #[inline]
    fn table(&self, group: u32) -> &ValueTable {
        &self.filled[group as usize]
    }

    #[inline]
    pub(crate) fn value(&self, node: NodeId) -> &Unreduced {
        &self.table(node.group).values()[node.index as usize]
    }

    /// Its cards, with the target if it is a context.
    pub(crate) fn leaves(&self, node: NodeId) -> &[Leaf] {
        &self.groups[node.group as usize].leaves
    }

    pub(crate) fn is_context(&self, node: NodeId) -> bool {
        self.groups[node.group as usize].aim.is_some()
    }

    /// How many cards make its value: its own, or for a context all the others.
    pub(crate) fn size(&self, node: NodeId) -> usize {
        let Group { leaves, aim, .. } = &self.groups[node.group as usize];
        let used = aim.and_then(|aim| self.aims.get_index(aim as usize)).map(|((_, used), _)| used);
        used.map_or(leaves.len(), |used| used + 1 - leaves.len())
    }

    /// Whether the same leaves have a node for the negative of this one's value.
    pub(crate) fn has_opposite(&self, node: NodeId) -> bool {
        let (table, value) = (self.table(node.group), self.value(node));
        self.tables.allowed.signs == Signs::Both
            && !value.is_zero()
            && table.index_of(&Unreduced::ZERO.sub(value), table.residues()[node.index as usize]).is_some()
    }

    /// The expression of a node that is one card.
    pub(crate) fn card(&self, node: NodeId) -> Expr {
        Expr::card(self.tables.card(self.leaves(node)[0]))
    }

    /// Makes the step of `edge`.
    pub(crate) fn join(&self, edge: &Edge, base: &Expr, piece: &Expr) -> Expr {
        let (left, right) = if edge.swapped { (piece, base) } else { (base, piece) };
        Expr::join(&self.rules, edge.op, left, right).expect("a forest holds only legal steps")
    }

    /// The place of the aim for solutions that make `target` from `used` cards.
    fn aim(&mut self, target: &Number, used: usize) -> Result<u32, Stopped> {
        let key = (target.clone(), used);
        if let Some(place) = self.aims.get_index_of(&key) {
            return Ok(place as u32);
        }
        self.memory.grow(3 * size_of::<Aim>())?;
        let aim = Aim { tables: self.tables.aimed_at(target), groups: FxHashMap::default() };
        Ok(self.aims.insert_full(key, aim).0 as u32)
    }

    /// The id of a group of cards, or with an `aim`, of a group that holds the target.
    #[inline]
    fn group(&mut self, leaves: &[Leaf], aim: Option<u32>, meter: &mut Meter<'_>) -> Result<u32, Stopped> {
        match aim.map_or(&self.made, |aim| &self.aims[aim as usize].groups).get(leaves) {
            Some(&id) => Ok(id),
            None => self.add_group(leaves, aim, meter),
        }
    }

    /// Adds a group, after all of its parts.
    fn add_group(
        &mut self,
        leaves: &[Leaf],
        aim: Option<u32>,
        meter: &mut Meter<'_>,
    ) -> Result<u32, Stopped> {
        debug_assert_eq!(has_target(leaves), aim.is_some());
        let mut cuts = Vec::new();
        for split in splits(leaves, self.rules.keep_order) {
            meter.step()?;
            self.memory.grow(2 * size_of::<Cut>())?;
            let (base, piece, base_first) = base_and_piece(&split);
            let (base, piece) = (self.group(base, aim, meter)?, self.group(piece, None, meter)?);
            cuts.push(Cut { base, piece, base_first });
        }
        self.memory.grow(4 * size_of::<Group>() + 4 * leaves.len())?;
        let (id, start, leaves) =
            (next_index(&self.groups)?, next_index(&self.cuts)?, Leaves::from_slice(leaves));
        self.cuts.extend(cuts);
        self.groups.push(Group { leaves: leaves.clone(), aim, cuts: start..next_index(&self.cuts)? });
        aim.map_or(&mut self.made, |aim| &mut self.aims[aim as usize].groups).insert(leaves, id);
        Ok(id)
    }

    fn tables_for(&self, aim: Option<u32>) -> &Tables {
        aim.map_or(&self.tables, |aim| &self.aims[aim as usize].tables)
    }

    /// Builds the tables of the groups that have been added.
    fn fill(&mut self, threads: usize, budget: &Budget) -> Result<(), Halt> {
        let (new, mut filled) = (&self.groups[self.filled.len()..], Vec::new());
        if new.is_empty() {
            return Ok(());
        }
        let mut meters = Vec::from_iter((0..threads).map(|_| budget.meter()));
        let build =
            |meter: &mut Meter<'_>, at: usize| self.tables_for(new[at].aim).get(&new[at].leaves, meter);
        in_order(&mut meters, new.len(), &build, &mut |table| {
            filled.push(table);
            Ok(())
        })?;
        let contexts = new.iter().zip(&filled).filter(|(group, _)| group.aim.is_some());
        self.context_bytes += contexts.map(|(_, table)| table.bytes()).sum::<usize>();
        self.filled.extend(filled);
        Ok(())
    }
}
