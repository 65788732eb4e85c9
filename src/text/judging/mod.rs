//! Verdicts, traces and hints in words.

mod faults;
mod hints;

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{Describe, Lang, printable, say};
use crate::core::{Number, Ops};
use crate::judge::{AnswerForm, Fault, FaultKind, Judgement, Trace, TracedStep};

fn list(numbers: &[Number], lang: Lang) -> String {
    numbers.iter().map(Number::pretty).collect::<Vec<_>>().join(lang.comma())
}

/// Two lines for a terminal: the part of `text` round `span`, in bytes, and `^` under the span.
pub fn underline(text: &str, span: Range<usize>) -> String {
    const CONTEXT: usize = 30;
    const LONGEST: usize = 60;
    let start = text.floor_char_boundary(span.start);
    let end = text.floor_char_boundary(span.end).max(start);
    let place = text[start..end].lines().next().unwrap_or_default();
    let before = text[..start].rsplit('\n').next().unwrap_or_default();
    let after = text[start + place.len()..].lines().next().unwrap_or_default();
    let cut = |part: &str, most: usize| match part.char_indices().nth(most) {
        Some((at, _)) => printable(&part[..at]) + "…",
        None => printable(part),
    };
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((at, dropped)) => format!("…{}", printable(&before[at + dropped.len_utf8()..])),
        None => printable(before),
    };
    let place = cut(place, LONGEST);
    let marks = "^".repeat(place.width().max(1));
    format!("{before}{place}{}\n{}{marks}", cut(after, CONTEXT).trim_end(), " ".repeat(before.width()))
}

impl Describe for Judgement {
    fn describe(&self, lang: Lang) -> String {
        match (&self.fault, self.expression().zip(self.value.as_ref())) {
            (Some(Fault { kind: FaultKind::ExtraNumber { number, .. }, .. }), Some((ascii, _)))
                if ascii == number.to_string() =>
            {
                say!(
                    lang,
                    "This is only a number. Give the calculation as the answer.",
                    "这里只有得数，请把算式作为答案写出来。"
                )
            }
            (Some(fault), _) => fault.describe(lang),
            _ if self.form == Some(AnswerForm::NoSolution) => {
                say!(lang, "Correct: there is no solution.", "正确，这道题确实无解。")
            }
            (None, Some((ascii, value))) => {
                let read = Ops::ALL.iter().fold(ascii, |read, op| read.replace(op.ascii(), op.symbol()));
                let value = value.pretty();
                say!(lang, "Correct: {read} = {value}.", "正确：{read} = {value}。")
            }
            (None, None) => say!(lang, "Correct.", "正确。"),
        }
    }
}

/// The labels of the step, without the step itself.
impl Describe for TracedStep {
    fn describe(&self, lang: Lang) -> String {
        let left = list(&self.left, lang);
        let mut sentences = vec![match (&self.fault, self.solvable) {
            (Some(fault), _) => fault.describe(lang),
            (None, Some(true)) if self.left.len() == 1 => {
                say!(lang, "Legal, and it makes the target.", "正确，得到了目标数。")
            }
            (None, Some(true)) => {
                say!(lang, "Legal, and it can still be done with {left}.", "正确，剩下的{left}仍然有解。")
            }
            (None, Some(false)) => {
                say!(lang, "Legal, but it cannot be done with {left}.", "计算没错，但剩下的{left}无解。")
            }
            (None, None) => say!(lang, "Legal.", "这一步本身没错。"),
        }];
        if self.left_correct == Some(false) {
            sentences.push(say!(
                lang,
                "The numbers left should be {left}.",
                "剩下的数写错了，应该是{left}。"
            ));
        }
        sentences.join(lang.space())
    }
}

/// A line for each step, and one that names the first fatal step.
impl Describe for Trace {
    fn describe(&self, lang: Lang) -> String {
        let texts: Vec<String> = self
            .steps
            .iter()
            .map(|step| printable(&step.text.chars().take(80).collect::<String>()))
            .collect();
        let widest = texts.iter().map(|text| text.width()).max().unwrap_or(0);
        let line = |((step, text), number): ((&TracedStep, &String), usize)| {
            format!("{number}. {text}{}  {}", " ".repeat(widest - text.width()), step.describe(lang))
        };
        let mut lines: Vec<String> = self.steps.iter().zip(&texts).zip(1..).map(line).collect();
        lines.extend(
            self.first_fatal()
                .map(|step| say!(lang, "The first fatal step is step {step}.", "问题最先出在第{step}步。")),
        );
        lines.join("\n")
    }
}
