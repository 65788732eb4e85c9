//! Worksheets and their keys, as a document to print.

mod error;
mod fit;
mod footer;
mod key;
pub(crate) mod maths;
mod page;
mod questions;
mod words;

pub use self::footer::sheet_code;
pub use self::page::worksheet_html;
use super::Lang;
use crate::core::{Budget, Game};
use crate::worksheet::{Sheets, WorksheetError, WorksheetOptions};

/// One self-contained HTML document: every sheet, then every key, each on pages of its own.
///
/// The same game and options give the same bytes on every platform and thread count.
pub fn worksheet(
    game: &Game,
    options: &WorksheetOptions,
    lang: Lang,
    budget: &Budget,
) -> Result<String, WorksheetError> {
    worksheet_html(&Sheets::new(game, options, budget)?, lang)
}
