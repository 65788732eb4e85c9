//! `make24 worksheet`

use std::path::PathBuf;

use clap::Args;

use super::choosing::{ChoiceFlags, failure};
use super::context::{Context, Exit, Failure, json_line, note, print};
use super::flags::{DeckFlags, names, positive};
use super::help::tr;
use super::output::Output;
use crate::present::worksheet::{Layout, Paper, WorksheetError, WorksheetOptions, worksheet};
use crate::present::{quoted, say};

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(short, long, value_name = "FILE")]
    #[arg(help = tr("Write the HTML to FILE, to print from a browser", "把练习卷写入 HTML 文件，用浏览器打开即可打印"))]
    output: Option<PathBuf>,
    #[arg(long, value_parser = names::<Layout>())]
    #[arg(help = tr(
        "beginner (8, with step boxes), standard (20; default), drill (42), cards (to cut out), starters (three cards) or operators (fill in the signs)",
        "版式：beginner（入门，8 题，分步填写）、standard（标准，20 题，默认）、drill（速算，42 题）、cards（可裁剪的卡片）、starters（三张牌）或 operators（填运算符号）"
    ))]
    layout: Option<String>,
    #[arg(long, value_parser = names::<Paper>(), help = tr("a4 (default) or letter", "纸张：a4（默认）或 letter"))]
    paper: Option<String>,
    #[arg(long, value_name = "TEXT", help = tr("The heading", "标题"))]
    title: Option<String>,
    #[arg(short, long, value_name = "N", value_parser = positive)]
    #[arg(help = tr("Questions on each sheet [default: a page of the layout]", "每份的题数（默认排满一页）"))]
    number: Option<u64>,
    #[arg(long, value_name = "N", value_parser = positive)]
    #[arg(help = tr("Make N different sheets of equal difficulty", "出 N 份题目不同、难度相当的练习卷"))]
    copies: Option<u64>,
    #[arg(long, help = tr("Show each question's level", "标出每道题的难度"))]
    rate: bool,
    #[command(flatten)]
    choice: ChoiceFlags,
    #[command(flatten)]
    deck: DeckFlags,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let options = WorksheetOptions {
        game: arguments.deck.game_flags(),
        layout: arguments.layout.clone(),
        paper: arguments.paper.clone(),
        title: arguments.title.clone(),
        count: arguments.number,
        copies: arguments.copies,
        rate: arguments.rate,
        ..arguments.choice.sheet_options(&arguments.deck.game(context)?, context)?
    };
    let output = Output::create(arguments.output.as_deref(), "HTML", lang)?;
    if arguments.output.is_none() && output.is_terminal() && !context.json {
        return Err(Failure::Input(say!(
            lang,
            "name a file for the sheet, as in: make24 worksheet -o sheet.html",
            "请指定练习卷的文件名，如：make24 worksheet -o 练习卷.html"
        )));
    }
    let html = worksheet(&options, lang, &context.job_budget(true)).map_err(|error| match error {
        WorksheetError::Deal(error) => failure(error, context),
        error => context.refuse()(error),
    })?;
    let seed = options.seed.unwrap_or_default();
    match arguments.output.as_ref().filter(|_| !output.is_standard()).map(|path| path.to_string_lossy()) {
        None if context.json => print(&json_line(None, &serde_json::json!({"seed": seed, "html": html})))?,
        None => output.finish_with(&html)?,
        Some(file) => {
            output.finish_with(&html)?;
            if context.json {
                print(&json_line(None, &serde_json::json!({"seed": seed, "file": file})))?;
            } else {
                let file = quoted(&file, lang);
                note(&say!(
                    lang,
                    "Wrote {file}. Open it in a browser to print it.",
                    "已生成{file}，用浏览器打开即可打印。"
                ));
            }
        }
    }
    arguments.choice.announce(seed, context);
    Ok(Exit::Success)
}
