//! What makes one solution easy or hard to see. Nothing here depends on the order of the sides of + or ×.

use super::features::{Feature, Features};
use crate::core::{Expr, Number, Op, Puzzle};

/// The absolute value of an integer that fits a word.
pub(super) fn whole(number: &Number) -> Option<u64> {
    number.to_i64().map(i64::unsigned_abs)
}

/// Whether `value` divides `target`, and is neither 1 nor the target.
pub(super) fn is_factor(value: Option<u64>, target: Option<u64>) -> bool {
    value.zip(target).is_some_and(|(value, target)| 1 < value && value < target && target % value == 0)
}

/// How much there is to keep in mind: the log of a number's larger term.
fn size(number: &Number) -> f64 {
    let larger = match whole(number) {
        Some(value) => value as f64,
        None => number.numerator().to_f64().abs().max(number.denominator().to_f64()),
    };
    libm::log(1.0 + larger.min(f64::MAX))
}

/// The side that a step such as `x × 1` or `x + 0` leaves as it was.
fn unchanged_side(expr: &Expr) -> Option<&Expr> {
    let (op, left, right) = expr.last_step()?;
    let neutral = if op.is_product() { Number::ONE } else { Number::ZERO };
    if *right.value() == neutral {
        Some(left)
    } else {
        (op.commutes() && *left.value() == neutral).then_some(right)
    }
}

/// The part of `solution` whose last step reaches the target, rather than wasting a number.
pub(super) fn finish(solution: &Expr) -> &Expr {
    match (solution.last_step(), unchanged_side(solution)) {
        // In 1 × 1 either side could be the wasted one, so neither is chosen.
        (Some((_, left, right)), Some(side)) if left.value() != right.value() => finish(side),
        _ => solution,
    }
}

/// The last step of `expr`, unless it only wastes a number.
pub(super) fn working_step(expr: &Expr) -> Option<(Op, &Expr, &Expr)> {
    expr.last_step().filter(|_| unchanged_side(expr).is_none())
}

fn is_card(expr: &Expr) -> bool {
    expr.last_step().is_none()
}

/// The log of how many trees regroup the sums and the products of `expr`: k terms join in
/// 1 × 3 × … × (2k − 3) ways. Quotients are left out, since regrouping one tends to give fractions.
pub(super) fn regroupings(expr: &Expr) -> f64 {
    fn terms(expr: &Expr, multiplied: bool) -> u32 {
        match expr.last_step() {
            Some((op, left, right)) if op != Op::Div && op.is_product() == multiplied => {
                terms(left, multiplied) + terms(right, multiplied)
            }
            _ => 1,
        }
    }
    let Some((op, left, right)) = expr.last_step() else { return 0.0 };
    let ways = |part: &Expr| (2..terms(part, op.is_product())).map(|k| f64::from(2 * k - 1)).product::<f64>();
    let own = if op == Op::Div { 1.0 } else { ways(expr) / (ways(left) * ways(right)) };
    libm::log(own) + (regroupings(left) + regroupings(right))
}

/// The measurements of one solution.
pub(super) struct Measured {
    pub(super) features: Features,
    pub(super) steps: i64,
    pub(super) negative_steps: i64,
    pub(super) divides: bool,
}

pub(super) fn measure(puzzle: &Puzzle, solution: &Expr) -> Measured {
    let mut reader = Reader {
        puzzle,
        target: whole(puzzle.target()),
        largest_card: puzzle.cards().iter().max(),
        only_factors: true,
        measured: Measured { features: Features::new(), steps: 0, negative_steps: 0, divides: false },
    };
    let finish = finish(solution);
    solution.visit(&mut |part| reader.read(part, std::ptr::eq(part, finish)));
    reader.measured.features.flag(Feature::OnlyFactors, reader.only_factors);
    reader.measured
}

struct Reader<'a> {
    puzzle: &'a Puzzle,
    target: Option<u64>,
    largest_card: Option<&'a Number>,
    only_factors: bool,
    measured: Measured,
}

