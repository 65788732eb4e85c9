//! The value of an option, read from the text that it would be after its flag.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::time::Duration;

use strum::{VariantArray, VariantNames};

use super::hand::{read_number, read_whole, shortened};
use super::words::plain_text;
use crate::core::{MAX_CARDS, NumberError, OPERATORS, Ops};

/// Why a flag's value was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{flag} {value:?}: {kind}")]
#[non_exhaustive]
pub struct FlagError {
    /// The flag's name, without dashes.
    pub flag: &'static str,
    /// The value given, shortened if it is long.
    pub value: String,
    /// The cause.
    pub kind: FlagErrorKind,
}

/// The cause of a [`FlagError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FlagErrorKind {
    /// It is none of these.
    #[error("not one of {}", .0.join(", "))]
    NotAChoice(Vec<&'static str>),
    /// It does not have the flag's form.
    #[error("malformed")]
    Malformed,
    /// A number in it cannot be read.
    #[error(transparent)]
    Number(NumberError),
    /// A range ends below its start.
    #[error("the range is empty")]
    EmptyRange,
    /// A range does not fit in 64 bits.
    #[error("too large")]
    TooLarge,
    /// A hand size is not from 1 to [`MAX_CARDS`].
    #[error("a hand has 1 to {MAX_CARDS} cards")]
    Size,
    /// It contradicts this other flag.
    #[error("conflicts with {0}")]
    Conflict(&'static str),
    /// It is one target, where a range of several is needed.
    #[error("only one target")]
    OneTarget,
    /// It is no value of this kind.
    #[doc(hidden)]
    #[error("not a valid value")]
    Expected(Kind),
}

/// What an option takes. It decides the types in Python and TypeScript, and what a refusal says was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing: it is on or off.
    Switch,
    /// Any text.
    Text,
    /// The name of a file.
    Path,
    /// One of these names.
    Name(&'static [&'static str]),
    /// A name or a position.
    Place,
    /// A whole number from the first to the second.
    Whole(u64, u64),
    /// An integer, or ranges of them.
    Range,
    /// The number to make.
    Target,
    /// Some operators.
    Operators,
    /// A language.
    Language,
    /// A time.
    Seconds,
    /// An amount of memory.
    Bytes,
    /// A part of the whole, from 0 to 1.
    Share,
    /// A level, or a range of levels.
    Levels,
    /// The number of a difficulty model.
    Model,
    /// A part and how many parts there are.
    Shard,
}

impl Kind {
    /// 0, 1, 2, …
    pub const WHOLE: Kind = Kind::Whole(0, u64::MAX);
    /// 1, 2, 3, …
    pub const POSITIVE: Kind = Kind::Whole(1, u64::MAX);

    /// The names of the values of `T`.
    pub const fn of<T: Choice>() -> Kind {
        Kind::Name(<T as VariantNames>::VARIANTS)
    }
}

/// An enum whose values have names, which `strum` derives.
pub trait Choice: Copy + Into<&'static str> + VariantArray + VariantNames {
    /// The value with this name, in any letter case, with `_` for `-` if you like.
    fn from_name(text: &str) -> Result<Self, FlagErrorKind> {
        let names = <Self as VariantNames>::VARIANTS;
        let place = place_among(names, text).ok_or_else(|| FlagErrorKind::NotAChoice(names.to_vec()))?;
        Ok(<Self as VariantArray>::VARIANTS[place])
    }

    /// This value's name.
    fn name(self) -> &'static str {
        self.into()
    }
}

impl<T: Copy + Into<&'static str> + VariantArray + VariantNames> Choice for T {}

fn place_among(names: &[&str], text: &str) -> Option<usize> {
    let bare = |name: &str| plain_text(name).to_lowercase().replace(['-', '_', ' '], "");
    let exact = names.iter().position(|name| *name == text);
    exact.or_else(|| names.iter().position(|name| bare(name) == bare(text) && !text.starts_with('-')))
}

/// What was given for one option.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    flag: &'static str,
    kind: Kind,
    /// Only a path need not be Unicode.
    typed: &'a OsStr,
}

