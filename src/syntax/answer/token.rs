//! The pieces that the text of an answer is cut into.

use super::Span;
use crate::number::Number;
use crate::rules::Op;

/// What a sign between two sides says of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Equal,
    About,
    Unequal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    /// A number with too many digits.
    Huge,
    Op(Op),
    /// 除 without 以: in the textbook, `3除6` is 6÷3.
    Into,
    /// An operation that the game lacks, after its first operand: `^`, `!`, `mod`.
    Foreign,
    /// The same before its operand: `√`, `abs(`.
    Function,
    /// `\frac`.
    Frac,
    /// `\over`, until it is rewritten as `\frac`.
    Bar,
    /// A bracket, with the ASCII character that opens it.
    Open(char),
    Close(char),
    Relation(Relation),
    /// "is" or an arrow, which states a result only between a calculation and a lone number.
    Yields,
    /// "add" in "add 4 and 8".
    Verb(Op),
    /// 相加 in 4与8相加.
    FinalVerb(Op),
    /// 的和 in 4与8的和, which brackets what it follows.
    Outcome(Op),
    /// "and" in "add 4 and 8". "From" and "into" turn the operands round.
    Link {
        turns: bool,
    },
    /// A whole note of the numbers left.
    Left,
    Line,
    Stop,
    Comma,
    Word,
    /// A word that abandons what came before it.
    Retry,
    /// A symbol or a lone letter: prose, unless it is part of a calculation, which it then spoils.
    Junk,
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
    /// How many digits follow the decimal point.
    pub(super) places: u8,
    pub(super) value: Number,
}

impl Token {
    pub(super) fn new(kind: Kind, span: Span) -> Token {
        let (start, end) = (span.start as u32, span.end as u32);
        Token { kind, start, end, spelt: false, trails: false, places: 0, value: Number::ZERO }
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
    pub(super) const OVER: Kind = Kind::Op(Op::Div);

    pub(super) fn starts_operand(self) -> bool {
        matches!(self, Kind::Number | Kind::Huge | Kind::Open(_) | Kind::Frac | Kind::Function)
    }

    pub(super) fn ends_operand(self) -> bool {
        matches!(self, Kind::Number | Kind::Huge | Kind::Close(_))
    }

    pub(super) fn is_operator(self) -> bool {
        matches!(self, Kind::Op(_) | Kind::Into)
    }

    pub(super) fn is_relation(self) -> bool {
        matches!(self, Kind::Relation(_))
    }

    pub(super) fn is_prose(self) -> bool {
        use Kind::*;
        matches!(self, Word | Retry | Yields | Verb(_) | FinalVerb(_) | Outcome(_) | Link { .. })
    }

    pub(super) fn is_arithmetic(self) -> bool {
        !self.is_prose() && !matches!(self, Kind::Left | Kind::Line | Kind::Stop | Kind::Comma)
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

/// Where the lone number that starts at `index` ends: `24`, `-6`, `8/3` or `\frac{8}{3}`.
pub(super) fn literal_end(tokens: &[Token], index: usize) -> Option<usize> {
    let at = index + usize::from(kind_at(tokens, index) == Kind::MINUS);
    let kind = |ahead: usize| kind_at(tokens, at + ahead);
    match kind(0) {
        Kind::Number if kind(1) == Kind::OVER && kind(2) == Kind::Number => Some(at + 3),
        Kind::Number => Some(at + 1),
        Kind::Frac if is_simple_frac(tokens, at) => Some(at + 7),
        _ => None,
    }
}

/// Whether `\frac{8}{3}`, with a lone number in each part, starts at `index`.
pub(super) fn is_simple_frac(tokens: &[Token], index: usize) -> bool {
    let part = [Kind::Open('{'), Kind::Number, Kind::Close('{')];
    kind_at(tokens, index) == Kind::Frac && (0..6).all(|at| kind_at(tokens, index + 1 + at) == part[at % 3])
}

/// The text from the first of `tokens` to the last.
pub(super) fn span_of(tokens: &[Token]) -> Span {
    let start = tokens.first().map_or(0, |first| first.start);
    start as usize..tokens.last().map_or(0, |last| last.end.max(start)) as usize
}
