// Written by scripts/generate from bindings/wasm. Numbers are exact, as text: "8/3", "-5".

export const OPERATORS = [
  { name: "add", ascii: "+", pattern: "a + b", unary: false, basic: true },
  { name: "sub", ascii: "-", pattern: "a − b", unary: false, basic: true },
  { name: "mul", ascii: "*", pattern: "a × b", unary: false, basic: true },
  { name: "div", ascii: "/", pattern: "a ÷ b", unary: false, basic: true },
  { name: "pow", ascii: "^", pattern: "a^b", unary: false, basic: false },
  { name: "sqrt", ascii: "sqrt", pattern: "√a", unary: true, basic: false },
  { name: "factorial", ascii: "!", pattern: "a!", unary: true, basic: false },
  { name: "double-factorial", ascii: "!!", pattern: "a!!", unary: true, basic: false },
  { name: "neg", ascii: "-", pattern: "−a", unary: true, basic: false },
  { name: "join", ascii: "", pattern: "ab", unary: false, basic: false },
  { name: "point", ascii: ".", pattern: ".a", unary: true, basic: false },
  { name: "recurring", ascii: "~", pattern: ".ȧ", unary: true, basic: false },
] as const;

export type OpName = (typeof OPERATORS)[number]["name"];

export const PRESETS = ["classic", "school", "krypto", "countdown", "signed", "make10", "fours", "year"] as const;

export const TRICKS = ["sums", "three-eights", "four-sixes", "two-twelves", "ones", "pair", "adjust", "false-lead", "large", "divide", "fraction"] as const;

/** The slot of a number, an operator, and the slot of another, where the result will lie. */
export type Move = [number, OpName, number];

export type Request = Fields & {
  lang?: string;
  seconds?: string | number;
  closest?: boolean;
  depth?: string | number;
  winning?: boolean;
  answer?: string;
  by?: string;
  reveal?: string | number;
  layout?: string;
  paper?: string;
  title?: string;
  n?: string | number;
  copies?: string | number;
  extra?: string | number;
  fractions?: string | number;
  rate?: boolean;
  seed?: string | number;
  level?: string;
  unsolvable?: string;
  model?: string;
  index?: string | number;
};

export const VALUED_FLAGS = ["target", "rules", "intermediates", "use", "ops", "max_digits", "faces", "deck", "size", "targets"] as const;

export const SWITCH_FLAGS = ["keep_order", "no_brackets", "signed"] as const;

/**
 * The page always asks for the steps.
 */
export type Checked = {
/**
 * The cards, in the order given.
 */
cards: Array<number | string>,
/**
 * The target.
 */
target: number | string,
/**
 * Whether the answer is right.
 */
correct: boolean,
/**
 * The name of the verdict.
 */
verdict: string,
/**
 * The answer as it was read.
 */
expression: string | null,
/**
 * What it works out to.
 */
value: string | null,
/**
 * Whether its notation is plain.
 */
plain: boolean,
/**
 * What is wrong and what to fix.
 */
message: string,
/**
 * The place of the fault.
 */
span: [number, number] | null,
/**
 * The place of the answer.
 */
answer_span: [number, number] | null,
/**
 * `expression`, `steps` or `no_solution`.
 */
form: string | null,
/**
 * `tags`, `boxed`, `label` or `unclosed`, if the answer is marked.
 */
marking: string | null,
/**
 * The limit that stopped the search.
 */
stopped?: string | null,
/**
 * Every target that wins, if more than one does.
 */
target_choices?: Array<number | string> | null,
/**
 * The most digits that the search allowed a step, if the operators need such a bound.
 */
max_digits?: number | null,
/**
 * Whether the puzzle has a solution, if that is known.
 */
solvable: boolean | null,
/**
 * The steps.
 */
steps: Array<StepRow>,
/**
 * The first step that is illegal or loses the puzzle, counting from 1.
 */
first_fatal: number | null, };

export type Dealt = { puzzle: Puzzle, index: number, };

/**
 * The fields of every call. One type for all keeps the reader small.
 */
export type Fields = { flags: Flags,
/**
 * A hand as typed. Without it, `cards` holds the numbers one by one.
 */
text?: string, cards: Array<string>,
/**
 * A teacher's hands or a class's answers, as the text of a file.
 */
table?: string,
/**
 * The values that win, in place of the flags' targets.
 */
targets: Array<string>,
/**
 * Whether a deal passes over the hands that have only one idea.
 */
several: boolean,
/**
 * A deal passes over the hands that teach another.
 */
trick?: Trick,
/**
 * Whether a range of targets comes with its solutions.
 */
solutions: boolean,
/**
 * A branch of the analysis tree: which child is taken at each level.
 */
path: Array<number>, moves: Array<Move>, wins: Array<Array<Move>>, };

