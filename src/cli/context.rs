//! What every command needs: the options, the game, the cards and the limits.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::outcome::Failure;
use super::watch::Monitor;
use crate::api::options::commands::{COMMON, Command};
use crate::api::options::{Limits, Options, each_of};
use crate::batch::RowErrorKind;
use crate::core::{Budget, Game, Puzzle};
use crate::syntax::{FlagError, read_hand};
use crate::text::{Describe, Lang};

#[derive(Clone)]
pub(super) struct Context {
    pub(super) options: Options,
    pub(super) game: Game,
    /// The words that are no flag.
    pub(super) cards: Vec<String>,
    pub(super) lang: Lang,
    pub(super) json: bool,
    /// Its clones share one memory account.
    account: Budget,
}

impl Context {
    /// Reads the flags in the order given, so that of two which set one thing the last counts.
    pub(super) fn new(command: Command, given: &ArgMatches, lang: Lang) -> Result<Context, FlagError> {
        let parts = command.parts().iter().chain([&COMMON]);
        let definitions: Vec<_> = parts.flat_map(|(_, groups)| each_of(groups)).collect();
        let mut options = Options { lang, ..Options::default() };
        for name in given.ids().map(|id| id.as_str()) {
            let definition = definitions.iter().find(|definition| definition.name == name);
            if let (Some(definition), Some(ValueSource::CommandLine)) = (definition, given.value_source(name))
            {
                for typed in given.get_raw(name).into_iter().flatten() {
                    definition.set(&mut options, typed)?;
                }
            }
        }
        let cards = given.try_get_many("cards").ok().flatten().unwrap_or_default().cloned().collect();
        let (game, account) = (options.flags.game()?, options.limits.account());
        Ok(Context { lang: options.lang, json: options.json, options, game, cards, account })
    }

    /// A budget that starts now. Drop it before printing: that clears its progress bar.
    pub(super) fn budget(&self, limits: Limits, threads: usize, shows_progress: bool) -> Budget {
        let monitor = Arc::new(Monitor::new(self.lang, shows_progress));
        limits.timed(self.account.clone().with_threads(threads).with_watch(monitor))
    }

    /// The budget of a puzzle that is given alone.
    pub(super) fn puzzle_budget(&self, puzzle: &Puzzle) -> Budget {
        // Counting the cores takes longer than solving four cards.
        if puzzle.cards().len() <= 4 {
            self.budget(self.options.limits, 1, true)
        } else {
            self.shown_budget()
        }
    }

    /// The budget of a puzzle whose size is not yet known.
    pub(super) fn shown_budget(&self) -> Budget {
        self.budget(self.options.limits, self.options.limits.threads(), true)
    }

    /// The budget of a job of many puzzles.
    pub(super) fn job_budget(&self, shows_progress: bool) -> Budget {
        self.budget(self.options.limits.for_a_job(), self.options.limits.threads(), shows_progress)
    }

    /// For `map_err`: turns an error of the library into words.
    pub(super) fn refuse<E: Describe>(&self) -> impl Fn(E) -> Failure {
        |error| Failure::Input(error.describe_with_flags(self.lang))
    }

    /// Whether the cards are to be read from standard input.
    pub(super) fn are_cards_piped(&self) -> bool {
        self.cards == ["-"] || self.cards.is_empty() && !io::stdin().is_terminal()
    }

    /// The puzzle on the command line.
    pub(super) fn puzzle(&self) -> Result<Puzzle, Failure> {
        let (game, is_given) = (&self.game, self.options.flags.target.is_some());
        let hand = read_hand(&self.cards.join(" "), game).map_err(self.refuse())?;
        if let Some(typed) = hand.target.as_ref().filter(|&typed| is_given && typed != game.targets.first()) {
            let error = RowErrorKind::TwoTargets(typed.clone(), game.targets.first().clone());
            return Err(self.refuse()(error));
        }
        hand.into_puzzle(game).map_err(self.refuse())
    }
}
