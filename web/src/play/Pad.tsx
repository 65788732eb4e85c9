import type { VNode } from "preact";
import { OPERATORS, type OpName } from "../engine/types";
import { words } from "../text/words";
import { Icon, type IconName } from "../ui/Icon";
import { OperatorFace } from "../ui/operators";
import { isPending } from "./choice";
import type { Commands } from "./keys";
import type { Round } from "./useRound";

export function Action(props: { icon: IconName; label: string; isIdle?: boolean; onClick(): void }): VNode {
  return (
    <button class="quiet" aria-disabled={props.isIdle} onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

export interface PadProps extends Commands {
  /** Without a round the pad only keeps its place, so that nothing jumps between hands. */
  round?: Round;
  ops?: OpName[];
  /** One more action. */
  action?: VNode | false;
  nextLabel?: string;
}

export function Pad({ round, ops, hint, next, action, nextLabel }: PadProps): VNode {
  const extras = OPERATORS.filter(({ name, basic }) => !basic && ops?.includes(name));
  const key = (name: OpName, face: VNode): VNode => (
    <button
      key={name}
      aria-label={words.operators[name]}
      aria-pressed={round?.op === name || round?.prefix === name}
      disabled={ops?.includes(name) === false}
      onClick={() => round?.choose(name)}
    >
      {face}
    </button>
  );
  // A single extra operator fits beside the four.
  const [beside, below] = extras.length > 1 ? [[], extras] : [extras, []];
  return (
    <div class="pad" inert={!round}>
      <div class="ops" role="group" aria-label={words.common.operators}>
        {OPERATORS.map((op) => op.basic && key(op.name, <Icon name={op.name} />))}
        {beside.map((op) => key(op.name, <OperatorFace op={op} />))}
      </div>
      {below.length > 0 && (
        <div class="ops extra" role="group" aria-label={words.board.moreOperators}>
          {below.map((op) => key(op.name, <OperatorFace op={op} />))}
        </div>
      )}
      <div class="actions">
        {round && (
          <Action
            icon="undo"
            label={words.board.undo}
            isIdle={round.moves.length === 0 && !isPending(round) && !round.message}
            onClick={round.undo}
          />
        )}
        {hint && (
          <Action
            icon="hint"
            label={round?.reveal ? words.board.moreHint : words.board.hint}
            onClick={hint}
          />
        )}
        {action}
        {next && <Action icon="next" label={nextLabel ?? words.board.skip} onClick={next} />}
      </div>
    </div>
  );
}
