//! Which columns hold the cards, the target and the answer.
//!
//! Headings say what a column may be, and the cells of one row settle what they leave open.

use super::doubt::holds_answer;
use super::heading::{Author, Role, card_columns};
use super::reader::Reader;
use super::record::{Cell, Record, Value, best};
use super::{Field, RowErrorKind, reply};

/// The most columns that a message lists.
const MOST_LISTED: usize = 20;

type Found<'a> = Result<Vec<&'a Cell>, RowErrorKind>;

/// The positions of a record's fields.
#[derive(Clone)]
pub(super) struct Layout {
    /// One with the hand, or one for each card.
    pub(super) cards: Vec<usize>,
    /// All must agree.
    pub(super) targets: Vec<usize>,
    pub(super) answer: Option<usize>,
}

pub(super) struct Finder<'a> {
    pub(super) record: &'a Record,
    pub(super) reader: &'a Reader,
}

impl<'a> Finder<'a> {
    pub(super) fn layout(&self) -> Result<Layout, RowErrorKind> {
        let (chosen, cards) = (&self.reader.columns, self.cards()?);
        let targets = self.targets(&cards)?;
        let answer = match &chosen.answer {
            _ if !chosen.with_answers => None,
            Some(choice) => Some(self.named(Field::Answer, choice)?),
            None => self.answer()?,
        };
        let positions = |cells: Vec<&Cell>| cells.iter().map(|cell| cell.at).collect();
        Ok(Layout { cards: positions(cards), targets: positions(targets), answer: answer.map(|it| it.at) })
    }

    fn names(&self, cells: &[&Cell]) -> Vec<String> {
        cells.iter().take(MOST_LISTED).map(|cell| self.record.name_of(cell)).collect()
    }

    pub(super) fn missing(&self, field: Field) -> RowErrorKind {
        let named: Vec<&Cell> = self.record.cells.iter().filter(|cell| !cell.name.is_empty()).collect();
        RowErrorKind::MissingColumn { field, found: self.names(&named) }
    }

    pub(super) fn only(&self, field: Field, found: &[&'a Cell]) -> Result<&'a Cell, RowErrorKind> {
        match found {
            [] => Err(self.missing(field)),
            [one] => Ok(one),
            _ => Err(RowErrorKind::AmbiguousColumn { field, candidates: self.names(found) }),
        }
    }

    fn named(&self, field: Field, choice: &str) -> Result<&'a Cell, RowErrorKind> {
        self.only(field, &self.record.named(choice))
    }

    pub(super) fn cards(&self) -> Found<'a> {
        let (chosen, cells) = (&self.reader.columns, &self.record.cells);
        if let Some(choice) = &chosen.cards {
            return match self.named(Field::Cards, choice) {
                Err(_) => choice.split(',').map(|part| self.named(Field::Cards, part.trim())).collect(),
                found => Ok(vec![found?]),
            };
        } else if self.record.delimiter.is_none() && cells.first().is_some_and(|it| it.name.is_empty()) {
            return Ok(vec![&cells[0]]);
        }
        let (each, mut whole) = (self.single_cards()?, Vec::new());
        for role in [Role::Cards, Role::Truth, Role::Prompt] {
            if whole.is_empty() {
                whole = self.hands(|cell| cell.role() == role);
            }
        }
        let hand = |cells: &[&Cell]| self.reader.hand(self.record, cells, &self.reader.game);
        if let (Some(&one), [_, ..]) = (whole.first(), &each[..])
            && one.depth() == 0
            && hand(&[one]) != hand(&each)
        {
            let candidates = vec![self.record.name_of(one), self.names(&each).join(",")];
            return Err(RowErrorKind::AmbiguousColumn { field: Field::Cards, candidates });
        } else if !each.is_empty() {
            return Ok(each);
        } else if whole.is_empty() {
            whole = self.unheaded_hands();
        }
        // A row may have one puzzle in several lesser places.
        whole.dedup_by(|next, one| {
            !(one.depth() == 0 && one.heading.is_usual) && hand(&[next]) == hand(&[one])
        });
        match whole[..] {
            [] if chosen.pattern.is_some() => Err(RowErrorKind::NoMatch),
            _ => Ok(vec![self.only(Field::Cards, &whole)?]),
        }
    }

