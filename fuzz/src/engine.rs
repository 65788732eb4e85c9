//! The fast engine against `Method::Subset`, under random rules and with awkward cards.

use std::collections::BTreeSet;

use make24::{
    Budget, Distinct, Expr, Listing, Method, Number, Op, Puzzle, Rules, Targets, Use, closest,
    count_solutions, is_solvable, solutions, solve, solve_by, survey,
};

use crate::choices::Choices;
use crate::invariants::assert_legal;

/// Edges of machine words and of exact floats, and multiples of the primes that residues are taken by.
const AWKWARD: &str = "0 0 -1 -2 -3 -6 1/2 1/3 2/3 -1/2 3/2 1/17 19/2 25 50 75 100 997 46341 65536 16777217 \
    2147483648 4294967296 3037000500 9007199254740992 9007199254740993 1/9007199254740993 \
    9223372036854775807 -9223372036854775808 18446744073709551616 1/9223372036854775807 \
    99999999999999999999999999999999999999999999999999 \
    2000000010 2000000011 2000000012 2000000013 1/2000000011 1999999973 3999999967999999703";
/// A hand that takes the plain search more steps than this is held only to the solution that was planted.
const MOST_STEPS: usize = 40_000;

fn card(choices: &mut Choices, earlier: &[Number]) -> Number {
    match choices.below(8) {
        0..=3 => (choices.below(13) as i64 + 1).into(),
        4 if !earlier.is_empty() => choices.among(earlier),
        5 if !earlier.is_empty() => {
            let (op, left, right) =
                (choices.among(&Op::BASIC), choices.among(earlier), choices.among(earlier));
            Rules::default().apply(op, &left, &right).unwrap_or(left)
        }
        _ => choices.among(&Vec::from_iter(AWKWARD.split_whitespace())).parse().unwrap(),
    }
}

/// The value of some expression over all the cards in their order or out of it, and whether `rules` allow it.
fn plant(choices: &mut Choices, cards: &[Number], rules: &Rules) -> (Number, bool) {
    let (mut pool, mut is_legal) = (cards.to_vec(), true);
    while pool.len() > 1 {
        let from = choices.below(pool.len());
        let left = pool.remove(from);
        let (place, op) = (choices.below(pool.len()), choices.among(&Op::BASIC));
        is_legal &= rules.apply(op, &left, &pool[place]).is_ok() && (place == from || !rules.keep_order);
        pool[place] = Rules::default().apply(op, &left, &pool[place]).unwrap_or(left);
    }
    (pool.remove(0), is_legal)
}

/// Every value that the hand makes, or `None` if that is too much work.
fn all_values(puzzle: &Puzzle) -> Option<BTreeSet<Number>> {
    let (cards, rules) = (puzzle.cards(), puzzle.rules());
    let (mut made, mut steps) = (vec![BTreeSet::new(); 1 << cards.len()], 0);
    for group in 1..made.len() {
        let mut values = BTreeSet::new();
        values.extend(group.is_power_of_two().then(|| cards[group.ilog2() as usize].clone()));
        for left in (1..group).filter(|left| left & group == *left) {
            let right = group ^ left;
            if rules.keep_order && left.ilog2() > right.trailing_zeros() {
                continue;
            }
            steps += made[left].len() * made[right].len();
            if steps > MOST_STEPS {
                return None;
            }
            for (a, b) in made[left].iter().flat_map(|a| made[right].iter().map(move |b| (a, b))) {
                values.extend(rules.ops.iter().flat_map(|op| rules.apply(op, a, b)));
            }
        }
        made[group] = values;
    }
    if rules.use_cards == Use::Any { Some(made.into_iter().flatten().collect()) } else { made.pop() }
}

fn assert_solves(puzzle: &Puzzle, solution: &Expr) {
    assert_legal(puzzle, solution);
    assert_eq!(solution.value(), puzzle.target(), "{solution} for {puzzle:?}");
}

