//! The accounts of time and memory, kept out of the methods' way.

use super::hoard::Hoard;
use crate::core::{Budget, Expr, Meter, Reservation, Stopped};

/// What a method may still spend. Once it is spent the method unwinds, and its work is thrown away.
pub(super) struct Allowance<'a> {
    meter: Meter<'a>,
    memory: Reservation,
    outcome: Result<(), Stopped>,
}

impl Allowance<'_> {
    pub(super) fn new(budget: &Budget) -> Allowance<'_> {
        Allowance { meter: budget.meter(), memory: budget.reserve(), outcome: Ok(()) }
    }

    /// Counts a step, and says whether the method must stop.
    pub(super) fn is_spent(&mut self) -> bool {
        self.outcome = self.outcome.and_then(|()| self.meter.step());
        self.outcome.is_err()
    }

    /// Counts the memory of a node or an entry that holds `numbers`.
    pub(super) fn keep(&mut self, numbers: &[Expr]) {
        let digits: usize = numbers.iter().map(|number| number.value().heap_bytes()).sum();
        self.outcome = self.outcome.and_then(|()| self.memory.grow(256 + size_of_val(numbers) + digits));
    }

    /// What the method built, unless it had to stop.
    pub(super) fn settle<T: Default + Send>(self, value: T) -> Result<Hoard<T>, Stopped> {
        let built = Hoard { value, memory: self.memory };
        self.outcome.map(|()| built)
    }
}
