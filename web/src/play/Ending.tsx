import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hand, Move, Worked } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { equation } from "../text/format";
import { words } from "../text/words";
import { save } from "../store";
import { Icon } from "../ui/Icon";
import type { Round } from "./useRound";

/** Long enough to see the last card land. */
const PAUSE_MS = 600;
export const SECONDS_FOR_IDEAS = 5;

/** Counts a win and calls `atOnce`. It gives the win a moment later. */
export function useWin(round: Round, atOnce?: () => void): Worked | undefined {
  const [shown, setShown] = useState<Worked>();
  const { won } = round.table;
  useEffect(() => {
    if (!won) return;
    save(({ solved }) => ({ solved: solved + 1 }));
    atOnce?.();
    const timer = setTimeout(() => setShown(won), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [won]);
  return shown;
}

/** A sheet on the table. Its main button takes the focus, so that Enter goes on. */
export function Panel(props: {
  title: string;
  good?: boolean;
  children: ComponentChildren;
  actions: VNode;
}): VNode {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  return (
    <div class="ending" ref={panel}>
      <div class="ending-body" tabIndex={0} role="group" aria-label={props.title}>
        {props.good && (
          <span class="seal">
            <Icon name="check" />
          </span>
        )}
        <h3>{props.title}</h3>
        {props.children}
      </div>
      <div class="row">{props.actions}</div>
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

/** The player's expression, and the ideas that differ from it. */
export function Victory(props: { won: Worked; hand: Hand; moves: Move[]; actions: VNode }): VNode {
  const { value } = useCall("ideas", { ...props.hand, wins: [props.moves], seconds: SECONDS_FOR_IDEAS });
  const others = value?.ideas.filter((_, place) => !value.found.includes(place)) ?? [];
  const count = others.length;
  return (
    <Panel title={words.board.won} good actions={props.actions}>
      <p class="equation">{equation(props.won)}</p>
      {value?.complete && count === 0 && <p class="muted">{words.board.onlyIdea}</p>}
      {count > 0 && (
        <>
          <p class="muted">
            {value?.complete ? words.board.otherIdeas(count) : words.board.atLeastOtherIdeas(count)}
          </p>
          <ul class="others">
            {others.map((idea) => (
              <li key={idea.expression}>{idea.expression}</li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}
