//! Groups calculations into attempts: each is one expression, or one list of steps.
//!
//! The grouping goes by what a calculation uses and never picks a right one out of several, so a list
//! of guesses gains nothing.

use std::ops::Range;

use super::follow::{Goal, follow};
use super::pool::Pool;
use crate::number::Number;
use crate::puzzle::{MAX_CARDS, Puzzle};
use crate::rules::Use;
use crate::syntax::answer::{Calculation, Passage};

/// How many calculations are looked at. No list of steps that is right has nearly so many.
pub(super) const MOST_CALCULATIONS: usize = 4 * MAX_CARDS;

/// The calculations that a passage ends with.
pub(super) fn last_calculations(passage: &Passage<'_>, puzzle: &Puzzle) -> Vec<Calculation> {
    let statements = || passage.statements.iter().filter(|statement| statement.calculates);
    let mut read = passage
        .calculations(statements().skip(statements().count().saturating_sub(MOST_CALCULATIONS)), puzzle);
    read.drain(..read.len().saturating_sub(MOST_CALCULATIONS));
    read
}

/// Whether every one of `numbers` is a different card, whatever its sign.
fn are_cards<'a>(numbers: impl Iterator<Item = &'a Number>, puzzle: &Puzzle) -> bool {
    let mut cards: Vec<Number> = puzzle.cards().iter().map(Number::abs).collect();
    numbers
        .map(Number::abs)
        .all(|number| cards.iter().position(|card| *card == number).map(|at| cards.swap_remove(at)).is_some())
}

fn has_size<'a>(mut numbers: impl Iterator<Item = &'a Number>, size: &Number) -> bool {
    let negative = -size;
    numbers.any(|number| number == size || *number == negative)
}

/// How many fractions in `calculation` are results of `earlier` steps.
fn fractions_made(passage: &Passage<'_>, calculation: &Calculation, earlier: &[Calculation]) -> usize {
    let results = || earlier.iter().filter_map(Calculation::result);
    passage.fractions(calculation).filter(|fraction| has_size(results(), &fraction.value)).count()
}

/// Whether `calculation` stands for the whole hand, rather than going on from `earlier` steps.
pub(super) fn is_whole(
    passage: &Passage<'_>,
    puzzle: &Puzzle,
    calculation: &Calculation,
    earlier: &[Calculation],
) -> bool {
    let cards = puzzle.cards();
    if calculation.lead.is_some() || calculation.work.numbers().count() < cards.len() {
        return false;
    }
    let of_cards: Vec<_> =
        passage.fractions(calculation).filter(|fraction| has_size(cards.iter(), &fraction.value)).collect();
    let work = passage.work_with(calculation, &of_cards);
    let count = work.numbers().count();
    // `8/(3-8/3)` holds every card, but is a step if the earlier 8/3 leaves enough numbers for it.
    let as_step = count.saturating_sub(fractions_made(passage, calculation, earlier));
    as_step >= cards.len()
        || count == cards.len() && as_step + earlier.len() > count && are_cards(work.numbers(), puzzle)
}

/// Whether `steps` only work out parts of `whole`, truly.
fn are_workings(steps: &[Calculation], whole: &Calculation, target: &Number) -> bool {
    let ends_with = |value| steps.last().is_some_and(|last| last.value.as_ref() == value);
    let is_finished = ends_with(whole.value.as_ref());
    // Steps that reach the target by themselves are an answer of their own.
    if whole.work.nodes.len() > MOST_CALCULATIONS
        || whole.value.is_none()
        || !is_finished && (whole.stated.is_empty() || ends_with(Some(target)))
    {
        return false;
    }
    let mut parts = Vec::new();
    let _ = whole.work.evaluate(&mut (1 << 16), |part| parts.push(part.abs()));
    let is_part = |number: &Number| parts.contains(&number.abs());
    steps.iter().all(|step| {
        let is_true = !step.stated.is_empty()
            && step.stated.iter().all(|stated| stated.value.as_ref().ok() == step.value.as_ref());
        is_true
            && step.lead.is_none()
            && step.work.nodes.len() < whole.work.nodes.len()
            && step.work.numbers().all(is_part)
            && (is_finished || step.value.as_ref().is_some_and(is_part))
    })
}

/// Every attempt among `calculations`, as a range of them.
pub(super) fn split(
    passage: &Passage<'_>,
    puzzle: &Puzzle,
    calculations: &[Calculation],
) -> Vec<Range<usize>> {
    let any_cards = puzzle.rules().use_cards == Use::Any;
    let mut attempts: Vec<Range<usize>> = Vec::new();
    let mut follows_whole = false;
    for (at, calculation) in calculations.iter().enumerate() {
        let earlier = attempts.last().map_or(&[][..], |last| &calculations[last.clone()]);
        let size = calculation.work.numbers().count();
        // Where cards may go unused, a closing expression of cards alone sums up the steps.
        let sums_up = || {
            let made = |number: &Number| earlier.iter().any(|step| step.result() == Some(number));
            let stands_alone = at + 1 == calculations.len()
                && size > 2 + fractions_made(passage, calculation, earlier)
                && calculation.lead.is_none();
            any_cards
                && stands_alone
                && are_cards(calculation.work.numbers(), puzzle)
                && !calculation.work.numbers().all(made)
        };
        let whole = calculations.len() > 1 && (is_whole(passage, puzzle, calculation, earlier) || sums_up());
        let is_guess = calculation.stated.is_empty() && (any_cards || size > 2)
            || calculation.flaw.is_some() && calculation.stated.is_empty();
        match attempts.last_mut() {
            Some(last) if calculation.lead.is_some() || !(whole || follows_whole || calculation.retries) => {
                last.end += 1
            }
            _ => attempts.push(at..at + 1),
        }
        follows_whole = whole || is_guess && attempts.last().is_some_and(|last| last.len() == 1);
    }
    // A last step can look like a whole expression, when its results equal cards.
    if let [.., steps, last] = &mut attempts[..]
        && !calculations[last.start].retries
        && calculations[steps.clone()].iter().all(|step| !step.stated.is_empty())
    {
        let (start, joined) = (Pool::new(puzzle.cards().iter().cloned()), steps.start..last.end);
        if follow(passage, puzzle, &start, &calculations[joined.clone()], Goal::Target).failure.is_none() {
            *steps = joined;
            attempts.pop();
        }
    }
    attempts
}

/// Drops the attempts that only work out the expression before them.
pub(super) fn without_workings(
    puzzle: &Puzzle,
    calculations: &[Calculation],
    mut attempts: Vec<Range<usize>>,
) -> Vec<Range<usize>> {
    attempts.dedup_by(|later, earlier| {
        earlier.len() == 1
            && !calculations[later.start].retries
            && are_workings(&calculations[later.clone()], &calculations[earlier.start], puzzle.target())
    });
    attempts
}

/// Whether the steps of `attempt` are true and only lead up to the expression `next`.
pub(super) fn leads_up_to(attempt: &[Calculation], next: &[Calculation]) -> bool {
    let [whole] = next else { return false };
    let mut parts = Vec::new();
    let is_small = whole.work.nodes.len() <= MOST_CALCULATIONS;
    is_small
        && !whole.retries
        && whole.work.evaluate(&mut (1 << 16), |part| parts.push(part.clone())).is_ok()
        && attempt.iter().all(|step| {
            let is_true = !step.stated.is_empty() && step.result() == step.value.as_ref();
            is_true
                && step.work.nodes.len() < whole.work.nodes.len()
                && step.value.as_ref().is_some_and(|value| parts.contains(value))
        })
}
