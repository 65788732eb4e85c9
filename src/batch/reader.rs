//! The puzzle and the answers in a record.

use std::borrow::Cow;
use std::sync::Arc;

use super::columns::{Finder, Layout};
use super::doubt;
use super::hand::{number_in, take_target, take_targets};
use super::heading::{CHOICES, Heading, Role, digit_groups};
use super::record::{Cell, Record, Value};
use super::{Columns, Field, Row, RowErrorKind, reply};
use crate::core::{Game, Targets};
use crate::syntax::{GameFlags, GameOption, Hand, Kind, read_hand};

/// What the user said about the rows, and what the rows so far have shown.
pub struct Reader {
    pub(super) game: Game,
    /// The flags that were given. They override a row's own rules.
    pub(super) flags: GameFlags,
    pub(super) columns: Columns,
    /// Whether a row's target must agree with one among the flags, and must not be left in doubt.
    pub checks_targets: bool,
    /// Whether rows with no column of answers, or only a key, are read without one.
    pub answers_are_optional: bool,
    /// The hand that every row answers, if one was given.
    pub(super) only_hand: Option<Hand>,
    /// The layout of a table, and how many cells its records have. A row of JSON stands alone.
    table: Option<(Layout, usize)>,
    rows_read: i64,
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
    let (flag, text) = match flag {
        "use_all" => ("use", if text.parse().ok()? { "all" } else { "any" }.into()),
        _ => (flag, text),
    };
    let option = GameOption::all().find(|option| option.name == flag)?;
    if option.kind == Kind::Switch {
        text.parse::<bool>().ok()?;
    }
    option.set(flags, (option.typed)(given).unwrap_or(&text));
    flags.game().ok().map(drop)
}

/// The choice of targets in a row that make24 wrote.
fn choices_in(record: &Record) -> Option<Targets> {
    let cell = record.cells.iter().find(|cell| &*cell.name == CHOICES)?;
    let Value::List(items) = &*cell.one().opened() else { return None };
    let mut choices = items.iter().map(Value::number).collect::<Option<Vec<_>>>()?.into_iter();
    Some(Targets::either(choices.next()?, choices))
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
        let (checks_targets, answers_are_optional) = (true, false);
        Reader {
            game,
            flags,
            columns,
            checks_targets,
            answers_are_optional,
            only_hand: None,
            table: None,
            rows_read: 0,
        }
    }

    /// A reader of puzzles to leave out. Their rules play no part, and one with no target stands for all.
    pub fn of_exclusions(game: Game, columns: Columns) -> Reader {
        let flags = GameFlags { rules: Some(String::new()), ..GameFlags::default() };
        Reader { checks_targets: false, ..Reader::new(game, flags, columns) }
    }

    /// Takes every row for an answer to the hand that was `typed`. If that has no target, the file may give them.
    pub fn answer_only(&mut self, typed: &str) -> Result<(), RowErrorKind> {
        let mut hand = read_hand(typed, &self.game)?;
        if self.flags.target.is_some() {
            take_targets(&mut hand, self.game.targets.clone())?;
        }
        hand.clone().into_puzzle(&self.game)?;
        self.only_hand = Some(hand);
        Ok(())
    }

    /// The columns of `record`. In a table, the first row in which they give a hand settles them.
    pub(super) fn layout(&mut self, record: &Record) -> Result<Layout, RowErrorKind> {
        if let Some((layout, _)) = self.table.as_ref().filter(|(_, width)| *width == record.cells.len()) {
            return Ok(layout.clone());
        }
        let layout = Finder { record, reader: self }.layout()?;
        if record.delimiter.is_some() && self.count_cards_in(record) > 1 {
            self.table = Some((layout.clone(), record.cells.len()));
        }
        // A log stays one: a later row with no answer is a bad row.
        self.answers_are_optional &= layout.answer.is_none();
        Ok(layout)
    }

    pub(super) fn game_of(&self, record: &Record) -> Result<Cow<'_, Game>, RowErrorKind> {
        let mut flags = Cow::Borrowed(&self.flags);
        // Those nearest the top come last, and override the others.
        for cell in record.cells.iter().rev().filter(|cell| !cell.is_listed && self.flags.rules.is_none()) {
            if let Role::Rule(flag) = cell.role() {
                let taken = take_rule(flags.to_mut(), &self.flags, flag, &cell.value);
                taken.ok_or_else(|| RowErrorKind::UnknownRule(record.name_of(cell)))?;
            }
        }
        let Cow::Owned(flags) = flags else { return Ok(Cow::Borrowed(&self.game)) };
        let game = flags.game().unwrap_or_else(|_| self.game.clone());
        let is_usual = self.game.targets == Targets::one(24) && self.flags.target.is_none();
        Ok(Cow::Owned(if is_usual { game } else { Game { targets: self.game.targets.clone(), ..game } }))
    }

    /// A row for each answer of `record`, or one if answers are not read.
    pub fn read(&mut self, record: Record) -> Result<Vec<Row>, RowErrorKind> {
        self.rows_read += 1;
        let questions = match (&record.questions, &self.only_hand) {
            (None, Some(hand)) => Some(self.question_in(&record, hand)?),
            (questions, _) => questions.clone(),
        };
        if let Some(questions) = questions {
            return self.answers(record, &questions);
        }
        let layout = self.layout(&record)?;
        let game = self.game_of(&record)?;
        let cards: Vec<&Cell> = layout.cards.iter().map(|&at| &record.cells[at]).collect();
        let mut hand = self.hand(&record, &cards, &game)?;
        if let (Some(target), []) = (&hand.target, &hand.cards[..]) {
            // It may belong to the hand above it, or to those below.
            return Err(RowErrorKind::TargetInText(target.to_string()));
        }
        for cell in layout.targets.iter().map(|&at| &record.cells[at]) {
            take_target(&mut hand, &number_in(cell.value.agreed(), record.delimiter)?)?;
            // A column has room for only one of a game's choice, as for the 24 of ±24.
            match hand.target.clone().map(|target| target.wider(&game.targets)) {
                Some(Ok(wider)) if game.targets.has_choice() => hand.target = Some(wider),
                Some(Err(_)) if self.checks_targets && self.flags.target.is_some() => {
                    return Err(RowErrorKind::TargetBesideColumn(record.name_of(cell)));
                }
                _ => {}
            }
        }
        if let Some(choices) = choices_in(&record) {
            take_targets(&mut hand, choices)?;
        }
        let (has_target, puzzle) = (hand.target.is_some(), hand.into_puzzle(&game)?);
        let used = layout.cards.iter().chain(&layout.targets).chain(&layout.answer).copied().collect();
        let (line, record) = (record.line, Arc::new(record));
        let row = Row { line, puzzle, has_target, answer: None, record, used, question: None };
        let is_assumed = !has_target && self.flags.target.is_none() && *row.puzzle.target() == 24.into();
        if self.checks_targets && is_assumed {
            doubt::check_target(&row, &layout, self.rows_read)?;
        }
        let Some(cell) = layout.answer.map(|at| &row.record.cells[at]) else { return Ok(vec![row]) };
        let finder = Finder { record: &row.record, reader: self };
        if self.columns.answer.is_none() {
            finder.only(Field::Answer, &doubt::with_rivals(cell, &row.record))?;
        }
        let mut answers = reply::samples(&cell.value).ok_or_else(|| finder.missing(Field::Answer))?;
        if are_steps(&answers, row.puzzle.cards().len()) {
            answers = vec![answers.join("\n")];
        }
        Ok(answers.into_iter().map(|answer| Row { answer: Some(answer), ..row.clone() }).collect())
    }
}
