//! JSON text as values. Numbers are read from their text, so none is rounded.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use super::patterns::{Captures, Regex};
use indexmap::IndexMap;
use serde::de::{Deserializer, Visitor};
use serde_json::value::RawValue;

use super::record::Value;
use super::{RowError, RowErrorKind};

/// What is nested deeper is kept as its text.
const DEEPEST: usize = 12;

/// Strings, and what Python prints in place of JSON.
static PYTHON: LazyLock<Regex> = LazyLock::new(|| {
    let strings = r#""(?:[^"\\]|\\.)*"?|'(?:[^'\\\n]|\\.)*'"#;
    let others = r"NaN|nan|None|-?Infinity|True|False|array\(|np\.\w+\(|(?:,\s*dtype=\w+)?\)";
    Regex::new(&format!("{strings}|{others}")).expect("it is a regular expression")
});

fn as_json(python: &str) -> String {
    match python {
        "NaN" | "nan" | "None" => "null".into(),
        "Infinity" | "-Infinity" => format!("\"{python}\""),
        "True" | "False" => python.to_lowercase(),
        _ if python.starts_with('"') => python.into(),
        _ if python.starts_with('\'') => {
            let escaped = |part: &str| part.replace("\\'", "'").replace("\\x", "\\u00").replace('"', "\\\"");
            let parts: Vec<String> = python[1..python.len() - 1].split(r"\\").map(escaped).collect();
            format!("\"{}\"", parts.join(r"\\"))
        }
        _numpy => String::new(),
    }
}

/// `text` as valid JSON, which it may be already.
pub(super) fn strict(text: &str) -> serde_json::Result<Cow<'_, str>> {
    if serde_json::from_str::<&RawValue>(text).is_ok() {
        return Ok(text.into());
    }
    let mended = PYTHON.replace_all(text, |found: &Captures| as_json(&found[0]));
    serde_json::from_str::<&RawValue>(&mended)?;
    Ok(mended)
}

/// Reads a string even if it holds half a surrogate pair, as a model's output that was cut short may.
struct Lossy;

impl Visitor<'_> for Lossy {
    type Value = String;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }
}

pub(super) fn members(json: &str) -> serde_json::Result<IndexMap<String, &RawValue>> {
    serde_json::from_str(json)
}

fn value_of(json: &str, depth: usize) -> serde_json::Result<Value> {
    let inner = |raw: &RawValue| value_of(raw.get(), depth + 1);
    Ok(match json.as_bytes().first() {
        Some(b'{') if depth < DEEPEST => {
            let each = members(json)?.into_iter().map(|(name, raw)| Ok((name.into(), inner(raw)?)));
            Value::Object(each.collect::<serde_json::Result<_>>()?)
        }
        Some(b'[') if depth < DEEPEST => Value::List(
            serde_json::from_str::<Vec<_>>(json)?.into_iter().map(inner).collect::<Result<_, _>>()?,
        ),
        Some(b'"') => Value::Text(serde_json::Deserializer::from_str(json).deserialize_bytes(Lossy)?),
        _ if json == "null" => Value::Null,
        _ => Value::Literal(json.to_owned()),
    })
}

/// The value in `text`.
pub(super) fn parse(text: &str) -> serde_json::Result<Value> {
    value_of(text.trim(), 0).or_else(|_| value_of(&strict(text.trim())?, 0))
}

/// `error`, of a text that starts on `line`.
pub(super) fn invalid(error: &serde_json::Error, line: u64) -> RowError {
    RowErrorKind::Json(error.column()).at(line + error.line().saturating_sub(1) as u64)
}
