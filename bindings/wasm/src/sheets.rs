//! Worksheets, for the printer and the projector.

use make24::Puzzle;
use make24::text::marking::empty_table;
use make24::text::{
    answer_table, row_refusal_on_page, sheet_code, sheet_notes, sheet_refusal_on_page, worksheet_html,
};
use make24::worksheet::{Layout, Sheets};
use serde::Serialize;

use crate::request::Request;
use crate::shown::Shown;
use crate::{OrRefuse, Refusal, Reply, reply};

/// The most bad lines that a refusal lists.
const MOST_LISTED: usize = 10;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Printed<'a> {
    html: String,
    /// The seed as the footer has it.
    code: Option<String>,
    notes: Vec<String>,
    /// An empty table for the answers, as CSV.
    answer_table: String,
    /// Those of the first sheet.
    puzzles: Vec<Shown<'a>>,
}

pub(crate) fn own_hands(request: &Request) -> Result<Vec<Puzzle>, Refusal> {
    let (mut reader, lang) = (request.reader(false)?, request.lang());
    reader.checks_targets = request.options.sheet.layout != Layout::Targets;
    let (mut hands, mut faults) = (Vec::new(), Vec::new());
    for row in reader.rows(request.table.as_deref().unwrap_or_default().as_bytes()) {
        match row {
            Ok(row) => hands.push(row.puzzle),
            Err(error) => faults.push(row_refusal_on_page(&error, lang)),
        }
    }
    faults.truncate(MOST_LISTED);
    match (hands.is_empty(), faults.is_empty()) {
        (_, false) => Err(Refusal(faults.join("\n"))),
        (true, _) => Err(Refusal(empty_table(lang))),
        _ => Ok(hands),
    }
}

pub(crate) fn worksheet(request: &Request, hands: Vec<Puzzle>) -> Reply {
    let (given, lang) = (&request.options, request.lang());
    let (game, mut options) = given.worksheet(given.dealing().or_refuse(lang)?).or_refuse(lang)?;
    options.hands = hands;
    let refuse = |error| Refusal(sheet_refusal_on_page(&error, lang));
    let sheets = Sheets::new(&game, &options, &request.budget()).map_err(refuse)?;
    reply(&Printed {
        html: worksheet_html(&sheets, lang).map_err(refuse)?,
        code: sheet_code(&sheets),
        notes: sheet_notes(&sheets, lang),
        answer_table: answer_table(&sheets, lang),
        puzzles: sheets.first_puzzles().map(|puzzle| Shown::new(puzzle, request)).collect(),
    })
}
