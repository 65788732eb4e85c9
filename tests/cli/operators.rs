//! The games with more operators, and choices of targets.

use serde_json::{Value, json};

use crate::{feed, run};

fn cards(typed: &str) -> Value {
    run(&format!("{typed} --rules signed --json")).row()["cards"].clone()
}

#[test]
fn a_red_card_is_negative_however_its_suit_is_written() {
    for typed in [
        "♥5 ♦K ♠3 ♣2",
        "5♥ K♦ 3♠ 2♣",
        "♥5♦K♠3♣2",
        "5♥K♦3♠2♣",
        "♥ 5 ♦ K ♠ 3 ♣ 2",
        "5♥ ♦K 3 2",
        "5h Kd 3s 2c",
        "H5 DK S3 C2",
        "红桃5、方块K、黑桃3、梅花2",
        "红5 红K 黑3 黑2",
        "red 5, red K, black 3, black 2",
        "5 of hearts, king of diamonds, 3 of spades and 2 of clubs",
        "🂵 🃎 🂣 🃒",
        "♥-5 -13 3 2",
    ] {
        assert_eq!(cards(typed), json!([-5, -13, 3, 2]), "{typed}");
    }
    assert_eq!(run("♥5 ♦K ♠3 ♣2 --json").row()["cards"], json!([5, 13, 3, 2]));
    let table = feed("--rules signed --json", "card1,card2,card3,card4\n♥5,红K,3s,2\n");
    assert_eq!(table.row()["cards"], json!([-5, -13, 3, 2]));
    for unclear in ["5 ♥ 3 2 1", "♥3388", "♥5♠ 3 2 1"] {
        let refused = run(&format!("{unclear} --rules signed"));
        assert!(refused.code == 2 && refused.err.contains("which card"), "{unclear}: {}", refused.err);
    }
}

#[test]
fn either_target_of_a_choice_wins() {
    for choice in ["-t ±24", "-t 24,-24", "-t +/-24", "-t 24或-24", "= ±24", "= 24 or -24", "--rules signed"]
    {
        let row = run(&format!("-1 2 3 4 {choice} --ops * --json")).row();
        assert_eq!((&row["target"], &row["target_choices"]), (&json!(-24), &json!([24, -24])), "{choice}");
        assert_eq!(run(&format!("check -1 2 3 4 {choice} -a (-1)*2*3*4")).code, 0, "{choice}");
    }
    assert_eq!(run("-1 2 3 4 --rules signed -t 24 --ops *").code, 1);
    assert_eq!(
        run("-1 -1 -1 -1 -t ±24 --ops + --closest").out,
        "No solution\nClosest: (−1) + (−1) + (−1) + (−1) = −4 (20 away)\n"
    );
    assert_eq!(run("10 100 -t 1,000 --json").row()["target"], 1000);
    assert_eq!(run("3 3 8 8 = 24, 7").code, 2);
    assert_eq!(run("3 3 8 8 = 36 -t ±24").code, 2);
}

#[test]
fn a_signed_deal_has_both_signs_and_reads_back_with_its_choice() {
    let deal = "deal --rules signed -n 200 --seed 1";
    let rows = run(&format!("{deal} --json")).rows();
    for row in &rows {
        let cards: Vec<i64> = serde_json::from_value(row["cards"].clone()).unwrap();
        assert!(cards[0] < 0 && cards[3] > 0, "{row}");
    }
    assert!(rows.iter().any(|row| row["target"] == -24));
    for format in ["text", "csv", "json"] {
        let again = feed("--ops +-*/^ --json", &run(&format!("{deal} --format {format}")).out).rows();
        assert_eq!(again.len(), 200);
        assert!(again.iter().all(|row| row["solvable"] == true && row["target_choices"] == json!([24, -24])));
    }
}

