//! `make24 check`

use std::io::{self, IsTerminal, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::batch::{self, Source, Style};
use super::context::Context;
use super::outcome::{Answer, Exit, Failure, note};
use crate::api::judging::CheckRow;
use crate::batch::{MAX_LINE_BYTES, encoding_of};
use crate::core::{Budget, Puzzle};
use crate::judge::{Fault, Verdict, check, trace};
use crate::syntax::plain_text;
use crate::text::judging::underline;
use crate::text::{Describe, Lang, command as words};

/// The place of `fault` in `text`, marked for a terminal, if it has one.
pub(super) fn marked_place(text: &str, fault: &Fault) -> Vec<String> {
    let marked = fault.span.clone().map(|span| underline(text, span)).unwrap_or_default();
    marked.lines().map(|line| format!("  {line}")).collect()
}

#[derive(Clone, Copy)]
struct Judge {
    strict: bool,
    trace: bool,
}

impl Judge {
    fn answer(self, puzzle: &Puzzle, text: &str, style: Style, budget: &Budget) -> Answer {
        let (lang, mut traced) = (style.lang, self.trace.then(|| trace(puzzle, text, budget)));
        let lenient = traced.as_ref().map_or_else(|| check(puzzle, text, budget), |it| it.judgement.clone());
        let judgement = if self.strict { lenient.strict() } else { lenient };
        let row = match &mut traced {
            Some(traced) => {
                traced.judgement = judgement.clone();
                CheckRow::traced(puzzle, text, traced, lang)
            }
            None => CheckRow::new(puzzle, text, &judgement, lang),
        };
        let lines = || {
            let steps = traced.as_ref().map(|traced| traced.describe(lang)).unwrap_or_default();
            let place = judgement.fault.iter().flat_map(|fault| marked_place(text, fault));
            steps.lines().map(str::to_owned).chain([row.message.clone()]).chain(place).collect()
        };
        let exit = match judgement.verdict() {
            Verdict::Correct => Exit::Success,
            Verdict::Unknown => Exit::Unknown,
            _ => Exit::No,
        };
        Answer { text: style.write(puzzle, &row, lines), exit }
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
    let answer = judge.answer(&puzzle, &text, Style::of(context), &context.puzzle_budget(&puzzle));
    answer.print()
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (lang, style) = (context.lang, Style::of(context));
    let judge = Judge { strict: context.options.strict, trace: context.options.trace };
    let (Source::File(path), None) = (Source::of(context), &context.options.answer) else {
        return check_one(judge, context);
    };
    let tally = Arc::new([AtomicU64::new(0), AtomicU64::new(0)]);
    let counts = tally.clone();
    let exit = batch::answer_rows(path, true, context, move |row, budget| {
        let text = row.answer.as_deref().unwrap_or_default();
        let mut answer = judge.answer(&row.puzzle, text, style.at(row.line), budget);
        counts[usize::from(answer.exit == Exit::Success)].fetch_add(1, Ordering::Relaxed);
        if !style.json {
            answer.text = words::at_line(row.line, &answer.text, lang);
        }
        answer
    })?;
    let [others, correct] = [0, 1].map(|kind| tally[kind].load(Ordering::Relaxed));
    if let (judged @ 1.., false) = (others + correct, context.json) {
        note(&words::tally(correct, judged, lang));
    }
    Ok(exit)
}
