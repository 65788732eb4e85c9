//! Every sign, command and word that the reader knows, in English and Chinese.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::token::{Kind, Relation, Sense};
use crate::core::operator::Op::{Add, Div, Mul, Sub};
use crate::syntax::lookalike::plain;

/// What the lexer does with a phrase.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    /// A token, wherever it stands.
    Sign(Kind),
    /// A token, if its neighbours bear that out.
    Spelt(Kind),
    /// A number in English, or the rank of a card.
    Count(u8),
    Rank(u8),
    /// Spacing and sizing, which change nothing.
    Silent,
    /// A quotation mark or the edge of a formula, which parts two numbers.
    Edge,
    /// A LaTeX command whose braces are not brackets.
    Style,
    Box,
    /// A brace drawn under or over its argument, with a note.
    Noted,
    /// A command whose argument is a name or a colour, and not content.
    Named(Option<Kind>),
    /// "Step", whose number is no card.
    Ordinal,
}

use Meaning::{Sign, Spelt};

const fn word(sense: Sense) -> Meaning {
    Sign(Kind::Word(sense))
}

/// Phrases are parted by `|`, and `(a,b) c` stands for `a c` and `b c`. Letter case is ignored, and
/// look-alike characters are the ASCII ones. The longest phrase is taken.
#[rustfmt::skip]
const PHRASES: &[(Meaning, &str)] = &[
    (Sign(Kind::Op(Add)), r"\+"),
    (Sign(Kind::Op(Sub)), r"-|\-|&minus;|&#8722;|&#x2212;|\u2212"),
    (Sign(Kind::Op(Mul)), r"*|\*|\(times,cdot,cdotp,ast,bullet,u00d7)|&times;|&#215;|&#xd7;"),
    (Sign(Kind::Op(Div)), r"/|\(/,div,slash,u00f7)|&divide;|&#247;|&#xf7;"),
    (Sign(Kind::Frac), r"\(,d,t,c)frac"),
    (Sign(Kind::Over), r"\over"),
    (Sign(Kind::Foreign), r"^|%|\%|//|\*\*|<sup>|⌋|⌉|⁰|¹|²|³|⁴|⁵|⁶|⁷|⁸|⁹|\(rfloor,rceil,rvert,mod,bmod,pmod,pm,pi)"),
    (Sign(Kind::Function), r"√|∛|⌊|⌈|\(sqrt,log,ln,lg,exp,sin,cos,tan,max,min,gcd,binom,lfloor,lceil,lvert,neg)"),
    (Sign(Kind::Open('[')), r"[|\lbrack"), (Sign(Kind::Close('[')), r"]|\rbrack"),
    (Sign(Kind::Open('{')), r"\{|\lbrace"), (Sign(Kind::Close('{')), r"\}|\rbrace"),
    (Sign(Kind::Relation(Relation::Equal)), r"=|==|\=|\equiv"),
    (Sign(Kind::Relation(Relation::About)), r"≈|≒|\approx|\simeq"),
    (Sign(Kind::Relation(Relation::Unequal)), r"≠|\(neq,ne,not=)"),
    (Sign(Kind::Yields), r"(-,--,=,==)>|→|⇒|⟶|⟹|➡|\(to,implies,mapsto,rightarrow,longrightarrow)"),
    (Sign(Kind::Comma), ","), (Sign(Kind::Colon), ":"), (Sign(Kind::Question), "?"),
    (Sign(Kind::Stop), r".|!|;|。|…|#|•|∴|∵|\(checkmark,therefore,because)"),
    // A conclusion is a sentence of its own, whatever led to it.
    (Sign(Kind::Stop), ",(, )(so,therefore,thus,hence,所以,因此)"),
    (Sign(Kind::Line), r"$$|\[|\]|\\|\n|\newline|\item|```(,python,text,latex,math,json,plaintext,markdown)"),
    (Meaning::Silent, r"\(left,right,mleft,mright,quad,qquad,thinspace,enspace,displaystyle,textstyle,large,huge)"),
    (Meaning::Silent, r"\big(,g)(,l,r)|\(small,bf,rm,nonumber,notag,;,:,!, )|\,|&nbsp;|♠|♥|♦|♣|♤|♡|♢|♧"),
    (Meaning::Edge, r#""|'|`|$|&|_|「|」|<(,/)(b,i,u,em,strong,code,span)>"#),
    (Meaning::Style, r"\text(,bf,it,rm,tt,sf)|\math(rm,bf,it,tt,sf,bin)|\(boldsymbol,bm,mbox,underline,emph)"),
    (Meaning::Box, r"\boxed|\fbox"),
    (Meaning::Noted, r"\underbrace|\overbrace"),
    (Meaning::Named(Some(Kind::Line)), r"\begin|\begin{array}|\end"),
    (Meaning::Named(None), r"\(color,textcolor,hspace,tag,label)"),
    (Meaning::Ordinal, "step|步骤|第"),

    (Spelt(Kind::Op(Add)), "plus|added to|加|加上"),
    (Spelt(Kind::Op(Sub)), "minus|negative|take away|(减,減)(,去,掉)|负|負"),
    (Spelt(Kind::Op(Mul)), "times|multiplied by|乘(,以,上,于)"),
    (Spelt(Kind::Op(Div)), "divided by|over|除以|除于"),
    (Spelt(Kind::Into), "除"),
    (Spelt(Kind::Verb(Add)), "add(,ing,ed)|sum of"),
    (Spelt(Kind::Verb(Sub)), "subtract(,ing,ed)|difference (of,between)"),
    (Spelt(Kind::Verb(Mul)), "multipl(y,ying,ied)(, it, that, this, the result)|product of"),
    (Spelt(Kind::Verb(Div)), "divid(e,ing,ed)(, it, that, this, the result)"),
    (Spelt(Kind::Outcome(Add)), "的和|相加|加起来"), (Spelt(Kind::Outcome(Sub)), "的差|相减"),
    (Spelt(Kind::Outcome(Mul)), "的积|的乘积|相乘|乘起来"), (Spelt(Kind::Outcome(Div)), "的商|相除"),
    (Spelt(Kind::And), "and|by|to|with|和|与|跟"), (Spelt(Kind::From), "from|into"),
    (Spelt(Kind::Foreign), "squared|cubed|doubled|halved|negated|factorial|mod|modulo|to the power of"),
    (Spelt(Kind::Foreign), "的(平方,立方,阶乘,一半,倒数,相反数,绝对值)"),
    (Spelt(Kind::Function), "sqrt|log|ln|abs|floor|ceil|twice|double|根号|(square root,square,cube,half) of"),
    (Spelt(Kind::Relation(Relation::Equal)), "equal(,s, to)|evaluates to|(,就,正好,结果)(等于,等於)"),
    (Spelt(Kind::Relation(Relation::About)), "approximately|about|约等于"),
    (Spelt(Kind::Relation(Relation::Unequal)), "(not,isn't,doesn't,does not)(, equal, equal to, make)|不等于|不是"),
    (Spelt(Kind::Yields), "(,which )(is,gives,makes)|which equals|gives (us,you)|giving|making|yields|leaves|getting"),
    (Spelt(Kind::Yields), "comes to|results in|to (get,make,give,obtain)|and (get,got)|(,可)得(,到,出)|(,就,结果)(是,为)"),
    (Spelt(Kind::Left), "left|remaining|(remaining,resulting) numbers|numbers left|(,还)剩(,下,余,余数字)|余下"),

    (word(Sense::Neutral), "the|an|my|our|this|that|it|(that,it,here,there)(',)s|here|there|are|was|be|does|we|so|thus"),
    (word(Sense::Neutral), "therefore|hence|then|first|next|now|finally|final|answer|solution|result|expression|equation"),
    (word(Sense::Neutral), "formula|correct|right|valid|possible|work|works|which|where|get|make|have|use|uses|using"),
    (word(Sense::Neutral), "all|each|exactly|once|as|follows|target|print|steps|above|approach|calculation|allowed"),
    (word(Sense::Neutral), "答(,案)|算式|表达式|解(,法)|结果|最终|最后|所以|因此|故|即|(,首)先|其次|再|然后|接着|算|把|用|将|步"),
    (word(Sense::Neutral), "其中|正确|的|我的|这(,个,样)|那|了|如下|可以|上(面,述)|例如|一种"),
    (word(Sense::Counted), "number|numbers|card|cards|digits|game|puzzle|(,个)(数,数字)|(,张)牌|点|游戏"),
    (word(Sense::Reason), "because|since|as it|based on|as shown|closest|nearest|largest|max is|maximum|best|(,at )most"),
    (word(Sense::Reason), "too (small,large,big)|因为|由于|最(接近,大,多)|太(小,大)"),
    (word(Sense::OfPuzzle), "solutions|answers|exist|exists|found|has|can|these|those|them|any|every|only|just|for"),
    (word(Sense::OfPuzzle), "in|under|at|given|provided|input|inputs|invalid input|set|hand|problem|case|rules|value"),
    (word(Sense::OfPuzzle), "constraints|basic|standard|arithmetic|mathematical(,ly)|operation(,s)|operators|used|you|yes"),
    (word(Sense::OfPuzzle), "parentheses|brackets|way(,s)|combination(,s)|possibilities|combine|reach(,es,ing)|obtain|form"),
    (word(Sense::OfPuzzle), "achieve|arrive at|construct|create|produce|solve|do|total|after (trying,checking,testing)|tried"),
    (word(Sense::OfPuzzle), "after (an ,)exhaustive search|(,exhaustive search )(shows,confirms)|conclude that|turns out"),
    (word(Sense::OfPuzzle), "(value,result) of|conclusion|in (short,summary)|output|status|indeed|really|simply|clearly|definitely"),
    (word(Sense::OfPuzzle), "(此,本,该,这道,这)题|题目|问题|这(些,组,副,几)|给(定,出)|所给|使用|通过|经过|(,多次)尝试|所有|穷举"),
    (word(Sense::OfPuzzle), "组合|加减乘除|四则|运算|基本|标准|括号|规则|在|下|中|都|也|来|出|目标|确实|根本|显然|可见|发现|结论"),
    (word(Sense::OfPuzzle), "综上(,所述)|无论如何|怎么算|(满足,符合)(条件,要求)"),
    (word(Sense::Aside), "of|i|i'm|am|think|believe|afraid|confident|sorry|wait|actually|but|however|oh|oops|hmm|well"),
    (word(Sense::Aside), "unfortunately|completely|let's|let (me,us)|我(,们)|老师|认为|觉得|抱歉|很遗憾|等等|等一下|其实"),
    (word(Sense::Aside), "但(,是)|哦|啊|让"),
    (word(Sense::Operation), "addition|subtraction|multiplication|division|(加,减,乘,除)法"),
    (word(Sense::Or), "or|otherwise|或(,者)|否则"),
    (word(Sense::No), "no|nope|none|无|無|没有|不能|不"),
    (word(Sense::Cross), "❌|✗|✘"),
    (word(Sense::Retraction), "(,no )(that's,thats) wrong|wrong|incorrect|invalid|false|mistake|made (a mistake,an error)"),
    (word(Sense::Retraction), "fail(s,ed)|(doesnt,didn't,did not,won't,will not) work|(doesn't,does not) (seem,look) right"),
    (word(Sense::Retraction), "(cannot,can't) be (right,correct)|(scratch,ignore,disregard,retract) (that,this,the above)"),
    (word(Sense::Retraction), "try again|never mind|just kidding|take that back|(correct,valid)\": false|再试(,试,一次)"),
    (word(Sense::Retraction), "(,好像)不(对,行,正确,成立,可以,符合要求)|(,算,写,搞)错(,误)|有误"),
    (word(Sense::Claim), "no (,possible ,valid ,exact ,such ,arithmetic )(solution,answer,expression,equation,combination)(,s)"),
    (word(Sense::Claim), r"no (,possible ,valid )(way,ways) (to,of)|no(_,-,~,\ )solution|none of (the ,these )combinations"),
    (word(Sense::Claim), "no possible|impossible|infeasible|unsolvable|insoluble|unreachable"),
    (word(Sense::Claim), "(not,isn't) (possible,solvable,reachable,achievable,feasible,doable)"),
    (word(Sense::Claim), "there (isn't,is not) (a,any) solution|(does not,doesn't) (exist,have a solution,have any solution)"),
    (word(Sense::Claim), "(cannot,can't,cant,can not,unable to) (make,get,reach,obtain,form,produce)"),
    (word(Sense::Claim), "(cannot,can't,cant,can not) be (solved,done,made,reached,obtained,achieved,formed,combined,used to)"),
    (word(Sense::Claim), "(无,無,没,没有,沒有,不存在,不可)(,可行,有效,正确,这样的,符合条件的,满足条件的)(解,答案,算式,表达式)"),
    (word(Sense::Claim), "解不存在|不可能|(算,凑,得,做)不(出,了,成,到)"),
    (word(Sense::Claim), "(无法,不能,没法,没办法,没有办法)(得到,得出,达到,实现,算,计算,凑,凑成,组成,通过,通过加减乘除,用,使用)"),
    // These only look like a claim, a retraction or the end of a sentence.
    (word(Sense::Other), "(cannot,can't,cant) (get,make) it|to answer|(,\",'):(, )false|, so far"),
];

const SMALL_NUMBERS: &str = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|\
    fifteen|sixteen|seventeen|eighteen|nineteen";
const TENS: &str = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety";

/// The phrases as a tree of their characters. Node 0 is the root.
struct Trie {
    edges: FxHashMap<(u16, char), u16>,
    meanings: Vec<Option<Meaning>>,
}

impl Trie {
    /// Adds what `pattern` stands for after the start that leads to `node`. An earlier meaning stays.
    fn add(&mut self, mut node: u16, pattern: &str, meaning: Meaning) {
        for (at, letter) in pattern.char_indices() {
            let group = pattern[at..].strip_prefix('(').and_then(|rest| rest.split_once(')'));
            if let Some((choices, rest)) = group {
                for choice in choices.split(',') {
                    self.add(node, &[choice, rest].concat(), meaning);
                }
                return;
            }
            node = *self.edges.entry((node, letter)).or_insert_with(|| {
                self.meanings.push(None);
                self.meanings.len() as u16 - 1
            });
        }
        self.meanings[usize::from(node)].get_or_insert(meaning);
    }
}

static TRIE: LazyLock<Trie> = LazyLock::new(|| {
    let mut trie = Trie { edges: FxHashMap::default(), meanings: vec![None] };
    SMALL_NUMBERS.split('|').zip(0..).for_each(|(name, value)| trie.add(0, name, Meaning::Count(value)));
    for (tens, value) in TENS.split('|').zip((20..).step_by(10)) {
        trie.add(0, tens, Meaning::Count(value));
        for (unit, more) in SMALL_NUMBERS.split('|').zip(0..10).skip(1) {
            trie.add(0, &[tens, "(-, )", unit].concat(), Meaning::Count(value + more));
        }
    }
    for (name, rank) in [("ace", 1), ("jack", 11), ("queen", 12), ("king", 13)] {
        trie.add(0, name, Meaning::Rank(rank));
    }
    for &(meaning, phrases) in PHRASES {
        phrases.split('|').for_each(|phrase| trie.add(0, phrase, meaning));
    }
    trie
});

/// The meaning and the length of the longest phrase that starts `text` and does not end inside a word.
pub(super) fn look_up(text: &str) -> Option<(Meaning, usize)> {
    let (trie, mut node, mut found) = (&*TRIE, 0, None);
    for (at, typed) in text.char_indices() {
        let letter = plain(typed).to_ascii_lowercase();
        let Some(&next) = trie.edges.get(&(node, letter)) else { break };
        let end = at + typed.len_utf8();
        let goes_on =
            letter.is_ascii_alphabetic() && text[end..].starts_with(|next: char| next.is_ascii_alphabetic());
        node = next;
        found = trie.meanings[usize::from(node)].filter(|_| !goes_on).map(|meaning| (meaning, end)).or(found);
    }
    found
}
