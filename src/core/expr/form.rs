//! Forms: expressions without their order and bracketing.
//!
//! A chain of + and − is a multiset of signed terms, and a chain of × and ÷ one of multipliers and
//! divisors. Every form stands for an absolute value, with its sign kept outside, so no bracket is
//! negative. A zero has no sign: `x + 0` and `x − 0` are one form, as are `x×(a−b)` and `x×(b−a)`
//! where a = b. A negation only turns a sign. Any other operator holds its operands as they are.

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::idea::Deletions;
use super::{Expr, Numeral, Parts as ExprParts};
use crate::core::budget::{Budget, Reservation, Stopped};
use crate::core::number::{Number, Unreduced};
use crate::core::operator::Op;

/// A form's place in its [`Forms`]. Equal forms have the same one.
pub(crate) type FormId = u32;

/// A form, perhaps turned over: negated, or as a part of a product, inverted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Signed(u32);

impl Signed {
    pub(super) fn new(id: FormId, turned: bool) -> Signed {
        Signed(id << 1 | u32::from(turned))
    }

    pub(crate) fn id(self) -> FormId {
        self.0 >> 1
    }

    pub(super) fn is_turned(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) fn turned_if(self, turn: bool) -> Signed {
        Signed(self.0 ^ u32::from(turn))
    }
}

pub(super) type Parts = SmallVec<[Signed; 4]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Card(Number),
    Digits(Box<Numeral>),
    /// An operator that belongs to no chain, with its operands in order.
    Applied(Op, Parts),
    /// The parts are sorted, and none is a chain of the same kind.
    Chain {
        product: bool,
        parts: Parts,
    },
}

pub(super) struct Facts {
    pub(super) magnitude: Unreduced,
    pub(super) cards: u32,
    /// What has been found out about its idea.
    pub(super) waste: Deletions,
}

/// Every form met so far, each stored once.
pub(crate) struct Forms {
    forms: IndexMap<Shape, Facts, FxBuildHasher>,
    /// The forms that one deletion leaves, for all forms one after another.
    pub(super) smaller: Vec<Signed>,
    pub(super) memory: Reservation,
}

/// `total` with one more part added, subtracted, multiplied or divided.
#[inline]
pub(super) fn accumulate(product: bool, total: &Unreduced, part: &Unreduced, turned: bool) -> Unreduced {
    match (product, turned) {
        (false, false) => total.add(part),
        (false, true) => total.sub(part),
        (true, false) => total.mul(part),
        // No legal expression divides by zero.
        (true, true) => total.div(part).unwrap_or(Unreduced::ZERO),
    }
}

