//! Scores, levels and reasons.

use make24::api::RateRow;
use make24::difficulty::{Level, Model, Rating, Reason, rate};
use make24::{Budget, Describe, Game, Intermediates, Lang, Number, Puzzle, Rules, Use};
use serde_json::json;

use crate::{dealer, until_error};

fn puzzle(cards: &str, target: &str, rules: Rules) -> Puzzle {
    let number = |text: &str| text.parse::<Number>().unwrap();
    Puzzle::new(cards.split(' ').map(number), number(target), rules).unwrap()
}

fn rated(cards: &str, target: &str, rules: Rules) -> Rating {
    rate(&puzzle(cards, target, rules), &Budget::default()).unwrap().unwrap()
}

fn classic(cards: &str) -> Rating {
    rated(cards, "24", Rules::default())
}

#[test]
fn scores_follow_what_players_know() {
    let scores = ["1 1 4 6", "2 3 5 6", "2 5 7 8", "1 3 4 6"].map(|cards| classic(cards).score);
    assert!(scores.is_sorted(), "{scores:?}");
    assert_eq!(classic("8 3 8 3"), classic("3 3 8 8"));
}

#[test]
fn each_level_holds_about_a_fifth_of_the_classic_hands() {
    let (dealt, _) = until_error(&dealer(&Game::default(), 0, |options| options.rate = true));
    let mut ratings: Vec<Rating> = dealt.into_iter().map(|dealt| dealt.rating.unwrap()).collect();
    ratings.sort_by(|a, b| a.score.total_cmp(&b.score).then(a.level.cmp(&b.level)));
    assert!(ratings.is_sorted_by_key(|rating| rating.level));
    assert!(ratings.iter().all(|rating| !rating.reasons.is_empty()));
    let counts = Level::ALL.map(|level| ratings.iter().filter(|rating| rating.level == level).count());
    assert!(counts.iter().all(|count| (230..=320).contains(count)), "{counts:?}");

    // Model 1 never changes.
    let total: i64 = ratings.iter().map(|rating| (rating.score * 1000.0).round() as i64).sum();
    assert_eq!((counts, total), ([294, 269, 278, 276, 245], 5_504_452));
}

#[test]
fn reasons_are_true_of_the_hand() {
    assert!(classic("1 5 5 5").reasons.contains(&Reason::NeedsFraction));
    assert!(classic("4 4 10 10").reasons.contains(&Reason::LargeResult(100.into())));
    assert!(classic("4 4 10 10").reasons.contains(&Reason::NeedsDivision));
    assert!(classic("1 1 1 8").reasons.contains(&Reason::FactorPair(3.into(), 8.into())));
    assert!(!classic("1 2 3 4").reasons.contains(&Reason::RepeatedCards));
}

#[test]
fn ratings_read_well_in_both_languages() {
    let mut text = String::new();
    for cards in ["1 1 4 6", "5 5 7 7", "1 6 7 10", "2 3 5 7", "4 4 10 10", "3 3 8 8", "4 6", "2 3 5 7 11"] {
        let rating = classic(cards);
        for lang in [Lang::En, Lang::Zh] {
            text += &format!("{cards}: {}\n", rating.describe(lang));
            text.extend(rating.reasons.iter().map(|reason| format!("  {}\n", reason.describe(lang))));
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn other_puzzles_get_a_positive_finite_score() {
    let huge = "9".repeat(100);
    let (mut any, mut ordered) = (Rules::default(), Rules::default());
    (any.use_cards, ordered.keep_order) = (Use::Any, true);
    for (cards, target, rules) in [
        ("24", "24", Rules::default()),
        ("0 0 0 0", "0", Rules::default()),
        ("-3 8 1 1", "-24", Rules::default()),
        ("1/2 1/3 2", "5/3", Rules::default()),
        ("-9223372036854775808 1 1", "-9223372036854775808", Rules::default()),
        (&format!("{huge} {huge} 4 6"), "24", Rules::default()),
        ("1 5 7 4", "12", ordered),
        ("3 6 25 50 75 100", "952", any),
        ("1 1 1 1 1 4 6", "24", Rules::default()),
    ] {
        let rating = rated(cards, target, rules);
        assert!(rating.score > 0.0 && rating.score < 1000.0, "{cards}: {rating:?}");
        assert_eq!(rating.reasons.contains(&Reason::FromSample), cards.split(' ').count() > 6);
    }
    assert!(rated("1 1 1 1 1 4 6", "24", any).score < rated("2 3 5 7 11 13 17", "997", any).score);
    assert_eq!(rated("1 2 5 100", "500", any).level.number(), 1);
    assert_eq!(rated("3 6 25 50 75 100", "952", any).level.number(), 5);
}

#[test]
fn model_1_scores_every_size_and_rule_as_it_always_has() {
    let (mut any, mut ordered, mut school) = (Rules::default(), Rules::default(), Rules::default());
    (any.use_cards, ordered.keep_order, school.intermediates) = (Use::Any, true, Intermediates::NonNegative);
    let mut text = String::new();
    for (name, rules) in
        [("classic", Rules::default()), ("any", any), ("ordered", ordered), ("school", school)]
    {
        for (cards, target) in [
            ("9 2 4 7 1", "24"),
            ("-3 8 1/2 1 5", "-7"),
            ("8 3 12 5 2 10", "131"),
            ("1 1 1 1 1 4 6", "24"),
            ("13 2 11 7 5 3 17", "24"),
            ("13 2 11 7 5 3 17 19", "997"),
            ("1 2 3 4 5 6 7 8 9 10 11 12", "100"),
        ] {
            let rating = rate(&puzzle(cards, target, rules), &Budget::default()).unwrap();
            let grade = rating.map(|rating| (rating.score, rating.level.number()));
            text += &format!("{name}: {cards} -> {target}: {grade:?}\n");
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_row_tells_unsolvable_from_unknown() {
    let [unsolvable, large] = ["7 7 6 6", "2 3 5 7 11 13"].map(|cards| puzzle(cards, "24", Rules::default()));
    let row = |puzzle, budget| {
        serde_json::to_value(RateRow::rate(Model::default(), puzzle, &budget, Lang::En).0).unwrap()
    };
    assert_eq!(
        row(&unsolvable, Budget::default()),
        json!({"cards": [7, 7, 6, 6], "target": 24, "solvable": false, "score": null, "level": null,
            "reasons": ["It has no solution, so it has no level."], "model": null})
    );
    assert_eq!(row(&large, Budget::default().with_memory_limit(1))["solvable"], json!(null));
}

#[test]
fn models_and_levels_are_found_by_number() {
    assert_eq!(Model::from_number(Model::default().number()), Some(Model::default()));
    assert_eq!(Model::from_number(0), None);
    assert_eq!(
        [0, 1, 5, 6].map(|number| Level::new(number).map(Level::number)),
        [None, Some(1), Some(5), None]
    );
}
