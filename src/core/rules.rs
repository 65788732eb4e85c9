//! The rules of the game as plain data, and the one definition of a legal step.

use crate::core::number::{Digits, NoResult, Number, Unreduced};
use crate::core::operator::{Op, Ops};

/// What every step, the last too, may give. It never binds the cards.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Intermediates {
    /// Any rational number.
    #[default]
    Fractions,
    /// …, −1, 0, 1, …
    Integers,
    /// 0, 1, 2, …
    NonNegative,
    /// 1, 2, 3, …
    Positive,
}

impl Intermediates {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn allow(self, value: &Unreduced) -> bool {
        match self {
            Intermediates::Fractions => true,
            Intermediates::Integers => value.is_integer(),
            Intermediates::NonNegative => value.sign().is_ge() && value.is_integer(),
            Intermediates::Positive => value.sign().is_gt() && value.is_integer(),
        }
    }
}

/// Which cards a solution uses. None is ever used twice.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Use {
    /// Every card.
    #[default]
    All,
    /// Any of them, even one alone.
    Any,
}

/// What J, Q and K are worth.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[non_exhaustive]
pub enum Faces {
    /// 11, 12 and 13.
    #[default]
    #[strum(serialize = "11")]
    Eleven,
    /// 10 each.
    #[strum(serialize = "10")]
    Ten,
    /// 1 each.
    #[strum(serialize = "1")]
    One,
}

impl Faces {
    /// The value of the playing card of `rank`, from 1 for an ace to 13 for a king.
    pub fn value_of(self, rank: i64) -> i64 {
        match self {
            Faces::Ten if (11..=13).contains(&rank) => 10,
            Faces::One if (11..=13).contains(&rank) => 1,
            _ => rank,
        }
    }
}

/// Why a step is illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalStep {
    /// The rules leave this operator out.
    #[error("the rules do not allow {}", if .0.chain().is_some() { .0.symbol() } else { .0.name() })]
    Operator(Op),
    /// It divides by zero.
    #[error("division by zero")]
    DivisionByZero,
    /// It gives this value, which [`Rules::intermediates`] forbids.
    #[error("the rules do not allow a step to give {0}")]
    Intermediate(Number),
    /// The operator gives no exact number here, as with `√2`, `0^0` or `(1/2)!`.
    #[error("{} gives no exact number here", .0.name())]
    Undefined(Op),
    /// It gives a number of more than these digits, which is [`Rules::max_digits`].
    #[error("a step may not give more than {0} digits")]
    TooManyDigits(u32),
    /// The operator works on single-digit cards, and these are not such or would start with a zero.
    #[error("{} needs single-digit cards", .0.name())]
    NotDigits(Op),
    /// It would need brackets, which [`Rules::brackets`] forbids.
    #[error("the rules do not allow brackets")]
    Brackets,
}

/// The rules of a game. The default is the classic one.
///
/// ```
/// use make24::{Intermediates, Op, Rules};
///
/// let mut rules = Rules::default();
/// rules.intermediates = Intermediates::Integers;
/// assert!(rules.apply(Op::Div, &8.into(), &3.into()).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// What a step may give.
    pub intermediates: Intermediates,
    /// Whether every card must be used.
    pub use_cards: Use,
    /// The operators allowed.
    pub ops: Ops,
    /// Whether the cards stay in the order given.
    pub keep_order: bool,
    /// What J, Q and K are worth when text is read.
    pub faces: Faces,
    /// Whether an expression may have brackets.
    pub brackets: bool,
    /// With powers or factorials, the most digits in the numerator or the denominator that a step gives.
    /// Other operators need no such limit, and ignore it.
    pub max_digits: u32,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            intermediates: Intermediates::Fractions,
            use_cards: Use::All,
            ops: Ops::BASIC,
            keep_order: false,
            faces: Faces::Eleven,
            brackets: true,
            max_digits: 18,
        }
    }
}

impl Rules {
    /// The result of one step, if the rules allow it. An operator on one number takes `left`.
    ///
    /// Joined digits and brackets are a matter of how a number was made, so [`Expr::join`](crate::Expr::join)
    /// decides those.
    pub fn apply(&self, op: Op, left: &Number, right: &Number) -> Result<Number, IllegalStep> {
        if !self.ops.contains(op) {
            return Err(IllegalStep::Operator(op));
        }
        let too_long = IllegalStep::TooManyDigits(self.max_digits);
        let value = op.evaluate(left, right, Digits(self.max_digits)).map_err(|reason| match reason {
            NoResult::DivisionByZero => IllegalStep::DivisionByZero,
            NoResult::Undefined => IllegalStep::Undefined(op),
            NoResult::TooManyDigits => too_long.clone(),
        })?;
        if self.digit_limit().is_some_and(|digits| !value.fits(Digits(digits))) {
            Err(too_long)
        } else if self.intermediates.allow(&(&value).into()) {
            Ok(value)
        } else {
            Err(IllegalStep::Intermediate(value))
        }
    }

    /// [`Rules::max_digits`], if the operators need it. "No solution" then means none within that limit.
    pub fn digit_limit(&self) -> Option<u32> {
        self.ops.meet(Ops::ENDLESS).then_some(self.max_digits)
    }

    /// The same rules without the operators beyond `+ − × ÷`.
    pub(crate) fn basic(&self) -> Rules {
        Rules { ops: self.ops.and(Ops::BASIC), ..*self }
    }
}
