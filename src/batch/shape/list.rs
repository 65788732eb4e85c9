//! A hand a line, as people list them: under a title, numbered, or with each card on a line of its own.

use std::sync::LazyLock;

use regex::Regex;

use crate::batch::reader::Reader;
use crate::batch::record::{Record, Value};
use crate::batch::{RowError, RowErrorKind};
use crate::syntax::{plain_text, read_card, read_hand};

/// What is plainly no card: `1. `, `(1)`, `第1题：`, `Q1:`, `①` or a bullet.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let named = r"(?:[Qq]|[Nn]o\.|[Pp]uzzle|[Pp]roblem|[Qq]uestion|[Hh]and|题目?)\s?#?\d+\s?[.:)：、．]";
    let number = r"\d+(?:[.．]\s|[)）])|[(（]\d+[)）]|第.{1,3}?[题題组][:：、.]?";
    Regex::new(&format!(r"(?:^|\s)(?:{named}|{number}|[①-⑳])|^[-*•]\s")).expect("it is a regular expression")
});
const ERROR_CELLS: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];
/// After a number that starts a line, these leave open whether it is a card.
const WEAK_MARKS: [char; 6] = ['、', ':', '：', '.', '．', ' '];

/// Whether a line says nothing of any row. Windows' `copy` ends a joined file with Ctrl-Z.
pub(super) fn is_remark(line: &str) -> bool {
    let is_rule =
        line.chars().all(|letter| letter.is_whitespace() || "-=_:#\",;|，；\u{1a}".contains(letter));
    is_rule || ["# ", "//", "```", "sep="].iter().any(|start| line.trim_start().starts_with(start))
}

pub(super) fn without_comment(line: &str) -> &str {
    let line = line.trim();
    // A spreadsheet's error, such as #N/A, is a bad card.
    if line.starts_with('#') && !ERROR_CELLS.iter().any(|error| line.starts_with(error)) {
        ""
    } else {
        line.split_once(" #").map_or(line, |(hand, _)| hand.trim_end())
    }
}

pub(in crate::batch) fn digit_groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// Whether a line that is no hand is a title, rather than a hand with a slip in it.
pub(super) fn is_title(line: &str, reader: &Reader) -> bool {
    let line = plain_text(without_comment(line));
    let numbers: Vec<&str> = digit_groups(&line).collect();
    let has_year = numbers.iter().any(|it| it.len() == 4 && (it.starts_with("19") || it.starts_with("20")));
    let words = || line.split(|letter: char| !letter.is_alphabetic());
    let faces = words().filter(|word| read_card(word, reader.game.rules.faces).is_ok()).count();
    let (cards, letters) = (numbers.len() + faces, line.matches(char::is_alphabetic).count());
    let has_three_in_a_row = line.split(char::is_alphabetic).any(|part| digit_groups(part).count() > 2);
    let is_prose =
        words().any(|word| word.len() > 1) && (cards < 3 || letters > 2 * cards && !has_three_in_a_row);
    (is_prose || has_year || line.is_empty()) && count_cards(&line, reader) == 0
}

/// The hands of a line without their labels. A worksheet may have several side by side.
fn unlabelled<'a>(line: &'a str, reader: &Reader) -> Vec<&'a str> {
    let may_have_label = line.contains(|letter: char| ".):*".contains(letter) || !letter.is_ascii());
    if (may_have_label || line.starts_with("- ")) && LABEL.find(line).is_some_and(|label| label.start() == 0)
    {
        let hands: Vec<&str> =
            LABEL.split(line).skip(1).map(|hand| hand.trim().trim_end_matches([';', '；'])).collect();
        // In `1. 5. 10. 12.` the numbers are the cards.
        if !hands.iter().any(|hand| read_hand(hand, &reader.game).is_ok_and(|hand| hand.cards.len() < 2)) {
            return hands;
        }
    }
    vec![line]
}

/// How many cards the first hand of a line has, or 0 if it cannot be read.
pub(super) fn count_cards(line: &str, reader: &Reader) -> usize {
    let line = without_comment(line);
    let hand = if reader.columns.pattern.is_some() { line } else { unlabelled(line, reader)[0] };
    reader.hand_in_text(hand, &reader.game).map_or(0, |hand| hand.cards.len())
}

