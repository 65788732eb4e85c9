//! Where the JSON values of a text start and end, and the records in each.

use std::io::Read;

use serde_json::value::RawValue;

use super::list::count_cards;
use super::text::Text;
use super::{Pending, wrapper};
use crate::batch::json::{invalid, mended, parse};
use crate::batch::reader::Reader;
use crate::batch::record::Record;
use crate::batch::{MAX_LINE_BYTES, MAX_WHOLE_BYTES, RowError, RowErrorKind};

/// Whether a line starts JSON rows, and is not one hand such as `{3, 3, 8, 8}` or `["A", "5", "5", "5"]`.
pub(super) fn starts(line: &str, reader: &Reader) -> bool {
    let line = line.trim();
    let inside = line.get(1..).unwrap_or_default().trim_start();
    let quoted = inside.strip_prefix(['"', '\'']).and_then(|rest| rest.split(['"', '\'']).next());
    match line.chars().next() {
        Some('{') => inside.is_empty() || inside.starts_with('}') || inside.contains(':'),
        Some('[') if inside.is_empty() || inside.starts_with(['{', '[', ']']) => true,
        Some('[') => {
            quoted.is_some_and(|item| reader.card_in(item).is_none() || count_cards(item, reader) > 1)
        }
        _ => false,
    }
}

/// Whether the JSON that starts on `line` goes on past it, rather than each line being a value.
pub(super) fn runs_on(line: &str, next: Option<&str>) -> bool {
    let is_next_a_row = |next: &str| line.starts_with('{') && next.starts_with('{');
    let may_go_on = line.ends_with(['[', '{']) || next.is_some_and(|next| !is_next_a_row(next));
    line.len() > MAX_LINE_BYTES || may_go_on && parse(line).is_err_and(|error| error.is_eof())
}

#[derive(Default)]
pub(super) struct Document {
    /// Whether an object was a row. Then no later one is searched for rows.
    objects_are_rows: bool,
    /// Whether the text goes on inside the outermost list.
    is_in_list: bool,
}

impl Document {
    /// The records of the value in `text`, which starts on `line`.
    pub(super) fn records(&mut self, line: u64, text: &str, reader: &Reader) -> Result<Pending, RowError> {
        let (text, is_object) = (text.trim().trim_end_matches(','), text.trim().starts_with('{'));
        let is_row = if is_object { self.objects_are_rows } else { self.is_in_list };
        if !is_row {
            let is_strict = serde_json::from_str::<&RawValue>(text).is_ok();
            let strict = if is_strict { text.into() } else { mended(text) };
            serde_json::from_str::<&RawValue>(&strict).map_err(|error| invalid(&error, line))?;
            if let Some(records) = wrapper::records_in(&strict, line, reader) {
                return Ok(records);
            }
            self.objects_are_rows |= is_object;
        }
        let value = parse(text).map_err(|error| invalid(&error, line))?;
        Ok(Box::new(std::iter::once(Ok(Record::new(line, value)))))
    }

    /// The next value of a text whose values span lines. An outermost list is taken an item at a time.
    pub(super) fn next_value(
        &mut self,
        text: &mut Text<impl Read>,
    ) -> Result<Option<(u64, String)>, RowError> {
        loop {
            let gap =
                text.rest().len() - text.rest().trim_start_matches([' ', '\t', '\n', ',', '\u{feff}']).len();
            text.skip(gap);
            let line = text.line;
            match text.rest().chars().next() {
                None if text.read_more().map_err(|kind| kind.at(line))? => {}
                None if self.is_in_list => return Err(RowErrorKind::Json(1).at(line)),
                None => return Ok(None),
                Some('`' | '/') => _ = text.next_line()?,
                Some(bracket @ ('[' | ']')) if self.is_in_list == (bracket == ']') => {
                    self.is_in_list = !self.is_in_list;
                    text.skip(1);
                }
                Some(_) => {
                    let length = value_length(text)?;
                    let value = text.rest()[..length].to_owned();
                    text.skip(length);
                    return Ok(Some((line, value)));
                }
            }
        }
    }
}

/// The length of the value that starts the rest of `text`, once all of it has arrived.
fn value_length(text: &mut Text<impl Read>) -> Result<usize, RowError> {
    let measure = |rest: &str| {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        values.next().transpose().map(|_| values.byte_offset())
    };
    let line = text.line;
    loop {
        let mut length = measure(text.rest());
        if length.as_ref().is_err_and(|error| !error.is_eof()) {
            text.replace_rest(mended(text.rest()).into_owned());
            length = measure(text.rest());
        }
        let arrived = text.rest().len();
        // At the very end, a fault may be only half a word such as NaN.
        let is_behind = |error: &serde_json::Error| {
            error.line() < text.rest().matches('\n').count()
                || error.line() == 1 && error.column() + MAX_LINE_BYTES < arrived
        };
        match length {
            // A number may have more digits to come.
            Ok(length) if length < arrived || text.has_ended || text.rest().ends_with(['}', ']']) => {
                return Ok(length);
            }
            Err(error) if text.has_ended || !error.is_eof() && is_behind(&error) => {
                return Err(invalid(&error, line));
            }
            _ if arrived > MAX_WHOLE_BYTES => return Err(RowErrorKind::TooLarge.at(line)),
            _ => {}
        }
        // Doubling keeps it linear.
        let wanted = if arrived < 1 << 17 { 0 } else { 2 * arrived };
        while text.read_more().map_err(|kind| kind.at(line))? && text.rest().len() < wanted {}
    }
}
