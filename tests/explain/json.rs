use serde_json::{Value, json};

use super::*;

fn row(puzzle: &Puzzle, method: Method, depth: Option<usize>, winning: bool) -> Value {
    let output = show(puzzle, scoped(method, Format::Json, depth, winning), Lang::En);
    assert_eq!(output.find('\n'), Some(output.len() - 1));
    serde_json::from_str(&output).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn tips(node: &Value) -> Vec<&Value> {
    match list(&node["children"]) {
        [] => vec![node],
        children => children.iter().flat_map(tips).collect(),
    }
}

#[test]
fn trees_have_the_known_leaves_and_wins() {
    let known = [
        ("3 7 9 10", [(1390, 13), (3839, 13)]),
        ("1 2 3 4", [(1835, 41), (3751, 62)]),
        ("3 3 8 8", [(1558, 0), (3378, 4)]),
    ];
    for (cards, counts) in known {
        for (rules, (leaves, wins)) in [integers(), Rules::default()].into_iter().zip(counts) {
            let row = row(&puzzle(cards, rules), Method::Auto, None, false);
            assert_eq!((&row["leaves"], &row["wins"]), (&json!(leaves), &json!(wins)));
            let tips = tips(&row["root"]);
            assert_eq!(tips.len(), leaves);
            assert_eq!(tips.iter().filter(|tip| tip["numbers"] == json!(["24"])).count(), wins);
        }
    }
}

#[test]
fn integer_trees_of_four_cards_have_1152_to_2250_leaves() {
    let mut leaves = Vec::new();
    for code in 0..13i64.pow(4) {
        let cards = [0, 1, 2, 3].map(|place| code / 13i64.pow(place) % 13 + 1);
        if cards.is_sorted() {
            let row = row(&Puzzle::new(cards, 24, integers()).unwrap(), Method::Tree, Some(0), false);
            leaves.push(row["leaves"].as_u64().unwrap());
        }
    }
    // Each of the 6 × 3 × 1 choices of pairs has four results, or five where one quotient is an integer.
    assert_eq!(leaves.len(), 1820);
    assert!(leaves.iter().all(|count| (1152..=2250).contains(count)));
    let never_divides = puzzle("1009 20011 300007 4000037", integers());
    assert_eq!(row(&never_divides, Method::Tree, Some(0), false)["leaves"], 1152);
}

#[test]
fn depth_and_winning_cut_the_tree_but_not_its_totals() {
    let shallow = row(&classic("8 3 8 3"), Method::Tree, Some(1), false);
    assert_eq!((&shallow["cards"], &shallow["leaves"]), (&json!([8, 3, 8, 3]), &json!(3378)));
    assert_eq!(tips(&shallow["root"]).len(), 34);
    assert_eq!(
        shallow["root"]["children"][0]["step"],
        json!({"left": "8", "op": "+", "right": "3", "result": "11"})
    );
    let winning = row(&classic("1 2 3 4"), Method::Tree, None, true);
    assert_eq!(tips(&winning["root"]).len(), 62);
}

#[test]
fn the_methods_agree_and_their_records_replay() {
    for puzzle in awkward_puzzles() {
        let [tree, merge, subset] = METHODS.map(|method| row(&puzzle, method, None, false));
        assert_eq!(tree["solvable"], subset["solvable"]);
        assert_eq!(tree["solution"], merge["solution"]);
        if tree["solvable"] == false {
            assert_eq!(tree["step_count"], merge["step_count"]);
        }

        let (mut stack, mut merges) = (Vec::new(), 0);
        for event in list(&merge["events"]) {
            match event["event"].as_str().unwrap() {
                "start" | "merge" => stack.push(&event["numbers"]),
                "undo" => drop(stack.pop()),
                _ => assert_eq!(event["expressions"][0], merge["solution"]),
            }
            merges += u64::from(event["event"] == "merge");
            assert_eq!((stack.last(), &event["depth"]), (Some(&&event["numbers"]), &json!(stack.len() - 1)));
            assert_eq!(event["step_count"], merges);
        }
        assert_eq!(merge["step_count"], merges);
        assert_eq!(merge["solvable"], list(&merge["events"]).last().unwrap()["event"] == "win");

        let mut made = std::collections::HashSet::new();
        for subset in list(&subset["subsets"]) {
            let mask = subset["mask"].as_u64().unwrap();
            for entry in list(&subset["values"]) {
                if mask.count_ones() > 1 {
                    let [left, right] = [0, 1].map(|side| entry["from"][side].as_u64().unwrap());
                    assert_eq!((left | right, left & right), (mask, 0));
                    assert!(made.contains(&(left, &entry["step"]["left"])));
                    assert!(made.contains(&(right, &entry["step"]["right"])));
                }
                made.insert((mask, &entry["value"]));
            }
        }
        assert_eq!(subset["value_count"], made.len());
    }
}

#[test]
fn a_tree_that_is_only_counted_has_the_counts_of_one_that_is_grown() {
    let powers =
        puzzle("2 3 3", rules(|rules| rules.ops = [Op::Mul, Op::Pow, Op::Sqrt].into_iter().collect()));
    for puzzle in awkward_puzzles().into_iter().chain([powers]) {
        let mut whole = row(&puzzle, Method::Tree, None, false);
        for child in whole["root"]["children"].as_array_mut().unwrap() {
            child["children"] = json!([]);
        }
        assert_eq!(row(&puzzle, Method::Tree, Some(1), false), whole);
    }
}
