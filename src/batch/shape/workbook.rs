//! The sheets of a workbook, as rows of text.

use std::io::Cursor;

use calamine::{Data, Reader as _, SheetType, SheetVisible};

use crate::batch::RowErrorKind;
use crate::batch::heading::key;

/// Rows of cells, each with its line.
pub(super) type Grid = Vec<(u64, Vec<String>)>;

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

/// The sheet that was chosen, or else the only one that `has_puzzles`.
pub(super) fn sheet(
    bytes: &[u8],
    choice: Option<&str>,
    has_puzzles: impl Fn(&Grid) -> bool,
) -> Result<Grid, RowErrorKind> {
    let mut book =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| RowErrorKind::NotText)?;
    let all = book.sheets_metadata().to_vec();
    let mut sheets: Vec<_> = all.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).collect();
    if let Some(choice) = choice {
        let by_position = || sheets.get(choice.parse::<usize>().ok()?.checked_sub(1)?);
        let by_name = sheets.iter().find(|sheet| sheet.name == choice);
        let chosen = by_name
            .or_else(|| sheets.iter().find(|sheet| key(&sheet.name) == key(choice)))
            .or_else(by_position);
        let names = || RowErrorKind::WhichSheet(sheets.iter().map(|sheet| sheet.name.clone()).collect());
        sheets = vec![chosen.ok_or_else(names)?];
    }
    let mut grids = Vec::new();
    for sheet in sheets.into_iter().filter(|sheet| choice.is_some() || sheet.visible == SheetVisible::Visible)
    {
        let unreadable = |error: calamine::Error| RowErrorKind::Unreadable(error.to_string());
        let values = book.worksheet_range(&sheet.name).map_err(unreadable)?;
        let formulas = book.worksheet_formula(&sheet.name).map_err(unreadable)?;
        let top = values.start().unwrap_or_default().0;
        // Positions count from column A. A formula that no spreadsheet has opened has no value yet.
        let right = values.end().unwrap_or_default().1.max(formulas.end().unwrap_or_default().1);
        let rows =
            values.rows().zip(top..).filter(|(cells, _)| cells.iter().any(|cell| *cell != Data::Empty));
        let rows = rows.map(|(_, row)| {
            let cell = |at| text_of(values.get_value(at).unwrap_or(&Data::Empty), formulas.get_value(at));
            (u64::from(row) + 1, (0..=right).map(|column| cell((row, column))).collect())
        });
        grids.push((sheet.name.clone(), rows.collect::<Grid>()));
    }
    grids.retain(|(_, grid)| !grid.is_empty());
    if grids.iter().any(|(_, grid)| has_puzzles(grid)) {
        grids.retain(|(_, grid)| has_puzzles(grid));
    }
    if grids.len() > 1 {
        return Err(RowErrorKind::WhichSheet(grids.into_iter().map(|(name, _)| name).collect()));
    }
    Ok(grids.pop().map(|(_, grid)| grid).unwrap_or_default())
}
