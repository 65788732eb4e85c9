//! A different sheet for each pupil.

use std::collections::HashSet;

use make24::deal::Key;
use make24::worksheet::worksheet;
use make24::{Budget, Lang};
use serde_json::{Value, json};

use crate::reading::{Question, between, judged_sheets, pages};
use crate::{LAYOUTS, html, request};

/// The gap between the highest and the lowest mean score of a sheet, and how many hands there are in all.
fn compare(flags: &Value) -> (f64, usize) {
    let sheets = judged_sheets(flags, Lang::En);
    assert_eq!(flags["copies"], sheets.len());
    let (mut means, mut seen) = (Vec::new(), Vec::new());
    for sheet in &sheets {
        let scores: Vec<f64> = sheet.iter().filter_map(Question::score).collect();
        let keys: HashSet<Key> = sheet.iter().map(|question| Key::of(&question.puzzle)).collect();
        assert!(scores.is_sorted() && keys.len() == sheet.len() && !seen.contains(&keys), "{flags}");
        means.push(scores.iter().sum::<f64>() / scores.len() as f64);
        seen.push(keys);
    }
    means.sort_by(f64::total_cmp);
    (means[means.len() - 1] - means[0], seen.iter().flatten().collect::<HashSet<_>>().len())
}

#[test]
fn thirty_copies_differ_and_are_equally_hard() {
    for (layout, count) in LAYOUTS {
        for rules in ["classic", "school"] {
            let (gap, hands) = compare(&json!({"layout": layout, "rules": rules, "copies": 30, "seed": 1}));
            println!("{layout} {rules}: means within {gap:.4}, {hands} hands for {} questions", 30 * count);
            assert!(gap < 0.01, "{layout} {rules}: {gap}");
            assert!(hands == 30 * count || rules == "school" || layout == "starters");
        }
    }
}

#[test]
fn copies_differ_however_few_hands_there_are() {
    // Six pairs add up to 13, so three questions can be chosen in 2 × 2 × 2 ways.
    let flags = json!({"deck": "1..12", "ops": "+", "size": 2, "target": 13, "n": 3, "copies": 8});
    assert_eq!(compare(&flags).1, 6);
}

#[test]
fn sheets_and_keys_are_numbered_alike() {
    let html = html(&json!({"copies": 3, "layout": "cards"}));
    let badges = ["Sheet 1", "Sheet 2", "Sheet 3", "Key to sheet 1", "Key to sheet 2", "Key to sheet 3"];
    assert_eq!(between(&html, "<strong>", "<"), badges);
    assert!(pages(&html, "sheet")[2].contains(">3-12<"));
}

#[test]
fn the_bytes_do_not_depend_on_threads() {
    let flags = json!({"copies": 2, "n": 3, "unsolvable": 0.3, "seed": u64::MAX});
    let (game, options) = request(&flags);
    let threaded = worksheet(&game, &options, Lang::En, &Budget::default().with_threads(4)).unwrap();
    assert_eq!(threaded, html(&flags));
}

#[test]
fn an_extra_sheet_changes_no_other_and_is_as_hard() {
    let sheets =
        |extra| judged_sheets(&json!({"n": 10, "copies": 4, "unsolvable": 0.1, "extra": extra}), Lang::En);
    let hands = |sheets: &[Vec<Question>]| -> Vec<_> {
        sheets.iter().flatten().map(|it| it.puzzle.clone()).collect()
    };
    let (before, one, two) = (sheets(0), sheets(1), sheets(2));
    assert!(hands(&one).starts_with(&hands(&before)) && hands(&two).starts_with(&hands(&one)));
    assert_eq!(hands(&two).into_iter().collect::<HashSet<_>>().len(), 60);
    let mean = |sheet: &[Question]| sheet.iter().filter_map(Question::score).sum::<f64>() / 9.0;
    for sheet in &two[4..] {
        assert_eq!(sheet.iter().filter(|question| question.answer == "No solution").count(), 1);
        assert!((mean(sheet) - mean(&before[0])).abs() < 0.05);
    }
}
