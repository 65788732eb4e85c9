//! Python values to the library's, and back.

use std::borrow::Cow;

use make24::api::{Kind, read_card, read_choice};
use make24::notation::read_number;
use make24::text::{binding as words, must_be};
use make24::{Describe, Game, Lang, MAX_DIGITS, Number, NumberError, Targets};
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, intern};
use serde::Serialize;
use serde_json::Value;

use crate::cells::reply;
use crate::errors::{InputError, bad_input, shown};

/// What a message calls a number.
type Noun = fn(Lang) -> String;

/// The fields of the shared rows that hold exact numbers, some of them as text.
const NUMBER_FIELDS: [&str; 7] =
    ["cards", "target", "target_choices", "value", "left", "missing", "solvable_chance"];

/// The text of a string. Each lone surrogate becomes one U+FFFD, so positions in it still hold.
pub fn text_of<'a>(string: &'a Bound<'_, PyString>) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = string.to_str() {
        return Ok(Cow::Borrowed(text));
    }
    let encoded = string.call_method1("encode", ("utf-32-le", "surrogatepass"))?;
    let (units, _) = encoded.cast::<PyBytes>()?.as_bytes().as_chunks();
    let letter = |unit| char::from_u32(u32::from_le_bytes(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
    Ok(units.iter().copied().map(letter).collect())
}

/// The `int` that a value stands for, if it is one of any library's integers and no truth value.
pub fn integer_of<'py>(value: &Bound<'py, PyAny>) -> Option<Bound<'py, PyAny>> {
    // Before NumPy 2.3, its `bool` passes for an integer as Python's does.
    if value.get_type().name().is_ok_and(|name| name == "bool" || name == "bool_") {
        return None;
    }
    value.call_method0(intern!(value.py(), "__index__")).ok()
}

fn parse_integer(integer: &Bound<'_, PyAny>) -> PyResult<Result<Number, NumberError>> {
    if let Ok(word) = integer.extract::<i64>() {
        return Ok(Ok(word.into()));
    }
    // Python refuses to print a huge integer, or takes long.
    if integer.call_method0("bit_length")?.extract::<usize>()? > 4 * MAX_DIGITS {
        return Ok(Err(NumberError::TooManyDigits));
    }
    Ok(integer.str()?.to_str()?.parse())
}

/// A fraction, a decimal or a float. It must be exactly the number that it prints as.
fn ratio(value: &Bound<'_, PyAny>, what: Noun, lang: Lang) -> PyResult<Number> {
    if !value.hasattr("as_integer_ratio")? || value.is_instance_of::<PyBool>() {
        return Err(PyTypeError::new_err(must_be(&what(lang), Kind::Target, &shown(value), lang)));
    }
    let inexact = || InputError::new_err(words::inexact(what(lang), shown(value), lang));
    let printed = match value.str().map_err(|_| inexact())?.to_str()?.parse::<Number>() {
        Err(error @ NumberError::TooManyDigits) => return Err(refused(value, what, error, lang)),
        printed => printed.map_err(|_| inexact())?,
    };
    // From here on, a float may be what is left of a neighbouring integer.
    let is_rounded = value.is_instance_of::<PyFloat>() && printed.abs() >= (1i64 << 53).into();
    let (top, bottom) = value.call_method0("as_integer_ratio")?.extract()?;
    let is_same = parse_integer(&top)? == Ok(printed.numerator())
        && parse_integer(&bottom)? == Ok(printed.denominator());
    if is_same && !is_rounded { Ok(printed) } else { Err(inexact()) }
}

fn refused(value: &Bound<'_, PyAny>, what: Noun, error: NumberError, lang: Lang) -> PyErr {
    InputError::new_err(words::unreadable(what(lang), shown(value), error.describe(lang), lang))
}

