//! Python's values as the cells of a row.

use make24::Lang;
use make24::api::{self, Value};
use make24::text::binding::not_an_answer;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};

use crate::convert::text_of;

/// A list may hold itself, so what lies past these is left out.
const DEEPEST: usize = 12;
const MOST_VALUES: usize = 1 << 22;
/// How NumPy, Arrow and pydantic give their values as plain ones.
const TO_PLAIN: [&str; 4] = ["tolist", "to_pylist", "as_py", "model_dump"];

fn float(number: f64) -> Value {
    // `0.5` is exactly what it prints as, and `0.1` is not.
    let is_exact = number.fract() == 0.0 && number.abs() < (1u64 << 53) as f64
        || (number * 1024.0).fract() == 0.0 && number.abs() < 1e5;
    match format!("{number:?}") {
        _ if number.is_nan() => Value::Null,
        text if is_exact => Value::Literal(text),
        text => Value::Inexact(text),
    }
}

fn convert(value: &Bound<'_, PyAny>, depth: usize, count: &mut usize) -> PyResult<Value> {
    *count += 1;
    if value.is_none() || depth > DEEPEST || *count > MOST_VALUES {
        return Ok(Value::Null);
    } else if let Ok(text) = value.cast::<PyString>() {
        return Ok(Value::Text(text_of(text)?.into_owned()));
    } else if let Ok(truth) = value.cast::<PyBool>() {
        return Ok(Value::Literal(truth.is_true().to_string()));
    } else if let Some(integer) = value.cast::<PyInt>().ok().and_then(|it| it.extract::<i64>().ok()) {
        return Ok(Value::Literal(integer.to_string()));
    } else if let Ok(number) = value.cast::<PyFloat>() {
        return Ok(float(number.value()));
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        return Ok(Value::Text(String::from_utf8_lossy(bytes.as_bytes()).into_owned()));
    }
    let mut inner = |item: &Bound<'_, PyAny>| convert(item, depth + 1, count);
    if !value.is_instance_of::<PyList>() && !value.is_instance_of::<PyTuple>() {
        if let Ok(mapping) = value.cast::<PyMapping>() {
            let mut cells = Vec::new();
            for pair in mapping.items()? {
                cells.push((text_of(&pair.get_item(0)?.str()?)?.into(), inner(&pair.get_item(1)?)?));
            }
            return Ok(Value::Object(cells));
        } else if let Some(method) = TO_PLAIN.iter().find_map(|name| value.getattr(name).ok()) {
            return inner(&method.call0()?);
        }
        match value.get_type().name()?.to_str()? {
            "Solution" => return inner(&value.getattr("expression")?),
            "NAType" => return Ok(Value::Null),
            // What has no length may be endless.
            _ if value.len().is_ok() && value.try_iter().is_ok() => {}
            _ => return Ok(Value::Literal(value.str().map_or_else(|_| "…".into(), |text| text.to_string()))),
        }
    }
    Ok(Value::List(value.try_iter()?.take(MOST_VALUES).map(|item| inner(&item?)).collect::<PyResult<_>>()?))
}

pub fn cell(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    convert(value, 0, &mut 0)
}

/// The text of a string, a `Solution` or a chat's reply. A hole is empty.
#[pyfunction]
pub fn reply(answer: &Bound<'_, PyAny>) -> PyResult<String> {
    let kind = answer.get_type().name()?;
    api::reply(&cell(answer)?).ok_or_else(|| PyTypeError::new_err(not_an_answer(kind, Lang::default())))
}
