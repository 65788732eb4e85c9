//! The values of arguments: cards, targets, and options of each kind.

use std::convert::Infallible;

use make24::api::Kind;
use make24::text::{binding as words, must_be};
use make24::{Game, Lang, MAX_CARDS, Number};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyFloat, PyInt, PyList, PyRange, PyTuple};

use crate::convert::{card, choice, integer_of, text_of};
use crate::errors::{InputError, shown};

/// A target, unless it is left out or `...`. `None` is not that: it is a hole in someone's data.
pub struct Target<'py>(pub Option<Bound<'py, PyAny>>);

impl<'py> FromPyObject<'_, 'py> for Target<'py> {
    type Error = Infallible;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> Result<Self, Infallible> {
        Ok(Target((!value.is(value.py().Ellipsis())).then(|| value.to_owned())))
    }
}

/// Reading the cards is a good part of a short `check`, so a plain `int` goes straight in.
fn each_card<'py>(
    items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    read: impl Fn(Bound<'py, PyAny>) -> PyResult<Number>,
) -> PyResult<Vec<Number>> {
    let mut cards = Vec::with_capacity(items.len());
    for item in items {
        match item.cast_exact::<PyInt>().ok().and_then(|integer| integer.extract::<i64>().ok()) {
            Some(word) => cards.push(word.into()),
            None => cards.push(read(item)?),
        }
    }
    Ok(cards)
}

/// The cards of any iterable.
pub fn listed_cards(cards: &Bound<'_, PyAny>, game: &Game, lang: Lang) -> PyResult<Vec<Number>> {
    let read = |value: Bound<'_, PyAny>| card(&value, game, lang);
    if let Ok(list) = cards.cast::<PyList>() {
        return each_card(list.iter(), read);
    }
    if let Ok(tuple) = cards.cast::<PyTuple>() {
        return each_card(tuple.iter(), read);
    }
    // These iterate, but not over cards.
    let misleads = cards.is_instance_of::<PyBytes>()
        || cards.is_instance_of::<PyByteArray>()
        || cards.is_instance_of::<PyDict>();
    let items = cards.try_iter().ok().filter(|_| !misleads);
    let items = items.ok_or_else(|| PyTypeError::new_err(words::not_cards(shown(cards), lang)))?;
    // It may be endless.
    let listed: Vec<Number> = items.take(MAX_CARDS + 1).map(|item| read(item?)).collect::<PyResult<_>>()?;
    if listed.len() > MAX_CARDS {
        return Err(InputError::new_err(words::endless_hand(lang)));
    }
    Ok(listed)
}

fn integer_text(value: &Bound<'_, PyAny>) -> Option<String> {
    // Python refuses to print a huge integer, and no option takes one.
    Some(integer_of(value)?.str().map_or_else(|_| String::new(), |text| text.to_string()))
}

/// A float as the fraction that it is exactly, so that it reads back as the same float.
fn float_text(value: &Bound<'_, PyAny>) -> Option<String> {
    let float: f64 = value.extract().ok().filter(|_| value.extract::<bool>().is_err())?;
    let ratio = PyFloat::new(value.py(), float.clamp(-1e30, 1e30)).call_method0("as_integer_ratio");
    Some(ratio.and_then(|ratio| pair_text(&ratio)).unwrap_or_default())
}

fn pair_text(pair: &Bound<'_, PyAny>) -> PyResult<String> {
    let [first, second] = pair.extract::<[Bound<'_, PyAny>; 2]>()?;
    Ok(format!("{first}/{second}"))
}

fn range_text(value: &Bound<'_, PyAny>) -> Option<String> {
    let range = value.cast::<PyRange>().ok()?;
    let last = range.getattr("stop").ok()?.sub(1).ok()?;
    let is_whole = range.getattr("step").ok()?.eq(1).ok()?;
    Some(if is_whole { format!("{}..{last}", range.getattr("start").ok()?) } else { range.to_string() })
}

/// `value` as it would be typed after the flag `name`. A type that its `kind` does not take is refused.
pub fn typed(name: &str, kind: Kind, value: &Bound<'_, PyAny>, lang: Lang) -> PyResult<String> {
    let string = || Some(text_of(value.cast().ok()?).ok()?.into_owned());
    let text = match kind {
        // A string such as "no" is refused rather than taken as true.
        Kind::Switch => value.extract::<bool>().ok().map(|is_on| is_on.to_string()),
        Kind::Text | Kind::Path | Kind::Language => string(),
        Kind::Whole(..) | Kind::Model => integer_text(value),
        Kind::Name(_) | Kind::Place | Kind::Bytes => string().or_else(|| integer_text(value)),
        Kind::Range | Kind::Levels => string().or_else(|| integer_text(value)).or_else(|| range_text(value)),
        Kind::Seconds | Kind::Share => string().or_else(|| float_text(value)),
        Kind::Operators => string().or_else(|| Some(value.extract::<Vec<String>>().ok()?.join(","))),
        Kind::Shard => string().or_else(|| Some(pair_text(value).unwrap_or_default())),
        Kind::Target => Some(choice(value, lang)?.to_string()),
    };
    text.ok_or_else(|| PyTypeError::new_err(must_be(name, kind, &shown(value), lang)))
}
