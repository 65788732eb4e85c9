//! Steps on values, forwards and backwards.

use smallvec::smallvec;

use crate::core::{Chain, Digits, Exact, Expr, Intermediates, Number, Op, Ops, Preimages, Rules};

/// `a op b`, or `b op a` if swapped.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) op: Op,
    pub(super) swapped: bool,
}

impl Move {
    #[inline]
    pub(super) fn arrange<T>(self, a: T, b: T) -> (T, T) {
        if self.swapped { (b, a) } else { (a, b) }
    }

    /// The same step, seen from its other side.
    pub(super) fn turned(self) -> Move {
        Move { swapped: !self.swapped, ..self }
    }
}

/// What a step asks of one side, when the other side leaves its value open.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    /// `0 × a` and `1^a`
    Anything,
    /// `0 ÷ a` and `a^0`
    NonZero,
    /// `0^a`
    Positive,
    /// `(−1)^a`, for 1 and for −1
    Even,
    Odd,
}

impl Wish {
    pub(super) fn admits(self, value: &Number) -> bool {
        match self {
            Wish::Anything => true,
            Wish::NonZero => !value.is_zero(),
            Wish::Positive => value.is_positive(),
            Wish::Even => value.is_even(),
            Wish::Odd => value.is_integer() && !value.is_even(),
        }
    }
}

/// The values of one side that give a result.
pub(super) enum Operands {
    These(Preimages),
    Any(Wish),
}

impl Operands {
    fn one(value: Option<Number>) -> Operands {
        Operands::These(value.into_iter().collect())
    }

    fn any_if(holds: bool, wish: Wish) -> Operands {
        if holds { Operands::Any(wish) } else { Operands::one(None) }
    }
}

/// The rules as this engine uses them.
pub(super) struct Steps {
    pub(super) rules: Rules,
    /// No step gives more digits than this.
    limit: Digits,
    /// No side of a step has more digits than this. A card may have more than a step may give.
    pub(super) widest: Digits,
}

impl Steps {
    pub(super) fn new(rules: &Rules, cards: &[Number]) -> Steps {
        // Without an endless operator, a result has no more digits than its cards, and one more for each.
        let digits = |card: &Number| card.bits() as u32 / 3 + 2;
        let limit = rules.digit_limit().unwrap_or_else(|| cards.iter().map(digits).sum());
        let joined = if rules.ops.meet(Ops::ON_DIGITS) { cards.len() as u32 + 1 } else { 0 };
        let widest = cards.iter().map(digits).fold(limit.max(joined), u32::max);
        Steps { rules: *rules, limit: Digits(limit), widest: Digits(widest) }
    }

    /// Whether a step may give `value`.
    #[inline]
    pub(super) fn allows(&self, value: &Number) -> bool {
        value.fits(self.limit) && self.rules.intermediates.allow(&value.into())
    }

    /// The moves on `a` and `b`. Where the order is fixed, `a_first` says which stands first.
    pub(super) fn moves(&self, a_first: Option<bool>) -> impl Iterator<Item = Move> + use<> {
        let both = |op| [false, true].map(|swapped| Move { op, swapped });
        let is_tried = move |step: &Move| {
            a_first.map_or(!(step.swapped && step.op.commutes()), |first| first != step.swapped)
        };
        self.rules.ops.and(Ops::BINARY).iter().flat_map(both).filter(is_tried)
    }

    /// Whether `step` need not take a negation for `a`, and for `b`. `−a × b` is `−(a × b)`, `a + −b` is `a − b`
    /// and `−a + b` is `b − a`, so another step gives the same with no more effort.
    pub(super) fn may_skip_negations(&self, step: Move) -> (bool, bool) {
        let Rules { ops, intermediates, keep_order, .. } = self.rules;
        let skips = match step.op.chain() {
            _ if !matches!(intermediates, Intermediates::Fractions | Intermediates::Integers) => false,
            Some(Chain::Sum) => ops.contains(Op::Add) && ops.contains(Op::Sub),
            chain => chain.is_some(),
        };
        // In a fixed order, `−a + b` reads better than `−(a − b)`.
        step.arrange(skips && !(keep_order && step.op.chain() == Some(Chain::Sum)), skips)
    }

