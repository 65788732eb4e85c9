//! The cards and the target in a cell.

use std::borrow::Cow;

use super::columns::Finder;
use super::heading::Role;
use super::reader::Reader;
use super::record::{Cell, Record, Value};
use super::{RowErrorKind, reply};
use crate::core::{Game, Number, Targets};
use crate::syntax::{
    Hand, HandError, HandErrorKind, MOST_COUNTED, is_grouped, read_card, read_hand, read_typed_target,
    shortened,
};

/// The text of a cell that holds one number, free of a spreadsheet's local habits.
pub(super) fn number_in(value: &Value, delimiter: Option<char>) -> Result<Cow<'_, str>, RowErrorKind> {
    let text = match value {
        Value::Inexact(text) => return Err(RowErrorKind::Inexact(shortened(text))),
        Value::List(_) => "[…]",
        value => value.text().unwrap_or("{…}").trim(),
    };
    let Some(delimiter) = delimiter.filter(|_| !text.starts_with('[')) else { return Ok(text.into()) };
    // Where the decimal mark is a comma, tables have semicolons or tabs, and 1.500 is fifteen hundred.
    let has_points = ";\t".contains(delimiter) && is_grouped(&text.replace('.', "_"), '_');
    let has_commas = is_grouped(text, ',');
    // Accountants write −6 as (6).
    let in_brackets = text.strip_prefix('(').is_some_and(|rest| rest.starts_with(char::is_numeric));
    if has_points || has_commas && delimiter == ';' || in_brackets && !text.contains('/') {
        return Err(RowErrorKind::AmbiguousNumber(shortened(text)));
    }
    Ok(if has_commas || !text.contains(',') { text.into() } else { text.replacen(',', ".", 1).into() })
}

fn hand_of<'a>(
    cards: impl Iterator<Item = &'a Value>,
    delimiter: Option<char>,
    game: &Game,
) -> Result<Hand, RowErrorKind> {
    let card = |value| Ok(read_card(&number_in(value, delimiter)?, game)?);
    Ok(Hand {
        cards: cards.take(MOST_COUNTED + 1).map(card).collect::<Result<_, RowErrorKind>>()?,
        target: None,
    })
}

/// Gives `hand` the target in `text`. It must agree with one that the hand has.
pub(super) fn take_target(hand: &mut Hand, text: &str) -> Result<(), RowErrorKind> {
    if text.trim().is_empty() {
        let is_missed = hand.target.is_none() && !hand.cards.is_empty();
        return if is_missed { Err(RowErrorKind::BlankTarget) } else { Ok(()) };
    }
    // Square brackets keep a spreadsheet from taking `[1/3]` for a date.
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let target = read_typed_target(inside).map_err(|error| HandError {
        kind: HandErrorKind::Target(error),
        span: 0..text.len(),
        token: shortened(text),
    })?;
    take_targets(hand, target)
}

/// Gives `hand` these `targets`. Of them and those that it has, one must hold the other.
pub fn take_targets(hand: &mut Hand, targets: Targets) -> Result<(), RowErrorKind> {
    hand.target = Some(match hand.target.take() {
        Some(typed) => typed.wider(&targets).map_err(|(one, other)| RowErrorKind::TwoTargets(one, other))?,
        None => targets,
    });
    Ok(())
}

impl Reader {
    pub(super) fn is_of_deck(&self, card: &Number) -> bool {
        card.to_i64().is_some_and(|value| self.game.deck.copies_of(value) > 0)
    }

    /// The one card in a cell of a table.
    pub(super) fn card_in(&self, cell: &str) -> Option<Number> {
        let read = |text: &str| read_card(text, &self.game).ok();
        (cell.len() < 256).then(|| read(cell).or_else(|| cell.replacen(',', ".", 1).parse().ok()))?
    }

    /// How many cards a cell has. Among cells, `3388` is a run, but `1000` is more likely one number.
    pub(super) fn cards_in(&self, cell: &str) -> usize {
        let Ok(hand) = self.hand_in_text(cell, &self.game) else { return 0 };
        let is_number = self.card_in(cell).is_some() && !hand.cards.iter().all(|card| self.is_of_deck(card));
        if is_number { 1 } else { hand.cards.len() }
    }

