//! Tables as CSV, in which people's text stays text.

use super::is_hidden;

/// A pupil's text as a cell. An apostrophe keeps a spreadsheet from running it, and a terminal gets no codes.
fn as_text(text: &str) -> String {
    let is_kept = |letter: char| !is_hidden(letter) || "\n\t\u{200c}\u{200d}".contains(letter);
    let shown =
        |letter: char| if is_kept(letter) { letter.to_string() } else { letter.escape_unicode().to_string() };
    let text: String = text.replace("\r\n", "\n").chars().map(shown).collect();
    let is_number = text.strip_prefix('-').is_some_and(|digits| digits.parse::<f64>().is_ok());
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_number;
    if is_formula { format!("'{text}") } else { text }
}

/// A table whose rows are as long as its header.
pub fn csv(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>, is_file: bool) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for cells in [header].into_iter().chain(rows) {
        writer.write_record(cells.iter().map(|cell| as_text(cell))).expect("the rows are equally long");
    }
    let text = String::from_utf8_lossy(&writer.into_inner().expect("memory takes any bytes")).into_owned();
    // Without a byte order mark, Excel garbles Chinese names.
    if is_file && !text.is_ascii() { format!("\u{feff}{text}") } else { text }
}
