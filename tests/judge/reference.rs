//! Real model outputs, beside the verdicts of a simple exact script.

use std::collections::BTreeMap;

use make24::Budget;
use make24::judge::{AnswerForm, Verdict, trace};
use serde_json::Value;

use crate::{judge, puzzle, spec_of};

/// Counts the rows of `file` by the reference's label and ours, and prints each for reading.
fn tally(file: &str, label: impl Fn(&str, &str) -> &'static str) -> BTreeMap<(String, &'static str), usize> {
    let folder = std::env::var("MAKE24_REFERENCE_DATA").unwrap();
    let mut counts = BTreeMap::new();
    for (line, number) in std::fs::read_to_string(format!("{folder}/{file}")).unwrap().lines().zip(1..) {
        let row: Value = serde_json::from_str(line).unwrap();
        let ours = label(&spec_of(&row["numbers"], &row["target"]), row["output"].as_str().unwrap());
        println!("{file} {number} {ours}");
        *counts.entry((row["reference"].as_str().unwrap().to_owned(), ours)).or_default() += 1;
    }
    counts
}

#[test]
#[ignore = "needs MAKE24_REFERENCE_DATA"]
fn reference_outputs_agree() {
    for ((reference, ours), count) in tally("model-outputs.jsonl", |spec, text| match judge(spec, text) {
        steps if steps.is_correct() && steps.form == Some(AnswerForm::Steps) => "correct_steps",
        other => other.verdict().name(),
    }) {
        match reference.as_str() {
            "correct" => {
                assert!(["correct", "false_equality"].contains(&ours), "{count} right answers are {ours}")
            }
            "no_answer" | "not_an_expression" => {}
            // The script reads a list of steps as one expression, and takes its results for cards.
            "wrong_numbers" if ours == "correct_steps" => assert_eq!(count, 4),
            // This one ends in a right expression, after three steps that lead nowhere.
            "wrong_numbers" if ours == "correct" => assert_eq!(count, 1),
            _ => assert!(!ours.starts_with("correct"), "{count} answers that are {reference}"),
        }
    }
}

#[test]
#[ignore = "needs MAKE24_REFERENCE_DATA"]
fn reference_steps_agree() {
    let counts = tally("model-steps.jsonl", |spec, text| {
        let steps = trace(&puzzle(spec), text, &Budget::default()).steps;
        let fault = steps.iter().find_map(|step| match &step.fault {
            Some(fault) if fault.verdict() == Verdict::ExtraCards => Some("operand_unavailable"),
            Some(_) => Some(step.label()),
            None => (step.left_correct == Some(false)).then_some("wrong_left"),
        });
        fault.unwrap_or(
            steps.last().map_or("none", |last| if last.solvable == Some(true) { "solvable" } else { "dead" }),
        )
    });
    for ((reference, ours), count) in counts {
        assert!(
            reference == ours || reference == "unparsed" && ours != "none",
            "{count} {reference} are {ours}"
        );
    }
}
