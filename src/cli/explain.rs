//! `make24 explain`

use clap::{Args, ValueEnum};

use super::batch::only_puzzle;
use super::context::{Context, Exit, Failure, json_line, print};
use super::flags::{Cards, RuleFlags, names, whole};
use super::help::tr;
use crate::budget::Stopped;
use crate::notation::Choice;
use crate::present::explain::{ExplainOptions, Format, explain};
use crate::report::explain::unknown;
use crate::solve::Method;

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Text,
    Json,
    Dot,
    Svg,
}

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    cards: Cards,
    #[arg(long, value_parser = names::<Method>())]
    #[arg(help = tr("tree (default), merge or subset", "算法：tree（分析树，默认）、merge（两两合并）或 subset（子集动态规划）"))]
    method: Option<String>,
    #[arg(long, ignore_case = true)]
    #[arg(help = tr("text (default), json, dot (Graphviz) or svg", "输出格式：text（默认）、json、dot（Graphviz）或 svg"))]
    format: Option<FormatName>,
    #[arg(long, value_name = "N", value_parser = whole)]
    #[arg(help = tr("Show everything down to N levels below the hand", "完整显示前 N 层"))]
    depth: Option<u64>,
    #[arg(long, help = tr("Show only what leads to the target", "只显示能算出目标数的部分"))]
    winning: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let puzzle = only_puzzle(&arguments.cards, &arguments.rules.game_flags(), context)?;
    let method = arguments.method.as_deref().map_or(Ok(Method::Tree), Method::from_name);
    let options = ExplainOptions {
        method: method.map_err(context.refuse())?,
        format: match arguments.format {
            None if context.json => Format::Json,
            None | Some(FormatName::Text) => Format::Text,
            Some(FormatName::Json) => Format::Json,
            Some(FormatName::Dot) => Format::Dot,
            Some(FormatName::Svg) => Format::Svg,
        },
        depth: arguments.depth.map(|depth| usize::try_from(depth).unwrap_or(usize::MAX)),
        winning: arguments.winning,
    };
    let explanation = explain(&puzzle, &options, context.lang, &context.puzzle_budget(&puzzle));
    if let Err(stopped @ (Stopped::Time | Stopped::Memory)) = explanation
        && options.format == Format::Json
    {
        print(&json_line(None, &unknown(&puzzle, stopped)))?;
    }
    let explanation = explanation?;
    print(&explanation.output)?;
    Ok(Exit::of(Some(explanation.solvable)))
}
