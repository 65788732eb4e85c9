//! Every option but those of a game, which are in `syntax/flags.rs`.
//!
//! A group is what a command or a Python function takes as a whole. `commands.rs` says who takes which.

#![expect(clippy::unit_arg, reason = "`Ok(to.field = value)` keeps a definition to a line")]

use super::values::{read_levels, read_list_format, read_model, read_reveal, read_split};
use super::{ListFormat, Options};
use crate::api::explain::Format;
use crate::core::Lang;
use crate::deal::Split;
use crate::solve::{Distinct, Method};
use crate::syntax::value::{read_bytes, read_seconds, read_shard, read_share};
use crate::syntax::{self, Kind};
use crate::worksheet::{Layout, Paper};

/// An option that sets a part of [`Options`].
pub type Definition = syntax::Definition<Options>;
/// Options that go together.
pub type Group = &'static [Definition];

/// The target of every puzzle.
pub const TARGET: Group = Definition::TARGET;
/// The preset.
pub const PRESET: Group = Definition::PRESET;
/// The rules that override the preset's.
pub const RULES: Group = Definition::RULES;
/// The deck and the size of a hand.
pub const DECK: Group = Definition::DECK;
/// A range of targets.
pub const TARGETS: Group = Definition::TARGETS;

/// JSON in place of text.
pub const JSON: Group = &[Definition::switch("json", |to, value| Ok(to.json = value.is_on()))
    .help(["Print one JSON object a line", "每行输出一个 JSON 对象"])];

/// The language and the limits.
pub const GENERAL: Group = &[
    Definition::new("lang", "en|zh", Kind::Language, |to, value| Ok(to.lang = value.read(Lang::from_tag)?))
        .help([
            "Language of messages [default: the locale's]",
            "提示语言，en 为英文，zh 为中文（默认跟随系统）",
        ])
        .on_page(),
    Definition::new("threads", "N", Kind::POSITIVE, |to, value| Ok(to.limits.threads = Some(value.count()?)))
        .help(["Threads to use [default: one a core]", "线程数（默认每个核心一个）"]),
    Definition::new("time_limit", "SECONDS", Kind::Seconds, |to, value| {
        Ok(to.limits.time = Some(value.read(read_seconds)?))
    })
    .help([
        "0 for no limit [default: 60 a puzzle or worksheet; none for targets, census and deal]",
        "时间上限（秒），0表示不限（默认每题或每次出卷60秒；targets、census 和 deal 默认不限）",
    ])
    .on_page_as("seconds"),
    Definition::new("memory_limit", "SIZE", Kind::Bytes, |to, value| {
        Ok(to.limits.memory = Some(value.read(read_bytes)?))
    })
    .help(["Memory for searching, such as 512MiB [default: 2GiB]", "搜索的内存上限，如512MiB（默认2GiB）"]),
];

/// Whether `solve` goes on after one solution.
pub const SOLVE: Group = &[
    Definition::switch("all", |to, value| Ok(to.all = value.is_on()))
        .help(["List every different solution", "列出所有不同的解法"]),
    COUNT.help(["Count the different solutions", "统计不同解法的数量"]),
];

/// Which solutions are listed.
pub const LISTING: Group = &[
    DISTINCT.help([
        "What counts as different: ideas (default), forms or paths",
        "怎样算不同：ideas（思路，默认）、forms（算式）或 paths（路径）",
    ]),
    Definition::new("limit", "N", Kind::POSITIVE, |to, value| Ok(to.limit = Some(value.whole()?)))
        .help(["Stop after N solutions", "找到 N 种解法后停止"]),
];

/// What `solve` shows beside a solution.
pub const SHOWING: Group = &[
    Definition::switch("steps", |to, value| Ok(to.steps = value.is_on()))
        .help(["Show one operation a line", "分步列式，每行一步"]),
    Definition::switch("closest", |to, value| Ok(to.closest = Some(value.is_on())))
        .help([
            "With no solution, give the closest value (default for countdown)",
            "无解时给出最接近的结果（countdown 规则下默认开启）",
        ])
        .on_page(),
    Definition::switch("no_closest", |to, value| Ok(to.closest = Some(!value.is_on())))
        .help(["Do not look for the closest value", "不找最接近的结果"]),
];