impl Reader<'_> {
    fn read(&mut self, part: &Expr, is_finish: bool) {
        let Some((op, left, right)) = part.last_step() else { return };
        let result = part.value();
        let is_target = result == self.puzzle.target();
        self.measured.steps += 1;
        self.measured.negative_steps += i64::from(result.is_negative());
        self.measured.divides |= op == Op::Div;
        self.measured.features.flag(Feature::Fraction, !result.is_integer());
        self.only_factors &=
            is_target || matches!(whole(result), Some(0 | 1)) || is_factor(whole(result), self.target);
        if unchanged_side(part).is_some() {
            return;
        }
        if !op.commutes() && left.value() == right.value() {
            return self.measured.features.count(Feature::Cancelling, true);
        }
        self.read_operation(op, left, right);
        if is_finish {
            self.read_finish(op, left, right);
        } else if !is_target {
            self.read_result(op, usize::from(is_card(left)) + usize::from(is_card(right)), result);
        }
    }

    fn read_operation(&mut self, op: Op, left: &Expr, right: &Expr) {
        let features = &mut self.measured.features;
        let (a, b) = (left.value(), right.value());
        features.count(Feature::Doubling, a == b);
        let holds_largest = self.largest_card.is_some_and(|largest| a == largest || b == largest);
        features.flag(Feature::LargestCardFirst, is_card(left) && is_card(right) && holds_largest);
        if !op.is_product() {
            features.count(Feature::StepOfOne, *b == Number::ONE || (op == Op::Add && *a == Number::ONE));
            if let Some((a, b)) = whole(a).zip(whole(b)) {
                features.count(Feature::Carry, op == Op::Add && a % 10 + b % 10 > 10);
                features.count(Feature::OddWithOdd, a % 2 == 1 && b % 2 == 1);
            }
        }
        match op {
            Op::Sub => features.add(Feature::SubtractedSize, size(b)),
            Op::Mul => features.count(Feature::ProductOfResults, !is_card(left) && !is_card(right)),
            Op::Div => features.add(Feature::DivisorSize, size(a.min(b))),
            _ => {}
        }
        for (inner, ..) in [left, right].into_iter().filter_map(working_step) {
            features.count(Feature::ProductInSum, (inner, op) == (Op::Mul, Op::Add));
            features.count(Feature::SumInProduct, (inner, op) == (Op::Add, Op::Mul));
            features.count(Feature::SumInQuotient, (inner, op) == (Op::Add, Op::Div));
        }
    }

    fn read_result(&mut self, op: Op, cards_joined: usize, result: &Number) {
        let features = &mut self.measured.features;
        let factor = is_factor(whole(result), self.target);
        features.add(Feature::ResultSize, size(result));
        features.count(Feature::FactorFromCards, factor && cards_joined == 2);
        features.count(Feature::FactorFromSum, factor && op == Op::Add);
        features.count(Feature::MultipleOfTarget, is_factor(self.target, whole(result)));
        features.count(Feature::ResultEqualsCard, self.puzzle.cards().contains(result));
        features.count(Feature::MiddleSubtraction, op == Op::Sub && cards_joined == 1);
        if op == Op::Mul {
            features.add(Feature::ProductDistance, size(&(result - self.puzzle.target())));
        }
    }

    fn read_finish(&mut self, op: Op, left: &Expr, right: &Expr) {
        let features = &mut self.measured.features;
        for (side, other) in [(left, right), (right, left)] {
            let value = side.value();
            if !op.is_product() {
                let shares = |(inner, a, b): (Op, &Expr, &Expr)| {
                    inner == Op::Mul && (a.value() == value || b.value() == value)
                };
                features.flag(Feature::SharedFactor, working_step(other).is_some_and(shares));
                let is_smaller = value <= other.value();
                features.flag(Feature::FinishOnFactor, is_smaller && is_factor(whole(value), self.target));
            } else if op == Op::Mul {
                features.flag(Feature::FinishByDoubling, whole(value) == Some(2));
                if is_card(side) && !is_card(other) {
                    let copies = self.puzzle.cards().iter().filter(|card| *card == value).count();
                    features.flag(Feature::FinishSplitsPair, copies > 1);
                    features.flag(Feature::FinishOnThird, whole(other.value()) == Some(3));
                }
            }
        }
    }
}
