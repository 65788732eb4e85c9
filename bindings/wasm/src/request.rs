//! What the page sends, read into the library's types.

use std::collections::HashMap;
use std::sync::Arc;

use make24::api::options::{Limits, Options, on_page};
use make24::api::{Hand, Reader, read_hand};
use make24::batch::Columns;
use make24::notation::GameFlags;
use make24::position::{IllegalMove, Move, Position};
use make24::text::refusal_on_page;
use make24::{Budget, Expr, Game, Lang, Number, Op, Puzzle, Stopped, Targets, Watch};
use serde::Deserialize;
use serde_json::value::RawValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::tricks::Trick;
use crate::{OrRefuse, Refusal};

/// A phone's browser ends a page that takes much more.
const MEMORY_LIMIT: usize = 256 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

struct Deadline(f64);

impl Watch for Deadline {
    fn check(&self) -> Result<(), Stopped> {
        if now() < self.0 { Ok(()) } else { Err(Stopped::Time) }
    }
}

/// The slot of a number, an operator's name, and the slot of another.
pub(crate) type SlotMove = (usize, String, usize);

/// The fields of every call. One type for all keeps the reader small.
#[derive(Default, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Fields", optional_fields))]
pub(crate) struct Request {
    flags: GameFlags,
    /// A hand as typed. Without it, `cards` holds the numbers one by one.
    pub(crate) text: Option<String>,
    cards: Vec<String>,
    /// A teacher's hands or a class's answers, as the text of a file.
    pub(crate) table: Option<String>,
    /// The values that win, in place of the flags' targets.
    targets: Vec<String>,
    /// Whether a deal passes over the hands that have only one idea.
    pub(crate) several: bool,
    /// A deal passes over the hands that teach another.
    pub(crate) trick: Option<Trick>,
    /// Whether a range of targets comes with its solutions.
    pub(crate) solutions: bool,
    /// A branch of the analysis tree: which child is taken at each level.
    pub(crate) path: Vec<usize>,
    #[cfg_attr(test, ts(type = "Array<Move>"))]
    pub(crate) moves: Vec<SlotMove>,
    #[cfg_attr(test, ts(type = "Array<Array<Move>>"))]
    wins: Vec<Vec<SlotMove>>,
    /// Every other field is an option.
    #[serde(skip)]
    pub(crate) options: Options,
}

impl Request {
    pub(crate) fn read(json: &str) -> Result<Request, Refusal> {
        let (mut request, fields): (Request, HashMap<&str, &RawValue>) =
            (serde_json::from_str(json)?, serde_json::from_str(json)?);
        let options = &mut request.options;
        options.flags = std::mem::take(&mut request.flags);
        for (name, definition) in on_page() {
            let Some(value) = fields.get(name).map(|value| value.get()) else { continue };
            // A number or a truth value is typed as its JSON is.
            let typed: String = serde_json::from_str(value).unwrap_or_else(|_| value.into());
            let set = definition.set(options, typed);
            set.map_err(|error| Refusal(refusal_on_page(definition, &error, options.lang)))?;
        }
        Ok(request)
    }

    pub(crate) fn lang(&self) -> Lang {
        self.options.lang
    }

    pub(crate) fn budget(&self) -> Budget {
        budget_of(self.options.limits)
    }

    pub(crate) fn game(&self) -> Result<Game, Refusal> {
        self.options.flags.game().or_refuse(self.lang())
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, Refusal> {
        let (game, lang) = (self.game()?, self.lang());
        let mut hand: Hand = read_hand(self.text.as_deref().unwrap_or_default(), &game).or_refuse(lang)?;
        hand.cards.extend(self.numbers(&self.cards)?);
        if let [first, others @ ..] = &self.numbers(&self.targets)?[..] {
            hand.target = Some(Targets::either(first, others));
        }
        hand.into_puzzle(&game).or_refuse(lang)
    }

    /// A reader of `table`.
    pub(crate) fn reader(&self, with_answers: bool) -> Result<Reader, Refusal> {
        let mut columns = Columns::default();
        columns.with_answers = with_answers;
        Ok(Reader::new(self.game()?, self.options.flags.clone(), columns))
    }

    fn numbers(&self, texts: &[String]) -> Result<Vec<Number>, Refusal> {
        texts.iter().map(|text| text.parse().or_refuse(self.lang())).collect()
    }

    /// The expression of each of the player's wins.
    pub(crate) fn wins(&self) -> Result<Vec<Expr>, Refusal> {
        let mut wins = Vec::new();
        for moves in &self.wins {
            wins.extend(self.position_after(moves)?.solution().cloned());
        }
        Ok(wins)
    }

    pub(crate) fn position_after(&self, moves: &[SlotMove]) -> Result<Position, Refusal> {
        let (mut position, lang) = (Position::new(self.puzzle()?), self.lang());
        for (left, op, right) in moves {
            let place = |slot: &usize| {
                let found = position.slots().iter().position(|held| held == slot);
                found.ok_or(IllegalMove::NotTwoNumbers).or_refuse(lang)
            };
            let op = Op::from_name(op).ok_or(IllegalMove::NotTwoNumbers).or_refuse(lang)?;
            let played = Move::new(place(left)?, op, place(right)?);
            position.play(played).or_refuse(lang)?;
        }
        Ok(position)
    }
}

/// WebAssembly has no clock of its own, so the time limit asks the browser's.
pub(crate) fn budget_of(limits: Limits) -> Budget {
    let deadline = Deadline(limits.time().map_or(f64::INFINITY, |time| now() + time.as_secs_f64() * 1000.0));
    Budget::default().with_memory_limit(MEMORY_LIMIT).with_watch(Arc::new(deadline))
}
