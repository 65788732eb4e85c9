//! The solutions of a forest, as they are found: counted, and written out if anyone wants them.

use rustc_hash::FxHashSet;

use super::Distinct;
use super::keys::{Key, Marked, Marker};
use crate::core::parallel::in_order;
use crate::core::{Budget, Expr, Number, Reservation, Stopped};
use crate::search::meet::{Batch, Forest, Halt, Leaf, Order, Tables};
use crate::search::{Family, ForestForms, Hands, PathCounts, Unfold, Unfolder};

/// A thread writes out this many forms at a time, and there are at most so many such runs in hand.
const FORMS_PER_RUN: u64 = 128;
const MOST_RUNS: usize = 256;

/// Where solutions go. An error ends the search.
pub(super) trait Sink {
    fn wants_expressions(&self) -> bool;

    fn add_count(&mut self, count: u64) -> Result<(), Stopped>;

    fn add(&mut self, solution: Expr) -> Result<(), Stopped>;
}

impl Sink for u64 {
    fn wants_expressions(&self) -> bool {
        false
    }

    fn add_count(&mut self, count: u64) -> Result<(), Stopped> {
        *self = self.saturating_add(count);
        Ok(())
    }

    fn add(&mut self, _: Expr) -> Result<(), Stopped> {
        self.add_count(1)
    }
}

/// What one thread keeps from run to run.
struct Writer {
    marker: Marker,
    memory: Reservation,
}

/// Tells the solutions of one hand apart, given its families of forms.
struct Sifter {
    forms: ForestForms,
    families: Vec<Family>,
    writers: Vec<Writer>,
    /// Those of the solutions that the sink has had already, or that may come again.
    keys: FxHashSet<Key>,
    /// The marks of the former.
    shown: FxHashSet<u64>,
    key_memory: Reservation,
}

/// A growing forest, which can serve many hands and targets.
pub(crate) struct Tally {
    distinct: Distinct,
    forest: Forest,
    paths: PathCounts,
    sifter: Sifter,
}

impl Tally {
    pub(crate) fn new(tables: &Tables, hands: Hands, distinct: Distinct, budget: &Budget) -> Tally {
        let sifter = Sifter {
            forms: ForestForms::new(hands, budget),
            families: Vec::new(),
            writers: Vec::new(),
            keys: FxHashSet::default(),
            shown: FxHashSet::default(),
            key_memory: budget.reserve(),
        };
        Tally { distinct, forest: Forest::new(tables, budget), paths: PathCounts::new(), sifter }
    }

    pub(crate) fn bytes(&self) -> usize {
        let written: usize = self.sifter.writers.iter().map(|writer| writer.memory.bytes()).sum();
        self.forest.bytes() + self.paths.bytes() + self.sifter.forms.bytes() + written
    }

    /// The count for one hand of many, or `u64::MAX` if it is no less.
    pub(crate) fn count(&mut self, hand: &[Leaf], target: &Number, budget: &Budget) -> Result<u64, Halt> {
        let mut count = 0;
        self.sifter.start_hand();
        self.pour(hand, target, budget, &mut count)?;
        Ok(count)
    }

    /// Leaves out what counts as the same as a solution that has been shown.
    pub(super) fn leave_out(&mut self, shown: &Marked) {
        self.sifter.keys.insert(shown.key.clone());
        self.sifter.shown.insert(shown.mark);
    }

