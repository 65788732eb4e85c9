//! Cards typed with nothing between them: `3388`, `10JQK`, `三三八八`.

use super::card;
use crate::core::sort::Sort;
use crate::core::{Game, MAX_CARDS, Number};

/// The most characters that a card of a deck can have.
const LONGEST_CARD: usize = 19;
const MOST_READINGS: usize = 6;
const MOST_VISITS: usize = 100_000;

struct Piece {
    end: usize,
    value: i64,
    copies: u32,
}

struct Splitter<'a> {
    game: &'a Game,
    /// The cards that start at each character.
    pieces: Vec<Vec<Piece>>,
    /// Bit n is set if the run from this character on can be n cards.
    counts: Vec<u128>,
    readings: Vec<Vec<i64>>,
    /// Whether two readings are different hands, and not one hand in two orders.
    is_ambiguous: bool,
    visits: usize,
}

/// A card for each digit, whatever the deck, if that makes a hand of the game's size.
pub(super) fn digits(run: &str, game: &Game) -> Option<Vec<Number>> {
    let digit = |letter: char| letter.to_digit(10).map(i64::from).or_else(|| card::chinese_digit(letter));
    let digits = run.chars().map(|letter| digit(letter).map(Number::from));
    game.size.contains(&run.chars().count()).then(|| digits.collect())?
}

/// The first few ways to read `run` as a hand of the game's size and deck, and whether they may differ.
pub(super) fn readings(run: &str, game: &Game) -> (Vec<Vec<Number>>, bool) {
    let edges: Vec<usize> = run.char_indices().map(|(at, _)| at).chain([run.len()]).collect();
    let length = edges.len() - 1;
    if length > LONGEST_CARD * MAX_CARDS {
        return (Vec::new(), false);
    }
    let piece = |start: usize, end: usize| {
        let text = &run[edges[start]..edges[end]];
        // A letter can be nothing but a card, whatever the deck.
        if let Some(rank) = card::rank(text).filter(|_| end == start + 1) {
            return Some(Piece { end, value: game.rules.faces.value_of(rank), copies: u32::MAX });
        }
        let is_numeral = card::is_digits(text) && (text == "0" || !text.starts_with('0'))
            || !text.contains(|letter: char| letter.is_ascii());
        let value = card::number(text).ok().filter(|_| is_numeral)?.to_i64()?;
        Some(Piece { end, value, copies: game.deck.copies_of(value) }).filter(|piece| piece.copies > 0)
    };
    let pieces: Vec<Vec<Piece>> = (0..length)
        .map(|start| {
            (start + 1..=length.min(start + LONGEST_CARD)).filter_map(|end| piece(start, end)).collect()
        })
        .collect();
    let mut counts = vec![1; length + 1];
    for start in (0..length).rev() {
        counts[start] = pieces[start].iter().fold(0, |all, piece| all | counts[piece.end] << 1);
    }
    let mut splitter =
        Splitter { game, pieces, counts, readings: Vec::new(), is_ambiguous: false, visits: 0 };
    for size in game.size.clone().take_while(|&size| size <= MAX_CARDS) {
        splitter.extend(0, size, &mut Vec::new());
    }
    let hands = splitter.readings.iter().map(|hand| hand.iter().map(|&value| value.into()).collect());
    (hands.collect(), splitter.is_ambiguous || splitter.is_cut_short())
}

impl Splitter<'_> {
    fn is_cut_short(&self) -> bool {
        self.is_ambiguous && self.readings.len() >= MOST_READINGS || self.visits >= MOST_VISITS
    }

    fn extend(&mut self, start: usize, wanted: usize, hand: &mut Vec<i64>) {
        if self.counts[start] >> wanted & 1 == 0 || self.is_cut_short() {
            return;
        }
        self.visits += 1;
        if wanted == 0 {
            let sorted = |hand: &[i64]| {
                let mut sorted = hand.to_vec();
                sorted.order();
                sorted
            };
            let differs = |first: &Vec<i64>| self.game.rules.keep_order || sorted(first) != sorted(hand);
            let is_first_rival = !self.is_ambiguous && self.readings.first().is_some_and(differs);
            self.is_ambiguous |= is_first_rival;
            if is_first_rival || self.readings.len() < MOST_READINGS {
                self.readings.push(hand.clone());
            }
            return;
        }
        for index in 0..self.pieces[start].len() {
            let Piece { end, value, copies } = self.pieces[start][index];
            if hand.iter().filter(|&&held| held == value).count() < copies as usize {
                hand.push(value);
                self.extend(end, wanted - 1, hand);
                hand.pop();
            }
        }
    }
}