/**
 * The rule and deck flags, each as it is typed. The others override the preset in `rules`.
 *
 * ```
 * use make24::notation::GameFlags;
 *
 * let mut flags = GameFlags::default();
 * flags.rules = Some("countdown".into());
 * flags.size = Some("4..6".into());
 * let game = flags.game()?;
 * assert_eq!(game.size, 4..=6);
 * assert_eq!(GameFlags::of(&game), flags);
 * # Ok::<(), make24::notation::FlagError>(())
 * ```
 */
export type Flags = {
/**
 * An integer or a fraction.
 */
target?: string,
/**
 * The name of a [`Preset`], such as `countdown`.
 */
rules?: string,
/**
 * `fractions`, `integers`, `non-negative` or `positive`.
 */
intermediates?: string,
/**
 * `all` or `any`. Its name as a flag and in serde is `use`.
 */
use?: string,
/**
 * Names such as `add,sub,mul,div`, or their signs.
 */
ops?: string,
/**
 * Whether the cards stay in the order given.
 */
keep_order?: boolean,
/**
 * Whether only expressions that need no brackets count.
 */
no_brackets?: boolean,
/**
 * The most digits that a step may give, with powers or factorials.
 */
max_digits?: string,
/**
 * `11`, `10` or `1`.
 */
faces?: string,
/**
 * Such as `1..10x2,25x1`.
 */
deck?: string,
/**
 * Such as `4` or `4..6`.
 */
size?: string,
/**
 * Whether a red card is negative.
 */
signed?: boolean,
/**
 * Such as `24` or `100..999`.
 */
targets?: string, };

/**
 * What some flags come to.
 */
export type Game = { rules: Rules,
/**
 * Null if there is a range of them.
 */
target: string | null,
/**
 * The targets of a range, or as many of them as the page shows.
 */
range: Array<string>,
/**
 * The target that `text` names, as `2 5 6 6 = 17` does.
 */
typed_target: string | null,
/**
 * The small cards of the deck, each as often as one hand can hold it.
 */
deck: Array<number>, };

/**
 * How one hand was answered.
 */
export type HandReport = {
/**
 * The puzzle, in short.
 */
hand: string, count: number, missed: number,
/**
 * The commonest, each with its count.
 */
faults: string,
/**
 * One right answer for each idea.
 */
ideas: Array<string>, };

export type Held = { slot: number, value: string,
/**
 * Null for a card as it was dealt.
 */
expression: string | null,
/**
 * Whether it is cards written as one number, such as `44` or `.4`.
 */
is_digits: boolean, };

/**
 * The row of `hint`.
 */
export type HintRow = {
/**
 * The cards, in the order given.
 */
cards: Array<number | string>,
/**
 * The target.
 */
target: number | string,
/**
 * Whether the target can still be made; `None` if a limit stopped the search.
 */
solvable: boolean | null,
/**
 * The numbers left.
 */
left: Array<string>,
/**
 * How much is given away, from 1 to 5.
 */
reveal: number,
/**
 * The hint in words.
 */
hint: string,
/**
 * The places in `left` of the two numbers to join next, from level 3 on.
 */
pair: [number, number] | null,
/**
 * How many steps to take back, at a dead end.
 */
undo: number | null,
/**
 * The whole solution, at level 5 or once the game is won.
 */
solution: string | null,
/**
 * The limit that stopped the search.
 */
stopped?: string | null,
/**
 * Every target that wins, if more than one does.
 */
target_choices?: Array<number | string> | null,
/**
 * The most digits that the search allowed a step, if the operators need such a bound.
 */
max_digits?: number | null, };

export type Ideas = { ideas: Array<Worked>, complete: boolean,
/**
 * For each win that was sent, its place in `ideas`, and how the player wrote it.
 */
found: Array<[number, string]>, };

export type Mark = {
/**
 * The place of its hand in `hands`.
 */
hand: number, answer: string, correct: boolean,
/**
 * The verdict in a few words, and then in full.
 */
reason: string, message: string,
/**
 * Its column in the grid.
 */
column: number, };

export type Marks = { pupils: Array<Pupil>, hands: Array<HandReport>,
/**
 * Whether each column is one hand. If not, it is each pupil's first answer, second answer and so on.
 */
is_by_hand: boolean, headings: Array<string>,
/**
 * The table's other columns, and the one that names the pupils.
 */
others: Array<string>, by: string | null,
/**
 * Why each line that was left out could not be read.
 */
errors: Array<string>, csv: string, };

/**
 * What happened, and how things stand after it.
 */
export type MergeEvent = { event: 'start' | 'merge' | 'undo' | 'win', depth: number, step_count: number, numbers: Array<string>, expressions: Array<string>, step: Step | null, newest: number | null, };

/**
 * The row of `explain --method merge`.
 */
export type MergeRow = { undo_count: number, events: Array<MergeEvent>, cards: Array<number | string>, target: number | string, method: string, solvable: boolean, solution: string | null, step_count: number,
/**
 * Every target that wins, if more than one does.
 */
target_choices?: Array<number | string> | null,
/**
 * The most digits that the search allowed a step, if the operators need such a bound.
 */
max_digits?: number | null, };

