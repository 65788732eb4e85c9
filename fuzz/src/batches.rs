//! Batch files: rows come in order however the file arrives, and are the same however it is saved.

use std::io::{self, Read};

use make24::Game;
use make24::batch::{Columns, Row, Rows};

use crate::invariants::assert_describable;

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(3).read(buffer)
    }
}

fn columns(mode: u8) -> Columns {
    let mut columns = Columns::default();
    let chosen = |cards: &str, target: &str| (Some(cards.to_owned()), Some(target.to_owned()));
    match mode {
        b'a' => columns.with_answers = true,
        b'n' => (columns.cards, columns.target) = chosen("w,x", "t"),
        b'p' => (columns.cards, columns.target) = chosen("2", "1"),
        b'r' => columns.pattern = "(?<cards>.*):(?<target>.*)".parse().ok(),
        _ => {}
    }
    columns
}

fn good_rows(file: impl Read, mode: u8, lines: usize) -> Vec<Row> {
    let (mut rows, mut last) = (Vec::new(), 1);
    for row in Rows::new(file, Game::default(), columns(mode)) {
        let line = row.as_ref().map_or_else(|error| error.line, |row| row.line);
        assert!((last..=lines as u64).contains(&line), "{row:?} after line {last}");
        last = line;
        match row {
            Ok(row) => rows.push(row),
            Err(error) => assert_describable(&error),
        }
    }
    assert!(rows.iter().all(|row| row.answer.is_some() == (mode == b'a')));
    rows
}

/// The first byte chooses the columns, and the rest is the file.
pub fn run(data: &[u8]) {
    let Some((&mode, file)) = data.split_first() else { return };
    let is_workbook = file.starts_with(b"PK") || file.starts_with(b"\xd0\xcf");
    let lines = if is_workbook { usize::MAX } else { file.split(|byte| b"\r\n".contains(byte)).count() };
    let rows = good_rows(file, mode, lines);
    // A slow pipe shows fewer rows before the first is due, so it may be read otherwise.
    good_rows(Trickle(file), mode, lines);
    let is_plain = |text: &&str| !text.contains(['\0', '\r', '\u{feff}']) && !rows.is_empty();
    if let Some(text) = str::from_utf8(file).ok().filter(is_plain) {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(good_rows(windows.as_bytes(), mode, lines), rows);
        assert_eq!(good_rows(&wide[..], mode, lines), rows);
    }
}
