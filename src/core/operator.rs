//! The operators, as one table. Printing, parsing, the legal step and the textbook methods all walk it.

use smallvec::smallvec;

use crate::core::number::{Digits, NoResult, Number, Preimages};

/// An operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Op {
    /// `+`
    Add,
    /// `−`
    Sub,
    /// `×`
    Mul,
    /// `÷`
    Div,
    /// `a^b`, where it comes out exact. A negative base needs a whole exponent, and 0^0 is not allowed.
    Pow,
    /// `√a`, where it comes out exact.
    Sqrt,
    /// `a!`, of a whole number from 0.
    Factorial,
    /// `a!!`, which is a × (a − 2) × …
    DoubleFactorial,
    /// `−a`
    Neg,
    /// Single-digit cards side by side, as `44`.
    Join,
    /// A decimal point before a single-digit card, as `.4`. Joining then gives `4.4` and `.44`.
    Point,
    /// A single-digit card as a recurring decimal, `.4~`, which is 4/9.
    Recurring,
}

/// How tightly an operator holds its operands, from the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Binding {
    Sum,
    Product,
    Sign,
    Power,
    Factorial,
    Root,
    /// A card, or digits written together.
    Leaf,
}

impl Binding {
    /// Whether what binds so needs brackets as an operand of `op`: the one before the sign if `is_before`.
    pub(crate) fn needs_brackets(self, op: Op, is_before: bool) -> bool {
        match (op.row().fixity, is_before) {
            (Fixity::Left, false) => self <= op.row().binding,
            // Nobody could tell what `√4!` or `4!^2` is applied to.
            (Fixity::Right | Fixity::Postfix, true) => self < Binding::Leaf,
            _ => self < op.row().binding,
        }
    }
}

/// Where an operator's sign stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fixity {
    /// Between its operands. A run of these is worked from the left.
    Left,
    /// The same, worked from the right.
    Right,
    Prefix,
    Postfix,
}

/// Operators that may be reordered among themselves: a sum of signed terms, or a product of factors and divisors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chain {
    Sum,
    Product,
}

/// What an operator does. A result past the given digits is refused before it is worked out.
#[derive(Clone, Copy)]
pub(crate) enum Exact {
    Binary(fn(&Number, &Number, Digits) -> Result<Number, NoResult>),
    /// With the function that lists the operands which give a result.
    Unary(fn(&Number, Digits) -> Result<Number, NoResult>, fn(&Number, Digits) -> Preimages),
    /// It works on cards as digits, and never on a result. `Numeral` has the rules.
    Digits,
}

/// One row of [`OPERATORS`].
pub(crate) struct Operator {
    pub(crate) op: Op,
    /// Its name in `--ops`.
    pub(crate) name: &'static str,
    /// What else stands for it in `--ops`.
    pub(crate) aliases: &'static [&'static str],
    /// Its sign in ASCII, and as printed in school.
    pub(crate) signs: [&'static str; 2],
    pub(crate) fixity: Fixity,
    pub(crate) binding: Binding,
    /// The chain that it belongs to, and whether it turns its second operand over.
    pub(crate) chain: Option<(Chain, bool)>,
    /// Whether it can make values without end, so that a search needs [`Rules::max_digits`](crate::Rules::max_digits).
    pub(crate) is_endless: bool,
    /// What each use counts against a solution, when one is chosen to be shown.
    pub(crate) effort: u16,
    pub(crate) exact: Exact,
}

