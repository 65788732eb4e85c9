//! `make24 play`

mod cards;
mod round;

use std::collections::VecDeque;
use std::env;
use std::io::{self, IsTerminal, Stdin};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use self::cards::Look;
use self::round::{Reply, Round};
use super::choosing::{announce, deal_options, failure};
use super::context::Context;
use super::outcome::{Exit, Failure, json_line, print};
use super::prompt::Prompt;
use super::watch;
use crate::api::options::Limits;
use crate::api::playing::{Event, EventRow, Score, ScoreRow};
use crate::api::{JsonNumber, Terms};
use crate::batch::Text;
use crate::core::parallel::lock;
use crate::core::{Budget, Stopped, Watch};
use crate::deal::{Deal, DealError, Dealer, Dealt};
use crate::text::command::play::{self as words, Request, instructions};
use crate::text::operators::goal;
use crate::text::{Describe, printable};

/// The limits of the puzzle now being dealt. One deal lasts the game, and thinking must not use up its time.
#[derive(Default)]
struct Turn(Mutex<Budget>);

impl Watch for Turn {
    fn check(&self) -> Result<(), Stopped> {
        lock(&self.0).check()
    }
}

enum Player {
    /// With the lines of a paste that are still to be played.
    Terminal(Box<Prompt>, VecDeque<String>),
    Pipe(Box<Text<Stdin>>),
}

impl Player {
    fn next_line(&mut self, context: &Context) -> Result<Option<String>, Failure> {
        match self {
            Player::Terminal(prompt, pasted) => {
                if pasted.is_empty() {
                    let Some(typed) = prompt.ask("> ")? else { return Ok(None) };
                    pasted.extend(typed.lines().map(str::to_owned));
                }
                Ok(Some(pasted.pop_front().unwrap_or_default()))
            }
            Player::Pipe(lines) => {
                let line = lines.next_line().map_err(context.refuse())?.map(|line| line.text);
                if let Some(line) = line.as_ref().filter(|_| !context.json) {
                    print(&format!("> {}\n", printable(line)))?;
                }
                Ok(line)
            }
        }
    }
}

struct Session<'a> {
    context: &'a Context,
    player: Player,
    look: Look,
    score: Score,
    rounds: Option<u64>,
    are_all_solvable: bool,
}

