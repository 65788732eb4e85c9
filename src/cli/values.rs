//! Reading the values of flags.

use std::ffi::OsStr;
use std::time::Duration;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Command};

use super::help::{LANG, tr};
use crate::batch::{Pattern, PatternError};
use crate::syntax::{Choice, read_number, read_whole};
use crate::text::{Describe, Lang};

/// Offers names to shell completion, and leaves it to the library to refuse others.
#[derive(Clone)]
pub(super) struct Names(Vec<&'static str>);

pub(super) fn names<T: Choice>() -> Names {
    Names(T::NAMES.iter().map(|(name, _)| *name).collect())
}

impl TypedValueParser for Names {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

pub(super) fn language(text: &str) -> Result<Lang, &'static str> {
    Lang::from_tag(text).ok_or(tr("expected en or zh", "应为 en 或 zh"))
}

pub(super) fn pattern(text: &str) -> Result<Pattern, String> {
    text.parse().map_err(|error: PatternError| error.describe(LANG.get()))
}

/// Reads 0, 1, 2, …
pub(super) fn whole(text: &str) -> Result<u64, &'static str> {
    read_whole(text).ok_or(tr("expected a whole number below 2^64", "应为小于2^64的自然数"))
}

/// Reads 1, 2, 3, …
pub(super) fn positive(text: &str) -> Result<u64, &'static str> {
    let value = whole(text).ok().filter(|&value| value > 0);
    value.ok_or(tr("expected a whole number from 1, below 2^64", "应为小于2^64的正整数"))
}

pub(super) fn threads(text: &str) -> Result<usize, &'static str> {
    positive(text).map(|count| usize::try_from(count).unwrap_or(usize::MAX))
}

/// A number that is not negative, times the worth of the unit after it.
fn quantity(text: &str, worth: impl Fn(&str) -> Option<f64>) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let amount = text.trim_end_matches(char::is_alphabetic);
    let value = read_number(amount).ok().filter(|value| !value.is_negative())?;
    Some(value.to_f64() * worth(&text[amount.len()..])?)
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let worth = |unit: &str| match unit {
        "ms" => Some(0.001),
        "" | "s" | "秒" => Some(1.0),
        "m" | "min" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    };
    let seconds =
        quantity(text, worth).ok_or(tr("expected seconds, such as 10 or 0.5", "应为秒数，如10或0.5"))?;
    // Only 0 itself means "no limit".
    let least = Duration::from_nanos(u64::from(seconds > 0.0));
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).max(least))
}

/// Reads a size such as `512MiB`.
pub fn bytes(text: &str) -> Result<usize, &'static str> {
    let worth = |unit: &str| {
        let Some((prefix, power)) =
            ["k", "m", "g", "t"].into_iter().zip(1..).find(|(prefix, _)| unit.starts_with(prefix))
        else {
            return ["", "b"].contains(&unit).then_some(1.0);
        };
        match &unit[prefix.len()..] {
            "b" => Some(1000f64.powi(power)),
            "" | "i" | "ib" => Some(1024f64.powi(power)),
            _ => None,
        }
    };
    let bytes = quantity(text, worth).map(|bytes| bytes as usize).filter(|&bytes| bytes > 0);
    bytes.ok_or(tr("expected a size above 0, such as 512MiB or 2GB", "应为大于0的容量，如512MiB或2GB"))
}
