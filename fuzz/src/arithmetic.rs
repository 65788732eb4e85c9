//! A second reader of plain expressions, which shares no code with the judge.

use make24::{Number, Op, Puzzle};

use crate::invariants::are_right_cards;

struct Reader<'a> {
    puzzle: &'a Puzzle,
    rest: &'a str,
    used: Vec<Number>,
    is_legal: bool,
}

impl Reader<'_> {
    fn takes(&mut self, sign: &str) -> bool {
        self.rest.trim_start_matches(' ').strip_prefix(sign).inspect(|rest| self.rest = rest).is_some()
    }

    fn chain(&mut self, ops: [Op; 2], part: fn(&mut Self) -> Option<Number>) -> Option<Number> {
        let mut value = part(self)?;
        while let Some(op) = ops.into_iter().find(|op| self.takes(op.ascii())) {
            let result = self.puzzle.rules().apply(op, &value, &part(self)?);
            self.is_legal &= result.is_ok();
            value = result.unwrap_or(value);
        }
        Some(value)
    }

    fn sum(&mut self) -> Option<Number> {
        self.chain([Op::Add, Op::Sub], |reader| reader.chain([Op::Mul, Op::Div], Reader::operand))
    }

    fn operand(&mut self) -> Option<Number> {
        if self.takes("(") {
            return self.sum().filter(|_| self.takes(")"));
        }
        let text = self.rest.trim_start_matches(' ');
        self.rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
        self.used.push(text[..text.len() - self.rest.len()].parse().ok()?);
        self.used.last().cloned()
    }
}

/// Whether `text` solves the puzzle. It is `None` unless the operators are classic, the cards are whole numbers, and the text is two or
/// more of those with brackets and an operator between each two.
pub(crate) fn solves(puzzle: &Puzzle, text: &str) -> Option<bool> {
    let hand = puzzle.cards();
    let is_classic = puzzle.rules().ops.are_basic() && puzzle.rules().brackets;
    if !is_classic
        || hand.iter().any(|card| !card.is_integer() || *card < 0.into())
        || text.matches('(').count() > 100
    {
        return None;
    }
    let mut reader = Reader { puzzle, rest: text, used: Vec::new(), is_legal: true };
    let value = reader.sum().filter(|_| reader.rest.is_empty() && reader.used.len() > 1)?;
    Some(reader.is_legal && are_right_cards(puzzle, reader.used) && puzzle.is_target(&value))
}
