// The format of settings and progress. docs/web.md gives it, and it is kept for good.

import { parse } from "jsonc-parser";
import * as v from "valibot";
import { OPERATORS, PRESETS } from "../engine/types";
import { LANGUAGES } from "../text/words";

export const VERSION = 1;
export const LEVELS = ["1", "2", "3", "4", "5"] as const;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const OpName = v.picklist(OPERATORS.map(({ name }) => name));

/** A table that keeps its sound entries, whatever became of the others. */
function table<T>(entry: v.GenericSchema<T>): v.GenericSchema<unknown, Record<string, T>> {
  const sound = (all: Record<string, unknown>): Record<string, T> =>
    Object.fromEntries(Object.entries(all).filter((pair): pair is [string, T] => v.is(entry, pair[1])));
  return v.fallback(v.pipe(v.record(v.string(), v.unknown()), v.transform(sound)), {});
}

const DailyResult = v.object({ seconds: Count, hints: Count });
const Times = v.object({ wins: Count, seconds: Count, fastest: Count });

const Progress = v.object({
  lang: v.fallback(v.picklist(["auto", ...LANGUAGES]), "auto"),
  theme: v.fallback(v.picklist(["auto", "light", "dark"]), "auto"),
  rules: v.fallback(v.picklist(PRESETS), "classic"),
  level: v.fallback(v.picklist([...LEVELS, "any"]), "1"),
  ops: v.fallback(v.array(OpName), []),
  unsolvable: v.fallback(v.boolean(), false),
  solved: v.fallback(Count, 0),
  best: table(Count),
  times: table(Times),
  daily: table(DailyResult),
  path: table(Count),
  targets: table(v.record(v.string(), v.string())),
  countdown: v.fallback(v.object({ rounds: Count, points: Count }), { rounds: 0, points: 0 }),
});

export type DailyResult = v.InferOutput<typeof DailyResult>;
export type Saved = v.InferOutput<typeof Progress>;
export type Fields = Record<string, unknown>;

/** Each field as it stands, or else its default. */
export const understood = (fields: Fields): Saved => v.parse(Progress, fields);

export const knownNames = (fields: Fields): string[] =>
  Object.keys(Progress.entries).filter((name) => name in fields);

/** The fields that are whole in `text`, which may be cut short or otherwise damaged. */
export function readFields(text: string): { fields: Fields; isDamaged: boolean; isLater: boolean } {
  const faults: Parameters<typeof parse>[1] = [];
  let value: unknown;
  try {
    value = parse(text, faults);
  } catch {
    // Brackets that are nested too deeply hold no progress.
  }
  const fields = typeof value === "object" && !Array.isArray(value) ? { ...value } : ({} as Fields);
  const isDamaged = faults.length > 0 || fields.version !== VERSION;
  return { fields, isDamaged, isLater: v.is(Count, fields.version) && fields.version > VERSION };
}

function united<T>(ours: Record<string, T>, theirs: Record<string, T>, pick: (a: T, b: T) => T): typeof ours {
  const all = { ...theirs, ...ours };
  for (const [key, their] of Object.entries(theirs)) all[key] = pick(all[key] ?? their, their);
  return all;
}

/** The progress of both. Merging the same again changes nothing. */
export function merged(ours: Saved, theirs: Saved): Partial<Saved> {
  return {
    solved: Math.max(ours.solved, theirs.solved),
    best: united(ours.best, theirs.best, Math.max),
    times: united(ours.times, theirs.times, (a, b) => ({
      ...(b.wins > a.wins ? b : a),
      fastest: Math.min(a.fastest, b.fastest),
    })),
    daily: { ...theirs.daily, ...ours.daily },
    path: united(ours.path, theirs.path, Math.max),
    targets: united(ours.targets, theirs.targets, (a, b) => ({ ...b, ...a })),
    countdown: theirs.countdown.rounds > ours.countdown.rounds ? theirs.countdown : ours.countdown,
  };
}
