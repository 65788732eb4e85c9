import { useEffect } from "preact/hooks";
import { FIRST_MODEL, MODEL, type Params, address, flagsOf, freshSeed, only, replace } from "../address";
import type { Printed } from "../engine/calls";
import { type Pending, useCall } from "../engine/useCall";
import { saved } from "../store";

const AS_TYPED = [
  "model",
  "level",
  "layout",
  "paper",
  "title",
  "n",
  "copies",
  "extra",
  "fractions",
  "unsolvable",
];

const usualPaper = (): string | undefined =>
  /-(US|CA|MX)\b/.test(navigator.language) ? "letter" : undefined;

export const hasOwnHands = (params: Params): boolean => Boolean(params.hands?.trim());

/** Whether the hands are chosen by the dealer, so that a level can be asked for. */
export const isDealt = (params: Params): boolean => !hasOwnHands(params) && params.layout !== "targets";

/** Changes some of the options in the address. */
export function change(changed: Params): void {
  const { screen, params } = address();
  replace(screen, { ...params, ...changed });
}

/** The sheets that `params` name. An address with no seed gets a new one, and the stored rules. */
export function useSheets(params: Params, usualCount?: string): Pending<Printed> {
  const { seed } = params;
  useEffect(() => {
    if (seed) return;
    const { rules, ops } = saved();
    const stored = params.rules
      ? {}
      : { rules: rules === "classic" ? undefined : rules, ops: params.ops ?? ops.join() };
    change({
      ...stored,
      paper: params.paper ?? usualPaper(),
      model: params.model ?? MODEL,
      seed: freshSeed(),
    });
  });
  const options = { ...only(params, AS_TYPED), flags: flagsOf(params), rate: params.rate === "1" };
  // The form hides these where they cannot apply, and keeps them for when they can again.
  const hands = isDealt(params)
    ? { n: params.n ?? usualCount }
    : { table: hasOwnHands(params) ? params.hands : undefined, level: undefined, fractions: undefined };
  return useCall("worksheet", seed ? { model: FIRST_MODEL, ...options, ...hands, seed } : null);
}