/// The method of `solve`.
pub const METHOD: Group = &[ANY_METHOD.help([
    "auto (the fast engine; default), tree, merge or subset",
    "算法：auto（快速引擎，默认）、tree（分析树）、merge（两两合并）或 subset（子集动态规划）",
])];

/// Those of `explain`.
pub const EXPLAIN: Group = &[
    ANY_METHOD.help([
        "tree (default), merge or subset",
        "算法：tree（分析树，默认）、merge（两两合并）或 subset（子集动态规划）",
    ]),
    Definition::new("format", "FORMAT", Kind::of::<Format>(), |to, value| {
        Ok(to.explain_format = Some(value.choice()?))
    })
    .help([
        "text (default), json, dot (Graphviz) or svg",
        "输出格式：text（默认）、json、dot（Graphviz）或 svg",
    ]),
    Definition::new("depth", "N", Kind::WHOLE, |to, value| Ok(to.depth = Some(value.count()?)))
        .help(["Show everything down to N levels below the hand", "完整显示前 N 层"])
        .on_page(),
    Definition::switch("winning", |to, value| Ok(to.winning = value.is_on()))
        .help(["Show only what leads to the target", "只显示能算出目标数的部分"])
        .on_page(),
    OUTPUT.help([
        "Write to FILE; a name ending in .json, .dot or .svg sets the format",
        "写入文件；文件名以 .json、.dot 或 .svg 结尾时按扩展名决定格式",
    ]),
];

/// Those of `targets`.
pub const REACH: Group = &[
    TARGETS[0].help([
        "The targets to try [default: 1..100, or the preset's range]",
        "目标数的范围（默认 1..100，或预设规则的范围）",
    ]),
    Definition::switch("all", |to, value| Ok(to.all = value.is_on()))
        .help(["List every value that the hand can make, in order", "从小到大列出这手牌能算出的每个数"])
        .excludes("first_missing"),
    SOLUTIONS.help(["Show a solution for each target that can be made", "给每个能算出的目标数列出一种解法"]),
    Definition::switch("first_missing", |to, value| Ok(to.first_missing = value.is_on()))
        .help(["Find the lowest target that cannot be made, counting from 1", "从1起，找出第一个算不出的数"]),
];

/// Whether and how `census` counts solutions.
pub const COUNTING: Group = &[
    COUNT.help(["Count the different solutions too", "同时统计不同解法的数量"]),
    DISTINCT.help([
        "Count ideas (default), forms or paths",
        "按什么统计解法：ideas（思路，默认）、forms（算式）或 paths（路径）",
    ]),
];

/// What `census` writes beside its totals.
pub const CENSUS: Group = &[
    Definition::switch("list", |to, value| Ok(to.list = value.is_on())).help([
        "Print a row for each puzzle instead, as CSV by default",
        "改为每道题输出一行，默认是 CSV 格式",
    ]),
    SOLUTIONS.help(["List each puzzle with a solution", "列出每道题，并附一种解法"]),
    Definition::new("plot", "FILE.svg", Kind::Path, |to, value| Ok(to.plot = Some(value.path())))
        .help(["Draw solvability by target", "把各目标数的有解比例画成图"]),
];

/// Those of `check`.
pub const CHECK: Group = &[
    Definition::new("answer", "TEXT", Kind::Text, |to, value| Ok(to.answer = Some(value.text().into())))
        .short('a')
        .help([
            "An expression, steps, a long text or \"no solution\" [default: standard input]",
            "答案：算式、分步算式、一段文字或“无解”（默认从标准输入读入）",
        ])
        .excludes("input")
        .on_page(),
    Definition::switch("strict", |to, value| Ok(to.strict = value.is_on()))
        .help(["Demand one plain ASCII expression too", "还要求答案是一个规范的 ASCII 算式"]),
    Definition::switch("trace", |to, value| Ok(to.trace = value.is_on()))
        .help(["Label each step, and name the first fatal one", "逐步批改，并指出最先出问题的一步"]),
];

