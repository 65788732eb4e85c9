import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hand, Move, Worked } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { equation } from "../text/format";
import { words } from "../text/words";
import { Icon } from "../ui/Icon";
import type { Round } from "./useRound";

/** Long enough to see the last card land. */
const PAUSE_MS = 600;
/** Long enough to notice that the game has stopped, and to stop tapping. */
const GUARD_MS = 2000;
export const SECONDS_FOR_IDEAS = 5;

/** False until `isDue` has held for `ms`. */
function useDelayed(isDue: boolean, ms: number): boolean {
  const [hasPassed, setPassed] = useState(false);
  useEffect(() => {
    const timer = isDue && ms > 0 ? setTimeout(() => setPassed(true), ms) : undefined;
    return () => {
      clearTimeout(timer);
      setPassed(false);
    };
  }, [isDue]);
  return isDue && (hasPassed || ms === 0);
}

/** The win, a moment after the move that made it. */
export function useWin({ table, hasMoved }: Round): Worked | null {
  return useDelayed(Boolean(table.won), hasMoved ? PAUSE_MS : 0) ? table.won : null;
}

/** A sheet on the table. Its main button takes the focus, so that Enter goes on. */
export function Panel(props: {
  title: string;
  good?: boolean;
  /** It comes while the player is still tapping, so its buttons wait. */
  sudden?: boolean;
  children?: ComponentChildren;
  actions: ComponentChildren;
}): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const isReady = useDelayed(true, props.sudden ? GUARD_MS : 0);
  useLayoutEffect(
    () => panel.current?.querySelector<HTMLElement>("[autofocus], .primary")?.focus(),
    [isReady],
  );
  return (
    <div class="ending" ref={panel}>
      <div class="ending-body" tabIndex={0} role="group" aria-label={props.title}>
        {props.good && (
          <span class="seal">
            <Icon name="check" />
          </span>
        )}
        <h3 aria-live="polite">{props.title}</h3>
        {props.children}
      </div>
      <fieldset class="row" disabled={!isReady}>
        {props.actions}
      </fieldset>
    </div>
  );
}

export function NextButton({ onClick }: { onClick(): void }): VNode {
  return (
    <button class="primary" onClick={onClick}>
      {words.board.nextHand}
      <Icon name="next" />
    </button>
  );
}

/** The player's expression if there is one, and the ideas that differ from it. */
export function Answers({ hand, won, moves }: { hand: Hand; won: Worked | null; moves: Move[] }): VNode {
  const { value } = useCall("ideas", { ...hand, wins: won ? [moves] : [], seconds: SECONDS_FOR_IDEAS });
  const others = value?.ideas.filter((_, place) => place !== value.found[0]?.[0]) ?? [];
  const count = others.length;
  const otherIdeas = value?.complete ? words.board.otherIdeas(count) : words.board.atLeastOtherIdeas(count);
  return (
    <>
      {won && <p class="equation">{equation(won)}</p>}
      {won && value?.complete && count === 0 && <p class="muted">{words.board.onlyIdea}</p>}
      {won && count > 0 && <p class="muted">{otherIdeas}</p>}
      {count > 0 && (
        <ul class="others">
          {others.map((idea) => (
            <li key={idea.expression}>{idea.value === won?.value ? idea.expression : equation(idea)}</li>
          ))}
        </ul>
      )}
    </>
  );
}
