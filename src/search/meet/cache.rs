//! Things computed for groups of leaves, shared between threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::leaves::{Leaf, Leaves};

/// Two threads may both compute an entry. They compute the same, and the first is kept.
pub(crate) struct Cache<T> {
    entries: RwLock<FxHashMap<Leaves, Arc<T>>>,
    bytes: AtomicUsize,
}

impl<T> Default for Cache<T> {
    fn default() -> Cache<T> {
        Cache { entries: RwLock::default(), bytes: AtomicUsize::new(0) }
    }
}

impl<T> Cache<T> {
    #[inline]
    pub(crate) fn get(&self, leaves: &[Leaf]) -> Option<Arc<T>> {
        self.entries.read().unwrap_or_else(PoisonError::into_inner).get(leaves).cloned()
    }

    pub(crate) fn insert(&self, leaves: &[Leaf], entry: T, bytes: usize) -> Arc<T> {
        let mut entries = self.entries.write().unwrap_or_else(PoisonError::into_inner);
        let store = || {
            self.bytes.fetch_add(bytes, Ordering::Relaxed);
            Arc::new(entry)
        };
        entries.entry(Leaves::from_slice(leaves)).or_insert_with(store).clone()
    }

    /// Forgets everything if it holds more than `bytes`.
    pub(crate) fn trim(&self, bytes: usize) {
        if self.bytes.load(Ordering::Relaxed) > bytes {
            let mut entries = self.entries.write().unwrap_or_else(PoisonError::into_inner);
            entries.clear();
            self.bytes.store(0, Ordering::Relaxed);
        }
    }
}
