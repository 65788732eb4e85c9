// Settings and progress in local storage. Nothing there is replaced until a copy of it is safe.

import { changed } from "./state/changes";
import {
  type Fields,
  type Saved,
  VERSION,
  knownNames,
  merged,
  readFields,
  understood,
} from "./state/progress";

export { PRESETS } from "./engine/types";
export { LEVELS } from "./state/progress";

const KEY = "make24";

const copyKey = (copy: number): string => (copy > 1 ? `${KEY}.damaged.${copy}` : `${KEY}.damaged`);

/** Keeps a copy of text that is about to be replaced, beside any earlier ones. */
function setAside(text: string): void {
  for (let copy = 1; ; copy += 1) {
    if ((localStorage.getItem(copyKey(copy)) ?? text) === text)
      return localStorage.setItem(copyKey(copy), text);
  }
}

/** What is whole in storage, and whether it may be written: not if a later release did, or storage is off. */
function stored(): { fields: Fields; isOurs: boolean } {
  let fields: Fields = {};
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return { fields, isOurs: true };
    const read = readFields(text);
    fields = read.fields;
    if (read.isDamaged && !read.isLater) setAside(text);
    return { fields, isOurs: !read.isLater };
  } catch {
    return { fields, isOurs: false };
  }
}

/** Writes `changes` over `fields`, after a copy of them if that would lose what was not understood. */
function write(fields: Fields, changes: Partial<Saved>): void {
  const known: Fields = { ...understood(fields) };
  const isLost = (name: string): boolean =>
    name in fields && JSON.stringify(fields[name]) !== JSON.stringify(known[name]);
  if (Object.keys(changes).some(isLost)) setAside(localStorage.getItem(KEY) ?? "");
  localStorage.setItem(
    KEY,
    JSON.stringify(Object.assign({ version: 0 }, fields, changes, { version: VERSION })),
  );
}

const atStart = stored();
let isKept = atStart.isOurs;
let current = understood(atStart.fields);

addEventListener("storage", ({ key }) => {
  if (key !== KEY || !isKept) return;
  current = understood(stored().fields);
  changed();
});

export const saved = (): Saved => current;

/** Whether changes outlive this visit. */
export const isSaving = (): boolean => isKept;

/** Changes some fields. It reads storage afresh, since another tab may have written there. */
export function save(change: (old: Saved) => Partial<Saved>): void {
  const { fields, isOurs } = isKept ? stored() : { fields: {}, isOurs: false };
  const old = isOurs ? understood(fields) : current;
  const changes = change(old);
  current = { ...old, ...changes };
  isKept = isOurs;
  try {
    if (isOurs) write(fields, changes);
  } catch {
    isKept = false;
  }
  changed();
}

/** Each text that could not be read in full. */
export function damagedCopies(): string[] {
  const copies: string[] = [];
  while (isKept) {
    const text = localStorage.getItem(copyKey(copies.length + 1));
    if (text === null) break;
    copies.push(text);
  }
  return copies;
}

export const exported = (): string => JSON.stringify({ version: VERSION, ...current }, null, 2);

export type Imported = "whole" | "partly" | "later" | "nothing";

/** Adds the progress in `text` to what is here, and takes its settings. */
export function importProgress(text: string): Imported {
  const { fields, isDamaged, isLater } = readFields(text);
  if (isLater) return "later";
  const theirs: Fields & Saved = understood(fields);
  const names = knownNames(fields);
  const sound = names.filter((name) => JSON.stringify(fields[name]) === JSON.stringify(theirs[name]));
  if (names.length === 0 || (isDamaged && sound.length === 0)) return "nothing";
  save((ours) => ({
    ...Object.fromEntries(sound.map((name) => [name, theirs[name]])),
    ...merged(ours, theirs),
  }));
  return isDamaged || sound.length < names.length ? "partly" : "whole";
}
