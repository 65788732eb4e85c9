//! Other solvers, as programs in the folder that `MAKE24_PEERS` names.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use make24::Puzzle;

use crate::jobs::Peer;

pub fn two_figures(output: &[u8]) -> [f64; 2] {
    let text = String::from_utf8_lossy(output);
    let figures: Vec<f64> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    figures.try_into().unwrap_or_else(|_| panic!("expected two figures, not {text:?}"))
}

/// Gives a program one line `target card card …` for each puzzle. `None` if it is not there.
fn ask(program: &str, puzzles: &[Puzzle]) -> Option<(Vec<u8>, f64)> {
    let path = PathBuf::from(std::env::var_os("MAKE24_PEERS")?).join(program);
    let line = |puzzle: &Puzzle| {
        puzzle.cards().iter().fold(puzzle.target().to_string(), |line, card| format!("{line} {card}")) + "\n"
    };
    let input: String = puzzles.iter().map(line).collect();
    let start = Instant::now();
    let mut child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
    child.stdin.take()?.write_all(input.as_bytes()).expect("the peer reads its input");
    let output = child.wait_with_output().expect("the peer ends");
    Some((output.stdout, start.elapsed().as_secs_f64()))
}

/// The peer's time, once its answer has been checked.
pub fn seconds(peer: &Peer) -> Option<f64> {
    match peer {
        Peer::Job(name) => Some(crate::run(name, 1).work),
        Peer::Yardstick(puzzle) => {
            let (output, seconds) = ask("decide", std::slice::from_ref(puzzle))?;
            assert_eq!(output, b"0\n", "the yardstick solved {puzzle:?}");
            Some(seconds)
        }
        Peer::Solver { program, puzzles, answer } => solver_seconds(program, &puzzles(), *answer),
    }
}

pub fn solver_seconds(program: &str, puzzles: &[Puzzle], answer: u64) -> Option<f64> {
    let [given, seconds] = two_figures(&ask(program, puzzles)?.0);
    assert_eq!(given as u64, answer, "{program} gave another answer");
    Some(seconds)
}
