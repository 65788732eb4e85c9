//! Which columns hold the cards, the target, the rules and the answer.
//!
//! Headings say what a column may be, and the first rows settle what they leave open.

mod answer;
mod cards;

use std::borrow::Cow;

use super::heading::{Heading, Role};
use super::reader::Reader;
use super::record::{Column, Record, Value};
use super::{Field, RowErrorKind};
use crate::core::Number;
use crate::syntax::{read_number, shortened};

/// The most columns that a message lists.
const MOST_LISTED: usize = 20;

/// Where the fields of a record are.
pub(super) struct Layout {
    /// One column with the hand, or one for each card.
    pub(super) cards: Vec<Column>,
    /// All must agree.
    pub(super) targets: Vec<Column>,
    /// Each with its flag. A later one overrides an earlier.
    pub(super) rules: Vec<(Column, &'static str)>,
    pub(super) answer: Option<Column>,
    /// A column of whole numbers that may be targets, if no other is.
    pub(super) unexplained: Option<Column>,
}

impl Layout {
    /// The layout of `record`, which is among the first `rows`.
    pub(super) fn find(record: &Record, rows: &[&Record], reader: &Reader) -> Result<Layout, RowErrorKind> {
        let (mut finder, chosen) = (Finder::new(record, rows, reader), &reader.columns);
        let rules = finder.take_rules();
        let target =
            chosen.target.as_deref().map(|choice| finder.named(Field::Target, choice)).transpose()?;
        finder.seen.retain(|seen| Some(&seen.column) != target.as_ref());
        let cards = finder.cards()?;
        // A chat may hold both the puzzle and the answer.
        finder.seen.retain(|seen| !cards.contains(&seen.column) || matches!(seen.role(), Role::Answer(_)));
        let targets = target.map_or_else(|| finder.targets(), |target| Ok(vec![target]))?;
        let answer = match &chosen.answer {
            _ if !chosen.with_answers => None,
            Some(choice) => Some(finder.named(Field::Answer, choice)?),
            None => finder.answer()?,
        };
        finder.seen.retain(|seen| Some(&seen.column) != answer.as_ref());
        let unexplained = finder.unexplained(&cards[0]).filter(|_| targets.is_empty());
        Ok(Layout { cards, targets, rules, answer, unexplained })
    }

    /// Only the columns of its cards.
    pub(super) fn find_cards(record: &Record, reader: &Reader) -> Result<Vec<Column>, RowErrorKind> {
        Finder::new(record, &[record], reader).cards()
    }
}

/// Whether `numbers` go up in ones, from 0 or 1 unless they are many.
pub(super) fn is_serial(numbers: impl Iterator<Item = Option<Number>>) -> bool {
    let Some(numbers) = numbers.map(|number| number?.to_i64()).collect::<Option<Vec<i64>>>() else {
        return false;
    };
    let goes_up = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    goes_up && (numbers.len() > 3 || matches!(numbers.first(), Some(0 | 1)))
}

/// A column, with its values in the first rows.
struct Seen<'a> {
    column: Column,
    heading: Heading,
    values: Vec<Cow<'a, Value>>,
    /// How many objects it is inside. What the file says of all rows is inside one more.
    depth: usize,
    is_shared: bool,
}

impl Seen<'_> {
    fn role(&self) -> Role {
        self.heading.role
    }

    fn filled(&self) -> impl Iterator<Item = &Value> {
        self.values.iter().map(AsRef::as_ref).filter(|value| !value.is_blank())
    }

    fn numbers(&self) -> impl Iterator<Item = Option<Number>> {
        self.filled().map(|value| read_number(value.text()?).ok())
    }

    fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled().filter(|value| value.text().is_some_and(&test)).count() > self.filled().count()
    }

    fn is_numeric(&self) -> bool {
        self.is_mostly(|text| read_number(text).is_ok())
    }

    fn has_objects(&self) -> bool {
        self.filled().any(|value| matches!(value, Value::Object(_)))
    }
}

type Test<'a> = &'a dyn Fn(&Seen) -> bool;

fn columns_of(found: &[&Seen]) -> Vec<Column> {
    found.iter().map(|seen| seen.column.clone()).collect()
}

/// Each of `columns` as a flag would name it: by position, if its name is repeated.
pub(super) fn names(columns: &[Column]) -> Vec<String> {
    let listed = &columns[..columns.len().min(MOST_LISTED)];
    let name = |column: &Column| {
        let is_repeated = listed.iter().filter(|other| other.path == column.path).count() > 1;
        if is_repeated { (column.at + 1).to_string() } else { shortened(&column.to_string()) }
    };
    listed.iter().map(name).collect()
}

fn ambiguous(field: Field, found: &[&Seen]) -> RowErrorKind {
    RowErrorKind::AmbiguousColumn { field, candidates: names(&columns_of(found)) }
}

