//! The expression tree. Every step in one has passed [`Rules::apply`].

pub(crate) mod form;
mod idea;
mod numeral;
mod print;
mod tidy;

use std::sync::Arc;

pub(crate) use self::numeral::Numeral;
use crate::core::number::Number;
use crate::core::operator::{Binding, Fixity, Op, Ops};
use crate::core::rules::{IllegalStep, Rules};

/// Cards joined by legal steps. Clones share their parts.
///
/// It displays in ASCII, as `8/(3-8/3)`; [`Expr::pretty`] gives `8 ÷ (3 − 8 ÷ 3)`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Expr {
    value: Number,
    /// `None` for a card.
    node: Option<Arc<Node>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Node {
    /// The result of earlier steps, standing as a card. It is no digit, and it binds as those steps do.
    Result(Expr),
    Digits(Numeral),
    Unary(Op, Expr),
    Binary(Op, Expr, Expr),
}

/// What an expression is made of.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Parts<'a> {
    /// A card alone.
    Card,
    /// Single-digit cards written as one number, such as `44`, `.4` or `.4~`.
    Digits(&'a str),
    /// An operator on one number.
    Unary(Op, &'a Expr),
    /// An operator between two.
    Binary(Op, &'a Expr, &'a Expr),
}

/// One operation of an expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The value before the operator.
    pub left: Number,
    /// The operator.
    pub op: Op,
    /// The value after the operator. An operator on one number has that number on both sides.
    pub right: Number,
    /// What it gives.
    pub result: Number,
    /// The operation alone, to print.
    work: Expr,
}

impl Step {
    /// The step that makes `result` by `op` from `left` and `right`.
    pub(crate) fn new(left: &Expr, op: Op, right: &Expr, result: &Expr) -> Step {
        let bare = |side: &Expr| {
            if let Parts::Digits(_) = side.parts() { side.clone() } else { Expr::card(&side.value) }
        };
        let work = match result.parts() {
            Parts::Digits(_) => result.clone(),
            _ if op.is_unary() => Expr::of(result.value.clone(), Node::Unary(op, bare(left))),
            _ => Expr::of(result.value.clone(), Node::Binary(op, bare(left), bare(right))),
        };
        Step { left: left.value.clone(), op, right: right.value.clone(), result: result.value.clone(), work }
    }

    /// Whether it is one of `+ − × ÷` on two plain numbers.
    pub(crate) fn is_basic(&self) -> bool {
        self.work.effort() == 0
    }

    /// The numbers that it takes from those left: its operands, or the cards of an operand that is joined digits.
    pub(crate) fn takes(&self) -> Vec<Number> {
        self.work.cards()
    }
}

impl Expr {
    /// A card alone.
    pub fn card(value: impl Into<Number>) -> Expr {
        Expr { value: value.into(), node: None }
    }

    fn of(value: Number, node: Node) -> Expr {
        Expr { value, node: Some(Arc::new(node)) }
    }

    /// Whether it is a card as dealt.
    pub(crate) fn is_fresh_card(&self) -> bool {
        self.node.is_none()
    }

    /// This, standing as one card of a smaller puzzle.
    pub(crate) fn as_card(&self) -> Expr {
        if self.parts() == Parts::Card {
            self.clone()
        } else {
            Expr::of(self.value.clone(), Node::Result(self.clone()))
        }
    }

    /// The steps that this stands for, if it stands as a card, or else itself.
    fn spelled_out(&self) -> &Expr {
        if let Some(Node::Result(steps)) = self.node.as_deref() { steps } else { self }
    }

    /// Digits written as one number. The caller has seen that the rules allow its operators.
    pub(crate) fn digits(numeral: Numeral) -> Expr {
        let is_card = numeral.text().len() == 1;
        if is_card { Expr::card(numeral.value()) } else { Expr::of(numeral.value(), Node::Digits(numeral)) }
    }

    /// This as digits, if it is a single-digit card or is written with such.
    pub(crate) fn numeral(&self) -> Option<Numeral> {
        match self.node.as_deref() {
            None => Numeral::of_card(&self.value),
            Some(Node::Digits(numeral)) => Some(numeral.clone()),
            Some(_) => None,
        }
    }

