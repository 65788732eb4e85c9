//! Rows that are inside one JSON value: the items of a list, or of the lists in an object.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::Pending;
use crate::batch::heading::{Heading, Role, is_among};
use crate::batch::json::{members, parse};
use crate::batch::reader::Reader;
use crate::batch::record::{Members, Record, Value};
use crate::batch::reply;

/// How many objects the rows may be inside.
const DEEPEST: usize = 3;

/// A list of rows that are not yet parsed.
#[derive(Default)]
struct Listing<'a> {
    items: Vec<&'a RawValue>,
    /// The name for an item that is not an object.
    name: Arc<str>,
    /// The lists beside it that are as long, and so are its columns.
    columns: Vec<(Arc<str>, Vec<Value>)>,
    /// The target and the rules of the objects around it.
    shared: Members,
}

fn value(raw: &RawValue) -> Value {
    parse(raw.get()).unwrap_or(Value::Null)
}

/// The items of a list, or of an object whose names are serial numbers. A hand and its target are no list.
fn items(json: &str) -> Option<Vec<&RawValue>> {
    let items: Vec<&RawValue> = match members(json) {
        Ok(all) if all.keys().all(|name| name.contains(char::is_numeric)) => all.into_values().collect(),
        _ => serde_json::from_str(json).ok()?,
    };
    let is_pair = matches!(items[..], [cards, target] if cards.get().starts_with('[') && value(target).number().is_some());
    (!is_pair).then_some(items)
}

/// A bare hand is told from other lists of numbers by its size, unless its name says what it is.
fn is_row(item: Value, is_named: bool, reader: &Reader) -> bool {
    let is_sure = is_named || matches!(item, Value::Object(_));
    let count = match item {
        // A number in a list is one card, and a message is part of a chat.
        _ if matches!(item, Value::Literal(_)) || reply::role(&item).is_some() => 0,
        Value::Text(text) => reader.cards_in(&text),
        row => reader.count_cards_in(&Record::new(0, row)),
    };
    count > 1 && (is_sure || reader.game.size.contains(&count))
}

/// The lists of rows in an object, unless it has a hand of its own.
fn listings<'a>(object: &'a str, depth: usize, reader: &Reader) -> Vec<Listing<'a>> {
    let (mut found, mut others) = (Vec::new(), Members::new());
    for (name, raw) in members(object).unwrap_or_default() {
        let (items, role) = (items(raw.get()).unwrap_or_default(), Heading::of(&name).role);
        let is_named = role == Role::Cards || reader.columns.cards.as_ref() == Some(&name);
        let has_rows = items.iter().take(3).any(|item| is_row(value(item), is_named, reader));
        // The steps of a search each repeat their row's puzzle.
        if has_rows && name != "steps" || raw.get() == "[]" && is_among(&name, "puzzles hands rows data") {
            let name = if is_named { &name } else { "cards" }.into();
            found.push(Listing { items, name, ..Listing::default() });
            continue;
        }
        // pandas may list the columns' names apart from rows of bare numbers, which are then no hands.
        if name == "columns" || role.may_hold_hand() && is_row(value(raw), true, reader) {
            return Vec::new();
        }
        let inside = if depth < DEEPEST { listings(raw.get(), depth + 1, reader) } else { Vec::new() };
        if inside.is_empty() {
            let list = Value::List(items.iter().map(|item| value(item)).collect());
            others.push((name.into(), if items.is_empty() { value(raw) } else { list }));
        }
        found.extend(inside);
    }
    for cell in Record::new(0, Value::Object(others)).cells.iter().filter(|cell| !cell.is_listed) {
        for listing in &mut found {
            match (cell.role(), &cell.value) {
                (role, Value::List(items))
                    if items.len() == listing.items.len()
                        && cell.depth() == 0
                        && !matches!(role, Role::Rule(_)) =>
                {
                    listing.columns.push((cell.name.clone(), items.clone()));
                }
                (Role::Target | Role::Rule(_), value) => {
                    listing.shared.push((cell.name.clone(), value.clone()))
                }
                _ => {}
            }
        }
    }
    found
}

/// The records inside `json`, which starts on `line`, unless it is one row itself.
pub(super) fn records_in(json: &str, mut line: u64, reader: &Reader) -> Option<Pending> {
    let are_rows = |items: &Vec<&RawValue>| {
        json.starts_with('[') || items.iter().any(|it| is_row(value(it), false, reader))
    };
    let found = match items(json).filter(are_rows) {
        Some(items) => vec![Listing { items, ..Listing::default() }],
        None => Some(listings(json, 1, reader)).filter(|found| !found.is_empty())?,
    };
    let (mut counted, mut records) = (0, Vec::new());
    for Listing { items, name, columns, shared } in found {
        let mut rows = Vec::new();
        for item in items {
            let start = item.get().as_ptr().addr() - json.as_ptr().addr();
            line += json[counted.min(start)..start].matches('\n').count() as u64;
            counted = start;
            rows.push((line, item.to_owned()));
        }
        records.push(rows.into_iter().enumerate().map(move |(at, (line, item))| {
            let mut record = Record::new(
                line,
                match value(&item) {
                    object @ Value::Object(_) => object,
                    bare => Value::Object(vec![(name.clone(), bare)]),
                },
            );
            record.add(
                "",
                columns.iter().map(|(name, items)| (name.clone(), items[at].clone())).collect(),
                false,
            );
            record.add("file.", shared.clone(), false);
            Ok(record)
        }));
    }
    Some(Box::new(records.into_iter().flatten()))
}
