//! What is made from the definitions of the options.

use std::{env, fs};

use make24::api::Kind;
use make24::api::options::definitions::SPLIT;
use make24::api::options::keywords::{OF_A_DRAW, OF_A_GAME, OF_A_PUZZLE, OF_A_SOURCE};
use make24::api::options::training::{EPISODE, ROW, SELECTION};
use make24::api::options::{Group, each_of};

/// Each `TypedDict`, its bases, and the options that it adds to theirs.
const CLASSES: [(&str, &str, &[Group]); 8] = [
    ("Options", "TypedDict", OF_A_PUZZLE),
    ("GameOptions", "Options", OF_A_GAME),
    ("ReadingOptions", "TypedDict", OF_A_SOURCE),
    ("DrawOptions", "GameOptions, ReadingOptions", OF_A_DRAW),
    ("DealOptions", "DrawOptions", &[SPLIT]),
    ("SelectionOptions", "TypedDict", &[SELECTION]),
    ("RowOptions", "TypedDict", &[ROW]),
    ("EpisodeOptions", "TypedDict", &[EPISODE]),
];

const HEAD: &str = r#""""The keywords, named as the command's flags are. scripts/generate writes this from their definitions."""

from collections.abc import Sequence
from typing import TypedDict

from make24._types import NumberLike, Range, Source
"#;

/// What `typed` in bindings/python takes for an option of this kind.
fn python_type(kind: Kind) -> &'static str {
    match kind {
        Kind::Switch => "bool | None",
        Kind::Name(names) if names[0].parse::<u8>().is_ok() => "int | str | None",
        Kind::Text | Kind::Language | Kind::Name(_) => "str | None",
        Kind::Path => "Source | None",
        Kind::Whole(..) | Kind::Model => "int | None",
        Kind::Place | Kind::Bytes => "int | str | None",
        Kind::Range | Kind::Levels => "Range | None",
        Kind::Seconds | Kind::Share => "float | str | None",
        Kind::Operators => "str | Sequence[str] | None",
        Kind::Shard => "tuple[int, int] | str | None",
        Kind::Target => "NumberLike",
    }
}

#[test]
fn the_generated_keywords_are_current() {
    let mut text = HEAD.to_owned();
    for (name, bases, groups) in CLASSES {
        text += &format!("\n\nclass {name}({bases}, total=False):\n");
        for option in each_of(groups) {
            text += &format!("    {}: {}\n", option.name, python_type(option.kind));
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/python/make24/_options.py");
    if env::var_os("MAKE24_GENERATE").is_some() {
        fs::write(path, &text).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == text, "{path} is stale: run scripts/generate");
}
