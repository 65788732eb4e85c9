//! Worksheets and their keys, as a document to print.

#[cfg(feature = "tables")]
pub(super) mod answer_table;
mod error;
mod fit;
mod footer;
mod key;
pub(crate) mod maths;
mod page;
mod questions;
mod words;

pub use self::error::sheet_refusal_on_page;
pub use self::footer::sheet_code;
pub use self::page::worksheet_html;
use super::{Lang, say};
use crate::core::{Budget, Game};
use crate::worksheet::{Layout, Sheets, WorksheetError, WorksheetOptions};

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

/// What a teacher did not ask for, and should know before printing.
pub fn sheet_notes(sheets: &Sheets<'_>, lang: Lang) -> Vec<String> {
    let mut notes = Vec::new();
    if sheets.request.options.deal.rate && !sheets.shows_stars() {
        notes.push(say!(
            lang,
            "The sheet has no stars, since a hand without any would be seen to have no solution.",
            "练习卷上没有标星级，否则没有星的题一看就知道无解。"
        ));
    }
    let all = sheets.questions().count();
    let missing = sheets.questions().filter(|question| question.solution.is_none()).count();
    if missing > 0 && sheets.request.layout == Layout::Targets {
        notes.push(say!(
            lang,
            "Targets that cannot be made: {missing} of {all}. The sheet says that there are some, and the key says which.",
            "{all}个目标数里有{missing}个算不出来。卷面上有提示，答案里标出了是哪几个。"
        ));
    }
    notes
}
