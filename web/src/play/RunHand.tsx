import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Kept } from "../state/kept";
import { Board } from "./Board";
import { useWin } from "./Ending";
import type { Playing } from "./playing";
import { type InPlay, useRound } from "./useRound";

interface Props extends InPlay {
  state: Kept<Playing>;
  record: string;
  status: ComponentChildren;
  setup: ComponentChildren;
  onWin?(): void;
  /** The hand is won, or skipped. */
  onLeave(isWon: boolean): void;
}

/** A hand of a run. It has no hints, and gives way to the next as soon as it is won. */
export function RunHand(props: Props): VNode {
  const round = useRound(props, props.state, { record: props.record, onWin: props.onWin });
  const isShown = Boolean(useWin(round)) && round.isCounted;
  function leave(): void {
    const { turn, isCounted } = props.state.get();
    if (turn === round.turn) props.onLeave(isCounted);
  }
  useEffect(() => void (isShown && leave()), [isShown]);
  return <Board {...props} round={round} next={leave} />;
}
