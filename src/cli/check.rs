//! `make24 check`

use std::io::{self, IsTerminal, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::batch::{self, Source, Style};
use super::context::Context;
use super::marking;
use super::outcome::{Answer, Exit, Failure, note};
use crate::api::judging::CheckRow;
use crate::api::marking::{MarkedRow, group_of};
use crate::batch::{MAX_LINE_BYTES, Row, encoding_of};
use crate::core::{Budget, Puzzle};
use crate::judge::{Fault, Judgement, Trace, Verdict, check, trace};
use crate::syntax::plain_text;
use crate::text::judging::underline;
use crate::text::{Describe, Lang, command as words, printable};

/// The place of `fault` in `text`, marked for a terminal, if it has one.
pub(super) fn marked_place(text: &str, fault: &Fault) -> Vec<String> {
    let marked = fault.span.clone().map(|span| underline(text, span)).unwrap_or_default();
    marked.lines().map(|line| format!("  {line}")).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Judge {
    strict: bool,
    trace: bool,
}

/// An answer that has been judged.
pub(super) struct Mark<'a> {
    text: &'a str,
    pub(super) judgement: Judgement,
    pub(super) row: CheckRow,
    traced: Option<Trace>,
}

impl Judge {
    pub(super) fn mark<'a>(self, puzzle: &Puzzle, text: &'a str, lang: Lang, budget: &Budget) -> Mark<'a> {
        let mut traced = self.trace.then(|| trace(puzzle, text, budget));
        let lenient = traced.as_ref().map_or_else(|| check(puzzle, text, budget), |it| it.judgement.clone());
        let judgement = if self.strict { lenient.strict() } else { lenient };
        let row = match &mut traced {
            Some(traced) => {
                traced.judgement = judgement.clone();
                CheckRow::traced(puzzle, text, traced, lang)
            }
            None => CheckRow::new(puzzle, text, &judgement, lang),
        };
        Mark { text, judgement, row, traced }
    }
}

impl Mark<'_> {
    fn lines(&self, lang: Lang) -> Vec<String> {
        let steps = self.traced.as_ref().map(|traced| traced.describe(lang)).unwrap_or_default();
        let place = self.judgement.fault.iter().flat_map(|fault| marked_place(self.text, fault));
        steps.lines().map(str::to_owned).chain([self.row.message.clone()]).chain(place).collect()
    }

    pub(super) fn exit(&self) -> Exit {
        match self.judgement.verdict() {
            Verdict::Correct => Exit::Success,
            Verdict::Unknown => Exit::Unknown,
            _ => Exit::No,
        }
    }

    /// What is written for it as `row` of a file. Text names the pupil, if the row does.
    pub(super) fn in_file(&self, row: &Row, style: Style) -> String {
        let lang = style.lang;
        let text =
            style.at(row.line).write(&row.puzzle, &MarkedRow::new(&self.row, row), || self.lines(lang));
        if style.json {
            return text;
        }
        match row.name_column().and_then(|column| group_of(row, &column)).filter(|name| !name.is_empty()) {
            Some(name) => words::at_line(row.line, words::of_pupil(printable(&name), text, lang), lang),
            None => words::at_line(row.line, text, lang),
        }
    }
}

/// The text on standard input. What lies far past the limit on an answer is left unread.
fn piped_answer(lang: Lang) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    io::stdin()
        .take(MAX_LINE_BYTES as u64)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::Input(words::cannot_read_answer(error, lang)))?;
    let mut text = encoding_of(&bytes).decode(&bytes).0.into_owned();
    text.truncate(text.trim_end_matches(['\r', '\n']).len().max(text.len().saturating_sub(2)));
    Ok(text)
}

/// Judges the one answer that is given, or that is piped in for the cards.
fn check_one(judge: Judge, context: &Context) -> Result<Exit, Failure> {
    let (lang, typed, given) = (context.lang, context.cards.join(" "), context.options.answer.as_deref());
    let advice = || Failure::Input(words::how_to_answer(lang));
    let puzzle = match given {
        // The answer may have been typed among the cards.
        None if plain_text(&typed).contains(['+', '*', '×', '÷', '(']) => {
            context.puzzle().map_err(|_| advice())?
        }
        None | Some("-") => context.puzzle()?,
        Some(_) => batch::only_puzzle(context)?,
    };
    let text = match given {
        None if io::stdin().is_terminal() => return Err(advice()),
        None | Some("-") => piped_answer(lang)?,
        Some(text) => text.to_owned(),
    };
    if !typed.is_empty() {
        batch::point_out_no_target(&typed, &context.game, lang);
    }
    let mark = judge.mark(&puzzle, &text, lang, &context.puzzle_budget(&puzzle));
    Answer { text: Style::of(context).write(&puzzle, &mark.row, || mark.lines(lang)), exit: mark.exit() }
        .print()
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (lang, options) = (context.lang, &context.options);
    let judge = Judge { strict: options.strict, trace: options.trace };
    let is_for_a_class = options.by.is_some() || options.output.is_some() || options.list_format.is_some();
    let (Source::File(path), None) = (Source::of(context), &options.answer) else {
        return if is_for_a_class {
            Err(Failure::Input(words::marks_need_a_file(lang)))
        } else {
            check_one(judge, context)
        };
    };
    if is_for_a_class || marking::has_one_hand(context) {
        return marking::run(judge, path, context);
    }
    let (style, tally) = (Style::of(context), Arc::new([AtomicU64::new(0), AtomicU64::new(0)]));
    let counts = tally.clone();
    let exit = batch::answer_rows(path, true, context, move |row, budget| {
        let mark = judge.mark(&row.puzzle, row.answer.as_deref().unwrap_or_default(), lang, budget);
        counts[usize::from(mark.row.correct)].fetch_add(1, Ordering::Relaxed);
        Answer { text: mark.in_file(row, style), exit: mark.exit() }
    })?;
    let [others, correct] = [0, 1].map(|kind| tally[kind].load(Ordering::Relaxed));
    if let (judged @ 1.., false) = (others + correct, context.json) {
        note(&words::tally(correct, judged, lang));
    }
    Ok(exit)
}
