//! The judge: whatever it accepts is a solution, and it agrees with a second reader on plain expressions.

use make24::judge::{AnswerForm, Judgement, Verdict, check};
use make24::{Budget, Method, Puzzle, solve_by};

use crate::arithmetic::solves;
use crate::choices::puzzle_and_text;
use crate::invariants::{assert_describable, assert_within};

fn assert_earned(puzzle: &Puzzle, text: &str, judgement: &Judgement, budget: &Budget) {
    let is_solvable = solve_by(Method::Subset, puzzle, budget).unwrap().is_some();
    if judgement.form == Some(AnswerForm::NoSolution) {
        return assert!(!is_solvable);
    }
    // An answer may have longer steps than a search tries.
    assert!(is_solvable || puzzle.rules().digit_limit().is_some());
    assert!(judgement.value.as_ref().is_some_and(|value| puzzle.is_target(value)));
    let expression = judgement.expression().unwrap();
    assert_ne!(solves(puzzle, &expression), Some(false), "{expression}");
    assert!(check(puzzle, &format!("<answer>{expression}</answer>"), budget).is_correct(), "{expression}");
    if judgement.plain {
        let work = text[judgement.answer_span.clone().unwrap()].split('=').next().unwrap();
        assert_ne!(solves(puzzle, work.trim()), Some(false), "{work}");
    }
    // A later answer is the one that counts, unless a token has ended the turn.
    let later = check(puzzle, &format!("{text}\n</think><answer>1/0</answer>"), budget);
    assert!(!later.is_correct() || text.contains(['<', '[']));
}

pub fn run(data: &[u8]) {
    let Some((puzzle, text)) = &puzzle_and_text(data) else { return };
    let budget = &Budget::default().with_threads(1);
    let judgement = check(puzzle, text, budget);
    assert_describable(&judgement);
    let fault_span = judgement.fault.iter().flat_map(|fault| &fault.span);
    fault_span.chain(&judgement.answer_span).for_each(|span| assert_within(text, span));
    if let Some(is_right) = solves(puzzle, text) {
        assert_eq!((judgement.is_correct(), judgement.plain), (is_right, true), "{judgement:?}");
    }
    match judgement.verdict() {
        Verdict::Correct => assert_earned(puzzle, text, &judgement, budget),
        Verdict::GaveUp => assert!(solve_by(Method::Subset, puzzle, budget).unwrap().is_some()),
        _ => {}
    }
}
