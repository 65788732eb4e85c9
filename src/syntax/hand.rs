//! A hand and its target, as people type them.

use std::ops::Range;

use super::suit::Suit;
use super::words::{self, Word, Words};
use super::{card, deck, packed, suit};
use crate::core::{Game, Number, NumberError, Puzzle, PuzzleError, Targets};

/// Why a text is not a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}: {token:?}")]
#[non_exhaustive]
pub struct HandError {
    /// The cause.
    pub kind: HandErrorKind,
    /// The bytes at fault, in the text as typed.
    pub span: Range<usize>,
    /// The text at fault, shortened if it is long.
    pub token: String,
}

/// The cause of a [`HandError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandErrorKind {
    /// A word is not a card.
    #[error("bad card ({0})")]
    Card(NumberError),
    /// The target is not one number.
    #[error("bad target ({0})")]
    Target(NumberError),
    /// Nothing follows `=` or `->`.
    #[error("no target after the mark")]
    MissingTarget,
    /// Cards typed with nothing between them can be read in these ways, and perhaps more.
    #[error("the cards can be read in several ways")]
    AmbiguousRun(Vec<Vec<Number>>),
    /// Digits with nothing between them make no hand of the game, as in `33888`.
    #[error("one card or several")]
    UnsplitRun,
    /// A comma or a space may part two cards or stand inside one number, as in `1,500 2 3`.
    #[error("one number or several cards")]
    AmbiguousSeparator,
    /// A list of cards stands beside more numbers, as in `[3, 3, 8, 8], 24`.
    #[error("more than one list of numbers")]
    SeveralLists,
    /// The first or last number is set off from the rest, as in `1. 3 3 8 8` or `3 3 8 8: 24`.
    #[error("a card, or a serial number or the target")]
    SetApart,
    /// Where red cards are negative, a suit may belong to either of two cards, or to none.
    #[error("a suit whose card is not clear")]
    LooseSuit,
    /// There are no cards, or too many.
    #[error(transparent)]
    Puzzle(PuzzleError),
}

impl HandError {
    fn new(kind: HandErrorKind, text: &str, span: Range<usize>) -> HandError {
        HandError { kind, token: shortened(text[span.clone()].trim()), span }
    }
}

/// `text` cut to a length that fits in a message.
pub(crate) fn shortened(text: &str) -> String {
    text.char_indices().nth(40).map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}

/// Cards as read, with the target if the text gave one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hand {
    /// The cards, in the order given.
    pub cards: Vec<Number>,
    /// What followed `=` or `->`.
    pub target: Option<Targets>,
}

impl Hand {
    /// These cards, with no target.
    pub fn of(cards: Vec<Number>) -> Hand {
        Hand { cards, target: None }
    }

    /// The puzzle under the game's rules. With no target of its own it takes the game's, or 24 if that is a range.
    pub fn into_puzzle(self, game: &Game) -> Result<Puzzle, PuzzleError> {
        let puzzle = Puzzle::new(self.cards, 24, game.rules)?;
        Ok(match self.target.as_ref().unwrap_or(&game.targets) {
            targets if targets.count() == 1 => puzzle.with_choice(targets),
            _ => puzzle,
        })
    }
}

/// Reads a puzzle such as `3 3 8 8`, `♠A ♥5 ♦5 ♣5`, `10JQK` or `[25, 50, 3] -> 78`.
///
/// ```
/// use make24::{Game, notation::read_puzzle};
///
/// let puzzle = read_puzzle("红桃5、黑桃5、方块5、梅花A", &Game::default())?;
/// assert_eq!(puzzle.cards(), [5.into(), 5.into(), 5.into(), 1.into()]);
/// # Ok::<(), make24::notation::HandError>(())
/// ```
pub fn read_puzzle(text: &str, game: &Game) -> Result<Puzzle, HandError> {
    let whole = |error| HandError::new(HandErrorKind::Puzzle(error), text, 0..text.len());
    read_hand(text, game)?.into_puzzle(game).map_err(whole)
}

