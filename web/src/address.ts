// The part of the address after "#". docs/web.md lists its names, which are kept for good.

import { type Flags, SWITCH_FLAGS, VALUED_FLAGS } from "./engine/types";
import { changed } from "./state/changes";

export type Params = Record<string, string | undefined>;

/** An address spells an option as the command does, with hyphens. */
export const spelled = (option: string): string => option.replaceAll("_", "-");

/** The names of the game's options. */
export const GAME_NAMES = [...VALUED_FLAGS, ...SWITCH_FLAGS].map(spelled);
/** The command's flags that take no value. `rate`, `rate=true` and `rate=1` are all read as the last. */
const SWITCHES = [...SWITCH_FLAGS.map(spelled), "rate"];

const isOn = (value?: string): boolean => value !== undefined && !/^(0|false|no|off)$/i.test(value);

export interface ScreenProps {
  screen: string;
  params: Params;
}

export function address(hash = location.hash): ScreenProps {
  const [, screen = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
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
  changed();
}

export function only(params: Params, names: readonly string[]): Params {
  return Object.fromEntries(names.filter((name) => params[name]).map((name) => [name, params[name]]));
}

/** The parameters that name a hand and its rules. */
export const handParams = (params: Params): Params => only(params, ["cards", ...GAME_NAMES]);

export function flagsOf(params: Params): Flags {
  const flags: Flags = {};
  for (const option of VALUED_FLAGS) flags[option] = params[spelled(option)] || undefined;
  for (const option of SWITCH_FLAGS) flags[option] = params[spelled(option)] === "1" || undefined;
  return flags;
}

export const freshSeed = (): string => String(Math.floor(Math.random() * 1e6));

/** The difficulty model of new games and sheets. An address keeps its own, so old ones deal as they did. */
export const MODEL = "1";
/** The model of an address that has a seed and names none. It never changes. */
export const FIRST_MODEL = "1";
