//! The command, run as a user runs it.
#![cfg(feature = "cli")]

mod batches;
mod dealing;
mod files;
mod judging;
mod limits;
mod manual;
mod marking;
mod mishaps;
mod operators;
mod overlap;
mod play;
mod solve;
mod surface;
mod surveys;
mod terminal;
mod usage;
mod worksheet;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn row(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// The cards and target of each row.
    fn puzzles(&self) -> Vec<String> {
        self.rows().iter().map(|row| format!("{} {}", row["cards"], row["target"])).collect()
    }
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_make24"));
    command.args(arguments.split_whitespace()).env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn feed(arguments: &str, input: &str) -> Run {
    pipe(&mut command(arguments), input.as_bytes())
}

fn pipe(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // A command may end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        finish(child)
    })
}

/// A folder for a test's files, in which commands run.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn run(&self, arguments: &str) -> Run {
        pipe(command(arguments).current_dir(&self.0), b"")
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        std::fs::read_dir(&self.0).unwrap().count()
    }
}

fn run(arguments: &str) -> Run {
    feed(arguments, "")
}
