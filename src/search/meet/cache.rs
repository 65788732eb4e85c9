//! Things computed for groups of leaves, shared between threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::leaves::{Leaf, Leaves};

/// The tables of groups up to this size are used so often, and built so quickly, that threads would
/// lose more by contending for them than they save.
const MOST_LEAVES_UNSHARED: usize = 3;

struct Shelf<T> {
    entries: RwLock<FxHashMap<Leaves, Arc<T>>>,
    bytes: AtomicUsize,
}

impl<T> Default for Shelf<T> {
    fn default() -> Shelf<T> {
        Shelf { entries: RwLock::default(), bytes: AtomicUsize::new(0) }
    }
}

impl<T> Shelf<T> {
    fn trim(&self, bytes: usize) {
        if self.bytes.load(Ordering::Relaxed) > bytes {
            let mut entries = self.entries.write().unwrap_or_else(PoisonError::into_inner);
            entries.clear();
            self.bytes.store(0, Ordering::Relaxed);
        }
    }
}

/// Two threads may both compute an entry. They compute the same, and the first is kept.
pub(crate) struct Cache<T> {
    small: Shelf<T>,
    large: Arc<Shelf<T>>,
    /// How many caches have that same shelf of large groups.
    forks: usize,
}

impl<T> Default for Cache<T> {
    fn default() -> Cache<T> {
        Cache { small: Shelf::default(), large: Arc::default(), forks: 1 }
    }
}

impl<T> Cache<T> {
    /// A cache for one of so many `threads`, which shares only the large groups with this one.
    pub(crate) fn fork(&self, threads: usize) -> Cache<T> {
        Cache { small: Shelf::default(), large: self.large.clone(), forks: threads }
    }

    #[inline]
    fn shelf(&self, leaves: &[Leaf]) -> &Shelf<T> {
        if leaves.len() <= MOST_LEAVES_UNSHARED { &self.small } else { &self.large }
    }

    #[inline]
    pub(crate) fn get(&self, leaves: &[Leaf]) -> Option<Arc<T>> {
        self.shelf(leaves).entries.read().unwrap_or_else(PoisonError::into_inner).get(leaves).cloned()
    }

    pub(crate) fn insert(&self, leaves: &[Leaf], entry: T, bytes: usize) -> Arc<T> {
        let shelf = self.shelf(leaves);
        let mut entries = shelf.entries.write().unwrap_or_else(PoisonError::into_inner);
        let store = || {
            shelf.bytes.fetch_add(bytes, Ordering::Relaxed);
            Arc::new(entry)
        };
        entries.entry(Leaves::from_slice(leaves)).or_insert_with(store).clone()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.small.bytes.load(Ordering::Relaxed) + self.large.bytes.load(Ordering::Relaxed)
    }

    /// Forgets the large groups if they hold more than `bytes`, and the small ones if they hold more
    /// than their part of as much again.
    pub(crate) fn trim(&self, bytes: usize) {
        self.small.trim(bytes / self.forks.div_ceil(2));
        self.large.trim(bytes);
    }
}
