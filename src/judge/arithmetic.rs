//! Works out what is written, which unlike an `Expr` may break the rules or be vast.

use smallvec::SmallVec;

use super::spelling::respell;
use super::{Fault, FaultKind};
use crate::core::{Digits, IllegalStep, MAX_DIGITS, Number, Op, Ops, Rules};
use crate::syntax::answer::{EquationSide, Item, Node, Relation, Span};

/// The cost of big numbers grows faster than the text does, so all the work on one answer has an allowance.
pub(super) struct Arithmetic {
    /// In bytes of operands.
    allowance: usize,
}

impl Default for Arithmetic {
    fn default() -> Arithmetic {
        // A few times what the largest hand needs.
        Arithmetic { allowance: 4 << 20 }
    }
}

/// Whether `stated`, written with so many decimal `places`, is `value` rounded or cut short.
pub(super) fn is_rounding(stated: &Number, places: u8, value: &Number) -> bool {
    // Beyond this, digits that were copied from a float are noise.
    const FLOAT_PLACES: u8 = 13;
    let scale = Number::from(10i64.pow(places.min(FLOAT_PLACES).into()));
    stated != value && !value.is_integer() && &(stated - value).abs() * &scale < Number::ONE
}

pub(super) fn whatever_the_rules(op: Op, left: &Number, right: &Number) -> Option<Number> {
    op.evaluate(left, right, Digits(MAX_DIGITS as u32)).ok()
}

impl Arithmetic {
    /// The value of `nodes`, if they have one. The first step of each kind that `rules` forbid is added to `faults`.
    pub(super) fn work_out(
        &mut self,
        nodes: &[Node],
        rules: &Rules,
        faults: &mut Vec<Fault>,
    ) -> Option<Number> {
        let mut stack = SmallVec::<[(Option<Number>, Span); 8]>::new();
        let mut note = |kind, span: &Span| {
            let fault = Fault::at(kind, span);
            if faults.iter().all(|noted| noted.verdict() != fault.verdict()) {
                faults.push(fault);
            }
        };
        let cover = |a: &Span, b: &Span| a.start.min(b.start)..a.end.max(b.end);
        let rules = Rules { max_digits: MAX_DIGITS as u32, ..*rules };
        for node in nodes {
            match node.item {
                Item::Number(ref number) | Item::Digit(ref number) => {
                    stack.push((Some(number.clone()), node.span.clone()))
                }
                Item::Numeral(ref numeral) => {
                    if let Some(op) = numeral.ops().find(|&op| !rules.ops.contains(op)) {
                        note(FaultKind::Illegal(IllegalStep::Operator(op)), &node.span);
                    }
                    stack.truncate(stack.len().checked_sub(node.item.operand_count())?);
                    stack.push((Some(numeral.value()), node.span.clone()));
                }
                // Whether it may stand here depends on the whole puzzle.
                Item::Op(Op::Neg) if !rules.ops.contains(Op::Neg) => {
                    let (value, span) = stack.pop()?;
                    stack.push((value.map(|value| -&value), cover(&span, &node.span)));
                }
                Item::Op(op) => {
                    let (right, right_span) = stack.pop()?;
                    let (left, left_span) =
                        if op.is_unary() { (right.clone(), node.span.clone()) } else { stack.pop()? };
                    let (span, mut value) = (cover(&left_span, &right_span), None);
                    if !rules.ops.contains(op) {
                        note(FaultKind::Illegal(IllegalStep::Operator(op)), &node.span);
                    }
                    if let (Some(left), Some(right)) = (left, right) {
                        match self.afford(op, &left, &right).then(|| rules.apply(op, &left, &right)) {
                            None => note(FaultKind::ValueTooLarge, &span),
                            Some(Ok(result)) => value = Some(result),
                            Some(Err(illegal)) => {
                                let is_zero = illegal == IllegalStep::DivisionByZero && op == Op::Div;
                                note(FaultKind::Illegal(illegal), if is_zero { &right_span } else { &span });
                                value = whatever_the_rules(op, &left, &right);
                            }
                        }
                    }
                    stack.push((value, span));
                }
            }
        }
        stack.pop()?.0
    }

    fn afford(&mut self, op: Op, left: &Number, right: &Number) -> bool {
        // A factorial or a power makes much work of small operands.
        let work = if op.chain().is_some() { 0 } else { 64 };
        let rest = self.allowance.checked_sub(work + left.heap_bytes() + right.heap_bytes());
        self.allowance = rest.unwrap_or(self.allowance);
        rest.is_some()
    }

    /// The value of `nodes` whatever the rules, or why they have none.
    pub(super) fn value(&mut self, nodes: &[Node]) -> Result<Number, Option<Fault>> {
        let mut faults = Vec::new();
        let used = nodes.iter().filter_map(|node| if let Item::Op(op) = node.item { Some(op) } else { None });
        self.work_out(nodes, &Rules { ops: Ops::from_iter(used), ..Rules::default() }, &mut faults)
            .ok_or_else(|| faults.into_iter().min_by_key(Fault::verdict))
    }

    /// What is wrong with a result that is stated for `value`. A rounding that says so is true.
    pub(super) fn untruth(
        &mut self,
        (relation, side): &(Relation, EquationSide),
        value: &Number,
    ) -> Option<Fault> {
        let (number, places) = match &side.literal {
            Some((number, places)) => (number.clone(), Some(*places)),
            // Here `8÷1/3` is 8 divided by a third.
            None => match self.value(&respell(&side.nodes, |_, _| 0)) {
                Ok(number) => (number, None),
                Err(fault) => return fault,
            },
        };
        let kind = match (relation, places.filter(|&places| is_rounding(&number, places, value))) {
            (Relation::Unequal, _) => (number == *value).then_some(FaultKind::FalseInequality)?,
            _ if number == *value => return None,
            (Relation::About, Some(_)) => return None,
            (_, Some(1..)) => FaultKind::Rounded(value.clone()),
            _ => FaultKind::Miscalculated { value: value.clone(), stated: number },
        };
        Some(Fault::at(kind, &side.span))
    }
}
