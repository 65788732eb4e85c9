//! Why a puzzle is easy or hard: plain facts about it that the score weighs.

use super::features::{Feature, Features};
use super::hand::MEASURED_SIZE;
use super::model::Level;
use super::steps::{finish, measure, working_step};
use crate::core::{Expr, Number, Op, Puzzle};

/// So many solution trees are more than one chain of additions and subtractions on four cards gives.
const MANY_TREES: usize = 16;

/// A fact that bears on a rating. Those about the easiest solution can spoil the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Every solution passes through a fraction.
    NeedsFraction,
    /// Every solution passes through a negative number.
    NeedsNegative,
    /// Every solution divides.
    NeedsDivision,
    /// The easiest solution passes through this number, well above the target and the cards.
    LargeResult(Number),
    /// The easiest solution multiplies or divides, then ends by adding or subtracting.
    AdjustsProduct,
    /// The easiest solution ends by dividing.
    EndsInDivision,
    /// The easiest solution ends by multiplying these two.
    FactorPair(Number, Number),
    /// The easiest solution ends by adding this number to itself.
    TwoHalves(Number),
    /// The easiest solution only adds and subtracts, apart from multiplying or dividing by 1.
    OnlySums,
    /// The easiest solution takes this many steps, fewer than two.
    FewSteps(usize),
    /// In the easiest solution, two equal numbers cancel.
    Cancels,
    /// The easiest solution multiplies or divides by 1, or adds or subtracts 0 or 1.
    EasyStep,
    /// Some cards are equal, which leaves fewer steps to try.
    RepeatedCards,
    /// No two cards are equal, so there are more steps to try.
    DistinctCards,
    /// A factor of the target tempts, yet the easiest solution does not end by multiplying.
    FalseLead,
    /// Only one sequence of steps works, up to the order of independent steps.
    OneRoute,
    /// Many sequences of steps work.
    ManyRoutes,
    /// There are this many cards, more than four.
    ManyCards(usize),
    /// The hand is too large to weigh every solution, so the rating comes from a sample of them.
    FromSample,
}

/// What holds for a puzzle's solutions taken together.
pub(super) struct Overview {
    pub(super) trees: usize,
    pub(super) all_have_fraction: bool,
    pub(super) all_go_negative: bool,
    pub(super) all_divide: bool,
}

/// The facts that explain `level`: what eases a hard puzzle, or hampers an easy one, is left out.
pub(super) fn reasons(
    puzzle: &Puzzle,
    hand: &Features,
    easiest: &Expr,
    all: &Overview,
    level: Level,
) -> Vec<Reason> {
    let cards = puzzle.cards();
    let many_cards = (cards.len() > MEASURED_SIZE).then_some(Reason::ManyCards(cards.len()));
    let (steps, features) = (easiest.steps(), measure(puzzle, easiest).features);
    let mut has_easy_step = features.has(Feature::StepOfOne);
    easiest.visit(&mut |part| has_easy_step |= part.last_step().is_some() && working_step(part).is_none());
    let given = cards.iter().chain([puzzle.target()]).map(Number::abs).max().unwrap_or(Number::ZERO);
    let peak = steps.iter().map(|step| &step.result).max_by_key(|result| (result.abs(), *result));
    let large = peak.filter(|peak| peak.abs() >= &given + &given && !given.is_zero());
    let repeats = cards.iter().enumerate().any(|(place, card)| cards[..place].contains(card));
    let ending = if steps.len() < 2 { Some(Reason::FewSteps(steps.len())) } else { ending(easiest) };
    let misleads = hand.has(Feature::PromisingSteps)
        && matches!(ending, Some(Reason::AdjustsProduct | Reason::EndsInDivision));
    let (easy, hard) = (level.number() <= 3, level.number() >= 3);
    [
        all.all_have_fraction.then_some(Reason::NeedsFraction),
        (all.all_go_negative && !puzzle.target().is_negative()).then_some(Reason::NeedsNegative),
        (all.all_divide && !all.all_have_fraction).then_some(Reason::NeedsDivision),
        large.cloned().map(Reason::LargeResult),
        ending,
        (easy && features.has(Feature::Cancelling)).then_some(Reason::Cancels),
        (easy && has_easy_step).then_some(Reason::EasyStep),
        (easy && repeats).then_some(Reason::RepeatedCards),
        (hard && !repeats && cards.len() > 2).then_some(Reason::DistinctCards),
        (hard && misleads).then_some(Reason::FalseLead),
        (hard && all.trees == 1 && steps.len() > 1).then_some(Reason::OneRoute),
        (easy && all.trees >= MANY_TREES).then_some(Reason::ManyRoutes),
        many_cards.filter(|_| hard),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn ending(solution: &Expr) -> Option<Reason> {
    let (op, left, right) = finish(solution).last_step()?;
    let (a, b) = (left.value().clone(), right.value().clone());
    let mut multiplies = false;
    solution.visit(&mut |part| multiplies |= working_step(part).is_some_and(|(op, ..)| op.is_product()));
    match op {
        Op::Mul => Some(Reason::FactorPair(a.clone().min(b.clone()), a.max(b))),
        Op::Div => Some(Reason::EndsInDivision),
        Op::Add if a == b => Some(Reason::TwoHalves(a)),
        _ if multiplies => Some(Reason::AdjustsProduct),
        _ => Some(Reason::OnlySums),
    }
}