    /// Of the cells that `fit` and hold a hand, those nearest the top. A trainer's ground truth is near.
    fn hands(&self, fits: impl Fn(&Cell) -> bool) -> Vec<&'a Cell> {
        let holds_hand = |cell: &Cell| match cell.one() {
            // No other column makes up for a bad list of cards.
            Value::List(_) if cell.heading.is_usual && self.reader.columns.pattern.is_none() => true,
            value if cell.role() == Role::Truth && value.number().is_some() => false,
            value => match self.reader.hand_in(value, &self.reader.game) {
                Ok(hand) => hand.cards.len() > 1,
                Err(error) => error == RowErrorKind::SeveralMatches,
            },
        };
        best(self.record.cells.iter().filter(|cell| fits(cell) && holds_hand(cell)), |cell| {
            let is_truth = cell.inside.contains("ground_truth") || cell.inside.contains("gts");
            Some((cell.depth() > 0, !is_truth, cell.depth(), !cell.heading.is_usual))
        })
    }

    /// The cells that hold a hand under any heading, or else the cards' own, which can then say what is wrong.
    fn unheaded_hands(&self) -> Vec<&'a Cell> {
        let (size, has_pattern) = (&self.reader.game.size, self.reader.columns.pattern.is_some());
        let found = self.hands(|cell| match (cell.role(), cell.value.text()) {
            // An answer may repeat the puzzle, but a chat has the question too.
            (Role::Answer(_), _) => has_pattern && reply::has_question(&cell.value),
            _ if has_pattern => !cell.is_listed,
            (Role::Unnamed, Some(text)) => self.reader.cards_in(text) > 2,
            (_, Some(text))
                if cell.depth() == 0 && cell.value.number().is_none() && !text.starts_with('[') =>
            {
                size.contains(&self.reader.cards_in(text))
            }
            _ => false,
        });
        if !found.is_empty() {
            return found;
        }
        best(&self.record.cells, |cell| {
            let may_be_hand =
                cell.value.text().is_some() && (cell.value.number().is_none() || size.contains(&1));
            (cell.role() == Role::Cards && may_be_hand).then_some((cell.depth(), !cell.heading.is_usual))
        })
    }

    /// The columns headed `card1, card2, …` or `a, b, …`, or under one merged heading.
    fn single_cards(&self) -> Found<'a> {
        let (size, chosen) = (&self.reader.game.size, &self.reader.columns);
        let target = chosen.target.as_ref().and_then(|choice| Some(self.record.named(choice).first()?.at));
        let is_free = |cell: &&Cell| cell.depth() == 0 && Some(cell.at) != target && chosen.pattern.is_none();
        let is_card = |cell: &Cell| cell.value.text().is_some_and(|text| self.reader.card_in(text).is_some());
        let top: Vec<&Cell> = self.record.cells.iter().filter(is_free).collect();
        let mut each = Vec::from_iter(card_columns(top.iter().map(|it| it.role())).iter().map(|&at| top[at]));
        let count = each.len();
        if count == size.end() + 1 && each[0].name.parse::<u8>().is_ok() {
            // Under pandas' 0, 1, 2, 3, 4 the last may be the target.
            return Err(RowErrorKind::SpareNumber(*size.end()));
        } else if (1..*size.start()).contains(&count) {
            // After `card1, card2, card3`, one such as `last card` may be part of the hand.
            each.extend(top.iter().filter(|cell| cell.role().may_hold_hand() && is_card(cell)));
        }
        if each.len() > count || each.windows(2).any(|pair| pair[0].role() == pair[1].role()) {
            return Err(RowErrorKind::AmbiguousColumn { field: Field::Cards, candidates: self.names(&each) });
        } else if count > 0 {
            return Ok(each);
        }
        // A merged heading is saved as one name and then blanks, or as the same name again.
        let is_merged = |last: &&Cell, next: &&Cell| {
            (next.name.is_empty() || next.name == last.name) && (next.value.is_blank() || is_card(next))
        };
        let is_hand = |each: &&[&Cell]| {
            let has_no_header =
                each[0].name.is_empty() && each.len() == top.len() && size.contains(&top.len());
            (has_no_header || each[0].role().may_hold_hand())
                && each.len() > 1
                && is_card(each[0])
                && is_card(each[1])
        };
        let merged: Vec<&[&Cell]> = top.chunk_by(is_merged).filter(is_hand).collect();
        Ok(if let [each] = merged[..] { each.to_vec() } else { Vec::new() })
    }

    /// The column for the target that was chosen, or else the row's own, or those inside its objects, or its ground truth.
    pub(super) fn targets(&self, cards: &[&Cell]) -> Found<'a> {
        if let Some(choice) = &self.reader.columns.target {
            return Ok(vec![self.named(Field::Target, choice)?]);
        }
        let found = best(self.record.cells.iter().filter(|cell| cell.at != cards[0].at), |cell| {
            let (value, is_top) = (cell.value.agreed(), cell.inside.is_empty());
            // Words may be a lesson's goal.
            let is_words = || value.text().is_some_and(|it| !it.is_empty() && !it.contains(char::is_numeric));
            match cell.role() {
                Role::Target if is_top && cell.heading.is_usual => Some(0),
                Role::Target if !cell.heading.is_usual && is_words() && value.number().is_none() => None,
                Role::Target if value.text().is_some() => Some(if is_top { 1 } else { 2 }),
                Role::Truth if value.number().is_some() => Some(3),
                // A list may be the range that targets were drawn from, but must not be passed over for 24.
                Role::Target => Some(4),
                _ => None,
            }
        });
        if found.first().is_some_and(|first| first.inside.is_empty()) {
            self.only(Field::Target, &found)?;
        }
        Ok(found)
    }

    /// The one column that can be the answer. A key is never judged in place of a pupil or a model.
    pub(super) fn answer(&self) -> Result<Option<&'a Cell>, RowErrorKind> {
        let mut headed: Vec<(&Cell, Author)> = Vec::new();
        for cell in &self.record.cells {
            let Role::Answer(author) = cell.role() else { continue };
            // Beside a verdict, a message is the judge's.
            let is_judges = &*cell.name == "message" && self.record.cell("verdict").is_some();
            if is_judges || headed.iter().any(|(outer, _)| cell.inside.starts_with(&(outer.path() + "."))) {
                continue;
            }
            let Some(texts) = reply::samples(&cell.value) else { continue };
            let is_prompt = texts.iter().all(String::is_empty) && reply::has_question(&cell.value);
            // A plain `answer` is the dataset's if it is inside an object, or is a bare result.
            let is_datasets = author == Author::Unsaid
                && (cell.depth() > 0 && !(cell.is_listed && headed.is_empty())
                    || cell.value.number().is_some());
            headed.push((cell, if is_prompt || is_datasets { Author::Key } else { author }));
        }
        let surest = headed.iter().map(|(_, author)| *author).max().unwrap_or(Author::Key);
        if self.reader.answers_are_optional && surest == Author::Key {
            return Ok(None);
        }
        // Of two kinds that are next to each other, either may be meant. A key never is.
        headed.retain(|&(_, author)| {
            author == surest || author != Author::Key && author as u8 + 1 == surest as u8
        });
        let mut found: Vec<&Cell> = headed.into_iter().map(|(cell, _)| cell).collect();
        if found.is_empty() {
            found.extend(self.record.cells.iter().filter(|cell| holds_answer(cell)));
        }
        self.only(Field::Answer, &found).map(Some)
    }
}
