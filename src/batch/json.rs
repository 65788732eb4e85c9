//! Rows that are JSON objects. Numbers are read from their text, so none is rounded.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer, Visitor};
use serde_json::value::RawValue;

use super::columns::{Columns, key};
use super::{Row, RowErrorKind, hand_of, row_of, take_target};
use crate::game::Game;
use crate::syntax::read_hand;

const DEEPEST_TARGET: usize = 3;

type Object<'a> = BTreeMap<String, &'a RawValue>;

pub(super) fn invalid(error: serde_json::Error) -> RowErrorKind {
    RowErrorKind::Json(error.column())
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

/// What a string says, or any other value as it is written.
fn text_of(value: &RawValue) -> Cow<'_, str> {
    let read = || serde_json::Deserializer::from_str(value.get()).deserialize_bytes(Lossy).ok();
    let string = value.get().starts_with('"').then(read);
    string.flatten().map_or(Cow::Borrowed(value.get()), Cow::Owned)
}

fn text_unless_null(value: &RawValue) -> Cow<'_, str> {
    if value.get() == "null" { Cow::Borrowed("") } else { text_of(value) }
}

/// The answer in a string, a chat message or the last of a list of messages.
fn answer_of(value: &RawValue) -> String {
    let messages = serde_json::from_str::<Vec<Object>>(value.get()).ok().and_then(|mut list| list.pop());
    let message = messages.or_else(|| serde_json::from_str(value.get()).ok());
    text_unless_null(message.and_then(|message| message.get("content").copied()).unwrap_or(value))
        .into_owned()
}

/// `text` with quotes round the `NaN` and `Infinity` that Python writes, which are not JSON.
fn with_constants_quoted(text: &str) -> String {
    let (mut quoted, mut rest, mut in_string) = (String::new(), text, false);
    while let Some(letter) = rest.chars().next() {
        let constant = ["NaN", "Infinity", "-Infinity"].into_iter().find(|name| rest.starts_with(name));
        if let Some(name) = constant.filter(|_| !in_string) {
            quoted.extend(["\"", name, "\""]);
            rest = &rest[name.len()..];
            continue;
        }
        let escaped = rest.strip_prefix('\\').and_then(|after| after.chars().next());
        let (taken, after) = rest.split_at(letter.len_utf8() + escaped.map_or(0, char::len_utf8));
        quoted += taken;
        (rest, in_string) = (after, in_string ^ (letter == '"'));
    }
    quoted
}

/// The targets inside the objects among `values`, where training sets keep them: `metadata.target`.
fn nested_targets<'a>(
    values: impl Iterator<Item = &'a RawValue>,
    depth: usize,
    found: &mut Vec<&'a RawValue>,
) {
    let objects = values.filter(|value| depth > 0 && value.get().starts_with('{'));
    for object in objects.filter_map(|value| serde_json::from_str::<Object>(value.get()).ok()) {
        found.extend(object.iter().filter(|(name, _)| key(name) == "target").map(|(_, &target)| target));
        nested_targets(object.into_values(), depth - 1, found);
    }
}

pub(super) fn row(line: u64, text: &str, game: &Game, columns: &Columns) -> Result<Row, RowErrorKind> {
    let mended;
    let object: Object = match serde_json::from_str(text) {
        Ok(object) => object,
        Err(error) => {
            mended = with_constants_quoted(text);
            serde_json::from_str(&mended).map_err(|_| invalid(error))?
        }
    };
    let (names, values): (Vec<String>, Vec<&RawValue>) = object.into_iter().unzip();
    let layout = columns.locate(&names)?;
    let each = |cards: Vec<&RawValue>| {
        let texts: Vec<Cow<str>> = cards.into_iter().map(text_of).collect();
        hand_of(texts.iter().map(AsRef::as_ref), game)
    };
    let hand = match layout.cards[..] {
        [at] if values[at].get().starts_with('[') => {
            each(serde_json::from_str(values[at].get()).map_err(invalid)?)
        }
        [at] => read_hand(&text_unless_null(values[at]), game),
        _ => each(layout.cards.iter().map(|&at| values[at]).collect()),
    };
    let mut targets = Vec::from_iter(layout.target.map(|at| values[at]));
    if targets.is_empty() {
        nested_targets(values.iter().copied(), DEEPEST_TARGET, &mut targets);
    }
    let (mut hand, last) = (hand?, targets.pop());
    for target in targets {
        take_target(&mut hand, &text_unless_null(target))?;
    }
    let row = row_of(line, hand, last.map(text_unless_null).as_deref(), game)?;
    Ok(Row { answer: layout.answer.map(|at| answer_of(values[at])), ..row })
}