impl Forms {
    pub(crate) fn new(budget: &Budget) -> Forms {
        Forms { forms: IndexMap::default(), smaller: Vec::new(), memory: budget.reserve() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.memory.bytes()
    }

    #[inline]
    pub(super) fn get(&self, id: FormId) -> &Facts {
        &self.forms[id as usize]
    }

    #[inline]
    pub(super) fn get_mut(&mut self, id: FormId) -> &mut Facts {
        &mut self.forms[id as usize]
    }

    #[inline]
    pub(super) fn shape(&self, id: FormId) -> &Shape {
        self.forms.get_index(id as usize).expect("an id is a place among the forms").0
    }

    #[inline]
    fn intern(&mut self, shape: Shape, magnitude: Unreduced, cards: u32) -> Result<FormId, Stopped> {
        let entry = self.forms.entry(shape);
        let id = FormId::try_from(entry.index()).ok().filter(|id| id >> 31 == 0).ok_or(Stopped::Memory)?;
        if let Entry::Vacant(entry) = entry {
            self.memory
                .grow(2 * size_of::<(u64, Shape, Facts)>() + 4 * cards as usize + magnitude.heap_bytes())?;
            entry.insert(Facts { magnitude, cards, waste: Deletions::default() });
        }
        Ok(id)
    }

    #[inline]
    pub(super) fn accumulate(&self, product: bool, total: &Unreduced, part: Signed) -> Unreduced {
        accumulate(product, total, &self.get(part.id()).magnitude, part.is_turned())
    }

    /// Zero has no sign, except that a sum keeps its direction for the chain that it may join.
    #[inline]
    fn signed(&self, id: FormId, negative: bool) -> Signed {
        let is_sum = || matches!(self.shape(id), Shape::Chain { product: false, .. });
        Signed::new(id, negative && (!self.get(id).magnitude.is_zero() || is_sum()))
    }

    #[inline]
    fn flatten(&self, product: bool, given: &[Signed]) -> Parts {
        let mut flat = Parts::new();
        for &part in given {
            match self.shape(part.id()) {
                Shape::Chain { product: inner, parts } if *inner == product => {
                    parts.iter().for_each(|inner| flat.push(inner.turned_if(part.is_turned())));
                }
                _ => flat.push(part),
            }
        }
        flat
    }

    /// Puts terms in their order, all negated if `turn`.
    #[inline]
    fn orient(&self, mut terms: Parts, turn: bool) -> Parts {
        terms.iter_mut().for_each(|term| *term = self.signed(term.id(), term.is_turned() != turn));
        terms.sort_unstable();
        terms
    }

    /// The sum or product of `given`, which is not empty. A product has a multiplier.
    pub(super) fn chain(&mut self, product: bool, given: &[Signed]) -> Result<Signed, Stopped> {
        if let [only] = *given {
            return Ok(self.signed(only.id(), only.is_turned()));
        }
        let mut total = if product { Unreduced::ONE } else { Unreduced::ZERO };
        given.iter().for_each(|&part| total = self.accumulate(product, &total, part));
        let cards = given.iter().map(|part| self.get(part.id()).cards).sum();
        let mut parts = self.flatten(product, given);
        let turn = if total.is_zero() && !product {
            self.orient(parts.clone(), true) < self.orient(parts.clone(), false)
        } else {
            total.sign().is_lt()
        };
        if product {
            parts.sort_unstable();
        } else {
            parts = self.orient(parts, turn);
        }
        Ok(Signed::new(self.intern(Shape::Chain { product, parts }, total.abs(), cards)?, turn))
    }

    pub(crate) fn card(&mut self, value: &Number) -> Result<Signed, Stopped> {
        let id = self.intern(Shape::Card(value.clone()), Unreduced::from(value).abs(), 1)?;
        Ok(Signed::new(id, value.is_negative()))
    }

    /// The form of `left op right`.
    pub(crate) fn join(&mut self, op: Op, left: Signed, right: Signed) -> Result<Signed, Stopped> {
        if !op.is_product() {
            return self.chain(false, &[left, right.turned_if(op == Op::Sub)]);
        }
        let product =
            self.chain(true, &[Signed::new(left.id(), false), Signed::new(right.id(), op == Op::Div)])?;
        Ok(self.signed(product.id(), left.is_turned() != right.is_turned()))
    }

    /// The form of `op` on `operands`, which gives `value`, where `op` belongs to no chain.
    pub(super) fn applied(
        &mut self,
        op: Op,
        operands: &[Signed],
        value: &Unreduced,
    ) -> Result<Signed, Stopped> {
        if op == Op::Neg {
            return Ok(self.signed(operands[0].id(), !operands[0].is_turned()));
        }
        let cards = operands.iter().map(|operand| self.get(operand.id()).cards).sum();
        // Here a sum of zero can join no chain, so it loses its direction.
        let undirected = |operand: &Signed| {
            Signed::new(operand.id(), operand.is_turned() && !self.get(operand.id()).magnitude.is_zero())
        };
        let id =
            self.intern(Shape::Applied(op, operands.iter().map(undirected).collect()), value.abs(), cards)?;
        Ok(Signed::new(id, value.sign().is_lt()))
    }

    /// The form of `expr`, given those of its operands.
    pub(crate) fn of_step(&mut self, expr: &Expr, operands: &[Signed]) -> Result<Signed, Stopped> {
        match (expr.parts(), expr.numeral()) {
            (ExprParts::Binary(op, ..), _) if op.chain().is_some() => self.join(op, operands[0], operands[1]),
            (ExprParts::Binary(op, ..) | ExprParts::Unary(op, _), _) => {
                self.applied(op, operands, &expr.value().into())
            }
            (ExprParts::Digits(_), Some(numeral)) => {
                let cards = numeral.digits().count() as u32;
                Ok(Signed::new(
                    self.intern(Shape::Digits(Box::new(numeral)), expr.value().into(), cards)?,
                    false,
                ))
            }
            _ => self.card(expr.value()),
        }
    }

    /// The form of an expression.
    pub(crate) fn of(&mut self, expr: &Expr) -> Result<Signed, Stopped> {
        match expr.parts() {
            ExprParts::Card => self.card(expr.value()),
            ExprParts::Digits(_) => self.of_step(expr, &[]),
            ExprParts::Unary(_, operand) => {
                self.of(operand).and_then(|operand| self.of_step(expr, &[operand]))
            }
            ExprParts::Binary(_, left, right) => {
                let operands = [self.of(left)?, self.of(right)?];
                self.of_step(expr, &operands)
            }
        }
    }
}
