//! One side of an equation.
//!
//! ```text
//! equation = side { ("=" | "≈" | "≠") side }
//! side     = [ "+" ] operand { infix operand | operand | postfix }      two operands in a row multiply
//! infix    = "+" | "−" | "×" | "÷" | "^"
//! postfix  = "!" | "!!"
//! prefix   = "−" | "√"
//! operand  = { prefix } ( number | "(" side ")" | "\frac" "{" side "}" "{" side "}" )
//! ```
//!
//! The table of operators says which takes its operands first. They wait on a stack, and the result is in
//! postfix order, so neither this nor anything after it recurses, however long the text.

use smallvec::SmallVec;

use super::operators::written_digits;
use super::token::{Kind, Token, kind_at, kind_before, literal_end, span_of};
use super::{MAX_NESTING, Span};
use crate::core::{Binding, Fixity, Number, Numeral, Op};

/// How tightly something holds its operands, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hold {
    Bracket,
    /// TeX's `\over`.
    Bar,
    Operator(Binding),
    /// Between the two parts of a `\frac`.
    Fraction,
}

impl Hold {
    fn of(op: Op) -> Hold {
        Hold::Operator(op.row().binding)
    }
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
    /// A card that is a digit of a [`Item::Numeral`]. Only the cards can tell these from a number, so the judge
    /// puts them in.
    Digit(Number),
    Numeral(Box<Numeral>),
}

impl Item {
    /// A minus before an operand.
    pub(crate) const MINUS: Item = Item::Op(Op::Neg);

    pub(crate) fn operand_count(&self) -> usize {
        match self {
            Item::Number(_) | Item::Digit(_) => 0,
            Item::Op(op) => 2 - usize::from(op.is_unary()),
            Item::Numeral(numeral) => numeral.digits().count(),
        }
    }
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
    /// For a number whose digits may each be a card, those digits.
    pub(crate) digits: Option<Box<str>>,
}

impl Node {
    pub(crate) fn new(item: Item, span: Span) -> Node {
        Node { item, span, minus: None, is_denominator: false, digits: None }
    }

    pub(crate) fn number(&self) -> Option<&Number> {
        if let Item::Number(number) | Item::Digit(number) = &self.item { Some(number) } else { None }
    }
}

/// An expression as it is written, whatever the rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct EquationSide {
    /// In postfix order. With a flaw, there are only the numbers.
    pub(crate) nodes: Vec<Node>,
    pub(crate) span: Span,
    pub(crate) flaw: Option<(Flaw, Span)>,
    /// Whether a multiplication has no sign.
    pub(crate) implies: bool,
    /// Its value and decimal places, if it is a lone number such as `24`, `-0.5` or `8/3`.
    pub(crate) literal: Option<(Number, u8)>,
}

impl EquationSide {
    pub(crate) fn numbers(&self) -> impl Iterator<Item = &Number> + Clone {
        self.nodes.iter().filter_map(Node::number)
    }
}

/// An operator, or an opening bracket, that waits for the end of its last operand.
struct Waiting {
    token: usize,
    hold: Hold,
    item: Option<Item>,
    /// Where its second operand starts among the nodes.
    middle: usize,
}

struct Parser<'a> {
    text: &'a str,
    tokens: &'a [Token],
    side: EquationSide,
    waiting: SmallVec<[Waiting; 8]>,
    depth: usize,
    /// Whether 除 has its textbook meaning.
    divides_into: bool,
}

type Parsed<T> = Result<T, (Flaw, Span)>;

