//! The calls of the Play screen. A position is a puzzle and the moves made, replayed each time.

use make24::api::HintRow;
use make24::deal::Dealer;
use make24::judge;
use make24::{Budget, Distinct, Listing, Number, Puzzle, Solutions, Stopped, solutions};
use serde::Serialize;

use crate::request::Request;
use crate::study::{Shown, Worked};
use crate::{OrRefuse, Reply, reply};

/// More ideas than anyone reads.
const MOST_IDEAS: u64 = 300;

fn list_ideas(puzzle: &Puzzle, most: u64, budget: &Budget) -> Solutions {
    let mut listing = Listing::default();
    listing.limit = Some(most);
    solutions(puzzle, &listing, budget)
}

fn has_several_ideas(puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
    let listed = list_ideas(puzzle, 2, budget);
    listed.stopped.map_or(Ok(listed.solutions.len() > 1), Err)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Dealt<'a> {
    puzzle: Shown<'a>,
    index: u64,
}

/// The first puzzle of the deal from `index` on, or null if there is no other.
pub(crate) fn deal(request: &Request) -> Reply {
    let (lang, budget) = (request.lang(), request.budget());
    let dealer = Dealer::new(&request.game()?, request.options.dealing().or_refuse(lang)?).or_refuse(lang)?;
    for index in request.options.index..dealer.index_count() {
        let Some(dealt) = dealer.window(index..index + 1, &budget).or_refuse(lang)?.pop() else { continue };
        if !request.several || has_several_ideas(&dealt.puzzle, &budget).or_refuse(lang)? {
            return reply(&Dealt { puzzle: Shown::new(&dealt.puzzle), index });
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
        expression: number.last_step().map(|_| number.pretty()),
    });
    reply(&Table { numbers: held.collect(), won: position.solution().map(Worked::new) })
}

pub(crate) fn hint(request: &Request) -> Reply {
    let (position, lang) = (request.position_after(&request.moves)?, request.lang());
    let reveal = request.options.reveal.unwrap_or_default();
    let hint = judge::hint(&position, reveal, &request.budget()).or_refuse(lang)?;
    reply(&HintRow::new(position.puzzle(), &hint, lang))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Ideas {
    ideas: Vec<Worked>,
    complete: bool,
    /// For each win that was sent, its place in `ideas`.
    found: Vec<usize>,
}

/// The puzzle's ideas, and which of them each of the player's wins is.
pub(crate) fn ideas(request: &Request) -> Reply {
    let listed = list_ideas(&request.puzzle()?, MOST_IDEAS, &request.budget());
    let (mut ideas, mut found, budget) = (listed.solutions, Vec::new(), request.budget());
    for moves in &request.wins {
        let position = request.position_after(moves)?;
        let Some(won) = position.solution() else { continue };
        let mut place = 0;
        while let Some(idea) = ideas.get(place)
            && !Distinct::Ideas.same(idea, won, &budget).or_refuse(request.lang())?
        {
            place += 1;
        }
        // A list that was cut short may lack the player's idea.
        ideas.extend((place == ideas.len()).then(|| won.clone()));
        found.push(place);
    }
    reply(&Ideas { ideas: ideas.iter().map(Worked::new).collect(), complete: listed.complete, found })
}
