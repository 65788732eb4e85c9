//! The report on a class's marks.

use std::cmp::Reverse;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::worksheet::maths::puzzle_in_short;
use super::{Lang, either, printable, quoted, say};
use crate::batch::Row;
use crate::core::Expr;
use crate::judge::Verdict;
use crate::marking::{Class, HandMarks};

/// The most hands in each list, and the most faults of a hand.
const MOST_HANDS: usize = 5;
const MOST_FAULTS: usize = 3;

/// A verdict in a few words, for a list or a cell of the marked grid.
pub fn verdict_in_short(verdict: Verdict, lang: Lang) -> &'static str {
    match verdict {
        Verdict::TooLong => lang.pick("too long", "太长"),
        Verdict::NoAnswer => lang.pick("no answer", "没有作答"),
        Verdict::Unreadable => lang.pick("cannot be read", "算式看不懂"),
        Verdict::OperatorNotAllowed => lang.pick("operator not allowed", "用了不许用的运算"),
        Verdict::ExtraCards => lang.pick("uses another number", "用了别的数"),
        Verdict::MissingCards => lang.pick("a card left out", "有牌没用"),
        Verdict::WrongOrder => lang.pick("cards out of order", "顺序变了"),
        Verdict::DivisionByZero => lang.pick("divides by 0", "除以0"),
        Verdict::StepNotAllowed => lang.pick("step not allowed", "有一步不合规则"),
        Verdict::WrongValue => lang.pick("wrong result", "得数不对"),
        Verdict::FalseEquality => lang.pick("slip in a step", "有一步算错"),
        Verdict::NotPlain => lang.pick("not plain notation", "写法不规范"),
        Verdict::Correct => lang.pick("right", "正确"),
        Verdict::GaveUp => lang.pick("has a solution", "其实有解"),
        Verdict::Unknown => lang.pick("not settled", "未能判定"),
    }
}

/// How one hand was answered.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HandReport {
    /// The puzzle, in short.
    pub hand: String,
    count: u64,
    missed: u64,
    /// The commonest, each with its count.
    faults: String,
    /// One right answer for each idea.
    ideas: Vec<String>,
}

fn faults(hand: &HandMarks, lang: Lang) -> String {
    let counted =
        |(verdict, count)| say!(lang, "{} ({count})", "{}（{count}）", verdict_in_short(verdict, lang));
    hand.faults().into_iter().take(MOST_FAULTS).map(counted).collect::<Vec<_>>().join(lang.comma())
}

/// Every hand, in the order in which they were first met.
pub fn hand_reports(class: &Class, lang: Lang) -> Vec<HandReport> {
    let report = |hand: &HandMarks| HandReport {
        hand: puzzle_in_short(&hand.puzzle),
        count: hand.count,
        missed: hand.missed(),
        faults: faults(hand, lang),
        ideas: hand.ideas.iter().map(Expr::pretty).collect(),
    };
    class.hands.values().map(report).collect()
}

/// Lines of a label and a text, with the texts one under another.
fn aligned(rows: &[(String, String)], indent: &str) -> String {
    let widest = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0).min(40);
    let line = |(label, text): &(String, String)| {
        format!("{indent}{label}{}  {text}\n", " ".repeat(widest.saturating_sub(label.width())))
    };
    rows.iter().map(line).collect()
}

/// Each group's total.
pub(crate) fn totals(class: &Class, lang: Lang) -> String {
    let digits = class.groups.values().map(|total| total.count.to_string().len()).max().unwrap_or(0);
    let mut rows = Vec::new();
    for total in class.groups.values() {
        let name = if total.group.is_empty() {
            say!(lang, "(blank)", "（空白）")
        } else {
            printable(&total.group)
        };
        rows.push((name, format!("{:>digits$} / {}", total.correct, total.count)));
    }
    aligned(&rows, "")
}

/// The hands most often missed, and the ideas found. Each part starts with an empty line.
pub(crate) fn report(class: &Class, lang: Lang) -> String {
    let (mut text, mut rows) = (String::new(), Vec::new());
    for hand in class.missed().into_iter().take(MOST_HANDS) {
        let (missed, count, faults) = (hand.missed(), hand.count, faults(hand, lang));
        let line = say!(lang, "{missed} of {count}: {faults}", "{count}份里错{missed}份：{faults}");
        rows.push((puzzle_in_short(&hand.puzzle), line));
    }
    if !rows.is_empty() {
        text += &say!(lang, "\nMost often missed:\n{}", "\n错得最多的题：\n{}", aligned(&rows, "  "));
    }
    let mut hands: Vec<&HandMarks> = class.hands.values().filter(|hand| !hand.ideas.is_empty()).collect();
    let ideas: usize = hands.iter().map(|hand| hand.ideas.len()).sum();
    text += &say!(lang, "\nDifferent ideas found: {ideas}\n", "\n共找到{ideas}种不同的思路\n");
    if let [only] = hands[..] {
        text.extend(only.ideas.iter().map(|idea| format!("  {}\n", idea.pretty())));
    } else {
        hands.sort_by_key(|hand| Reverse(hand.ideas.len()));
        hands.retain(|hand| hand.ideas.len() > 1);
        let counted = |hand: &&HandMarks| lang.counted(hand.ideas.len() as u64, ["idea", "ideas"], "种");
        let rows = hands.iter().take(MOST_HANDS).map(|hand| (puzzle_in_short(&hand.puzzle), counted(hand)));
        text += &aligned(&rows.collect::<Vec<_>>(), "  ");
    }
    text
}

/// The headings of the marked grid's columns for a pupil's name, right answers and all answers.
pub fn total_headings(lang: Lang) -> [&'static str; 3] {
    [lang.pick("Name", "姓名"), lang.pick("Right", "答对"), lang.pick("Out of", "题数")]
}

/// What stands for a pupil with no name.
pub fn unnamed(line: u64, lang: Lang) -> String {
    say!(lang, "Line {line}", "第{line}行")
}

/// That a table has no rows.
pub fn empty_table(lang: Lang) -> String {
    say!(lang, "the table has no hands", "表里没有题目")
}

/// That `row` has no column `by`.
pub(crate) fn no_such_column(by: &str, row: &Row, lang: Lang) -> String {
    let names: Vec<String> = row.others().iter().take(20).map(|(name, _)| quoted(name, lang)).collect();
    let by = quoted(by, lang);
    if names.is_empty() {
        return say!(lang, "there is no column {by}", "没有{by}这一列");
    }
    say!(lang, "there is no column {by}; choose {}", "没有{by}这一列；可以选{}", either(&names, lang))
}
