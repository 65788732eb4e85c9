//! The stream of rows, which learns the format from the lines as they come.

use std::collections::VecDeque;
use std::io::Read;

use serde_json::value::RawValue;

use super::cells::{self, DELIMITERS, Ending};
use super::columns::{self, Columns, Field};
use super::lines::{Line, Lines};
use super::table::Table;
use super::{MAX_LINE_BYTES, Row, RowError, RowErrorKind, json, row_of};
use crate::game::Game;
use crate::syntax::{read_card, read_hand};

/// How many lines may stand above a header.
const MOST_TITLE_LINES: usize = 32;

/// The rows of a batch, in order and in constant memory. It never reads past the row that it gives.
pub struct Rows<R> {
    lines: Lines<R>,
    game: Game,
    columns: Columns,
    table: Option<Table>,
    /// Whether a row has been read, after which no line is a title.
    started: bool,
    /// Whether a line has opened a list that holds the rows.
    is_list: bool,
    /// Bad lines that a header may yet show to be its title.
    titles: Vec<RowError>,
    /// The latest line that looked like a header but named no cards.
    unknown_header: Option<(u64, Vec<String>)>,
    ready: VecDeque<Result<Row, RowError>>,
    ended: bool,
}

impl<R: Read> Rows<R> {
    /// Reads puzzles under the rules of `game`, whose target serves where there is no column for one.
    pub fn new(reader: R, game: Game, columns: Columns) -> Rows<R> {
        Rows {
            lines: Lines::new(reader),
            game,
            columns,
            table: None,
            started: false,
            is_list: false,
            titles: Vec::new(),
            unknown_header: None,
            ready: VecDeque::new(),
            ended: false,
        }
    }

    fn report_titles(&mut self) {
        self.ready.extend(self.titles.drain(..).map(Err));
    }

    fn give(&mut self, line: u64, row: Result<Row, RowErrorKind>) {
        self.report_titles();
        self.started |= row.is_ok();
        self.ready.push_back(row.map_err(|kind| RowError { line, kind }));
    }

    fn give_up(&mut self, line: u64, kind: RowErrorKind) {
        self.titles.clear();
        self.give(line, Err(kind));
        self.ended = true;
    }

    fn read(&mut self, line: Line) {
        let text = line.text.trim();
        // Windows' `copy` ends a joined file with Ctrl-Z.
        if text.is_empty() || text == "\u{1a}" || text.starts_with("```") {
            return;
        }
        if let Some(table) = self.table.take() {
            let row = match self.read_cells(&line, &table) {
                Ok(cells) if table.skips(&cells) => None,
                cells => Some(cells.and_then(|cells| table.row(line.number, &cells, &self.game))),
            };
            self.table = Some(table);
            // A title such as "Puzzles" passes for a header until the real one comes.
            if let Some(row) = row
                && (row.is_ok() || self.started || self.columns.are_by_position() || !self.read_header(&line))
            {
                self.give(line.number, row);
            }
        } else if is_json(text) {
            self.read_json(&line);
        } else if text == "["
            && std::mem::replace(&mut self.is_list, true)
            && line.text.starts_with([' ', '\t'])
        {
            // A list inside an indented list is one hand, with a card on each line.
            match self.indented(&line, '[', "]") {
                Ok(text) if text == "[" => {}
                Ok(text) if is_json(&text) => self.read_json(&Line { text, ..line }),
                Ok(text) => self.read_text(Line { text, ..line }),
                Err(kind) => self.give(line.number, Err(kind)),
            }
        } else if !text.chars().all(|letter| "[]-=_ \"".contains(letter) || DELIMITERS.contains(&letter))
            || text == "[]"
        {
            self.read_text(line);
        }
    }

    /// The cells of the row that starts on `first`. If its quotes never close, the later lines are read again.
    fn read_cells(&mut self, first: &Line, table: &Table) -> Result<Vec<String>, RowErrorKind> {
        let mut cells = Vec::new();
        if table.names.len() == 1 {
            return Ok(vec![first.text.trim().to_owned()]);
        }
        let mut ending = cells::extend(&mut cells, &first.text, table.delimiter, false);
        let is_open = ending == Ending::InsideQuotes;
        if is_open {
            self.take_lines(first, |line| {
                ending = cells::extend(&mut cells, line, table.delimiter, true);
                (ending != Ending::InsideQuotes).then_some(ending == Ending::Complete)
            })?;
        }
        if ending == Ending::Complete { Ok(cells) } else { Err(RowErrorKind::UnclosedQuote) }
    }

    /// Feeds `take` the lines after `first` until it says whether they belong to that row. If not, they go back.
    fn take_lines(
        &mut self,
        first: &Line,
        mut take: impl FnMut(&str) -> Option<bool>,
    ) -> Result<(), RowErrorKind> {
        let (mut taken, mut bytes) = (Vec::new(), first.text.len());
        while first.may_continue
            && bytes <= MAX_LINE_BYTES
            && let Some(line) = self.lines.next()
        {
            bytes += line.as_ref().map_or(0, |line| line.text.len() + 1);
            let outcome = line.as_ref().map_or(Some(false), |line| take(&line.text));
            taken.push(line);
            match outcome {
                Some(true) if bytes <= MAX_LINE_BYTES => return Ok(()),
                Some(_) => break,
                None => {}
            }
        }
        for (from_last, line) in taken.into_iter().rev().enumerate() {
            self.lines.put_back(line.map(|line| Line { may_continue: from_last == 0, ..line }));
        }
        if bytes > MAX_LINE_BYTES { Err(RowErrorKind::TooLong) } else { Ok(()) }
    }

