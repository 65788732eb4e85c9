//! Decks and ranges as text: `1..10x2,25x1`, `100..999`.

use std::fmt;
use std::ops::RangeInclusive;

use super::card::is_digits;
use super::hand::read_number;
use super::value::FlagErrorKind;
use super::words::plain_text;
use crate::core::{Deck, MAX_CARDS, Number, NumberError, Targets};

/// Each choice of a target is a search of its own.
const MOST_CHOICES: usize = 100;

/// The two ends of `1..13`, or of `1..=13`, `1-13` or `1~13`.
fn ends(text: &str) -> Option<(&str, &str)> {
    let marked =
        ["..=", "...", "..", "…", "~", "到", "至"].into_iter().find_map(|mark| text.split_once(mark));
    marked.or_else(|| text.split_once('-').filter(|(first, _)| is_digits(first.trim())))
}

fn number(text: &str) -> Result<Number, FlagErrorKind> {
    read_number(text).map_err(|error| match error {
        NumberError::Malformed => FlagErrorKind::Malformed,
        error => FlagErrorKind::Number(error),
    })
}

/// One integer, or a range that includes both ends.
pub(crate) fn read_range(text: &str) -> Result<RangeInclusive<i64>, FlagErrorKind> {
    let text = plain_text(text);
    let integer = |text| match number(text)? {
        value if value.is_integer() => value.to_i64().ok_or(FlagErrorKind::TooLarge),
        _ => Err(FlagErrorKind::Malformed),
    };
    let (first, last) = ends(&text).unwrap_or((&text, &text));
    Some(integer(first)?..=integer(last)?).filter(|range| !range.is_empty()).ok_or(FlagErrorKind::EmptyRange)
}

pub(super) fn read_size(text: &str) -> Result<RangeInclusive<usize>, FlagErrorKind> {
    let (least, most) = read_range(text)?.into_inner();
    let fits = least >= 1 && most <= MAX_CARDS as i64;
    if fits { Ok(least as usize..=most as usize) } else { Err(FlagErrorKind::Size) }
}

pub(super) fn read_target(text: &str) -> Result<Targets, FlagErrorKind> {
    read_choice(text).map_err(FlagErrorKind::Number)
}

/// One target, or a choice of them: `±24`, `24,-24`, `[24, -24]` or `24 or 36`. `1,000` is one number.
pub fn read_choice(text: &str) -> Result<Targets, NumberError> {
    let not_a_number = match read_number(text) {
        Ok(target) => return Ok(Targets::one(target)),
        Err(error) => error,
    };
    let text =
        plain_text(text).to_lowercase().replace("或者", ",").replace(['或', ';'], ",").replace("or", ",");
    let text = text.trim();
    let text = text.strip_prefix('[').and_then(|inside| inside.strip_suffix(']')).unwrap_or(text);
    let mut choices = Vec::new();
    for part in text.split(',').map(str::trim) {
        let either_sign = ["±", "+-", "+/-", "正负"].into_iter().find_map(|mark| part.strip_prefix(mark));
        let target = read_number(either_sign.unwrap_or(part)).map_err(|_| not_a_number)?;
        let opposite = either_sign.map(|_| -&target);
        choices.extend([target].into_iter().chain(opposite));
        if choices.len() > MOST_CHOICES {
            return Err(not_a_number);
        }
    }
    Ok(Targets::either(choices.remove(0), choices))
}

pub(super) fn read_targets(text: &str) -> Result<Targets, FlagErrorKind> {
    match ends(&plain_text(text)) {
        Some(_) => Targets::range(read_range(text)?).ok_or(FlagErrorKind::TooLarge),
        None => read_choice(text).or_else(|_| number(text).map(Targets::one)),
    }
}

pub(super) fn read_deck(text: &str) -> Result<Deck, FlagErrorKind> {
    let text = plain_text(text);
    let part = |part: &str| {
        let Some((values, copies)) = part.split_once(['x', 'X', '*']) else {
            // `1..1,000` is not the cards 1 and 0.
            let is_thousands = part.len() == 3 && part.starts_with('0');
            return if is_thousands { Err(FlagErrorKind::Malformed) } else { Ok((read_range(part)?, None)) };
        };
        let copies =
            copies.trim().parse().ok().filter(|&copies| copies > 0).ok_or(FlagErrorKind::Malformed)?;
        Ok((read_range(values)?, Some(copies)))
    };
    Ok(Deck::new(
        text.trim_end_matches([',', ' ']).split([',', ';']).map(part).collect::<Result<Vec<_>, _>>()?,
    ))
}

pub(crate) fn write_range<T: fmt::Display + PartialEq>(first: T, last: T) -> String {
    if first == last { first.to_string() } else { format!("{first}..{last}") }
}

/// Writes the deck as `--deck` takes it: `1..10x2,25x1`.
impl fmt::Display for Deck {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, run) in self.runs().iter().enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { "," }, write_range(run.first, run.last))?;
            run.copies.map_or(Ok(()), |copies| write!(out, "x{copies}"))?;
        }
        Ok(())
    }
}

/// Writes the targets as `--targets` takes them: `24`, `100..999` or `24,-24`.
impl fmt::Display for Targets {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&write_range(self.first(), &self.last()))?;
        // Without its sign, the 200 of `100,+200` would be read as thousands.
        self.others()
            .iter()
            .try_for_each(|other| write!(out, ",{}{other}", if other.is_negative() { "" } else { "+" }))
    }
}
