//! The column with the hand, or the columns with a card in each.

use super::{Finder, Seen, Test, ambiguous, columns_of, is_serial, names};
use crate::batch::heading::{Heading, Role, key};
use crate::batch::record::{Column, Value};
use crate::batch::{Field, RowErrorKind};
use crate::syntax::Hand;

/// So many of the first rows show whether a column holds hands.
const ROWS_TRIED: usize = 8;

/// Those that are nearest the top. Inside a trainer's row, its ground truth comes first.
fn nearest<'a, 'b>(mut found: Vec<&'a Seen<'b>>) -> Vec<&'a Seen<'b>> {
    let distance = |seen: &Seen| {
        let is_in_truth = seen.column.path.iter().any(|name| Heading::of(name).role == Role::Truth);
        (seen.depth > 0, !is_in_truth, seen.depth, !seen.heading.is_usual)
    };
    found.retain(|seen| !seen.is_shared);
    let least = found.iter().map(|seen| distance(seen)).min();
    found.retain(|seen| Some(distance(seen)) == least);
    found
}

fn has_lists(seen: &Seen) -> bool {
    seen.filled()
        .any(|value| matches!(value, Value::List(_)) || value.text().is_some_and(|it| it.starts_with('[')))
}

impl<'a> Finder<'a> {
    pub(super) fn cards(&self) -> Result<Vec<Column>, RowErrorKind> {
        if let Some(choice) = self.reader.columns.cards.as_deref() {
            return match self.named(Field::Cards, choice) {
                Err(_) if choice.contains(',') => {
                    choice.split(',').map(|part| self.named(Field::Cards, part.trim())).collect()
                }
                found => Ok(vec![found?]),
            };
        } else if matches!(&self.record.cells[..], [(name, _)] if name.is_empty()) {
            return Ok(vec![self.named(Field::Cards, "1")?]);
        } else if self.reader.columns.pattern.is_some() {
            return self.one_of(&self.matched());
        }
        let (whole, each) = (self.headed_hands(), self.headed_cards()?);
        match (whole.first(), each.is_empty()) {
            (Some(_), true) => self.one_of(&whole),
            (Some(one), false) if one.depth == 0 && !self.repeats(one, &each) => {
                let candidates = vec![one.column.to_string(), names(&columns_of(&each)).join(",")];
                Err(RowErrorKind::AmbiguousColumn { field: Field::Cards, candidates })
            }
            (_, false) => Ok(columns_of(&each)),
            (None, true) => self.unheaded(),
        }
    }

    fn hands(&self, seen: &Seen) -> Vec<Result<Hand, RowErrorKind>> {
        seen.values
            .iter()
            .take(ROWS_TRIED)
            .map(|value| self.reader.hand_in(value, &self.reader.game))
            .collect()
    }

    fn most_cards(&self, seen: &Seen) -> usize {
        self.hands(seen).iter().flatten().map(|hand| hand.cards.len()).max().unwrap_or(0)
    }

    fn nearest_found(&self, tests: &[Test]) -> Vec<&Seen<'a>> {
        let mut found = tests.iter().map(|test| nearest(self.first_found(&[test])));
        found.find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The only one of `found`. A row may also have one puzzle in several lesser places.
    fn one_of(&self, found: &[&Seen]) -> Result<Vec<Column>, RowErrorKind> {
        let Some((one, others)) = found.split_first() else { return Err(self.missing(Field::Cards)) };
        let is_main = one.depth == 0 && one.heading.is_usual;
        if others.iter().any(|other| is_main || self.hands(other) != self.hands(one)) {
            return Err(ambiguous(Field::Cards, found));
        }
        Ok(vec![one.column.clone()])
    }

