//! The `make24` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(make24::internal::run_command(std::env::args_os()))
}
