//! Every kind of answer gets its verdict.

use make24::judge::{Marking, Verdict};
use serde_json::Value;

use crate::{degenerate, judge, spec_of};

#[test]
fn published_cases_get_their_verdicts() {
    for line in include_str!("answers.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let flags = row["flags"].to_string();
        let rules = [("any", " any"), ("school", " school"), ("order", " order"), ("ops=-", " ops:-")];
        let rules: String =
            rules.iter().filter(|(flag, _)| flags.contains(flag)).map(|rule| rule.1).collect();
        let judgement =
            judge(&(spec_of(&row["cards"], &row["target"]) + &rules), row["answer"].as_str().unwrap());
        let judgement = if flags.contains("strict") { judgement.strict() } else { judgement };
        assert_eq!(judgement.verdict().name(), row["verdict"], "{line}");
    }
}

#[test]
fn whole_replies_are_judged() {
    for line in include_str!("replies.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let judgement = judge(&spec_of(&row["cards"], &row["target"]), row["answer"].as_str().unwrap());
        assert_eq!(judgement.is_correct(), row["correct"], "{line}: {:?}", judgement.fault);
    }
}

#[test]
fn every_kind_gets_its_verdict() {
    let (mut spec, mut wrong) = ("", Vec::new());
    for line in include_str!("kinds.txt").lines().skip(1) {
        if line.starts_with('[') {
            spec = line.trim_matches(['[', ']']);
            continue;
        }
        let (verdict, text) = line.split_once(' ').unwrap();
        let judgement = judge(spec, &text.replace('⏎', "\n"));
        if judgement.verdict().name() != verdict {
            wrong.push(format!("[{spec}] {line}: {:?}", judgement.fault));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn plain_is_one_ascii_expression() {
    let plain = |text| judge("4 4 6 8", text).plain;
    for text in [
        "(4+8)*(6-4) = 24",
        "So ×.\n<answer> (4+8)*(6-4) </answer>",
        "**Answer:** (4+8)*(6-4).",
        "\\boxed{4+4+6+8}",
    ] {
        assert!(plain(text), "{text}");
    }
    for text in [
        "24=(4+8)*(6-4)",
        "(4+8)*(6-4) =",
        "(4+8)x(6-4)",
        "(4+8)*(6-4)=12*2",
        "**(4+8)*(6-4)**",
        "4+8=12, 6-4=2, 12*2=24",
        "<answer>It is (4+8)*(6-4)</answer>",
    ] {
        assert!(!plain(text), "{text}");
    }
}

#[test]
fn the_marking_is_reported() {
    let marking = |text| judge("4 6", text).marking;
    assert_eq!(marking("4*6"), Marking::Unmarked);
    assert_eq!(marking("<answer>\\boxed{4*6}</answer>"), Marking::Tags);
    assert_eq!(marking("\\boxed{4*6}"), Marking::Boxed);
    assert_eq!(marking("答案：4*6"), Marking::Label);
    assert_eq!(marking("<answer>4*6"), Marking::Unclosed);
}

#[test]
fn limits_are_verdicts() {
    let nested = |depth| format!("{}4*6{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(judge("4 6", &nested(200)).verdict(), Verdict::Correct);
    for text in [nested(201), format!("4*{}", "6".repeat(101)), format!("4*6{}", " ".repeat(1 << 20))] {
        assert_eq!(judge("4 6", &text).verdict(), Verdict::TooLong);
    }
}

#[test]
fn degenerate_texts_get_their_verdicts() {
    let verdicts =
        degenerate::TEXTS.iter().map(|text| (text, judge("4 4 6 8", &text.of_size(1 << 15)).verdict()));
    let wrong: Vec<_> = verdicts
        .filter(|(text, verdict)| text.verdict != *verdict)
        .map(|(text, verdict)| (text.name, verdict))
        .collect();
    assert_eq!(wrong, []);
}

#[test]
fn tabs_and_colours_are_layout() {
    for text in [
        "\t(4+8)\t*\t(6-4)\t=\t24\t",
        "1.\t4+8=12\n2.\t6-4=2\n3.\t12*2=24",
        "\x1b[1;32m(4+8)*(6-4)\x1b[0m\x1b[K",
        "\x1b[1mAnswer\x1b[0m: (4+8)*(6-4)\n4+4+6+8",
    ] {
        assert_eq!(judge("4 4 6 8", text).verdict(), Verdict::Correct, "{text:?}");
    }
    assert_eq!(judge("4 4 6 8", "(4+8)**\t(6-4)").verdict(), Verdict::OperatorNotAllowed);
    assert_eq!(judge("4 4 6 8", "\x1b[31mNo solution\x1b[0m").verdict(), Verdict::GaveUp);
}
