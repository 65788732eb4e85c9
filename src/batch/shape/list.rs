//! A hand a line, as people list them: under a title, numbered, or with each card on a line of its own.

use super::FIRST_ROWS;
use super::numbering::{are_numbered, first_number, labelled_hands};
use super::table::{Table, delimiter_in, filled};
use crate::batch::heading::{Heading, Role, digit_groups, has_letter};
use crate::batch::reader::Reader;
use crate::batch::record::{Record, Value};
use crate::batch::{RowError, RowErrorKind};
use crate::syntax::{Hand, plain_text, read_hand};

const ERROR_CELLS: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];

/// Whether a line says nothing of any row. Windows' `copy` ends a joined file with Ctrl-Z.
pub(super) fn is_remark(line: &str) -> bool {
    let is_rule =
        line.chars().all(|letter| letter.is_whitespace() || "-=_:#\",;|，；\u{1a}".contains(letter));
    is_rule || ["# ", "//", "```", "sep="].iter().any(|start| line.trim_start().starts_with(start))
}

fn without_comment(line: &str) -> &str {
    let line = line.trim();
    // A spreadsheet's error, such as #N/A, is a bad card.
    if line.starts_with('#') && !ERROR_CELLS.iter().any(|error| line.starts_with(error)) {
        ""
    } else {
        line.split_once(" #").map_or(line, |(hand, _)| hand.trim_end())
    }
}

/// Whether a line is a year or a date, or a few words with one.
pub(super) fn has_year(line: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && digits.starts_with("20");
    digit_groups(line).any(is_year) && digit_groups(line).count() < 4
}

/// Whether a line that is no hand is a title, such as `Week 3`, and not a hand with a slip, such as `3 joker`.
pub(super) fn is_title(line: &str, reader: &Reader) -> bool {
    let line = plain_text(without_comment(line));
    let words: Vec<&str> = line.split([' ', '\t', ',', ';', ':', '|']).filter(|it| !it.is_empty()).collect();
    let is_card = |word: &str| word != "24" && reader.card_in(word).is_some();
    let cards = words.iter().filter(|word| is_card(word)).count();
    let are_few = cards < 4
        && 2 * cards + usize::from(words.first().is_some_and(|it| it.is_ascii() && is_card(it)))
            <= words.len();
    let has_word = line.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 1);
    line.is_empty() || has_year(&line) && cards < 2 || has_word && are_few
}

/// How many cards the first hand of a line has, or 0 if it cannot be read.
pub(super) fn count_cards(line: &str, reader: &Reader) -> usize {
    let line = without_comment(line);
    let labelled = labelled_hands(line, reader).filter(|_| reader.columns.pattern.is_none());
    reader.hand_in_text(labelled.map_or(line, |hands| hands[0]), &reader.game).map_or(0, |it| it.cards.len())
}

/// Whether a row has a hand in one cell and more in others, a decimal comma or a gap, and so is no plain line.
pub(super) fn is_tabular(cells: &[String], text: &str, reader: &Reader) -> bool {
    let count = filled(cells).count();
    let cards: Vec<&str> = filled(cells).filter(|cell| reader.card_in(cell).is_some()).collect();
    let has_hand = (cards.len() < count || count == 2) && filled(cells).any(|cell| reader.cards_in(cell) > 2);
    let has_gap = cells.iter().skip_while(|cell| cell.is_empty()).take(count).any(String::is_empty);
    let is_odd = has_hand || cards.len() == count && (has_gap || cards.iter().any(|card| card.contains(',')));
    let is_plain = |hand: Hand| hand.target.is_some() || text.starts_with(['[', '(', '{']);
    count > 1 && is_odd && !read_hand(without_comment(text), &reader.game).is_ok_and(is_plain)
}

/// Refuses a line that would read as another hand: one with more cells beside it, or with a card left blank.
fn check_cells(line: &str, reader: &Reader) -> Result<(), RowErrorKind> {
    let is_one_word = |cell: &str| !cell.trim().is_empty() && !cell.trim().contains([' ', ',', '"']);
    let mark = delimiter_in(line.trim()).filter(|&mark| !line.split(mark).all(is_one_word));
    let Some(mark) = mark else { return Ok(()) };
    let cells = Table::new(mark, &[]).split(line).unwrap_or_default();
    let size = *reader.game.size.start();
    let is_short = cells.len() >= size && (2..size).contains(&count_cards(line, reader));
    match cells.iter().position(String::is_empty) {
        Some(at) if is_short => Err(RowErrorKind::EmptyCell((at + 1).to_string())),
        _ if is_tabular(&cells, line, reader) => Err(RowErrorKind::NoHeader),
        _ => Ok(()),
    }
}

