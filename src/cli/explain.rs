//! `make24 explain`

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::batch::only_puzzle;
use super::context::Context;
use super::flags::{Cards, RuleFlags};
use super::help::tr;
use super::outcome::{Answer, Exit, Failure, print_unknown};
use super::output::{Output, extension};
use super::values::{names, whole};
use crate::api::explain::unknown;
use crate::solve::Method;
use crate::syntax::Choice;
use crate::text::explain::{ExplainOptions, Format, explain};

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
    #[arg(short, long, value_name = "FILE")]
    #[arg(help = tr("Write to FILE; a name ending in .json, .dot or .svg sets the format", "写入文件；文件名以 .json、.dot 或 .svg 结尾时按扩展名决定格式"))]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let puzzle = only_puzzle(&arguments.cards, &arguments.rules.game_flags(), context)?;
    let method = arguments.method.as_deref().map_or(Ok(Method::Tree), Method::from_name);
    let by_name = || FormatName::from_str(&extension(arguments.output.as_ref()?), false).ok();
    let options = ExplainOptions {
        method: method.map_err(context.refuse())?,
        format: match arguments.format.or(context.json.then_some(FormatName::Json)).or_else(by_name) {
            None | Some(FormatName::Text) => Format::Text,
            Some(FormatName::Json) => Format::Json,
            Some(FormatName::Dot) => Format::Dot,
            Some(FormatName::Svg) => Format::Svg,
        },
        depth: arguments.depth.map(|depth| usize::try_from(depth).unwrap_or(usize::MAX)),
        winning: arguments.winning,
    };
    let kind = context.lang.pick("text, JSON, DOT or SVG", "文本、JSON、DOT 或 SVG");
    let output = Output::create(arguments.output.as_deref(), kind, context.lang)?;
    let explanation = explain(&puzzle, &options, context.lang, &context.puzzle_budget(&puzzle));
    let explanation = explanation.map_err(|stopped| match options.format {
        Format::Json if output.is_standard() => print_unknown(&unknown(&puzzle, stopped), stopped),
        _ => stopped.into(),
    })?;
    let answer = Answer { text: explanation.output, exit: Exit::of(Some(explanation.solvable)) };
    if output.is_standard() {
        return answer.print();
    }
    output.finish_with(&answer.text)?;
    Ok(answer.exit)
}
