//! What has been worked out for each node, shared between threads.

use std::sync::OnceLock;

use super::{Forest, NodeId};
use crate::core::{Reservation, Stopped};

type Slots<T> = Box<[OnceLock<T>]>;

/// Two threads may both work out a node. They find the same, and the first is kept.
pub(crate) struct Memo<T>(Vec<OnceLock<Slots<T>>>);

impl<T> Default for Memo<T> {
    fn default() -> Memo<T> {
        Memo(Vec::new())
    }
}

impl<T> Memo<T> {
    /// Makes room for the groups that `forest` has gained.
    pub(crate) fn cover(&mut self, forest: &Forest) {
        self.0.resize_with(forest.groups.len(), OnceLock::new);
    }

    #[inline]
    pub(crate) fn get(&self, node: NodeId) -> Option<&T> {
        self.0[node.group as usize].get()?[node.index as usize].get()
    }

    pub(crate) fn insert(
        &self,
        forest: &Forest,
        node: NodeId,
        entry: T,
        memory: &mut Reservation,
    ) -> Result<&T, Stopped> {
        let (slots, count) = (&self.0[node.group as usize], forest.table(node.group).len());
        if slots.get().is_none() {
            memory.grow(count * size_of::<OnceLock<T>>())?;
        }
        let slots = slots.get_or_init(|| (0..count).map(|_| OnceLock::new()).collect());
        Ok(slots[node.index as usize].get_or_init(|| entry))
    }
}
