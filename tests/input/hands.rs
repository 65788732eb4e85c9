use make24::notation::{GameFlags, read_puzzle};
use make24::{Describe, Game, Lang};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn read_under(text: &str, game: &Game) -> String {
    read_puzzle(text, game).map_or_else(|error| error.describe(Lang::En), |puzzle| crate::written(&puzzle))
}

fn read(text: &str) -> String {
    read_under(text, &Game::default())
}

#[test]
fn the_listed_cases() {
    for line in include_str!("hands.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let input = case["input"].as_str().unwrap();
        match case["cards"].as_array() {
            Some(cards) => {
                let cards: Vec<String> = cards.iter().map(|card| card.to_string().replace('"', "")).collect();
                assert_eq!(
                    read(input),
                    format!("{} = {}", cards.join(" "), case.get("target").unwrap_or(&json!(24)))
                );
            }
            None => assert_eq!(
                read_puzzle(input, &Game::default()).unwrap_err().token,
                input.rsplit(' ').next().unwrap()
            ),
        }
    }
}

#[test]
fn one_hand_in_many_notations() {
    for text in [
        "A♠5♥10♦Q♣",
        "♠️A ♥️5 ♦️10 ♣️Q",
        "AS 5h Td qc",
        "SA H5 D10 CQ",
        "🂡🂵🃊🃝",
        "黑桃A红桃5方片10梅花Q",
        "ace of spades, five, ten and queen of clubs",
        "一、五、十、十二",
        "一五十十二",
        "a510q",
        "(1, 5, 10, 12)",
        "{1,5,10,12}",
        "['A', '5', '10', 'Q']",
        "“1 5 10 12”",
        "[ 1.  5. 10. 12.]",
        "array([ 1,  5, 10, 12], dtype=int32)",
        "[np.int64(1), np.int64(5), np.int64(10), np.int64(12)]",
        "tensor([1.0e+00, 5.0e+00, 1.0e+01, 1.2e+01])",
        "Input: 1 5 10 12.",
        "nums = [1, 5, 10, 12], target = 24",
        "\u{feff}1\t5\u{a0}10\u{200b} 12",
        "01 05 10 12",
        "1、5 10 12",
        "1. 5. 10. 12.",
        "(1) (5) (10) (12)",
        "| 1 | 5 | 10 | 12 |",
        "用1、5、10、12算24点",
        "1 5 10 12→24",
        "请用1、5、10、12怎么算24点？",
        "Use 1, 5, 10 & 12 to make 24",
        "Make 24 with 1, 5, 10, 12",
        "target: 24, nums: [1, 5, 10, 12]",
        "1，5，10，12＝二十四。",
    ] {
        assert_eq!(read(text), "1 5 10 12 = 24", "{text}");
    }
}

#[test]
fn numbers_are_exact() {
    for (text, expected) in [
        ("1e3 2.5E-1 1_000 ½", "1000 1/4 1000 1/2 = 24"),
        ("[(-1), (1/2), 3, 4]", "-1 1/2 3 4 = 24"),
        ("25,50,75,100,3,6->1,000", "25 50 75 100 3 6 = 1000"),
        ("负三 一百零五 一百五 两 = -1/3", "-3 105 150 2 = -1/3"),
        ("9007199254740993 0.1", "9007199254740993 1/10 = 24"),
        ("(-6) 3 4 10", "-6 3 4 10 = 24"),
        ("[3. 2 8 0.5]", "3 2 8 1/2 = 24"),
        ("1000", "1 0 0 0 = 24"),
        ("5012", "5 0 1 2 = 24"),
        ("二〇二七", "2 0 2 7 = 24"),
        ("0046", "0 0 4 6 = 24"),
        ("3388.0", "3 3 8 8 = 24"),
        ("13", "13 = 24"),
        ("\u{feff}[3388]", "3388 = 24"),
        ("nums = [3388]", "3388 = 24"),
        ("【3388】", "3 3 8 8 = 24"),
        ("[10JQK]", "10 11 12 13 = 24"),
        ("1010", "1 0 1 0 = 24"),
        ("-3388", "-3388 = 24"),
    ] {
        assert_eq!(read(text), expected);
    }
}

