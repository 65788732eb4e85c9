//! One side of an equation, parsed into postfix order so that nothing after this has to recurse.

use smallvec::SmallVec;

use super::token::{Kind, Token, is_simple_frac, kind_at, kind_before, span_of};
use super::{Flaw, Span, Syntax};
use crate::number::Number;
use crate::rules::Op;

/// A term of an expression in postfix order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Number(Number),
    Op(Op),
    /// One or more minus signs before an operand; `odd` if they change its sign.
    Minus {
        odd: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) item: Item,
    /// The number or the sign itself.
    pub(crate) span: Span,
}

/// An expression as it is written, whatever the rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Side {
    pub(crate) nodes: Vec<Node>,
    /// Whether a multiplication has no sign.
    pub(crate) implies: bool,
}

/// Why a side has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoValue {
    DivisionByZero,
    TooLarge,
}

/// A place where `3/4` may be one number instead of a division.
#[derive(Clone, Debug)]
pub(crate) struct Fraction {
    /// Its first token, counted within the side.
    pub(super) at: usize,
    length: usize,
    pub(crate) top: Number,
    pub(crate) bottom: Number,
    pub(crate) value: Number,
}

/// How to read what is ambiguous.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading<'a> {
    /// The result that the side goes on from.
    pub(super) lead: Option<&'a Number>,
    /// The fractions that are one number, in order.
    pub(super) fractions: &'a [Fraction],
    /// Whether 除 has its textbook meaning.
    pub(super) divides_into: bool,
}

impl Side {
    pub(crate) fn numbers(&self) -> impl Iterator<Item = &Number> {
        self.nodes
            .iter()
            .filter_map(|node| if let Item::Number(number) = &node.item { Some(number) } else { None })
    }

    /// The value, showing `visit` that of every part. Big numbers are paid for from `allowance`,
    /// in bytes, since their cost grows faster than the text does.
    pub(crate) fn evaluate(
        &self,
        allowance: &mut usize,
        mut visit: impl FnMut(&Number),
    ) -> Result<Number, NoValue> {
        let mut stack: SmallVec<[Number; 8]> = SmallVec::new();
        for node in &self.nodes {
            let mut pop = || stack.pop().unwrap_or(Number::ZERO);
            let value = match &node.item {
                Item::Number(number) => number.clone(),
                Item::Minus { odd: true } => -&pop(),
                Item::Minus { odd: false } => pop(),
                Item::Op(op) => {
                    let (right, left) = (pop(), pop());
                    *allowance = allowance
                        .checked_sub(left.heap_bytes() + right.heap_bytes())
                        .ok_or(NoValue::TooLarge)?;
                    op.evaluate(&left, &right).ok_or(NoValue::DivisionByZero)?
                }
            };
            visit(&value);
            stack.push(value);
        }
        Ok(stack.pop().unwrap_or(Number::ZERO))
    }
}

/// Every place in a side that could be a fraction. They may overlap, as in `1/2/3`.
pub(super) fn fractions<'a>(text: &'a str, tokens: &'a [Token]) -> impl Iterator<Item = Fraction> + 'a {
    let is_slash = |token: &Token| matches!(&text[token.span()], "/" | "／" | "⁄" | "∕");
    let is_tight =
        |bar: usize| tokens[bar - 1].touches(&tokens[bar]) && tokens[bar].touches(&tokens[bar + 1]);
    (0..tokens.len()).filter_map(move |at| {
        let kind = |ahead: usize| kind_at(tokens, at + ahead);
        let (top, bottom, length) = if is_simple_frac(tokens, at) {
            (tokens[at + 2].value.clone(), &tokens[at + 5].value, 7)
        } else if kind(0) == Kind::Frac
            && kind(2) == Kind::MINUS
            && kind(3) == Kind::Number
            && kind(4) == Kind::Close('{')
            && kind(6) == Kind::Number
            && kind(7) == Kind::Close('{')
        {
            (-&tokens[at + 3].value, &tokens[at + 6].value, 8)
        } else if kind(0) == Kind::Number
            && kind(1) == Kind::OVER
            && kind(2) == Kind::Number
            && is_slash(&tokens[at + 1])
        {
            // As a divisor it changes the value, so it must look tighter than the sign before it.
            let sign = at.wrapping_sub(1 + usize::from(kind_before(tokens, at) == Kind::MINUS));
            let divides = kind_at(tokens, sign) == Kind::OVER;
            let looser =
                || !is_slash(&tokens[sign]) || is_tight(at + 1) && !tokens[sign].touches(&tokens[sign + 1]);
            if divides && !looser() {
                return None;
            }
            (tokens[at].value.clone(), &tokens[at + 2].value, 3)
        } else {
            return None;
        };
        let value = top.checked_div(bottom).filter(|value| !value.is_integer())?;
        Some(Fraction { at, length, top, bottom: bottom.clone(), value })
    })
}

type Parsed = Result<(), (Flaw, Span)>;

struct Parser<'a> {
    tokens: &'a [Token],
    at: usize,
    reading: Reading<'a>,
    side: Side,
    foreign: Option<Span>,
}

