//! What a pupil and a teacher see on the pages.

use make24::difficulty::rate;
use make24::judge::check;
use make24::notation::read_number;
use make24::{Budget, Puzzle};
use serde_json::Value;

use crate::{request, try_html};

pub struct Question {
    pub puzzle: Puzzle,
    /// The key's answer and steps.
    pub answer: String,
    pub steps: Vec<String>,
}

impl Question {
    pub fn score(&self) -> Option<f64> {
        rate(&self.puzzle, &Budget::default()).unwrap().map(|rating| rating.score)
    }
}

pub fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

pub fn pages<'a>(html: &'a str, class: &str) -> Vec<&'a str> {
    between(html, &format!("<section class=\"{class}"), "</section>")
}

/// The questions of each sheet, once the judge has accepted the key's answer and steps for each.
pub fn judged_sheets(flags: &Value, lang: make24::Lang) -> Vec<Vec<Question>> {
    let html = try_html(flags, lang).unwrap_or_else(|error| panic!("{flags}: {error}"));
    let (game, _) = request(flags);
    let (questions, rows) = (between(&html, "<li>", "</li>"), between(&html, "\n<tr><td>", "</tr>"));
    assert_eq!(questions.len(), rows.len());
    let mut sheets: Vec<Vec<Question>> = Vec::new();
    for (question, row) in questions.into_iter().zip(rows) {
        let answer = between(row, "<b>", "</b>")[0].to_owned();
        let (cards, target) = match between(question, "\"blanks\">", "</p>")[..] {
            [blanks] => {
                let blanked = [" + ", " − ", " × ", " ÷ "]
                    .iter()
                    .fold(answer.clone(), |text, sign| text.replace(sign, "<i></i>"));
                assert_eq!(blanks, blanked);
                let (left, target) = blanks.split_once(" = ").unwrap();
                (left.split("<i></i>").map(|card| card.trim_matches(['(', ')'])).collect(), target)
            }
            _ => {
                let shown = [
                    between(question, "→ ", "<"),
                    between(question, "= ", "<"),
                    between(question, "=<u>", "<"),
                ];
                let target = shown.concat().into_iter().find(|target| !target.is_empty()).unwrap();
                (between(question, "<b>", "</b>"), target)
            }
        };
        let cards = cards.iter().map(|card| read_number(card).unwrap());
        let puzzle = Puzzle::new(cards, read_number(target).unwrap(), game.rules).unwrap();
        let steps: Vec<String> = between(row, "<span>", "</span>").into_iter().map(String::from).collect();
        let is_right = |text: &str| check(&puzzle, text, &Budget::default()).is_correct();
        assert!(is_right(&answer), "{flags}: {question} {row}");
        assert_eq!(steps.len(), answer.matches(' ').count().saturating_sub(2) / 2, "{row}");
        assert!(steps.is_empty() || is_right(&steps.join("\n")), "{flags}: {question} {row}");

        if row.starts_with("1.") {
            sheets.push(Vec::new());
        }
        let (sheet_number, sheet) = (sheets.len(), sheets.last_mut().unwrap());
        let (number, label) = (sheet.len() + 1, between(question, "\"number\">", "<")[0]);
        assert!(row.starts_with(&format!("{number}.")));
        assert!(label == format!("{number}.") || label == format!("{sheet_number}-{number}"), "{label}");
        sheet.push(Question { puzzle, answer, steps });
    }
    sheets
}
