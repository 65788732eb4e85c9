//! Replays steps on the numbers left, and finds the fault of each.
//!
//! A step may take its numbers in several ways: `3/4` may be a division or a card, and where the order is kept
//! it matters which of two equal numbers is meant. The way that fits the numbers is taken, never the way that
//! gives the right result.

use super::arithmetic::Arithmetic;
use super::pool::{Held, Pool, Reading};
use super::written::{self, MOST_ITEMS};
use super::{Fault, FaultKind, Verdict};
use crate::core::{IllegalStep, Intermediates, MAX_DIGITS, Number, Op, Puzzle, Rules, Use};
use crate::search::is_classic;
use crate::syntax::answer::{EquationSide, Item, Step};

/// How much may be spent on readings after the first of each step, which bounds the time for any text.
const SPARE_WORK: usize = 1 << 16;

/// A step as it was taken.
#[derive(Clone)]
pub(super) struct Taken<'a> {
    pub(super) reading: Reading<'a>,
    /// What its work comes to.
    pub(super) value: Option<Number>,
    /// Its work in postfix order, down to the cards.
    pub(super) written: Vec<Item>,
    pub(super) fault: Option<Fault>,
    /// The numbers left, going by the result that its writer states.
    pub(super) left: Pool,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    steps: &'a [&'a Step],
    text: &'a str,
    arithmetic: Arithmetic,
    path: Vec<Taken<'a>>,
    /// The first path that fits furthest, and how far.
    best: Option<(usize, Vec<Taken<'a>>)>,
    spare_work: usize,
}

/// Takes each of `steps`, also those after a fault.
pub(super) fn replay<'a>(puzzle: &'a Puzzle, steps: &'a [&'a Step], text: &'a str) -> Vec<Taken<'a>> {
    let (arithmetic, path) = (Arithmetic::default(), Vec::with_capacity(steps.len()));
    let mut search = Search { puzzle, steps, text, arithmetic, path, best: None, spare_work: SPARE_WORK };
    let fits = steps.is_empty() || search.go_on(&Pool::of(puzzle));
    if fits { search.path } else { search.best.unwrap_or_default().1 }
}

/// The fault that decides the verdict on `steps` as an answer: the first that a step has, or else one of the end.
pub(super) fn final_fault(puzzle: &Puzzle, steps: &[&Step], taken: &[Taken]) -> Option<Fault> {
    let (step, last) = (steps.last()?, taken.last()?);
    let numbered = |fault: Fault, at: usize| Fault { step: (steps.len() > 1).then_some(at + 1), ..fault };
    let mut faults = taken.iter().enumerate().filter_map(|(at, taken)| Some((at, taken.fault.clone()?)));
    let own = match faults.next() {
        Some((at, fault)) if at + 1 < steps.len() => return Some(numbered(fault, at)),
        // The end may be rounded, since nothing goes on from it.
        Some((_, Fault { kind: FaultKind::GoesOnRounded(_), .. })) | None => None,
        Some((at, fault)) => Some(numbered(fault, at)),
    };
    let others = || last.left.held.iter().filter(|held| held.maker != Some(steps.len() - 1));
    let end = if puzzle.rules().use_cards == Use::All && others().next().is_some() {
        if own.is_some() && steps.len() > 1 {
            return own;
        }
        let cards: Vec<Number> =
            others().filter(|held| held.maker.is_none()).map(|held| held.value.clone()).collect();
        let left = last.left.values();
        let kind = if cards.is_empty() { FaultKind::Unfinished(left) } else { FaultKind::Unused(cards) };
        Some(Fault::at(kind, &step.work.span))
    } else {
        let wrong = last.value.clone().filter(|value| !puzzle.is_target(value));
        let kind =
            wrong.map(|value| FaultKind::WrongValue { value, targets: puzzle.targets().cloned().collect() });
        kind.map(|kind| numbered(Fault::at(kind, &step.work.span), steps.len() - 1))
    };
    own.into_iter().chain(end).min_by_key(Fault::verdict)
}

/// Whether a minus sign before an operand cannot turn an impossible puzzle into a possible one.
fn minus_is_harmless(puzzle: &Puzzle) -> bool {
    let rules = puzzle.rules();
    puzzle.cards().iter().all(Number::is_positive)
        && puzzle.targets().all(|target| !target.is_zero() && puzzle.is_target(&target.abs()))
        && rules.ops.contains(Op::Add)
        && rules.ops.contains(Op::Sub)
        && matches!(rules.intermediates, Intermediates::Fractions | Intermediates::Integers)
        && !rules.keep_order
        && rules.brackets
}

