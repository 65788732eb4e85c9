//! A typed hand cut into words, without its punctuation, suits and labels.

use std::ops::Range;

use super::card::is_picture;
use super::lookalike::{is_invisible, plain};
use super::suit::Suit;
use crate::core::MAX_CARDS;

/// Past this many cards, the rest of a text is not even counted.
pub(crate) const MOST_COUNTED: usize = 1000;
/// A longer text is first tried by its start alone, which most often has too many cards already.
const LONG_TEXT: usize = 1 << 14;

const TARGET_MARKS: &[&str] = &[
    "-->",
    "->",
    "==>",
    "=>",
    "==",
    "=",
    "→",
    "⇒",
    "⟶",
    "➡",
    "➔",
    "目标值",
    "目标数",
    "目标",
    "目標",
    "等于",
    "算出",
    "凑出",
    "凑成",
    "得到",
    "算",
    "凑",
];
const TARGET_WORDS: &[&str] = &["target", "goal", "make", "makes", "equals"];
const CHINESE_FILLERS: &[&str] = &["手牌", "数字", "题目", "和", "与", "用", "请", "怎么", "怎样", "如何"];
const FILLER_WORDS: &[&str] = &["of", "and", "&", "use", "using", "the"];
const LABELS: &[&str] = &["input", "cards", "numbers", "nums", "hand", "puzzle"];
/// After a target, these lead to the cards, as a label does.
const LEADS: &[&str] = &["with", "from", "using"];
/// What NumPy and PyTorch print before a bracket, less any number of bits.
const WRAPPERS: &[&str] = &["array", "tensor", "list", "tuple", "int", "uint", "float", "str_"];

/// A word that should be a card or a target.
pub(super) struct Word {
    pub(super) text: String,
    /// Its bytes in the text as typed.
    pub(super) span: Range<usize>,
    /// The punctuation and spaces before it.
    pub(super) gap: String,
    /// Which opening bracket it is directly inside, counting from 1, or 0.
    pub(super) group: usize,
}

/// The words before and after the mark of a target.
#[derive(Default)]
pub(super) struct Words {
    pub(super) cards: Vec<Word>,
    /// How many more there were than a hand can hold. They are counted up to [`MOST_COUNTED`], not kept.
    pub(super) surplus: usize,
    /// Those that stand among the cards.
    pub(super) suits: Vec<Suit>,
    pub(super) target: Option<(Range<usize>, Vec<Word>)>,
}

fn is_separator(letter: char) -> bool {
    " ,;:|()[]{}'\"`。「」《》?".contains(letter)
}

fn prefix_among(text: &str, prefixes: &[&str]) -> Option<usize> {
    prefixes.iter().find(|prefix| text.starts_with(**prefix)).map(|prefix| prefix.len())
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn word_length(text: &str) -> usize {
    let ends_word = |&(at, letter): &(usize, char)| {
        let rest = &text[at..];
        is_separator(letter)
            || is_picture(letter)
            || !letter.is_ascii_alphanumeric()
                && (prefix_among(rest, TARGET_MARKS)
                    .or_else(|| prefix_among(rest, CHINESE_FILLERS))
                    .is_some()
                    || Suit::starting(rest).is_some())
    };
    match text.chars().next() {
        Some(first) if is_picture(first) => first.len_utf8(),
        _ => text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at),
    }
}

/// How much of `text`, which starts with `word`, says nothing about the cards.
fn filler_length(text: &str, word: &str) -> Option<usize> {
    let after = &text[word.len()..];
    let type_name = word.trim_start_matches("np.").trim_start_matches("numpy.");
    if word == "dtype" {
        Some(text.find(')').unwrap_or(text.len()))
    } else if is_among(word, LABELS) {
        // The `=` of `nums = [3, 3, 8, 8]` marks no target.
        let value = after.trim_start().strip_prefix('=');
        Some(text.len() - value.unwrap_or(after).len())
    } else {
        let wraps =
            after.starts_with('(') && is_among(type_name.trim_end_matches(char::is_numeric), WRAPPERS);
        let joins = word == "to" && after.starts_with(" make ");
        (wraps || joins || word == "." || is_among(word, FILLER_WORDS)).then_some(word.len())
    }
}

