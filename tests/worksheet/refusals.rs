//! Options that give no worksheet.

use std::time::Duration;

use make24::deal::DealError;
use make24::worksheet::{WorksheetError, WorksheetOptions, worksheet};
use make24::{Budget, Describe, Game, Lang, Stopped};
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
        json!({"unsolvable": 1.5}),
        json!({"unsolvable": 0.5, "layout": "operators"}),
        json!({"copies": 200, "extra": 1}),
        json!({"fractions": 1, "rules": "school"}),
        json!({"fractions": 1, "layout": "starters"}),
        json!({"fractions": 3, "n": 2}),
        json!({"layout": "targets", "level": "1"}),
        json!({"target": 1_000_000}),
        json!({"deck": "1..3"}),
        json!({"deck": "3x2,8x2", "n": 1}),
        json!({"deck": "1..12", "ops": "+", "size": 2, "target": 13, "n": 3, "copies": 9}),
        json!({"deck": "9000000000000000000..9000000000000000009", "target": 0, "n": 1}),
        json!({"deck": (1..150).map(|half| format!("{},", 2 * half)).collect::<String>()}),
    ];
    let mut messages = Vec::new();
    for flags in cases {
        let error = try_html(&flags, Lang::En).map(drop).expect_err(&flags.to_string());
        messages.extend([Lang::En, Lang::Zh].map(|lang| error.describe(lang)));
    }
    insta::assert_snapshot!("messages", messages.join("\n"));
}

#[test]
fn a_limit_gives_no_partial_sheet() {
    let budget = Budget::default().with_time_limit(Duration::ZERO);
    let stopped = WorksheetError::Deal(DealError::Stopped(Stopped::Time));
    assert_eq!(worksheet(&Game::default(), &WorksheetOptions::default(), Lang::En, &budget), Err(stopped));
}
