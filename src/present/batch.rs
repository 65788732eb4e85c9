//! Why a line of a batch was refused, in words.

use super::input::{Naming, describe_by_naming};
use super::{Describe, Lang, either, quoted, say};
use crate::batch::{Field, MAX_LINE_BYTES, RowError, RowErrorKind};

describe_by_naming!(RowError, RowErrorKind);

/// What a field is called, and the setting that chooses its column.
fn name_and_setting(field: Field, lang: Lang, naming: Naming) -> (&'static str, String) {
    let (english, chinese) = match field {
        Field::Cards => ("cards", "牌"),
        Field::Target => ("target", "目标数"),
        Field::Answer => ("answer", "答案"),
    };
    (lang.pick(english, chinese), naming.of(&format!("{english}_column")))
}

impl RowError {
    fn worded(&self, lang: Lang, naming: Naming) -> String {
        say!(lang, "line {}: {}", "第{}行：{}", self.line, self.kind.worded(lang, naming))
    }
}

impl RowErrorKind {
    fn worded(&self, lang: Lang, naming: Naming) -> String {
        let listed =
            |names: &[String]| either(&names.iter().map(|name| quoted(name, lang)).collect::<Vec<_>>(), lang);
        match self {
            RowErrorKind::Hand(error) => error.worded(lang, naming),
            RowErrorKind::Puzzle(error) => error.describe(lang),
            RowErrorKind::TooLong => {
                say!(
                    lang,
                    "the line is over the limit of {} MiB",
                    "这一行超过了{} MiB 的上限",
                    MAX_LINE_BYTES >> 20
                )
            }
            RowErrorKind::NotText => say!(
                lang,
                "this is not text in UTF-8, UTF-16 or GBK; save it as CSV or JSON Lines",
                "这不是 UTF-8、UTF-16 或 GBK 编码的文本文件；请另存为 CSV 或 JSON Lines"
            ),
            RowErrorKind::Unreadable(cause) => say!(lang, "reading failed: {cause}", "读取失败：{cause}"),
            RowErrorKind::Json(column) => {
                say!(
                    lang,
                    "not a valid JSON object (column {column})",
                    "不是有效的 JSON 对象（第{column}列）"
                )
            }
            RowErrorKind::UnclosedQuote => {
                say!(lang, "a quoted cell does not end with its closing quote", "单元格的引号没有正确闭合")
            }
            RowErrorKind::MissingColumn { field, found } => {
                let (name, setting) = name_and_setting(*field, lang, naming);
                if found.is_empty() {
                    return say!(
                        lang,
                        "no column for the {name} was found; check the header and {setting}",
                        "找不到{name}所在的列；请检查表头和 {setting}"
                    );
                }
                say!(
                    lang,
                    "no column for the {name} was found; choose {} with {setting}",
                    "找不到{name}所在的列；请用 {setting} 从{}中指定",
                    listed(found)
                )
            }
            RowErrorKind::AmbiguousColumn { field, candidates } => {
                let (name, setting) = name_and_setting(*field, lang, naming);
                say!(
                    lang,
                    "the {name} could be in {}; choose with {setting}",
                    "{name}所在的列可能是{}；请用 {setting} 指定",
                    listed(candidates)
                )
            }
            RowErrorKind::NoHeader => say!(
                lang,
                "the line has several columns and no header names them; add one such as 'cards,target', or give a position with {}",
                "这一行有好几列，却没有表头；请加上“cards,target”这样的表头，或用 {} 指定第几列",
                naming.of("cards_column")
            ),
            RowErrorKind::CellCount { expected, found } => say!(
                lang,
                "the header has {expected} cells and this row has {found}; a cell that holds the separator needs quotes",
                "表头有{expected}列，这一行却有{found}列；含分隔符的单元格要加引号"
            ),
            RowErrorKind::EmptyCell(name) => {
                say!(
                    lang,
                    "the card under {} is missing; if hands differ in size, give a range with {}",
                    "{}这一列缺少牌；如果每题的牌数不同，请用 {} 给出范围",
                    quoted(name, lang),
                    naming.of("size")
                )
            }
            RowErrorKind::AmbiguousNumber(cell) => say!(
                lang,
                "{} is ambiguous in a spreadsheet; write numbers plainly, such as 1500, 3/2 or -6",
                "{}在表格里有歧义；数字请写成1500、3/2或-6的形式",
                quoted(cell, lang)
            ),
            RowErrorKind::BlankTarget => {
                say!(lang, "the target is blank; fill it in", "目标数是空的；请填上")
            }
            RowErrorKind::TwoTargets(first, second) => {
                say!(
                    lang,
                    "two targets were given, {first} and {second}",
                    "给出了两个目标数：{first}和{second}"
                )
            }
        }
    }
}