/// Whether a line is `数字1,数字2,…`, which would read as a hand.
fn names_each_card(line: &str) -> bool {
    let cells = line.split([',', '，', ';', '\t', ' ', '、']).filter(|cell| !cell.is_empty());
    let is_in_place = |(cell, place)| has_letter(cell) && Heading::of(cell).role == Role::Card(place);
    cells.clone().zip(1..).all(is_in_place) && cells.count() > 1
}

/// The one card of a line, unless that is a whole hand or is long enough to be a run.
fn lone_card<'a>(line: &'a str, reader: &Reader) -> Option<&'a str> {
    let card = line.trim_end_matches([',', ';']);
    let may_be_run = card.len() > 3 && card.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_alone = !may_be_run && !card.contains([' ', ',', '[']) && !reader.game.size.contains(&1);
    (is_alone && reader.card_in(card).is_some() && count_cards(card, reader) < 2).then_some(card)
}

/// As much of a line as shows whether it is numbered, unless it has a label or no numbers.
fn sample(line: &str, reader: &Reader) -> Option<String> {
    let line = without_comment(line);
    let is_bare = reader.columns.pattern.is_none() && labelled_hands(line, reader).is_none();
    let has_numbers = first_number(line).is_some() || count_cards(line, reader) > 0;
    (is_bare && has_numbers).then(|| line[..line.floor_char_boundary(1024)].to_owned())
}

#[derive(Default)]
pub(super) struct List {
    is_numbered: bool,
    /// Its first lines. From a slow pipe, only some had arrived when `is_numbered` was settled.
    first: Vec<String>,
    /// The cards of a hand that is being gathered.
    pub(super) gathered: Vec<Value>,
    /// The line on which the latest hand starts.
    line: u64,
}

impl List {
    /// The list that starts with `lines`.
    pub(super) fn new<'a>(
        lines: impl Iterator<Item = &'a str>,
        reader: &Reader,
    ) -> Result<List, RowErrorKind> {
        let first: Vec<String> = lines.filter_map(|line| sample(line, reader)).collect();
        Ok(List { is_numbered: are_numbered(&first, reader)?, ..List::default() })
    }

    /// The fault of the list, if all its first lines together show that they were misread.
    pub(super) fn review(&self, reader: &Reader) -> Option<Result<Record, RowError>> {
        let is_misread = are_numbered(&self.first, reader) != Ok(self.is_numbered);
        is_misread.then(|| Err(RowErrorKind::SpareNumber(*reader.game.size.end()).at(self.line)))
    }

    /// The fault of the cards that are gathered, if there are any, now that no more will join them.
    pub(super) fn unfinished(&mut self, reader: &Reader) -> Option<Result<Record, RowError>> {
        self.gathered.drain(..).next()?;
        Some(Err(RowErrorKind::CardsLeftOver(*reader.game.size.end()).at(self.line)))
    }

    /// Adds a card from a line of its own, and gives the hand once it is whole.
    fn gather(&mut self, line: u64, card: &str, reader: &Reader) -> Option<Result<Record, RowError>> {
        if self.gathered.is_empty() {
            self.line = line;
        }
        self.gathered.push(Value::Text(card.to_owned()));
        let size = &reader.game.size;
        if size.start() < size.end() {
            return self.unfinished(reader);
        }
        let hand = size.contains(&self.gathered.len()).then(|| self.gathered.split_off(0))?;
        Some(Ok(Record::new(self.line, Value::List(hand))))
    }

    /// The records that `whole`, a line, completes.
    pub(super) fn read(&mut self, line: u64, whole: &str, reader: &Reader) -> Vec<Result<Record, RowError>> {
        let record = |text: &str| Ok(Record::new(line, Value::Text(text.to_owned())));
        let text = without_comment(whole);
        if is_remark(text) || names_each_card(text) {
            return Vec::new();
        } else if reader.columns.pattern.is_some() {
            return vec![record(whole.trim())];
        } else if let Some(card) = lone_card(text, reader) {
            return Vec::from_iter(self.gather(line, card, reader));
        }
        let mut records = Vec::from_iter(self.unfinished(reader));
        self.line = line;
        if self.first.len() < FIRST_ROWS {
            self.first.extend(sample(text, reader));
        }
        if let Some(hands) = labelled_hands(text, reader) {
            records.extend(hands.into_iter().map(record));
        } else if let Some((.., hand)) = first_number(text).filter(|_| self.is_numbered) {
            records.push(record(hand));
        } else {
            records.push(check_cells(whole, reader).map_err(|kind| kind.at(line)).and(record(text)));
        }
        records
    }
}
