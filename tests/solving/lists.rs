//! Lists and counts of hands that are too large, or too full of equal cards, for one look.

use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};

use make24::*;
use proptest::prelude::*;
use proptest::sample::select;

use crate::agreement::{any_rules, puzzles};
use crate::support::*;

const KINDS: [Distinct; 3] = [Distinct::Ideas, Distinct::Forms, Distinct::Paths];

/// The form of a solution as text, worked out from the manual's definition.
fn form(expr: &Expr) -> String {
    fn parts<'a>(expr: &'a Expr, product: bool, turned: bool, found: &mut Vec<(bool, &'a Expr)>) {
        match expr.last_step() {
            Some((op, left, right)) if matches!(op, Op::Mul | Op::Div) == product => {
                parts(left, product, turned, found);
                parts(right, product, turned != matches!(op, Op::Sub | Op::Div), found);
            }
            _ => found.push((turned, expr)),
        }
    }
    let Some((op, ..)) = expr.last_step() else { return expr.to_string() };
    let (product, mut found) = (matches!(op, Op::Mul | Op::Div), Vec::new());
    parts(expr, product, false, &mut found);
    let found = Vec::from_iter(found.into_iter().map(|(turned, part)| (turned, part.value(), form(part))));
    let spell = |negated: bool| {
        let mut texts = Vec::from_iter(found.iter().map(|(turned, value, text)| match product {
            true => format!("{}{text}", if *turned { '/' } else { '*' }),
            false if value.is_zero() => format!("+{text}"),
            false => format!("{}{text}", if turned ^ value.is_negative() ^ negated { '-' } else { '+' }),
        }));
        texts.sort();
        format!("({})", texts.concat())
    };
    spell(false).min(spell(true))
}

fn list(puzzle: &Puzzle, distinct: Distinct, method: Method) -> Vec<Expr> {
    let listed = solutions(puzzle, &listing(distinct, method), &budget());
    assert!(listed.complete);
    listed.solutions
}

fn count(puzzle: &Puzzle, distinct: Distinct, method: Method) -> u64 {
    let counted = count_solutions(puzzle, &listing(distinct, method), &budget());
    assert!(counted.complete);
    counted.count
}

fn limited(distinct: Distinct, limit: u64) -> Listing {
    let mut limited = listing(distinct, Method::Auto);
    limited.limit = Some(limit);
    limited
}

/// Zeros, ones, equal and opposite cards, and sometimes a second target.
fn crowded(
    sizes: RangeInclusive<usize>,
    rules: impl Strategy<Value = Rules>,
) -> impl Strategy<Value = Puzzle> {
    let packs = ["0 1 1 2 2 3", "0 1 -1 2 -2 1/2 3", "1 2 3 4 5 6 7 8", "2 2 2 3"].map(numbers);
    let cards =
        select(packs.to_vec()).prop_flat_map(move |pack| prop::collection::vec(select(pack), sizes.clone()));
    (puzzles(cards, rules), prop::bool::weighted(0.15)).prop_map(|(puzzle, either_sign)| {
        let opposite = -puzzle.target();
        if either_sign { puzzle.or_target(opposite) } else { puzzle }
    })
}

/// Rules under which a textbook method can keep every tree of six cards.
fn narrow_rules() -> impl Strategy<Value = Rules> {
    any_rules().prop_map(|mut rules| {
        rules.keep_order |= rules.ops.iter().count() > 1;
        rules
    })
}

