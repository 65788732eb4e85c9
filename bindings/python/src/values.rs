//! The values of arguments, each refused under its own name.

use std::convert::Infallible;
use std::time::Duration;

use make24::cli::read_bytes;
use make24::{Faces, Lang, MAX_CARDS, Number};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyInt, PyList, PyRange, PyTuple};

use crate::convert::{card, integer_of, number, text_of};
use crate::errors::{InputError, wrong_type, wrong_value};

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
pub fn listed_cards(cards: &Bound<'_, PyAny>, faces: Faces, lang: Lang) -> PyResult<Vec<Number>> {
    let read = |value: Bound<'_, PyAny>| card(&value, faces, lang);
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
    let items = items.ok_or_else(|| wrong_type("the cards", "a list or a string", cards))?;
    // It may be endless.
    let listed: Vec<Number> = items.take(MAX_CARDS + 1).map(|item| read(item?)).collect::<PyResult<_>>()?;
    if listed.len() > MAX_CARDS {
        return Err(InputError::new_err(format!("the hand is over the limit of {MAX_CARDS} cards")));
    }
    Ok(listed)
}

pub fn string(name: &str, value: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(text_of(value.cast().map_err(|_| wrong_type(name, "a string", value))?)?.into_owned())
}

pub fn whole(name: &str, least: u64, value: &Bound<'_, PyAny>) -> PyResult<u64> {
    let expected = || format!("an int from {least} to 2**64 - 1");
    let integer = integer_of(value).ok_or_else(|| wrong_type(name, &expected(), value))?;
    integer
        .extract()
        .ok()
        .filter(|&whole| whole >= least)
        .ok_or_else(|| wrong_value(name, &expected(), value))
}

/// An int, a `range` or a string, as it would be typed after a flag.
pub fn flag_text(name: &str, value: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Some(integer) = integer_of(value) {
        return Ok(number(&integer, name, Lang::default())?.to_string());
    }
    if value.is_instance_of::<PyRange>() {
        if !value.getattr("step")?.eq(1)? {
            return Err(wrong_value(name, "a range in steps of 1", value));
        }
        return Ok(format!("{}..{}", value.getattr("start")?, value.getattr("stop")?.sub(1)?));
    }
    string(name, value).map_err(|_| wrong_type(name, "an int, a range or a string such as '1..5'", value))
}

pub fn ops_text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    string("ops", value).or_else(|error| Ok(value.extract::<Vec<String>>().map_err(|_| error)?.join(",")))
}

pub fn seconds(value: &Bound<'_, PyAny>) -> PyResult<Duration> {
    let expected = "a number of seconds, or 0 for none";
    let seconds: f64 = value.extract().map_err(|_| wrong_type("time_limit", expected, value))?;
    if seconds.is_nan() || seconds < 0.0 {
        return Err(wrong_value("time_limit", expected, value));
    }
    let least = Duration::from_nanos(u64::from(seconds > 0.0));
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).max(least))
}

/// A truth value. A string such as `"no"` is refused rather than taken as true.
pub fn switch(name: &str, value: &Bound<'_, PyAny>) -> PyResult<bool> {
    value.extract().map_err(|_| wrong_type(name, "a bool", value))
}

/// A count from 1.
pub fn count(name: &str, value: &Bound<'_, PyAny>) -> PyResult<usize> {
    Ok(usize::try_from(whole(name, 1, value)?).unwrap_or(usize::MAX))
}

pub fn bytes(name: &str, value: &Bound<'_, PyAny>) -> PyResult<usize> {
    let Ok(text) = string(name, value) else { return count(name, value) };
    read_bytes(&text).map_err(|_| wrong_value(name, "a size above 0, such as '512MiB' or '2GB'", value))
}
