// The calls of the engine in bindings/wasm. `types.ts` is written from its own types.

import type { Flags, Puzzle, Replies, Request } from "./types";

export type * from "./types";

/** A hand as typed, or number by number. */
export type Hand = { flags: Flags } & ({ text: string } | { cards: string[]; targets?: string[] });

type Needs<Field extends keyof Request> = Required<Pick<Request, Field>>;

/** What each call cannot do without. */
interface Needed extends Record<Exclude<Name, "game" | "deal" | "worksheet" | "mark">, Hand> {
  check: Hand & Needs<"answer">;
  position: Hand & Needs<"moves">;
  hint: Hand & Needs<"moves" | "reveal">;
  ideas: Hand & Needs<"wins">;
  game: Needs<"flags">;
  deal: Needs<"flags" | "seed">;
  worksheet: Needs<"flags" | "seed">;
  mark: Needs<"flags" | "table">;
}

export type Name = keyof Replies;
export type RequestOf<N extends Name> = Partial<Request> & Needed[N];
export type ReplyOf<N extends Name> = Replies[N];

/** What the worker posts. After a crash it must not be used again. */
export type Outcome = { reply: string } | { refusal: string } | { crash: string };

/** The hand that stands for `puzzle`, which was read or dealt under `flags`. */
export function handOf({ cards, targets }: Pick<Puzzle, "cards" | "targets">, flags: Flags): Hand {
  return { cards, targets, flags };
}
