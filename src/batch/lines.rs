//! Numbered lines of bounded length, from bytes in any of the usual encodings.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MAX_LINE_BYTES, RowError, RowErrorKind};

/// How ZIP (and so `.xlsx`), `.xls`, gzip, Parquet, PDF, PNG and UTF-32 files start.
const BINARY_STARTS: [&[u8]; 7] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"PAR1", b"%PDF", b"\x89PNG", b"\xff\xfe\0\0"];

pub(crate) struct Line {
    pub(super) number: u64,
    pub(crate) text: String,
    /// Whether a row that starts here may take in later lines. Denying that keeps rereading linear.
    pub(super) may_continue: bool,
}

pub(crate) struct Lines<R> {
    reader: BufReader<R>,
    utf16: Option<Decoder>,
    /// Bytes read ahead, in UTF-8 if the input is UTF-16, and how many of them are used.
    chunk: Vec<u8>,
    used: usize,
    started: bool,
    ended: bool,
    after_return: bool,
    count: u64,
    returned: VecDeque<Result<Line, RowError>>,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(reader: R) -> Lines<R> {
        Lines {
            reader: BufReader::with_capacity(1 << 16, reader),
            utf16: None,
            chunk: Vec::new(),
            used: 0,
            started: false,
            ended: false,
            after_return: false,
            count: 0,
            returned: VecDeque::new(),
        }
    }

    /// Whether the next line may have to be waited for.
    pub(super) fn is_drained(&self) -> bool {
        self.returned.is_empty() && self.chunk[self.used..].iter().all(u8::is_ascii_whitespace)
    }

    /// Puts back a line, to be read next.
    pub(super) fn put_back(&mut self, line: Result<Line, RowError>) {
        self.returned.push_front(line);
    }

    fn read_more(&mut self, bytes: &mut Vec<u8>) -> Result<(), RowErrorKind> {
        loop {
            match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(RowErrorKind::Unreadable(error.to_string())),
                Ok(more) => {
                    let length = more.len();
                    bytes.extend_from_slice(more);
                    self.reader.consume(length);
                    self.ended = length == 0;
                    return Ok(());
                }
            }
        }
    }

    fn refill(&mut self) -> Result<(), RowErrorKind> {
        let mut bytes = Vec::new();
        self.read_more(&mut bytes)?;
        if !std::mem::replace(&mut self.started, true) {
            // A short first line is not kept waiting, unless it may be UTF-16.
            while bytes.len() < 4 && (!bytes.contains(&b'\n') || bytes.contains(&0)) && !self.ended {
                self.read_more(&mut bytes)?;
            }
            if BINARY_STARTS.iter().any(|start| bytes.starts_with(start)) {
                return Err(RowErrorKind::NotText);
            }
            self.utf16 = match bytes[..] {
                [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE.new_decoder()),
                [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE.new_decoder()),
                _ => None,
            };
        }
        if let Some(decoder) = &mut self.utf16 {
            let mut text = String::with_capacity(2 * bytes.len() + 16);
            let _ = decoder.decode_to_string(&bytes, &mut text, self.ended);
            bytes = text.into_bytes();
        }
        (self.chunk, self.used) = (bytes, 0);
        Ok(())
    }

    fn read_line(&mut self) -> Result<Option<String>, RowErrorKind> {
        let mut line = Vec::new();
        loop {
            let rest = &self.chunk[self.used..];
            if rest.is_empty() && self.ended {
                if line.is_empty() {
                    return Ok(None);
                }
                break;
            } else if rest.is_empty() {
                self.refill().inspect_err(|_| self.ended = true)?;
            } else if std::mem::take(&mut self.after_return) && rest[0] == b'\n' {
                self.used += 1;
            } else {
                let end = rest.iter().position(|byte| b"\r\n".contains(byte));
                let length = end.unwrap_or(rest.len());
                line.extend_from_slice(&rest[..length.min(MAX_LINE_BYTES + 1 - line.len())]);
                self.used += length + usize::from(end.is_some());
                if let Some(end) = end {
                    self.after_return = rest[end] == b'\r';
                    break;
                }
            }
        }
        if line.len() > MAX_LINE_BYTES { Err(RowErrorKind::TooLong) } else { Ok(Some(decode(line))) }
    }
}

/// Each line is decoded alone, so one damaged line spoils no other.
fn decode(line: Vec<u8>) -> String {
    let text = String::from_utf8(line).unwrap_or_else(|error| {
        let chinese = GB18030.decode_without_bom_handling_and_without_replacement(error.as_bytes());
        chinese.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0).into_owned()
    });
    text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text)
}

/// A whole text in any of the usual encodings.
#[cfg(feature = "cli")]
pub(crate) fn decode_whole(bytes: Vec<u8>) -> String {
    match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned(),
        None => decode(bytes),
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<Line, RowError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(line) = self.returned.pop_front() {
            return Some(line);
        }
        let text = self.read_line().transpose()?;
        self.count += 1;
        let number = self.count;
        Some(
            text.map(|text| Line { number, text, may_continue: true })
                .map_err(|kind| RowError { line: number, kind }),
        )
    }
}
