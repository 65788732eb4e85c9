//! An empty table for a class's answers, in a shape that the marking reads.

use std::iter;

use super::maths::puzzle_in_short;
use crate::text::{Lang, csv, say};
use crate::worksheet::Sheets;

/// With one sheet, a column for each question. With several, a row for each question of each.
pub fn answer_table(sheets: &Sheets<'_>, lang: Lang) -> String {
    let name = lang.pick("Name", "姓名");
    if let [questions] = &sheets.each[..] {
        let headings = questions.iter().zip(1..).map(|(question, number): (_, u32)| {
            say!(lang, "Q{number}: {}", "第{number}题：{}", puzzle_in_short(&question.puzzle))
        });
        return csv(iter::once(name.into()).chain(headings).collect(), iter::empty(), true);
    }
    let header = [
        lang.pick("Sheet no.", "卷号"),
        lang.pick("Question no.", "题号"),
        name,
        lang.pick("Cards", "题目"),
        lang.pick("Answer", "答案"),
    ];
    let rows = sheets.each.iter().zip(1u32..).flat_map(|(questions, sheet)| {
        questions.iter().zip(1u32..).map(move |(question, number)| {
            let hand = puzzle_in_short(&question.puzzle);
            vec![sheet.to_string(), number.to_string(), String::new(), hand, String::new()]
        })
    });
    csv(header.map(String::from).into(), rows, true)
}
