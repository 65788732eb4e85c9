// The seed in a sheet's footer, such as `7-drill-school-c30`. The library's `sheet_code` writes it.

import type { Params } from "../address";
import { PRESETS } from "../engine/types";

export const LAYOUTS = [
  "starters",
  "beginner",
  "standard",
  "drill",
  "operators",
  "cards",
  "targets",
] as const;

const LETTERS: Record<string, string> = {
  t: "target",
  r: "targets",
  n: "n",
  c: "copies",
  e: "extra",
  l: "level",
  f: "fractions",
  u: "unsolvable",
  m: "model",
};

function readPart(part: string): Params | null {
  if (LAYOUTS.some((layout) => layout === part)) return { layout: part };
  if (PRESETS.some((preset) => preset === part)) return { rules: part };
  if (part === "stars") return { rate: "1" };
  if (part === "fractions") return { intermediates: part };
  const [, letter = "", value] = /^([a-z])(\d[\d.,/]*)$/.exec(part) ?? [];
  const name = LETTERS[letter];
  return name ? { [name]: value } : null;
}

/** Every option that a code stands for. Null for a bare number, and for what is no code. */
export function readCode(typed: string): Params | null {
  const [seed = "", ...parts] = typed
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s\p{Dash}]+/u)
    .filter(Boolean);
  const options = parts.map(readPart);
  if (!/^\d+$/.test(seed) || parts.length === 0 || options.includes(null)) return null;
  return Object.assign({ seed }, ...options);
}
