//! All that differs between a sum and a product.

use crate::core::{Number, Op, Ops, Rules};

/// A factor that is larger than this is taken for a prime. That can only make a search slower.
const LARGEST_TRIAL_DIVISOR: i64 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Sum,
    Product,
}

/// Bounds on what some cards can make. A sum lies between the two. A product's numerator divides the upper, and its
/// denominator the lower.
#[derive(Clone)]
pub(super) struct Reach {
    upper: Number,
    lower: Number,
    has_negative: bool,
}

fn divides(divisor: &Number, number: &Number) -> bool {
    number.checked_div(divisor).map_or(number.is_zero(), |quotient| quotient.is_integer())
}

fn greatest_common_divisor(mut a: Number, mut b: Number) -> Number {
    while let Some(quotient) = a.checked_div(&b) {
        let remainder = &a - &(&b * &quotient.floor());
        (a, b) = (b, remainder);
    }
    a
}

fn largest_prime(mut number: i64) -> i64 {
    let mut divisor = 2;
    while divisor * divisor <= number && divisor <= LARGEST_TRIAL_DIVISOR {
        if number % divisor == 0 {
            number /= divisor;
        } else {
            divisor += 1;
        }
    }
    number
}

impl Link {
    /// The one kind of chain that `rules` allow, if they allow no more.
    pub(super) fn of(rules: &Rules) -> Option<Link> {
        [Link::Sum, Link::Product]
            .into_iter()
            .find(|link| rules.ops.are_among(Ops::from_iter([link.op(), link.inverse()])))
    }

    pub(super) fn op(self) -> Op {
        if self == Link::Sum { Op::Add } else { Op::Mul }
    }

    pub(super) fn inverse(self) -> Op {
        if self == Link::Sum { Op::Sub } else { Op::Div }
    }

    /// What no cards make.
    pub(super) fn neutral(self) -> Number {
        if self == Link::Sum { Number::ZERO } else { Number::ONE }
    }

    pub(super) fn join(self, a: &Number, b: &Number) -> Number {
        if self == Link::Sum { a + b } else { a * b }
    }

    /// What is left of `whole` without `part`, which is no factor of zero.
    pub(super) fn without(self, whole: &Number, part: &Number) -> Number {
        if self == Link::Sum { whole - part } else { whole.checked_div(part).expect("no factor is zero") }
    }

    /// How far `value` is from the neutral one.
    pub(super) fn size(self, value: &Number) -> Number {
        if self == Link::Sum { value.abs() } else { &value.numerator().abs() * &value.denominator() }
    }

    /// The cards that leave the least choice come first: the largest terms, and the factors with the largest primes.
    pub(super) fn urgency(self, card: &Number) -> (i64, Number) {
        let size = self.size(card);
        (if self == Link::Sum { 0 } else { size.to_i64().map_or(i64::MAX, largest_prime) }, size)
    }

    pub(super) fn reach_of_none(self) -> Reach {
        Reach { upper: self.neutral(), lower: self.neutral(), has_negative: false }
    }

    /// `reach` with one more card, which brings one of `parts`.
    pub(super) fn widen<'a>(self, reach: &Reach, parts: impl Iterator<Item = &'a Number> + Clone) -> Reach {
        let has_negative = reach.has_negative || parts.clone().any(Number::is_negative);
        let (upper, lower) = match self {
            Link::Sum => (parts.clone().max().cloned(), parts.min().cloned()),
            Link::Product => (
                parts.clone().map(|part| part.numerator().abs()).reduce(|a, b| &a * &b),
                parts.map(Number::denominator).reduce(|a, b| &a * &b),
            ),
        };
        let join = |bound, part: Option<Number>| self.join(bound, &part.unwrap_or(self.neutral()));
        Reach { upper: join(&reach.upper, upper), lower: join(&reach.lower, lower), has_negative }
    }

    pub(super) fn is_within(self, value: &Number, reach: &Reach) -> bool {
        match self {
            Link::Sum => reach.lower <= *value && *value <= reach.upper,
            Link::Product => {
                (reach.has_negative || !value.is_negative())
                    && divides(&value.numerator(), &reach.upper)
                    && divides(&value.denominator(), &reach.lower)
            }
        }
    }

    /// Whether some of `changes` might come to `gap`. Turning a card over changes a sum by twice the card, and a
    /// product by its square, so the gap must be even, or a square.
    pub(super) fn may_close(self, gap: &Number, changes: &[Number]) -> bool {
        match self {
            Link::Sum => divides(&changes.iter().cloned().fold(Number::ZERO, greatest_common_divisor), gap),
            Link::Product => gap.root(2).is_some() || changes.iter().any(|change| change.root(2).is_none()),
        }
    }
}