/// The exact number in `value`, which messages call `what`.
#[inline]
pub fn number(value: &Bound<'_, PyAny>, what: Noun, lang: Lang) -> PyResult<Number> {
    let read = if value.is_exact_instance_of::<PyInt>() {
        parse_integer(value)?
    } else if let Ok(string) = value.cast::<PyString>() {
        read_number(&text_of(string)?)
    } else if let Some(integer) = integer_of(value) {
        parse_integer(&integer)?
    } else {
        return ratio(value, what, lang);
    };
    read.map_err(|error| refused(value, what, error, lang))
}

/// A target, or a choice of them as a string such as `±24`, a list or a tuple.
#[inline]
pub fn choice(value: &Bound<'_, PyAny>, lang: Lang) -> PyResult<Targets> {
    let one = |value: &Bound<'_, PyAny>| number(value, words::the_target, lang);
    if let Ok(string) = value.cast::<PyString>() {
        return read_choice(&text_of(string)?)
            .map_err(|error| refused(value, words::the_target, error, lang));
    }
    if !(value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>()) || value.len()? < 2 {
        return one(value).map(Targets::one);
    }
    let mut choices = value.try_iter()?.map(|item| one(&item?)).collect::<PyResult<Vec<_>>>()?;
    Ok(Targets::either(choices.remove(0), choices))
}

#[inline]
pub fn card(value: &Bound<'_, PyAny>, game: &Game, lang: Lang) -> PyResult<Number> {
    if !value.is_exact_instance_of::<PyInt>()
        && let Ok(string) = value.cast::<PyString>()
    {
        return read_card(&text_of(string)?, game).map_err(|error| bad_input(&error, lang));
    }
    number(value, words::a_card, lang)
}

/// An answer as a string. The library takes it out of whatever else may hold one, such as a chat.
#[inline]
pub fn answer_string<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyString>> {
    match value.cast::<PyString>() {
        Ok(string) => Ok(string.clone()),
        Err(_) => Ok(PyString::new(value.py(), &reply(value)?)),
    }
}

fn from_text<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
    static FRACTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    if text.contains('/') {
        return FRACTION.import(py, "fractions", "Fraction")?.call1((text,));
    }
    text.parse::<i64>()
        .map_or_else(|_| py.get_type::<PyInt>().call1((text,)), |word| word.into_bound_py_any(py))
}

/// An `int`, or else a `Fraction`.
pub fn from_number<'py>(py: Python<'py>, number: &Number) -> PyResult<Bound<'py, PyAny>> {
    number.to_i64().map_or_else(|| from_text(py, &number.to_string()), |word| word.into_bound_py_any(py))
}

pub fn from_numbers<'py>(py: Python<'py>, numbers: &[Number]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, numbers.iter().map(|number| from_number(py, number)).collect::<PyResult<Vec<_>>>()?)
}

/// The JSON under the name `field`, with tuples for lists and with exact numbers.
pub fn from_json<'py>(py: Python<'py>, field: &str, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(truth) => truth.into_bound_py_any(py),
        Value::Number(number) => match number.as_i128() {
            Some(integer) => match i64::try_from(integer) {
                Ok(word) => word.into_bound_py_any(py),
                Err(_) => integer.into_bound_py_any(py),
            },
            None => number.as_f64().into_bound_py_any(py),
        },
        Value::String(text) if NUMBER_FIELDS.contains(&field) => from_text(py, text),
        Value::String(text) => text.into_bound_py_any(py),
        Value::Array(items) => {
            let items: PyResult<Vec<_>> = items.iter().map(|item| from_json(py, field, item)).collect();
            Ok(PyTuple::new(py, items?)?.into_any())
        }
        Value::Object(fields) => {
            let dict = PyDict::new(py);
            for (name, item) in fields {
                dict.set_item(name, from_json(py, name, item)?)?;
            }
            Ok(dict.into_any())
        }
    }
}

pub fn json(row: &impl Serialize) -> PyResult<Value> {
    serde_json::to_value(row).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

/// A row as a `dict`.
pub fn from_row<'py>(py: Python<'py>, row: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    from_json(py, "", &json(row)?)
}
