//! The ideas of a hand: which of them a player has found, and the way to another.

use make24::judge::{self, Clue, Hint, Reveal};
use make24::position::{Move, Position};
use make24::{Budget, Distinct, Expr, Listing, Puzzle, Solutions, Stopped, solutions};
use serde::Serialize;

use crate::request::Request;
use crate::shown::Worked;
use crate::{OrRefuse, Reply, reply};

/// More ideas than anyone reads.
const MOST_IDEAS: u64 = 300;

fn list(puzzle: &Puzzle, most: u64, budget: &Budget) -> Solutions {
    let mut listing = Listing::default();
    listing.limit = Some(most);
    solutions(puzzle, &listing, budget)
}

pub(crate) fn are_several(puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
    let listed = list(puzzle, 2, budget);
    listed.stopped.map_or(Ok(listed.solutions.len() > 1), Err)
}

/// The place in `ideas` of the one that `won` is.
fn place_of(won: &Expr, ideas: &[Expr], puzzle: &Puzzle, budget: &Budget) -> Result<Option<usize>, Stopped> {
    // Without brackets, the listing takes every form for an idea.
    let distinct = if puzzle.rules().brackets { Distinct::Ideas } else { Distinct::Forms };
    for (place, idea) in ideas.iter().enumerate() {
        if distinct.same(idea, won, budget)? {
            return Ok(Some(place));
        }
    }
    Ok(None)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Ideas {
    ideas: Vec<Worked>,
    complete: bool,
    /// For each win that was sent, its place in `ideas`, and how the player wrote it.
    found: Vec<(usize, String)>,
}

/// The puzzle's ideas, and which of them each of the player's wins is.
pub(crate) fn ideas(request: &Request) -> Reply {
    let puzzle = request.puzzle()?;
    let listed = list(&puzzle, MOST_IDEAS, &request.budget());
    let (mut ideas, mut found, budget) = (listed.solutions, Vec::new(), request.budget());
    for won in request.wins()? {
        let place = place_of(&won, &ideas, &puzzle, &budget).or_refuse(request.lang())?;
        found.push((place.unwrap_or(ideas.len()), won.pretty()));
        // A list that was cut short may lack the player's idea.
        ideas.extend(place.is_none().then_some(won));
    }
    reply(&Ideas { ideas: ideas.iter().map(Worked::new).collect(), complete: listed.complete, found })
}

/// A search for a win that is none of the `known` ideas.
struct Search<'a> {
    known: &'a [Expr],
    budget: &'a Budget,
    position: Position,
    moves: Vec<Move>,
}

impl Search<'_> {
    /// Whether there is one. If so, `position` is left at it.
    fn go_on(&mut self) -> Result<bool, Stopped> {
        if let Some(won) = self.position.solution() {
            return Ok(place_of(won, self.known, self.position.puzzle(), self.budget)?.is_none());
        }
        if !judge::hint(&self.position, Reveal::Solvable, self.budget)?.is_solvable() {
            return Ok(false);
        }
        let mut moves = self.position.legal_moves();
        moves.sort_by_key(|played| played.op);
        for played in moves {
            if self.goes_round(played) || self.position.play(played).is_err() {
                continue;
            }
            self.moves.push(played);
            if self.go_on()? {
                return Ok(true);
            }
            self.moves.pop();
            self.position.undo();
        }
        Ok(false)
    }

    /// Whether it only brings back a value that operators on one number have just left, as `−−4` does.
    fn goes_round(&self, played: Move) -> bool {
        let Ok(result) = self.position.result_of(played) else { return false };
        let mut run = self.position.steps().rev().take_while(|step| step.op.is_unary());
        played.op.is_unary()
            && (self.position.numbers()[played.left].value() == result.value()
                || run.any(|step| step.left == *result.value()))
    }
}

/// A hint that leads from `position` to an idea which is not `known`. `None` if only those are left.
pub(crate) fn hint_to_another(
    position: &Position,
    known: &[Expr],
    reveal: Reveal,
    budget: &Budget,
) -> Result<Option<Hint>, Stopped> {
    let mut hint = judge::hint(position, reveal, budget)?;
    let Clue::Solution(_, easiest) = judge::hint(position, Reveal::Solution, budget)?.clue else {
        return Ok(Some(hint));
    };
    if place_of(&easiest, known, position.puzzle(), budget)?.is_none() {
        return Ok(Some(hint));
    }
    let mut search = Search { known, budget, position: position.clone(), moves: Vec::new() };
    if !search.go_on()? {
        return Ok(None);
    }
    let steps = search.position.steps().skip(position.steps().len()).cloned();
    let plan = search.moves.into_iter().zip(steps).collect();
    hint.clue = search.position.solution().and_then(|won| Clue::of(plan, won, reveal)).unwrap_or(hint.clue);
    Ok(Some(hint))
}
