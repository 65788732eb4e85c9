//! The native module of the Python package. It converts values; the library does all the work.

mod cells;
mod checking;
mod convert;
mod dealing;
mod episode;
mod errors;
mod evaluating;
mod interrupt;
mod reading;
mod settings;
mod solving;
mod surveying;
mod values;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;

    use pyo3::prelude::*;
    use pyo3::types::PyString;

    #[pymodule_export]
    use crate::cells::reply;
    #[pymodule_export]
    use crate::checking::{Judgement, check, check_batch, hint, trace};
    #[pymodule_export]
    use crate::dealing::{Dealer, Stream};
    #[pymodule_export]
    use crate::episode::{Episode, move_text};
    #[pymodule_export]
    use crate::evaluating::{accuracy_plot, majority_at, same_ideas, verdict_names};
    #[pymodule_export]
    use crate::reading::{Row, Rows, bears_on_puzzle, lacks_puzzle, read_row};
    #[pymodule_export]
    use crate::settings::{read_puzzle, read_rules, rule_flags};
    #[pymodule_export]
    use crate::solving::{closest, is_solvable, rate, solutions, solve, solve_batch};
    #[pymodule_export]
    use crate::surveying::{census, census_rows, first_missing, targets, values};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Users' text as a terminal may be given it.
    #[pyfunction]
    fn printable(text: &Bound<'_, PyString>) -> PyResult<String> {
        Ok(make24::text::printable(&crate::convert::text_of(text)?))
    }

    /// Runs the command, and returns its exit code.
    #[pyfunction]
    fn run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| {
            let code = make24::cli::run(arguments);
            // Only a Rust `main` flushes this on the way out. A closed pipe is no error.
            let _ = std::io::stdout().flush();
            code
        })
    }
}
