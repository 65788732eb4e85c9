//! Numbers in digits and in words. Each reader takes the start of a text, and gives a length too.

use super::token::{Kind, Token};
use super::words::starts_with;
use crate::number::{MAX_DIGITS, Number};
use crate::syntax::card::{chinese_digit, chinese_integer};
use crate::syntax::lookalike::{is_invisible, plain};

/// The number in digits at `start`, with its decimal places. With `grouped`, `1,250` is one number.
pub(super) fn digits(text: &str, start: usize, grouped: bool) -> Token {
    let rest = &text[start..];
    let run = rest.bytes().take_while(u8::is_ascii_digit).count();
    let ends_simply = rest.as_bytes().get(run).is_none_or(|next| next.is_ascii() && !b".,".contains(next));
    if let (true, Ok(value)) = (ends_simply && run < 19, rest[..run].parse::<i64>()) {
        return Token { value: value.into(), ..Token::new(Kind::Number, start..start + run) };
    }
    let (mut ascii, mut end, mut point) = (String::new(), start, None);
    for (at, typed) in rest.char_indices().filter(|&(_, typed)| !is_invisible(typed)) {
        let after = &rest[at + typed.len_utf8()..];
        match plain(typed) {
            digit @ '0'..='9' => ascii.push(digit),
            '.' if point.is_none() && after.starts_with(|next| plain(next).is_ascii_digit()) => {
                point = Some(ascii.len());
                ascii.push('.');
            }
            ',' if typed == ',' && point.is_none() && run <= 3 && is_group(after, grouped) => {}
            _ => break,
        }
        end = start + at + typed.len_utf8();
    }
    let dots = point.map_or(0, |_| {
        let tail = &text[end..];
        if tail.starts_with("..") {
            tail.len() - tail.trim_start_matches('.').len()
        } else {
            tail.len() - tail.trim_start_matches('…').len()
        }
    });
    let places = point.map_or(0, |point| ascii.len() - point - 1).min(MAX_DIGITS) as u8;
    match ascii.parse() {
        Ok(value) => Token { value, places, trails: dots > 0, ..Token::new(Kind::Number, start..end + dots) },
        Err(_) => Token::new(Kind::Huge, start..end),
    }
}

/// Whether the text after a comma goes on with a number, rather than starting the next step.
fn is_group(after: &str, grouped: bool) -> bool {
    let three = after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
    let goes_on = || after[3..].chars().take(4).map(plain).find(|&next| next != ' ');
    three && (grouped || after.starts_with('0') || goes_on().is_none_or(|next| ".,;)$<}\n".contains(next)))
}

/// Whether `text` starts with a number that has a decimal point.
pub(super) fn starts_decimal(text: &str) -> bool {
    let is_digit = |typed: char| typed.is_ascii_digit();
    text.trim_start_matches(is_digit).strip_prefix('.').is_some_and(|places| places.starts_with(is_digit))
}

/// A Chinese numeral: `二十四`, `一百零三`, `三分之八`, `零点二`.
pub(super) fn chinese(text: &str) -> Option<(Number, usize)> {
    let (whole, length) = chinese_integer(text)?;
    if let Some((top, more)) = text[length..].strip_prefix("分之").and_then(chinese_integer) {
        return Some((Number::from(top).checked_div(&whole.into())?, length + "分之".len() + more));
    }
    let places =
        text[length..].strip_prefix('点').unwrap_or_default().chars().take(9).map_while(chinese_digit);
    let (top, count) = places.fold((whole, 0), |(top, count), digit| (top * 10 + digit, count + 1));
    let value = Number::from(top).checked_div(&10i64.pow(count).into())?;
    Some((value, length + if count > 0 { '点'.len_utf8() * (count as usize + 1) } else { 0 }))
}

/// An English number below a hundred, from its lower-case first `word` and the text `after` that.
pub(super) fn english(word: &str, after: &str) -> Option<(Number, usize)> {
    const SMALL: [&str; 20] = [
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
        "thirteen",
        "fourteen",
        "fifteen",
        "sixteen",
        "seventeen",
        "eighteen",
        "nineteen",
    ];
    const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    if let Some(small) = SMALL.iter().position(|&name| name == word) {
        return Some((Number::from(small as i64), 0));
    }
    let tens = TENS.iter().position(|&name| name == word)? as i64 * 10 + 20;
    let rest = after.strip_prefix(['-', ' ']).unwrap_or_default();
    let unit = (1..10).find(|&unit| starts_with(rest, SMALL[unit]));
    Some(unit.map_or((tens.into(), 0), |unit| ((tens + unit as i64).into(), 1 + SMALL[unit].len())))
}

/// The numbers in a note such as `(left: 4 -1 8/3)`.
pub(crate) fn listed_numbers(note: &str) -> Vec<Number> {
    let ascii: String = note.chars().map(plain).collect();
    let words = ascii.split(|typed: char| !typed.is_ascii_digit() && !"-./".contains(typed));
    words.filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}
