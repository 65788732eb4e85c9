//! Rows that are inside one JSON value: the items of a list, or of the lists in an object.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::Pending;
use crate::batch::heading::{Heading, Role};
use crate::batch::json::{invalid, members, parse};
use crate::batch::reader::Reader;
use crate::batch::record::{Cells, Record, Value};
use crate::batch::reply;

/// How many objects the rows may be inside.
const DEEPEST: usize = 3;
/// An object of settings is no longer than this.
const MOST_SETTINGS_BYTES: usize = 4096;

/// A member of an object.
struct Member<'a> {
    name: String,
    role: Role,
    json: &'a str,
    items: Vec<&'a RawValue>,
}

/// The items of a list, or of an object whose names are serial numbers.
fn items(json: &str) -> Vec<&RawValue> {
    match members(json) {
        Ok(all) if all.keys().all(|name| name.contains(char::is_numeric)) => all.into_values().collect(),
        _ => serde_json::from_str(json).unwrap_or_default(),
    }
}

/// The records inside `json`, which starts on `line`, unless it is one row itself.
pub(super) fn records_in(json: &str, line: u64, reader: &Reader) -> Option<Pending> {
    let mut search = Search { reader, whole: json, line, found: Vec::new() };
    let items = items(json);
    let is_pair = matches!(items[..], [cards, target] if cards.get().starts_with('[') && reader.card_in(target.get()).is_some());
    if json.starts_with('[') && !is_pair
        || json.starts_with('{') && items.len() > 1 && search.has_rows(&items, false)
    {
        search.add(vec![Arc::default()], &items, &[], &Cells::new());
    } else {
        search.look_in(json, Cells::new(), 1);
    }
    (!search.found.is_empty()).then(|| -> Pending { Box::new(search.found.into_iter().flatten()) })
}

struct Search<'a> {
    reader: &'a Reader,
    whole: &'a str,
    line: u64,
    found: Vec<Pending>,
}

impl Search<'_> {
    /// A bare hand is told from other lists of numbers by its size, unless its name says what it is.
    fn is_row(&self, json: &str, is_named: bool) -> bool {
        // A number in a list is one card, and a message is part of a chat.
        let may_be_row = |value: &Value| !matches!(value, Value::Literal(_)) && reply::role(value).is_none();
        let Some(value) = parse(json).ok().filter(may_be_row) else { return false };
        let count = self.reader.count_cards_in(&Record::new(0, value));
        count > 1 && (json.starts_with('{') || is_named || self.reader.game.size.contains(&count))
    }

    fn has_rows(&self, items: &[&RawValue], is_named: bool) -> bool {
        items.iter().take(3).any(|item| self.is_row(item.get(), is_named))
    }

    fn names_cards(&self, member: &Member) -> bool {
        member.role == Role::Cards || self.reader.columns.cards.as_ref() == Some(&member.name)
    }

    fn lists_rows(&self, member: &Member) -> bool {
        let is_named = self.names_cards(member) || member.name == "data";
        // The steps of a search each repeat their row's puzzle.
        is_named && member.json == "[]" || member.name != "steps" && self.has_rows(&member.items, is_named)
    }

    /// Looks for lists of rows in an object. Its target and rules, and those in `shared`, hold for them all.
    fn look_in(&mut self, json: &str, mut shared: Cells, depth: usize) {
        let member = |(name, raw): (String, _)| {
            let json = RawValue::get(raw);
            Member { role: Heading::of(&name).role, name, json, items: items(json) }
        };
        let all: Vec<Member> = members(json).into_iter().flatten().map(member).collect();
        if all.iter().any(|member| member.role == Role::Cards && self.is_row(member.json, true)) {
            return;
        }
        let (lists, others): (Vec<&Member>, Vec<&Member>) =
            all.iter().partition(|member| self.lists_rows(member));
        // A list as long as the rows is one of their columns.
        let is_column = |other: &Member, list: &Member| {
            other.items.len() == list.items.len() && !matches!(other.role, Role::Rule(_))
        };
        for other in others.iter().filter(|other| !lists.iter().any(|list| is_column(other, list))) {
            let is_settings = other.json.starts_with('{') && other.json.len() < MOST_SETTINGS_BYTES;
            if is_settings || matches!(other.role, Role::Target | Role::Rule(_)) {
                shared.extend(parse(other.json).map(|value| (other.name.as_str().into(), value)));
            }
        }
        // pandas may list the columns' names apart from the rows.
        let header = all.iter().find(|member| member.name == "columns");
        let header: Option<Vec<String>> = header.and_then(|member| serde_json::from_str(member.json).ok());
        for list in &lists {
            let name = if self.names_cards(list) { &list.name } else { "cards" };
            let names = header
                .as_ref()
                .map_or(vec![name.into()], |names| names.iter().map(|it| it.as_str().into()).collect());
            let columns: Vec<&Member> =
                others.iter().copied().filter(|other| is_column(other, list)).collect();
            self.add(names, &list.items, &columns, &shared);
        }
        for inner in others.iter().filter(|_| lists.is_empty() && depth < DEEPEST) {
            let outer = shared.iter().filter(|(name, _)| **name != inner.name);
            self.look_in(inner.json, outer.cloned().collect(), depth + 1);
        }
    }

    /// Adds a record for each of `items`, to be parsed when it is due. `names` are for those that have none.
    fn add(&mut self, names: Vec<Arc<str>>, items: &[&RawValue], columns: &[&Member], shared: &Cells) {
        let (mut line, mut counted, mut rows) = (self.line, 0, Vec::new());
        for (at, &item) in items.iter().enumerate() {
            let start = item.get().as_ptr().addr() - self.whole.as_ptr().addr();
            line += self.whole[counted..start].matches('\n').count() as u64;
            counted = start;
            let more: Vec<(Arc<str>, _)> =
                columns.iter().map(|it| (it.name.as_str().into(), it.items[at].to_owned())).collect();
            rows.push((line, item.to_owned(), more));
        }
        let shared = Arc::new(shared.clone());
        self.found.push(Box::new(rows.into_iter().map(move |(line, item, more)| {
            let read = |raw: &RawValue| parse(raw.get()).map_err(|error| invalid(&error, line));
            let mut cells = match read(&item)? {
                Value::Object(cells) => cells,
                Value::List(row) if names.len() > 1 => names.iter().cloned().zip(row).collect(),
                bare => vec![(names.first().cloned().unwrap_or_default(), bare)],
            };
            for (name, raw) in more {
                cells.push((name, read(&raw)?));
            }
            Ok(Record { shared: shared.clone(), ..Record::new(line, Value::Object(cells)) })
        })));
    }
}