/// Every operator, in the order of [`Op`].
#[rustfmt::skip]
pub(crate) const OPERATORS: &[Operator] = {
    use {Binding::*, Fixity::*};
    &[
        Operator { op: Op::Add, name: "add", aliases: &["+", "加"], signs: ["+", "+"],
            fixity: Left, binding: Sum, chain: Some((Chain::Sum, false)), is_endless: false, effort: 0,
            exact: Exact::Binary(|a, b, _| Ok(a + b)) },
        Operator { op: Op::Sub, name: "sub", aliases: &["-", "减"], signs: ["-", "−"],
            fixity: Left, binding: Sum, chain: Some((Chain::Sum, true)), is_endless: false, effort: 0,
            exact: Exact::Binary(|a, b, _| Ok(a - b)) },
        Operator { op: Op::Mul, name: "mul", aliases: &["*", "x", "乘"], signs: ["*", "×"],
            fixity: Left, binding: Product, chain: Some((Chain::Product, false)), is_endless: false, effort: 0,
            exact: Exact::Binary(|a, b, _| Ok(a * b)) },
        Operator { op: Op::Div, name: "div", aliases: &["/", "除"], signs: ["/", "÷"],
            fixity: Left, binding: Product, chain: Some((Chain::Product, true)), is_endless: false, effort: 0,
            exact: Exact::Binary(|a, b, _| a.checked_div(b).ok_or(NoResult::DivisionByZero)) },
        Operator { op: Op::Pow, name: "pow", aliases: &["^", "**", "乘方"], signs: ["^", "^"],
            fixity: Right, binding: Power, chain: None, is_endless: true, effort: 3,
            exact: Exact::Binary(Number::power) },
        Operator { op: Op::Sqrt, name: "sqrt", aliases: &["√", "开方", "根号"], signs: ["sqrt", "√"],
            fixity: Prefix, binding: Root, chain: None, is_endless: false, effort: 3,
            exact: Exact::Unary(|a, _| a.root(2).ok_or(NoResult::Undefined), Number::with_square_root) },
        Operator { op: Op::Factorial, name: "factorial", aliases: &["!", "阶乘"], signs: ["!", "!"],
            fixity: Postfix, binding: Factorial, chain: None, is_endless: true, effort: 3,
            exact: Exact::Unary(Number::factorial::<1>, Number::with_factorial::<1>) },
        Operator { op: Op::DoubleFactorial, name: "double-factorial", aliases: &["!!", "双阶乘"], signs: ["!!", "!!"],
            fixity: Postfix, binding: Factorial, chain: None, is_endless: true, effort: 5,
            exact: Exact::Unary(Number::factorial::<2>, Number::with_factorial::<2>) },
        Operator { op: Op::Neg, name: "neg", aliases: &["负号"], signs: ["-", "−"],
            fixity: Prefix, binding: Sign, chain: None, is_endless: false, effort: 2,
            exact: Exact::Unary(|a, _| Ok(-a), |result, _| smallvec![-result]) },
        Operator { op: Op::Join, name: "join", aliases: &["拼接"], signs: ["", ""],
            fixity: Left, binding: Leaf, chain: None, is_endless: false, effort: 2, exact: Exact::Digits },
        Operator { op: Op::Point, name: "point", aliases: &[".", "小数点"], signs: [".", "."],
            fixity: Prefix, binding: Leaf, chain: None, is_endless: false, effort: 4, exact: Exact::Digits },
        Operator { op: Op::Recurring, name: "recurring", aliases: &["~", "循环小数"], signs: ["~", "\u{307}"],
            fixity: Postfix, binding: Leaf, chain: None, is_endless: false, effort: 6, exact: Exact::Digits },
    ]
};

const _: () = {
    let mut place = 0;
    while place < OPERATORS.len() {
        assert!(OPERATORS[place].op as usize == place, "the rows stand in the order of Op");
        place += 1;
    }
};

impl Op {
    /// The four operators of the classic game.
    pub const BASIC: [Op; 4] = [Op::Add, Op::Sub, Op::Mul, Op::Div];

