//! A regular expression that takes a puzzle out of a text.

use std::str::FromStr;

use super::Regex;

/// A regular expression with a group named `cards`, and perhaps one named `target`.
///
/// ```
/// use make24::Game;
/// use make24::batch::{Columns, Rows};
///
/// let mut columns = Columns::default();
/// columns.pattern = Some("(?<cards>.*):(?<target>.*)".parse()?);
/// let row = Rows::new(&b"50,8,3,7,2,10:556"[..], Game::default(), columns).next().unwrap()?;
/// assert_eq!(row.puzzle.target(), &556.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pattern(Regex);

/// Why a text is not a [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// It is no regular expression, for this cause.
    #[error("{0}")]
    Syntax(String),
    /// It has no group named `cards`, or has one named neither that nor `target`.
    #[error("the groups must be named cards and target")]
    Groups,
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Pattern, PatternError> {
        let regex = Regex::new(text).map_err(|error| {
            let cause = error.to_string().lines().last().unwrap_or_default().replace("error: ", "");
            PatternError::Syntax(cause)
        })?;
        let mut names: Vec<&str> = regex.capture_names().flatten().collect();
        names.sort_unstable();
        // A misspelt `target` would leave it at 24.
        if names == ["cards"] || names == ["cards", "target"] {
            Ok(Pattern(regex))
        } else {
            Err(PatternError::Groups)
        }
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Pattern) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Pattern {}

impl Pattern {
    /// The expression as it was written.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// The cards and the target of each match.
    pub(super) fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
        self.0.captures_iter(text).filter_map(|groups| {
            Some((groups.name("cards")?.as_str(), groups.name("target").map(|target| target.as_str())))
        })
    }
}
