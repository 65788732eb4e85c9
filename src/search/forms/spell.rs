//! From a family and a number to one of its forms, as an expression.

use super::nodes::{Class, NodeForms, Source};
use super::{Family, Root};
use crate::core::{Expr, Reservation, Stopped};
use crate::search::STEP_BYTES;
use crate::search::meet::{Edge, Forest, NodeId};

/// Writes out forms. Those of a class are numbered, with the form of its piece as the last digit.
#[derive(Clone, Copy)]
pub(crate) struct Speller<'a> {
    pub(super) forest: &'a Forest,
    pub(super) nodes: &'a NodeForms,
}

/// Takes the last digit, in base `count`, off `number`.
#[inline]
fn last_digit(number: &mut u64, count: u64) -> u64 {
    let digit = *number % count;
    *number /= count;
    digit
}

impl Speller<'_> {
    /// Form `number` of `family`, arranged for showing.
    pub(crate) fn form(
        &self,
        family: &Family,
        mut number: u64,
        memory: &mut Reservation,
    ) -> Result<Expr, Stopped> {
        match family.root {
            Root::Card(node) => Ok(self.forest.card(node)),
            Root::Centre(centre, [context, base, piece]) => {
                let inner = self.step(&centre.edge, [base, piece], &mut number, memory)?;
                self.complete(centre.context, context, number, inner, memory)
            }
        }
    }

    fn class(&self, node: NodeId, place: u32) -> &Class {
        &self.nodes.known(node)[place as usize]
    }

    fn step(
        &self,
        edge: &Edge,
        places: [u32; 2],
        number: &mut u64,
        memory: &mut Reservation,
    ) -> Result<Expr, Stopped> {
        let piece = self.made(edge.piece, places[1], number, memory)?;
        Ok(self.forest.join(edge, &self.made(edge.base, places[0], number, memory)?, &piece))
    }

    /// The form of a class that the last digit of `number` names. Its last chain may go on, so that is left as found.
    fn made(
        &self,
        node: NodeId,
        place: u32,
        number: &mut u64,
        memory: &mut Reservation,
    ) -> Result<Expr, Stopped> {
        let class = self.class(node, place);
        let (chains, written) = match &class.source {
            Source::Leaf => return Ok(self.forest.card(node)),
            Source::Step(edge, places) => return self.step(edge, *places, number, memory),
            Source::Atom(chains, written) => (chains, written),
        };
        let digit = last_digit(number, class.count) as usize;
        if let Some(forms) = written.get() {
            return Ok(forms[digit].clone());
        }
        memory.grow(usize::try_from(class.count).unwrap_or(usize::MAX).saturating_mul(2 * STEP_BYTES))?;
        let mut forms = Vec::with_capacity(class.count as usize);
        for chain in chains.clone() {
            for mut number in 0..self.class(node, chain).count {
                forms.push(self.made(node, chain, &mut number, memory)?.arranged(&self.forest.rules));
            }
        }
        Ok(written.get_or_init(|| forms.into())[digit].clone())
    }

    /// Takes `inner` on to the target, by form `number` of a class of `context`.
    fn complete(
        &self,
        mut context: NodeId,
        mut place: u32,
        mut number: u64,
        mut inner: Expr,
        memory: &mut Reservation,
    ) -> Result<Expr, Stopped> {
        loop {
            match &self.class(context, place).source {
                Source::Leaf => return Ok(inner.arranged(&self.forest.rules)),
                Source::Step(edge, [base, piece]) => {
                    inner =
                        self.forest.join(edge, &inner, &self.made(edge.piece, *piece, &mut number, memory)?);
                    (context, place) = (edge.base, *base);
                }
                Source::Atom(chains, _) => {
                    (inner, place) = (inner.arranged(&self.forest.rules), chains.start);
                    while let Some(later) = number.checked_sub(self.class(context, place).count) {
                        (number, place) = (later, place + 1);
                    }
                }
            }
        }
    }
}
