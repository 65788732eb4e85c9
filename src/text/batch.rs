//! Why a line of a batch was refused, in words.

use super::input::{Naming, describe_by_naming};
use super::{Describe, Lang, either, quoted, say};
use crate::batch::{Field, MAX_LINE_BYTES, MAX_WHOLE_BYTES, PatternError, RowError, RowErrorKind};

describe_by_naming!(RowError, RowErrorKind);

/// What a field is called, and the setting that chooses its column.
fn name_and_setting(field: Field, lang: Lang, naming: Naming) -> (&'static str, String) {
    match field {
        Field::Cards => (lang.pick("cards", "牌"), naming.of("cards_column")),
        Field::Target => (lang.pick("target", "目标数"), naming.of("target_column")),
        Field::Answer => (lang.pick("answer", "答案"), naming.of("answer_column")),
    }
}

impl Describe for PatternError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            PatternError::Syntax(cause) => {
                say!(
                    lang,
                    "the pattern is not a regular expression: {cause}",
                    "不是有效的正则表达式：{cause}"
                )
            }
            PatternError::Groups => say!(
                lang,
                "the pattern needs a group (?<cards>…), and may have no other named group than (?<target>…)",
                "正则表达式里要有分组 (?<cards>…)，此外的命名分组只能是 (?<target>…)"
            ),
        }
    }
}

impl RowError {
    fn worded(&self, lang: Lang, naming: Naming) -> String {
        if let RowErrorKind::NotText | RowErrorKind::WhichSheet(_) = self.kind {
            return self.kind.worded(lang, naming);
        }
        say!(lang, "line {}: {}", "第{}行：{}", self.line, self.kind.worded(lang, naming))
    }
}

