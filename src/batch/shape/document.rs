//! Where the JSON values of a text start and end, and the records in each.

use std::io::Read;

use super::text::{Line, Text};
use super::{Pending, wrapper};
use crate::batch::json::{invalid, parse, strict};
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
        Some('[') => quoted.is_some_and(|item| reader.card_in(item).is_none() || reader.cards_in(item) > 1),
        _ => false,
    }
}

/// Whether `line` starts JSON that goes on past it, or is too long to be taken as a line.
pub(super) fn runs_on(line: &str, reader: &Reader) -> bool {
    let is_open = line.trim_end().ends_with(['[', '{', ',']) || line.starts_with('[');
    starts(line, reader)
        && (line.len() > MAX_LINE_BYTES || is_open && strict(line).is_err_and(|it| it.is_eof()))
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
            let json = strict(text).map_err(|error| invalid(&error, line))?;
            if let Some(records) = wrapper::records_in(&json, line, reader) {
                return Ok(records);
            }
            self.objects_are_rows |= is_object;
        }
        let value = parse(text).map_err(|error| invalid(&error, line))?;
        Ok(Box::new(std::iter::once(Ok(Record::new(line, value)))))
    }

    /// The next value of a text whose values span lines. An outermost list is taken an item at a time.
    pub(super) fn next_value(&mut self, text: &mut Text<impl Read>) -> Result<Option<Line>, RowError> {
        loop {
            match text.rest().chars().next() {
                None if text.read_more()? => {}
                None if std::mem::take(&mut self.is_in_list) => {
                    return Err(RowErrorKind::Json(1).at(text.line));
                }
                None => return Ok(None),
                Some(gap @ (' ' | '\t' | '\n' | ',' | '\u{feff}')) => text.skip(gap.len_utf8()),
                Some('`' | '/') => _ = text.next_line()?,
                Some(bracket @ ('[' | ']')) if self.is_in_list == (bracket == ']') => {
                    self.is_in_list = !self.is_in_list;
                    text.skip(1);
                }
                Some(_) => {
                    let length = value_length(text)?;
                    let value = Line { number: text.line, text: text.rest()[..length].to_owned() };
                    text.skip(length);
                    return Ok(Some(value));
                }
            }
        }
    }
}

/// Where the value that starts the rest of `text` ends. A stream of `serde_json` would end at the first `NaN`.
fn value_length(text: &mut Text<impl Read>) -> Result<usize, RowError> {
    let (mut at, mut depth, mut quote, mut is_escaped) = (0, 0, None, false);
    loop {
        for &byte in &text.rest().as_bytes()[at..] {
            match (quote, byte) {
                (Some(open), _) if !is_escaped && (byte == open || byte == b'\n') => quote = None,
                (Some(_), _) => is_escaped = !is_escaped && byte == b'\\',
                (None, b'"' | b'\'') => quote = Some(byte),
                (None, b'[' | b'{') => depth += 1,
                (None, b']' | b'}') if depth == 1 => return Ok(at + 1),
                (None, b']' | b'}') if depth > 1 => depth -= 1,
                (None, b']' | b',' | b'\n') if depth == 0 => return Ok(at.max(1)),
                _ => {}
            }
            at += 1;
        }
        if at > MAX_WHOLE_BYTES {
            return Err(RowErrorKind::TooLarge.at(text.line));
        } else if !text.read_more()? {
            return Ok(at);
        }
    }
}
