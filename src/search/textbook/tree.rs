//! The analysis tree: every way to go on from every position, kept whole.

use super::moves::{TwinQuotient, cards_of, pairs, results, usable_masks};
use crate::budget::{Budget, Claim, Meter, Stopped};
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

/// The tree, and the memory charged for it.
pub(crate) struct Tree {
    pub(crate) root: Node,
    _claim: Claim,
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
    claim: Claim,
}

impl Grower<'_> {
    fn grow(&mut self, numbers: Vec<Expr>, newest: Option<usize>) -> Result<Node, Stopped> {
        self.meter.step()?;
        let rules = self.puzzle.rules();
        let mut children = Vec::new();
        for (i, j) in pairs(rules, numbers.len()) {
            for result in results(rules, &numbers[i], &numbers[j], self.twin) {
                let mut left = numbers.clone();
                left[i] = result;
                left.remove(j);
                children.push(self.grow(left, Some(i))?);
            }
        }
        self.node(numbers, newest, children)
    }

    fn node(
        &mut self,
        numbers: Vec<Expr>,
        newest: Option<usize>,
        mut children: Vec<Node>,
    ) -> Result<Node, Stopped> {
        let (leaves, wins) = match &numbers[..] {
            [last] => (1, u64::from(last.value() == self.puzzle.target())),
            _ => children
                .iter()
                .fold((0, 0), |(leaves, wins), child| (leaves + child.leaves, wins + child.wins)),
        };
        children.retain(|child| child.wins > 0 || self.dead_ends == DeadEnds::Keep);
        children.shrink_to_fit();
        if wins > 0 || self.dead_ends == DeadEnds::Keep {
            let value_bytes = newest.map_or(0, |place| numbers[place].value().heap_bytes());
            self.claim.grow(2 * size_of::<Node>() + (numbers.len() + 4) * size_of::<Expr>() + value_bytes)?;
        }
        Ok(Node { numbers, newest, children, leaves, wins })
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
        let mut grower = Grower { puzzle, twin, dead_ends, meter: budget.meter(), claim: budget.claim() };
        let hand = cards_of(puzzle, u64::MAX);
        let root = if puzzle.rules().use_cards == Use::Any && hand.len() > 1 {
            let choices = usable_masks(puzzle).map(|mask| grower.grow(cards_of(puzzle, mask), None));
            let children = choices.collect::<Result<_, _>>()?;
            grower.node(hand, None, children)?
        } else {
            grower.grow(hand, None)?
        };
        Ok(Tree { root, _claim: grower.claim })
    }

    /// The expression at each winning leaf, from left to right.
    pub(crate) fn solutions(&self) -> impl Iterator<Item = &Expr> {
        let mut pending = vec![&self.root];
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