/// As [`read_puzzle`], but it tells whether the text gave a target, and there may be no cards.
pub fn read_hand(text: &str, game: &Game) -> Result<Hand, HandError> {
    let words = words::cut(text);
    let mut cards: Vec<Number> = match words.cards.as_slice() {
        [word] if !is_listed_alone(text, word) => read_run(text, word, game)?,
        several => several.iter().map(|word| read_word(text, word, game)).collect::<Result<_, _>>()?,
    };
    if words.surplus > 0 {
        let too_many = PuzzleError::TooManyCards(cards.len() + words.surplus);
        return Err(HandError::new(HandErrorKind::Puzzle(too_many), text, 0..text.len()));
    }
    check_separators(text, &words.cards)?;
    negate_red_cards(&mut cards, text, &words, game)?;
    let target = words.target.map(|(mark, words)| match (words.first(), words.last()) {
        (Some(first), Some(last)) => {
            let span = first.span.start..last.span.end;
            let typed = &text[span.clone()];
            read_typed_target(typed)
                .or_else(|error| read_card(typed, game).map(Targets::one).map_err(|_| error))
                .map_err(|error| HandError::new(HandErrorKind::Target(error), text, span))
        }
        _ => Err(HandError::new(HandErrorKind::MissingTarget, text, mark)),
    });
    Ok(Hand { cards, target: target.transpose()? })
}

/// Reads a target that stands in a hand or a file, or a choice of them. There `24, 7` may as well be a target and
/// something else, and `2,5` one number, so each choice after a comma needs its sign: `24,-24` or `24,+36`.
pub(crate) fn read_typed_target(text: &str) -> Result<Targets, NumberError> {
    let targets = deck::read_choice(text.trim_end_matches(['点', '點']))?;
    let has_signs =
        |text: String| text.split([',', ';']).skip(1).all(|part| part.trim().starts_with(['+', '-']));
    let is_clear = !targets.has_choice() || has_signs(words::plain_text(text));
    if is_clear { Ok(targets) } else { Err(NumberError::Malformed) }
}

/// Reads exactly one card, such as `12`, `1/2` or `♥Q`. It never splits a run: `3388` is one number.
pub fn read_card(text: &str, game: &Game) -> Result<Number, HandError> {
    read_number(text).or_else(|error| {
        let words = words::cut(text);
        match (words.cards.as_slice(), &words.target) {
            ([word], None) => {
                let mut cards = [read_word(text, word, game)?];
                negate_red_cards(&mut cards, text, &words, game)?;
                Ok(cards[0].clone())
            }
            _ => Err(HandError::new(HandErrorKind::Card(error), text, 0..text.len())),
        }
    })
}

/// Reads exactly one number, such as `24`, `−1/3`, `0.5`, `1e6`, `1,000` or `二十四`.
pub fn read_number(text: &str) -> Result<Number, NumberError> {
    let text = words::plain_text(text);
    let text = text.trim();
    match [',', ' '].into_iter().find(|&mark| card::is_grouped(text, mark)) {
        Some(mark) => card::number(&text.replace(mark, "")),
        None => card::number(text),
    }
}

/// Reads 0, 1, 2, … below 2^64.
pub fn read_whole(text: &str) -> Option<u64> {
    read_number(text).ok()?.to_string().parse().ok()
}

/// Where the game says so. A red card that is typed with its minus stays negative.
fn negate_red_cards(cards: &mut [Number], text: &str, words: &Words, game: &Game) -> Result<(), HandError> {
    if !game.signed {
        return Ok(());
    }
    let loose = |suit: &Suit| HandError::new(HandErrorKind::LooseSuit, text, suit.span.clone());
    if cards.len() != words.cards.len() {
        // One word is a run of cards.
        return words.suits.first().map_or(Ok(()), |suit| Err(loose(suit)));
    }
    let spans: Vec<_> = words.cards.iter().map(|word| word.span.clone()).collect();
    let colours = suit::colours(&spans, &words.suits).map_err(loose)?;
    for ((card, word), is_red) in cards.iter_mut().zip(&words.cards).zip(colours) {
        if is_red || suit::is_red_card(&word.text) {
            *card = -&card.abs();
        }
    }
    Ok(())
}

fn read_word(text: &str, word: &Word, game: &Game) -> Result<Number, HandError> {
    card::card(&word.text, game.rules.faces)
        .map_err(|error| HandError::new(HandErrorKind::Card(error), text, word.span.clone()))
}

/// A program's list of one number, `[3388]`, is one card.
fn is_listed_alone(text: &str, word: &Word) -> bool {
    word.gap.trim() == "[" && text[..word.span.start].contains('[') && card::number(&word.text).is_ok()
}

