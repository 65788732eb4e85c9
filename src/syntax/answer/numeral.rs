//! Numbers in digits and in Chinese. Each reader takes the start of a text, and gives a length too.

use super::token::{Kind, Token};
use crate::core::{MAX_DIGITS, Number};
use crate::syntax::card::{chinese_digit, chinese_integer};
use crate::syntax::lookalike::{is_invisible, plain};

/// The number in digits at `start`, with its decimal places. With `grouped`, `1,250` is one number.
pub(super) fn digits(text: &str, start: usize, grouped: bool) -> Token {
    let rest = &text[start..];
    let run = rest.bytes().take_while(u8::is_ascii_digit).count();
    let ends_simply = match rest.as_bytes()[run..] {
        [b',' | b'.', next, ..] => next.is_ascii() && !next.is_ascii_digit(),
        [b'{', b',', ..] => false,
        [next, ..] => next.is_ascii(),
        [] => true,
    };
    if ends_simply && (1..19).contains(&run) {
        let value = rest.bytes().take(run).fold(0, |value, digit| value * 10 + i64::from(digit - b'0'));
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
            // LaTeX's way to write the same comma.
            _ if text[end..].starts_with("{,}") && start + at < end + 3 => continue,
            _ => break,
        }
        end = start + at + typed.len_utf8();
    }
    let dot = if text[end..].starts_with("..") { '.' } else { '…' };
    let dots = point.map_or(0, |_| text.len() - end - text[end..].trim_start_matches(dot).len());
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

/// The length of the count after "Step" or 第, unless it starts a calculation.
pub(super) fn ordinal_length(text: &str) -> usize {
    let rest = text.trim_start_matches(' ');
    let rest =
        rest.trim_start_matches(|typed: char| typed.is_numeric() || "一二三四五六七八九十".contains(typed));
    let is_operand = rest.starts_with(|next| "+-/".contains(plain(next)))
        || rest.starts_with('*') && !rest.starts_with("**");
    let past_mark = [")", " - ", " – ", " — "].into_iter().find_map(|mark| rest.strip_prefix(mark));
    if is_operand { 0 } else { text.len() - past_mark.unwrap_or(rest).len() }
}

/// The numbers in a note such as `(left: 4 -1 8/3)`.
pub(crate) fn listed_numbers(note: &str) -> Vec<Number> {
    let ascii: String = note.chars().map(plain).collect();
    let words = ascii.split(|typed: char| !typed.is_ascii_digit() && !"-./".contains(typed));
    words.filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}
