//! `make24 completions`

use clap::Args;
use clap_complete::Shell;

use super::context::Context;
use super::help::{self, tr};
use super::outcome::{Exit, Failure, print};

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(help = tr("bash, zsh, fish, powershell or elvish", "bash、zsh、fish、powershell 或 elvish"))]
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<Exit, Failure> {
    let command = help::command(context.lang);
    // `solve` need not be named, so its flags complete without it too.
    let solve = command.find_subcommand("solve").into_iter().flat_map(clap::Command::get_arguments);
    let flags: Vec<clap::Arg> = solve.filter(|arg| !arg.is_positional()).cloned().collect();
    let flags = flags.into_iter().map(|flag| flag.conflicts_with(clap::builder::Resettable::Reset));
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command.args(flags), "make24", &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(Exit::Success)
}
