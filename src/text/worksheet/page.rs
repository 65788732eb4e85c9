//! The document, and the heading and footer of each page.

use super::error::WorksheetError;
use super::key::{self, KeyLayout};
use super::options::Paper;
use super::questions::Grid;
use super::request::Request;
use super::{command, words};
use crate::deal::Dealt;
use crate::syntax::Choice;
use crate::text::{escape_markup, say};

const STYLE: &str = include_str!("style.css");
/// In the width of a Latin letter.
const WIDEST_LARGE_TITLE: usize = 32;

/// What every page has.
struct Frame<'a> {
    request: &'a Request<'a>,
    heading: String,
    command: String,
}

pub(super) fn document(
    request: &Request<'_>,
    command: &str,
    sheets: &[Vec<Dealt>],
) -> Result<String, WorksheetError> {
    let (lang, title) = (request.lang, words::title(request));
    let (grid, table) = (Grid::new(request, sheets)?, KeyLayout::new(request, sheets)?);
    let class = long_if(&title, WIDEST_LARGE_TITLE);
    let title = escape_markup(&title);
    let heading = format!("<h1 dir=\"auto\"{class}>{title}</h1>");
    let command = format!("<code{}>{}</code>", long_if(command, command::WIDEST), escape_markup(command));
    let frame = Frame { request, heading, command };
    let (width, height) = match request.options.paper {
        Paper::A4 => ("210mm", "297mm"),
        Paper::Letter => ("8.5in", "11in"),
    };
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=850\">\n<title>{title}</title>\n<style>\n\
         @page{{size:{width} {height};margin:7mm}}\n:root{{--width:{width};--height:{height}}}\n",
        lang.pick("en", "zh-Hans")
    );
    // A checkout may have changed the line ends.
    html.extend(STYLE.lines().flat_map(|line| [line, "\n"]));
    html += "</style>\n</head>\n<body>\n";

    let numbered = || sheets.iter().zip((1..).map(|copy| (request.copies > 1).then_some(copy)));
    let (class, intro) = (format!("sheet {}", request.layout.name()), intro(request));
    for (sheet, copy) in numbered() {
        let badge = copy.map(|copy| say!(lang, "Sheet {copy}", "第{copy}份"));
        frame.write(&mut html, &class, badge, &intro, &grid.pages(sheet, copy));
    }
    let note = format!("<p class=\"rule\">{}</p>", key::note(request));
    for (sheet, copy) in numbered() {
        let badge = match copy {
            Some(copy) => say!(lang, "Key to sheet {copy}", "第{copy}份参考答案"),
            None => say!(lang, "Answer key", "参考答案"),
        };
        frame.write(&mut html, "key", Some(badge), &note, &table.pages(sheet));
    }
    Ok(html + "</body>\n</html>\n")
}

/// The attribute that sets `text` in smaller type, if it needs it.
fn long_if(text: &str, widest: usize) -> &'static str {
    if words::width(text) > widest { " class=\"long\"" } else { "" }
}

/// The lines for the name, date and score, and the rule.
fn intro(request: &Request<'_>) -> String {
    let [name, date, score] = request.lang.pick(["Name", "Date", "Score"], ["姓名", "日期", "得分"]);
    format!(
        "<p class=\"fields\">{name}<u></u>{date}<u></u>{score}<u></u>/ {}</p><p class=\"rule\">{}</p>",
        request.count,
        words::rule(request)
    )
}

impl Frame<'_> {
    /// Writes the pages of one sheet or one key.
    fn write(&self, html: &mut String, class: &str, badge: Option<String>, intro: &str, bodies: &[String]) {
        let Frame { request, heading, command } = self;
        let (lang, seed, model) = (request.lang, request.deal.seed, request.deal.model.number());
        let badge = badge.map(|badge| format!("<strong>{badge}</strong>")).unwrap_or_default();
        let origin = say!(
            lang,
            "Seed {seed} · Difficulty model {model} · To make this again:",
            "种子{seed} · 难度模型{model} · 用下面的命令可重新生成本卷："
        );
        for (body, page) in bodies.iter().zip(1..) {
            let place = match bodies.len() {
                1 => String::new(),
                pages => say!(lang, "Page {page} of {pages}", "第{page}页，共{pages}页"),
            };
            *html += &format!(
                "<section class=\"{class}\">\n<header>{heading}{badge}</header>\n{intro}\n{body}\n\
                 <footer><p>{origin}<span>{place}</span></p>{command}</footer>\n</section>\n"
            );
        }
    }
}
