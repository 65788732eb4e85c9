//! How to make the same document again: a code to type into the page, and a command line.

use super::words;
use crate::core::{Intermediates, Number, Puzzle};
use crate::syntax::{Choice, GameFlags, write_range};
use crate::text::{Lang, printable, say};
use crate::worksheet::{Layout, Request, Sheets, WorksheetError, flags};

/// Three lines of the footer. Only a title may take it past this, and then it is set smaller.
pub(super) const WIDEST: usize = 400;

/// The footer's words before the command.
pub(super) fn origin(sheets: &Sheets<'_>, lang: Lang) -> String {
    let (deal, mut parts) = (&sheets.request.deal, Vec::new());
    if sheets.has_seed() {
        let seed = sheet_code(sheets).unwrap_or_else(|| deal.seed.to_string());
        parts.push(say!(lang, "Seed {seed}", "种子{seed}"));
    }
    if deal.rate {
        parts.push(say!(lang, "Difficulty model {}", "难度模型{}", deal.model.number()));
    }
    parts.push(say!(lang, "To make this again:", "用下面的命令可重新生成本卷："));
    parts.join(" · ")
}

/// The seed with all else that chooses the questions, as in `7-drill-school-c30`, unless the page's form has no
/// place for some of it. `web/src/teach/code.ts` reads it, and printed sheets keep it for good.
pub fn sheet_code(sheets: &Sheets<'_>) -> Option<String> {
    let request = &sheets.request;
    let Request { options, deal, .. } = request;
    let mut flags = flags::write_game(sheets.game, request);
    let mut parts = vec![deal.seed.to_string(), request.layout.name().into()];
    parts.extend(flags.rules.take());
    let mut add =
        |letter: char, value: Option<String>| parts.extend(value.map(|value| format!("{letter}{value}")));
    add('t', flags.target.take());
    add('r', flags.targets.take());
    add('n', options.count.map(|count| count.to_string()));
    add('c', above(1, options.copies));
    add('e', above(0, options.extra));
    add('l', levels(request));
    add('f', above(0, options.fractions));
    add('u', unsolvable(request));
    add('m', above(1, deal.model.number().into()));
    parts.extend(flags.intermediates.take_if(|kind| kind == Intermediates::Fractions.name()));
    parts.extend(options.deal.rate.then(|| "stars".into()));
    let is_whole = flags == GameFlags::default() && options.hands.is_empty() && deal.exclude.is_empty();
    let is_plain = parts.iter().all(|part| part.is_ascii() && !part.contains('-'));
    (is_whole && is_plain && deal.split.is_none() && deal.shard.is_none()).then(|| parts.join("-"))
}

fn above(usual: u64, value: u64) -> Option<String> {
    (value > usual).then(|| value.to_string())
}

fn levels(request: &Request<'_>) -> Option<String> {
    request.deal.levels.as_ref().map(|all| write_range(all.start().number(), all.end().number()))
}

fn unsolvable(request: &Request<'_>) -> Option<String> {
    // Among given questions, any share lets in all that have no solution.
    let share =
        if request.is_dealt() { format!("{}/{}", request.unsolvable, request.count) } else { "1".into() };
    (request.options.deal.unsolvable > 0.0).then_some(share)
}

/// A hand as the command takes it.
fn typed(hand: &Puzzle, sheets: &Sheets<'_>) -> String {
    let cards = hand.cards().iter().map(Number::to_string).collect::<Vec<_>>().join(" ");
    if sheets.request.layout == Layout::Targets || hand.choice() == sheets.game.targets {
        format!("[{cards}]")
    } else {
        format!("[{cards}] = {}", hand.choice())
    }
}

pub(super) fn command(sheets: &Sheets<'_>, lang: Lang) -> Result<String, WorksheetError> {
    let (game, request) = (sheets.game, &sheets.request);
    let Request { options, deal, .. } = request;
    let mut line = String::from("make24 worksheet");
    match &options.hands[..] {
        _ if !options.file_flags.is_empty() => {}
        [] => {}
        [hand] => line += &format!(" \"{}\"", typed(hand, sheets)),
        _ => line += " -i FILE",
    }
    let mut add = |flag: &str, value: Option<String>| line.extend(value.map(|value| argument(flag, &value)));
    add("--layout", Some(request.layout.name().into()));
    add("--seed", sheets.has_seed().then(|| deal.seed.to_string()));
    let game = flags::write_game(game, request).arguments();
    let (valued, switches) = game.as_chunks();
    for [flag, value] in valued {
        add(flag, Some(value.clone()));
    }
    add("-n", options.count.map(|count| count.to_string()));
    add("--copies", above(1, options.copies));
    add("--extra", above(0, options.extra));
    add("--level", levels(request));
    add("--fractions", above(0, options.fractions));
    add("--unsolvable", unsolvable(request));
    add("--split", deal.split.map(|split| split.name().into()));
    if options.file_flags.is_empty() {
        // A program leaves puzzles out with no flag, and the footer must not hide that it did.
        add("--shard", deal.shard.map(|_| "I/N".into()));
        add("--exclude", (!deal.exclude.is_empty()).then(|| "FILE".into()));
    }
    for (flag, value) in &options.file_flags {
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
