import type { VNode } from "preact";
import { OPS, type Op } from "../engine/calls";
import { say } from "../language";
import { Icon } from "../ui/Icon";
import type { Commands } from "./keys";
import type { Round } from "./useRound";

function opName(op: Op): string {
  return {
    add: say("plus", "加"),
    sub: say("minus", "减"),
    mul: say("times", "乘"),
    div: say("divided by", "除以"),
  }[op];
}

interface Props extends Commands {
  /** Without a round the pad only keeps its place, so that nothing jumps between hands. */
  round?: Round;
  ops?: string[];
  nextLabel?: string;
}

export function Pad({ round, ops, hint, next, nextLabel }: Props): VNode {
  return (
    <div class="pad" inert={!round}>
      <div class="ops" role="group" aria-label={say("Operators", "运算符号")}>
        {OPS.map((op) => (
          <button
            key={op}
            aria-label={opName(op)}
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
            {say("Undo", "撤销")}
          </button>
        )}
        {hint && (
          <button class="quiet" onClick={hint}>
            <Icon name="hint" />
            {round?.reveal ? say("More", "再提示") : say("Hint", "提示")}
          </button>
        )}
        {next && (
          <button class="quiet" onClick={next}>
            <Icon name="next" />
            {nextLabel ?? say("Skip", "换一题")}
          </button>
        )}
      </div>
    </div>
  );
}
