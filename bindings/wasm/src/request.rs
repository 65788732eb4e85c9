//! What the page sends, read into the library's types.

use std::sync::Arc;

use make24::api::{Hand, read_hand, read_whole};
use make24::deal::DealOptions;
use make24::difficulty::Model;
use make24::notation::GameFlags;
use make24::position::{IllegalMove, Move, Position};
use make24::text::read_levels;
use make24::{Budget, Game, Lang, Op, Puzzle, Stopped, Watch};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{OrRefuse, Refusal};

/// A phone's browser ends a page that takes much more.
const MEMORY_LIMIT: usize = 256 << 20;
const DEFAULT_SECONDS: u32 = 60;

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
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Request {
    lang: String,
    seconds: Option<u32>,
    pub(crate) flags: GameFlags,
    /// A hand as typed. Without it, `cards` holds the numbers one by one.
    text: Option<String>,
    cards: Vec<String>,
    seed: String,
    level: Option<String>,
    model: Option<String>,
    pub(crate) index: Option<String>,
    /// Whether a deal passes over the hands that have only one idea.
    pub(crate) several: bool,
    #[cfg_attr(test, ts(type = "Array<Move>"))]
    pub(crate) moves: Vec<SlotMove>,
    #[cfg_attr(test, ts(type = "Array<Array<Move>>"))]
    pub(crate) wins: Vec<Vec<SlotMove>>,
    pub(crate) reveal: u8,
    pub(crate) closest: bool,
    pub(crate) answer: String,
    pub(crate) depth: Option<usize>,
    pub(crate) winning: bool,
    pub(crate) layout: Option<String>,
    pub(crate) paper: Option<String>,
    pub(crate) title: Option<String>,
    pub(crate) n: Option<String>,
    pub(crate) copies: Option<String>,
    pub(crate) unsolvable: Option<String>,
    pub(crate) rate: bool,
}

impl Request {
    pub(crate) fn lang(&self) -> Lang {
        Lang::from_tag(&self.lang).unwrap_or_default()
    }

    pub(crate) fn budget(&self) -> Budget {
        budget_of(self.seconds.unwrap_or(DEFAULT_SECONDS))
    }

    pub(crate) fn game(&self) -> Result<Game, Refusal> {
        self.flags.game().or_refuse(self.lang())
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, Refusal> {
        let (game, lang) = (self.game()?, self.lang());
        let mut hand: Hand = read_hand(self.text.as_deref().unwrap_or_default(), &game).or_refuse(lang)?;
        for card in &self.cards {
            hand.cards.push(card.parse().or_refuse(lang)?);
        }
        hand.into_puzzle(&game).or_refuse(lang)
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

    pub(crate) fn deal_options(&self) -> Result<DealOptions, Refusal> {
        let mut options = DealOptions::default();
        options.seed = self.whole(&self.seed, "seed", "随机种子")?;
        if let Some(text) = &self.model {
            let model = text.parse().ok().and_then(Model::from_number);
            options.model = model.ok_or_else(|| self.unknown("difficulty model", "难度模型", text))?;
        }
        if let Some(text) = &self.level {
            options.levels = Some(read_levels(text).ok_or_else(|| self.unknown("level", "难度", text))?);
        }
        Ok(options)
    }

    /// A whole number, which a Chinese keyboard may have typed in wide digits.
    pub(crate) fn whole(&self, text: &str, english: &str, chinese: &str) -> Result<u64, Refusal> {
        read_whole(text).ok_or_else(|| self.unknown(english, chinese, text))
    }

    /// Refuses a value from an address, which a later release may have written.
    pub(crate) fn unknown(&self, english: &str, chinese: &str, value: &str) -> Refusal {
        let value: String = value.chars().take(40).collect();
        Refusal(match self.lang() {
            Lang::Zh => format!("无法识别的{chinese}：“{value}”"),
            _ => format!("'{value}' is not a valid {english}"),
        })
    }
}

/// WebAssembly has no clock of its own, so the time limit asks the browser's.
pub(crate) fn budget_of(seconds: u32) -> Budget {
    let deadline = Deadline(now() + f64::from(seconds) * 1000.0);
    Budget::default().with_memory_limit(MEMORY_LIMIT).with_watch(Arc::new(deadline))
}
