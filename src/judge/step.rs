//! What the cards say about a step: which side does the work, and where one equation is several steps.

use super::spelling::{Spelling, spellings};
use crate::core::{MAX_CARDS, Number, Puzzle, Use};
use crate::syntax::answer::{EquationSide, Relation, Step};

/// Takes `number` out of `numbers`, whatever its sign, and says whether it was there.
fn take(numbers: &mut Vec<Number>, number: &Number) -> bool {
    let place = |number: &Number| numbers.iter().position(|held| held == number);
    place(number).or_else(|| place(&-number)).map(|at| numbers.swap_remove(at)).is_some()
}

/// Takes all that `spelling` needs out of `numbers`, or else nothing, and says which.
fn take_spelt(numbers: &mut Vec<Number>, spelling: &Spelling) -> bool {
    if spelling.numeral.is_none() {
        return take(numbers, &spelling.value);
    }
    let mut rest = numbers.clone();
    spelling.numbers().iter().all(|digit| take(&mut rest, digit)).then(|| *numbers = rest).is_some()
}

fn is_made_of(side: &EquationSide, cards: &[Number]) -> bool {
    let mut cards = cards.to_vec();
    side.nodes.iter().enumerate().all(|(at, node)| match node.number() {
        Some(_) if node.digits.is_some() => {
            spellings(&side.nodes, at).iter().any(|spelling| take_spelt(&mut cards, spelling))
        }
        number => number.is_none_or(|number| take(&mut cards, number)),
    })
}

impl Step {
    /// Whether its written result is a number other than the target.
    pub(super) fn is_near_miss(&self, puzzle: &Puzzle) -> bool {
        self.result().is_some_and(|result| !puzzle.is_target(result))
    }

    pub(super) fn has_only_cards(&self, puzzle: &Puzzle) -> bool {
        is_made_of(&self.work, puzzle.cards())
    }

    /// Whether every card is among its numbers.
    pub(super) fn has_every_card(&self, puzzle: &Puzzle) -> bool {
        let mut cards = puzzle.cards().to_vec();
        for at in 0..self.work.nodes.len() {
            let _ = spellings(&self.work.nodes, at).iter().any(|spelling| take_spelt(&mut cards, spelling));
        }
        cards.is_empty()
    }

    /// Makes its work the first side that is no lone number, unless only a later one is the whole hand, as in
    /// `12×2 = (4+8)×(6−4)`.
    pub(super) fn choose_work(&mut self, puzzle: &Puzzle) {
        if self.work.literal.is_none() && self.stated.iter().all(|(_, side)| side.literal.is_some()) {
            return;
        }
        let is_large = |side: &EquationSide| side.numbers().count() >= puzzle.cards().len();
        let first = self.sides().position(|side| side.literal.is_none());
        let mut at = first.or_else(|| self.sides().position(|side| side.nodes.len() > 2)).unwrap_or(0);
        if !self.goes_on && !self.sides().nth(at).is_some_and(is_large) {
            at = self
                .sides()
                .position(|side| is_large(side) && is_made_of(side, puzzle.cards()))
                .unwrap_or(at);
        }
        // Each side that is passed keeps the sign that followed it.
        for (_, side) in &mut self.stated[..at] {
            std::mem::swap(&mut self.work, side);
            self.other_meaning = None;
        }
    }
}

/// `steps`, with each such as `5×6=30−7=23` parted in two.
pub(super) fn part_run_ons(steps: Vec<Step>, puzzle: &Puzzle) -> Vec<Step> {
    if steps.iter().flat_map(|step| &step.stated).all(|(_, side)| side.literal.is_some()) {
        return steps;
    }
    let (mut parted, mut unspent) = (Vec::with_capacity(steps.len()), Vec::new());
    for step in steps {
        push_parts(&mut parted, step, &mut unspent, puzzle);
    }
    parted
}

/// Adds the parts of `step` to `steps`, which takes knowing what those have left `unspent`.
fn push_parts(steps: &mut Vec<Step>, mut step: Step, unspent: &mut Vec<Number>, puzzle: &Puzzle) {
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
        let (span, left) = (work.span.start..step.span.end, step.left.take());
        let later = Step { span, work, other_meaning: None, stated, goes_on: true, left };
        step.span.end = result.span.end;
        step.stated.push((Relation::Equal, result));
        unspent.extend(step.result().cloned());
        steps.push(std::mem::replace(&mut step, later));
    }
    unspent.extend(step.result().filter(|_| unspent.len() < MAX_CARDS).cloned());
    steps.push(step);
}

/// The number that starts `next`, if that is the result of `work` and the rest of `next` works on from it.
fn run_on_result(
    work: &EquationSide,
    next: &EquationSide,
    unspent: &[Number],
    puzzle: &Puzzle,
) -> Option<EquationSide> {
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
    (runs_on && !simplifies && work.span.start < next.span.start).then(|| EquationSide {
        nodes: vec![first.clone()],
        span: first.span.clone(),
        literal: first.number().map(|number| (number.clone(), 0)),
        ..EquationSide::default()
    })
}
