import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { FIRST_MODEL, type Params, flagsOf } from "../address";
import { type Flags, type Hand, type Puzzle, handOf } from "../engine/calls";
import { type Pending, useCall } from "../engine/useCall";
import { words } from "../text/words";
import { Waiting } from "../ui/controls";
import { Pad } from "./Pad";

export interface InPlay {
  puzzle: Puzzle;
  hand: Hand;
  flags: Flags;
}

export interface HandProps extends InPlay {
  setup?: VNode;
  next(): void;
}

export const inPlay = (puzzle: Puzzle, flags: Flags): InPlay => ({
  puzzle,
  flags,
  hand: handOf(puzzle, flags),
});

/** The table with no hand on it. */
export function BareTable({
  setup,
  pad,
  children,
}: {
  setup?: VNode;
  pad?: boolean;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="board">
      <section class="felt">
        <div class="felt-top">
          <div class="setup">{setup}</div>
        </div>
        {children}
      </section>
      {pad && <Pad />}
    </div>
  );
}

export function Dealing({ on, setup }: { on: Pending<unknown>; setup?: VNode }): VNode {
  return (
    <BareTable setup={setup} pad={!on.error}>
      <Waiting on={on} label={words.board.dealing} />
      {on.error && <a href="#/play">{words.board.newGame}</a>}
    </BareTable>
  );
}

interface Props {
  params: Params;
  setup?: VNode;
  /** Passes over the hands that have only one idea. */
  several?: boolean;
  /** Called when the seed has no puzzle left from the index on. */
  onEnd?(): void;
  children(game: InPlay, place: { index: number }): VNode;
}

/** Deals the puzzle that `params` names. */
export function Dealt({ params, setup, several, onEnd, children }: Props): VNode {
  const { seed = "", level, model = FIRST_MODEL, index } = params;
  const flags = flagsOf(params);
  const dealt = useCall("deal", { flags, seed, level, model, index, several });
  const hasEnded = dealt.value === null && Number(index) > 0;
  useEffect(() => {
    if (hasEnded) onEnd?.();
  }, [hasEnded]);
  if (dealt.value) return children(inPlay(dealt.value.puzzle, flags), dealt.value);
  const none = words.board.noHandFits;
  return <Dealing on={dealt.value === null && !hasEnded ? { ...dealt, error: none } : dealt} setup={setup} />;
}
