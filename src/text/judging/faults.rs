//! What is wrong with an answer or a move, and what to do about it.

use super::list;
use crate::core::{IllegalMove, IllegalStep, MAX_DIGITS, Number, Op, Stopped};
use crate::judge::{Fault, FaultKind, MAX_NESTING, Syntax};
use crate::text::{Describe, Lang, printable, say};

impl Describe for IllegalStep {
    fn describe(&self, lang: Lang) -> String {
        match self {
            IllegalStep::Operator(op) => {
                let name = match op {
                    Op::Join => lang.pick("joining digits", "拼接数字"),
                    Op::Point => lang.pick("a decimal point", "小数点"),
                    Op::Recurring => lang.pick("a recurring decimal", "循环小数"),
                    _ => op.symbol(),
                };
                say!(lang, "These rules do not allow {name}.", "本题规则不允许用{name}。")
            }
            IllegalStep::Undefined(Op::Sqrt) => {
                say!(lang, "This root does not come out exact.", "这里开方开不尽。")
            }
            IllegalStep::Undefined(Op::Pow) => {
                say!(lang, "This power has no exact value.", "这个乘方没有精确的值。")
            }
            IllegalStep::Undefined(op) => {
                say!(lang, "{} cannot be applied to this number.", "{}不能用于这个数。", op.symbol())
            }
            IllegalStep::TooManyDigits(digits) => {
                say!(lang, "A step may not give more than {digits} digits.", "每步结果不能超过{digits}位。")
            }
            IllegalStep::NotDigits(_) => say!(
                lang,
                "Only single-digit cards can be written as one number, and it may not start with 0.",
                "只有一位数的牌才能拼成一个数，而且不能以0开头。"
            ),
            IllegalStep::Brackets => {
                say!(lang, "These rules do not allow brackets.", "本题规则不允许用括号。")
            }
            IllegalStep::DivisionByZero => say!(
                lang,
                "This divisor is 0, and nothing can be divided by 0.",
                "这里的除数是0，0不能作除数。"
            ),
            IllegalStep::Intermediate(value) => {
                let kind = match value {
                    _ if !value.is_integer() => lang.pick("a fraction", "分数"),
                    _ if value.is_zero() => lang.pick("zero", "零"),
                    _ => lang.pick("a negative number", "负数"),
                };
                let value = value.pretty();
                say!(
                    lang,
                    "This gives {value}, and under these rules no step may give {kind}.",
                    "这里算出了{value}，而本题规则不允许计算中出现{kind}。"
                )
            }
        }
    }
}

impl Describe for IllegalMove {
    fn describe(&self, lang: Lang) -> String {
        match self {
            IllegalMove::NotTwoNumbers => {
                say!(lang, "Choose two of the numbers left.", "请从剩下的数里选两个。")
            }
            IllegalMove::Order => say!(
                lang,
                "The cards must keep their order: join a number to the next on its right.",
                "牌的顺序不能变：请先选左边的数，再选它右边相邻的数。"
            ),
            IllegalMove::Step(step) => step.describe(lang),
        }
    }
}

fn syntax(syntax: Syntax, lang: Lang) -> String {
    match syntax {
        Syntax::UnclosedBracket => say!(
            lang,
            "A bracket is never closed. Add its closing bracket.",
            "有一个左括号没有配对，请补上右括号。"
        ),
        Syntax::UnopenedBracket => say!(
            lang,
            "A bracket closes that was never opened. Add its opening bracket.",
            "有一个右括号没有配对，请补上左括号。"
        ),
        Syntax::MismatchedBracket => say!(
            lang,
            "A bracket is closed by one of another shape. Make the two match.",
            "左右括号不是同一种，请改成一对。"
        ),
        Syntax::MissingNumber => say!(lang, "A number is missing here.", "这里少了一个数。"),
        Syntax::MissingOperator => {
            say!(lang, "An operator is missing before this number.", "这个数前面少了运算符号。")
        }
        Syntax::UnknownSymbol => say!(
            lang,
            "This is not a number, a bracket or one of + − × ÷.",
            "这个符号看不懂，算式里只能有数、括号和 + − × ÷。"
        ),
    }
}

fn extra_number(number: &Number, available: &[Number], lang: Lang) -> String {
    let copies = available.iter().filter(|&held| held == number).count();
    let (number, available) = (number.pretty(), list(available, lang));
    match copies {
        0 => say!(
            lang,
            "There is no {number} to use. The numbers are {available}.",
            "没有{number}可以用，能用的数是{available}。"
        ),
        1 => say!(
            lang,
            "There is only one {number}, and it is used again here.",
            "{number}只有一个，不能重复使用。"
        ),
        _ => say!(
            lang,
            "{number} can be used only {copies} times, and it is used again here.",
            "{number}只有{copies}个，这里用多了。"
        ),
    }
}

