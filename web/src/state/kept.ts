// What is on each screen beyond its address: the moves made, a run's clock, a form as typed, a student's place.
// It is in local storage, so it outlives a reload and a change of tab. Unlike progress, it may be dropped.

import * as v from "valibot";
import { changed } from "./changes";

const PREFIX = "make24.screen.";
/** A screen forgets all but its latest addresses. */
const MOST_ADDRESSES = 30;
/** More than this stays in memory, so that progress always has room. */
const MOST_CHARACTERS = 200_000;

/** The states of one screen by address, the latest last. */
const Shelf = v.array(v.tuple([v.string(), v.unknown()]));
type Shelf = v.InferOutput<typeof Shelf>;

const shelves = new Map<string, Shelf>();

addEventListener("storage", ({ key }) => {
  if (key && shelves.delete(key)) changed();
});

function shelfAt(key: string): Shelf {
  let shelf = shelves.get(key);
  try {
    shelf ??= v.parse(Shelf, JSON.parse(localStorage.getItem(key) ?? "[]"));
  } catch {
    shelf = [];
  }
  shelves.set(key, shelf);
  return shelf;
}

export interface Kept<T> {
  get(): T;
  set(changes: Partial<T>): void;
}

/** The state that belongs to `address`. Each field of `schema` needs a default, which is how a screen starts. */
export function kept<T extends object>(address: string, schema: v.GenericSchema<object, T>): Kept<T> {
  const key = PREFIX + /\w+/.exec(address)?.[0];
  function get(): T {
    const found = v.safeParse(schema, shelfAt(key).find(([at]) => at === address)?.[1]);
    return found.success ? found.output : v.parse(schema, {});
  }
  function set(changes: Partial<T>): void {
    const others = shelfAt(key).filter(([at]) => at !== address);
    const shelf: Shelf = [...others.slice(1 - MOST_ADDRESSES), [address, { ...get(), ...changes }]];
    shelves.set(key, shelf);
    try {
      const text = JSON.stringify(shelf);
      if (text.length <= MOST_CHARACTERS) localStorage.setItem(key, text);
    } catch {
      // Storage is off or full, which the settings say.
    }
    changed();
  }
  return { get, set };
}

/** A field of a state that is a whole number, a truth value, or a number that may be missing. */
export const counter = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);
export const flag = v.optional(v.boolean(), false);
export const maybeNumber = v.optional(v.nullable(v.number()), null);
