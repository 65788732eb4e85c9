//! The puzzle and the answers in a record, once its columns are known.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use super::columns::{Layout, names};
use super::heading::{Heading, Role, is_nest};
use super::record::{Column, Record, Value};
use super::shape::list::digit_groups;
use super::{Columns, Field, Row, RowErrorKind, reply};
use crate::core::{Game, Number};
use crate::syntax::{
    GameFlags, Hand, HandError, HandErrorKind, MOST_COUNTED, is_grouped, read_card, read_hand, read_number,
    shortened,
};

/// So many layouts are kept, for JSON whose rows differ in their names.
const MOST_LAYOUTS: usize = 256;

/// What the user said about the rows.
pub struct Reader {
    pub(super) game: Game,
    /// The flags that were given. They override a row's own rules.
    flags: GameFlags,
    pub(super) columns: Columns,
    /// Whether a row's target must agree with one among the flags, and must not be left in doubt.
    pub checks_targets: bool,
    /// Whether rows with no column of answers, or only a key, are read without one.
    pub answers_are_optional: bool,
    layouts: HashMap<u64, Arc<Layout>>,
}

/// Whether a column of this name may bear on a row's puzzle.
pub fn bears_on_puzzle(name: &str) -> bool {
    let role = Heading::of(name).role;
    !matches!(role, Role::Answer(_) | Role::Note | Role::Unknown | Role::Unnamed)
        || is_nest(name)
        || name.len() == 1
}

fn cell<'a>(record: &'a Record, column: &Column) -> Cow<'a, Value> {
    record.get_one(column).unwrap_or(Cow::Owned(Value::Null))
}

/// The text of a cell that holds one number, free of a spreadsheet's local habits.
fn number_in(value: &Value, delimiter: Option<char>) -> Result<Cow<'_, str>, RowErrorKind> {
    let text = match value {
        Value::Inexact(text) => return Err(RowErrorKind::Inexact(shortened(text))),
        Value::List(_) => "[…]",
        value => value.text().unwrap_or("{…}").trim(),
    };
    let Some(delimiter) = delimiter else { return Ok(text.into()) };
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
    let card = |value| Ok(read_card(&number_in(value, delimiter)?, game.rules.faces)?);
    Ok(Hand {
        cards: cards.take(MOST_COUNTED + 1).map(card).collect::<Result<_, RowErrorKind>>()?,
        target: None,
    })
}

/// Gives `hand` the target in `text`. It must agree with one that the hand has.
fn take_target(hand: &mut Hand, text: &str) -> Result<(), RowErrorKind> {
    if text.trim().is_empty() {
        let is_missed = hand.target.is_none() && !hand.cards.is_empty();
        return if is_missed { Err(RowErrorKind::BlankTarget) } else { Ok(()) };
    }
    // Square brackets keep a spreadsheet from taking `[1/3]` for a date.
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let target = read_number(inside.trim_end_matches(['点', '點'])).map_err(|error| HandError {
        kind: HandErrorKind::Target(error),
        span: 0..text.len(),
        token: shortened(text),
    })?;
    let other = hand.target.replace(target.clone()).filter(|typed| *typed != target);
    other.map_or(Ok(()), |typed| Err(RowErrorKind::TwoTargets(typed, target)))
}

/// Sets `flag` to a row's `value`, unless it is among those `given`. `None` if that cannot be done.
fn take_rule(flags: &mut GameFlags, given: &GameFlags, flag: &str, value: &Value) -> Option<()> {
    let value = value.opened();
    let text = match &*value {
        _ if value.is_blank() => return Some(()),
        Value::Object(rules) if flag == "rules" => {
            return rules.iter().try_for_each(|(name, rule)| match Heading::of(name).role {
                Role::Rule(flag) => take_rule(flags, given, flag, rule),
                _ => None,
            });
        }
        Value::List(items) => items.iter().map(Value::text).collect::<Option<Vec<_>>>()?.join(","),
        value => value.text()?.trim().to_lowercase(),
    };
    let is_set = || text.parse::<bool>().ok();
    match flag {
        "rules" => flags.rules = Some(text),
        "ops" => flags.ops = given.ops.clone().or(Some(text)),
        "intermediates" => flags.intermediates = given.intermediates.clone().or(Some(text)),
        "faces" => flags.faces = given.faces.clone().or(Some(text)),
        "use" => flags.use_cards = given.use_cards.clone().or(Some(text)),
        "use_all" => {
            flags.use_cards = given.use_cards.clone().or(Some(if is_set()? { "all" } else { "any" }.into()))
        }
        "keep_order" => flags.keep_order = given.keep_order.or(Some(is_set()?)),
        _ => return None,
    }
    flags.game().ok().map(drop)
}

/// Whether `texts` are the steps of one answer, such as `4+8=12`, and not samples.
fn are_steps(texts: &[String], cards: usize) -> bool {
    let is_step =
        |text: &String| text.split_once('=').is_some_and(|(left, _)| digit_groups(left).count() == 2);
    texts.len() + 1 == cards && texts.iter().all(is_step)
}

impl Reader {
    /// A reader for `game`, which is that of `flags`.
    pub fn new(game: Game, flags: GameFlags, columns: Columns) -> Reader {
        Reader {
            game,
            flags,
            columns,
            checks_targets: true,
            answers_are_optional: false,
            layouts: HashMap::new(),
        }
    }