impl<'a> Value<'a> {
    /// What was `typed` for the option named `flag`.
    pub fn new(flag: &'static str, kind: Kind, typed: &'a (impl AsRef<OsStr> + ?Sized)) -> Value<'a> {
        Value { flag, kind, typed: typed.as_ref() }
    }

    pub(crate) fn text(self) -> &'a str {
        self.typed.to_str().unwrap_or_default()
    }

    pub(crate) fn path(self) -> PathBuf {
        self.typed.into()
    }

    pub(crate) fn is_on(self) -> bool {
        self.typed == "true"
    }

    pub(crate) fn refusal(self, kind: FlagErrorKind) -> FlagError {
        FlagError { flag: self.flag, value: shortened(self.text().trim()), kind }
    }

    /// What `reader` makes of it, or the fault that it finds.
    pub(crate) fn parse<T>(self, reader: impl Fn(&str) -> Result<T, FlagErrorKind>) -> Result<T, FlagError> {
        reader(self.text()).map_err(|kind| self.refusal(kind))
    }

    /// What `reader` makes of it, or else a refusal that says what its kind is.
    pub(crate) fn read<T>(self, reader: impl Fn(&str) -> Option<T>) -> Result<T, FlagError> {
        reader(self.text()).ok_or_else(|| self.refusal(FlagErrorKind::Expected(self.kind)))
    }

    /// The value that it names.
    pub fn choice<T: Choice>(self) -> Result<T, FlagError> {
        self.parse(T::from_name)
    }

    /// The whole number, which must be within the bounds of its kind.
    pub fn whole(self) -> Result<u64, FlagError> {
        let fits =
            |whole: &u64| matches!(self.kind, Kind::Whole(least, most) if (least..=most).contains(whole));
        self.read(|text| read_whole(text).filter(fits))
    }

    /// The same, cut to what this machine can count.
    pub(crate) fn count(self) -> Result<usize, FlagError> {
        Ok(usize::try_from(self.whole()?).unwrap_or(usize::MAX))
    }
}

/// Names and signs of operators, with or without commas between. The longest that fits is meant, so `**` is a power.
pub(crate) fn read_ops(text: &str) -> Result<Ops, FlagErrorKind> {
    let (text, mut ops) = (plain_text(text).to_lowercase().replace('_', "-"), Vec::new());
    for mut rest in text.split([',', ' ', '、']) {
        while !rest.is_empty() {
            let spellings = OPERATORS
                .iter()
                .flat_map(|row| row.aliases.iter().chain([&row.name]).map(|spelling| (spelling, row.op)));
            let longest = spellings
                .filter(|(spelling, _)| rest.starts_with(**spelling))
                .max_by_key(|(spelling, _)| spelling.len());
            let (spelling, op) = longest.ok_or(FlagErrorKind::Malformed)?;
            rest = &rest[spelling.len()..];
            ops.push(op);
        }
    }
    if ops.is_empty() { Err(FlagErrorKind::Malformed) } else { Ok(Ops::from_iter(ops)) }
}

/// A number that is not negative, times the worth of the unit after it.
fn quantity(text: &str, worth: impl Fn(&str) -> Option<f64>) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let amount = text.trim_end_matches(char::is_alphabetic);
    let value = read_number(amount).ok().filter(|value| !value.is_negative())?;
    Some(value.to_f64() * worth(&text[amount.len()..])?)
}

/// `10`, `0.5s` or `2min`.
pub(crate) fn read_seconds(text: &str) -> Option<Duration> {
    let seconds = quantity(text, |unit| match unit {
        "ms" => Some(0.001),
        "" | "s" | "秒" => Some(1.0),
        "m" | "min" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    })?;
    // Only 0 itself means "no limit".
    let least = Duration::from_nanos(u64::from(seconds > 0.0));
    Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).max(least))
}

/// A size above 0, such as `512MiB` or `2GB`.
pub(crate) fn read_bytes(text: &str) -> Option<usize> {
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
    quantity(text, worth).map(|bytes| bytes as usize).filter(|&bytes| bytes > 0)
}

/// A share from 0 to 1: `0.2`, `4/20` or `20%`.
pub(crate) fn read_share(text: &str) -> Option<f64> {
    let (amount, all) = text.trim().strip_suffix(['%', '％']).map_or((text, 1), |amount| (amount, 100));
    let share = read_number(amount).ok()?.checked_div(&all.into())?.to_f64();
    (0.0..=1.0).contains(&share).then_some(share)
}

/// The index and the count in `1/8`.
pub(crate) fn read_shard(text: &str) -> Option<(u64, u64)> {
    let (index, count) = text.split_once(['/', '／'])?;
    read_whole(index).zip(read_whole(count))
}
