//! Published counts for games with more operators. The slow ones are in the benchmark.

use make24::notation::GameFlags;
use make24::survey::{CensusOptions, census, first_missing, targets};
use make24::*;

use crate::operators::assert_wins;
use crate::support::*;

fn ops(names: &str) -> Rules {
    let mut flags = GameFlags::default();
    flags.ops = Some(names.into());
    flags.game().unwrap().rules
}

fn without(mut rules: Rules, dropped: &[Op]) -> Rules {
    rules.ops = rules.ops.iter().filter(|op| !dropped.contains(op)).collect();
    rules
}

fn preset(preset: Preset) -> Game {
    preset.game(Faces::default())
}

fn hand(cards: &str, rules: Rules) -> Puzzle {
    Puzzle::new(numbers(cards), 24, rules).unwrap()
}

fn missing(cards: &str, rules: Rules, highest: i64) -> Vec<Number> {
    let reach = targets(&hand(cards, rules), &Targets::range(1..=highest).unwrap(), &budget());
    assert_eq!(reach.stopped, None);
    reach.missing
}

fn shown(cards: &str, target: i64, rules: Rules) -> Option<String> {
    solve(&hand(cards, rules).with_target(target), &budget()).unwrap().map(|solution| solution.to_string())
}

fn solvable(game: &Game) -> (u64, u64) {
    let totals = census(game, &CensusOptions::default(), &budget()).unwrap();
    (totals.solvable_count, totals.hand_count)
}

#[test]
fn powers_and_factorials_make_24_from_more_hands() {
    for (names, up_to_ten, up_to_king) in [("+-*/^", 588, 1416), ("+-*/!", 698, 1769)] {
        let mut game = Game::default();
        game.rules = ops(names);
        assert_eq!(solvable(&game), (up_to_king, 1820));
        game.deck = Deck::new([(1..=10, Some(4))]);
        assert_eq!(solvable(&game), (up_to_ten, 715));
    }
    let all = solutions(&hand("1 5 11 13", ops("+-*/^")), &Listing::default(), &budget()).solutions;
    assert!(all.iter().any(|solution| solution.to_string() == "5^(13-11)-1"), "{all:?}");
}

#[test]
fn make10_has_its_known_counts() {
    let mut game = preset(Preset::Make10);
    let totals = census(&game, &CensusOptions::default(), &budget()).unwrap();
    assert_eq!((totals.solvable_count, totals.hand_count), (552, 715));
    assert_eq!(totals.solvable_chance, Some("8147/10000".parse().unwrap()));
    game.rules.keep_order = true;
    assert_eq!(solvable(&game), (5878, 10_000));
}

#[test]
fn n_copies_of_n_first_miss_what_a078405_says() {
    for (n, expected) in (1..).zip([2, 2, 5, 11, 18, 50, 131]) {
        let hand = Puzzle::new(vec![n; n as usize], 1, ops("+-*/^,join")).unwrap();
        assert_eq!(first_missing(&hand, &budget()), Ok(expected), "{n}");
    }
}

#[test]
fn four_fours_miss_113() {
    let rules = preset(Preset::Fours).rules;
    assert_eq!(missing("4 4 4 4", rules, 160), numbers("113 157"));
    assert_eq!(
        missing("4 4 4 4", without(rules, &[Op::Recurring]), 130),
        numbers("73 77 87 103 107 113 117")
    );
}

#[test]
fn the_year_2027_makes_every_target() {
    let rules = preset(Preset::Year).rules;
    assert_eq!(missing("2 0 2 7", rules, 100), []);
    assert_eq!(missing("2 0 2 7", without(rules, &[Op::DoubleFactorial]), 100), numbers("79 87 88 89 91"));
    assert_eq!(
        missing("2 0 2 7", without(rules, &[Op::DoubleFactorial, Op::Join, Op::Point]), 100).len(),
        100 - 78
    );
}

