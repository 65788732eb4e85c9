//! JSON text as values. Numbers are read from their text, so none is rounded.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::{Captures, Regex};
use serde::de::{Deserializer, Visitor};
use serde_json::value::RawValue;

use super::record::Value;
use super::{RowError, RowErrorKind};

/// What is nested deeper is kept as its text.
const DEEPEST: usize = 12;

/// Strings, and what Python or a person writes in place of JSON.
static DIALECT: LazyLock<Regex> = LazyLock::new(|| {
    let strings = r#""(?:[^"\\]|\\.)*"?|'(?<single>(?:[^'\\\n]|\\.)*)'"#;
    let numpy = r"(?:array|np\.\w+)\((?<bare>\[[^\]']*\]|[^(),\[]*)(?:,\s*dtype=\w+)?\)";
    let rest = r"NaN|nan|-?Infinity|None|True|False|[()]|,(?<close>\s*[\]}])";
    Regex::new(&format!("{strings}|{numpy}|{rest}")).expect("it is a regular expression")
});

/// `text` as strict JSON, if it is as Python prints it or has a comma too many.
pub(super) fn mended(text: &str) -> Cow<'_, str> {
    DIALECT.replace_all(text, |found: &Captures| match (found.name("single"), &found[0]) {
        (Some(inside), _) => {
            let unescaped =
                |part: &str| part.replace("\\'", "'").replace("\\x", "\\u00").replace('"', "\\\"");
            format!("\"{}\"", inside.as_str().split(r"\\").map(unescaped).collect::<Vec<_>>().join(r"\\"))
        }
        (_, "NaN" | "nan" | "None") => "null".into(),
        (_, "Infinity" | "-Infinity") => format!("\"{}\"", &found[0]),
        (_, "True" | "False") => found[0].to_lowercase(),
        (_, "(") => "[".into(),
        (_, ")") => "]".into(),
        (_, string) => found.name("bare").or(found.name("close")).map_or(string, |kept| kept.as_str()).into(),
    })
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
    value_of(text.trim(), 0).or_else(|_| value_of(&mended(text.trim()), 0))
}

/// `error`, of a text that starts on `line`.
pub(super) fn invalid(error: &serde_json::Error, line: u64) -> RowError {
    RowErrorKind::Json(error.column()).at(line + error.line().saturating_sub(1) as u64)
}
