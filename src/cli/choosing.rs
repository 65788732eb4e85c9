//! The flags that choose puzzles, which `deal`, `play` and `worksheet` share.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;

use super::batch;
use super::context::Context;
use super::help::tr;
use super::outcome::{Failure, note};
use super::values::{names, pattern, whole};
use crate::batch::reader::Reader;
use crate::batch::{Columns, Pattern};
use crate::core::Game;
use crate::deal::{DealError, DealOptions, Key, Shard, Split};
use crate::solve::difficulty::{Level, Model};
use crate::text::choosing::{read_levels, read_shard, read_share, read_split};
use crate::text::{Describe, quoted, say};

/// A seed that is picked for the user is short enough to copy by hand.
const PICKED_SEEDS: u64 = 1_000_000_000;

/// What every command that deals takes.
#[derive(Args)]
#[command(next_help_heading = tr("Puzzles", "选题"))]
pub(super) struct DrawFlags {
    #[arg(long, value_name = "S", value_parser = whole)]
    #[arg(help = tr("The same seed gives the same puzzles [default: a new one, which is shown]", "随机种子，种子相同则题目相同（默认随机选取并显示）"))]
    seed: Option<u64>,
    #[arg(long, value_name = "1..5", value_parser = levels)]
    #[arg(help = tr("Only this level, or a range such as 2..4; 1 is the easiest", "难度等级，或 2..4 这样的范围；1最容易"))]
    level: Option<RangeInclusive<Level>>,
    #[arg(long, value_name = "SHARE", value_parser = share)]
    #[arg(help = tr("Mix in this share with no solution, such as 0.2 or 20% [default: 0]", "混入无解题的比例，如0.2或20%（默认0）"))]
    unsolvable: Option<f64>,
    #[command(flatten)]
    model: ModelFlag,
}

/// What every command that rates takes.
#[derive(Args)]
pub(super) struct ModelFlag {
    #[arg(long, value_name = "N", value_parser = model)]
    #[arg(help = tr("The number of the difficulty model [default: the newest]", "难度模型的编号（默认最新）"))]
    model: Option<Model>,
}

impl ModelFlag {
    pub(super) fn chosen(&self) -> Model {
        self.model.unwrap_or_default()
    }
}

/// [`DrawFlags`], and the flags that keep one set of puzzles apart from another.
#[derive(Args)]
#[command(next_help_heading = tr("Puzzles", "选题"))]
pub(super) struct ChoiceFlags {
    #[command(flatten)]
    draw: DrawFlags,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr("Leave out the puzzles in FILE; may be repeated", "不出这个文件里的题；可以多次使用"))]
    exclude: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "exclude")]
    #[arg(help = tr("The cards' column in those files", "这些文件里牌所在的列"))]
    cards_column: Option<String>,
    #[arg(long, value_name = "NAME", requires = "exclude")]
    #[arg(help = tr("The target's column in those files", "这些文件里目标数所在的列"))]
    target_column: Option<String>,
    #[arg(long, value_name = "REGEX", value_parser = pattern, requires = "exclude")]
    #[arg(help = tr("What takes the puzzle out of a cell or a line of those files", "从这些文件的单元格或一行中取出题目的正则表达式"))]
    pattern: Option<Pattern>,
    #[arg(long, value_name = "NAME", requires = "exclude")]
    #[arg(help = tr("The sheet, if those files are workbooks", "这些文件是工作簿时，要读的工作表"))]
    sheet: Option<String>,
    #[arg(long, value_parser = names::<Split>())]
    #[arg(help = tr("train, validation or test: 80%, 10% and 10%, which never overlap", "train、validation 或 test，各占80%、10%、10%，互不重叠"))]
    split: Option<String>,
    #[arg(long, value_name = "I/N", value_parser = shard)]
    #[arg(help = tr("Part I of N parts that never overlap", "分成互不重叠的 N 份，取第 I 份"))]
    shard: Option<(u64, u64)>,
}

fn levels(text: &str) -> Result<RangeInclusive<Level>, &'static str> {
    read_levels(text).ok_or(tr(
        "expected a level from 1 to 5, or a range such as 2..4",
        "应为1到5的等级，或 2..4 这样的范围",
    ))
}

