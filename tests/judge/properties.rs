//! Seeded properties of the judge.

use make24::api::CheckRow;
use make24::judge::{Clue, Reveal, check, hint, play_steps, trace};
use make24::position::Position;
use make24::text::underline;
use make24::{Budget, Expr, Intermediates, Lang, Number, Op, Puzzle, Rules, Use, solve};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const CARDS: &[&str] = &[
    "0",
    "1",
    "1",
    "2",
    "2",
    "3",
    "3",
    "4",
    "4",
    "6",
    "8",
    "13",
    "100",
    "-1",
    "-3",
    "-6",
    "1/2",
    "3/4",
    "-2/3",
    "99999999999999999999",
];

const PIECES: &[&str] = &[
    "4",
    "6",
    "8",
    "24",
    "2.5",
    "1/2",
    ".",
    ",",
    " ",
    " ",
    "\n",
    "+",
    "-",
    "*",
    "**",
    "/",
    "=",
    "=",
    "(",
    ")",
    "{",
    "}",
    "[",
    "!",
    "x",
    "A",
    "|",
    ":",
    "≈",
    "\\frac",
    "\\boxed{",
    "\\text{",
    "\\",
    "\\begin",
    "<answer>",
    "</answer>",
    "<think>",
    "</think>",
    "Answer:",
    "答案：",
    "(left: ",
    "除",
    "加",
    "十",
    "得",
    "又",
    "½",
    "add ",
    " from ",
    " is ",
    "no solution",
    "无解",
    "step ",
    "```",
    "&",
    "<",
    "→",
    "\u{200b}",
    "４",
    "．",
    "＊",
];

/// A puzzle under any rules, whose target some moves reach.
fn solvable() -> impl Strategy<Value = Puzzle> {
    use Intermediates::*;
    let rules = (
        select(&[Fractions, Fractions, Integers, NonNegative, Positive][..]),
        any::<(bool, bool)>(),
        1..40usize,
    );
    (prop::collection::vec(select(CARDS), 1..=5), rules, any::<[u16; 4]>()).prop_filter_map(
        "stuck",
        |(cards, (intermediates, (any, order), ops), picks)| {
            let mut rules = Rules::default();
            (rules.intermediates, rules.keep_order) = (intermediates, order);
            rules.use_cards = if any { Use::Any } else { Use::All };
            rules.ops = Op::BASIC.into_iter().filter(|&op| ops.min(15) >> op as usize & 1 == 1).collect();
            let puzzle =
                Puzzle::new(cards.iter().map(|card| card.parse::<Number>().unwrap()), 0, rules).unwrap();
            let mut position = Position::new(puzzle.clone());
            while position.numbers().len() > 1 {
                let moves = position.legal_moves();
                let pick = usize::from(picks[position.steps().len()]).checked_rem(moves.len())?;
                position.play(moves[pick]).unwrap();
            }
            Some(puzzle.with_target(position.numbers()[0].value().clone()))
        },
    )
}

fn latex(expr: &Expr) -> String {
    match expr.last_step() {
        None => expr.to_string(),
        Some((Op::Div, left, right)) => format!("\\frac{{{}}}{{{}}}", latex(left), latex(right)),
        Some((op, left, right)) => {
            format!("\\left({} {} {}\\right)", latex(left), op.ascii().replace('*', "\\times"), latex(right))
        }
    }
}

fn notations(solution: &Expr) -> Vec<String> {
    let (ascii, target) = (solution.to_string(), solution.value());
    let mut all = vec![
        ascii.chars().map(|sign| char::from_u32(sign as u32 + 0xfee0).unwrap()).collect(),
        format!("{} = {}", solution.pretty(), target.pretty()),
        format!("Try 7*7.\n<answer>{ascii}</answer>"),
        format!("$\\boxed{{{}}}$", latex(solution)),
        ascii,
    ];
    let steps = solution.steps();
    if !steps.is_empty() {
        all.push(steps.iter().map(|step| step.to_string()).collect::<Vec<_>>().join(", "));
        all.push(
            steps.iter().zip(1..).map(|(step, number)| format!("{number}. {}\n", step.pretty())).collect(),
        );
    }
    all
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn solutions_are_correct_and_only_for_their_cards(puzzle in solvable()) {
        let budget = Budget::default();
        let solution = solve(&puzzle, &budget).unwrap().unwrap();
        // Every copy changes, since a spare one could stand in.
        let changed = puzzle.cards().iter().map(|card| if *card == solution.cards()[0] { 77.into() } else { card.clone() });
        let changed = Puzzle::new(changed, puzzle.target().clone(), *puzzle.rules()).unwrap();
        // Where cards may go unused, `3/4` can be read again from other cards.
        let may_be_respelt = puzzle.rules().use_cards == Use::Any && solution.to_string().contains('/');
        for text in notations(&solution) {
            let judgement = check(&puzzle, &text, &budget);
            prop_assert!(judgement.is_correct(), "{text}: {:?}", judgement.fault);
            prop_assert!(may_be_respelt || !check(&changed, &text, &budget).is_correct(), "{text}");
        }
    }

    #[test]
    fn following_the_hints_wins(puzzle in solvable()) {
        let mut position = Position::new(puzzle);
        while !position.is_won() {
            let clue = hint(&position, Reveal::NextStep, &Budget::default()).unwrap().clue;
            let Clue::NextStep(next, step) = clue else { panic!("{clue:?}") };
            prop_assert!(play_steps(&position, &step.pretty()).is_ok());
            position.play(next).unwrap();
            prop_assert_eq!(position.steps().last(), Some(&step));
        }
    }

    #[test]
    fn any_text_is_judged_soundly(texts in prop::collection::vec(prop::collection::vec(select(PIECES), 0..16), 8), noise in any::<String>()) {
        let puzzle = crate::puzzle("4 6 1/2 any");
        for text in texts.iter().map(|pieces| pieces.concat()).chain([noise]) {
            let traced = trace(&puzzle, &text, &Budget::default());
            let row = CheckRow::traced(&puzzle, &text, &traced, Lang::Zh);
            prop_assert!(!row.correct || row.value.as_ref() == Some(puzzle.target()), "{text}");
            if let Some(span) = traced.judgement.fault.and_then(|fault| fault.span) {
                prop_assert!(text.get(span.clone()).is_some() && underline(&text, span).contains('^'), "{text}");
            }
            let _ = play_steps(&Position::new(puzzle.clone()), &text);
        }
    }
}
