//! The calls of the Play screen. A position is a puzzle and the moves made, replayed each time.

use make24::api::HintRow;
use make24::deal::Dealer;
use make24::{Number, Parts, judge};
use serde::Serialize;

use crate::request::Request;
use crate::shown::{Shown, Worked};
use crate::tricks::Trick;
use crate::{OrRefuse, Reply, ideas, reply};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Dealt<'a> {
    puzzle: Shown<'a>,
    index: u64,
}

/// The first puzzle of the deal from `index` on, or null if there is no other.
pub(crate) fn deal(request: &Request) -> Reply {
    let (lang, budget) = (request.lang(), request.budget());
    let mut options = request.options.dealing().or_refuse(lang)?;
    options.rate = request.trick.is_some();
    let dealer = Dealer::new(&request.game()?, options).or_refuse(lang)?;
    for index in request.options.index..dealer.index_count() {
        let Some(dealt) = dealer.window(index..index + 1, &budget).or_refuse(lang)?.pop() else { continue };
        if request.trick.is_some()
            && request.trick != dealt.rating.and_then(|rating| Trick::of(&rating.reasons))
        {
            continue;
        }
        if !request.several || ideas::are_several(&dealt.puzzle, &budget).or_refuse(lang)? {
            return reply(&Dealt { puzzle: Shown::new(&dealt.puzzle, request), index });
        }
    }
    reply(&())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Held<'a> {
    slot: usize,
    value: &'a Number,
    /// Null for a card as it was dealt.
    expression: Option<String>,
    /// Whether it is cards written as one number, such as `44` or `.4`.
    is_digits: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Table<'a> {
    numbers: Vec<Held<'a>>,
    won: Option<Worked>,
}

pub(crate) fn position(request: &Request) -> Reply {
    let position = request.position_after(&request.moves)?;
    let held = position.numbers().iter().zip(position.slots()).map(|(number, &slot)| Held {
        slot,
        value: number.value(),
        expression: (number.parts() != Parts::Card).then(|| number.pretty()),
        is_digits: matches!(number.parts(), Parts::Digits(_)),
    });
    reply(&Table { numbers: held.collect(), won: position.solution().map(Worked::new) })
}

/// A hint that leads to none of the ideas in `wins`, or null if the position leads only to those.
pub(crate) fn hint(request: &Request) -> Reply {
    let (position, lang) = (request.position_after(&request.moves)?, request.lang());
    let (reveal, budget) = (request.options.reveal.unwrap_or_default(), request.budget());
    let hint = match &request.wins()?[..] {
        [] => judge::hint(&position, reveal, &budget).map(Some),
        known => ideas::hint_to_another(&position, known, reveal, &budget),
    };
    reply(&hint.or_refuse(lang)?.map(|hint| HintRow::new(position.puzzle(), &hint, lang)))
}
