//! A calculation as steps: which side does the work, and what is said to come of it.

use super::spelling::spellings;
use crate::number::Number;
use crate::puzzle::{MAX_CARDS, Puzzle};
use crate::rules::Use;
use crate::syntax::answer::{Calculation, Flaw, Item, Relation, Side, Span};

/// One piece of work, with the results that are stated for it.
#[derive(Clone, Debug, Default)]
pub(super) struct Step {
    pub(super) span: Span,
    pub(super) work: Side,
    /// What else the work may mean.
    pub(super) other_meaning: Option<Box<Side>>,
    pub(super) stated: Vec<(Relation, Side)>,
    /// Whether it starts from the result before.
    pub(super) goes_on: bool,
    /// Its note of the numbers left.
    pub(super) left: Option<Span>,
}

/// Takes `number` out of `numbers`, whatever its sign, and says whether it was there.
fn take(numbers: &mut Vec<Number>, number: &Number) -> bool {
    let place = |number: &Number| numbers.iter().position(|held| held == number);
    place(number).or_else(|| place(&-number)).map(|at| numbers.swap_remove(at)).is_some()
}

fn is_made_of(side: &Side, cards: &[Number]) -> bool {
    let mut cards = cards.to_vec();
    side.numbers().all(|number| take(&mut cards, number))
}

impl Step {
    /// The result as it is written: the last lone number that the work is said to equal, or else to be near.
    pub(super) fn result(&self) -> Option<&Number> {
        let last = |wanted: Relation| {
            let sides = self.stated.iter().rev().filter(|(relation, _)| *relation == wanted);
            { sides }.find_map(|(_, side)| side.literal.as_ref().map(|(value, _)| value))
        };
        last(Relation::Equal).or_else(|| last(Relation::About))
    }

    /// Whether its written result is a number other than the target.
    pub(super) fn is_near_miss(&self, puzzle: &Puzzle) -> bool {
        self.result().is_some_and(|result| result != puzzle.target())
    }

    pub(super) fn states_decimal(&self) -> bool {
        self.stated.iter().any(|(_, side)| matches!(side.literal, Some((_, 1..))))
    }

    pub(super) fn flaws(&self) -> impl Iterator<Item = &(Flaw, Span)> {
        self.work.flaw.iter().chain(self.stated.iter().flat_map(|(_, side)| &side.flaw))
    }

    pub(super) fn size(&self) -> usize {
        self.work.numbers().count()
    }

    pub(super) fn has_only_cards(&self, puzzle: &Puzzle) -> bool {
        is_made_of(&self.work, puzzle.cards())
    }

    /// Whether every card is among its numbers.
    pub(super) fn has_every_card(&self, puzzle: &Puzzle) -> bool {
        let mut cards = puzzle.cards().to_vec();
        for at in 0..self.work.nodes.len() {
            let _ = spellings(&self.work.nodes, at).iter().any(|spelling| take(&mut cards, &spelling.value));
        }
        cards.is_empty()
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &Item> {
        self.work.nodes.iter().map(|node| &node.item)
    }

    /// The step of `calculation`. Its work is the first side that is no lone number, unless only a later one
    /// is the whole hand, as in `12×2 = (4+8)×(6−4)`.
    pub(super) fn of(calculation: Calculation, span: Span, puzzle: &Puzzle) -> Step {
        let Calculation { mut sides, other_meaning, goes_on, left } = calculation;
        let is_large = |(_, side): &(Relation, Side)| side.numbers().count() >= puzzle.cards().len();
        let first = sides.iter().position(|(_, side)| side.literal.is_none());
        let first = first.or_else(|| sides.iter().position(|(_, side)| side.nodes.len() > 2)).unwrap_or(0);
        let whole = || sides.iter().position(|side| is_large(side) && is_made_of(&side.1, puzzle.cards()));
        let at = if goes_on || is_large(&sides[first]) { first } else { whole().unwrap_or(first) };
        // Each side before the work is related to it by the sign that follows that side.
        (0..at).for_each(|before| sides[before].0 = sides[before + 1].0);
        let work = sides.remove(at).1;
        let other_meaning = other_meaning.filter(|_| at == 0);
        Step { span, work, other_meaning, stated: sides, goes_on, left }
    }
}

/// Parts `5×6=30−7=23` into two steps, which takes knowing what the steps before it have left unspent.
pub(super) fn push_in_turn(
    steps: &mut Vec<Step>,
    mut step: Step,
    unspent: &mut Vec<Number>,
    puzzle: &Puzzle,
) {
    for _ in 0..MAX_CARDS {
        let mut rest = unspent.clone();
        if !step.work.numbers().all(|number| take(&mut rest, number)) && step.has_only_cards(puzzle) {
            // Cards that are used again start a new try.
            rest = puzzle.cards().to_vec();
            step.work.numbers().for_each(|number| _ = take(&mut rest, number));
        }
        *unspent = rest;
        let next = step.stated.first().filter(|(relation, _)| *relation == Relation::Equal);
        let Some(result) = next.and_then(|(_, next)| run_on_result(&step.work, next, unspent, puzzle)) else {
            break;
        };
        let mut stated = std::mem::take(&mut step.stated);
        let work = stated.remove(0).1;
        let later = Step {
            span: work.span.start..step.span.end,
            work,
            stated,
            left: step.left.take(),
            ..Step::default()
        };
        step.span.end = result.span.end;
        step.stated.push((Relation::Equal, result));
        unspent.extend(step.result().cloned());
        steps.push(std::mem::replace(&mut step, Step { goes_on: true, ..later }));
    }
    unspent.extend(step.result().filter(|_| unspent.len() < MAX_CARDS).cloned());
    steps.push(step);
}

/// The number that starts `next`, if that is the result of `work` and the rest of `next` works on from it.
fn run_on_result(work: &Side, next: &Side, unspent: &[Number], puzzle: &Puzzle) -> Option<Side> {
    let first =
        next.nodes.first().filter(|first| first.span.start == next.span.start && next.literal.is_none())?;
    let later = || next.numbers().skip(1);
    // `(4+8)×2 = 12×2` only simplifies. Where cards may go unused, any shorter side is taken so.
    let repeats =
        || next.numbers().any(|number| work.numbers().take(MAX_CARDS).any(|earlier| earlier == number));
    let simplifies =
        next.nodes.len() < work.nodes.len() && (puzzle.rules().use_cards == Use::Any || repeats());
    let mut spare = unspent.to_vec();
    let runs_on =
        next.flaw.is_none() && later().next().is_some() && later().all(|number| take(&mut spare, number));
    (runs_on && !simplifies && work.span.start < next.span.start).then(|| Side {
        nodes: vec![first.clone()],
        span: first.span.clone(),
        literal: first.number().map(|number| (number.clone(), 0)),
        ..Side::default()
    })
}
