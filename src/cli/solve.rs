//! `make24 solve`

use clap::Args;

use super::batch::{self, Source, Style, point_out_no_target};
use super::context::Context;
use super::flags::{Cards, FileFlags, RuleFlags};
use super::help::tr;
use super::outcome::{Answer, Exit, Failure, note};
use super::prompt::Prompt;
use super::values::{names, positive};
use crate::api::solving::{SolveOptions, SolveRow};
use crate::core::{Game, Preset, Puzzle, Stopped};
use crate::solve::{Distinct, Method};
use crate::syntax::{Choice, FlagError, read_puzzle};
use crate::text::solving;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    cards: Cards,
    #[arg(long, help = tr("List every different solution", "列出所有不同的解法"))]
    all: bool,
    #[arg(long, help = tr("Count the different solutions", "统计不同解法的数量"))]
    count: bool,
    #[arg(long, value_name = "KIND", value_parser = names::<Distinct>())]
    #[arg(help = tr("What counts as different: ideas (default), forms or paths", "怎样算不同：ideas（思路，默认）、forms（算式）或 paths（路径）"))]
    distinct: Option<String>,
    #[arg(long, value_name = "N", value_parser = positive, help = tr("Stop after N solutions", "找到 N 种解法后停止"))]
    limit: Option<u64>,
    #[arg(long, help = tr("Show one operation a line", "分步列式，每行一步"))]
    steps: bool,
    #[arg(long, overrides_with = "no_closest")]
    #[arg(help = tr("With no solution, give the closest value (default for countdown)", "无解时给出最接近的结果（countdown 规则下默认开启）"))]
    closest: bool,
    #[arg(long, help = tr("Do not look for the closest value", "不找最接近的结果"))]
    no_closest: bool,
    #[arg(long, value_parser = names::<Method>())]
    #[arg(help = tr("auto (the fast engine; default), tree, merge or subset", "算法：auto（快速引擎，默认）、tree（分析树）、merge（两两合并）或 subset（子集动态规划）"))]
    method: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    files: FileFlags,
}

impl Arguments {
    fn options(&self, preset: Preset) -> Result<SolveOptions, FlagError> {
        let mut options = SolveOptions::for_preset(preset);
        options.all = self.all || !self.count && (self.limit.is_some() || self.distinct.is_some());
        options.count = self.count;
        options.steps = self.steps;
        options.closest = (options.closest || self.closest) && !self.no_closest;
        options.listing.limit = self.limit;
        options.listing.distinct =
            self.distinct.as_deref().map_or(Ok(Distinct::default()), Distinct::from_name)?;
        options.listing.method = self.method.as_deref().map_or(Ok(Method::default()), Method::from_name)?;
        Ok(options)
    }
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let flags = arguments.rules.game_flags();
    let game = flags.game().map_err(context.refuse())?;
    let options = flags.preset().and_then(|preset| arguments.options(preset)).map_err(context.refuse())?;
    match Source::of(&arguments.cards, &arguments.files) {
        Source::Cards => {
            let puzzle = context.puzzle(&arguments.cards, &flags)?;
            point_out_no_target(&arguments.cards.words.join(" "), &game, context.lang);
            solve_one(&puzzle, &options, context)
        }
        Source::Terminal => ask_for_hands(&game, &options, context),
        Source::File(_) => batch::answer_each(
            &arguments.cards,
            &arguments.files,
            &flags,
            context,
            move |puzzle, style, budget| {
                answer(puzzle, &SolveRow::new(puzzle, &options, budget), &options, style)
            },
        ),
    }
}

fn answer(puzzle: &Puzzle, row: &SolveRow, options: &SolveOptions, style: Style) -> Answer {
    let text = style.write(puzzle, row, || solving::lines(row, puzzle.rules(), options, style.lang));
    Answer { text, exit: Exit::of(row.solvable.filter(|_| row.stopped.is_none())) }
}

fn solve_one(puzzle: &Puzzle, options: &SolveOptions, context: &Context) -> Result<Exit, Failure> {
    let mut row = SolveRow::new(puzzle, options, &context.puzzle_budget(puzzle));
    match row.stopped {
        // Whoever tires of waiting for the closest result still wants the best so far.
        Some(Stopped::Cancelled) if row.closest_so_far.is_none() => return Err(Stopped::Cancelled.into()),
        None if !context.json => row.advise(puzzle, &context.budget_for_advice()),
        _ => {}
    }
    answer(puzzle, &row, options, Style::of(context)).print()
}

fn ask_for_hands(game: &Game, options: &SolveOptions, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let mut prompt = Prompt::new(lang)?;
    let greeting = lang.pick(
        "Type a hand, such as 3 3 8 8, A 5 5 5 or 2 5 6 6 = 17. To leave, type quit.",
        "请输入一组牌，如 3 3 8 8、A 5 5 5 或 2 5 6 6 = 17。输入“退出”结束。",
    );
    let more = lang.pick(
        "For more, leave and run make24 --steps, make24 --all or make24 --help.",
        "想看分步算式、所有解法或更多用法，请退出后运行：\n  make24 --steps、make24 --all 或 make24 --help",
    );
    note(greeting);
    while let Some(typed) = prompt.ask(lang.pick("cards> ", "牌> "))? {
        for line in typed.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if ["help", "?", "？", "帮助"].contains(&line) || line.contains(" --") {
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