fn compare_lists(puzzle: &Puzzle, distinct: Distinct, budget: &Budget) {
    let listing = |distinct, method| {
        let mut listing = Listing::default();
        (listing.distinct, listing.method) = (distinct, method);
        listing
    };
    // `subset` walks every tree: there are millions for six cards, or where zeros absorb the rest.
    let paths = || count_solutions(puzzle, &listing(Distinct::Paths, Method::Auto), budget).count;
    if puzzle.cards().len() > 5 || paths() > 3000 {
        return;
    }
    let fast = count_solutions(puzzle, &listing(distinct, Method::Auto), budget);
    assert_eq!(
        fast,
        count_solutions(puzzle, &listing(distinct, Method::Subset), budget),
        "{distinct:?} {puzzle:?}"
    );
    let listed = solutions(puzzle, &listing(distinct, Method::Auto), budget);
    assert_eq!(listed.count, fast.count, "{distinct:?} {puzzle:?}");
    listed.solutions.iter().for_each(|solution| assert_solves(puzzle, solution));
}

fn compare_closest(puzzle: &Puzzle, values: &BTreeSet<Number>, budget: &Budget) {
    let nearest = values.iter().min_by_key(|&value| (value - puzzle.target()).abs());
    let found = closest(puzzle, budget).unwrap();
    assert_eq!(found.as_ref().map(Expr::value), nearest, "{puzzle:?}");
    found.inspect(|found| assert_legal(puzzle, found));
}

fn compare_targets(puzzle: &Puzzle, count: usize, values: &BTreeSet<Number>, budget: &Budget) {
    let first = puzzle.target().floor().to_i64().unwrap_or(1).saturating_sub(count as i64 / 4);
    let range = first..=first.saturating_add(count as i64);
    let reach = survey::targets(puzzle, &Targets::range(range.clone()).unwrap(), budget);
    let missing: Vec<Number> = range.map(Number::from).filter(|target| !values.contains(target)).collect();
    assert_eq!(reach.missing, missing, "from {first} for {puzzle:?}");
    let lowest = (1u64..).find(|&target| !values.contains(&target.into()));
    assert_eq!(survey::first_missing(puzzle, budget).ok(), lowest, "{puzzle:?}");
}

pub fn run(data: &[u8]) {
    let (choices, budget) = (&mut Choices(data), &Budget::default().with_threads(1));
    let (question, rules, mut cards) = (choices.below(8), choices.rules(), Vec::new());
    for _ in 0..choices.among(&[4, 2, 3, 3, 4, 4, 5, 5, 6]) {
        cards.push(card(choices, &cards));
    }
    let (target, is_planted) = match (plant(choices, &cards, &rules), choices.below(5)) {
        (planted, 0..=2) => planted,
        ((near, _), 3) => (&near + &card(choices, &[]), false),
        _ => (card(choices, &cards), false),
    };
    let puzzle = &Puzzle::new(cards, target, rules).unwrap();

    let found = solve(puzzle, budget).unwrap();
    found.iter().for_each(|found| assert_solves(puzzle, found));
    assert_eq!(is_solvable(puzzle, budget), Ok(found.is_some()), "{puzzle:?}");
    assert!(found.is_some() || !is_planted, "{puzzle:?}");

    let Some(values) = &all_values(puzzle) else { return };
    assert_eq!(found.is_some(), values.contains(puzzle.target()), "{puzzle:?}");
    match question {
        0 => {
            let plain = solve_by(Method::Subset, puzzle, budget).unwrap();
            assert_eq!(plain.is_some(), found.is_some(), "{puzzle:?}");
            assert!(puzzle.cards().len() > 5 || plain == found, "{plain:?} or {found:?} for {puzzle:?}");
        }
        1 => compare_lists(puzzle, Distinct::Ideas, budget),
        2 => compare_lists(puzzle, Distinct::Forms, budget),
        3 => compare_lists(puzzle, Distinct::Paths, budget),
        4 | 5 => compare_closest(puzzle, values, budget),
        _ => compare_targets(puzzle, choices.below(256), values, budget),
    }
}
