// What a player has tapped or typed on the way to a move. It knows nothing of what is legal.

import type { Held, Move, OpName } from "../engine/calls";
import { operatorOf } from "../ui/operators";

export interface Choice {
  selected?: number;
  /** The page selected it and not the player, who may well tap it to begin the next move. */
  isOffered?: boolean;
  op?: OpName;
  /** An operator on one number, which waits for the next card. */
  prefix?: OpName;
  /** The digits of a card that is being typed. */
  typed?: string;
}

/** The choice after some input, or the moves that the input completes. */
export type Outcome = Choice | Move[];

/** Whether there is something to take back short of a move. */
export const isPending = ({ selected, isOffered, op, prefix, typed }: Choice): boolean =>
  Boolean(op ?? prefix ?? typed) || (selected !== undefined && !isOffered);

export function withCard({ selected, isOffered, op, prefix }: Choice, slot: number): Outcome {
  if (slot === selected && !(isOffered && !op)) return {};
  const moves: Move[] = prefix ? [[slot, prefix, slot]] : [];
  if (selected !== undefined && op) moves.push([selected, op, slot]);
  return moves.length > 0 ? moves : { selected: slot };
}

/** Null if the operator needs a card first. */
export function withOperator(choice: Choice, op: OpName): Outcome | null {
  const { selected, isOffered } = choice;
  if (!operatorOf(op).unary) return selected === undefined ? null : { selected, isOffered, op };
  if (selected !== undefined && !choice.op) return [[selected, op, selected]];
  return { ...choice, prefix: choice.prefix === op ? undefined : op };
}

/** A card is typed without its sign, since a minus is an operator. */
const spelling = ({ value }: Held): string => (value.includes("/") ? "" : value.replace("-", ""));

const within = ({ selected, op }: Choice, numbers: Held[]): Held[] =>
  numbers.filter(({ slot }) => !op || slot !== selected);

/** The card that `typed` names: the selected one if it will do, and a positive one before a negative. */
export function cardNamed(typed: string, choice: Choice, numbers: Held[]): Held | undefined {
  const named = within(choice, numbers).filter((held) => spelling(held) === typed);
  const best =
    named.find(({ slot }) => slot === choice.selected) ?? named.find(({ value }) => value === typed);
  return best ?? named[0] ?? (typed === "0" ? cardNamed("10", choice, numbers) : undefined);
}

/** Whether more digits could name another card, as 2 may be the start of 25. */
export function mayGoOn(typed: string, choice: Choice, numbers: Held[]): boolean {
  return within(choice, numbers).some((held) => spelling(held).startsWith(typed) && spelling(held) !== typed);
}
