//! `make24 check`

use std::io::{self, IsTerminal, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use clap::Args;

use super::batch::{self, Source, Style};
use super::context::Context;
use super::flags::{Cards, FileFlags, RuleFlags};
use super::help::tr;
use super::outcome::{Answer, Exit, Failure, note};
use crate::api::judging::CheckRow;
use crate::batch::{Columns, MAX_LINE_BYTES, encoding_of};
use crate::core::{Budget, Puzzle};
use crate::judge::{Fault, Verdict, check, trace};
use crate::text::judging::underline;
use crate::text::{Describe, Lang, say};

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    cards: Cards,
    #[arg(short, long, value_name = "TEXT", conflicts_with = "input")]
    #[arg(help = tr(
        "An expression, steps, a long text or \"no solution\" [default: standard input]",
        "答案：算式、分步算式、一段文字或“无解”（默认从标准输入读入）"
    ))]
    answer: Option<String>,
    #[arg(long, help = tr("Demand one plain ASCII expression too", "还要求答案是一个规范的 ASCII 算式"))]
    strict: bool,
    #[arg(long, help = tr("Label each step, and name the first fatal one", "逐步批改，并指出最先出问题的一步"))]
    trace: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    files: FileFlags,
    #[arg(long, value_name = "NAME", help = tr("The answer's column", "答案所在的列"))]
    #[arg(help_heading = tr("Files", "文件"))]
    answer_column: Option<String>,
}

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

fn how_to_answer(lang: Lang) -> String {
    let example = "make24 check 3 3 8 8 -a \"8/(3-8/3)\"";
    say!(lang, "give the cards, then -a and the answer: {example}", "请先写牌，再用 -a 给出答案：{example}")
}

/// The text on standard input. What lies far past the limit on an answer is left unread.
fn piped_answer(lang: Lang) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_LINE_BYTES as u64).read_to_end(&mut bytes).map_err(|error| {
        Failure::Input(say!(lang, "cannot read the answer: {error}", "无法读入答案：{error}"))
    })?;
    let mut text = encoding_of(&bytes).decode(&bytes).0.into_owned();
    text.truncate(text.trim_end_matches(['\r', '\n']).len().max(text.len().saturating_sub(2)));
    Ok(text)
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let (flags, lang, style) = (arguments.rules.game_flags(), context.lang, Style::of(context));
    let game = flags.game().map_err(context.refuse())?;
    let judge = Judge { strict: arguments.strict, trace: arguments.trace };
    let (Source::File(path), None) = (Source::of(&arguments.cards, &arguments.files), &arguments.answer)
    else {
        let puzzle = match arguments.answer.as_deref() {
            None if arguments
                .cards
                .words
                .iter()
                .any(|word| word.contains(['+', '*', '×', '÷', '(', '（'])) =>
            {
                // The answer may have been typed among the cards.
                context.puzzle(&arguments.cards, &flags).map_err(|_| Failure::Input(how_to_answer(lang)))?
            }
            None | Some("-") => context.puzzle(&arguments.cards, &flags)?,
            Some(_) => batch::only_puzzle(&arguments.cards, &flags, context)?,
        };
        let text = match arguments.answer.as_deref() {
            None if io::stdin().is_terminal() => return Err(Failure::Input(how_to_answer(lang))),
            None | Some("-") => piped_answer(lang)?,
            Some(text) => text.to_owned(),
        };
        if !arguments.cards.words.is_empty() {
            batch::point_out_no_target(&arguments.cards.words.join(" "), &game, lang);
        }
        let answer = judge.answer(&puzzle, &text, style, &context.puzzle_budget(&puzzle));
        return answer.print();
    };
    let columns =
        Columns { answer: arguments.answer_column.clone(), with_answers: true, ..arguments.files.columns() };
    let tally = Arc::new([AtomicU64::new(0), AtomicU64::new(0)]);
    let counts = tally.clone();
    let exit = batch::answer_rows(path, &flags, columns, context, move |row, budget| {
        let text = row.answer.as_deref().unwrap_or_default();
        let mut answer = judge.answer(&row.puzzle, text, style.at(row.line), budget);
        counts[usize::from(answer.exit == Exit::Success)].fetch_add(1, Ordering::Relaxed);
        if !style.json {
            answer.text = say!(lang, "line {}: {}", "第{}行：{}", row.line, answer.text);
        }
        answer
    })?;
    let [others, correct] = [0, 1].map(|kind| tally[kind].load(Ordering::Relaxed));
    if let (judged @ 1.., false) = (others + correct, context.json) {
        note(&say!(lang, "Correct: {correct} of {judged}", "共批改{judged}题，答对{correct}题"));
    }
    Ok(exit)
}
