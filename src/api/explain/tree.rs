//! The analysis tree as nested nodes.

use serde::{Serialize, Serializer};

use super::{Head, Lazy, PositionRow, Scope};
use crate::core::{Expr, Puzzle};
use crate::search::textbook::tree::Node;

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
            let wanted =
                node.children.iter().filter(move |child| scope.holds(level + 1, child.counts.wins > 0));
            wanted.map(move |node| NodeRow { node, level: level + 1, scope })
        });
        let position = PositionRow::new(&node.numbers, node.newest);
        let counts = node.counts;
        Fields { position, leaves: counts.leaves, wins: counts.wins, child_count: counts.children, children }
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

pub(crate) fn row<'a>(
    puzzle: &Puzzle,
    node: &'a Node,
    solution: Option<&'a Expr>,
    scope: Scope,
) -> TreeRow<'a> {
    let head = Head::new(puzzle, "tree", solution, node.counts.steps);
    TreeRow {
        head,
        leaves: node.counts.leaves,
        wins: node.counts.wins,
        root: NodeRow { node, level: 0, scope },
    }
}