impl Session<'_> {
    fn is_timed(&self) -> bool {
        matches!(self.player, Player::Terminal(..))
    }

    fn show(&self, (event, message): &Reply, round: &Round) -> Result<(), Failure> {
        let (position, puzzle) = (&round.position, round.position.puzzle());
        print(&match event {
            _ if self.context.json => {
                let (cards, target) = (JsonNumber::all(puzzle.cards()), JsonNumber(puzzle.target().clone()));
                let left = position.remaining().cards().to_vec();
                json_line(
                    None,
                    &EventRow { event: *event, cards, target, terms: Terms::of(puzzle), left, message },
                )
            }
            Event::Puzzle => format!("\n{message}\n{}", self.look.draw(position)),
            Event::Step | Event::Undo | Event::Help => format!("{message}\n{}", self.look.draw(position)),
            _ => format!("{message}\n"),
        })
    }

    fn heading(&self, dealt: &Dealt) -> String {
        let (lang, number, target) =
            (self.context.lang, self.score.played + 1, goal(&dealt.puzzle.choice(), self.context.lang));
        let mut heading = match self.rounds {
            Some(all) => words::heading_of(number, all, target, lang),
            None => words::heading(number, target, lang),
        };
        // A puzzle with no level would give away that it has no solution.
        if let Some(rating) = dealt.rating.as_ref().filter(|_| self.are_all_solvable) {
            heading += &words::aside(rating.level.describe(lang), lang);
        }
        heading
    }

    /// Plays one puzzle, and says whether the player is still there.
    fn play(&mut self, dealt: Dealt) -> Result<bool, Failure> {
        let (context, lang, heading) = (self.context, self.context.lang, self.heading(&dealt));
        let (mut round, started) = (Round::new(dealt, self.are_all_solvable, lang), Instant::now());
        self.show(&(Event::Puzzle, heading.clone()), &round)?;
        while let Some(typed) = self.player.next_line(context)? {
            let budget = context.puzzle_budget(round.position.puzzle());
            let (event, mut message) = match Request::of(&typed) {
                Request::Quit => break,
                Request::Look => (Event::Puzzle, heading.clone()),
                Request::Help => (Event::Help, instructions(round.position.puzzle().rules(), lang)),
                Request::Hint => round.hint(&budget),
                Request::Undo => round.undo(1),
                Request::Restart => round.undo(usize::MAX),
                Request::Skip => round.skip(),
                Request::NoSolution => round.claim_no_solution(),
                Request::Answer => round.answer(&typed, &budget),
            };
            drop(budget);
            if event == Event::Skipped {
                self.score.add_skipped();
            } else if event == Event::Solved {
                self.score.add_solved(!round.has_had_help, started.elapsed());
                if self.is_timed() {
                    message += &words::took(words::duration(started.elapsed(), lang), lang);
                }
                if let streak @ 2.. = self.score.streak {
                    message += &words::streak(streak, lang);
                }
            }
            self.show(&(event, message), &round)?;
            if matches!(event, Event::Solved | Event::Skipped) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A mixed deal that runs out of one kind fails, since its share is not kept.
    fn play_all(&mut self, mut deal: Deal, is_mixed: bool, turn: &Turn) -> Result<(), Failure> {
        let (context, lang) = (self.context, self.context.lang);
        while self.rounds != Some(self.score.played) {
            *lock(&turn.0) = context.shown_budget();
            let next = deal.next();
            *lock(&turn.0) = Budget::default();
            let dealt = match next {
                Some(Ok(dealt)) => dealt,
                Some(Err(DealError::Exhausted { .. })) if self.score.played > 0 && !is_mixed => {
                    let message = format!("\n{}\n", words::no_more(lang));
                    return if context.json { Ok(()) } else { print(&message) };
                }
                Some(Err(error)) => return Err(failure(error, context)),
                None => break,
            };
            if self.score.played == 0 && !context.json {
                print(&(instructions(dealt.puzzle.rules(), lang) + "\n"))?;
            }
            if !self.play(dealt)? {
                break;
            }
        }
        Ok(())
    }
}

pub(super) fn run(context: &Context) -> Result<Exit, Failure> {
    let (game, options) = (&context.game, deal_options(context)?);
    let (seed, are_all_solvable) = (options.seed, options.unsolvable == 0.0);
    let dealer = Dealer::new(game, options).map_err(context.refuse())?;
    let player = if io::stdin().is_terminal() {
        Player::Terminal(Box::new(Prompt::new(context.lang)?), VecDeque::new())
    } else {
        Player::Pipe(Box::new(Text::new(io::stdin())))
    };
    let wants_colour = env::var_os("NO_COLOR").is_none_or(|set| set.is_empty());
    let look = Look::new(game, wants_colour && watch::obeys_codes(&io::stdout()));
    let (score, rounds, turn) = (Score::default(), context.options.number, Arc::new(Turn::default()));
    let mut session = Session { context, player, look, score, rounds, are_all_solvable };
    let untimed = Limits { time: Some(Duration::ZERO), ..context.options.limits };
    let budget = context.budget(untimed, untimed.threads(), false).with_watch(turn.clone());
    let outcome = session.play_all(dealer.stream(&budget), dealer.is_mixed(), &turn);
    if outcome.is_ok() || session.score.played > 0 {
        let message = words::score(&session.score, session.is_timed(), context.lang);
        let row = ScoreRow { score: &session.score, message: &message };
        print(&if context.json { json_line(None, &row) } else { format!("\n{message}\n") })?;
        announce(seed, context);
    }
    outcome.map(|()| Exit::Success)
}
