//! The colours of typed cards, for games in which a red card is negative.

use std::ops::Range;

const RED_SIGNS: &str = "♥♦♡♢❤";
const BLACK_SIGNS: &str = "♠♣♤♧";
const RED_BEFORE: &[&str] =
    &["红桃", "红心", "紅桃", "紅心", "方块", "方片", "方砖", "方塊", "红", "紅", "red"];
const BLACK_BEFORE: &[&str] = &["黑桃", "梅花", "草花", "黑", "black"];
const RED_AFTER: &[&str] = &["heart", "hearts", "diamond", "diamonds"];
const BLACK_AFTER: &[&str] = &["spade", "spades", "club", "clubs"];

/// A suit or a colour that is written apart from its card.
pub(super) struct Suit {
    is_red: bool,
    /// Whether it stands before its card. A sign may stand on either side.
    is_before: Option<bool>,
    /// Its bytes in the text as typed.
    pub(super) span: Range<usize>,
}

impl Suit {
    /// The suit that starts `text`, with its span in that text.
    pub(super) fn starting(text: &str) -> Option<Suit> {
        let first = text.chars().next().filter(|first| first.is_ascii_alphabetic() || !first.is_ascii())?;
        let suit = |is_red, is_before, length| Some(Suit { is_red, is_before, span: 0..length });
        if RED_SIGNS.contains(first) || BLACK_SIGNS.contains(first) {
            return suit(RED_SIGNS.contains(first), None, first.len_utf8());
        }
        let is_name = |name: &&&str| {
            text.split_at_checked(name.len()).is_some_and(|(start, rest)| {
                let runs_on = name.is_ascii() && rest.starts_with(|next: char| next.is_ascii_alphabetic());
                start.eq_ignore_ascii_case(name) && !runs_on
            })
        };
        let kinds = [
            (RED_BEFORE, true, true),
            (BLACK_BEFORE, false, true),
            (RED_AFTER, true, false),
            (BLACK_AFTER, false, false),
        ];
        kinds.into_iter().find_map(|(names, is_red, is_before)| {
            suit(is_red, Some(is_before), names.iter().find(is_name)?.len())
        })
    }
}

/// Whether each of the cards at `spans` has a red suit beside it, or else a suit whose card is in doubt.
pub(super) fn colours<'a>(spans: &[Range<usize>], suits: &'a [Suit]) -> Result<Vec<bool>, &'a Suit> {
    let cards_before = |suit: &Suit| spans.partition_point(|span| span.start < suit.span.start);
    let all_are_before = match (suits.first(), suits.last()) {
        (Some(first), _) if cards_before(first) == 0 => Some(true),
        (_, Some(last)) if cards_before(last) == spans.len() => Some(false),
        _ => None,
    };
    let mut colours = vec![None; spans.len()];
    for suit in suits {
        let next = cards_before(suit);
        let touches_next = spans.get(next).is_some_and(|span| span.start == suit.span.end);
        let touches_last = next > 0 && spans[next - 1].end == suit.span.start;
        let by_touch = (touches_next != touches_last).then_some(touches_next);
        let is_before = suit.is_before.or(by_touch).or(all_are_before).ok_or(suit)?;
        let place = if is_before { Some(next) } else { next.checked_sub(1) };
        let colour = place.and_then(|place| colours.get_mut(place)).ok_or(suit)?;
        if *colour.get_or_insert(suit.is_red) != suit.is_red {
            return Err(suit);
        }
    }
    Ok(colours.into_iter().map(|colour| colour == Some(true)).collect())
}

/// Whether the word of a card has a red suit in it, as `5h`, `DQ` and 🂱 have.
pub(super) fn is_red_card(word: &str) -> bool {
    let word = word.trim_end_matches('.');
    let is_red = |letter: char| "hdHD".contains(letter);
    // "ten" and the other names of ranks neither start nor end with these letters.
    word.starts_with(is_red)
        || word.ends_with(is_red)
        || word.starts_with(|card| ('\u{1f0b0}'..='\u{1f0cf}').contains(&card))
}
