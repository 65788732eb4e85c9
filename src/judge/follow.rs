//! Follows a list of steps through the numbers left.
//!
//! A step can be read in more than one way: `3/4` may be a division or a number, and where the order
//! is kept it matters which of two equal numbers is meant. The steps are right if any reading is.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::pool::{Places, Pool, work_out};
use super::{Fault, FaultKind, Limit};
use crate::number::Number;
use crate::puzzle::Puzzle;
use crate::rules::{IllegalStep, Use};
use crate::syntax::answer::{Calculation, Fraction, Item, NoValue, Passage, Relation, Side, Stated};

/// How much work may go into readings after the first of each step. It bounds the time for any text.
const SPARE_WORK: usize = 1 << 18;

/// How many of the fractions in one step are tried both as a number and as a division.
const MOST_DOUBTFUL_FRACTIONS: usize = 6;

/// What is asked of the steps as a whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// They must make the target.
    Target,
    /// They must only be legal and true.
    Legal,
}

/// A step that was legal and true.
#[derive(Clone)]
pub(super) struct Taken<'a> {
    pub(super) side: Cow<'a, Side>,
    pub(super) places: Places,
    pub(super) after: Pool,
}

/// The first fault of the reading that gets furthest.
pub(super) struct Failure<'a> {
    pub(super) fault: Fault,
    pub(super) side: Cow<'a, Side>,
    /// The true numbers left, if the step was legal and only its result or the whole is wrong.
    pub(super) after: Option<Pool>,
}

pub(super) struct Followed<'a> {
    pub(super) taken: Vec<Taken<'a>>,
    pub(super) failure: Option<Failure<'a>>,
}

struct Search<'a, 'p> {
    passage: &'a Passage<'a>,
    puzzle: &'p Puzzle,
    steps: &'a [Calculation],
    goal: Goal,
    path: Vec<Taken<'a>>,
    best: Followed<'a>,
    hopeless: FxHashSet<(usize, Vec<Number>)>,
    spare_work: usize,
}

pub(super) fn follow<'a>(
    passage: &'a Passage<'a>,
    puzzle: &Puzzle,
    start: &Pool,
    steps: &'a [Calculation],
    goal: Goal,
) -> Followed<'a> {
    let best = Followed { taken: Vec::new(), failure: None };
    let mut search = Search {
        passage,
        puzzle,
        steps,
        goal,
        path: Vec::new(),
        best,
        hopeless: FxHashSet::default(),
        spare_work: SPARE_WORK,
    };
    if search.go_on(start) { Followed { taken: search.path, failure: None } } else { search.best }
}

/// Whether `stated`, written with so many decimal `places`, is `value` rounded or cut short.
pub(super) fn is_rounding(stated: &Number, places: u8, value: &Number) -> bool {
    // Beyond this, digits that were copied from a float are noise.
    const FLOAT_PLACES: u8 = 13;
    let scale = Number::from(10i64.pow(places.min(FLOAT_PLACES).into()));
    stated != value && !value.is_integer() && &(stated - value).abs() * &scale < Number::ONE
}

/// What is wrong with a result that is stated for `value`. A rounding that says so is true.
fn untruth(stated: &Stated, value: &Number) -> Option<Fault> {
    let kind = match (&stated.value, stated.relation) {
        (Err(NoValue::TooLarge), _) => FaultKind::TooLong(Limit::Value),
        (Err(NoValue::DivisionByZero), _) => FaultKind::Illegal(IllegalStep::DivisionByZero),
        (Ok(number), Relation::Unequal) => {
            return (number == value).then(|| Fault::at(FaultKind::FalseInequality, &stated.span));
        }
        (Ok(number), _) if number == value => return None,
        (Ok(number), relation) => match stated.places.filter(|&places| is_rounding(number, places, value)) {
            Some(_) if relation == Relation::About => return None,
            Some(1..) => FaultKind::Rounded(value.clone()),
            _ => FaultKind::Miscalculated { value: value.clone(), stated: number.clone() },
        },
    };
    Some(Fault::at(kind, &stated.span))
}

