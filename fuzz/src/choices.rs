//! A fuzzer's bytes, read as a row of choices.

use make24::notation::read_puzzle;
use make24::{Game, Intermediates, Op, Ops, Puzzle, Rules, Use};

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

    /// Adds some of the operators beyond `+ − × ÷`, and may forbid brackets.
    pub(crate) fn add_operators(&mut self, rules: &mut Rules) {
        let (chosen, extra) = (self.below(256), Ops::ALL.iter().filter(|op| !Op::BASIC.contains(op)));
        let extra = extra.enumerate().filter(|(place, _)| chosen >> place & 1 == 1).map(|(_, op)| op);
        rules.ops = rules.ops.iter().chain(extra).collect();
        rules.brackets = self.among(&[true, true, true, false]);
        rules.max_digits = self.among(&[4, 2, 7]);
    }
}

/// The puzzle and the text in `RULES|HAND|TEXT`, if the hand is small enough to search at once.
/// Rules that start with `^` have every operator, and those that start with `!` have some.
pub(crate) fn puzzle_and_text(data: &[u8]) -> Option<(Puzzle, &str)> {
    let (rules, rest) = str::from_utf8(data).ok()?.split_once('|')?;
    let (hand, text) = rest.split_once('|')?;
    let mut game = Game::default();
    let choices = &mut Choices(rules.trim_start_matches(['^', '!']).as_bytes());
    game.rules = choices.rules();
    if rules.starts_with('!') {
        choices.add_operators(&mut game.rules);
    } else if rules.starts_with('^') {
        (game.rules.ops, game.rules.max_digits) = (Ops::ALL, 3);
    }
    let most = if game.rules.ops.are_basic() { 4 } else { 3 };
    Some((read_puzzle(hand, &game).ok().filter(|puzzle| puzzle.cards().len() <= most)?, text))
}
