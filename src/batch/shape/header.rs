//! Which of a file's first rows are titles, which is the header, and whether the rest are a table.

use super::list::{count_cards, has_year, is_tabular, is_title};
use super::table::{Table, delimiter_in, filled};
use super::text::Line;
use crate::batch::heading::{Heading, Role, card_columns, has_letter, key};
use crate::batch::reader::Reader;
use crate::core::Number;

/// One of a file's first rows.
pub(super) struct FirstRow {
    pub(super) line: Line,
    pub(super) delimiter: char,
    pub(super) cells: Vec<String>,
    /// Whether it holds a hand among other cells.
    is_tabular: bool,
    pub(super) has_hand: bool,
    /// How many columns that matter it names, or 0 unless it names the cards'.
    columns_named: usize,
}

/// A cell without a letter is no heading.
fn role(cell: &str) -> Role {
    if has_letter(cell) { Heading::of(cell).role } else { Role::Unknown }
}

/// Spaces and `、` part cards as often as cells, so it takes known headings or the flags to make them cells.
fn delimiter_of(text: &str, chosen: &[&str], reader: &Reader) -> char {
    let mark = if text.contains('、') { '、' } else { ' ' };
    let roles: Vec<Role> = text.split(mark).filter(|word| !word.is_empty()).take(100).map(role).collect();
    let is_header =
        !roles.contains(&Role::Unknown) && roles.iter().any(|it| matches!(it, Role::Card(_) | Role::Target));
    let are_chosen = chosen.len() > 1 || chosen.is_empty() && reader.columns.target.is_some();
    delimiter_in(text).unwrap_or(if is_header || are_chosen { mark } else { '\t' })
}

fn columns_named(cells: &[String], has_hand: bool, chosen: &[&str]) -> usize {
    let count = |wanted: fn(Role) -> bool| filled(cells).filter(|cell| wanted(role(cell))).count();
    let single_cards = card_columns(filled(cells).map(role)).len();
    let is_chosen = |cell: &&str| has_letter(cell) && chosen.iter().any(|choice| key(choice) == key(cell));
    let (hands, chosen) = (count(Role::may_hold_hand), filled(cells).filter(is_chosen).count());
    let numbers = filled(cells).filter(|cell| !has_letter(cell) && cell.contains(char::is_numeric)).count();
    // `数字1,数字2,数字3,数字4` reads as a hand too.
    let names_cards = single_cards > 1 || !has_hand && (hands > 0 && filled(cells).count() > 1 || chosen > 0);
    let others = count(|role| matches!(role, Role::Target | Role::Answer(_)));
    if names_cards && numbers < 2 { single_cards + hands + others + 2 * chosen } else { 0 }
}

impl FirstRow {
    pub(super) fn new(line: Line, reader: &Reader) -> FirstRow {
        let chosen: Vec<&str> = reader.columns.cards.iter().flat_map(|choice| choice.split(',')).collect();
        let delimiter = delimiter_of(&line.text, &chosen, reader);
        let cells = Table::new(delimiter, &[]).split(&line.text).unwrap_or_default();
        let at = |choice: &str| cells.get(choice.trim().parse::<usize>().ok()?.checked_sub(1)?);
        let is_hand = count_cards(&line.text, reader) > 1;
        let is_tabular = match chosen[..] {
            [] if is_hand && cells.len() > 1 && reader.columns.target.is_some() => true,
            [] => reader.columns.pattern.is_none() && is_tabular(&cells, &line.text, reader),
            [one] => cells.len() > 1 && at(one).is_some_and(|cell| count_cards(cell, reader) > 1),
            _ => chosen.iter().all(|one| at(one).is_some_and(|cell| reader.card_in(cell).is_some())),
        };
        let cards = filled(&cells).filter(|cell| reader.card_in(cell).is_some()).count();
        let has_hand = is_hand || is_tabular || cards > 3 || filled(&cells).any(|it| reader.cards_in(it) > 1);
        // pandas heads its columns 0, 1, 2, 3.
        let is_pandas = cards > 2
            && delimiter != ' '
            && !reader.is_of_deck(&Number::ZERO)
            && filled(&cells).zip(0..).all(|(cell, place): (_, u32)| cell == place.to_string());
        let columns_named = if is_pandas { cards } else { columns_named(&cells, has_hand, &chosen) };
        FirstRow { line, delimiter, cells, is_tabular, has_hand, columns_named }
    }

    fn names_answers(&self) -> bool {
        self.cells.len() > 1 && filled(&self.cells).any(|cell| matches!(role(cell), Role::Answer(_)))
    }

    /// Whether its cells are words that stand over those of `row`, though none of them is known.
    fn stands_over(&self, row: &FirstRow) -> bool {
        let (count, below) = (filled(&self.cells).count(), filled(&row.cells).count());
        let fits = count == below || self.cells.len() == row.cells.len() && count + 1 >= below;
        self.delimiter == row.delimiter && filled(&self.cells).all(has_letter) && count.min(below) > 1 && fits
    }
}

/// The place of the row above the hands that names the most columns.
pub(super) fn named_header(rows: &[FirstRow]) -> Option<usize> {
    let mut best: Option<usize> = None;
    for (at, row) in rows.iter().enumerate() {
        if best.map_or(row.columns_named > 0, |best| {
            row.columns_named >= rows[best].columns_named && row.cells != rows[best].cells
        }) {
            best = Some(at);
        } else if row.has_hand && (best.is_some() || !has_year(&row.line.text)) {
            break;
        }
    }
    best
}

/// The names in the last of `rows`. One that is merged over two rows is saved in the upper.
fn names(rows: &[FirstRow]) -> Vec<String> {
    let mut names = rows[rows.len() - 1].cells.clone();
    if let [.., above, _] = rows
        && above.columns_named > 0
    {
        let merged = names.iter_mut().zip(&above.cells).filter(|(name, _)| name.is_empty());
        merged.for_each(|(name, upper)| name.clone_from(upper));
    }
    names
}

/// How many of the first rows are titles or the header, and the table under them if they start one.
pub(super) fn find(rows: &[FirstRow], reader: &Reader) -> (usize, Option<Table>) {
    if let Some(at) = named_header(rows) {
        let (header, body) = (&rows[at], &rows[at + 1..]);
        let is_plain = body.iter().all(|row| !row.line.text.contains(header.delimiter));
        // Over plain lines `Puzzles, week 3` is a title, and `0,1,2,3` is a hand alone or above another with 0.
        let is_title =
            is_plain && !body.is_empty() && header.columns_named == 1 && !reader.columns.with_answers;
        if !is_title
            && (has_letter(&header.line.text)
                || body.first().is_some_and(|it| it.cells.first() != header.cells.first()))
        {
            return (at + 1, Some(Table::new(header.delimiter, &names(&rows[..=at]))));
        }
    }
    let (above, body) = rows.split_at(rows.iter().position(|row| row.has_hand).unwrap_or(rows.len()));
    let titles = above.iter().take_while(|row| is_title(&row.line.text, reader)).count();
    match (above.last(), body.first()) {
        (Some(header), Some(first)) if header.stands_over(first) => {
            (above.len(), Some(Table::new(header.delimiter, &header.cells)))
        }
        (_, Some(first)) if first.is_tabular => {
            let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
            (titles, Some(Table::new(first.delimiter, &vec![String::new(); width])))
        }
        // The error can then say that it is the cards that are missing.
        (_, None) if reader.columns.with_answers && rows.len() > 1 && rows[0].names_answers() => {
            (1, Some(Table::new(rows[0].delimiter, &rows[0].cells)))
        }
        _ => (titles, None),
    }
}
