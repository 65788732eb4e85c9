//! Bytes as text, a line at a time or as far as they have arrived.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, GBK};

use crate::batch::{MAX_LINE_BYTES, MAX_WHOLE_BYTES, RowError, RowErrorKind};

const CHUNK_BYTES: usize = 1 << 16;

pub(crate) struct Text<R> {
    reader: R,
    /// There is none while the text is ASCII, which says nothing of the encoding.
    decoder: Option<Decoder>,
    /// Its line ends are all `\n`.
    buffer: String,
    used: usize,
    after_return: bool,
    /// Whether the rest of a line that was too long is still to be passed over.
    is_in_long_line: bool,
    pub(super) has_ended: bool,
    /// The number of the line on which [`Text::rest`] starts.
    pub(super) line: u64,
    pub(super) bytes_read: usize,
}

fn is_line_end(byte: &u8) -> bool {
    b"\r\n".contains(byte)
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    // A short Chinese file needs the hint. With it, the × and ÷ of Western Excel would be lost.
    let may_be_chinese = !GBK.decode_without_bom_handling(bytes).1;
    detector.guess(may_be_chinese.then_some(b"cn"), Utf8Detection::Allow)
}

/// A whole text in any of the usual encodings.
#[cfg(feature = "cli")]
pub(crate) fn decode_whole(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.into_owned()
}

impl<R: Read> Text<R> {
    pub(crate) fn new(reader: R) -> Text<R> {
        Text {
            reader,
            decoder: None,
            buffer: String::new(),
            used: 0,
            after_return: false,
            is_in_long_line: false,
            has_ended: false,
            line: 1,
            bytes_read: 0,
        }
    }

    /// The bytes that have arrived. Until the encoding is known, they reach the end of a line.
    pub(super) fn read_chunk(&mut self) -> Result<Vec<u8>, RowErrorKind> {
        let (mut bytes, mut more) = (Vec::new(), vec![0; CHUNK_BYTES]);
        loop {
            match self.reader.read(&mut more) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(RowErrorKind::Unreadable(error.to_string())),
                Ok(0) => self.has_ended = true,
                Ok(length) => bytes.extend_from_slice(&more[..length]),
            }
            let ascii = Encoding::ascii_valid_up_to(&bytes);
            let evidence = &bytes[if ascii < bytes.len() { ascii } else { 0 }..];
            let is_enough = evidence.len() > 1024 || evidence.iter().any(is_line_end);
            if self.has_ended || self.decoder.is_some() || is_enough {
                return Ok(bytes);
            }
        }
    }

    /// `start` and all the bytes after it.
    pub(super) fn read_whole(&mut self, mut start: Vec<u8>) -> Result<Vec<u8>, RowErrorKind> {
        let read = self.reader.by_ref().take(MAX_WHOLE_BYTES as u64).read_to_end(&mut start);
        read.map_err(|error| RowErrorKind::Unreadable(error.to_string()))?;
        if start.len() > MAX_WHOLE_BYTES { Err(RowErrorKind::TooLarge) } else { Ok(start) }
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        if self.decoder.is_none() && !bytes.is_ascii() {
            // The chunk may end inside a character.
            let lines = bytes.iter().rposition(is_line_end).map(|end| &bytes[..=end]);
            let sample = lines.filter(|lines| !lines.is_ascii()).unwrap_or(bytes);
            self.decoder = Some(encoding_of(sample).new_decoder());
        }
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        match &mut self.decoder {
            Some(decoder) => _ = decoder.decode_to_string(bytes, &mut text, self.has_ended),
            None => text += &String::from_utf8_lossy(bytes),
        }
        let new = text.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(&text);
        self.buffer.drain(..std::mem::take(&mut self.used));
        if new.contains('\r') {
            self.buffer += &new.replace("\r\n", "\n").replace('\r', "\n");
        } else {
            self.buffer += new;
        }
        self.after_return = text.ends_with('\r') || text.is_empty() && self.after_return;
        self.bytes_read += bytes.len();
    }

    /// Waits for more text, and says whether there may have been any.
    pub(super) fn read_more(&mut self) -> Result<bool, RowErrorKind> {
        if self.has_ended {
            return Ok(false);
        }
        let bytes = self.read_chunk()?;
        self.push(&bytes);
        Ok(true)
    }

    /// What has arrived and is not yet used.
    pub(super) fn rest(&self) -> &str {
        &self.buffer[self.used..]
    }

    pub(super) fn replace_rest(&mut self, rest: String) {
        (self.buffer, self.used) = (rest, 0);
    }

    pub(super) fn skip(&mut self, length: usize) {
        let skipped = &self.buffer.as_bytes()[self.used..self.used + length];
        self.line += memchr::memchr_iter(b'\n', skipped).count() as u64;
        self.used += length;
    }

    /// The first `length` bytes of the rest. The line end after them is used up too.
    pub(super) fn take(&mut self, length: usize) -> String {
        let taken = self.rest()[..length].trim_start_matches('\u{feff}').to_owned();
        self.skip(self.rest().len().min(length + 1));
        taken
    }

    /// Where in the rest the first line end from `start` on is, or else the text's end.
    pub(super) fn line_end(&mut self, mut start: usize) -> Result<usize, RowErrorKind> {
        loop {
            let found = memchr::memchr(b'\n', &self.rest().as_bytes()[start..]);
            start = found.map_or(self.rest().len(), |found| start + found);
            if start > MAX_LINE_BYTES {
                return Err(RowErrorKind::TooLong);
            } else if found.is_some() || !self.read_more()? {
                return Ok(start);
            }
        }
    }

    /// The length of the next line, which is left to be taken.
    pub(super) fn peek_line(&mut self) -> Result<Option<usize>, RowErrorKind> {
        let mut skipped = 0;
        while self.is_in_long_line {
            let end = self.rest().find('\n');
            let length = end.map_or(self.rest().len(), |end| end + 1);
            self.skip(length);
            skipped += length;
            self.is_in_long_line = end.is_none() && self.read_more()?;
            if skipped > MAX_WHOLE_BYTES {
                return Err(RowErrorKind::TooLarge);
            }
        }
        let end = self.line_end(0).inspect_err(|_| self.is_in_long_line = true)?;
        Ok((!self.rest().is_empty()).then_some(end))
    }

    /// The next line and its number.
    pub(crate) fn next_line(&mut self) -> Result<Option<(u64, String)>, RowError> {
        let length = self.peek_line().map_err(|kind| kind.at(self.line))?;
        Ok(length.map(|length| (self.line, self.take(length))))
    }
}
