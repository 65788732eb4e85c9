import { useLayoutEffect } from "preact/hooks";
import { OPERATORS, type OpName } from "../engine/types";
import type { words } from "../text/words";
import type { Round } from "./useRound";

/** Letters in a row that name no card. */
export const SLOT_KEYS = "wertyio";
const VALUE_KEYS: Record<string, string> = { a: "1", j: "11", q: "12", k: "13" };
/** An operator is typed by its sign. These are for those whose sign is no single key, and for old habits. */
const OTHER_KEYS: Record<string, OpName> = {
  s: "sqrt",
  d: "double-factorial",
  _: "neg",
  "&": "join",
  "=": "add",
  x: "mul",
};

export const KEY_HELP: [string[], keyof typeof words.settings.keys][] = [
  [["25", ...Object.keys(VALUE_KEYS)], "value"],
  [[...SLOT_KEYS.slice(0, 4)], "place"],
  [[..."+-*/^!"], "operator"],
  [[..."s_&.~"], "more"],
  [[..."uhn"], "commands"],
];

export interface Commands {
  hint?: () => void;
  next?: () => void;
}

type Command = (() => void) | undefined;

export function commandFor(key: string, round: Round, ops: OpName[], { hint, next }: Commands): Command {
  const op =
    OTHER_KEYS[key] ?? OPERATORS.find(({ name, ascii }) => ascii === key && ops.includes(name))?.name;
  const value = VALUE_KEYS[key];
  if (op && ops.includes(op)) return () => round.choose(op);
  if (value) return () => round.pickValue(value);
  if (/^\d$/.test(key)) return () => round.type(key);
  if (key.length === 1 && SLOT_KEYS.includes(key)) return () => round.pick(SLOT_KEYS.indexOf(key));
  return { u: round.undo, backspace: round.undo, escape: round.deselect, h: hint, n: next }[key];
}

/** Runs the command that `lookUp` gives for a key, unless the key is meant for a dialog or a field. */
export function useKeys(lookUp: (key: string) => Command): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
      const command = !document.querySelector("dialog[open]") && lookUp(event.key.toLowerCase());
      if (!command) return;
      event.preventDefault();
      if (!event.repeat) command();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
