//! Worksheets, read back from their HTML.

mod copies;
mod footer;
mod operators;
mod pinned;
mod reading;
mod refusals;
mod sheets;

use make24::api::options::read_levels;
use make24::api::{Choice, read_worksheet_game};
use make24::difficulty::Model;
use make24::worksheet::{Layout, Paper, WorksheetError, WorksheetOptions, worksheet};
use make24::{Budget, Game, Lang};
use serde_json::Value;

const LAYOUTS: [(&str, usize); 6] =
    [("beginner", 8), ("standard", 20), ("drill", 42), ("cards", 12), ("starters", 12), ("operators", 20)];

/// What the command would make of these flags.
fn request(flags: &Value) -> (Game, WorksheetOptions) {
    let (mut options, text) = (WorksheetOptions::default(), |name: &str| flags[name].as_str());
    options.layout = Layout::from_name(text("layout").unwrap_or("standard")).unwrap();
    options.paper = Paper::from_name(text("paper").unwrap_or("a4")).unwrap();
    options.title = text("title").map(String::from);
    options.count = flags["n"].as_u64();
    options.copies = flags["copies"].as_u64().unwrap_or(1);
    options.extra = flags["extra"].as_u64().unwrap_or(0);
    options.fractions = flags["fractions"].as_u64().unwrap_or(0);
    options.deal.seed = flags["seed"].as_u64().unwrap_or(0);
    options.deal.levels = text("level").map(|levels| read_levels(levels).unwrap());
    options.deal.model = Model::from_number(1).unwrap();
    options.deal.rate = flags["rate"] == true;
    options.deal.unsolvable = flags["unsolvable"].as_f64().unwrap_or(0.0);
    let game = read_worksheet_game(&serde_json::from_value(flags.clone()).unwrap(), &mut options).unwrap();
    (game, options)
}

fn try_html(flags: &Value, lang: Lang) -> Result<String, WorksheetError> {
    let (game, options) = request(flags);
    worksheet(&game, &options, lang, &Budget::default())
}

fn html(flags: &Value) -> String {
    try_html(flags, Lang::En).unwrap_or_else(|error| panic!("{flags}: {error}"))
}