#[test]
fn what_could_be_misread_is_refused_by_name() {
    for (text, named) in [
        ("1,000 2 3 4", "'1,000' is ambiguous"),
        ("1,500, 2, 3, 4", "'1,500' is ambiguous"),
        ("1 000 2 3", "'1 000' is ambiguous"),
        ("0,5; 2; 3; 8", "'0,5' is ambiguous"),
        ("5² 1 1 1", "'5²' is not a card"),
        ("2^3 1 1 3", "'2^3' is not a card"),
        ("1½ 2 3 4", "'1½' is not a card"),
        ("3 - 6 1", "'-' is not a card"),
        ("3-3-8-8", "'3-3-8-8' is not a card"),
        ("🂬 1 2 3", "'🂬' is not a card"),
        ("([3, 3, 8, 8], 24)", "a list of cards and more"),
        ("[[1, 2], [3, 4]]", "a list of cards and more"),
        ("1. 3 3 8 8", "'1.' is ambiguous"),
        ("12．　3，3，8，8。", "'12．' is ambiguous"),
        ("7) 3 3 8 8", "'7' is ambiguous"),
        ("（7）3、3、8、8", "'7' is ambiguous"),
        ("7、3 3 8 8", "'7' is ambiguous"),
        ("24: 3, 3, 8, 8", "'24' is ambiguous"),
        ("3 3 8 8：24", "'24' is ambiguous"),
        ("3 3 8 8 | 24", "'24' is ambiguous"),
        ("3,3,8,8;24", "'24' is ambiguous"),
        ("3 3 8 8 (24)", "'24' is ambiguous"),
        ("make 5 with 2 3 = 6", "'=' is not a card"),
        ("1 2 3 =", "no target follows '='"),
        ("1 2 = 3 4", "the target '3 4'"),
        ("11123", "'1 1 12 3', '1 11 2 3' or '11 1 2 3'"),
        ("338", "for one card write [338]"),
        ("24 = 24", "for one card write [24]"),
        ("1 1e100", "100 digits"),
        ("1 \u{1b}[2J", "\\u{1b}"),
        (&"9".repeat(101), "100 digits"),
        (&format!("{}/0.{}7", "9".repeat(60), "0".repeat(60)), "100 digits"),
        (&"1 ".repeat(65), "65 cards are over the limit of 64"),
        ("", "no cards"),
    ] {
        assert!(read(text).contains(named), "{text}: {}", read(text));
    }
}

#[test]
fn a_run_follows_the_size_deck_and_faces() {
    let game = |flags| serde_json::from_value::<GameFlags>(flags).unwrap().game().unwrap();
    assert_eq!(read_under("11123", &game(json!({"size": 5}))), "1 1 1 2 3 = 24");
    assert!(read_under("11123", &game(json!({"rules": "school"}))).contains("does not split"));
    assert_eq!(read_under("24", &game(json!({"size": 1}))), "24 = 24");
    assert_eq!(read_under("101044", &game(json!({"size": "4..6"}))), "10 10 4 4 = 24");
    assert_eq!(read_under("10JQK", &game(json!({"faces": 10}))), "10 10 10 10 = 24");
    assert_eq!(read_under("25507510036=952", &game(json!({"rules": "countdown"}))), "25 50 75 100 3 6 = 952");
    let wide = game(json!({"size": "1..64", "deck": "1..999999"}));
    assert!(read_under(&"1".repeat(300), &wide).contains("ambiguous"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(24), cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_or_has_its_fault_marked(text in "[0-9 ,./eAKs=>()\\[\\]十三零点♠️🂡，−\u{200b}-]{0,12}") {
        match read_puzzle(&text, &Game::default()) {
            Ok(puzzle) => prop_assert!(!puzzle.cards().is_empty()),
            Err(error) => prop_assert!(text[error.span].contains(&error.token)),
        }
    }
}
