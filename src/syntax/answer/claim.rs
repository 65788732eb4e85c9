//! Reads whether prose claims that there is no solution.

use super::Span;
use crate::syntax::lookalike::{colour_code, plain};

/// English phrases are matched as whole words, with "cannot" for "can't" and "not" for "n't".
const CLAIMS: &[&str] = &[
    " no solution ",
    " no solutions ",
    " no answer exists ",
    " is no answer ",
    " has no answer ",
    " there is not a solution ",
    " no possible ",
    " no valid solution",
    " no valid expression",
    " no valid combination",
    " no valid answer ",
    " no exact solution ",
    " no such expression ",
    " no combination ",
    " no expression ",
    " no way ",
    " impossible ",
    " not possible ",
    " unsolvable ",
    " insoluble ",
    " not solvable ",
    " solution does not exist ",
    " not have a solution ",
    " not have any solution",
    " is not any solution",
    " cannot be solved ",
    " cannot be done ",
    " cannot be made ",
    " cannot be reached ",
    " cannot be obtained ",
    " cannot be achieved ",
    " cannot be formed ",
    " cannot be combined ",
    " cannot be used to ",
    " cannot make ",
    " cannot obtain ",
    " cannot reach ",
    " cannot get ",
    " cannot form ",
    " cannot produce ",
    " unable to reach ",
    " unable to make ",
    " unable to obtain ",
    " unreachable ",
    "无解",
    "無解",
    "没有解",
    "沒有解",
    "没解",
    "没有答案",
    "无答案",
    "不存在解",
    "解不存在",
    "不可能",
    "不可解",
    "算不出",
    "算不了",
    "凑不出",
    "凑不成",
    "得不到",
    "得不出",
    "做不到",
    "无法得到",
    "无法得出",
    "无法算",
    "无法计算",
    "无法凑",
    "无法组成",
    "无法通过",
    "无法用",
    "不能得到",
    "不能算",
    "不能凑",
    "不能组成",
    "没有办法",
    "没办法",
];

/// Before another claim, these deny it.
const DENYING_CLAIMS: &[&str] = &[
    "不可能",
    " not possible",
    " impossible that ",
    " no way that ",
    " no way this ",
    " no way it ",
    " no way there ",
];

/// These are claims only as the whole answer.
const LONE_CLAIMS: &[&str] = &[" none ", " no ", " 无 ", " 無 ", " 没有 ", " 不能 "];

/// Anywhere in its sentence, these make a claim a guess, or narrow it.
const HEDGES: &[&str] = &[
    " maybe ",
    " perhaps ",
    " probably ",
    " possibly ",
    " likely ",
    " might ",
    " may ",
    " could ",
    " seems ",
    " seem ",
    " appears ",
    " looks ",
    " if ",
    " whether ",
    " unless ",
    " either ",
    " sure ",
    " unsure ",
    " guess ",
    " doubt ",
    " without ",
    " other ",
    " yet ",
    " so far ",
    " this way ",
    " that way ",
    " to know ",
    " to tell ",
    " to say ",
    " know of ",
    " is needed ",
    " almost ",
    " nearly ",
    " out of time ",
    "?",
    "也许",
    "或许",
    "大概",
    "好像",
    "似乎",
    "看似",
    "如果",
    "是否",
    "是不是",
    "有没有",
    "未必",
    "不一定",
    "不确定",
    "吗",
    "吧",
    "其他",
    "其它",
    "别的",
    "不用",
    "暂时",
    "估计",
    "可能无",
    "可能没",
    "可能是",
    "可能不",
    "可能算",
];

/// What "impossible to …" may go on with, if it is said of the puzzle.
const PUZZLE_VERBS: &[&str] = &[
    "make",
    "reach",
    "get",
    "obtain",
    "form",
    "achieve",
    "attain",
    "solve",
    "do",
    "combine",
    "use",
    "create",
    "produce",
    "arrive",
    "find",
    "construct",
    "write",
    "build",
    "express",
    "hit",
    "come",
    "equal",
    "calculate",
    "compute",
    "generate",
    "derive",
    "arrange",
    "end",
    "have",
    "satisfy",
    "be",
    "manipulate",
    "turn",
    "place",
];

/// After a claim, these show that it is about the writer, who declines the task.
const EXCUSES: &[&str] =
    &[" for me ", " for us ", "回答", "作答", "帮", "理解", "解析", "解释", "完成", "继续", "处理"];

/// Earlier in its clause, these turn a claim round.
const NEGATIONS: &[&str] = &[
    " not ",
    " never ",
    " nothing ",
    " false ",
    " wrong ",
    " untrue ",
    " disagree ",
    " deny ",
    " cannot say ",
    " hardly ",
    " far from ",
    "不是",
    "并非",
    "并不",
    "不会",
    "不能说",
    "绝非",
    "不算",
];

