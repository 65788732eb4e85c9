//! Printable sheets of puzzles, with their keys.
//!
//! ```
//! use make24::present::worksheet::{Options, worksheet};
//! use make24::{Budget, Lang};
//!
//! let options: Options = serde_json::from_str(r#"{"layout": "beginner", "seed": 7, "rules": "school"}"#)?;
//! let html = worksheet(&options, Lang::En, &Budget::default())?;
//! assert!(html.contains("make24 worksheet --layout beginner --seed 7 --rules school"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod balance;
mod command;
mod draw;
mod error;
mod fit;
mod key;
mod options;
mod page;
mod questions;
mod request;
mod words;

pub use error::WorksheetError;
pub use options::{Layout, Options, Paper};

use self::request::Request;
use super::Lang;
use crate::budget::Budget;

/// One self-contained HTML document: every sheet, then every key, each on pages of its own.
///
/// The same options give the same bytes on every platform and thread count.
pub fn worksheet(options: &Options, lang: Lang, budget: &Budget) -> Result<String, WorksheetError> {
    let request = Request::new(options, lang)?;
    let command = command::line(&request)?;
    let sheets = draw::sheets(&request, budget)?;
    page::document(&request, &command, &sheets)
}
