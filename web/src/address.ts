// The part of the address after "#". docs/web.md lists its names, which are kept for good.

import type { Flags } from "./engine/calls";

export type Params = Record<string, string | undefined>;

const FLAGS = ["rules", "target", "intermediates", "use", "ops", "faces", "deck", "size", "targets"] as const;
/** The command's flags that take no value. `rate`, `rate=true` and `rate=1` are all read as the last. */
const SWITCHES = ["keep-order", "rate"];

const isOn = (value?: string): boolean => value !== undefined && !/^(0|false|no|off)$/i.test(value);

export function address(): { screen: string; params: Params } {
  const [, screen = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const params: Params = Object.fromEntries(new URLSearchParams(query));
  for (const name of SWITCHES) params[name] = isOn(params[name]) ? "1" : undefined;
  return { screen, params };
}

export function link(screen: string, params: Params = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => Boolean(entry[1]));
  const query = new URLSearchParams(given).toString().replaceAll("%2C", ",");
  return `#/${screen}${query && "?"}${query}`;
}

export function go(screen: string, params: Params): void {
  location.hash = link(screen, params);
}

/** Changes the address without a new entry in the history. */
export function replace(screen: string, params: Params): void {
  history.replaceState(null, "", link(screen, params));
  dispatchEvent(new Event("hashchange"));
}

export function only(params: Params, names: readonly string[]): Params {
  return Object.fromEntries(names.filter((name) => params[name]).map((name) => [name, params[name]]));
}

/** The parameters that name a hand and its rules. */
export const handParams = (params: Params): Params => only(params, ["cards", ...FLAGS, "keep-order"]);

export function flagsOf(params: Params): Flags {
  return { ...only(params, FLAGS), keep_order: params["keep-order"] === "1" };
}

export const freshSeed = (): string => String(Math.floor(Math.random() * 1e6));

/** The difficulty model of new games and sheets. An address keeps its own, so old ones deal as they did. */
export const MODEL = "1";
/** The model of an address that has a seed and names none. It never changes. */
export const FIRST_MODEL = "1";