struct Finder<'a> {
    reader: &'a Reader,
    record: &'a Record,
    /// The columns that are not yet taken, those nearest the top first.
    seen: Vec<Seen<'a>>,
}

impl<'a> Finder<'a> {
    fn new(record: &'a Record, rows: &[&'a Record], reader: &'a Reader) -> Finder<'a> {
        let see = |column: Column| {
            let is_shared = column.at >= record.cells.len();
            Seen {
                heading: Heading::of(column.name()),
                values: rows.iter().filter_map(|row| row.get_one(&column)).collect(),
                depth: column.path.len() - 1 + usize::from(is_shared),
                is_shared,
                column,
            }
        };
        Finder { reader, record, seen: record.columns().into_iter().map(see).collect() }
    }

    /// The columns that pass the first of `tests` that any passes.
    fn first_found(&self, tests: &[Test]) -> Vec<&Seen<'a>> {
        let mut found =
            tests.iter().map(|test| self.seen.iter().filter(|seen| test(seen)).collect::<Vec<_>>());
        found.find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn missing(&self, field: Field) -> RowErrorKind {
        let mut columns = self.record.columns();
        columns.retain(|column| column.at < self.record.cells.len() && !column.name().is_empty());
        RowErrorKind::MissingColumn { field, found: names(&columns) }
    }

    fn named(&self, field: Field, choice: &str) -> Result<Column, RowErrorKind> {
        match &self.record.named(choice)[..] {
            [] => Err(self.missing(field)),
            [one] => Ok(one.clone()),
            several => Err(RowErrorKind::AmbiguousColumn { field, candidates: names(several) }),
        }
    }

    fn take_rules(&mut self) -> Vec<(Column, &'static str)> {
        let mut rules: Vec<(Column, &str)> = Vec::new();
        self.seen.retain(|seen| match seen.role() {
            _ if rules.iter().any(|(rule, _)| seen.column.is_inside(rule)) => false,
            Role::Rule(flag) if !seen.column.is_listed => {
                rules.insert(0, (seen.column.clone(), flag));
                false
            }
            _ => true,
        });
        rules.sort_by_key(|(rule, _)| rule.at < self.record.cells.len());
        rules
    }

    /// The row's own column for the target, or else those inside its objects, the file's, or its truth.
    fn targets(&self) -> Result<Vec<Column>, RowErrorKind> {
        let is_target = |seen: &Seen| {
            let is_prose = |text: &str| !text.contains(char::is_numeric) && read_number(text).is_err();
            let is_all_prose = seen.is_mostly(is_prose) && !(seen.heading.is_usual && seen.depth == 0);
            // Deep inside, a list is a range that the targets were drawn from.
            let is_range = seen.column.path.len() > 1
                && !seen.column.is_listed
                && seen.filled().any(|it| it.text().is_none());
            seen.role() == Role::Target && !is_all_prose && !is_range && !seen.has_objects()
        };
        let found = self.first_found(&[
            &|seen| is_target(seen) && seen.depth == 0 && seen.heading.is_usual,
            &|seen| is_target(seen) && seen.depth == 0,
            &|seen| is_target(seen) && !seen.is_shared,
            &is_target,
            &|seen| seen.role() == Role::Truth && seen.is_numeric(),
            // Whatever else is named `target` must not be passed over, even if it cannot be read.
            &|seen| seen.role() == Role::Target && seen.heading.is_usual && !seen.is_shared,
        ]);
        match found[..] {
            [first, _, ..] if first.depth == 0 => Err(ambiguous(Field::Target, &found)),
            _ => Ok(columns_of(&found)),
        }
    }

    /// A column of whole numbers, at the top or beside the cards, that nothing accounts for.
    fn unexplained(&self, cards: &Column) -> Option<Column> {
        let parent = &cards.path[..cards.path.len() - 1];
        let has_header = self.record.cells.iter().any(|(name, _)| !name.is_empty());
        let is_near =
            |seen: &&Seen| seen.depth == 0 || !seen.is_shared && seen.column.path[..seen.depth] == *parent;
        let is_explained = |seen: &Seen| {
            let is_index = has_header && seen.column.at == 0 && seen.role() == Role::Unnamed;
            let is_within = |least: i64, most: i64| {
                seen.numbers().flatten().all(|it| it >= least.into() && it <= most.into())
            };
            seen.heading.explains_numbers
                || is_index
                || is_serial(seen.numbers())
                || is_within(-1, 1)
                || is_within(24, 24)
        };
        let is_whole = |text: &str| read_number(text).is_ok_and(|number| number.is_integer());
        let found =
            self.seen.iter().filter(is_near).find(|seen| seen.is_mostly(is_whole) && !is_explained(seen));
        found.map(|seen| seen.column.clone())
    }
}
