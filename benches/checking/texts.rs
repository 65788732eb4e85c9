//! Degenerate answers for the hand 4 4 6 8, which can be made in any size.

use make24::judge::Verdict::{self, *};

const RIGHT: &str = "(4+8)*(6-4)";

pub struct Text {
    pub name: &'static str,
    pub verdict: Verdict,
    /// The start, the part that repeats, and the end.
    parts: [&'static str; 3],
}

impl Text {
    pub fn of_size(&self, bytes: usize) -> String {
        let [start, unit, end] = self.parts;
        [start, &unit.repeat((bytes - start.len() - end.len()) / unit.len()), end].concat()
    }
}

const fn text(name: &'static str, parts: [&'static str; 3], verdict: Verdict) -> Text {
    Text { name, verdict, parts }
}

pub const TEXTS: &[Text] = &[
    text("open tags", ["", "<answer>", RIGHT], Correct),
    text("blank labels", ["<answer>(4+8)*(6-4)</answer>", "Answer:", ""], Correct),
    text("closed tags", ["", "<answer></answer> tag ", ""], NoAnswer),
    text("open boxes", ["", "\\boxed{", ""], NoAnswer),
    text("thoughts", ["", "<think>1+1</think>", RIGHT], Correct),
    text("open brackets", ["", "(", RIGHT], TooLong),
    text("closing brackets", [RIGHT, ")", ""], Unreadable),
    text("minus signs", ["", "--", RIGHT], Correct),
    text("stars", ["", "** ", RIGHT], Correct),
    text("powers", ["9", "**9", ""], OperatorNotAllowed),
    text("equals signs", [RIGHT, "=", "24"], Unreadable),
    text("equalities", [RIGHT, "=24", ""], Correct),
    text("long sum", ["4", "+4", ""], ExtraCards),
    text("long product", ["99", "*99", ""], ExtraCards),
    text("stated product", ["(4+8)*(6-4)=9", "*99999999", ""], TooLong),
    text("stated fractions", ["(4+8)*(6-4)=9", "*97/89+1/83*79/73", "/0"], DivisionByZero),
    text("digits", ["4*", "6", ""], TooLong),
    text("steps", ["", "4+8=12,", "12*2=24"], ExtraCards),
    text("run-on steps", ["4*6", "=24*1", ""], MissingCards),
    text("guesses", ["<answer>", "4+4+6+8\n", "(4+8)*(6-4)</answer>"], Unreadable),
    text("bullets", ["", "- ", "\n(4+8)*(6-4)"], Correct),
    text("notes", ["", "(left: ", "\n(4+8)*(6-4)"], Correct),
    text("fractions", ["", "\\frac", RIGHT], Unreadable),
    text("English", ["", "add one to it, and see if ", ". (4+8)*(6-4)"], Correct),
    text("Chinese", ["", "再试一试别的办法，", RIGHT], Correct),
    text("blank boxes", ["", "so \\boxed{} ", RIGHT], Correct),
    text("dead ends", ["", "4+4=8, 8-4=4, ", "5*8=24"], ExtraCards),
    text("marked dead ends", ["<answer>", "4*6=24, 24+4=24, ", "5*8=24</answer>"], FalseEquality),
    text("spoken steps", ["4", " plus 4,", ""], ExtraCards),
    text("lone numbers", [RIGHT, " \\boxed{24}", ""], Correct),
    text("retractions", [RIGHT, ", that is wrong", ""], NoAnswer),
    text("claims", ["", "no solution. ", ""], GaveUp),
];
