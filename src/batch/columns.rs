//! Which columns, or JSON keys, hold the cards, the target and the answer.

use super::RowErrorKind;
use crate::syntax::lookalike::{is_invisible, plain};
use crate::syntax::{read_number, shortened};

/// What a column may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// The cards.
    Cards,
    /// The target.
    Target,
    /// An answer to judge.
    Answer,
}

impl Field {
    /// Its usual names, and others that count only where there is none of those.
    fn names(self) -> [&'static [&'static str]; 2] {
        match self {
            Field::Cards => [
                &["cards", "nums", "numbers", "hand", "puzzle", "puzzles"],
                &["hands", "题目", "題目", "牌", "手牌", "牌面", "牌组", "扑克牌", "数字", "数"],
            ],
            Field::Target => [
                &["target"],
                &["targets", "goal", "targetvalue", "targetnumber", "目标", "目標", "目标值", "目标数"],
            ],
            Field::Answer => {
                [&["answer", "output", "completion", "response"], &["answers", "答案", "回答", "算式"]]
            }
        }
    }
}

/// The columns to read. Each is a name or a position from 1; without one, the usual names are tried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Columns {
    /// The cards' column, or with commas between them a column for each card.
    pub cards: Option<String>,
    /// The target's column.
    pub target: Option<String>,
    /// The answer's column.
    pub answer: Option<String>,
    /// Whether each row must have an answer. If not, answers' columns are ignored.
    pub with_answers: bool,
}

/// Where the fields are, by index.
pub(super) struct Layout {
    pub(super) cards: Vec<usize>,
    pub(super) target: Option<usize>,
    pub(super) answer: Option<usize>,
}

/// A name without its case, spaces and punctuation.
pub(super) fn key(name: &str) -> String {
    let letters = name.chars().filter(|&letter| !is_invisible(letter)).map(plain);
    letters.filter(|letter| !" _-:*#".contains(*letter)).flat_map(char::to_lowercase).collect()
}

fn positions(keys: &[String], wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..keys.len()).filter(|&at| wanted(&keys[at])).collect()
}

/// The columns of a table with a card in each: `card1, card2, …`, `第一张, 第二张, …` or `a, b, c, …`.
fn card_columns(keys: &[String]) -> Vec<usize> {
    let is_numeral = |letter: char| letter.is_ascii_digit() || "一二三四五六七八九十".contains(letter);
    let stems =
        ["card", "cards", "number", "num", "n", "c", "x", "牌", "数", "数字", "第张", "第张牌", "第个数"];
    let bare: Vec<String> = keys.iter().map(|key| key.replace(is_numeral, "")).collect();
    let numbered = stems.iter().map(|stem| {
        (0..keys.len())
            .filter(|&at| bare[at] == *stem && (keys[at] != *stem || *stem == "card"))
            .collect::<Vec<_>>()
    });
    let numbered = numbered.map(|mut columns| {
        columns.sort_by_key(|&at| read_number(&keys[at].replace(|letter| !is_numeral(letter), "")).ok());
        columns
    });
    let lettered = ('a'..='z').map_while(|letter| keys.iter().position(|key| key.chars().eq([letter])));
    numbered.chain([lettered.collect()]).find(|columns| columns.len() > 1).unwrap_or_default()
}

fn named(choice: &str, names: &[String], keys: &[String]) -> Vec<usize> {
    let (exact, loose) = (positions(names, |name| name == choice), key(choice));
    let by_name =
        if exact.is_empty() { positions(keys, |key| !key.is_empty() && key == loose) } else { exact };
    match position(choice) {
        Some(at) if by_name.is_empty() && at < names.len() => vec![at],
        _ => by_name,
    }
}

fn position(choice: &str) -> Option<usize> {
    choice.trim().parse::<usize>().ok()?.checked_sub(1)
}

pub(super) fn missing(field: Field, names: &[String]) -> RowErrorKind {
    let found = names.iter().filter(|name| !name.is_empty()).take(20).map(|name| shortened(name));
    RowErrorKind::MissingColumn { field, found: found.collect() }
}

impl Columns {
    /// Whether the cards are chosen by position, so that a table needs no header.
    pub(super) fn are_by_position(&self) -> bool {
        self.cards.as_ref().is_some_and(|choice| choice.split(',').all(|part| position(part).is_some()))
    }

    /// Finds the fields among `names`.
    pub(super) fn locate(&self, names: &[String]) -> Result<Layout, RowErrorKind> {
        let keys: Vec<String> = names.iter().map(|name| key(name)).collect();
        let find = |field: Field, choice: Option<&str>| {
            let usual = field.names().into_iter().map(|usual| positions(&keys, |key| usual.contains(&key)));
            let found = match choice {
                Some(choice) => named(choice, names, &keys),
                None => { usual }.find(|found| !found.is_empty()).unwrap_or_default(),
            };
            match found[..] {
                [] if choice.is_some() => Err(missing(field, names)),
                [] => Ok(None),
                [at] => Ok(Some(at)),
                _ => {
                    let candidates = found.iter().take(20).map(|&at| shortened(&names[at])).collect();
                    Err(RowErrorKind::AmbiguousColumn { field, candidates })
                }
            }
        };
        let required = |field, choice| find(field, choice)?.ok_or_else(|| missing(field, names));
        let cards = match (self.cards.as_deref(), required(Field::Cards, self.cards.as_deref())) {
            (Some(choice), Err(_)) if choice.contains(',') => {
                choice.split(',').map(|part| required(Field::Cards, Some(part))).collect::<Result<_, _>>()?
            }
            (Some(_), found) => vec![found?],
            (None, found) => match (found, card_columns(&keys)) {
                (found, each) if each.is_empty() => vec![found?],
                (Err(RowErrorKind::MissingColumn { .. }), each) => each,
                (Err(error), _) => return Err(error),
                // `puzzle` beside `card1` to `card4` may be a serial number or the same cards again.
                (Ok(at), each) => {
                    let each: Vec<&str> = each.iter().map(|&at| names[at].as_str()).collect();
                    let candidates = vec![shortened(&names[at]), shortened(&each.join(","))];
                    return Err(RowErrorKind::AmbiguousColumn { field: Field::Cards, candidates });
                }
            },
        };
        let target = find(Field::Target, self.target.as_deref())?;
        let answer =
            self.with_answers.then(|| required(Field::Answer, self.answer.as_deref())).transpose()?;
        Ok(Layout { cards, target, answer })
    }
}
