//! How a command ends: what it prints, and its exit code.

use std::io::{self, Write};

use serde::Serialize;

use crate::api::Numbered;
use crate::core::Stopped;
use crate::text::solving::unknown;
use crate::text::{Lang, command as words, is_hidden};

/// The exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Success = 0,
    /// No solution, or a wrong answer.
    No = 1,
    BadInput = 2,
    Unknown = 3,
    Interrupted = 130,
}

impl Exit {
    /// The code for a puzzle that is solvable, or not, or not known to be either.
    pub(super) fn of(solvable: Option<bool>) -> Exit {
        solvable.map_or(Exit::Unknown, |is_solvable| if is_solvable { Exit::Success } else { Exit::No })
    }
}

/// Why a command ended without its answer.
pub(super) enum Failure {
    /// Bad input or usage, in words.
    Input(String),
    Stopped(Stopped),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Failure {
        Failure::Stopped(stopped)
    }
}

impl Failure {
    pub(super) fn is_closed_pipe(&self) -> bool {
        matches!(self, Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Says what went wrong on standard error.
    pub(super) fn report(self, lang: Lang) -> Exit {
        let (message, exit) = match self {
            // Whoever closed the pipe has all that they wanted.
            _ if self.is_closed_pipe() => return Exit::Success,
            Failure::Stopped(Stopped::Cancelled) => return Exit::Interrupted,
            Failure::Output(error) => {
                (words::error(words::cannot_write_output(error, lang), lang), Exit::BadInput)
            }
            Failure::Input(cause) => (words::error(cause, lang), Exit::BadInput),
            Failure::Stopped(cause) => (unknown(cause, lang), Exit::Unknown),
        };
        note(&message);
        exit
    }
}

/// What a command prints for one puzzle, ending in a newline, and the exit code that it earns.
pub(super) struct Answer {
    pub(super) text: String,
    pub(super) exit: Exit,
}

impl Answer {
    /// Prints it. A closed pipe must not turn "no solution" into success.
    pub(super) fn print(&self) -> Result<Exit, Failure> {
        match print(&self.text) {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ => Ok(self.exit),
        }
    }
}

/// `row` as a line of JSON, with `line` if it comes from a batch. What a terminal would obey or hide is
/// escaped, which changes nothing for a reader of JSON.
pub(super) fn json_line(line: Option<u64>, row: &impl Serialize) -> String {
    let json = serde_json::to_string(&Numbered { line, row }).expect("a row is an object with string keys");
    if json.is_ascii() && !json.contains('\x7f') {
        return json + "\n";
    }
    let mut escaped = String::with_capacity(json.len() + 1);
    for letter in json.chars() {
        if is_hidden(letter) {
            escaped.extend(letter.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            escaped.push(letter);
        }
    }
    escaped + "\n"
}

/// Prints the `row` that stands for an answer which a limit `stopped`, and returns that failure.
pub(super) fn print_unknown(row: &impl Serialize, stopped: Stopped) -> Failure {
    let text = if stopped == Stopped::Cancelled { String::new() } else { json_line(None, row) };
    Answer { text, exit: Exit::Unknown }.print().err().unwrap_or(stopped.into())
}

/// Says something that is no part of the answer, on standard error.
pub(super) fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Writes to standard output. Unlike `print!`, it does not panic on a closed pipe.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(text.as_bytes()).and_then(|()| out.flush())?)
}
