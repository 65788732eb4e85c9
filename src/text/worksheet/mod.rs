//! Worksheets and their keys, as a document to print.

mod command;
mod error;
mod fit;
mod key;
mod maths;
mod page;
mod questions;
mod words;

use super::Lang;
use crate::core::{Budget, Game};
use crate::worksheet::{Request, WorksheetError, WorksheetOptions};

/// One self-contained HTML document: every sheet, then every key, each on pages of its own.
///
/// The same game and options give the same bytes on every platform and thread count.
pub fn worksheet(
    game: &Game,
    options: &WorksheetOptions,
    lang: Lang,
    budget: &Budget,
) -> Result<String, WorksheetError> {
    let request = Request::new(game, options)?;
    let command = command::line(game, &request, lang)?;
    page::document(&request, &command, &request.sheets(budget)?, lang)
}
