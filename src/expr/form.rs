//! Forms: expressions without their order and bracketing.
//!
//! A chain of + and − is a multiset of signed terms, and a chain of × and ÷ one of multipliers and
//! divisors. Every form stands for an absolute value, with its sign kept outside, so no bracket is
//! negative. A zero has no sign: `x + 0` and `x − 0` are one form, as are `x×(a−b)` and `x×(b−a)`
//! where a = b.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Expr;
use super::idea::Ideas;
use crate::budget::{Budget, Claim, Stopped};
use crate::number::{Number, Unreduced};
use crate::rules::Op;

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
    /// The parts are sorted, and none is a chain of the same kind.
    Chain {
        product: bool,
        parts: Parts,
    },
}

pub(super) struct Form {
    pub(super) shape: Shape,
    pub(super) magnitude: Unreduced,
    pub(super) cards: u32,
}

/// Every form met so far, each stored once.
pub(crate) struct Forms {
    pub(super) forms: Vec<Form>,
    ids: FxHashMap<Shape, FormId>,
    pub(super) ideas: Ideas,
    pub(super) claim: Claim,
}

impl Forms {
    pub(crate) fn new(budget: &Budget) -> Forms {
        Forms { forms: Vec::new(), ids: FxHashMap::default(), ideas: Ideas::default(), claim: budget.claim() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.claim.bytes()
    }

    pub(super) fn get(&self, id: FormId) -> &Form {
        &self.forms[id as usize]
    }

    fn intern(
        &mut self,
        shape: Shape,
        magnitude: impl FnOnce(&Forms) -> Unreduced,
    ) -> Result<FormId, Stopped> {
        if let Some(&id) = self.ids.get(&shape) {
            return Ok(id);
        }
        let id = FormId::try_from(self.forms.len()).ok().filter(|id| id >> 31 == 0).ok_or(Stopped::Memory)?;
        let magnitude = magnitude(self);
        self.claim.grow(4 * size_of::<Form>() + magnitude.heap_bytes())?;
        let cards = match &shape {
            Shape::Card(_) => 1,
            Shape::Chain { parts, .. } => parts.iter().map(|part| self.get(part.id()).cards).sum(),
        };
        self.ids.insert(shape.clone(), id);
        self.forms.push(Form { shape, magnitude, cards });
        Ok(id)
    }

    /// `total` with one more part added, subtracted, multiplied or divided.
    #[inline]
    pub(super) fn accumulate(&self, product: bool, total: &Unreduced, part: Signed) -> Unreduced {
        let magnitude = &self.get(part.id()).magnitude;
        match (product, part.is_turned()) {
            (false, false) => total.add(magnitude),
            (false, true) => total.sub(magnitude),
            (true, false) => total.mul(magnitude),
            // No legal expression divides by zero.
            (true, true) => total.div(magnitude).unwrap_or(Unreduced::ZERO),
        }
    }

    /// Zero has no sign, except that a sum keeps its direction for the chain that it may join.
    fn signed(&self, id: FormId, negative: bool) -> Signed {
        let form = self.get(id);
        let is_sum = matches!(form.shape, Shape::Chain { product: false, .. });
        Signed::new(id, negative && (is_sum || !form.magnitude.is_zero()))
    }

    fn flatten(&self, product: bool, given: &[Signed]) -> Parts {
        let mut flat = Parts::new();
        for &part in given {
            match &self.get(part.id()).shape {
                Shape::Chain { product: inner, parts } if *inner == product => {
                    parts.iter().for_each(|inner| flat.push(inner.turned_if(part.is_turned())));
                }
                _ => flat.push(part),
            }
        }
        flat
    }

    /// Puts terms in their order, all negated if `turn`.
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
        let mut parts = self.flatten(product, given);
        if product {
            parts.sort_unstable();
            let multiply = |forms: &Forms| {
                given.iter().fold(Unreduced::ONE, |total, &part| forms.accumulate(true, &total, part))
            };
            return Ok(Signed::new(self.intern(Shape::Chain { product, parts }, multiply)?, false));
        }
        let total = given.iter().fold(Unreduced::ZERO, |total, &term| self.accumulate(false, &total, term));
        let turn = match total.sign() {
            std::cmp::Ordering::Equal => self.orient(parts.clone(), true) < self.orient(parts.clone(), false),
            sign => sign.is_lt(),
        };
        let parts = self.orient(parts, turn);
        Ok(Signed::new(self.intern(Shape::Chain { product, parts }, |_| total.abs())?, turn))
    }

    pub(crate) fn card(&mut self, value: &Number) -> Result<Signed, Stopped> {
        let id = self.intern(Shape::Card(value.clone()), |_| Unreduced::from(value).abs())?;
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

    /// The form of an expression.
    pub(crate) fn of(&mut self, expr: &Expr) -> Result<Signed, Stopped> {
        let Some((op, left, right)) = expr.last_step() else {
            return self.card(expr.value());
        };
        let (left, right) = (self.of(left)?, self.of(right)?);
        self.join(op, left, right)
    }
}
