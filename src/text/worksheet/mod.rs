//! Printable sheets of puzzles, with their keys.

mod balance;
mod command;
mod draw;
mod error;
mod fit;
pub(crate) mod flags;
mod key;
mod options;
mod page;
mod questions;
mod request;
mod words;

pub use error::WorksheetError;
pub use options::{Layout, Paper, WorksheetOptions};

use self::request::Request;
use super::Lang;
use crate::core::{Budget, Game};

/// One self-contained HTML document: every sheet, then every key, each on pages of its own.
///
/// The same game and options give the same bytes on every platform and thread count.
pub fn worksheet(
    game: &Game,
    options: &WorksheetOptions,
    lang: Lang,
    budget: &Budget,
) -> Result<String, WorksheetError> {
    let request = Request::new(game, options, lang)?;
    let command = command::line(game, &request)?;
    let sheets = draw::sheets(&request, budget)?;
    page::document(&request, &command, &sheets)
}
