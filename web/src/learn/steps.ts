import type { Step } from "../engine/calls";
import { operand, pretty } from "../text/format";

const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷" };

export function stepText({ left, op, right, result, text }: Step): string {
  return text ?? `${operand(left)} ${SIGNS[op] ?? op} ${operand(right)} = ${pretty(result)}`;
}