#[test]
fn a_row_s_preset_brings_its_targets() {
    let rows = "{\"cards\": [1, 1, 5, 8], \"rules\": \"make10\"}\n{\"cards\": [-1, 2, 3, 4], \"rules\": \"signed\", \"target\": 24}\n";
    let rows = feed("--json", rows).rows();
    assert_eq!((&rows[0]["target"], &rows[1]["target_choices"]), (&json!(10), &json!([24, -24])));
    let bounded = feed("--json", r#"{"cards": [2, 10], "target": 1024, "ops": "^", "max_digits": 3}"#).row();
    assert_eq!((&bounded["solvable"], &bounded["max_digits"]), (&json!(false), &json!(3)));
}

#[test]
fn no_solution_names_the_bound() {
    let puzzle = "2 64 -t 18446744073709551616 --ops ^";
    assert_eq!(run(puzzle).out, "No solution with steps of up to 18 digits\n");
    assert_eq!(run(&format!("{puzzle} --max-digits 20")).code, 0);
    assert_eq!(run(&format!("check {puzzle} -a 2^64")).code, 0);
    for command in ["solve 1 1", "targets 1 1", "hint 1 1", "explain 1 1", "census --deck 1..2 --size 2"] {
        assert_eq!(
            run(&format!("{command} --ops ^ --max-digits 7 --json")).row()["max_digits"],
            7,
            "{command}"
        );
        assert!(
            run(&format!("{command} --ops ^ --max-digits 7")).out.contains("up to 7 digits"),
            "{command}"
        );
        assert_eq!(run(&format!("{command} --ops +,sqrt --json")).row().get("max_digits"), None, "{command}");
    }
}

#[test]
fn all_values_are_listed_in_order() {
    assert_eq!(run("targets 2 3 --all").out, "-1\n2/3\n1\n3/2\n5\n6\n");
    assert_eq!(
        run("targets 2 3 --all --solutions --json").rows()[1],
        json!({"value": "2/3", "solution": "2/3"})
    );
    assert_eq!(run("targets 4 4 4 4 --all --targets 1..1000000000").out.lines().count(), 25);
    let rows = feed("targets --all --ops + --json", "[1, 2]\n[3, 4]\n").rows();
    assert_eq!(rows, [json!({"line": 1, "value": "3"}), json!({"line": 2, "value": "7"})]);
    let stopped = run("targets 2 3 5 7 11 13 17 --all --json --memory-limit 1KiB");
    assert_eq!((stopped.code, &stopped.row()["stopped"]), (3, &json!("memory")));
}

#[test]
fn four_fours_need_not_be_typed() {
    assert_eq!(run("targets --rules fours --targets 100..160 --json").row()["missing"], json!([113, 157]));
    assert_eq!(feed("--rules fours -t 6 --json", "1 1 1\n").row()["cards"], json!([1, 1, 1]));
}

#[test]
fn these_games_have_no_levels() {
    let row = run("rate 1 5 11 13 --ops +-*/^ --json").row();
    assert_eq!((&row["solvable"], &row["level"]), (&json!(true), &Value::Null));
    for command in ["deal --level 2", "deal --rate", "play --level 2"] {
        let refused = run(&format!("{command} --rules signed"));
        assert!(refused.code == 2 && refused.err.contains("no levels"), "{command}: {}", refused.err);
    }
}

#[test]
fn a_game_goes_on_while_one_number_can_still_change() {
    let played = feed("play --deck 1 --size 4 --ops +! --seed 1 --json", "1+1\n1+1\n2+2\n4!\n").rows();
    let events: Vec<_> = played.iter().map(|row| row["event"].as_str().unwrap()).collect();
    assert_eq!(events[..5], ["puzzle", "step", "step", "step", "solved"]);
}

#[test]
fn no_cell_starts_like_a_formula() {
    let table = run("deal --deck 1..3 --size 2 -t -6 --ops *,neg --seed 1 --format csv").out;
    assert!(table.lines().nth(1).unwrap().contains(",-6,("), "{table}");
}