fn read_run(text: &str, word: &Word, game: &Game) -> Result<Vec<Number>, HandError> {
    let refusal = |kind| Err(HandError::new(kind, text, word.span.clone()));
    // A spreadsheet may save the run 3388 as 3388.0.
    let run = word.text.strip_suffix(".0").unwrap_or(&word.text).trim_end_matches('.');
    match packed::readings(run, game) {
        (readings, _) if readings.is_empty() => {}
        (mut readings, false) => return Ok(readings.remove(0)),
        (readings, _) => return refusal(HandErrorKind::AmbiguousRun(readings)),
    }
    if let Some(digits) = packed::digits(run, game) {
        return Ok(digits);
    }
    let card = read_word(text, word, game)?;
    let is_of_deck = card.to_i64().is_some_and(|value| game.deck.copies_of(value) > 0);
    if run.len() > 1 && card::is_digits(run) && !is_of_deck && !game.size.contains(&1) {
        return refusal(HandErrorKind::UnsplitRun);
    }
    Ok(vec![card])
}

/// Refuses punctuation that may mean something other than "the next card".
fn check_separators(text: &str, words: &[Word]) -> Result<(), HandError> {
    let error = |kind, words: &[Word]| {
        Err(HandError::new(kind, text, words[0].span.start..words[words.len() - 1].span.end))
    };
    for pair in words.windows(2) {
        let is_padded_group =
            pair[1].text.starts_with('0') && card::is_grouped(&format!("1,{}", pair[1].text), ',');
        if is_padded_group && card::is_digits(pair[0].text.trim_start_matches('-')) {
            return error(HandErrorKind::AmbiguousSeparator, pair);
        }
    }
    let has_other_separator = words.iter().skip(1).any(|word| !word.gap.contains([',', '、']));
    for chunk in
        words.chunk_by(|_, next| next.gap == ",").filter(|chunk| (2..words.len()).contains(&chunk.len()))
    {
        let joined = chunk.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(",");
        let is_decimal = chunk.len() == 2 && joined.replace(',', ".").parse::<Number>().is_ok();
        if card::is_grouped(&joined, ',') || is_decimal && has_other_separator {
            return error(HandErrorKind::AmbiguousSeparator, chunk);
        }
    }
    // Brackets round one card, as in `[(-1), 2, 3]`, make no list.
    let mut lists = words.chunk_by(|word, next| word.group == next.group).filter(|list| list.len() > 1);
    if let Some(list) = lists.find(|list| list[0].group > 0).map(|list| list[0].group)
        && (words.iter().any(|word| word.group < list) || lists.any(|other| other[0].group != list))
    {
        return error(HandErrorKind::SeveralLists, words);
    }
    set_apart(words).map_or(Ok(()), |word| error(HandErrorKind::SetApart, std::slice::from_ref(word)))
}

/// The word at either end that is punctuated like a serial number or a target, and unlike the others.
fn set_apart(words: &[Word]) -> Option<&Word> {
    let [first, second, _, .., last] = words else { return None };
    let follows_alone = |word: &Word, mark: char| {
        word.gap.contains(mark) && words[1..].iter().filter(|other| other.gap.contains(mark)).count() == 1
    };
    let is_column = |word: &Word| [':', '|', ';'].into_iter().any(|mark| follows_alone(word, mark));
    let is_numbering = match first.text.strip_suffix('.') {
        // NumPy writes `[3. 3. 8. 0.5]`.
        Some(digits) => {
            card::is_digits(digits)
                && words[1..words.len() - 1].iter().all(|word| !word.text.contains('.'))
                && first.group == 0
        }
        None => {
            let is_bracketed = follows_alone(second, ')') && ["", "("].contains(&first.gap.trim());
            // Among four numbers, `3、3 8 8` is more likely careless typing.
            let is_chinese = words.len() > 4 && follows_alone(second, '、');
            card::is_digits(&first.text) && (is_bracketed || is_chinese)
        }
    };
    // Only a negative or fractional card needs brackets of its own.
    let is_aside = last.group > 0
        && card::is_digits(&last.text)
        && words[..words.len() - 1].iter().all(|word| word.group == 0);
    if is_numbering || is_column(second) {
        Some(first)
    } else {
        (is_column(last) || is_aside).then_some(last)
    }
}
