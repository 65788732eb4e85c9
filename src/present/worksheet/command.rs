//! The command line that makes the same document again.

use super::error::WorksheetError;
use super::request::Request;
use super::words;
use crate::notation::Choice;

/// Three lines of the footer. Only a title may take it past this, and then it is set smaller.
pub(super) const WIDEST: usize = 400;

pub(super) fn line(request: &Request<'_>) -> Result<String, WorksheetError> {
    let (options, mut line) = (request.options, String::from("make24 worksheet"));
    let mut add = |flag: &str, value: Option<String>| line.extend(value.map(|value| argument(flag, &value)));
    add("--layout", Some(request.layout.name().into()));
    add("--seed", Some(request.deal.seed.to_string()));
    // These stay as they were given, since stating a default can matter: `--intermediates fractions`.
    let game = options.game.arguments();
    let (valued, switches) = game.as_chunks();
    for [flag, value] in valued {
        add(flag, Some(value.split_whitespace().collect::<Vec<_>>().join(" ")));
    }
    add("-n", options.count.map(|count| count.to_string()));
    add("--copies", (request.copies > 1).then(|| request.copies.to_string()));
    add("--level", options.level.clone());
    add(
        "--unsolvable",
        (request.unsolvable > 0).then(|| format!("{}/{}", request.unsolvable, request.count)),
    );
    add("--split", options.split.clone());
    add("--shard", options.shard.clone());
    for file in &options.exclude_files {
        add("--exclude", Some(file.clone()));
    }
    add("--paper", Some(request.paper.name().into()));
    add("--lang", Some(request.lang.pick("en", "zh").into()));
    add("--model", Some(request.deal.model.number().to_string()));
    for switch in switches.iter().map(String::as_str).chain(options.rate.then_some("--rate")) {
        line.extend([" ", switch]);
    }
    if words::width(&line) > WIDEST {
        return Err(WorksheetError::OptionsTooLong);
    }
    line.extend(request.title.as_ref().map(|title| argument("--title", title)));
    Ok(line)
}

/// A flag with its value, quoted so that a POSIX shell runs none of it.
fn argument(flag: &str, value: &str) -> String {
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    if value.chars().all(|letter| letter.is_ascii_alphanumeric() || ".,/+-_".contains(letter)) {
        format!(" {flag}{joint}{value}")
    } else if value.contains(['"', '$', '`', '\\', '!']) {
        format!(" {flag}{joint}'{}'", value.replace('\'', r"'\''"))
    } else {
        // Windows reads double quotes too.
        format!(" {flag}{joint}\"{value}\"")
    }
}
