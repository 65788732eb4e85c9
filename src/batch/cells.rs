//! The cells of a delimited row.
//!
//! A CSV library reads on past a stray quote and loses the rows after it. This takes a line at a time, so
//! that the caller can give up on one row and keep the rest.

pub(super) const DELIMITERS: [char; 6] = ['\t', ',', ';', '|', '，', '；'];

const MOST_COLUMNS: usize = 1 << 14;

/// How a row stands after a line.
#[derive(PartialEq, Eq)]
pub(super) enum Ending {
    Complete,
    InsideQuotes,
    /// Text follows a closing quote.
    Broken,
}

/// Adds the cells of `line`. If `quoted`, the line goes on with the last of `cells`.
pub(super) fn extend(cells: &mut Vec<String>, line: &str, delimiter: char, mut quoted: bool) -> Ending {
    let mut rest = line;
    let is_padding = |letter: char| letter != delimiter && letter.is_whitespace();
    loop {
        let mut cell = if quoted { cells.pop().unwrap_or_default() + "\n" } else { String::new() };
        if !quoted && let Some(inside) = rest.trim_start_matches(is_padding).strip_prefix('"') {
            (rest, quoted) = (inside, true);
        }
        let was_quoted = quoted;
        while quoted {
            let Some((text, after)) = rest.split_once('"') else {
                cells.push(cell + rest);
                return Ending::InsideQuotes;
            };
            cell += text;
            quoted = after.starts_with('"');
            cell += if quoted { "\"" } else { "" };
            rest = &after[usize::from(quoted)..];
        }
        let (text, after) =
            rest.split_once(delimiter).map_or((rest, None), |(text, after)| (text, Some(after)));
        if was_quoted && !text.trim().is_empty() {
            return Ending::Broken;
        }
        cells.push(cell + text.trim());
        match after {
            Some(after) => rest = after,
            None => return Ending::Complete,
        }
    }
}

/// The cells of a row that is one whole line, if there are no more than a spreadsheet has columns.
pub(super) fn split(line: &str, delimiter: char) -> Option<Vec<String>> {
    if line.matches(delimiter).count() >= MOST_COLUMNS {
        return None;
    }
    let mut cells = Vec::new();
    (extend(&mut cells, line, delimiter, false) == Ending::Complete).then_some(cells)
}

/// The cells under the delimiter that gives the most.
pub(super) fn split_widest(line: &str) -> (char, Vec<String>) {
    let each =
        DELIMITERS.into_iter().rev().filter_map(|delimiter| Some((delimiter, split(line, delimiter)?)));
    each.max_by_key(|(_, cells)| cells.len()).unwrap_or((',', Vec::new()))
}