/// `typed` with plain characters for look-alikes, and nothing invisible.
pub(crate) fn plain_text(typed: &str) -> String {
    typed.chars().filter(|&letter| !is_invisible(letter)).map(plain).collect()
}

impl Words {
    fn is_past_counting(&self) -> bool {
        self.cards.len() + self.surplus > MOST_COUNTED
    }
}

pub(super) fn cut(typed: &str) -> Words {
    let start = (typed.len() > LONG_TEXT).then(|| cut_all(&typed[..typed.floor_char_boundary(LONG_TEXT)]));
    start.filter(Words::is_past_counting).unwrap_or_else(|| cut_all(typed))
}

fn cut_all(typed: &str) -> Words {
    let (mut text, mut origin) = (String::with_capacity(typed.len()), Vec::with_capacity(typed.len() + 1));
    for (at, letter) in
        typed.char_indices().filter(|&(_, letter)| !is_invisible(letter) && letter != '\u{20e3}')
    {
        text.push(if letter.is_whitespace() { ' ' } else { plain(letter) });
        origin.resize(text.len(), at);
    }
    origin.push(typed.len());

    let (mut words, mut gap, mut at) = (Words::default(), String::new(), 0);
    let (mut open, mut opened, mut cards_are_last) = (Vec::new(), 0, false);
    while let Some(letter) = text[at..].chars().next().filter(|_| !words.is_past_counting()) {
        let rest = &text[at..];
        if is_separator(letter) {
            if "([{".contains(letter) {
                opened += 1;
                open.push(opened);
            } else if ")]}".contains(letter) {
                open.pop();
            }
            // Only an ASCII comma can be part of a number.
            gap.push(if letter == ',' && !typed[origin[at]..].starts_with(',') { '、' } else { letter });
            at += letter.len_utf8();
            continue;
        }
        if let Some(mut suit) = Suit::starting(rest) {
            let length = suit.span.end;
            suit.span = origin[at]..origin[at + length];
            if (words.target.is_none() || cards_are_last) && words.suits.len() < MOST_COUNTED {
                words.suits.push(suit);
            }
            gap.push(' ');
            at += length;
            continue;
        }
        if let Some(length) = prefix_among(rest, CHINESE_FILLERS) {
            gap.push(' ');
            at += length;
            continue;
        }
        let mark = prefix_among(rest, TARGET_MARKS);
        let word = &rest[..mark.unwrap_or_else(|| word_length(rest))];
        let span = origin[at]..origin[at + word.len()];
        // As in "make 24 with 3, 3, 8, 8".
        let has_only_target =
            words.cards.is_empty() && words.target.as_ref().is_some_and(|(_, target)| !target.is_empty());
        if has_only_target && (is_among(word, LABELS) || is_among(word, LEADS)) {
            (cards_are_last, gap) = (true, String::new());
            at += filler_length(rest, word).unwrap_or(word.len());
            continue;
        }
        if let Some(length) = filler_length(rest, word) {
            at += length;
            continue;
        }
        at += word.len();
        let is_mark = mark.is_some() || is_among(word, TARGET_WORDS);
        let gap = std::mem::take(&mut gap);
        let word = Word { text: word.to_owned(), span, gap, group: open.last().copied().unwrap_or(0) };
        match words.target.as_mut().filter(|_| !cards_are_last) {
            None if is_mark && !cards_are_last => words.target = Some((word.span, Vec::new())),
            None if words.cards.len() == MAX_CARDS => words.surplus += 1,
            None => words.cards.push(word),
            Some((_, target)) if is_mark && target.is_empty() || target.len() == MAX_CARDS => {}
            Some((_, target)) => target.push(word),
        }
    }
    words
}
