//! One side of an equation.
//!
//! ```text
//! equation = side { ("=" | "≈" | "≠") side }
//! side     = [ "+" ] operand { infix operand | operand | postfix }      two operands in a row multiply
//! operand  = { prefix } ( number | "(" side ")" | "\frac" "{" side "}" "{" side "}" )
//! ```
//!
//! [`Binding`] says which operator takes its operands first. They wait on a stack, and the result is in
//! postfix order, so neither this nor anything after it recurses, however long the text.

use smallvec::SmallVec;

use super::token::{Kind, Token, kind_at, kind_before, literal_end, span_of};
use super::{MAX_NESTING, Span};
use crate::number::Number;
use crate::rules::Op;

/// How tightly an operator holds its operands, from the loosest. Equals work from the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Bracket,
    /// TeX's `\over`.
    Bar,
    Sum,
    Product,
    /// A minus before an operand.
    Sign,
    /// Between the two parts of a `\frac`.
    Fraction,
}

/// Why a text is not arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Syntax {
    UnclosedBracket,
    UnopenedBracket,
    /// A bracket is closed by one of another shape.
    MismatchedBracket,
    MissingNumber,
    MissingOperator,
    UnknownSymbol,
}

/// Why a side cannot be worked out, from the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    TooDeep,
    TooManyDigits,
    Syntax(Syntax),
    /// Well-formed, but with an operation that the game lacks, such as a power.
    ForeignOperator,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Number(Number),
    Op(Op),
    /// A minus before an operand.
    Minus,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) item: Item,
    /// The number or the sign itself.
    pub(crate) span: Span,
    /// For a number, where the minus directly before it stands. The two may be one negative number.
    pub(crate) minus: Option<u32>,
    /// For a number, whether it and the number before it may be one fraction.
    pub(crate) is_denominator: bool,
}

impl Node {
    pub(crate) fn new(item: Item, span: Span) -> Node {
        Node { item, span, minus: None, is_denominator: false }
    }

    pub(crate) fn number(&self) -> Option<&Number> {
        if let Item::Number(number) = &self.item { Some(number) } else { None }
    }
}

/// An expression as it is written, whatever the rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Side {
    /// In postfix order. With a flaw, there are only the numbers.
    pub(crate) nodes: Vec<Node>,
    pub(crate) span: Span,
    pub(crate) flaw: Option<(Flaw, Span)>,
    /// Whether a multiplication has no sign.
    pub(crate) implies: bool,
    /// Its value and decimal places, if it is a lone number such as `24`, `-0.5` or `8/3`.
    pub(crate) literal: Option<(Number, u8)>,
}

impl Side {
    pub(crate) fn numbers(&self) -> impl Iterator<Item = &Number> + Clone {
        self.nodes.iter().filter_map(Node::number)
    }
}

/// An operator, or an opening bracket, that waits for the end of its last operand.
struct Waiting {
    token: usize,
    binding: Binding,
    item: Option<Item>,
    /// Where its second operand starts among the nodes.
    middle: usize,
}

struct Parser<'a> {
    text: &'a str,
    tokens: &'a [Token],
    side: Side,
    waiting: SmallVec<[Waiting; 8]>,
    depth: usize,
    /// Whether 除 has its textbook meaning.
    divides_into: bool,
}

type Parsed<T> = Result<T, (Flaw, Span)>;

/// Parses `tokens`. If `lead` has nodes, they are an operand that stands before the first token.
pub(super) fn parse(text: &str, tokens: &[Token], mut lead: Vec<Node>, divides_into: bool) -> Side {
    let is_literal = lead.is_empty() && literal_end(tokens, 0) == Some(tokens.len());
    lead.reserve(tokens.len());
    let side = Side { nodes: lead, span: span_of(tokens), ..Side::default() };
    let mut parser = Parser { text, tokens, side, waiting: SmallVec::new(), depth: 0, divides_into };
    let (parsed, mut side) = (parser.run(), parser.side);
    let numbers = || tokens.iter().filter(|token| token.kind == Kind::Number);
    side.flaw = parsed.err().or(side.flaw);
    if side.flaw.is_some() {
        side.nodes =
            numbers().map(|token| Node::new(Item::Number(token.value.clone()), token.span())).collect();
    } else if let (true, Some(top)) = (is_literal, numbers().next()) {
        let size =
            numbers().nth(1).map_or(Some(top.value.clone()), |bottom| top.value.checked_div(&bottom.value));
        side.literal =
            size.map(|size| (if tokens[0].kind == Kind::MINUS { -&size } else { size }, top.places));
    }
    side
}

