//! The command as clap sees it, made from the definitions of the options, with its help in the user's language.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, value_parser};
use clap_complete::Shell;
use strum::VariantArray;

use crate::api::options::commands::{COMMON, Command, Section};
use crate::api::options::{Definition, Group, each_of};
use crate::syntax::{Choice, Kind};
use crate::text::command::help as words;
use crate::text::{Lang, in_language};

/// Offers names to shell completion, and leaves it to the library to refuse others.
#[derive(Clone)]
struct Names(&'static [&'static str]);

impl TypedValueParser for Names {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

fn flag(definition: &Definition, lang: Lang) -> Arg {
    let flag = Arg::new(definition.name)
        .long(definition.flag())
        .short(definition.short)
        .help(in_language(definition.help, lang))
        .requires_all(definition.needs)
        .conflicts_with_all(definition.excludes);
    let parser = match definition.kind {
        Kind::Switch => return flag.action(ArgAction::SetTrue),
        Kind::Path => value_parser!(PathBuf),
        Kind::Name(names) => Names(names).into(),
        _ => value_parser!(String),
    };
    flag.action(if definition.repeats { ArgAction::Append } else { ArgAction::Set })
        .value_name(definition.placeholder)
        .value_parser(parser)
        .allow_hyphen_values(true)
        .hide_possible_values(true)
}

fn flags(&(section, groups): &(Section, &'static [Group]), lang: Lang) -> impl Iterator<Item = Arg> {
    each_of(groups).map(move |definition| flag(definition, lang).help_heading(words::heading(section, lang)))
}

/// clap would write the usage, and the word for it, in English.
fn localised(name: &'static str, operands: &str, lang: Lang) -> clap::Command {
    clap::Command::new(name)
        .override_usage(format!("make24 {operands} [{}]", words::options_placeholder(lang)))
        .help_template(format!("{{about}}\n\n{}{{usage}}\n\n{{all-args}}{{after-help}}", words::usage(lang)))
        .args_override_self(true)
}

fn subcommand(command: Command, lang: Lang) -> clap::Command {
    let (name, cards) = (command.name(), words::cards_placeholder(lang));
    let (usage, operand) = if command.takes_cards() {
        let operand = Arg::new("cards").value_name(&cards).action(ArgAction::Append);
        (format!("{name} [{cards}]..."), Some(operand.help(words::about_cards(lang))))
    } else if command == Command::Completions {
        let operand = Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
        (format!("{name} <SHELL>"), Some(operand.hide_possible_values(true).help(words::about_shell(lang))))
    } else {
        (name.to_owned(), None)
    };
    localised(name, &usage, lang)
        .about(words::about(command, lang))
        .args(operand.map(|operand| operand.help_heading(words::heading(Section::Arguments, lang))))
        .args(command.parts().iter().flat_map(|part| flags(part, lang)))
}

/// The whole command, with its help in `lang`.
pub(super) fn command(lang: Lang) -> clap::Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let operands = format!("[{}] [{}]...", words::command_placeholder(lang), words::cards_placeholder(lang));
    localised("make24", &operands, lang)
        .bin_name("make24")
        .version(env!("CARGO_PKG_VERSION"))
        .about(words::about_make24(lang))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_required(true)
        .subcommand_help_heading(words::heading(Section::Commands, lang))
        .subcommands(Command::VARIANTS.iter().map(|&command| subcommand(command, lang)))
        .next_help_heading(words::heading(Section::General, lang))
        .args(flags(&COMMON, lang).map(|flag| flag.global(true)))
        .arg(help.help(words::about_help(lang)))
        .arg(version.help(words::about_version(lang)))
        .after_help(words::examples(lang))
}
