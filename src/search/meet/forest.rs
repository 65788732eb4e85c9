//! Every solution at once, with shared parts: a node is some cards and a value that they make,
//! and its edges are the last steps that give it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Halt;
use super::leaves::{Choices, Leaf, Leaves, Split, splits, ways_to_draw};
use super::moves::{Move, Operand};
use super::store::Tables;
use crate::budget::{Budget, Claim, Meter};
use crate::number::{Number, Unreduced};
use crate::rules::{Op, Rules};

/// A node's place in [`Forest::nodes`]. Children come before their parents.
pub(crate) type NodeId = usize;

/// A last step.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) op: Op,
    pub(crate) left: NodeId,
    pub(crate) right: NodeId,
}

/// Cards that make a value. A card alone has no edges.
pub(crate) struct Node {
    pub(crate) cards: Leaves,
    pub(crate) value: Number,
    pub(crate) edges: SmallVec<[Edge; 1]>,
    /// About how many trees it stands for.
    trees: u64,
}

/// The nodes found so far. One forest can serve many hands and targets.
pub(crate) struct Forest {
    pub(crate) rules: Rules,
    pub(crate) nodes: Vec<Node>,
    /// Whether some node stopped at `enough` trees, and so may lack others.
    pub(crate) truncated: bool,
    enough: u64,
    /// Groups up to this size are looked up in tables; larger ones are searched from the top.
    largest_table: usize,
    known: FxHashMap<(Leaves, Number), Option<NodeId>>,
    claim: Claim,
}

/// A node for the target, and in how many ways its cards can be drawn from the hand.
pub(crate) struct Root {
    pub(crate) node: NodeId,
    pub(crate) draws: u64,
}

struct Grower<'a, 'b> {
    forest: &'a mut Forest,
    tables: &'a Tables,
    meter: Meter<'b>,
}