    /// The columns in which the pattern finds a puzzle. An answer may repeat it.
    fn matched(&self) -> Vec<&Seen<'a>> {
        let is_headed = |seen: &Seen| matches!(seen.role(), Role::Cards | Role::Prompt);
        self.nearest_found(&[
            &|seen| is_headed(seen) && self.most_cards(seen) > 1,
            &|seen| {
                !matches!(seen.role(), Role::Answer(_)) && !seen.column.is_listed && self.most_cards(seen) > 1
            },
            &|seen| {
                is_headed(seen) && self.hands(seen).iter().any(|hand| *hand != Err(RowErrorKind::NoMatch))
            },
            &|seen| {
                self.most_cards(seen) > 1
                    && seen.filled().all(|value| value.text().is_none_or(|it| it.starts_with("[{")))
            },
        ])
    }

    /// The columns whose headings allow a hand, and which hold one.
    fn headed_hands(&self) -> Vec<&Seen<'a>> {
        // No other column makes up for a bad list of cards.
        let is_plain = |seen: &Seen| seen.heading.is_usual && has_lists(seen);
        self.nearest_found(&[
            &|seen| seen.role() == Role::Cards && (is_plain(seen) || self.most_cards(seen) > 1),
            &|seen| seen.role() == Role::Truth && !seen.is_numeric() && self.most_cards(seen) > 1,
            &|seen| seen.role() == Role::Prompt && self.most_cards(seen) > 1,
        ])
    }

    fn top(&self) -> impl Iterator<Item = &Seen<'a>> {
        self.seen.iter().filter(|seen| seen.depth == 0)
    }

    fn has_cards(&self, seen: &Seen) -> bool {
        seen.is_mostly(|text| self.reader.card_in(text).is_some())
    }

    fn leaves_deck(&self, seen: &Seen) -> bool {
        seen.numbers().flatten().any(|card| !self.reader.is_of_deck(&card))
    }

    /// The columns headed `card1, card2, …` or `a, b, …`, or under one merged heading.
    fn headed_cards(&self) -> Result<Vec<&Seen<'a>>, RowErrorKind> {
        let place = |seen: &Seen| if let Role::Card(place) = seen.role() { Some(place) } else { None };
        let mut each: Vec<&Seen> = self.top().filter(|seen| place(seen).is_some()).collect();
        each.sort_by_key(|seen| place(seen));
        if each.len() < 2 {
            let headed = |letter: char| {
                self.top().filter(|seen| key(seen.column.name()).chars().eq([letter])).collect()
            };
            each = ('a'..='z').map(headed).take_while(|found: &Vec<_>| !found.is_empty()).flatten().collect();
        }
        let place_or_letter = |seen: &Seen| place(seen).ok_or_else(|| key(seen.column.name()));
        if each.windows(2).any(|pair| place_or_letter(pair[0]) == place_or_letter(pair[1])) {
            each.sort_by_key(|seen| seen.column.at);
            return Err(ambiguous(Field::Cards, &each));
        }
        // Under pandas' 0, 1, 2, 3, 4 the last may be the target, and is asked about as one.
        if each.len() == self.reader.game.size.end() + 1 {
            each.pop_if(|last| last.column.name().parse::<u8>().is_ok() && self.leaves_deck(last));
        }
        Ok(if each.len() > 1 { each } else { self.merged_cards() })
    }

    /// A merged heading is saved as one name and then blanks, or as the same name again.
    fn merged_cards(&self) -> Vec<&Seen<'a>> {
        let is_start =
            |seen: &&Seen| matches!(seen.role(), Role::Cards | Role::Prompt) && self.has_cards(seen);
        for first in self.top().filter(is_start) {
            let after = self.top().skip_while(|seen| seen.column != first.column);
            let merged = after
                .take_while(|seen| seen.role() == Role::Unnamed || seen.column.path == first.column.path);
            let each: Vec<&Seen> = merged.filter(|seen| self.has_cards(seen)).collect();
            if each.len() > 1 {
                return each;
            }
        }
        Vec::new()
    }

    /// Whether the hands in `whole` are the cards in `each` again.
    fn repeats(&self, whole: &Seen, each: &[&Seen]) -> bool {
        self.hands(whole).into_iter().enumerate().all(|(row, hand)| {
            let cards = each.iter().filter_map(|seen| seen.values.get(row)).map(|card| card.as_ref().clone());
            hand == self.reader.hand_in(&Value::List(cards.collect()), &self.reader.game)
        })
    }

    /// With no heading to go by, what the cells hold decides.
    fn unheaded(&self) -> Result<Vec<Column>, RowErrorKind> {
        let size = &self.reader.game.size;
        let is_text = |seen: &Seen| seen.depth == 0 && !seen.is_numeric();
        let hands = self.first_found(&[&|seen| match seen.role() {
            Role::Unnamed => is_text(seen) && self.most_cards(seen) > 2,
            Role::Unknown | Role::Note => {
                is_text(seen) && !has_lists(seen) && size.contains(&self.most_cards(seen))
            }
            _ => false,
        }]);
        let mut each: Vec<&Seen> =
            self.top().filter(|seen| seen.role() == Role::Unnamed && self.has_cards(seen)).collect();
        if each.len() > *size.end() && is_serial(each[0].numbers()) {
            each.remove(0);
        }
        // One too many may be the target, and is asked about as one.
        if each.len() == size.end() + 1 {
            let is_first = !self.leaves_deck(each[*size.end()]);
            each.remove(if is_first { 0 } else { *size.end() });
        }
        if !hands.is_empty() {
            self.one_of(&hands)
        } else if each.len() > 1 && size.contains(&each.len()) {
            Ok(columns_of(&each))
        } else {
            self.one_of(&self.nearest_found(&[
                &|seen| seen.role() == Role::Unnamed && seen.depth == 0 && self.most_cards(seen) > 2,
                // Each row can then say what is wrong with it.
                &|seen| {
                    seen.role() == Role::Cards
                        && !seen.has_objects()
                        && (!seen.is_numeric() || size.contains(&1))
                },
            ]))
        }
    }
}
