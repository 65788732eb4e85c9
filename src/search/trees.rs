//! A forest unfolded: its solution trees, and the paths of the analysis tree that they stand for.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::meet::{
    self, Batch, Centre, Edge, Edges, Engine, Forest, Halt, Leaf, Meeting, NodeId, Order, Signs,
};
use super::paths::{Twin, paths_through, paths_within};
use crate::core::{Budget, Expr, Meter, Puzzle, Reservation, Stopped};

/// The memory of one step of an expression, with its place in a list.
pub(crate) const STEP_BYTES: usize = 6 * size_of::<Expr>();

/// The solution trees, in a fixed order. Trees that differ only in the order of the two
/// sides of + or ×, or by swapping equal cards, count once. Where negative steps cannot help
/// (no negative card or target, both + and − allowed, a free order), trees with one are left out.
pub(crate) fn solution_trees(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Expr>, Stopped> {
    let trees = unfold(puzzle, Unfold::Trees, Order::FromMiddle, budget)?;
    Ok(trees.into_iter().map(|(_, tree)| tree).collect())
}

/// Each tree of a small hand, after the number of paths that it stands for.
pub(crate) fn unfold(
    puzzle: &Puzzle,
    unfold: Unfold,
    order: Order,
    budget: &Budget,
) -> Result<Vec<(u64, Expr)>, Stopped> {
    if !puzzle.has_choice() && !super::may_be_solvable(puzzle) {
        return Ok(Vec::new());
    }
    let signs = if unfold == Unfold::Paths { Signs::Both } else { meet::signs_for(puzzle) };
    let (mut engine, hand) = Engine::for_puzzle(puzzle, signs);
    engine.run(|tables| {
        let (mut forest, mut unfolder) = (Forest::new(tables, budget), Unfolder::new(unfold, budget));
        let (mut trees, mut memory) = (Vec::new(), budget.reserve());
        let mut keep = |tree, paths| {
            trees.push((paths, tree));
            memory.grow(3 * STEP_BYTES)
        };
        for target in puzzle.targets() {
            forest
                .plan(&hand, target, order, budget, &mut |batch| unfolder.unfold(&batch, &hand, &mut keep))?;
        }
        Ok(trees)
    })
}

/// What to unfold a forest into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unfold {
    Trees,
    /// Each tree with the number of winning leaves of the analysis tree that hold it.
    Paths,
}

/// Takes a tree, and how many paths it stands for if those are counted.
type Visit<'a> = &'a mut dyn FnMut(Expr, u64) -> Result<(), Stopped>;

type Trees = Rc<[(Expr, u64)]>;

/// Unfolds the batches of one forest.
pub(crate) struct Unfolder<'a> {
    unfold: Unfold,
    /// The trees of each node, with their paths. The nodes are in the order in which they were finished.
    made: IndexMap<NodeId, Trees, FxBuildHasher>,
    contexts: FxHashMap<NodeId, Rc<[Edge]>>,
    meter: Meter<'a>,
    memory: Reservation,
}

impl<'a> Unfolder<'a> {
    pub(crate) fn new(unfold: Unfold, budget: &'a Budget) -> Unfolder<'a> {
        let (made, contexts) = Default::default();
        Unfolder { unfold, made, contexts, meter: budget.meter(), memory: budget.reserve() }
    }

    /// Shows `visit` each tree of `batch`.
    pub(crate) fn unfold(&mut self, batch: &Batch<'_>, hand: &[Leaf], visit: Visit<'_>) -> Result<(), Halt> {
        let (forest, mut meter) = (batch.forest, self.meter.budget().meter());
        for &meeting in batch.meetings {
            let draws = if self.unfold == Unfold::Paths { forest.draws(meeting, hand) } else { 1 };
            if let Meeting::Card(node) = meeting {
                visit(forest.card(node), draws)?;
            }
            forest.centres(meeting, &mut meter, &mut |Centre { context, edge }, _| {
                self.join_each(
                    forest,
                    &edge,
                    &|twin| paths_through(forest, &edge, draws, twin),
                    &mut |this, tree, paths| this.complete(forest, context, tree, paths, visit),
                )
            })?;
        }
        Ok(())
    }

    /// Shows `visit` each tree whose last step is `edge`.
    fn join_each(
        &mut self,
        forest: &Forest,
        edge: &Edge,
        paths: &dyn Fn(Twin) -> u64,
        visit: &mut dyn FnMut(&mut Self, Expr, u64) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let (base_age, bases) = self.trees(forest, edge.base)?;
        let (piece_age, pieces) = self.trees(forest, edge.piece)?;
        let paths =
            if self.unfold == Unfold::Paths { paths(Twin::of(edge, base_age < piece_age)) } else { 1 };
        let is_mirror = !forest.rules.keep_order && edge.base == edge.piece && edge.op.commutes();
        for (place, (base, base_paths)) in bases.iter().enumerate().filter(|_| paths > 0) {
            let first = if is_mirror && self.unfold == Unfold::Trees { place } else { 0 };
            for (piece, piece_paths) in &pieces[first..] {
                self.meter.step()?;
                let paths = paths.saturating_mul(*base_paths).saturating_mul(*piece_paths);
                visit(self, forest.join(edge, base, piece), paths)?;
            }
        }
        Ok(())
    }

    /// The trees of a node that is no context, and how many nodes were finished before it.
    fn trees(&mut self, forest: &Forest, node: NodeId) -> Result<(usize, Trees), Stopped> {
        if let Some((age, _, trees)) = self.made.get_full(&node) {
            return Ok((age, trees.clone()));
        }
        let edges: Edges = forest.edges(node, &mut self.meter)?;
        let mut trees = Vec::from_iter(edges.is_empty().then(|| (forest.card(node), 1)));
        for edge in &edges {
            self.join_each(
                forest,
                edge,
                &|twin| paths_within(forest, node, edge, twin),
                &mut |this, tree, paths| {
                    trees.push((tree, paths));
                    this.memory.grow(STEP_BYTES)
                },
            )?;
        }
        let trees: Rc<[_]> = trees.into();
        Ok((self.made.insert_full(node, trees.clone()).0, trees))
    }

    /// Shows `visit` each way in which `context` takes `inner` on to the target.
    fn complete(
        &mut self,
        forest: &Forest,
        context: NodeId,
        inner: Expr,
        paths: u64,
        visit: Visit<'_>,
    ) -> Result<(), Stopped> {
        if forest.leaves(context).len() == 1 {
            return visit(inner, paths);
        }
        if !self.contexts.contains_key(&context) {
            let edges = forest.edges(context, &mut self.meter)?;
            self.memory.grow(STEP_BYTES + size_of_val(&edges[..]))?;
            self.contexts.insert(context, edges[..].into());
        }
        for edge in self.contexts[&context].clone().iter() {
            let through = match self.unfold {
                Unfold::Paths => paths_within(forest, context, edge, Twin::of(edge, true)),
                Unfold::Trees => 1,
            };
            for (piece, piece_paths) in self.trees(forest, edge.piece)?.1.iter().filter(|_| through > 0) {
                self.meter.step()?;
                let paths = paths.saturating_mul(through).saturating_mul(*piece_paths);
                self.complete(forest, edge.base, forest.join(edge, &inner, piece), paths, visit)?;
            }
        }
        Ok(())
    }
}
