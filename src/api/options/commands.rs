//! Which options each command and each face takes.

use super::definitions::*;

/// A command of `make24`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Command {
    Solve,
    Explain,
    Targets,
    Census,
    Check,
    Hint,
    Rate,
    Deal,
    Play,
    Worksheet,
    Completions,
}

/// A part of a command's help.
#[derive(Clone, Copy)]
pub(crate) enum Section {
    Arguments,
    Options,
    Rules,
    Files,
    Puzzles,
    Output,
    General,
    Commands,
}

type Part = (Section, &'static [Group]);

/// What every command takes.
pub(crate) const COMMON: Part = (Section::General, &[JSON, GENERAL]);
const OF_A_HAND: Part = (Section::Rules, &[TARGET, PRESET, RULES, DECK]);
const OF_A_DECK: Part = (Section::Rules, &[TARGET, PRESET, RULES, DECK, TARGETS]);
const FILES: Part = (Section::Files, &[INPUT, COLUMNS]);
const PUZZLES: Part = (Section::Puzzles, &[DRAW, MODEL, EXCLUDE, EXCLUDED_COLUMNS, SPLIT, SHARD]);
const OUTPUT: Part = (Section::Output, &[LIST]);

impl Command {
    pub(crate) fn takes_cards(self) -> bool {
        use Command::*;
        matches!(self, Solve | Explain | Targets | Check | Hint | Rate | Worksheet)
    }

    /// Its options besides [`COMMON`], as its help lists them.
    pub(crate) fn parts(self) -> &'static [Part] {
        use Section::{Files, Options, Puzzles};
        match self {
            Command::Solve => &[(Options, &[SOLVE, LISTING, SHOWING, METHOD]), OF_A_HAND, FILES],
            Command::Explain => &[(Options, &[EXPLAIN]), OF_A_HAND],
            Command::Targets => &[(Options, &[REACH]), OF_A_HAND, FILES],
            Command::Census => &[(Options, &[COUNTING, CENSUS]), OF_A_DECK, OUTPUT],
            Command::Check => {
                &[(Options, &[CHECK]), OF_A_HAND, (Files, &[MARKING, COLUMNS, ANSWER_COLUMN]), OUTPUT]
            }
            Command::Hint => &[(Options, &[HINT]), OF_A_HAND],
            Command::Rate => &[(Options, &[MODEL]), OF_A_HAND, FILES],
            Command::Deal => &[(Options, &[DEAL, RATE]), PUZZLES, OF_A_DECK, OUTPUT],
            Command::Play => &[(Options, &[PLAY]), (Puzzles, &[DRAW, MODEL]), OF_A_DECK],
            Command::Worksheet => &[
                (Options, &[SHEET]),
                (Files, &[INPUT, COLUMNS]),
                (Puzzles, &[DRAW, MODEL, EXCLUDE, SPLIT, SHARD]),
                OF_A_DECK,
            ],
            Command::Completions => &[],
        }
    }
}

/// The options of `groups`, in order.
pub fn each_of(groups: &[Group]) -> impl Iterator<Item = &'static Definition> {
    groups.iter().copied().flatten()
}

/// The options that the page's calls take beside the flags of the game, each with its name there.
pub fn on_page() -> impl Iterator<Item = (&'static str, &'static Definition)> {
    let all = each_of(&[GENERAL, SHOWING, EXPLAIN, CHECK, MARKING, HINT, SHEET, DRAW, MODEL, PAGE_ONLY]);
    all.filter_map(|definition| Some((definition.on_page?, definition)))
}

/// The keywords of Python's functions. `scripts/generate` writes each set as a `TypedDict`.
pub mod keywords {
    use super::super::definitions::*;

    /// Those of every function.
    pub const OF_A_PUZZLE: &[Group] = &[PRESET, RULES, DECK, GENERAL];
    /// What a function about a whole game adds.
    pub const OF_A_GAME: &[Group] = &[TARGET, TARGETS];
    /// What a function that reads rows adds.
    pub const OF_A_SOURCE: &[Group] = &[COLUMNS];
    /// What a function that deals adds, beside [`SPLIT`].
    pub const OF_A_DRAW: &[Group] = &[DRAW, RATE, MODEL, EXCLUDE, SHARD];
}
