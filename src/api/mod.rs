//! What the command, Python and the page share: options, requests and JSON rows.

pub(crate) mod dealing;
pub(crate) mod explain;
pub(crate) mod judging;
#[cfg(feature = "tables")]
pub mod marking;
pub mod options;
pub(crate) mod playing;
pub(crate) mod questions;
pub(crate) mod solving;
pub(crate) mod surveying;
mod terms;
#[cfg(feature = "typescript")]
mod typescript;

pub use self::dealing::{DealRow, RateRow};
pub use self::explain::{merge::MergeRow, subset::SubsetsRow, tree::TreeRow};
pub use self::judging::{CheckRow, HintRow, TraceFields, verdict_names};
pub use self::questions::QuestionRow;
pub use self::solving::{SolveOptions, SolveRow};
pub use self::surveying::{ListRow, TargetsOptions, TargetsRow, TotalsRow, ValueRow, value_rows};
pub use self::terms::{Terms, target_made};
#[cfg(feature = "tables")]
pub use crate::batch::{
    hand::take_targets,
    heading::bears_on_puzzle,
    reader::Reader,
    record::{Record, Value},
    reply::reply,
};
pub use crate::core::parallel::try_map;
pub use crate::solve::difficulty::fitting::feature_rows;
pub use crate::syntax::deck::read_choice;
pub use crate::syntax::hand::{Hand, read_card, read_hand};
pub use crate::syntax::value::Value as Typed;
pub use crate::syntax::{Choice, GameOption, Kind};
pub use crate::worksheet::flags::read_game as read_worksheet_game;

use serde::{Serialize, Serializer};

use crate::core::{Expr, Number, Stopped};

/// A card or a target: a JSON integer, or a string when it is fractional or past 2^53.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsonNumber(pub Number);

impl JsonNumber {
    /// Each of `numbers`, as given.
    pub fn all(numbers: &[Number]) -> Vec<JsonNumber> {
        numbers.iter().cloned().map(JsonNumber).collect()
    }
}

impl Serialize for JsonNumber {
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
