// Settings and progress in local storage. docs/web.md gives the format, which is kept for good.

import { LANGUAGES, type Language } from "./text/words";

const KEY = "make24";
const DAMAGED_KEY = "make24.damaged";
const VERSION = 1;

export const PRESETS = ["classic", "school", "krypto", "countdown"] as const;
export const LEVELS = ["1", "2", "3", "4", "5"] as const;

export interface DailyResult {
  seconds: number;
  hints: number;
}

export interface Saved {
  lang: Language | "auto";
  theme: "auto" | "light" | "dark";
  rules: string;
  level: string;
  solved: number;
  /** The best timed run, by "rules/level". */
  best: Record<string, number>;
  /** By date, as YYYY-MM-DD. */
  daily: Record<string, DailyResult>;
}

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
const isResult = (value: unknown): value is DailyResult =>
  isFields(value) && isCount(value.seconds) && isCount(value.hints);

function oneOf<T extends string>(value: unknown, usual: T, ...others: T[]): T {
  return others.find((other) => other === value) ?? usual;
}

function entries<T>(value: unknown, isSound: (entry: unknown) => entry is T): Record<string, T> {
  const all = Object.entries(isFields(value) ? value : {});
  return Object.fromEntries(all.filter((entry): entry is [string, T] => isSound(entry[1])));
}

function understood(fields: Fields): Saved {
  return {
    lang: oneOf(fields.lang, "auto", ...LANGUAGES),
    theme: oneOf(fields.theme, "auto", "light", "dark"),
    rules: oneOf(fields.rules, ...PRESETS),
    level: oneOf(fields.level, "1", ...LEVELS, "any"),
    solved: isCount(fields.solved) ? fields.solved : 0,
    best: entries(fields.best, isCount),
    daily: entries(fields.daily, isResult),
  };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Keeps a copy of text that is about to be replaced, beside any earlier ones. */
function setAside(text: string): void {
  for (let copy = 1; ; copy += 1) {
    const key = copy > 1 ? `${DAMAGED_KEY}.${copy}` : DAMAGED_KEY;
    if ((localStorage.getItem(key) ?? text) === text) return localStorage.setItem(key, text);
  }
}

/** What is stored, or null if it must be left alone: a later release wrote it, or storage is off. */
function stored(): Fields | null {
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return {};
    const fields = parsed(text);
    if (isFields(fields) && fields.version === VERSION) return fields;
    if (isFields(fields) && Number(fields.version) > VERSION) return null;
    setAside(text);
    return {};
  } catch {
    return null;
  }
}

/** Writes `changed` over `fields`, after a copy of them if that would lose what was not understood. */
function write(fields: Fields, changed: Partial<Saved>): void {
  const known: Fields = { ...understood(fields) };
  const isLost = (name: string): boolean =>
    name in fields && JSON.stringify(fields[name]) !== JSON.stringify(known[name]);
  if (Object.keys(changed).some(isLost)) setAside(JSON.stringify(fields));
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...fields, ...changed }));
}

const atStart = stored();
let isKept = atStart !== null;
let current = understood(atStart ?? {});
let listener = (): void => {};

export const saved = (): Saved => current;

/** Whether changes outlive this visit. */
export const isSaving = (): boolean => isKept;

/** The key of the first copy of data that could not be read, if there is one. */
export const damagedCopy = (): string | undefined =>
  isKept && localStorage.getItem(DAMAGED_KEY) !== null ? DAMAGED_KEY : undefined;

export function onSave(next: () => void): void {
  listener = next;
}

/** Changes some fields. It reads storage afresh, since another tab may have written there. */
export function save(change: (old: Saved) => Partial<Saved>): void {
  const fields = isKept ? stored() : null;
  const old = fields ? understood(fields) : current;
  const changed = change(old);
  current = { ...old, ...changed };
  isKept = fields !== null;
  try {
    if (fields) write(fields, changed);
  } catch {
    isKept = false;
  }
  listener();
}
