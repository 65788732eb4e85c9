//! Answers as people and models write them, read with no puzzle in sight.
//!
//! [`Reply`] finds the writer's own words and the marks in them. A [`Passage`] of those is cut into tokens
//! (`lex`, with `vocabulary`, `operators` and `layout`), its words are told from its arithmetic (`prose`), and what is
//! left is a list of statements (`step`, with `parse`, and `claim`). Every stage is linear in
//! the text.

mod claim;
mod layout;
mod lex;
mod numeral;
mod operators;
mod parse;
mod passage;
mod prose;
mod reply;
mod step;
mod token;
mod vocabulary;

pub(crate) use claim::Remark;
pub(crate) use numeral::listed_numbers;
pub(crate) use parse::{EquationSide, Flaw, Item, Node, Syntax};
pub(crate) use passage::Passage;
pub use reply::Marking;
pub(crate) use reply::{Mark, Reply};
pub(crate) use step::Step;
pub(crate) use token::Relation;

/// A range of bytes in the text of an answer.
pub(crate) type Span = std::ops::Range<usize>;

/// The most bytes that the text of an answer may have.
pub const MAX_ANSWER_BYTES: usize = 1 << 20;

/// The most brackets that may be open at once in an answer.
pub const MAX_NESTING: usize = 200;

/// `text` without `prefix`, which may be in any letter case.
fn strip<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}
