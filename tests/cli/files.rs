//! Files as people and programs save them. A case has the rows that must come out, or part of its one error.

use encoding_rs::Encoding;
use serde_json::{Value, json};

use crate::{Run, command, pipe};

fn is_refused_once(run: &Run, cause: &str) -> bool {
    let errors: Vec<Value> = run.rows().iter().map(|row| row["error"].clone()).collect();
    run.code == 2 && matches!(&errors[..], [Value::String(error)] if error.contains(cause))
}

fn holds(case: &Value, run: &Run) -> bool {
    let field = |name: &str| Value::from_iter(run.rows().iter().map(|row| row[name].clone()));
    let puzzles = Value::from_iter(run.rows().iter().map(|row| json!([row["cards"], row["target"]])));
    let is_read =
        case["puzzles"] == puzzles || ["solvable", "correct"].iter().any(|name| case[name] == field(name));
    match case["refused"].as_str() {
        Some(cause) => is_refused_once(run, cause),
        None => run.code == 0 && is_read || case["may_refuse"] == true && is_refused_once(run, "--"),
    }
}

#[test]
fn every_file_is_read_rightly_or_refused_once() {
    let mut failures = String::new();
    for line in include_str!("files.jsonl").lines().chain(include_str!("more-files.jsonl").lines()) {
        let case: Value = serde_json::from_str(line).unwrap();
        let encoding = Encoding::for_label(case["encoding"].as_str().unwrap_or("utf-8").as_bytes()).unwrap();
        let arguments = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let file = encoding.encode(case["text"].as_str().unwrap()).0;
        let run = pipe(command("").args(arguments).args(["--json", "-i", "-"]), &file);
        if !holds(&case, &run) {
            failures += &format!("{}\n{}{}", case["why"], run.out, run.err);
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
