//! Rules, decks and ranges: a game is written back as flags that give it again, and a run splits into its cards.

use make24::Game;
use make24::notation::{GameFlags, read_puzzle};

use crate::invariants::assert_describable;

fn assert_split_fairly(digits: &str, game: &Game) {
    let Ok(puzzle) = read_puzzle(digits, game) else { return };
    let cards @ [_, _, ..] = puzzle.cards() else { return };
    assert_eq!(cards.iter().map(ToString::to_string).collect::<String>(), digits);
    assert!(game.size.contains(&cards.len()));
    // A run of as many digits as a hand has cards is those digits, whatever the deck.
    for card in cards.iter().filter(|_| cards.len() < digits.len()) {
        let copies = cards.iter().filter(|&other| other == card).count();
        assert!(copies <= game.deck.copies_of(card.to_i64().unwrap()) as usize);
    }
}

/// The input is `NAME=VALUE|NAME=VALUE|…`.
pub fn run(data: &[u8]) {
    let Ok(text) = str::from_utf8(data) else { return };
    let (mut flags, mut digits) = (GameFlags::default(), String::new());
    for (name, value) in text.split('|').filter_map(|flag| flag.split_once('=')) {
        let given = Some(value.to_owned());
        match name {
            "rules" => flags.rules = given,
            "target" => flags.target = given,
            "intermediates" => flags.intermediates = given,
            "use" => flags.use_cards = given,
            "ops" => flags.ops = given,
            "order" => flags.keep_order = Some(true),
            "flat" => flags.no_brackets = Some(true),
            "digits" => flags.max_digits = given,
            "signed" => flags.signed = Some(true),
            "faces" => flags.faces = given,
            "deck" => flags.deck = given,
            "size" => flags.size = given,
            "targets" => flags.targets = given,
            _ => digits = value.matches(|digit: char| digit.is_ascii_digit()).collect(),
        }
    }
    match flags.game() {
        Ok(game) => {
            assert_eq!(GameFlags::of(&game).game().as_ref(), Ok(&game));
            assert_split_fairly(&digits, &game);
        }
        Err(error) => assert_describable(&error),
    }
}
