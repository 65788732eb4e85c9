//! Positions, hints, traces and messages.

use make24::api::CheckRow;
use make24::judge::{Clue, Reveal, Verdict, hint, play_steps, trace};
use make24::position::{IllegalMove, Move, Position};
use make24::text::underline;
use make24::{Budget, Describe, Lang, Op};

use crate::{judge, puzzle};

fn after(spec: &str, steps: &str) -> Position {
    play_steps(&Position::new(puzzle(spec)), steps).unwrap()
}

#[test]
fn a_move_merges_into_the_second_slot_and_undoes() {
    let start = Position::new(puzzle("4 4 6 8"));
    let mut position = start.clone();
    assert_eq!(position.play(Move::new(0, Op::Add, 3)), Ok(2));
    assert_eq!(position.slots(), [1, 2, 3]);
    assert_eq!(position.play(Move::new(1, Op::Add, 1)), Err(IllegalMove::NotTwoNumbers));
    assert_eq!(position.undo().unwrap().to_string(), "4+8=12");
    assert_eq!(position, start);
}

#[test]
fn order_limits_the_moves() {
    assert_eq!(Position::new(puzzle("1 2 3 order")).legal_moves().len(), 8);
    assert_eq!(Position::new(puzzle("1 2 3 order any")).legal_moves().len(), 12);
    let position = after("4 3 6 9 order any", "4*6");
    assert!(position.is_won());
    assert_eq!(position.slots(), [2, 3]);
}

#[test]
fn typed_steps_are_played() {
    assert_eq!(after("2 3 5 5", "-3+5*5, 22+2").solution().unwrap().to_string(), "5*5-3+2");
    let fault = play_steps(&after("3 3 8 8", "8/3"), "8+8").unwrap_err();
    assert_eq!(fault.verdict(), Verdict::ExtraCards);
}

#[test]
fn an_unfinished_step_is_a_fault_of_syntax() {
    let start = Position::new(puzzle("1 2 3 4"));
    for text in ["(1+", "1×", "1+2=3, 4-", "2*("] {
        assert_eq!(play_steps(&start, text).unwrap_err().verdict(), Verdict::Unreadable, "{text}");
    }
    assert_eq!(play_steps(&start, "hello").unwrap_err().verdict(), Verdict::NoAnswer);
}

#[test]
fn hints_rise() {
    let position = after("3 3 8 8", "8/3");
    let say = |level| {
        hint(&position, Reveal::from_number(level).unwrap(), &Budget::default()).unwrap().describe(Lang::En)
    };
    assert_eq!(say(2), "Aim for this last step: 8 ÷ (1/3) = 24.");
    assert_eq!(say(4), "The next step is 3 − (8/3) = 1/3.");
    assert!(say(5).ends_with("8 ÷ (3 − 8 ÷ 3) = 24."));
    let stuck = hint(&after("3 3 8 8", "3+3, 8+8"), Reveal::Pair, &Budget::default()).unwrap();
    assert_eq!(stuck.clue, Clue::DeadEnd(2));
}

#[test]
fn a_trace_labels_each_step() {
    let labels = |spec, text| {
        let traced = trace(&puzzle(spec), text, &Budget::default());
        let fields = CheckRow::traced(&puzzle(spec), text, &traced, Lang::En).trace.unwrap();
        (
            fields
                .steps
                .iter()
                .map(|step| (step.label, step.left_correct, step.solvable))
                .collect::<Vec<_>>(),
            fields.first_fatal,
        )
    };
    let steps = vec![("legal", Some(true), Some(true)), ("legal", Some(false), Some(false))];
    assert_eq!(
        labels("4 4 6 8", "4+8=12 (left: 4 6 12)\n6+4=10 (left: 10 4)\nAnswer: None"),
        (steps, Some(2))
    );
    assert_eq!(labels("3 3 8 8", "8/3 = 2.67"), (vec![("rounded", None, None)], Some(1)));
    assert_eq!(labels("3 3 8 8", "8/3 = 2.5"), (vec![("false_equality", None, None)], Some(1)));
    assert_eq!(labels("3 3 8 8", "8/(3-8/3)"), (vec![("legal", None, Some(true)); 3], None));
}

#[test]
fn a_trace_says_nothing_of_a_puzzle_after_an_illegal_step() {
    let traced = trace(&puzzle("4 4 6 8"), "4+4=8, 8+8=18, 18+6=24", &Budget::default());
    let said: Vec<_> = traced.steps.iter().map(|step| step.describe(Lang::En)).collect();
    assert_eq!(said, ["Legal, but it cannot be done with 6, 8, 8.", "The result is 16, not 18.", "Legal."]);
}

#[test]
fn cards_left_over_are_told_from_steps_left_undone() {
    let said = |text| judge("4 4 6 8", text).describe(Lang::En);
    assert_eq!(said("4+8=12, 6−4=2"), "The steps stop with 12, 2 left. Go on until there is one number.");
    assert_eq!(said("4+8=12, 12+6=18"), "Every card must be used. Still left: 4.");
}

#[test]
fn the_place_is_marked_in_characters_and_in_columns() {
    let text = "答案：5×3＋3×3";
    let judgement = judge("2 3 3 5", text);
    let row = CheckRow::new(&puzzle("2 3 3 5"), text, &judgement, Lang::Zh);
    assert_eq!((row.span, row.message.as_str()), (Some([9, 10]), "3只有2个，这里用多了。"));
    assert_eq!(
        underline(text, judgement.fault.unwrap().span.unwrap()),
        format!("{text}\n{}^", " ".repeat(13))
    );
}

#[test]
fn rounded_workings_before_a_marked_answer_are_traced_whole() {
    let text = "8/(3-8/3)\n8/3 ≈ 2.67\n3-2.67 = 0.33\n8/0.33 ≈ 24\n<answer>8/(3-8/3)</answer>";
    let trace = trace(&puzzle("3 3 8 8"), text, &Budget::default());
    assert!(trace.judgement.is_correct());
    assert_eq!(trace.steps.len(), 3);
    assert_eq!(trace.steps[2].text, "8/0.33 ≈ 24");
}