fn share(text: &str) -> Result<f64, &'static str> {
    read_share(text)
        .ok_or(tr("expected a share from 0 to 1, such as 0.2 or 20%", "应为0到1之间的比例，如0.2或20%"))
}

fn shard(text: &str) -> Result<(u64, u64), &'static str> {
    read_shard(text).ok_or(tr("expected I/N, such as 1/8", "应为 I/N 的形式，如 1/8"))
}

fn model(text: &str) -> Result<Model, &'static str> {
    let model = whole(text).ok().and_then(|number| Model::from_number(number.try_into().ok()?));
    model.ok_or(tr("this version has no such model", "这个版本没有该编号的模型"))
}

/// Why a deal ended, as the end of the command.
pub(super) fn failure(error: DealError, context: &Context) -> Failure {
    match error {
        DealError::Stopped(stopped) => stopped.into(),
        error => context.refuse()(error),
    }
}

impl DrawFlags {
    /// The options. With no `--seed` it picks one, which [`DrawFlags::announce`] should tell the user.
    pub(super) fn options(&self) -> DealOptions {
        DealOptions {
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % PICKED_SEEDS),
            levels: self.level.clone(),
            model: self.model.chosen(),
            unsolvable: self.unsolvable.unwrap_or(0.0),
            ..DealOptions::default()
        }
    }

    /// Says `seed` on standard error, if the user did not give it.
    pub(super) fn announce(&self, seed: u64, context: &Context) {
        if self.seed.is_none() {
            note(&say!(
                context.lang,
                "For the same puzzles again: --seed {seed}",
                "想再出同样的题，请加上 --seed {seed}"
            ));
        }
    }
}

impl ChoiceFlags {
    pub(super) fn options(&self, game: &Game, context: &Context) -> Result<DealOptions, Failure> {
        let mut exclude = HashSet::new();
        for path in &self.exclude {
            self.read_keys(path, game, &mut exclude, context)?;
        }
        let shard = self.shard.map(|(index, count)| Shard::new(index, count)).transpose();
        Ok(DealOptions {
            exclude,
            split: self.split.as_deref().map(read_split).transpose().map_err(context.refuse())?,
            shard: shard.map_err(context.refuse())?,
            ..self.draw.options()
        })
    }

    /// The flags that say which puzzles to leave out, with their values.
    pub(super) fn exclude_flags(&self) -> Vec<(&'static str, String)> {
        let files = self.exclude.iter().map(|path| ("--exclude", path.to_string_lossy().into_owned()));
        let pattern = self.pattern.as_ref().map(|pattern| pattern.as_str().to_owned());
        let columns = [
            ("--cards-column", &self.cards_column),
            ("--target-column", &self.target_column),
            ("--pattern", &pattern),
            ("--sheet", &self.sheet),
        ];
        let shard = self.shard.map(|(index, count)| ("--shard", format!("{index}/{count}")));
        shard
            .into_iter()
            .chain(files)
            .chain(columns.into_iter().filter_map(|(flag, name)| Some((flag, name.clone()?))))
            .collect()
    }

    /// As [`DrawFlags::announce`].
    pub(super) fn announce(&self, seed: u64, context: &Context) {
        self.draw.announce(seed, context);
    }

    /// A bad line ends the command, since passing over it could leak a test puzzle.
    fn read_keys(
        &self,
        path: &Path,
        game: &Game,
        keys: &mut HashSet<Key>,
        context: &Context,
    ) -> Result<(), Failure> {
        let (lang, name) = (context.lang, quoted(&path.to_string_lossy(), context.lang));
        let refusal = |cause| Failure::Input(say!(lang, "{name}, {cause}", "{name}{cause}"));
        let (cards, target) = (self.cards_column.clone(), self.target_column.clone());
        let (pattern, sheet) = (self.pattern.clone(), self.sheet.clone());
        let columns = Columns { cards, target, pattern, sheet, ..Columns::default() };
        let mut is_empty = true;
        for row in batch::open(path, Reader::of_exclusions(game.clone(), columns), lang)? {
            let row = row.map_err(|error| refusal(error.describe_with_flags(lang)))?;
            is_empty = false;
            let key = Key::of(&row.puzzle);
            keys.insert(if row.has_target { key } else { key.without_target() });
        }
        if is_empty {
            note(&say!(lang, "{name} has no puzzles to leave out.", "{name}里没有可排除的题目。"));
        }
        Ok(())
    }
}
