//! The rules of the game as plain data, and the one definition of a legal step.

use crate::number::{Number, Unreduced};

/// An arithmetic operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Op {
    /// `+`
    Add,
    /// `−`
    Sub,
    /// `×`
    Mul,
    /// `÷`
    Div,
}

impl Op {
    /// The four operators of the classic game.
    pub const BASIC: [Op; 4] = [Op::Add, Op::Sub, Op::Mul, Op::Div];

    /// The sign in ASCII: `+`, `-`, `*` or `/`.
    pub fn ascii(self) -> &'static str {
        ["+", "-", "*", "/"][self as usize]
    }

    /// The sign as printed in school: `+`, `−`, `×` or `÷`.
    pub fn symbol(self) -> &'static str {
        ["+", "−", "×", "÷"][self as usize]
    }

    pub(crate) fn commutes(self) -> bool {
        matches!(self, Op::Add | Op::Mul)
    }

    /// Whether this is × or ÷, which bind tighter than + and −.
    pub(crate) fn is_product(self) -> bool {
        matches!(self, Op::Mul | Op::Div)
    }

    /// The result whatever the rules, or `None` for a division by zero.
    pub(crate) fn evaluate(self, left: &Number, right: &Number) -> Option<Number> {
        self.evaluate_unreduced(&left.into(), &right.into()).map(Unreduced::reduce)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn evaluate_unreduced(self, left: &Unreduced, right: &Unreduced) -> Option<Unreduced> {
        match self {
            Op::Add => Some(left.add(right)),
            Op::Sub => Some(left.sub(right)),
            Op::Mul => Some(left.mul(right)),
            Op::Div => left.div(right),
        }
    }
}

/// A set of operators. Collect one from [`Op`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ops(u32);

impl Ops {
    /// `+ − × ÷`
    pub const BASIC: Ops = Ops(0b1111);

    /// Whether `op` is in the set.
    pub fn contains(self, op: Op) -> bool {
        self.0 >> op as u32 & 1 == 1
    }

    pub(crate) fn is_subset(self, other: Ops) -> bool {
        self.0 & !other.0 == 0
    }

    /// These, and an operator that no code knows of.
    #[cfg(test)]
    pub(crate) fn with_unknown(self) -> Ops {
        Ops(self.0 | 1 << 31)
    }

    /// The operators in the set.
    pub fn iter(self) -> impl Iterator<Item = Op> {
        Op::BASIC.into_iter().filter(move |&op| self.contains(op))
    }
}

impl FromIterator<Op> for Ops {
    fn from_iter<I: IntoIterator<Item = Op>>(ops: I) -> Ops {
        Ops(ops.into_iter().fold(0, |bits, op| bits | 1 << op as u32))
    }
}

/// What every step, the last too, may give. It never binds the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Use {
    /// Every card.
    #[default]
    All,
    /// Any of them, even one alone.
    Any,
}

/// What J, Q and K are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Faces {
    /// 11, 12 and 13.
    #[default]
    Eleven,
    /// 10 each.
    Ten,
    /// 1 each.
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
    #[error("the rules do not allow {}", .0.symbol())]
    Operator(Op),
    /// It divides by zero.
    #[error("division by zero")]
    DivisionByZero,
    /// It gives this value, which [`Rules::intermediates`] forbids.
    #[error("the rules do not allow a step to give {0}")]
    Intermediate(Number),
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
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            intermediates: Intermediates::Fractions,
            use_cards: Use::All,
            ops: Ops::BASIC,
            keep_order: false,
            faces: Faces::Eleven,
        }
    }
}

impl Rules {
    /// The result of one step, if the rules allow it.
    pub fn apply(&self, op: Op, left: &Number, right: &Number) -> Result<Number, IllegalStep> {
        if !self.ops.contains(op) {
            return Err(IllegalStep::Operator(op));
        }
        let value = op.evaluate(left, right).ok_or(IllegalStep::DivisionByZero)?;
        if self.intermediates.allow(&(&value).into()) {
            Ok(value)
        } else {
            Err(IllegalStep::Intermediate(value))
        }
    }
}
