import type { VNode } from "preact";
import { OPS } from "../engine/calls";
import { words } from "../text/words";
import { Icon } from "../ui/Icon";
import type { Commands } from "./keys";
import type { Round } from "./useRound";

interface Props extends Commands {
  /** Without a round the pad only keeps its place, so that nothing jumps between hands. */
  round?: Round;
  ops?: string[];
  nextLabel?: string;
}

export function Pad({ round, ops, hint, next, nextLabel }: Props): VNode {
  return (
    <div class="pad" inert={!round}>
      <div class="ops" role="group" aria-label={words.common.operators}>
        {OPS.map((op) => (
          <button
            key={op}
            aria-label={words.operators[op]}
            aria-pressed={round?.op === op}
            disabled={ops?.includes(op) === false}
            onClick={() => round?.choose(op)}
          >
            <Icon name={op} />
          </button>
        ))}
      </div>
      <div class="actions">
        {round && (
          <button class="quiet" aria-disabled={round.moves.length === 0} onClick={round.undo}>
            <Icon name="undo" />
            {words.board.undo}
          </button>
        )}
        {hint && (
          <button class="quiet" onClick={hint}>
            <Icon name="hint" />
            {round?.reveal ? words.board.moreHint : words.board.hint}
          </button>
        )}
        {next && (
          <button class="quiet" onClick={next}>
            <Icon name="next" />
            {nextLabel ?? words.board.skip}
          </button>
        )}
      </div>
    </div>
  );
}