/// Those of `hint`.
pub const HINT: Group = &[
    Definition::new("after", "STEPS", Kind::Text, |to, value| Ok(to.after.push(value.text().into())))
        .help([
            "The steps played so far, such as \"8/3\" or \"4+8=12, 6-4=2\"",
            "已经算了哪几步，如 \"8/3\" 或 \"4+8=12, 6-4=2\"",
        ])
        .repeats(),
    Definition::new("reveal", "1..5", Kind::Whole(1, 5), |to, value| Ok(to.reveal = Some(value.read(read_reveal)?)))
        .help([
            "1 whether it can be done (default), 2 the last step, 3 which two numbers, 4 the next step, 5 everything",
            "提示多少：1是否有解（默认），2最后一步，3先算哪两个数，4下一步，5全部",
        ])
        .on_page(),
];

/// How many puzzles `deal` gives.
pub const DEAL: Group =
    &[Definition::new("number", "N", Kind::WHOLE, |to, value| Ok(to.number = Some(value.whole()?)))
        .short('n')
        .help(["How many puzzles [default: 1]", "出几道题（默认1）"])];

/// Whether dealt puzzles are rated.
pub const RATE: Group = &[RATED.help(["Give each puzzle's score and level", "给出每道题的难度分和等级"])];

/// Those of `play`.
pub const PLAY: Group =
    &[NUMBER.help(["End after N puzzles [default: when you quit]", "玩 N 道题后结束（默认一直玩到退出）"])];

/// Those of `worksheet`.
pub const SHEET: Group = &[
    OUTPUT.help(["Write the HTML to FILE, to print from a browser", "把练习卷写入 HTML 文件，用浏览器打开即可打印"]),
    Definition::new("layout", "LAYOUT", Kind::of::<Layout>(), |to, value| Ok(to.sheet.layout = value.choice()?))
        .help([
            "beginner (8, with step boxes), standard (20; default), drill (42), cards (to cut out), starters (three cards), operators (fill in the signs) or targets (one hand, a range of targets)",
            "版式：beginner（入门，8题，分步填写）、standard（标准，20题，默认）、drill（速算，42题）、cards（可裁剪的卡片）、starters（三张牌）、operators（填运算符号）或 targets（一组牌算多个目标数）",
        ])
        .on_page(),
    Definition::new("paper", "PAPER", Kind::of::<Paper>(), |to, value| Ok(to.sheet.paper = value.choice()?))
        .help(["a4 (default) or letter", "纸张：a4（默认）或 letter"])
        .on_page(),
    Definition::new("title", "TEXT", Kind::Text, |to, value| Ok(to.sheet.title = Some(value.text().into())))
        .help(["The heading", "标题"])
        .on_page(),
    NUMBER
        .help(["Questions on each sheet [default: a page of the layout]", "每份的题数（默认排满一页）"])
        .on_page_as("n")
        .noun(["number of questions", "题数"]),
    Definition::new("copies", "N", Kind::POSITIVE, |to, value| Ok(to.sheet.copies = value.whole()?))
        .help(["Make N different sheets of equal difficulty", "出 N 份题目不同、难度相当的练习卷"])
        .on_page()
        .noun(["number of copies", "份数"]),
    Definition::new("extra", "N", Kind::WHOLE, |to, value| Ok(to.sheet.extra = value.whole()?))
        .help(["Add N sheets after the copies, which stay as they are", "在原有各份之后补出 N 份，原有各份不变"])
        .on_page()
        .noun(["number of extra sheets", "补出的份数"]),
    Definition::new("fractions", "N", Kind::WHOLE, |to, value| Ok(to.sheet.fractions = value.whole()?))
        .help(["Make N questions of each sheet need a fraction", "每份里有 N 道必须用分数的题"])
        .on_page()
        .noun(["number of questions with fractions", "分数题的题数"]),
    ROW_FORMAT.help([
        "List the questions to be filled in, as csv, json (JSON Lines) or text, in place of the HTML",
        "不输出 HTML，改为列出待填答案的题目：csv、json（JSON Lines）或 text",
    ]),
    RATED.help(["Show each question's level", "标出每道题的难度"]).on_page(),
];

