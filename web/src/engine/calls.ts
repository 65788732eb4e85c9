// What the engine in bindings/wasm takes and gives. Numbers are exact, as text: "8/3", "-5".

export const OPS = ["add", "sub", "mul", "div"] as const;
export type Op = (typeof OPS)[number];

/** The command's rule and deck flags. */
export interface Flags {
  rules?: string;
  target?: string;
  intermediates?: string;
  use?: string;
  ops?: string;
  keep_order?: boolean;
  faces?: string;
  deck?: string;
  size?: string;
  targets?: string;
}

/** A hand as typed, or number by number. */
export type Hand = { flags: Flags } & ({ text: string } | { cards: string[] });

export interface Puzzle {
  cards: string[];
  target: string;
  ops: Op[];
  intermediates: string;
  use: string;
  keep_order: boolean;
}

/** The slot of a number, an operator, and the slot of another, where the result will lie. */
export type Move = [number, Op, number];

export interface Worked {
  expression: string;
  value: string;
  steps: string[];
}

export interface Held {
  slot: number;
  value: string;
  expression: string | null;
}

export interface Table {
  numbers: Held[];
  won: Worked | null;
}

export interface Ideas {
  ideas: Worked[];
  complete: boolean;
  /** For each win that was sent, its place in `ideas`. */
  found: number[];
}

export interface Checked {
  correct: boolean;
  verdict: string;
  message: string;
  span: [number, number] | null;
  steps: { text: string; legal: boolean; solvable: boolean | null; message: string }[];
}

export interface Step {
  left: string;
  op: string;
  right: string;
  result: string;
}

export interface Place {
  numbers: string[];
  step: Step | null;
  newest: number | null;
}

export interface TreeNode extends Place {
  leaves: number;
  wins: number;
  child_count: number;
  children: TreeNode[];
}

export interface MergeEvent extends Place {
  event: "start" | "merge" | "undo" | "win";
  depth: number;
  step_count: number;
}

export interface SubsetValue {
  value: string;
  expression: string;
  step: Step | null;
  from: [number, number] | null;
  winning: boolean;
}

export interface Subset {
  mask: number;
  value_count: number;
  values: SubsetValue[];
}

type Explain<Body> = [Hand & { depth?: number; winning?: boolean }, Body & { step_count: number }];

export interface DealRequest {
  flags: Flags;
  seed: string;
  level?: string;
  model?: string;
}

export interface SheetRequest {
  layout?: string;
  paper?: string;
  title?: string;
  n?: string;
  copies?: string;
  unsolvable?: string;
  rate: boolean;
}

/** Each call's request and reply. */
export interface Calls {
  read: [Hand, Puzzle];
  solve: [Hand & { closest?: boolean }, { solvable: boolean | null; best: Worked | null; notes: string[] }];
  rate: [Hand, { level: number | null; reasons: string[] }];
  check: [Hand & { answer: string }, Checked];
  tree: Explain<{ root: TreeNode }>;
  merge: Explain<{ events: MergeEvent[] }>;
  subset: Explain<{ subsets: Subset[] }>;
  deal: [DealRequest & { index?: string; several?: boolean }, { puzzle: Puzzle; index: number } | null];
  position: [Hand & { moves: Move[] }, Table];
  hint: [
    Hand & { moves: Move[]; reveal: number },
    { hint: string; solvable: boolean; pair: number[] | null },
  ];
  ideas: [Hand & { wins: Move[][] }, Ideas];
  worksheet: [DealRequest & SheetRequest, string];
}

export type Name = keyof Calls;
export type RequestOf<N extends Name> = Calls[N][0] & { seconds?: number };
export type ReplyOf<N extends Name> = Calls[N][1];

/** What the worker posts. After a crash it must not be used again. */
export type Outcome = { reply: string } | { refusal: string } | { crash: string };

/** The hand that stands for `puzzle`, which was read or dealt under `flags`. */
export function handOf({ cards, target }: Pick<Puzzle, "cards" | "target">, flags: Flags): Hand {
  return { cards, flags: { ...flags, target, targets: undefined } };
}
