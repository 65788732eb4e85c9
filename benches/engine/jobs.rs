//! The jobs that are timed, each with its right answer.

use std::ops::ControlFlow;
use std::time::Instant;

use make24::survey::{CensusOptions, census, census_rows, first_missing};
use make24::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::second_opinion;

pub struct Outcome {
    pub answer: u64,
    /// The figure to report, where that is not the time of the whole job.
    pub seconds: Option<f64>,
}

impl From<u64> for Outcome {
    fn from(answer: u64) -> Outcome {
        Outcome { answer, seconds: None }
    }
}

pub enum Peer {
    /// The yardstick, proving this puzzle unsolvable.
    Yardstick(Puzzle),
    /// Another of these jobs, by its name.
    Job(String),
    /// A program that reads these puzzles, and prints its answer and its seconds.
    Solver { program: &'static str, puzzles: fn() -> Vec<Puzzle>, answer: u64 },
}

pub struct Job {
    pub name: String,
    pub work: Box<dyn Fn(&Budget) -> Outcome>,
    pub answer: u64,
    pub peer: Option<Peer>,
    pub is_slow: bool,
}

pub fn job<T: Into<Outcome>>(
    name: impl Into<String>,
    answer: u64,
    peer: Option<Peer>,
    work: impl Fn(&Budget) -> T + 'static,
) -> Job {
    let name = name.into();
    Job {
        is_slow: name.starts_with("slow"),
        name,
        work: Box::new(move |budget| work(budget).into()),
        answer,
        peer,
    }
}

pub const PRIMES: [i64; 8] = [2, 3, 5, 7, 11, 13, 17, 19];
/// OEIS A060315, from one card on.
pub const FIRST_MISSING: [i64; 12] = [2, 4, 10, 29, 76, 284, 1413, 7187, 38103, 231051, 1765186, 10539427];
/// OEIS A182002 from 14 cards on. It is published up to 15.
const FIRST_MISSING_OF_EQUAL: &[u64] = &[6793, 17692, 41671, 113_989, 266_522, 899_718];

pub fn classic(cards: impl IntoIterator<Item = i64>, target: i64) -> Puzzle {
    Puzzle::new(cards, target, Rules::default()).unwrap()
}

fn classic_game(size: usize) -> Game {
    let mut game = Game::default();
    game.size = size..=size;
    game
}

fn countdown() -> Game {
    Preset::Countdown.game(Faces::Eleven)
}

/// Every hand of a game, with its first target.
fn hands(mut game: Game) -> Vec<Puzzle> {
    let mut hands = Vec::new();
    game.targets = Targets::one(game.targets.first().clone());
    let collect = |row: survey::CensusRow<'_>| {
        hands.push(Puzzle::new(row.cards.to_vec(), row.target.clone(), game.rules).unwrap());
        ControlFlow::Continue(())
    };
    census_rows(&game, &CensusOptions::default(), &Budget::default(), collect).unwrap();
    hands
}

/// Each Countdown set with one seeded target.
fn rounds() -> Vec<Puzzle> {
    let mut random = ChaCha8Rng::seed_from_u64(24);
    hands(countdown()).iter().map(|hand| hand.with_target(i64::from(101 + random.next_u32() % 899))).collect()
}

/// Evaluates a solution afresh, and checks its cards.
pub fn assert_solves(puzzle: &Puzzle, solution: &Expr) {
    fn value(expr: &Expr, rules: &Rules, unused: &mut Vec<Number>) -> Number {
        match expr.parts() {
            Parts::Unary(op, operand) => {
                let operand = value(operand, rules, unused);
                rules.apply(op, &operand, &operand).unwrap()
            }
            Parts::Binary(op, left, right) => {
                rules.apply(op, &value(left, rules, unused), &value(right, rules, unused)).unwrap()
            }
            _ => {
                for card in expr.cards() {
                    unused.swap_remove(unused.iter().position(|held| *held == card).unwrap());
                }
                expr.value().clone()
            }
        }
    }
    let mut unused = puzzle.cards().to_vec();
    assert_eq!(&value(solution, puzzle.rules(), &mut unused), puzzle.target());
    assert!(unused.is_empty() || puzzle.rules().use_cards == Use::Any);
}

pub fn unsolvable(name: &str, puzzle: Puzzle, has_peer: bool) -> Job {
    let peer = has_peer.then(|| Peer::Yardstick(puzzle.clone()));
    job(name, 0, peer, move |budget| u64::from(solve(&puzzle, budget).unwrap().is_some()))
}

fn survey_job(name: &str, game: Game, count: Option<Distinct>, answer: u64, peer: Option<Peer>) -> Job {
    let mut options = CensusOptions::default();
    options.count = count;
    job(name, answer, peer, move |budget| {
        let totals = census(&game, &options, budget).unwrap();
        totals.solution_count.unwrap_or(totals.solvable_count)
    })
}

/// The mean time of a round, which goes mostly to setting up some sixty small tables. The answer is the sum of the
/// distances.
fn closest_rounds(budget: &Budget) -> Outcome {
    let (rounds, start) = (rounds(), Instant::now());
    let found: Vec<Expr> = rounds.iter().map(|round| closest(round, budget).unwrap().unwrap()).collect();
    let seconds = Some(start.elapsed().as_secs_f64() / rounds.len() as f64);
    let distances = rounds.iter().zip(&found).map(|(round, found)| {
        assert_solves(&round.with_target(found.value().clone()), found);
        (found.value() - round.target()).to_i64().unwrap().unsigned_abs()
    });
    Outcome { answer: distances.sum(), seconds }
}