/// Parses `tokens`. If `lead` has nodes, they are an operand that stands before the first token.
pub(super) fn parse(text: &str, tokens: &[Token], mut lead: Vec<Node>, divides_into: bool) -> EquationSide {
    let is_literal = lead.is_empty() && literal_end(tokens, 0) == Some(tokens.len());
    lead.reserve(tokens.len());
    let side = EquationSide { nodes: lead, span: span_of(tokens), ..EquationSide::default() };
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
        self.finish(Hold::Bar);
        self.waiting.last().map_or(Ok(()), |bracket| Err(self.flaw(Syntax::UnclosedBracket, bracket.token)))
    }

    fn flaw(&self, syntax: Syntax, at: usize) -> (Flaw, Span) {
        let syntax = if kind_at(self.tokens, at) == Kind::Junk { Syntax::UnknownSymbol } else { syntax };
        (Flaw::Syntax(syntax), self.tokens.get(at).or(self.tokens.last()).map_or(0..0, Token::span))
    }

    fn wait(&mut self, token: usize, hold: Hold, item: Option<Item>) {
        self.waiting.push(Waiting { token, hold, item, middle: self.side.nodes.len() });
    }

    /// Writes out the waiting operators that bind at least as tightly as `hold`.
    fn finish(&mut self, hold: Hold) {
        self.finish_while(|waiting| waiting >= hold);
    }

    fn finish_while(&mut self, is_due: impl Fn(Hold) -> bool) {
        while self.waiting.last().is_some_and(|last| is_due(last.hold))
            && let Some(Waiting { token, item: Some(item), middle, .. }) = self.waiting.pop()
        {
            if self.divides_into && self.tokens[token].kind == Kind::Into {
                let start = self.waiting.last().map_or(0, |outer| outer.middle);
                self.side.nodes[start..].rotate_left(middle - start);
            }
            self.side.nodes.push(Node::new(item, self.tokens[token].span()));
        }
    }

    fn infix(&mut self, token: usize, hold: Hold, op: Op) {
        if op.row().fixity == Fixity::Right {
            self.finish_while(|waiting| waiting > hold);
        } else {
            self.finish(hold);
        }
        self.wait(token, hold, Some(Item::Op(op)));
    }

    /// Reads a token where an operand is due, and says whether that is now whole.
    fn operand(&mut self, at: usize) -> Parsed<bool> {
        let (token, before) = (&self.tokens[at], kind_before(self.tokens, at));
        match token.kind {
            Kind::Huge => return Err((Flaw::TooManyDigits, token.span())),
            Kind::Number => {
                // A power or a factorial takes the number first, so `−6²` and `8/3!` hold no `−6` and no `8/3`.
                let is_taken = matches!(kind_at(self.tokens, at + 1), Kind::Op(Op::Pow) | Kind::Postfix(_));
                let minus = (before == Kind::MINUS && !is_taken).then(|| self.tokens[at - 1].start);
                let digits = token
                    .is_numeral
                    .then(|| written_digits(self.text, token))
                    .filter(|digits| digits.len() > 1);
                let node = Node::new(Item::Number(token.value.clone()), token.span());
                self.side.nodes.push(Node {
                    minus,
                    digits,
                    is_denominator: !is_taken && self.is_denominator(at),
                    ..node
                });
                return Ok(true);
            }
            Kind::Open(_) if self.depth == MAX_NESTING => return Err((Flaw::TooDeep, token.span())),
            Kind::Open(_) => {
                self.depth += 1;
                self.wait(at, Hold::Bracket, None);
            }
            Kind::MINUS => self.wait(at, Hold::of(Op::Neg), Some(Item::MINUS)),
            // `factorial(4)` holds its brackets as tightly as a root does.
            Kind::Prefix(op) => {
                self.wait(at, Hold::of(if op == Op::Neg { op } else { Op::Sqrt }), Some(Item::Op(op)))
            }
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
            Kind::Op(op) => self.infix(at, Hold::of(op), op),
            Kind::Postfix(op) => {
                self.finish(Hold::of(op));
                self.side.nodes.push(Node::new(Item::Op(op), self.tokens[at].span()));
                return Ok(true);
            }
            Kind::Into => self.infix(at, Hold::of(Op::Div), Op::Div),
            Kind::Over => {
                self.finish(Hold::of(Op::Add));
                if self.waiting.last().is_some_and(|last| last.hold == Hold::Bar) {
                    return Err(self.flaw(Syntax::UnknownSymbol, at));
                }
                self.infix(at, Hold::Bar, Op::Div);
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
                self.infix(at, Hold::of(Op::Mul), Op::Mul);
                return self.operand(at);
            }
            _ => return Err(self.flaw(Syntax::MissingOperator, at)),
        }
        Ok(false)
    }

    fn close(&mut self, at: usize, shape: char) -> Parsed<bool> {
        self.finish(Hold::Bar);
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
        self.wait(opening - 1, Hold::Fraction, Some(Item::Op(Op::Div)));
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
            let is_taken = matches!(back(sign), Kind::Op(Op::Pow) | Kind::Prefix(_));
            return is_slash(at - 1) && !is_taken && (back(sign) != Kind::DIVIDE || is_looser());
        }
        let is_alone = matches!(kind_at(self.tokens, at + 1), Kind::Close(_));
        let top = if back(1) == Kind::Over { 2 } else { 3 };
        let opening = top + 1 + usize::from(back(top + 1) == Kind::MINUS);
        let is_barred = back(1) == Kind::Over || back(opening + 1) == Kind::Frac;
        is_alone && is_barred && back(top) == Kind::Number && back(opening) == Kind::Open('{')
    }
}
