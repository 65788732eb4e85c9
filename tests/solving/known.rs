use make24::*;

use crate::support::*;

const METHODS: [Method; 4] = [Method::Auto, Method::Tree, Method::Merge, Method::Subset];

fn count(puzzle: &Puzzle, distinct: Distinct, method: Method) -> u64 {
    let counted = count_solutions(puzzle, &listing(distinct, method), &budget());
    assert!(counted.complete);
    counted.count
}

#[test]
fn four_cards_have_the_published_totals() {
    for (highest, target, solvable, ideas) in [
        (13, 24, 1362, 3017),
        (10, 24, 566, 1343),
        (9, 24, 404, 995),
        (13, 36, 1270, 2418),
        (13, 48, 1139, 2021),
    ] {
        let puzzles: Vec<_> =
            hands(highest).map(|hand| Puzzle::new(hand, target, Rules::default()).unwrap()).collect();
        assert_eq!(puzzles.iter().filter(|puzzle| is_solvable(puzzle, &budget()).unwrap()).count(), solvable);
        assert_eq!(
            puzzles.iter().map(|puzzle| count(puzzle, Distinct::Ideas, Method::Auto)).sum::<u64>(),
            ideas
        );
    }
    let puzzles = hands(13).map(|hand| Puzzle::new(hand, 24, Rules::default()).unwrap());
    assert_eq!(puzzles.map(|puzzle| count(&puzzle, Distinct::Forms, Method::Auto)).sum::<u64>(), 4078);
}

#[test]
#[ignore = "needs MAKE24_REFERENCE_DATA"]
fn reference_tables_have_the_same_ideas_one_to_one() {
    let folder = std::env::var("MAKE24_REFERENCE_DATA").unwrap();
    for (target, solvable) in [(24, 1362), (36, 1270), (48, 1139)] {
        let table = std::fs::read_to_string(format!("{folder}/solutions-{target}.tsv")).unwrap();
        let rows = table.lines().map(|line| Vec::from_iter(line.trim_end().split('\t')));
        let rows: Vec<_> = rows.filter(|row| !row[0].starts_with("0 ") && row[1] != "0").collect();
        assert_eq!(rows.len(), solvable);
        for row in rows {
            let puzzle = classic(row[0], target);
            let mut ours = solutions(&puzzle, &Listing::default(), &budget()).solutions;
            for text in &row[2..] {
                let theirs = read_back(text, puzzle.cards(), puzzle.rules());
                let place =
                    ours.iter().position(|idea| Distinct::Ideas.same(idea, &theirs, &budget()).unwrap());
                ours.remove(place.unwrap_or_else(|| panic!("{text} has no idea of its own")));
            }
            assert_eq!(ours, [], "{}", row[0]);
        }
    }
}

#[test]
fn sixteen_hands_need_fractions_and_no_other_is_shown_with_one() {
    let integers = rules_with(|rules| rules.intermediates = Intermediates::Integers);
    let (mut whole, mut lost) = (0, Vec::new());
    for hand in hands(13) {
        let puzzle = Puzzle::new(hand, 24, Rules::default()).unwrap();
        let Some(shown) = solve(&puzzle, &budget()).unwrap() else { continue };
        assert_solves(&puzzle, &shown);
        assert!(shown.steps().iter().all(|step| !step.result.is_negative()), "{shown}");
        let is_whole = is_solvable(&puzzle.with_rules(integers), &budget()).unwrap();
        assert_eq!(is_whole, shown.steps().iter().all(|step| step.result.is_integer()), "{shown}");
        whole += usize::from(is_whole);
        lost.extend((!is_whole).then(|| hand.map(|card| card.to_string()).join(" ")));
    }
    assert_eq!(whole, 1346);
    assert_eq!(
        lost.join(", "),
        "1 3 4 6, 1 4 5 6, 1 5 5 5, 1 6 6 8, 1 8 12 12, 2 2 11 11, 2 2 13 13, 2 3 5 12, 2 4 10 10, \
         2 5 5 10, 2 7 7 10, 3 3 7 7, 3 3 8 8, 4 4 7 7, 5 5 7 11, 5 7 7 11"
    );
}

#[test]
fn paths_are_the_winning_leaves() {
    let integers = rules_with(|rules| rules.intermediates = Intermediates::Integers);
    for (cards, whole, all) in [("3 7 9 10", 13, 13), ("1 2 3 4", 41, 62), ("3 3 8 8", 0, 4)] {
        for method in METHODS {
            assert_eq!(count(&classic(cards, 24).with_rules(integers), Distinct::Paths, method), whole);
            assert_eq!(count(&classic(cards, 24), Distinct::Paths, method), all);
        }
    }
}

