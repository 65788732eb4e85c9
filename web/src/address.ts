// The part of the address after "#". docs/web.md lists its names, which are kept for good.

import type { Flags } from "./engine/calls";

export type Params = Record<string, string | undefined>;

const FLAGS = ["rules", "target", "intermediates", "use", "ops", "faces", "deck", "size", "targets"] as const;

export function address(): { screen: string; params: Params } {
  const [, screen = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { screen, params: Object.fromEntries(new URLSearchParams(query)) };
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
