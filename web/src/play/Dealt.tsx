import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { FIRST_MODEL, MODEL, type Params, flagsOf, freshSeed, link, replace } from "../address";
import { type Flags, type Puzzle, type Request, handOf } from "../engine/calls";
import { type Pending, refused, useCall } from "../engine/useCall";
import type { Kept } from "../state/kept";
import { saved } from "../store";
import { words } from "../text/words";
import { Waiting } from "../ui/controls";
import { Pad } from "./Pad";
import type { Playing } from "./playing";
import type { InPlay } from "./useRound";

/** The share of hands with no solution, where a player asks for some. */
const UNSOLVABLE_SHARE = "0.2";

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
      {on.error && <a href={link("play")}>{words.board.newGame}</a>}
    </BareTable>
  );
}

/** Puts a new seed in the address, with the stored rules and level where it names none. */
export function NewGame({ screen, params, setup }: { screen: string; params: Params; setup?: VNode }): VNode {
  const usual = saved();
  const wanted: Params = params.rules ? params : { rules: usual.rules, ops: usual.ops.join(), ...params };
  const game = useCall("game", { flags: flagsOf(wanted) });
  useEffect(() => {
    if (!game.value) return;
    const chosen = params.level ?? (game.value.rules.has_levels ? usual.level : "any");
    const level = chosen === "any" ? undefined : chosen;
    const unsolvable = params.unsolvable ?? (screen === "play" && usual.unsolvable ? UNSOLVABLE_SHARE : "");
    replace(screen, {
      ...wanted,
      level,
      model: level && (params.model ?? MODEL),
      unsolvable,
      seed: freshSeed(),
    });
  }, [game.value]);
  return <Dealing on={game} setup={setup} />;
}

interface Props {
  params: Params;
  setup?: VNode;
  /** Which hands the deal passes over, or mixes in. */
  filter?: Partial<Pick<Request, "several" | "trick" | "unsolvable">>;
  /** Called when the seed has no puzzle left from the index on. */
  onEnd?(): void;
  children(game: InPlay, index: number): VNode;
}

/** Deals the puzzle that `params` names. */
export function Dealt({ params, setup, filter, onEnd, children }: Props): VNode {
  const { seed = "", level, model = FIRST_MODEL, index } = params;
  const flags = flagsOf(params);
  const dealt = useCall("deal", { flags, seed, level, model, index, ...filter });
  const hasEnded = dealt.value === null && Number(index) > 0;
  useEffect(() => {
    if (hasEnded) onEnd?.();
  }, [hasEnded]);
  if (dealt.value) return children(inPlay(dealt.value.puzzle, flags), dealt.value.index);
  return (
    <Dealing on={dealt.value === null && !hasEnded ? refused(words.board.noHandFits) : dealt} setup={setup} />
  );
}

/** Deals the hand that a run has come to. A deal that ends begins again. */
export function DealtInRun({ state, params, ...rest }: Props & { state: Kept<Playing> }): VNode {
  const { turn, index } = state.get();
  return (
    <Dealt
      key={turn}
      {...rest}
      params={{ ...params, index: String(index) }}
      onEnd={() => state.set({ index: 0 })}
    />
  );
}