#[test]
fn no_method_falls_into_the_traps() {
    for (cards, target, solvable) in [
        ("1 1 1 11 13", 24, true),
        ("1 5 12 13", 60, true),
        ("1 10 10 11", 100, true),
        ("65536 65536 3 8", 24, true),
        ("4294967296 4294967296 3 8", 24, true),
        ("4294967296 4294967296 24", 24, true),
        ("4294967296 8589934592 24", 24, false),
        ("1 1 4 6", -24, true),
        ("0 0 4 6", 24, true),
        ("0 1 2 3", 24, false),
        ("0 0", 24, false),
        ("13 13 3 1", 24, true),
        ("12 2 1 3", 24, true),
        ("24 7 7 1009 10007", 24, true),
    ] {
        let puzzle = classic(cards, target);
        for method in METHODS {
            assert_eq!(solve_by(method, &puzzle, &budget()).unwrap().is_some(), solvable, "{cards}");
            for solution in solutions(&puzzle, &listing(Distinct::Forms, method), &budget()).solutions {
                assert_solves(&puzzle, &solution);
            }
        }
    }
    let wrapping = classic("96 96 64 64 32 32 16", 24);
    let all = solutions(&wrapping, &listing(Distinct::Forms, Method::Auto), &budget());
    assert!(all.complete && all.count > 1000);
    all.solutions.iter().for_each(|solution| assert_solves(&wrapping, solution));
}

#[test]
fn the_order_of_the_cards_never_shows() {
    for cards in ["1 3 4 6", "6 4 3 1", "4 1 6 3", "3 6 1 4"] {
        for method in METHODS {
            assert_eq!(
                solve_by(method, &classic(cards, 24), &budget()).unwrap().unwrap().to_string(),
                "6/(1-3/4)"
            );
        }
    }
}

#[test]
fn cards_that_the_engines_prime_divides_are_solved_exactly() {
    for (cards, target, solvable) in [
        ("2000000011 2000000011 3 8 1 1", 24, true),
        ("2000000010 1 48000000264 1 1 1", 24, true),
        ("1/2000000011 2000000011 24 1 1 1", 24, true),
        ("2000000035 1", 24, false),
    ] {
        assert_eq!(is_solvable(&classic(cards, target), &budget()).unwrap(), solvable, "{cards}");
        assert_eq!(count(&classic(cards, target), Distinct::Paths, Method::Auto) > 0, solvable, "{cards}");
    }
}

#[test]
fn wasted_cards_make_no_new_idea() {
    for (cards, target, forms, ideas) in [
        ("1 1 4 6", 24, 6, 1),
        ("2 2", 4, 2, 2),
        ("0 4 6", 24, 3, 1),
        ("0 3 5", 0, 8, 1),
        ("-1 -4 6", 24, 2, 1),
    ] {
        let puzzle = classic(cards, target);
        assert_eq!(count(&puzzle, Distinct::Ideas, Method::Auto), ideas, "{cards}");
        assert_eq!(count(&puzzle, Distinct::Forms, Method::Auto), forms, "{cards}");
    }
}

#[test]
fn looser_rules_change_as_little_as_will_do() {
    let advice = |puzzle: Puzzle| solve_under_looser_rules(&puzzle, &budget()).map(|(rules, _)| rules);
    let school = Preset::School.game(Faces::Eleven).rules;
    assert_eq!(advice(classic("3 3 8 8", 24).with_rules(school)), Some(Rules::default()));
    let integers = rules_with(|rules| rules.intermediates = Intermediates::Integers);
    assert_eq!(advice(classic("1 1 4 6", -24).with_rules(school)), Some(integers));
    assert_eq!(advice(classic("3 4 6 7", 24)), Some(rules_with(|rules| rules.use_cards = Use::Any)));
    assert_eq!(advice(classic("1 1 1 1", 24)), None);
}

#[test]
fn each_value_of_unrelated_numbers_has_one_form() {
    let cards = numbers("1000003 10000000019 1000000000000000003 100000000000000000000000000000049");
    for (size, expected) in [(1, 1), (2, 6), (3, 68), (4, 1170)] {
        let values = all_values(&cards[..size], &Rules::default());
        assert_eq!(values.len(), expected);
        for value in values {
            let puzzle = Puzzle::new(cards[..size].to_vec(), value, Rules::default()).unwrap();
            assert_eq!(count(&puzzle, Distinct::Forms, Method::Auto), 1);
        }
    }
}
