//! The hand in a column's heading, as online forms word it: `1、用3、3、8、8算24点`, `Q2: Make 17 with 2 5 6 6`.

use std::sync::LazyLock;

use super::doubt::{other_target_in, states_target};
use super::heading::digit_groups;
use super::{Regex, RowErrorKind};
use crate::core::{Game, Number, Targets};
use crate::syntax::{Hand, plain_text, read_hand, shortened};

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is a regular expression")
}

/// A question's number. Only one of the two groups takes part.
static SERIAL: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"^(?:(?:[Qq]|(?:[Qq]uestion|No\.?|#|第|问题|题目?) *)([0-9]+)(?: *[题題])?(?:-| *[.,:)]| - )?|[(\[]?([0-9]+) *[.,:)\]])",
    )
});
/// Numbers that are neither cards nor the target: `(5 points)`, `这4个数`.
static ASIDE: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"[(\[][0-9.]+ *(?:分|points?|pts?|marks?)[)\]]|[0-9] *[个個张張次]|(?:the|these|all) [0-9] (?:numbers|cards)",
    )
});
static CARDS: LazyLock<Regex> = LazyLock::new(|| {
    let card = r"[♠♥♦♣]?(?:\(-[0-9]+\)|-?[0-9]+(?:[./][0-9]+)?|(?-u:\b)[AJQK](?-u:\b))[♠♥♦♣]?";
    regex(&format!("{card}(?:(?: *[,;和与] *(?:and )?| and | +){card})+"))
});
static NUMBER: LazyLock<Regex> = LazyLock::new(|| regex("-?[0-9]+(?:[./][0-9]+)?"));
/// A quiz has such columns beside each question, under the same words.
static ABOUT_A_QUESTION: LazyLock<Regex> = LazyLock::new(|| {
    let words = "(?:[Pp]oints|[Ss]core|[Ff]eedback|得分|分数|反馈)";
    regex(&format!(r"^{words} *[-:]|[-_:(\[] *{words}[)\]]?$|得分$"))
});

/// A hand, or none if the text has none. It is an error if its numbers can be taken in more than one way.
pub(super) type Reading = Result<Option<Hand>, RowErrorKind>;

pub(super) fn is_about_a_question(heading: &str) -> bool {
    ABOUT_A_QUESTION.is_match(&plain_text(heading))
}

/// The number that `text` starts with as a question would, and the rest.
fn serial(text: &str) -> Option<(u64, &str)> {
    let found = SERIAL.captures(text)?;
    Some((found.get(1).or(found.get(2))?.as_str().parse().ok()?, &text[found.get(0)?.end()..]))
}

/// The hand in each of a table's `headings`.
pub(super) fn hands(headings: &[String], game: &Game) -> Vec<Reading> {
    let plain =
        |heading: &String| if is_about_a_question(heading) { String::new() } else { plain_text(heading) };
    let texts: Vec<String> = headings.iter().map(plain).collect();
    // `1、3、3、8、8` starts with its number, and `3、3、8、8` does not. Such numbers rise.
    let are_numbered = texts.iter().filter_map(|text| serial(text)).is_sorted_by(|one, next| one.0 < next.0);
    let fits = |reading: &Reading| matches!(reading, Ok(Some(hand)) if game.size.contains(&hand.cards.len()));
    let read = |text: &String| {
        let (whole, doubt) = (hand_in(text, game), || RowErrorKind::UnclearHeading(shortened(text)));
        let Some(rest) = serial(text).map(|(_, rest)| hand_in(rest, game)) else { return whole };
        match whole {
            _ if are_numbered && fits(&rest) => rest,
            _ if fits(&whole) => whole,
            Ok(Some(_)) if !are_numbered && fits(&rest) => Err(doubt()),
            Ok(Some(_)) if !are_numbered => whole,
            _ => rest,
        }
    };
    texts.iter().map(read).collect()
}

/// The puzzle that each of a table's `headings` sets with `cards`, as `Make 17` does.
pub(super) fn targets(headings: &[String], cards: &[Number], game: &Game) -> Vec<Reading> {
    let with_cards = |(heading, reading): (&String, Reading)| {
        let text = plain_text(heading);
        let words = serial(&text).map_or(&*text, |(_, rest)| rest);
        let stated = || Some(Hand { cards: cards.to_vec(), target: Some(stated_target(words)?) });
        Ok(reading?.or_else(stated))
    };
    headings.iter().zip(hands(headings, game)).map(with_cards).collect()
}

/// The one number in `words`, if they call it a target.
fn stated_target(words: &str) -> Option<Targets> {
    let [number] = NUMBER.find_iter(words).collect::<Vec<_>>()[..] else { return None };
    let is_stated = states_target(words) || words.contains(['=', '→', '>']);
    number.as_str().parse::<Number>().ok().filter(|_| is_stated).map(Targets::one)
}

fn hand_in(text: &str, game: &Game) -> Reading {
    let is_hand = |hand: &Hand| hand.cards.len() > 2 || hand.cards.len() == 2 && game.size.contains(&2);
    let words = ASIDE.replace_all(text, "…");
    if let Some(hand) = read_hand(words.trim_end_matches('…'), game).ok().filter(is_hand) {
        return Ok(Some(hand));
    }
    let runs = CARDS.find_iter(&words).filter_map(|run| Some((run, read_hand(run.as_str(), game).ok()?)));
    let runs: Vec<_> = runs.filter(|(_, hand)| is_hand(hand)).collect();
    let doubt = || RowErrorKind::UnclearHeading(shortened(text));
    let (run, hand) = match &runs[..] {
        [] => return Ok(None),
        [only] => only,
        _ => return Err(doubt()),
    };
    // In `Make 24, 3 3 8 8` the target has run into the cards.
    if !game.size.contains(&hand.cards.len()) && hand.cards.contains(game.targets.first()) {
        return Err(doubt());
    }
    let rest = format!("{}…{}", &words[..run.start()], &words[run.end()..]);
    Ok(Some(Hand { cards: hand.cards.clone(), target: target_in(&rest, game).ok_or_else(doubt)? }))
}

/// The target that the words round a hand give, if they give one. `None` if they leave it in doubt.
fn target_in(words: &str, game: &Game) -> Option<Option<Targets>> {
    let is_usual = |number: &Number| game.targets.count() == 1 && game.targets.contains(number);
    let mut numbers: Vec<Number> =
        NUMBER.find_iter(words).filter_map(|it| it.as_str().parse().ok()).collect();
    numbers.retain(|number| !is_usual(number));
    numbers.dedup();
    let stated = other_target_in(words);
    match &numbers[..] {
        // A target in Chinese numerals is noticed, and not read.
        [] => stated.is_none_or(|stated| digit_groups(&stated).next().is_some()).then_some(None),
        [target] if stated.is_some() || *target == 24.into() || words.contains(['=', '→', '>']) => {
            Some(Some(Targets::one(target)))
        }
        _ => None,
    }
}
