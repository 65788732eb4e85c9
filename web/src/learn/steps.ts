import type { Step } from "../engine/calls";
import { pretty } from "../language";

const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷" };

const operand = (value: string): string => (/^\d+$/.test(value) ? value : `(${pretty(value)})`);

export function stepText({ left, op, right, result }: Step): string {
  return `${operand(left)} ${SIGNS[op] ?? op} ${operand(right)} = ${pretty(result)}`;
}