    /// A reader of puzzles to leave out. Their rules play no part, and one with no target stands for all.
    pub fn of_exclusions(game: Game, columns: Columns) -> Reader {
        let flags = GameFlags { rules: Some(String::new()), ..GameFlags::default() };
        Reader { checks_targets: false, ..Reader::new(game, flags, columns) }
    }

    /// The cards' columns from 0, if they are chosen by position.
    pub(super) fn positions(&self) -> Option<Vec<usize>> {
        self.columns
            .cards
            .as_ref()?
            .split(',')
            .map(|part| part.trim().parse::<usize>().ok()?.checked_sub(1))
            .collect()
    }

    pub(super) fn is_of_deck(&self, card: &Number) -> bool {
        card.to_i64().is_some_and(|value| self.game.deck.copies_of(value) > 0)
    }

    /// The one card in a cell of a table.
    pub(super) fn card_in(&self, cell: &str) -> Option<Number> {
        let read = |text: &str| read_card(text, self.game.rules.faces).ok();
        (cell.len() < 256).then(|| read(cell).or_else(|| cell.replacen(',', ".", 1).parse().ok()))?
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

    fn hand(&self, record: &Record, columns: &[Column], game: &Game) -> Result<Hand, RowErrorKind> {
        let mut cells: Vec<Cow<Value>> = columns.iter().map(|column| cell(record, column)).collect();
        if let [cell] = &cells[..] {
            return self.hand_in(cell, game);
        }
        // Hands may differ in size, but a blank that leaves too few cards is more likely a card left out.
        while cells.len() > *game.size.start() && cells.pop_if(|cell| cell.is_blank()).is_some() {}
        match cells.iter().position(|cell| cell.is_blank()) {
            Some(at) => Err(RowErrorKind::EmptyCell(columns[at].to_string())),
            None => hand_of(cells.iter().map(AsRef::as_ref), record.delimiter, game),
        }
    }

    /// How many cards a record has, or 0 if they cannot be found or read.
    pub(super) fn count_cards_in(&self, record: &Record) -> usize {
        let columns = Layout::find_cards(record, self);
        columns.and_then(|columns| self.hand(record, &columns, &self.game)).map_or(0, |hand| hand.cards.len())
    }

    fn game_of(&self, record: &Record, layout: &Layout) -> Result<Cow<'_, Game>, RowErrorKind> {
        if layout.rules.is_empty() || self.flags.rules.is_some() {
            return Ok(Cow::Borrowed(&self.game));
        }
        let mut flags = self.flags.clone();
        for (column, flag) in &layout.rules {
            let taken = take_rule(&mut flags, &self.flags, flag, &cell(record, column));
            taken.ok_or_else(|| RowErrorKind::UnknownRule(shortened(&column.to_string())))?;
        }
        let game = flags.game().unwrap_or_else(|_| self.game.clone());
        Ok(Cow::Owned(Game { targets: self.game.targets.clone(), ..game }))
    }

    /// Finds the columns of `record` and of all like it, with the help of the first `rows`.
    pub(super) fn layout(&mut self, record: &Record, rows: &[&Record]) -> Result<Arc<Layout>, RowErrorKind> {
        let signature = record.signature();
        if let Some(layout) = self.layouts.get(&signature) {
            return Ok(layout.clone());
        }
        let layout = Arc::new(Layout::find(record, rows, self)?);
        if self.layouts.len() < MOST_LAYOUTS {
            self.layouts.insert(signature, layout.clone());
        }
        Ok(layout)
    }

    /// Whether the user has said what the target is where a row does not.
    pub(super) fn knows_target(&self) -> bool {
        let is_other = self.game.targets.count() == 1 && *self.game.targets.first() != 24.into();
        !self.checks_targets || self.flags.target.is_some() || is_other
    }

    /// A row for each answer of `record`, or one if answers are not read.
    pub fn read(&mut self, record: Record) -> Result<Vec<Row>, RowErrorKind> {
        let layout = self.layout(&record, &[&record])?;
        let game = self.game_of(&record, &layout)?;
        let mut hand = self.hand(&record, &layout.cards, &game)?;
        for column in &layout.targets {
            take_target(&mut hand, &number_in(cell(&record, column).agreed(), record.delimiter)?)?;
            let is_other = hand.target.as_ref().is_some_and(|target| target != self.game.targets.first());
            if self.checks_targets && self.flags.target.is_some() && is_other {
                return Err(RowErrorKind::TargetBesideColumn(shortened(&column.to_string())));
            }
        }
        let (has_target, puzzle) = (hand.target.is_some(), hand.into_puzzle(&game)?);
        let Some(column) = &layout.answer else {
            return Ok(vec![Row {
                line: record.line,
                puzzle,
                has_target,
                answer: None,
                record: Arc::new(record),
            }]);
        };
        let cell = record.get(column).unwrap_or(Cow::Owned(Value::Null));
        let Some(mut answers) = reply::samples(&cell) else {
            let inside: Vec<Column> =
                record.columns().into_iter().filter(|it| it.is_inside(column)).collect();
            return Err(RowErrorKind::MissingColumn { field: Field::Answer, found: names(&inside) });
        };
        if are_steps(&answers, puzzle.cards().len()) {
            answers = vec![answers.join("\n")];
        }
        let record = Arc::new(record);
        let row = |answer| Row {
            line: record.line,
            puzzle: puzzle.clone(),
            has_target,
            answer: Some(answer),
            record: record.clone(),
        };
        Ok(answers.into_iter().map(row).collect())
    }
}