/// After a claim, these take it back.
const SECOND_THOUGHTS: &[&str] = &[
    " wait ",
    " actually ",
    " let me ",
    " let us ",
    " let s ",
    " try again ",
    " is wrong ",
    " is false ",
    " is incorrect ",
    " not true ",
    " is a solution ",
    " solvable ",
    " kidding ",
    "等等",
    "再试",
    "再想",
    "其实",
    "不对",
    "是错",
    "是不可能",
    "有解",
];

/// What prose says of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stance {
    /// There is no solution.
    Firm,
    /// "No solution" is one of several answers offered.
    Alternative,
}

/// The last sentence of `span` that says there is no solution, unless it is hedged or taken back.
pub(crate) fn find(text: &str, span: Span) -> Option<(Stance, Span)> {
    let mut end = span.end;
    // A conclusion stands near the end.
    let sentences = text[span.clone()].split_inclusive(['.', '!', '?', '\n', '。', '！', '？']).rev();
    let sentences = sentences.map(|sentence| {
        end -= sentence.len();
        (end + sentence.len() - sentence.trim_start().len(), sentence.trim(), words_of(sentence))
    });
    let mut sentences =
        sentences.filter(|(.., words)| words.contains(char::is_alphabetic)).take(6).peekable();
    let mut is_last = true;
    while let Some((start, sentence, words)) = sentences.next() {
        let place = start..start + sentence.len();
        let has = |list: &[&str], words: &str| list.iter().any(|phrase| words.contains(phrase));
        if is_last && sentences.peek().is_none() && LONE_CLAIMS.contains(&words.as_str()) {
            return Some((Stance::Firm, place));
        }
        is_last = false;
        let found = CLAIMS.iter().filter_map(|claim| Some((words.find(claim)?, claim.len()))).min();
        let Some((at, length)) = found else {
            if has(SECOND_THOUGHTS, &words) {
                return None;
            }
            continue;
        };
        let (before, after) = (
            &words[..at + usize::from(words[at..].starts_with(' '))],
            &words[at + length - usize::from(words[..at + length].ends_with(' '))..],
        );
        let clause = before.rsplit(',').next().unwrap_or(before);
        let doubled = DENYING_CLAIMS.iter().any(|claim| words[at..].starts_with(claim)) && has(CLAIMS, after);
        if before.ends_with(" or ")
            || after.trim_start_matches([' ', ',']).starts_with("or ")
            || words.contains('或')
            || before.ends_with("还是") && before.contains("有解")
            || before.ends_with(" solvable ")
        {
            return Some((Stance::Alternative, place));
        }
        let retracted = has(SECOND_THOUGHTS, &after.replace("没有解", "").replace("not solvable", ""));
        let is_hedged = has(HEDGES, &words.replace("不可能", ""));
        let is_firm = !is_hedged && !has(NEGATIONS, clause) && !doubled && !retracted && !declines(after);
        return is_firm.then_some((Stance::Firm, place));
    }
    None
}

/// Whether the words `after` a claim make it one about something else, as in "impossible to answer".
fn declines(after: &str) -> bool {
    let is_adverb = |word: &&str| word.ends_with("ly") || *word == "ever";
    let verb = after.strip_prefix(" to ").and_then(|rest| rest.split(' ').find(|word| !is_adverb(word)));
    verb.is_some_and(|verb| !PUZZLE_VERBS.contains(&verb))
        || EXCUSES.iter().any(|excuse| after.starts_with(excuse))
}

/// Whether `text` is only a word such as "no".
pub(crate) fn is_lone(text: &str) -> bool {
    LONE_CLAIMS.contains(&words_of(text).trim_start_matches(" ,"))
}

/// The words of a sentence in lower case, with one space round each, and without markup.
fn words_of(sentence: &str) -> String {
    let mut words = String::from(" ");
    let mut in_tag = false;
    let mut shown_from = 0;
    for (at, typed) in sentence.char_indices() {
        let typed = plain(typed);
        shown_from = shown_from.max(at + colour_code(&sentence[at..]));
        in_tag = typed == '<' || in_tag && typed != '>';
        match typed {
            _ if in_tag || at < shown_from => {}
            ',' | ';' | ':' | '(' => words.push_str(if words.ends_with(' ') { ", " } else { " , " }),
            '?' | '\'' | '\\' => words.push(typed),
            _ if typed.is_alphanumeric() => words.push(typed.to_ascii_lowercase()),
            _ if words.ends_with(' ') => {}
            _ => words.push(' '),
        }
    }
    if !words.ends_with(' ') {
        words.push(' ');
    }
    let spellings = [
        ("\\text ", ""),
        ("\\", ""),
        ("can't", "cannot"),
        ("can not", "cannot"),
        ("n't", " not"),
        ("'", " "),
        ("  ", " "),
    ];
    spellings
        .into_iter()
        .fold(words, |words, (from, to)| if words.contains(from) { words.replace(from, to) } else { words })
}
