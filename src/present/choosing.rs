//! The values of `--level`, `--split` and `--shard`, read the same way for a deal and for a worksheet.
//!
//! They are not with the other flags in `notation`, which may not import `deal`.

use std::ops::RangeInclusive;

use crate::deal::Split;
use crate::difficulty::Level;
use crate::notation::{Choice, FlagError, read_range, read_whole};

impl Choice for Split {
    const FLAG: &'static str = "split";
    const NAMES: &'static [(&'static str, Split)] =
        &[("train", Split::Train), ("validation", Split::Validation), ("test", Split::Test)];
}

/// A split by its name, or by one that data sets use for it.
pub(crate) fn read_split(text: &str) -> Result<Split, FlagError> {
    let is_validation = ["val", "valid", "dev"].iter().any(|name| name.eq_ignore_ascii_case(text.trim()));
    if is_validation { Ok(Split::Validation) } else { Split::from_name(text) }
}

/// `3` or `2..4`.
pub(crate) fn read_levels(text: &str) -> Option<RangeInclusive<Level>> {
    let level = |number: i64| Level::new(number.try_into().ok()?);
    let (first, last) = read_range(text).ok()?.into_inner();
    Some(level(first)?..=level(last)?)
}

/// The index and the count in `1/8`.
pub(crate) fn read_shard(text: &str) -> Option<(u64, u64)> {
    let (index, count) = text.split_once(['/', '／'])?;
    read_whole(index).zip(read_whole(count))
}
