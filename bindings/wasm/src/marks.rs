//! A class's answers, marked and laid out as a grid of pupils and hands.

use std::collections::HashMap;

use make24::api::CheckRow;
use make24::api::marking::{Class, group_of};
use make24::batch::Row;
use make24::text::marking::{
    HandReport, empty_table, hand_reports, total_headings, unnamed, verdict_in_short,
};
use make24::text::{csv, row_refusal_on_page};
use make24::{Lang, judge};
use serde::Serialize;

use crate::request::Request;
use crate::{OrRefuse, Refusal, Reply, reply};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Mark {
    /// The place of its hand in `hands`.
    hand: usize,
    answer: String,
    correct: bool,
    /// The verdict in a few words, and then in full.
    reason: &'static str,
    message: String,
    /// Its column in the grid.
    column: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pupil {
    name: String,
    correct: usize,
    marks: Vec<Mark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Marks {
    pupils: Vec<Pupil>,
    hands: Vec<HandReport>,
    /// Whether each column is one hand. If not, it is each pupil's first answer, second answer and so on.
    is_by_hand: bool,
    headings: Vec<String>,
    /// The table's other columns, and the one that names the pupils.
    others: Vec<String>,
    by: Option<String>,
    /// Why each line that was left out could not be read.
    errors: Vec<String>,
    csv: String,
}

fn read_rows(request: &Request) -> Result<(Vec<Row>, Vec<String>), Refusal> {
    let (mut reader, lang) = (request.reader(true)?, request.lang());
    if let Some(typed) = &request.text {
        reader.answer_only(typed).or_refuse(lang)?;
    }
    let (mut rows, mut errors) = (Vec::new(), Vec::new());
    for row in reader.rows(request.table.as_deref().unwrap_or_default().as_bytes()) {
        match row {
            Ok(row) => rows.push(row),
            Err(error) => errors.push(row_refusal_on_page(&error, lang)),
        }
    }
    if rows.is_empty() {
        return Err(Refusal(errors.into_iter().next().unwrap_or_else(|| empty_table(lang))));
    }
    Ok((rows, errors))
}

/// Gives each mark its column, and returns whether that is its hand's. Pupils with different sheets share no hands.
fn lay_out(pupils: &mut [Pupil], hands: usize) -> bool {
    let is_by_hand = pupils.iter().any(|pupil| 2 * pupil.marks.len() > hands);
    for (place, mark) in pupils.iter_mut().flat_map(|pupil| pupil.marks.iter_mut().enumerate()) {
        mark.column = if is_by_hand { mark.hand } else { place };
    }
    is_by_hand
}

fn as_csv(marks: &Marks, lang: Lang) -> String {
    let shown = |mark: &Mark| {
        let hand =
            if marks.is_by_hand { String::new() } else { format!("[{}] ", marks.hands[mark.hand].hand) };
        match mark.correct {
            true => format!("✓ {hand}{}", mark.answer),
            false => format!("✗ {hand}{} ({})", mark.answer, mark.reason),
        }
    };
    let row = |pupil: &Pupil| {
        let cell = |column| {
            Vec::from_iter(pupil.marks.iter().filter(|it| it.column == column).map(shown)).join("\n")
        };
        let totals = [pupil.name.clone(), pupil.correct.to_string(), pupil.marks.len().to_string()];
        totals.into_iter().chain((0..marks.headings.len()).map(cell)).collect()
    };
    let header = total_headings(lang).map(String::from).into_iter().chain(marks.headings.iter().cloned());
    csv(header.collect(), marks.pupils.iter().map(row), true)
}

pub(crate) fn mark(request: &Request) -> Reply {
    let ((rows, errors), lang) = (read_rows(request)?, request.lang());
    let others: Vec<String> = rows[0].others().into_iter().map(|(heading, _)| heading).collect();
    let by = request.options.by.clone().filter(|by| others.contains(by)).or_else(|| rows[0].name_column());
    let (mut class, mut pupils, mut places) = (Class::default(), Vec::new(), HashMap::new());
    let budget = request.budget();
    for row in &rows {
        let answer = row.answer.clone().unwrap_or_default();
        let judgement = judge::check(&row.puzzle, &answer, &budget);
        let hand = class.add_to_hand(&row.puzzle, &judgement, &budget).or_refuse(lang)?;
        let name = by.as_deref().and_then(|by| group_of(row, by)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| unnamed(row.line, lang));
        // Where a line is a pupil, two lines with one name are two pupils.
        let place =
            *places.entry((name.clone(), row.question.as_ref().map(|_| row.line))).or_insert(pupils.len());
        if place == pupils.len() {
            pupils.push(Pupil { name, correct: 0, marks: Vec::new() });
        }
        let CheckRow { correct, message, .. } = CheckRow::new(&row.puzzle, &answer, &judgement, lang);
        let reason = verdict_in_short(judgement.verdict(), lang);
        pupils[place].correct += usize::from(correct);
        pupils[place].marks.push(Mark { hand, answer, correct, reason, message, column: 0 });
    }
    let hands = hand_reports(&class, lang);
    let is_by_hand = lay_out(&mut pupils, hands.len());
    let longest = pupils.iter().map(|pupil| pupil.marks.len()).max().unwrap_or(0);
    let headings = match is_by_hand {
        true => hands.iter().map(|report| report.hand.clone()).collect(),
        false => (1..=longest).map(|number| number.to_string()).collect(),
    };
    let marks = Marks { pupils, hands, is_by_hand, headings, others, by, errors, csv: String::new() };
    reply(&Marks { csv: as_csv(&marks, lang), ..marks })
}
