//! What the rest of a row may say that would change its result. None of it is dropped in silence.

use std::sync::LazyLock;

use super::columns::Layout;
use super::heading::{Author, Role, digit_groups, has_letter, name_rank};
use super::record::{Cell, Record};
use super::{Regex, Row, RowErrorKind, reply};
use crate::core::Number;
use crate::syntax::{plain_text, shortened};

/// Such as `equals 17`, `the target is 17`, `算出17` or `17点`. Outside a heading, it only ever refuses a file.
static STATED_TARGET: LazyLock<Regex> = LazyLock::new(|| {
    let verbs = "target|goal|equals?|makes?|reach|get|obtain|produce|calculate|evaluates|results?";
    let joins = r#"(?:[ ,:=*$"'\t数值为是点]|the|to|is|in|of|exactly|number|value)*"#;
    let after_words = format!(r"(?:(?-u:\b)(?:{verbs})|目标|等于|算出|凑[出成]|得到|结果){joins}-?[0-9]+");
    let others = "算[0-9]+$|[0-9]+ ?(?:[点點]|game)|[二三四五六七八九]?十[一二三四五六七八九]?点";
    Regex::new(&format!("{after_words}|{others}")).expect("it is a regular expression")
});

pub(super) fn states_target(text: &str) -> bool {
    STATED_TARGET.is_match(&text.to_ascii_lowercase())
}

/// The words of `text` that state a target other than 24.
pub(super) fn other_target_in(text: &str) -> Option<String> {
    let text = plain_text(text).to_ascii_lowercase();
    let is_other = |words: &&str| digit_groups(words).ne(["24"]) && *words != "二十四点";
    STATED_TARGET.find_iter(&text).map(|found| found.as_str()).find(is_other).map(shortened)
}

/// The words of a cell that state another target, or the start of a prompt with other numbers but no 24.
fn words_of_target(cell: &Cell, is_hand: bool, cards: &[Number]) -> Option<String> {
    let text = Some(reply::prose(&cell.value)).filter(|text| has_letter(text))?;
    // `countdown3` and `Question 3` are names.
    let is_prompt =
        (cell.role() == Role::Prompt || cell.value.text().is_none()) && !is_hand && text.len() > 12;
    let is_card = |digits: &str| digits.parse().is_ok_and(|number: Number| cards.contains(&number));
    let has_others =
        is_prompt && !digit_groups(&text).any(|it| it == "24") && !digit_groups(&text).all(is_card);
    other_target_in(&text).or_else(|| has_others.then(|| shortened(&text)))
}

/// Refuses a row with no target, the `count`th of its file, if one of its cells may give it.
pub(super) fn check_target(row: &Row, layout: &Layout, count: i64) -> Result<(), RowErrorKind> {
    let cells = &row.record.cells;
    let has_header = cells.iter().any(|cell| !cell.name.is_empty() && cell.depth() == 0);
    for cell in cells.iter().filter(|cell| !cell.is_listed) {
        let (role, is_hand, is_judged) =
            (cell.role(), layout.cards.contains(&cell.at), layout.answer == Some(cell.at));
        let is_answer = is_judged || matches!(role, Role::Answer(_));
        if let Some(number) = cell.value.number() {
            let is_near = cell.depth() == 0 || cell.inside == cells[layout.cards[0]].inside;
            let is_serial = cell.at == 0 && has_header && (role == Role::Unnamed || role.may_hold_hand());
            let is_count = is_answer && cell.name.ends_with('s');
            let is_explained = is_hand || is_judged || is_serial || is_count || role == Role::Note;
            // The row's own number, a truth value or 24 changes nothing.
            let is_harmless = number.to_i64().is_none_or(|it| it == 24 || (-1..=count).contains(&it));
            if is_near && !is_explained && !is_harmless {
                return Err(RowErrorKind::UnexplainedColumn(row.record.name_of(cell)));
            }
        } else if (!is_answer && role != Role::Note || reply::has_question(&cell.value))
            && let Some(words) = words_of_target(cell, is_hand, row.puzzle.cards())
        {
            return Err(RowErrorKind::TargetInText(words));
        }
    }
    Ok(())
}

/// Whether a text has an operator between two numbers, and not as a date has, or says that there is no solution.
pub(super) fn looks_like_answer(text: &str) -> bool {
    // What belongs to one number is passed over, so `(-1)*(-2)` and `4!*√4` are products.
    let bare = plain_text(text).replace("sqrt", "").replace("(-", "");
    let signs: Vec<char> = bare.chars().filter(|letter| !" ()[]!√".contains(*letter)).collect();
    let count = |operators: &str| {
        let joins = |it: &&[char]| it[0].is_numeric() && operators.contains(it[1]) && it[2].is_numeric();
        signs.windows(3).filter(joins).count()
    };
    // A time may end in its zone, as in 2027-01-04T08:00+08:00 or GMT+8.
    let is_time = text.contains(':') && text.starts_with("20");
    let is_identifier = text.contains(|letter: char| letter.is_ascii_alphabetic());
    !is_time && (count("+*×÷x^") > 0 || count("-/") > 2 && !is_identifier)
        || text.contains("无解")
        || text.eq_ignore_ascii_case("no solution")
}

/// Whether a cell holds an answer, though its heading does not say so.
pub(super) fn holds_answer(cell: &Cell) -> bool {
    let is_free = matches!(cell.role(), Role::Unknown | Role::Unnamed | Role::Note | Role::Letter(_));
    is_free
        && cell.depth() == 0
        && cell.value.members().is_empty()
        && reply::samples(&cell.value).is_some_and(|texts| texts.iter().any(|text| looks_like_answer(text)))
        && name_rank(&cell.name).is_none()
}

/// The cell to be judged and, if that may be the key, each other that holds an answer.
pub(super) fn with_rivals<'a>(judged: &'a Cell, record: &'a Record) -> Vec<&'a Cell> {
    let may_be_key = !matches!(judged.role(), Role::Answer(Author::Model | Author::Candidate));
    record.cells.iter().filter(|cell| cell.at == judged.at || may_be_key && holds_answer(cell)).collect()
}
