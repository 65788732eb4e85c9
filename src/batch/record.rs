//! A row as named cells, whatever it came from.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::heading::{self, key};
use super::json;

/// Nothing deeper inside a cell is looked for.
const DEEPEST: usize = 4;

/// Values, each under its name.
pub type Cells = Vec<(Arc<str>, Value)>;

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
    Object(Cells),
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
            Value::List(items) if items.windows(2).all(|pair| pair[0] == pair[1]) => {
                items.first().unwrap_or(self)
            }
            _ => self,
        }
    }

    /// What lies at the end of `path`. Through a list, that is a list of what lies in each item.
    fn at(&self, path: &[Arc<str>]) -> Option<Cow<'_, Value>> {
        match (self, path.split_first()) {
            (_, None) => Some(Cow::Borrowed(self)),
            (Value::List(items), _) => {
                let each = items.iter().map(|item| item.at(path).map_or(Value::Null, Cow::into_owned));
                Some(Cow::Owned(Value::List(each.collect())))
            }
            (_, Some((name, rest))) => self.member(name)?.at(rest),
        }
    }

    /// The members of an object, or of the first object in a list.
    fn inner(&self) -> &[(Arc<str>, Value)] {
        match self {
            Value::List(items) => items.first().map_or(&[], Value::members),
            _ => self.members(),
        }
    }
}

/// The cells of one row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The line on which it starts.
    pub line: u64,
    /// Its own cells, in order. A line of text is one cell with no name.
    pub cells: Cells,
    /// What the file says of all its rows: a target or rules.
    pub(super) shared: Arc<Cells>,
    /// What parted the cells, if they are a table's.
    pub(super) delimiter: Option<char>,
}

/// The place of a cell in a record, or of a value inside one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Column {
    /// The cell's position, from 0. Shared cells follow the record's own.
    pub(super) at: usize,
    /// The cell's name, then the names that lead into it.
    pub(super) path: Vec<Arc<str>>,
    /// Whether the path leads through a list.
    pub(super) is_listed: bool,
}

impl Column {
    pub(super) fn is_inside(&self, outer: &Column) -> bool {
        self.at == outer.at && self.path.len() > outer.path.len() && self.path.starts_with(&outer.path)
    }

    pub(super) fn name(&self) -> &str {
        &self.path[self.path.len() - 1]
    }
}

impl fmt::Display for Column {
    /// As a flag names it.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name().is_empty() {
            write!(out, "{}", self.at + 1)
        } else {
            out.write_str(&self.path.join("."))
        }
    }
}

fn open_nests(cells: &mut Cells, depth: usize) {
    for (name, value) in cells {
        if matches!(value, Value::Text(text) if text.trim_start().starts_with('{')) && heading::is_nest(name)
        {
            *value = value.opened().into_owned();
        }
        if let (Value::Object(members), 1..) = (value, depth) {
            open_nests(members, depth - 1);
        }
    }
}

fn hash_names(cells: &[(Arc<str>, Value)], hasher: &mut impl Hasher) {
    cells.len().hash(hasher);
    for (name, value) in cells {
        name.hash(hasher);
        hash_names(value.inner(), hasher);
    }
}

impl Record {
    /// A row of JSON or of a program. Anything but an object is one cell with no name.
    pub fn new(line: u64, value: Value) -> Record {
        let mut cells = match value {
            Value::Object(cells) => cells,
            value => vec![(Arc::default(), value)],
        };
        open_nests(&mut cells, DEEPEST);
        Record { line, cells, ..Record::default() }
    }

    /// The same for records whose columns have the same names.
    pub(super) fn signature(&self) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        hash_names(&self.cells, &mut hasher);
        hash_names(&self.shared, &mut hasher);
        hasher.finish()
    }

    /// Its columns, those nearest the top first.
    pub(super) fn columns(&self) -> Vec<Column> {
        let top = self.cells.iter().chain(&*self.shared).enumerate();
        let mut found: Vec<(Column, &Value)> = top
            .map(|(at, (name, value))| (Column { at, path: vec![name.clone()], is_listed: false }, value))
            .collect();
        let mut next = 0;
        while let Some((outer, value)) =
            found.get(next).filter(|(outer, _)| outer.path.len() <= DEEPEST).cloned()
        {
            let is_listed = outer.is_listed || matches!(value, Value::List(_));
            for (name, inner) in value.inner() {
                let path = outer.path.iter().chain([name]).cloned().collect();
                found.push((Column { at: outer.at, path, is_listed }, inner));
            }
            next += 1;
        }
        found.into_iter().map(|(column, _)| column).collect()
    }

    pub(super) fn get(&self, column: &Column) -> Option<Cow<'_, Value>> {
        let mut named = self.cells.iter().chain(&*self.shared);
        let is_it = |(name, _): &&(Arc<str>, Value)| *name == column.path[0];
        let (_, cell) = named.clone().nth(column.at).filter(is_it).or_else(|| named.find(is_it))?;
        cell.at(&column.path[1..])
    }

    /// As [`Record::get`], for what a row has only one of. The items of a list may each repeat it.
    pub(super) fn get_one(&self, column: &Column) -> Option<Cow<'_, Value>> {
        let value = self.get(column)?;
        Some(if column.is_listed { Cow::Owned(value.agreed().clone()) } else { value })
    }

    /// The columns that `choice` names: by their whole name, by their last one, or by position from 1.
    pub(super) fn named(&self, choice: &str) -> Vec<Column> {
        let (columns, loose) = (self.columns(), key(choice));
        let position = choice.trim().parse::<usize>().ok().filter(|&number| number <= self.cells.len());
        let tests: [&dyn Fn(&Column) -> bool; 4] = [
            &|column| column.path.join(".") == choice,
            &|column| position == Some(column.at + 1),
            &|column| !loose.is_empty() && key(&column.path.concat()) == loose,
            &|column| !loose.is_empty() && key(column.name()) == loose,
        ];
        let Some((first, test)) =
            tests.iter().find_map(|test| Some((columns.iter().find(|it| test(it))?, test)))
        else {
            return Vec::new();
        };
        columns
            .iter()
            .filter(|column| column.path.len() == first.path.len() && test(column))
            .cloned()
            .collect()
    }

    /// The value in the column that `choice` names.
    pub fn cell(&self, choice: &str) -> Option<Cow<'_, Value>> {
        match self.cells.iter().find(|(name, _)| **name == *choice) {
            Some((_, value)) => Some(Cow::Borrowed(value)),
            None => self.get(self.named(choice).first()?),
        }
    }
}
