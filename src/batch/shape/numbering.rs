//! The numbers of a list's lines, which must not be taken for cards.

use std::sync::LazyLock;

use crate::batch::Regex;

use crate::batch::RowErrorKind;
use crate::batch::reader::Reader;
use crate::core::Number;
use crate::syntax::read_hand;

/// What is plainly no card: `1. `, `(1)`, `第1题：`, `Q1:`, `①` or a bullet.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let named = r"(?:[Qq]|[Nn]o\.|[Pp]uzzle|[Pp]roblem|[Qq]uestion|[Hh]and|题目?)\s?#?\d+\s?[.:)：、．]";
    let number = r"\d+(?:[.．]\s|[)）])|[(（]\d+[)）]|第.{1,3}?[题題组][:：、.]?";
    let label = format!(r"(?:^|\s)(?:{named}|{number}|[①-⑳])|^[-*•]\s");
    // The page's library knows only ASCII's digits and spaces.
    Regex::new(&label.replace(r"\d", "[0-9０-９]").replace(r"\s", "[ \t\u{a0}\u{3000}]"))
        .expect("it is a regular expression")
});

/// The hands of a line that has a label. A worksheet may have several side by side.
pub(super) fn labelled_hands<'a>(line: &'a str, reader: &Reader) -> Option<Vec<&'a str>> {
    // Most lines have none, and need not wait for the regular expression.
    if line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') || LABEL.find(line)?.start() > 0 {
        return None;
    }
    let hands: Vec<&str> =
        LABEL.split(line).skip(1).map(|it| it.trim().trim_end_matches([';', '；'])).collect();
    // In `1. 5. 10. 12.` the numbers are the cards.
    let is_short = |hand: &&str| read_hand(hand, &reader.game).is_ok_and(|hand| hand.cards.len() < 2);
    (!hands.iter().any(is_short)).then_some(hands)
}

/// The number that starts a line, which may be a card, then the mark after it and the rest.
pub(super) fn first_number(line: &str) -> Option<(u32, char, &str)> {
    let (number, rest) = line.split_once(['、', ':', '：', '.', '．', ' ', ',', '，', ';', '|', '\t'])?;
    Some((number.parse().ok()?, line[number.len()..].chars().next()?, rest))
}

/// Whether each of `lines` has a number more than a hand, and only the first or the last leaves the deck.
fn have_targets(lines: &[String], reader: &Reader) -> bool {
    let (size, mut strays) = (*reader.game.size.end(), Vec::new());
    for line in lines {
        match read_hand(line, &reader.game) {
            Ok(hand) if hand.cards.len() == size + 1 && hand.target.is_none() && !line.starts_with('[') => {
                strays.extend((0..=size).filter(|&at| !reader.is_of_deck(&hand.cards[at])));
            }
            _ => return false,
        }
    }
    !strays.is_empty() && [0, size].iter().any(|end| strays.iter().all(|at| at == end))
}

/// Whether `lines` start with serial numbers. They do if those count up in ones, each before a whole hand.
pub(super) fn are_numbered(lines: &[String], reader: &Reader) -> Result<bool, RowErrorKind> {
    let doubt = Err(RowErrorKind::SpareNumber(*reader.game.size.end()));
    let parts: Vec<(u32, char, &str)> = lines.iter().map_while(|line| first_number(line)).collect();
    let hands = parts.iter().filter_map(|(.., rest)| read_hand(rest, &reader.game).ok());
    let hands: Vec<_> = hands.filter(|hand| reader.game.size.contains(&hand.cards.len())).collect();
    if lines.len() < 2 || parts.len() < lines.len() || 2 * hands.len() <= lines.len() {
        return Ok(false);
    }
    let (first, mark, _) = parts[0];
    // With `--size 4..5`, a line of five is a hand as it stands.
    let fits =
        read_hand(&lines[0], &reader.game).is_ok_and(|hand| reader.game.size.contains(&hand.cards.len()));
    // In `1 2 3 4 5` above `2 3 4 5 6`, the next card counts up as well.
    let are_in_step = hands.windows(2).all(|pair| pair[1].cards[0] == &pair[0].cards[0] + &Number::ONE);
    if (fits && mark != '.') || (are_in_step && " ,".contains(mark)) {
        return Ok(false);
    }
    let counts =
        (first < 2 || parts.len() > 3) && parts.windows(2).all(|it| it[1].0.checked_sub(it[0].0) == Some(1));
    let counts_with_gaps = first < 2 && parts.len() > 2 && parts.is_sorted_by(|line, next| line.0 < next.0);
    // `1 3 3 8 8` may be five cards, and `1.5 2 3 4` may start with one and a half.
    if counts && mark != ' ' && (mark != '.' || parts.len() > 2) {
        Ok(true)
    } else if counts || counts_with_gaps || have_targets(lines, reader) {
        doubt
    } else {
        Ok(false)
    }
}