/// The page cannot be told which column is which, so it says how to head them.
pub fn row_refusal_on_page(error: &RowError, lang: Lang) -> String {
    use RowErrorKind::*;
    let kind = if let NoRowReads(cause) = &error.kind { cause } else { &error.kind };
    let cause = match kind {
        AmbiguousColumn { field, candidates } => say!(
            lang,
            "the {} could be in {}; keep one of these columns",
            "{}所在的列可能是{}；请只保留其中一列",
            name_and_setting(*field, lang, Naming::Keyword).0,
            either(&candidates.iter().map(|name| quoted(name, lang)).collect::<Vec<_>>(), lang)
        ),
        MissingColumn { .. } | NoHeader | SpareNumber(_) | CardsLeftOver(_) => say!(
            lang,
            "the hands or the answers were not found; head the columns 'cards' and 'answer', put each hand in a heading, or type the one hand that all answer",
            "找不到题目或答案；请把两列的表头写成“题目”和“答案”，或把每道题的牌写在表头里，或填上大家共同做的那一组牌"
        ),
        UnexplainedColumn(words) | TargetInText(words) => say!(
            lang,
            "{} may state the target; please fill in the target",
            "{}说的可能是目标数；请填上目标数",
            quoted(words, lang)
        ),
        kind => kind.worded(lang, Naming::Page(lang)),
    };
    say!(lang, "line {}: {cause}", "第{}行：{cause}", error.line)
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
                "this is neither text nor a workbook that can be opened; save it as CSV, .xlsx or JSON Lines, in UTF-8",
                "这既不是文本文件，也不是能打开的工作簿；请另存为 CSV、.xlsx 或 JSON Lines，编码用 UTF-8"
            ),
            RowErrorKind::Unreadable(cause) => say!(lang, "reading failed: {cause}", "读取失败：{cause}"),
            RowErrorKind::Json(column) => {
                say!(lang, "not valid JSON (column {column})", "不是有效的 JSON（第{column}列）")
            }
            RowErrorKind::UnclosedQuote => {
                say!(lang, "a quoted cell does not end with its closing quote", "单元格的引号没有正确闭合")
            }
            RowErrorKind::MissingColumn { field, found } => {
                let (name, setting) = name_and_setting(*field, lang, naming);
                if found.is_empty() {
                    return say!(
                        lang,
                        "no column for the {name} was found; add a header, or give its position with {setting}",
                        "找不到{name}所在的列；请加上表头，或用 {setting} 指定第几列"
                    );
                }
                let inside = match field {
                    Field::Cards => say!(
                        lang,
                        ", and if they are inside a text, take them out with {}",
                        "；如果牌在一段文字里，请用 {} 取出",
                        naming.of("pattern")
                    ),
                    _ => String::new(),
                };
                say!(
                    lang,
                    "no column for the {name} was found; choose {} with {setting}{inside}",
                    "找不到{name}所在的列；请用 {setting} 从{}中指定{inside}",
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
            RowErrorKind::UnexplainedColumn(name) => say!(
                lang,
                "nothing gives the target, and the column {} may hold it; if so choose it with {}, and if not give the target with {}",
                "没有给出目标数，而{}这一列可能就是；如果是，请用 {} 指定，如果不是，请用 {} 给出目标数",
                quoted(name, lang),
                naming.of("target_column"),
                naming.of("target")
            ),
            RowErrorKind::TargetBesideColumn(name) => say!(
                lang,
                "the column {} gives another target than {1}; leave out {1}, or the column",
                "{}这一列的目标数与 {1} 不同；请去掉 {1}，或删去这一列",
                quoted(name, lang),
                naming.of("target")
            ),
            RowErrorKind::UnknownRule(name) => say!(
                lang,
                "{} is named like a rule, but cannot be obeyed; give the rules with {}, which overrides it",
                "{}看起来是规则，却无法照办；请用 {} 给出规则，以它为准",
                quoted(name, lang),
                naming.of("rules")
            ),
            RowErrorKind::Inexact(number) => say!(
                lang,
                "{} is not an exact number; write it as a string or a fraction",
                "{}不是精确的数；请写成字符串或分数",
                quoted(number, lang)
            ),
            RowErrorKind::NoMatch => {
                say!(lang, "{} finds no puzzle here", "{} 在这里找不到题目", naming.of("pattern"))
            }
            RowErrorKind::SeveralMatches => say!(
                lang,
                "{} finds several puzzles here; make it match only one, or start it with (?s).* for the last",
                "{} 在这里找到了好几道题；请让它只匹配一道，或在开头加上 (?s).* 来取最后一道",
                naming.of("pattern")
            ),
            RowErrorKind::SpareNumber(size) => say!(
                lang,
                "each line has a number more than a hand of {size}, which may be a serial number or the target; say which with {} or {}, or if all are cards, give {}",
                "每行都比{size}张牌多一个数，它可能是题号或目标数；请用 {} 或 {} 指明，如果都是牌，请给出 {}",
                naming.of("cards_column"),
                naming.of("target_column"),
                naming.of("size")
            ),
            RowErrorKind::TargetInText(words) => say!(
                lang,
                "{} may state the target; give it with {} or beside each hand, or take the cards and the target out of the text with {}",
                "{}说的可能是目标数；请用 {} 给出或写在每组牌的旁边，也可以用 {} 从文字里取出牌和目标数",
                quoted(words, lang),
                naming.of("target"),
                naming.of("pattern")
            ),
            RowErrorKind::CardsLeftOver(size) => say!(
                lang,
                "cards on lines of their own are gathered {size} to a hand, and these are too few; give one number with {}, or write a hand of one card as [7]",
                "每行一张牌时，每{size}张算一组，这里的牌不够一组；请用 {} 给出每组的张数，只有一张牌的题请写成 [7]",
                naming.of("size")
            ),
            RowErrorKind::UnclearHeading(name) => say!(
                lang,
                "the column {} has answers, but its heading does not plainly give one hand; write it as '3 3 8 8' or '2 5 6 6 = 17'",
                "{}这一列里有答案，但从表头看不出是哪一组牌；请把表头写成“3 3 8 8”或“2 5 6 6 = 17”",
                quoted(name, lang)
            ),
            RowErrorKind::AnotherHand(name) => say!(
                lang,
                "the column {} has another hand than the one given; give no cards, and each row is marked against its own",
                "{}这一列的牌与给出的不同；不给出牌，就会按每行自己的牌批改",
                quoted(name, lang)
            ),
            RowErrorKind::WhichSheet(names) => say!(
                lang,
                "choose the sheet {} with {}",
                "请从工作表{}中选一个，用 {} 指定",
                listed(names),
                naming.of("sheet")
            ),
            RowErrorKind::TooLarge => say!(
                lang,
                "a workbook, a line or a JSON object is over the limit of {} MiB; save the rows as CSV or JSON Lines",
                "工作簿、一行或一个 JSON 对象超过了{} MiB 的上限；请另存为 CSV 或 JSON Lines",
                MAX_WHOLE_BYTES >> 20
            ),
            RowErrorKind::NoRowReads(cause) => say!(
                lang,
                "{}. Nor can the rows after it be read; {}, {} and {} say where the puzzles are",
                "{}。后面的行也都无法读取；可以用 {}、{} 或 {} 指明题目在哪里",
                cause.worded(lang, naming),
                naming.of("cards_column"),
                naming.of("target_column"),
                naming.of("pattern")
            ),
        }
    }
}
