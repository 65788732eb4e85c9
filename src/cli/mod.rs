//! The `make24` command. This is the only place that opens or prints anything.

use std::ffi::OsString;

/// Runs the command with these arguments, the program's name first, and returns its exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let _ = arguments;
    2
}
