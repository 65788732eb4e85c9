//! The JSON rows that the command line, Python and the page share.

pub mod dealing;
pub mod explain;
pub mod judging;
pub mod solving;
pub mod surveying;

use serde::{Serialize, Serializer};

use crate::budget::Stopped;
use crate::expr::Expr;
use crate::number::Number;

/// A card or a target: a JSON integer, or a string when it is fractional or past 2^53.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Given(pub Number);

impl Given {
    /// Each of `numbers`, as given.
    pub fn all(numbers: &[Number]) -> Vec<Given> {
        numbers.iter().cloned().map(Given).collect()
    }
}

impl Serialize for Given {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0.to_i64() {
            Some(integer) if integer.unsigned_abs() <= 1 << 53 => out.serialize_i64(integer),
            _ => out.collect_str(&self.0),
        }
    }
}

/// A computed value is always a string, so that a column keeps one type.
impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

/// An expression is its ASCII text.
impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl Serialize for Stopped {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(match self {
            Stopped::NoModel => "no_model",
            Stopped::Time => "time",
            Stopped::Memory => "memory",
            Stopped::Cancelled => "cancelled",
        })
    }
}

/// A row of a batch: the line that it came from, then its own fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Numbered<T> {
    /// The line of the input, counting from 1. It is left out for a puzzle given alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    /// The row.
    #[serde(flatten)]
    pub row: T,
}

/// What stands for a row when its input is bad.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ErrorRow {
    /// The cause, in words.
    pub error: String,
}
