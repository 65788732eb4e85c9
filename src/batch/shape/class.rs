//! The tables of a class's answers in which no row has a hand: the hands are in the headings, or one is given for all.

use super::header::{self, FirstRow};
use super::table::{Table, filled};
use crate::batch::doubt::looks_like_answer;
use crate::batch::heading::{Author, Heading, Role, has_letter, key, name_rank};
use crate::batch::question::{self, is_about_a_question};
use crate::batch::reader::Reader;
use crate::batch::{Field, RowError, RowErrorKind};
use crate::core::Number;
use crate::syntax::{Hand, shortened};

/// No text has it, so a table that it parts has a line in each cell.
const NO_DELIMITER: char = '\u{ffff}';

/// How many of the first rows are titles or the header, and the table under them.
type Found = (usize, Table);

/// The cells of some rows, to be looked at by column.
struct Body(Vec<Vec<String>>);

impl Body {
    fn new(rows: &[FirstRow], delimiter: char) -> Body {
        let mut table = Table::new(delimiter, &[]);
        Body(rows.iter().filter_map(|row| table.split(&row.line.text)).collect())
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter_map(move |cells| cells.get(at))
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    fn has_answer(&self, at: usize, reader: &Reader) -> bool {
        self.column(at).any(|cell| is_answer(cell, reader))
    }

    fn is_mostly(&self, at: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.column(at).filter(|cell| test(cell)).count() > self.column(at).count()
    }
}

/// `-1 -2 -3 -4` is a hand.
fn is_answer(cell: &str, reader: &Reader) -> bool {
    looks_like_answer(cell) && reader.cards_in(cell) < 2
}

pub(super) fn find(rows: &[FirstRow], reader: &Reader) -> Result<Option<Found>, RowError> {
    let chosen = &reader.columns;
    let may_have_questions =
        chosen.with_answers && chosen.cards.is_none() && chosen.answer.is_none() && chosen.pattern.is_none();
    let found = if may_have_questions { with_questions(rows, reader)? } else { None };
    match (found, &reader.only_hand) {
        (None, Some(hand)) => answers_to(hand, rows, reader).map(Some),
        (found, _) => Ok(found),
    }
}

/// The table whose headings are its questions, if there is one.
fn with_questions(rows: &[FirstRow], reader: &Reader) -> Result<Option<Found>, RowError> {
    let last = header::named_header(rows).unwrap_or(rows.len());
    for (at, row) in rows.iter().enumerate().take(last + 1) {
        let hands = match &reader.only_hand {
            Some(hand) => targets_in(row, hand, reader),
            None => question::hands(&row.cells, &reader.game),
        };
        let is_pupils = |(cell, hand): (&String, &question::Reading)| {
            is_answer(cell, reader) && !matches!(hand, Ok(Some(_))) && !is_about_a_question(cell)
        };
        if row.cells.iter().zip(&hands).any(is_pupils) {
            break;
        } else if let Some(table) =
            by_question(rows, at, hands, reader).map_err(|kind| kind.at(row.line.number))?
        {
            return Ok(Some((at + 1, table)));
        }
    }
    Ok(None)
}

/// The puzzles that `row` sets with `hand`. One alone needs a known heading, or it may be a pupil's `I cannot make 24`.
fn targets_in(row: &FirstRow, hand: &Hand, reader: &Reader) -> Vec<question::Reading> {
    let hands = question::targets(&row.cells, &hand.cards, &reader.game);
    let are_several = hands.iter().filter(|hand| **hand != Ok(None)).count() > 1;
    if are_several || is_header(row, reader) { hands } else { vec![Ok(None); hands.len()] }
}

/// The table with a column for each question, if the row at `top` heads one. `hands` are those in its cells.
fn by_question(
    rows: &[FirstRow],
    top: usize,
    hands: Vec<question::Reading>,
    reader: &Reader,
) -> Result<Option<Table>, RowErrorKind> {
    if hands.iter().all(|hand| *hand == Ok(None)) {
        return Ok(None);
    }
    let (header, body) = (&rows[top], Body::new(&rows[top + 1..], rows[top].delimiter));
    if !hands.iter().enumerate().any(|(at, hand)| *hand != Ok(None) && body.has_answer(at, reader)) {
        return Ok(None);
    }
    let mut questions = Vec::new();
    for ((at, name), hand) in header.cells.iter().enumerate().zip(hands) {
        // Such as `Year (3, 4, 5, 6)`.
        let is_offered = |number: Number| !matches!(&hand, Ok(Some(hand)) if !hand.cards.contains(&number));
        let is_choice =
            !body.has_answer(at, reader) && body.is_mostly(at, |cell| cell.parse().is_ok_and(is_offered));
        let is_remark =
            is_about_a_question(name) || Heading::of(name).role == Role::Remark || name_rank(name).is_some();
        if is_choice || is_remark {
            continue;
        } else if let Some(hand) = hand? {
            questions.push((at, hand));
        } else if body.is_mostly(at, |cell| is_answer(cell, reader)) {
            let name = if name.is_empty() { (at + 1).to_string() } else { shortened(name) };
            return Err(RowErrorKind::UnclearHeading(name));
        }
    }
    // A heading that is merged over two rows is saved in the upper.
    let mut names = header.cells.clone();
    if let Some(above) = rows[..top].last().filter(|above| filled(&above.cells).count() > 1) {
        let merged = names.iter_mut().zip(&above.cells).filter(|(name, _)| name.is_empty());
        merged.for_each(|(name, upper)| name.clone_from(upper));
    }
    Ok(Some(Table::new(header.delimiter, &names).asking(questions)))
}

fn is_header(row: &FirstRow, reader: &Reader) -> bool {
    let is_chosen =
        |cell: &str| reader.columns.answer.as_deref().is_some_and(|choice| key(choice) == key(cell));
    let is_alone = filled(&row.cells).count() == 1;
    let is_heading = |cell: &str| match Heading::of(cell).role {
        // Alone on a line, `I have no answer` is a pupil's.
        Role::Answer(_) => !(is_alone && cell.split(' ').count() > 2),
        role => is_chosen(cell) || role == Role::Note && !is_alone,
    };
    filled(&row.cells).filter(|cell| has_letter(cell)).any(is_heading)
}

/// A table with one column of answers to `hand`. Without a header or plain columns, each line is an answer.
fn answers_to(hand: &Hand, rows: &[FirstRow], reader: &Reader) -> Result<Found, RowError> {
    let has_answer = |row: &FirstRow| row.cells.iter().any(|cell| is_answer(cell, reader));
    let above = &rows[..rows.iter().position(has_answer).unwrap_or(rows.len())];
    if let Some(top) = above.iter().rposition(|row| is_header(row, reader)) {
        let (header, body) = (&rows[top], Body::new(&rows[top + 1..], rows[top].delimiter));
        let at = answer_column(&header.cells, &body, reader).map_err(|kind| kind.at(header.line.number))?;
        return Ok((top + 1, Table::new(header.delimiter, &header.cells).asking(vec![(at, hand.clone())])));
    }
    let first = rows.get(above.len()).unwrap_or(&rows[0]);
    let (names, body) = (vec![String::new(); first.cells.len()], Body::new(rows, first.delimiter));
    // Commas also part the steps of one answer.
    let are_labels = |at: usize| {
        body.0.iter().all(|cells| {
            let is_label = |(place, cell): (usize, &String)| place == at || !cell.contains('=');
            cells.len() <= names.len() && cells.iter().enumerate().all(is_label) && cells.len() > at
        })
    };
    Ok(match answer_column(&names, &body, reader) {
        Ok(at) if names.len() > 1 && are_labels(at) => {
            (0, Table::new(first.delimiter, &names).asking(vec![(at, hand.clone())]))
        }
        Err(kind) if reader.columns.answer.is_some() => return Err(kind.at(first.line.number)),
        _ => (0, Table::new(NO_DELIMITER, &[String::new()]).asking(vec![(0, hand.clone())])),
    })
}

/// The column that was chosen, or else the one that is headed as a pupil's answer, or else the one with answers in it.
fn answer_column(names: &[String], body: &Body, reader: &Reader) -> Result<usize, RowErrorKind> {
    let those = |test: &dyn Fn(usize) -> bool| (0..names.len()).filter(|&at| test(at)).collect::<Vec<_>>();
    let is_key = |at: usize| Heading::of(&names[at]).role == Role::Answer(Author::Key);
    let mut found = match &reader.columns.answer {
        Some(choice) => those(&|at| key(&names[at]) == key(choice) || choice.parse() == Ok(at + 1)),
        None => those(&|at| matches!(Heading::of(&names[at]).role, Role::Answer(_)) && !is_key(at)),
    };
    if found.is_empty() && reader.columns.answer.is_none() {
        found = those(&|at| body.has_answer(at, reader) && !is_key(at) && name_rank(&names[at]).is_none());
    }
    let named = |places: Vec<usize>| places.iter().map(|&at| shortened(&names[at])).collect();
    match found[..] {
        [only] => Ok(only),
        [] => Err(RowErrorKind::MissingColumn {
            field: Field::Answer,
            found: named(those(&|at| !names[at].is_empty())),
        }),
        _ => Err(RowErrorKind::AmbiguousColumn { field: Field::Answer, candidates: named(found) }),
    }
}
