//! Typed steps: what is played is legal and can be taken back, and traces and hints tell the truth.

use make24::judge::{Clue, Reveal, check, hint, play_steps, trace};
use make24::position::Position;
use make24::{Budget, Method, Puzzle, Use, solve_by};

use crate::choices::puzzle_and_text;
use crate::invariants::{are_right_cards, assert_describable, assert_legal, assert_within};

fn has_solution(puzzle: &Puzzle, budget: &Budget) -> bool {
    solve_by(Method::Subset, puzzle, budget).unwrap().is_some()
}

fn assert_reachable(mut position: Position, budget: &Budget) {
    let puzzle = position.puzzle().clone();
    let mut rules = *puzzle.rules();
    (rules.use_cards, rules.max_digits) = (Use::Any, 100);
    let part = Puzzle::new(puzzle.cards().to_vec(), puzzle.target().clone(), rules).unwrap();
    position.numbers().iter().for_each(|number| assert_legal(&part, number));

    let hint = hint(&position, Reveal::Solution, budget).unwrap();
    assert_describable(&hint);
    // With more operators, digits that are already joined may take on others.
    if puzzle.rules().ops.are_basic() {
        assert_eq!(hint.is_solvable(), has_solution(&position.remaining(), budget));
    }
    if let Clue::Won(solution) | Clue::Solution(_, solution) = &hint.clue {
        assert_legal(&part, solution);
        assert!(are_right_cards(&puzzle, solution.cards()));
        assert!(puzzle.is_target(solution.value()));
    }
    while position.undo().is_some() {}
    assert_eq!(position, Position::new(puzzle));
}

fn assert_traced(puzzle: &Puzzle, text: &str, budget: &Budget) {
    let trace = trace(puzzle, text, budget);
    assert_eq!(trace.judgement, check(puzzle, text, budget));
    let is_bounded = puzzle.rules().digit_limit().is_some();
    assert!(is_bounded || trace.solvable == Some(has_solution(puzzle, budget)));
    for step in &trace.steps {
        assert_describable(step);
        assert_within(text, &step.span);
        assert!(is_bounded || trace.solvable == Some(true) || step.solvable != Some(true), "{step:?}");
    }
}

pub fn run(data: &[u8]) {
    let Some((puzzle, text)) = &puzzle_and_text(data) else { return };
    let budget = &Budget::default().with_threads(1);
    match play_steps(&Position::new(puzzle.clone()), text) {
        Ok(position) => assert_reachable(position, budget),
        Err(fault) => {
            assert_describable(&fault);
            fault.span.inspect(|span| assert_within(text, span));
        }
    }
    assert_traced(puzzle, text, budget);
}
