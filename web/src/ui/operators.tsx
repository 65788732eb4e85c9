import type { VNode } from "preact";
import { OPERATORS, type OpName } from "../engine/types";
import { words } from "../text/words";

export type Operator = (typeof OPERATORS)[number];

export const operatorOf = (name: OpName): Operator =>
  OPERATORS.find((op) => op.name === name) ?? OPERATORS[0];

/** An operator at work on two pieces of text: `4 + ?`, `√?`. */
export function applied(name: OpName, a: string, b = ""): string {
  return operatorOf(name).pattern.replace(/[ab]/g, (side) => (side === "a" ? a : b));
}

/** How an operator is written, with its name below. */
export function OperatorFace({ op }: { op: Operator }): VNode {
  const [base, raised] = (op.basic ? applied(op.name, "").trim() : op.pattern).split("^");
  return (
    <span class="operator" aria-hidden="true">
      <b>
        {base}
        {raised && <sup>{raised}</sup>}
      </b>
      {!op.basic && <small>{words.operators[op.name]}</small>}
    </span>
  );
}

/** Every operator of the library, to turn on or off. The last one stays on. */
export function OperatorTicks({ ops, onChange }: { ops: OpName[]; onChange(ops: OpName[]): void }): VNode {
  function toggle(toggled: OpName): void {
    const names = OPERATORS.map(({ name }) => name).filter(
      (name) => ops.includes(name) !== (name === toggled),
    );
    onChange(names.length > 0 ? names : ops);
  }
  return (
    <fieldset class="choices operators">
      <legend>{words.common.operators}</legend>
      <div>
        {OPERATORS.map((op) => (
          <label key={op.name}>
            <input
              type="checkbox"
              aria-label={words.operators[op.name]}
              checked={ops.includes(op.name)}
              onChange={() => toggle(op.name)}
            />
            <OperatorFace op={op} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