    pub(super) fn hand_in_text(&self, text: &str, game: &Game) -> Result<Hand, RowErrorKind> {
        let Some(pattern) = &self.columns.pattern else { return Ok(read_hand(text, game)?) };
        let mut hands = pattern.find(text).take(MOST_COUNTED).map(|(cards, target)| {
            let mut hand = read_hand(cards, game)?;
            target.map_or(Ok(()), |target| take_target(&mut hand, target.trim())).map(|()| hand)
        });
        let first = hands.next().ok_or(RowErrorKind::NoMatch)??;
        // A prompt may show examples before or after its own puzzle.
        let differs = |other: Hand| other.cards.len() > 1 && other != first;
        if hands.flatten().any(differs) { Err(RowErrorKind::SeveralMatches) } else { Ok(first) }
    }

    /// The hand in a text, a chat, a list of cards, or a pair of such a list and a target.
    pub(super) fn hand_in(&self, value: &Value, game: &Game) -> Result<Hand, RowErrorKind> {
        let may_be_stored = value.text().is_some_and(|text| text.starts_with("[{") || text.starts_with("[["));
        let value = if may_be_stored { value.opened() } else { Cow::Borrowed(value) };
        if let Some(text) = value.text() {
            return self.hand_in_text(text, game);
        } else if let Some(questions) = reply::questions(&value) {
            let mut hands = questions.iter().map(|question| self.hand_in_text(question, game));
            return hands
                .find(|hand| *hand != Err(RowErrorKind::NoMatch))
                .unwrap_or(Err(RowErrorKind::NoMatch));
        }
        match &*value {
            Value::List(pair) if matches!(&pair[..], [Value::List(_), target] if target.text().is_some()) => {
                let mut hand = self.hand_in(&pair[0], game)?;
                take_target(&mut hand, &number_in(&pair[1], None)?).map(|()| hand)
            }
            Value::List(cards) if self.columns.pattern.is_none() => hand_of(cards.iter(), None, game),
            _ if self.columns.pattern.is_some() => Err(RowErrorKind::NoMatch),
            object => hand_of([object].into_iter(), None, game),
        }
    }

    /// The hand in one cell, or in a cell for each card.
    pub(super) fn hand(
        &self,
        record: &Record,
        mut cells: &[&Cell],
        game: &Game,
    ) -> Result<Hand, RowErrorKind> {
        if let [cell] = cells {
            return self.hand_in(cell.one(), game);
        }
        // Hands may differ in size, but a blank that leaves too few cards is more likely a card left out.
        while cells.len() > *game.size.start() && cells[cells.len() - 1].value.is_blank() {
            cells = &cells[..cells.len() - 1];
        }
        match cells.iter().find(|cell| cell.value.is_blank()) {
            Some(cell) => Err(RowErrorKind::EmptyCell(record.name_of(cell))),
            None => hand_of(cells.iter().map(|cell| &cell.value), record.delimiter, game),
        }
    }

    /// Whether `record` holds no cards at all, as a row of another task does. Bad cards are still cards.
    pub fn lacks_cards(&self, record: &Record) -> bool {
        // Where `nums` is empty, numbers under `input` or `ground_truth` are another task's.
        let mut headed = record.cells.iter().filter(|cell| cell.role() == Role::Cards).peekable();
        let is_chosen = self.columns.cards.is_some() || self.columns.pattern.is_some();
        if !is_chosen && headed.peek().is_some() && headed.all(|cell| matches!(cell.value, Value::Null)) {
            return true;
        }
        match (Finder { record, reader: self }).cards() {
            Ok(cells) if cells.iter().all(|cell| matches!(cell.value, Value::Null)) => true,
            Ok(cells) => self.hand(record, &cells, &self.game) == Err(RowErrorKind::NoMatch),
            Err(error) => matches!(error, RowErrorKind::MissingColumn { .. } | RowErrorKind::NoMatch),
        }
    }

    /// How many cards a record has, or 0 if they cannot be found or read.
    pub(super) fn count_cards_in(&self, record: &Record) -> usize {
        let cells = Finder { record, reader: self }.cards();
        cells.and_then(|cells| self.hand(record, &cells, &self.game)).map_or(0, |hand| hand.cards.len())
    }
}
