//! The groups of flags that commands share.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::context::Context;
use super::help::tr;
use super::outcome::Failure;
use super::values::{bytes, language, names, pattern, seconds, threads};
use crate::batch::{Columns, Pattern};
use crate::core::{Faces, Game, Intermediates, Preset, Use};
use crate::syntax::GameFlags;
use crate::text::Lang;

#[derive(Args)]
#[command(next_help_heading = tr("General", "通用选项"))]
pub(super) struct CommonFlags {
    #[arg(long, global = true, help = tr("Print one JSON object a line", "每行输出一个 JSON 对象"))]
    pub(super) json: bool,
    #[arg(long, global = true, value_name = "en|zh", value_parser = language)]
    #[arg(help = tr("Language of messages [default: the locale's]", "提示语言，en 为英文，zh 为中文（默认跟随系统）"))]
    pub(super) lang: Option<Lang>,
    #[arg(long, global = true, value_name = "N", value_parser = threads)]
    #[arg(help = tr("Threads to use [default: one a core]", "线程数（默认每个核心一个）"))]
    pub(super) threads: Option<usize>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = tr(
        "0 for no limit [default: 60 a puzzle or worksheet; none for targets, census and deal]",
        "时间上限（秒），0表示不限（默认每题或每次出卷60秒；targets、census 和 deal 默认不限）"
    ))]
    pub(super) time_limit: Option<Duration>,
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes)]
    #[arg(help = tr("Memory for searching, such as 512MiB [default: 2GiB]", "搜索的内存上限，如512MiB（默认2GiB）"))]
    pub(super) memory_limit: Option<usize>,
}

#[derive(Args)]
#[command(next_help_heading = tr("Rules", "规则"))]
pub(super) struct RuleFlags {
    #[arg(short, long, value_name = "N")]
    #[arg(help = tr("The integer or fraction to make [default: 24]", "目标数，可以是整数或分数（默认24）"))]
    target: Option<String>,
    #[arg(long, value_name = "PRESET", value_parser = names::<Preset>())]
    #[arg(help = tr(
        "classic (default), school, krypto or countdown; other flags override it",
        "预设规则： classic（经典，默认）、 school（小学）、 krypto 或 countdown；其他选项优先"
    ))]
    rules: Option<String>,
    #[arg(long, value_name = "KIND", value_parser = names::<Intermediates>())]
    #[arg(help = tr(
        "What a step may give: fractions, integers, non-negative or positive",
        "每一步的得数可以是： fractions（分数）、 integers（整数）、 non-negative（自然数）或 positive（正整数）"
    ))]
    intermediates: Option<String>,
    #[arg(long = "use", value_name = "all|any", value_parser = names::<Use>())]
    #[arg(help = tr("Use all the cards, or any of them", "all 为每张牌都要用，any 为可以只用一部分"))]
    use_cards: Option<String>,
    #[arg(long, help = tr("Operators allowed: some of +-*/ or add,sub,mul,div", "允许的运算：+-*/ 或 add,sub,mul,div 中的几个"))]
    ops: Option<String>,
    #[arg(long, help = tr("Keep the cards in the order given", "不许调换牌的顺序"))]
    keep_order: bool,
    #[arg(long, value_name = "11|10|1", value_parser = names::<Faces>())]
    #[arg(help = tr("J, Q, K are 11, 12, 13 (default), all 10, or all 1", "J、Q、K 算作11、12、13（默认），都算10，或都算1"))]
    faces: Option<String>,
    #[arg(long, help = tr("The deck, such as 1..13x4 or 1..10x2,25x1", "牌堆，如 1..13x4 或 1..10x2,25x1"))]
    deck: Option<String>,
    #[arg(long, value_name = "N")]
    #[arg(help = tr("Cards in a hand, such as 4 or 4..6; a run like 3388 splits into so many", "每题的牌数，如4，或 4..6；3388这样的连写按此拆分"))]
    size: Option<String>,
}

impl RuleFlags {
    /// The flags of a command that has `--targets`.
    pub(super) fn with_targets(&self, targets: Option<&str>) -> GameFlags {
        GameFlags { targets: targets.map(str::to_owned), ..self.game_flags() }
    }

    pub(super) fn game_flags(&self) -> GameFlags {
        GameFlags {
            rules: self.rules.clone(),
            target: self.target.clone(),
            intermediates: self.intermediates.clone(),
            use_cards: self.use_cards.clone(),
            ops: self.ops.clone(),
            keep_order: self.keep_order.then_some(true),
            faces: self.faces.clone(),
            deck: self.deck.clone(),
            size: self.size.clone(),
            targets: None,
        }
    }
}

/// The flags of a command that makes its own puzzles.
#[derive(Args)]
pub(super) struct DeckFlags {
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long, value_name = "RANGE", help_heading = tr("Rules", "规则"))]
    #[arg(help = tr("A range of targets, such as 1..100 [default: the preset's]", "目标数的范围，如 1..100（默认跟随预设规则）"))]
    targets: Option<String>,
}

impl DeckFlags {
    pub(super) fn game_flags(&self) -> GameFlags {
        self.rules.with_targets(self.targets.as_deref())
    }

    pub(super) fn game(&self, context: &Context) -> Result<Game, Failure> {
        self.game_flags().game().map_err(context.refuse())
    }
}

#[derive(Args)]
pub(super) struct Cards {
    #[arg(id = "cards", value_name = tr("CARDS", "牌"), help_heading = tr("Arguments", "参数"))]
    #[arg(help = tr("Such as 3 3 8 8, A 5 5 5, 10JQK or 2 5 6 6 = 17", "牌，如 3 3 8 8、A 5 5 5、10JQK 或 2 5 6 6 = 17"))]
    pub(super) words: Vec<String>,
}

impl Cards {
    /// Whether they are to be read from standard input.
    pub(super) fn are_piped(&self) -> bool {
        self.words == ["-"] || self.words.is_empty() && !io::stdin().is_terminal()
    }
}

#[derive(Args)]
#[command(next_help_heading = tr("Files", "文件"))]
pub(super) struct FileFlags {
    #[arg(short, long, value_name = "FILE", conflicts_with = "cards")]
    #[arg(help = tr("Read hands from text, CSV, a workbook or JSON; - is standard input", "从文本、CSV、Excel 工作簿或 JSON 文件读入题目；- 表示标准输入"))]
    pub(super) input: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    #[arg(help = tr("The cards' column, by name or position; a,b,c,d for a card a column", "牌所在的列（列名或序号）；每列一张牌时写成 a,b,c,d"))]
    cards_column: Option<String>,
    #[arg(long, value_name = "NAME", help = tr("The target's column", "目标数所在的列"))]
    target_column: Option<String>,
    #[arg(long, value_name = "REGEX", value_parser = pattern)]
    #[arg(help = tr(
        "Take the puzzle out of a cell or a line, with the groups (?<cards>…) and (?<target>…)",
        "用正则表达式从单元格或一行中取出题目，分组写成 (?<cards>…) 和 (?<target>…)"
    ))]
    pattern: Option<Pattern>,
    #[arg(long, value_name = "NAME", help = tr("The workbook's sheet, by name or position", "工作簿里的工作表（名称或序号）"))]
    sheet: Option<String>,
}

impl FileFlags {
    /// A command that judges answers adds their column to these.
    pub(super) fn columns(&self) -> Columns {
        Columns {
            cards: self.cards_column.clone(),
            target: self.target_column.clone(),
            pattern: self.pattern.clone(),
            sheet: self.sheet.clone(),
            ..Columns::default()
        }
    }
}
