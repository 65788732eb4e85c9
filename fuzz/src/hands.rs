//! Typed hands: what is read can be written and read again, and how it is typed makes no difference.

use make24::notation::{read_number, read_puzzle};
use make24::{Game, Number};

use crate::invariants::{assert_describable, assert_within, written};

fn full_width(typed: char) -> char {
    // Only an ASCII comma may stand inside a number, and only an ASCII bracket makes a program's list.
    let has_twin = typed.is_ascii_graphic() && !",[".contains(typed);
    char::from_u32(typed as u32 + 0xfee0).filter(|_| has_twin).unwrap_or(typed)
}

pub fn run(data: &[u8]) {
    let Ok(text) = str::from_utf8(data) else { return };
    let game = &Game::default();
    let read = read_puzzle(text, game);
    match &read {
        Ok(puzzle) => assert_eq!(read_puzzle(&written(puzzle), game), read),
        Err(error) => {
            assert_describable(error);
            assert_within(text, &error.span);
        }
    }
    let read = read.ok();
    for twin in [text.chars().map(full_width).collect(), format!("\u{feff} {text}\r\n")] {
        assert_eq!(read_puzzle(&twin, game).ok(), read, "{twin:?}");
    }
    let numbers: Result<Vec<Number>, _> = text.split(' ').map(str::parse).collect();
    if let (Ok(numbers), Some(puzzle)) = (numbers, &read) {
        assert!(numbers.len() == 1 || numbers == puzzle.cards(), "{puzzle:?}");
    }
    if let Ok(number) = read_number(text) {
        let with_target = read_puzzle(&format!("1 2 = {text}"), game);
        assert_eq!(with_target.as_ref().map(|puzzle| puzzle.target()), Ok(&number));
    }
}
