//! A run of arithmetic as a step: its work, and the results that are stated for it.

use super::Span;
use super::parse::{EquationSide, Flaw, Item, Node, parse};
use super::token::{Kind, Relation, Token, kind_at, literal_end, span_of};
use crate::core::Number;

/// An expression, or an equation of any number of sides.
#[derive(Clone, Debug, Default)]
pub(crate) struct Step {
    pub(crate) span: Span,
    /// As it is read, the first side.
    pub(crate) work: EquationSide,
    /// What else the work may mean: 除 as in the textbook, or a bullet as a minus.
    pub(crate) other_meaning: Option<Box<EquationSide>>,
    /// The other sides, each with what its sign says of the work.
    pub(crate) stated: Vec<(Relation, EquationSide)>,
    /// Whether it starts from the result before, as in `…=30, −7=23`.
    pub(crate) goes_on: bool,
    /// Its note of the numbers left.
    pub(crate) left: Option<Span>,
}

impl Step {
    /// Parses `run`. `lead` is the operand that it goes on from, and `bullet` a dash that stands before it.
    pub(super) fn read(text: &str, run: &[Token], lead: Vec<Node>, bullet: Option<&Token>) -> Step {
        let mut sides = run.split(|token| token.kind.is_relation());
        let first = sides.next().unwrap_or_default();
        let mut stated = Vec::with_capacity(usize::from(first.len() < run.len()));
        let mut at = first.len();
        for side in sides {
            let sign = &run[at];
            at += 1 + side.len();
            // In `= ~2.67` the second sign says what is meant.
            if side.is_empty() && kind_at(run, at) == Kind::Relation(Relation::About) {
                continue;
            }
            let relation = match sign.kind {
                Kind::Relation(Relation::Equal) if side.last().is_some_and(|last| last.trails) => {
                    Relation::About
                }
                Kind::Relation(relation) => relation,
                _ => Relation::Equal,
            };
            let side = if side.is_empty() { std::slice::from_ref(sign) } else { side };
            stated.push((relation, parse(text, side, Vec::new(), false)));
        }
        let goes_on = lead.len() == 1;
        let has_into = first.iter().any(|token| token.kind == Kind::Into);
        let other_meaning = match bullet {
            _ if has_into && lead.len() + first.len() < 1 << 10 => {
                Some(Box::new(parse(text, first, lead.clone(), true)))
            }
            Some(bullet) if !stated.is_empty() && !goes_on => {
                let signed = [&[Token::new(Kind::MINUS, bullet.span())], first].concat();
                Some(Box::new(parse(text, &signed, Vec::new(), false)))
            }
            _ => None,
        };
        Step {
            span: span_of(run),
            work: parse(text, first, lead, false),
            other_meaning,
            stated,
            goes_on,
            left: None,
        }
    }

    /// The operand before `run`, if that starts with an operator which goes on from this step.
    ///
    /// It is the written result. With none, words go on from the whole work, which is taken out of this step.
    pub(super) fn lead_for(&mut self, run: &[Token]) -> Vec<Node> {
        let Some(sign) = run.first().filter(|sign| sign.kind.is_operator()) else { return Vec::new() };
        let relation = run.iter().position(|token| token.kind.is_relation());
        // A minus may also start a negative number.
        let negates = sign.kind == Kind::MINUS && literal_end(run, 0) != relation.or(Some(run.len()));
        let is_apart = relation.is_none() && sign.span().start > self.span.end + 4;
        match self.stated.last() {
            _ if !sign.spelt && (negates || is_apart) => Vec::new(),
            Some((_, EquationSide { literal: Some((result, _)), .. })) => {
                vec![Node::new(Item::Number(result.clone()), sign.span())]
            }
            None if sign.spelt && self.work.flaw.is_none() => std::mem::take(&mut self.work.nodes),
            _ => Vec::new(),
        }
    }

    /// The result as it is written: the last lone number that the work is said to equal, or else to be near.
    pub(crate) fn result(&self) -> Option<&Number> {
        let last = |wanted: Relation| {
            self.stated
                .iter()
                .rev()
                .find_map(|(relation, side)| side.literal.as_ref().filter(|_| *relation == wanted))
        };
        last(Relation::Equal).or_else(|| last(Relation::About)).map(|(value, _)| value)
    }

    pub(crate) fn states_decimal(&self) -> bool {
        self.stated.iter().any(|(_, side)| matches!(side.literal, Some((_, 1..))))
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = &EquationSide> {
        std::iter::once(&self.work).chain(self.stated.iter().map(|(_, side)| side))
    }

    pub(crate) fn flaws(&self) -> impl Iterator<Item = &(Flaw, Span)> {
        self.sides().filter_map(|side| side.flaw.as_ref())
    }

    /// How many numbers its work has.
    pub(crate) fn size(&self) -> usize {
        self.work.numbers().count()
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = &Item> {
        self.work.nodes.iter().map(|node| &node.item)
    }
}
