//! Which of a file's first rows are titles, which is the header, and whether the rest are a table.

use super::document;
use super::list::{count_cards, digit_groups, is_title};
use super::table::{Table, filled, has_letter, is_tabular};
use crate::batch::columns::is_serial;
use crate::batch::heading::{Heading, Role, key};
use crate::batch::reader::Reader;
use crate::core::Number;

/// These part cards or words as often as cells, so they part only a row of nothing but known headings.
const WEAK_DELIMITERS: [char; 2] = [' ', '、'];
/// So many titles may hold a year, which reads as a run.
const MOST_YEARS: usize = 3;

/// One of a file's first rows.
pub(super) struct FirstRow {
    pub(super) line: u64,
    pub(super) text: String,
    /// Its cells under each delimiter that it may have, the likeliest first.
    pub(super) splits: Vec<(char, Vec<String>)>,
}

impl FirstRow {
    fn cells(&self, delimiter: char) -> Option<&[String]> {
        self.splits.iter().find(|(each, _)| *each == delimiter).map(|(_, cells)| &cells[..])
    }

    fn strong_splits(&self) -> impl DoubleEndedIterator<Item = &(char, Vec<String>)> {
        self.splits
            .iter()
            .filter(|(delimiter, cells)| !WEAK_DELIMITERS.contains(delimiter) && cells.len() > 1)
    }

    /// The delimiter under which it is a table's row, and no line.
    fn tabular_under(&self, reader: &Reader) -> Option<char> {
        let has_cards = |cell: &String| reader.card_in(cell).is_some() || count_cards(cell, reader) > 0;
        let is_row = |cells: &[String]| match reader.positions() {
            Some(positions) => positions.iter().all(|&at| cells.get(at).is_some_and(has_cards)),
            None => reader.columns.pattern.is_none() && is_tabular(cells, &self.text, reader),
        };
        self.strong_splits().find(|(_, cells)| is_row(cells)).map(|(delimiter, _)| *delimiter)
    }

    pub(super) fn has_hand(&self, reader: &Reader) -> bool {
        count_cards(&self.text, reader) > 1 || self.tabular_under(reader).is_some()
    }

    /// How many of the columns that matter it names under `delimiter`, if it is a header that names the cards'.
    fn header_score(&self, delimiter: char, cells: &[String], reader: &Reader) -> Option<usize> {
        let is_weak = WEAK_DELIMITERS.contains(&delimiter);
        if !is_weak && are_places(cells, reader) {
            return Some(cells.len());
        }
        let (words, others): (Vec<&str>, Vec<&str>) = filled(cells).partition(|cell| has_letter(cell));
        let keys: Vec<String> = words.iter().map(|word| key(word)).collect();
        let count =
            |wanted: fn(Role) -> bool| words.iter().filter(|word| wanted(Heading::of(word).role)).count();
        let lettered = ('a'..='z').take_while(|letter| keys.contains(&letter.to_string())).count();
        let single_cards = count(|role| matches!(role, Role::Card(_))).max(lettered);
        let hands = count(|role| matches!(role, Role::Cards | Role::Prompt | Role::Truth));
        let chosen = reader.columns.cards.iter().flat_map(|choice| choice.split(','));
        let chosen = chosen.filter(|choice| keys.contains(&key(choice))).count();
        if !(single_cards > 1 || hands > 0 && filled(cells).count() > 1 || chosen > 0) {
            return None;
        }
        let is_all_headings = others.is_empty() && count(|role| role == Role::Unknown) <= lettered;
        let is_header = if filled(cells).chain([&*self.text]).any(|text| count_cards(text, reader) > 1) {
            // `数字1,数字2,数字3,数字4` reads as a hand too.
            is_all_headings && single_cards > 1
        } else if is_weak {
            is_all_headings && words.len() > 1 && self.strong_splits().next().is_none()
        } else {
            others.iter().filter(|cell| cell.contains(char::is_numeric)).count() < 2
        };
        let fields = count(|role| matches!(role, Role::Target | Role::Answer(_)));
        is_header.then_some(single_cards + hands + fields + 2 * chosen)
    }
}

/// Whether the cells are pandas' headings, `0,1,2,3`, or a teacher's, `Name,1,2,3,4`.
fn are_places(cells: &[String], reader: &Reader) -> bool {
    let count_from = |first: usize, cells: &[String]| {
        cells.len() > 2 && cells.iter().zip(first..).all(|(cell, place)| *cell == place.to_string())
    };
    let Some((label, places)) = cells.split_first() else { return false };
    let is_pandas = count_from(0, cells) || label.is_empty() && count_from(0, places);
    is_pandas && !reader.is_of_deck(&Number::ZERO)
        || count_from(1, places) && Heading::of(label).role == Role::Note
}

/// Whether a line is `数字1,数字2,…`, which would read as a hand.
pub(super) fn names_each_card(line: &str) -> bool {
    let cells = line.split([',', '，', ';', '\t', ' ', '、']).filter(|cell| !cell.is_empty());
    let is_in_place = |(cell, place)| has_letter(cell) && Heading::of(cell).role == Role::Card(place);
    cells.clone().zip(1..).all(is_in_place) && cells.count() > 1
}

