//! A forest unfolded: its solution trees, and the paths of the analysis tree that they stand for.

use super::meet::{self, Edge, Forest, Node, Root, ways_to_draw};
use crate::core::{Budget, Expr, Op, Puzzle, Stopped};

/// The memory of one step of an expression, with its place in a list.
pub(crate) const STEP_BYTES: usize = 6 * size_of::<Expr>();

/// Up to `most` solution trees, in a fixed order. Trees that differ only in the order of the two
/// sides of + or ×, or by swapping equal cards, count once. Where negative steps cannot help
/// (no negative card or target, both + and − allowed, a free order), trees with one are left out.
pub(crate) fn solution_trees(puzzle: &Puzzle, most: usize, budget: &Budget) -> Result<Vec<Expr>, Stopped> {
    if !puzzle.has_choice() && !super::small::may_be_solvable(puzzle) {
        return Ok(Vec::new());
    }
    // Mirror images can inflate a forest's own count of its trees, though never past this.
    let enough = (most as u64).saturating_mul(1 << (puzzle.cards().len() / 4));
    let (forest, roots) = meet::forest(puzzle, meet::signs_for(puzzle), enough, budget)?;
    forest.unfold(&roots, Unfold::Trees, most, budget)
}

/// What to unfold a forest into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unfold {
    Trees,
    /// Each tree once for every winning leaf of the analysis tree that holds it.
    Paths,
}

impl Forest {
    /// Makes a step that the search has found to be legal.
    fn join(&self, op: Op, left: &Expr, right: &Expr) -> Expr {
        Expr::join(&self.rules, op, left, right).expect("a forest holds only legal steps")
    }

    fn is_mirror(&self, edge: Edge) -> bool {
        !self.rules.keep_order && edge.left == edge.right && edge.op.commutes()
    }

    /// How many paths end in `edge` for each pair of paths through its two sides.
    fn paths_through(&self, node: &Node, edge: Edge) -> u64 {
        let (left, right) = (self.node(edge.left), self.node(edge.right));
        let steps = [left, right].map(|side| self.cards(side).len() as u128 - 1);
        let interleavings = num_integer::binomial(steps[0] + steps[1], steps[0]) as u64;
        if self.rules.keep_order {
            return interleavings;
        }
        let is_twin_quotient = edge.op == Op::Div && left.value.abs() == right.value.abs();
        let draws = match ways_to_draw(self.cards(left), self.cards(node)) {
            draws if edge.left == edge.right && (edge.op.commutes() || is_twin_quotient) => draws / 2,
            _ if is_twin_quotient && edge.left > edge.right => 0,
            draws => draws,
        };
        draws.saturating_mul(interleavings)
    }

    /// How many paths lead to `roots`, or `u64::MAX` if there are no fewer.
    /// `counts` keeps each node's count from call to call.
    pub(crate) fn count_paths(&self, roots: &[Root], counts: &mut Vec<u64>) -> u64 {
        for node in &self.nodes[counts.len()..] {
            let through = |&edge: &Edge| {
                self.paths_through(node, edge)
                    .saturating_mul(counts[edge.left as usize])
                    .saturating_mul(counts[edge.right as usize])
            };
            counts.push(self.edges(node).iter().map(through).reduce(u64::saturating_add).unwrap_or(1));
        }
        roots
            .iter()
            .map(|root| root.draws.saturating_mul(counts[root.node as usize]))
            .fold(0, u64::saturating_add)
    }

    /// Up to `most` of the expressions at `roots`.
    pub(crate) fn unfold(
        &self,
        roots: &[Root],
        unfold: Unfold,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Expr>, Stopped> {
        let (mut meter, mut memory) = (budget.meter(), budget.reserve());
        let mut add = |list: &mut Vec<Expr>, expr: Expr, paths: u64| {
            let copies = if unfold == Unfold::Paths { paths } else { 1 };
            let copies = copies.min((most - list.len()) as u64) as usize;
            meter.step()?;
            memory.grow(copies.saturating_mul(2 * size_of::<Expr>()).saturating_add(STEP_BYTES))?;
            list.extend(std::iter::repeat_n(expr, copies));
            Ok(list.len() == most)
        };
        let mut lists: Vec<Vec<Expr>> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let mut list =
                Vec::from_iter(self.edges(node).is_empty().then(|| Expr::card(node.value.clone())));
            'edges: for &edge in self.edges(node) {
                let paths = if unfold == Unfold::Paths { self.paths_through(node, edge) } else { 1 };
                for (place, left) in lists[edge.left as usize].iter().enumerate() {
                    let first = if unfold == Unfold::Trees && self.is_mirror(edge) { place } else { 0 };
                    for right in &lists[edge.right as usize][first..] {
                        if add(&mut list, self.join(edge.op, left, right), paths)? {
                            break 'edges;
                        }
                    }
                }
            }
            lists.push(list);
        }
        let mut all = Vec::new();
        for root in roots {
            for expr in &lists[root.node as usize] {
                if add(&mut all, expr.clone(), root.draws)? {
                    return Ok(all);
                }
            }
        }
        Ok(all)
    }
}
