//! The numbers of a position, drawn as cards.

use unicode_width::UnicodeWidthStr;

use crate::core::{Game, Position};

/// Cards go on to a new row before they fill a terminal of the usual width.
const TABLE_WIDTH: usize = 78;
const LEAST_INSIDE: usize = 7;
const SUITS: [char; 4] = ['♠', '♥', '♣', '♦'];

/// How a game's cards look.
#[derive(Clone, Copy)]
pub(super) struct Look {
    has_suits: bool,
    /// Whether the negative cards are the red ones.
    is_signed: bool,
    has_colour: bool,
}

struct Face {
    corner: String,
    value: String,
    /// The parameters of the terminal's code for its colour.
    colour: Option<&'static str>,
    /// Whether a step made it.
    is_result: bool,
}

impl Look {
    pub(super) fn new(game: &Game, has_colour: bool) -> Look {
        let is_of_a_suit =
            |value: i64| (1..=13).contains(&if game.signed { value.saturating_abs() } else { value });
        let has_suits = game.deck.runs().iter().all(|run| (run.first..=run.last).all(is_of_a_suit));
        Look { has_suits: has_suits && game.only_hand().is_none(), is_signed: game.signed, has_colour }
    }

    fn face(self, position: &Position, place: usize) -> Face {
        let number = &position.numbers()[place];
        let (value, is_result) = (number.value().pretty(), number.step().is_some());
        let Some(rank) = number.value().abs().to_i64().filter(|_| self.has_suits && !is_result) else {
            return Face { corner: String::new(), value, colour: is_result.then_some("1;36"), is_result };
        };
        // Equal cards differ in suit, and a card keeps its suit as others are played.
        let earlier = &position.puzzle().cards()[..position.slots()[place]];
        let copies = earlier.iter().filter(|&card| card == number.value()).count();
        let turn = rank as usize + copies;
        let suit = if self.is_signed { 2 * turn + usize::from(number.value().is_negative()) } else { turn }
            % SUITS.len();
        let letter =
            [(1, "A"), (11, "J"), (12, "Q"), (13, "K")].into_iter().find(|&(worth, _)| worth == rank);
        let corner = format!(
            "{}{}",
            letter.map_or_else(|| rank.to_string(), |(_, letter)| letter.into()),
            SUITS[suit]
        );
        Face { corner, value, colour: Some(if suit % 2 == 1 { "1;31" } else { "1" }), is_result }
    }

    fn lines(self, face: &Face) -> [String; 5] {
        let inside = (face.value.width() + 2).max(LEAST_INSIDE);
        let [top_left, top_right, bottom_left, bottom_right, across, down] = if face.is_result {
            ["╔", "╗", "╚", "╝", "═", "║"]
        } else {
            ["╭", "╮", "╰", "╯", "─", "│"]
        };
        let row = |text: String| match face.colour.filter(|_| self.has_colour) {
            Some(colour) => format!("{down}\x1b[{colour}m{text}\x1b[0m{down}"),
            None => format!("{down}{text}{down}"),
        };
        [
            format!("{top_left}{}{top_right}", across.repeat(inside)),
            row(format!("{:<inside$}", face.corner)),
            row(format!("{:^inside$}", face.value)),
            row(format!("{:>inside$}", face.corner)),
            format!("{bottom_left}{}{bottom_right}", across.repeat(inside)),
        ]
    }

    /// The numbers left, side by side. Each line ends in a newline.
    pub(super) fn draw(self, position: &Position) -> String {
        let mut rows: Vec<[String; 5]> = Vec::new();
        for card in (0..position.numbers().len()).map(|place| self.lines(&self.face(position, place))) {
            match rows.last_mut().filter(|row| row[0].width() + card[0].width() < TABLE_WIDTH) {
                Some(row) => row.iter_mut().zip(card).for_each(|(line, more)| *line += &format!(" {more}")),
                None => rows.push(card),
            }
        }
        rows.iter().flatten().map(|line| format!("{line}\n")).collect()
    }
}