impl Forest {
    /// An empty forest for hands of `size`, whose nodes stop growing at `enough` trees.
    pub(crate) fn new(tables: &Tables, size: usize, enough: u64, budget: &Budget) -> Forest {
        Forest {
            rules: tables.legal.rules,
            nodes: Vec::new(),
            truncated: false,
            enough,
            largest_table: (size / 2 + 1).min(5),
            known: FxHashMap::default(),
            claim: budget.claim(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.claim.bytes()
    }

    /// Grows the solutions of `hand` for `target`, and returns their roots, fewest cards first.
    pub(crate) fn grow(
        &mut self,
        tables: &Tables,
        hand: &[Leaf],
        target: &Number,
        budget: &Budget,
    ) -> Result<Vec<Root>, Halt> {
        let residue = tables.field.residue(&target.into()).ok_or(Halt::UnluckyPrime)?;
        let rules = self.rules;
        let mut grower = Grower { forest: self, tables, meter: budget.meter() };
        let (mut roots, mut trees) = (Vec::new(), 0u64);
        for (cards, rest) in Choices::usable(hand, &rules) {
            if grower.forest.has_enough(trees) {
                break;
            }
            if let Some(node) = grower.node(&cards, target.into(), residue)? {
                trees = trees.saturating_add(grower.forest.nodes[node].trees);
                grower.forest.claim.grow(2 * size_of::<Root>())?;
                let draws = if rules.keep_order || rest.is_empty() { 1 } else { ways_to_draw(&cards, hand) };
                roots.push(Root { node, draws });
            }
        }
        Ok(roots)
    }

    fn has_enough(&mut self, trees: u64) -> bool {
        self.truncated |= trees > self.enough;
        trees > self.enough
    }
}

impl Grower<'_, '_> {
    /// The node in which `cards` make `value`, if they can.
    fn node(&mut self, cards: &Leaves, value: Unreduced, residue: u32) -> Result<Option<NodeId>, Halt> {
        self.meter.step()?;
        if cards.len() > 1 && !self.tables.legal.allows(&value) {
            return Ok(None);
        }
        if residue == 0 && !value.is_zero() {
            return Err(Halt::UnluckyPrime);
        }
        let key = (cards.clone(), value.reduce());
        if let Some(&known) = self.forest.known.get(&key) {
            return Ok(known);
        }
        let mut node = Node { cards: cards.clone(), value: key.1.clone(), edges: SmallVec::new(), trees: 0 };
        if let [card] = cards[..] {
            node.trees = u64::from(self.tables.card(card) == &node.value);
        } else {
            let (value, inverse) = (&Unreduced::from(&node.value), self.tables.field.invert(residue));
            for split in splits(cards, self.forest.rules.keep_order) {
                if self.forest.has_enough(node.trees) {
                    break;
                }
                self.add_edges(&mut node, Operand { value, residue, inverse }, &split)?;
            }
        }
        let forest = &mut *self.forest;
        forest.claim.grow(3 * size_of::<(Leaves, Number, Option<NodeId>)>() + node.value.heap_bytes())?;
        let id = (node.trees > 0).then_some(forest.nodes.len());
        if id.is_some() {
            forest.claim.grow(2 * (size_of::<Node>() + node.edges.len() * size_of::<Edge>()))?;
            forest.nodes.push(node);
        }
        forest.known.insert(key, id);
        Ok(id)
    }

    /// For each value of the smaller side, asks the larger for the value that gives `goal`.
    fn add_edges(&mut self, node: &mut Node, goal: Operand<'_>, split: &Split) -> Result<(), Halt> {
        let (tables, field) = (self.tables, self.tables.field);
        let small = tables.get(&split.small, &mut self.meter)?;
        let is_tabled = split.large.len() <= self.forest.largest_table;
        let large = is_tabled.then(|| tables.get(&split.large, &mut self.meter)).transpose()?;
        for step in tables.legal.moves(split.small_first.map(|first| !first)) {
            self.meter.spend(4 * small.len())?;
            let undone = step.undone();
            for piece in small.operands() {
                if self.forest.has_enough(node.trees) {
                    return Ok(());
                }
                if step.op.is_product() && piece.residue == 0 {
                    if goal.residue == 0 && step.absorbs() {
                        self.absorb(node, split, step, piece)?;
                    }
                    continue;
                }
                let residue = undone.residue(field, goal, piece);
                let key = field.key(residue);
                if large.as_ref().is_some_and(|large| !large.filter.may_hold(key)) {
                    continue;
                }
                if let Some(needed) = undone.exact(goal.value, piece.value)
                    && large
                        .as_ref()
                        .is_none_or(|large| large.with_key(key).any(|at| large.values()[at] == needed))
                {
                    self.add_edge(node, split, step, (needed, residue), piece)?;
                }
            }
        }
        Ok(())
    }

    /// A zero times, or over, each value of the larger side.
    fn absorb(&mut self, node: &mut Node, split: &Split, step: Move, zero: Operand<'_>) -> Result<(), Halt> {
        let large = self.tables.get(&split.large, &mut self.meter)?;
        for (value, &residue) in large.values().iter().zip(large.residues()) {
            if step.exact(value, zero.value).is_some() && !self.forest.has_enough(node.trees) {
                self.add_edge(node, split, step, (value.clone(), residue), zero)?;
            }
        }
        Ok(())
    }

    fn add_edge(
        &mut self,
        node: &mut Node,
        split: &Split,
        step: Move,
        (needed, residue): (Unreduced, u32),
        piece: Operand<'_>,
    ) -> Result<(), Halt> {
        // Between two equal groups, each edge would be met from both sides.
        let mirrored = split.small_first.is_none() && split.small == split.large;
        if mirrored && (step.swapped || (step.op.commutes() && needed < *piece.value)) {
            return Ok(());
        }
        if let Some(large) = self.node(&split.large, needed, residue)?
            && let Some(small) = self.node(&split.small, piece.value.clone(), piece.residue)?
        {
            let (left, right) = step.arrange(large, small);
            node.edges.push(Edge { op: step.op, left, right });
            let trees = self.forest.nodes[left].trees.saturating_mul(self.forest.nodes[right].trees);
            node.trees = node.trees.saturating_add(trees);
        }
        Ok(())
    }
}