fn assert_agrees_with_subsets(puzzle: &Puzzle) {
    let plain: HashSet<String> = list(puzzle, Distinct::Forms, Method::Subset).iter().map(form).collect();
    let fast = list(puzzle, Distinct::Forms, Method::Auto);
    assert_eq!(fast.iter().map(form).collect::<HashSet<_>>(), plain);
    assert_eq!([fast.len(), count(puzzle, Distinct::Forms, Method::Auto) as usize], [plain.len(); 2]);
    let ideas = count(puzzle, Distinct::Ideas, Method::Subset);
    assert_eq!(count(puzzle, Distinct::Ideas, Method::Auto), ideas);
    assert_eq!(list(puzzle, Distinct::Ideas, Method::Auto).len() as u64, ideas);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn five_cards_have_the_forms_and_paths_of_the_textbook_methods(puzzle in crowded(5..=5, any_rules())) {
        assert_agrees_with_subsets(&puzzle);
        prop_assert_eq!(count(&puzzle, Distinct::Paths, Method::Auto), count(&puzzle, Distinct::Paths, Method::Merge));
    }

    #[test]
    fn six_cards_have_the_forms_of_the_subset_table(puzzle in crowded(6..=6, narrow_rules())) {
        assert_agrees_with_subsets(&puzzle);
    }

    #[test]
    fn six_cards_in_order_have_the_paths_of_merging(puzzle in crowded(6..=6, any_rules())) {
        let puzzle = puzzle.with_rules(rules_with(|rules| (*rules, rules.keep_order) = (*puzzle.rules(), true)));
        let [mut fast, mut plain] = [Method::Auto, Method::Merge].map(|method| {
            Vec::from_iter(list(&puzzle, Distinct::Paths, method).iter().map(Expr::to_string))
        });
        prop_assert_eq!(count(&puzzle, Distinct::Paths, Method::Auto), plain.len() as u64);
        fast.sort();
        plain.sort();
        prop_assert_eq!(fast, plain);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_count_is_the_length_of_the_list_whatever_the_threads(puzzle in crowded(6..=8, any_rules())) {
        const MOST: u64 = 1500;
        for distinct in KINDS {
            let (listing, threads) = (limited(distinct, MOST), budget().with_threads(3));
            let listed = solutions(&puzzle, &listing, &budget());
            let counted = count_solutions(&puzzle, &listing, &threads);
            prop_assert_eq!((counted.count, counted.complete), (listed.solutions.len() as u64, listed.complete));
            prop_assert!(solutions(&puzzle, &listing, &threads) == listed);
            for solution in listed.solutions.iter().step_by(97) {
                prop_assert!(puzzle.is_target(solution.value()));
                assert_solves(&puzzle.with_target(solution.value()), solution);
            }
            if distinct != Distinct::Paths {
                prop_assert_eq!(listed.solutions.iter().map(form).collect::<HashSet<_>>().len() as u64, counted.count);
                let start = solutions(&puzzle, &limited(distinct, 5), &budget()).solutions;
                prop_assert_eq!(&start[..], &listed.solutions[..listed.solutions.len().min(5)]);
            }
        }
    }
}

#[test]
fn seven_cards_in_order_have_the_forms_of_the_subset_table() {
    for (cards, target) in [("1 2 3 4 5 6 7", 24), ("2 2 1 0 -1 3 2", 6), ("1 1 2 2 3 3 4", 0)] {
        assert_agrees_with_subsets(
            &classic(cards, target).with_rules(rules_with(|rules| rules.keep_order = true)),
        );
    }
}

#[test]
fn eight_primes_have_their_forms_counted_in_little_memory() {
    let (puzzle, small) = (classic("2 3 5 7 11 13 17 19", 24), budget().with_memory_limit(80 << 20));
    let counted = count_solutions(&puzzle, &listing(Distinct::Forms, Method::Auto), &small);
    assert_eq!((counted.count, counted.complete), (99_408, true));
}

#[test]
fn a_list_goes_out_before_its_search_ends() {
    let (puzzle, mut read) = (Puzzle::new(1..=11, 24, Rules::default()).unwrap(), HashSet::new());
    let small = budget().with_memory_limit(200 << 20);
    let outcome = stream_solutions(&puzzle, &listing(Distinct::Forms, Method::Auto), &small, |solution| {
        assert!(read.insert(form(&solution)), "{solution} came twice");
        if read.len() < 1000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((read.len(), outcome.complete, outcome.stopped), (1000, false, Some(Stopped::Cancelled)));
}

#[test]
fn a_rare_target_of_ten_cards_has_its_first_solutions_listed_in_little_memory() {
    let (puzzle, small) = (classic("1 2 3 4 5 6 7 8 9 10", 231_050), budget().with_memory_limit(50 << 20));
    let listed = solutions(&puzzle, &limited(Distinct::Ideas, 3), &small);
    assert_eq!((listed.count, listed.stopped), (3, None));
    assert_eq!(listed.solutions.first(), solve(&puzzle, &budget()).unwrap().as_ref());
    listed.solutions.iter().for_each(|solution| assert_solves(&puzzle, solution));
}

#[test]
fn a_list_that_starts_again_under_another_prime_repeats_nothing() {
    // The engine's first prime is 1000 × 2000000 + 5 + 6, which only a table of four cards comes to.
    let puzzle = classic("1 2 4 5 6 1000 2000000", 2024);
    let listed = list(&puzzle, Distinct::Forms, Method::Auto);
    assert!(listed.len() > 100);
    assert_eq!(listed.iter().map(form).collect::<HashSet<_>>().len(), listed.len());
    assert_eq!(count(&puzzle, Distinct::Forms, Method::Auto), listed.len() as u64);
}
