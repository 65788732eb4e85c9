//! Options that give no worksheet.

use std::time::Duration;

use make24::deal::DealError;
use make24::worksheet::{WorksheetError, WorksheetOptions, worksheet};
use make24::{Budget, Describe, Lang, Stopped};
use serde_json::json;

use crate::try_html;

#[test]
fn each_refusal_names_its_cause() {
    let cases = [
        json!({"n": 0}),
        json!({"n": u64::MAX}),
        json!({"copies": 0}),
        json!({"copies": u64::MAX}),
        json!({"n": 500, "copies": 200}),
        json!({"size": "1..4"}),
        json!({"size": 64}),
        json!({"layout": "poster"}),
        json!({"paper": "a3"}),
        json!({"level": 6}),
        json!({"level": "4..2"}),
        json!({"model": 9}),
        json!({"split": "all"}),
        json!({"shard": "2"}),
        json!({"unsolvable": "3/2"}),
        json!({"unsolvable": 0.5, "layout": "operators"}),
        json!({"target": 1_000_000}),
        json!({"deck": "1..3"}),
        json!({"deck": "3x2,8x2", "n": 1}),
        json!({"deck": "1..12", "ops": "+", "size": 2, "target": 13, "n": 3, "copies": 9}),
        json!({"deck": "9000000000000000000..9000000000000000009", "target": 0, "n": 1}),
        json!({"deck": "1..13,".repeat(99)}),
    ];
    let mut messages = Vec::new();
    for flags in cases {
        let error = try_html(&flags, Lang::En).expect_err(&flags.to_string());
        messages.extend([Lang::En, Lang::Zh].map(|lang| error.describe(lang)));
    }
    insta::assert_snapshot!("messages", messages.join("\n"));
}

#[test]
fn a_limit_gives_no_partial_sheet() {
    let budget = Budget::default().with_time_limit(Duration::ZERO);
    let stopped = WorksheetError::Deal(DealError::Stopped(Stopped::Time));
    assert_eq!(worksheet(&WorksheetOptions::default(), Lang::En, &budget), Err(stopped));
}

#[test]
fn json_takes_what_a_form_gives_and_no_more() {
    let read = |text| serde_json::from_str::<WorksheetOptions>(text);
    assert_eq!(read(r#"{"n": "", "seed": null}"#).unwrap(), WorksheetOptions::default());
    assert_eq!(read(r#"{"n": " 5"}"#).unwrap(), read(r#"{"count": 5}"#).unwrap());
    // Past 2^64 a JSON number has been rounded, and is no longer the seed that was meant.
    for text in [r#"{"n": -1}"#, r#"{"n": 2.5}"#, r#"{"copies": []}"#, r#"{"seed": 18446744073709551616}"#] {
        assert!(read(text).is_err(), "{text}");
    }
}
