//! One card or number, from a word whose look-alike characters are already plain.

use super::lookalike::rank_of_letter;
use crate::core::{Faces, MAX_DIGITS, Number, NumberError};

const RANK_NAMES: [&str; 13] =
    ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"];

/// A number, or a playing card with or without the letter of its suit: `K`, `10h`, `SA`, `queen`.
pub(super) fn card(word: &str, faces: Faces) -> Result<Number, NumberError> {
    number(word).or_else(|error| {
        let word = word.trim_end_matches('.');
        let is_suit = |letter| "shdcSHDC".contains(letter);
        let bare = word.strip_suffix(is_suit).or_else(|| word.strip_prefix(is_suit));
        let pips =
            || bare.filter(|bare| is_digits(bare))?.parse().ok().filter(|pips| (1..=13).contains(pips));
        let rank = rank(word).or_else(|| rank(bare?));
        rank.map(|rank| faces.value_of(rank)).or_else(pips).map(Number::from).ok_or(error)
    })
}

/// The rank that a letter, a name or a playing-card character stands for.
pub(super) fn rank(word: &str) -> Option<i64> {
    let mut letters = word.chars();
    match (letters.next()?, letters.next()) {
        (picture, None) if is_picture(picture) => match i64::from(picture as u32 % 16) {
            rank @ 1..=11 => Some(rank),
            // Unicode has a knight between the jack and the queen.
            rank @ 13..=14 => Some(rank - 1),
            _ => None,
        },
        ('尖', None) => Some(1),
        ('勾' | '钩', None) => Some(11),
        ('圈', None) => Some(12),
        (letter, None) => rank_of_letter(letter),
        _ => {
            RANK_NAMES.iter().zip(1..).find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, rank)| rank)
        }
    }
}

/// Whether this character is a whole playing card, such as 🂡.
pub(super) fn is_picture(letter: char) -> bool {
    ('\u{1f0a0}'..='\u{1f0df}').contains(&letter)
}

/// `24`, `-6`, `3/4`, `0.5`, `1e3`, `1_000`, `½` or `二十四`.
pub(super) fn number(word: &str) -> Result<Number, NumberError> {
    let error = match word.parse() {
        Err(NumberError::Malformed) => NumberError::Malformed,
        read => return read,
    };
    let unsigned = word.strip_prefix(['-', '负', '負']).unwrap_or(word);
    let signed = |value: Number| if unsigned.len() < word.len() { -&value } else { value };
    if let Some(value) = unsigned.parse().ok().and_then(vulgar_fraction) {
        return Ok(signed(value));
    }
    if let Some((value, _)) = chinese_integer(unsigned).filter(|&(_, length)| length == unsigned.len()) {
        return Ok(signed(value.into()));
    }
    if unsigned.starts_with(|first: char| first.is_ascii_digit()) && word.starts_with(['负', '負']) {
        return unsigned.parse().map(signed);
    }
    if is_grouped(word, '_') {
        return word.replace('_', "").parse();
    }
    word.split_once(['e', 'E']).map_or(Err(error), |(mantissa, exponent)| scientific(mantissa, exponent))
}

fn scientific(mantissa: &str, exponent: &str) -> Result<Number, NumberError> {
    let digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    if !is_digits(digits) || mantissa.contains('/') {
        return Err(NumberError::Malformed);
    }
    let mantissa: Number = mantissa.parse()?;
    let places =
        digits.parse().ok().filter(|&places| places <= MAX_DIGITS).ok_or(NumberError::TooManyDigits)?;
    let ten: Number = if exponent.starts_with('-') { "1/10" } else { "10" }.parse()?;
    // Reading the value back holds it to the limit on digits.
    (0..places).fold(mantissa, |value, _| &value * &ten).to_string().parse()
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

/// Whether `word` is a number with `mark` between its thousands.
pub(crate) fn is_grouped(word: &str, mark: char) -> bool {
    let whole = word.split('.').next().unwrap_or(word);
    whole.strip_prefix('-').unwrap_or(whole).split_once(mark).is_some_and(|(head, tail)| {
        is_digits(head)
            && head.len() <= 3
            && !head.starts_with('0')
            && tail.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

/// The value of `½` and its like.
pub(super) fn vulgar_fraction(typed: char) -> Option<Number> {
    const TOPS: [i64; 18] = [1, 1, 2, 1, 3, 1, 2, 3, 4, 1, 5, 1, 1, 3, 5, 7, 1, 1];
    const BOTTOMS: [i64; 18] = [2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 8, 8, 8, 9, 10];
    let place = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒".chars().position(|glyph| glyph == typed)?;
    Number::from(TOPS[place]).checked_div(&BOTTOMS[place].into())
}

pub(super) fn chinese_digit(letter: char) -> Option<i64> {
    let at = |digits: &str| digits.chars().zip(0..).find(|(digit, _)| *digit == letter).map(|(_, at)| at);
    match letter {
        '两' | '兩' => Some(2),
        '幺' => Some(1),
        _ => at("零一二三四五六七八九").or_else(|| at("〇壹贰叁肆伍陆柒捌玖")),
    }
}

/// The integer below 100,000 in Chinese numerals that starts `text`, and its length in bytes.
/// Digits side by side (`三八`) are not one.
pub(super) fn chinese_integer(text: &str) -> Option<(i64, usize)> {
    let (mut total, mut digit, mut last_unit, mut skipped) = (0, None, 100_000, false);
    let mut read = None;
    for (at, letter) in text.char_indices() {
        let unit = match letter {
            '十' | '拾' => Some(10),
            '百' | '佰' => Some(100),
            '千' | '仟' => Some(1000),
            '万' | '萬' => Some(10_000),
            _ => None,
        };
        match (chinese_digit(letter), unit) {
            (Some(0), _) if total > 0 && digit.is_none() && !skipped && last_unit > 10 => {
                skipped = true;
                continue;
            }
            (Some(value), _) if digit.is_none() && (value > 0 || total == 0) => digit = Some(value),
            (_, Some(unit)) if unit < last_unit && digit.map_or(unit == 10, |times| times > 0) => {
                total += digit.take().unwrap_or(1) * unit;
                (last_unit, skipped) = (unit, false);
            }
            _ => break,
        }
        // In speech the last unit goes unsaid: 一百五 is 150, but 一百零五 is 105.
        let scale = if total > 0 && !skipped { last_unit / 10 } else { 1 };
        read = Some((total + digit.unwrap_or(0) * scale, at + letter.len_utf8()));
    }
    read
}