/// Of the rows above the hands, the one that names the most: its place and its delimiter.
fn named_header(rows: &[FirstRow], reader: &Reader) -> Option<(usize, char)> {
    let (mut best, mut most, mut years) = (None, 0, 0);
    for (at, row) in rows.iter().enumerate() {
        let scores = row.splits.iter().rev().filter_map(|(delimiter, cells)| {
            Some((row.header_score(*delimiter, cells, reader)?, cells.len(), *delimiter))
        });
        if let Some((score, _, delimiter)) = scores.max_by_key(|(score, width, _)| (*score, *width)) {
            if score >= most {
                (best, most) = (Some((at, delimiter)), score);
            }
        } else if row.has_hand(reader) {
            let numbers: Vec<&str> = digit_groups(&row.text).collect();
            years += 1;
            if best.is_some()
                || years > MOST_YEARS
                || numbers.len() > 3
                || numbers.iter().all(|it| it.len() < 4)
            {
                break;
            }
        }
    }
    // Over plain lines, `Puzzles, week 3` is a title.
    best.filter(|&(at, delimiter)| {
        let is_parted = |row: &FirstRow| row.cells(delimiter).is_none_or(|cells| cells.len() > 1);
        let has_target = rows[at]
            .cells(delimiter)
            .into_iter()
            .flatten()
            .any(|name| Heading::of(name).role == Role::Target);
        let body = &rows[at + 1..];
        body.is_empty()
            || body.iter().any(is_parted)
            || has_target
            || reader.columns.cards.is_some()
            || reader.columns.with_answers
    })
}

/// The names in the header at `at`. One that is merged over two rows is saved in the upper.
fn names_at(rows: &[FirstRow], at: usize, delimiter: char) -> Vec<String> {
    let mut names = rows[at].cells(delimiter).unwrap_or_default().to_vec();
    let above = rows[..at].last().filter(|above| above.line + 1 == rows[at].line);
    let above = above.and_then(|above| above.cells(delimiter)).filter(|cells| filled(cells).count() > 1);
    for (name, upper) in names.iter_mut().zip(above.unwrap_or_default()) {
        if name.is_empty() && Heading::of(upper).role != Role::Cards {
            name.clone_from(upper);
        }
    }
    names
}

/// Whether `names` are words that stand over the cells of `row`, though none of them is known.
fn stand_over(names: &[String], row: &[String], reader: &Reader) -> bool {
    let (count, below) = (filled(names).count(), filled(row).count());
    let are_words = filled(names).all(|name| has_letter(name) && count_cards(name, reader) < 2);
    are_words && count > 1 && below > 1 && (count == below || names.len() == row.len() && count + 1 >= below)
}

/// Whether rows of nothing but cards have more than a hand: serial numbers first, or targets at either end.
fn has_spare_column(rows: &[&[String]], reader: &Reader) -> bool {
    let cards = |cells| filled(cells).map(|cell| reader.card_in(cell)).collect::<Option<Vec<Number>>>();
    let rows: Vec<Vec<Number>> = rows.iter().filter_map(|cells| cards(cells)).collect();
    let size = *reader.game.size.end();
    if rows.len() < 2 || rows.iter().any(|row| row.len() <= size) {
        return false;
    }
    let are_straights = rows.iter().all(|row| row[1] == &row[0] + &Number::ONE);
    let leaves_deck = |at: &usize| rows.iter().any(|row| !reader.is_of_deck(&row[*at]));
    let strays: Vec<usize> = (0..=size).filter(leaves_deck).collect();
    // Serial numbers may have gaps. Those are then asked about, as a column that nothing explains.
    let rises =
        rows[0][0] <= Number::ONE && rows.len() > 2 && rows.is_sorted_by(|row, next| row[0] < next[0]);
    let counts = rises || is_serial(rows.iter().map(|row| Some(row[0].clone())));
    counts && !are_straights || strays == [0] || strays == [size]
}

/// How many of the first rows are titles or the header, and the table under them if they start one.
pub(super) fn find(rows: &[FirstRow], reader: &Reader) -> (usize, Option<Table>) {
    let rows = &rows[..rows.iter().position(|row| document::starts(&row.text, reader)).unwrap_or(rows.len())];
    if let Some((at, delimiter)) = named_header(rows, reader) {
        return (at + 1, Some(Table::new(delimiter, &names_at(rows, at, delimiter))));
    }
    let (above, body) = rows.split_at(rows.iter().position(|row| row.has_hand(reader)).unwrap_or(rows.len()));
    let titles = above.iter().take_while(|row| is_title(&row.text, reader)).count();
    let widest = |row: &FirstRow| {
        row.strong_splits().rev().max_by_key(|(_, cells)| cells.len()).map(|(mark, _)| *mark)
    };
    let Some(delimiter) = body.first().and_then(|row| row.tabular_under(reader).or(widest(row))) else {
        return (titles, None);
    };
    let cells: Vec<&[String]> = body.iter().filter_map(|row| row.cells(delimiter)).collect();
    if let Some(names) = above.last().and_then(|row| row.cells(delimiter))
        && stand_over(names, cells[0], reader)
    {
        return (above.len(), Some(Table::new(delimiter, names)));
    }
    let tabular = body.iter().filter(|row| row.tabular_under(reader) == Some(delimiter)).count();
    let is_table =
        2 * tabular > body.len() || reader.columns.pattern.is_none() && has_spare_column(&cells, reader);
    let width = cells.iter().map(|cells| cells.len()).max().unwrap_or(0);
    (titles, is_table.then(|| Table::new(delimiter, &vec![String::new(); width])))
}
