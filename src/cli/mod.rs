//! The `make24` command. This is the only place that opens or prints anything.
//!
//! Each command is a file with its `Arguments` and its `run`, and a variant of `Command`.

mod arguments;
mod batch;
mod census;
mod check;
mod choosing;
mod completions;
mod context;
mod deal;
mod explain;
mod flags;
mod help;
mod hint;
mod listing;
mod outcome;
mod output;
mod overlap;
mod pipeline;
mod play;
mod prompt;
mod rate;
mod solve;
mod targets;
mod usage;
pub(crate) mod values;
mod watch;
mod worksheet;

pub use self::values::bytes as read_bytes;
use std::ffi::OsString;

use clap::{FromArgMatches, Parser, Subcommand};

use self::context::Context;
use self::flags::CommonFlags;
use self::help::tr;
use self::outcome::{Exit, Failure};

#[derive(Parser)]
#[command(name = "make24", bin_name = "make24", version)]
#[command(about = tr("Solve the 24 game exactly, with any cards, target and rules", "精确求解24点：牌、目标数和规则都可以自定"))]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr("Find the solution that is easiest to follow (the default)", "求出最容易看懂的解法（默认命令）"))]
    Solve(solve::Arguments),
    #[command(about = tr("Show a textbook method at work", "演示经典算法的求解过程"))]
    Explain(explain::Arguments),
    #[command(about = tr("What a hand can and cannot make", "一组牌能算出哪些数"))]
    Targets(targets::Arguments),
    #[command(about = tr("Solve every hand of a deck", "统计一副牌的所有牌组"))]
    Census(census::Arguments),
    #[command(about = tr("Judge an answer", "批改答案"))]
    Check(check::Arguments),
    #[command(about = tr("Help without spoiling", "给一点提示，不直接说答案"))]
    Hint(hint::Arguments),
    #[command(about = tr("Say how hard a puzzle is for a person", "评估题目的难度"))]
    Rate(rate::Arguments),
    #[command(about = tr("Make puzzles", "出题"))]
    Deal(deal::Arguments),
    #[command(about = tr("Play the game in a terminal", "在终端里玩24点"))]
    Play(play::Arguments),
    #[command(about = tr("Make a printable sheet with its key", "生成可打印的练习卷，附答案"))]
    Worksheet(worksheet::Arguments),
    #[command(about = tr("Print a completion script for a shell", "输出命令行自动补全脚本"))]
    Completions(completions::Arguments),
}

impl Command {
    fn run(self, context: &Context) -> Result<Exit, Failure> {
        match self {
            Command::Solve(arguments) => solve::run(&arguments, context),
            Command::Explain(arguments) => explain::run(&arguments, context),
            Command::Targets(arguments) => targets::run(&arguments, context),
            Command::Census(arguments) => census::run(&arguments, context),
            Command::Check(arguments) => check::run(&arguments, context),
            Command::Hint(arguments) => hint::run(&arguments, context),
            Command::Rate(arguments) => rate::run(&arguments, context),
            Command::Deal(arguments) => deal::run(&arguments, context),
            Command::Play(arguments) => play::run(&arguments, context),
            Command::Worksheet(arguments) => worksheet::run(&arguments, context),
            Command::Completions(arguments) => completions::run(&arguments, context),
        }
    }
}

/// Runs the command with these arguments, the program's name first, and returns its exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let given: Vec<OsString> = arguments.into_iter().skip(1).collect();
    let lang = arguments::language(&given);
    let mut command = help::command(lang);
    let arranged = arguments::arrange(given, &command);
    let parsed = command
        .try_get_matches_from_mut(arranged)
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    watch::reset();
    let outcome = match parsed {
        Ok((cli, matches)) => {
            let flags = matches.subcommand().map_or(&matches, |(_, flags)| flags);
            overlap::refuse_shared_files(flags, lang)
                .and_then(|()| cli.command.run(&Context::new(&cli.common, lang)))
        }
        Err(error) if error.use_stderr() => Err(Failure::Input(usage::describe(&error, lang))),
        Err(help) => help.print().map(|()| Exit::Success).map_err(Failure::Output),
    };
    let exit = outcome.unwrap_or_else(|failure| failure.report(lang));
    (if watch::is_interrupted() { Exit::Interrupted } else { exit }) as u8
}
