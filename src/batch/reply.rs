//! The texts in a cell that may hold a chat, an API's response or a list of samples.

use std::borrow::Cow;

use super::heading::{Author, Heading, Role};
use super::record::Value;

const MODEL_ROLES: [&str; 5] = ["assistant", "model", "gpt", "ai", "bot"];
const USER_ROLES: [&str; 2] = ["user", "human"];
/// Where the responses of APIs keep what was said.
const ENVELOPES: [&str; 7] = ["body", "choices", "candidates", "outputs", "output", "message", "text"];

fn text_under<'a>(value: &'a Value, names: &[&str]) -> Option<&'a str> {
    names.iter().find_map(|name| value.member(name)?.text().filter(|text| !text.is_empty()))
}

pub(super) fn role(message: &Value) -> Option<String> {
    text_under(message, &["role", "from"]).map(str::to_lowercase)
}

/// What a message or a part of one says. Parts such as images and reasoning say nothing.
fn content(value: &Value) -> String {
    let kinds = ["text", "input_text", "output_text", "message"];
    match value {
        Value::List(parts) => parts.iter().map(content).collect(),
        Value::Object(_) if text_under(value, &["type"]).is_none_or(|kind| kinds.contains(&kind)) => {
            let inside = ["content", "text", "value", "parts"].iter().filter_map(|name| value.member(name));
            inside.map(content).find(|text| !text.is_empty()).unwrap_or_default()
        }
        Value::Text(text) => text.clone(),
        _ => String::new(),
    }
}

/// The messages of a chat, the last first. Arrow gives those of mixed shapes as JSON text.
fn messages(value: &Value) -> Option<Vec<Cow<'_, Value>>> {
    let items: Vec<Cow<Value>> = match value {
        Value::List(items) => items.iter().rev().map(Value::opened).collect(),
        _ => vec![Cow::Borrowed(value)],
    };
    let is_message = |item: &Cow<Value>| {
        ["role", "from", "content", "type"].iter().any(|name| item.member(name).is_some())
    };
    items.iter().all(is_message).then_some(items)
}

/// The model's last words in a chat, or a text itself. What a user or a tool said is never the answer.
pub fn reply(value: &Value) -> Option<String> {
    if let Value::Null | Value::Text(_) = value {
        return value.text().map(str::to_owned);
    }
    let messages = messages(value)?;
    let own =
        messages.iter().filter(|message| role(message).is_none_or(|role| MODEL_ROLES.contains(&&*role)));
    Some(own.map(|message| content(message)).find(|text| !text.is_empty()).unwrap_or_default())
}

/// What the user said in a chat, the last first.
pub(super) fn questions(value: &Value) -> Option<Vec<String>> {
    let messages = messages(value).filter(|messages| !messages.is_empty())?;
    let asked =
        messages.iter().filter(|message| role(message).is_some_and(|role| USER_ROLES.contains(&&*role)));
    Some(asked.map(|message| content(message)).collect())
}

pub(super) fn has_question(cell: &Value) -> bool {
    questions(&cell.opened()).is_some_and(|asked| !asked.is_empty())
}

/// A text, or all that the user said in a chat.
pub(super) fn prose(cell: &Value) -> Cow<'_, str> {
    questions(&cell.opened()).map_or(cell.text().unwrap_or_default().into(), |asked| asked.join("\n").into())
}

/// Each answer in a cell, unless it holds an object that does not show which member is the answer.
pub(super) fn samples(cell: &Value) -> Option<Vec<String>> {
    let opened = cell.opened();
    // A model's own words may look like JSON too, and those are for the judge.
    let is_stored = match &*opened {
        Value::List(items) => items.iter().all(|item| !matches!(item, Value::Literal(_))),
        object => role(object).is_some() || object.member("choices").is_some(),
    };
    is_stored.then(|| unpacked(&opened)).flatten().or_else(|| unpacked(cell))
}

fn unpacked(value: &Value) -> Option<Vec<String>> {
    if let Some(text) = reply(value).or_else(|| value.text().map(str::to_owned)) {
        return Some(vec![text]);
    }
    if let Value::List(items) = value {
        return Some(items.iter().map(unpacked).collect::<Option<Vec<_>>>()?.concat());
    }
    let is_answer =
        |name: &str| matches!(Heading::of(name).role, Role::Answer(author) if author != Author::Key);
    let answers: Vec<_> = value.members().iter().filter(|(name, _)| is_answer(name)).collect();
    match answers[..] {
        [(_, only)] => unpacked(only),
        _ => unpacked(ENVELOPES.iter().find_map(|name| value.member(name))?),
    }
}
