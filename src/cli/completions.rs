//! `make24 completions`

use clap_complete::Shell;

use super::help;
use super::outcome::{Exit, Failure, print};
use crate::text::Lang;

pub(super) fn run(shell: Shell, lang: Lang) -> Result<Exit, Failure> {
    let command = help::command(lang);
    // `solve` need not be named, so its flags complete without it too.
    let solve = command.find_subcommand("solve").into_iter().flat_map(clap::Command::get_arguments);
    let flags: Vec<clap::Arg> = solve.filter(|arg| !arg.is_positional()).cloned().collect();
    let flags = flags.into_iter().map(|flag| flag.conflicts_with(clap::builder::Resettable::Reset));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command.args(flags), "make24", &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(Exit::Success)
}
