use serde_json::{Value, json};

use crate::{command, feed, pipe, run};

#[test]
fn every_known_answer_gets_its_verdict() {
    for line in include_str!("../judge/answers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let words = |key: &str| case[key].as_array().into_iter().flatten().map(text).collect::<Vec<_>>();
        let mut alone = command("check --json");
        alone.args(words("cards")).args(["-t", &text(&case["target"]), "-a", &text(&case["answer"])]);
        let alone = pipe(alone.args(words("flags")), b"");
        let code = i32::from(case["verdict"] != "correct");
        assert_eq!((alone.code, &alone.row()["verdict"]), (code, &case["verdict"]), "{line}");
        let batch = pipe(command("check --json").args(words("flags")), line.as_bytes());
        assert_eq!((batch.code, &batch.row()["verdict"]), (0, &case["verdict"]), "{line}");
    }
}

#[test]
fn an_answer_may_start_with_a_sign_or_be_piped() {
    assert_eq!(run("check 3 27 -a -3+27").code, 0);
    assert_eq!(run("check -a -h 3 27 --json").row()["correct"], false);
    assert_eq!(feed("check 3 3 8 8", "8/3 = 8/3\r\n3-8/3 = 1/3\r\n8/(1/3) = 24\r\n").code, 0);
    let utf16: Vec<u8> = "\u{feff}4×6\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(pipe(&mut command("check 4 6 -a -"), &utf16).code, 0);
    assert_eq!(feed("check 4 6 --json", "").row()["verdict"], "no_answer");
    let padded = |length: usize| format!("{}4*6\n", " ".repeat(length - 3));
    assert_eq!(feed("check 4 6", &padded(1 << 20)).code, 0);
    for length in [(1 << 20) + 1, 5 << 20] {
        assert_eq!(feed("check 4 6 --json", &padded(length)).row()["verdict"], "too_long");
    }
}

#[test]
fn a_fault_is_pointed_at() {
    let wrong = run("check 4 4 6 8 -a (4+8)*(7-4)");
    assert!(wrong.code == 1 && wrong.out.ends_with("  (4+8)*(7-4)\n         ^\n"), "{}", wrong.out);
}

#[test]
fn a_trace_names_the_fatal_step_and_may_be_strict() {
    let row = feed("check 4 4 6 8 --trace --json", "4+8=12\n12+6=18\n18+4=22").row();
    assert_eq!((row["steps"].as_array().unwrap().len(), &row["first_fatal"]), (3, &json!(2)));
    assert_eq!(run("check 4 6 -a 4×6 --trace --strict --json").row()["verdict"], "not_plain");
}

#[test]
fn an_open_claim_is_unknown() {
    let open = feed("check 2 3 5 7 11 13 17 19 23 -t 98765431 --memory-limit 1KiB --json", "no solution");
    assert_eq!((open.code, &open.row()["verdict"]), (3, &json!("unknown")));
}

#[test]
fn a_file_of_answers_needs_one_column_of_them() {
    let file = "nums,answer,response\n4 6,4*6,4+6\n";
    let refused = feed("check", file);
    assert!(refused.code == 2 && refused.err.contains("'answer' or 'response'"), "{}", refused.err);
    let chosen = feed("check --answer-column response", file);
    assert!(chosen.code == 0 && chosen.out.starts_with("line 2: 4 6") && chosen.err == "Correct: 0 of 1\n");
}

#[test]
fn logs_are_read_as_python_writes_them() {
    let unscored = r#"{"nums": [4, 6], "loss": NaN, "output": "\"NaN\"\nAnswer: 4*6", "logp": [-Infinity]}"#;
    assert_eq!(feed("check --json", unscored).row()["answer_span"], json!([14, 17]));
    assert!(
        feed("check", r#"{"nums": [4, 6], "target": NaN, "output": "4*6"}"#)
            .err
            .contains("the target is blank")
    );
    let cut_short = r#"{"nums": [4, 6], "output": "\ud83d\nAnswer: 4*6"}"#;
    assert_eq!(feed("check --json", cut_short).row()["correct"], true);
}

#[test]
#[ignore = "needs MAKE24_REFERENCE_DATA"]
fn reference_logs_are_taken_as_they_are() {
    let folder = std::env::var("MAKE24_REFERENCE_DATA").unwrap();
    for (name, flag) in [("model-outputs.jsonl", "--strict"), ("model-steps.jsonl", "--trace")] {
        let log = std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
        let judged = feed(&format!("check --json {flag}"), &log);
        assert_eq!((judged.code, judged.rows().len()), (0, log.lines().count()), "{name}");
    }
}

#[test]
fn hints_reveal_more_and_follow_the_steps() {
    let first = run("hint 3 3 8 8 --json").row();
    assert!(first["solvable"] == true && first["pair"].is_null() && first["solution"].is_null());
    assert_eq!(run("hint 3 3 8 8 --reveal 5 --json").row()["solution"], "8/(3-8/3)");
    assert_eq!(
        run("hint 3 3 8 8 --after 8/3 --after 3-8/3 --json").row()["left"].as_array().unwrap().len(),
        2
    );
    let lost = run("hint 3 3 8 8 --after 8+8 --json");
    assert_eq!((lost.code, &lost.row()["solvable"]), (1, &json!(false)));
    let open = run("hint 2 3 5 7 11 13 17 19 23 -t 98765431 --memory-limit 1KiB --json");
    assert!(open.code == 3 && open.row()["solvable"].is_null());
}

#[test]
fn ratings_alone_and_in_a_batch() {
    let rated = feed("rate --json", "1 1 4 6\n3 3 8 8\n1 1 1 1\n");
    let rows = rated.rows();
    assert!(
        rated.code == 0
            && rows[0]["score"].as_f64() < rows[1]["score"].as_f64()
            && rows[2]["level"].is_null()
    );
    assert!(run("rate 3 3 8 8").out.contains("\n- Every solution passes through a fraction."));
    assert_eq!(run("rate 1 1 1 1").code, 1);
}