/// The number that starts a line, the mark after it, and the rest.
fn weak_label(line: &str) -> Option<(usize, char, &str)> {
    let (number, rest) = line.split_once(WEAK_MARKS)?;
    Some((number.parse().ok()?, line[number.len()..].chars().next()?, rest))
}

#[derive(Default)]
pub(super) struct List {
    /// Whether each line starts with a serial number and one of the [`WEAK_MARKS`].
    is_numbered: bool,
    /// The cards of a hand that is being gathered, and the line of the first.
    gathered: (Vec<Value>, u64),
    has_gathered_a_hand: bool,
}

impl List {
    /// The list that starts with `lines`. They are numbered if they count from 1, each before a whole hand.
    pub(super) fn starting(lines: &[&str], reader: &Reader) -> Result<List, RowErrorKind> {
        let (game, mut marks, mut firsts) = (&reader.game, Vec::new(), Vec::new());
        for line in lines.iter().map(|line| without_comment(line)).filter(|line| !line.is_empty()) {
            let label = weak_label(line).filter(|_| unlabelled(line, reader) == [line]);
            let Some((_, mark, rest)) = label.filter(|(number, ..)| *number == marks.len() + 1) else {
                return Ok(List::default());
            };
            marks.push(mark);
            let hand = read_hand(rest, game).ok().filter(|hand| game.size.contains(&hand.cards.len()));
            firsts.extend(hand.map(|hand| hand.cards[0].to_i64()));
        }
        let is_straight = firsts.iter().zip(2..).all(|(first, next)| *first == Some(next));
        let fits = |line: &&str| game.size.contains(&count_cards(line, reader)) && marks[0] == ' ';
        if firsts.len() < 2
            || 2 * firsts.len() <= marks.len()
            || lines.iter().any(fits)
            || marks[0] == ' ' && is_straight
        {
            return Ok(List::default());
        }
        // `1 3 3 8 8` may be five cards, and `1.5 2 3 4` may start with one and a half.
        if marks[0] == ' ' || marks[0] == '.' && marks.len() == 2 {
            return Err(RowErrorKind::SerialOrCard);
        }
        Ok(List { is_numbered: true, ..List::default() })
    }

    /// The fault of the cards that are gathered, if there are any, now that no more will join them.
    pub(super) fn unfinished(&mut self, reader: &Reader) -> Option<Result<Record, RowError>> {
        let ((cards, line), size) = (std::mem::take(&mut self.gathered), *reader.game.size.end());
        let kind =
            if self.has_gathered_a_hand { RowErrorKind::CardsLeftOver } else { RowErrorKind::ShortHand };
        (!cards.is_empty()).then(|| Err(kind(size).at(line)))
    }

    /// The records that `text` completes.
    pub(super) fn read(&mut self, line: u64, text: &str, reader: &Reader) -> Vec<Result<Record, RowError>> {
        let (game, record) = (&reader.game, |text: &str| Ok(Record::new(line, Value::Text(text.to_owned()))));
        if reader.columns.pattern.is_some() {
            return if text.starts_with('#') { Vec::new() } else { vec![record(text.trim())] };
        }
        let text = without_comment(text);
        if text.is_empty() {
            return Vec::new();
        }
        let lone = text.trim_end_matches([',', ';']);
        let may_be_run = lone.len() > 3 && lone.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_card = !may_be_run
            && !lone.contains([' ', ',', '['])
            && read_card(lone, game.rules.faces).is_ok()
            && count_cards(lone, reader) < 2;
        if is_card && game.size.start() == game.size.end() {
            if self.gathered.0.is_empty() {
                self.gathered.1 = line;
            }
            self.gathered.0.push(Value::Text(lone.to_owned()));
            if self.gathered.0.len() < *game.size.end() {
                return Vec::new();
            }
            self.has_gathered_a_hand = true;
            let (cards, line) = std::mem::take(&mut self.gathered);
            return vec![Ok(Record::new(line, Value::List(cards)))];
        } else if is_card && !game.size.contains(&1) {
            return vec![Err(RowErrorKind::ShortHand(*game.size.start()).at(line))];
        }
        let hands = match weak_label(text) {
            Some((_, _, rest)) if self.is_numbered => vec![rest],
            _ => unlabelled(text, reader),
        };
        self.unfinished(reader).into_iter().chain(hands.into_iter().map(record)).collect()
    }
}