/// Parses tokens whose brackets are known to be nested no deeper than the limit.
pub(super) fn parse(tokens: &[Token], reading: Reading<'_>) -> Result<Side, (Flaw, Span)> {
    let side = Side { nodes: Vec::with_capacity(tokens.len() + 1), implies: false };
    let mut parser = Parser { tokens, at: 0, reading, side, foreign: None };
    parser.sum()?;
    match parser.peek() {
        Kind::Line => parser.foreign.map_or(Ok(parser.side), |span| Err((Flaw::ForeignOperator, span))),
        Kind::Close(_) => Err(parser.flaw(Syntax::UnopenedBracket)),
        _ => Err(parser.flaw(Syntax::MissingOperator)),
    }
}

impl Parser<'_> {
    fn peek(&self) -> Kind {
        kind_at(self.tokens, self.at)
    }

    fn take(&mut self) -> Span {
        self.at += 1;
        self.tokens[self.at - 1].span()
    }

    fn emit(&mut self, item: Item, span: Span) {
        self.side.nodes.push(Node { item, span });
    }

    fn flaw(&self, syntax: Syntax) -> (Flaw, Span) {
        let syntax = if self.peek() == Kind::Junk { Syntax::UnknownSymbol } else { syntax };
        (Flaw::Syntax(syntax), self.tokens.get(self.at).or(self.tokens.last()).map_or(0..0, Token::span))
    }

    fn sum(&mut self) -> Parsed {
        if self.peek() == Kind::Op(Op::Add) && self.reading.lead.is_none() {
            self.at += 1;
        }
        self.product()?;
        while let Kind::Op(op) = self.peek() {
            let sign = self.take();
            self.product()?;
            self.emit(Item::Op(op), sign);
        }
        Ok(())
    }

    fn product(&mut self) -> Parsed {
        let start = self.side.nodes.len();
        self.signed()?;
        loop {
            let kind = self.peek();
            let (op, sign) = match kind {
                Kind::Op(op) if op.is_product() => (op, self.take()),
                Kind::Into => (Op::Div, self.take()),
                Kind::Foreign => {
                    let sign = self.take();
                    self.foreign.get_or_insert(sign);
                    if self.peek().starts_operand() {
                        self.signed()?;
                    }
                    continue;
                }
                Kind::Number if kind_before(self.tokens, self.at) == Kind::Number => return Ok(()),
                _ if kind.starts_operand() => {
                    self.side.implies = true;
                    (Op::Mul, self.tokens[self.at].span())
                }
                _ => return Ok(()),
            };
            let middle = self.side.nodes.len();
            self.signed()?;
            if kind == Kind::Into && self.reading.divides_into {
                self.side.nodes[start..].rotate_left(middle - start);
            }
            self.emit(Item::Op(op), sign);
        }
    }

    fn signed(&mut self) -> Parsed {
        if let Some(lead) = self.reading.lead.take() {
            self.emit(Item::Number(lead.clone()), span_of(&self.tokens[..1]));
            return Ok(());
        }
        let (first, mut odd, mut last_minus) = (self.at, false, None);
        while let kind @ (Kind::MINUS | Kind::Function) = self.peek() {
            let sign = self.take();
            if kind == Kind::Function {
                self.foreign.get_or_insert(sign);
            } else {
                odd ^= last_minus.replace(sign).is_some();
            }
        }
        let signs = self.at - first;
        self.operand()?;
        // The nearest minus stands apart, since it may belong to a negative card.
        if let Some(sign) = last_minus {
            self.emit(Item::Minus { odd: true }, sign);
            if signs > 1 {
                self.emit(Item::Minus { odd }, self.tokens[first].span());
            }
        }
        Ok(())
    }

    fn operand(&mut self) -> Parsed {
        while let [fraction, rest @ ..] = self.reading.fractions
            && fraction.at <= self.at
        {
            self.reading.fractions = rest;
            if fraction.at == self.at {
                self.at += fraction.length;
                self.emit(Item::Number(fraction.value.clone()), span_of(&self.tokens[fraction.at..self.at]));
                return Ok(());
            }
        }
        match self.peek() {
            Kind::Number => {
                let (value, span) = (self.tokens[self.at].value.clone(), self.take());
                self.emit(Item::Number(value), span);
                Ok(())
            }
            Kind::Frac => {
                let sign = self.take();
                self.bracketed()?;
                self.bracketed()?;
                self.emit(Item::Op(Op::Div), sign);
                Ok(())
            }
            _ => self.bracketed(),
        }
    }

    fn bracketed(&mut self) -> Parsed {
        let Kind::Open(shape) = self.peek() else { return Err(self.flaw(Syntax::MissingNumber)) };
        let opening = self.take();
        self.sum()?;
        match self.peek() {
            Kind::Close(closing) if closing == shape => self.at += 1,
            Kind::Close(_) => return Err(self.flaw(Syntax::MismatchedBracket)),
            Kind::Line => return Err((Flaw::Syntax(Syntax::UnclosedBracket), opening)),
            _ => return Err(self.flaw(Syntax::MissingOperator)),
        }
        Ok(())
    }
}
