use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{command, feed, finish};

#[test]
fn rows_keep_their_order_on_any_number_of_threads() {
    let hands: String = (1..400).map(|at| format!("{} 3 {} 8\n", at % 13, at / 13)).collect();
    let (one, many) = (feed("--json --threads 1", &hands), feed("-i - --json --threads 5", &hands));
    assert_eq!((one.code, &one.out), (0, &many.out));
    assert!(many.rows().iter().map(|row| row["line"].as_u64().unwrap()).eq(1..400));
}

#[test]
fn a_bad_line_outranks_a_limit() {
    let hard = "1 2 3 4 5 6 7 8 9 10 = 231051\n";
    assert_eq!(feed("--time-limit 0.001", hard).code, 3);
    let run = feed("--json --time-limit 0.001", &format!("3 x\n{hard}"));
    assert_eq!(json!([run.code, run.rows()[0]["line"], run.rows()[1]["solvable"]]), json!([2, 1, null]));
    let text = feed("", "1 1 1 1\n3 x\n");
    assert!(text.out == "1 1 1 1: No solution\n" && text.err.starts_with("error: line 2: 'x'"));
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = command("--json").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, expected) in [("hello", "error"), ("3388", "8/(3-8/3)"), ("1111", "false")] {
        child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(expected));
    }
    assert_eq!(finish(child).code, 2);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command("").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(b"3 3 8 8\n").unwrap();
    let run = finish(child);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_it_with_130() {
    let mut child = command("").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"3 3 8 8\n").unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(finish(child).code, 130);
}

#[test]
#[ignore = "needs MAKE24_REFERENCE_DATA"]
fn reference_file_of_solvable_hands() {
    let folder = std::env::var("MAKE24_REFERENCE_DATA").unwrap();
    let run = finish(command("--json -i human-times.csv").current_dir(folder).spawn().unwrap());
    assert_eq!((run.code, run.rows().len()), (0, 864));
    assert!(run.rows().iter().all(|row| row["solvable"] == true));
}
