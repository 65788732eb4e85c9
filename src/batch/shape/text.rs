//! Bytes as text, a line at a time or as far as they have arrived.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

#[cfg(feature = "batch")]
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
#[cfg(feature = "batch")]
use encoding_rs::{Decoder, Encoding, GBK};

use crate::batch::{MAX_LINE_BYTES, MAX_WHOLE_BYTES, RowError, RowErrorKind};

const CHUNK_BYTES: usize = 1 << 16;

#[derive(Clone)]
pub(crate) struct Line {
    pub(super) number: u64,
    pub(crate) text: String,
}

pub(crate) struct Text<R> {
    pub(super) bytes: BufReader<R>,
    /// There is none while the text is ASCII, which says nothing of the encoding.
    #[cfg(feature = "batch")]
    decoder: Option<Decoder>,
    /// Its line ends are all `\n`.
    buffer: String,
    used: usize,
    after_return: bool,
    has_ended: bool,
    /// The number of the line on which [`Text::rest`] starts.
    pub(super) line: u64,
    /// Lines that come before the rest: those that were put back, or the rows of a sheet.
    pub(super) ahead: VecDeque<Line>,
}

#[cfg(feature = "batch")]
pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    // A short Chinese file needs the hint. With it, the × and ÷ of Western Excel would be lost.
    let may_be_chinese = !GBK.decode_without_bom_handling(bytes).1;
    detector.guess(may_be_chinese.then_some(b"cn"), Utf8Detection::Allow)
}

impl<R: Read> Text<R> {
    pub(crate) fn new(reader: R) -> Text<R> {
        Text {
            bytes: BufReader::with_capacity(CHUNK_BYTES, reader),
            #[cfg(feature = "batch")]
            decoder: None,
            buffer: String::new(),
            used: 0,
            after_return: false,
            has_ended: false,
            line: 1,
            ahead: VecDeque::new(),
        }
    }

    /// Waits for bytes, and leaves them to be read.
    pub(super) fn peek_bytes(&mut self) -> io::Result<&[u8]> {
        while !self.has_ended && self.bytes.buffer().is_empty() {
            match self.bytes.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                filled => self.has_ended = filled?.is_empty(),
            }
        }
        Ok(self.bytes.buffer())
    }

    /// The page's browser has decoded the text already.
    #[cfg(not(feature = "batch"))]
    fn decode_more(&mut self) -> io::Result<String> {
        self.has_ended = true;
        io::read_to_string(&mut self.bytes)
    }

    #[cfg(feature = "batch")]
    fn decode_more(&mut self) -> io::Result<String> {
        let mut bytes = self.peek_bytes()?.to_vec();
        self.bytes.consume(bytes.len());
        if self.decoder.is_none() && !bytes.is_ascii() {
            // Half a character would mislead the detector.
            if !matches!(bytes.last(), Some(b'\n' | b'\r' | 0)) {
                self.bytes.by_ref().take(CHUNK_BYTES as u64).read_until(b'\n', &mut bytes)?;
            }
            self.decoder = Some(encoding_of(&bytes).new_decoder());
        }
        let Some(decoder) = &mut self.decoder else {
            return String::from_utf8(bytes).map_err(io::Error::other);
        };
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        _ = decoder.decode_to_string(&bytes, &mut text, self.has_ended);
        Ok(text)
    }

    /// Waits for more text, and says whether there may have been any.
    pub(super) fn read_more(&mut self) -> Result<bool, RowError> {
        if self.has_ended {
            return Ok(false);
        }
        let text = self.decode_more().map_err(|error| RowErrorKind::unreadable(error).at(self.line))?;
        let new = text.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(&text);
        self.buffer.drain(..std::mem::take(&mut self.used));
        if new.contains('\r') {
            self.buffer += &new.replace("\r\n", "\n").replace('\r', "\n");
        } else {
            self.buffer += new;
        }
        self.after_return = text.ends_with('\r') || text.is_empty() && self.after_return;
        Ok(true)
    }

    /// What has arrived and is not yet used.
    pub(super) fn rest(&self) -> &str {
        &self.buffer[self.used..]
    }

    /// Whether reading on may keep a program waiting that has sent all it means to.
    pub(super) fn is_drained(&self) -> bool {
        let has_more = !self.ahead.is_empty() || !self.bytes.buffer().is_empty();
        !has_more && self.rest().trim_start().is_empty()
    }

    pub(super) fn skip(&mut self, length: usize) {
        let end = self.buffer.len().min(self.used + length);
        self.line += memchr::memchr_iter(b'\n', &self.buffer.as_bytes()[self.used..end]).count() as u64;
        self.used = end;
    }

    /// The next line, which is left to be taken. Of one that is too long, it is enough to show that.
    pub(super) fn peek(&mut self) -> Result<Option<&str>, RowError> {
        if !self.ahead.is_empty() {
            return Ok(Some(&self.ahead[0].text));
        }
        let mut searched = 0;
        loop {
            if let Some(end) = self.rest()[searched..].find('\n') {
                return Ok(Some(&self.rest()[..searched + end]));
            }
            searched = self.rest().len();
            if searched > MAX_LINE_BYTES || !self.read_more()? {
                return Ok((searched > 0).then_some(self.rest()));
            }
        }
    }

    pub(crate) fn next_line(&mut self) -> Result<Option<Line>, RowError> {
        if let Some(line) = self.ahead.pop_front() {
            return Ok(Some(line));
        }
        let (number, mut length) = (self.line, 0);
        while self.line == number
            && let Some(part) = self.peek()?
        {
            length += part.len();
            // Files that were joined have a byte order mark each.
            let (text, used) = (part.trim_start_matches('\u{feff}').to_owned(), part.len() + 1);
            self.skip(used);
            if length <= MAX_LINE_BYTES {
                return Ok(Some(Line { number, text }));
            } else if length > MAX_WHOLE_BYTES {
                return Err(RowErrorKind::TooLarge.at(number));
            }
        }
        if length > 0 { Err(RowErrorKind::TooLong.at(number)) } else { Ok(None) }
    }

    pub(super) fn put_back(&mut self, lines: impl DoubleEndedIterator<Item = Line>) {
        lines.rev().for_each(|line| self.ahead.push_front(line));
    }
}
