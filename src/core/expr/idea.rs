//! Ideas: forms without the cards that they only waste.
//!
//! Terms that total 0 may be deleted, and factors whose product is 1 or −1. A zero wastes the
//! factors beside it, so those may go too. The idea is the smallest core that deletions reach.

use std::ops::Range;

use super::Expr;
use super::form::{FormId, Forms, Parts, Shape, Signed, accumulate};
use super::tidy::Terms;
use crate::core::budget::{Meter, Stopped};
use crate::core::number::Unreduced;
use crate::core::operator::Op;

/// The groups of a longer chain are too many to try without asking the budget.
const MOST_TERMS_TO_TRY: usize = 10;

/// What is known of one form's deletions.
#[derive(Default)]
pub(super) struct Deletions {
    /// Where in `Forms::smaller` it has the forms that one deletion leaves.
    span: Option<Range<u32>>,
    core: Option<FormId>,
}

/// A search through the groups of a chain's parts for those that change nothing.
struct Waste<'a> {
    forms: &'a Forms,
    product: bool,
    parts: &'a [Signed],
    /// The places of each group found, as bits.
    groups: Vec<u64>,
}

impl Waste<'_> {
    /// Extends `group`, whose sum or product is `total`, with parts from `from` on.
    /// A group that holds a smaller one is left to two deletions.
    fn extend(
        &mut self,
        group: u64,
        total: &Unreduced,
        from: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        for (place, &part) in self.parts.iter().enumerate().skip(from) {
            if place > from && self.parts[place - 1] == part {
                continue;
            }
            meter.spend(8)?;
            let (group, total) = (group | 1 << place, self.forms.accumulate(self.product, total, part));
            if if self.product { total == Unreduced::ONE } else { total.is_zero() } {
                self.groups.push(group);
            } else if place + 1 < self.parts.len() {
                self.extend(group, &total, place + 1, meter)?;
            }
        }
        Ok(())
    }
}

/// Whether `total` and some of `terms`, at least one, come to nothing: to 0, or in a product to 1, −1 or 0.
fn has_idle_group(product: bool, total: &Unreduced, terms: &[(bool, &Expr)]) -> bool {
    terms.iter().enumerate().any(|(place, &(turned, term))| {
        let total = accumulate(product, total, &term.value().into(), turned);
        total.is_zero() || product && total.is_unit() || has_idle_group(product, &total, &terms[place + 1..])
    })
}

impl Expr {
    /// False only if nothing can be deleted, so that its form is its idea. That is far quicker to see than the idea.
    pub(crate) fn may_waste(&self) -> bool {
        let Some((op, ..)) = self.last_step().filter(|(op, ..)| op.chain().is_some()) else {
            return !self.is_fresh_card();
        };
        let (mut terms, product) = (Terms::new(), op.is_product());
        self.terms(op, false, &mut terms);
        terms.len() > MOST_TERMS_TO_TRY
            || has_idle_group(product, if product { &Unreduced::ONE } else { &Unreduced::ZERO }, &terms)
            || terms.iter().any(|(_, term)| term.may_waste())
    }
}

