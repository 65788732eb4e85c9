//! Answers with operators beyond `+ − × ÷`.

use make24::judge::{Clue, Reveal, Verdict, check, hint, play_steps, trace};
use make24::notation::{GameFlags, read_number};
use make24::position::Position;
use make24::*;

fn puzzle(text: &str) -> Puzzle {
    let ((hand, flag), mut flags) = (text.split_once(", ").unwrap(), GameFlags::default());
    let (cards, target) = hand.split_once(" → ").unwrap();
    *(if flag.starts_with('+') { &mut flags.ops } else { &mut flags.rules }) = Some(flag.into());
    let game = flags.game().unwrap();
    let hand = Puzzle::new(
        cards.split(' ').map(|card| read_number(card).unwrap()),
        read_number(target).unwrap(),
        game.rules,
    )
    .unwrap();
    game.targets.others().iter().fold(hand, Puzzle::or_target)
}

fn changed(puzzle: Puzzle, change: impl FnOnce(&mut Rules)) -> Puzzle {
    let mut rules = *puzzle.rules();
    change(&mut rules);
    puzzle.with_rules(rules)
}

fn verdict(puzzle: &Puzzle, text: &str) -> Verdict {
    check(puzzle, text, &Budget::default()).verdict()
}

#[test]
fn each_case_gets_its_verdict() {
    let cases = include_str!("operators.txt").lines().skip(1).map(|line| Vec::from_iter(line.split(" | ")));
    let wrong = cases.filter_map(|case| {
        let given = verdict(&puzzle(case[0]), case[1]);
        (given.name() != case[2]).then(|| format!("{} is {given}", case.join(" | ")))
    });
    assert_eq!(Vec::from_iter(wrong), [""; 0]);
}

#[test]
fn every_shown_solution_reads_back_as_right_and_so_do_its_steps() {
    let budget = Budget::default();
    for hand in ["4 4 4 4 → 1, fours", "2 0 2 7 → 1, year", "-3 5 -2 7 → 1, signed", "1/4 9 0 → 1, fours"]
    {
        let hand = puzzle(hand);
        for solution in survey::solve_targets(&hand, &Targets::range(-40..=160).unwrap(), &budget).1 {
            let puzzle = hand.with_target(solution.value());
            let plain = check(&puzzle, &solution.to_string(), &budget).strict();
            assert_eq!(plain.verdict(), Verdict::Correct, "{solution}");
            assert_eq!(verdict(&puzzle, &plain.expression().unwrap()), Verdict::Correct, "{solution}");
            let steps = Vec::from_iter(solution.steps().iter().map(Step::pretty)).join("\n");
            let ascii = Vec::from_iter(solution.steps().iter().map(Step::to_string)).join(", ");
            for text in [solution.pretty(), steps, ascii].iter().filter(|text| !text.is_empty()) {
                let traced = trace(&puzzle, text, &budget);
                assert_eq!(
                    (traced.judgement.verdict(), traced.first_fatal()),
                    (Verdict::Correct, None),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn order_brackets_and_intermediates_bind_these_too() {
    let in_order = changed(puzzle("1 2 3 4 → 46, +-*/,join"), |rules| rules.keep_order = true);
    assert_eq!(
        ["12+34", "34+12", "14+32"].map(|text| verdict(&in_order, text)),
        [Verdict::Correct, Verdict::WrongOrder, Verdict::WrongOrder]
    );
    let flat = changed(puzzle("1 2 3 4 → 10, +-*/"), |rules| rules.brackets = false);
    let refused = Verdict::OperatorNotAllowed;
    assert_eq!(
        ["1+2+3+4", "(1+2)+3+4", "(3-1)*4+2", "3-1=2, 2*4=8, 8+2=10"].map(|text| verdict(&flat, text)),
        [Verdict::Correct, Verdict::Correct, refused, refused]
    );
    let whole =
        changed(puzzle("2 1 4 → 2, +-*/^,neg"), |rules| rules.intermediates = Intermediates::Integers);
    assert_eq!(verdict(&whole, "2^-1*4"), Verdict::StepNotAllowed);
}

#[test]
fn ten_thousand_roots_get_a_verdict() {
    let (one, two) = (puzzle("1 → 1, fours"), puzzle("2 → 1, fours"));
    assert_eq!(verdict(&one, &("√".repeat(10_000) + "1")), Verdict::Correct);
    assert_eq!(verdict(&two, &("√".repeat(10_000) + "2")), Verdict::StepNotAllowed);
    assert_eq!(verdict(&one, &("sqrt(".repeat(10_000) + "1" + &")".repeat(10_000))), Verdict::TooLong);
    assert_eq!(verdict(&two, &vec!["2"; 100_000].join("^")), Verdict::ExtraCards);
}

#[test]
fn a_result_is_no_digit_in_a_trace() {
    let traced = trace(&puzzle("1 1 4 → 24, +-*/,join"), "1+1=2", &Budget::default());
    assert_eq!((traced.solvable, traced.steps[0].solvable), (Some(false), Some(false)));
    let traced = trace(&puzzle("2 1 4 → 24, +-*/,join"), "2*1=2", &Budget::default());
    assert_eq!((traced.solvable, traced.steps[0].solvable), (Some(true), Some(false)));
}

#[test]
fn hints_lead_to_the_target_one_move_at_a_time() {
    let budget = Budget::default();
    let flat = changed(puzzle("2 3 4 10 → 24, +-*/^"), |rules| rules.brackets = false);
    let hands = ["4 4 4 4 → 111, fours", "4 4 4 4 → 73, fours", "2 0 2 7 → 88, year", "1 1 1 1 → 24, +-*/!"]
        .map(puzzle);
    for mut position in hands.into_iter().chain([flat]).map(Position::new) {
        for _ in 0..20 {
            if let Clue::NextStep(next, _) = hint(&position, Reveal::NextStep, &budget).unwrap().clue {
                position.play(next).unwrap();
            }
        }
        assert!(position.is_won(), "{:?}", position.numbers());
    }
}

#[test]
fn typed_steps_may_join_digits_and_take_roots() {
    let mut position = Position::new(puzzle("4 4 4 4 → 18, fours"));
    for step in ["44", "√4", "44/2=22", "22-4"] {
        position = play_steps(&position, step).unwrap();
    }
    assert_eq!(position.solution().unwrap().to_string(), "44/sqrt(4)-4");
}
