//! The values of options whose types come after `syntax`.

use std::ops::RangeInclusive;

use super::ListFormat;
use crate::deal::Split;
use crate::judge::Reveal;
use crate::solve::difficulty::{Level, Model};
use crate::syntax::{Choice, FlagErrorKind, read_range, read_whole};

/// A split by its name, or by one that data sets use for it.
pub(super) fn read_split(text: &str) -> Result<Split, FlagErrorKind> {
    let is_validation = ["val", "valid", "dev"].iter().any(|name| name.eq_ignore_ascii_case(text.trim()));
    if is_validation { Ok(Split::Validation) } else { Split::from_name(text) }
}

pub(super) fn read_list_format(text: &str) -> Result<ListFormat, FlagErrorKind> {
    if text.eq_ignore_ascii_case("jsonl") { Ok(ListFormat::Json) } else { ListFormat::from_name(text) }
}

/// `3` or `2..4`.
pub fn read_levels(text: &str) -> Option<RangeInclusive<Level>> {
    let level = |number: i64| Level::new(number.try_into().ok()?);
    let (first, last) = read_range(text).ok()?.into_inner();
    Some(level(first)?..=level(last)?)
}

pub(super) fn read_model(text: &str) -> Option<Model> {
    Model::from_number(read_whole(text)?.try_into().ok()?)
}

pub(super) fn read_reveal(text: &str) -> Option<Reveal> {
    Reveal::from_number(read_whole(text)?.try_into().ok()?)
}
