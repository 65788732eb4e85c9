//! The `make24` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(make24::cli::run(std::env::args_os()))
}
