//! The `make24` command. This is the only place that opens or prints anything.
//!
//! Each command is a file with its `run`. Its options are in `api/options`, and its words in `text/command`.

mod arguments;
mod batch;
mod census;
mod check;
mod choosing;
mod completions;
mod context;
mod deal;
mod explain;
mod help;
mod hint;
mod listing;
mod live_list;
mod marking;
mod marks_table;
mod outcome;
mod output;
mod overlap;
mod pipeline;
mod play;
mod prompt;
mod rate;
mod solve;
mod targets;
mod usage;
mod watch;
mod worksheet;

use std::ffi::OsString;

use clap::ArgMatches;

use self::context::Context;
use self::outcome::{Exit, Failure};
use crate::api::options::commands::Command;
use crate::syntax::Choice;
use crate::text::{Describe, Lang};

fn run_command(matches: &ArgMatches, lang: Lang) -> Result<Exit, Failure> {
    let (name, given) = matches.subcommand().expect("clap demands a command");
    let command = Command::from_name(name).expect("clap knows no other command");
    let context = Context::new(command, given, lang);
    let context = &context.map_err(|error| Failure::Input(error.describe_with_flags(lang)))?;
    overlap::refuse_shared_files(given, lang)?;
    match command {
        Command::Solve => solve::run(context),
        Command::Explain => explain::run(context),
        Command::Targets => targets::run(context),
        Command::Census => census::run(context),
        Command::Check => check::run(context),
        Command::Hint => hint::run(context),
        Command::Rate => rate::run(context),
        Command::Deal => deal::run(context),
        Command::Play => play::run(context),
        Command::Worksheet => worksheet::run(context),
        Command::Completions => {
            completions::run(*given.get_one("shell").expect("clap demands a shell"), lang)
        }
    }
}

/// Runs the command with these arguments, the program's name first, and returns its exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let given: Vec<OsString> = arguments.into_iter().skip(1).collect();
    let lang = arguments::language(&given);
    let mut command = help::command(lang);
    let arranged = arguments::arrange(given, &command);
    watch::reset();
    let outcome = match command.try_get_matches_from_mut(arranged) {
        Ok(matches) => run_command(&matches, lang),
        Err(error) if error.use_stderr() => Err(Failure::Input(usage::describe(&error, lang))),
        Err(help) => help.print().map(|()| Exit::Success).map_err(Failure::Output),
    };
    let exit = outcome.unwrap_or_else(|failure| failure.report(lang));
    (if watch::is_interrupted() { Exit::Interrupted } else { exit }) as u8
}
