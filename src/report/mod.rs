//! The JSON rows that the command line, Python and the page share.

pub mod dealing;
pub mod explain;
pub mod judging;

use serde::{Serialize, Serializer};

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
