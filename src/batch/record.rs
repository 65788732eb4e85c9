//! A row as named cells, whatever it came from.

use std::borrow::Cow;
use std::sync::Arc;

use super::answers::Questions;
use super::heading::{Heading, Role, key};
use super::{json, reply};
use crate::core::Number;
use crate::syntax::{read_number, shortened};

/// Nothing deeper inside a cell is looked for.
const DEEPEST: usize = 4;
/// So many members of the objects in a list are looked at.
const MOST_LISTED: usize = 100;

/// Values, each under its name.
pub type Members = Vec<(Arc<str>, Value)>;

/// What a cell holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Nothing.
    Null,
    /// A string, or any cell of a table.
    Text(String),
    /// A number or a truth value, as it is written.
    Literal(String),
    /// A binary float that is not the number which it prints as.
    Inexact(String),
    /// A list.
    List(Vec<Value>),
    /// An object.
    Object(Members),
}

impl Value {
    /// Its text, unless it is a list or an object.
    pub fn text(&self) -> Option<&str> {
        match self {
            Value::Null => Some(""),
            Value::Text(text) | Value::Literal(text) | Value::Inexact(text) => Some(text),
            Value::List(_) | Value::Object(_) => None,
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text().is_some_and(|text| text.trim().is_empty())
    }

    pub(super) fn number(&self) -> Option<Number> {
        read_number(self.text().filter(|text| text.len() < 256)?).ok()
    }

    pub(super) fn members(&self) -> &[(Arc<str>, Value)] {
        if let Value::Object(members) = self { members } else { &[] }
    }

    pub(super) fn member(&self, name: &str) -> Option<&Value> {
        self.members().iter().find(|(each, _)| **each == *name).map(|(_, value)| value)
    }

    /// The list or object that it is, or that its text spells, as a table must store one.
    pub fn opened(&self) -> Cow<'_, Value> {
        let spelled = self.text().filter(|text| text.trim_start().starts_with(['[', '{']));
        spelled.and_then(|text| json::parse(text).ok()).map_or(Cow::Borrowed(self), Cow::Owned)
    }

    /// The one value that every item of a list has, or else itself.
    pub(super) fn agreed(&self) -> &Value {
        match self {
            Value::List(items) if !items.is_empty() && items.iter().all(|it| *it == items[0]) => &items[0],
            _ => self,
        }
    }
}

/// A cell of a row, or a value inside one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Its heading, which is empty for a line of text and in a table with no header.
    pub name: Arc<str>,
    /// What it holds.
    pub value: Value,
    /// Its position in the record, from 0.
    pub(super) at: usize,
    /// The names of the objects that it is inside, each with a dot after it.
    pub(super) inside: String,
    /// Whether one of those is in a list. Then it holds a list, with what each item has under its name.
    pub(super) is_listed: bool,
    pub(super) heading: Heading,
}

impl Cell {
    pub(super) fn role(&self) -> Role {
        self.heading.role
    }

    pub(super) fn depth(&self) -> usize {
        self.inside.matches('.').count()
    }

    pub(super) fn path(&self) -> String {
        format!("{}{}", self.inside, self.name)
    }

    /// Its value, as something that a row has only one of. The items of a list may each repeat it.
    pub(super) fn one(&self) -> &Value {
        if self.is_listed { self.value.agreed() } else { &self.value }
    }

    /// What is inside it, unless it is a chat, a target, rules or a remark, each of which is one whole.
    fn members(&self) -> Members {
        let value = match (self.role(), &self.value) {
            (Role::Target | Role::Rule(_) | Role::Remark, _) => return Vec::new(),
            (Role::Truth | Role::Nest, Value::Text(_)) => self.value.opened(),
            (_, value) => Cow::Borrowed(value),
        };
        match &*value {
            Value::List(items) if items.first().is_some_and(|first| reply::role(first).is_none()) => {
                let each =
                    |name| items.iter().map(|it| it.member(name).cloned().unwrap_or(Value::Null)).collect();
                let names = items[0].members().iter().take(MOST_LISTED);
                names.map(|(name, _)| (name.clone(), Value::List(each(name)))).collect()
            }
            value => value.members().to_vec(),
        }
    }
}

/// The cells of one row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The line on which it starts.
    pub line: u64,
    /// Its own cells in order, then the values inside them, then what the file says of all its rows.
    pub cells: Vec<Cell>,
    /// What parted the cells, if they are a table's.
    pub(super) delimiter: Option<char>,
    /// What its answers answer, if it has no hand of its own.
    pub(super) questions: Option<Questions>,
}

impl Record {
    /// A row of JSON or of a program. Anything but an object is one cell with no name.
    pub fn new(line: u64, value: Value) -> Record {
        let (mut record, mut next) = (Record { line, ..Record::default() }, 0);
        match value {
            Value::Object(members) => record.add("", members, false),
            value => record.add("", vec![(Arc::default(), value)], false),
        }
        while let Some(outer) = record.cells.get(next) {
            let members = outer.members();
            if !members.is_empty() && outer.depth() < DEEPEST {
                let is_listed = matches!(outer.value, Value::List(_));
                record.add(&(outer.path() + "."), members, is_listed);
            }
            next += 1;
        }
        record
    }

    pub(super) fn add(&mut self, inside: &str, members: Members, is_listed: bool) {
        for (name, value) in members {
            let (at, heading) = (self.cells.len(), Heading::of(&name));
            self.cells.push(Cell { name, value, at, inside: inside.to_owned(), is_listed, heading });
        }
    }

    /// A cell as a flag would name it: by position, if its name is empty or repeated.
    pub(super) fn name_of(&self, cell: &Cell) -> String {
        let is_twin =
            |other: &Cell| other.at != cell.at && other.name == cell.name && other.inside.is_empty();
        let has_no_name = cell.name.is_empty() || cell.inside.is_empty() && self.cells.iter().any(is_twin);
        if has_no_name { (cell.at + 1).to_string() } else { shortened(&cell.path()) }
    }

    /// The cells nearest the top that `choice` names: exactly, by position from 1, or else loosely.
    pub(super) fn named(&self, choice: &str) -> Vec<&Cell> {
        let exact = best(&self.cells, |it| (choice.strip_prefix(&it.inside) == Some(&it.name)).then_some(()));
        if !exact.is_empty() {
            return exact;
        } else if let Ok(position) = choice.trim().parse::<usize>() {
            return self.cells.iter().filter(|cell| cell.at + 1 == position && cell.depth() == 0).collect();
        }
        let loose = key(choice);
        best(&self.cells, |it| [key(&it.path()), key(&it.name)].contains(&loose).then(|| it.depth()))
    }

    /// The value in the column that `choice` names.
    pub fn cell(&self, choice: &str) -> Option<&Value> {
        self.named(choice).first().map(|cell| &cell.value)
    }
}

/// Those of `cells` that have the least rank. One with no rank is left out.
pub(super) fn best<'a, R: Ord + Copy>(
    cells: impl IntoIterator<Item = &'a Cell>,
    rank: impl Fn(&Cell) -> Option<R>,
) -> Vec<&'a Cell> {
    let ranked: Vec<(R, &Cell)> = cells.into_iter().filter_map(|cell| Some((rank(cell)?, cell))).collect();
    let least = ranked.iter().map(|(rank, _)| *rank).min();
    ranked.into_iter().filter(|(rank, _)| Some(*rank) == least).map(|(_, cell)| cell).collect()
}
