//! Sheets under the operators beyond + − × ÷.

use make24::judge::check;
use make24::notation::read_number;
use make24::worksheet::WorksheetError;
use make24::{Budget, Lang, Puzzle};
use serde_json::json;

use crate::reading::{between, pages};
use crate::{LAYOUTS, html, request, try_html};

/// Raised and barred arithmetic, as it would be typed.
pub fn typed(html: &str) -> String {
    let tags =
        [("<sup>", "^("), ("</sup>", ")"), ("<var>", "("), ("</var>", ")"), ("<dfn>", ""), ("</dfn>", "~")];
    tags.iter().fold(html.into(), |text, (tag, sign)| text.replace(tag, sign))
}

#[test]
fn every_printed_answer_is_right_in_every_layout() {
    let games = ["signed", "make10", "fours", "year"].map(|rules| json!({"rules": rules}));
    for mut flags in games.into_iter().chain([json!({"ops": "pow,sqrt,add", "target": 16, "deck": "1..4"})]) {
        for (layout, _) in LAYOUTS {
            (flags["layout"], flags["n"]) = (layout.into(), 6.into());
            let (html, rules) = (html(&flags), request(&flags).0.rules);
            let rows = between(&html, "\n<tr><td>", "</tr>");
            assert_eq!((rows.len(), pages(&html, "sheet").len()), (6, 1), "{flags}");
            for row in rows {
                let cards =
                    between(row, "<td>", "</td>")[0].split(", ").map(|card| read_number(card).unwrap());
                let answer = typed(between(row, "<b>", "</b>")[0]);
                let puzzle =
                    Puzzle::new(cards, read_number(answer.split_once(" = ").unwrap().1).unwrap(), rules);
                assert!(
                    check(&puzzle.unwrap(), &answer, &Budget::default()).is_correct(),
                    "{flags}: {answer}"
                );
            }
            assert!(between(&html, "\"blanks\">", "</p>").iter().all(|equation| equation.contains("<i>")));
            assert!(!html.split_once("<body>").unwrap().1.contains(['^', '\u{307}']), "{flags}");
            assert_eq!(html.contains("Level"), flags["rules"] == "make10");
        }
    }
}

#[test]
fn the_sheet_states_the_extra_rules() {
    let mut rules = Vec::new();
    for preset in ["signed", "fours", "year"] {
        for lang in [Lang::En, Lang::Zh] {
            let html = try_html(&json!({"rules": preset, "n": 1}), lang).unwrap();
            rules.extend(
                [("<title>", "<"), ("\"rule\">", "</p>"), ("<code>", "<")]
                    .map(|(open, close)| between(&html, open, close)[0].to_owned()),
            );
        }
    }
    insta::assert_snapshot!("extra_rules", rules.join("\n"));
}

#[test]
fn levels_and_stars_are_refused() {
    for flags in [json!({"rules": "signed", "level": "2"}), json!({"rules": "fours", "rate": true})] {
        assert_eq!(try_html(&flags, Lang::En), Err(WorksheetError::NoLevels));
    }
}
