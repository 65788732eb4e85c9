//! The cells of a delimited row.

use std::io::Read;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::text::Text;
use crate::batch::{RowError, RowErrorKind};

/// Of two that part a line equally well, the earlier is taken.
pub(super) const DELIMITERS: [char; 7] = ['\t', ';', '|', ',', '；', '，', '、'];
/// The library's delimiter is one byte, so this stands in for a wider one.
const STAND_IN: &str = "\u{1f}";
const MOST_COLUMNS: usize = 1 << 14;

pub(super) struct Splitter {
    delimiter: char,
    csv: csv_core::Reader,
    /// A quote stayed open up to this line, so none before it is followed again.
    open_until: u64,
}

impl Splitter {
    pub(super) fn new(delimiter: char) -> Splitter {
        let byte = if delimiter.is_ascii() { delimiter as u8 } else { STAND_IN.as_bytes()[0] };
        Splitter { delimiter, csv: ReaderBuilder::new().delimiter(byte).build(), open_until: 0 }
    }

    /// The cells of `row`, unless a quote is left open.
    pub(super) fn split(&mut self, row: &str) -> Option<Vec<String>> {
        let delimiter = self.delimiter;
        if delimiter == ' ' {
            return Some(row.split_whitespace().take(MOST_COLUMNS).map(Into::into).collect());
        } else if !row.contains('"') {
            return Some(row.splitn(MOST_COLUMNS, delimiter).map(|cell| cell.trim().into()).collect());
        }
        let mut row = row.trim_start_matches(' ').to_owned() + "\n";
        // People put a space after a comma, and then the library would not see the quote.
        let padded = format!("{delimiter} \"");
        if row.contains(&padded) {
            row = row.replace(&padded, &format!("{delimiter}\""));
        }
        if !delimiter.is_ascii() {
            row = row.replace(delimiter, STAND_IN);
        }
        let (mut cells, mut input, mut output) = (Vec::new(), row.as_bytes(), vec![0; row.len()]);
        self.csv.reset();
        while cells.len() < MOST_COLUMNS {
            let (result, read, written) = self.csv.read_field(input, &mut output);
            let ReadFieldResult::Field { record_end } = result else { return None };
            let cell = str::from_utf8(&output[..written]).ok()?.trim();
            cells.push(if delimiter.is_ascii() {
                cell.into()
            } else {
                cell.replace(STAND_IN, &delimiter.to_string())
            });
            input = &input[read..];
            if record_end {
                break;
            }
        }
        Some(cells)
    }

    /// The next row and its line. One whose quotes do not close costs no other.
    pub(super) fn next_row(
        &mut self,
        text: &mut Text<impl Read>,
    ) -> Result<Option<(u64, Vec<String>)>, RowError> {
        let Some(first) = text.peek_line().map_err(|kind| kind.at(text.line))? else { return Ok(None) };
        let (line, mut end) = (text.line, first);
        let mut cells = self.split(text.rest()[..first].trim_start_matches('\u{feff}'));
        let (mut is_open, mut last) = (cells.is_none() && line >= self.open_until, line);
        while is_open && end < text.rest().len() {
            let next = match text.line_end(end + 1) {
                Err(RowErrorKind::TooLong) => break,
                next => next.map_err(|kind| kind.at(line))?,
            };
            is_open = memchr::memchr_iter(b'"', &text.rest().as_bytes()[end..next]).count().is_multiple_of(2);
            (end, last) = (next, last + 1);
        }
        if end > first {
            let row = &text.rest()[..end];
            cells = self.split(row).filter(|_| closes_cleanly(row, first, self.delimiter));
        }
        if cells.is_none() {
            (end, self.open_until) = (first, self.open_until.max(last));
        }
        text.skip(text.rest().len().min(end + 1));
        cells.map(|cells| Some((line, cells))).ok_or(RowErrorKind::UnclosedQuote.at(line))
    }
}

/// Whether the quoted cell that is open at `start` ends at a delimiter. If not, its quote was a stray one,
/// and the library would take the rows after it for part of the cell.
fn closes_cleanly(row: &str, start: usize, delimiter: char) -> bool {
    let mut rest = &row[start..];
    while let Some((_, after)) = rest.split_once('"') {
        match after.strip_prefix('"') {
            Some(inside) => rest = inside,
            None => return after.trim_start_matches(' ').chars().next().is_none_or(|next| next == delimiter),
        }
    }
    false
}
