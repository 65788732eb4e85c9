//! Text out: English and Chinese sentences, and pictures. No other module makes a sentence.

#[cfg(feature = "tables")]
mod batch;
pub mod binding;
#[cfg(feature = "cli")]
pub(crate) mod command;
pub(crate) mod explain;
mod input;
pub(crate) mod judging;
mod language;
#[cfg(feature = "tables")]
pub mod marking;
pub(crate) mod operators;
mod options;
pub(crate) mod rating;
mod sentences;
pub(crate) mod solving;
#[cfg(feature = "tables")]
mod spreadsheet;
pub(crate) mod surveying;
pub mod training;
pub(crate) mod worksheet;

#[cfg(feature = "tables")]
pub use self::batch::row_refusal_on_page;
pub use self::explain::{branch_as_json, explain_as_json};
pub use self::judging::underline;
pub(crate) use self::language::{either, grouped, quoted, say};
pub use self::options::{in_language, must_be, refusal_on_page};
pub use self::solving::lines as solve_lines;
#[cfg(feature = "tables")]
pub use self::spreadsheet::csv;
pub use self::training::{choice_in_prompt, prompt, worked};
#[cfg(feature = "tables")]
pub use self::worksheet::answer_table::answer_table;
pub use self::worksheet::{sheet_code, sheet_notes, sheet_refusal_on_page, worksheet_html};
pub(crate) use crate::core::{Describe, Lang};

/// Whether a terminal would obey or hide `letter`: Unicode's controls, its default ignorable code points and
/// its separators of lines. U+FE0E and U+FE0F pass, since they only choose the look of a sign such as ♠.
pub(crate) fn is_hidden(letter: char) -> bool {
    letter.is_control()
        || matches!(letter as u32,
            0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x2028..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0d | 0xfeff | 0xffa0 | 0xfff0..=0xfffb
            | 0x13430..=0x1343f | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

/// Users' text as a terminal may be given it. A tab or a line break becomes a space, and any other
/// character that a terminal would obey or hide is spelt out, as `\u{202e}` is.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            _ if !is_hidden(letter) => shown.push(letter),
            _ if letter.is_whitespace() => shown.push(' '),
            _ => shown.extend(letter.escape_unicode()),
        }
    }
    shown
}
