//! What every command needs: the options, the game, the cards and the limits.

use std::io::{self, BufRead, IsTerminal};
use std::sync::Arc;

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::outcome::Failure;
use super::watch::Monitor;
use crate::api::options::commands::{COMMON, Command};
use crate::api::options::{Limits, Options, each_of};
use crate::batch::hand::take_targets;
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
        let mut cards: Vec<String> =
            given.try_get_many("cards").ok().flatten().unwrap_or_default().cloned().collect();
        let (game, account) = (options.flags.game()?, options.limits.account());
        if let Some(hand) = game.only_hand().filter(|_| command.takes_cards() && cards.is_empty())
            && command != Command::Worksheet
            && options.input.is_none()
            && is_nothing_piped()
        {
            cards = vec![format!("{hand:?}")];
        }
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
        let mut hand = read_hand(&self.cards.join(" "), &self.game).map_err(self.refuse())?;
        if self.options.flags.target.is_some() {
            take_targets(&mut hand, self.game.targets.clone()).map_err(self.refuse())?;
        }
        hand.into_puzzle(&self.game).map_err(self.refuse())
    }
}

/// Whether standard input is a terminal, or has nothing in it.
fn is_nothing_piped() -> bool {
    io::stdin().is_terminal() || io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty)
}
