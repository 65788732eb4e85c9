//! The analysis tree as nested nodes.

use serde::{Serialize, Serializer};

use super::{Head, Lazy, PositionRow, Scope};
use crate::core::Puzzle;
use crate::search::textbook::tree::Node;

/// How many steps were computed to grow `node` and all below it.
pub(crate) fn step_count(node: &Node) -> u64 {
    u64::from(node.newest.is_some()) + node.children.iter().map(step_count).sum::<u64>()
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TreeNode", concrete(C = ())))]
struct Fields<'a, C> {
    #[serde(flatten)]
    position: PositionRow<'a>,
    leaves: u64,
    wins: u64,
    child_count: usize,
    #[cfg_attr(feature = "typescript", ts(type = "Array<TreeNode>"))]
    children: C,
}

struct NodeRow<'a> {
    node: &'a Node,
    level: usize,
    scope: Scope,
}

impl Serialize for NodeRow<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let NodeRow { node, level, scope } = *self;
        let children = Lazy(|| {
            let wanted = node.children.iter().filter(move |child| scope.holds(level + 1, child.wins > 0));
            wanted.map(move |node| NodeRow { node, level: level + 1, scope })
        });
        let position = PositionRow::new(&node.numbers, node.newest);
        Fields { position, leaves: node.leaves, wins: node.wins, child_count: node.children.len(), children }
            .serialize(out)
    }
}

/// The row of `explain --method tree`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TreeRow<'a> {
    #[serde(flatten)]
    head: Head<'a>,
    leaves: u64,
    wins: u64,
    #[cfg_attr(feature = "typescript", ts(as = "Fields<'a, ()>"))]
    root: NodeRow<'a>,
}

pub(crate) fn row<'a>(puzzle: &Puzzle, node: &'a Node, scope: Scope) -> TreeRow<'a> {
    let head = Head::new(puzzle, "tree", node.solutions().next(), step_count(node));
    TreeRow { head, leaves: node.leaves, wins: node.wins, root: NodeRow { node, level: 0, scope } }
}