    #[inline]
    pub(crate) fn row(self) -> &'static Operator {
        &OPERATORS[self as usize]
    }

    /// Its name in `--ops`, such as `mul` or `double-factorial`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The operator of that name.
    pub fn from_name(name: &str) -> Option<Op> {
        Ops::ALL.iter().find(|op| op.name() == name)
    }

    /// The sign in ASCII, such as `*` or `sqrt`. Joined digits have none.
    pub fn ascii(self) -> &'static str {
        self.row().signs[0]
    }

    /// The sign as printed in school, such as `×` or `√`. Joined digits have none.
    pub fn symbol(self) -> &'static str {
        self.row().signs[1]
    }

    /// Whether it works on one number, as `√` does, and not on two.
    pub fn is_unary(self) -> bool {
        matches!(self.row().fixity, Fixity::Prefix | Fixity::Postfix)
    }

    #[inline]
    pub(crate) fn chain(self) -> Option<Chain> {
        self.row().chain.map(|(chain, _)| chain)
    }

    #[inline]
    pub(crate) fn commutes(self) -> bool {
        self.row().chain.is_some_and(|(_, turns)| !turns)
    }

    /// Whether this is × or ÷.
    #[inline]
    pub(crate) fn is_product(self) -> bool {
        self.chain() == Some(Chain::Product)
    }

    /// The result whatever the rules. An operator on one number takes `left`.
    pub(crate) fn evaluate(self, left: &Number, right: &Number, digits: Digits) -> Result<Number, NoResult> {
        match self.row().exact {
            Exact::Binary(exact) => exact(left, right, digits),
            Exact::Unary(exact, _) => exact(left, digits),
            Exact::Digits => Err(NoResult::Undefined),
        }
    }
}

/// A set of operators. Collect one from [`Op`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ops(u32);

/// The operators whose `$row` passes `$test`, worked out when compiling.
macro_rules! ops_where {
    ($row:ident => $test:expr) => {{
        let (mut bits, mut place) = (0, 0);
        while place < OPERATORS.len() {
            let $row = &OPERATORS[place];
            bits |= ($test as u32) << place;
            place += 1;
        }
        Ops(bits)
    }};
}

impl Ops {
    /// `+ − × ÷`
    pub const BASIC: Ops = ops_where!(row => row.chain.is_some());
    /// Every operator of this release.
    pub const ALL: Ops = ops_where!(_row => true);
    /// Those that work on one number of any kind.
    pub(crate) const UNARY: Ops = ops_where!(row => matches!(row.exact, Exact::Unary(..)));
    /// Those that work on two numbers of any kind.
    pub(crate) const BINARY: Ops = ops_where!(row => matches!(row.exact, Exact::Binary(_)));
    /// Those that work on cards as digits.
    pub(crate) const ON_DIGITS: Ops = ops_where!(row => matches!(row.exact, Exact::Digits));
    pub(crate) const ENDLESS: Ops = ops_where!(row => row.is_endless);

    /// These, with `more` as well.
    pub(crate) const fn with(mut self, more: &[Op]) -> Ops {
        let mut place = 0;
        while place < more.len() {
            self.0 |= 1 << more[place] as u32;
            place += 1;
        }
        self
    }

    /// Whether `op` is in the set.
    pub fn contains(self, op: Op) -> bool {
        self.0 >> op as u32 & 1 == 1
    }

    /// The operators in the set.
    pub fn iter(self) -> impl Iterator<Item = Op> + Clone {
        let rests = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| OPERATORS[bits.trailing_zeros() as usize].op)
    }

    /// Whether the set has none but `+ − × ÷`.
    pub fn are_basic(self) -> bool {
        self.are_among(Ops::BASIC)
    }

    pub(crate) fn are_among(self, others: Ops) -> bool {
        self.0 & !others.0 == 0
    }

    pub(crate) fn meet(self, others: Ops) -> bool {
        self.0 & others.0 != 0
    }

    pub(crate) const fn and(self, others: Ops) -> Ops {
        Ops(self.0 & others.0)
    }

    pub(crate) const fn or(self, others: Ops) -> Ops {
        Ops(self.0 | others.0)
    }
}

impl FromIterator<Op> for Ops {
    fn from_iter<I: IntoIterator<Item = Op>>(ops: I) -> Ops {
        Ops(ops.into_iter().fold(0, |bits, op| bits | 1 << op as u32))
    }
}
