//! Arithmetic as HTML, with exponents raised, a bar over each root and a dot over a recurring digit.

use crate::core::{Number, Op, Puzzle};

const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// `text` is from `Expr::pretty` or `Step::pretty`, so nothing in it needs an escape.
pub(super) fn html(text: &str) -> String {
    let (mut html, mut rest) = (String::new(), text);
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        if letter == '^' || letter == '√' {
            let (operand, after) = split_operand(rest);
            let (open, close) = if letter == '^' { ("<sup>", "</sup>") } else { ("√<var>", "</var>") };
            html.extend([open, &self::html(operand), close]);
            rest = after;
        } else if let Some(digit) = RAISED_DIGITS.chars().position(|raised| raised == letter) {
            html += &format!("<sup>{digit}</sup>");
        } else {
            html.push(letter);
        }
    }
    dotted(&html.replace("</sup><sup>", ""))
}

/// `text` with the dot of each recurring digit drawn by the style sheet, since many fonts misplace it.
pub(super) fn dotted(text: &str) -> String {
    let dot = Op::Recurring.symbol();
    if !text.contains(dot) {
        return text.into();
    }
    (0..=9).fold(text.into(), |text, digit| {
        text.replace(&format!("{digit}{dot}"), &format!("<dfn>{digit}</dfn>"))
    })
}

/// The operand at the start of `text`, and what follows. Brackets round the whole of it are dropped, as
/// its place shows where it ends. Outside brackets, only looser operators have spaces.
fn split_operand(text: &str) -> (&str, &str) {
    let (mut depth, mut end, mut first_closed) = (0, text.len(), None);
    for (at, letter) in text.char_indices() {
        match letter {
            ' ' | ')' if depth == 0 => {
                end = at;
                break;
            }
            '(' => depth += 1,
            ')' => {
                depth -= 1;
                first_closed = first_closed.or((depth == 0).then_some(at + 1));
            }
            _ => {}
        }
    }
    let is_bracketed = text.starts_with('(') && first_closed == Some(end);
    (if is_bracketed { &text[1..end - 1] } else { &text[..end] }, &text[end..])
}

/// `text` with `blank` in place of each of `+ − × ÷` that stands between two operands.
pub(super) fn blanked(text: &str, blank: &str) -> String {
    Op::BASIC.iter().fold(text.into(), |text, op| text.replace(&format!(" {} ", op.symbol()), blank))
}

/// What wins: `24`, `±24` or `24, 36`.
pub(crate) fn goal<'a>(targets: impl IntoIterator<Item = &'a Number>) -> String {
    match targets.into_iter().collect::<Vec<_>>()[..] {
        [one, other] if *one == -other => format!("±{}", one.abs()),
        ref all => all.iter().map(|target| target.pretty()).collect::<Vec<_>>().join(", "),
    }
}

/// `3 3 8 8`, or `2 5 6 6 → 17` if the target is not 24.
pub(crate) fn puzzle_in_short(puzzle: &Puzzle) -> String {
    let cards = puzzle.cards().iter().map(Number::pretty).collect::<Vec<_>>().join(" ");
    match goal(puzzle.targets()).as_str() {
        "24" => cards,
        goal => format!("{cards} → {goal}"),
    }
}
