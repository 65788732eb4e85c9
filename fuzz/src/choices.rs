//! A fuzzer's bytes, read as a row of choices.

use make24::notation::read_puzzle;
use make24::{Game, Intermediates, Op, Puzzle, Rules, Use};

/// Past its end every choice is the first, which is the most ordinary.
pub(crate) struct Choices<'a>(pub(crate) &'a [u8]);

impl Choices<'_> {
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0.split_off_first().map_or(0, |&byte| usize::from(byte) % count)
    }

    pub(crate) fn among<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    pub(crate) fn rules(&mut self) -> Rules {
        use Intermediates::{Fractions, Integers, NonNegative, Positive};
        let mut rules = Rules::default();
        let left_out = Some(self.below(32)).filter(|&bits| bits < 15).unwrap_or(0);
        rules.ops = Op::BASIC.into_iter().filter(|&op| left_out >> op as usize & 1 == 0).collect();
        rules.intermediates = self.among(&[Fractions, Integers, Fractions, NonNegative, Positive]);
        rules.use_cards = self.among(&[Use::All, Use::All, Use::Any]);
        rules.keep_order = self.among(&[false, false, false, true]);
        rules
    }
}

/// The puzzle and the text in `RULES|HAND|TEXT`, if the hand is small enough to search at once.
pub(crate) fn puzzle_and_text(data: &[u8]) -> Option<(Puzzle, &str)> {
    let (rules, rest) = str::from_utf8(data).ok()?.split_once('|')?;
    let (hand, text) = rest.split_once('|')?;
    let mut game = Game::default();
    game.rules = Choices(rules.as_bytes()).rules();
    Some((read_puzzle(hand, &game).ok().filter(|puzzle| puzzle.cards().len() <= 4)?, text))
}
