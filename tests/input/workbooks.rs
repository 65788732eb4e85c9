use make24::batch::{Columns, Rows};
use make24::{Describe, Game, Lang};

fn read(name: &str, sheet: Option<&str>, with_answers: bool) -> Vec<String> {
    let file = std::fs::read(format!("{}/tests/input/books/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut columns = Columns::default();
    (columns.sheet, columns.with_answers) = (sheet.map(Into::into), with_answers);
    let each = Rows::new(&file[..], Game::default(), columns).map(|row| match row {
        Ok(row) => {
            format!("{}: {}: {}", row.line, crate::written(&row.puzzle), row.answer.unwrap_or_default())
        }
        Err(error) => error.describe(Lang::En),
    });
    each.collect()
}

#[test]
fn every_kind_of_workbook_gives_the_same_rows() {
    let steps = "5: 2 5 6 6 = 17: 5/6=5/6\n5/6+2=17/6\n17/6×6=17";
    for name in ["class.xlsx", "class.xls", "class.ods"] {
        assert_eq!(
            read(name, None, true),
            ["4: 3 3 8 8 = 24: 8/(3-8/3)", steps, "6: 1 5 5 5 = 24: "],
            "{name}"
        );
    }
}

#[test]
fn one_of_several_sheets_must_be_chosen() {
    for sheet in [None, Some("3")] {
        assert_eq!(read("sheets.xlsx", sheet, false), ["choose the sheet 'Plain' or 'Odd' with sheet"]);
    }
    for sheet in ["plain", "1"] {
        assert_eq!(read("sheets.xlsx", Some(sheet), false), ["1: 3 3 8 8 = 24: ", "2: 1 5 5 5 = 24: "]);
    }
}

#[test]
fn a_rounded_number_or_a_date_is_no_card() {
    let rows = read("sheets.xlsx", Some("Odd"), false);
    assert_eq!(rows[0], "2: 1/10 1/3 8 8 = 24: ");
    assert!(
        rows[1].starts_with("line 3: '0.3333") && rows[2].starts_with("line 4: '2027-03-04'"),
        "{rows:?}"
    );
}
