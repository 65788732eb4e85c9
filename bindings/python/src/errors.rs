//! The library's errors as the exceptions of the package.

use make24::text::{binding as words, printable};
use make24::{Describe, Lang, Stopped};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

pyo3::import_exception!(make24._errors, InputError);
pyo3::import_exception!(make24._errors, DealError);
pyo3::import_exception!(make24._errors, LimitError);
pyo3::import_exception!(make24._errors, TimeLimitError);
pyo3::import_exception!(make24._errors, MemoryLimitError);

pub fn bad_input(error: &impl Describe, lang: Lang) -> PyErr {
    InputError::new_err(error.describe(lang))
}

pub fn limit(stopped: Stopped, lang: Lang) -> PyErr {
    let message = stopped.describe(lang);
    match stopped {
        Stopped::Time => TimeLimitError::new_err(message),
        Stopped::Memory => MemoryLimitError::new_err(message),
        _ => LimitError::new_err(message),
    }
}

/// A value as a message shows it.
pub fn shown(value: &Bound<'_, PyAny>) -> String {
    let text = value.repr().map_or_else(|_| "…".into(), |text| printable(&text.to_string()));
    text.char_indices().nth(60).map_or_else(|| text.clone(), |(at, _)| format!("{}…", &text[..at]))
}

/// `error` with another message, if it is one that bad arguments or a limit cause.
pub fn reworded(py: Python<'_>, error: PyErr, message: impl FnOnce(String) -> String) -> PyErr {
    if error.is_instance_of::<InputError>(py)
        || error.is_instance_of::<LimitError>(py)
        || error.is_instance_of::<PyTypeError>(py)
    {
        return PyErr::from_type(error.get_type(py), message(error.value(py).to_string()));
    }
    error
}

/// `error` with the place in a batch that caused it.
pub fn at_item(py: Python<'_>, index: usize, error: PyErr, lang: Lang) -> PyErr {
    reworded(py, error, |cause| words::at_item(index, cause, lang))
}
