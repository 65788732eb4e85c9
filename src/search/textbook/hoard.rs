//! What a textbook method has built, which is millions of small allocations.

use std::ops::{Deref, DerefMut};
use std::{mem, thread};

use crate::core::{Budget, Reservation};

/// Up to this many bytes are freed in a few milliseconds.
const SOON_FREED: usize = 8 << 20;

/// A value and the memory charged for it. Freeing a large one takes seconds, which no limit could stop,
/// so that is left to a thread of its own.
pub(crate) struct Hoard<T: Default + Send + 'static> {
    pub(crate) value: T,
    pub(crate) memory: Reservation,
}

impl<T: Default + Send + 'static> Hoard<T> {
    pub(crate) fn new(budget: &Budget) -> Hoard<T> {
        Hoard { value: T::default(), memory: budget.reserve() }
    }
}

impl<T: Default + Send + 'static> Deref for Hoard<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Default + Send + 'static> DerefMut for Hoard<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

impl<T: Default + Send + 'static> Drop for Hoard<T> {
    fn drop(&mut self) {
        if self.memory.bytes() > SOON_FREED && !cfg!(target_family = "wasm") {
            let value = mem::take(&mut self.value);
            // If the system refuses a thread, the value is freed here.
            let _ = thread::Builder::new().spawn(move || drop(value));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Sender};
    use std::thread::ThreadId;

    use super::*;

    struct Witness(Sender<ThreadId>);

    impl Drop for Witness {
        fn drop(&mut self) {
            self.0.send(thread::current().id()).unwrap();
        }
    }

    #[test]
    fn only_a_large_value_is_freed_aside_and_its_charge_ends_at_once() {
        let budget = Budget::default().with_memory_limit(3 * SOON_FREED);
        for (bytes, is_aside) in [(2 * SOON_FREED, true), (2 * SOON_FREED, true), (1000, false)] {
            let ((sender, freed), mut hoard) = (mpsc::channel(), Hoard::new(&budget));
            *hoard = Some(Witness(sender));
            hoard.memory.grow(bytes).unwrap();
            drop(hoard);
            assert_eq!(freed.recv().unwrap() != thread::current().id(), is_aside);
        }
    }
}