    /// An indented object or list, up to the bracket that lines up with the one on `first`.
    fn indented(&mut self, first: &Line, opening: char, closing: &str) -> Result<String, RowErrorKind> {
        let (mut text, mut is_closed) = (opening.to_string(), false);
        let end = first.text.trim_end().replace(opening, closing);
        self.take_lines(first, |next| {
            text += next;
            is_closed = next.starts_with(&end);
            is_closed.then_some(true)
        })?;
        Ok(if is_closed { text } else { opening.to_string() })
    }

    fn read_json(&mut self, line: &Line) {
        let text = match line.text.trim() {
            "{" => self.indented(line, '{', "}"),
            text => Ok(text.to_owned()),
        };
        let text = match text {
            Ok(text) => text,
            Err(kind) => return self.give(line.number, Err(kind)),
        };
        let text = text.trim_end().trim_end_matches(',');
        let objects = match serde_json::from_str::<Vec<&RawValue>>(text) {
            Ok(list) => list.into_iter().map(RawValue::get).collect(),
            Err(_) => vec![text.strip_suffix(']').unwrap_or(text).trim_start_matches('[')],
        };
        for object in objects {
            self.give(line.number, json::row(line.number, object, &self.game, &self.columns));
        }
    }

    /// Starts a table if `line` is a header, or is the first row of columns chosen by position.
    fn read_header(&mut self, line: &Line) -> bool {
        match Table::under(&line.text, &self.columns) {
            None => return false,
            Some(Err(kind)) => self.give_up(line.number, kind),
            Some(Ok(table)) => {
                self.titles.clear();
                if self.columns.are_by_position()
                    && let Ok(row) = table.row(line.number, &table.names, &self.game)
                {
                    self.give(line.number, Ok(row));
                }
                self.table = Some(table);
            }
        }
        true
    }

    fn read_text(&mut self, line: Line) {
        let (number, text) = (line.number, line.text.trim());
        let uncommented = text.split_once(" #").map_or(text, |(hand, _comment)| hand);
        let puzzle = read_hand(uncommented, &self.game).map_err(RowErrorKind::from);
        let puzzle = puzzle.and_then(|hand| row_of(number, hand, None, &self.game));
        let is_comment = text.starts_with("# ") || text.starts_with("//") || text.starts_with("sep=");
        let may_be_header =
            self.columns.are_by_position() || puzzle.is_err() || !text.contains(char::is_numeric);
        if may_be_header && !is_comment && self.read_header(&line) {
            return;
        }
        if is_comment || text.starts_with('#') {
            return;
        }
        let (delimiter, cells) = cells::split_widest(if puzzle.is_ok() { uncommented } else { text });
        let is_hand = |cell: &String| read_hand(cell, &self.game).is_ok_and(|hand| !hand.cards.is_empty());
        // A heading such as `a` or `q` reads as a card, so it takes most of the cells.
        let filled = || cells.iter().filter(|cell| !cell.is_empty());
        let has_cards =
            !self.started && 2 * filled().filter(|cell| is_hand(cell)).count() >= filled().count();
        if has_cards
            && let Some((header, names)) = self.unknown_header.take()
            && names.len() == cells.len()
        {
            // Errors come in order, and from a slow pipe the header's may be out already.
            let line = if self.titles.iter().any(|title| title.line == header) { header } else { number };
            return self.give_up(line, columns::missing(Field::Cards, &names));
        }
        let holds_several = |cell: &String| {
            let least = if delimiter == '\t' { 2 } else { 3 };
            read_card(cell, self.game.rules.faces).is_err()
                && read_hand(cell, &self.game).is_ok_and(|hand| hand.cards.len() >= least)
        };
        let chosen = [
            (Field::Cards, self.columns.cards.is_some()),
            (Field::Target, self.columns.target.is_some()),
            (Field::Answer, self.columns.with_answers),
        ];
        let row = match (puzzle, chosen.into_iter().find(|(_, is_chosen)| *is_chosen)) {
            _ if filled().count() > 1 && filled().any(holds_several) => Err(RowErrorKind::NoHeader),
            (Ok(_), Some((field, _))) => Err(columns::missing(field, &[])),
            (row, _) => row,
        };
        match row {
            Err(kind) if !self.started && self.titles.len() < MOST_TITLE_LINES => {
                self.titles.push(RowError { line: number, kind });
                if filled().count() > 1 && !has_cards {
                    self.unknown_header = Some((number, cells));
                }
            }
            row => self.give(number, row),
        }
    }
}

/// Whether a line starts an object or a list of objects, and is not a set such as `{3, 3, 8, 8}`.
fn is_json(text: &str) -> bool {
    let inside = text.trim_start_matches(['[', ' ']).strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '}']) || inside.contains(':'))
}

impl<R: Read> Iterator for Rows<R> {
    type Item = Result<Row, RowError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.ended {
            match self.lines.next() {
                Some(Ok(line)) => self.read(line),
                Some(Err(error)) => self.give(error.line, Err(error.kind)),
                None => self.ended = true,
            }
            // A program that sends one line and waits must hear that it was bad.
            if self.ended || self.lines.is_drained() {
                self.report_titles();
            }
        }
        self.ready.pop_front()
    }
}
