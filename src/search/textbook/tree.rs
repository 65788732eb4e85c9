//! The analysis tree: every way to go on from every position, kept whole.

use super::hoard::Hoard;
use super::moves::{TwinQuotient, cards_of, pairs, results, usable_masks};
use crate::budget::{Budget, Meter, Stopped};
use crate::expr::Expr;
use crate::puzzle::Puzzle;
use crate::rules::Use;

/// A position, and all that can follow it.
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

/// The whole tree.
pub(crate) struct Tree {
    /// The root alone.
    top: Hoard<Vec<Node>>,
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
    meter: Meter<'a>,
    /// The finished nodes whose parents are still growing.
    grown: Hoard<Vec<Node>>,
}

impl Grower<'_> {
    fn grow(&mut self, numbers: Vec<Expr>, newest: Option<usize>) -> Result<(), Stopped> {
        self.meter.step()?;
        let (rules, first_child) = (self.puzzle.rules(), self.grown.len());
        for (i, j) in pairs(rules, numbers.len()) {
            for result in results(rules, &numbers[i], &numbers[j], self.twin) {
                let mut left = numbers.clone();
                left[i] = result;
                left.remove(j);
                self.grow(left, Some(i))?;
            }
        }
        self.finish(numbers, newest, first_child)
    }

    /// Replaces the nodes from `first_child` on by their parent.
    fn finish(
        &mut self,
        numbers: Vec<Expr>,
        newest: Option<usize>,
        first_child: usize,
    ) -> Result<(), Stopped> {
        let (leaves, wins) = match &numbers[..] {
            [last] => (1, u64::from(last.value() == self.puzzle.target())),
            _ => self.grown[first_child..]
                .iter()
                .fold((0, 0), |(leaves, wins), child| (leaves + child.leaves, wins + child.wins)),
        };
        let keeps_all = self.dead_ends == DeadEnds::Keep;
        if wins > 0 || keeps_all {
            let value_bytes = newest.map_or(0, |place| numbers[place].value().heap_bytes());
            self.grown
                .claim
                .grow(2 * size_of::<Node>() + (numbers.len() + 4) * size_of::<Expr>() + value_bytes)?;
        }
        let mut children: Vec<Node> =
            self.grown.drain(first_child..).filter(|child| child.wins > 0 || keeps_all).collect();
        children.shrink_to_fit();
        self.grown.push(Node { numbers, newest, children, leaves, wins });
        Ok(())
    }
}

impl Tree {
    /// Builds the tree. Where any cards may be used, the root's children choose them.
    pub(crate) fn build(
        puzzle: &Puzzle,
        twin: TwinQuotient,
        dead_ends: DeadEnds,
        budget: &Budget,
    ) -> Result<Tree, Stopped> {
        let mut grower = Grower { puzzle, twin, dead_ends, meter: budget.meter(), grown: Hoard::new(budget) };
        let hand = cards_of(puzzle, u64::MAX);
        if puzzle.rules().use_cards == Use::Any && hand.len() > 1 {
            for mask in usable_masks(puzzle) {
                grower.grow(cards_of(puzzle, mask), None)?;
            }
            grower.finish(hand, None, 0)?;
        } else {
            grower.grow(hand, None)?;
        }
        Ok(Tree { top: grower.grown })
    }

    pub(crate) fn root(&self) -> &Node {
        &self.top[0]
    }

    /// The expression at each winning leaf, from left to right.
    pub(crate) fn solutions(&self) -> impl Iterator<Item = &Expr> {
        let mut pending = vec![self.root()];
        std::iter::from_fn(move || {
            while let Some(node) = pending.pop() {
                if node.wins > 0 && node.children.is_empty() {
                    return node.numbers.first();
                }
                pending.extend(node.children.iter().rev().filter(|child| child.wins > 0));
            }
            None
        })
    }
}