    /// `left op right`, if the rules allow that step. An operator on one number takes `left`.
    pub fn join(rules: &Rules, op: Op, left: &Expr, right: &Expr) -> Result<Expr, IllegalStep> {
        if Ops::ON_DIGITS.contains(op) && rules.ops.contains(op) {
            let numeral = left.numeral().and_then(|first| match op {
                Op::Join => first.joined(&right.numeral()?),
                _ => first.pointed(op),
            });
            return numeral.map(Expr::digits).ok_or(IllegalStep::NotDigits(op));
        }
        let value = rules.apply(op, &left.value, &right.value)?;
        let node = if op.is_unary() {
            Node::Unary(op, left.clone())
        } else {
            Node::Binary(op, left.clone(), right.clone())
        };
        let joined = Expr::of(value, node);
        if !rules.brackets && joined.opens_bracket() { Err(IllegalStep::Brackets) } else { Ok(joined) }
    }

    /// `op` on one number, such as `√operand`, if the rules allow that step.
    pub fn apply(rules: &Rules, op: Op, operand: &Expr) -> Result<Expr, IllegalStep> {
        if op.is_unary() { Expr::join(rules, op, operand, operand) } else { Err(IllegalStep::Undefined(op)) }
    }

    /// Whether its last step puts an operand in brackets.
    fn opens_bracket(&self) -> bool {
        match self.parts() {
            Parts::Unary(op, operand) => {
                operand.needs_brackets_in_full(op, op.row().fixity == Fixity::Postfix)
            }
            Parts::Binary(op, left, right) => {
                left.needs_brackets_in_full(op, true) || right.needs_brackets_in_full(op, false)
            }
            _ => false,
        }
    }

    /// Whether it would need brackets beside `op`, with the steps that any of its cards stand for written out.
    pub(crate) fn needs_brackets_in_full(&self, op: Op, is_before: bool) -> bool {
        self.spelled_out().binding().needs_brackets(op, is_before) || !is_before && self.opens_with_sign()
    }

    /// Whether it starts with a minus sign when so written. It has no brackets.
    pub(crate) fn opens_with_sign(&self) -> bool {
        let full = self.spelled_out();
        full.last_step().map_or(full.binding() == Binding::Sign, |(_, left, _)| left.opens_with_sign())
    }

    /// Whether a search that has this can do without `other`, which has the same cards and value.
    pub(crate) fn can_replace(&self, other: &Expr, rules: &Rules) -> bool {
        let may_be_joined = rules.ops.contains(Op::Join) && other.numeral().is_some();
        let stands_as_well = || {
            self.spelled_out().binding() >= other.spelled_out().binding()
                && self.opens_with_sign() <= other.opens_with_sign()
        };
        self == other
            || !may_be_joined
                && (rules.ops.are_basic() || self.effort() <= other.effort())
                && (rules.brackets || stands_as_well())
    }

    /// The exact value.
    pub fn value(&self) -> &Number {
        &self.value
    }

