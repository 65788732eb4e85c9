//! Answers as people and models write them.
//!
//! [`marks`] finds the part of a text that is marked as the answer. A [`Passage`] cuts a part into
//! statements, and [`Calculation`]s are what those say. [`claim`] reads the prose between them.
//! Every stage is linear in the text.

mod calculation;
pub(crate) mod claim;
mod context;
mod latex;
mod lex;
mod markdown;
pub(crate) mod marks;
mod numeral;
mod over;
mod parse;
mod passage;
mod qualifier;
mod token;
mod words;

pub(crate) use calculation::{Calculation, Stated};
pub(crate) use numeral::listed_numbers;
pub(crate) use parse::{Fraction, Item, NoValue, Node, Side};
pub(crate) use passage::{Passage, Statement};
pub(crate) use token::Relation;

/// A range of bytes in the text of an answer.
pub(crate) type Span = std::ops::Range<usize>;

/// The most bytes that the text of an answer may have.
pub const MAX_ANSWER_BYTES: usize = 1 << 20;

/// The most brackets that may be open at once in an answer.
pub const MAX_NESTING: usize = 200;

/// A limit on answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Limit {
    /// [`MAX_ANSWER_BYTES`].
    Text,
    /// [`MAX_NESTING`].
    Nesting,
    /// [`MAX_DIGITS`](crate::MAX_DIGITS).
    Digits,
    /// A stated result works out to numbers far larger than any hand can make.
    Value,
}

/// Why a text is not arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Syntax {
    /// A bracket is never closed.
    UnclosedBracket,
    /// A bracket closes that was never opened.
    UnopenedBracket,
    /// A bracket is closed by one of another shape.
    MismatchedBracket,
    /// A number should stand here.
    MissingNumber,
    /// An operator should stand here.
    MissingOperator,
    /// This is no part of arithmetic.
    UnknownSymbol,
}

/// Why a statement cannot be worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Limit(Limit),
    Syntax(Syntax),
    /// Well-formed, but with an operation that the game lacks, such as a power.
    ForeignOperator,
}
