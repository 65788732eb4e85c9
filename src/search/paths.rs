//! How many winning leaves of the analysis tree a forest stands for, counted without unfolding it.

use super::meet::{Batch, Centre, Edge, Forest, Halt, Leaf, Meeting, Memo, NodeId, ways_to_draw};
use crate::core::parallel::in_order;
use crate::core::{Budget, Meter, Op, Reservation, Stopped};

/// The analysis tree has only one of a÷b and b÷a where they are equal. This says which a step is, if they are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Twin {
    Kept,
    Skipped,
}

impl Twin {
    /// The one that is kept divides the base by the piece if `base_leads`, and else the piece by the base.
    pub(super) fn of(edge: &Edge, base_leads: bool) -> Twin {
        if edge.swapped == base_leads { Twin::Skipped } else { Twin::Kept }
    }
}

/// How many paths end in a step for each pair of paths through its sides, whose cards can be drawn in `draws` ways.
/// The side beside the piece is the value of `side`.
fn paths(forest: &Forest, edge: &Edge, side: NodeId, draws: u64, twin: Twin) -> u64 {
    let steps = [side, edge.piece].map(|node| forest.size(node) as u128 - 1);
    let interleavings = num_integer::binomial(steps[0] + steps[1], steps[0]) as u64;
    if forest.rules.keep_order {
        return interleavings;
    }
    let has_twin = edge.op == Op::Div && forest.value(side).abs() == forest.value(edge.piece).abs();
    let draws = match draws {
        _ if side == edge.piece && (edge.op.commutes() || has_twin) => draws / 2,
        _ if has_twin && twin == Twin::Skipped => 0,
        _ => draws,
    };
    draws.saturating_mul(interleavings)
}

/// That number for the edge of a centre.
pub(super) fn paths_through(forest: &Forest, edge: &Edge, draws: u64, twin: Twin) -> u64 {
    paths(forest, edge, edge.base, draws, twin)
}

/// That number for an edge of `node`.
pub(super) fn paths_within(forest: &Forest, node: NodeId, edge: &Edge, twin: Twin) -> u64 {
    let draws = if forest.rules.keep_order {
        1
    } else {
        ways_to_draw(forest.leaves(edge.piece), forest.leaves(node))
    };
    paths(forest, edge, if forest.is_context(node) { node } else { edge.base }, draws, twin)
}

/// The paths of each node of one forest.
pub(crate) struct PathCounts {
    counts: Memo<u64>,
    /// What each thread has charged for them.
    memory: Vec<Reservation>,
}

impl PathCounts {
    pub(crate) fn new() -> PathCounts {
        PathCounts { counts: Memo::default(), memory: Vec::new() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.memory.iter().map(Reservation::bytes).sum()
    }

    /// Tells `add` how many paths each meeting of `batch` holds, or `u64::MAX` if it has no fewer.
    pub(crate) fn count(
        &mut self,
        batch: &Batch<'_>,
        hand: &[Leaf],
        budget: &Budget,
        add: &mut dyn FnMut(u64) -> Result<(), Stopped>,
    ) -> Result<(), Halt> {
        let forest = batch.forest;
        self.counts.cover(forest);
        self.memory.resize_with(batch.threads.max(self.memory.len()), || budget.reserve());
        let count = |memory: &mut Reservation, at: usize| {
            let (meeting, mut meter) = (batch.meetings[at], budget.meter());
            let mut counter = Counter { forest, counts: &self.counts, memory };
            let (mut total, mut draws) = (0u64, None);
            if let Meeting::Card(_) = meeting {
                total = forest.draws(meeting, hand);
            }
            forest.centres(meeting, &mut meter, &mut |Centre { context, edge }, meter| {
                let draws = *draws.get_or_insert_with(|| forest.draws(meeting, hand));
                let through = paths_through(forest, &edge, draws, Twin::of(&edge, edge.base < edge.piece));
                let inner = through.saturating_mul(counter.of_sides(&edge, meter)?);
                total = total.saturating_add(inner.saturating_mul(counter.of(context, meter)?));
                Ok(())
            })?;
            Ok(total)
        };
        Ok(in_order(&mut self.memory[..batch.threads], batch.meetings.len(), &count, add)?)
    }
}

struct Counter<'a> {
    forest: &'a Forest,
    counts: &'a Memo<u64>,
    memory: &'a mut Reservation,
}

impl Counter<'_> {
    fn of_sides(&mut self, edge: &Edge, meter: &mut Meter<'_>) -> Result<u64, Stopped> {
        Ok(self.of(edge.base, meter)?.saturating_mul(self.of(edge.piece, meter)?))
    }

    fn of(&mut self, node: NodeId, meter: &mut Meter<'_>) -> Result<u64, Stopped> {
        if let Some(&count) = self.counts.get(node) {
            return Ok(count);
        }
        let (forest, edges) = (self.forest, self.forest.edges(node, meter)?);
        let mut count = u64::from(edges.is_empty());
        for edge in &edges {
            let twin = Twin::of(edge, forest.is_context(node) || edge.base < edge.piece);
            let paths = paths_within(forest, node, edge, twin).saturating_mul(self.of_sides(edge, meter)?);
            count = count.saturating_add(paths);
        }
        self.counts.insert(forest, node, count, self.memory).copied()
    }
}