export type Printed = { html: string,
/**
 * The seed as the footer has it.
 */
code: string | null, notes: Array<string>,
/**
 * An empty table for the answers, as CSV.
 */
answer_table: string,
/**
 * Those of the first sheet.
 */
puzzles: Array<Puzzle>, };

export type Pupil = { name: string, correct: number, marks: Array<Mark>, };

/**
 * A puzzle, with what the page must know of its rules to draw it.
 */
export type Puzzle = { cards: Array<string>,
/**
 * Every value that wins.
 */
targets: Array<string>,
/**
 * The same, to show.
 */
target: string, rules: Rules, };

/**
 * How hard a puzzle is.
 */
export type RateRow = {
/**
 * The cards, in the order given.
 */
cards: Array<number | string>,
/**
 * The target.
 */
target: number | string,
/**
 * `None` if a limit stopped the search.
 */
solvable: boolean | null,
/**
 * Higher is harder. `None` unless the puzzle is known to be solvable.
 */
score: number | null,
/**
 * 1 to 5, if there is a score.
 */
level: number | null,
/**
 * Why it has this score, or why it has none.
 */
reasons: Array<string>,
/**
 * The number of the model that gave the score.
 */
model: number | null,
/**
 * The limit that stopped the search.
 */
stopped?: string | null,
/**
 * Every target that wins, if more than one does.
 */
target_choices?: Array<number | string> | null,
/**
 * The most digits that the search allowed a step, if the operators need such a bound.
 */
max_digits?: number | null, };

export type Reached = {
/**
 * The targets that a complete search could not make.
 */
missing: Array<string>, solutions: Array<Worked>, };

/**
 * Each call's reply.
 */
export type Replies = { game: Game, read: Puzzle, solve: Solved, targets: Reached, rate: RateRow, check: Checked, tree: TreeRow, merge: MergeRow, subset: SubsetsRow, worksheet: Printed, mark: Marks, deal: Dealt | null, position: Table, hint: HintRow | null, ideas: Ideas, };

export type Rules = { ops: Array<OpName>, intermediates: string, use: string,
/**
 * Whether the difficulty model covers these rules.
 */
has_levels: boolean, };

export type Solved = { solvable: boolean | null,
/**
 * A solution, or else the closest result if that was asked for.
 */
best: Worked | null,
/**
 * Advice on looser rules, and the limit that stopped the search.
 */
notes: Array<string>, };

export type Step = { left: string, op: string, right: string, result: string,
/**
 * The whole move, if it has more than one of `+ − × ÷`.
 */
text?: string | null, };

/**
 * One step of a trace.
 */
export type StepRow = {
/**
 * The step as it is written.
 */
text: string,
/**
 * Its place.
 */
span: [number, number],
/**
 * Whether it is legal and true.
 */
legal: boolean,
/**
 * `legal`, `rounded`, or the name of the verdict that it earns.
 */
label: string,
/**
 * The numbers left after it.
 */
left: Array<string>,
/**
 * Whether its note of the numbers left is right, if it has one.
 */
left_correct: boolean | null,
/**
 * Whether the target can still be made, if that is known.
 */
solvable: boolean | null,
/**
 * The labels in words.
 */
message: string, };

export type Subset = { mask: number, cards: Array<number | string>, value_count: number, values: Array<SubsetValue>, };

export type SubsetValue = { value: string, expression: string, step: Step | null, from: [number, number] | null, winning: boolean, };

/**
 * The row of `explain --method subset`.
 */
export type SubsetsRow = { subset_count: number, value_count: number, subsets: Array<Subset>, cards: Array<number | string>, target: number | string, method: string, solvable: boolean, solution: string | null, step_count: number,
/**
 * Every target that wins, if more than one does.
 */
target_choices?: Array<number | string> | null,
/**
 * The most digits that the search allowed a step, if the operators need such a bound.
 */
max_digits?: number | null, };

export type Table = { numbers: Array<Held>, won: Worked | null, };

export type TreeNode = { leaves: number, wins: number, child_count: number, children: Array<TreeNode>, numbers: Array<string>, expressions: Array<string>, step: Step | null, newest: number | null, };

/**
 * The row of `explain --method tree`.
 */
export type TreeRow = { leaves: number, wins: number, root: TreeNode, cards: Array<number | string>, target: number | string, method: string, solvable: boolean, solution: string | null, step_count: number,
/**
 * Every target that wins, if more than one does.
 */
target_choices?: Array<number | string> | null,
/**
 * The most digits that the search allowed a step, if the operators need such a bound.
 */
max_digits?: number | null, };

/**
 * In the order in which they are taught.
 */
export type Trick = "sums" | "three-eights" | "four-sixes" | "two-twelves" | "ones" | "pair" | "adjust" | "false-lead" | "large" | "divide" | "fraction";

/**
 * An expression in school signs, with its steps.
 */
export type Worked = { expression: string, value: string, steps: Array<string>, };