/// What is wrong with the whole expression that a step completes, though each operation in it is legal.
fn fault_of_shape(written: &[Item], rules: &Rules, is_last: bool) -> Option<FaultKind> {
    let under =
        |brackets| written::build(written, &Rules { brackets, max_digits: MAX_DIGITS as u32, ..*rules });
    if written.len() > MOST_ITEMS && !(is_last && rules.brackets) {
        Some(FaultKind::ValueTooLarge)
    } else if !rules.ops.contains(Op::Neg) && written::has_buried_minus(written) {
        Some(FaultKind::UnaryMinus)
    } else {
        (!rules.brackets && under(false).is_none() && under(true).is_some())
            .then_some(FaultKind::Illegal(IllegalStep::Brackets))
    }
}

impl<'a> Search<'a> {
    /// Whether the steps that remain can all fit, and use what they must. If so, they are left in `path`.
    fn go_on(&mut self, pool: &Pool) -> bool {
        let step = self.steps[self.path.len()];
        let work = self.meaning(step);
        let (mut choice, mut ways) = (0, 1);
        while choice < ways {
            let (reading, count) = pool.spell(work, choice, self.puzzle);
            for reading in pool.place(reading, work, self.puzzle) {
                let taken = self.take(pool, step, reading);
                let left = (self.path.len() + 1 < self.steps.len()).then(|| taken.left.clone());
                self.path.push(taken);
                let fits = if let Some(left) = left { self.go_on(&left) } else { self.is_perfect() };
                if fits {
                    return true;
                }
                self.path.pop();
                let cost = (work.nodes.len() + pool.held.len()) * self.steps.len();
                self.spare_work = self.spare_work.saturating_sub(cost);
                if self.spare_work == 0 {
                    return false;
                }
            }
            (choice, ways) = (choice + 1, ways.max(count));
        }
        false
    }

    fn is_perfect(&mut self) -> bool {
        let fits = |taken: &&Taken| {
            let verdict = taken.fault.as_ref().map(Fault::verdict);
            taken.reading.misfit.is_none() && verdict != Some(Verdict::OperatorNotAllowed)
        };
        let fitting = self.path.iter().take_while(fits).count();
        let left = self.path.last().map_or(0, |last| last.left.held.len());
        let is_perfect =
            fitting == self.path.len() && (left <= 1 || self.puzzle.rules().use_cards == Use::Any);
        if !is_perfect && self.best.as_ref().is_none_or(|(best, _)| *best < fitting) {
            self.best = Some((fitting, self.path.clone()));
        }
        is_perfect
    }

    /// The work of `step`. Where its notation has two meanings, the result that it is to give says which.
    fn meaning(&mut self, step: &'a Step) -> &'a EquationSide {
        let is_result =
            |value: Number| step.result().map_or(self.puzzle.is_target(&value), |result| *result == value);
        let other = step.other_meaning.as_deref().filter(|other| other.flaw.is_none());
        other.filter(|other| self.arithmetic.value(&other.nodes).is_ok_and(is_result)).unwrap_or(&step.work)
    }

    fn take(&mut self, pool: &Pool, step: &Step, reading: Reading<'a>) -> Taken<'a> {
        let rules = self.puzzle.rules();
        let mut faults: Vec<Fault> = step.flaws().map(|flaw| Fault::of_flaw(self.text, flaw)).collect();
        let (mut value, mut written) = (None, Vec::new());
        if faults.is_empty() {
            let minus = reading.nodes.iter().find(|node| {
                node.item == Item::MINUS && !rules.ops.contains(Op::Neg) && !minus_is_harmless(self.puzzle)
            });
            faults.extend(minus.map(|node| Fault::at(FaultKind::UnaryMinus, &node.span)));
            faults.extend(reading.misfit.clone());
            // Numbers that are not there to use may be too many to work out.
            if reading.misfit.is_none() || reading.nodes.len() <= MOST_ITEMS {
                value = self.arithmetic.work_out(&reading.nodes, rules, &mut faults);
                written = pool.expand(&reading, |maker| &self.path[maker].written);
                if value.is_some() && !is_classic(rules) {
                    let is_last = self.path.len() + 1 == self.steps.len();
                    faults.extend(
                        fault_of_shape(&written, rules, is_last).map(|kind| Fault::at(kind, &step.work.span)),
                    );
                }
            }
        }
        if let Some(value) = &value
            && faults.is_empty()
        {
            faults.extend(step.stated.iter().filter_map(|stated| self.arithmetic.untruth(stated, value)));
            if step.result().is_some_and(|result| result != value) {
                faults.push(Fault::at(FaultKind::GoesOnRounded(value.clone()), &step.span));
            }
        }
        if written.len() > MOST_ITEMS {
            written.clear();
        }
        let maker = Some(self.path.len());
        let result = step.result().or(value.as_ref()).map(|value| Held {
            value: value.clone(),
            maker,
            is_fresh: false,
        });
        let fault = faults.into_iter().min_by_key(Fault::verdict);
        Taken { left: pool.after(&reading, result, rules.keep_order), reading, value, written, fault }
    }
}