    /// Gives `sink` the solutions for `target` that it has not had for an earlier one.
    pub(super) fn pour(
        &mut self,
        hand: &[Leaf],
        target: &Number,
        budget: &Budget,
        sink: &mut dyn Sink,
    ) -> Result<(), Halt> {
        let Tally { distinct, forest, paths, sifter } = self;
        match (*distinct, sink.wants_expressions()) {
            (Distinct::Paths, false) => forest.plan(hand, target, Order::FromMiddle, budget, &mut |batch| {
                paths.count(&batch, hand, budget, &mut |count| sink.add_count(count))
            }),
            (Distinct::Paths, true) => {
                let (mut unfolder, mut meter, rules) =
                    (Unfolder::new(Unfold::Paths, budget), budget.meter(), forest.rules);
                let mut repeat = |tree: Expr, paths: u64| {
                    // A path is its order of steps, so it keeps its brackets.
                    let tree = tree.tidy(&rules);
                    (0..paths).try_for_each(|_| meter.step().and_then(|()| sink.add(tree.clone())))
                };
                forest.plan(hand, target, Order::FromMiddle, budget, &mut |batch| {
                    unfolder.unfold(&batch, hand, &mut repeat)
                })
            }
            (Distinct::Forms, false) => forest.plan(hand, target, Order::FromMiddle, budget, &mut |batch| {
                Ok(sifter.forms.families(&batch, budget, &mut |family| sink.add_count(family.count))?)
            }),
            _ => forest.plan(hand, target, Order::FromMiddle, budget, &mut |batch| {
                Ok(sifter.sift(&batch, *distinct, budget, sink)?)
            }),
        }
    }
}

/// A family, and the number of one of its forms.
#[derive(Clone, Copy)]
struct Place(usize, u64);

impl Place {
    /// The place that is `forms` further on, or the end.
    fn advanced(self, mut forms: u64, families: &[Family]) -> Place {
        let Place(mut family, mut number) = self;
        while family < families.len() && families[family].count - number <= forms {
            forms -= families[family].count - number;
            (family, number) = (family + 1, 0);
        }
        Place(family, number + forms)
    }
}

impl Sifter {
    fn start_hand(&mut self) {
        self.forms.start_hand();
        self.keys.clear();
        self.key_memory.release_all();
    }

    /// Writes out each new form of `batch`, and gives `sink` those that are new in the sense of `distinct` too.
    fn sift(
        &mut self,
        batch: &Batch<'_>,
        distinct: Distinct,
        budget: &Budget,
        sink: &mut dyn Sink,
    ) -> Result<(), Stopped> {
        let Sifter { forms, families, writers, keys, shown, key_memory } = self;
        let mut memory = budget.reserve();
        families.clear();
        forms.families(batch, budget, &mut |family| {
            families.push(family);
            memory.grow(2 * size_of::<Family>())
        })?;
        let new_writer = || Writer {
            marker: Marker::new(distinct, &batch.forest.rules, budget),
            memory: budget.reserve(),
        };
        writers.resize_with(batch.threads.max(writers.len()), new_writer);
        let (speller, mut next, mut meter) = (forms.speller(batch.forest), Place(0, 0), budget.meter());
        let write = |writer: &mut Writer, mut place: Place| {
            let (mut written, mut meter) = (Vec::new(), budget.meter());
            while place.0 < families.len() && (written.len() as u64) < FORMS_PER_RUN {
                let solution = speller.form(&families[place.0], place.1, &mut writer.memory)?;
                let key = writer.marker.key_if_needed(&solution, shown, &mut meter)?;
                written.push((solution, key));
                place = place.advanced(1, families);
            }
            Ok(written)
        };
        while next.0 < families.len() {
            let mut starts = Vec::new();
            while next.0 < families.len() && starts.len() < MOST_RUNS {
                starts.push(next);
                next = next.advanced(FORMS_PER_RUN, families);
            }
            let run = |writer: &mut Writer, at: usize| write(writer, starts[at]);
            in_order(&mut writers[..batch.threads], starts.len(), &run, &mut |written: Vec<(
                Expr,
                Option<Key>,
            )>| {
                meter.spend(256 * written.len())?;
                for (solution, key) in written {
                    key_memory.grow(key.as_ref().map_or(0, |key| 4 * size_of::<Key>() + key.len()))?;
                    if key.is_none_or(|key| keys.insert(key)) {
                        sink.add(solution)?;
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
