//! What is done to the arguments before clap reads them.

use std::env;
use std::ffi::OsString;

use clap::Command;

use crate::core::Game;
use crate::syntax::read_hand;
use crate::text::Lang;
use crate::text::command::is_help;

/// The language of `--lang`, or else of the locale. Usage errors need it before the arguments are parsed.
pub(super) fn language(given: &[OsString]) -> Lang {
    let chosen = given.iter().enumerate().rev().find_map(|(at, word)| match word.to_str()? {
        "--lang" => given.get(at + 1)?.to_str(),
        word => word.strip_prefix("--lang="),
    });
    let locale = || {
        let set = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
        Lang::from_tag(&{ set }.find(|value| !value.is_empty()).or_else(sys_locale::get_locale)?)
    };
    chosen.and_then(Lang::from_tag).or_else(locale).unwrap_or_default()
}

fn takes_value(word: &str, command: &Command) -> bool {
    let all = command.get_subcommands().chain([command]).flat_map(Command::get_arguments);
    all.filter(|arg| arg.get_action().takes_values()).any(|arg| match word.strip_prefix("--") {
        Some(long) => arg.get_long() == Some(long),
        None => arg.get_short().is_some_and(|short| word.chars().eq(['-', short])),
    })
}

fn is_flag(word: &str) -> bool {
    word.starts_with('-')
        && word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_alphabetic())
}

/// Puts the command first, `solve` if none is named, and the cards last, after `--`, so that `-6` is no flag.
pub(super) fn arrange(given: Vec<OsString>, command: &Command) -> Vec<OsString> {
    let (mut switches, mut flags, mut words) = (Vec::new(), Vec::new(), Vec::new());
    let mut given = given.into_iter();
    while let Some(word) = given.next() {
        let text = word.to_string_lossy();
        if text == "--" {
            words.extend(given.by_ref());
        } else if !is_flag(&text) {
            words.push(word);
        } else if !takes_value(&text, command) {
            switches.push(word);
        } else if let Some(value) = given.next() {
            flags.extend([word, value]);
        } else {
            // Last of all, so that it takes nothing else for its value.
            flags.push(word);
            words.truncate(usize::from(
                words.first().is_some_and(|first| command.find_subcommand(first).is_some()),
            ));
        }
    }
    if words.first().is_some_and(|first| is_help(&first.to_string_lossy())) {
        words.remove(0);
        switches.push("--help".into());
    }
    let has = |names: [&str; 2]| switches.iter().any(|flag| names.iter().any(|name| flag == name));
    let name = match words.first() {
        _ if has(["-V", "--version"]) => return vec!["make24".into(), "--version".into()],
        None if has(["-h", "--help"]) => return vec!["make24".into(), "--help".into()],
        Some(first)
            if command.find_subcommand(first).is_some() || is_mistyped_command(&first.to_string_lossy()) =>
        {
            words.remove(0)
        }
        _ => "solve".into(),
    };
    let divider = (!words.is_empty()).then(|| "--".into());
    ["make24".into(), name].into_iter().chain(switches).chain(flags).chain(divider).chain(words).collect()
}

fn is_mistyped_command(word: &str) -> bool {
    let is_run = word.chars().all(|letter| "ATJQK".contains(letter.to_ascii_uppercase()));
    word.len() > 2
        && word.bytes().all(|letter| letter.is_ascii_alphabetic())
        && !is_run
        && read_hand(&format!("{word} 1"), &Game::default()).is_err()
}
