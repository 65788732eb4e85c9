//! `make24 solve`

use super::batch::{self, Source, Style, point_out_no_target};
use super::context::Context;
use super::live_list::print_solutions;
use super::outcome::{Answer, Exit, Failure, note};
use super::prompt::Prompt;
use crate::api::solving::{SolveOptions, SolveRow};
use crate::core::{Puzzle, Stopped};
use crate::syntax::{plain_text, read_puzzle};
use crate::text::{command as words, solving};

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let options = context.options.solving();
    match Source::of(context) {
        Source::Cards => {
            let puzzle = context.puzzle()?;
            point_out_no_target(&context.cards.join(" "), &context.game, context.lang);
            solve_one(&puzzle, &options, context)
        }
        Source::Terminal => ask_for_hands(&options, context),
        Source::File(_) => batch::answer_each(context, move |puzzle, style, budget| {
            answer(puzzle, &SolveRow::new(puzzle, &options, budget), &options, style)
        }),
    }
}

fn answer(puzzle: &Puzzle, row: &SolveRow, options: &SolveOptions, style: Style) -> Answer {
    let text = style.write(puzzle, row, || solving::lines(row, puzzle.rules(), options, style.lang));
    Answer { text, exit: Exit::of(row.solvable.filter(|_| row.stopped.is_none())) }
}

fn solve_one(puzzle: &Puzzle, options: &SolveOptions, context: &Context) -> Result<Exit, Failure> {
    let mut row = if options.all && !options.closest && !context.json {
        print_solutions(puzzle, options, context)?
    } else {
        SolveRow::new(puzzle, options, &context.puzzle_budget(puzzle))
    };
    match row.stopped {
        // Whoever tires of waiting for the closest result still wants the best so far.
        Some(Stopped::Cancelled) if row.closest_so_far.is_none() => return Err(Stopped::Cancelled.into()),
        None if !context.json => {
            row.advise(puzzle, &context.budget(context.options.limits.for_advice(), 1, false))
        }
        _ => {}
    }
    answer(puzzle, &row, options, Style::of(context)).print()
}

fn ask_for_hands(options: &SolveOptions, context: &Context) -> Result<Exit, Failure> {
    let (lang, game) = (context.lang, &context.game);
    let mut prompt = Prompt::new(lang)?;
    let greeting = words::type_a_hand(lang);
    let more = words::more_than_one_solution(lang);
    note(&greeting);
    while let Some(typed) = prompt.ask(&words::cards_prompt(lang))? {
        for line in typed.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if words::is_help(line) || plain_text(line) == "?" || line.contains(" --") {
                note(&format!("{greeting}\n{more}"));
                continue;
            }
            point_out_no_target(line, game, lang);
            let puzzle = read_puzzle(line, game).map_err(context.refuse());
            match puzzle.and_then(|puzzle| solve_one(&puzzle, options, context)) {
                Ok(_) => {}
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(failure) => _ = failure.report(lang),
            }
        }
    }
    Ok(Exit::Success)
}
