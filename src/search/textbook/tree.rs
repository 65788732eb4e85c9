//! The analysis tree: every way to go on from every position, kept whole.

use super::allowance::Allowance;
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
    pub(crate) children: Vec<Node>,
    /// How many nodes with one number left lie here or below.
    pub(crate) leaves: u64,
    /// How many of those hold the target.
    pub(crate) wins: u64,
}

/// Whether a tree keeps the branches in which no leaf wins, once it has counted their leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DeadEnds {
    Keep,
    Drop,
}

struct Grower<'a> {
    puzzle: &'a Puzzle,
    twin: TwinQuotient,
    dead_ends: DeadEnds,
    allowance: Allowance<'a>,
}

impl Grower<'_> {
    /// The method: a child for each pair of numbers and each result that can replace them.
    fn grow(&mut self, numbers: Vec<Expr>, newest: Option<usize>) -> Node {
        let mut node = Node { numbers, newest, ..Node::default() };
        if let [last] = &node.numbers[..] {
            (node.leaves, node.wins) = (1, u64::from(self.puzzle.is_target(last.value())));
        }
        for (i, j) in pairs(self.puzzle.rules(), node.numbers.len()) {
            if self.allowance.is_spent() {
                break;
            }
            for result in merges(self.puzzle.rules(), &node.numbers, (i, j), self.twin) {
                let mut left = node.numbers.clone();
                left[i] = result;
                left.remove(j);
                let child = self.grow(left, Some(i));
                self.adopt(&mut node, child);
            }
        }
        node
    }

    fn adopt(&mut self, parent: &mut Node, mut child: Node) {
        parent.leaves += child.leaves;
        parent.wins += child.wins;
        if child.wins > 0 || self.dead_ends == DeadEnds::Keep {
            self.allowance.keep(&child.numbers);
            child.children.shrink_to_fit();
            parent.children.push(child);
        }
    }
}

/// Builds the tree and gives its root. Where any cards may be used, the root's children choose them.
pub(crate) fn build(
    puzzle: &Puzzle,
    twin: TwinQuotient,
    dead_ends: DeadEnds,
    budget: &Budget,
) -> Result<Hoard<Node>, Stopped> {
    let mut grower = Grower { puzzle, twin, dead_ends, allowance: Allowance::new(budget) };
    let mut root = Node { numbers: puzzle.leaves(), ..Node::default() };
    if has_choice_of_starts(puzzle) {
        for cards in starts(puzzle) {
            let child = grower.grow(cards, None);
            grower.adopt(&mut root, child);
            if grower.allowance.is_spent() {
                break;
            }
        }
    } else {
        root = grower.grow(root.numbers, None);
    }
    grower.allowance.settle(root)
}

impl Node {
    /// The expression at each winning leaf, from left to right.
    pub(crate) fn solutions(&self) -> Box<dyn Iterator<Item = &Expr> + '_> {
        match self.wins {
            0 => Box::new(std::iter::empty()),
            _ if self.children.is_empty() => Box::new(self.numbers.iter()),
            _ => Box::new(self.children.iter().flat_map(Node::solutions)),
        }
    }
}
