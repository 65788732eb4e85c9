//! What a hand shows before any solution is found: how many first steps it has, and how many mislead.
//!
//! Each measurement is scaled to four cards and held within the range that playing cards give, since
//! its weight means nothing outside it.

use num_integer::Integer;

use super::features::{Feature, Features};
use super::steps::{is_factor, whole};
use crate::core::{Op, Puzzle};
use crate::search::textbook::moves::pairs;

/// The size of the hands that people were timed on.
pub(super) const MEASURED_SIZE: usize = 4;
/// The total of four kings.
const HIGHEST_TOTAL: f64 = 52.0;
/// How many factors 24 has.
const MOST_FACTORS: usize = 6;

/// An integer that two cards make.
struct FirstStep {
    places: [usize; 2],
    op: Op,
    value: u64,
}

fn first_steps(puzzle: &Puzzle) -> Vec<FirstStep> {
    let (cards, rules) = (puzzle.cards(), puzzle.rules());
    let mut steps = Vec::new();
    for (i, j) in pairs(rules, cards.len()) {
        // Free cards are sorted, so the later one goes first to keep the result positive and whole.
        let (left, right) = if rules.keep_order { (&cards[i], &cards[j]) } else { (&cards[j], &cards[i]) };
        for op in rules.ops.iter() {
            let value = rules.apply(op, left, right).ok().as_ref().and_then(whole);
            steps.extend(value.map(|value| FirstStep { places: [i, j], op, value }));
        }
    }
    steps
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> usize {
    items.collect::<std::collections::BTreeSet<T>>().len()
}

/// The features of the hand of a [sorted](Puzzle::sorted) puzzle.
pub(super) fn measure(puzzle: &Puzzle) -> Features {
    let (cards, target) = (puzzle.cards(), whole(puzzle.target()));
    let scale = MEASURED_SIZE as f64 / cards.len() as f64;
    let values = || cards.iter().filter_map(whole);
    let mut features = Features::new();

    features.add(Feature::DistinctCards, libm::log((distinct(cards.iter()) as f64 * scale).max(1.0)));
    let total: f64 = cards.iter().map(|card| card.to_f64().abs()).sum();
    features.add(Feature::CardTotal, libm::log(1.0 + (total * scale).clamp(4.0, HIGHEST_TOTAL)));
    let odd = values().filter(Integer::is_odd).count();
    features.flag(Feature::OddTotal, odd.is_odd() != target.is_some_and(|target| target.is_odd()));
    features.flag(Feature::AllEven, odd == 0);
    let common = values().fold(0, |common: u64, value| common.gcd(&value));
    features.add(Feature::CommonDivisor, libm::log(common.clamp(1, 12) as f64));
    let coprime = values().filter(|value| *value > 1 && target.is_some_and(|target| target.gcd(value) == 1));
    features.add(Feature::CoprimeCards, coprime.count() as f64 * scale);

    let steps = first_steps(puzzle);
    let reaches = |step: &FirstStep| step.op.commutes() && Some(step.value) == target;
    features.flag(Feature::PairMakesTarget, steps.iter().any(reaches));
    let factors = steps.iter().map(|step| step.value).filter(|&value| is_factor(Some(value), target));
    features.add(Feature::PromisingSteps, distinct(factors).min(MOST_FACTORS) as f64);
    let has_partner = |&(place, value): &(usize, Option<u64>)| {
        let completes = |step: &FirstStep| value.and_then(|value| value.checked_mul(step.value)) == target;
        is_factor(value, target) && steps.iter().any(|step| !step.places.contains(&place) && completes(step))
    };
    let near_misses = cards.iter().map(whole).enumerate().filter(has_partner).map(|(_, value)| value);
    features.add(Feature::NearMisses, distinct(near_misses).min(MEASURED_SIZE) as f64);
    features
}
