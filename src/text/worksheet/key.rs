//! The answers to a sheet, with their steps.

use super::error::WorksheetError;
use super::fit::{self, mm};
use super::options::Layout;
use super::request::Request;
use crate::core::{Number, Step};
use crate::deal::Dealt;
use crate::text::say;

/// Rather than go below this size, the steps take a line of their own.
const COMFORTABLE_TYPE: usize = 28;
const LARGEST_TYPE: usize = 38;
/// The least and the most height of a line.
const TIGHT: usize = 47;
const LOOSE: usize = 100;
/// The widths of the question's number, of the level, and of the gap after a cell.
const NUMBER: usize = 320;
const LEVEL: usize = 300;
const GAP: usize = 150;

/// A row of the key, as text.
struct Answer {
    cards: String,
    equation: String,
    steps: Vec<String>,
    level: Option<u8>,
}

impl Answer {
    fn new(request: &Request<'_>, hand: &Dealt) -> Answer {
        let cards = hand.puzzle.cards().iter().map(Number::pretty).collect::<Vec<_>>().join(", ");
        let target = hand.puzzle.target().pretty();
        let (equation, steps) = match &hand.solution {
            Some(solution) => (format!("{} = {target}", solution.pretty()), solution.steps()),
            None => (say!(request.lang, "No solution", "无解"), Vec::new()),
        };
        let level = hand.rating.as_ref().map(|rating| rating.level.number());
        Answer { cards, equation, steps: steps.iter().map(Step::pretty).collect(), level }
    }
}

/// One arrangement for every key of a document.
pub(super) struct KeyLayout<'a> {
    request: &'a Request<'a>,
    /// Whether the steps stand under the equation, rather than beside it.
    stacked: bool,
    rows: usize,
    style: String,
}

impl<'a> KeyLayout<'a> {
    pub(super) fn new(
        request: &'a Request<'a>,
        sheets: &[Vec<Dealt>],
    ) -> Result<KeyLayout<'a>, WorksheetError> {
        let (mut cards, mut equation, mut step, mut steps) = (0, 0, 0, 0);
        for answer in sheets.iter().flatten().map(|hand| Answer::new(request, hand)) {
            cards = cards.max(fit::width(&answer.cards) + GAP);
            equation = equation.max(fit::width(&answer.equation) + GAP);
            step = answer.steps.iter().map(|step| fit::width(step) + GAP / 2).fold(step, usize::max);
            steps = steps.max(answer.steps.len());
        }
        let size_for = |width| fit::type_size(NUMBER + cards + width + LEVEL, fit::WIDTH, LARGEST_TYPE);
        let beside = size_for(equation + steps * step);
        // Past the first, each line holds so many steps.
        let under = |lines: usize| size_for(equation.max(steps.div_ceil(lines - 1) * step));
        let lines = match beside {
            COMFORTABLE_TYPE.. => 1,
            _ => (2..=steps).find(|&lines| under(lines) >= COMFORTABLE_TYPE).unwrap_or(steps.max(1) + 1),
        };
        let stacked = lines > 1;
        let size = if stacked { under(lines) } else { beside };
        if size < fit::SMALLEST_TYPE {
            return Err(WorksheetError::NumbersTooLong);
        }
        let rows = request.count.div_ceil(request.count.div_ceil(fit::HEIGHT / (lines * TIGHT)));
        let line = (fit::HEIGHT / rows / lines).min(LOOSE);
        let size = size.min(line * 7 / 10);
        let (height, step, size) = (mm(line * lines), mm(step * size / 100), mm(size));
        Ok(KeyLayout {
            request,
            stacked,
            rows,
            style: format!("--row:{height};--step:{step};font-size:{size}"),
        })
    }

    /// The body of each page of one sheet's key.
    pub(super) fn pages(&self, sheet: &[Dealt]) -> Vec<String> {
        let (lang, style) = (self.request.lang, &self.style);
        let [cards, answer, steps, level] =
            lang.pick(["Numbers", "Answer", "Steps", "Level"], ["题目", "答案", "步骤", "难度"]);
        let middle = if self.stacked {
            say!(lang, "{answer} and steps", "{answer}与{steps}")
        } else {
            format!("{answer}</th><th>{steps}")
        };
        let head = format!("<tr><td></td><th>{cards}</th><th>{middle}</th><th>{level}</th></tr>");
        let rows: Vec<String> = sheet.iter().zip(1..).map(|(hand, number)| self.row(hand, number)).collect();
        let page = |rows: &[String]| {
            format!(
                "<table style=\"{style}\"><thead>{head}</thead><tbody>\n{}</tbody></table>",
                rows.concat()
            )
        };
        rows.chunks(self.rows).map(page).collect()
    }

    fn row(&self, hand: &Dealt, number: usize) -> String {
        let Answer { cards, equation, steps, level } = Answer::new(self.request, hand);
        let steps: String = steps.iter().map(|step| format!("<span>{step}</span>")).collect();
        let joint = if self.stacked { "" } else { "</td><td>" };
        let level = level.map(|level| level.to_string()).unwrap_or_default();
        format!(
            "<tr><td>{number}.</td><td>{cards}</td><td><b>{equation}</b>{joint}<p>{steps}</p></td><td>{level}</td></tr>\n"
        )
    }
}

/// What a marker should know.
pub(super) fn note(request: &Request<'_>) -> &'static str {
    match request.layout {
        Layout::Operators => request.lang.pick(
            "Other operators may work too. Levels run from 1 (easiest) to 5.",
            "答案可能不唯一，符合规则且等式成立即可。难度分1至5级，1级最简单。",
        ),
        _ => request.lang.pick(
            "A hand often has other right answers too. Levels run from 1 (easiest) to 5.",
            "答案可能不唯一，符合规则且结果正确即可。难度分1至5级，1级最简单。",
        ),
    }
}
