//! The pieces that the text of an answer is cut into.

use super::Span;
use crate::core::{Number, Op};

/// What a sign between two sides says of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Equal,
    About,
    Unequal,
}

/// What a word of prose means to the judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    /// It may stand anywhere, even in tags: "the answer is".
    Neutral,
    /// The same, and a number before it is a count or a name: "4 cards", "24 game".
    Counted,
    /// The same, and it leads to an explanation: "because".
    Reason,
    /// The same, but a denial of it takes nothing back: "not the *only* solution".
    OfPuzzle,
    /// It may stand in a claim or a retraction, but not in tags: "sorry".
    Aside,
    /// It names an operation.
    Operation,
    Claim,
    /// "No" or "none": a claim if it is all that is said, and otherwise a retraction.
    No,
    Retraction,
    /// ❌, which takes arithmetic back but agrees with a claim.
    Cross,
    Or,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    /// A number with too many digits.
    Huge,
    Op(Op),
    /// An operator of the rules on one number, before it or after it.
    Prefix(Op),
    Postfix(Op),
    /// 除 without 以: in the textbook, `3除6` is 6÷3.
    Into,
    /// An operation that the game lacks, after its first operand: `^`, `!`, `mod`.
    Foreign,
    /// The same before its operand: `√`, `abs(`.
    Function,
    /// `\frac`.
    Frac,
    /// `\over`.
    Over,
    /// A bracket, with the ASCII character that opens it.
    Open(char),
    Close(char),
    Relation(Relation),
    /// A symbol or a lone letter: prose, unless it touches arithmetic, which it then spoils.
    Junk,
    /// "is" or an arrow, which states a result only between a calculation and a lone number.
    Yields,
    /// "add" in "add 4 and 8".
    Verb(Op),
    /// 的和 in 4与8的和.
    Outcome(Op),
    /// "and" in "add 4 and 8".
    And,
    /// "from" in "subtract 4 from 6", which turns the operands round.
    From,
    Word(Sense),
    /// A whole note of the numbers left.
    Left,
    /// A whole step, once it has been parsed.
    Step,
    Comma,
    Colon,
    Stop,
    Question,
    Line,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) start: u32,
    pub(super) end: u32,
    /// Whether it is spelt in letters, and so may turn out to be prose.
    pub(super) spelt: bool,
    /// Whether a decimal trails off in dots.
    pub(super) trails: bool,
    /// Whether its digits may each be a card, and whether the last of them recurs.
    pub(super) is_numeral: bool,
    pub(super) recurs: bool,
    /// How many digits follow the decimal point.
    pub(super) places: u8,
    pub(super) value: Number,
}

impl Token {
    pub(super) fn new(kind: Kind, span: Span) -> Token {
        let (start, end) = (span.start as u32, span.end as u32);
        Token {
            kind,
            start,
            end,
            spelt: false,
            trails: false,
            is_numeral: false,
            recurs: false,
            places: 0,
            value: Number::ZERO,
        }
    }

    pub(super) fn span(&self) -> Span {
        self.start as usize..self.end as usize
    }

    pub(super) fn touches(&self, next: &Token) -> bool {
        self.end == next.start
    }

    pub(super) fn is_integer(&self) -> bool {
        self.kind == Kind::Number && self.places == 0 && self.value.is_integer()
    }
}

impl Kind {
    pub(super) const MINUS: Kind = Kind::Op(Op::Sub);
    pub(super) const DIVIDE: Kind = Kind::Op(Op::Div);

    pub(super) fn starts_operand(self) -> bool {
        matches!(
            self,
            Kind::Number | Kind::Huge | Kind::Open(_) | Kind::Frac | Kind::Function | Kind::Prefix(_)
        )
    }

    pub(super) fn ends_operand(self) -> bool {
        matches!(self, Kind::Number | Kind::Huge | Kind::Close(_) | Kind::Postfix(_))
    }

    pub(super) fn is_operator(self) -> bool {
        matches!(self, Kind::Op(_) | Kind::Into | Kind::Over)
    }

    pub(super) fn is_relation(self) -> bool {
        matches!(self, Kind::Relation(_))
    }

    pub(super) fn is_arithmetic(self) -> bool {
        self.starts_operand()
            || self.is_operator()
            || matches!(
                self,
                Kind::Close(_) | Kind::Postfix(_) | Kind::Foreign | Kind::Relation(_) | Kind::Junk
            )
    }

    pub(super) fn is_prose(self) -> bool {
        matches!(
            self,
            Kind::Word(_) | Kind::Yields | Kind::Verb(_) | Kind::Outcome(_) | Kind::And | Kind::From
        )
    }

    /// Whether it is a word that could change what an answer says.
    pub(super) fn is_loaded(self) -> bool {
        use Sense::{Counted, Neutral, OfPuzzle, Reason};
        self.is_prose() && !matches!(self, Kind::Word(Neutral | Counted | Reason | OfPuzzle))
    }

    pub(super) fn ends_sentence(self) -> bool {
        matches!(self, Kind::Stop | Kind::Question | Kind::Line)
    }
}

/// The kind of the token at `index`. Beyond either end there are line ends.
pub(super) fn kind_at(tokens: &[Token], index: usize) -> Kind {
    tokens.get(index).map_or(Kind::Line, |token| token.kind)
}

/// The kind of the token before `index`.
pub(super) fn kind_before(tokens: &[Token], index: usize) -> Kind {
    kind_at(tokens, index.wrapping_sub(1))
}

/// Where the fraction of two numbers that starts at `index` ends: `8/3`, `\frac{8}{3}` or `{8 \over 3}`.
pub(super) fn fraction_end(tokens: &[Token], index: usize) -> Option<usize> {
    use Kind::{Close, Frac, Number, Open, Over};
    let shape: &[Kind] = match kind_at(tokens, index) {
        Number => &[Number, Kind::DIVIDE, Number],
        Frac => &[Frac, Open('{'), Number, Close('{'), Open('{'), Number, Close('{')],
        _ => &[Open('{'), Number, Over, Number, Close('{')],
    };
    (index..).zip(shape).all(|(at, &kind)| kind_at(tokens, at) == kind).then_some(index + shape.len())
}

/// Where the lone number that starts at `index` ends: `24`, `-6` or a fraction.
pub(super) fn literal_end(tokens: &[Token], index: usize) -> Option<usize> {
    let at = index + usize::from(kind_at(tokens, index) == Kind::MINUS);
    fraction_end(tokens, at).or((kind_at(tokens, at) == Kind::Number).then_some(at + 1))
}

/// Whether `tokens` end in `=` and a lone number.
pub(super) fn end_in_result(tokens: &[Token]) -> bool {
    let mut near = tokens.len().saturating_sub(9)..tokens.len();
    near.any(|at| tokens[at].kind.is_relation() && literal_end(tokens, at + 1) == Some(tokens.len()))
}

/// The text from the first of `tokens` to the last.
pub(super) fn span_of(tokens: &[Token]) -> Span {
    let start = tokens.first().map_or(0, |first| first.start);
    start as usize..tokens.last().map_or(0, |last| last.end.max(start)) as usize
}
