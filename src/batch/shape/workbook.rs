//! The sheets of a workbook, as lines of cells parted by tabs.

use std::collections::VecDeque;
use std::io::{Cursor, Read};

use calamine::{Data, Range, Reader as _, SheetType, SheetVisible};

use super::header::FirstRow;
use super::text::Line;
use super::{FIRST_ROWS, class};
use crate::batch::heading::key;
use crate::batch::reader::Reader;
use crate::batch::{MAX_WHOLE_BYTES, RowErrorKind};

/// How ZIP files, and so `.xlsx` and `.ods`, start, and how `.xls` does.
const STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub(super) fn is_workbook(start: &[u8]) -> bool {
    STARTS.iter().any(|each| start.starts_with(each))
}

fn text_of(cell: &Data, formula: Option<&String>) -> String {
    // A pupil who types =8/(3-8/3) means the expression, and a card =1/3 is exact only as typed.
    let typed = formula.map(|formula| formula.trim_start_matches("of:").trim_start_matches('='));
    let is_arithmetic = |typed: &&str| typed.chars().all(|letter| "0123456789+-*/^(). ".contains(letter));
    match (typed.filter(|typed| !typed.is_empty()).filter(is_arithmetic), cell) {
        (Some(typed), _) => typed.to_owned(),
        // What was typed as 3/4 must not become the number of a day.
        (_, Data::DateTime(time)) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        // A spreadsheet keeps 15 digits, so a number with that many was rounded, and must not read as exact.
        (_, Data::Float(number)) if number.to_string().matches(char::is_numeric).count() > 15 => {
            format!("{number}…")
        }
        _ => cell.to_string().trim().to_owned(),
    }
}

fn lines(values: &Range<Data>, formulas: &Range<String>) -> VecDeque<Line> {
    // Positions count from column A. A formula that no spreadsheet has opened has no value yet.
    let right = values.end().unwrap_or_default().1.max(formulas.end().unwrap_or_default().1);
    let cell = |at| {
        let text = text_of(values.get_value(at).unwrap_or(&Data::Empty), formulas.get_value(at));
        if text.contains(['"', '\t', '\n', '\r']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text
        }
    };
    let line = |row: u32| {
        let cells: Vec<String> = (0..=right).map(|column| cell((row, column))).collect();
        Line { number: u64::from(row) + 1, text: cells.join("\t") }
    };
    let rows = values.rows().zip(values.start().unwrap_or_default().0..);
    rows.filter(|(cells, _)| cells.iter().any(|cell| *cell != Data::Empty))
        .map(|(_, row)| line(row))
        .collect()
}

/// The sheet that was chosen, or else the only one with puzzles on it.
pub(super) fn sheet(file: impl Read, reader: &Reader) -> Result<VecDeque<Line>, RowErrorKind> {
    let mut bytes = Vec::new();
    if file.take(MAX_WHOLE_BYTES as u64).read_to_end(&mut bytes).map_err(RowErrorKind::unreadable)?
        == MAX_WHOLE_BYTES
    {
        return Err(RowErrorKind::TooLarge);
    }
    let mut book =
        calamine::open_workbook_auto_from_rs(Cursor::new(&bytes)).map_err(|_| RowErrorKind::NotText)?;
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if let Some(choice) = &reader.columns.sheet {
        let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        let by_name = names.iter().position(|name| name == choice);
        let chosen = by_name.or_else(|| names.iter().position(|name| key(name) == key(choice)));
        let chosen = chosen.or_else(|| choice.parse::<usize>().ok()?.checked_sub(1));
        sheets = vec![chosen.and_then(|at| sheets.get(at)).ok_or(RowErrorKind::WhichSheet(names))?.clone()];
    } else {
        sheets.retain(|sheet| sheet.visible == SheetVisible::Visible);
    }
    let mut found = Vec::new();
    for sheet in sheets {
        let values = book.worksheet_range(&sheet.name).map_err(RowErrorKind::unreadable)?;
        let formulas = book.worksheet_formula(&sheet.name).map_err(RowErrorKind::unreadable)?;
        found.push((sheet.name, lines(&values, &formulas)));
    }
    let has_puzzles = |lines: &VecDeque<Line>| {
        let rows: Vec<_> =
            lines.iter().take(FIRST_ROWS).map(|line| FirstRow::new(line.clone(), reader)).collect();
        rows.iter().any(|row| row.has_hand)
            || reader.only_hand.is_none() && !matches!(class::find(&rows, reader), Ok(None))
    };
    let has_any = found.iter().any(|(_, lines)| has_puzzles(lines));
    found.retain(|(_, lines)| if has_any { has_puzzles(lines) } else { !lines.is_empty() });
    if found.len() > 1 {
        return Err(RowErrorKind::WhichSheet(found.into_iter().map(|(name, _)| name).collect()));
    }
    Ok(found.pop().map(|(_, lines)| lines).unwrap_or_default())
}