impl<'a> Search<'a, '_> {
    /// Whether some reading of the steps that remain is right. If so, it is left in `path`.
    fn go_on(&mut self, pool: &Pool) -> bool {
        let index = self.path.len();
        let Some(step) = self.steps.get(index) else { return true };
        if let Some(flaw) = &step.flaw {
            return self.fail(Fault::of_flaw(self.passage.text, flaw), Cow::Borrowed(&step.work), None);
        }
        if !self.hopeless.is_empty() && self.hopeless.contains(&(index, pool.values())) {
            return false;
        }
        let has_fractions = pool
            .held
            .iter()
            .map(|held| &held.value)
            .chain(self.puzzle.cards())
            .any(|value| !value.is_integer());
        let fractions: Vec<Fraction> = match has_fractions {
            true => self.passage.fractions(step).filter(|fraction| pool.has_size(&fraction.value)).collect(),
            false => Vec::new(),
        };
        let doubtful = |fraction: &Fraction| pool.has_size(&fraction.top) && pool.has_size(&fraction.bottom);
        let doubts =
            fractions.iter().filter(|fraction| doubtful(fraction)).count().min(MOST_DOUBTFUL_FRACTIONS);
        // `3/4 = 3/4` is more likely a step than a number said twice.
        let flip = usize::from(step.work.nodes.len() == 3 && !step.stated.is_empty());
        for choice in 0..1usize << doubts {
            if !self.afford(step) && choice > 0 {
                break;
            }
            let mut bits = (0..).map(|bit| bit < doubts && (choice ^ flip) >> bit & 1 == 1);
            let whole: Vec<Fraction> = fractions
                .iter()
                .filter(|&fraction| !(doubtful(fraction) && bits.next() == Some(true)))
                .cloned()
                .collect();
            let mut side = if whole.is_empty() {
                Cow::Borrowed(&step.work)
            } else {
                Cow::Owned(self.passage.work_with(step, &whole))
            };
            if side.nodes.iter().any(|node| matches!(node.item, Item::Minus { .. })) {
                side = Cow::Owned(pool.join_signs(&side, self.puzzle));
            }
            if self.try_side(pool, side) {
                return true;
            }
        }
        if index > 0 {
            self.hopeless.insert((index, pool.values()));
        }
        false
    }

    fn afford(&mut self, step: &Calculation) -> bool {
        let weight: usize = self.puzzle.cards().iter().map(|card| 1 + card.heap_bytes()).sum();
        self.spare_work =
            self.spare_work.saturating_sub(weight + step.span.len() + self.path.len() * self.path.len() / 8);
        self.spare_work > 0
    }

    fn try_side(&mut self, pool: &Pool, side: Cow<'a, Side>) -> bool {
        let (step, rules) = (&self.steps[self.path.len()], self.puzzle.rules());
        let places = match pool.locate(&side, self.puzzle) {
            Ok(places) => places,
            Err(fault) => return self.fail(self.blame_rounding(fault), side, None),
        };
        let is_alone = self.steps.len() == 1 && self.goal == Goal::Target;
        if is_alone && rules.use_cards == Use::All && places.len() < pool.held.len() {
            return self.fail(
                Fault::at(FaultKind::Unused(pool.others(&places)), &step.work_span),
                side,
                None,
            );
        }
        if !rules.keep_order {
            return self.try_places(pool, side, places);
        }
        let ways = pool.locate_in_order(&side, self.puzzle);
        if ways.is_empty() {
            return self.fail(Fault::at(FaultKind::WrongOrder(pool.values()), &step.work_span), side, None);
        }
        ways.into_iter().enumerate().any(|(way, places)| {
            (way == 0 || self.afford(step)) && self.try_places(pool, side.clone(), places)
        })
    }

    /// An unknown number may be the rounded result of an earlier step.
    fn blame_rounding(&self, fault: Fault) -> Fault {
        let FaultKind::ExtraNumber { number, .. } = &fault.kind else { return fault };
        let rounded =
            |stated: &Stated| stated.relation == Relation::About && stated.value.as_ref() == Ok(number);
        let source =
            self.steps.iter().zip(&self.path).find(|(step, _)| step.stated.iter().take(4).any(rounded));
        match source
            .map(|(_, taken)| &taken.after.held[taken.after.newest].value)
            .filter(|&value| value != number)
        {
            Some(value) => Fault { kind: FaultKind::Rounded(value.clone()), ..fault },
            None => fault,
        }
    }

    fn try_places(&mut self, pool: &Pool, side: Cow<'a, Side>, places: Places) -> bool {
        let step = &self.steps[self.path.len()];
        let value = match work_out(&side, self.puzzle) {
            Ok(value) => value,
            Err(fault) => return self.fail(fault, side, None),
        };
        let mut after = pool.after(&side, &places, value.clone(), self.puzzle.rules().keep_order);
        after.held[after.newest].unstated = step.stated.is_empty();
        let mut fault =
            step.stated.iter().filter_map(|stated| untruth(stated, &value)).min_by_key(Fault::verdict);
        if self.goal == Goal::Target && self.path.len() + 1 == self.steps.len() {
            let target = self.puzzle.target();
            if self.puzzle.rules().use_cards == Use::All && after.held.len() > 1 {
                fault = fault.or_else(|| {
                    Some(Fault::at(FaultKind::Unused(after.others(&[after.newest as u8])), &step.span))
                });
            } else if value != *target {
                let wrong =
                    Fault::at(FaultKind::WrongValue { value, target: target.clone() }, &step.work_span);
                fault = fault.into_iter().chain([wrong]).min_by_key(Fault::verdict);
            }
        }
        if let Some(fault) = fault {
            return self.fail(fault, side, Some(after));
        }
        let next = (self.path.len() + 1 < self.steps.len()).then(|| after.clone());
        self.path.push(Taken { side, places, after });
        let is_right = next.is_none_or(|next| self.go_on(&next));
        if !is_right {
            self.path.pop();
        }
        is_right
    }

    /// Notes a fault, if no reading has come further. It is always false, for the caller to return.
    fn fail(&mut self, fault: Fault, side: Cow<'a, Side>, after: Option<Pool>) -> bool {
        let reach = (self.path.len(), fault.verdict());
        if self.best.failure.as_ref().is_none_or(|best| (self.best.taken.len(), best.fault.verdict()) < reach)
        {
            let is_of_one_step = self.steps.len() > 1 && !matches!(fault.kind, FaultKind::Unused(_));
            let fault = Fault { step: is_of_one_step.then_some(reach.0 + 1), ..fault };
            self.best = Followed { taken: self.path.clone(), failure: Some(Failure { fault, side, after }) };
        }
        false
    }
}