impl Describe for FaultKind {
    fn describe(&self, lang: Lang) -> String {
        match self {
            FaultKind::TextTooLong => {
                say!(lang, "The answer is longer than the limit of 1 MiB.", "答案太长，超过了1 MiB 的上限。")
            }
            FaultKind::TooDeep => say!(
                lang,
                "Brackets are nested deeper than the limit of {MAX_NESTING}.",
                "括号嵌套超过了{MAX_NESTING}层的上限。"
            ),
            FaultKind::TooManyDigits => say!(
                lang,
                "This number has more digits than the limit of {MAX_DIGITS}.",
                "这个数超过了{MAX_DIGITS}位的上限。"
            ),
            FaultKind::ValueTooLarge => {
                say!(lang, "This stated result is too large to work out.", "这里写的结果太大，无法计算。")
            }
            FaultKind::TakenBack => say!(
                lang,
                "The answer is taken back here. End with the answer that you stand by.",
                "这里又否定了前面的答案，请把最终答案写在最后。"
            ),
            FaultKind::Word => say!(
                lang,
                "This may change the answer. Put only the answer in the tags or the box.",
                "这里的文字可能改变答案的意思，标签或方框里请只写答案。"
            ),
            FaultKind::NoAnswer => say!(
                lang,
                "No answer was found. Write an expression, its steps, or \"no solution\".",
                "没有找到答案。请写出算式或计算步骤，或者回答“无解”。"
            ),
            FaultKind::Syntax(flaw) => syntax(*flaw, lang),
            FaultKind::SeveralAnswers => {
                say!(lang, "This is more than one answer. Give only one.", "这里不止一个答案，请只写一个。")
            }
            FaultKind::ForeignOperator(sign) => say!(
                lang,
                "\"{}\" is not allowed. It is not one of this game's operators.",
                "不能用“{}”，规则里没有这种运算。",
                printable(sign)
            ),
            FaultKind::UnaryMinus => say!(
                lang,
                "A minus sign may not change the sign of a number here. Use it only to subtract.",
                "这里不能给数添负号，“−”只能用作减号。"
            ),
            FaultKind::Illegal(step) => step.describe(lang),
            FaultKind::ExtraNumber { number, available } => extra_number(number, available, lang),
            FaultKind::Unused(numbers) => say!(
                lang,
                "Every card must be used. Still left: {}.",
                "每张牌都要用上，还剩{}没有用。",
                list(numbers, lang)
            ),
            FaultKind::Unfinished(numbers) => say!(
                lang,
                "The steps stop with {} left. Go on until there is one number.",
                "还没有算完，剩下{}，请继续算成一个数。",
                list(numbers, lang)
            ),
            FaultKind::WrongOrder(numbers) => say!(
                lang,
                "The numbers must stay in the order {}.",
                "要按{}的顺序使用这些数，不能调换。",
                list(numbers, lang)
            ),
            FaultKind::WrongValue { value, targets } => {
                let targets =
                    targets.iter().map(Number::pretty).collect::<Vec<_>>().join(lang.pick(" or ", "或"));
                say!(lang, "This makes {}, not {}.", "算出来是{}，不是{}。", value.pretty(), targets)
            }
            FaultKind::Miscalculated { value, stated } => say!(
                lang,
                "The result is {}, not {}.",
                "这里算错了，结果应该是{}，不是{}。",
                value.pretty(),
                stated.pretty()
            ),
            FaultKind::Rounded(value) | FaultKind::GoesOnRounded(value) => say!(
                lang,
                "This is rounded. Write the exact value, {}.",
                "这里取了近似值，请写准确值{}。",
                value.pretty()
            ),
            FaultKind::FalseInequality => {
                say!(lang, "The two sides are equal. Write = between them.", "两边是相等的，应该写等号。")
            }
            FaultKind::NotPlain => say!(
                lang,
                "The arithmetic is right, but write it as one expression with only digits, + - * / and ( ), and every operator written.",
                "计算正确，但请写成一个算式，只用半角的数字、+ - * / 和小括号，乘号不能省略。"
            ),
            FaultKind::GaveUp => say!(lang, "There is a solution. Keep trying.", "这道题有解，再想一想。"),
            FaultKind::Unknown(stopped) => {
                let cause = match stopped {
                    Stopped::NoModel => return stopped.describe(lang),
                    Stopped::Time => lang.pick("The time limit stopped the search", "搜索超时"),
                    Stopped::Memory => lang.pick("The memory limit stopped the search", "搜索超出内存上限"),
                    Stopped::Cancelled => lang.pick("The search was cancelled", "搜索已取消"),
                };
                say!(
                    lang,
                    "{cause}, so it is not known whether there is a solution.",
                    "{cause}，还不能确定是否有解。"
                )
            }
        }
    }
}

impl Describe for Fault {
    fn describe(&self, lang: Lang) -> String {
        let what = self.kind.describe(lang);
        match self.step {
            Some(step) => say!(lang, "Step {step}: {what}", "第{step}步：{what}"),
            None => what,
        }
    }
}
