//! The answers to a sheet, with their steps.

use askama::Template;

use super::fit::{self, mm};
use super::maths;
use crate::core::{Number, Step};
use crate::text::solving::equation;
use crate::text::{Lang, say};
use crate::worksheet::{Layout, Question, Request, Sheets, WorksheetError};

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
    label: String,
    cards: String,
    equation: String,
    steps: Vec<String>,
    level: Option<u8>,
}

impl Answer {
    fn new(hand: &Question, label: String, lang: Lang) -> Answer {
        let cards = hand.puzzle.cards().iter().map(Number::pretty).collect::<Vec<_>>().join(", ");
        let (equation, steps) = match &hand.solution {
            Some(solution) => (equation(solution), solution.steps()),
            None => (say!(lang, "No solution", "无解"), Vec::new()),
        };
        let level = hand.rating.as_ref().map(|rating| rating.level.number());
        Answer { label, cards, equation, steps: steps.iter().map(Step::pretty).collect(), level }
    }
}

/// One arrangement for every key of a document.
pub(super) struct KeyLayout {
    lang: Lang,
    /// Whether the steps stand under the equation, rather than beside it.
    stacked: bool,
    is_rated: bool,
    /// Whether a question is known by its target, and has no number.
    is_by_target: bool,
    rows: usize,
    /// The height of a row, and the width of a step.
    row: usize,
    step: usize,
    type_size: usize,
}

#[derive(Template)]
#[template(path = "worksheet/key.html")]
struct KeyPage<'a> {
    layout: &'a KeyLayout,
    headings: &'a [&'a str],
    answers: &'a [Answer],
}

impl KeyLayout {
    pub(super) fn new(
        request: &Request<'_>,
        sheets: &[Vec<Question>],
        lang: Lang,
    ) -> Result<KeyLayout, WorksheetError> {
        let (mut cards, mut equation, mut step, mut steps) = (0, 0, 0, 0);
        for answer in sheets.iter().flatten().map(|hand| Answer::new(hand, String::new(), lang)) {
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
        let type_size = size.min(line * 7 / 10);
        let (row, step) = (line * lines, step * type_size / 100);
        Ok(KeyLayout {
            lang,
            stacked,
            is_rated: request.deal.rate,
            is_by_target: request.layout == Layout::Targets,
            rows,
            row,
            step,
            type_size,
        })
    }

    fn label(&self, hand: &Question, number: usize) -> String {
        if self.is_by_target { hand.puzzle.target().pretty() } else { format!("{number}.") }
    }

    /// The body of each page of one sheet's key.
    pub(super) fn pages(&self, sheet: &[Question]) -> Vec<String> {
        let lang = self.lang;
        let headings: &[&str] = if self.stacked {
            lang.pick(&["Numbers", "Answer and steps"], &["题目", "答案与步骤"])
        } else {
            lang.pick(&["Numbers", "Answer", "Steps"], &["题目", "答案", "步骤"])
        };
        let headings = &[headings, &[if self.is_rated { lang.pick("Level", "难度") } else { "" }]].concat();
        let answers: Vec<Answer> = sheet
            .iter()
            .zip(1..)
            .map(|(hand, number)| Answer::new(hand, self.label(hand, number), lang))
            .collect();
        answers
            .chunks(self.rows)
            .map(|answers| KeyPage { layout: self, headings, answers }.to_string())
            .collect()
    }
}

/// What a marker should know.
pub(super) fn note(sheets: &Sheets<'_>, lang: Lang) -> String {
    let request = &sheets.request;
    let mut sentences = vec![match request.layout {
        Layout::Operators => {
            say!(lang, "Other operators may work too.", "答案可能不唯一，符合规则且等式成立即可。")
        }
        _ => say!(
            lang,
            "A hand often has other right answers too.",
            "答案可能不唯一，符合规则且结果正确即可。"
        ),
    }];
    if request.deal.rate {
        sentences.push(say!(lang, "Levels run from 1 (easiest) to 5.", "难度分1至5级，1级最简单。"));
    }
    if let Some(digits) = request.game.rules.digit_limit().filter(|_| sheets.has_unsolvable()) {
        sentences.push(say!(
            lang,
            "“No solution” means none whose steps have at most {digits} digits.",
            "“无解”指每步得数不超过{digits}位时无解。"
        ));
    }
    sentences.join(lang.space())
}
