use std::time::Duration;

use make24::Stopped;

use super::*;

#[test]
fn large_hands_stop_at_the_memory_limit() {
    let puzzle = Puzzle::new(1..=64, "1/1000003".parse::<Number>().unwrap(), integers()).unwrap();
    let budget = Budget::default().with_memory_limit(1 << 20);
    for method in METHODS {
        for format in FORMATS {
            let options = scoped(method, format, Some(usize::MAX), false);
            assert_eq!(explain(&puzzle, &options, Lang::En, &budget), Err(Stopped::Memory));
        }
    }
}

#[test]
fn a_search_that_keeps_little_stops_at_the_time_limit() {
    let puzzle = Puzzle::new(1..=12, "1/2".parse::<Number>().unwrap(), integers()).unwrap();
    let budget = Budget::default().with_memory_limit(1 << 20).with_time_limit(Duration::from_millis(30));
    assert_eq!(
        explain(&puzzle, &options(Method::Merge, Format::Text), Lang::En, &budget),
        Err(Stopped::Time)
    );
}

#[test]
fn output_counts_against_the_memory_limit() {
    let puzzle = classic(&["7", "8", "9", "5"].map(|digit| digit.repeat(99) + "1").join(" "));
    let budget = Budget::default().with_memory_limit(4 << 20);
    let run = |depth| explain(&puzzle, &scoped(Method::Tree, Format::Json, depth, false), Lang::En, &budget);
    assert_eq!(run(None), Err(Stopped::Memory));
    assert!(!run(Some(1)).unwrap().solvable);
}

#[test]
fn the_top_of_a_tree_of_six_cards_has_exact_counts_in_little_memory() {
    let (puzzle, small) = (classic("2 3 5 7 11 13"), Budget::default().with_memory_limit(8 << 20));
    let mut paths = make24::Listing::default();
    paths.distinct = make24::Distinct::Paths;
    let wins = make24::count_solutions(&puzzle, &paths, &Budget::default()).count;
    let run = |format, depth| {
        explain(&puzzle, &scoped(Method::Tree, format, depth, false), Lang::En, &small).unwrap()
    };
    let row: serde_json::Value = serde_json::from_str(&run(Format::Json, Some(1)).output).unwrap();
    assert_eq!((row["wins"].as_u64(), row["root"]["child_count"].as_u64()), (Some(wins), Some(90)));
    let overview = run(Format::Text, None).output;
    assert!(overview.lines().count() < 70 && overview.replace(',', "").contains(&format!("{wins} wins")));
}