impl Parser<'_> {
    fn run(&mut self) -> Parsed<()> {
        let mut has_operand = !self.side.nodes.is_empty();
        for at in 0..self.tokens.len() {
            has_operand = if has_operand { self.after_operand(at)? } else { self.operand(at)? };
        }
        if !has_operand {
            return Err(self.flaw(Syntax::MissingNumber, self.tokens.len()));
        }
        self.finish(Binding::Bar);
        self.waiting.last().map_or(Ok(()), |bracket| Err(self.flaw(Syntax::UnclosedBracket, bracket.token)))
    }

    fn flaw(&self, syntax: Syntax, at: usize) -> (Flaw, Span) {
        let syntax = if kind_at(self.tokens, at) == Kind::Junk { Syntax::UnknownSymbol } else { syntax };
        (Flaw::Syntax(syntax), self.tokens.get(at).or(self.tokens.last()).map_or(0..0, Token::span))
    }

    fn wait(&mut self, token: usize, binding: Binding, item: Option<Item>) {
        self.waiting.push(Waiting { token, binding, item, middle: self.side.nodes.len() });
    }

    /// Writes out the waiting operators that bind at least as tightly as `binding`.
    fn finish(&mut self, binding: Binding) {
        while self.waiting.last().is_some_and(|last| last.binding >= binding)
            && let Some(Waiting { token, item: Some(item), middle, .. }) = self.waiting.pop()
        {
            if self.divides_into && self.tokens[token].kind == Kind::Into {
                let start = self.waiting.last().map_or(0, |outer| outer.middle);
                self.side.nodes[start..].rotate_left(middle - start);
            }
            self.side.nodes.push(Node::new(item, self.tokens[token].span()));
        }
    }

    fn infix(&mut self, token: usize, binding: Binding, op: Op) {
        self.finish(binding);
        self.wait(token, binding, Some(Item::Op(op)));
    }

    /// Reads a token where an operand is due, and says whether that is now whole.
    fn operand(&mut self, at: usize) -> Parsed<bool> {
        let (token, before) = (&self.tokens[at], kind_before(self.tokens, at));
        match token.kind {
            Kind::Huge => return Err((Flaw::TooManyDigits, token.span())),
            Kind::Number => {
                let minus = (before == Kind::MINUS).then(|| self.tokens[at - 1].start);
                let node = Node::new(Item::Number(token.value.clone()), token.span());
                self.side.nodes.push(Node { minus, is_denominator: self.is_denominator(at), ..node });
                return Ok(true);
            }
            Kind::Open(_) if self.depth == MAX_NESTING => return Err((Flaw::TooDeep, token.span())),
            Kind::Open(_) => {
                self.depth += 1;
                self.wait(at, Binding::Bracket, None);
            }
            Kind::MINUS => self.wait(at, Binding::Sign, Some(Item::Minus)),
            Kind::Op(Op::Add) if matches!(before, Kind::Line | Kind::Open(_)) => {}
            Kind::Frac if matches!(kind_at(self.tokens, at + 1), Kind::Open(_)) => {}
            Kind::Function => _ = self.side.flaw.get_or_insert((Flaw::ForeignOperator, token.span())),
            _ => return Err(self.flaw(Syntax::MissingNumber, at)),
        }
        Ok(false)
    }

    /// Reads a token after an operand, and says whether an operand still stands last.
    fn after_operand(&mut self, at: usize) -> Parsed<bool> {
        match self.tokens[at].kind {
            Kind::Op(op) => self.infix(at, if op.is_product() { Binding::Product } else { Binding::Sum }, op),
            Kind::Into => self.infix(at, Binding::Product, Op::Div),
            Kind::Over => {
                self.finish(Binding::Sum);
                if self.waiting.last().is_some_and(|last| last.binding == Binding::Bar) {
                    return Err(self.flaw(Syntax::UnknownSymbol, at));
                }
                self.infix(at, Binding::Bar, Op::Div);
            }
            Kind::Foreign => {
                self.side.flaw.get_or_insert((Flaw::ForeignOperator, self.tokens[at].span()));
                return Ok(!kind_at(self.tokens, at + 1).starts_operand());
            }
            Kind::Close(shape) => return self.close(at, shape),
            Kind::Number if kind_before(self.tokens, at) == Kind::Number => {
                return Err(self.flaw(Syntax::MissingOperator, at));
            }
            kind if kind.starts_operand() => {
                self.side.implies = true;
                self.infix(at, Binding::Product, Op::Mul);
                return self.operand(at);
            }
            _ => return Err(self.flaw(Syntax::MissingOperator, at)),
        }
        Ok(false)
    }

    fn close(&mut self, at: usize, shape: char) -> Parsed<bool> {
        self.finish(Binding::Bar);
        let opening = self.waiting.pop().ok_or_else(|| self.flaw(Syntax::UnopenedBracket, at))?.token;
        if self.tokens[opening].kind != Kind::Open(shape) {
            return Err(self.flaw(Syntax::MismatchedBracket, at));
        }
        self.depth -= 1;
        if kind_before(self.tokens, opening) != Kind::Frac {
            return Ok(true);
        }
        if !matches!(kind_at(self.tokens, at + 1), Kind::Open(_)) {
            return Err(self.flaw(Syntax::MissingNumber, at + 1));
        }
        self.wait(opening - 1, Binding::Fraction, Some(Item::Op(Op::Div)));
        Ok(false)
    }

    /// Whether the number at `at` stands alone under the bar of a fraction, with one number over it.
    fn is_denominator(&self, at: usize) -> bool {
        let back = |count: usize| kind_at(self.tokens, at.wrapping_sub(count));
        if back(1) == Kind::Op(Op::Div) && back(2) == Kind::Number {
            let is_slash = |at: usize| matches!(&self.text[self.tokens[at].span()], "/" | "／" | "⁄" | "∕");
            let touches = |at: usize| self.tokens[at].touches(&self.tokens[at + 1]);
            // As a divisor it changes the value, so it must look tighter than the sign before it.
            let sign = 3 + usize::from(back(3) == Kind::MINUS);
            let is_looser =
                || !is_slash(at - sign) || touches(at - 2) && touches(at - 1) && !touches(at - sign);
            return is_slash(at - 1) && (back(sign) != Kind::DIVIDE || is_looser());
        }
        let is_alone = matches!(kind_at(self.tokens, at + 1), Kind::Close(_));
        let top = if back(1) == Kind::Over { 2 } else { 3 };
        let opening = top + 1 + usize::from(back(top + 1) == Kind::MINUS);
        let is_barred = back(1) == Kind::Over || back(opening + 1) == Kind::Frac;
        is_alone && is_barred && back(top) == Kind::Number && back(opening) == Kind::Open('{')
    }
}
