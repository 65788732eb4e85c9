// What is kept of a hand in play. Each way to play adds fields of its own.

import * as v from "valibot";
import { GAME_NAMES, type Params, link, only } from "../address";
import { type Kept, counter, flag } from "../state/kept";
import { Count, OpName } from "../state/progress";
import { save } from "../store";

export const Moves = v.array(v.tuple([Count, OpName, Count]));

export const PLAYING = {
  moves: v.optional(Moves, []),
  /** How much the last hint gave away at this position. */
  reveal: counter,
  hints: counter,
  /** How long the hand has been on screen, unsolved. */
  ms: counter,
  /** A hand adds to the progress once, however often it is won. */
  isCounted: flag,
  /** Whether the player has rightly said that there is no solution. */
  isClaimed: flag,
  /** In a run of hands: how many came before this one, and where in the deal it is sought. */
  turn: counter,
  index: counter,
};

export const Playing = v.object(PLAYING);
export type Playing = v.InferOutput<typeof Playing>;

export const secondsOf = ({ ms }: Playing): number => Math.max(1, Math.round(ms / 1000));

/** Clears the table of a run, for the hand after the one at `index`. */
export function nextHand(state: Kept<Playing>, index: number): void {
  state.set({ ...v.parse(Playing, {}), turn: state.get().turn + 1, index: index + 1 });
}

/** What a game's records are kept under: `school/3`, and any options that change the preset. */
export function recordOf(params: Params): string {
  const [, changes] = link("", { ...only(params, GAME_NAMES), rules: undefined }).split("?");
  return `${params.rules ?? "classic"}/${params.level ?? "any"}${changes ? `?${changes}` : ""}`;
}

export function countWin(record: string, seconds: number): void {
  save(({ solved, times }) => {
    const old = times[record] ?? { wins: 0, seconds: 0, fastest: seconds };
    const now = {
      wins: old.wins + 1,
      seconds: old.seconds + seconds,
      fastest: Math.min(old.fastest, seconds),
    };
    return { solved: solved + 1, times: { ...times, [record]: now } };
  });
}
