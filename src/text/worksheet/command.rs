//! The command line that makes the same document again.

use super::words;
use crate::core::Game;
use crate::syntax::{Choice, write_range};
use crate::text::{Lang, printable};
use crate::worksheet::{Request, WorksheetError, flags};

/// Three lines of the footer. Only a title may take it past this, and then it is set smaller.
pub(super) const WIDEST: usize = 400;

pub(super) fn line(game: &Game, request: &Request<'_>, lang: Lang) -> Result<String, WorksheetError> {
    let Request { options, deal, .. } = request;
    let mut line = String::from("make24 worksheet");
    let mut add = |flag: &str, value: Option<String>| line.extend(value.map(|value| argument(flag, &value)));
    add("--layout", Some(request.layout.name().into()));
    add("--seed", Some(deal.seed.to_string()));
    let game = flags::write_game(game, request).arguments();
    let (valued, switches) = game.as_chunks();
    for [flag, value] in valued {
        add(flag, Some(value.clone()));
    }
    add("-n", options.count.map(|count| count.to_string()));
    add("--copies", (request.copies > 1).then(|| request.copies.to_string()));
    add("--level", deal.levels.as_ref().map(|all| write_range(all.start().number(), all.end().number())));
    add(
        "--unsolvable",
        (request.unsolvable > 0).then(|| format!("{}/{}", request.unsolvable, request.count)),
    );
    add("--split", deal.split.map(|split| split.name().into()));
    if options.exclude_flags.is_empty() {
        // A program leaves puzzles out with no flag, and the footer must not hide that it did.
        add("--shard", deal.shard.map(|_| "I/N".into()));
        add("--exclude", (!deal.exclude.is_empty()).then(|| "FILE".into()));
    }
    for (flag, value) in &options.exclude_flags {
        add(flag, Some(printable(value)));
    }
    add("--paper", Some(options.paper.name().into()));
    add("--lang", Some(lang.code().into()));
    add("--model", deal.rate.then(|| deal.model.number().to_string()));
    for switch in switches.iter().map(String::as_str).chain(options.deal.rate.then_some("--rate")) {
        line.extend([" ", switch]);
    }
    if words::width(&line) > WIDEST {
        return Err(WorksheetError::OptionsTooLong);
    }
    line.extend(words::own_title(request).map(|title| argument("--title", &title)));
    Ok(line)
}

/// A flag with its value, quoted so that a POSIX shell runs none of it.
fn argument(flag: &str, value: &str) -> String {
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    if !value.is_empty()
        && value.chars().all(|letter| letter.is_ascii_alphanumeric() || ".,/+-_".contains(letter))
    {
        format!(" {flag}{joint}{value}")
    } else if value.contains(['"', '$', '`', '\\', '!']) {
        format!(" {flag}{joint}'{}'", value.replace('\'', r"'\''"))
    } else {
        // Windows reads double quotes too.
        format!(" {flag}{joint}\"{value}\"")
    }
}
