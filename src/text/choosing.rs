//! The values of `--level`, `--unsolvable`, `--split` and `--shard`, for the command and the page.
//!
//! They are not with the other flags in `syntax`, which may not import `deal`.

use std::ops::RangeInclusive;

use crate::deal::Split;
use crate::solve::difficulty::Level;
use crate::syntax::{Choice, FlagError, read_number, read_range, read_whole};

impl Choice for Split {
    const FLAG: &'static str = "split";
    const NAMES: &'static [(&'static str, Split)] =
        &[("train", Split::Train), ("validation", Split::Validation), ("test", Split::Test)];
}

/// A split by its name, or by one that data sets use for it.
pub fn read_split(text: &str) -> Result<Split, FlagError> {
    let is_validation = ["val", "valid", "dev"].iter().any(|name| name.eq_ignore_ascii_case(text.trim()));
    if is_validation { Ok(Split::Validation) } else { Split::from_name(text) }
}

/// `3` or `2..4`.
pub fn read_levels(text: &str) -> Option<RangeInclusive<Level>> {
    let level = |number: i64| Level::new(number.try_into().ok()?);
    let (first, last) = read_range(text).ok()?.into_inner();
    Some(level(first)?..=level(last)?)
}

/// A share from 0 to 1: `0.2`, `4/20` or `20%`.
pub fn read_share(text: &str) -> Option<f64> {
    let (amount, all) = text.trim().strip_suffix(['%', '％']).map_or((text, 1), |amount| (amount, 100));
    let share = read_number(amount).ok()?.checked_div(&all.into())?.to_f64();
    (0.0..=1.0).contains(&share).then_some(share)
}

/// The index and the count in `1/8`.
pub fn read_shard(text: &str) -> Option<(u64, u64)> {
    let (index, count) = text.split_once(['/', '／'])?;
    read_whole(index).zip(read_whole(count))
}
