//! One card or number, from a word whose look-alike characters are already plain.

use super::lookalike::rank_of_letter;
use crate::number::{MAX_DIGITS, Number, NumberError};
use crate::rules::Faces;

const RANK_NAMES: [&str; 13] =
    ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"];

const FRACTION_SIGNS: [(&str, &str); 9] = [
    ("½", "1/2"),
    ("⅓", "1/3"),
    ("⅔", "2/3"),
    ("¼", "1/4"),
    ("¾", "3/4"),
    ("⅕", "1/5"),
    ("⅙", "1/6"),
    ("⅛", "1/8"),
    ("⅒", "1/10"),
];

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
    if let Some((_, fraction)) = FRACTION_SIGNS.iter().find(|(sign, _)| *sign == unsigned) {
        return fraction.parse().map(signed);
    }
    if let Some(value) = chinese_integer(unsigned) {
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

fn chinese_digit(letter: char) -> Option<i64> {
    let at = |digits: &str| digits.chars().zip(0..).find(|(digit, _)| *digit == letter).map(|(_, at)| at);
    match letter {
        '两' | '兩' => Some(2),
        '幺' => Some(1),
        _ => at("零一二三四五六七八九").or_else(|| at("〇壹贰叁肆伍陆柒捌玖")),
    }
}

/// An integer below 10,000 in Chinese numerals. Digits side by side (`三八`) are not one.
fn chinese_integer(word: &str) -> Option<i64> {
    let (mut total, mut digit, mut last_unit, mut skipped) = (0, None, 10_000, false);
    for letter in word.chars() {
        let unit = match letter {
            '十' | '拾' => 10,
            '百' | '佰' => 100,
            '千' | '仟' => 1000,
            _ => {
                match (digit, chinese_digit(letter)?) {
                    (None, 0) if total > 0 && !skipped && last_unit > 10 => skipped = true,
                    (None, 0) if total > 0 => return None,
                    (None, value) => digit = Some(value),
                    (Some(_), _) => return None,
                }
                continue;
            }
        };
        let times =
            digit.take().or((unit == 10).then_some(1)).filter(|&times| times > 0 && unit < last_unit)?;
        (total, last_unit, skipped) = (total + times * unit, unit, false);
    }
    match digit {
        // In speech the last unit goes unsaid: 一百五 is 150.
        Some(digit) if total > 0 && !skipped => Some(total + digit * last_unit / 10),
        Some(digit) => Some(total + digit),
        None => (total > 0 && !skipped).then_some(total),
    }
}