/// Which puzzles are drawn.
pub const DRAW: Group = &[
    Definition::new("seed", "S", Kind::WHOLE, |to, value| Ok(to.seed = Some(value.whole()?)))
        .help([
            "The same seed gives the same puzzles [default: a new one, which is shown]",
            "随机种子，种子相同则题目相同（默认随机选取并显示）",
        ])
        .on_page()
        .noun(["seed", "随机种子"]),
    Definition::new("level", "1..5", Kind::Levels, |to, value| {
        Ok(to.deal.levels = Some(value.read(read_levels)?))
    })
    .help([
        "Only this level, or a range such as 2..4; 1 is the easiest",
        "难度等级，或 2..4 这样的范围；1最容易",
    ])
    .on_page()
    .noun(["level", "难度"]),
    Definition::new("unsolvable", "SHARE", Kind::Share, |to, value| {
        Ok(to.deal.unsolvable = value.read(read_share)?)
    })
    .help([
        "Mix in this share with no solution, such as 0.2 or 20% [default: 0]",
        "混入无解题的比例，如0.2或20%（默认0）",
    ])
    .on_page()
    .noun(["share from 0 to 1", "无解题比例"]),
];

/// The difficulty model.
pub const MODEL: Group =
    &[Definition::new("model", "N", Kind::Model, |to, value| Ok(to.deal.model = value.read(read_model)?))
        .help(["The number of the difficulty model [default: the newest]", "难度模型的编号（默认最新）"])
        .on_page()
        .noun(["difficulty model", "难度模型"])];

/// Puzzles to leave out of a deal.
pub const EXCLUDE: Group =
    &[Definition::new("exclude", "FILE", Kind::Path, |to, value| Ok(to.exclude.push(value.path())))
        .help(["Leave out the puzzles in FILE; may be repeated", "不出这个文件里的题；可以多次使用"])
        .repeats()];

/// Where the puzzles are in the files of [`EXCLUDE`].
pub const EXCLUDED_COLUMNS: Group = &[
    CARDS_COLUMN.help(["The cards' column in those files", "这些文件里牌所在的列"]).needs("exclude"),
    TARGET_COLUMN.help(["The target's column in those files", "这些文件里目标数所在的列"]).needs("exclude"),
    PATTERN
        .help([
            "What takes the puzzle out of a cell or a line of those files",
            "从这些文件的单元格或一行中取出题目的正则表达式",
        ])
        .needs("exclude"),
    WORKBOOK_SHEET
        .help(["The sheet, if those files are workbooks", "这些文件是工作簿时，要读的工作表"])
        .needs("exclude"),
];

/// The split to deal from.
pub const SPLIT: Group = &[Definition::new("split", "SPLIT", Kind::of::<Split>(), |to, value| {
    Ok(to.deal.split = Some(value.parse(read_split)?))
})
.help([
    "train, validation or test: 80%, 10% and 10%, which never overlap",
    "train、validation 或 test，各占80%、10%、10%，互不重叠",
])];

/// The shard to deal from.
pub const SHARD: Group =
    &[Definition::new("shard", "I/N", Kind::Shard, |to, value| Ok(to.shard = Some(value.read(read_shard)?)))
        .help(["Part I of N parts that never overlap", "分成互不重叠的 N 份，取第 I 份"])];

/// The file to read.
pub const INPUT: Group =
    &[Definition::new("input", "FILE", Kind::Path, |to, value| Ok(to.input = Some(value.path())))
        .short('i')
        .help([
            "Read hands from text, CSV, a workbook or JSON; - is standard input",
            "从文本、CSV、Excel 工作簿或 JSON 文件读入题目；- 表示标准输入",
        ])
        .excludes("cards")];

