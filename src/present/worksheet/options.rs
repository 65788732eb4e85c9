//! What a worksheet is to hold, under the names of the command's flags.

use std::collections::HashSet;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::deal::Key;
use crate::notation::{Choice, GameFlags, read_number};

/// The kind of question, and how many fill a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// 8 of the easier hands, with boxes for each step.
    Beginner,
    /// 20 hands, each with a line for its expression.
    #[default]
    Standard,
    /// 42 hands.
    Drill,
    /// 12 cards to cut out.
    Cards,
    /// 12 hands of three cards, with boxes for each step.
    Starters,
    /// 20 equations whose operators are left out.
    Operators,
}

impl Choice for Layout {
    const FLAG: &'static str = "layout";
    const NAMES: &'static [(&'static str, Layout)] = &[
        ("beginner", Layout::Beginner),
        ("standard", Layout::Standard),
        ("drill", Layout::Drill),
        ("cards", Layout::Cards),
        ("starters", Layout::Starters),
        ("operators", Layout::Operators),
    ];
}

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

impl Choice for Paper {
    const FLAG: &'static str = "paper";
    const NAMES: &'static [(&'static str, Paper)] = &[("a4", Paper::A4), ("letter", Paper::Letter)];
}

/// The flags of `make24 worksheet`. Those that are text are read as they are typed.
///
/// In JSON the rule and deck flags stand beside the others, and a number may be given as a string.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// The rule and deck flags. Hands that need a fraction are left out unless `intermediates` is
    /// given as `fractions`, or the target is one.
    #[serde(flatten)]
    pub game: GameFlags,
    /// The name of a [`Layout`].
    pub layout: Option<String>,
    /// The name of a [`Paper`].
    pub paper: Option<String>,
    /// The heading. A very long one is cut short.
    #[serde(deserialize_with = "scalar")]
    pub title: Option<String>,
    /// Questions on each sheet, if not the layout's own number. Its flag is `-n`, and serde takes `n` too.
    #[serde(alias = "n", deserialize_with = "scalar")]
    pub count: Option<u64>,
    /// How many different sheets of equal difficulty to make; one by default.
    #[serde(deserialize_with = "scalar")]
    pub copies: Option<u64>,
    /// Chooses the hands; 0 by default.
    #[serde(deserialize_with = "scalar")]
    pub seed: Option<u64>,
    /// Such as `3` or `2..4`.
    #[serde(deserialize_with = "scalar")]
    pub level: Option<String>,
    /// Whether each question shows its level.
    pub rate: bool,
    /// The number of the difficulty model, which the footer gives as `--model`; the newest by default.
    #[serde(deserialize_with = "scalar")]
    pub model: Option<u32>,
    /// The share of each sheet, from 0 to 1, that has no solution.
    #[serde(deserialize_with = "share")]
    pub unsolvable: Option<f64>,
    /// `train`, `validation` or `test`.
    pub split: Option<String>,
    /// Such as `1/4`.
    pub shard: Option<String>,
    /// Puzzles to leave out.
    #[serde(skip)]
    pub exclude: HashSet<Key>,
    /// The files that `exclude` was read from, for the footer to name.
    #[serde(skip)]
    pub exclude_files: Vec<String>,
}

/// A form gives strings, and JavaScript has no number that holds every seed.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a string or a number")]
enum Scalar {
    Text(String),
    Integer(u64),
    Real(f64),
}

impl Scalar {
    /// A blank field is one that was not given.
    fn given<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Scalar>, D::Error> {
        let is_blank = |scalar: &Scalar| matches!(scalar, Scalar::Text(text) if text.trim().is_empty());
        Ok(Option::deserialize(from)?.filter(|scalar| !is_blank(scalar)))
    }
}

/// Text, or a whole number.
fn scalar<'de, D: Deserializer<'de>, T: FromStr>(from: D) -> Result<Option<T>, D::Error> {
    let read = |scalar| match scalar {
        Scalar::Text(text) => text.trim().parse().ok(),
        Scalar::Integer(integer) => integer.to_string().parse().ok(),
        Scalar::Real(_) => None,
    };
    let refusal = || D::Error::custom("expected a whole number, from 0 up and not too large");
    Scalar::given(from)?.map(|scalar| read(scalar).ok_or_else(refusal)).transpose()
}

/// A number such as `0.2` or `"4/20"`.
fn share<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f64>, D::Error> {
    let read = |scalar| match scalar {
        Scalar::Text(text) => read_number(&text).map(|share| share.to_f64()).map_err(D::Error::custom),
        Scalar::Integer(integer) => Ok(integer as f64),
        Scalar::Real(real) => Ok(real),
    };
    Scalar::given(from)?.map(read).transpose()
}
