import { useLayoutEffect } from "preact/hooks";
import type { Op } from "../engine/calls";
import type { Round } from "./useRound";

export const SLOT_KEYS = "abcdefg";
const OP_KEYS: Record<string, Op> = { "+": "add", "=": "add", "-": "sub", "*": "mul", x: "mul", "/": "div" };
const VALUE_KEYS: Record<string, string> = { 0: "10", j: "11", q: "12", k: "13" };

export interface Commands {
  hint?: () => void;
  next?: () => void;
}

function commandFor(key: string, round: Round, { hint, next }: Commands): (() => void) | undefined {
  const op = OP_KEYS[key];
  if (op) return () => round.choose(op);
  if (/^[0-9jqk]$/.test(key)) {
    const wanted = VALUE_KEYS[key] ?? key;
    return () => round.pick(({ value, slot }, { selected }) => value === wanted && slot !== selected);
  }
  if (key.length === 1 && SLOT_KEYS.includes(key))
    return () => round.pick(({ slot }) => SLOT_KEYS[slot] === key);
  return { u: round.undo, backspace: round.undo, escape: round.deselect, h: hint, n: next }[key];
}

export function useKeys(round: Round, commands: Commands): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      const command = commandFor(event.key.toLowerCase(), round, commands);
      if (!command) return;
      event.preventDefault();
      if (!event.repeat) command();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