#[test]
fn three_of_any_number_to_ten_make_six() {
    for n in 0..=10 {
        let puzzle = Puzzle::new([n; 3], 6, ops("+-*/!,sqrt")).unwrap();
        assert_wins(&puzzle, &solve(&puzzle, &budget()).unwrap().unwrap());
    }
}

#[test]
fn one_to_nine_make_100_in_eleven_ways_and_twelve_with_a_leading_minus() {
    for (names, ways) in [("+-,join", 11), ("+-,join,neg", 12)] {
        let mut rules = ops(names);
        (rules.keep_order, rules.brackets) = (true, false);
        let found = solutions(&Puzzle::new(1..=9, 100, rules).unwrap(), &Listing::default(), &budget());
        let texts = Vec::from_iter(found.solutions.iter().map(Expr::to_string));
        assert_eq!((texts.len(), found.complete), (ways, true), "{texts:?}");
        assert!(texts.contains(&"123-45-67+89".into()) && !texts.concat().contains('('), "{texts:?}");
    }
}

#[test]
fn friedman_numbers_are_made_of_their_own_digits() {
    let is_friedman = |&number: &u32| {
        let digits = number.to_string().chars().map(|digit| digit.to_digit(10).unwrap()).collect::<Vec<_>>();
        let found = solutions(
            &Puzzle::new(digits, number, ops("+-*/^,join")).unwrap(),
            &listing(Distinct::Forms, Method::Auto),
            &budget(),
        );
        found.solutions.iter().any(|solution| solution.last_step().is_some())
    };
    let all = Vec::from_iter((10..10_000).filter(is_friedman));
    assert_eq!((&all[..10], all.len()), (&[25, 121, 125, 126, 127, 128, 153, 216, 289, 343][..], 72));
}

#[test]
fn tchisla_takes_the_fewest_digits() {
    let mut rules = ops("+-*/^!,sqrt,join");
    rules.use_cards = Use::Any;
    for (digit, fewest) in (1..).zip([9, 7, 7, 6, 8, 7, 8, 8, 5]) {
        let puzzle = Puzzle::new([digit; 9], 2027, rules).unwrap();
        let solution = solve(&puzzle, &budget()).unwrap().unwrap();
        assert_wins(&puzzle, &solution);
        assert_eq!(solution.cards().len(), fewest, "{solution}");
    }
}

#[test]
fn a_shown_solution_has_no_needless_operator_or_bracket() {
    assert_eq!(shown("3 3 8 8", 24, preset(Preset::Year).rules).unwrap(), "8/(3-8/3)");
    assert_eq!(shown("1 1 1 1", 24, ops("+-*/!,sqrt,neg")).unwrap(), "(1+1+1+1)!");
    let mut in_order = ops("+-");
    in_order.keep_order = true;
    assert_eq!(shown("1 2 34 5 67 8 9", 100, in_order).unwrap(), "1+2+34-5+67-8+9");
}

#[test]
fn no_solution_means_none_within_the_digit_limit() {
    let mut rules = ops("/!");
    assert_eq!(shown("24 23", 24, rules), None);
    rules.max_digits = 24;
    assert_eq!(shown("24 23", 24, rules).unwrap(), "24!/23!");
}

#[test]
fn either_target_wins_and_the_first_is_preferred() {
    let either = |cards| preset(Preset::Signed).targets.aim(&hand(cards, Rules::default()), 0);
    let value =
        |cards| solve(&either(cards), &budget()).unwrap().map(|solution| solution.value().to_string());
    assert_eq!([value("-4 6"), value("30 6"), value("1 1")], [Some("-24".into()), Some("24".into()), None]);
    assert_eq!(count_solutions(&either("30 6"), &Listing::default(), &budget()).count, 1);
    assert_eq!(closest(&either("-5 5"), &budget()).unwrap().unwrap().to_string(), "5*(-5)");
}