    /// The result of a legal step.
    #[inline(always)]
    pub(super) fn forward(&self, step: Move, a: &Number, b: &Number) -> Option<Number> {
        let (left, right) = step.arrange(a, b);
        let value = match step.op.row().chain {
            Some((chain, is_turned)) => left.bounded(right, chain == Chain::Product, is_turned, self.limit),
            None => step.op.evaluate(left, right, self.limit).ok(),
        };
        value.filter(|value| self.rules.intermediates.allow(&value.into()))
    }

    /// The values of `a` for which `step` on `a` and `b` gives `result`.
    #[inline]
    pub(super) fn backward(&self, step: Move, result: &Number, b: &Number) -> Operands {
        let Some((chain, is_turned)) = step.op.row().chain else {
            return if step.swapped { self.exponents(result, b) } else { self.bases(result, b) };
        };
        let is_product = chain == Chain::Product;
        match (is_turned, step.swapped) {
            (true, false) if is_product && b.is_zero() => Operands::one(None),
            (_, _) if is_product && b.is_zero() => {
                Operands::any_if(result.is_zero(), if is_turned { Wish::NonZero } else { Wish::Anything })
            }
            (true, true) => Operands::one(b.bounded(result, is_product, true, self.widest)),
            _ => Operands::one(result.bounded(b, is_product, !is_turned, self.widest)),
        }
    }

    fn bases(&self, result: &Number, exponent: &Number) -> Operands {
        let Some(inverse) = Number::ONE.checked_div(exponent) else {
            return Operands::any_if(*result == Number::ONE, Wish::NonZero);
        };
        let Ok(size) = result.abs().power(&inverse, self.widest) else { return Operands::one(None) };
        let mut bases: Preimages =
            if size.is_zero() { smallvec![size] } else { smallvec![size.clone(), -&size] };
        bases.retain(|base| base.power(exponent, self.limit).as_ref() == Ok(result));
        Operands::These(bases)
    }

    fn exponents(&self, result: &Number, base: &Number) -> Operands {
        match (base.to_i64(), result.to_i64()) {
            (Some(0), result) => Operands::any_if(result == Some(0), Wish::Positive),
            (Some(1), result) => Operands::any_if(result == Some(1), Wish::Anything),
            (Some(-1), Some(1)) => Operands::Any(Wish::Even),
            (Some(-1), result) => Operands::any_if(result == Some(-1), Wish::Odd),
            _ => Operands::one(
                result
                    .logarithm(base)
                    .filter(|exponent| base.power(exponent, self.limit).as_ref() == Ok(result)),
            ),
        }
    }

    /// Shows `visit` each operator on one number with its legal result on `value`.
    #[inline]
    pub(super) fn images(&self, value: &Number, mut visit: impl FnMut(Op, Number)) {
        for op in self.rules.ops.and(Ops::UNARY).iter() {
            if let Ok(image) = op.evaluate(value, value, self.limit)
                && self.allows(&image)
            {
                visit(op, image);
            }
        }
    }

    /// Shows `visit` each operator on one number with each operand for which it gives `value`.
    pub(super) fn preimages(&self, value: &Number, mut visit: impl FnMut(Op, Number)) {
        for op in self.rules.ops.iter() {
            if let Exact::Unary(_, inverse) = op.row().exact {
                inverse(value, self.widest).into_iter().for_each(|operand| visit(op, operand));
            }
        }
    }

    /// Makes a step that the search has found to be legal.
    pub(super) fn join(&self, step: Move, a: &Expr, b: &Expr) -> Expr {
        let (left, right) = step.arrange(a, b);
        Expr::join(&self.rules, step.op, left, right).expect("the engine takes only legal steps")
    }

    /// The same for an operator on one number.
    pub(super) fn apply(&self, op: Op, operand: &Expr) -> Expr {
        self.join(Move { op, swapped: false }, operand, operand)
    }
}
