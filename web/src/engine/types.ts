// Written by scripts/generate from bindings/wasm. Numbers are exact, as text: "8/3", "-5".

export type OpName = "add" | "sub" | "mul" | "div" | "pow" | "sqrt" | "factorial" | "double-factorial" | "neg" | "join" | "point" | "recurring";

/** The slot of a number, an operator, and the slot of another, where the result will lie. */
export type Move = [number, OpName, number];

export type Request = Fields & {
  lang?: string;
  seconds?: string | number;
  closest?: boolean;
  depth?: string | number;
  winning?: boolean;
  answer?: string;
  reveal?: string | number;
  layout?: string;
  paper?: string;
  title?: string;
  n?: string | number;
  copies?: string | number;
  rate?: boolean;
  seed?: string | number;
  level?: string;
  unsolvable?: string;
  model?: string;
  index?: string | number;
};

export const VALUED_FLAGS = ["target", "rules", "intermediates", "use", "ops", "faces", "deck", "size", "targets"] as const;

export const SWITCH_FLAGS = ["keep_order"] as const;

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
 * Whether a deal passes over the hands that have only one idea.
 */
several: boolean, moves: Array<Move>, wins: Array<Array<Move>>, };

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
 * Such as `24` or `100..999`.
 */
targets?: string, };

export type Held = { slot: number, value: string,
/**
 * Null for a card as it was dealt.
 */
expression: string | null, };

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
stopped?: string | null, };

export type Ideas = { ideas: Array<Worked>, complete: boolean,
/**
 * For each win that was sent, its place in `ideas`.
 */
found: Array<number>, };

/**
 * What happened, and how things stand after it.
 */
export type MergeEvent = { event: 'start' | 'merge' | 'undo' | 'win', depth: number, step_count: number, numbers: Array<string>, expressions: Array<string>, step: Step | null, newest: number | null, };

/**
 * The row of `explain --method merge`.
 */
export type MergeRow = { undo_count: number, events: Array<MergeEvent>, cards: Array<number | string>, target: number | string, method: string, solvable: boolean, solution: string | null, step_count: number, };

/**
 * A puzzle, with what the page must know of its rules to draw it.
 */
export type Puzzle = { cards: Array<string>, target: string, ops: Array<OpName>, intermediates: string, use: string, keep_order: boolean, };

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
stopped?: string | null, };

/**
 * Each call's reply.
 */
export type Replies = { read: Puzzle, solve: Solved, rate: RateRow, check: Checked, tree: TreeRow, merge: MergeRow, subset: SubsetsRow, worksheet: string, deal: Dealt | null, position: Table, hint: HintRow, ideas: Ideas, };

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
export type SubsetsRow = { subset_count: number, value_count: number, subsets: Array<Subset>, cards: Array<number | string>, target: number | string, method: string, solvable: boolean, solution: string | null, step_count: number, };

export type Table = { numbers: Array<Held>, won: Worked | null, };

export type TreeNode = { leaves: number, wins: number, child_count: number, children: Array<TreeNode>, numbers: Array<string>, expressions: Array<string>, step: Step | null, newest: number | null, };

/**
 * The row of `explain --method tree`.
 */
export type TreeRow = { leaves: number, wins: number, root: TreeNode, cards: Array<number | string>, target: number | string, method: string, solvable: boolean, solution: string | null, step_count: number, };

/**
 * An expression in school signs, with its steps.
 */
export type Worked = { expression: string, value: string, steps: Array<string>, };