/// The median time of a hand; the answer is how many were solved.
fn large_hands(budget: &Budget) -> Outcome {
    let mut random = ChaCha8Rng::seed_from_u64(24);
    let mut up_to = |highest: u32| i64::from(1 + random.next_u32() % highest);
    let mut times = Vec::new();
    for size in (12..=50).cycle().take(390) {
        let puzzle = classic(Vec::from_iter((0..size).map(|_| up_to(100))), up_to(1000));
        let start = Instant::now();
        let found = solve(&puzzle, budget).unwrap().unwrap();
        times.push(start.elapsed().as_secs_f64());
        assert_solves(&puzzle, &found);
    }
    times.sort_by(f64::total_cmp);
    Outcome { answer: times.len() as u64, seconds: Some(times[times.len() / 2]) }
}

/// The answer is how many of the targets 1..11111 are missing.
fn in_order(cards: i64, answer: u64, peer: Option<Peer>) -> Job {
    let mut rules = Rules::default();
    rules.keep_order = true;
    job(format!("targets of 1..{cards} in order"), answer, peer, move |budget| {
        let (hand, range) = (classic(1..=cards, 1).with_rules(rules), Targets::range(1..=11_111).unwrap());
        survey::targets(&hand, &range, budget).missing.len() as u64
    })
}

fn first_missing_of_run(cards: i64) -> Job {
    let (mut rules, answer) = (Rules::default(), FIRST_MISSING[cards as usize - 1]);
    rules.use_cards = Use::Any;
    let name = format!("{}first missing of 1..{cards}", if cards > 10 { "slow " } else { "" });
    let peer = (cards <= 10).then(|| Peer::Yardstick(classic(1..=cards, answer)));
    job(name, answer as u64, peer, move |budget| {
        first_missing(&classic(1..=cards, 1).with_rules(rules), budget).unwrap()
    })
}

fn equal_cards(cards: i64, answer: u64) -> [Job; 3] {
    let hand = classic(vec![cards; cards as usize], 1);
    let (name, slow) = (format!("{cards} equal cards"), if cards > 16 { "slow " } else { "" });
    let solved = hand.clone();
    [
        job(format!("{slow}first missing of {name}"), answer, None, move |budget| {
            first_missing(&hand, budget).unwrap()
        }),
        job(format!("slow solution of each lower target of {name}"), answer - 1, None, move |budget| {
            second_opinion::solve_each(&solved, answer - 1, budget)
        }),
        job(format!("slow second opinion on {name}"), 0, None, move |_| {
            u64::from(second_opinion::makes(cards as usize, answer))
        }),
    ]
}

pub fn all() -> Vec<Job> {
    let solver = |program, puzzles, answer| Some(Peer::Solver { program, puzzles, answer });
    let (four, five) = (|| hands(classic_game(4)), || hands(classic_game(5)));
    let mut krypto = Preset::Krypto.game(Faces::Eleven);
    krypto.deck = Deck::new([(1..=25, None)]);
    let (mut with_fractions, twin) = (krypto.clone(), "census of Krypto from 1..25");
    with_fractions.rules = Rules::default();
    let mut jobs = vec![
        unsolvable("prove 8 primes → 999983", classic(PRIMES, 999_983), true),
        unsolvable("prove 1..9 → 38103", classic(1..=9, 38_103), true),
        unsolvable("prove 1..10 → 231051", classic(1..=10, 231_051), true),
        survey_job(
            "census of Countdown",
            countdown(),
            None,
            10_871_986,
            solver("countdown", || hands(countdown()), 10_871_986),
        ),
        survey_job("census of 4 cards", classic_game(4), None, 1362, solver("inrust-first", four, 1362)),
        survey_job(
            "census of 4 cards, ideas",
            classic_game(4),
            Some(Distinct::Ideas),
            3017,
            solver("inrust-all", four, 3017),
        ),
        // The peer misses 1 1 1 11 13.
        survey_job("census of 5 cards", classic_game(5), None, 6095, solver("inrust-first", five, 6094)),
        survey_job("census of 6 cards", classic_game(6), None, 18_392, None),
        survey_job(twin, krypto, None, 2_968_875 - 61_910, None),
        survey_job(
            "census of the same with fractions",
            with_fractions,
            None,
            2_914_011,
            Some(Peer::Job(twin.into())),
        ),
        in_order(8, 7875, None),
        in_order(9, 2559, Some(Peer::Job("targets of 1..8 in order".into()))),
        job("closest in a Countdown round, mean", 26_101, solver("numbers", rounds, 26_101), closest_rounds),
        job(
            "solve 12 to 50 cards, median",
            390,
            Some(Peer::Yardstick(classic(PRIMES, 999_983))),
            large_hands,
        ),
    ];
    jobs.extend(crate::lists::all());
    jobs.extend(crate::subset_sums::all());
    jobs.extend(crate::operators::all());
    jobs.extend((9..=12).map(first_missing_of_run));
    jobs.extend((14..).zip(FIRST_MISSING_OF_EQUAL).flat_map(|(cards, &answer)| equal_cards(cards, answer)));
    jobs.extend(crate::growth::all());
    jobs
}
