//! clap's errors, in the user's language.

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::core::Preset;
use crate::syntax::Choice;
use crate::text::command::usage as words;
use crate::text::{Lang, either, quoted};

pub(super) fn describe(error: &Error, lang: Lang) -> String {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    };
    // clap writes a flag with its value's name: `--limit <N>`.
    let flag_of = |kind| {
        let names = all(kind).into_iter().map(|name| name.split(" <").next().unwrap_or_default().to_owned());
        names.collect::<Vec<_>>().join(", ")
    };
    let (flag, value) = (flag_of(ContextKind::InvalidArg), all(ContextKind::InvalidValue).concat());
    let shown = quoted(&value, lang);
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let word = quoted(&all(ContextKind::InvalidSubcommand).concat(), lang);
            words::no_such_command(word, lang)
        }
        ErrorKind::UnknownArgument => words::not_taken(quoted(&flag, lang), lang),
        ErrorKind::InvalidValue if value.is_empty() => words::needs_a_value(flag, lang),
        ErrorKind::InvalidValue => {
            let choices = either(&all(ContextKind::ValidValue), lang);
            words::not_a_choice(flag, shown, choices, lang)
        }
        ErrorKind::TooManyValues => words::takes_no_value(flag, shown, lang),
        ErrorKind::ArgumentConflict => {
            let other = flag_of(ContextKind::PriorArg);
            words::conflict(flag, other, lang)
        }
        ErrorKind::MissingRequiredArgument => words::required(flag, lang),
        ErrorKind::InvalidUtf8 => words::not_utf8(lang),
        kind => words::other(kind, lang),
    };
    let mut suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(all).concat();
    let preset = Preset::from_name(&all(ContextKind::InvalidSubcommand).concat());
    suggestions.extend(preset.map(|preset| format!("--rules {}", preset.name())));
    match suggestions.last().map(|suggestion| quoted(suggestion, lang)) {
        Some(nearest) => words::did_you_mean(cause, nearest, lang),
        None => words::see_help(cause, lang),
    }
}
