//! The rows of `check` for a file, which keep the file's other columns.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::CheckRow;
use crate::batch::Row;
use crate::batch::record::Value;
pub use crate::marking::Class;

/// A row of `check`, with what else the file says of it.
#[derive(Serialize)]
pub(crate) struct MarkedRow<'a> {
    #[serde(flatten)]
    check: &'a CheckRow,
    /// The heading of the answer's column, if the hand was read from there.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<&'a str>,
    #[serde(serialize_with = "as_object")]
    row: Vec<(String, &'a Value)>,
}

impl<'a> MarkedRow<'a> {
    pub(crate) fn new(check: &'a CheckRow, row: &'a Row) -> MarkedRow<'a> {
        MarkedRow { check, column: row.question.as_deref(), row: row.others() }
    }
}

fn as_object<S: Serializer>(members: &[(String, &Value)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(members.iter().map(|(name, value)| (name, value)))
}

/// A number keeps its own digits. What is no JSON, such as `NaN`, becomes a string.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Null => out.serialize_none(),
            Value::Text(text) => out.serialize_str(text),
            Value::Literal(text) | Value::Inexact(text) => match serde_json::from_str::<&RawValue>(text) {
                Ok(raw) => raw.serialize(out),
                Err(_) => out.serialize_str(text),
            },
            Value::List(items) => out.collect_seq(items),
            Value::Object(members) => out.collect_map(members.iter().map(|(name, value)| (&**name, value))),
        }
    }
}

/// A value as one cell of a table.
pub fn cell_text(value: &Value) -> String {
    value.text().map_or_else(|| serde_json::to_string(value).unwrap_or_default(), str::to_owned)
}

/// The row's values in the columns that `by` names, with commas between the names. `None` if one is missing.
pub fn group_of(row: &Row, by: &str) -> Option<String> {
    if let Some(value) = row.value_under(by) {
        return Some(cell_text(value));
    }
    let each = by.split([',', '，']).map(|choice| row.value_under(choice.trim()).map(cell_text));
    Some(each.collect::<Option<Vec<_>>>()?.join(" ").trim().into())
}