/// Where the puzzles are in a file.
pub const COLUMNS: Group = &[
    CARDS_COLUMN.help([
        "The cards' column, by name or position; a,b,c,d for a card a column",
        "牌所在的列（列名或序号）；每列一张牌时写成 a,b,c,d",
    ]),
    TARGET_COLUMN.help(["The target's column", "目标数所在的列"]),
    PATTERN.help([
        "Take the puzzle out of a cell or a line, with the groups (?<cards>…) and (?<target>…)",
        "用正则表达式从单元格或一行中取出题目，分组写成 (?<cards>…) 和 (?<target>…)",
    ]),
    WORKBOOK_SHEET.help(["The workbook's sheet, by name or position", "工作簿里的工作表（名称或序号）"]),
];

/// The file that `check` reads, and how its marks are added up.
pub const MARKING: Group = &[
    Definition::new("input", "FILE", Kind::Path, |to, value| Ok(to.input = Some(value.path())))
        .short('i')
        .help([
            "Read hands and answers from a file, or with cards given, answers alone; - is standard input",
            "从文件读入题目和答案；已给出牌时只读答案；- 表示标准输入",
        ]),
    Definition::new("by", "NAME", Kind::Text, |to, value| Ok(to.by = Some(value.text().into())))
        .help([
            "Total the marks by this column, such as the pupil's name, and report on the hands",
            "按这一列（如姓名）统计得分，并分析各题的作答情况",
        ])
        .excludes("answer")
        .on_page(),
];

/// Where the answers are in a file.
pub const ANSWER_COLUMN: Group = &[Definition::new("answer_column", "NAME", Kind::Text, |to, value| {
    Ok(to.answer_column = Some(value.text().into()))
})
.help(["The answer's column", "答案所在的列"])];

/// How and where a long list is written.
pub const LIST: Group = &[
    ROW_FORMAT.help([
        "The format of the rows: text, csv or json (JSON Lines)",
        "每行的格式：text（文本）、csv 或 json（JSON Lines）",
    ]),
    OUTPUT.help([
        "Write to FILE; a name ending in .csv, .jsonl or .txt sets the format",
        "写入文件；文件名以 .csv、.jsonl 或 .txt 结尾时按扩展名决定格式",
    ]),
];

/// What only the page asks of a deal.
pub const PAGE_ONLY: Group =
    &[Definition::new("index", "", Kind::WHOLE, |to, value| Ok(to.index = value.whole()?))
        .on_page()
        .noun(["index", "题号"])];

// Each of these is in several groups, with help that suits each.

const COUNT: Definition = Definition::switch("count", |to, value| Ok(to.count = value.is_on()));
const DISTINCT: Definition = Definition::new("distinct", "KIND", Kind::of::<Distinct>(), |to, value| {
    Ok(to.distinct = Some(value.choice()?))
});
const ANY_METHOD: Definition =
    Definition::new("method", "METHOD", Kind::of::<Method>(), |to, value| Ok(to.method = value.choice()?));
const SOLUTIONS: Definition = Definition::switch("solutions", |to, value| Ok(to.solutions = value.is_on()));
const RATED: Definition = Definition::switch("rate", |to, value| Ok(to.deal.rate = value.is_on()));
const OUTPUT: Definition =
    Definition::new("output", "FILE", Kind::Path, |to, value| Ok(to.output = Some(value.path()))).short('o');
const ROW_FORMAT: Definition = Definition::new("format", "FORMAT", Kind::of::<ListFormat>(), |to, value| {
    Ok(to.list_format = Some(value.parse(read_list_format)?))
});
const NUMBER: Definition =
    Definition::new("number", "N", Kind::POSITIVE, |to, value| Ok(to.number = Some(value.whole()?)))
        .short('n');
const CARDS_COLUMN: Definition = Definition::new("cards_column", "NAME", Kind::Text, |to, value| {
    Ok(to.cards_column = Some(value.text().into()))
});
const TARGET_COLUMN: Definition = Definition::new("target_column", "NAME", Kind::Text, |to, value| {
    Ok(to.target_column = Some(value.text().into()))
});
const PATTERN: Definition =
    Definition::new("pattern", "REGEX", Kind::Text, |to, value| Ok(to.pattern = Some(value.text().into())));
const WORKBOOK_SHEET: Definition = Definition::new("sheet", "NAME", Kind::Place, |to, value| {
    Ok(to.workbook_sheet = Some(value.text().into()))
});
