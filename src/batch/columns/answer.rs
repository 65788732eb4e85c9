//! The column of the answer. A key is never judged in place of a pupil or a model.

use super::{Finder, Seen, ambiguous};
use crate::batch::heading::{Author, Role};
use crate::batch::record::Column;
use crate::batch::{Field, RowErrorKind, reply};

fn texts(seen: &Seen) -> Vec<String> {
    seen.filled().filter_map(reply::samples).flatten().collect()
}

/// Whether a text has an operator between two numbers, and not as a date has, or says that there is no solution.
fn looks_like_answer(text: &str) -> bool {
    let signs: Vec<char> = text.chars().filter(|letter| !" ()（）".contains(*letter)).collect();
    let count = |operators: &str| {
        signs
            .windows(3)
            .filter(|it| it[0].is_numeric() && operators.contains(it[1]) && it[2].is_numeric())
            .count()
    };
    let is_identifier = text.contains(|letter: char| letter.is_ascii_alphabetic());
    count("+*×÷＋x") > 0
        || count("-/") > 2 && !is_identifier
        || text.contains("无解")
        || text.eq_ignore_ascii_case("no solution")
}

/// Whose answers a column holds, if its heading says that it holds any.
fn author(seen: &Seen) -> Option<Author> {
    let Role::Answer(author) = seen.role() else { return None };
    if seen.is_shared || seen.filled().any(|value| reply::samples(value).is_none()) {
        return None;
    }
    let is_asked = seen.filled().any(|value| reply::questions(value).is_some_and(|asked| !asked.is_empty()));
    let is_prompt = is_asked && texts(seen).concat().is_empty();
    // Inside a row's objects, a plain `answer` is the dataset's.
    let is_datasets = author == Author::Unsaid && seen.depth > 0 && !seen.column.is_listed;
    Some(if is_prompt || is_datasets { Author::Key } else { author })
}

impl Finder<'_> {
    /// The one column that can be the answer. There is none only if answers are optional.
    pub(super) fn answer(&self) -> Result<Option<Column>, RowErrorKind> {
        let mut headed: Vec<(&Seen, Author)> = Vec::new();
        for seen in &self.seen {
            if !headed.iter().any(|(outer, _)| seen.column.is_inside(&outer.column)) {
                headed.extend(author(seen).map(|author| (seen, author)));
            }
        }
        let surest = headed.iter().map(|(_, author)| *author).max().unwrap_or(Author::Key);
        if self.reader.answers_are_optional && surest == Author::Key {
            return Ok(None);
        }
        // A bare number under `answer` is a result, and then the arithmetic beside it may be the answer.
        let is_result = headed.iter().all(|(seen, author)| *author == Author::Key || seen.is_numeric());
        let least = match surest {
            Author::Candidate => Author::Model,
            Author::Model | Author::Unsaid if !is_result => Author::Unsaid,
            _ => Author::Key,
        };
        headed.retain(|(_, author)| *author >= least);
        let top = headed.iter().map(|(seen, _)| seen.depth).min();
        headed.retain(|(seen, author)| *author >= Author::Model || Some(seen.depth) == top);

        let mut found: Vec<&Seen> = headed.into_iter().map(|(seen, _)| seen).collect();
        if surest <= Author::Unsaid {
            // Beside what may be the key, answers under any other heading count too.
            let is_unheaded =
                |seen: &Seen| matches!(seen.role(), Role::Unknown | Role::Unnamed) && seen.depth == 0;
            let has_answers =
                |seen: &Seen| !seen.has_objects() && texts(seen).iter().any(|it| looks_like_answer(it));
            found.extend(self.seen.iter().filter(|seen| is_unheaded(seen) && has_answers(seen)));
        }
        match found[..] {
            [] => Err(self.missing(Field::Answer)),
            [one] => Ok(Some(one.column.clone())),
            _ => Err(ambiguous(Field::Answer, &found)),
        }
    }
}
