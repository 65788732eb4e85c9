//! The extra operators: the engine against `Method::Subset`, and what it prints against the judge.

use make24::judge::check;
use make24::{Budget, Method, Number, Puzzle, solve, solve_by, survey};

use crate::choices::Choices;
use crate::invariants::assert_legal;

const CARDS: &str = "1 2 3 4 5 0 6 7 8 9 10 16 -1 -2 -4 1/2 1/4 27";

pub fn run(data: &[u8]) {
    let (choices, budget) = (&mut Choices(data), &Budget::default().with_threads(1));
    let mut rules = choices.rules();
    choices.add_operators(&mut rules);
    let pool: Vec<Number> = CARDS.split(' ').flat_map(str::parse).collect();
    let cards: Vec<Number> = (0..choices.among(&[3, 2, 1])).map(|_| choices.among(&pool)).collect();
    let hand = Puzzle::new(cards, choices.below(100) as i64 - 20, rules).unwrap();

    let values = survey::values(&hand, budget).unwrap();
    let place = choices.below(256) * 256 + choices.below(256);
    let made = values.iter().nth(place % values.iter().len().max(1));
    for puzzle in made.map(|value| hand.with_target(value)).iter().chain([&hand]) {
        let found = solve(puzzle, budget).unwrap();
        assert_eq!(found.is_some(), values.iter().any(|value| value == puzzle.target()), "{puzzle:?}");
        assert_eq!(
            found.is_some(),
            solve_by(Method::Subset, puzzle, budget).unwrap().is_some(),
            "{puzzle:?}"
        );
        let Some(found) = found else { continue };
        assert_legal(puzzle, &found);
        for text in [found.to_string(), found.pretty()] {
            assert!(
                check(puzzle, &format!("<answer>{text}</answer>"), budget).is_correct(),
                "{text} for {puzzle:?}"
            );
        }
    }
}
