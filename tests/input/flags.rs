use make24::notation::{FlagError, GameFlags};
use make24::{Deck, Describe, Faces, Game, Lang, Preset, Use};
use serde_json::{Value, json};

fn game(flags: Value) -> Result<Game, FlagError> {
    serde_json::from_value::<GameFlags>(flags).unwrap().game()
}

#[test]
fn flags_override_the_preset() {
    let mut expected = Preset::Countdown.game(Faces::Eleven);
    expected.rules.use_cards = Use::All;
    expected.size = 4..=6;
    expected.deck = Deck::new([(-3..=3, None), (25..=25, Some(1))]);
    assert_eq!(
        game(json!({"rules": "Countdown", "use": "all", "size": "4..6", "deck": "-3..3, 25x1"})),
        Ok(expected)
    );
    assert_eq!(game(json!({"ops": "×＋"})), game(json!({"ops": "add,mul"})));
}

#[test]
fn a_game_is_written_back_as_its_fewest_flags() {
    for flags in [
        json!({}),
        json!({"rules": "krypto"}),
        json!({"faces": "10", "target": "-1/3", "keep_order": true, "ops": "add,div"}),
        json!({"deck": "-5..-1x2,1..100", "size": "4..6", "targets": "-9..999", "intermediates": "integers"}),
    ] {
        assert_eq!(json!(GameFlags::of(&game(flags.clone()).unwrap())), flags);
    }
    assert_eq!(game(json!({"faces": 10})).unwrap().deck.to_string(), "1..9x4,10x16");
}

#[test]
fn a_bad_value_names_its_flag_and_cause() {
    for (flags, cause) in [
        (
            json!({"rules": "poker"}),
            "rules: 'poker' is not classic, school, krypto, countdown, signed, make10, fours or year",
        ),
        (json!({"ops": "+%"}), "ops: '+%'"),
        (json!({"ops": ""}), "ops: ''"),
        (json!({"deck": "1..13x0"}), "deck: '1..13x0'"),
        (json!({"deck": "1..1,000"}), "deck"),
        (json!({"deck": "9..1"}), "ends below its start"),
        (json!({"size": 65}), "1 to 64 cards"),
        (json!({"targets": "1..1e30"}), "64-bit"),
        (json!({"target": "1/0"}), "denominator of 0"),
        (json!({"target": 5, "targets": "1..9"}), "contradicts targets"),
    ] {
        let message = game(flags).unwrap_err().describe(Lang::En);
        assert!(message.contains(cause), "{message}");
    }
}
