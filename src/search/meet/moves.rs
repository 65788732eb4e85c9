//! The rules as the engine uses them: which steps to try, forwards and backwards.

use super::field::Field;
use super::table::{Origins, family};
use crate::core::{Expr, Intermediates, Number, Op, Rules, Unreduced};
use crate::search::is_classic;

/// A value with its residue, and that residue's inverse.
#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    pub(super) value: &'a Unreduced,
    pub(super) residue: u32,
    pub(super) inverse: u32,
}

/// The operators that this engine covers. It has no way to name another, so it cannot pass one over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Basic {
    Add,
    Sub,
    Mul,
    Div,
}

impl Basic {
    const ALL: [Basic; 4] = [Basic::Add, Basic::Sub, Basic::Mul, Basic::Div];

    #[inline(always)]
    pub(super) fn op(self) -> Op {
        Op::BASIC[self as usize]
    }

    #[inline(always)]
    pub(super) fn commutes(self) -> bool {
        matches!(self, Basic::Add | Basic::Mul)
    }

    #[inline(always)]
    pub(super) fn is_product(self) -> bool {
        matches!(self, Basic::Mul | Basic::Div)
    }
}

/// `a op b`, or `b op a` if swapped.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) op: Basic,
    pub(super) swapped: bool,
}

impl Move {
    #[inline(always)]
    pub(super) fn arrange<T>(self, a: T, b: T) -> (T, T) {
        if self.swapped { (b, a) } else { (a, b) }
    }

    /// This move's own bit. That of the swapped move is the next one up.
    #[inline(always)]
    pub(super) fn bit(self) -> u8 {
        1 << (2 * self.op as u8 + u8::from(self.swapped))
    }

    /// The move that gives back `a` from this one's result and `b`.
    /// It holds except for a product or quotient whose `b` is zero.
    #[inline(always)]
    pub(super) fn undone(self) -> Move {
        let op = match self.op {
            Basic::Sub | Basic::Div if self.swapped => return self,
            Basic::Add => Basic::Sub,
            Basic::Sub => Basic::Add,
            Basic::Mul => Basic::Div,
            Basic::Div => Basic::Mul,
        };
        Move { op, swapped: false }
    }

    /// Whether a zero `b` makes the result zero, whatever `a` is (if it may divide).
    pub(super) fn absorbs(self) -> bool {
        self.op == Basic::Mul || (self.op == Basic::Div && self.swapped)
    }

    #[inline(always)]
    pub(super) fn exact(self, a: &Unreduced, b: &Unreduced) -> Option<Unreduced> {
        let (left, right) = self.arrange(a, b);
        match self.op {
            Basic::Add => Some(left.add(right)),
            Basic::Sub => Some(left.sub(right)),
            Basic::Mul => Some(left.mul(right)),
            Basic::Div => left.div(right),
        }
    }

    #[inline(always)]
    pub(super) fn residue(self, field: Field, a: Operand<'_>, b: Operand<'_>) -> u32 {
        let (left, right) = self.arrange(a, b);
        match self.op {
            Basic::Add => field.add(left.residue, right.residue),
            Basic::Sub => field.sub(left.residue, right.residue),
            Basic::Mul => field.mul(left.residue, right.residue),
            Basic::Div => field.mul(left.residue, right.inverse),
        }
    }
}

/// Whether a search may leave out negative steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Signs {
    /// It may not.
    Both,
    /// Every card and target is at least zero, + and − are both allowed and the order is free.
    /// Any solution then has a twin, of the same form, whose steps give their absolute values.
    NonNegative,
}

impl Signs {
    /// `numbers` are the cards and the lowest target.
    pub(crate) fn needed<'a>(rules: &Rules, numbers: impl IntoIterator<Item = &'a Number>) -> Signs {
        let can_turn = rules.ops.contains(Op::Add) && rules.ops.contains(Op::Sub) && !rules.keep_order;
        if can_turn && !numbers.into_iter().any(Number::is_negative) {
            Signs::NonNegative
        } else {
            Signs::Both
        }
    }
}

/// The steps that a search tries.
#[derive(Clone, Copy)]
pub(super) struct AllowedSteps {
    pub(super) rules: Rules,
    pub(super) signs: Signs,
    /// The families, sums and products, that have an operator.
    pub(super) families: Origins,
    /// The families whose chains may be bracketed in any way.
    pub(super) regroupable: Origins,
    /// For a free order, for `a` first and for `b` first: the moves, and how many there are.
    moves: [([Move; 6], u8); 3],
}

impl AllowedSteps {
    pub(super) fn new(rules: Rules, signs: Signs) -> AllowedSteps {
        assert!(is_classic(&rules), "the engine is chosen only for rules that it covers");
        let ops = || Basic::ALL.into_iter().filter(|basic| rules.ops.contains(basic.op()));
        let moves = [None, Some(true), Some(false)].map(|a_first| {
            let (mut moves, mut count) = ([Move { op: Basic::Add, swapped: false }; 6], 0);
            for step in ops().flat_map(|op| [false, true].map(|swapped| Move { op, swapped })) {
                if a_first.map_or(!(step.swapped && step.op.commutes()), |a_first| a_first != step.swapped) {
                    moves[usize::from(count)] = step;
                    count += 1;
                }
            }
            (moves, count)
        });
        let with_operators = |fewest: usize| {
            let has_enough =
                |&product: &bool| ops().filter(|op| op.is_product() == product).count() >= fewest;
            [false, true].into_iter().filter(has_enough).map(family).sum()
        };
        let is_free = !rules.keep_order && rules.intermediates == Intermediates::Fractions;
        AllowedSteps {
            rules,
            signs,
            families: with_operators(1),
            regroupable: if is_free { with_operators(2) } else { 0 },
            moves,
        }
    }

    /// Whether a step may give `value`.
    #[inline(always)]
    pub(super) fn allows(&self, value: &Unreduced) -> bool {
        (self.signs == Signs::Both || value.sign().is_ge()) && self.rules.intermediates.allow(value)
    }

    /// The moves on `a` and `b`. Where the order is fixed, `a_first` says which stands first.
    #[inline]
    pub(super) fn moves(&self, a_first: Option<bool>) -> impl Iterator<Item = Move> {
        let (moves, count) = &self.moves[a_first.map_or(0, |a_first| 2 - usize::from(a_first))];
        moves[..usize::from(*count)].iter().copied()
    }

    /// Makes a step that the search has found to be legal.
    pub(super) fn join(&self, step: Move, a: &Expr, b: &Expr) -> Expr {
        let (left, right) = step.arrange(a, b);
        Expr::join(&self.rules, step.op.op(), left, right).expect("the engine takes only legal steps")
    }
}
