//! The analysis tree: every way to go on from every position.

use super::allowance::Allowance;
use super::counts::{Counter, Counts};
use super::hoard::Hoard;
use super::moves::{TwinQuotient, has_choice_of_starts, merges, pairs, starts};
use crate::core::{Budget, Expr, Puzzle, Stopped};

/// A position, and all that can follow it.
#[derive(Default)]
pub(crate) struct Node {
    /// The numbers left, each with its expression.
    pub(crate) numbers: Vec<Expr>,
    /// The place in `numbers` of the result of the step that led here, if a step did.
    pub(crate) newest: Option<usize>,
    /// Those that are kept. The counts cover the others too.
    pub(crate) children: Vec<Node>,
    pub(crate) counts: Counts,
}

/// Whether a tree keeps the branches in which no leaf wins, once it has counted their leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DeadEnds {
    Keep,
    Drop,
}

pub(crate) struct Grower<'a> {
    puzzle: &'a Puzzle,
    twin: TwinQuotient,
    dead_ends: DeadEnds,
    counter: Option<Counter<'a>>,
    allowance: Allowance<'a>,
}

impl<'a> Grower<'a> {
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        twin: TwinQuotient,
        dead_ends: DeadEnds,
        budget: &'a Budget,
    ) -> Grower<'a> {
        let (counter, allowance) = (Counter::new(puzzle, twin), Allowance::new(budget));
        Grower { puzzle, twin, dead_ends, counter, allowance }
    }

    /// The method: a child for each pair of numbers and each result that can replace them. Nodes more than
    /// `levels` down are only counted.
    fn grow(&mut self, numbers: Vec<Expr>, newest: Option<usize>, levels: usize) -> Node {
        let mut node = Node { numbers, newest, ..Node::default() };
        if let Some(counts) = self.counts_if_bare(&node.numbers, levels) {
            return Node { counts, ..node };
        }
        for (i, j) in pairs(self.puzzle.rules(), node.numbers.len()) {
            if self.allowance.is_spent() {
                break;
            }
            for result in merges(self.puzzle.rules(), &node.numbers, (i, j), self.twin) {
                let mut left = node.numbers.clone();
                left[i] = result;
                left.remove(j);
                let child = self.grow(left, Some(i), levels.saturating_sub(1));
                self.adopt(&mut node, child, levels);
            }
        }
        node
    }

    /// The counts of a node that will keep no children, if they can be had without growing any.
    fn counts_if_bare(&mut self, numbers: &[Expr], levels: usize) -> Option<Counts> {
        if let [last] = numbers {
            return Some(Counts::leaf(self.puzzle.is_target(last.value())));
        }
        let counter = self.counter.as_mut().filter(|_| levels == 0 || self.dead_ends == DeadEnds::Drop)?;
        Some(counter.count(numbers, &mut self.allowance)).filter(|counts| levels == 0 || counts.wins == 0)
    }

    fn adopt(&mut self, parent: &mut Node, mut child: Node, levels: usize) {
        parent.counts.add(child.counts, child.newest.is_some());
        if levels > 0 && (child.counts.wins > 0 || self.dead_ends == DeadEnds::Keep) {
            self.allowance.keep(&child.numbers);
            child.children.shrink_to_fit();
            parent.children.push(child);
        }
    }

    /// Builds the tree and gives its root, with `levels` levels kept below it, and at least one. Where any cards may be
    /// used, the root's children choose them.
    pub(crate) fn build(&mut self, levels: usize) -> Result<Hoard<Node>, Stopped> {
        let (mut root, levels) = (Node { numbers: self.puzzle.leaves(), ..Node::default() }, levels.max(1));
        if has_choice_of_starts(self.puzzle) {
            for cards in starts(self.puzzle) {
                let child = self.grow(cards, None, levels - 1);
                self.adopt(&mut root, child, levels);
                if self.allowance.is_spent() {
                    break;
                }
            }
        } else {
            root = self.grow(root.numbers, None, levels);
        }
        let tree = self.allowance.settle(root)?;
        // No count may be cut off, and no memory would hold such a tree.
        if tree.counts.steps.max(tree.counts.leaves) == u64::MAX { Err(Stopped::Memory) } else { Ok(tree) }
    }

    /// Gives `node` its children, if it was only counted.
    pub(crate) fn open(&mut self, node: &mut Node) -> Result<(), Stopped> {
        if node.children.is_empty() {
            node.children = self.grow(node.numbers.clone(), node.newest, 1).children;
        }
        self.allowance.outcome()
    }

    /// The expression at the first winning leaf at or below `node`.
    pub(crate) fn first_solution(&mut self, node: &mut Node) -> Result<Option<Expr>, Stopped> {
        if node.counts.wins == 0 || node.counts.children == 0 {
            return Ok(node.solutions().next().cloned());
        }
        self.open(node)?;
        let winning = node.children.iter_mut().find(|child| child.counts.wins > 0);
        winning.map_or(Ok(None), |child| self.first_solution(child))
    }
}

impl Node {
    /// The expression at each winning leaf that is kept, from left to right.
    pub(crate) fn solutions(&self) -> Box<dyn Iterator<Item = &Expr> + '_> {
        match self.counts {
            Counts { wins: 0, .. } => Box::new(std::iter::empty()),
            Counts { children: 0, .. } => Box::new(self.numbers.iter()),
            _ => Box::new(self.children.iter().flat_map(Node::solutions)),
        }
    }
}
