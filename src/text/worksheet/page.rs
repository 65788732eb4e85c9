//! The document, and the heading and footer of each page.

use askama::Template;

use super::key::{self, KeyLayout};
use super::questions::Grid;
use super::{footer, maths, words};
use crate::syntax::Choice;
use crate::text::{Lang, say};
use crate::worksheet::{Paper, Sheets, WorksheetError};

/// In the width of a Latin letter.
const WIDEST_LARGE_TITLE: usize = 32;

#[derive(Template)]
#[template(path = "worksheet/document.html")]
struct Document<'a> {
    lang: Lang,
    width: &'a str,
    height: &'a str,
    title: &'a str,
    has_long_title: bool,
    /// The labels of the lines for the name, the date and the score.
    fields: [&'a str; 3],
    count: usize,
    /// HTML.
    rule: String,
    warnings: Vec<&'a str>,
    note: String,
    origin: String,
    command: &'a str,
    has_long_command: bool,
    pages: Vec<Page>,
}

struct Page {
    is_key: bool,
    class: String,
    badge: Option<String>,
    /// HTML, from another template.
    body: String,
    /// Which page of its sheet or key this is, if there are several.
    place: String,
}

/// The document of [`worksheet`](super::worksheet), for sheets that are already chosen.
pub fn worksheet_html(set: &Sheets<'_>, lang: Lang) -> Result<String, WorksheetError> {
    let (request, sheets, command) = (&set.request, &set.each, &footer::command(set, lang)?);
    let (grid, table) = (Grid::new(set)?, KeyLayout::new(request, sheets, lang)?);
    let mut pages = Vec::new();
    let mut add = |is_key, badge: Option<String>, bodies: Vec<String>| {
        let class = if is_key { "key".into() } else { format!("sheet {}", request.layout.name()) };
        let all = bodies.len();
        for (body, page) in bodies.into_iter().zip(1..) {
            let place = if all > 1 {
                say!(lang, "Page {page} of {all}", "第{page}页，共{all}页")
            } else {
                String::new()
            };
            pages.push(Page { is_key, class: class.clone(), badge: badge.clone(), body, place });
        }
    };
    let numbered = || sheets.iter().zip((1..).map(|copy| (sheets.len() > 1).then_some(copy)));
    for (sheet, copy) in numbered() {
        add(false, copy.map(|copy| say!(lang, "Sheet {copy}", "第{copy}份")), grid.pages(sheet, copy));
    }
    for (sheet, copy) in numbered() {
        let badge = match copy {
            Some(copy) => say!(lang, "Key to sheet {copy}", "第{copy}份参考答案"),
            None => say!(lang, "Answer key", "参考答案"),
        };
        add(true, Some(badge), table.pages(sheet));
    }

    let (width, height) = match request.options.paper {
        Paper::A4 => ("210mm", "297mm"),
        Paper::Letter => ("8.5in", "11in"),
    };
    let title = words::title(set, lang);
    let document = Document {
        lang,
        width,
        height,
        title: &title,
        has_long_title: words::width(&title) > WIDEST_LARGE_TITLE,
        fields: lang.pick(["Name", "Date", "Score"], ["姓名", "日期", "得分"]),
        count: request.count,
        rule: maths::dotted(&words::rule(request, lang)),
        warnings: words::warnings(set, lang),
        note: key::note(set, lang),
        origin: footer::origin(set, lang),
        command,
        has_long_command: words::width(command) > footer::WIDEST,
        pages,
    };
    Ok(document.to_string())
}
