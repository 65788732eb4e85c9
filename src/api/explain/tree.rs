//! The analysis tree as nested nodes.

use serde::{Serialize, Serializer};

use super::{Head, Lazy, PositionRow, Scope};
use crate::core::Puzzle;
use crate::search::textbook::tree::Node;

/// How many steps were computed to grow `node` and all below it.
pub(crate) fn step_count(node: &Node) -> u64 {
    u64::from(node.newest.is_some()) + node.children.iter().map(step_count).sum::<u64>()
}

struct NodeRow<'a> {
    node: &'a Node,
    level: usize,
    scope: Scope,
}

impl Serialize for NodeRow<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a, C> {
            #[serde(flatten)]
            position: PositionRow<'a>,
            leaves: u64,
            wins: u64,
            child_count: usize,
            children: C,
        }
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

pub(crate) fn row<'a>(puzzle: &Puzzle, node: &'a Node, scope: Scope) -> impl Serialize + use<'a> {
    #[derive(Serialize)]
    struct Row<'a> {
        #[serde(flatten)]
        head: Head<'a>,
        leaves: u64,
        wins: u64,
        root: NodeRow<'a>,
    }
    let head = Head::new(puzzle, "tree", node.solutions().next(), step_count(node));
    Row { head, leaves: node.leaves, wins: node.wins, root: NodeRow { node, level: 0, scope } }
}