    /// What it is made of.
    #[inline]
    pub fn parts(&self) -> Parts<'_> {
        match self.node.as_deref() {
            None | Some(Node::Result(_)) => Parts::Card,
            Some(Node::Digits(numeral)) => Parts::Digits(numeral.text()),
            Some(Node::Unary(op, operand)) => Parts::Unary(*op, operand),
            Some(Node::Binary(op, left, right)) => Parts::Binary(*op, left, right),
        }
    }

    /// The last operator with its two sides, if it has two. With `+ − × ÷` alone, `None` means a card;
    /// [`Expr::parts`] serves for every operator.
    #[inline]
    pub fn last_step(&self) -> Option<(Op, &Expr, &Expr)> {
        if let Parts::Binary(op, left, right) = self.parts() { Some((op, left, right)) } else { None }
    }

    /// Its last operation, unless it is a card or digits.
    pub(crate) fn step(&self) -> Option<Step> {
        match self.parts() {
            Parts::Unary(op, operand) => Some(Step::new(operand, op, operand, self)),
            Parts::Binary(op, left, right) => Some(Step::new(left, op, right, self)),
            _ => None,
        }
    }

    /// Visits every part, each after its own parts, from left to right.
    pub(crate) fn visit(&self, visit: &mut impl FnMut(&Expr)) {
        match self.parts() {
            Parts::Unary(_, operand) => operand.visit(visit),
            Parts::Binary(_, left, right) => {
                left.visit(visit);
                right.visit(visit);
            }
            _ => {}
        }
        visit(self);
    }

    /// The cards used, from left to right.
    pub fn cards(&self) -> Vec<Number> {
        let mut cards = Vec::new();
        self.visit(&mut |part| match part.node.as_deref() {
            None | Some(Node::Result(_)) => cards.push(part.value.clone()),
            Some(Node::Digits(numeral)) => cards.extend(numeral.digits().map(Number::from)),
            Some(_) => {}
        });
        cards
    }

    /// The same as expressions.
    pub(crate) fn leaves(&self) -> Vec<Expr> {
        let mut leaves = Vec::new();
        self.visit(&mut |part| match part.parts() {
            Parts::Card => leaves.push(part.clone()),
            Parts::Digits(_) => leaves.extend(part.cards().iter().map(Expr::card)),
            _ => {}
        });
        leaves
    }

    /// The operations, in an order in which they can be done. Writing digits together is not one.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.visit(&mut |part| steps.extend(part.step()));
        steps
    }

    /// How much its operators beyond `+ − × ÷` count against it.
    pub(crate) fn effort(&self) -> u16 {
        match self.node.as_deref() {
            None | Some(Node::Result(_)) => 0,
            Some(Node::Digits(numeral)) => numeral.effort(),
            Some(Node::Unary(op, operand)) => op.row().effort + operand.effort(),
            Some(Node::Binary(op, left, right)) => op.row().effort + left.effort() + right.effort(),
        }
    }

    /// That effort, and then how many of its steps give a fraction or a negative number.
    pub(crate) fn hurdles(&self) -> (u16, usize) {
        let mut awkward = 0;
        self.visit(&mut |part| {
            awkward += usize::from(
                part.parts() != Parts::Card && (part.value.is_negative() || !part.value.is_integer()),
            )
        });
        (self.effort(), awkward)
    }

    /// The move of a textbook method that made it: its last step on two numbers, with the operators on one
    /// number that come just before and after that.
    pub(crate) fn last_move(&self) -> Option<Step> {
        fn outline(expr: &Expr, may_branch: bool) -> Expr {
            let node = match expr.parts() {
                Parts::Unary(op, operand) => Node::Unary(op, outline(operand, may_branch)),
                Parts::Binary(op, left, right) if may_branch => {
                    Node::Binary(op, outline(left, false), outline(right, false))
                }
                Parts::Binary(..) => return Expr::card(&expr.value),
                _ => return expr.clone(),
            };
            Expr::of(expr.value.clone(), node)
        }
        let written = || {
            let op = self.numeral()?.ops().last()?;
            Some(Step::new(self, op, self, self))
        };
        self.step().or_else(written).map(|step| Step { work: outline(self, true), ..step })
    }

    /// This, if all of its steps are legal under `rules` too.
    pub(crate) fn under(&self, rules: &Rules) -> Option<Expr> {
        self.expand(&mut self.cards().iter().map(Expr::card).collect(), rules)
    }

    /// This with each card replaced by the one of `numbers` that it stands for, which is taken from them.
    pub(crate) fn expand(&self, numbers: &mut Vec<Expr>, rules: &Rules) -> Option<Expr> {
        let mut take = |is_meant: &dyn Fn(&Expr) -> bool| {
            let place = numbers.iter().position(is_meant)?;
            numbers.drain(if rules.keep_order { 0 } else { place }..=place).next_back()
        };
        match self.parts() {
            // A fresh card is left for the digits that may need it.
            Parts::Card => {
                let is_same = |number: &Expr| number.as_card() == *self;
                let tells_apart = rules.ops.meet(Ops::ON_DIGITS) || !rules.brackets;
                let exact = if tells_apart { take(&is_same) } else { None };
                exact.or_else(|| take(&|number| number.value == self.value))
            }
            Parts::Digits(_) => self
                .cards()
                .iter()
                .all(|digit| take(&|number| *number == Expr::card(digit)).is_some())
                .then(|| self.clone()),
            Parts::Unary(op, operand) => Expr::apply(rules, op, &operand.expand(numbers, rules)?).ok(),
            Parts::Binary(op, left, right) => {
                Expr::join(rules, op, &left.expand(numbers, rules)?, &right.expand(numbers, rules)?).ok()
            }
        }
    }
}
