//! The text in a row of a dataset, and why a dataset cannot be made.

use super::lines::put_answer;
use super::search::search_trace;
use super::{worked, worked_steps};
use crate::text::{Describe, Lang, say};
use crate::training::{Example, OptionError, RowOptions, Shortage, Style};

/// The text that a row asks for.
#[derive(Default)]
pub struct RowText {
    /// Its trace.
    pub trace: Option<String>,
    /// The reply to its prompt: the working, if there is a trace, and then the answer in tags.
    pub completion: Option<String>,
    /// For a search, whether it ends with an answer.
    pub solved: Option<bool>,
}

impl RowText {
    /// The text of `example`. A row with a completion has no trace beside it.
    pub fn of(example: &Example, options: &RowOptions, lang: Lang) -> RowText {
        let (dealt, mut row) = (&example.dealt, RowText::default());
        let text = if let Some(search) = &example.search {
            let style = options.trace_style.unwrap_or(Style::Short);
            let (text, is_solved) = search_trace(search, &dealt.puzzle, style, lang);
            row.solved = Some(is_solved);
            Some(text)
        } else if options.completion {
            let mut text = if options.trace.is_some() { worked_steps(dealt, lang) } else { String::new() };
            put_answer(&mut text, dealt.solution.as_ref(), lang);
            Some(text)
        } else {
            options.trace.map(|_| worked(dealt, lang))
        };
        if options.completion { RowText { completion: text, ..row } } else { RowText { trace: text, ..row } }
    }
}

impl Describe for OptionError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            OptionError::Deal(error) => error.describe(lang),
            OptionError::RequiredNotAllowed => say!(
                lang,
                "require must name an operator that the rules allow",
                "require 中至少要有一种规则允许的运算"
            ),
            OptionError::ShuffledOrder => say!(
                lang,
                "shuffle cannot go with keep_order, where the order is part of the puzzle",
                "shuffle 不能与 keep_order 同用，因为牌的顺序是题目的一部分"
            ),
            OptionError::NoSearch(name) => {
                say!(
                    lang,
                    "{name} needs trace='dfs' or trace='bfs'",
                    "{name} 需要 trace='dfs' 或 trace='bfs'"
                )
            }
            OptionError::MixBesideLevel => {
                say!(lang, "give mix or level, not both", "mix 和 level 只能用一个")
            }
            OptionError::MixOverlaps => say!(lang, "mix names a level twice", "mix 中有重复的等级"),
            OptionError::Total(name, total) => {
                let total = libm::round(total * 1e6) / 1e6;
                say!(
                    lang,
                    "the shares of {name} must add up to 1, not {total}",
                    "{name} 中各比例之和应为1，而不是{total}"
                )
            }
        }
    }
}

impl Describe for Shortage {
    fn describe(&self, lang: Lang) -> String {
        let mut text = self.error.describe(lang);
        if let Some(levels) = &self.levels {
            let (first, last) = (levels.start().number(), levels.end().number());
            let levels = if first == last { first.to_string() } else { format!("{first}..{last}") };
            text = say!(lang, "level {levels}: {text}", "等级{levels}：{text}");
        }
        match self.stage {
            Some(stage) => in_stage(stage, text, lang),
            None => text,
        }
    }
}

/// `cause`, as a fault of the stage of this number.
pub fn in_stage(stage: usize, cause: impl std::fmt::Display, lang: Lang) -> String {
    say!(lang, "stage {stage}: {cause}", "第{stage}阶段：{cause}")
}
