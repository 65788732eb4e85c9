//! The different forms in a forest, counted without listing them and listed without comparing them.
//!
//! However a form is bracketed, its centre falls in the same chain. Seen from there, the rest of the solution is one
//! more part of that chain. So two centres have forms in common only if their chains have the same atoms, and then
//! they have all of them in common. Those are a family, and it is families that are told apart.

mod chain;
mod nodes;
mod spell;

use rustc_hash::FxHashSet;

use self::chain::Chain;
pub(crate) use self::nodes::Hands;
use self::nodes::{NodeForms, Worker, places, turns};
pub(crate) use self::spell::Speller;
use super::meet::{Batch, Centre, Forest, Meeting, NodeId};
use crate::core::parallel::in_order;
use crate::core::{Budget, Reservation, Stopped};

/// The forms that share the chain at their centre.
#[derive(Clone, Copy)]
pub(crate) struct Family {
    /// How many they are, or `u64::MAX` if there are no fewer.
    pub(crate) count: u64,
    root: Root,
}

#[derive(Clone, Copy)]
enum Root {
    Card(NodeId),
    /// The first centre found, and the place of a class of its context, its base and its piece.
    Centre(Centre, [u32; 3]),
}

/// The forms of one forest.
pub(crate) struct ForestForms {
    nodes: NodeForms,
    workers: Vec<Worker>,
    /// The chains of the families that this hand has had.
    seen: FxHashSet<Chain>,
    seen_memory: Reservation,
}

impl ForestForms {
    pub(crate) fn new(hands: Hands, budget: &Budget) -> ForestForms {
        let nodes = NodeForms::new(hands);
        ForestForms { nodes, workers: Vec::new(), seen: FxHashSet::default(), seen_memory: budget.reserve() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.seen_memory.bytes() + self.workers.iter().map(|worker| worker.memory.bytes()).sum::<usize>()
    }

    /// Forgets which families have been seen.
    pub(crate) fn start_hand(&mut self) {
        self.seen_memory.release_all();
        self.seen.clear();
    }

    /// Shows `visit` each family of `batch` that no earlier meeting had.
    pub(crate) fn families(
        &mut self,
        batch: &Batch<'_>,
        budget: &Budget,
        visit: &mut dyn FnMut(Family) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        self.nodes.classes.cover(batch.forest);
        self.workers.resize_with(batch.threads.max(self.workers.len()), || Worker::new(budget.reserve()));
        let (nodes, mut meter) = (&self.nodes, budget.meter());
        let find = |worker: &mut Worker, at: usize| {
            candidates(nodes, batch.forest, batch.meetings[at], worker, budget)
        };
        in_order(&mut self.workers[..batch.threads], batch.meetings.len(), &find, &mut |found: Vec<_>| {
            meter.spend(1024 + 16 * found.len())?;
            for (chain, family) in found {
                // A set doubles as it grows, and holds both copies meanwhile.
                let bytes = 3 * size_of::<Chain>() + chain.heap_bytes();
                if self.seen.insert(chain) {
                    self.seen_memory.grow(bytes)?;
                    visit(family)?;
                }
            }
            Ok(())
        })
    }

    /// What writes out the forms of the families that have been found.
    pub(crate) fn speller<'a>(&'a self, forest: &'a Forest) -> Speller<'a> {
        Speller { forest, nodes: &self.nodes }
    }
}

/// The families of one meeting with their chains, some of them more than once.
fn candidates(
    nodes: &NodeForms,
    forest: &Forest,
    meeting: Meeting,
    worker: &mut Worker,
    budget: &Budget,
) -> Result<Vec<(Chain, Family)>, Stopped> {
    const BYTES: usize = 2 * size_of::<(Chain, Family)>();
    let (mut found, mut meter) = (Vec::new(), budget.meter());
    if let Meeting::Card(node) = meeting {
        let chain = nodes.of(forest, node, worker, &mut meter)?[0].chain.clone();
        return Ok(vec![(chain, Family { count: 1, root: Root::Card(node) })]);
    }
    forest.centres(meeting, &mut meter, &mut |centre, meter| {
        let (edge, mut of) = (centre.edge, |node| nodes.of(forest, node, worker, meter));
        let (contexts, bases, pieces) = (of(centre.context)?, of(edge.base)?, of(edge.piece)?);
        let (product, turns) = (edge.op.is_product(), turns(&edge, false));
        for c in places(contexts, product) {
            for b in places(bases, product) {
                for p in places(pieces, product) {
                    meter.step()?;
                    worker.memory.grow(BYTES)?;
                    let (context, base, piece) = (&contexts[c], &bases[b], &pieces[p]);
                    // The step less what its context needs is zero, or over it is one, whichever way up.
                    let sides = [(&context.chain, true), (&base.chain, turns[0]), (&piece.chain, turns[1])];
                    let count = context.count.saturating_mul(base.count).saturating_mul(piece.count);
                    let root = Root::Centre(centre, [c, b, p].map(|place| place as u32));
                    found.push((Chain::merged(&sides).undirected(), Family { count, root }));
                }
            }
        }
        Ok(())
    })?;
    worker.memory.release(found.len() * BYTES);
    Ok(found)
}
