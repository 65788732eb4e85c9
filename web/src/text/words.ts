// The page's languages, and the sentences of the one in use. ESLint refuses a sentence outside this folder.

import { type Catalogue, en } from "./en";
import { zh } from "./zh";

/** By the first part of the browser's language tag, which the engine takes too. */
export const CATALOGUES = { en, zh } satisfies Record<string, Catalogue>;

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

export let language: Language = "en";

/** Read it while drawing, and keep none of it in a constant or in state, where it would miss a change. */
export let words: Catalogue = en;

export function speak(wanted: Language | "auto"): void {
  const tags = wanted === "auto" ? navigator.languages : [wanted];
  const known = tags.flatMap((tag) => LANGUAGES.filter((each) => each === tag.split("-")[0]));
  language = known[0] ?? "en";
  words = CATALOGUES[language];
}

/** The entry for a name that comes from an address or from the engine, if there is one. */
export function entry<T>(table: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function levelName(level: string | number): string {
  if (level === "any") return words.levels.any;
  return words.levels.names[Number(level) - 1] ?? words.levels.range(String(level).replace("..", "–"));
}

export const presetName = (preset = "classic"): string => entry(words.presets, preset) ?? preset;
