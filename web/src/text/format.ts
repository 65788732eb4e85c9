// Numbers and arithmetic, which are written alike in every language.

import type { Worked } from "../engine/calls";

export const grouped = (count: number): string => count.toLocaleString("en");

/** A number with a true minus sign. */
export const pretty = (value: string): string => value.replaceAll("-", "−");

/** A number as it stands beside an operator. */
export const operand = (value: string): string => (/^\d+$/.test(value) ? value : `(${pretty(value)})`);

export const equation = ({ expression, value }: Omit<Worked, "steps">): string =>
  `${expression} = ${pretty(value)}`;

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