impl Forms {
    /// The groups of `parts`, as bits, that may be deleted.
    fn waste(
        &self,
        id: FormId,
        product: bool,
        parts: &[Signed],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<u64>, Stopped> {
        if product && self.get(id).magnitude.is_zero() {
            let is_zero = |part: &Signed| self.get(part.id()).magnitude.is_zero();
            let all = u64::MAX >> (64 - parts.len());
            return Ok((0..parts.len())
                .filter(|&place| is_zero(&parts[place]))
                .map(|place| all ^ 1 << place)
                .collect());
        }
        let mut waste = Waste { forms: self, product, parts, groups: Vec::new() };
        waste.extend(0, if product { &Unreduced::ONE } else { &Unreduced::ZERO }, 0, meter)?;
        Ok(waste.groups)
    }

    /// The forms that one deletion, at any depth, leaves of this one, as places in `smaller`.
    fn deletions(&mut self, id: FormId, meter: &mut Meter<'_>) -> Result<Range<u32>, Stopped> {
        if let Some(span) = &self.get(id).waste.span {
            return Ok(span.clone());
        }
        let smaller = match self.shape(id).clone() {
            Shape::Chain { product, parts } => self.chain_deletions(id, product, &parts, meter)?,
            Shape::Applied(op, operands) => self.operand_deletions(id, op, &operands, meter)?,
            _ => return Ok(0..0),
        };
        self.memory.grow(8 * smaller.len())?;
        let start = self.smaller.len() as u32;
        self.smaller.extend(smaller);
        let end = u32::try_from(self.smaller.len()).map_err(|_| Stopped::Memory)?;
        Ok(self.get_mut(id).waste.span.insert(start..end).clone())
    }

    fn chain_deletions(
        &mut self,
        id: FormId,
        product: bool,
        parts: &Parts,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Signed>, Stopped> {
        let mut smaller = Vec::new();
        for group in self.waste(id, product, parts, meter)? {
            let kept = parts.iter().enumerate().filter(|(place, _)| group >> place & 1 == 0);
            let kept: Parts = kept.map(|(_, &part)| part).collect();
            if kept.iter().any(|part| !part.is_turned()) {
                let rest = self.chain(product, &kept)?;
                smaller.push(rest);
                // A zero that was a factor has lost its sign, so it may join a sum either way round.
                if product && self.get(id).magnitude.is_zero() {
                    smaller.push(rest.turned_if(true));
                }
            }
        }
        for (place, part) in parts.iter().enumerate() {
            for at in self.deletions(part.id(), meter)? {
                meter.step()?;
                let (mut changed, inner) = (parts.clone(), self.smaller[at as usize]);
                changed[place] = Signed::new(inner.id(), part.is_turned() != (!product && inner.is_turned()));
                smaller.push(self.chain(product, &changed)?);
            }
        }
        Ok(smaller)
    }

    /// A step that leaves the size of its first operand as it was, as `x^1` and `1^x` do, may be deleted too.
    fn operand_deletions(
        &mut self,
        id: FormId,
        op: Op,
        operands: &Parts,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Signed>, Stopped> {
        let (magnitude, first) = (self.get(id).magnitude.clone(), operands[0].id());
        let mut smaller =
            Vec::from_iter((self.get(first).magnitude == magnitude).then_some(Signed::new(first, false)));
        for (place, operand) in operands.iter().enumerate() {
            for at in self.deletions(operand.id(), meter)? {
                meter.step()?;
                let mut changed = operands.clone();
                changed[place] = self.smaller[at as usize].turned_if(operand.is_turned());
                smaller.push(self.applied(op, &changed, &magnitude)?);
            }
        }
        Ok(smaller)
    }

    /// A text that depends on the form alone, and that no other has.
    pub(crate) fn spelling(&self, id: FormId) -> String {
        let (product, parts) = match self.shape(id) {
            Shape::Card(value) => return format!("[{value}]"),
            Shape::Digits(numeral) => return format!("[{}]", numeral.text()),
            Shape::Applied(op, operands) => {
                let spell =
                    |part: &Signed| format!("{}{}", u8::from(part.is_turned()), self.spelling(part.id()));
                return format!("{}({})", op.name(), operands.iter().map(spell).collect::<String>());
            }
            Shape::Chain { product, parts } => (*product, parts),
        };
        let spell = |turn: bool| {
            let mut texts: Vec<String> = Vec::new();
            for part in parts {
                let turned = part.is_turned() != turn && !self.get(part.id()).magnitude.is_zero();
                let sign = [["+", "-"], ["*", "/"]][usize::from(product)][usize::from(turned)];
                texts.push(format!("{sign}{}", self.spelling(part.id())));
            }
            texts.sort_unstable();
            format!("({})", texts.concat())
        };
        let has_direction = product || !self.get(id).magnitude.is_zero();
        if has_direction { spell(false) } else { spell(false).min(spell(true)) }
    }

    /// The idea of a form: its smallest core.
    pub(crate) fn idea(&mut self, id: FormId, meter: &mut Meter<'_>) -> Result<FormId, Stopped> {
        if let Some(core) = self.get(id).waste.core {
            return Ok(core);
        }
        let mut best = id;
        for at in self.deletions(id, meter)? {
            let core = self.idea(self.smaller[at as usize].id(), meter)?;
            let order = self.get(core).cards.cmp(&self.get(best).cards);
            if core != best && order.then_with(|| self.spelling(core).cmp(&self.spelling(best))).is_lt() {
                best = core;
            }
        }
        Ok(*self.get_mut(id).waste.core.insert(best))
    }
}
