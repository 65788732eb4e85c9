//! Every solution at once, with shared parts: a node is some cards and a value that they make,
//! and its edges are the last steps that give it.

mod grow;

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::leaves::{Leaf, Leaves, Split, splits};
use super::store::Tables;
use super::table::ValueTable;
use crate::core::{Budget, Number, Op, Reservation, Rules, Stopped};

/// A node's place in [`Forest::nodes`]. Children come before their parents.
pub(crate) type NodeId = u32;

/// A last step.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) op: Op,
    pub(crate) left: NodeId,
    pub(crate) right: NodeId,
}

/// Cards that make a value. A card alone has no edges.
pub(crate) struct Node {
    pub(crate) value: Number,
    group: u32,
    edges: Range<u32>,
    /// About how many trees it stands for.
    trees: u32,
}

/// A group cut in two: the smaller side, the larger, and which stands first in a fixed order.
#[derive(Clone, Copy)]
struct Cut {
    small: u32,
    large: u32,
    large_first: Option<bool>,
}

/// Some cards, with what is known of them.
struct Group {
    cards: Leaves,
    table: Option<Arc<ValueTable>>,
    /// For each value of the table, its node plus one, or 0 until that is grown.
    nodes: Vec<u32>,
    /// Where in [`Forest::cuts`] its cuts are, once listed.
    cuts: Option<Range<u32>>,
}

/// The nodes found so far. One forest can serve many hands and targets.
pub(crate) struct Forest {
    pub(crate) rules: Rules,
    pub(crate) nodes: Vec<Node>,
    /// Whether some node stopped at `enough` trees, and so may lack others.
    pub(crate) truncated: bool,
    enough: u32,
    /// Groups up to this size are looked up in tables; larger ones are searched from the top.
    largest_table: usize,
    edges: Vec<Edge>,
    groups: Vec<Group>,
    group_ids: FxHashMap<Leaves, u32>,
    cuts: Vec<Cut>,
    /// The outcome of each search of a group that has no table.
    searched: FxHashMap<(u32, Number), Option<NodeId>>,
    /// The edges of the nodes being grown, the innermost last.
    pending: Vec<Edge>,
    memory: Reservation,
}

/// A node for the target, and in how many ways its cards can be drawn from the hand.
pub(crate) struct Root {
    pub(crate) node: NodeId,
    pub(crate) draws: u64,
}

fn next_index<T>(list: &[T]) -> Result<u32, Stopped> {
    u32::try_from(list.len()).ok().filter(|&index| index < u32::MAX).ok_or(Stopped::Memory)
}

impl Forest {
    /// An empty forest for hands of `size`, whose nodes stop growing at `enough` trees.
    pub(crate) fn new(tables: &Tables, size: usize, enough: u64, budget: &Budget) -> Forest {
        Forest {
            rules: tables.allowed.rules,
            nodes: Vec::new(),
            truncated: false,
            enough: u32::try_from(enough).unwrap_or(u32::MAX),
            largest_table: (size / 2 + 1).min(5),
            edges: Vec::new(),
            groups: Vec::new(),
            group_ids: FxHashMap::default(),
            cuts: Vec::new(),
            searched: FxHashMap::default(),
            pending: Vec::new(),
            memory: budget.reserve(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.memory.bytes()
    }

    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub(crate) fn cards(&self, node: &Node) -> &[Leaf] {
        &self.groups[node.group as usize].cards
    }

    pub(crate) fn edges(&self, node: &Node) -> &[Edge] {
        &self.edges[node.edges.start as usize..node.edges.end as usize]
    }

    #[inline]
    fn has_enough(&mut self, trees: u32) -> bool {
        self.truncated |= trees > self.enough;
        trees > self.enough
    }

    #[inline]
    fn group(&mut self, cards: &[Leaf]) -> Result<u32, Stopped> {
        if let Some(&id) = self.group_ids.get(cards) {
            return Ok(id);
        }
        let id = next_index(&self.groups)?;
        self.memory.grow(3 * size_of::<Group>() + 4 * cards.len())?;
        self.groups.push(Group {
            cards: Leaves::from_slice(cards),
            table: None,
            nodes: Vec::new(),
            cuts: None,
        });
        self.group_ids.insert(Leaves::from_slice(cards), id);
        Ok(id)
    }

    /// Lists the cuts of a group, unless it has too many to list before trying any.
    fn cuts(&mut self, group: u32) -> Result<Option<Range<u32>>, Stopped> {
        let Group { cards, cuts, .. } = &self.groups[group as usize];
        if cuts.is_some() || cards.len() > 8 {
            return Ok(cuts.clone());
        }
        let (cards, start) = (Leaves::from_slice(cards), next_index(&self.cuts)?);
        for split in splits(&cards, self.rules.keep_order) {
            let cut = self.cut(&split)?;
            self.memory.grow(2 * size_of::<Cut>())?;
            self.cuts.push(cut);
        }
        self.groups[group as usize].cuts = Some(start..next_index(&self.cuts)?);
        Ok(self.groups[group as usize].cuts.clone())
    }

    #[inline]
    fn cut(&mut self, split: &Split) -> Result<Cut, Stopped> {
        let large_first = split.small_first.map(|first| !first);
        Ok(Cut { small: self.group(&split.small)?, large: self.group(&split.large)?, large_first })
    }
}
