//! Worksheets, read back from their HTML.

mod copies;
mod footer;
mod reading;
mod refusals;
mod sheets;

use make24::worksheet::{WorksheetError, WorksheetOptions, worksheet};
use make24::{Budget, Lang};
use serde_json::Value;

const LAYOUTS: [(&str, usize); 6] =
    [("beginner", 8), ("standard", 20), ("drill", 42), ("cards", 12), ("starters", 12), ("operators", 20)];

fn options(flags: &Value) -> WorksheetOptions {
    serde_json::from_value(flags.clone()).unwrap()
}

fn try_html(flags: &Value, lang: Lang) -> Result<String, WorksheetError> {
    worksheet(&options(flags), lang, &Budget::default())
}

fn html(flags: &Value) -> String {
    try_html(flags, Lang::En).unwrap_or_else(|error| panic!("{flags}: {error}"))
}
